// Reads the files that may hold one text, and keeps its richest copy, with the others' trees.
import { strFromU8 } from 'fflate';
import { givenDependencies, keyLayer, type Document, type Sentence } from '../../doc/document.ts';
import { chainsOf } from '../../doc/layer.ts';
import { spansKey } from '../../doc/span.ts';
import { InputError, type InputProblem } from '../../util/input-error.ts';
import { withoutUndefined } from '../../util/values.ts';
import { borrowSyntax, wordMismatch } from '../align.ts';
import { indexWords, moveTree } from '../assemble.ts';
import { fileExtension } from '../input.ts';
import { isOtherJson } from '../jsonl/read.ts';
import { readProject } from '../mmax2/read-project.ts';
import { readFile, type ReadOptions, type ReadResult } from '../read.ts';
import type { SourceFile } from '../source-file.ts';
import { UnreadFormatError } from '../unread.ts';
import { readProjectText } from '../xmi/read-project.ts';
import type { Place } from './places.ts';
import type { Placed } from './plan.ts';

/** Richest first. */
const FORMAT_ORDER = [
  'conllu',
  'webanno',
  'xmi',
  'jsonl',
  'conll2012',
  'corenlp',
  'mmax2',
  'label-studio',
  'brat',
  'sacr',
  'brackets',
  'ptb',
  'text',
];

export interface FileOutcome extends ReadResult {
  readonly file: string;
  readonly place: Place;
  readonly error?: InputProblem;
  /** Why a sound file gave no document: the `kind` of a `PassedOver`. */
  readonly passedOver?: string;
}

interface Draft extends Omit<FileOutcome, 'error' | 'passedOver'> {
  error?: InputProblem;
  passedOver?: string;
  /** The title of its format, if that is one we cannot read. */
  readonly unreadFormat?: string;
}

/**
 * Reads files of one stem, so that a corpus has each text once: in its richest format, with the
 * trees and syntax that the others add. A bad file never stops the rest.
 */
export function readGroup(
  files: readonly Placed<SourceFile>[],
  options: ReadOptions = {},
): FileOutcome[] {
  const place = files.at(0)?.place;
  if (place?.projectText !== undefined) {
    return readProjectText(place.projectText, files, options).map((read) => ({ ...read, place }));
  }
  const drafts = readDrafts(files, options);
  const texts = drafts.filter((draft) => draft.documents.length === 1 && !isTreeFile(draft));
  for (const treeFile of drafts.filter(isTreeFile)) handOverTrees(treeFile, texts);
  const inCorpora = texts
    .filter(({ place }) => place.corpus !== undefined)
    .sort((a, b) => compareRichness(a.documents[0], b.documents[0]));
  const donors = inCorpora.filter(({ documents }) => documents[0].givenSyntax?.head);
  for (const draft of inCorpora) completeSyntax(draft, donors);
  passOverCopies(inCorpora);
  passOverUnreadCopies(drafts);
  drafts.forEach(passOverWordless);
  return drafts;
}

export function failedOutcome(error: InputProblem): FileOutcome {
  return { file: error.file, place: {}, documents: [], warnings: [], error };
}

/** A text that a brat file has taken yields no document of its own. */
function readDrafts(files: readonly Placed<SourceFile>[], options: ReadOptions): Draft[] {
  const drafts = new Map<SourceFile, Draft>();
  for (const file of files) {
    const companion = companionOf(file, files);
    if (!companion) continue;
    const draft = readDraft(file, { ...options, companion });
    drafts.set(file, draft);
    const { name, place } = companion;
    if (!draft.error) drafts.set(companion, { file: name, place, documents: [], warnings: [] });
  }
  return files
    .filter(({ isPart }) => !isPart)
    .map((file) => drafts.get(file) ?? readDraft(file, options, files));
}

/** The text beside a `.ann`, else the only one of its name, which annotators' folders may share. */
function companionOf(
  { name }: SourceFile,
  files: readonly Placed<SourceFile>[],
): Placed<SourceFile> | undefined {
  if (fileExtension(name) !== '.ann') return undefined;
  const texts = files.filter((file) => fileExtension(file.name) === '.txt');
  const beside = texts.find(
    (text) => text.name.slice(0, -'.txt'.length) === name.slice(0, -'.ann'.length),
  );
  return beside ?? (texts.length === 1 ? texts[0] : undefined);
}

function readDraft(
  file: Placed<SourceFile>,
  options: ReadOptions,
  parts: readonly SourceFile[] = [],
): Draft {
  const { name, place, project } = file;
  try {
    const read = project ? readProject(name, project, parts, options) : readFile(file, options);
    return { file: name, place, ...read };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (isStrayJson(file)) {
      return {
        file: name,
        place,
        documents: [],
        warnings: [],
        passedOver: 'JSON with no documents',
      };
    }
    const unreadFormat = error instanceof UnreadFormatError ? error.format : undefined;
    return { ...failedOutcome(error.problem), ...(project && { file: name }), place, unreadFormat };
  }
}

/** A file that was named singly is never stray. */
function isStrayJson({ name, bytes, size, place }: Placed<SourceFile>): boolean {
  if (place.corpus === undefined || fileExtension(name) !== '.json') return false;
  return size === undefined && isOtherJson(strFromU8(bytes));
}

function isTreeFile({ documents }: Draft): boolean {
  return documents[0]?.source?.format === 'ptb';
}

function isSamePlace(a: Place, b: Place): boolean {
  return a.corpus !== undefined && a.corpus === b.corpus && a.split === b.split;
}

function passOver(draft: Draft, kind: string): void {
  draft.documents.length = 0;
  draft.warnings.length = 0;
  draft.error = undefined;
  draft.passedOver = kind;
}

/** A tree file whose trees found a document yields no document of its own. */
function handOverTrees(treeFile: Draft, owners: readonly Draft[]): void {
  const warn = (reason: string): void =>
    void treeFile.warnings.push({ file: treeFile.file, reason });
  const [treebank] = treeFile.documents;
  const mismatches = owners.map((owner) => wordMismatch(treebank, owner.documents[0]));
  const fitting = owners.filter((_, index) => mismatches[index] === undefined);
  if (fitting.length === 0) {
    owners.forEach(({ file }, index) =>
      warn(`these trees do not fit ${file}: ${mismatches[index]}`),
    );
    return;
  }
  treeFile.documents.pop();
  for (const { file, documents } of fitting) {
    documents[0] = attachTrees(documents[0], treebank);
    const bare = documents[0].sentences.filter((sentence) => !sentence.tree).length;
    if (bare > 0) warn(`no tree has the same words as ${bare} of the sentences of ${file}`);
  }
}

function completeSyntax({ documents, place }: Draft, donors: readonly Draft[]): void {
  const [document] = documents;
  if (!isAnnotated(document) || givenDependencies(document)) return;
  const lender = { corpus: place.variantOf, split: place.split };
  const donor: Document | undefined = donors
    .filter((other) => isSamePlace(other.place, place) || isSamePlace(other.place, lender))
    .map((other) => other.documents[0])
    .find((other) => wordMismatch(document, other) === undefined);
  if (!donor) return;
  const metadata = { ...donor.metadata, ...document.metadata };
  documents[0] = { ...borrowSyntax(document, donor), metadata };
}

function passOverCopies(richestFirst: readonly Draft[]): void {
  const kept: Draft[] = [];
  for (const draft of richestFirst) {
    const isCopy = kept.some(
      ({ place, documents }) =>
        isSamePlace(place, draft.place) && isCopyOf(draft.documents[0], documents[0]),
    );
    if (isCopy) passOver(draft, 'copies of a text in a poorer format');
    else kept.push(draft);
  }
}

function passOverUnreadCopies(drafts: readonly Draft[]): void {
  const annotated = drafts.filter(({ documents }) => documents.some(isAnnotated));
  for (const draft of drafts) {
    if (draft.unreadFormat && annotated.some(({ place }) => isSamePlace(place, draft.place))) {
      passOver(draft, `copies in ${draft.unreadFormat}, which cannot be read yet`);
    }
  }
}

/** GUM ships its Reddit documents with underscores for words. */
function passOverWordless(draft: Draft): void {
  const [document] = draft.documents;
  if (draft.documents.length !== 1 || draft.place.corpus === undefined) return;
  if (document.id.startsWith('GUM_reddit_') && !/\p{L}/u.test(document.text)) {
    passOver(draft, 'Reddit documents, which come without their words');
  }
}

function isAnnotated(document: Document): boolean {
  return document.layers.some((layer) => layer.mentions.length > 0);
}

function compareRichness(a: Document, b: Document): number {
  const rank = ({ source }: Document): number => FORMAT_ORDER.indexOf(source?.format ?? 'text');
  return Number(isAnnotated(b)) - Number(isAnnotated(a)) || rank(a) - rank(b);
}

/**
 * True if `copy` is the same text in another format, with no chains or the same ones. Other chains
 * are someone else's annotation, and are never dropped.
 */
function isCopyOf(copy: Document, original: Document): boolean {
  if (copy.source?.format === original.source?.format) return false;
  const hasSameWords = wordMismatch(copy, original) === undefined;
  if (!isAnnotated(copy)) return hasSameWords || lettersOf(copy) === lettersOf(original);
  const isOneLayer = copy.layers.length === 1 && copy.layers[0] === keyLayer(copy);
  return hasSameWords && isOneLayer && chainsKey(copy) === chainsKey(original);
}

function lettersOf({ text }: Document): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}

/** In words, because only some formats have empty nodes. */
function chainsKey(document: Document): string {
  const layer = keyLayer(document);
  const words = indexWords(document);
  const chains = [...(layer ? chainsOf(layer).values() : [])].map((chain) =>
    chain
      .map(({ spans }) => spansKey(spans.map((span) => words.toWords(span))))
      .sort()
      .join(' '),
  );
  return chains.sort().join('\n');
}

/**
 * Gives a document the trees of another with the same words. Guessed sentence breaks give way to
 * the trees'; otherwise a tree is attached only if it covers exactly one sentence.
 */
function attachTrees(document: Document, treebank: Document): Document {
  const words = indexWords(document);
  const theirs = indexWords(treebank);
  const trees = new Map(
    treebank.sentences.map((sentence) => [spansKey([theirs.toWords(sentence)]), sentence.tree]),
  );
  const breaks: readonly Sentence[] = document.sentencesGuessed
    ? treebank.sentences.map((sentence) => words.toTokens(theirs.toWords(sentence)))
    : document.sentences;
  const sentences = breaks.map((sentence) => {
    const tree = trees.get(spansKey([words.toWords(sentence)]));
    if (!tree) return sentence;
    return { ...sentence, tree: moveTree(tree, (span) => words.toTokens(theirs.toWords(span))) };
  });

  const xpos = document.tokens.map(() => '_');
  words.positions.forEach((position, word) => {
    xpos[position] = treebank.givenSyntax?.xpos?.[theirs.positions[word]] ?? '_';
  });
  return withoutUndefined({
    ...document,
    sentences,
    sentencesGuessed: undefined,
    givenSyntax: { xpos, ...document.givenSyntax },
  });
}
