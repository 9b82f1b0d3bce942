import type { Command } from 'commander';
import type { Agreement } from '../../core/eval/agreement/agreement.ts';
import {
  coefficientText,
  describeUndefined,
  reliabilityTable,
} from '../../core/eval/agreement/reliability-tables.ts';
import { annotatorsOfProject } from '../../core/formats/xmi/project.ts';
import { column, figure } from '../../core/report/table.ts';
import { toText } from '../../core/report/text.ts';
import { UserError } from '../../core/util/input-error.ts';
import { counted, percent } from '../../core/util/words.ts';
import { figuresOf, measureAgreement } from '../agreement.ts';
import type { ReadFlags } from '../flags.ts';
import { warn } from '../messages.ts';
import { describeSkipped, readCounting } from '../read-aligned.ts';

export function addAgree(program: Command): void {
  program
    .command('agree')
    .description('measure how far annotators agree, on chains and on each field')
    .argument(
      '<path...>',
      'one file or folder for each annotator, at least two; or an INCEpTION project',
    )
    .option('--json', 'print JSON, with scores from 0 to 1')
    .action(agree);
}

async function agree(
  paths: string[],
  { json, ...flags }: ReadFlags & { json?: boolean },
): Promise<void> {
  const given = [];
  for (const name of paths) given.push({ name, ...(await readCounting(name, flags)) });
  const annotators = given.length === 1 ? annotatorsOfProject(given[0].documents) : given;
  if (annotators.length < 2) {
    throw new UserError('Give one file or folder for each annotator, and at least two.');
  }
  const leftOut = given.flatMap(({ name, skipped }) => describeSkipped(name, skipped));
  const caution = leftOut.join(' ') || undefined;
  const { corpus, documents, warnings } = measureAgreement(annotators);
  warnings.forEach(warn);
  if (json) return console.log(JSON.stringify({ ...figuresOf(corpus), caution }, null, 2));

  const { units, sharedUnits, fields } = corpus;
  const extent =
    `${counted(annotators.length, 'annotator')} and ${counted(documents, 'document')}. ` +
    `Marked by anyone: ${counted(units, 'mention')}. ` +
    `By all who have the document: ${sharedUnits.toLocaleString('en')}.`;
  const remarks = describeUndefined(fields, 'mention').join('\n');
  const parts = [extent, chainsText(corpus), toText(reliabilityTable(fields)), remarks, caution];
  console.log(parts.filter(Boolean).join('\n\n'));
}

function chainsText({ alpha, sharedAlpha, meanOfPairs }: Agreement): string {
  const coefficient = (value?: number): string =>
    value === undefined ? 'undefined' : coefficientText(value);
  return toText<string[]>({
    rows: [
      ['Chains’ α (MASI)', coefficient(alpha)],
      ['Chains’ α, shared mentions', coefficient(sharedAlpha)],
      ['Mention F1', percent(meanOfPairs!.mentions)],
      ['CoNLL F1', percent(meanOfPairs!.conll)],
    ],
    columns: [column('', ([label]) => label), figure('', ([, text]) => text)],
  });
}
