// Training one model outside any experiment. It goes on while its dialog is closed.
import { create } from 'zustand';
import type { Document } from '../../../core/doc/document.ts';
import type { AdaptingReport } from '../../../core/resolve/adapting-report.ts';
import { refuseToAdapt } from '../../../core/resolve/model-language.ts';
import { findSystem, isAdaptable, shippedOf } from '../../../core/resolve/systems.ts';
import { UserError } from '../../../core/util/input-error.ts';
import type { Progress } from '../../../core/util/progress.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { inferenceWorker, jobsIn } from '../../../jobs/pool.ts';
import { JobQueue } from '../../../jobs/use-job.ts';
import { loadEntries } from '../../../project/corpora.ts';
import { keyedDocument, layerOf } from '../../../project/layers.ts';
import { addModel, freeModelName } from '../../../project/models.ts';
import { askForTransformer } from '../../../project/transformer-choice.ts';
import { notedUnderWay, type TrainingPlan } from '../interruptions.ts';

const { trainJob } = jobsIn<typeof import('./train.job.ts')>('train');
const { adaptJob } = jobsIn<typeof import('./train.job.ts')>('train', inferenceWorker);

/** A system may train several classifiers, and each has its own curve. */
export interface LossCurve {
  readonly name: string;
  readonly points: readonly NonNullable<Progress['loss']>[];
}

interface TrainingState {
  /** Training goes on while its dialog is closed. */
  readonly dialogOpen: boolean;
  /** The system that the dialog opens on, in place of the reader's. */
  readonly suggested?: string;
  /** The documents that the user has ticked, once they have changed the usual choice. */
  readonly picked?: readonly string[];
  readonly plan?: TrainingPlan;
  readonly curves: readonly LossCurve[];
  /** Of the finished model, if it was adapted. */
  readonly report?: AdaptingReport;
}

const SEED = 1;

export const useTraining = create<TrainingState>(() => ({ dialogOpen: false, curves: [] }));

/** Its value is the name of the finished model. */
export const trainingQueue = new JobQueue<string>();

export function showTraining(dialogOpen: boolean, suggested?: string): void {
  useTraining.setState({ dialogOpen, suggested });
}

export function train(plan: TrainingPlan): Promise<void> {
  trainingQueue.reset();
  useTraining.setState({ plan, curves: [], report: undefined });
  const work = notedUnderWay('training', plan, (control) => makeModel(plan, control));
  return trainingQueue.start('Loading the documents', work);
}

async function makeModel(plan: TrainingPlan, control: JobControl): Promise<string> {
  const { system, name, keys, layer, mentions } = plan;
  const { signal } = control;
  const onProgress = (progress: Progress): void => {
    control.onProgress(progress);
    useTraining.setState(({ curves }) => ({ curves: withPoint(curves, progress) }));
  };
  const entries = await loadEntries(keys, { signal });
  const adapts = isAdaptable(findSystem(system));
  const documents = entries.flatMap((entry): Document | never[] => {
    const keyed = keyedDocument(entry, layer);
    if (!keyed || !adapts) return keyed ?? [];
    // Adapting must see where the unreviewed suggestions start.
    return { ...keyed, layers: [{ ...layerOf(entry, layer)!, origin: 'gold' }] };
  });
  if (documents.length === 0)
    throw new UserError('None of these documents has reviewed annotation in that layer.');
  const input = { mentions, syntax: 'given' } as const;
  const request = { documents, system, name: freeModelName(name), input, seed: SEED };
  if (!adapts) return addModel(await trainJob(request, { signal, onProgress }));
  refuseToAdapt(documents, shippedOf(system)!.name);
  await askForTransformer(signal);
  const { model, report } = await adaptJob(request, { signal, onProgress });
  useTraining.setState({ report });
  return addModel(model);
}

function withPoint(curves: readonly LossCurve[], { stage, loss }: Progress): readonly LossCurve[] {
  if (!loss) return curves;
  const last = curves.at(-1);
  const continues =
    last?.name === stage && last.points[last.points.length - 1].iteration < loss.iteration;
  if (!continues) return [...curves, { name: stage, points: [loss] }];
  return curves.with(-1, { name: stage, points: [...last.points, loss] });
}
