import { escapeLatex, latexNeeds } from '../formats/latex.ts';
import { ZERO, type Excerpt, type Mark, type Word } from './excerpt.ts';

export type ExamplePackage = 'gb4e' | 'linguex';

const GAPS = { none: '', space: ' ', paragraph: '\\newline\n  ' };
/** LaTeX prints every straight quotation mark as a closing one. */
const OPENING_QUOTE = /(?<=^|\s|\(|\{\[\})"(?=\S)/g;

/** A numbered example. It has no `_` or `^` of its own, since gb4e redefines them. */
export function latexExample({ words, indexStyle }: Excerpt, name: ExamplePackage): string {
  const subscript = ({ subscript: text }: Mark): string =>
    `\\textsubscript{${indexStyle === 'letters' ? `\\textit{${text}}` : text}}`;
  const write = ({ gap, opens, text, closes }: Word): string =>
    [
      GAPS[gap],
      ...opens.map((mark) => `{[}${mark.crossing ? `${subscript(mark)}\\,` : ''}`),
      escapeLatex(text).replaceAll(ZERO, '\\ensuremath{\\emptyset}'),
      ...closes.map((mark) => `{]}${subscript(mark)}`),
    ].join('');
  const body = words.map(write).join('').replace(OPENING_QUOTE, '“');
  // linguex would take a leading bracket for a label, and a leading ? or * for a judgement.
  const guard = /^\p{L}/u.test(body) ? '' : '\\mbox{}';
  const example =
    name === 'gb4e'
      ? `\\begin{exe}\n  \\ex ${body}\n\\end{exe}\n`
      : `\\ex. ${guard}${body}\n\\par\n`;
  return latexNeeds([name], example) + example;
}
