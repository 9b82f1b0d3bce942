// The layer file, which holds annotation whole: its schema, reader, writer and checks.
import { z } from 'zod';
import type { Document, Token } from '../doc/document.ts';
import { chaptersTile } from '../doc/edit/chapters.ts';
import { compareMentions, SPEECH_KINDS, type Layer } from '../doc/layer.ts';
import { containsSpan, coversToken, type Span } from '../doc/span.ts';
import { partiesOf, wellNested } from '../doc/speech.ts';
import type { Phrase } from '../doc/syntax.ts';
import { languageCode } from '../lang/language.ts';
import { schemeSchema } from '../scheme/schema.ts';
import { withoutUndefined } from '../util/values.ts';
import { COREFERENCE_ATTRIBUTE } from './conllu/write-misc.ts';
import { DEEP_JSON, deepJsonAt, dependencyDepths } from './document-limits.ts';
import { splitLines, type Input } from './input.ts';
import { layerToWrite, type WriteItem } from './losses.ts';
import { RUN_RECORD } from './jsonl/records.ts';

const LAYER_FILE_FORMAT = 'postcedent-layer';
const LAYER_FILE_VERSION = 1;

/** Some tables are indexed by id, so an absurd one must not get in. */
const id = z.int().min(0).max(10_000_000);
const NAMES_ID = /(^|-)(eid|GRP)(-|$)/;
const words = z.string().optional();
const flag = z.literal(true).optional();
const span = { start: z.int().min(0), end: z.int().min(0) };
const spans = z.array(z.object(span)).min(1);
const attributes = z.record(z.string(), z.string());
const provenance = { by: words, suggested: flag };
const column = z.array(z.string()).optional();

const phrase: z.ZodType<Phrase> = z.object({
  ...span,
  label: z.string(),
  children: z.lazy(() => z.array(phrase)),
});

const token = z.object({
  id,
  form: z.string(),
  ...span,
  empty: flag,
  source: z
    .object({
      id: words,
      head: words,
      deprel: words,
      deps: words,
      misc: words,
      multiword: z.object({ words: z.int().min(1), columns: z.string() }).optional(),
      predicate: words,
      roles: words,
    })
    .optional(),
});

const sentence = z.object({
  ...span,
  startsParagraph: flag,
  speaker: words,
  addressee: words,
  tree: phrase.optional(),
  source: z.object({ comments: column }).optional(),
});

const mention = z.object({
  id,
  entity: id,
  spans,
  head: id.optional(),
  cataphor: flag,
  certainty: z.number().optional(),
  attributes: attributes.optional(),
  bridges: z.array(z.object({ entity: id, relation: words })).optional(),
  ...provenance,
});

const entity = z.object({
  id,
  label: words,
  name: words,
  type: words,
  splitAntecedents: z.array(id).optional(),
  attributes: attributes.optional(),
});

const quotation = z.object({
  span: z.object(span),
  kind: z.enum(SPEECH_KINDS),
  speaker: id.optional(),
  addressees: z.array(id),
  certainty: z.number().optional(),
  ...provenance,
});

const layer = z.object({
  name: z.string().regex(/\S/, 'the layer needs a name'),
  origin: z.enum(['gold', 'annotator', 'run']),
  mentions: z.array(mention),
  entities: z.array(entity),
  links: z.array(
    z.object({
      from: id,
      to: id,
      relation: words,
      probability: z.number().optional(),
      ...provenance,
    }),
  ),
  cannotLinks: z.array(z.object({ mentions: z.tuple([id, id]), ...provenance })),
  rejected: z.array(spans).optional(),
  quotations: z.array(quotation).optional(),
  unspoken: z.array(z.object(span)).optional(),
  run: RUN_RECORD.optional(),
});

/** One line of a layer file. Each stands alone, so that files can be joined. */
const layerRecord = z.object({
  layer: layer.optional(),
  scheme: schemeSchema.optional(),
  id: z.string().min(1),
  text: z.string(),
  /** As written. Tokens are placed by offset, so a text of another length would shift them all. */
  textLength: z.int().optional(),
  language: z.string().refine(languageCode, 'it is no language code').optional(),
  tokens: z.array(token).min(1),
  sentences: z.array(sentence),
  sentencesGuessed: flag,
  chapters: z.array(z.object({ ...span, title: z.string(), outside: flag })).optional(),
  givenSyntax: z
    .object({
      lemma: column,
      upos: column,
      xpos: column,
      feats: column,
      head: z.array(z.int().min(-1)).optional(),
      deprel: column,
    })
    .optional(),
  metadata: attributes,
  /** Present if the tokens' sources are those of a CoNLL-U file. */
  conllu: z
    .object({ entityFields: z.string().regex(NAMES_ID, 'it names no id').optional() })
    .optional(),
});

/** A whole document, as a backup holds it. */
export const documentRecord = layerRecord.extend({
  layers: z.array(layer),
  source: z.object({ file: z.string(), format: z.string() }).optional(),
});

type LayerRecord = z.infer<typeof layerRecord>;

const FORMAT_FIELD = new RegExp(`"format"\\s*:\\s*"${LAYER_FILE_FORMAT}"`);

export function looksLikeLayerFile(_: readonly string[], text: string): boolean {
  return /^\s*\[?\s*\{/.test(text) && FORMAT_FIELD.test(text);
}

export function readLayerFile(input: Input): Document[] {
  return splitLines(input.text).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const { layer, conllu, scheme, ...text } = recordIn(line, (reason) =>
      input.refuse(reason, index + 1),
    );
    const source = withoutUndefined({
      file: input.file,
      // The CoNLL-U writer then restores the columns and comments that the tokens carry.
      format: conllu ? 'conllu' : 'layer',
      entityFields: conllu?.entityFields,
      annotator: layer?.name,
      scheme,
    });
    return [{ ...text, revision: 0, layers: layer ? [layer] : [], source }];
  });
}

function recordIn(line: string, refuse: (reason: string) => never): LayerRecord {
  const damaged = (cause: string): never => refuse(`this layer file is damaged: ${cause}`);
  if (deepJsonAt(line) !== undefined) refuse(DEEP_JSON);
  let value: { format?: unknown; version?: unknown } | null;
  try {
    value = JSON.parse(line);
  } catch {
    return damaged('the line is not whole JSON; download the layer again');
  }
  if (value?.format !== LAYER_FILE_FORMAT) return damaged('the line is not a layer');
  const { version } = value;
  if (typeof version === 'number' && version > LAYER_FILE_VERSION) {
    return refuse(`this layer file has version ${version}, which needs a newer Postcedent`);
  }
  if (version !== LAYER_FILE_VERSION) return damaged('it has no known version');
  const { data, error } = layerRecord.safeParse(value);
  if (error) return damaged(`${error.issues[0].path.join('.')}: ${error.issues[0].message}`);
  const { textLength = data.text.length, ...record } = data;
  if (textLength !== data.text.length) {
    return damaged('its text was changed after it was written, so the words no longer line up');
  }
  const fault = textFault(data) ?? (data.layer && layerFault(data.layer, data.tokens.length));
  return fault ? damaged(fault) : record;
}

/** A line for each document: its text and one layer, with no trace of any other layer. */
export function writeLayerFile(items: readonly WriteItem[]): string {
  return items.map((item) => `${JSON.stringify(recordOf(item))}\n`).join('');
}

function recordOf(item: WriteItem): object {
  const { id, text, tokens, sentences, sentencesGuessed, givenSyntax, metadata, source } =
    item.document;
  return {
    format: LAYER_FILE_FORMAT,
    version: LAYER_FILE_VERSION,
    id,
    layer: fieldsOf(layerToWrite(item)),
    scheme: item.scheme ?? source?.scheme,
    metadata,
    language: item.document.language,
    text,
    textLength: text.length,
    tokens: tokens.map(withoutCoreference),
    sentences,
    sentencesGuessed,
    chapters: item.document.chapters,
    givenSyntax,
    conllu: source?.format === 'conllu' ? { entityFields: source.entityFields } : undefined,
  };
}

/** Without what only the library knows of it, such as its id. */
function fieldsOf(layer: Layer | undefined): Layer | undefined {
  if (!layer) return undefined;
  const { name, origin, mentions, entities, links, cannotLinks, rejected, run } = layer;
  const { quotations, unspoken } = layer;
  return {
    name,
    origin,
    mentions,
    entities,
    links,
    cannotLinks,
    rejected,
    quotations,
    unspoken,
    run,
  };
}

/** The MISC column as read holds the chains of the original file, which are someone else's. */
function withoutCoreference(token: Token): Token {
  if (token.source?.misc === undefined) return token;
  const kept = token.source.misc.split('|').filter((item) => !COREFERENCE_ATTRIBUTE.test(item));
  return { ...token, source: { ...token.source, misc: kept.join('|') || undefined } };
}

/** The first way in which the parts of a text do not fit together. */
export function textFault({
  text,
  tokens,
  sentences,
  chapters,
  givenSyntax,
}: Pick<Document, 'text' | 'tokens' | 'sentences' | 'chapters' | 'givenSyntax'>):
  string | undefined {
  if (tokens.some(({ start, end }) => start > end || end > text.length)) {
    return 'a token lies outside the text';
  }
  if (tokens.some(({ start }, position) => position > 0 && start < tokens[position - 1].end)) {
    return 'the tokens overlap or are out of order';
  }
  if (hasRepeats(tokens)) return 'two tokens have the same id';
  const tiles = sentences.every(
    ({ start, end }, index) => start < end && start === (index > 0 ? sentences[index - 1].end : 0),
  );
  if (!tiles || sentences.at(-1)?.end !== tokens.length)
    return 'the sentences do not cover the tokens';
  if (chapters && !chaptersTile(chapters, tokens.length))
    return 'the chapters do not cover the tokens';
  if (sentences.some((sentence) => sentence.tree && !fitsIn(sentence, sentence.tree))) {
    return 'a tree lies outside its sentence';
  }
  if (Object.values(givenSyntax ?? {}).some(({ length }) => length !== tokens.length)) {
    return 'a column of the syntax does not have one entry for each token';
  }
  const head = givenSyntax?.head ?? [];
  if (head.some((parent) => parent >= tokens.length))
    return 'a token depends on one that does not exist';
  if (dependencyDepths(head).some((depth, position) => depth === 0 && !tokens[position].empty)) {
    return 'the dependencies run in a circle';
  }
  return undefined;
}

/** The first way in which a layer is not valid over so many tokens. */
export function layerFault(layer: Layer, tokenCount: number): string | undefined {
  const { mentions, entities, links, cannotLinks, rejected = [] } = layer;
  if (hasRepeats(mentions)) return 'two mentions have the same id';
  if (hasRepeats(entities)) return 'two entities have the same id';
  const known = new Set(entities.map(({ id }) => id));
  for (const [index, mention] of mentions.entries()) {
    const { id, spans, head, entity, bridges = [] } = mention;
    if (!areInText(spans, tokenCount)) return `the words of mention ${id} are not in the text`;
    if (head !== undefined && !coversToken(spans, head))
      return `the head of mention ${id} is outside it`;
    if (index > 0 && compareMentions(mentions[index - 1], mention) > 0)
      return `mention ${id} is out of order`;
    if (!known.has(entity) || bridges.some((bridge) => !known.has(bridge.entity))) {
      return `mention ${id} names an entity that does not exist`;
    }
  }
  const filled = new Set(mentions.map(({ entity }) => entity));
  for (const { id, splitAntecedents = [] } of entities) {
    if (!filled.has(id)) return `entity ${id} has no mention`;
    if (splitAntecedents.some((part) => !known.has(part))) {
      return `entity ${id} names an entity that does not exist`;
    }
  }
  const ids = new Set(mentions.map(({ id }) => id));
  const ends = [
    ...links.map(({ from, to }) => [from, to]),
    ...cannotLinks.map((pair) => pair.mentions),
  ];
  if (ends.flat().some((id) => !ids.has(id))) return 'a link names a mention that does not exist';
  if (!rejected.every((spans) => areInText(spans, tokenCount)))
    return 'a rejected mention is not in the text';
  const { quotations = [], unspoken = [] } = layer;
  if (
    ![...quotations.map((one) => one.span), ...unspoken].every((words) =>
      areInText([words], tokenCount),
    )
  ) {
    return 'a quotation is not in the text';
  }
  const nested = wellNested(quotations);
  if (quotations.some((one, at) => one !== nested[at]))
    return 'the quotations cross or are out of order';
  if (quotations.flatMap(partiesOf).some((party) => !known.has(party))) {
    return 'a quotation names an entity that does not exist';
  }
  return undefined;
}

function hasRepeats(items: readonly { readonly id: number }[]): boolean {
  return new Set(items.map(({ id }) => id)).size < items.length;
}

function areInText(spans: readonly Span[], tokenCount: number): boolean {
  return spans.every(
    ({ start, end }, index) => start < end && end <= (spans[index + 1]?.start ?? tokenCount),
  );
}

function fitsIn(outer: Span, phrase: Phrase): boolean {
  return containsSpan(outer, phrase) && phrase.children.every((child) => fitsIn(phrase, child));
}
