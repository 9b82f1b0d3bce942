// Coreference in INCEpTION's layers. They are laid out as WebAnno TSV has them, so that the same
// rules choose the layer and read its labels, whichever format a project was exported in.
import { appendTo } from '../../util/lists.ts';
import { NOT_REFERRING } from '../build-layer.ts';
import type { Input } from '../input.ts';
import { readLayer } from '../webanno/read.ts';
import { schemesOf } from '../webanno/scheme.ts';
import {
  writeValue,
  type Annotation,
  type Declaration,
  type Markup,
  type Relation,
} from '../webanno/sheet.ts';
import {
  DKPRO,
  isAnnotation,
  saysNotReferring,
  valueOf,
  type Cas,
  type Coreference,
  type FeatureStructure,
} from './cas.ts';
import { tokensIn } from './cut.ts';

const BUILT_IN_LINK = `${DKPRO}.coref.type.CoreferenceLink`;
const CHAIN_FEATURES = ['referenceType', 'referenceRelation'];
const STRUCTURAL = /^(sofa|begin|end|next|Governor|Dependent|xmlns(:.*)?)$/;
/** No project has nearly so many, and the work grows with their product. */
const MOST_LAYERS = 200;
const MOST_FEATURES = 200;

type Layers = ReadonlyMap<string, readonly FeatureStructure[]>;

/** `layers` has the annotations of each type that could be a layer. */
export function inceptionLayersIn(cas: Cas, layers: Layers, input: Input): Coreference | undefined {
  if (layers.size > MOST_LAYERS) input.refuse(`this CAS has more than ${MOST_LAYERS} layers`);
  const markup = markupOf(cas, layers, input);
  const scheme = schemesOf(markup).at(0);
  if (!scheme) return undefined;
  const own = markup.annotations.filter(({ layer }) => layer === scheme.mentions);
  const whole = scheme.relations && !scheme.mixed ? [scheme.relations.type] : [];
  return {
    mentions: own.map(({ start, end }) => [{ start, end }]),
    types: [scheme.mentions.type, ...whole],
    layerOver: (tokens) => {
      // Positions stand for offsets, since an empty node has no width.
      for (const annotation of own) Object.assign(annotation, tokensIn(tokens, annotation));
      const unit = { address: '', cells: [], line: 1, written: '', parts: [] };
      const words = tokens.map(({ form }, at) => ({ ...unit, form, start: at, end: at + 1 }));
      const sentences = [{ comments: [], words }];
      const sheet = { ...markup, format: '', notes: [], text: '', sentences, regular: false };
      return readLayer(sheet, scheme, input).layer;
    },
  };
}

function markupOf(cas: Cas, all: Layers, input: Input): Markup {
  const layers: Declaration[] = [];
  const annotations = new Map<FeatureStructure, Annotation>();
  const slots = slotIds(cas);
  const featuresOf = (members: readonly FeatureStructure[]): string[] => {
    const names = new Set(members.flatMap(({ features }) => Object.keys(features)));
    if (names.size > MOST_FEATURES) {
      input.refuse(`a layer has more than ${MOST_FEATURES} features`, members[0].line);
    }
    const holdsSlots = (name: string): boolean =>
      members.some((each) => valueOf(each, name)) &&
      members.every(
        (each) =>
          valueOf(each, name)
            ?.split(' ')
            .every((id) => slots.has(id)) ?? true,
      );
    if (members.some(isNotReferring)) names.add('referring');
    return [...names].filter((name) => !STRUCTURAL.test(name) && !holdsSlots(name));
  };
  const valuesOf = (each: FeatureStructure, { features }: Declaration): string[] => {
    const stated = isNotReferring(each)
      ? { ...each, features: { ...each.features, ...NOT_REFERRING } }
      : each;
    return features.map((name) => writeValue(valueOf(stated, name)));
  };
  const add = (layer: Declaration, each: FeatureStructure, place?: Annotation['place']): void => {
    const values = valuesOf(each, layer);
    annotations.set(each, { layer, ...cas.rangeOf(each), values, place, line: each.line });
  };

  const chains = chainsByType(cas);
  for (const [type, some] of chains) {
    const features = [...new Set([...CHAIN_FEATURES, ...featuresOf(some.flat())])];
    const layer: Declaration = { kind: 'CH', type, features };
    layers.push(layer);
    const referring = some.map((links) => links.filter((link) => !isNotReferring(link)));
    const alone = some.flat().flatMap((link) => (isNotReferring(link) ? [[link]] : []));
    [...referring, ...alone].forEach((links, at) =>
      links.forEach((each, link) => add(layer, each, { chain: at + 1, link: link + 1 })),
    );
  }
  const others = [...all].filter(([type]) => !chains.has(type));
  const isRelation = (members: readonly FeatureStructure[]): boolean =>
    members.some(({ features }) => features.Governor && features.Dependent);
  for (const [type, members] of others.filter(([, some]) => !isRelation(some))) {
    const layer: Declaration = { kind: 'SP', type, features: featuresOf(members) };
    layers.push(layer);
    for (const each of members) add(layer, each);
  }

  const relations: Relation[] = [];
  for (const [type, members] of others.filter(([, some]) => isRelation(some))) {
    const endOf = (each: FeatureStructure, end: string): Annotation | undefined =>
      annotations.get(cas.follow(each, end)[0]);
    const base = members.map((each) => endOf(each, 'Governor')?.layer).find(Boolean);
    if (!base) continue;
    const features = [...featuresOf(members), `BT_${base.type}`];
    const layer: Declaration = { kind: 'RL', type, features };
    layers.push(layer);
    for (const each of members) {
      const [source, target] = [endOf(each, 'Governor'), endOf(each, 'Dependent')];
      if (source?.layer === base && target?.layer === base) {
        relations.push({ layer, source, target, values: valuesOf(each, layer), line: each.line });
      } else
        input.warn('a relation does not join two spans of one layer, and was left out', each.line);
    }
  }
  return { layers, annotations: [...annotations.values()], relations };
}

function isNotReferring({ features }: FeatureStructure): boolean {
  return saysNotReferring(features);
}

/** A link feature holds the ids of these, which would pass for its value. */
function slotIds(cas: Cas): Set<string> {
  const slots = cas.all.filter((each) => !isAnnotation(each) && each.features.target);
  const arrays = cas.all.filter(({ type }) => type === 'uima.cas.FSArray');
  return new Set([...slots, ...arrays].map(({ id }) => id));
}

/** A chain names its `first` link, and each link its `next`. A link in no chain starts its own. */
function chainsByType(cas: Cas): Map<string, FeatureStructure[][]> {
  const firsts = [...cas.byType.values()]
    .flat()
    .filter((each) => !isAnnotation(each) && each.type.endsWith('Chain'))
    .flatMap((chain) => cas.follow(chain, 'first'))
    .filter(isAnnotation);
  const types = new Set([...firsts.map(({ type }) => type), BUILT_IN_LINK]);
  const links = [...types].flatMap((type) => cas.byType.get(type) ?? []);
  const later = new Set(links.flatMap((link) => cas.follow(link, 'next')));
  const chainOf = new Map<FeatureStructure, FeatureStructure[]>();
  const chains = new Map<string, FeatureStructure[][]>();
  for (const first of [...firsts, ...links.filter((link) => !later.has(link)), ...links]) {
    const chain: FeatureStructure[] = [];
    let link: FeatureStructure | undefined = first;
    for (; link && !chainOf.has(link); link = cas.follow(link, 'next').at(0)) {
      chainOf.set(link, chain);
      chain.push(link);
    }
    const met = link && chainOf.get(link);
    // Chains that run into one link are one entity.
    if (met && met !== chain) {
      for (const each of chain) {
        chainOf.set(each, met);
        met.push(each);
      }
    } else appendTo(chains, first.type, chain);
  }
  return chains;
}
