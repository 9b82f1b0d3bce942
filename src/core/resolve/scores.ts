import type { CataphorKind, Quotation } from '../doc/layer.ts';
import type { CandidateTable, SolverReport } from '../doc/run.ts';
import { IntList } from '../ml/sparse-rows.ts';
import { firstIndex } from '../util/lists.ts';

/** What a system's models say about a document, before any decision is made. */
export interface LinkScores {
  /** Each mention's candidates in document order. */
  readonly links: CandidateTable;
  /** The probability that a mention may link forward, by the system's gate. */
  readonly gate?: Float32Array;
  readonly anaphoricity?: Float32Array;
  /** From a ranker: the probability of starting an entity, which with the links' sums to one. */
  readonly newEntity?: Float32Array;
  /** From a ranker that looks ahead: the probability of being a fronted or quoted cataphor. */
  readonly fronting?: Float32Array;
  /**
   * From a ranker that looks ahead: the probability that a pronoun opens a chain that continues in
   * its sentence.
   */
  readonly leading?: Float32Array;
  /** From a system that rules some links out. Every decoder keeps to them. */
  readonly contrasts?: readonly Contrast[];
  readonly gatherings?: readonly Gathering[];
  /** From a system that attributes speech. Here `speaker` and `addressees` are mentions. */
  readonly speech?: readonly Quotation[];
}

/**
 * A mention's value in some respect, such as "first" or "second". Two mentions with different
 * values in one respect are never in one chain.
 */
export interface Contrast {
  readonly mention: number;
  readonly respect: string;
  readonly value: string;
  readonly rule:
    'conjunct' | 'clause' | 'modifier' | 'number' | 'speaker' | 'character' | 'decision';
}

/** A plural pronoun, with the mentions that are its split antecedents if it starts an entity. */
export interface Gathering {
  readonly mention: number;
  /** Empty if the pronoun only continues the chain of another such pronoun. */
  readonly members: readonly number[];
}

/** Mention `from` is resolved to mention `to`. */
export interface ChosenLink {
  readonly from: number;
  readonly to: number;
  readonly probability: number;
}

/** A decoder's result. The entities are the transitive closure of the links. */
export interface Decoding {
  readonly links: readonly ChosenLink[];
  readonly solver?: SolverReport;
}

/** Lets contrasts and a person's decisions veto a decoder's links. It is told of each that is made. */
export interface LinkGuard {
  allows(from: number, to: number): boolean;
  take(from: number, to: number): void;
}

export function mentionCountOf({ links }: LinkScores): number {
  return links.offsets.length - 1;
}

/** The probability of resolving `from` to `to`, if that is one of its candidates. */
export function probabilityOf(links: CandidateTable, from: number, to: number): number | undefined {
  const end = links.offsets[from + 1];
  const at = firstIndex(links.offsets[from], end, (place) => links.mention[place] >= to);
  return at < end && links.mention[at] === to ? links.probability[at] : undefined;
}

export function filterLinks(
  table: CandidateTable,
  isKept: (from: number, to: number) => boolean,
): CandidateTable {
  const offsets = new Int32Array(table.offsets.length);
  const kept = new IntList();
  for (let from = 0; from < offsets.length - 1; from++) {
    for (let at = table.offsets[from]; at < table.offsets[from + 1]; at++) {
      if (isKept(from, table.mention[at])) kept.push(at);
    }
    offsets[from + 1] = kept.length;
  }
  return {
    offsets,
    mention: kept.view().map((at) => table.mention[at]),
    probability: Float32Array.from(kept.view(), (at) => table.probability[at]),
  };
}

/** What a mention could join: another mention, or an entity by way of its likeliest mention. */
export interface Option {
  readonly to: number;
  readonly probability: number;
}

export interface CataphorScores {
  readonly probability: Float32Array;
  /** Nothing for a mention that cannot be a cataphor. */
  readonly kinds: readonly (CataphorKind | undefined)[];
  /** The mention that each would be a cataphor to, or `NONE`. */
  readonly postcedents: Int32Array;
}

/**
 * Whether a kind of cataphor can be derived from the chains and the syntax. The other two kinds
 * need a mark.
 */
export function isFronting(kind: CataphorKind | undefined): boolean {
  return kind === 'fronted' || kind === 'quoted';
}
