// Groups a text's speech into turns, and finds the mentions that say whose each one is.
import type { Quotation } from '../../../doc/layer.ts';
import type { BareText } from '../../../doc/resolver-input.ts';
import type { Span } from '../../../doc/span.ts';
import { crosses, hasParagraphs, isSameSpeech, wellNested } from '../../../doc/speech.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { findSpeech, type Speech } from '../../../lang/en/speech.ts';
import type { Decisions } from '../../../resolve/decisions.ts';
import { appendTo } from '../../../util/lists.ts';
import { paragraphIndexes, type Discourse } from '../features/discourse.ts';
import { mentionsIn, NO_TAGS, tagsAround, type Tags } from './tags.ts';

interface Part extends Speech {
  readonly decided?: Quotation;
}

/** What one person says before another speaks. */
export interface SpeechTurn extends Span, Tags {
  /** "A fire," he cried, "a room!" has two. */
  readonly parts: readonly Part[];
  /** The turn in which it is quoted. */
  readonly outer: SpeechTurn | undefined;
  /** The mentions in the turn, without those of any turn that it quotes. */
  readonly mentions: number[];
}

export interface Talk {
  /** The outermost turns, then those that they quote, and so on. Each list is in document order. */
  readonly levels: readonly (readonly SpeechTurn[])[];
  readonly turnOf: readonly (SpeechTurn | undefined)[];
  readonly paragraphOf: Int32Array;
}

export function talkOf(discourse: Discourse, decisions?: Decisions): Talk {
  const { passage, mentions } = discourse;
  const paragraphOf = paragraphIndexes(passage);
  const turnOf = Array.from<SpeechTurn | undefined>({ length: mentions.length });
  const outerTurns = new Map<Part | undefined, SpeechTurn>();
  const { byDepth, outerOf } = nesting(withDecided(findSpeech(passage), decisions));

  const levels = byDepth.map((all) => {
    /** The tags of the parts from `first` to `last`. */
    const tagsOf = (first: number, last: number): Tags => {
      const whole = outerOf.get(all[first])?.span ?? { start: 0, end: passage.tokens.length };
      const start = Math.max(whole.start, all[first - 1]?.span.end ?? 0);
      const end = Math.min(whole.end, all[last + 1]?.span.start ?? Infinity);
      const spans = all.slice(first, last + 1).map(({ span }) => span);
      const { kind, label } = all[first];
      const tags =
        kind === 'turn' ? NO_TAGS : tagsAround(spans, { start, end }, discourse, paragraphOf);
      return { ...tags, tag: (label && mentionsIn(label, discourse)[0]) ?? tags.tag };
    };
    const turns: SpeechTurn[] = [];
    for (let first = 0, last = 0; first < all.length; first = ++last) {
      let { tag } = tagsOf(first, first);
      for (; isOneTurn(all[last], all[last + 1], passage, paragraphOf); last++) {
        const own = tagsOf(last + 1, last + 1).tag;
        if (tag !== NONE && own !== NONE && own !== tag) break;
        tag = Math.max(tag, own);
      }
      const parts = all.slice(first, last + 1);
      const turn: SpeechTurn = {
        start: parts[0].span.start,
        end: parts.at(-1)!.span.end,
        parts,
        outer: outerTurns.get(outerOf.get(parts[0])),
        ...tagsOf(first, last),
        tag,
        mentions: [],
      };
      for (const part of parts) {
        outerTurns.set(part, turn);
        for (const mention of mentionsIn(part.span, discourse)) turnOf[mention] = turn;
      }
      turns.push(turn);
    }
    return turns;
  });
  turnOf.forEach((turn, mention) => turn?.mentions.push(mention));
  return { levels, turnOf, paragraphOf };
}

/** Narration of more tokens than this may well have brought in another speaker. */
const INTERRUPTION = 25;

/** Two quotations in a paragraph are one speaker's, if a little narration lies between them. */
function isOneTurn(
  part: Part,
  next: Part | undefined,
  { tokens, sentences }: BareText,
  paragraphOf: Int32Array,
): boolean {
  if (!next || [part, next].some(({ kind, decided }) => kind !== 'quotation' || decided))
    return false;
  const [end, { start }] = [part.span.end, next.span];
  const isInterrupted =
    hasParagraphs(sentences) || tokens[end - 2].form === ',' || /^\p{Ll}/u.test(tokens[end].form);
  return (
    paragraphOf[end - 1] === paragraphOf[start] &&
    start > end &&
    start - end <= INTERRUPTION &&
    isInterrupted
  );
}

/**
 * Adds a person's quotations, which replace any found ones that cross them or differ only in their
 * edges.
 */
function withDecided(found: readonly Speech[], decisions?: Decisions): readonly Part[] {
  const { quotations = [], unspoken = [] } = decisions ?? {};
  const ruled = [...quotations.map(({ span }) => span), ...unspoken];
  if (ruled.length === 0) return found;
  return wellNested<Part>([
    ...quotations.map((decided) => ({ span: decided.span, kind: decided.kind, decided })),
    ...found.filter(
      ({ span }) => !ruled.some((own) => crosses(own, span) || isSameSpeech(own, span)),
    ),
  ]);
}

function nesting(parts: readonly Part[]): {
  byDepth: Part[][];
  outerOf: Map<Part, Part | undefined>;
} {
  const byDepth = new Map<number, Part[]>();
  const outerOf = new Map<Part, Part | undefined>();
  const open: Part[] = [];
  for (const part of parts) {
    while (open.length > 0 && open.at(-1)!.span.end <= part.span.start) open.pop();
    appendTo(byDepth, open.length, part);
    outerOf.set(part, open.at(-1));
    open.push(part);
  }
  return { byDepth: [...byDepth.values()], outerOf };
}
