// Rewritten copies of treebank sentences, for what stories and typed examples have and treebanks lack.
import type { Random } from '../../src/core/ml/random.ts';
import type { Tree, TreebankWord } from './syntax-treebank.ts';

const NAMING_RATE = 0.12;
const INVERSION_RATE = 0.5;
const UNPUNCTUATED_RATE = 0.05;

/**
 * Verbs of speech. Many of them take an object elsewhere, so the parser must learn not to take an
 * inverted subject for one.
 */
const SPEECH_VERBS = 'ask answer call shout whisper add repeat demand return murmur'.split(' ');

/** Returns a function that usually gives a tree back as it is, and now and then rewrites it. */
export function treeVarier(trees: readonly Tree[], random: Random): (tree: Tree) => Tree {
  const names = trees.flatMap((tree) => tree.filter((_, index) => isLoneName(tree, index)));
  const pickName = (): TreebankWord => names[Math.floor(random() * names.length)];
  return (original) => {
    let tree = original;
    const verb = reportingVerb(tree);
    const inverts = verb >= 0 && random() < INVERSION_RATE;
    if (names.length > 0 && (inverts || random() < NAMING_RATE)) tree = withNames(tree, pickName);
    if (inverts) tree = withSubjectAfter(withSpeechVerb(tree, verb, random), verb);
    return random() < UNPUNCTUATED_RATE ? withoutFinalStop(tree) : tree;
  };
}

function isLoneName(tree: Tree, index: number): boolean {
  const { xpos, deprel } = tree[index];
  return xpos === 'NNP' && deprel === 'nsubj' && tree.every((word) => word.head !== index);
}

/** "Then she paid" becomes "Then Mara paid". */
function withNames(tree: Tree, pickName: () => TreebankWord): Tree {
  return tree.map((word) =>
    /^s?he$/i.test(word.form) ? { ...pickName(), head: word.head, deprel: word.deprel } : word,
  );
}

/** Half the time, "said" or "says" becomes another verb of speech. */
function withSpeechVerb(tree: Tree, verb: number, random: Random): Tree {
  if (tree[verb].lemma !== 'say' || random() < 0.5) return tree;
  const lemma = SPEECH_VERBS[Math.floor(random() * SPEECH_VERBS.length)];
  const form = lemma + (tree[verb].xpos === 'VBD' ? 'ed' : 's');
  return tree.with(verb, { ...tree[verb], form, lemma });
}

/** The verb of `"Yes," she said`, or -1. */
function reportingVerb(tree: Tree): number {
  return tree.findIndex((word, verb) => {
    if (word.upos !== 'VERB' || !/^VB[DZ]$/.test(word.xpos)) return false;
    const start = subjectStart(tree, verb);
    const followsSpeech = tree
      .slice(0, Math.max(start, 0))
      .some(({ head, deprel }) => head === verb && deprel === 'ccomp');
    return followsSpeech && !/^(I|we|you|they|it)$/i.test(tree[verb - 1].form);
  });
}

/** Where the verb's subject begins, if it runs right up to the verb; else -1. */
function subjectStart(tree: Tree, verb: number): number {
  const subject = tree.findIndex(({ head, deprel }) => head === verb && deprel === 'nsubj');
  const isInSubject = (index: number): boolean =>
    index === subject || (tree[index].head !== index && isInSubject(tree[index].head));
  let start = verb;
  while (start > 0 && isInSubject(start - 1)) start--;
  return start < verb ? start : -1;
}

/** `"Yes," Mara said` becomes `"Yes," said Mara`. */
function withSubjectAfter(tree: Tree, verb: number): Tree {
  const order = [...tree.keys()].toSpliced(verb, 1).toSpliced(subjectStart(tree, verb), 0, verb);
  return order.map((index) => ({ ...tree[index], head: order.indexOf(tree[index].head) }));
}

function withoutFinalStop(tree: Tree): Tree {
  const last = tree.length - 1;
  const isSpare = tree[last].form === '.' && tree.every((word) => word.head !== last);
  return isSpare ? tree.slice(0, last) : tree;
}
