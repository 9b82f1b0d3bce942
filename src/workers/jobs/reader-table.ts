import { job } from './job.ts';

/** What the first screen runs. Every row here counts against its budget of script. */
export const READER_JOBS = {
  readSample: job(() => import('./read-sample.ts'), 'readSampleJob'),
  score: job(() => import('./resolve.ts'), 'scoreJob'),
  decode: job(() => import('./resolve.ts'), 'decodeJob'),
  explain: job(() => import('./resolve.ts'), 'explainJob'),
};
