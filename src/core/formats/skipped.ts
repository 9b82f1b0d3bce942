// A document that was left out of its file. Views import this, and are spared the readers.
import type { InputProblem } from '../util/input-error.ts';
import { quoted } from './input.ts';

export interface SkippedDocument extends InputProblem {
  readonly id: string;
}

export function skippedProblem({ id, reason, ...place }: SkippedDocument): InputProblem {
  return { ...place, reason: `the document ${quoted(id)} was left out: ${reason}` };
}
