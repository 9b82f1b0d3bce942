// What a reader gains by answering the first proposals on each novel:
// npm run bench:proposals [-- --fast] [NOVEL…]
import { parseArgs } from 'node:util';
import { nodeResources } from '../src/cli/resources.ts';
import { suggestionsOf } from '../src/core/doc/edit/suggestions.ts';
import { resolveDocument } from '../src/core/resolve/resolve.ts';
import { sum } from '../src/core/util/lists.ts';
import { BARE_TOKENS } from './evaluate.ts';
import { novelNames, readNovel, scoreNovel, type NovelScore } from './novel-key.ts';
import { answerProposals, type Answer } from './simulated-reader.ts';
import { recordTableIf } from './results.ts';
import { percent } from './table.ts';

const QUESTIONS = 30;
const ANSWERS: readonly Answer[] = ['yes', 'someone else', 'no', 'unknown'];
const MEASURES: Record<string, (score: NovelScore) => number> = {
  Mentions: ({ mentions }) => mentions,
  Names: ({ byKind }) => byKind.name,
  Speakers: ({ speakers }) => speakers,
};

interface Outcome {
  readonly before: NovelScore;
  readonly after: NovelScore;
  readonly answers: readonly Answer[];
}

const { values, positionals } = parseArgs({
  options: { fast: { type: 'boolean' } },
  allowPositionals: true,
});
const resources = nodeResources();
const modelName = values.fast ? 'fiction-fast' : 'fiction';
const model = await resources.model(modelName);

const outcomes = new Map<string, Outcome>();
for (const name of positionals.length > 0 ? positionals : novelNames()) {
  console.error(`Reading ${name}…`);
  const novel = readNovel(name);
  const run = await resolveDocument(novel.document, model, resources, BARE_TOKENS);
  const layer = suggestionsOf(run);
  const document = { ...novel.document, predictedSyntax: run.predictedSyntax, layers: [layer] };
  const before = scoreNovel(novel, layer);
  const answered = [...answerProposals(novel, document, QUESTIONS)];
  const after = answered.at(-1)?.score ?? before;
  outcomes.set(name, { before, after, answers: answered.map(({ answer }) => answer) });
}

function rowOf(name: string, some: readonly Outcome[]): string[] {
  const mean = (valueOf: (outcome: Outcome) => number): number => sum(some, valueOf) / some.length;
  return [
    name,
    ...Object.values(MEASURES).map(
      (measure) =>
        `${percent(mean(({ before }) => measure(before)))} → ${percent(mean(({ after }) => measure(after)))}`,
    ),
    ...ANSWERS.map((answer) =>
      mean(({ answers }) => sum(answers, (one) => Number(one === answer))).toFixed(
        some.length > 1 ? 1 : 0,
      ),
    ),
  ];
}

console.log(`Before and after ${QUESTIONS} answers, with ${modelName}\n`);
recordTableIf(process.argv.length === 2)(
  'proposals',
  ['Novel', ...Object.keys(MEASURES), 'Yes', 'Someone else', 'No', 'Not in the key'],
  [
    ...[...outcomes].map(([name, outcome]) => rowOf(name, [outcome])),
    rowOf('Mean', [...outcomes.values()]),
  ],
);
