import type { Scheme } from './scheme.ts';

/**
 * What a file said beyond what the model understands, kept so that writing it loses nothing.
 * A blank column is left out, and tokens that said the same share one object.
 */
export interface TokenSource {
  /** CoNLL-U: the ID of an empty node, such as `8.1`. */
  readonly id?: string;
  /** CoNLL-U: the HEAD column, where the document's syntax does not imply it. */
  readonly head?: string;
  /** CoNLL-U: the DEPREL column of an empty node. */
  readonly deprel?: string;
  /** CoNLL-U: the enhanced dependencies, such as `4:nsubj|9:obj`. */
  readonly deps?: string;
  /** CoNLL-U: the MISC column as read. */
  readonly misc?: string;
  /** CoNLL-U: the multiword token that starts here, and its columns after the ID. */
  readonly multiword?: { readonly words: number; readonly columns: string };
  /** CoNLL-2012: the lemma, frameset and word sense columns. */
  readonly predicate?: string;
  /** CoNLL-2012: the named entity and argument columns. */
  readonly roles?: string;
}

export interface SentenceSource {
  /** The lines above the sentence, each with its `#`. Extra blank lines count too. */
  readonly comments?: readonly string[];
}

/** A jsonlines record whose words were cut into a language model's pieces. */
export interface WordPieces {
  readonly segments: readonly (readonly string[])[];
  /** `subtoken_map` and `sentence_map`. */
  readonly map: readonly number[];
  readonly sentenceMap?: readonly number[];
  readonly speakers?: unknown;
  readonly tokens?: readonly string[];
  /** Each word as read, and its first and last piece. */
  readonly forms: readonly string[];
  readonly ranges: readonly (readonly [number, number])[];
}

/** A paragraph that its file marks as a heading. Level 1 is the highest. */
export interface MarkedHeading {
  readonly level: number;
  readonly words: string;
}

export interface DocumentSource {
  readonly file: string;
  readonly format: string;
  /** The name that a layer file gave its layer. */
  readonly annotator?: string;
  /** The scheme that a layer file brought. The library keeps it as a record, and not here. */
  readonly scheme?: Scheme;
  readonly byteOrderMark?: true;
  readonly crlf?: true;
  /** CoNLL-U: the `global.Entity` declaration in force. */
  readonly entityFields?: string;
  /** CoNLL-U: what follows the file's last row, if that is not one blank line. */
  readonly ending?: string;
  /** CoNLL-2012: the name and the part number, as the `#begin document` line spells them. */
  readonly name?: string;
  readonly part?: string;
  readonly pieces?: WordPieces;
  /** Prose with markup: its headings, in order. */
  readonly headings?: readonly MarkedHeading[];
  /** jsonlines: the names of the record's fields that were not read. */
  readonly unreadFields?: readonly string[];
  /** brat: the two files as read. */
  readonly brat?: { readonly written: string; readonly text: string };
  /** WebAnno TSV: the file as read, and whether it holds more than words and coreference. */
  readonly webanno?: { readonly written: string; readonly hasOthers: boolean };
}
