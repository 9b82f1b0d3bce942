// Formats that we recognise and cannot read. Naming them keeps annotation from being taken for prose.
import { InputError } from '../util/input-error.ts';
import { fileExtension } from './input.ts';

interface UnreadFormat {
  /** Completes "this is …". */
  readonly title: string;
  readonly advice: string;
}

/** The file is in a format that we recognise, but have no reader for. */
export class UnreadFormatError extends InputError {
  readonly format: string;

  constructor(file: string, { title, advice }: UnreadFormat) {
    super({ file, reason: `this is ${title}, which Postcedent cannot read; ${advice}` });
    this.format = title;
  }
}

const TO_CONLL = 'convert it to CoNLL-U or CoNLL-2012';
const TO_OFFSETS = 'convert it to brat, or to JSON with "text" and "clusters" of character offsets';

const BOOKNLP: UnreadFormat = {
  title: 'BookNLP’s output',
  advice:
    'open the book’s own text, or join its .tokens and .entities into jsonlines with "sentences" and "clusters"',
};
const KNP: UnreadFormat = { title: 'KNP, as in the Kyoto corpora', advice: TO_CONLL };
const ELAN: UnreadFormat = {
  title: 'an ELAN annotation file',
  advice: 'export its transcript from ELAN as text, or as subtitles',
};
const GLOZZ: UnreadFormat = {
  title: 'Glozz annotation',
  advice: `its .ac file opens as plain text; for the chains, ${TO_OFFSETS}`,
};
const BIO: UnreadFormat = {
  title: 'a table of BIO tags',
  advice: 'write the chains as brackets in its last column, as CoNLL-2012 does: (1 … 1)',
};
const OTHER_SUBTITLES: UnreadFormat = {
  title: 'a file of SubStation Alpha or SubViewer subtitles',
  advice: 'save them as SRT or WebVTT',
};

/** What the header of a table shows, with single spaces between its fields. */
const HEADERS: readonly (readonly [RegExp, UnreadFormat])[] = [
  [/^COREF start_token end_token\b/i, BOOKNLP],
  [/^paragraph_?ID sentence_?ID token_?ID/i, BOOKNLP],
  [/^quote_start quote_end\b|^start_token end_token supersense/i, BOOKNLP],
  [
    /^ID Text Pronoun\b/i,
    {
      title: 'a GAP table',
      advice: `it marks one pronoun and two names a row, and no chains; ${TO_OFFSETS}`,
    },
  ],
  [
    /^doc_id (shift length token|variant group_id|path)\b/i,
    { title: 'a RuCor table', advice: 'open the CoNLL-U of that corpus, Russian-RuCor in CorefUD' },
  ],
  [
    /^(?=.*\bannotation_id\b)(?=.*\blead_time\b)[\w .-]+$/,
    { title: 'Label Studio’s CSV or TSV', advice: 'export JSON, which keeps the relations' },
  ],
];

/** What the first few lines of a file show. */
const OPENINGS: readonly (readonly [RegExp, UnreadFormat])[] = [
  [/^# S-ID:/, KNP],
  [/^-DOCSTART-\s.*\sO\s*\n/, BIO],
  [/^\{\s*"characters"\s*:\s*\[\s*\{\s*"(agent|patient|names)"/, BOOKNLP],
  [
    /^(Document: ID=.* \(\d+ sentences, |Sentence #1 \()\d+ tokens[,)]/,
    { title: 'CoreNLP’s text output', advice: 'run CoreNLP with -outputFormat json' },
  ],
  [/^\[Script Info\]\s*\n|^\d:\d\d:\d\d\.\d{3},\d:\d\d:\d\d\.\d{3}\s*\n/, OTHER_SUBTITLES],
  [
    /^File type = "ooTextFile/,
    { title: 'a Praat TextGrid', advice: 'import it into ELAN, and export the transcript as text' },
  ],
  [
    /^(From|MIME-Version):[^]*\nContent-Type: multipart\/related/,
    { title: 'a web archive (MHTML)', advice: 'save the page as HTML, or paste its text' },
  ],
];
const OPENING_LINES = 8;

const COREF_TAG = /<COREF\s+(ID|TYPE|REF)\s*=/i;

/** By the name of the root element, without its prefix. */
const XML_ROOTS: ReadonlyMap<string, UnreadFormat> = new Map([
  ['source_file', { title: 'ACE’s APF', advice: TO_OFFSETS }],
  ['naf', { title: 'NAF', advice: TO_CONLL }],
  ['kaf', { title: 'KAF', advice: TO_CONLL }],
  ['d-spin', { title: 'WebLicht’s TCF', advice: 'import it into INCEpTION, and export UIMA XMI' }],
  ['paula', { title: 'PAULA XML', advice: `${TO_CONLL}, or to MMAX2 with Pepper` }],
  ['annotation_document', ELAN],
  ['folia', { title: 'FoLiA', advice: TO_CONLL }],
  ['gatedocument', { title: 'GATE XML', advice: TO_OFFSETS }],
]);

/** For a file whose content shows nothing, such as a table that has lost its header. */
const EXTENSIONS: ReadonlyMap<string, UnreadFormat> = new Map([
  ['.entities', BOOKNLP],
  ['.quotes', BOOKNLP],
  ['.supersense', BOOKNLP],
  ['.knp', KNP],
]);

const MENTION_TAGS =
  /<(e\d+|(?:mention|markable|entity|coref|enamex)(?=\s+\w+=))[^<>]*>[^<]*<\/\1>/i;
const TAGGED_TEXT: UnreadFormat = {
  title: 'text with tags around its mentions',
  advice: 'turn the tags into bracket notation: [Mara]_1',
};

const AS_TEXT = 'save it as .docx, .odt or plain text, or paste it';
const OFFICE_FILES: readonly (readonly [RegExp, string])[] = [
  [
    /^\.(xl[st][xmb]?|o[dt]s|numbers)$/,
    'a spreadsheet; paste its text, or import metadata from it as CSV in the Library',
  ],
  [/^\.(pp[st][xm]?|o[dt]p)$/, 'a presentation; export its outline as text, or paste it'],
  [/^\.zip$/, 'an e-book or an office document; give it back its own ending, such as .epub'],
  [/^\.do[ct]$/, `a Word 97–2003 document; ${AS_TEXT}`],
];

/** Why an office file with no reader is refused. They share their containers, so the name tells which. */
export function officeRefusal(file: string): string {
  const known = OFFICE_FILES.find(([extension]) => extension.test(fileExtension(file)));
  return `this is ${known?.[1] ?? `an office document; ${AS_TEXT}`}`;
}

const PROLOGUE = /^(?:\s*(?:<\?[^>]*>|<!--[^]*?-->|<!DOCTYPE[^>[]*(?:\[[^\]]*\]\s*)?>))*\s*/i;
const XML_OPENING = 4000;

/** Those whose signs are so sure that no reader need be asked. `lines` are the first with words. */
export function signedFormat(lines: readonly string[]): UnreadFormat | undefined {
  const first = lines[0].replace(/[\s,;"]+/g, ' ').trim();
  const headed = HEADERS.find(([header]) => header.test(first));
  // "ID Text Pronoun" could open a page of prose, but not with tabs or commas.
  if (headed && /[\t,;_]/.test(lines[0])) return headed[1];
  const opening = lines.slice(0, OPENING_LINES).join('\n');
  const opened = OPENINGS.find(([sign]) => sign.test(opening));
  if (opened) return opened[1];
  const isMarkup = !/^[[{#]/.test(first) && lines.some((line) => COREF_TAG.test(line));
  return isMarkup
    ? {
        title: 'the <COREF> SGML of MUC and OntoNotes',
        advice: 'open the CoNLL-2012 files of the same corpus, or convert it to bracket notation',
      }
    : undefined;
}

/** What a file that no reader has claimed is, if it is not prose. */
export function unclaimedFormat(
  lines: readonly string[],
  text: string,
  file: string,
): UnreadFormat | undefined {
  const tagged = lines.some((line) => MENTION_TAGS.test(line)) ? TAGGED_TEXT : undefined;
  return (
    xmlFormat(text.trim()) ??
    tagged ??
    EXTENSIONS.get(fileExtension(file)) ??
    tableFormat(lines, file)
  );
}

function xmlFormat(text: string): UnreadFormat | undefined {
  const opening = text.slice(0, XML_OPENING);
  const [prologue] = PROLOGUE.exec(opening)!;
  const root = /^<([\p{L}_][\p{L}\d_.:-]*)[\s/>]/u.exec(opening.slice(prologue.length))?.[1];
  // Prose may open with a tagged word, but goes on after the last tag.
  const isClosed =
    root !== undefined && text.endsWith('>') && text.slice(-XML_OPENING).includes(`</${root}>`);
  const name = root?.slice(root.indexOf(':') + 1).toLowerCase() ?? '';
  // A chat log opens with <Mara> too, but never closes it.
  if (!isClosed && !/^<(\?xml|!doctype|html)\b/i.test(opening)) return undefined;
  if (name === 'annotations' && /<(unit|metadata corpusHashcode)\b/.test(opening)) return GLOZZ;
  return (
    XML_ROOTS.get(name) ?? {
      title: root ? `XML of an unknown kind (<${root}>)` : 'XML of an unknown kind',
      advice: `save its words as plain text or, to keep its annotation, ${TO_CONLL}`,
    }
  );
}

function tableFormat(lines: readonly string[], file: string): UnreadFormat | undefined {
  const content = lines.map((line) => line.trim()).filter((line) => !line.startsWith('#'));
  if (content.length < 2) return undefined;
  if (content.some((line) => /^[*+] (\d+ )?-?\d+[DPAI]\b/.test(line)) && content.includes('EOS')) {
    return { ...KNP, title: 'the output of KNP or CaboCha' };
  }
  const tabbed = content.map((line) => line.split(/ *\t\s*/));
  const spaced = content.map((line) => line.split(/\s+/));
  if (hasBioColumn(spaced)) return BIO;
  // The reader of such a file names the line that is wrong.
  if (/^\.conll/.test(fileExtension(file))) return undefined;
  const header = headerOf(content);
  const has = (name: RegExp): boolean => header.some((cell) => name.test(cell));
  if (has(/(^|_)(start|begin|onset)|offset/i) && has(/(^|_)(end|stop)|length/i)) {
    return { title: 'a table of spans', advice: TO_OFFSETS };
  }
  const isTokens = has(/^(token|word|form)s?$/i) || isWordGrid(tabbed) || isTagGrid(spaced);
  return isTokens
    ? {
        title: 'a table of one token a row',
        advice:
          'name its columns in a first line such as "# global.columns = ID FORM COREF", with the chains as brackets: (1 … 1)',
      }
    : undefined;
}

/** The names in a first line of bare words, if the next line has at least as many cells. */
function headerOf([first, second]: readonly string[]): string[] {
  const separator = /[\t;,]/.exec(first)?.[0];
  if (!separator) return [];
  const names = first.split(separator).map((name) => name.replace(/^"(.*)"$/, '$1'));
  const fits = second.split(separator).length >= names.length;
  return fits && names.every((name) => /^[\w.:-]*$/.test(name)) ? names : [];
}

type Grid = readonly (readonly string[])[];

function isMostly(rows: Grid, test: (row: readonly string[]) => boolean): boolean {
  return rows.filter(test).length >= rows.length * 0.9;
}

function hasBioColumn(rows: Grid): boolean {
  const opening = /^[BSU]([-_]\S+)?$/;
  const tag = /^([BIESLU]([-_]\S+)?|[O_])$/;
  const row = rows.find((cells) => cells.slice(1).some((cell) => /^[BISU][-_]\S|^B$/.test(cell)));
  return (row ?? []).some(
    (cell, at) =>
      at > 0 &&
      (opening.test(cell) || cell.startsWith('I-')) &&
      isMostly(rows, (cells) => tag.test(cells[at] ?? '')),
  );
}

/** Nearly every row is as wide as the middle one. A short list is no table. */
function isEven(rows: Grid, fewest: number): boolean {
  const width = rows[rows.length >> 1].length;
  return width > 1 && rows.length >= fewest && isMostly(rows, (row) => row.length === width);
}

/** Between tabs, prose has phrases. */
function isWordGrid(rows: Grid): boolean {
  const isWide = rows[rows.length >> 1].length > 2;
  return (
    isEven(rows, isWide ? 3 : 6) &&
    isMostly(rows, (row) => row.every((cell) => !cell.includes(' '))) &&
    // Lines of a play or a glossary's entries end as sentences do.
    !isMostly(rows, (row) => /\p{L}[.!?]$/u.test(row.at(-1)!))
  );
}

/** Where spaces part the columns, only a last one of tags tells a table from verse. */
function isTagGrid(rows: Grid): boolean {
  const isTag = (cell: string): boolean => /^[A-Z_*$.,:()|-]+$/.test(cell);
  const varies = (at: number): boolean =>
    new Set(rows.map((row) => row[at]).filter((cell) => /\p{Ll}|\p{Lo}/u.test(cell ?? ''))).size >
    rows.length / 4;
  return (
    isEven(rows, 6) &&
    isMostly(rows, (row) => isTag(row.at(-1)!) && !/^[IVXLC]+\.?$/.test(row.at(-1)!)) &&
    (varies(0) || varies(1))
  );
}
