import { job } from './job.ts';
import { READER_JOBS } from './reader-table.ts';

/** Every job that a worker can run. Each one's code is fetched when it is first asked for. */
export const JOBS = {
  ...READER_JOBS,
  planFiles: job(() => import('./read.ts'), 'planFilesJob'),
  readGroup: job(() => import('./read.ts'), 'readGroupJob'),
  readText: job(() => import('./read.ts'), 'readTextJob'),
  writeDocuments: job(() => import('./write.ts'), 'writeDocumentsJob'),
  modelLayer: job(() => import('./model-layer.ts'), 'modelLayerJob'),
  fitResponse: job(() => import('./fit-response.ts'), 'fitResponseJob'),
  scoreSides: job(() => import('./score-sides.ts'), 'scoreSidesJob'),
  likelyEntities: job(() => import('./assist.ts'), 'likelyEntitiesJob'),
  resolveRest: job(() => import('./assist.ts'), 'resolveRestJob'),
  why: job(() => import('./why.ts'), 'whyJob'),
  twoSystems: job(() => import('./two-systems.ts'), 'twoSystemsJob'),
  outputTallies: job(() => import('./output-tallies.ts'), 'outputTalliesJob'),
  train: job(() => import('./train.ts'), 'trainJob'),
  experiment: job(() => import('./experiment.ts'), 'experimentJob'),
  analyseErrors: job(() => import('./errors.ts'), 'analyseErrorsJob'),
  indexForSearch: job(() => import('./search-index.ts'), 'indexForSearchJob'),
  holdIndex: job(() => import('./search.ts'), 'holdIndexJob'),
  search: job(() => import('./search.ts'), 'searchJob'),
  statistics: job(() => import('./statistics.ts'), 'statisticsJob'),
  agreement: job(() => import('./agreement.ts'), 'agreementJob'),
  readModel: job(() => import('./model-files.ts'), 'readModelJob'),
  writeModel: job(() => import('./model-files.ts'), 'writeModelJob'),
  isBackup: job(() => import('./backup-file.ts'), 'isBackupJob'),
  readBackup: job(() => import('./backup-file.ts'), 'readBackupJob'),
  writeBackup: job(() => import('./backup-file.ts'), 'writeBackupJob'),
};
