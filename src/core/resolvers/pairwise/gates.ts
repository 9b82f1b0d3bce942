// The classifiers that decide whether a mention may link at all, and their features.
import { isPronoun } from '../../lang/en/mentions/form.ts';
import { NONE, type MentionProfile, type ProfiledPassage } from '../../lang/en/mentions/profile.ts';
import { areNested, inApposition } from '../../lang/generic/relations.ts';
import { binOf } from '../../ml/hashing.ts';
import type { MaxentOptions } from '../../ml/maxent.ts';
import { classify, trainNamedClassifier, type NamedClassifier } from '../../ml/named-classifier.ts';
import { chainNeighbours, type Example } from '../../resolve/example.ts';
import type { GateSpec } from './recipe.ts';

const LENGTH_BINS = [1, 2, 3, 4, 6, 9];
const SHORT_PRONOUN_LETTERS = 3;
const SHORT_DEFINITE_WORDS = 2;
/** Appositives and nested mentions lie within a few mentions of each other. */
const NEIGHBOURHOOD = 20;

type Side = 'previous' | 'following';

const SIDES = { permit: ['previous', 'following'], anaphoricity: ['previous'] } as const;

/**
 * Labels the mentions for a gate: anaphors are positive or, for the permit gate, those that meet
 * the three rules of the thesis's section 4.3.
 */
export function gateLabels(kind: GateSpec['kind'], { text, entity }: Example): boolean[] {
  const { previous, next } = chainNeighbours(entity);
  return text.mentions.map(({ quotation }, mention) => {
    const isFirst = previous[mention] === NONE;
    if (kind === 'anaphoricity') return !isFirst;
    const nextIsCloser =
      next[mention] !== NONE && next[mention] - mention < mention - previous[mention];
    return isFirst || nextIsCloser || quotation !== NONE;
  });
}

export function trainGate(
  kind: GateSpec['kind'],
  examples: readonly Example[],
  options: MaxentOptions,
): NamedClassifier {
  const labelled = examples.flatMap((example) => {
    const labels = gateLabels(kind, example);
    return gateFeatures(example.text, SIDES[kind]).map((features, mention) => ({
      features,
      isPositive: labels[mention],
    }));
  });
  return trainNamedClassifier(labelled, options);
}

export function scoreGate(
  kind: GateSpec['kind'],
  text: ProfiledPassage,
  classifier: NamedClassifier,
): Float32Array {
  return Float32Array.from(gateFeatures(text, SIDES[kind]), (features) =>
    classify(classifier, features),
  );
}

/**
 * The features of the thesis's section 4.3.1, for every mention. The permit classifier compares a
 * mention with those on both sides; the anaphoricity classifier with the previous ones alone.
 */
export function gateFeatures(text: ProfiledPassage, sides: readonly Side[]): string[][] {
  const features = text.mentions.map((mention) => formFeatures(mention, text));
  for (const side of sides) {
    const order = text.mentions.map((_, index) => index);
    if (side === 'following') order.reverse();
    const wordings = new Set<number>();
    const heads = new Set<number>();
    order.forEach((index, passed) => {
      const mention = text.mentions[index];
      const neighbours = order
        .slice(Math.max(0, passed - NEIGHBOURHOOD), passed)
        .map((other) => text.mentions[other]);
      const comparisons = {
        'string match': wordings.has(mention.wording),
        'head match': heads.has(mention.headWord),
        appositive: neighbours.some((other) => inApposition(mention, other)),
        embedded: neighbours.some((other) => areNested(mention, other)),
      };
      features[index].push(...trueNames(comparisons).map((name) => `${name} with ${side}`));
      wordings.add(mention.wording);
      heads.add(mention.headWord);
    });
  }
  return features;
}

function formFeatures(mention: MentionProfile, { passage }: ProfiledPassage): string[] {
  const { type, determination, words } = mention;
  const pronoun = isPronoun(type);
  const phrase = pronoun || type === 'proper' ? undefined : determination;
  const forms = {
    pronoun,
    'proper noun': type === 'proper',
    'common noun': passage.syntax.upos[mention.head] === 'NOUN',
    'speech pronoun': type === 'speech-pronoun',
    'reflexive pronoun': mention.reflexive,
    'short pronoun': pronoun && passage.tokens[mention.head].form.length <= SHORT_PRONOUN_LETTERS,
    'definite phrase': phrase === 'definite',
    'short definite phrase': phrase === 'definite' && words.length <= SHORT_DEFINITE_WORDS,
    'indefinite phrase': phrase === 'indefinite',
    'quantified phrase': phrase === 'quantified',
    'demonstrative phrase': phrase === 'demonstrative',
    'possessive phrase': phrase === 'possessed',
    'bare phrase': phrase === 'bare',
  };
  return [...trueNames(forms), `length from ${LENGTH_BINS[binOf(words.length, LENGTH_BINS)]}`];
}

function trueNames(tests: Record<string, boolean>): string[] {
  return Object.keys(tests).filter((name) => tests[name]);
}
