import type { BareText } from '../../doc/resolver-input.ts';
import { NO_HEAD, type Syntax } from '../../doc/syntax.ts';
import { argmax } from '../../ml/neural/losses.ts';
import type { GateInputs } from '../../ml/neural/lstm.ts';
import { importWeights, type Pass, type Weights } from '../../ml/neural/network.ts';
import type { Matrix } from '../../ml/neural/workspace.ts';
import { readArchive, writeArchive } from '../../util/archive.ts';
import type { ProgressListener } from '../../util/progress.ts';
import { atOnce, type Work } from '../../util/time-slicing.ts';
import type { WordVectors } from './lexicon/vectors.ts';
import { forEachSquare } from './parser/arc-scores.ts';
import { bestTree } from './parser/best-tree.ts';
import { lemmatize, type LemmaRules } from './parser/lemmas.ts';
import { ParserNetwork, type Inventory } from './parser/parser-network.ts';
import {
  inBatches,
  piecesOf,
  wordEncoder,
  type Piece,
  type WordInput,
} from './parser/word-features.ts';

/** The plain data of a model file. */
export interface StoredSyntaxModel {
  readonly inventory: Inventory;
  readonly lemmaRules: LemmaRules;
  readonly weights: Weights;
}

/** Ready to run. It holds WebAssembly memory, so each worker reads its own. */
export interface SyntaxModel {
  readonly inventory: Inventory;
  readonly lemmaRules: LemmaRules;
  readonly parser: ParserNetwork;
  readonly encodeWord: (form: string) => WordInput;
}

type Columns = { [Column in Exclude<keyof Syntax, 'empty'>]: Syntax[Column][number][] };

/** For each word of a batch: its tag, its head's place in the batch, and its relation. */
interface Choices {
  readonly tags: readonly number[];
  readonly heads: readonly number[];
  readonly relations: readonly number[];
}

/** What the network makes of each distinct form, and each token's row in that. */
interface KnownForms {
  readonly inputs: GateInputs;
  readonly rowAt: Int32Array;
}

const FORMAT = { kind: 'syntax', version: 1 };
const BATCH_WORDS = 400;
/** So many words share one table of their forms, which takes 2 KB a form. */
const ROUND_WORDS = 20_000;

export function readSyntaxModel(
  file: string,
  bytes: Uint8Array,
  vectors: WordVectors,
): SyntaxModel {
  return loadSyntaxModel(readStoredSyntaxModel(file, bytes), vectors);
}

function readStoredSyntaxModel(file: string, bytes: Uint8Array): StoredSyntaxModel {
  return readArchive(FORMAT, file, bytes);
}

export function writeSyntaxModel(stored: StoredSyntaxModel): Uint8Array {
  return writeArchive(FORMAT, stored);
}

function loadSyntaxModel(stored: StoredSyntaxModel, vectors: WordVectors): SyntaxModel {
  const { inventory, lemmaRules, weights } = stored;
  const parser = new ParserNetwork(inventory, vectors);
  importWeights(parser.network, weights);
  parser.network.freeze();
  return { inventory, lemmaRules, parser, encodeWord: wordEncoder(inventory.features, vectors) };
}

/** Tags and parses. Each sentence gets one projective tree; empty nodes are left blank. */
export function parseText(text: BareText, model: SyntaxModel): Syntax {
  return atOnce(parseInSteps(text, model));
}

export function* parseInSteps(
  text: BareText,
  model: SyntaxModel,
  onProgress?: ProgressListener,
): Work<Syntax> {
  const blank = (): string[] => text.tokens.map(() => '_');
  const head = text.tokens.map(() => NO_HEAD);
  const syntax = {
    lemma: blank(),
    upos: blank(),
    xpos: blank(),
    feats: blank(),
    head,
    deprel: blank(),
  };
  const pieces = piecesOf(text);
  const lengthOf = (piece: Piece): number => piece.positions.length;
  // Sentences of like length keep every step of the LSTMs full.
  const byLength = pieces.toSorted((a, b) => lengthOf(a) - lengthOf(b));
  const total = pieces.reduce((sum, piece) => sum + lengthOf(piece), 0);
  let done = 0;
  for (const round of inBatches(byLength, lengthOf, ROUND_WORDS)) {
    model.parser.network.predict((pass) => {
      const known = lookUpForms(pass, text, round, model);
      for (const batch of inBatches(round, lengthOf, BATCH_WORDS)) {
        done += parseBatch(known, batch, model, syntax);
        onProgress?.({ stage: 'Parsing', fraction: done / total });
      }
    });
    yield;
  }
  joinPieces(pieces, syntax);
  fillLemmas(text, pieces, model, syntax);
  return syntax;
}

/** Most words of a text are repeats, so each form is looked at once for each tag. */
function fillLemmas(
  { tokens }: BareText,
  pieces: readonly Piece[],
  { lemmaRules, parser }: SyntaxModel,
  syntax: Columns,
): void {
  const byTag = new Map<string, Map<string, string>>();
  for (const { positions } of pieces) {
    for (const position of positions) {
      const { form } = tokens[position];
      const xpos = syntax.xpos[position];
      let known = byTag.get(xpos);
      if (!known) byTag.set(xpos, (known = new Map()));
      let lemma = known.get(form);
      if (lemma === undefined) {
        lemma = lemmatize(lemmaRules, parser.vectors.rows, form, xpos);
        known.set(form, lemma);
      }
      syntax.lemma[position] = lemma;
    }
  }
}

function lookUpForms(
  pass: Pass,
  { tokens }: BareText,
  pieces: readonly Piece[],
  { parser, encodeWord }: SyntaxModel,
): KnownForms {
  const rowOfForm = new Map<string, number>();
  const rowAt = new Int32Array(tokens.length);
  for (const { positions } of pieces) {
    for (const position of positions) {
      const { form } = tokens[position];
      let row = rowOfForm.get(form);
      if (row === undefined) rowOfForm.set(form, (row = rowOfForm.size));
      rowAt[position] = row;
    }
  }
  return { inputs: parser.lookUp(pass, [...rowOfForm.keys()].map(encodeWord)), rowAt };
}

/** Returns the number of words parsed. */
function parseBatch(
  known: KnownForms,
  batch: readonly Piece[],
  model: SyntaxModel,
  syntax: Columns,
): number {
  const positions: number[] = [];
  for (const piece of batch) positions.push(...piece.positions);
  const rows = positions.map((position) => known.rowAt[position]);
  const lengths = batch.map((piece) => piece.positions.length);
  const { tags, heads, relations } = choose(model.parser, known.inputs, rows, lengths);
  positions.forEach((position, word) => {
    const { upos, xpos, feats } = model.inventory.tags[tags[word]];
    const isRoot = heads[word] === word;
    syntax.upos[position] = upos;
    syntax.xpos[position] = xpos;
    syntax.feats[position] = feats;
    syntax.head[position] = isRoot ? NO_HEAD : positions[heads[word]];
    syntax.deprel[position] = isRoot ? 'root' : model.inventory.relations[relations[word]];
  });
  return positions.length;
}

function choose(
  parser: ParserNetwork,
  known: GateInputs,
  rows: readonly number[],
  lengths: readonly number[],
): Choices {
  return parser.network.predict((pass) => {
    const states = parser.encodeKnown(pass, known, rows, lengths);
    const heads: number[] = [];
    forEachSquare(parser.scoreArcs(pass, states, lengths).value, lengths, (square) => {
      const first = heads.length;
      for (const head of bestTree(square.data, square.rows)) heads.push(first + head);
    });
    const tags = bestColumns(parser.scoreTags(pass, states).value);
    return {
      tags,
      heads,
      relations: bestColumns(parser.scoreRelations(pass, states, heads).value),
    };
  });
}

function bestColumns({ data, rows, columns }: Matrix): number[] {
  const best: number[] = [];
  for (let start = 0; start < rows * columns; start += columns) {
    best.push(argmax(data, start, start + columns) - start);
  }
  return best;
}

/** Hangs the later pieces of an overlong sentence from the root of its first. */
function joinPieces(pieces: readonly Piece[], syntax: Columns): void {
  let sentenceRoot = NO_HEAD;
  pieces.forEach(({ sentence, positions }, index) => {
    const root = positions.find((position) => syntax.head[position] === NO_HEAD) ?? positions[0];
    if (index > 0 && pieces[index - 1].sentence === sentence) {
      syntax.head[root] = sentenceRoot;
      syntax.deprel[root] = 'parataxis';
    } else {
      sentenceRoot = root;
    }
  });
}
