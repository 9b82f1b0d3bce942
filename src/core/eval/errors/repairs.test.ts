import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOne } from '../../../testing/formats.ts';
import { chainsOf, compareMentions, type Layer } from '../../doc/layer.ts';
import { spansKey } from '../../doc/span.ts';
import { DEFAULT_COMPARISON_SETTINGS } from '../comparison.ts';
import { scoresOf, tallyDocument } from '../metrics/score.ts';
import { analyseErrors } from './analyse.ts';
import { applyRepairs, classifyErrors } from './classify.ts';
import { describeError } from './describe.ts';
import { errorRows } from './rows.ts';
import { KK_TYPES } from './types.ts';

const TEXT = readOne("[She]_1 saw the pilot's son, Rui, and it hit him in Faro");
const ZEROS = [1, 10];
const DOCUMENT = {
  ...TEXT,
  tokens: TEXT.tokens.map((token, at) =>
    ZEROS.includes(at) ? { ...token, end: token.start, empty: true as const } : token,
  ),
};
const SEEDED = { seed: 6, numRuns: 400 };

const spans = fc
  .tuple(fc.nat(9), fc.constantFrom(1, 1, 1, 2, 3), fc.constantFrom(false, false, false, true))
  .map(([start, length, hasGap]) => [
    { start, end: start + length },
    ...(hasGap ? [{ start: start + length + 1, end: start + length + 2 }] : []),
  ]);
const drafts = fc.array(fc.record({ spans, entity: fc.nat(4) }), { maxLength: 16, size: 'max' });

function layerOf(mentions): Layer {
  return {
    ...TEXT.layers[0],
    mentions: mentions.map((mention, id) => ({ id, ...mention })).sort(compareMentions),
    entities: [...new Set<number>(mentions.map(({ entity }) => entity))].map((id) => ({ id })),
  };
}

const layers = drafts.map(layerOf);
const withoutRepeats = drafts.map((all) =>
  layerOf([...new Map(all.map((one) => [spansKey(one.spans), one])).values()]),
);

function linkedChains(layer: Layer) {
  const chains = [...chainsOf(layer).values()].map((chain) =>
    [...new Set(chain.map((mention) => spansKey(mention.spans)))].sort(),
  );
  return chains.filter((chain) => chain.length > 1).sort();
}

const tally = (key: Layer, response: Layer, options = {}) =>
  tallyDocument(
    { document: DOCUMENT, layer: key },
    { document: DOCUMENT, layer: response },
    options,
  );

test('the repairs turn the response into the key, singletons aside', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(layers, layers, (key, response) => {
      const { errors, repairs } = classifyErrors(DOCUMENT, key, response);
      errors.forEach(({ type }) => seen.add(type));
      expect(linkedChains(applyRepairs(response, repairs))).toEqual(linkedChains(key));
    }),
    SEEDED,
  );
  expect(seen).toEqual(new Set(KK_TYPES));
});

function linkErrors(key: Layer, response: Layer) {
  return errorRows({ name: 'a', index: 0, document: DOCUMENT, key, response, match: 'exact' }, []);
}

test('a layer has no errors against itself, even with a span in several chains', () => {
  fc.assert(
    fc.property(layers, (key) => {
      const renamed = layerOf(key.mentions.map((one) => ({ ...one, entity: 9 - one.entity })));
      expect(classifyErrors(DOCUMENT, key, renamed).errors).toEqual([]);
      expect(linkErrors(key, renamed)).toEqual([]);
    }),
    SEEDED,
  );
});

test('without stated links, the link errors are those that MUC counts', () => {
  fc.assert(
    fc.property(withoutRepeats, withoutRepeats, (key, response) => {
      const { muc } = tally(key, response, { zeros: 'linear' });
      const types = linkErrors(key, response).map(({ type }) => type);
      expect(types.filter((type) => type === 'recall')).toHaveLength(muc.key - muc.recalled);
      expect(types.filter((type) => type !== 'recall')).toHaveLength(muc.response - muc.precise);
    }),
    SEEDED,
  );
});

test('any two layers give rows with distinct ids, and the scores of the scorer', () => {
  fc.assert(
    fc.property(layers, layers, (key, response) => {
      const documents = [{ key: 'a', document: DOCUMENT, layers: [key, response] }];
      const { rows, scores } = analyseErrors(
        { documents, settings: DEFAULT_COMPARISON_SETTINGS },
        1,
      );
      expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
      expect(scores).toEqual(scoresOf([tally(key, response)]));
      for (const row of rows) {
        expect(row.otherSpans).not.toEqual(row.spans);
        expect(describeError(DOCUMENT, row)).toMatch(/^The .*“.*\.$/);
      }
    }),
    { ...SEEDED, numRuns: 150 },
  );
});
