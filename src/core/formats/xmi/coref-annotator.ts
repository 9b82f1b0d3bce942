// Coreference in CorefAnnotator's types: those with no version, `v1` and `v2`.
import type { Entity } from '../../doc/layer.ts';
import { groupBy } from '../../util/lists.ts';
import { buildLayer, NOT_REFERRING, type DraftMention } from '../build-layer.ts';
import type { Input } from '../input.ts';
import {
  isAnnotation,
  saysNotReferring,
  structuresOf,
  valueOf,
  type Cas,
  type Coreference,
  type FeatureStructure,
} from './cas.ts';
import { joined, tokensIn } from './cut.ts';

/** The label of a built-in flag is a key for translation, such as `mention.flag.ambiguous`. */
const TRANSLATED = /^[a-z_]+(\.[a-z_]+)+$/;

function typeNamed(names: string): RegExp {
  return new RegExp(String.raw`\.coref\.annotator\.api\.(v[\d_.]+)?(${names})$`);
}

export function corefAnnotatorIn(cas: Cas, input: Input): Coreference | undefined {
  const all = structuresOf(cas, typeNamed('Mention'));
  if (all.length === 0) return undefined;
  const ofMention = (names: string): Map<FeatureStructure | undefined, FeatureStructure[]> =>
    groupBy(structuresOf(cas, typeNamed(names)), (each) => cas.follow(each, 'Mention').at(0));
  const surfaces = ofMention('MentionSurface|DetachedMentionPart');
  const comments = ofMention('MentionComment');
  const flagsOf = flagReader(cas);

  // In v2 a mention is a list of surfaces. Before, it was an annotation with one detached part at most.
  const found = all.flatMap((mention) => {
    const named = [...cas.follow(mention, 'Surface'), ...cas.follow(mention, 'Discontinuous')];
    const parts = [mention, ...(named.length > 0 ? named : (surfaces.get(mention) ?? []))];
    const ranges = parts.filter(isAnnotation).map(cas.rangeOf);
    if (ranges.length === 0) input.warn('a mention has no words, and was left out', mention.line);
    const entity = cas.follow(mention, 'Entity').at(0);
    return ranges.length > 0 ? { mention, ranges, entity } : [];
  });
  const entities = new Map(found.flatMap(({ entity }) => (entity ? [[entity.id, entity]] : [])));
  const unused = structuresOf(cas, typeNamed('Entity|EntityGroup')).filter(
    ({ id }) => !entities.has(id),
  );
  if (unused.length > 0) input.warn(`entities with no mention were left out: ${unused.length}`);

  const firsts = new Map(found.toReversed().map(({ entity, mention }) => [entity, mention]));
  const draftOf = ({ mention, entity }: (typeof found)[number]): Omit<DraftMention, 'spans'> => {
    const notes = (comments.get(mention) ?? []).flatMap((each) => valueOf(each, 'Value') ?? []);
    const attributes = { ...flagsOf(mention), ...(notes.length > 0 && { note: notes.join('\n') }) };
    if (saysNotReferring({ ...(entity && flagsOf(entity)), ...flagsOf(mention) })) {
      const marked = { ...attributes, ...NOT_REFERRING };
      return { label: mention.id, line: mention.line, attributes: marked };
    }
    const isFirst = entity !== undefined && firsts.get(entity) === mention;
    return {
      label: (entity ?? mention).id,
      line: mention.line,
      attributes: Object.keys(attributes).length > 0 ? attributes : undefined,
      name: valueOf(entity, 'Label')?.trim().replace(/\s+/g, ' '),
      splitAntecedents: isFirst
        ? cas.follow(entity, 'Members').flatMap(({ id }) => (id === entity.id ? [] : id))
        : undefined,
    };
  };
  const withFlags = (entity: Entity): Entity => {
    const stated = entities.get(entity.label!);
    const attributes = stated ? flagsOf(stated) : {};
    return Object.keys(attributes).length > 0 ? { ...entity, attributes } : entity;
  };
  const own = typeNamed('Mention|MentionSurface|DetachedMentionPart');
  return {
    mentions: found.map(({ ranges }) => ranges),
    types: [...cas.byType.keys()].filter((type) => own.test(type)),
    layerOver: (tokens) => {
      const drafts = found.map((each) => ({
        ...draftOf(each),
        spans: joined(each.ranges.map((range) => tokensIn(tokens, range))),
      }));
      const layer = buildLayer(drafts, input);
      return { ...layer, entities: layer.entities.map(withFlags) };
    },
  };
}

/** Flags are keys in a list of strings, or since v2 references to their definitions. */
function flagReader(cas: Cas): (flagged: FeatureStructure) => Record<string, string> {
  const nameOf = (flag: FeatureStructure): string => {
    const label = valueOf(flag, 'Label') ?? flag.id;
    return TRANSLATED.test(label) ? (valueOf(flag, 'Key') ?? label.split('.').at(-1)!) : label;
  };
  const names = new Map(
    structuresOf(cas, typeNamed('Flag')).map((flag) => [valueOf(flag, 'Key'), nameOf(flag)]),
  );
  const named = (keys: string | readonly string[] = []): string[] =>
    (typeof keys === 'string' ? keys.split(', ') : keys).map((key) => names.get(key) ?? key);
  return (flagged) => {
    const written = flagged.features.Flags;
    const flags =
      typeof written === 'string' && /^[\d\s]*$/.test(written)
        ? cas
            .follow(flagged, 'Flags')
            .flatMap((each) =>
              each.type === 'uima.cas.StringArray' ? named(each.features.elements) : nameOf(each),
            )
        : named(written);
    return Object.fromEntries(flags.filter(Boolean).map((flag) => [flag, 'yes']));
  };
}
