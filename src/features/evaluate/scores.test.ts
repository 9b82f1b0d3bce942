// A response has one score, whichever view or command gives it and whatever else is compared.
import { describe, expect, it } from 'vitest';
import { agreementOf } from '../../core/eval/agreement/agreement.ts';
import { describeSettings } from '../../core/eval/comparison.ts';
import { analyseErrors } from '../../core/eval/errors/analyse.ts';
import { describeError } from '../../core/eval/errors/describe.ts';
import { alignToKeys, tallyAligned } from '../../core/eval/judge.ts';
import { DEFAULT_SCORE_OPTIONS } from '../../core/eval/metrics/options.ts';
import { scoresOf } from '../../core/eval/metrics/score.ts';
import { writeDocuments } from '../../core/formats/write.ts';
import {
  compare,
  control,
  CORPUS,
  GOLD,
  handIn,
  inNewBrowsers,
  open,
  settings,
  SWAPPED,
  withTales,
} from '../../testing/comparisons.ts';
import { readOne, tabbed } from '../../testing/formats.ts';
import { newBrowser } from '../../testing/tabs.ts';
import { scoresJob } from './analysis.job.ts';

inNewBrowsers();

/** Drops each set of files in turn, the first as the key, and presses Compare. */
async function dropped(tab, sets: Record<string, string>[], origin?: string) {
  let draft = tab.EMPTY_DRAFT;
  for (const set of sets) {
    const files = Object.entries(set).map(([name, text]) => ({ name, blob: new Blob([text]) }));
    draft = await tab.withFiles(draft, draft.key ? 'responses' : 'key', files, control);
  }
  const responses = draft.responses.map((each) => ({ ...each, origin: origin ?? each.origin }));
  const sides = await tab.storeResponses(tab.storeKey(draft.key, responses), responses, control);
  const corpus = await tab.loadCorpus(sides.corpus);
  return { sides, corpus, ...tab.assemble(corpus, sides, settings) };
}

const conllOf = (comparison, side: number) =>
  scoresOf(
    scoresJob({ ...comparison, options: null }, control).flatMap((row) => row[side]?.tally ?? []),
  ).conll;

describe('one score', () => {
  const song = (extra: string, phrase = ['_', '_']) =>
    tabbed(`# newdoc id = z
# global.Entity = eid-etype-head-other
1 Ana Ana PROPN _ _ 2 nsubj 2:nsubj Entity=(e1--1)
2 llegó llegar VERB _ _ 0 root 0:root _
3 y y CCONJ _ _ 4 cc 4:cc _
3.1 _ _ PRON _ _ _ _ 4:nsubj Entity=(e1--1)
4 cantó cantar VERB _ _ 2 conj 2:conj ${phrase[0]}
${extra}5 su su DET _ _ 6 det 6:det Entity=(e1--1)
6 canción canción NOUN _ _ 4 obj 4:obj ${phrase[1]}

`);
  const [zero, node] = ['Entity=(e1--1)', '_'].map(
    (misc) => `4.1 _ _ PRON _ _ _ _ 4:obj ${misc}\n`,
  );
  const phrase = ['Entity=(e2--1', 'Entity=e2)'];

  it.each([
    ['a zero that the key lacks', song(''), song(zero), 0.7924, '“∅” (at “cantó”)'],
    ['a node that the key lacks in a phrase', song('', phrase), song(node, phrase), 0.75, ''],
  ])(
    'for %s: in Scores, Errors, Agreement, the Lab and the command',
    async (_, key, out, conll, words) => {
      const first = await open();
      const { sides } = await dropped(first, [{ 'key.conllu': key }, { 'out.conllu': out }]);
      await first.settle();
      const tab = await open();
      const corpus = await tab.loadCorpus(sides.corpus);
      const { comparison } = tab.assemble(corpus, sides, settings);
      const { rows, scores } = analyseErrors(comparison, 1);
      const aligned = alignToKeys([readOne(key, 'key.conllu')], [readOne(out, 'out.conllu')]);
      const lab = {
        ...(await import('../lab/experiments.ts')),
        ...(await import('../lab/outputs/scoring.ts')),
      };
      const [entry] = corpus.documents;
      const revision = lab.revisionOf(tab.keyedDocument(entry, 'gold'));
      const record = {
        tested: [entry.id],
        inputs: [{ document: entry.id, layer: 'gold', revision }],
      };
      const outputs = await lab.scoreOutputs(record, ['out'], DEFAULT_SCORE_OPTIONS);
      for (const found of [
        scoresOf(outputs.get('out')!.tallies).conll,
        conllOf(comparison, 1),
        scores.conll,
        agreementOf(comparison.documents).corpus.meanOfPairs!.conll,
        scoresOf(tallyAligned(aligned, {}).tallies).conll,
      ]) {
        expect(found).toBeCloseTo(conll, 4);
      }
      const [{ document }] = comparison.documents;
      expect(rows.map((row) => describeError(document, row)).join()).toContain(words);
      expect(JSON.stringify(corpus.documents[0].document)).not.toContain('misfit');
    },
  );

  it('for a side, whichever other sides are present', async () => {
    const tab = await withTales({ a: undefined, b: undefined, c: undefined });
    await handIn(tab, 'anna', [SWAPPED]);
    await handIn(tab, 'bert', [GOLD, SWAPPED]);
    await handIn(tab, 'neural', [SWAPPED, GOLD], 'run');
    await handIn(tab, 'whole', [GOLD, GOLD, SWAPPED], 'run');
    tab.makeMain([tab.chosenLayer(tab.findHeader('tales/b'), 'bert')]);
    const names = ['anna', 'bert', 'neural', 'whole'];
    for (const key of ['gold', tab.MAIN_LAYERS]) {
      for (const name of names) {
        const others = names.filter((each) => each !== name);
        const alone = conllOf((await compare(tab, [name], key)).comparison, 1);
        for (let set = 1; set < 2 ** others.length; set++) {
          const present = [...others.filter((_, at) => (set >> at) & 1), name];
          const { comparison } = await compare(tab, present, key);
          expect(conllOf(comparison, present.length), `${key}: ${present}`).toBe(alone);
        }
      }
    }
  });

  it.each(['annotator', 'run'])(
    'for agreement among files marked %s, whoever comes first',
    async (origin) => {
      const sets = {
        anna: { 'anna/a.txt': GOLD },
        bert: { 'bert/a.txt': GOLD, 'bert/b.txt': '[Rain]_1 fell, and [it]_1 froze [it]_1.' },
        cleo: { 'cleo/a.txt': SWAPPED, 'cleo/b.txt': '[Rain]_1 fell, and [it]_1 froze [it]_2.' },
      };
      const alphas = [];
      for (const order of [
        ['anna', 'bert', 'cleo'],
        ['cleo', 'anna', 'bert'],
      ]) {
        await newBrowser();
        const tab = await open();
        const { sides, corpus } = await dropped(
          tab,
          order.map((name) => sets[name]),
          origin,
        );
        const names = [sides.key, ...sides.responses];
        if (origin === 'annotator') expect(names).toEqual(order);
        const documents = corpus.documents.map((entry) => ({
          document: entry.document,
          layers: tab.headersOfSides(entry, names).map((each) => tab.comparedLayer(entry, each)),
        }));
        expect(documents).toHaveLength(2);
        alphas.push(agreementOf(documents).corpus.alpha);
        const again = await dropped(
          tab,
          order.map((name) => sets[name]),
          origin,
        );
        expect([again.sides.corpus, again.sides.key, again.corpus.documents.length]).toEqual([
          sides.corpus,
          sides.key,
          2,
        ]);
      }
      expect(alphas[0]).toBeCloseTo(alphas[1], 12);
    },
  );

  it('comes with the model and inputs that the file records, also once it is replaced', async () => {
    const tab = await withTales();
    async function shown(run) {
      const document = readOne(GOLD, 'a.txt');
      const layer = { ...document.layers[0], origin: 'run' as const, run };
      const blob = new Blob([writeDocuments([{ document, layer }], 'jsonl').text]);
      const keyed = await tab.withLibraryKey(tab.EMPTY_DRAFT, CORPUS, 'gold', control);
      const { key, responses } = await tab.withFiles(
        keyed,
        'responses',
        [{ name: 'out.jsonl', blob }],
        control,
      );
      await tab.storeResponses(key, [{ ...responses[0], replaces: true }], control);
      await tab.settle();
      return (await compare(await open(), ['out'])).comparison;
    }
    const helped = await shown({ model: 'general', mentions: 'gold', syntax: 'given' });
    expect(describeSettings(helped)).toContain(
      'out: A run of general, with gold mentions and given trees.',
    );
    expect(helped.cautions).toHaveLength(2);
    const unaided = await shown({ model: 'fiction', mentions: 'predicted', syntax: 'predicted' });
    expect(describeSettings(unaided).join()).toContain('A run of fiction, with predicted mentions');
    expect(unaided.cautions).toEqual([]);
  });

  it('is also given without singletons, against a key that has none', async () => {
    const tab = await withTales();
    await handIn(tab, 'neural', [GOLD.replace('met', '[met]_3')], 'run');
    const { comparison } = await compare(tab, ['neural']);
    const [[, { tally, withoutSingletons }]] = scoresJob({ ...comparison, options: null }, control);
    expect(scoresOf([tally]).conll).toBeLessThan(1);
    expect(scoresOf([withoutSingletons]).conll).toBe(1);
  });
});
