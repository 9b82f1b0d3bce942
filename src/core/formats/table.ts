import type { Document } from '../doc/document.ts';
import { looksLikeBrackets, readBrackets, writeBracketNotation } from './brackets.ts';
import { looksLikeBrat } from './brat/lines.ts';
import { readBrat } from './brat/read.ts';
import { writeBrat, writeBratText } from './brat/write.ts';
import { looksLikeConll2012, readConll2012 } from './conll2012/read.ts';
import { writeConll2012 } from './conll2012/write.ts';
import { looksLikeConllu, readConllu } from './conllu/read.ts';
import { writeConllu } from './conllu/write.ts';
import type { Input } from './input.ts';
import { looksLikeCoreNlpXml, readCoreNlpXml } from './jsonl/corenlp.ts';
import { looksLikeJsonl, readJsonl } from './jsonl/read.ts';
import { writeJsonl } from './jsonl/write.ts';
import { looksLikeLayerFile, readLayerFile, writeLayerFile } from './layer-file.ts';
import { featuresBut, type Feature, type Losses, type WriteItem } from './losses.ts';
import { looksLikeMmax, refuseLoneFile } from './mmax2/lone-file.ts';
import { readPlainText, writePlainText } from './plain-text.ts';
import { looksLikePtb, readPtb } from './ptb/read.ts';
import { looksLikeSacr, readSacr } from './sacr/read.ts';
import { looksLikeWebanno, readWebanno } from './webanno/read.ts';
import { writeWebanno } from './webanno/write.ts';
import { looksLikeCasJson, looksLikeXmi } from './xmi/parse.ts';
import { readCasJson, readXmi } from './xmi/read.ts';
import { writeXmi } from './xmi/write.ts';

export interface Format {
  readonly title: string;
  /** The first is the one that we write. */
  readonly extensions: readonly string[];
  /** Takes the file's first lines that are not blank, and its whole text. */
  recognises(lines: readonly string[], text: string): boolean;
  read(input: Input): Document[];
  write?(items: readonly WriteItem[], losses: Losses): string;
  /** The `.txt` that goes beside the file, for a format that does not hold its own text. */
  writeCompanion?(item: WriteItem): string;
  /** Anything else that a document has is listed as lost. */
  readonly keeps?: readonly Feature[];
}

/** In the order in which they are tried on a file. */
export const FORMATS = {
  layer: {
    title: 'A layer file',
    extensions: ['layer'],
    recognises: looksLikeLayerFile,
    read: readLayerFile,
    write: writeLayerFile,
    keeps: featuresBut([
      'cataphoricity probabilities',
      'the other layers and notes of a WebAnno file',
      'the events of a brat file',
    ]),
  },
  webanno: {
    title: 'WebAnno TSV',
    extensions: ['tsv'],
    recognises: looksLikeWebanno,
    read: readWebanno,
    write: writeWebanno,
    // The writer itself reports what the layers of a particular file have no room for.
    keeps: [
      'mentions',
      'bridging links',
      'split antecedents',
      'cataphor marks',
      'notes and attributes of mentions',
      'entity types and names',
      'which mention is the antecedent of which (the chains are kept)',
      'the original division into words and sentences',
      'paragraph breaks',
      'the other layers and notes of a WebAnno file',
    ],
  },
  xmi: {
    title: 'UIMA XMI',
    extensions: ['xmi'],
    recognises: looksLikeXmi,
    read: readXmi,
    write: writeXmi,
    // The writer itself reports the names and the links that it has no room for.
    keeps: [
      'mentions',
      'cataphor marks',
      'entity types and names',
      'which mention is the antecedent of which (the chains are kept)',
      'the original division into words and sentences',
      'paragraph breaks',
      'part-of-speech tags',
      'lemmas, universal tags and features',
      'dependency trees',
      'the language, which its text does not show',
    ],
  },
  casjson: {
    title: 'UIMA CAS JSON',
    extensions: [],
    recognises: looksLikeCasJson,
    read: readCasJson,
  },
  brat: {
    title: 'brat standoff',
    extensions: ['ann'],
    recognises: looksLikeBrat,
    read: readBrat,
    write: writeBrat,
    writeCompanion: writeBratText,
    keeps: [
      'mentions',
      'the gaps in discontinuous mentions',
      'bridging links',
      'split antecedents',
      'cataphor marks',
      'notes and attributes of mentions',
      'entity types and names',
      'paragraph breaks',
      'quotations and their speakers',
      'the events of a brat file',
      'the record of which model made it, and from what',
    ],
  },
  // Its files are read together, in `corpus/read-group.ts`.
  mmax2: { title: 'MMAX2', extensions: ['mmax'], recognises: looksLikeMmax, read: refuseLoneFile },
  corenlp: {
    title: 'CoreNLP’s XML',
    extensions: [],
    recognises: looksLikeCoreNlpXml,
    read: readCoreNlpXml,
  },
  jsonl: {
    title: 'jsonlines',
    extensions: ['jsonl', 'jsonlines', 'json'],
    recognises: looksLikeJsonl,
    read: readJsonl,
    write: writeJsonl,
    keeps: [
      'mentions',
      'mention heads',
      'split antecedents',
      'notes and attributes of mentions',
      'notes and attributes of entities',
      'entity types and names',
      'which mention is the antecedent of which (the chains are kept)',
      'cataphoricity probabilities',
      'cataphor marks',
      'the mark on unreviewed suggestions (they are written as if accepted)',
      'the record of which model made it, and from what',
      'the original division into words and sentences',
      'paragraph breaks',
      'speakers',
      'quotations and their speakers',
      'the chapters that you or the file set',
      'the language, which its text does not show',
    ],
  },
  conll2012: {
    title: 'CoNLL-2012',
    extensions: ['conll'],
    recognises: looksLikeConll2012,
    read: readConll2012,
    write: writeConll2012,
    keeps: [
      'mentions',
      'the original division into words and sentences',
      'speakers',
      'part-of-speech tags',
      'phrase-structure trees',
      'the semantic roles, word senses and named entities of a CoNLL-2012 file',
      'the record of which model made it, and from what',
    ],
  },
  conllu: {
    title: 'CoNLL-U',
    extensions: ['conllu'],
    recognises: looksLikeConllu,
    read: readConllu,
    write: writeConllu,
    keeps: [
      'mentions',
      'zero mentions',
      'the gaps in discontinuous mentions',
      'bridging links',
      'split antecedents',
      'mention heads',
      'cataphor marks',
      'notes and attributes of mentions',
      'entity types and names',
      'unspoken words, such as dropped subjects (empty nodes)',
      'the division of contractions into words (multiword tokens)',
      'the original division into words and sentences',
      'paragraph breaks',
      'speakers',
      'addressees',
      'quotations and their speakers',
      'part-of-speech tags',
      'lemmas, universal tags and features',
      'dependency trees',
      'metadata',
      'the language, which its text does not show',
      'the comment lines and extra word annotations (MISC) of a CoNLL-U file',
      'the record of which model made it, and from what',
      'the mark on unreviewed suggestions (they are written as if accepted)',
    ],
  },
  ptb: {
    title: 'Penn Treebank trees',
    extensions: ['ptb', 'mrg'],
    recognises: looksLikePtb,
    read: readPtb,
  },
  sacr: { title: 'SACR', extensions: ['sacr'], recognises: looksLikeSacr, read: readSacr },
  brackets: {
    title: 'Bracket notation',
    extensions: ['txt'],
    recognises: (_, text) => looksLikeBrackets(text),
    read: readBrackets,
    write: writeBracketNotation,
    keeps: ['mentions', 'paragraph breaks'],
  },
  text: {
    title: 'Plain text',
    extensions: ['txt'],
    recognises: () => false,
    read: readPlainText,
    write: writePlainText,
    keeps: ['paragraph breaks'],
  },
} satisfies Record<string, Format>;

export type KnownFormatName = keyof typeof FORMATS;
