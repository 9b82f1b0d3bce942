// The features of a mention and a candidate: flat ones, paths, and simplified trees.
import type { ResolverInput } from '../../../doc/resolver-input.ts';
import type { Phrase } from '../../../doc/syntax.ts';
import type { NounLexicon } from '../../../lang/en/lexicon/nouns.ts';
import type { ProfiledPassage } from '../../../lang/en/mentions/profile.ts';
import { TreePaths } from '../../../lang/en/tree-paths.ts';
import {
  categoryOf,
  descentTo,
  phraseTrees,
  type HeadedSpan,
} from '../../../lang/generic/phrases.ts';
import { IntList } from '../../../ml/sparse-rows.ts';
import {
  TREE_DECAY,
  treeFragments,
  type Fragment,
  type LabelledTree,
} from '../../../ml/tree-kernel.ts';
import { MAX_FLAT_FEATURES, ownFeatures, pairFeatures } from './flat-features.ts';
import { FLAT_NAMES, quantifiedColumn } from './flat-space.ts';
import { traitsOf, type MentionTraits } from './traits.ts';

/** With three phrases expanded at most, four words allow this many fragments. */
export const MOST_FRAGMENTS = 55;
const MOST_WORDS = 4;
/** How many sisters are kept on each side of the mention. */
const REACH = 2;
const MOST_CHILDREN = 4;
const FUNCTION_TAGS = new Set(['ADP', 'AUX', 'CCONJ', 'DET', 'PART', 'SCONJ']);
const PREDICATE_TAGS = new Set(['VERB', 'ADJ']);
/** Phrases whose first word says most about them, as "that" does of a clause. */
const OPENED_BY_CUE = new Set(['SBAR', 'S', 'PP', 'VP']);

/** What can be said of one text's mentions, alone and with a cluster. */
export class InstanceFeatures {
  private readonly text: ProfiledPassage;
  private readonly traits: readonly MentionTraits[];
  private readonly ids = new Int32Array(MAX_FLAT_FEATURES);
  private readonly holding = new Int32Array(FLAT_NAMES.length);
  private readonly seen = new IntList();
  private knownTrees?: readonly Phrase[];
  private knownPaths?: TreePaths;

  constructor(text: ProfiledPassage, nouns: NounLexicon) {
    this.text = text;
    this.traits = traitsOf(text, nouns);
  }

  get paths(): TreePaths {
    return (this.knownPaths ??= new TreePaths(this.trees, this.text.mentions));
  }

  private get trees(): readonly Phrase[] {
    return (this.knownTrees ??= phraseTrees(this.text.passage));
  }

  own(mention: number): number[] {
    return ownFeatures(this.traits[mention]);
  }

  /**
   * The fragments of a mention's simplified tree. The dot product of two mentions' fragments is
   * their tree kernel.
   */
  fragments(mention: number): Fragment[] {
    const profile = this.text.mentions[mention];
    const tree = simplifiedTree(this.trees[profile.sentence], profile, this.text.passage);
    return treeFragments(tree, TREE_DECAY);
  }

  /** Adds the cluster-level flat features. */
  addFlat(mention: number, members: readonly number[], columns: IntList): void {
    const { traits, ids, holding, seen } = this;
    seen.length = 0;
    for (const member of members) {
      const count = pairFeatures(traits[mention], traits[member], ids);
      for (let at = 0; at < count; at++) if (holding[ids[at]]++ === 0) seen.push(ids[at]);
    }
    for (let at = 0; at < seen.length; at++) {
      const id = seen.at(at);
      columns.push(quantifiedColumn(id, holding[id], members.length));
      holding[id] = 0;
    }
  }

  /** Adds each known path that leads to any member, once. */
  addPaths(
    mention: number,
    members: readonly number[],
    known: ReadonlyMap<number, number>,
    columns: IntList,
  ): void {
    const { paths } = this;
    const first = columns.length;
    for (const member of members) {
      const column = known.get(paths.pathId(mention, member));
      if (column === undefined) continue;
      let at = first;
      while (at < columns.length && columns.at(at) !== column) at++;
      if (at === columns.length) columns.push(column);
    }
  }
}

/**
 * The mention in its setting, after the simple expansion of Yang, Su and Tan (2006): its node,
 * marked with `*`, and its parent, each with its children and no more. The verb phrase that follows
 * is opened too. Only function words are kept, and for a pronoun the verb and adjective that may
 * show it to be pleonastic: `(S (NP* it) (VP (VB be) (ADJP odd) (SBAR that)))`.
 */
export function simplifiedTree(
  tree: Phrase,
  mention: HeadedSpan,
  passage: ResolverInput,
): LabelledTree {
  const descent = descentTo(tree, mention);
  const node = descent[descent.length - 1];
  const parent = descent.at(-2);
  const simplifier = new Simplifier(passage, mention);
  const own = simplifier.mentionNode(node);
  if (!parent) return own;

  const place = parent.children.indexOf(node);
  const after = simplifier.worded(parent.children.slice(place + 1, place + 1 + 2 * REACH));
  const before = simplifier.worded(parent.children.slice(Math.max(0, place - 2 * REACH), place));
  const predicate = after.find((sister) => categoryOf(sister) === 'VP');
  // Only a few words are kept, and those after the mention are chosen first.
  const right = after
    .slice(0, REACH)
    .map((sister) =>
      sister === predicate ? simplifier.predicate(sister) : simplifier.cue(sister),
    );
  const left = before.slice(-REACH).map((sister) => simplifier.cue(sister));
  return { label: categoryOf(parent), children: [...left, own, ...right] };
}

class Simplifier {
  private readonly passage: ResolverInput;
  private readonly isPronoun: boolean;
  private wordsLeft = MOST_WORDS;

  constructor(passage: ResolverInput, { start, end, head }: HeadedSpan) {
    this.passage = passage;
    this.isPronoun = end - start === 1 && ['PRON', 'DET'].includes(passage.syntax.upos[head]);
  }

  mentionNode(node: Phrase): LabelledTree {
    const label = `${shortLabel(node)}*`;
    if (this.isPronoun && node.end - node.start === 1) {
      this.wordsLeft--;
      return { label, children: [leaf(this.passage.tokens[node.start].form.toLowerCase())] };
    }
    if (node.children.length === 0) return leaf(label);
    const children = this.worded(node.children)
      .filter((child, at, all) => at === 0 || shortLabel(child) !== shortLabel(all[at - 1]))
      .slice(0, MOST_CHILDREN)
      .map((child, at) => (at === 0 ? this.cue(child) : leaf(shortLabel(child))));
    return { label, children };
  }

  /** The verb phrase below any auxiliaries, less its adverbs. */
  predicate(phrase: Phrase): LabelledTree {
    const inner = phrase.children.find((child) => categoryOf(child) === 'VP');
    if (inner) return this.predicate(inner);
    const children = this.worded(phrase.children)
      .filter((child) => !/^(ADV|RB)/.test(child.label))
      .slice(0, MOST_CHILDREN);
    return { label: 'VP', children: children.map((child) => this.cue(child)) };
  }

  /** A node's label, over its telling word if it has one. */
  cue(node: Phrase): LabelledTree {
    const label = shortLabel(node);
    const position = this.cuePosition(node);
    if (position === undefined || this.wordsLeft === 0) return leaf(label);
    this.wordsLeft--;
    const lemma = this.passage.syntax.lemma[position];
    const word = lemma === '_' ? this.passage.tokens[position].form : lemma;
    return { label, children: [leaf(word.toLowerCase())] };
  }

  worded(nodes: readonly Phrase[]): Phrase[] {
    const { upos } = this.passage.syntax;
    return nodes.filter(({ start, children }) => children.length > 0 || upos[start] !== 'PUNCT');
  }

  private cuePosition(node: Phrase): number | undefined {
    const { upos } = this.passage.syntax;
    const category = categoryOf(node);
    if (this.isPronoun && category === 'ADJP') {
      const offset = upos.slice(node.start, node.end).indexOf('ADJ');
      return offset < 0 ? undefined : node.start + offset;
    }
    const isWord = node.children.length === 0;
    if (this.isPronoun && isWord && PREDICATE_TAGS.has(upos[node.start])) return node.start;
    const isOpened = (isWord || OPENED_BY_CUE.has(category)) && FUNCTION_TAGS.has(upos[node.start]);
    return isOpened ? node.start : undefined;
  }
}

/** Tense says nothing of anaphoricity, so all verbs share a tag. */
function shortLabel(node: Phrase): string {
  return node.label.startsWith('VB') ? 'VB' : categoryOf(node);
}

function leaf(label: string): LabelledTree {
  return { label, children: [] };
}
