import { appendTo } from '../../util/lists.ts';
import { fileStem } from '../input.ts';
import { splitInLitBankZip } from './catalogue.ts';
import { isSplitList, splitInFileName, splitNamed, type Split } from './splits.ts';

/** Where a file belongs. A file that was opened on its own belongs nowhere. */
export interface Place {
  readonly corpus?: string;
  /** The corpus whose texts this one annotates again, as GUM is for OntoGUM. */
  readonly variantOf?: string;
  readonly split?: Split;
  /** In an INCEpTION project, the text that the file is one person's annotation of. */
  readonly projectText?: string;
}

interface NamedSplit {
  readonly split: Split;
  readonly rest: string;
  /** The folder holds the splits of several corpora, so it cannot name this one. */
  readonly crowded: boolean;
}

const FORMAT_FOLDER =
  /^(data|v\d+|conll(u|-u)?|ptb|const|trees|dep|coref|brat|jsonl(ines)?|te?xt|(webanno-)?tsv)$/i;
const VARIANT_FOLDER = /^ontogum([-_]conllu?)?$/i;
const KNOWN = [
  { title: 'GUM', folder: /^gum(-(master|main|[\da-f]{40}))?$/i, stem: /^GUM_/ },
  { title: 'LitBank', folder: /^litbank(-(master|main|[\da-f]{40}))?$/i, stem: /^\d+_.+_brat$/ },
];
const UNTITLED = 'Corpus';

/** A folder that says how a corpus is laid out, and so cannot be its name. */
export function isLayoutFolder(name: string): boolean {
  return splitNamed(name) !== undefined || FORMAT_FOLDER.test(name) || VARIANT_FOLDER.test(name);
}

/**
 * The place of each file, from its path below what the user chose, with `/` between the names.
 * `lists` holds each `splits.md` by its path.
 */
export function placeFiles(
  paths: readonly string[],
  lists: ReadonlyMap<string, ReadonlyMap<string, Split>>,
): Place[] {
  const named = splitsInNames(paths);
  const roots = new Set(paths.flatMap((path) => evidentRoot(path, named.has(path)) ?? []));
  const collections = new Set([...roots].flatMap((root) => ancestorsOf(root)));

  return paths.map((path) => {
    const folders = foldersOf(path);
    const ancestors = ancestorsOf(path);
    const inName = named.get(path);
    if (folders.length === 0 && !inName) return {};
    const root =
      ancestors.findLast((folder) => roots.has(folder)) ??
      ancestors.find((folder) => !collections.has(folder)) ??
      ancestors.at(-1);
    const title = titleOf(root?.split('/').at(-1), path, inName);
    const split =
      ancestors.map((folder) => lists.get(folder)?.get(fileStem(path))).findLast(Boolean) ??
      splitInLitBankZip(path) ??
      inName?.split ??
      folders.map((folder) => splitNamed(withoutZip(folder))).findLast(Boolean);
    const isVariant = title === 'GUM' && folders.some((folder) => VARIANT_FOLDER.test(folder));
    return isVariant ? { corpus: 'OntoGUM', variantOf: title, split } : { corpus: title, split };
  });
}

export function folderOf(path: string): string {
  return foldersOf(path).join('/');
}

function foldersOf(path: string): string[] {
  return path.split('/').slice(0, -1);
}

/** Outermost first. */
function ancestorsOf(path: string): string[] {
  return foldersOf(path).map((_, depth, folders) => folders.slice(0, depth + 1).join('/'));
}

function withoutZip(folder: string): string {
  return folder.replace(/\.zip$/i, '');
}

/** A name such as `test.txt` or `night-train.txt` marks a split only beside another split's file. */
function splitsInNames(paths: readonly string[]): Map<string, NamedSplit> {
  const byFolder = new Map<string, { path: string; split: Split; rest: string }[]>();
  for (const path of paths) {
    const found = splitInFileName(path);
    if (found) appendTo(byFolder, folderOf(path), { path, ...found });
  }
  const named = new Map<string, NamedSplit>();
  for (const files of byFolder.values()) {
    const splitsByRest = new Map<string, Split[]>();
    for (const { rest, split } of files) appendTo(splitsByRest, rest, split);
    const hasSeveralSplits = new Set(files.map(({ split }) => split)).size > 1;
    const isShard = (rest: string): boolean => /(^|[-_. ])\d+$/.test(rest);
    const marked = files.filter(
      ({ rest }) =>
        /-(coref)?ud$/.test(rest) ||
        new Set(splitsByRest.get(rest)).size > 1 ||
        (hasSeveralSplits && isShard(rest)),
    );
    const crowded = new Set(marked.map(({ rest }) => (isShard(rest) ? '' : rest))).size > 1;
    for (const { path, split, rest } of marked) {
      named.set(path, { split, rest: isShard(rest) ? '' : rest, crowded });
    }
  }
  return named;
}

/** The folder of the corpus, where a split or a well-known name gives it away. */
function evidentRoot(path: string, hasSplitInName: boolean): string | undefined {
  const folders = foldersOf(path).map(withoutZip);
  const ancestors = ancestorsOf(path);
  const splitDepth = folders.findLastIndex((folder) => splitNamed(folder) !== undefined);
  if (splitDepth >= 0 || hasSplitInName || isSplitList(path)) {
    const above = splitDepth >= 0 ? folders.slice(0, splitDepth) : folders;
    return ancestors[above.findLastIndex((folder) => !isLayoutFolder(folder))];
  }
  return ancestors[folders.findIndex((name) => KNOWN.some(({ folder }) => folder.test(name)))];
}

function titleOf(root: string | undefined, path: string, inName: NamedSplit | undefined): string {
  if (inName?.crowded && inName.rest) return inName.rest;
  const name = root && withoutZip(root);
  if (name && !isLayoutFolder(name)) {
    return KNOWN.find(({ folder }) => folder.test(name))?.title ?? name;
  }
  const known = KNOWN.find(({ stem }) => stem.test(fileStem(path)));
  return known?.title ?? (inName?.rest || (name && !splitNamed(name) ? name : UNTITLED));
}
