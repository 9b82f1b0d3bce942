// The columns of a row. CoNLL-U Plus names its own, and those that CoNLL-U lacks move into MISC.
import { trimSpaces, type Input } from '../input.ts';

const STANDARD = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'.split(' ');
const UNIVERSAL_ANAPHORA = 'IDENTITY BRIDGING DISCOURSE_DEIXIS REFERENCE NOM_SEM'.split(' ');
const ALIASES = new Map([
  ['WORD', 'FORM'],
  ['TOKEN', 'FORM'],
]);
const SAMPLE_ROWS = 20;

/** The names in a `# global.columns` line. Nothing if they are CoNLL-U's own. */
export function declaredColumns(value: string, line: number, input: Input): string[] | undefined {
  const names = value.split(/\s+/).map((name) => {
    const upper = name.toUpperCase();
    const isKnown = STANDARD.includes(upper) || UNIVERSAL_ANAPHORA.includes(upper);
    return ALIASES.get(upper) ?? (isKnown ? upper : name.replace(/[|=]/g, '_'));
  });
  if (!names.includes('FORM')) input.refuse('global.columns names no FORM, for the words', line);
  return names.join() === STANDARD.join() ? undefined : names;
}

/** Those of a file that has more than ten in every row, and does not name them. */
export function impliedColumns(lines: readonly string[]): string[] | undefined {
  if (lines.some((line) => /^\d\S*(\s+\S+){9}\s+\(EntityID=/i.test(line)))
    return [...STANDARD, ...UNIVERSAL_ANAPHORA];
  const widths = new Set<number>();
  let count = 0;
  for (const line of lines) {
    if (/^\d/.test(line) && count++ < SAMPLE_ROWS) widths.add(line.trim().split('\t').length);
  }
  const [width] = widths;
  if (widths.size !== 1 || count < 2 || width <= STANDARD.length) return undefined;
  return Array.from({ length: width }, (_, at) => STANDARD[at] ?? `Column${at + 1}`);
}

/** CoNLL-U's ten columns. `names` are the file's, if it has others. */
export function splitColumns(
  content: string,
  names: readonly string[] | undefined,
  line: number,
  input: Input,
): string[] {
  if (!names) return splitCells(content, STANDARD.length, STANDARD.length, line, input);
  // Universal Anaphora's own files leave out empty columns at the end.
  const fewest = names.indexOf('IDENTITY') + 1 || names.length;
  const cells = splitCells(content, fewest, names.length, line, input);
  const columns = STANDARD.map((name) => cells[names.indexOf(name)] ?? '_');
  const others = cells.flatMap((cell, at) =>
    cell === '_' || cell === '-' || STANDARD.includes(names[at])
      ? []
      : `${names[at]}=${cell.replace(/[|\s]|%(?=[0-9A-F]{2})/g, encodeURIComponent)}`,
  );
  const misc = [...columns.splice(-1).filter((cell) => cell !== '_'), ...others];
  return [...columns, misc.join('|') || '_'];
}

function splitCells(
  content: string,
  fewest: number,
  most: number,
  line: number,
  input: Input,
): string[] {
  const fits = ({ length }: readonly string[]): boolean => length >= fewest && length <= most;
  const tabbed = content.split('\t');
  const isPadded = fewest < most && tabbed.includes('');
  if (fits(tabbed) && !isPadded) return tabbed.map((column) => trimSpaces(column) || '_');
  const spaced = content.split(/[ \t]+/);
  // A word may hold a space, so wider gaps are tried too.
  const aligned = content.split(/[ \t]{2,}|\t/);
  const cells = (fewest < most ? [aligned, spaced] : [spaced, aligned]).find(fits);
  if (cells) return cells;
  const found = tabbed.length > 1 ? tabbed.length : spaced.length;
  const row = most === STANDARD.length ? 'a CoNLL-U row' : 'a row of this file';
  return input.refuse(`${row} has ${most} columns, but this one has ${found}`, line);
}
