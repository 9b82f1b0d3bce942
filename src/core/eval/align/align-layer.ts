import { keyLayer, sentenceIndexes, syntaxOf, textOf, type Document } from '../../doc/document.ts';
import { highestToken } from '../../doc/heads.ts';
import { compareMentions, type Layer, type Mention, type Misfit } from '../../doc/layer.ts';
import {
  containsSpan,
  coversToken,
  hullOf,
  positionsOf,
  spansKey,
  type Span,
} from '../../doc/span.ts';
import { withSpeechMoved } from '../../doc/speech.ts';
import { indexWords } from '../../formats/assemble.ts';
import { keepMentions } from '../comparison.ts';
import { firstDifference, placesOf } from '../metrics/scored-mentions.ts';
import { isUnplaced } from './misfits.ts';
import { placeTokens, type Gap, type Place, type Placement } from './place-tokens.ts';
import { problemIn, shortened, type AlignmentProblem } from './problems.ts';

export interface AlignedLayer {
  /** Over the tokens of the other document. Mentions and entities keep their ids. It may have misfits. */
  readonly layer: Layer;
  readonly problems: AlignmentProblem[];
}

interface Moved {
  readonly mention: Mention;
  /** None if the other document lacks all its tokens. */
  readonly spans: readonly Span[];
  readonly isExact: boolean;
}

/** Two documents are the same text when this much of the shorter is in the longer. */
const LEAST_SHARED = 0.8;

/** Carries a layer of one document over to another of the same text, however each is tokenised. */
export function alignLayer(from: Document, layer: Layer, onto: Document): AlignedLayer {
  if (from.tokens === onto.tokens) return { layer, problems: [] };
  const { places, gaps, shared } = placeTokens(from, layer, onto);
  if (shared < LEAST_SHARED) {
    const reason =
      `this is not the text of "${onto.id}" in the key: only ${Math.floor(100 * shared)}% is ` +
      `shared. They first differ at ${firstDifference(onto, from)}.`;
    const { rejected: _, ...bare } = withSpeechMoved(
      keepMentions(layer, () => false),
      () => undefined,
    );
    return { layer: bare, problems: [problemIn(from, 'other-text', reason)] };
  }

  const problems = gaps.map((gap) => gapProblem(gap, from, onto));
  const withKeyNodes = emptyNodeRestorer(from, onto);
  const moved = layer.mentions.map((mention): Moved => {
    const { spans, isExact } = moveSpans(mention.spans, from, places);
    return { mention, spans: withKeyNodes(spans), isExact };
  });
  const inKey = new Set(keyLayer(onto)?.mentions.map(({ spans }) => spansKey(spans)));
  const taken = new Set(moved.filter(({ isExact }) => isExact).map(({ spans }) => spansKey(spans)));
  const kept = new Map<Mention['id'], Mention>();
  const nodeMisfitOf = nodeMisfitFinder(from, onto);
  const unplace = unplacer(from, places, gaps);
  for (const item of moved) {
    const key = spansKey(item.spans);
    if (!item.isExact && (item.spans.length === 0 || taken.has(key))) {
      const stray = unplace(item, movedMention(item, places, onto));
      if (stray) kept.set(stray.id, stray);
      problems.push(unplacedProblem(item, from, onto, stray !== undefined));
      continue;
    }
    if (!item.isExact) problems.push(roundedProblem(item, from, onto, inKey.has(key)));
    taken.add(key);
    const misfit = nodeMisfitOf(item);
    kept.set(item.mention.id, { ...movedMention(item, places, onto), ...(misfit && { misfit }) });
  }

  const rest = keepMentions(
    { ...layer, mentions: layer.mentions.map((mention) => kept.get(mention.id) ?? mention) },
    ({ id }) => kept.has(id),
  );
  const rejected = layer.rejected
    ?.map((spans) => moveSpans(spans, from, places).spans)
    .filter((spans) => spans.length > 0);
  const mentions = rest.mentions.toSorted(compareMentions);
  const links = rest.links.filter(
    (link) => ![link.from, link.to].some((id) => isUnplaced(kept.get(id)!.misfit)),
  );
  const spoken = withSpeechMoved(rest, (span) => moveSpans([span], from, places).spans.at(0));
  return { layer: { ...spoken, mentions, links, ...(rejected && { rejected }) }, problems };
}

/** Makes a misfit of a mention with no tokens of its own, unless it is in text that the key lacks. */
function unplacer(
  from: Document,
  places: Placement['places'],
  gaps: readonly Gap[],
): (item: Moved, moved: Mention) => Mention | undefined {
  const sentenceOf = sentenceIndexes(from);
  const isUnjudged = (at: number): boolean => {
    const { start, end } = from.sentences[sentenceOf[at]];
    const words = positionsOf([{ start, end }]).filter((each) => !from.tokens[each].empty);
    // A few words put into one of the key's sentences are inside its text.
    const whole = { start: words[0], end: words.at(-1)! + 1 };
    return gaps.some(
      ({ from: own, onto }) =>
        own &&
        !onto &&
        (containsSpan(own, whole) ||
          (coversToken([own], at) && (own.start === 0 || own.end === from.tokens.length))),
    );
  };
  const alike = new Map<string, string[]>();
  return ({ mention, spans: covering }, moved) => {
    const { start } = hullOf(mention.spans);
    if (covering.length === 0 && isUnjudged(start)) return undefined;
    let before = start;
    while (before > 0 && (!places[before] || from.tokens[before].empty)) before--;
    const near =
      gaps.find((gap) => gap.from && coversToken([gap.from], start))?.onto?.start ??
      (places[before]?.end ?? 1) - 1;
    const spans = covering.length > 0 ? covering : [{ start: near, end: near + 1 }];
    // Two zeros after one word are different mentions, whereas one zero in two entities is the same.
    const [text, own] = [wordsOf(from, mention.spans), spansKey(mention.spans)];
    const place = `${spansKey(spans)} ${text}`;
    alike.set(place, [...new Set([...(alike.get(place) ?? []), own])]);
    const turn = alike.get(place)!.indexOf(own);
    const words = turn > 0 ? `${text} ${turn + 1}` : text;
    return { ...moved, spans, misfit: { kind: covering.length > 0 ? 'covered' : 'apart', words } };
  };
}

/** Where both have the same words and empty nodes, the scorer wants the same nodes within a mention. */
function nodeMisfitFinder(from: Document, onto: Document): (item: Moved) => Misfit | undefined {
  if (!hasNodes(from) || !hasNodes(onto) || firstDifference(onto, from)) return () => undefined;
  const [ours, theirs] = [from, onto].map(placesOf);
  return ({ mention, spans }) => {
    const own = positionsOf(mention.spans);
    const isNode = (at = -1): unknown => from.tokens[at]?.empty;
    if (isNode(mention.head) || own.every(isNode)) return undefined;
    const moved = new Set(positionsOf(spans).map((at) => theirs[at]));
    const isWider = own.some((at) => !moved.has(ours[at]));
    if (!isWider && own.length === moved.size) return undefined;
    return { kind: isWider ? 'wider' : 'narrower', words: wordsOf(from, mention.spans) };
  };
}

function hasNodes({ tokens }: Document): boolean {
  return tokens.some(({ empty }) => empty);
}

function moveSpans(
  spans: readonly Span[],
  { tokens }: Document,
  places: Placement['places'],
): Omit<Moved, 'mention'> {
  const parts: Span[] = [];
  let isExact = true;
  for (const span of spans) {
    const all = positionsOf([span]);
    const words = all.filter((position) => !tokens[position].empty);
    const [first, last] = [places[words[0]], places[words[words.length - 1]]];
    if (words.length > 0 && (!first || !last || first.cutsStart || last.cutsEnd)) isExact = false;
    let placed = words.flatMap((position) => places[position] ?? []);
    for (const position of all) {
      // The key's empty node may stand elsewhere in the sentence, and must not stretch the mention.
      const node = tokens[position].empty && places[position];
      if (node && (placed.length === 0 || touches(node, placed))) placed = [...placed, node];
    }
    if (placed.length > 0) parts.push(extentOf(placed));
  }
  return { spans: joinTouching(parts), isExact: isExact && parts.length > 0 };
}

function extentOf(places: readonly Place[]): Span {
  return {
    start: places.reduce((least, { start }) => Math.min(least, start), Infinity),
    end: places.reduce((most, { end }) => Math.max(most, end), 0),
  };
}

function touches(node: Place, placed: readonly Place[]): boolean {
  const { start, end } = extentOf(placed);
  return node.end >= start - 1 && node.start <= end;
}

function joinTouching(parts: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const part of parts.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && part.start <= last.end) joined[joined.length - 1] = extentOf([last, part]);
    else joined.push(part);
  }
  return joined;
}

/** A response with no empty nodes is judged on words alone, as the scorer judges it. */
function emptyNodeRestorer(
  from: Document,
  onto: Document,
): (spans: readonly Span[]) => readonly Span[] {
  if (hasNodes(from) || !hasNodes(onto)) return (spans) => spans;
  const { toWords } = indexWords(onto);
  const wordsKey = (spans: readonly Span[]): string =>
    spansKey(joinTouching(spans.map(toWords).filter(({ start, end }) => start < end)));
  const byWords = new Map(keyLayer(onto)?.mentions.map(({ spans }) => [wordsKey(spans), spans]));
  return (spans) => (spans.length > 0 && byWords.get(wordsKey(spans))) || spans;
}

function movedMention(
  { mention, spans }: Moved,
  places: Placement['places'],
  onto: Document,
): Mention {
  const { head: stated, ...rest } = mention;
  const place = stated === undefined ? undefined : places[stated];
  if (!place) return { ...rest, spans };
  const syntax = syntaxOf(onto);
  const head = syntax ? highestToken([place], syntax) : place.end - 1;
  return coversToken(spans, head) ? { ...rest, spans, head } : { ...rest, spans };
}

function wordsOf(document: Document, spans: readonly Span[]): string {
  return shortened(textOf(document, spans));
}

function gapProblem(gap: Gap, from: Document, onto: Document): AlignmentProblem {
  const ours = gap.from && wordsOf(from, [gap.from]);
  const theirs = gap.onto && wordsOf(onto, [gap.onto]);
  if (ours === undefined) {
    const reason = `it lacks "${theirs}", so the key's mentions there count as missed.`;
    return problemIn(from, 'missing-text', reason, theirs);
  }
  if (theirs === undefined) return problemIn(from, 'extra-text', `the key lacks "${ours}".`, ours);
  return problemIn(from, 'changed-text', `it has "${ours}" where the key has "${theirs}".`, ours);
}

function roundedProblem(
  { mention, spans }: Moved,
  from: Document,
  onto: Document,
  becameCorrect: boolean,
): AlignmentProblem {
  const words = wordsOf(from, mention.spans);
  const reason =
    `the mention "${words}" does not fit the key's words, and is scored as ` +
    `"${wordsOf(onto, spans)}"${becameCorrect ? ', which matches a mention of the key' : ''}.`;
  return { ...problemIn(from, 'rounded', reason, words), ...(becameCorrect && { becameCorrect }) };
}

function unplacedProblem(
  { mention, spans }: Moved,
  from: Document,
  onto: Document,
  isError: boolean,
): AlignmentProblem {
  const words = wordsOf(from, mention.spans);
  const { start } = mention.spans[0];
  const isZero = positionsOf(mention.spans).every((position) => from.tokens[position].empty);
  const before = { start: Math.max(0, start - 4), end: start + 1 };
  const which = isZero
    ? `a zero mention at "${wordsOf(from, [before])}"`
    : `the mention "${words}"`;
  const cause =
    spans.length > 0
      ? `falls on "${wordsOf(onto, spans)}", as another mention does`
      : `has no ${isZero ? 'empty node' : 'place'} in the key`;
  if (isError)
    return problemIn(from, 'unplaced', `${which} ${cause}. It counts as an error.`, words);
  return problemIn(
    from,
    'left-out',
    `${which} is in text that the key lacks. It is not scored.`,
    words,
  );
}
