// The Lab's parts that stand in other views. Each fetches the rest of its code when it has work.
import { ChartSpline } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import type { NamedBlob } from '../../jobs/load-blob.ts';
import { useJob } from '../../jobs/use-job.ts';
import { useRecords } from '../../project/project.ts';
import { lazyPart } from '../../ui/common/lazy-part.tsx';
import { Button } from '../../ui/kit/button.tsx';
import type { FileHandler } from '../library/index.ts';
import { EXPERIMENT } from './lab.records.ts';
import { showTraining, trainingQueue } from './train/training.ts';

export const TrainDialog = lazyPart(() => import('./train/train-dialog.tsx'), 'TrainDialog');
export const InterruptionNotices = lazyPart(
  () => import('./interruption-notices.tsx'),
  'InterruptionNotices',
);
const Shelf = lazyPart(() => import('./shelf.tsx'), 'Shelf');

/** Only files that were chosen singly: one inside a corpus's folder must not take over the page. */
export async function recipesAmong(files: NamedBlob[]): ReturnType<FileHandler> {
  const candidates = files.filter(({ name }) => /^[^/]+\.json$/i.test(name));
  if (candidates.length === 0) return { files };
  const { isRecipe, openRecipes } = await import('./recipes.ts');
  const verdicts = await Promise.all(candidates.map(isRecipe));
  const recipes = candidates.filter((_, at) => verdicts[at]);
  const others = files.filter((file) => !recipes.includes(file));
  return { files: others, open: recipes.length > 0 ? () => openRecipes(recipes) : undefined };
}

/** Shows how far a training run has come, and reopens its dialog. */
export function TrainingButton(): ReactElement | null {
  const { progress } = useJob(trainingQueue);
  if (!progress) return null;
  return (
    <Button variant="quiet" icon={ChartSpline} data-training onClick={() => showTraining(true)}>
      Training, {Math.round(100 * progress.fraction)}%
    </Button>
  );
}

export function ExperimentShelf(): ReactElement {
  const experiments = useRecords(EXPERIMENT);
  return <Suspense>{experiments.length > 0 && <Shelf experiments={experiments} />}</Suspense>;
}
