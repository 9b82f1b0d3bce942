// What the inspector's sections share.
import { useCallback, type ReactElement } from 'react';
import { create } from 'zustand';
import { textOf } from '../../../core/doc/document.ts';
import type { Mention, MentionId } from '../../../core/doc/layer.ts';
import type { Contest, LinkExplanation } from '../../../core/resolve/reasons.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { useJob, type Job } from '../../../jobs/use-job.ts';
import { explainLink } from '../../../project/runs.ts';
import { entityStyles } from '../../../ui/text-view/entity-styles.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import styles from '../../../ui/workspace/inspector.module.css';
import type { Resolution } from '../resolution.ts';
import type { Placed } from './reference.ts';

/** The mention that the inspector describes, and where it stands. */
export interface Subject extends Placed {
  /** Present when the layer is a system's result. */
  readonly result?: Resolution;
  readonly onSelect: (mention: MentionId) => void;
}

const useChoice = create<{ from?: Mention; to?: MentionId }>(() => ({}));

/** The candidate that the user has asked to weigh for this mention, shared by the sections. */
export function useWeighed(mention: Mention): [MentionId | undefined, (to: MentionId) => void] {
  const weighed = useChoice(({ from, to }) => (from === mention ? to : undefined));
  return [weighed, (to) => useChoice.setState({ from: mention, to })];
}

/** Asks the model that made the run on show, which may be a draft's. */
export function useExplanation(
  { request, draft }: Resolution,
  { from, to, rival }: Partial<Contest> = {},
): Job<LinkExplanation | undefined> {
  const explain = useCallback(
    async (control: JobControl) => {
      if (from === undefined || to === undefined) return undefined;
      const { model } = draft ?? request;
      return explainLink(
        request.entry,
        model,
        draft?.inputs ?? request,
        { from, to, rival },
        control,
      );
    },
    [request, draft, from, to, rival],
  );
  return useJob(explain);
}

/** Another mention's words, with its entity's index. Choosing it selects it. */
export function MentionButton({
  subject: { document, layer, onSelect },
  id,
}: {
  subject: Subject;
  id: MentionId | undefined;
}): ReactElement | null {
  const mention = id === undefined ? undefined : indexLayer(layer).mentions.get(id);
  if (!mention) return null;
  const entity = entityStyles(document, layer).get(mention.entity);
  const words = textOf(document, mention.spans);
  return (
    <button
      type="button"
      className={styles.mention}
      title={words}
      onClick={() => onSelect(mention.id)}
    >
      <span dir="auto">{words}</span>
      <sub style={{ color: entity?.colour }}>{entity?.index}</sub>
    </button>
  );
}
