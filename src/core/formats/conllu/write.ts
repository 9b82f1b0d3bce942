// Writes CoNLL-U: the rows of each sentence, and the comments above them.
import type { Document, Sentence, Token } from '../../doc/document.ts';
import { NO_HEAD, type Syntax } from '../../doc/syntax.ts';
import { RUN_KEY } from '../build-layer.ts';
import { fileStem, trimSpaces } from '../input.ts';
import { syntaxToWrite, type Losses, type WriteItem } from '../losses.ts';
import { planDocuments, type DocumentPlan } from './plan.ts';
import { LANGUAGE_KEY, languageIn, METADATA_PREFIX, metadataIn, statedId } from './read.ts';
import { isNewDocument, parseComment } from './rows.ts';
import { escapeSpaces } from './spacing.ts';
import { writeMisc } from './write-misc.ts';

export function writeConllu(items: readonly WriteItem[], losses: Losses): string {
  const plans = planDocuments(items);
  const sentences = plans.flatMap((plan, index) => writeSentences(plan, plans[index - 1], losses));
  const sources = items.map(({ document }) => document.source);
  const ending = (plans.at(-1)?.keepsSpelling ? sources.at(-1)?.ending : undefined) ?? '\n\n';
  const text = sentences.join('\n\n') + ending;
  const mark = sources.every((source) => source?.byteOrderMark) ? '\uFEFF' : '';
  return mark + (sources.every((source) => source?.crlf) ? text.replaceAll('\n', '\r\n') : text);
}

function writeSentences(
  plan: DocumentPlan,
  previous: DocumentPlan | undefined,
  losses: Losses,
): string[] {
  const { document } = plan.item;
  const syntax = syntaxToWrite(plan.item);
  const ids = rowIds(document);
  const misc = miscColumn(plan, losses);
  const comments = writeComments(plan, (sentence) => sentenceText(document, sentence), previous);
  return document.sentences.map(({ start, end }, index) => {
    const lines = comments[index];
    for (let position = start; position < end; position++) {
      const token = document.tokens[position];
      const id = ids[position];
      const { multiword, deps } = token.source ?? {};
      if (multiword) lines.push(`${id}-${Number(id) + multiword.words - 1}\t${multiword.columns}`);
      const tags = [syntax.lemma, syntax.upos, syntax.xpos, syntax.feats].map(
        (all) => all?.[position],
      );
      const edge = edgeOf(token, position, syntax, ids);
      lines.push([id, token.form, ...tags, ...edge, deps, misc[position]].map(cell).join('\t'));
    }
    return lines.join('\n');
  });
}

function cell(value: string | undefined): string {
  return trimSpaces(value?.replace(/[\t\r\n]/g, ' ') ?? '') || '_';
}

function rowIds({ sentences, tokens }: Document): string[] {
  return sentences.flatMap(({ start, end }) => {
    let word = 0;
    let empties = 0;
    return tokens.slice(start, end).map(({ empty, source }) => {
      empties = empty ? empties + 1 : 0;
      if (!empty) return String(++word);
      return source?.id?.startsWith(`${word}.`) ? source.id : `${word}.${empties}`;
    });
  });
}

/** The HEAD and DEPREL columns. */
function edgeOf(
  { empty, source }: Token,
  position: number,
  syntax: Partial<Syntax>,
  ids: readonly string[],
): (string | undefined)[] {
  if (empty) return [source?.head, source?.deprel];
  const parent = syntax.head?.[position];
  const root = source?.head === '_' ? '_' : '0';
  const head = parent === undefined ? source?.head : parent === NO_HEAD ? root : ids[parent];
  return [head, syntax.deprel?.[position]];
}

function miscColumn(plan: DocumentPlan, losses: Losses): (string | undefined)[] {
  const { document } = plan.item;
  if (plan.keepsSpelling) return document.tokens.map(({ source }) => source?.misc);
  const kept =
    document.source?.format === 'conllu'
      ? document.tokens.map(({ source }) => source?.misc?.split('|') ?? [])
      : spacingAttributes(document);
  return writeMisc(plan, kept, losses);
}

/** The position of the next token that is not an empty node, or the end of the tokens. */
function nextWord(tokens: readonly Token[], position: number): number {
  let next = position + 1;
  while (tokens[next]?.empty) next++;
  return next;
}

/** The white space between a word and the next, or the end of the text. */
function gapAfter({ text, tokens }: Document, position: number): string {
  const next = tokens[nextWord(tokens, position)];
  return text.slice(tokens[position].end, next?.start).replace(/\S+/g, ' ');
}

function sentenceText(document: Document, { start, end }: Sentence): string {
  const pieces = document.tokens.slice(start, end).map(({ form, empty }, index) => {
    return empty ? '' : cell(form) + (gapAfter(document, start + index) && ' ');
  });
  return pieces.join('').trim();
}

/** Says enough for a reader to rebuild the exact text. */
function spacingAttributes(document: Document): string[][] {
  const { tokens, sentences, text } = document;
  const opening = sentences.filter(({ startsParagraph }) => startsParagraph);
  const paragraphs = new Set(opening.map(({ start }) => nextWord(tokens, start - 1)));
  const attributes = tokens.map(({ empty }, position) => {
    if (empty) return [];
    const next = nextWord(tokens, position);
    const gap = gapAfter(document, position);
    const implied = next === tokens.length ? '' : paragraphs.has(next) ? '\n\n' : ' ';
    if (gap === implied) return [];
    return [gap === '' ? 'SpaceAfter=No' : `SpacesAfter=${escapeSpaces(gap)}`];
  });
  const first = nextWord(tokens, -1);
  const indent = text.slice(0, tokens[first]?.start);
  if (/^\s+$/.test(indent)) attributes[first]?.push(`SpacesBefore=${escapeSpaces(indent)}`);
  return attributes;
}

/**
 * The comments above each sentence. Those that were read stay as they are, unless the document
 * now says something else.
 */
function writeComments(
  plan: DocumentPlan,
  textOf: (sentence: Sentence) => string,
  previous: DocumentPlan | undefined,
): string[][] {
  const { document } = plan.item;
  const comments = document.sentences.map((sentence, index) => {
    const read = sentence.source?.comments;
    const id = `${document.id.replace(/[\s/]+/g, '_')}-${index + 1}`;
    let lines = read ? [...read] : [comment('sent_id', id), comment('text', textOf(sentence))];
    const marked = lines.some((line) => /^newpar( id)?$/.test(keyOf(line)));
    if (sentence.startsParagraph && !marked && !(read && index === 0)) lines.unshift('# newpar');
    lines = withValue(lines, 'speaker', sentence.speaker);
    return withValue(lines, 'addressee', sentence.addressee);
  });
  updateMetadata(comments, document);
  updateLanguage(comments, document);
  updateHeader(comments, plan, previous);
  comments[0] = withValue(comments[0], RUN_KEY, JSON.stringify(plan.layer?.run));
  return comments;
}

function keyOf(line: string): string {
  return parseComment(line)[0];
}

function comment(key: string, value: string): string {
  return `# ${key} = ${value}`.replace(/[\r\n]+/g, ' ');
}

function withValue(lines: string[], key: string, value: string | undefined): string[] {
  if ((new Map(lines.map(parseComment)).get(key) || undefined) === value) return lines;
  const others = lines.filter((line) => keyOf(line) !== key);
  return value ? [...others, comment(key, value)] : others;
}

function removeAll(comments: string[][], test: (key: string) => boolean): void {
  comments.forEach(
    (lines, index) => (comments[index] = lines.filter((line) => !test(keyOf(line)))),
  );
}

/** Inserts below `# newdoc` and `# global.…`. */
function addToHeader([first]: string[][], lines: readonly string[]): void {
  const at = first.findLastIndex(
    (line) => isNewDocument(keyOf(line)) || keyOf(line).startsWith('global.'),
  );
  first.splice(at + 1, 0, ...lines);
}

/** A changed field keeps its line's place, and new fields follow the others. */
function updateMetadata(comments: string[][], { metadata }: Document): void {
  const stated = new Map(Object.entries(metadataIn(comments.flat().map(parseComment))));
  const isField = (key: string): boolean => key.startsWith(METADATA_PREFIX);
  const added: string[] = [];
  for (const [name, value] of Object.entries(metadata)) {
    if (stated.get(name) === value) continue;
    const key = METADATA_PREFIX + name;
    const hasKey = (line: string): boolean => keyOf(line) === key;
    // Of a field that is stated twice, the last counts.
    const lines = comments.findLast((each) => each.some(hasKey));
    if (lines) lines[lines.findLastIndex(hasKey)] = comment(key, value);
    else added.push(comment(key, value));
  }
  const lastField = comments[0]?.findLastIndex((line) => isField(keyOf(line))) ?? -1;
  if (lastField >= 0) comments[0].splice(lastField + 1, 0, ...added);
  else if (added.length > 0) addToHeader(comments, added);
  removeAll(
    comments,
    (key) => isField(key) && !Object.hasOwn(metadata, key.slice(METADATA_PREFIX.length)),
  );
}

function updateLanguage(comments: string[][], { language }: Document): void {
  if (languageIn(comments.flat().map(parseComment)) === language) return;
  removeAll(comments, (key) => key === LANGUAGE_KEY);
  if (language) addToHeader(comments, [comment(LANGUAGE_KEY, language)]);
}

/** A declaration above the first sentence keeps its place, and its spelling if it still holds. */
function redeclare(comments: string[][], { layer, declaration }: DocumentPlan): void {
  const at = comments[0].findIndex((line) => keyOf(line) === 'global.Entity');
  const read = comments[0][at];
  removeAll(comments, (key) => key === 'global.Entity');
  if (!layer || at < 0) return;
  const holds = parseComment(read)[1] === declaration;
  comments[0].splice(at, 0, holds ? read : comment('global.Entity', declaration));
}

function updateHeader(
  comments: string[][],
  plan: DocumentPlan,
  previous: DocumentPlan | undefined,
): void {
  const { id, source } = plan.item.document;
  const parsed = comments[0].map(parseComment);
  const stated = statedId(parsed);
  const opens = parsed.some(([key]) => isNewDocument(key));
  const idHolds = stated ? stated === id : id.startsWith(fileStem(source?.file ?? ''));
  if (!idHolds || (!stated && !plan.keepsSpelling) || (previous && !opens)) {
    removeAll(comments, isNewDocument);
    const declaresColumns = keyOf(comments[0][0] ?? '') === 'global.columns';
    comments[0].splice(Number(declaresColumns), 0, comment('newdoc id', id));
  }

  if (!plan.keepsSpelling) redeclare(comments, plan);
  const declaration = plan.keepsSpelling ? source?.entityFields : plan.layer && plan.declaration;
  const declares = comments.flat().some((line) => keyOf(line) === 'global.Entity');
  const inherits = plan.keepsSpelling && previous?.layer !== undefined;
  if (declaration && !declares && !inherits) {
    addToHeader(comments, [comment('global.Entity', declaration)]);
  }
}
