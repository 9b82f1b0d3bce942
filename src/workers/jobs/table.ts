/** Every job that a worker can run. Each one's code is fetched when it is first asked for. */
export const JOBS = {
  readFiles: async () => (await import('./read.ts')).readFilesJob,
  readText: async () => (await import('./read.ts')).readTextJob,
  writeDocuments: async () => (await import('./write.ts')).writeDocumentsJob,
  score: async () => (await import('./resolve.ts')).scoreJob,
  decode: async () => (await import('./resolve.ts')).decodeJob,
  explain: async () => (await import('./resolve.ts')).explainJob,
  train: async () => (await import('./train.ts')).trainJob,
  readModel: async () => (await import('./model-files.ts')).readModelJob,
  writeModel: async () => (await import('./model-files.ts')).writeModelJob,
};
