// The package that an annotator is sent, and the return that she sends back. Each is a zip of a
// manifest and a layer file.
import { strFromU8, strToU8, zipSync } from 'fflate';
import { z } from 'zod';
import type { Document } from '../doc/document.ts';
import type { Scheme } from '../doc/scheme.ts';
import { createInput } from '../formats/input.ts';
import { readLayerFile, writeLayerFile } from '../formats/layer-file.ts';
import { isZip, unpackZip, type SourceFile } from '../formats/source-file.ts';
import { schemeSchema } from '../scheme/schema.ts';
import { InputError } from '../util/input-error.ts';

const VERSION = 1;
const MANIFEST = 'manifest.json';
const TEXTS = 'texts.layer';

const stampSchema = z.object({
  format: z.enum(['postcedent-package', 'postcedent-return']),
  version: z.number(),
});

const manifestSchema = z.object({
  project: z.string(),
  title: z.string().regex(/\S/),
  annotator: z.string().regex(/\S/),
  made: z.number(),
  scheme: schemeSchema.optional(),
  documents: z.array(
    z.object({
      ticket: z.string(),
      name: z.string().regex(/\S/),
      done: z.boolean().optional(),
      sentText: z.string().optional(),
    }),
  ),
});

export interface TeamDocument {
  /** Identifies the assignment in both the coordinator's library and the annotator's. */
  readonly ticket: string;
  readonly name: string;
  /** The document, with the annotator's layer and no other. */
  readonly document: Document;
  /** Only in a return: whether she has finished it, and the hash of the text that she was sent. */
  readonly done?: boolean;
  readonly sentText?: string;
}

export interface TeamFile {
  readonly kind: 'package' | 'return';
  /** The same in all the files of one corpus. */
  readonly project: string;
  readonly title: string;
  readonly annotator: string;
  /**
   * When the file was made, by its maker's clock. It is only ever compared with that person's other
   * files.
   */
  readonly made: number;
  /** In a return, the scheme that the annotator coded under. */
  readonly scheme?: Scheme;
  readonly documents: readonly TeamDocument[];
}

export function writeTeamFile({ kind, documents, ...details }: TeamFile): Uint8Array {
  const manifest = {
    format: `postcedent-${kind}`,
    version: VERSION,
    ...details,
    documents: documents.map(({ document: _text, ...listed }) => listed),
  };
  const texts = writeLayerFile(documents.map(({ document }) => ({ document })));
  return zipSync(
    { [MANIFEST]: strToU8(JSON.stringify(manifest)), [TEXTS]: strToU8(texts) },
    { level: 3 },
  );
}

/** Throws an `InputError`. */
export function readTeamFile(file: SourceFile): TeamFile {
  const refuse = (reason: string): never => {
    throw new InputError({ file: file.name, reason });
  };
  const entries = isZip(file.bytes)
    ? unpackZip(file, (path) => [MANIFEST, TEXTS].includes(path))
    : {};
  const stated = jsonIn(entries[MANIFEST]);
  const { format, version } =
    stampSchema.safeParse(stated).data ?? refuse('this is not a Postcedent package or return');
  const kind = format === 'postcedent-package' ? 'package' : 'return';
  if (version > VERSION)
    refuse(`this ${kind} has version ${version}, which needs a newer Postcedent`);
  const damaged = (): never => refuse(`this ${kind} is damaged; ask for it again`);
  const manifest = manifestSchema.safeParse(stated).data ?? damaged();
  const texts = readLayerFile(createInput(file.name, strFromU8(entries[TEXTS] ?? damaged()), []));
  const tickets = new Set(manifest.documents.map(({ ticket }) => ticket));
  const isWhole =
    [texts.length, tickets.size].every((count) => count === manifest.documents.length) &&
    texts.every(({ layers }) => layers.length === 1);
  if (!isWhole) damaged();
  const documents = manifest.documents.map((listed, at) => ({ ...listed, document: texts[at] }));
  return { ...manifest, kind, documents };
}

function jsonIn(bytes: Uint8Array | undefined): unknown {
  try {
    return bytes && JSON.parse(strFromU8(bytes));
  } catch {
    return undefined;
  }
}
