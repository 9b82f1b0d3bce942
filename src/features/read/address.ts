// The reader's address: opening what it names, and keeping those names true.
import { useCallback } from 'react';
import type { JobControl } from '../../jobs/job.ts';
import { useJob, type Job } from '../../jobs/use-job.ts';
import { loadEntries } from '../../project/corpora.ts';
import { findHeader, useLibrary } from '../../project/library.ts';
import { useModels } from '../../project/models.ts';
import { listSamples, sampleKey } from '../../project/samples.ts';
import type { Id } from '../../project/store/record.ts';
import type { Parameters } from '../../ui/place.ts';
import { adjustPlace, useRoute } from '../../ui/route.ts';

/**
 * Fetches the document with this key. With no key, opens the first sample with `show` in its
 * address.
 */
export function useOpening(key: string | undefined, show?: string): Job {
  return useJob(
    useCallback(
      async ({ signal }: JobControl) => {
        if (key !== undefined) return void (await loadEntries([key]));
        const [first] = await listSamples();
        if (!signal.aborted) adjustPlace({ doc: sampleKey(first), ...(show && { show }) });
      },
      [key, show],
    ),
  );
}

/**
 * The id that each layer's or model's name in the address last meant, so that renamings can be
 * followed.
 */
const meanings = new Map<string, Id>();

/**
 * From now on the address follows a layer or a model that is renamed, and lets go of one that is
 * removed. That goes for Back too, and the Read tab never leads to a removed model.
 */
export function followRenames(): void {
  for (const store of [useLibrary, useModels, useRoute]) store.subscribe(mendAddress);
  mendAddress();
}

function mendAddress(): void {
  const { view, parameters, last } = useRoute.getState();
  const isShown = ['read', 'present', 'characters'].includes(view);
  const changes = changesTo(isShown ? parameters : (last.read ?? {}), isShown);
  if (Object.keys(changes).length === 0) return;
  if (isShown) adjustPlace(changes);
  else useRoute.setState({ last: { ...last, read: { ...last.read, ...changes } } });
}

function changesTo(parameters: Parameters, isShown: boolean): Parameters {
  const changes: Record<string, string | undefined> = {};
  function follow(parameter: string, scope: string, ids: ReadonlyMap<string, Id>): void {
    const name = parameters[parameter];
    if (name === undefined) return;
    const [key, id] = [`${scope} ${name}`, ids.get(name)];
    if (id) meanings.set(key, id);
    else if (meanings.has(key))
      changes[parameter] = [...ids].find(([, each]) => each === meanings.get(key))?.[0];
  }
  const header = findHeader(parameters.doc) ?? findHeader(meanings.get(`doc ${parameters.doc}`));
  if (header) {
    // A document that has moved to another corpus has another address.
    meanings.set(`doc ${header.key}`, header.id);
    if (header.key !== parameters.doc) changes.doc = header.key;
    const layers = new Map(header.layers.map(({ name, id }) => [name, id]));
    follow('layer', header.id, layers);
    follow('edit', header.id, layers);
  }
  follow('model', 'model', useModels.getState().ids);
  const lostModel = 'model' in changes && changes.model === undefined;
  if (!lostModel) return changes;
  // The address on show keeps the removed model's name, so that the reader can say why it shows
  // another.
  const { model: _lost, ...others } = changes;
  return isShown ? others : { ...changes, threshold: undefined, gate: undefined };
}
