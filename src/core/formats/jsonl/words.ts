// The text, tokens and sentences of a jsonlines record.
import type { Document, Sentence } from '../../doc/document.ts';
import type { Span } from '../../doc/span.ts';
import { splitSentences } from '../../lang/en/sentences.ts';
import { languageCode } from '../../lang/language.ts';
import { withoutUndefined } from '../../util/values.ts';
import { sentencesOfLengths, textFromForms, tokensAt } from '../assemble.ts';
import { trimSpaces, unitOffsets } from '../input.ts';
import { segmentInput } from '../plain-text.ts';
import type { JsonRecord } from './records.ts';
import type { Place } from './values.ts';

type Words = Pick<Document, 'text' | 'tokens' | 'sentences' | 'sentencesGuessed'>;

export function readWords(record: JsonRecord, place: Place): Words {
  const refuse = (reason: string): never => place.input.refuse(reason, place.line);
  const listed = record.sentences?.flat() ?? record.cased_words ?? record.tokens ?? [];
  // " she" is "she". A token of white space alone stays, since the clusters count it.
  const forms = listed.map((form) => trimSpaces(form) || form);
  if (forms.length === 0) {
    const { text = '', clusters, predicted_clusters, span_clusters } = record;
    const annotated = [clusters, predicted_clusters, span_clusters, record.quotations].some(
      (all) => all?.length,
    );
    if (annotated || text.trim() === '') refuse('this record has no "sentences" of words');
    const language = languageCode(record.language ?? undefined);
    return { text, ...segmentInput(text, place.input, undefined, language) };
  }
  const offsets = offsetsOf(record, forms, place);
  const { text, tokens } =
    offsets && record.text
      ? { text: record.text, tokens: tokensAt(forms, offsets) }
      : textFromForms(forms);
  const given = givenSentences(record, forms.length);
  const speakers = record.speakers?.flat() ?? record.speaker;
  const sentences = (
    given ??
    splitSentences(forms, place.input.language ?? languageCode(record.language ?? undefined))
  ).map(({ start, end }): Sentence => {
    const gap = text.slice(tokens[start - 1]?.end, tokens[start].start);
    const speaker = speakers?.[start]?.replace(/^[-_]$/, '') || undefined;
    const startsParagraph = start === 0 || /\n\s*\n/.test(gap) || undefined;
    return withoutUndefined({ start, end, startsParagraph, speaker });
  });
  return { text, tokens, sentences, ...(given ? {} : { sentencesGuessed: true }) };
}

function givenSentences(
  { sentences, sent_id: ids }: JsonRecord,
  words: number,
): Span[] | undefined {
  if (sentences) return sentencesOfLengths(sentences.map(({ length }) => length).filter(Boolean));
  if (ids?.length !== words) return undefined;
  const starts = ids.flatMap((id, word) => (id === ids[word - 1] ? [] : [word]));
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? words }));
}

/** The words are what the clusters count, so a text that disagrees with them gives way. */
function offsetsOf(record: JsonRecord, forms: readonly string[], place: Place): Span[] | undefined {
  const { text } = record;
  if (!text) return undefined;
  const stated = statedOffsets(record, forms.length, place);
  const matching = stated?.filter(({ start, end }, word) => text.slice(start, end) === forms[word]);
  if (matching?.length === forms.length) return stated;
  // Some words differ from the text with good reason: the parts of a contraction, for one.
  const offsets =
    findOffsets(text, forms) ?? ((matching?.length ?? 0) * 2 >= forms.length ? stated : undefined);
  if (!offsets) place.input.warn('"text" does not match the words, so it was left out', place.line);
  return offsets;
}

function statedOffsets(
  { text, offsets }: JsonRecord,
  words: number,
  { input, line }: Place,
): Span[] | undefined {
  if (!text || !offsets) return undefined;
  if (offsets.length !== words) {
    input.refuse(`there are ${offsets.length} offsets for ${words} words`, line);
  }
  const units = unitOffsets(text);
  return offsets.map(([start, end], word) => {
    if (start > end || end >= units.length || start < (offsets[word - 1]?.[1] ?? 0)) {
      const reason = 'is out of order or outside the text; offsets count code points';
      input.refuse(`the offset [${start}, ${end}] ${reason}`, line);
    }
    return { start: units[start], end: units[end] };
  });
}

/** Where the words stand in the text, if it is nothing but those words and white space. */
function findOffsets(text: string, forms: readonly string[]): Span[] | undefined {
  const offsets: Span[] = [];
  let end = 0;
  for (const form of forms) {
    const start = text.indexOf(form, end);
    if (start < 0 || /\S/.test(text.slice(end, start))) return undefined;
    offsets.push({ start, end: (end = start + form.length) });
  }
  return offsets;
}
