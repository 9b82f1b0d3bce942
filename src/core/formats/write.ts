// Writes documents in any format, and says what the format could not hold.
import { strToU8, zipSync, type Zippable } from 'fflate';
import { keyLayer } from '../doc/document.ts';
import type { Layer, Mention } from '../doc/layer.ts';
import { recordOfRun, type Run } from '../doc/run.ts';
import type { Syntax } from '../doc/syntax.ts';
import { isEnglish } from '../lang/language.ts';
import { segment } from '../lang/en/segment.ts';
import { MAX_RESOLVED_TOKENS } from '../util/limits.ts';
import { groupBy } from '../util/lists.ts';
import { joinSentencesUnder } from './assemble.ts';
import { wordsOf } from './brat/read.ts';
import { lackingHeads } from './conllu/plan.ts';
import type { Split } from './corpus/splits.ts';
import { stemNamer } from './file-names.ts';
import { createInput } from './input.ts';
import { featuresOf, layerToWrite, type Feature, type Losses, type WriteItem } from './losses.ts';
import { FORMATS, type Format } from './table.ts';

export interface FiledItem extends WriteItem {
  /** Names its files. The document's id, if absent. */
  readonly name?: string;
  /** Its folder, so that the zip opens again with the same splits. */
  readonly split?: Split;
  /** Equal for items that are to share one file. */
  readonly group?: string;
}

interface WrittenZip {
  readonly bytes: Uint8Array;
  readonly firstText: string;
  readonly losses: string[];
  readonly notes: string[];
}

/** These formats hold running text, which is divided anew when it is read. */
const UNDIVIDED = ['brat', 'brackets', 'text'];

export type { WriteItem };

/** The formats that can be written. */
export const FORMAT_NAMES = [
  'conllu',
  'conll2012',
  'jsonl',
  'webanno',
  'xmi',
  'brat',
  'brackets',
  'text',
  'layer',
] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export interface WriteResult {
  readonly text: string;
  /** The `.txt` that must be saved beside it: see `hasCompanion`. */
  readonly companion?: string;
  /** Sentences for the user, such as "CoNLL-2012 cannot hold bridging links". */
  readonly losses: string[];
  /** What the file says that its source did not, such as heads. Absent if there is nothing. */
  readonly notes?: string[];
}

/** With its dot: `.conllu`. */
export function extensionOf(format: FormatName): string {
  return `.${FORMATS[format].extensions[0]}`;
}

/** Such a format writes each document as two files: the annotation, and its text. */
export function hasCompanion(format: FormatName): boolean {
  return 'writeCompanion' in FORMATS[format];
}

/** Such a format says where each document of a file begins, and what it is called. */
export function holdsSeveral(format: FormatName): boolean {
  return ['conllu', 'conll2012', 'jsonl', 'layer'].includes(format);
}

/**
 * The items, with a parse wherever the format needs heads that nothing else gives. The parser
 * knows only English. Its trees are not written.
 */
export async function withParses<Item extends WriteItem>(
  items: readonly Item[],
  format: FormatName,
  parse: (item: Item, fraction: number) => Promise<Syntax | undefined>,
): Promise<Item[]> {
  const wanted = (format === 'conllu' ? lackingHeads(items) : []).filter(
    (item) =>
      !isParsed(item) &&
      item.document.tokens.length <= MAX_RESOLVED_TOKENS &&
      isEnglish(item.document),
  );
  const parsed = new Map<Item, Item>();
  for (const item of wanted) {
    const predictedSyntax = await parse(item, parsed.size / wanted.length);
    parsed.set(item, { ...item, document: { ...item.document, predictedSyntax } });
  }
  return items.map((item) => parsed.get(item) ?? item);
}

function isParsed({ document, run }: WriteItem): boolean {
  return Boolean(document.predictedSyntax ?? run?.predictedSyntax);
}

export function writeDocuments(given: readonly WriteItem[], format: FormatName): WriteResult {
  const { title, keeps, writeCompanion }: Format = FORMATS[format];
  const items = given.map((item) => marked(item, format));
  const worded = items.filter(({ document }) => document.tokens.length > 0);
  const losses: Losses = new Set(worded.flatMap(featuresOf).filter((had) => !keeps?.includes(had)));
  for (const loss of worded.flatMap((item) => lostRepairs(item, format))) losses.add(loss);
  for (const loss of given.flatMap((item) => lostLayers(item, format))) losses.add(loss);
  if (worded.length < items.length) losses.add('documents with no words');
  const text = worded.length > 0 ? FORMATS[format].write(worded, losses) : '';
  const companion = writeCompanion && { companion: writeCompanion(items[0]) };
  const sentences = [...losses].map(
    (loss) => `${title} cannot hold ${withFieldNames(loss, worded)}`,
  );
  const unread = new Set(items.flatMap(({ document }) => document.source?.unreadFields ?? []));
  if (unread.size > 0) {
    sentences.push(`These fields of the original file are not kept: ${[...unread].join(', ')}`);
  }
  const notes = new Set(
    (format === 'conllu' ? lackingHeads(worded) : []).map((item) =>
      isParsed(item)
        ? 'The source has neither heads nor trees, so the heads are the parser’s.'
        : 'The source has neither heads nor trees, and was not parsed, so each head is its ' +
          'mention’s first word. Score against it with an exact match.',
    ),
  );
  return { text, ...companion, losses: sentences, ...(notes.size > 0 && { notes: [...notes] }) };
}

/** The item with what is known about its layer put where the writers look for it. */
function marked(item: WriteItem, format: FormatName): WriteItem {
  const { document, run, caution } = item;
  const given = layerToWrite(item);
  if (!given) return item;
  let layer = run && given.origin === 'run' ? layerOfRun(given, run) : given;
  // A person's layer may have begun as a copy of a model's.
  if (layer.run && layer.origin === 'annotator') layer = { ...layer, run: undefined };
  if (['conllu', 'jsonl', 'brat'].includes(format)) layer = withSuggestionsMarked(layer, format);
  const hasMetadata = caution && (format === 'conllu' || format === 'layer');
  return {
    ...item,
    document: hasMetadata ? { ...document, metadata: { ...document.metadata, caution } } : document,
    layer: layer === given ? item.layer : layer,
  };
}

/** With its record, and a mark on each cataphor, since most formats cannot hold a forward link. */
function layerOfRun(layer: Layer, run: Run): Layer {
  const forward = new Set(layer.links.flatMap(({ from, to }) => (from < to ? from : [])));
  const mentions = layer.mentions.map((mention): Mention =>
    forward.has(mention.id) && run.cataphorKinds[mention.id]
      ? { ...mention, cataphor: true }
      : mention,
  );
  return { ...layer, mentions, run: recordOfRun(run) };
}

/** These formats have no mark for a link, so its mention is marked. brat uses an attribute. */
function withSuggestionsMarked(layer: Layer, format: FormatName): Layer {
  const unsure = new Set(layer.links.flatMap(({ from, suggested }) => (suggested ? from : [])));
  const isToMark = ({ suggested }: Mention): boolean => format === 'brat' && suggested === true;
  if (unsure.size === 0 && !layer.mentions.some(isToMark)) return layer;
  const mentions = layer.mentions.map((mention): Mention => {
    if (!mention.suggested && !unsure.has(mention.id)) return mention;
    if (format !== 'brat') return { ...mention, suggested: true };
    const attributes = { ...mention.attributes, suggested: 'yes' };
    return { ...mention, suggested: undefined, attributes };
  });
  return { ...layer, mentions };
}

/** Which layers are written and which are not, where the writer was left to choose. */
function lostLayers(item: WriteItem, format: FormatName): string[] {
  const { document, layer, run } = item;
  const written = [layerToWrite(item), format === 'jsonl' && keyLayer(document)];
  const namesOf = (isWritten: boolean): string =>
    document.layers
      .filter((each) => written.includes(each) === isWritten)
      .map(({ name }) => `“${name}”`)
      .join(' and ');
  if (layer || run || namesOf(false) === '') return [];
  return [`another layer of annotation: it has ${namesOf(true)}, and not ${namesOf(false)}`];
}

/** The corrections to tokens and sentences that would not come back from a file. */
function lostRepairs(item: WriteItem, format: string): string[] {
  const { text, tokens, sentences, revision, source } = item.document;
  // Any other source loses its whole division, which is listed already.
  if (
    revision === 0 ||
    !UNDIVIDED.includes(format) ||
    !UNDIVIDED.includes(source?.format ?? 'text')
  )
    return [];
  const mentions = format === 'text' ? [] : (layerToWrite(item)?.mentions ?? []);
  const tokenBreaks = mentions
    .flatMap(({ spans }) =>
      spans.flatMap(({ start, end }) => [tokens[start].start, tokens[end - 1].end]),
    )
    .sort((a, b) => a - b);
  const back =
    format === 'brat'
      ? wordsOf(text, tokenBreaks, createInput('', text, []))
      : segment(text, { tokenBreaks });
  const spoken = tokens.filter(({ empty }) => !empty);
  const isSameWords =
    spoken.map(({ end }) => end).join() === back.tokens.map(({ end }) => end).join();

  const positions = new Map(back.tokens.map(({ start }, at) => [start, at]));
  const ends = new Map(back.tokens.map(({ end }, at) => [end, at + 1]));
  const placed = mentions.map(({ spans }) => ({
    spans: spans.map(({ start, end }) => {
      const first = positions.get(tokens[start].start) ?? 0;
      return { start: first, end: ends.get(tokens[end - 1].end) ?? first };
    }),
  }));
  const breaksBack = joinSentencesUnder(back.sentences, placed).map(
    ({ end }) => back.tokens[end - 1].end,
  );
  const breaks = sentences.map(
    ({ start, end }) => tokens.slice(start, end).findLast(({ empty }) => !empty)?.end,
  );
  return [
    ...(isSameWords ? [] : ['the tokens that you split or merged']),
    ...(breaks.join() === breaksBack.join()
      ? []
      : ['the sentence breaks that you added or removed']),
  ];
}

/** A file, or a pair of them, for each document or group. */
export function writeZip(items: readonly FiledItem[], format: FormatName): WrittenZip {
  const stemOf = stemNamer();
  const entries: Zippable = {};
  const results = [...groupBy(items, (item) => item.group ?? item).values()].map((group) => {
    const written = writeDocuments(group, format);
    const [{ name, document, split }] = group;
    const stem = stemOf(name ?? document.id);
    const path = split ? `${split}/${stem}` : stem;
    entries[path + extensionOf(format)] = strToU8(written.text);
    if (written.companion !== undefined) entries[`${path}.txt`] = strToU8(written.companion);
    return written;
  });
  return {
    bytes: zipSync(entries),
    firstText: results.at(0)?.text ?? '',
    losses: [...new Set(results.flatMap(({ losses }) => losses))],
    notes: [...new Set(results.flatMap(({ notes = [] }) => notes))],
  };
}

/** Most formats keep a mention's fields, so a user must be told which fields are the entities'. */
function withFieldNames(loss: string, items: readonly WriteItem[]): string {
  if (loss !== ('notes and attributes of entities' satisfies Feature)) return loss;
  const entities = items.flatMap((item) => layerToWrite(item)?.entities ?? []);
  const names = new Set(entities.flatMap(({ attributes = {} }) => Object.keys(attributes)));
  return `${loss} (${[...names].join(', ')}), which jsonlines and a layer file keep`;
}
