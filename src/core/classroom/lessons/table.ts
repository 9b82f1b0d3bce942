import { draftOf } from '../../resolve/systems.ts';
import { BINDING } from './content/binding.ts';
import { CATAPHORA } from './content/cataphora.ts';
import { FORWARD_LINKS } from './content/forward-links.ts';
import { MENTIONS } from './content/mentions.ts';
import { METRICS } from './content/metrics.ts';
import { RANKERS } from './content/rankers.ts';
import { TRANSFORMER } from './content/transformer.ts';
import type { Lesson } from './lesson.ts';

/** In the order in which they are meant to be taken. */
export const LESSONS: readonly Lesson[] = [
  MENTIONS,
  CATAPHORA,
  BINDING,
  RANKERS,
  FORWARD_LINKS,
  METRICS,
  TRANSFORMER,
];

/** Whether a step of it runs the transformer, which is a download of its own. */
export function needsTransformer({ steps }: Lesson): boolean {
  return steps.some((step) => 'model' in step && draftOf(step.model) !== undefined);
}
