// Reads a brat pair: finds its offsets in the text, then its words, mentions and links.
import type { Document, Sentence, Token } from '../../doc/document.ts';
import { compareMentions } from '../../doc/layer.ts';
import { hullOf, type Span } from '../../doc/span.ts';
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { appendTo } from '../../util/lists.ts';
import { joinSentencesUnder } from '../assemble.ts';
import { buildLayer, markedIfNotReferring, withRun, type DraftMention } from '../build-layer.ts';
import { baseName, fileStem, quoted, type Companion, type Input } from '../input.ts';
import { checkRunningText, segmentInput } from '../plain-text.ts';
import { withQuotations, type DraftQuotation } from '../speech.ts';
import {
  bridgeRelation,
  parseStandoff,
  relationKind,
  type Connection,
  type RelationKind,
  type Speech,
  type Standoff,
  type TextBound,
} from './lines.ts';
import { markablesOf, type Markable, type Markables } from './markables.ts';
import { separateSpeech } from './speech.ts';

/** How many positions a character takes in a file's offsets. */
type Counting = (character: string) => number;

/** brat's own comes first. The others mend a text that was saved again, and UTF-16 tools. */
const COUNTINGS: readonly Counting[] = [
  () => 1,
  (character) => (character === '\r' ? 0 : 1),
  (character) => (character === '\n' ? 2 : 1),
  (character) => character.length,
  (character) => (/\p{M}/u.test(character) ? 0 : 1),
];

/** A relation that does not put its ends in one chain. */
interface Association {
  readonly to: Markable;
  readonly kind: RelationKind;
  readonly type: string;
  readonly line: number;
}

/** A document with the steps that led to it from the file's lines. */
export interface Reading {
  readonly document: Document;
  readonly standoff: Standoff;
  /** Of each text-bound annotation, in UTF-16 units. */
  readonly fragments: readonly Span[][];
  /** Of each quotation, in the same units. */
  readonly spoken: readonly Span[];
  readonly markables: Markables;
  /** One for each markable. */
  readonly drafts: readonly DraftMention[];
}

export function readBrat(input: Input): Document[] {
  return [readingOf(input).document];
}

export function readingOf(input: Input): Reading {
  const { file } = input;
  const id = fileStem(file);
  const companion =
    input.companion ??
    input.refuse(
      `brat annotations need their text: keep ${id}.ann beside ${id}.txt, and open both`,
    );
  const { text } = companion;
  const standoff = separateSpeech(parseStandoff(input), text, input);
  const located = locate(
    [...standoff.bounds, ...standoff.speech.map(({ bound }) => bound)],
    companion,
    input,
  );
  const fragments = located.slice(0, standoff.bounds.length);
  const spoken = located.slice(standoff.bounds.length).map(hullOf);
  const edges = located.flat().flatMap(({ start, end }) => [start, end]);
  const { tokens, sentences } = wordsOf(
    text,
    edges.sort((a, b) => a - b),
    input,
  );
  const tokensUnder = tokenFinder(text, tokens);
  const markables = markablesOf(standoff, fragments.map(tokensUnder), input);
  if (standoff.triggers.size > 0)
    input.warn('events are shown as mentions; their arguments are kept only for a brat export');
  const drafts = draftsOf(markables, standoff.connections, input);
  const spans = spoken.map((characters) => tokensUnder([characters]).at(0));
  const quotations = quotationDrafts(standoff.speech, spans, markables, drafts, input);
  const layer = withQuotations(buildLayer(drafts.map(withSuggestedMark), input), quotations, input);
  const document: Document = {
    id,
    revision: 0,
    text,
    tokens,
    sentences: joinSentencesUnder(sentences, drafts),
    layers: drafts.length + quotations.length > 0 ? [withRun(layer, standoff.run?.value)] : [],
    metadata: {},
    source: { file, format: 'brat', brat: { written: input.text, text } },
  };
  return { document, standoff, fragments, spoken, markables, drafts };
}

function quotationDrafts(
  speech: readonly Speech[],
  spans: readonly (Span | undefined)[],
  markables: Markables,
  mentions: readonly DraftMention[],
  input: Input,
): DraftQuotation[] {
  const chains = new Map(
    markables.all.flatMap(({ chain, index }) => (chain ? [[chain, mentions[index].label]] : [])),
  );
  const isApart = chains.size === 0 && speech.some(({ chain }) => chain);
  if (isApart) {
    input.warn(
      'its speakers are chains of LitBank’s coreference; add these lines to that .ann file to read them',
    );
  }
  return speech.flatMap(
    ({ bound: { id, line }, kind, speaker, chain, addressees, suggested }, at) => {
      const span = spans[at];
      if (!span) input.warn(`${id} covers no word, and was left out`, line);
      const labelOf = (mention: string): string =>
        mentions[markables.find(mention, line)?.index ?? -1]?.label ?? mention;
      const named = chain && !isApart ? (chains.get(chain) ?? chain) : undefined;
      const parties = {
        speaker: speaker ? labelOf(speaker) : named,
        addressees: addressees.map(labelOf),
      };
      return span ? { span, line, kind, suggested, ...parties } : [];
    },
  );
}

function withSuggestedMark(draft: DraftMention): DraftMention {
  const { suggested, ...others } = draft.attributes ?? {};
  if (suggested !== 'yes') return draft;
  const attributes = Object.keys(others).length > 0 ? others : undefined;
  return { ...draft, suggested: true, attributes };
}

function draftsOf(
  markables: Markables,
  connections: readonly Connection[],
  input: Input,
): DraftMention[] {
  const { all } = markables;
  const { chains, associations } = connect(markables, connections, input);
  const labelOf = ({ index }: Markable): string => {
    const first = all[chains.find(index)];
    return first.chain ?? first.id;
  };
  return all.map((markable) => {
    const label = labelOf(markable);
    const outward = (associations.get(markable) ?? []).filter(({ to, type, line }) => {
      if (labelOf(to) === label)
        input.warn(`${quoted(type)} links two mentions of one chain, and was left out`, line);
      return labelOf(to) !== label;
    });
    const splitAntecedents = outward
      .filter(({ kind }) => kind === 'split')
      .map(({ to }) => labelOf(to));
    const bridges = outward
      .filter(({ kind }) => kind !== 'split')
      .map(({ to, type }) => ({
        label: labelOf(to),
        relation: bridgeRelation(type),
      }));
    return {
      ...markable,
      attributes: markedIfNotReferring(markable),
      label,
      bridges,
      splitAntecedents,
    };
  });
}

function connect(
  { all, find }: Markables,
  connections: readonly Connection[],
  input: Input,
): { chains: DisjointSets; associations: Map<Markable, Association[]> } {
  const chains = new DisjointSets(all.length);
  const lastOfChain = new Map<string, number>();
  for (const { chain, index } of all) {
    if (chain === undefined) continue;
    chains.union(lastOfChain.get(chain) ?? index, index);
    lastOfChain.set(chain, index);
  }
  const associations = new Map<Markable, Association[]>();
  const unknownTypes = new Set<string>();
  for (const { type, members, line, isEquivalence } of connections) {
    const [from, ...others] = members.flatMap((member) => find(member, line) ?? []);
    const named = relationKind(type);
    const kind = isEquivalence && named === 'other' ? 'identity' : named;
    if (kind === 'other' && !unknownTypes.has(type)) {
      unknownTypes.add(type);
      input.warn(
        `${quoted(type)} relations were kept as bridging links; name them Coreference if they make chains`,
        line,
      );
    }
    for (const to of others) {
      if (kind === 'cataphora') (compareMentions(from, to) <= 0 ? from : to).cataphor = true;
      if (kind === 'identity' || kind === 'cataphora') chains.union(from.index, to.index);
      else appendTo(associations, from, { to, kind, type, line });
    }
  }
  return { chains, associations };
}

/** Each annotation's fragments in UTF-16 units, by the counting under which every quote fits. */
function locate(bounds: readonly TextBound[], companion: Companion, input: Input): Span[][] {
  const { text, file, byteOrderMark } = companion;
  let best: { misfits: TextBound[]; units: number[] } | undefined;
  for (const counting of COUNTINGS) {
    for (const lead of byteOrderMark ? [[0], []] : [[]]) {
      const units = lead.concat(unitsBy(counting, text));
      const misfits = bounds.filter((bound) => !fits(bound, units, text));
      if (misfits.length === 0) return bounds.map((bound) => inUnits(bound, units));
      if (!best || misfits.length < best.misfits.length) best = { misfits, units };
    }
  }
  const {
    misfits: [bound],
    units,
  } = best!;
  const offsets = bound.fragments.map(({ start, end }) => `${start} ${end}`).join(';');
  const reason = isInRange(bound, units)
    ? `${bound.id} quotes ${quoted(bound.quote)}, but ${baseName(file)} has ${quoted(textUnder(bound, units, text))} at ${offsets}; was the text changed?`
    : `the offsets ${offsets} of ${bound.id} are not a stretch of ${baseName(file)}, which has ${units.length - 1} characters`;
  return input.refuse(reason, bound.line);
}

function unitsBy(counting: Counting, text: string): number[] {
  const units: number[] = [];
  let unit = 0;
  for (const character of text) {
    for (let count = counting(character); count > 0; count--) units.push(unit);
    unit += character.length;
  }
  units.push(unit);
  return units;
}

function isInRange({ fragments }: TextBound, units: readonly number[]): boolean {
  return fragments.every(({ start, end }) => start <= end && end < units.length);
}

function inUnits({ fragments }: TextBound, units: readonly number[]): Span[] {
  return fragments.map(({ start, end }) => ({ start: units[start], end: units[end] }));
}

function textUnder(bound: TextBound, units: readonly number[], text: string): string {
  return inUnits(bound, units)
    .map(({ start, end }) => text.slice(start, end))
    .join(' ')
    .replace(/\s/g, ' ');
}

function fits(bound: TextBound, units: readonly number[], text: string): boolean {
  if (!isInRange(bound, units)) return false;
  const letters = (some: string): string => some.replace(/\s+/g, '').normalize();
  return bound.quote === '' || letters(textUnder(bound, units, text)) === letters(bound.quote);
}

/** Tokens that start and end at every edge of a mention. */
export function wordsOf(
  text: string,
  edges: readonly number[],
  input: Input,
): Pick<Document, 'tokens' | 'sentences'> {
  checkRunningText(text, input);
  if (!isTokenised(text)) return segmentInput(text, input, edges);
  const breaks = new Set(edges);
  const tokens: Token[] = [];
  const sentences: Sentence[] = [];
  for (const line of text.matchAll(/[^\r\n]+/g)) {
    const first = tokens.length;
    for (const word of line[0].matchAll(/\S+/g)) {
      let start = line.index + word.index;
      const wordEnd = start + word[0].length;
      for (let end = start + 1; end <= wordEnd; end++) {
        if (end < wordEnd && !breaks.has(end)) continue;
        tokens.push({ id: tokens.length, form: text.slice(start, end), start, end });
        start = end;
      }
    }
    if (tokens.length > first) sentences.push({ start: first, end: tokens.length });
  }
  return { tokens, sentences };
}

/** As in LitBank: a sentence a line, with spaces around the punctuation. */
function isTokenised(text: string): boolean {
  const apart = text.match(/[^\s.] [.,](?! \.)(?=\s|$)/g)?.length ?? 0;
  const attached = text.match(/\p{L}(,\s|\.$)/gmu)?.length ?? 0;
  return apart > 10 * attached;
}

/** Maps characters to the tokens under them. Spaces at the edges fall away, and neighbours join. */
function tokenFinder(
  text: string,
  tokens: readonly Token[],
): (fragments: readonly Span[]) => Span[] {
  const endedBy = new Int32Array(text.length + 1).fill(tokens.length);
  const startedBefore = new Int32Array(text.length + 1);
  tokens.forEach(({ start, end }, position) => {
    endedBy.fill(position, tokens[position - 1]?.end ?? 0, end);
    startedBefore.fill(position + 1, start + 1, (tokens[position + 1]?.start ?? text.length) + 1);
  });
  return (fragments) => {
    const spans: Span[] = [];
    for (const fragment of fragments.toSorted((a, b) => a.start - b.start)) {
      const [start, end] = [endedBy[fragment.start], startedBefore[fragment.end]];
      if (end <= start) continue;
      const previous = (spans.at(-1)?.end ?? -1) >= start ? spans.pop() : undefined;
      spans.push({ start: previous?.start ?? start, end: Math.max(end, previous?.end ?? 0) });
    }
    return spans;
  };
}
