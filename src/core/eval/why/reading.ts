// A model’s way through a document, and the shape of an explanation of its error.
import { textOf, type Document } from '../../doc/document.ts';
import { highestOf } from '../../doc/heads.ts';
import type { Layer } from '../../doc/layer.ts';
import { positionsOf, spansKey, type Span } from '../../doc/span.ts';
import { NONE } from '../../lang/en/mentions/profile.ts';
import { decode, type ScoredDocument } from '../../resolve/resolve.ts';
import type { Resources } from '../../resolve/resources.ts';
import type { ChosenLink } from '../../resolve/scores.ts';

export const CAUSE_LABELS = {
  undetected: 'Not detected',
  spurious: 'Wrongly detected',
  direction: 'Gated out: looks only back',
  gate: 'Gated out: cataphor gate',
  window: 'Gated out: window',
  clash: 'Gated out: agreement or clash rule',
  unscored: 'Not a candidate',
  threshold: 'Gated out: threshold',
  outscored: 'Outscored',
  decoder: 'Overruled by the decoder',
  inherited: 'Follows from another decision',
  stale: 'Cannot be explained',
} as const;
type Cause = keyof typeof CAUSE_LABELS;

/** One thing that the system could choose for a mention. */
export interface Choice {
  /** Absent for starting a new entity. */
  readonly spans?: readonly Span[];
  /** Absent if it was never scored. */
  readonly probability?: number;
}

/** A group of features on which two choices differ. */
export interface FeatureGap {
  readonly name: string;
  /** How far it favoured the chosen one. It is negative if it favoured the right one. */
  readonly weight: number;
  /** The features that only the right choice has, and those that only the chosen one has. */
  readonly right: readonly string[];
  readonly chosen: readonly string[];
}

export interface Explanation {
  readonly cause: Cause;
  /** Plain sentences. */
  readonly text: string;
  /** The mention whose decision this was, which is not always the one that the error names. */
  readonly mention?: readonly Span[];
  readonly right?: Choice;
  readonly chosen?: Choice;
  /** The largest gaps first. */
  readonly features: readonly FeatureGap[];
  /** How far to trust it. */
  readonly cautions: readonly string[];
}

export type Finding = Omit<Explanation, 'features' | 'cautions'> & Partial<Explanation>;

/** Low enough to hear what the detector thought of a phrase that it passed over. */
export const FAINTEST = 0.02;

/** A model's way through one document. Mentions are numbered as in `scored.considered`. */
export interface Reading {
  readonly document: Document;
  readonly scored: ScoredDocument;
  readonly links: readonly ChosenLink[];
  readonly layer: Layer;
  /** The detector's probability, by `spansKey`. Empty when the mentions were given. */
  readonly detection: ReadonlyMap<string, number | undefined>;
}

export async function readingOf(
  document: Document,
  scored: ScoredDocument,
  resources: Resources,
): Promise<Reading> {
  const { run, links } = await decode(scored, resources);
  const { considered } = scored;
  const phrases =
    scored.input.mentions === 'predicted' && considered.phrasesFrom
      ? [...(await considered.phrasesFrom(FAINTEST)), ...considered.mentions]
      : [];
  const detection = new Map(phrases.map(({ spans, confidence }) => [spansKey(spans), confidence]));
  return { document, scored, links, layer: run.layer, detection };
}

export function spansAt({ scored }: Reading, mention: number): readonly Span[] {
  return scored.considered.mentions[mention].spans;
}

export function quoted({ document }: Reading, spans: readonly Span[]): string {
  return `“${textOf(document, spans)}”`;
}

/** The system's mention on exactly these words, or `NONE`. */
export function mentionOn({ scored }: Reading, spans: readonly Span[]): number {
  const sought = spansKey(spans);
  const at = scored.considered.mentions.findIndex((each) => spansKey(each.spans) === sought);
  return at < 0 ? NONE : at;
}

/** The system's mention with the same head as these words, or `NONE`. */
export function mentionHeadedLike({ scored }: Reading, spans: readonly Span[]): number {
  const { mentions, syntax } = scored.considered;
  if (!syntax) return NONE;
  const head = highestOf(positionsOf(spans), syntax);
  const at = mentions.findIndex((mention) => mention.head === head);
  return at < 0 ? NONE : at;
}

export function figure(probability: number): string {
  return probability < 0.005 ? 'under 0.01' : probability.toFixed(2);
}
