// One field in one layer, as a coder meets it: what it is asked of, and the values so far.
import { syntaxOf, textOf, type Document } from '../doc/document.ts';
import type { Layer, Mention } from '../doc/layer.ts';
import type { Field } from '../doc/scheme.ts';
import type { Syntax } from '../doc/syntax.ts';
import { remembered } from '../util/values.ts';
import { fieldApplies, fieldValue } from './values.ts';

export interface Coding {
  readonly valueOf: (mention: Mention) => string | undefined;
  readonly applies: (mention: Mention) => boolean;
  /** The id of what holds the mention's value: itself, or its entity. */
  readonly ownerOf: (mention: Mention) => number;
  /**
   * The mentions that the field applies to, in order. For an entity's field, each entity is there
   * once, as the first such mention.
   */
  readonly subjects: () => readonly Mention[];
}

export function codingOf(document: Document, layer: Layer, field: Field): Coding {
  const known = codingsOf(layer);
  const basis = basisOf(document);
  const last = known.get(field);
  if (last && isSameBasis(last.basis, basis)) return last.coding;
  const coding = newCoding(document, layer, field);
  known.set(field, { basis, coding });
  return coding;
}

export function isLegal({ kind, values }: Field, value: string): boolean {
  return kind === 'text' || values.some((legal) => legal.value === value);
}

/** Whether a parse is needed to tell which mentions the field applies to. */
export function needsSyntax({ scope }: Field): boolean {
  return Boolean(scope?.forms ?? scope?.cataphorsOnly);
}

/** Equal for mentions that have the same words, whatever their case. */
export function wordingOf(document: Document, { spans }: Mention): string {
  return textOf(document, spans).toLowerCase();
}

/** What forms and links are found from. */
interface Basis extends Pick<Document, 'formRules'> {
  readonly syntax?: Syntax;
}

function basisOf(document: Document): Basis {
  return { syntax: syntaxOf(document), formRules: document.formRules };
}

function isSameBasis(a: Basis, b: Basis): boolean {
  return a.syntax === b.syntax && a.formRules === b.formRules;
}

const codingsOf = remembered(
  (_layer: Layer) => new WeakMap<Field, { basis: Basis; coding: Coding }>(),
);

function newCoding(document: Document, layer: Layer, field: Field): Coding {
  const { when, entityTypes, ...structure } = field.scope ?? {};
  const byValues = { on: 'mention', scope: { when, entityTypes } } as const;
  const byStructure = { on: field.on, scope: structure };
  const isOpen = field.on !== 'link' && !Object.values(field.scope ?? {}).some(Boolean);
  let verdicts: Verdicts | undefined;

  function applies(mention: Mention): boolean {
    if (isOpen) return true;
    if (!fieldApplies(document, layer, mention, byValues)) return false;
    verdicts ??= verdictsFor(layer, basisOf(document), field);
    const { byId, layer: judged } = verdicts;
    byId[mention.id] ||= fieldApplies(document, judged, mention, byStructure) ? YES : NO;
    return byId[mention.id] === YES;
  }

  function findSubjects(): readonly Mention[] {
    const all = isOpen ? layer.mentions : layer.mentions.filter(applies);
    if (field.on !== 'entity') return all;
    const seen = new Set<number>();
    return all.filter(({ entity }) => !seen.has(entity) && seen.add(entity));
  }

  let subjects: readonly Mention[] | undefined;
  return {
    valueOf: (mention) => fieldValue(layer, mention, field),
    applies,
    ownerOf: ({ id, entity }) => (field.on === 'entity' ? entity : id),
    subjects: () => (subjects ??= findSubjects()),
  };
}

const [YES, NO] = [1, 2];

/** Whether each mention has the form, place and link that a field asks for. */
interface Verdicts {
  readonly layer: Layer;
  readonly basis: Basis;
  readonly byId: Uint8Array;
}

const lastVerdicts = new WeakMap<Field, Verdicts>();

/**
 * The verdicts are remembered across edits of values, which cannot change them. Finding a novel's
 * links again would delay every key press.
 */
function verdictsFor(layer: Layer, basis: Basis, field: Field): Verdicts {
  const last = lastVerdicts.get(field);
  if (last && isSameBasis(last.basis, basis) && haveSameChains(last.layer, layer)) return last;
  const size = layer.mentions.reduce((most, { id }) => Math.max(most, id + 1), 0);
  const verdicts = { layer, basis, byId: new Uint8Array(size) };
  lastVerdicts.set(field, verdicts);
  return verdicts;
}

function haveSameChains(a: Layer, b: Layer): boolean {
  if (a.links !== b.links || a.mentions.length !== b.mentions.length) return false;
  return a.mentions.every((one, at) => {
    const other = b.mentions[at];
    const parts = ['id', 'entity', 'spans', 'head', 'cataphor'] as const;
    return one === other || parts.every((part) => one[part] === other[part]);
  });
}
