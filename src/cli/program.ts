import { Command } from 'commander';
import { addAgree } from './commands/agree.ts';
import { addConvert } from './commands/convert.ts';
import { addErrors } from './commands/errors.ts';
import { addExperiment } from './commands/experiment.ts';
import { addResolve } from './commands/resolve.ts';
import { addScore } from './commands/score.ts';
import { addServe } from './commands/serve.ts';
import { addSystems } from './commands/systems.ts';
import { addTable } from './commands/table.ts';
import { addTrain } from './commands/train.ts';
import { addReadFlags } from './flags.ts';
import { packageVersion } from './package-files.ts';

export const program = new Command('postcedent')
  .description('Find, learn and score coreference: chains, anaphora and cataphora.')
  .version(packageVersion())
  .helpCommand(true)
  .addHelpText(
    'after',
    '\nA path is a file, a folder, a zip, or - for standard input or output.\nFormats are detected from content.',
  );

for (const add of [
  addServe,
  addResolve,
  addTrain,
  addScore,
  addErrors,
  addAgree,
  addConvert,
  addTable,
  addExperiment,
  addSystems,
])
  add(program);
program.commands.forEach(addReadFlags);
