// A UIMA CAS as data. Its type system is in another file, so types are known by their names and shapes.
import type { Token } from '../../doc/document.ts';
import type { Layer } from '../../doc/layer.ts';
import type { Span } from '../../doc/span.ts';
import { groupBy } from '../../util/lists.ts';
import type { Input } from '../input.ts';

export const DKPRO = 'de.tudarmstadt.ukp.dkpro.core.api';
const SOFA = 'uima.cas.Sofa';

export interface FeatureStructure {
  readonly id: string;
  /** With its package, as in `webanno.custom.Mention`. */
  readonly type: string;
  /** A reference is an id, and several are ids with spaces between. An array of strings is a list. */
  readonly features: Readonly<Record<string, string | readonly string[] | undefined>>;
  readonly line: number;
}

/** All that a file holds, in any view. */
export interface Serialised {
  readonly structures: readonly FeatureStructure[];
  /** The ids that each view indexes, by the id of its sofa. */
  readonly members: ReadonlyMap<string, readonly string[]>;
}

/** The view that has the text. */
export interface Cas {
  readonly text: string;
  readonly all: readonly FeatureStructure[];
  /** What the view indexes, by type. Anything else has been deleted, or is reached by a reference. */
  readonly byType: ReadonlyMap<string, readonly FeatureStructure[]>;
  /** What a feature refers to, through any array or list. */
  follow(structure: FeatureStructure, feature: string): FeatureStructure[];
  /** In UTF-16 units, as in Java. Offsets outside the text are refused. */
  rangeOf(annotation: FeatureStructure): Span;
}

/** The coreference of a CAS. It is found before there are tokens, since its edges shape them. */
export interface Coreference {
  /** The ranges of characters of each mention. */
  readonly mentions: readonly (readonly Span[])[];
  /** The types that it was read from. */
  readonly types: readonly string[];
  layerOver(tokens: readonly Token[]): Layer;
}

export function casOf({ structures, members }: Serialised, input: Input): Cas {
  const sofas = structures.filter((each) => each.type === SOFA && valueOf(each, 'sofaString'));
  const sofa =
    sofas.find((each) => valueOf(each, 'sofaID') === '_InitialView') ??
    sofas.at(0) ??
    input.refuse('this is UIMA with no text, or XMI of another kind');
  for (const other of sofas.filter((each) => each !== sofa)) {
    input.warn(`the view ${valueOf(other, 'sofaID')} was not read`, other.line);
  }
  const text = valueOf(sofa, 'sofaString')!;
  const byId = new Map(structures.map((each) => [each.id, each]));
  const listed = members.get(sofa.id);
  const indexed = listed?.length
    ? [...new Set(listed)].flatMap((id) => byId.get(id) ?? [])
    : structures.filter((each) => (valueOf(each, 'sofa') ?? sofa.id) === sofa.id);

  const targetsOf = (structure: FeatureStructure, feature: string): FeatureStructure[] =>
    (valueOf(structure, feature) ?? '').split(/\s+/).flatMap((id) => {
      if (id === '' || id === '0') return [];
      const reason = `${feature} refers to ${id}, which is not in the file`;
      return byId.get(id) ?? input.refuse(reason, structure.line);
    });
  const itemsOf = (target: FeatureStructure): FeatureStructure[] => {
    if (target.type === 'uima.cas.FSArray') return targetsOf(target, 'elements');
    if (!target.type.endsWith('EmptyFSList')) return [target];
    // A set visits what is added to it, and nothing twice.
    const cells = new Set([target]);
    for (const cell of cells) for (const tail of targetsOf(cell, 'tail')) cells.add(tail);
    return [...cells].flatMap((cell) => targetsOf(cell, 'head'));
  };
  return {
    text,
    all: structures,
    byType: groupBy(indexed, ({ type }) => type),
    follow: (structure, feature) => targetsOf(structure, feature).flatMap(itemsOf),
    rangeOf: (annotation) => {
      const [begin, end] = ['begin', 'end'].map((name) => valueOf(annotation, name) ?? '0');
      const range = { start: Number(begin), end: Number(end) };
      const fits = /^\d+ \d+$/.test(`${begin} ${end}`) && range.start <= range.end;
      if (fits && range.end <= text.length) return range;
      const reason = `the offsets ${begin} to ${end} are not a stretch of the text, which has ${text.length} characters`;
      return input.refuse(reason, annotation.line);
    },
  };
}

/** Nothing for an empty value. */
export function valueOf(
  structure: FeatureStructure | undefined,
  feature: string,
): string | undefined {
  const value = structure?.features[feature];
  return (typeof value === 'string' ? value : value?.join(', ')) || undefined;
}

export function isAnnotation({ features }: FeatureStructure): boolean {
  return features.end !== undefined;
}

export function structuresOf(cas: Cas, type: RegExp): FeatureStructure[] {
  return [...cas.byType].flatMap(([name, structures]) => (type.test(name) ? structures : []));
}

const NO_REFERENT = /^(is)?(expletive|pleonastic|no[nt][-_ ]?refer(ring|ential))$/i;

/** Neither tool has a field for it, so it is a label, or the name of a flag or a tick box. */
export function saysNotReferring(features: FeatureStructure['features']): boolean {
  return Object.entries(features).some(([name, value]) =>
    value === 'false'
      ? /^(is)?refer(ring|ential)$/i.test(name)
      : NO_REFERENT.test(value === 'true' || value === 'yes' ? name : String(value)),
  );
}
