// Makes and reads the files of a library's folder, which would hold up the page.
import { z } from 'zod';
import { contentHash } from '../../core/util/content-hash.ts';
import { UserError } from '../../core/util/input-error.ts';
import { jsonBytes, parsed, readContent, Rows, writeContent } from '../backup/record-files.ts';
import type { Row } from '../store/record.ts';
import type { Listing } from './listing.ts';

const KIND = 'postcedent-folder';
const VERSION = 1;

const Stamp = z.object({ kind: z.literal(KIND), version: z.number() });
const Seen = z.record(z.string(), z.int());
const Shape = z.object({
  seen: Seen,
  changedIn: z.record(z.string(), Seen),
  replaces: z.array(z.string()),
  rows: z.intersection(Rows, z.array(z.object({ owners: z.array(z.string()) }))),
  files: z.record(z.string(), z.object({ name: z.string(), hash: z.string(), stamp: z.string() })),
});

interface Made {
  readonly blob: Blob;
  readonly hash: string;
}

function made(bytes: Uint8Array): Made {
  return { blob: new Blob([bytes.slice()]), hash: contentHash(bytes) };
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function writeContentJob({ row, content }: { row: Row; content: unknown }): Made {
  return made(writeContent(row, content));
}

export function writeListingJob(listing: Listing): Made {
  return made(jsonBytes({ kind: KIND, version: VERSION, ...listing }));
}

export async function hashFileJob(blob: Blob): Promise<string> {
  return contentHash(await bytesOf(blob));
}

/** Reads a content file, or gives nothing if it is damaged. */
export async function readContentJob(file: Made & { kind: string }): Promise<unknown> {
  const bytes = await bytesOf(file.blob);
  if (contentHash(bytes) !== file.hash) return undefined;
  return unlessDamaged(() => readContent(file.kind, file.kind, bytes));
}

/** Reads a listing, or gives nothing if it is damaged or still being written. */
export async function readListingJob(
  blob: Blob,
): Promise<(Listing & { hash: string }) | undefined> {
  const bytes = await bytesOf(blob);
  const listing = unlessDamaged(() => parsed<Listing & { version: number }>(Stamp, bytes));
  if (listing && listing.version > VERSION)
    throw new UserError('A later Postcedent has saved to it. Update this one to go on.');
  return listing && Shape.safeParse(listing).success
    ? { ...listing, hash: contentHash(bytes) }
    : undefined;
}
