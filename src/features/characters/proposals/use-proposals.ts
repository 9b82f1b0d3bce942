// The proposals for the layer on show, made afresh whenever it or the declined ones change.
import { useCallback, useMemo } from 'react';
import type { Proposal, Topic } from '../../../core/characters/proposals/proposal.ts';
import { chaptersOf } from '../../../core/doc/chapters.ts';
import { serialOf } from '../../../core/util/values.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { jobsIn, JobWorker } from '../../../jobs/pool.ts';
import { useJob, type Job } from '../../../jobs/use-job.ts';
import { useRecords } from '../../../project/project.ts';
import type { Row } from '../../../project/store/record.ts';
import { DECLINED } from '../characters.records.ts';
import type { Subject } from '../subject.ts';

/** A cancelled job is left to finish, which is quicker than sending a novel to a new worker. */
const PATIENCE_MS = 5000;

const { proposalsJob } = jobsIn<typeof import('./proposals.job.ts')>(
  'proposals',
  new JobWorker(PATIENCE_MS),
);

/** The keys of what the worker was last sent. */
let sent: readonly string[] = [];

export function useDeclined(document: string): readonly Row<Topic>[] {
  const all = useRecords(DECLINED);
  return useMemo(() => all.filter(({ value }) => value.document === document), [all, document]);
}

export function useProposals({ entry, document, layer }: Subject): Job<Proposal[]> {
  const declined = useDeclined(entry.id);
  return useJob(
    useCallback(
      async (control: JobControl) => {
        const { tokens, sentences, predictedSyntax = tokens } = document;
        const parts = [tokens, sentences, predictedSyntax, chaptersOf(document)];
        const keys = [parts.map(serialOf).join(), String(serialOf(layer))];
        const bare = { ...document, source: undefined, layers: [] };
        const ask = (known: readonly string[]): Promise<Proposal[] | undefined> =>
          proposalsJob(
            {
              document: { key: keys[0], value: keys[0] === known[0] ? undefined : bare },
              layer: { key: keys[1], value: keys[1] === known[1] ? undefined : layer },
              declined: declined.map(({ value }) => value),
            },
            control,
          );
        const proposals = (await ask(sent)) ?? (await ask([]))!;
        sent = keys;
        return proposals;
      },
      [document, layer, declined],
    ),
  );
}
