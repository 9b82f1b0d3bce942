import { readModel, writeModel, type ResolverModel } from '../../core/resolve/model.ts';
import type { NamedBlob } from './read.ts';

export async function readModelJob({ name, blob }: NamedBlob): Promise<ResolverModel> {
  return readModel(name, new Uint8Array(await blob.arrayBuffer()));
}

export function writeModelJob(model: ResolverModel): Blob {
  return new Blob([writeModel(model).slice()], { type: 'application/octet-stream' });
}
