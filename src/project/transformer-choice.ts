// Whether the user wants the transformer. She is asked first on a metered connection, or with
// little memory.
import { create } from 'zustand';
import { DEFAULT_MODEL, draftOf } from '../core/resolve/systems.ts';
import { UserError } from '../core/util/input-error.ts';
import { isTransformerStored } from '../jobs/transformer-files.ts';
import { forget, recall, remember } from './browser-storage.ts';

type Choice = 'agreed' | 'fast';

export interface Question {
  readonly concern: 'connection' | 'memory';
  /** Answers the question. With no choice, the user has put it off. */
  answer(choice?: Choice): void;
}

const STORED_AS = 'transformer';
const LITTLE_GIGABYTES = 2;

export const FAST_MODEL: string = draftOf(DEFAULT_MODEL)!;

export const useTransformerChoice = create<{ choice?: unknown; question?: Question }>(() => ({
  choice: recall('localStorage', STORED_AS),
}));

export function chooseTransformer(choice: Choice | undefined): void {
  if (choice) remember('localStorage', STORED_AS, choice);
  else forget('localStorage', STORED_AS);
  useTransformerChoice.setState({ choice });
}

/** The model for an address that names none. */
export function usualModel({ choice } = useTransformerChoice.getState()): string {
  return choice === 'fast' ? FAST_MODEL : DEFAULT_MODEL;
}

let asking: Promise<Choice | undefined> | undefined;

/** Await this before loading the encoder. It throws if the user is asked and does not agree. */
export async function askForTransformer(signal?: AbortSignal): Promise<void> {
  const concern =
    useTransformerChoice.getState().choice === 'agreed' ? undefined : await concernOf();
  signal?.throwIfAborted();
  if (!concern) return;
  asking ??= new Promise((resolve) => {
    function answer(choice?: Choice): void {
      asking = undefined;
      useTransformerChoice.setState({ question: undefined });
      if (choice) chooseTransformer(choice);
      resolve(choice);
    }
    useTransformerChoice.setState({ question: { concern, answer } });
  });
  const choice = await asking;
  signal?.throwIfAborted();
  if (choice !== 'agreed') throw new UserError('You chose not to load the transformer.');
}

/** Whether the connection is metered or memory is short. Only Chromium reports either. */
async function concernOf(): Promise<Question['concern'] | undefined> {
  const { connection, deviceMemory = Infinity } = navigator as {
    connection?: { saveData?: boolean; type?: string };
    deviceMemory?: number;
  };
  const isMetered = connection?.saveData || connection?.type === 'cellular';
  if (isMetered && !(await isTransformerStored())) return 'connection';
  return deviceMemory <= LITTLE_GIGABYTES ? 'memory' : undefined;
}
