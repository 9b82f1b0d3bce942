// Checks coded documents against their scheme, and looks for likely slips.
import type { Document } from '../doc/document.ts';
import { chainsOf, type Layer, type Mention } from '../doc/layer.ts';
import type { Field, Scheme } from '../doc/scheme.ts';
import { appendTo } from '../util/lists.ts';
import { counted } from '../util/words.ts';
import { codingOf, wordingOf } from './coding.ts';
import { legalValues } from './strays.ts';
import { examplesIn } from './suggest-features.ts';
import { crossValidate } from './suggest.ts';

/** The kinds of finding. Definite faults come first, and then what may be a slip. */
export const FINDING_LABELS = {
  missing: 'Missing',
  illegal: 'Not in the scheme',
  misplaced: 'Does not apply',
  spelling: 'Spelling',
  inconsistent: 'Same words, other value',
  disputed: 'Disputed by the classifier',
} as const;
export type FindingKind = keyof typeof FINDING_LABELS;

export interface Coded {
  readonly document: Document;
  readonly layer: Layer;
}

interface Place {
  /** The index of the text among those that were checked. */
  readonly text: number;
  /** For a finding about an entity, this is its first mention. */
  readonly mention: Mention;
}

export interface Finding extends Place {
  readonly kind: FindingKind;
  /** Absent if it is about an entity type or a bridging relation. */
  readonly field?: string;
  readonly message: string;
}

interface Use extends Place {
  readonly value: string;
}

/** A value is taken for a misspelling only of another that is this many times as common. */
const COMMONER = 3;
const MOST_MISSPELT = 2;
const FEWEST_LETTERS = 4;
const LEAST_AGREEING = 4;
const AGREEING_SHARE = 0.8;
const DISPUTING_CERTAINTY = 0.9;

/** In order of kind, text and place. The layers must hold no unreviewed suggestion. */
export function checkCoding(texts: readonly Coded[], scheme: Scheme): Finding[] {
  const findings = [
    ...scheme.fields.flatMap((field) => checkField(texts, field, scheme)),
    ...checkNames(texts, scheme.fields),
    ...checkLists(texts, scheme),
  ];
  const kinds = Object.keys(FINDING_LABELS);
  return findings.sort(
    (a, b) =>
      kinds.indexOf(a.kind) - kinds.indexOf(b.kind) ||
      a.text - b.text ||
      a.mention.spans[0].start - b.mention.spans[0].start,
  );
}

function checkField(texts: readonly Coded[], field: Field, scheme: Scheme): Finding[] {
  const findings: Finding[] = [];
  const uses: Use[] = [];
  texts.forEach(({ document, layer }, text) => {
    const { subjects, valueOf, ownerOf } = codingOf(document, layer, field);
    const seen = new Set<number>();
    for (const mention of subjects()) {
      const value = valueOf(mention);
      seen.add(ownerOf(mention));
      if (value !== undefined) uses.push({ text, mention, value });
      else if (field.required)
        findings.push({ kind: 'missing', text, mention, message: `${field.name} is required.` });
    }
    for (const mention of layer.mentions) {
      const value = valueOf(mention);
      if (value === undefined || seen.has(ownerOf(mention))) continue;
      seen.add(ownerOf(mention));
      const message = `${field.name} is “${value}”, but does not apply here.`;
      findings.push({ kind: 'misplaced', text, mention, message });
    }
  });
  const legal = legalValues(scheme, field);
  const faults = checkValues(field.name, uses, legal);
  const slips = legal
    ? [...inconsistencies(texts, field, uses), ...disputes(texts, field, scheme.fields)]
    : [];
  // Each mention is listed once, for its first finding.
  const listed = new Set<Mention>();
  const distinct = [...faults, ...slips].filter(
    ({ mention }) => !listed.has(mention) && listed.add(mention),
  );
  return [...findings, ...distinct].map((finding) => ({ ...finding, field: field.name }));
}

/** Values that are not among the `legal` ones, and rare ones that are nearly a common one. */
function checkValues(name: string, uses: readonly Use[], legal?: readonly string[]): Finding[] {
  const byValue = new Map<string, Use[]>();
  for (const use of uses) appendTo(byValue, use.value, use);
  const ranked = [...byValue].sort(([, a], [, b]) => b.length - a.length);
  const common = ranked.filter(([, some]) => some.length >= COMMONER);
  const usualSpelling = new Map(ranked.toReversed().map(([value]) => [folded(value), value]));

  return ranked.flatMap(([value, own]) => {
    const at = (kind: FindingKind, message: string): Finding[] =>
      own.map(({ text, mention }) => ({ kind, text, mention, message }));
    if (legal && !legal.includes(value)) {
      const meant = legal.find((other) => isNearMiss(value, other));
      return at('illegal', `${name} cannot be “${value}”.${meant ? ` Is it “${meant}”?` : ''}`);
    }
    const usual = usualSpelling.get(folded(value))!;
    const isMisspelt = ([other, some]: [string, Use[]]): boolean =>
      some.length >= COMMONER * own.length && isNearMiss(value, other);
    const meant =
      usual === value ? own.length <= MOST_MISSPELT && common.find(isMisspelt)?.[0] : usual;
    if (!meant) return [];
    const times = counted(byValue.get(meant)!.length, 'time');
    return at('spelling', `${name} is “${value}” here, and “${meant}” ${times}.`);
  });
}

/**
 * Finds mentions of the same wording with different values. First mentions and later ones are not
 * compared, since they may well differ.
 */
function inconsistencies(texts: readonly Coded[], field: Field, uses: readonly Use[]): Finding[] {
  const firsts = texts.map(({ layer }) => new Set([...chainsOf(layer).values()].map(([m]) => m)));
  const groups = new Map<string, Use[]>();
  for (const use of uses) {
    const words = wordingOf(texts[use.text].document, use.mention);
    appendTo(groups, `${firsts[use.text].has(use.mention)} ${words}`, use);
  }
  return [...groups.values()].flatMap((group) => {
    const counts = new Map<string, number>();
    for (const { value } of group) counts.set(value, (counts.get(value) ?? 0) + 1);
    const [usual, count] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a));
    if (count < LEAST_AGREEING || count < AGREEING_SHARE * group.length) return [];
    return group
      .filter(({ value }) => value !== usual && counts.get(value)! <= MOST_MISSPELT)
      .map(({ text, mention, value }) => ({
        kind: 'inconsistent' as const,
        text,
        mention,
        message: `${field.name} is “${value}” here, and “${usual}” on ${count.toLocaleString('en')} others with these words.`,
      }));
  });
}

function disputes(texts: readonly Coded[], field: Field, fields: readonly Field[]): Finding[] {
  const examples = texts.flatMap(({ document, layer }, text) =>
    examplesIn(document, layer, field, fields).map((example) => ({ ...example, text })),
  );
  const { trial, heldOut = [] } = crossValidate(examples) ?? {};
  if (!trial?.isBetter) return [];
  return examples.flatMap(({ text, mention, value }, at) => {
    const guess = heldOut[at];
    if (guess.value === value || guess.certainty < DISPUTING_CERTAINTY) return [];
    const message = `${field.name} is “${value}”, but the other examples suggest “${guess.value}” (${guess.certainty.toFixed(2)}).`;
    return { kind: 'disputed' as const, text, mention, message };
  });
}

/**
 * Finds attributes that a field misses because their name differs in case, or because they are on
 * the wrong kind of record.
 */
function checkNames(texts: readonly Coded[], fields: readonly Field[]): Finding[] {
  const byName = new Map(fields.map((field) => [field.name, field]));
  const byFolded = new Map(fields.map((field) => [folded(field.name), field]));
  return texts.flatMap(({ layer }, text) => {
    const chains = chainsOf(layer);
    const check = (mention: Mention, names: object | undefined, onEntity: boolean): Finding[] =>
      Object.keys(names ?? {}).flatMap((name): Finding[] => {
        const field = byName.get(name) ?? byFolded.get(folded(name));
        if (!field) return [];
        const place = { text, mention, field: field.name };
        if (field.name !== name) {
          const message = `There is no field “${name}”. Is it “${field.name}”?`;
          return [{ ...place, kind: 'spelling', message }];
        }
        if (onEntity === (field.on === 'entity')) return [];
        const message = `${name} is on the ${onEntity ? 'entity' : 'mention'}, but is a field of the ${field.on}.`;
        return [{ ...place, kind: 'misplaced', message }];
      });
    return [
      ...layer.mentions.flatMap((mention) => check(mention, mention.attributes, false)),
      ...layer.entities.flatMap(({ id, attributes }) =>
        check(chains.get(id)![0], attributes, true),
      ),
    ];
  });
}

function checkLists(texts: readonly Coded[], scheme: Scheme): Finding[] {
  const types = texts.flatMap(({ layer }, text) => {
    const chains = chainsOf(layer);
    return layer.entities.flatMap(({ id, type }) =>
      type ? { text, mention: chains.get(id)![0], value: type } : [],
    );
  });
  const relations = texts.flatMap(({ layer }, text) =>
    layer.mentions.flatMap((mention) =>
      (mention.bridges ?? []).flatMap(({ relation: value }) =>
        value ? { text, mention, value } : [],
      ),
    ),
  );
  return [
    ...checkValues('The entity type', types, legalValues(scheme, 'entityTypes')),
    ...checkValues('The bridging relation', relations, legalValues(scheme, 'bridgeRelations')),
  ];
}

/** The value without case, and without the spaces, hyphens and underscores between words. */
function folded(value: string): string {
  return value
    .normalize()
    .toLowerCase()
    .replace(/(?<=\p{L})[\s_-]+(?=\p{L})/gu, '')
    .trim();
}

/**
 * Whether two values differ by one letter added, dropped or changed, or by two swapped. Values that
 * differ in a number or a sign do not count.
 */
function isNearMiss(one: string, other: string): boolean {
  const [a, b] = [folded(one), folded(other)];
  if (a === b) return true;
  // Values with few distinct letters, such as GUM's code `snnsn`, are all near one another, so they
  // are skipped.
  if (new Set(a + b).size < FEWEST_LETTERS) return false;
  let [start, endA, endB] = [0, a.length, b.length];
  while (start < endA && start < endB && a[start] === b[start]) start++;
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1])
    [endA, endB] = [endA - 1, endB - 1];
  const [x, y] = [a.slice(start, endA), b.slice(start, endB)];
  if (/\P{L}/u.test(x + y)) return false;
  return (x.length <= 1 && y.length <= 1) || (x.length === 2 && y === x[1] + x[0]);
}
