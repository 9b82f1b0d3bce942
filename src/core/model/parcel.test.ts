import { deepStrictEqual } from 'node:assert/strict';
import { expect, it } from 'vitest';
import { bulkOf, sendAhead, Unpacker } from './parcel.ts';
import { atOnce, inTurns, nextTask, type Work } from './turns.ts';

const long = (length: number) => Array.from({ length }, (_, id) => ({ id }));

it('carries one value after another, in small messages', () => {
  const nested = {
    tokens: long(4001),
    layers: [{ mentions: long(3) }, { mentions: long(6000), score: Number.NaN }],
    kinds: Array.from({ length: 2500 }, (_, at) => [undefined, '', 'NOUN'][at % 3]),
    other: [new Float32Array(3000), new Map([[1, 2]]), null],
  };
  const unpacker = new Unpacker();
  for (const value of [nested, long(2001), undefined, 'text', nested]) {
    const before = structuredClone(value);
    const sizes: number[] = [];
    const sending = sendAhead(value, (message) => {
      sizes.push(bulkOf(message));
      expect(unpacker.take(structuredClone(message))).toBe(true);
    });
    const parcel = structuredClone(atOnce(sending));
    expect(unpacker.take(parcel)).toBe(false);
    expect(Math.max(bulkOf(parcel), ...sizes)).toBe(0);
    deepStrictEqual(unpacker.open(parcel), before);
    deepStrictEqual(value, before);
  }
  expect(bulkOf(nested)).toBe(12_501);
});

it('lets other tasks run during long work', async () => {
  const other = { hasRun: false };
  void nextTask().then(() => (other.hasRun = true));
  function* untilOtherHasRun(): Work<string> {
    while (!other.hasRun) yield;
    return 'done';
  }
  expect(await inTurns(untilOtherHasRun())).toBe('done');
});
