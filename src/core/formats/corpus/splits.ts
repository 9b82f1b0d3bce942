import { fileStem, splitLines } from '../input.ts';

export const SPLITS = ['train', 'dev', 'test'] as const;
export type Split = (typeof SPLITS)[number];

const SPELLINGS: Readonly<Record<Split, RegExp>> = {
  train: /^train(ing)?$/i,
  dev: /^(dev|devel|development|val|valid|validation)$/i,
  test: /^test(ing)?$/i,
};

/** The split that a whole folder name, heading or word names. */
export function splitNamed(word: string): Split | undefined {
  return SPLITS.find((split) => SPELLINGS[split].test(word));
}

/** `train` and `en_ewt-ud` for `en_ewt-ud-train.conllu`. */
export function splitInFileName(file: string): { split: Split; rest: string } | undefined {
  const pieces = fileStem(file).split(/(?=[-_. ])/);
  const splits = pieces.map((piece) => splitNamed(piece.replace(/^[-_. ]/, '')));
  const at = splits.findLastIndex((split) => split !== undefined);
  const split = splits[at];
  if (!split) return undefined;
  const rest = pieces.filter((_, index) => index !== at).join('');
  return { split, rest: rest.replace(/^[-_. ]/, '') };
}

export function isSplitList(file: string): boolean {
  return /(^|[/\\])splits\.md$/i.test(file);
}

/** GUM's `splits.md`: a heading for each split, and a bullet for each of its documents. */
export function readSplitList(text: string): Map<string, Split> {
  const splits = new Map<string, Split>();
  let current: Split | undefined;
  for (const line of splitLines(text).map((each) => each.trim())) {
    if (line.startsWith('#')) current = splitNamed(line.replace(/^#+\s*/, ''));
    const [, name] = /^[*-]\s+(\S+)$/.exec(line) ?? [];
    if (name && current) splits.set(name, current);
  }
  return splits;
}

/** "177 train, 30 dev". Empty if no item has a split. */
export function describeSplits(items: readonly { readonly split?: Split }[]): string {
  const count = (split: Split | undefined): number =>
    items.filter((item) => item.split === split).length;
  if (count(undefined) === items.length) return '';
  return [...SPLITS, undefined]
    .filter((split) => count(split) > 0)
    .map((split) => `${count(split).toLocaleString('en')} ${split ?? 'in no split'}`)
    .join(', ');
}
