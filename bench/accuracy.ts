// The tables of docs/results/accuracy.md: npm run bench:accuracy [-- PART…]
// It exits with 1 if an F1 of the chains, of GAP or of the papers' systems, or a share in the novels, has fallen.
import { join } from 'node:path';
import { readGum, readLitBank, readOntoGum } from '../scripts/training/corpora.ts';
import { readGap } from '../scripts/training/gap.ts';
import { nodeResources } from '../src/cli/resources.ts';
import type { Document } from '../src/core/doc/document.ts';
import { resolverInputOf } from '../src/core/doc/resolver-input.ts';
import type { Run } from '../src/core/doc/run.ts';
import { scoresOf, type ScoreOptions } from '../src/core/eval/metrics/score.ts';
import { binBestCandidates, calibrationOf } from '../src/core/experiment/breakdowns.ts';
import type { RowResult } from '../src/core/experiment/result.ts';
import { profileMentions } from '../src/core/lang/en/mentions/profile.ts';
import { adaptModel } from '../src/core/resolve/adapt.ts';
import { labelExample } from '../src/core/resolve/example.ts';
import type { InputOptions } from '../src/core/resolve/prepare.ts';
import { decodeDocument, scoreDocument } from '../src/core/resolve/resolve.ts';
import { findSystem, SHIPPED_MODELS } from '../src/core/resolve/systems.ts';
import { sum } from '../src/core/util/lists.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { printCataphors } from './cataphors.ts';
import { BARE_TOKENS, GOLD_INPUT, resolveAll, tallyRuns } from './evaluate.ts';
import { gapF1 } from './gap.ts';
import { KEY_KINDS, novelNames, readNovel, scoreNovel } from './novel-key.ts';
import { readEveryday, readWinoBias, type ShortText } from './short-texts.ts';
import { recordScores, recordTable } from './results.ts';
import { testOnSpanish } from './spanish.ts';
import { percent } from './table.ts';
import { judgeTextbook } from './textbook/textbook.ts';

const corpora = sharedPath('corpora');
const resources = nodeResources();
const gum = readGum(corpora, 'dev');
const BY_HEAD: Partial<ScoreOptions> = { match: 'head', singletons: 'drop' };
/** What follows a scheme's name in those of its two models. */
const SPEEDS = ['', '-fast'];
const MODEL_COLUMNS = ['Transformer', 'Fast'];

function conll(
  documents: readonly Document[],
  runs: readonly Run[],
  options: Partial<ScoreOptions> = {},
): string {
  return percent(scoresOf(tallyRuns(documents, runs, options)).conll);
}

/** The transformer's result, then the fast model's. */
async function ofBoth<Result>(
  scheme: string,
  measure: (name: string) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const speed of SPEEDS) results.push(await measure(scheme + speed));
  return results;
}

/** The runs, and the expected calibration error of each mention's likeliest candidate. */
async function resolveCorpus(
  name: string,
  documents: readonly Document[],
  input: InputOptions,
): Promise<{ runs: Run[]; error: string }> {
  const model = await resources.model(name);
  const runs: Run[] = [];
  const bins = [];
  for (const document of documents) {
    const scored = await scoreDocument(document, model, resources, input);
    runs.push(await decodeDocument(scored, resources));
    const passage = resolverInputOf(document, scored.considered.syntax!);
    const text = profileMentions(passage, scored.mentions, await resources.nouns());
    bins.push(binBestCandidates(scored.scores.links, labelExample(document, text).entity));
  }
  return { runs, error: calibrationOf(bins).ece.toFixed(3) };
}

async function printChains(): Promise<void> {
  const [ontoGum, litBank] = [readOntoGum(corpora, 'dev'), readLitBank(corpora, 'dev')];
  const settings: [string, string, string, Document[], InputOptions, Partial<ScoreOptions>?][] = [
    ['GUM', 'general', 'bare tokens, head match, no singletons', gum, BARE_TOKENS, BY_HEAD],
    ['GUM', 'general', 'gold mentions and syntax', gum, GOLD_INPUT],
    ['OntoGUM', 'ontonotes', 'bare tokens', ontoGum, BARE_TOKENS],
    ['LitBank', 'fiction', 'bare tokens', litBank, BARE_TOKENS],
    ['LitBank', 'fiction', 'gold mentions', litBank, GOLD_INPUT],
  ];
  const [scores, errors]: string[][][] = [[], []];
  const runs: Run[][][] = [];
  for (const [data, scheme, setting, documents, input, options] of settings) {
    const both = await ofBoth(scheme, (name) => resolveCorpus(name, documents, input));
    scores.push([data, scheme, setting, ...both.map((one) => conll(documents, one.runs, options))]);
    errors.push([data, setting, ...both.map(({ error }) => error)]);
    runs.push(both.map((one) => one.runs));
  }
  recordScores('chains', ['Data', 'Scheme', 'Setting', ...MODEL_COLUMNS], 3, scores);
  recordTable('calibration', ['Calibration error', 'Setting', ...MODEL_COLUMNS], errors);

  const [bare, gold] = runs;
  const genres = [...new Set(gum.map(({ metadata }) => metadata.genre))];
  recordTable(
    'genres',
    ['Genre', 'Bare tokens', 'Fast', 'Gold mentions', 'Fast'],
    genres.map((genre) => {
      const inGenre = (_: unknown, at: number): boolean => gum[at].metadata.genre === genre;
      const documents = gum.filter(inGenre);
      return [
        genre,
        ...bare.map((all) => conll(documents, all.filter(inGenre), BY_HEAD)),
        ...gold.map((all) => conll(documents, all.filter(inGenre))),
      ];
    }),
  );
  printCataphors(gum, bare);
}

async function layersOf(
  name: string,
  texts: readonly { document: Document }[],
): Promise<Run['layer'][]> {
  const documents = texts.map(({ document }) => document);
  const runs = await resolveAll(documents, await resources.model(name), resources, BARE_TOKENS);
  return runs.map(({ layer }) => layer);
}

async function printGap(): Promise<void> {
  const gap = readGap(corpora, 'dev');
  const both = await ofBoth('general', (name) => layersOf(name, gap));
  const rows = ([undefined, 'feminine', 'masculine'] as const).map((gender) => [
    `${gender ?? 'all'} pronouns`,
    ...both.map((layers) => percent(gapF1(gap, layers, gender))),
  ]);
  recordScores('gap', ['GAP, F1', ...MODEL_COLUMNS], 1, rows);
}

function printCounts(
  title: string,
  both: readonly (readonly { kind: string; passed: boolean }[])[],
): void {
  const rows = [...new Set(both[0].map(({ kind }) => kind)), 'all'].map((name) => [
    name,
    ...both.map((verdicts) => {
      const within = verdicts.filter(({ kind }) => name === 'all' || kind === name);
      return `${within.filter(({ passed }) => passed).length} of ${within.length}`;
    }),
  ]);
  recordTable(title.toLowerCase(), [title, ...MODEL_COLUMNS], rows);
}

async function printShortTexts(title: string, texts: readonly ShortText[]): Promise<void> {
  const both = await ofBoth('general', async (name) =>
    (await layersOf(name, texts)).map((layer, at) => ({
      kind: texts[at].kind,
      passed: texts[at].isRight(layer),
    })),
  );
  printCounts(title, both);
}

async function printTextbook(): Promise<void> {
  const both = await ofBoth('general', async (name) => {
    const verdicts = await judgeTextbook(await resources.model(name), resources);
    return verdicts.map(({ category, passed }) => ({ kind: category, passed }));
  });
  printCounts('Textbook sentences', both);
}

const ADAPTING_DOCUMENTS = 10;

/** The documents are spread evenly over `train`, and so over its genres. */
async function printAdapting(): Promise<void> {
  const [train, dev] = [readOntoGum(corpora, 'train'), readOntoGum(corpora, 'dev')];
  const some = Array.from(
    { length: ADAPTING_DOCUMENTS },
    (_, at) => train[Math.floor((at * train.length) / ADAPTING_DOCUMENTS)],
  );
  const general = await resources.model('general');
  const options = { name: 'general, adapted', input: BARE_TOKENS, seed: 1 };
  const { model: adapted } = await adaptModel(some, general, resources, options);
  const rows: string[][] = [];
  for (const model of [general, adapted, await resources.model('ontonotes')]) {
    const runs = await resolveAll(dev, model, resources, BARE_TOKENS);
    rows.push([model.name, conll(dev, runs), conll(dev, runs, { singletons: 'drop' })]);
  }
  recordTable('adapting', ['On OntoGUM', 'As it comes', 'Singletons dropped'], rows);
}

async function printPapers(): Promise<void> {
  const papers = SHIPPED_MODELS.filter(({ group }) => group === 'papers');
  const recipe = findSystem('head-match');
  const models = [
    ...(await Promise.all(papers.map(({ name }) => resources.model(name)))),
    { name: recipe.name, recipe, parts: {}, trainedOn: [], fingerprints: [] },
  ];
  const rows: string[][] = [];
  for (const model of models) {
    const gold = await resolveAll(gum, model, resources, GOLD_INPUT);
    const bare = await resolveAll(gum, model, resources, BARE_TOKENS);
    rows.push([model.name, conll(gum, gold), conll(gum, bare, BY_HEAD)]);
  }
  recordScores('papers', ['Model', 'Gold mentions', 'Bare tokens'], 1, rows);
}

async function printSpanish(): Promise<void> {
  const papers = SHIPPED_MODELS.filter(({ group }) => group === 'papers').map(
    ({ system }) => system,
  );
  const systems = ['head-match', ...papers, 'postcedent-light', 'postcedent'];
  const [gold, predicted] = await testOnSpanish(systems, 'held out', resources);
  console.log(
    `AnCora dev, ${gold[0].documentIds.length} held-out documents. Trees and empty nodes are given.`,
  );
  const header = ['System', 'Predicted mentions', 'Gold mentions'];
  const rowsOf = (cell: (row: RowResult) => string): string[][] =>
    gold.map((row, at) => [row.label, cell(predicted[at]), cell(row)]);
  recordTable(
    'spanish intervals',
    ['95% intervals', ...header.slice(1)],
    rowsOf(
      ({
        intervals: {
          conll: { low, high },
        },
      }) => `${percent(low)}–${percent(high)}`,
    ),
  );
  recordScores(
    'spanish',
    header,
    1,
    rowsOf(({ scores }) => percent(scores.conll)),
  );
}

async function printNovels(): Promise<void> {
  const novels = novelNames().map((name) => readNovel(name));
  const both = await ofBoth('fiction', async (name) =>
    (await layersOf(name, novels)).map((layer, at) => {
      const { mentions, byKind, speakers, addressees } = scoreNovel(novels[at], layer);
      return [mentions, ...KEY_KINDS.map((kind) => byKind[kind]), speakers, addressees];
    }),
  );
  const measures = [
    'Key mentions',
    'Names',
    '“I”',
    '“You”',
    '“He” and “she”',
    'Speakers',
    'Addressees',
  ];
  const meanOf = (scores: readonly number[][], measure: number): string =>
    percent(sum(scores, (ofNovel) => ofNovel[measure]) / scores.length);
  const rows = measures.map((name, at) => [name, ...both.map((scores) => meanOf(scores, at))]);
  recordScores('novels', ['Six novels, % right', ...MODEL_COLUMNS], 1, rows);
  recordTable(
    'each novel',
    ['Transformer', ...measures],
    novels.map(({ name }, at) => [name, ...both[0][at].map(percent)]),
  );
}

const PARTS = {
  chains: printChains,
  adapting: printAdapting,
  gap: printGap,
  winobias: () => printShortTexts('WinoBias', readWinoBias(join(corpora, 'winobias'))),
  everyday: () => printShortTexts('Everyday', readEveryday(sharedPath('everyday', 'cases.txt'))),
  novels: printNovels,
  textbook: printTextbook,
  papers: printPapers,
  spanish: printSpanish,
};
const asked = process.argv.slice(2);
for (const [name, print] of Object.entries(PARTS)) {
  if (asked.length === 0 || asked.includes(name)) await print();
}
