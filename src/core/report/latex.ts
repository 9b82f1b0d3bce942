/** A table as a booktabs float, with its title and notes in the caption. */
import { cellText, columnGroups, type Column, type Table } from './table.ts';

/** Text that LaTeX prints as it stands, and what it takes to compile it. */

const math = (command: string): string => `\\ensuremath{${command}}`;

const GREEK_LETTERS = 'αβγδεζηθικλμνξπρςστυφχψωΓΔΘΛΞΠΣΦΨΩ';
const GREEK_NAMES =
  'alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho varsigma ' +
  'sigma tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega';

/** Greek letters as math symbols, which pdfLaTeX can set. */
const GREEK = new Map(
  GREEK_NAMES.split(' ').map((name, index) => [GREEK_LETTERS[index], math(`\\${name}`)]),
);
const GREEK_WORD = /\p{Script=Greek}{2}/u;

const REPLACEMENTS = new Map<string, string>([
  ...[...'#$%&_{}'].map((character): [string, string] => [character, `\\${character}`]),
  ['\\', '\\textbackslash{}'],
  ['~', '\\textasciitilde{}'],
  ['^', '\\textasciicircum{}'],
  ['<', '\\textless{}'],
  ['>', '\\textgreater{}'],
  ['|', '\\textbar{}'],
  // At the start of a row, these would be read as arguments of the line break or rule before.
  ['[', '{[}'],
  [']', '{]}'],
  ['*', '{*}'],
  ['`', '\\textasciigrave{}'],
  // pdfLaTeX knows accented Latin letters, but stops at these.
  ['²', '\\textsuperscript{2}'],
  ['³', '\\textsuperscript{3}'],
  ['−', math('-')],
  ['×', math('\\times')],
  ['→', math('\\rightarrow')],
  ['←', math('\\leftarrow')],
  ['↔', math('\\leftrightarrow')],
  ['≈', math('\\approx')],
  ['≠', math('\\neq')],
  ['≤', math('\\leq')],
  ['≥', math('\\geq')],
  ['∅', math('\\emptyset')],
  ['∧', math('\\wedge')],
]);

/** pdfLaTeX stops at an emoji, and the other engines' usual fonts drop it without a word. */
const EMOJI = /\p{Emoji_Presentation}|(?![©®™])\p{Extended_Pictographic}/u;
/** Invisible characters, such as the joiners within an emoji, which stop pdfLaTeX. */
const INVISIBLE =
  /(?<=\p{Extended_Pictographic}\p{Emoji_Modifier}?\uFE0F?)\u200D|\uFE0E|\uFE0F|\u20E3|\u200B|\u2060/gu;
const OPENING_DOUBLE = /(?<=^|[ ([‘])"(?=\S)|(?<=[—–/=:]|--)"(?=[\p{L}\p{N}])|(?<=(?:^| )')"/gu;
/** An apostrophe can begin a word too, so a quotation must also be closed. */
const OPENING_SINGLE =
  /(?<=^|[ ([“—–])'(?!(?:s|d|m|n|t|ll|re|ve|em|tis|twas|til|cause|\d\ds?)\b)(?=\S.{0,500}?(?<=\S)'(?![\p{L}\p{N}]))/giu;
/** The first of two characters that TeX would join: -- into a dash, << into « and ?‘ into ¿. */
const LIGATURE = /[-–](?=-)|([,<>])(?=\1)|[!?](?=‘)/g;

/**
 * A longer table is cut into several floats, since a float cannot break across pages and a
 * longtable fails in a two-column document.
 */
const LINES_PER_FLOAT = 30;
/** A longer name wraps, so that it does not push the figures off the page. */
const WIDEST_NAME = 32;
/** A float with more columns than this spans both columns of a two-column page. */
const MOST_NARROW_COLUMNS = 4;

export function toLatex<Row>(table: Table<Row>): string {
  return withNeeds(latexFloats(table));
}

/** Starts some floats with a LaTeX comment that says what is needed to compile them. */
export function withNeeds(floats: string): string {
  return latexNeeds(['booktabs', 'graphicx'], floats) + floats;
}

/** One float, or a numbered series of them if the rows would run off a page. */
export function latexFloats<Row>(table: Table<Row>): string {
  const { columns, title = '', notes = [] } = table;
  const environment = columns.length > MOST_NARROW_COLUMNS ? 'table*' : 'table';
  const floats = pagesOf(table).map((lines, at, pages) => {
    const numbered = pages.length > 1 ? `${title} (${at + 1} of ${pages.length})` : title;
    const sentences = [numbered, ...notes].map((text) => text.replace(/(?<![.?])$/, '.'));
    return [
      `\\begin{${environment}}`,
      '\\centering\\small',
      '\\setlength{\\tabcolsep}{4pt}',
      '% Shrinks only if it is wider than the text.',
      '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
      `\\begin{tabular}{${columns.map(({ numeric }) => (numeric ? 'r' : 'l')).join('')}}`,
      '\\toprule',
      ...groupLines(columns),
      line(columns.map(headingOf)),
      '\\midrule',
      ...lines,
      '\\bottomrule',
      '\\end{tabular}}',
      `\\caption{${escapeLatex(sentences.join(' '))}}`,
      `\\end{${environment}}`,
      '',
    ].join('\n');
  });
  return floats.join('\\clearpage\n');
}

function line(cells: readonly string[]): string {
  return `${cells.join(' & ')} \\\\`;
}

function groupLines<Row>(columns: readonly Column<Row>[]): string[] {
  if (!columns.some(({ group }) => group)) return [];
  const runs = columnGroups(columns);
  const headings = runs.map(({ 0: { group }, length }) =>
    group ? `\\multicolumn{${length}}{c}{${escapeLatex(group)}}` : '',
  );
  const rules = runs
    .filter(([{ group }]) => group)
    .map(({ 0: first, length }) => {
      const before = columns.indexOf(first);
      return `\\cmidrule(lr){${before + 1}-${before + length}}`;
    });
  return [line(headings), rules.join(' ')];
}

/** A column's heading, with the statistical symbols p and n set as math. */
function headingOf<Row>({ heading, numeric }: Column<Row>): string {
  return numeric ? escapeLatex(heading).replace(/^[pn](?=,|$)/, '$$$&$$') : nameOf(heading);
}

function nameOf(text: string): string {
  if (text.length <= WIDEST_NAME) return escapeLatex(text);
  return `\\parbox[t]{${WIDEST_NAME / 2}em}{\\raggedright ${withBreaks(escapeLatex(text))}\\strut}`;
}

/** A row with no name continues the one above, and stays on its page. */
function pagesOf<Row>({ columns, rows }: Table<Row>): string[][] {
  const blocks: { lines: string[]; height: number }[] = [];
  for (const row of rows) {
    const texts = columns.map((each) => cellText(each, row));
    if (texts[0] !== '' || blocks.length === 0) blocks.push({ lines: [], height: 0 });
    const block = blocks[blocks.length - 1];
    block.lines.push(
      line(texts.map((text, at) => (columns[at].numeric ? escapeLatex : nameOf)(text))),
    );
    block.height += Math.max(1, ...texts.map(({ length }) => Math.ceil(length / WIDEST_NAME)));
  }
  const pages: string[][] = [[]];
  let used = 0;
  for (const { lines, height } of blocks) {
    if (used > 0 && used + height > LINES_PER_FLOAT) {
      pages.push([]);
      used = 0;
    }
    pages[pages.length - 1].push(...lines);
    used += height;
  }
  return pages;
}

/** LaTeX never opens a straight quotation mark, and babel takes " for a command in some languages. */
function curlQuotes(text: string): string {
  return text.replace(OPENING_DOUBLE, '“').replaceAll('"', '”').replace(OPENING_SINGLE, '‘');
}

function escapeCharacter(character: string): string {
  const replacement = REPLACEMENTS.get(character);
  if (replacement || !EMOJI.test(character)) return replacement ?? character;
  return `{[}U+${character.codePointAt(0)!.toString(16).toUpperCase()}{]}`;
}

/** Escapes each piece of one text. How to set a quotation mark or a Greek letter depends on the rest. */
export function escapeLatexPieces(pieces: readonly string[]): string[] {
  const lines = pieces.map((piece) =>
    piece
      .normalize('NFC')
      .replace(INVISIBLE, '')
      .replace(/[\s\p{Cc}]+/gu, ' '),
  );
  const whole = curlQuotes(lines.join(''));
  const symbols = GREEK_WORD.test(whole) ? undefined : GREEK;
  const joining = new Set([...whole.matchAll(LIGATURE)].map(({ index }) => index));
  let at = 0;
  return lines.map(({ length }) => {
    let escaped = '';
    for (const character of whole.slice(at, at + length)) {
      escaped += symbols?.get(character) ?? escapeCharacter(character);
      // An empty box breaks the ligature. An empty group would not, in LuaTeX.
      if (joining.has(at)) escaped += '\\mbox{}';
      at += character.length;
    }
    return escaped.replace(/([A-Za-z])\u0304/g, '\\={$1}');
  });
}

/** Text that LaTeX prints as it stands, on one line. An emoji becomes its code point. */
export function escapeLatex(text: string): string {
  return escapeLatexPieces([text])[0];
}

/** Lets a line break inside an address or an id, which TeX does not hyphenate. */
export function withBreaks(latex: string): string {
  return latex.replace(/\\_|\/|\{\]\}/g, '$&\\allowbreak{}');
}

/** Characters that pdfLaTeX cannot set: all but Latin letters and common punctuation. */
const BEYOND_PDFLATEX = /[^\n -\u017F–—‘’“”†‡…„‚‹›•€™]|[ĦħĸĿŀŉŦŧſ]/u;
/** pdfLaTeX stops at these in its default font encoding. */
const NEEDS_T1 = /[«»„‚‹›ÐðÞþĄąĐđĘęĮįŊŋŲų]/u;

/** A comment that says what it takes to compile this source. */
export function latexNeeds(packages: readonly string[], source: string): string {
  const encoding = NEEDS_T1.test(source) ? ' and, for pdfLaTeX, \\usepackage[T1]{fontenc}' : '';
  const needs = `% Needs \\usepackage{${packages.join(',')}}${encoding}.\n`;
  if (!BEYOND_PDFLATEX.test(source)) return needs;
  return `${needs}% Some characters need LuaLaTeX or XeLaTeX, and a font that has them.\n`;
}
