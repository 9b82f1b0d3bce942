import { createContext, Script } from 'node:vm';
import { strFromU8 } from 'fflate';
import { lineAt } from '../../src/core/formats/input.ts';
import { mixBits, seededRandom } from '../../src/core/ml/random.ts';
import { InputError, UserError } from '../../src/core/util/input-error.ts';
import { pick } from './mutations.ts';
import type { Target } from './targets.ts';

export type Outcome = 'read' | 'refused' | { readonly fault: string };

/** Every input is a few kilobytes, so this is ample on a busy machine. */
const HANG_MS = 10_000;
const context = createContext({});
const callWork = new Script('work()');

/** The same target and seed always give the same bytes. */
export function mutantOf(target: Target, seed: number): Uint8Array {
  const random = seededRandom(mixBits(seed));
  return target.mutate(pick(target.seeds, random), random);
}

export async function tryInput(target: Target, bytes: Uint8Array): Promise<Outcome> {
  const read = (await target.readAhead?.(target.name, bytes)) ?? target.read;
  // Code that never yields can be stopped only by the timeout of a `vm` script.
  context.work = (): Outcome => judge({ ...target, read }, bytes);
  try {
    return callWork.runInContext(context, { timeout: HANG_MS });
  } catch (error) {
    const { message, stack = '' } = error as Error;
    const place = /src\/core\/\S+:\d+/.exec(stack)?.[0];
    return { fault: place ? `${message} (${place})` : message };
  }
}

function judge({ name, read, isLink }: Target, bytes: Uint8Array): Outcome {
  let check: () => void;
  try {
    check = read(name, bytes);
  } catch (error) {
    if (isLink && error instanceof UserError) return 'refused';
    if (!(error instanceof InputError)) throw error;
    const { file, line = 1 } = error.problem;
    const text = strFromU8(bytes, true);
    const isLocated = file === name && line >= 1 && line <= lineAt(text, text.length) + 1;
    return isLocated ? 'refused' : { fault: `misplaced error: ${error.message}` };
  }
  check();
  return 'read';
}
