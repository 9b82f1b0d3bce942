import { Option, type Command } from 'commander';
import { countSuggestions } from '../../core/eval/agreement/decided-layer.ts';
import { languageName } from '../../core/lang/language.ts';
import { toText } from '../../core/report/text.ts';
import { adaptingTable, ONLY_REVIEWED } from '../../core/resolve/adapting-report.ts';
import type { ResolverModel } from '../../core/resolve/model.ts';
import {
  DEFAULT_MODEL,
  findShipped,
  findSystem,
  isAdaptable,
  shippedOf,
} from '../../core/resolve/systems.ts';
import type { TrainOptions } from '../../core/resolve/train.ts';
import { UserError } from '../../core/util/input-error.ts';
import { counted } from '../../core/util/words.ts';
import { checkOutputFiles, saveFiles, STANDARD } from '../files.ts';
import { nonEmpty, wholeNumberUpTo } from '../flags.ts';
import { inform, showProgress, warn } from '../messages.ts';
import {
  addInputFlags,
  inputOptions,
  inputPaths,
  readInput,
  readKeys,
  type InputFlags,
} from '../read-paths.ts';

interface TrainFlags extends InputFlags {
  readonly system?: string;
  readonly from?: string;
  readonly out: string;
  readonly seed: number;
}

const LARGEST_SEED = 2 ** 32 - 1;

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description('train a system, or adapt a model, on annotated documents')
    .argument('<path...>', 'the annotated documents')
    .option('--system <name>', 'one of those that the systems command lists')
    .addOption(
      new Option('--from <model>', 'adapt general, fiction, ontonotes or an adapted model’s file')
        .argParser(nonEmpty)
        .conflicts('system'),
    )
    .requiredOption('--out <file>', 'the model file to write', nonEmpty);
  addInputFlags(command, 'gold')
    .option('--seed <n>', 'the same seed gives the same model', wholeNumberUpTo(LARGEST_SEED), 1)
    .action(train);
}

async function train(paths: string[], flags: TrainFlags): Promise<void> {
  if (flags.from !== undefined) return adapt(paths, flags.from, flags);
  if (flags.system === undefined) {
    throw new UserError(
      'Name a system to train with --system, or a model to adapt with --from. "postcedent systems" lists the systems.',
    );
  }
  const recipe = findSystem(flags.system);
  if (isAdaptable(recipe)) {
    throw new UserError(
      `${recipe.name} comes trained. Adapt it with --from ${shippedOf(recipe.name)?.name ?? DEFAULT_MODEL}.`,
    );
  }
  checkOutputFiles([flags.out], inputPaths(paths, flags));
  // Loaded here, so that the other commands start quickly.
  const { DETECTOR_MIN_MENTIONS, trainModel } = await import('../../core/resolve/train.ts');
  const { nodeResources } = await import('../resources.ts');
  const options = trainOptions(`${recipe.name}-trained`, flags);
  const model = await trainModel(await readKeys(paths, flags), recipe, nodeResources(), options);
  await save(model, recipe.name, flags);
  if (model.language && model.language !== 'en') {
    inform(
      `It knows only ${languageName(model.language)}, and needs parsed input, such as CoNLL-U.`,
    );
  } else if (!model.detector) {
    inform(
      'In raw text it will use the shipped detector, which finds GUM’s mentions, singletons too. ' +
        'For a detector of its own, train with --mentions predicted on at least ' +
        `${counted(DETECTOR_MIN_MENTIONS, 'mention')}.`,
    );
  }
}

async function adapt(paths: string[], from: string, flags: TrainFlags): Promise<void> {
  const { adaptModel } = await import('../../core/resolve/adapt.ts');
  const { nodeResources, openModel } = await import('../resources.ts');
  const resources = nodeResources();
  const base = await openModel(from, resources);
  checkOutputFiles(
    [flags.out],
    [...inputPaths(paths, flags), ...(findShipped(from) ? [] : [from])],
  );
  const options = trainOptions(`${base.name}-adapted`, flags);
  const documents = await readInput(paths, flags);
  if (documents.some(({ layers }) => layers.some(countSuggestions))) warn(ONLY_REVIEWED);
  const { model, report } = await adaptModel(documents, base, resources, options);
  const table = adaptingTable(report);
  inform([toText(table), ...(table.notes ?? [])].join('\n'));
  await save(model, 'adapted', flags);
}

/**
 * The model is not named after its output file, so that the same training gives the same bytes
 * wherever they are saved.
 */
function trainOptions(name: string, flags: TrainFlags): TrainOptions {
  return { name, input: inputOptions(flags), seed: flags.seed, onProgress: showProgress() };
}

async function save(model: ResolverModel, kind: string, { out }: TrainFlags): Promise<void> {
  const { writeModel } = await import('../../core/resolve/model.ts');
  saveFiles(new Map([[out, writeModel(model)]]));
  if (out !== STANDARD) inform(`Wrote the ${kind} model to ${out}`);
}
