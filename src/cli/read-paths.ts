import { readFileSync } from 'node:fs';
import { readFiles } from '../core/formats/read.ts';
import type { Document } from '../core/model/document.ts';
import { describeProblem, UserError } from '../core/model/input-error.ts';
import { withFile } from './file-errors.ts';
import { listFiles } from './list-files.ts';
import { warn } from './messages.ts';

/**
 * Every document in these files, folders and zips. Warnings go to standard error. If any file is
 * bad it throws, naming them all: a result from part of the input would pass for the whole.
 */
export function readPaths(paths: readonly string[]): Document[] {
  const files = listFiles(paths).map((name) => ({
    name,
    bytes: withFile(name, () => readFileSync(name)),
  }));
  const outcomes = readFiles(files);
  for (const problem of outcomes.flatMap((outcome) => outcome.warnings)) {
    warn(describeProblem(problem));
  }
  const errors = outcomes.flatMap((outcome) => outcome.error ?? []);
  if (errors.length > 0) throw new UserError(errors.map(describeProblem).join('\n'));
  const documents = outcomes.flatMap((outcome) => outcome.documents);
  if (documents.length === 0) throw new UserError(`${paths.join(', ')}: no documents were found`);
  return documents;
}
