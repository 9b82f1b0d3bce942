import type { CompactRequest } from './compacting.ts';
import { Database } from './database.ts';
import { compactStored } from './writing.ts';

addEventListener('message', ({ data }: MessageEvent<CompactRequest>) => {
  const answer = (): void => postMessage('finished');
  compactStored(new Database(data.database), data.id, data.revision).then(answer, answer);
});
