import { compareSpans, hullOf, type Span } from './span.ts';

export type MentionId = number;
export type EntityId = number;

export const CATAPHOR_KINDS = ['fronted', 'quoted', 'anticipatory', 'announcing'] as const;
export type CataphorKind = (typeof CATAPHOR_KINDS)[number];

/** Who made a decision, and whether a person has yet to accept it. */
export interface Provenance {
  readonly by?: string;
  readonly suggested?: true;
}

/** An associative link, as from "the hull" to the entity of "her kayak". */
export interface Bridge {
  readonly entity: EntityId;
  readonly relation?: string;
}

export interface Mention extends Provenance {
  readonly id: MentionId;
  readonly entity: EntityId;
  /**
   * The mention's parts, in order and not touching. More than one makes the mention discontinuous.
   */
  readonly spans: readonly Span[];
  /** The position of the head token, where the file or the system states one. */
  readonly head?: number;
  /** The layer marks this mention as a cataphor, as GUM does with `link=cata`. */
  readonly cataphor?: true;
  /** How sure the model was of a suggestion. Without it, its link's probability says so. */
  readonly certainty?: number;
  readonly attributes?: Readonly<Record<string, string>>;
  readonly bridges?: readonly Bridge[];
  /** Only in a layer that is being compared, never in a document's own: see `eval/align/misfits.ts`. */
  readonly misfit?: Misfit;
}

/** How a mention from a file with other tokens differs from the spans that stand for it. */
export interface Misfit {
  /**
   * `wider` has an empty node that these tokens lack, and `narrower` lacks one that they have.
   * `covered` falls on the tokens of another mention, and `apart` is only near its token.
   */
  readonly kind: 'wider' | 'narrower' | 'covered' | 'apart';
  /** The mention's words, as its own file has them. */
  readonly words: string;
}

export interface Entity {
  readonly id: EntityId;
  /** What the file calls it, such as `e12`. */
  readonly label?: string;
  readonly name?: string;
  readonly type?: string;
  readonly splitAntecedents?: readonly EntityId[];
  readonly attributes?: Readonly<Record<string, string>>;
}

/** A link that a file, a person or a decoder stated. `from` is the dependent mention. */
export interface StatedLink extends Provenance {
  readonly from: MentionId;
  readonly to: MentionId;
  readonly relation?: string;
  readonly probability?: number;
}

export interface CannotLink extends Provenance {
  readonly mentions: readonly [MentionId, MentionId];
}

export const SPEECH_KINDS = ['quotation', 'turn', 'letter'] as const;
/**
 * `quotation` is between marks or after a dash. A turn follows a "Name:" label or is given by the
 * file. A letter is written to someone.
 */
export type SpeechKind = (typeof SPEECH_KINDS)[number];

/**
 * A stretch of direct speech. "A fire," he cried, "a room!" has two. Narration is not a quotation:
 * the narrator is whoever says "I" outside all of them.
 */
export interface Quotation extends Provenance {
  /** The span includes the quotation marks, but not a speaker's label. */
  readonly span: Span;
  readonly kind: SpeechKind;
  /** Absent if the speaker is unknown. */
  readonly speaker?: EntityId;
  readonly addressees: readonly EntityId[];
  /** How sure the model was of the speaker. */
  readonly certainty?: number;
}

/** Which model made a layer, and what it was given. A score means little without it. */
export interface RunRecord {
  readonly model: string;
  readonly mentions: 'gold' | 'predicted';
  /** `given` only if the document had trees, and they were used. */
  readonly syntax: 'given' | 'predicted';
}

export interface Layer {
  /** Unique within its document. */
  readonly name: string;
  readonly origin: 'gold' | 'annotator' | 'run';
  /** In document order: see `compareMentions`. */
  readonly mentions: readonly Mention[];
  /** Each has at least one mention. */
  readonly entities: readonly Entity[];
  readonly links: readonly StatedLink[];
  readonly cannotLinks: readonly CannotLink[];
  /** In document order, the outer first. They may nest, but never cross or share a span. */
  readonly quotations?: readonly Quotation[];
  /** The words of quotations that a person removed, which a model must not offer again. */
  readonly unspoken?: readonly Span[];
  /** The words of mentions that a person deleted, which a model must not offer again. */
  readonly rejected?: readonly (readonly Span[])[];
  /**
   * How many mention ids have been given out. It is present only if the highest id's mention was
   * removed, so that the id is not used again.
   */
  readonly issued?: number;
  /** Present if it is a model's output, and its file said so. */
  readonly run?: RunRecord;
}

/** The position of a mention's first token. */
export function startOf({ spans }: Pick<Mention, 'spans'>): number {
  return spans[0].start;
}

export function compareMentions(a: Pick<Mention, 'spans'>, b: Pick<Mention, 'spans'>): number {
  return compareSpans(hullOf(a.spans), hullOf(b.spans));
}

/** Each entity's mentions in document order; entities in order of first mention. */
export function chainsOf(layer: Layer): Map<EntityId, Mention[]> {
  const chains = new Map<EntityId, Mention[]>();
  for (const mention of layer.mentions) {
    const chain = chains.get(mention.entity);
    if (chain) chain.push(mention);
    else chains.set(mention.entity, [mention]);
  }
  return chains;
}

/**
 * The mentions that are settled by an accepted link to them, but whose own link is still a
 * suggestion.
 */
export function awaitingOwnLink({ links }: Layer): Set<MentionId> {
  // This runs at every edit, so it returns early for the usual layers, in which no links or all are
  // suggested.
  const open = links.filter(({ suggested }) => suggested);
  if (open.length === 0 || open.length === links.length) return new Set();
  const settled = new Set(links.filter(({ suggested }) => !suggested).map(({ to }) => to));
  return new Set(open.filter(({ from }) => settled.has(from)).map(({ from }) => from));
}

/** A layer with nothing but chains of continuous mentions. */
export function layerFromChains(
  name: string,
  origin: Layer['origin'],
  chains: readonly (readonly Span[])[],
): Layer {
  const filled = chains.filter((chain) => chain.length > 0);
  const mentions = filled
    .flatMap((chain, entity) => chain.map((span) => ({ entity, spans: [span] })))
    .sort(compareMentions)
    .map((mention, id) => ({ id, ...mention }));
  const entities = filled.map((_, id) => ({ id }));
  return { name, origin, mentions, entities, links: [], cannotLinks: [] };
}
