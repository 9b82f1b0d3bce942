#!/usr/bin/env node
import { UserError } from '../core/util/input-error.ts';
import { errorCode } from './files.ts';
import { inform } from './messages.ts';
import { program } from './program.ts';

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

program.parseAsync().catch(fail);
