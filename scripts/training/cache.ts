import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { writeWhole } from './jackknife.ts';

/** A slow step's result, kept in `.cache/steps` until that folder is deleted. */
export async function cached<Value>(
  name: string,
  make: () => Value | Promise<Value>,
): Promise<Value> {
  const file = fileURLToPath(new URL(`../../.cache/steps/${name}`, import.meta.url));
  if (existsSync(file)) return deserialize(readFileSync(file));
  const value = await make();
  writeWhole(file, serialize(value));
  return value;
}
