import type { WriteRequest, WrittenFile } from '../workers/jobs/write.ts';
import { sharedPool } from '../workers/pools.ts';

export type { WrittenFile };

export function writeFile(request: WriteRequest, signal: AbortSignal): Promise<WrittenFile> {
  return sharedPool.call('writeDocuments', request, { signal });
}
