#!/usr/bin/env node
import { Command } from 'commander';
import { UserError } from '../core/util/input-error.ts';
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
import { errorCode } from './files.ts';
import { addReadFlags } from './flags.ts';
import { inform } from './messages.ts';
import { packageVersion } from './package-files.ts';

function fail(error: unknown): void {
  process.exitCode = 1;
  if (error instanceof UserError) return inform(`error: ${error.message}`);
  if (process.env.POSTCEDENT_DEBUG) return console.error(error);
  inform(`error: Postcedent failed unexpectedly. ${String(error)}`);
  inform('Run it again with POSTCEDENT_DEBUG=1 for details to put in a bug report.');
}

process.stdout.on('error', (error) => {
  // EPIPE is no failure: a program such as `head` closes the pipe once it has read enough.
  if (errorCode(error) !== 'EPIPE')
    fail(new UserError(`cannot write the result: ${error.message}`));
  process.exit();
});
// If standard error is closed, the command should still finish and write its result.
process.stderr.on('error', () => {});

const program = new Command('postcedent')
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

program.parseAsync().catch(fail);
