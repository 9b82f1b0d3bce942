// Asking the model for likely entities and for the rest of a layer.
import type { Layer } from '../../../core/doc/layer.ts';
import type { DecodeSettings } from '../../../core/doc/run.ts';
import type { Span } from '../../../core/doc/span.ts';
import { excerptAround, type LikelyEntity } from '../../../core/resolve/assist/likely.ts';
import { languageRefusal, refuseOtherLanguage } from '../../../core/resolve/model-language.ts';
import { draftOf } from '../../../core/resolve/systems.ts';
import { UserError } from '../../../core/util/input-error.ts';
import { describeFailure } from '../../../jobs/failure.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { inferenceWorker, jobsIn } from '../../../jobs/pool.ts';
import { attachSyntax } from '../../../project/documents.ts';
import { applyToLayer } from '../../../project/layers.ts';
import { findEntry, isSameText, type LibraryEntry } from '../../../project/library.ts';
import { findModel, titleOfModel } from '../../../project/model-choices.ts';
import { cachedWords } from '../../../project/runs.cache.ts';
import { vectorsFor, withKnownParse } from '../../../project/runs.ts';
import { usualModel } from '../../../project/transformer-choice.ts';
import { probabilityIn } from '../../../ui/place.ts';
import { useRoute } from '../../../ui/route.ts';
import { latestLayer, type Editing } from '../editing.ts';
import type { Assistant, RestRequest } from './assist.job.ts';

const { likelyEntitiesJob, resolveRestJob } = jobsIn<typeof import('./assist.job.ts')>(
  'assist',
  inferenceWorker,
);

const CHANGED_MEANWHILE =
  'You edited while the model worked, so its answer was dropped. Resolve again.';

/** With more words than this to read, the transformer would hold up editing for over a minute. */
const MOST_UNREAD_WORDS = 10_000;

/** The layer's entities that some words could belong to, likeliest first. The answer must be instant. */
export async function likelyEntities(
  entry: LibraryEntry,
  layer: Layer,
  spans: readonly Span[],
  signal?: AbortSignal,
): Promise<LikelyEntity[]> {
  const excerpt = excerptAround(entry.document, layer, spans);
  if (excerpt.mentions.length === 0) return [];
  const { model, syntax } = chosenAssistant();
  if (languageRefusal(entry.document, model, syntax)) return [];
  const key = JSON.stringify([entry.id, entry.document.revision, excerpt.window, syntax]);
  return likelyEntitiesJob({ model: draftOf(model) ?? model, syntax, excerpt, key }, { signal });
}

/** Replaces the layer's suggestions, as one step. Says why, if the fast model had to stand in. */
export async function resolveTheRest(
  editing: Editing,
  control: JobControl,
): Promise<string | undefined> {
  const { entry, layer } = editing;
  const { note, ...assistant } = await readyAssistant(entry, control);
  const request = {
    ...assistant,
    document: { ...(await withKnownParse(entry)), layers: [] },
    layer: { ...layer, name: layer.id },
    settings: chosenSettings(),
  };
  const { edit, parse } = await resolveRestJob(request, control);
  if (parse) attachSyntax(entry, parse);
  const isUnedited = latestLayer(editing) === layer && isSameText(findEntry(entry.id)!, entry);
  if (!isUnedited) throw new UserError(CHANGED_MEANWHILE);
  applyToLayer(layer.id, edit, false);
  return note;
}

async function readyAssistant(
  entry: LibraryEntry,
  control: JobControl,
): Promise<Assistant & Pick<RestRequest, 'vectors'> & { note?: string }> {
  const chosen = chosenAssistant();
  refuseOtherLanguage(entry.document, chosen.model, chosen.syntax);
  const fast = draftOf(chosen.model);
  if (!fast) return chosen;
  const instead = (reason: string): Assistant & { note: string } => ({
    ...chosen,
    model: fast,
    note: `These suggestions are by “${titleOfModel(fast)}”. ${reason}`,
  });
  if (entry.tokens - cachedWords(entry) > MOST_UNREAD_WORDS)
    return instead(
      'The transformer has yet to read this long text: open it in Read, and let it finish.',
    );
  try {
    return { ...chosen, vectors: await vectorsFor(entry, chosen.model, control) };
  } catch (error) {
    control.signal.throwIfAborted();
    return instead(describeFailure(error));
  }
}

function chosenAssistant(): Assistant {
  const { model, syntax } = useRoute.getState().parameters;
  return {
    model: findModel(model) ?? usualModel(),
    syntax: syntax === 'predicted' ? syntax : 'given',
  };
}

function chosenSettings(): Partial<DecodeSettings> {
  const { threshold, gate } = useRoute.getState().parameters;
  return { threshold: probabilityIn(threshold), gateThreshold: probabilityIn(gate) };
}
