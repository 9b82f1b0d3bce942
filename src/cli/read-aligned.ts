// Reads the sides of a comparison, and says what its figures leave out.
import { keyLayer, responseLayer, type Document } from '../core/doc/document.ts';
import { decidedDocuments } from '../core/eval/agreement/decided-layer.ts';
import {
  describeAlignmentProblem,
  fileOf,
  summariseProblems,
  type AlignmentProblem,
} from '../core/eval/align/problems.ts';
import { alignToKeys, type AlignedToKeys } from '../core/eval/judge.ts';
import { fileStem } from '../core/formats/input.ts';
import { UserError } from '../core/util/input-error.ts';
import { counted } from '../core/util/words.ts';
import type { ReadFlags } from './flags.ts';
import { inform, warn } from './messages.ts';
import { readPathsAsync, type Skipped } from './read-paths.ts';

/** With this many warnings, their totals follow them. */
const MANY_WARNINGS = 10;

export const RESPONSE_HELP = 'the annotation to judge; by default, the key\'s "predicted_clusters"';

/** A key, and a response over the key's tokens. Throws if a document has another text. */
export async function readAligned(
  keyPath: string,
  responsePath: string | undefined,
  flags: ReadFlags,
): Promise<AlignedToKeys & { leftOut: string[] }> {
  const ofKey = await readCounting(keyPath, flags);
  const keys = decidedDocuments(ofKey.documents, warn);
  const leftOut = describeSkipped('the key', ofKey.skipped);
  if (responsePath === undefined) {
    keys.forEach(requireBothSides);
    return { ...alignToKeys(keys, keys), leftOut };
  }
  const { documents: responses, skipped } = await readCounting(responsePath, flags);
  const aligned = alignToKeys(keys, responses);
  if (skipped.length === 0) {
    if (aligned.pairs.length > 0 || responses.length === 0) return { ...aligned, leftOut };
    throw new UserError(
      'No document of the response has the id or the text of one in the key. ' +
        `The key begins with "${keys[0].id}", and the response with "${responses[0].id}".`,
    );
  }

  // A response file that could not be read must not be scored as if it had found nothing.
  const ids = new Set(skipped.map(({ file, id }) => firstPart(id ?? fileStem(file))));
  const stems = new Set(skipped.flatMap(({ file, id }) => (id ? [] : fileStem(file))));
  const unread = new Set(
    aligned.unpairedKeys.filter(
      (key) => ids.has(firstPart(key.id)) || stems.has(fileStem(fileOf(key))),
    ),
  );
  const scored = keys.filter((key) => !unread.has(key));
  if (scored.length === 0) throw new UserError('No document is left to score.');
  const missed = aligned.unpairedKeys.length - unread.size;
  leftOut.push(...describeSkipped('the response', skipped));
  if (unread.size > 0) leftOut.push(`Not scored: ${counted(unread.size, 'document')} of the key.`);
  if (missed > 0) {
    leftOut.push(`Counted as missed: ${counted(missed, 'document')} of the key with no response.`);
  }
  return { ...(unread.size > 0 ? alignToKeys(scored, responses) : aligned), leftOut };
}

function firstPart(id: string): string {
  return id.replace(/_0+$/, '');
}

/** The documents of one path, and what `skipBad` left out of them. */
export async function readCounting(
  path: string,
  flags: ReadFlags,
): Promise<{ documents: Document[]; skipped: Skipped[] }> {
  const skipped: Skipped[] = [];
  const documents = await readPathsAsync([path], { ...flags, onSkip: (one) => skipped.push(one) });
  return { documents, skipped };
}

/** A warning to print beside figures that come from only part of the input, if any was skipped. */
export function describeSkipped(whole: string, skipped: readonly Skipped[]): string[] {
  const documents = skipped.filter(({ id }) => id !== undefined).length;
  const files = skipped.length - documents;
  const parts = [
    files > 0 && counted(files, 'bad file'),
    documents > 0 && counted(documents, 'bad document'),
  ].filter(Boolean);
  return parts.length > 0 ? [`Left out of ${whole}: ${parts.join(' and ')}.`] : [];
}

/**
 * Throws unless the document has both a key and a response. A single layer would be scored against
 * itself and come out perfect.
 */
function requireBothSides(document: Document): void {
  const hasKey = keyLayer(document) !== undefined;
  if (hasKey && responseLayer(document)?.origin === 'run') return;
  const missing = hasKey ? 'predicted_clusters' : 'clusters';
  throw new UserError(
    `${fileOf(document)}: document "${document.id}" has no "${missing}". Give a key and a ` +
      'response, or jsonlines with both "clusters" and "predicted_clusters".',
  );
}

export function warnOfProblems(problems: readonly AlignmentProblem[]): void {
  const particular = problems.filter(({ document }) => document !== '');
  for (const problem of particular) warn(warningOf(problem));
  if (particular.length >= MANY_WARNINGS) {
    for (const line of summariseProblems(particular)) inform(`note: ${line}`);
  }
  // Problems with the whole response are printed last, where they will be seen.
  for (const problem of problems) if (problem.document === '') warn(warningOf(problem));
}

function warningOf(problem: AlignmentProblem): string {
  const isUnpaired = problem.kind === 'no-response' || problem.kind === 'no-key';
  if (!isUnpaired) return describeAlignmentProblem(problem);
  return problem.reason.replace(/^it/, () => `"${problem.document}"`);
}
