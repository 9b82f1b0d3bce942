// Records the digest of each shipped model file, so that the page can tell a model from last
// release's without downloading it. The build and `npm run train:models` both do this.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ENCODER_FILES } from '../src/core/lang/en/encoder/files.ts';

const FOLDER = new URL('../public/models/', import.meta.url);
const RUNTIME = createRequire(import.meta.url).resolve(
  'onnxruntime-web/ort-wasm-simd-threaded.wasm',
);
export const DIGESTS_FILE = new URL('../src/core/resolve/file-digests.ts', import.meta.url);

export function modelDigests(): Record<string, string> {
  const names = readdirSync(FOLDER).filter((name) => !name.startsWith('.'));
  return Object.fromEntries(names.sort().map((name) => [name, digestOf(new URL(name, FOLDER))]));
}

function digestOf(file: URL | string): string {
  return createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 16);
}

function transformerBytes(): number {
  const files = [...ENCODER_FILES, 'general.model'].map((name) => new URL(name, FOLDER));
  return [...files, RUNTIME].reduce((sum, file) => sum + statSync(file).size, 0);
}

export function digestsSource(): string {
  const rows = Object.entries(modelDigests()).map(
    ([name, digest]) => `  '${name}': '${digest}',\n`,
  );
  return (
    '// Written by scripts/model-digests.ts from the files of public/models.\n' +
    `export const FILE_DIGESTS: Readonly<Record<string, string>> = {\n${rows.join('')}};\n` +
    `\n/** The digest of ONNX Runtime's WebAssembly. */\nexport const RUNTIME_DIGEST = '${digestOf(RUNTIME)}';\n` +
    `\nexport const TRANSFORMER_BYTES = ${transformerBytes()};\n`
  );
}

export function recordModelDigests(): void {
  const source = digestsSource();
  if (source !== readFileSync(DIGESTS_FILE, 'utf8')) writeFileSync(DIGESTS_FILE, source);
}
