// Reads CoreNLP's JSON and XML. Its numbers count from 1, and a mention's end is exclusive.
import { z } from 'zod';
import type { Document, Sentence } from '../../doc/document.ts';
import type { Phrase } from '../../doc/syntax.ts';
import { InputError } from '../../util/input-error.ts';
import { withoutUndefined } from '../../util/values.ts';
import { moveTree, sentencesOfLengths, textFromForms, tokensAt } from '../assemble.ts';
import { buildLayer, PREDICTED_LAYER, type DraftMention } from '../build-layer.ts';
import { fileStem, type Input } from '../input.ts';
import { readPtb, unescapePtb } from '../ptb/read.ts';
import { childElements, readXml, type XmlElement } from '../xml.ts';
import { checked, isObject, listsObjectsWith, type Place } from './values.ts';

const words = z.string().nullish();
const TOKEN = z.object({
  word: z.string(),
  originalText: words,
  lemma: words,
  pos: words,
  after: words,
  characterOffsetBegin: z.int().nullish(),
  characterOffsetEnd: z.int().nullish(),
});
const MENTION = z.object({
  sentNum: z.int(),
  startIndex: z.int(),
  endIndex: z.int(),
  headIndex: z.int().nullish(),
  type: words,
  number: words,
  gender: words,
  animacy: words,
});
const OUTPUT = z.object({
  docId: words,
  sentences: z.array(z.object({ tokens: z.array(TOKEN).min(1), parse: words })).min(1),
  corefs: z.record(z.string(), z.array(MENTION)).nullish(),
});

type Token = z.infer<typeof TOKEN>;

/** Its dependencies come without the universal tags that our features need beside them. */
const UNREAD = {
  basicDependencies: 'dependencies',
  entitymentions: 'named entities',
  quotes: 'quotations',
  sentiment: 'sentiment',
  openie: 'relations',
  kbp: 'KBP triples',
};

export function isCoreNlp(record: unknown): boolean {
  if (!isObject(record) || !listsObjectsWith(record.sentences, 'tokens')) return false;
  return 'corefs' in record || listsObjectsWith(Object(record.sentences)[0].tokens, 'word');
}

export function readCoreNlp(value: unknown, id: string, place: Place): Document {
  const { input, line } = place;
  const { docId, sentences: given, corefs } = checked(OUTPUT, value, 'CoreNLP output', place);
  const all = given.flatMap(({ tokens }) => tokens);
  const { text, tokens } = textOf(all);
  const spans = sentencesOfLengths(given.map((sentence) => sentence.tokens.length));
  const sentences = spans.map(({ start, end }, at): Sentence => {
    const gap = text.slice(tokens[start - 1]?.end, tokens[start].start);
    const startsParagraph = start === 0 || /\n\s*\n/.test(gap) || undefined;
    const tree = treeOf(given[at].parse, start, end, place);
    return withoutUndefined({ start, end, startsParagraph, tree });
  });
  const drafts = Object.entries(corefs ?? {}).flatMap(([label, chain]) =>
    chain.map((mention) => draftOf(mention, label, sentences, place)),
  );
  const column = (name: 'lemma' | 'pos'): string[] | undefined =>
    all.some((token) => token[name]) ? all.map((token) => token[name] || '_') : undefined;
  const syntax = withoutUndefined({ lemma: column('lemma'), xpos: column('pos') });
  const holders: Record<string, unknown>[] = [Object(value), ...Object(value).sentences];
  const unread = Object.entries(UNREAD).flatMap(([field, title]) =>
    holders.some((holder) => Object(holder[field] ?? '').length > 0) ? title : [],
  );
  if (unread.length > 0) input.warn(`CoreNLP’s ${unread.join(', ')} were not read`, line);
  return withoutUndefined({
    // CoreNLP's own id is the name of the file that it was given.
    id: docId ? docId.replace(/\.txt$/i, '') : id,
    revision: 0,
    text,
    tokens,
    sentences,
    givenSyntax: Object.keys(syntax).length > 0 ? syntax : undefined,
    layers: corefs ? [buildLayer(drafts, input, PREDICTED_LAYER)] : [],
    metadata: {},
    source: { file: input.file, format: 'corenlp' },
  });
}

/** Where the tokens do not say what follows them, their offsets show whether anything does. */
function textOf(all: readonly Token[]): Pick<Document, 'text' | 'tokens'> {
  const forms = all.map(({ word, originalText }) => originalText || unescapePtb(word) || '_');
  const gaps = all.slice(1).map(({ characterOffsetBegin: next }, at) => {
    const { after, characterOffsetEnd: end } = all[at];
    return (
      after ??
      (typeof next !== 'number' || typeof end !== 'number' ? undefined : next > end ? ' ' : '')
    );
  });
  if (gaps.includes(undefined)) return textFromForms(forms);
  let text = '';
  const offsets = forms.map((form, at) => {
    const start = text.length;
    text += form + (gaps[at] ?? '');
    return { start, end: start + form.length };
  });
  return { text, tokens: tokensAt(forms, offsets) };
}

function treeOf(
  parse: string | null | undefined,
  start: number,
  end: number,
  { input, line }: Place,
): Phrase | undefined {
  if (!parse?.trimStart().startsWith('(')) return undefined;
  try {
    const [{ sentences, tokens }] = readPtb({ ...input, text: parse });
    if (sentences.length === 1 && tokens.length === end - start) {
      return moveTree(sentences[0].tree!, (span) => ({
        start: start + span.start,
        end: start + span.end,
      }));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  input.warn('a tree does not fit its sentence, and was left out', line);
  return undefined;
}

function draftOf(
  { sentNum, startIndex, endIndex, headIndex, type, ...others }: z.infer<typeof MENTION>,
  label: string,
  sentences: readonly Sentence[],
  { input, line }: Place,
): DraftMention {
  const sentence = sentences[sentNum - 1] ?? { start: 0, end: 0 };
  const [start, end, head] = [startIndex, endIndex, headIndex ?? 0].map(
    (index) => sentence.start + index - 1,
  );
  if (start < sentence.start || start >= end || end > sentence.end) {
    const mention = `a mention from word ${startIndex} up to word ${endIndex}`;
    input.refuse(`in this CoreNLP output, ${mention} is not within sentence ${sentNum}`, line);
  }
  const known = Object.entries({ form: type, ...others }).filter(
    ([, value]) => value && value !== 'UNKNOWN',
  );
  return {
    label,
    line,
    spans: [{ start, end }],
    head: start <= head && head < end ? head : undefined,
    attributes:
      known.length > 0 ? (Object.fromEntries(known) as Record<string, string>) : undefined,
  };
}

/** The whole text may stand before the sentences. */
export function looksLikeCoreNlpXml(lines: readonly string[], text: string): boolean {
  const opening = lines.slice(0, 20).join('');
  return /^\s*(<\?[^>]*>\s*)*<root>\s*<document>/.test(opening) && text.includes('<sentences');
}

export function readCoreNlpXml(input: Input): Document[] {
  const below = (parent: XmlElement | undefined, name: string): XmlElement[] =>
    parent ? childElements(parent).filter((child) => child.name === name) : [];
  const textIn = (parent: XmlElement, name: string): string | undefined =>
    below(parent, name)[0]?.text;
  const numberIn = (parent: XmlElement, name: string): number | undefined => {
    const text = textIn(parent, name);
    return text === undefined ? undefined : Number(text);
  };
  const [document] = below(readXml(input, 'CoreNLP XML'), 'document');
  const sentences = below(below(document, 'sentences')[0], 'sentence').map((sentence) => {
    const tokens = below(below(sentence, 'tokens')[0], 'token');
    return {
      parse: textIn(sentence, 'parse'),
      basicDependencies: below(sentence, 'dependencies'),
      entitymentions: tokens.filter((token) => (textIn(token, 'NER') ?? 'O') !== 'O'),
      tokens: tokens.map((token) => ({
        word: textIn(token, 'word'),
        lemma: textIn(token, 'lemma'),
        pos: textIn(token, 'POS'),
        characterOffsetBegin: numberIn(token, 'CharacterOffsetBegin'),
        characterOffsetEnd: numberIn(token, 'CharacterOffsetEnd'),
      })),
    };
  });
  const [coreference] = below(document, 'coreference');
  const chains = below(coreference, 'coreference').map((chain, at) => [
    at + 1,
    below(chain, 'mention').map((mention) => ({
      sentNum: numberIn(mention, 'sentence'),
      startIndex: numberIn(mention, 'start'),
      endIndex: numberIn(mention, 'end'),
      headIndex: numberIn(mention, 'head'),
    })),
  ]);
  const docId = document && textIn(document, 'docId');
  const output = { docId, sentences, corefs: coreference && Object.fromEntries(chains) };
  return [readCoreNlp(output, fileStem(input.file), { input, line: 1 })];
}
