// An excerpt as a linguist's example: bracketed text, or LaTeX.
import { looksLikeBrackets } from '../../formats/brackets.ts';
import { escapeLatexPieces, latexNeeds, withBreaks } from '../latex.ts';
import { crosses, type Excerpt, type Mark, type Word } from './excerpt.ts';

const GAPS = { none: '', space: ' ', paragraph: '\n\n' };

interface BracketedText {
  readonly text: string;
  /** What the notation cannot hold, as sentences. */
  readonly losses: readonly string[];
}

type ExamplePackage = 'gb4e' | 'linguex';

const LATEX_GAPS = { none: '', space: ' ', paragraph: '\\newline\n  ' };
/** An example of at most this length fits on one line of a two-column page. */
const SHORT_EXAMPLE = 40;
const LONG_WORD = 25;

/** The excerpt in the notation that the `brackets` format reads. */
export function bracketedText({ words, marks }: Excerpt): BracketedText {
  const kept = new Set<Mark>();
  for (const mark of marks) {
    if (!mark.crossing || ![...kept].some((other) => crosses(mark, other))) kept.add(mark);
  }
  const losses: string[] = [];
  if (kept.size < marks.length) losses.push('Of two mentions that cross, the second is left out.');
  if (marks.some(({ mention }) => mention.spans.length > 1)) {
    losses.push('Each part of a discontinuous mention reads back as a mention of its own.');
  }
  if (marks.some(({ mention }) => mention.suggested)) {
    losses.push('Unreviewed suggestions are written as if accepted.');
  }

  // A text with no indexes is read back as prose, where escapes would show, so it is not escaped.
  const plain = words.map(({ gap, text }) => GAPS[gap] + text).join('');
  if (kept.size === 0 && !looksLikeBrackets(plain)) return { text: `${plain}\n`, losses };
  const written = words.map((word, at) => writeWord(word, words[at + 1], kept));
  return { text: `${written.join('')}\n`, losses };
}

function writeWord(word: Word, next: Word | undefined, kept: ReadonlySet<Mark>): string {
  const runsOn = next?.gap === 'none' && /^[\p{L}\p{N}]/u.test(next.text);
  const close = ({ index }: Mark): string => (runsOn ? `]_{${index}}` : `]_${index}`);
  return [
    GAPS[word.gap],
    '['.repeat(word.opens.filter((mark) => kept.has(mark)).length),
    word.text.replace(/[[\]\\]/g, '\\$&'),
    ...word.closes.filter((mark) => kept.has(mark)).map(close),
  ].join('');
}

/** A numbered example. It has no `_` or `^` of its own, since gb4e redefines them. */
export function latexExample({ words, indexStyle }: Excerpt, name: ExamplePackage): string {
  const pieces = words.flatMap(({ gap, text }) => [gap === 'none' ? '' : ' ', text]);
  const escaped = escapeLatexPieces(pieces).filter((_, at) => at % 2 === 1);
  const subscript = ({ subscript: text }: Mark): string =>
    `\\textsubscript{${indexStyle === 'letters' ? `\\textit{${text}}` : text}}`;
  const write = ({ gap, opens, text, closes }: Word, at: number): string =>
    [
      LATEX_GAPS[gap],
      ...opens.map((mark) => `{[}${mark.crossing ? `${subscript(mark)}\\,` : ''}`),
      text.length > LONG_WORD ? withBreaks(escaped[at]) : escaped[at],
      ...closes.map((mark) => `{]}${subscript(mark)}`),
    ].join('');
  const body = words.map(write).join('');
  // TeX does not hyphenate a word beside a bracket, so justified lines would run into the margin.
  const ragged = pieces.join('').length > SHORT_EXAMPLE ? '\\raggedright ' : '';
  // linguex would take a leading bracket for a label, and a leading ? or * for a judgement.
  const guard = ragged || /^\p{L}/u.test(body) ? '' : '\\mbox{}';
  const example =
    name === 'gb4e'
      ? `\\begin{exe}\n  \\ex ${ragged}${body}\n\\end{exe}\n`
      : `\\ex. ${ragged}${guard}${body}\n\\par\n`;
  return latexNeeds([name], example) + example;
}
