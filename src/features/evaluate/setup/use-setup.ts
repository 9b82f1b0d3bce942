// A draft’s state, and the steps that change and store it.
import { useRef, useState } from 'react';
import type { JobControl } from '../../../jobs/job.ts';
import type { NamedBlob } from '../../../jobs/load-blob.ts';
import { useJob, type Job } from '../../../jobs/use-job.ts';
import { SAMPLE_CORPUS } from '../../../project/corpora.ts';
import { usualModel } from '../../../project/transformer-choice.ts';
import { EMPTY_DRAFT, newResponseId, type Draft } from './draft.ts';
import { withFiles, withLibraryKey, type Zone } from './intake.ts';
import { useRoles } from './roles.ts';
import { showSides, type Sides } from './sides.ts';
import { storeKey, storeResponses } from './storing.ts';

export interface Setup {
  readonly draft: Draft;
  readonly task: Job;
  change(draft: Draft): void;
  /** A slow change, made after those that are under way. */
  step(stage: string, next: (draft: Draft, work: JobControl) => Promise<Draft>): void;
  /** Files that fell on neither zone are the key, unless there is one. */
  addFiles(zone: Zone | undefined, files: Promise<NamedBlob[]>): void;
  finish(): void;
  openSample(): void;
}

export function useSetup(onDone?: () => void): Setup {
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const latest = useRef(draft);
  const task = useJob();
  const { areEquals } = useRoles();

  const change = (next: Draft): void => {
    latest.current = next;
    setDraft(next);
  };
  const step: Setup['step'] = (stage, next) =>
    task.start(stage, async (work) => {
      const before = latest.current;
      const changed = await next(before, work);
      if (!work.signal.aborted) change(areEquals ? withNewAsAnnotators(changed, before) : changed);
    });
  const addFiles: Setup['addFiles'] = (zone, files) =>
    step('Opening files', async (before, work) =>
      withFiles(before, zone ?? (before.key ? 'responses' : 'key'), await files, work),
    );
  const show = (stage: string, make: (work: JobControl) => Promise<Sides>): void =>
    task.start(stage, async (work) => {
      const sides = await make(work);
      if (work.signal.aborted) return;
      showSides(sides);
      onDone?.();
    });
  return {
    draft,
    task,
    change,
    step,
    addFiles,
    finish: () =>
      show('Storing the layers', (work) => {
        const { key, responses } = latest.current;
        // After a cancel, the key must not be stored a second time.
        change({ key: storeKey(key!, responses), responses });
        return storeResponses(latest.current.key!, responses, work);
      }),
    openSample: () => {
      const models = areEquals ? [usualModel()] : [usualModel(), 'cata-class'];
      show('Opening the samples', (work) => compareOnSamples(models, work));
    },
  };
}

/** Most formats do not say who made a file. One that is given for agreement is a person's work. */
function withNewAsAnnotators(draft: Draft, before: Draft): Draft {
  const known = new Set(before.responses.map(({ id }) => id));
  const responses = draft.responses.map((each) =>
    each.kind === 'imported' && !known.has(each.id)
      ? { ...each, origin: 'annotator' as const }
      : each,
  );
  return { ...draft, responses };
}

async function compareOnSamples(models: readonly string[], work: JobControl): Promise<Sides> {
  const { key } = await withLibraryKey(EMPTY_DRAFT, SAMPLE_CORPUS, 'gold', work);
  const responses = models.map(
    (model) => ({ kind: 'model', id: newResponseId(), model, mentions: 'predicted' }) as const,
  );
  return storeResponses(key!, responses, work);
}
