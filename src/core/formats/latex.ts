const math = (command: string): string => `\\ensuremath{${command}}`;

const GREEK_LETTERS = 'αβγδεζηθικλμνξπρςστυφχψωΓΔΘΛΞΠΣΦΨΩ';
const GREEK_NAMES =
  'alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho varsigma ' +
  'sigma tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega';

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
  ...GREEK_NAMES.split(' ').map((name, index): [string, string] => [
    GREEK_LETTERS[index],
    math(`\\${name}`),
  ]),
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
  ['∧', math('\\wedge')],
]);

/** pdfLaTeX stops at an emoji, and the other engines' usual fonts drop it without a word. */
const EMOJI = /\p{Emoji_Presentation}|(?![©®™])\p{Extended_Pictographic}/u;
/** Joiners within an emoji, and what else has no shape and stops pdfLaTeX. */
const INVISIBLE =
  /(?<=\p{Extended_Pictographic}\p{Emoji_Modifier}?\uFE0F?)\u200D|\uFE0E|\uFE0F|\u200B|\u2060/gu;
/** LaTeX prints every straight quotation mark as a closing one. */
const OPENING_QUOTE = /(?<=^|[ (])"(?=[\p{L}\p{N}])/gu;

function escapeCharacter(character: string): string {
  const replacement = REPLACEMENTS.get(character);
  if (replacement || !EMOJI.test(character)) return replacement ?? character;
  return `{[}U+${character.codePointAt(0)!.toString(16).toUpperCase()}{]}`;
}

/** Text that LaTeX prints as it stands, on one line. An emoji becomes its code point. */
export function escapeLatex(text: string): string {
  const line = text
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return [...line.replace(OPENING_QUOTE, '“')]
    .map(escapeCharacter)
    .join('')
    .replace(/-(?=-)/g, '-{}')
    .replace(/([A-Za-z])\u0304/g, '\\={$1}');
}

/** A table's cell. Text of more than `width` characters wraps, lest it push the figures off the page. */
export function latexCell(text: string, width: number): string {
  if (text.length <= width) return escapeLatex(text);
  const breakable = escapeLatex(text).replace(/\\_|\/|\{\]\}/g, '$&\\allowbreak{}');
  return `\\parbox[t]{${width / 2}em}{\\raggedright ${breakable}\\strut}`;
}

/** A line of a table, from cells that are already LaTeX. */
export function latexRow(cells: readonly string[]): string {
  return `${cells.join(' & ')} \\\\`;
}

/** Opens a box that shrinks only if it is wider than the text. One more `}` closes it. */
export const SHRINK_TO_FIT =
  '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%';

/** Past Latin letters, dashes, quotation marks, daggers and the ellipsis. */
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
