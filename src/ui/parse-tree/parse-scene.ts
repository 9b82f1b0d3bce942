import { JOINING_ROOT, TreePaths, type PlacedMention } from '../../core/lang/en/tree-paths.ts';
import { syntaxOf, type Document } from '../../core/doc/document.ts';
import { headOf } from '../../core/doc/heads.ts';
import type { Mention } from '../../core/doc/layer.ts';
import { hullOf } from '../../core/doc/span.ts';
import type { Phrase } from '../../core/doc/syntax.ts';
import { descentTo } from '../../core/lang/generic/phrases.ts';
import { projectPhrases } from '../../core/lang/en/projection/project.ts';

/** A mention's tree, and the path through it to another mention. */
export interface Scene {
  /** The whole sentence, or two under a joining root. */
  readonly whole: Phrase;
  /** The highest node of the path; with no second mention, the whole. */
  readonly top: Phrase;
  readonly isJoined: boolean;
  /** The nodes above either mention's own. */
  readonly ancestors: ReadonlySet<Phrase>;
  readonly path: ReadonlySet<Phrase>;
  readonly from: Phrase;
  readonly to?: Phrase;
  /** The path, in the notation of the path features. */
  readonly description?: string;
  readonly origin: 'own' | 'projected' | 'mixed';
}

/** The scene to draw, or undefined if a sentence has neither a tree nor dependencies. */
export function sceneOf(document: Document, from: Mention, to?: Mention): Scene | undefined {
  const syntax = syntaxOf(document);
  const mentions = (to ? [from, to] : [from]).map((mention) => placed(document, mention));
  const trees: Phrase[] = [];
  for (const { sentence: index } of mentions) {
    const sentence = document.sentences[index];
    const tree = sentence.tree ?? (syntax && projectPhrases(sentence, syntax));
    if (!tree) return undefined;
    trees[index] = tree;
  }

  const descents = mentions.map((mention) => descentTo(trees[mention.sentence], mention));
  const isJoined = mentions.some(({ sentence }) => sentence !== mentions[0].sentence);
  if (isJoined) {
    const children = descents.map(([top]) => top).sort((a, b) => a.start - b.start);
    const root = { label: JOINING_ROOT, start: children[0].start, end: children[1].end, children };
    for (const descent of descents) descent.unshift(root);
  }
  const [ours, theirs = ours] = descents;
  const meeting = ours.findLastIndex((node, depth) => node === theirs[depth]);
  const owned = mentions.filter(({ sentence }) => document.sentences[sentence].tree).length;
  return {
    whole: ours[0],
    top: to ? ours[meeting] : ours[0],
    isJoined,
    ancestors: new Set(descents.flatMap((descent) => descent.slice(0, -1))),
    path: new Set(descents.flatMap((descent) => descent.slice(meeting))),
    from: ours[ours.length - 1],
    to: to && theirs.at(-1),
    description: to && new TreePaths(trees, mentions).describe(0, 1),
    origin: (['projected', to ? 'mixed' : 'own', 'own'] as const)[owned],
  };
}

export function sentenceOf(document: Document, { spans }: Mention): number {
  return document.sentences.findIndex(({ end }) => spans[0].start < end);
}

function placed(document: Document, mention: Mention): PlacedMention {
  const hull = hullOf(mention.spans);
  const head = headOf(mention, syntaxOf(document)) ?? hull.end - 1;
  return { ...hull, head, sentence: sentenceOf(document, mention) };
}
