import { describe, expect, it } from 'vitest';
import { nodeResources } from '../../../cli/resources.ts';
import { textOf } from '../../doc/document.ts';
import { chainsOf } from '../../doc/layer.ts';
import { readText } from '../../formats/read.ts';
import { chainLinks } from '../../lang/generic/links.ts';
import { chooseOption } from '../../resolve/decode.ts';
import { leadOf } from '../../resolve/reasons.ts';
import { decodeDocument, explainLink, scoreDocument } from '../../resolve/resolve.ts';
import { optionsByEntity } from './ranker.ts';

const resources = nodeResources();
const RAW = { mentions: 'predicted', syntax: 'predicted' } as const;

async function resolved(text: string, name = 'general-fast') {
  const [document] = readText(text, 'pasted').documents;
  const scored = await scoreDocument(document, await resources.model(name), resources, RAW);
  const run = await decodeDocument(scored, resources);
  const words = run.layer.mentions.map(({ spans }) => textOf(document, spans));
  const parsed = { ...document, predictedSyntax: run.predictedSyntax };
  const links = chainLinks(parsed, run.layer).map(
    ({ from, to, direction, kind }) => `${words[from]} > ${words[to]}: ${kind ?? direction}`,
  );
  const chains = [...chainsOf(run.layer).values()].map((chain) => chain.map(({ id }) => words[id]));
  return { scored, run, words, links, chains };
}

describe('a ranker’s choice', () => {
  it('pools the mentions of an entity, and names it by the likeliest', () => {
    const options = optionsByEntity([0, 1, 2], [0.25, 0.375, 0.25], [7, 8, 7]);
    expect(options).toMatchObject([
      { to: 1, probability: 0.375 },
      { to: 2, probability: 0.5 },
    ]);
    expect(chooseOption(options, 0.125, 0.5)?.to).toBe(2);
    expect(chooseOption(options, 0.125, 0.8)).toBeUndefined();
  });
});

describe('the default model', () => {
  it.each([
    ['Before she left, Mara paid.', 'she > Mara: fronted'],
    ['"I am going to the store," John said.', 'I > John: quoted'],
    ['This is the plan: we wait.', 'This > the plan: announcing'],
    ['It is odd that the ferry left.', 'It > that the ferry left: anticipatory'],
  ])('draws the cataphor of: %s', async (text, link) => {
    const { run, links } = await resolved(text);
    expect(links).toContain(link);
    expect(run.cataphor[0]).toBeGreaterThan(0.5);
  });

  it.each(['It surprised Tom that she came.', 'Before she left, Tom paid.', 'Mr. Lee hurt her.'])(
    'gives a man no woman’s pronoun in: %s',
    async (text) =>
      expect(
        (await resolved(text)).chains.filter((chain) => /Tom,|,Tom|Lee,/.test(chain.join())),
      ).toEqual([]),
  );

  it.each([
    ['Although he had known her for years, the baker did not ask.', 'he', 'her'],
    [
      'WASHINGTON (AP) — In his first speech, Senator Paul Reyes said that he would run.',
      'WASHINGTON',
      'he',
    ],
    ['(1) Mary saw herself.\n(2) Near her, Sue saw a snake.', 'Mary', 'Sue'],
    ['a. John was tired.\nb. He said that John was late.', 'He', 'John'],
    ['ANNA: Is it late?\nBEN: I do not trust him.\nANNA: Why?\nBEN: It is late.', 'BEN', 'him'],
  ])('in %j keeps %s from %s', async (text, one, other) => {
    const { chains, words } = await resolved(text);
    expect(words).toEqual(expect.arrayContaining([one, other]));
    expect(chains.filter((chain) => chain.includes(one) && chain.includes(other))).toEqual([]);
  });

  it('takes no emoji for a mention', async () => {
    expect((await resolved('Anna loves 🎉. 🎉 is here.')).words.join()).not.toContain('🎉');
  });

  it('gives an anaphor a low cataphor probability', async () => {
    const { run, words, links } = await resolved('Mara paid before she left.');
    expect(links).toEqual(['she > Mara: anaphoric']);
    expect(run.cataphor[words.indexOf('she')]).toBeLessThan(0.05);
  });

  it('shares out a probability of one among a mention’s choices', async () => {
    const { scored } = await resolved('Tom met Anna. She thanked him, and he thanked her.');
    const { links, newEntity } = scored.considered.scores;
    newEntity.forEach((fresh, mention) => {
      const own = links.probability.subarray(links.offsets[mention], links.offsets[mention + 1]);
      expect(own.reduce((sum, probability) => sum + probability, fresh)).toBeCloseTo(1, 2);
    });
  });

  it('explains a link by weights that add up to its odds against a new entity', async () => {
    const { scored, run } = await resolved('Anna sang. She smiled.');
    const { reasons } = explainLink(scored, { from: 1, to: 0 });
    expect(reasons[0].facts).toContain('its gender is female, and the candidate’s is female');
    const odds = run.candidates.probability[run.candidates.offsets[1]] / run.newEntity[1];
    expect(leadOf(reasons)).toBeCloseTo(Math.log(odds), 2);
  });

  it('keeps a family apart through a long text, and finds each again after an absence', async () => {
    const scene =
      'Mrs. Hale poured the tea, and she smiled. Mr. Hale read his paper. ' +
      'Margaret closed her book, because she was tired.\n\n';
    const elsewhere = 'The wind shook the trees. Rain fell on the roofs of the town.\n\n'.repeat(
      150,
    );
    const { chains } = await resolved(
      scene.repeat(8) + elsewhere + scene.repeat(2),
      'fiction-fast',
    );
    const names = ['Mrs. Hale', 'Mr. Hale', 'Margaret'];
    const named = chains.map((chain) => chain.filter((words) => names.includes(words)));
    expect(named.filter((chain) => chain.length > 0)).toEqual(
      names.map((name) => Array(10).fill(name)),
    );
  });
});

describe('the schemes', () => {
  const text = 'Anna is a doctor. She bought a lamp, and Tom admired it in the rain.';

  it('general has singletons and predication', async () => {
    const { chains } = await resolved(text);
    expect(chains).toContainEqual(['Anna', 'a doctor', 'She']);
    expect(chains).toContainEqual(['the rain']);
  });

  it('ontonotes has neither', async () => {
    const { chains } = await resolved(text, 'ontonotes-fast');
    expect(chains).toEqual([
      ['Anna', 'She'],
      ['a lamp', 'it'],
    ]);
  });

  it('fiction has people but no things', async () => {
    const { chains, words } = await resolved(text, 'fiction-fast');
    expect(chains).toContainEqual(['Anna', 'She']);
    expect(words).not.toContain('a lamp');
  });
});
