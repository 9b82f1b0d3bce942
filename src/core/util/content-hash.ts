// A 64-bit hash of plain data, which tells whether something derived still matches its inputs.
// Hashes are stored, so a change here makes everything derived look out of date.

/**
 * The same for equal values, however they were made: the order of an object's fields does not
 * count, and neither does a field that is undefined. It is no defence against forgery.
 */
export function contentHash(value: unknown): string {
  // The two halves are kept in a typed array, since as variables they would be boxed at every step.
  const state = Int32Array.of(1, 2);
  const number = new Float64Array(1);
  const halves = new Int32Array(number.buffer);

  function mix(word: number): void {
    const high = Math.imul(state[0] ^ word, 0x9e3779b1);
    const low = Math.imul(state[1] ^ word, 0x85ebca6b);
    state[0] = high ^ (high >>> 15);
    state[1] = ((low << 13) | (low >>> 19)) + state[0];
  }

  function mixText(text: string): void {
    mix(text.length);
    for (let at = 0; at < text.length; at++) mix(text.charCodeAt(at));
  }

  function visit(part: unknown): void {
    if (typeof part === 'number') {
      number[0] = part + 0;
      mix(halves[0]);
      mix(halves[1]);
    } else if (typeof part === 'string') {
      mix(-1);
      mixText(part);
    } else if (typeof part !== 'object' || part === null) {
      mix(-2);
      mixText(String(part ?? null));
    } else if (ArrayBuffer.isView(part)) {
      const bytes = new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
      mix(-3);
      for (let at = 0; at < bytes.length; at++) mix(bytes[at]);
      mix(-3);
    } else if (Array.isArray(part) || part instanceof Map || part instanceof Set) {
      mix(-4);
      for (const item of part) visit(item);
      mix(-5);
    } else {
      mix(-6);
      for (const name of Object.keys(part).sort()) {
        const field = (part as Record<string, unknown>)[name];
        if (field === undefined) continue;
        mixText(name);
        visit(field);
      }
      mix(-7);
    }
  }

  visit(value);
  return [...state].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}
