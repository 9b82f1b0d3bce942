// The command beside CoreNLP, and on a growing text:
//   npm run bench:throughput [-- --documents N --words N]     0 leaves that part out
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildCommand } from '../scripts/build-command.mjs';
import { readOntoGum } from '../scripts/training/corpora.ts';
import { readPaths } from '../src/cli/read-paths.ts';
import type { Document } from '../src/core/doc/document.ts';
import { scoresOf, tallyDocument } from '../src/core/eval/metrics/score.ts';
import { requireKey } from '../src/core/resolve/example.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { openingOf } from './books.ts';
import { runCoreNlp } from './corenlp.ts';
import { COMMAND, inScratchFolder } from './novel.ts';
import { printRows, type Row } from './row.ts';
import { recordTable } from './results.ts';
import { percent } from './table.ts';
import { usageOf, type Usage } from './usage.ts';

const WAYS = { 'postcedent resolve': [], 'postcedent resolve --fast': ['--fast'] };
const COST_HEADER = ['Seconds', 'CPU seconds', 'Words a second', 'Peak MB'];
const SHARES = [1 / 4, 1 / 2, 1];
const TARGET = { wordsASecond: 800, megabytes: 1500, ratio: 4.8 };

type Cost = Omit<Usage, 'output'>;

export async function measure({ documents = Infinity, words = 40_000 } = {}): Promise<Row[]> {
  await buildCommand(COMMAND);
  return inScratchFolder(async (folder) => [
    ...(documents > 0 ? await besideCoreNlp(documents, folder) : []),
    ...(words > 0 ? await onGrowingText(words, folder) : []),
  ]);
}

function resolve(file: string, out: string, flags: readonly string[]): Promise<Cost> {
  return usageOf(join(COMMAND, 'main.js'), 'resolve', file, '--out', out, ...flags);
}

/** Every side gets the same tokens and sentence breaks, and nothing else. */
async function besideCoreNlp(count: number, folder: string): Promise<Row[]> {
  const keys = readOntoGum(sharedPath('corpora'), 'dev').slice(0, count);
  const texts = keys.map(sentencesOf);
  const words = texts.flat(2).filter((token) => /[\p{L}\p{N}]/u.test(token)).length;
  const [input, out] = ['tokens.jsonl', 'chains.jsonl'].map((name) => join(folder, name));
  const save = (file: string, clusters: readonly unknown[] = []): void => {
    const records = texts.map((sentences, at) =>
      JSON.stringify({ doc_key: keys[at].id, sentences, clusters: clusters[at] }),
    );
    writeFileSync(file, records.join('\n'));
  };

  save(input);
  const results: (Cost & { name: string; f1: number })[] = [];
  for (const [name, flags] of Object.entries(WAYS)) {
    const cost = await resolve(input, out, ['--model', 'ontonotes', ...flags]);
    results.push({ ...cost, name, f1: conllOf(keys, out) });
  }
  const { clusters, ...cost } = runCoreNlp(texts, folder);
  save(out, clusters);
  const peer = { ...cost, name: 'CoreNLP, neural', f1: conllOf(keys, out) };

  recordTable(
    'corenlp',
    ['System', 'Words', 'CoNLL F1', ...COST_HEADER],
    [...results, peer].map((one) => [
      one.name,
      whole(words),
      percent(one.f1),
      ...costCells(words, one),
    ]),
  );
  const [ours] = results;
  const describe = ({ f1, seconds }: typeof ours): string =>
    `F1 ${percent(f1)}, ${whole(words / seconds)} words/s`;
  const met = ours.f1 > peer.f1 && ours.seconds < peer.seconds;
  const work = 'OntoGUM dev by command';
  return [
    {
      work,
      measured: describe(ours),
      peer: `CoreNLP: ${describe(peer)}`,
      target: 'ahead in both',
      met,
    },
  ];
}

function sentencesOf({ sentences, tokens }: Document): string[][] {
  return sentences.map(({ start, end }) =>
    tokens.slice(start, end).map(({ form }) => form.replaceAll(/\s/g, '_')),
  );
}

function conllOf(keys: readonly Document[], file: string): number {
  const tallies = readPaths([file]).map(({ layers }, at) => {
    const document = keys[at];
    return tallyDocument({ document, layer: requireKey(document) }, { document, layer: layers[0] });
  });
  return scoresOf(tallies).conll;
}

async function onGrowingText(most: number, folder: string): Promise<Row[]> {
  const [file, out] = ['opening.txt', 'opening.jsonl'].map((name) => join(folder, name));
  const runs: (Cost & { name: string; words: number })[] = [];
  for (const [name, flags] of Object.entries(WAYS)) {
    for (const share of SHARES) {
      const { text, words } = openingOf(most * share);
      writeFileSync(file, text);
      runs.push({ ...(await resolve(file, out, flags)), name, words });
    }
  }
  recordTable(
    'growing text',
    ['Command', 'Words', ...COST_HEADER],
    runs.map((run) => [run.name, whole(run.words), ...costCells(run.words, run)]),
  );
  const [quarter, , all] = runs;
  const work = `${whole(all.words)} words by command`;
  const [speed, ratio] = [all.words / all.seconds, all.seconds / quarter.seconds];
  return [
    {
      work: `${work}: speed`,
      measured: `${whole(speed)} words/s`,
      target: `≥ ${TARGET.wordsASecond} words/s`,
      met: speed >= TARGET.wordsASecond,
    },
    {
      work: `${work}: time`,
      measured: `${all.seconds.toFixed(1)} s, ${ratio.toFixed(1)} ×`,
      peer: `first quarter: ${quarter.seconds.toFixed(1)} s`,
      target: `≤ ${TARGET.ratio} ×`,
      met: ratio <= TARGET.ratio,
    },
    {
      work: `${work}: peak memory`,
      measured: `${whole(all.peakMegabytes)} MB`,
      target: `< ${whole(TARGET.megabytes)} MB`,
      met: all.peakMegabytes < TARGET.megabytes,
    },
  ];
}

function costCells(words: number, { seconds, cpuSeconds, peakMegabytes }: Cost): string[] {
  return [seconds.toFixed(1), cpuSeconds.toFixed(1), whole(words / seconds), whole(peakMegabytes)];
}

function whole(figure: number): string {
  return Math.round(figure).toLocaleString('en');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const size = { type: 'string' } as const;
  const { values } = parseArgs({ options: { documents: size, words: size } });
  const sizes = Object.entries(values).map(([name, value]) => [name, Number(value)]);
  printRows(await measure(Object.fromEntries(sizes)));
}
