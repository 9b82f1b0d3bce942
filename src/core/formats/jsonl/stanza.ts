// Reads Stanza's JSON. Its words are CoNLL-U's rows, so they are handed to that reader.
import { z } from 'zod';
import type { Document } from '../../doc/document.ts';
import { appendTo } from '../../util/lists.ts';
import { buildLayer, PREDICTED_LAYER, type DraftMention } from '../build-layer.ts';
import { readConllu } from '../conllu/read.ts';
import { escapeSpaces } from '../conllu/spacing.ts';
import { unitOffsets, type Input } from '../input.ts';
import { checked, isObject, type Place } from './values.ts';

const column = z.string().nullish();
const number = z.int().nonnegative();
const WORD = z.object({
  /** Two numbers are the range of a multiword token, or the place of an empty word. */
  id: z.union([number, z.string(), z.array(number).min(1).max(2)]),
  text: z.string(),
  lemma: column,
  upos: column,
  xpos: column,
  feats: column,
  head: number.nullish(),
  deprel: column,
  deps: column,
  misc: column,
  ner: column,
  spaces_after: column,
  start_char: number.nullish(),
  end_char: number.nullish(),
  coref_chains: z
    .array(
      z.object({ index: number, is_start: z.unknown().optional(), is_end: z.unknown().optional() }),
    )
    .nullish(),
});
const OUTPUT = z.object({
  text: column,
  sentences: z.array(z.array(WORD).min(1)),
  empty_sentences: z.array(z.array(WORD)).nullish(),
});

/** With its id as CoNLL-U spells it. */
type Word = Omit<z.infer<typeof WORD>, 'id'> & { readonly id: string };

/** A document is a list of sentences, each a list of words. `to_serialized` puts that beside the text. */
export function isStanza(value: unknown): boolean {
  const sentences = isObject(value) ? value.sentences : value;
  const words: unknown = Array.isArray(sentences) && sentences[0];
  return (
    Array.isArray(words) && words.some((word) => isObject(word) && 'id' in word && 'text' in word)
  );
}

export function readStanza(value: unknown, id: string, place: Place): Document {
  const { input, line } = place;
  const output = isObject(value) ? value : { sentences: value };
  const { text, sentences, empty_sentences } = checked(OUTPUT, output, 'Stanza output', place);
  const ordered = sentences.map((words, at) => inOrder(words, empty_sentences?.[at] ?? []));
  const all = ordered.flat();
  const gaps = gapsAfter(ordered, text ?? undefined);
  const rows: Input = {
    ...input,
    text: ordered
      .map((words) => `${words.map((word) => rowOf(word, gaps.get(word))).join('\n')}\n\n`)
      .join(''),
    byteOrderMark: false,
    warn: (reason) => input.warn(reason, line),
    refuse: (reason) => input.refuse(`in this Stanza output, ${reason}`, line),
  };
  const [document] = readConllu(rows);
  const words = all.filter((word) => !word.id.includes('-'));
  if (document.tokens.length !== words.length) rows.refuse('a word has a damaged id');
  if (all.some(({ ner }) => ner && ner !== 'O')) rows.warn('Stanza’s named entities were not read');
  const isResolved = words.some((word) => word.coref_chains);
  const layers = isResolved
    ? [buildLayer(draftsOf(words, rows, line), input, PREDICTED_LAYER)]
    : [];
  return { ...document, id, layers };
}

/** Spells the ids, and puts each empty word after the word whose number it bears. */
function inOrder(
  given: readonly z.infer<typeof WORD>[],
  empties: readonly z.infer<typeof WORD>[],
): Word[] {
  const words: Word[] = [];
  let count = 0;
  for (const word of given) {
    const [first, second] = [word.id].flat();
    // A range comes before its first word, and an empty word after the one that it follows.
    const mark = Number(first) > count ? '-' : '.';
    const id = second === undefined ? String(first) : `${first}${mark}${second}`;
    if (/^\d+$/.test(id)) count = Number(id);
    words.push({ ...word, id });
  }
  const placeOf = ({ id }: Word): number => parseInt(id) + (id.includes('.') ? 0.5 : 0);
  return [...words, ...empties.map((word) => ({ ...word, id: [word.id].flat().join('.') }))].sort(
    (a, b) => placeOf(a) - placeOf(b),
  );
}

/** The white space after each token, for those that do not state it in `misc`. */
function gapsAfter(sentences: readonly Word[][], text: string | undefined): Map<Word, string> {
  const tokens = sentences.flatMap((words) => {
    let covered = 0;
    return words.filter(({ id }) => {
      const [first, last] = id.split('-').map(Number);
      if (last !== undefined) covered = last;
      return last !== undefined || (Number.isInteger(first) && first > covered);
    });
  });
  const units = text === undefined ? undefined : unitOffsets(text);
  const gaps = new Map<Word, string>();
  tokens.forEach((token, at) => {
    const [end, next] = [token.end_char, tokens[at + 1]?.start_char];
    if (/\bSpaces?After=/.test(token.misc ?? '')) return;
    if (typeof token.spaces_after === 'string') gaps.set(token, token.spaces_after);
    else if (typeof end === 'number' && typeof next === 'number') {
      const written = units && text?.slice(units[end], units[next]);
      gaps.set(token, next <= end ? '' : written && !/\S/.test(written) ? written : ' ');
    }
  });
  return gaps;
}

function rowOf(word: Word, gap = ' '): string {
  const spacing = gap === '' ? 'SpaceAfter=No' : gap !== ' ' && `SpacesAfter=${escapeSpaces(gap)}`;
  const misc = [word.misc !== '_' && word.misc, spacing].filter(Boolean).join('|');
  const { id, text, lemma, upos, xpos, feats, head, deprel, deps } = word;
  const columns = [id, text, lemma, upos, xpos, feats, head, deprel, deps, misc];
  return columns
    .map(
      (cell) =>
        String(cell ?? '')
          .replace(/\s+/g, ' ')
          .trim() || '_',
    )
    .join('\t');
}

/** Each word lists the mentions that it is in, and says whether it starts or ends them. */
function draftsOf(words: readonly Word[], rows: Input, line: number): DraftMention[] {
  const open = new Map<number, number[]>();
  const drafts = words.flatMap(({ coref_chains }, position) => {
    const marks = coref_chains ?? [];
    for (const { index, is_start, is_end } of marks) {
      if (is_start && !is_end) appendTo(open, index, position);
    }
    return marks.flatMap(({ index, is_start, is_end }) => {
      if (!is_end) return [];
      const starts = open.get(index) ?? [];
      // A mention that starts here and goes on is not the one that ends here.
      const start = is_start
        ? position
        : (starts.splice(starts.findLastIndex((at) => at < position) >>> 0, 1).at(0) ??
          rows.refuse(`a mention of chain ${index} ends but never starts`));
      return { label: String(index), line, spans: [{ start, end: position + 1 }] };
    });
  });
  for (const [index, starts] of open) {
    if (starts.length > 0) rows.refuse(`a mention of chain ${index} starts but never ends`);
  }
  return drafts;
}
