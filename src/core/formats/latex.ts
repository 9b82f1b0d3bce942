const math = (command: string): string => `\\ensuremath{${command}}`;

const GREEK_LETTERS = 'αβγδεθκλμπρστφχΔΣ';
const GREEK_NAMES =
  'alpha beta gamma delta varepsilon theta kappa lambda mu pi rho sigma tau phi chi Delta Sigma';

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
  ['≤', math('\\leq')],
  ['≥', math('\\geq')],
  ['∧', math('\\wedge')],
]);

/** Text that LaTeX prints as it stands, on one line, in a cell or a caption. */
export function escapeLatex(text: string): string {
  return [...text.normalize('NFC').replace(/[\s\p{Cc}]+/gu, ' ')]
    .map((character) => REPLACEMENTS.get(character) ?? character)
    .join('')
    .replace(/-(?=-)/g, '-{}')
    .replace(/([A-Za-z])\u0304/g, '\\={$1}');
}

/** Past Latin letters, dashes, quotation marks, daggers and the ellipsis. */
const BEYOND_PDFLATEX = /[^\n -\u017F–—‘’“”†‡…]/u;

/** A comment that says what it takes to compile this source. */
export function latexNeeds(packages: readonly string[], source: string): string {
  const needs = `% Needs \\usepackage{${packages.join(',')}}.\n`;
  if (!BEYOND_PDFLATEX.test(source)) return needs;
  return `${needs}% Some characters need LuaLaTeX or XeLaTeX, and a font that has them.\n`;
}
