// Starts a task from any document. One with no annotation is first given a model's, as suggestions.
import type { TaskKind } from '../../../core/classroom/exercise/exercise.ts';
import { suggestionsOf } from '../../../core/doc/edit/suggestions.ts';
import { UserError } from '../../../core/util/input-error.ts';
import { uniqueName } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { addLayer } from '../../../project/layers.ts';
import { findEntry, isSameText } from '../../../project/library.ts';
import type { ModelRef } from '../../../project/model-choices.ts';
import { runOf, type RunInputs } from '../../../project/runs.ts';
import { transact } from '../../../project/store/store.ts';
import type { DraftPart } from '../classroom.records.ts';
import { loadSource, makePart } from './parts.ts';

const LAYER_NAME = 'Exercise key';

export interface Start extends Pick<RunInputs, 'settings'> {
  /** The document's id or key. */
  readonly document: string;
  readonly kind: TaskKind;
  readonly model: ModelRef;
}

export async function startPart(
  id: string,
  start: Start,
  control: Partial<JobControl> = {},
): Promise<DraftPart> {
  await suggestIfBare(start, control);
  const { document, kind } = start;
  return makePart(id, { document, kind, ask: 'pronouns', withSuggestions: true }, control);
}

/** Stores a model's chains as a layer, since a layer can be corrected and follows edits to the text. */
async function suggestIfBare(start: Start, control: Partial<JobControl>): Promise<void> {
  const entry = await loadSource(start, control.signal);
  if (!entry || entry.layers.some(({ mentions }) => mentions > 0)) return;
  // It asks for no drafts: the key comes from the finished run.
  const run = await runOf(entry, start.model, { settings: start.settings }, control);
  await loadSource(start, control.signal);
  control.signal?.throwIfAborted();
  // A second click or another tab may have changed the text or its layers meanwhile.
  const now = findEntry(entry.id);
  if (!now || !isSameText(now, entry) || now.layers !== entry.layers)
    return suggestIfBare(start, control);
  if (run.layer.mentions.length === 0)
    throw new UserError(`The model found no mention in “${entry.title}”. Try a longer text.`);
  const name = uniqueName(LAYER_NAME, new Set(entry.layers.map((layer) => layer.name)));
  transact('propose a key', (draft) =>
    addLayer(draft, { document: entry.id, role: 'annotator' }, { ...suggestionsOf(run), name }),
  );
}
