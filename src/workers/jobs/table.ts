/** Every job that a worker can run. Each one's code is fetched when it is first asked for. */
export const JOBS = {
  planFiles: job(() => import('./read.ts'), 'planFilesJob'),
  readGroup: job(() => import('./read.ts'), 'readGroupJob'),
  readText: job(() => import('./read.ts'), 'readTextJob'),
  readSample: job(() => import('./read-sample.ts'), 'readSampleJob'),
  writeDocuments: job(() => import('./write.ts'), 'writeDocumentsJob'),
  score: job(() => import('./resolve.ts'), 'scoreJob'),
  decode: job(() => import('./resolve.ts'), 'decodeJob'),
  explain: job(() => import('./resolve.ts'), 'explainJob'),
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

function job<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): () => Promise<Module[Name]> {
  return async () => (await load())[name];
}
