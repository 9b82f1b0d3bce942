import { strToU8, zipSync } from 'fflate';
import { readText } from '../core/formats/read.ts';
import { textOf, type Document } from '../core/doc/document.ts';
import { InputError, type InputProblem } from '../core/util/input-error.ts';
import { chainsOf, type Layer } from '../core/doc/layer.ts';
import { spansKey } from '../core/doc/span.ts';

export function readOne(text: string, name = 'sample'): Document {
  return readText(text, name).documents[0];
}

/** Each chain as its mentions' words. */
export function chainTexts(document: Document, layer: Layer = document.layers[0]): string[][] {
  return [...chainsOf(layer).values()].map((chain) =>
    chain.map(({ spans }) => textOf(document, spans)),
  );
}

/** Equal for two layers exactly when they have the same chains. */
export function chainKeys(layer: Layer | undefined): string[] {
  const chains = layer ? [...chainsOf(layer).values()] : [];
  return chains
    .map((chain) =>
      chain
        .map(({ spans }) => spansKey(spans))
        .sort()
        .join(' '),
    )
    .sort();
}

export function problemOf(read: () => unknown): InputProblem | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.problem;
    throw error;
  }
}

/** Lets a test spell the rows of a CoNLL file with spaces. */
export function tabbed(text: string): string {
  return text.replace(/^[^#\n].*/gm, (row) => row.replaceAll(' ', '\t'));
}

export function zipOf(files: Record<string, string | Uint8Array>): Uint8Array {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
}
