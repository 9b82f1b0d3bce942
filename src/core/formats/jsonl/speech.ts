// The quotations and chapters of a jsonlines record, read and written.
import type { Chapter, Document } from '../../doc/document.ts';
import { faultInChapters } from '../../doc/edit/chapters.ts';
import type { EntityId, Layer } from '../../doc/layer.ts';
import type { Span } from '../../doc/span.ts';
import { withoutUndefined } from '../../util/values.ts';
import type { WordIndex } from '../assemble.ts';
import { flattenQuotations, type DraftQuotation } from '../speech.ts';
import type { JsonRecord } from './records.ts';
import type { Place } from './values.ts';

type Pair = readonly [number, number];

/** `what` is such as "a mention". */
export function spanOf(
  [first, last]: Pair,
  what: string,
  words: number,
  { input, line }: Place,
): Span {
  if (first > last || last >= words) {
    const hint = last === words ? '; an end must be the last word, not the one after it' : '';
    input.refuse(
      `${what} from word ${first} to word ${last} is not within words 0 to ${words - 1}${hint}`,
      line,
    );
  }
  return { start: first, end: last + 1 };
}

/** An entity's label is its place among the clusters. */
export function readQuotations(
  quotations: NonNullable<JsonRecord['quotations']>,
  clusters: number,
  words: number,
  place: Place,
): DraftQuotation[] {
  const { input, line } = place;
  return quotations.map(({ span, kind, speaker, addressees, suggested, certainty }) => {
    const labelOf = (cluster: number): string => {
      if (cluster < clusters) return String(cluster);
      const reason = `names cluster ${cluster}, but there are ${clusters}, counted from 0`;
      return input.refuse(`the quotation at word ${span[0]} ${reason}`, line);
    };
    return {
      span: spanOf(span, 'a quotation', words, place),
      line,
      kind,
      speaker: typeof speaker === 'number' ? labelOf(speaker) : undefined,
      addressees: addressees?.map(labelOf) ?? [],
      suggested: suggested || undefined,
      certainty: certainty ?? undefined,
    };
  });
}

/** `places` gives each entity's cluster. One with only zero mentions has none, and is unknown. */
export function quotationFields(
  layer: Layer,
  places: ReadonlyMap<EntityId, number>,
  words: WordIndex,
  inclusive: (words: Span) => Pair,
): object[] {
  return flattenQuotations(layer, words).map(
    ({ span, speaker, addressees, kind, suggested, certainty }) => ({
      span: inclusive(span),
      speaker: places.get(speaker ?? -1) ?? null,
      addressees: addressees.flatMap((entity) => places.get(entity) ?? []),
      kind,
      suggested,
      certainty: certainty && Number(certainty.toPrecision(3)),
    }),
  );
}

export function readChapters(
  { chapters: given }: JsonRecord,
  text: Pick<Document, 'tokens' | 'sentences'>,
  place: Place,
): Chapter[] | undefined {
  if (!given?.length) return undefined;
  const chapters = given.map(({ span, title, outside }) =>
    withoutUndefined<Chapter>({
      ...spanOf(span, 'a chapter', text.tokens.length, place),
      title: title ?? '',
      outside: outside || undefined,
    }),
  );
  const fault = faultInChapters(text, chapters);
  if (!fault) return chapters;
  place.input.warn(`"chapters" was left out. ${fault}`, place.line);
  return undefined;
}

/** Only those that a person set: the headings give the others again. */
export function chapterFields(
  { chapters }: Document,
  words: WordIndex,
  inclusive: (words: Span) => Pair,
): object[] | undefined {
  return chapters?.flatMap(({ title, outside, ...span }) => {
    const flat = words.toWords(span);
    return flat.start < flat.end ? { span: inclusive(flat), title, outside } : [];
  });
}
