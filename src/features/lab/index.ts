// What the shell, the Library and the reader use of the Lab.
export {
  ExperimentShelf,
  InterruptionNotices,
  recipesAmong,
  TrainDialog,
  TrainingButton,
} from './entry-points.tsx';
export { useInterrupted } from './interruptions.ts';
export { showTraining, useTraining } from './train/training.ts';
