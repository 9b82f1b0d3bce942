// A comparison of layers, its settings, and the filters that those apply.
import { givenDependencies, syntaxOf, type Document } from '../doc/document.ts';
import { highestToken } from '../doc/heads.ts';
import { chainsOf, type Layer, type Mention } from '../doc/layer.ts';
import { coversToken, hullOf, type Span } from '../doc/span.ts';
import { withParties } from '../doc/speech.ts';
import { baseRelation, type Syntax } from '../doc/syntax.ts';
import type { ScoreOptions } from './metrics/options.ts';

/**
 * The constructions on which annotation schemes disagree. The tests see a mention's words and never
 * its layer, so that a filter takes the same mentions from every side.
 */
interface Constructions {
  readonly isPredicate: (spans: readonly Span[]) => boolean;
  readonly isExpletive: (spans: readonly Span[]) => boolean;
}

type Filters = Omit<ComparisonSettings, 'match'>;

interface Filtering {
  /** What the constructions were found in. */
  readonly basis: object;
  readonly recipe: string;
  readonly filtered: Layer;
}

/** An unchanged layer gives the same filtered object again, so that caches keyed on it stay valid. */
const latest = new WeakMap<Layer, Filtering>();

export const FILTERS = ['singletons', 'predication', 'expletives'] as const;
export type FilterName = (typeof FILTERS)[number];

export interface ComparisonSettings {
  readonly match: ScoreOptions['match'];
  readonly singletons: 'keep' | 'drop';
  readonly predication: 'keep' | 'drop';
  readonly expletives: 'keep' | 'drop';
}

export const DEFAULT_COMPARISON_SETTINGS: ComparisonSettings = {
  match: 'exact',
  singletons: 'keep',
  predication: 'keep',
  expletives: 'keep',
};

export const FILTER_LABELS: Record<FilterName, string> = {
  singletons: 'Singletons',
  predication: 'Predication',
  expletives: 'Expletives',
};

export const FILTER_GLOSSES: Record<FilterName, string> = {
  singletons: 'Entities that are mentioned only once.',
  predication: 'Phrases that say what something is, as “a pilot” in “Ines is a pilot”.',
  expletives: 'Pronouns that only fill a place, as “it” in “it is hard to say”.',
};

export interface ComparedDocument {
  /** The document's key in the library. */
  readonly key: string;
  /** What the library calls it. */
  readonly title?: string;
  readonly document: Document;
  /**
   * By side, with the filters applied. A side with none is not scored on this document; one that
   * counts as having missed it has an empty layer.
   */
  readonly layers: readonly (Layer | undefined)[];
  /** By side, the ids that the library gives them. */
  readonly layerIds?: readonly (string | undefined)[];
}

/** Several layers over the same tokens, for each document of a corpus. */
export interface Comparison {
  readonly title: string;
  /** The names of the sides. The first is the key. */
  readonly sides: readonly string[];
  readonly documents: readonly ComparedDocument[];
  readonly settings: ComparisonSettings;
  /** Which documents are counted as missed or left out, where one side is the key. */
  readonly coverage?: readonly string[];
  /** What a reader of the figures must also know, such as what could not be aligned. */
  readonly notes: readonly string[];
  /** Those of the notes that bias one side's figures, and so are shown beside them. */
  readonly cautions?: readonly { readonly side: string; readonly note: string }[];
}

export function documentTitle({ title, document }: ComparedDocument): string {
  return title ?? document.id;
}

/** Which documents these sides lack, and what becomes of them. */
export function coverageOf({ sides, coverage = [] }: Comparison, of: readonly number[]): string[] {
  return coverage.filter((line) => of.some((side) => isAbout(line, sides[side])));
}

function isAbout(line: string, side: string): boolean {
  return line.startsWith(`${side}: `);
}

/**
 * The lines that every export carries, so that its figures can be had again. If it has the figures
 * of `only` some responses, nothing is said of the others.
 */
export function describeSettings(comparison: Comparison, only?: readonly number[]): string[] {
  const { title, sides, documents, settings, coverage = [], notes } = comparison;
  const [key, ...all] = sides;
  const responses = only?.map((side) => sides[side]) ?? all;
  const applies = (line: string): boolean =>
    [key, ...responses].some((side) => isAbout(line, side)) ||
    !all.some((side) => isAbout(line, side));
  const size = `${documents.length} ${documents.length === 1 ? 'document' : 'documents'}`;
  return [
    `Corpus: ${title}, ${size}`,
    `Key: ${key}`,
    `${responses.length === 1 ? 'Response' : 'Responses'}: ${responses.join(', ')}`,
    `Mention match: ${settings.match}`,
    ...FILTERS.map((filter) => `${FILTER_LABELS[filter]}: ${describeFilter(comparison, filter)}`),
    ...[...coverage, ...notes].filter(applies),
  ];
}

function describeFilter({ documents, settings }: Comparison, filter: FilterName): string {
  if (settings[filter] === 'keep') return 'kept';
  if (filter === 'singletons') return 'dropped';
  const means = new Set(documents.map(({ document }) => meansOfFinding(document)));
  return `dropped, as found by ${[...means].join(' or ') || 'syntax'}`;
}

function meansOfFinding(document: Document): string {
  if (givenDependencies(document)) return "the key's syntax";
  return syntaxOf(document) ? 'predicted syntax' : 'word patterns';
}

/** The layer without what the settings drop. Mentions and entities keep their ids. */
export function applyFilters(document: Document, layer: Layer, settings: Filters): Layer {
  const basis = basisOf(document);
  const recipe = [settings.predication, settings.expletives, settings.singletons].join();
  const known = latest.get(layer);
  if (known?.basis === basis && known.recipe === recipe) return known.filtered;
  const filtered = withoutDropped(document, layer, settings);
  latest.set(layer, { basis, recipe, filtered });
  return filtered;
}

function withoutDropped(document: Document, layer: Layer, settings: Filters): Layer {
  let filtered = layer;
  if (settings.predication === 'drop') {
    const { isPredicate } = constructionsOf(document);
    filtered = keepMentions(
      filtered,
      ({ spans, misfit }) => misfit?.kind === 'apart' || !isPredicate(spans),
    );
  }
  if (settings.expletives === 'drop') {
    const { isExpletive } = constructionsOf(document);
    filtered = keepMentions(
      filtered,
      ({ spans, misfit }) => misfit?.kind === 'apart' || !isExpletive(spans),
    );
  }
  // Last, because the other two leave singletons behind.
  if (settings.singletons === 'drop') {
    const chains = chainsOf(filtered);
    filtered = keepMentions(filtered, ({ entity }) => chains.get(entity)?.length !== 1);
  }
  return filtered;
}

/** The layer with only these mentions, and nothing that points at what is gone. */
export function keepMentions(layer: Layer, isKept: (mention: Mention) => boolean): Layer {
  const kept = layer.mentions.filter(isKept);
  if (kept.length === layer.mentions.length) return layer;
  const mentionIds = new Set(kept.map(({ id }) => id));
  const entityIds = new Set(kept.map(({ entity }) => entity));
  const mentions = kept.map((mention) => {
    if (!mention.bridges) return mention;
    const { bridges, ...rest } = mention;
    const left = bridges.filter(({ entity }) => entityIds.has(entity));
    return left.length > 0 ? { ...rest, bridges: left } : rest;
  });
  const entities = layer.entities
    .filter(({ id }) => entityIds.has(id))
    .map((entity) => {
      if (!entity.splitAntecedents) return entity;
      const { splitAntecedents, ...rest } = entity;
      const left = splitAntecedents.filter((id) => entityIds.has(id));
      return left.length > 0 ? { ...rest, splitAntecedents: left } : rest;
    });
  return {
    ...layer,
    mentions,
    entities,
    links: layer.links.filter(({ from, to }) => mentionIds.has(from) && mentionIds.has(to)),
    cannotLinks: layer.cannotLinks.filter((link) =>
      link.mentions.every((id) => mentionIds.has(id)),
    ),
    ...(layer.quotations && {
      quotations: layer.quotations.map((one) =>
        withParties(one, (id) => (entityIds.has(id) ? id : undefined)),
      ),
    }),
  };
}

export function constructionsOf(document: Document): Constructions {
  const syntax = syntaxOf(document);
  return syntax ? bySyntax(syntax) : byWordPatterns(document);
}

/** What the constructions are found in. It stays the same object when only layers change. */
export function basisOf({ givenSyntax, predictedSyntax, tokens }: Document): object {
  return givenSyntax?.head ? givenSyntax : (predictedSyntax ?? tokens);
}

function bySyntax(syntax: Syntax): Constructions {
  const { head, deprel, upos } = syntax;
  const copulaOf = new Map<number, number>();
  deprel.forEach((relation, position) => {
    if (relation === 'cop') copulaOf.set(head[position], position);
  });
  // "She is [in [Paris]]" says where she is, not what.
  const afterPreposition = new Set(
    head.filter((_, position) => deprel[position] === 'case' && position < head[position]),
  );
  return {
    isPredicate(spans) {
      const top = highestToken(spans, syntax);
      if (afterPreposition.has(top) || upos[top] === 'PRON' || upos[top] === 'VERB') return false;
      const copula = copulaOf.get(top);
      // A mention that takes in the copula is the whole clause.
      return copula === undefined ? deprel[top] === 'xcomp' : !coversToken(spans, copula);
    },
    isExpletive: (spans) => isOneToken(spans) && baseRelation(deprel[spans[0].start]) === 'expl',
  };
}

const COPULA = "(?:am|is|are|was|were|be|been|being|'m|'re|(?:he|she|it|that) 's|bec[oa]mes?)";
const ADVERBS = "(?: (?:not|n't|also|still|now|just|always|never|once|\\w+ly))*";
const BEFORE_PREDICATE = new RegExp(`(?:^| )${COPULA}${ADVERBS}$`);
const EXISTENTIAL = /(?:^| )there /;
const PRONOUN = /^(?:i|me|you|he|him|she|her|it|we|us|they|them|this|that|there)$/;
const EXTRAPOSITION = new RegExp(
  `^it (?:(?:'s|is|was|\\w+ be|has been)${ADVERBS}(?: \\w+){1,2} (?:to|that|whether)` +
    '|(?:seem|appear)(?:s|ed) (?:that|as|like)|turn(?:s|ed) out)(?: |$)',
);
const WORDS_BEFORE = 4;
const WORDS_AFTER = 8;

/** For English with no syntax. */
function byWordPatterns({ tokens }: Document): Constructions {
  const words = (start: number, end: number): string =>
    tokens
      .slice(Math.max(0, start), end)
      .map(({ form }) => form.toLowerCase().replaceAll('’', "'"))
      .join(' ');
  return {
    isPredicate(spans) {
      const { start, end } = hullOf(spans);
      const before = words(start - WORDS_BEFORE, start);
      if (!BEFORE_PREDICATE.test(before) || EXISTENTIAL.test(before)) return false;
      const isPossessor = /(?:^(?:my|your|his|its|our|their)| 's)$/.test(words(start, end));
      return !isPossessor && !PRONOUN.test(words(start, end));
    },
    isExpletive: (spans) =>
      isOneToken(spans) && EXTRAPOSITION.test(words(spans[0].start, spans[0].start + WORDS_AFTER)),
  };
}

function isOneToken(spans: readonly Span[]): boolean {
  return spans.length === 1 && spans[0].end - spans[0].start === 1;
}
