const CODE_NOT_FETCHED = /dynamically imported module|module script failed|unable to preload CSS/i;
const OUT_OF_MEMORY = /out of memory|allocation failed|(could not|failed to) allocate|bad_alloc/i;
const RUNTIME_FAILURE = 'RuntimeFailure';

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** Errors from a worker keep their name but not their class. */
export function isUserError(error: unknown): boolean {
  return error instanceof Error && (error.name === 'UserError' || error.name === 'InputError');
}

/**
 * An error for a failure of ONNX Runtime. Its message is for the user, but it is not a `UserError`,
 * so that the worker is replaced: the runtime remembers a failed start, and never gives memory
 * back.
 */
export function runtimeFailure(cause: unknown): Error {
  const said = cause instanceof Error ? cause.message : String(cause);
  let message = `This browser could not run the transformer (${said}).`;
  if (CODE_NOT_FETCHED.test(said)) message = describeFailure(new Error(said));
  if (OUT_OF_MEMORY.test(said)) {
    message = 'There is not enough memory for the transformer. Close other tabs, then try again.';
  }
  return Object.assign(new Error(message), { name: RUNTIME_FAILURE });
}

/** A sentence for the user. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return `Something went wrong: ${String(error)}`;
  if (isUserError(error) || error.name === RUNTIME_FAILURE) return error.message;
  if (CODE_NOT_FETCHED.test(error.message)) {
    return 'Part of the program could not be downloaded. Check your connection, then try again.';
  }
  if (OUT_OF_MEMORY.test(error.message)) {
    return 'The browser ran out of memory. Close other tabs or choose less text, then try again.';
  }
  return `Something went wrong: ${error.message}`;
}
