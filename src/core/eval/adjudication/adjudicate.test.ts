import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { annotator, arbitraryAnnotators } from '../../../testing/annotators.ts';
import { parsedDocument } from '../../../testing/edits.ts';
import { chainKeys, readOne } from '../../../testing/formats.ts';
import { layerFromChains, type Layer } from '../../doc/layer.ts';
import { spansKey } from '../../doc/span.ts';
import { layerFault } from '../../formats/layer-file.ts';
import { adjudicate, decisionsFollowing, disputeOf, type Dispute } from './adjudicate.ts';
import { decisionFor, type Choice, type Decision, type Question } from './question.ts';

const document = readOne('one two three four five six seven eight nine ten');
const DICE = fc.infiniteStream(fc.noBias(fc.nat()));

/** Answers until nothing is open. Every layer on the way must be valid. */
function settle(dispute: Dispute, answer: (open: Question[]) => [Question, Choice]) {
  const decisions: Decision[] = [];
  for (;;) {
    const { layer, questions } = adjudicate(dispute, 'new', decisions);
    expect(layerFault(layer, document.tokens.length)).toBeUndefined();
    const open = questions.filter(({ chosen }) => !chosen);
    if (open.length === 0) return { layer, decisions };
    decisions.push(decisionFor(...answer(open)));
    expect(decisions.length).toBeLessThan(500);
  }
}

function choiceOf(side: string, question: Question): [Question, Choice] {
  return [question, question.choices.find(({ sides }) => sides.includes(side))!];
}

/** Each mention with itself, and each two that corefer. */
function pairsOf(layer: Layer) {
  return layer.mentions.flatMap((a) =>
    layer.mentions
      .filter((b) => a.entity === b.entity)
      .map((b) => `${spansKey(a.spans)} ${spansKey(b.spans)}`),
  );
}

describe('adjudication', () => {
  it('gives the chains of an annotator who is always chosen, in any order of questions', () => {
    const property = fc.property(arbitraryAnnotators(), DICE, (layers, dice) => {
      const below = (bound: number) => dice.next().value % bound;
      const favourite = layers[below(layers.length)];
      const dispute = disputeOf(document, layers);
      const { layer } = settle(dispute, (open) =>
        choiceOf(favourite.name, open[below(open.length)]),
      );
      expect(chainKeys(layer)).toEqual(chainKeys(favourite));
      const atOnce = adjudicate(dispute, 'new', decisionsFollowing(dispute, [], favourite.name));
      expect(atOnce.layer).toEqual(layer);
    });
    fc.assert(property, { seed: 6, numRuns: 150 });
  });

  it('starts from exactly what all agree on, and ends whatever is chosen', () => {
    const property = fc.property(arbitraryAnnotators(), DICE, (layers, dice) => {
      const pick = <Item>(items: readonly Item[]) => items[dice.next().value % items.length];
      const dispute = disputeOf(document, layers);
      const [first, ...others] = layers.map(pairsOf);
      const agreed = first.filter((pair) => others.every((pairs) => pairs.includes(pair)));
      expect(pairsOf(adjudicate(dispute, 'new', []).layer)).toEqual(agreed);
      const { layer } = settle(dispute, (open) => {
        const question = pick(open);
        return [question, pick(question.choices)];
      });
      expect(pairsOf(layer)).toEqual(expect.arrayContaining(agreed));
    });
    fc.assert(property, { seed: 6, numRuns: 80 });
  });

  it.each(['A', 'B'])('asks once about a chain that one annotator divides: %s', (side) => {
    const layers = [annotator('A', [0, 1, 2, 3, 4, 5]), annotator('B', [0, 2, 4], [1, 3, 5])];
    const { decisions } = settle(disputeOf(document, layers), ([open]) => choiceOf(side, open));
    expect(decisions).toHaveLength(1);
  });

  it('asks about edges, then the cataphor mark, then the type, and keeps the answers', () => {
    const one = (name: string, end: number, type: string, cataphor?: true): Layer => {
      const layer = layerFromChains(name, 'annotator', [[{ start: 0, end }]]);
      return {
        ...layer,
        entities: [{ id: 0, type }],
        mentions: [{ ...layer.mentions[0], cataphor }],
      };
    };
    const dispute = disputeOf(document, [one('A', 2, 'place'), one('B', 3, 'person', true)]);
    const { layer, decisions } = settle(dispute, ([open]) =>
      choiceOf(open.kind === 'edges' ? 'A' : 'B', open),
    );
    const { questions } = adjudicate(dispute, 'new', decisions);
    expect(questions.map(({ kind }) => kind)).toEqual(['edges', 'cataphor', 'type']);
    expect(layer.mentions).toEqual([
      { id: 0, entity: 0, spans: [{ start: 0, end: 2 }], cataphor: true, by: 'Adjudicator' },
    ]);
    expect(layer.entities).toEqual([{ id: 0, type: 'person' }]);
  });

  it('reads decisions as they were first stored', () => {
    const dispute = disputeOf(document, [annotator('A', [0, 1, 2]), annotator('B', [0], [1])]);
    const stored = [
      { question: 'entity 1-1', value: '0-0', sides: ['A'] },
      { question: 'words 2-2', value: '2-2', sides: ['A'] },
    ];
    expect(chainKeys(adjudicate(dispute, 'new', stored).layer)).toEqual(['0-1 1-2 2-3']);
  });

  it('keeps the zeros, gaps, bridges and split antecedents that all have', () => {
    const parsed = parsedDocument();
    const [gold] = parsed.layers;
    const dispute = disputeOf(parsed, [gold, { ...gold, name: 'copy' }]);
    const { layer, questions } = adjudicate(dispute, 'new', []);
    expect(questions).toEqual([]);
    expect(chainKeys(layer)).toEqual(chainKeys(gold));
    expect(layer.mentions.flatMap(({ bridges = [] }) => bridges)).toEqual([
      { entity: 0, relation: 'part' },
    ]);
    expect(layer.entities.flatMap(({ splitAntecedents = [] }) => splitAntecedents)).toHaveLength(2);
  });
});
