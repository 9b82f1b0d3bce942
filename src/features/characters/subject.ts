// The layer that the view is about, a stored one or the prediction, and the one way to correct it.
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import type { Document } from '../../core/doc/document.ts';
import type { Command } from '../../core/doc/edit/command.ts';
import { asSuggestions, suggestionsOf } from '../../core/doc/edit/suggestions.ts';
import type { Layer } from '../../core/doc/layer.ts';
import type { Run } from '../../core/doc/run.ts';
import { uniqueName } from '../../core/util/words.ts';
import { describeFailure } from '../../jobs/failure.ts';
import { attachSyntax } from '../../project/documents.ts';
import { addLayer, chosenLayer, editLayer, layerOf } from '../../project/layers.ts';
import { findEntry, type LayerHeader, type LibraryEntry } from '../../project/library.ts';
import { withKnownParse } from '../../project/runs.ts';
import type { Id } from '../../project/store/record.ts';
import { transact } from '../../project/store/store.ts';
import type { Parameters } from '../../ui/place.ts';
import { adjustPlace, useRoute } from '../../ui/route.ts';
import { annotatorName, signature } from '../annotate/index.ts';
import { resultFor, useResolution } from '../read/index.ts';

export interface Subject {
  readonly entry: LibraryEntry;
  readonly document: Document;
  readonly layer: Layer;
  /** Absent for the prediction. */
  readonly header?: LayerHeader;
  /** The undo history of what is done here. */
  readonly scope: string;
  /** False if the command was refused: `useOutcome` then says why. `done` says what it did. */
  edit(command: Command, done?: string): boolean;
}

interface Outcome {
  readonly refusal?: string;
  readonly done?: string;
  /** The layer that the last correction started. */
  readonly started?: string;
}

const MANY_MENTIONS = 20_000;

export const useOutcome = create<Outcome>(() => ({}));

export function dismissOutcome(): void {
  useOutcome.setState({}, true);
}

/** The user's own annotation is corrected in place. Anything else is copied first. */
export function isOwn(
  header: LayerHeader | undefined,
): header is LayerHeader & { origin: 'annotator' } {
  return header?.origin === 'annotator' && !header.received;
}

/** The stored layer that the address means. With none, it means the prediction. */
export function storedLayerAt(
  entry: LibraryEntry,
  { show, layer }: Parameters,
): LayerHeader | undefined {
  if (show === 'predicted') return undefined;
  const named = layer === undefined ? undefined : chosenLayer(entry, layer);
  const main = chosenLayer(entry);
  // As in the reader, a sample is there to show the model until somebody works on it.
  const isShowpiece = entry.origin === 'sample' && !main?.decided && show !== 'gold';
  return named ?? (isShowpiece ? undefined : (main ?? entry.layers.at(0)));
}

/** Nothing until the prediction has arrived, if that is what the address means. */
export function useSubject(entry: LibraryEntry): Subject | undefined {
  const header = useRoute(({ parameters }) => storedLayerAt(entry, parameters));
  const run = useResolution((state) => (header ? undefined : resultFor(entry, state)?.run));
  useKnownParse(entry);

  const source = header ? layerOf(entry, header.id) : run?.layer;
  const { id } = entry;
  const edit = useMemo(
    () => source && editorOf(id, source, header, run),
    [id, source, header, run],
  );
  return useMemo(() => {
    const scope = isOwn(header) ? header.id : `${entry.id} characters`;
    return edit && { entry, document: entry.document, layer: source!, header, scope, edit };
  }, [entry, source, header, edit]);
}

function editorOf(document: Id, source: Layer, header?: LayerHeader, run?: Run): Subject['edit'] {
  // A field may commit and a button be pressed before the view is drawn from the new layer.
  let target = isOwn(header) ? header.id : undefined;
  const attempt = (step: () => void): boolean => {
    try {
      step();
      return true;
    } catch (error) {
      useOutcome.setState({ refusal: describeFailure(error) }, true);
      return false;
    }
  };
  const apply = (command: Command, outcome: Outcome): boolean =>
    attempt(() => {
      editLayer(target!, command, signature());
      useOutcome.setState(outcome, true);
    });
  return (command, done) => {
    if (target) return apply(command, { done });
    return attempt(() => {
      const { id, name } = startLayer(document, asAnnotation(source, header, run));
      target = id;
      // On a novel, starting the layer and editing it are each slow, so they run in separate tasks.
      const finish = (): unknown => apply(command, { done, started: name });
      if (source.mentions.length > MANY_MENTIONS) setTimeout(finish);
      else finish();
    });
  };
}

/** Its mentions and entities keep their ids, so a command means the same in both. */
function asAnnotation(source: Layer, header?: LayerHeader, run?: Run): Layer {
  if (run) return suggestionsOf(run);
  return header?.role === 'prediction' ? asSuggestions(source, header.name) : source;
}

function startLayer(document: Id, layer: Layer): { id: Id; name: string } {
  const taken = new Set(findEntry(document)?.layers.map(({ name }) => name));
  const name = uniqueName(annotatorName() || 'My annotation', taken);
  const id = transact('start a layer', (draft) =>
    addLayer(draft, { document, role: 'annotator' }, { ...layer, name }),
  );
  if (useRoute.getState().view === 'characters') adjustPlace({ layer: name, show: 'gold' });
  return { id, name };
}

/** A stored layer is shown without a run, which would have brought the parse that tells names apart. */
function useKnownParse({ id, document: { revision } }: LibraryEntry): void {
  useEffect(() => {
    const entry = findEntry(id);
    if (!entry || entry.document.predictedSyntax) return;
    withKnownParse(entry).then(
      ({ predictedSyntax }) => predictedSyntax && attachSyntax(entry, predictedSyntax),
      // Without a parse, names are told by their capital letters.
      () => undefined,
    );
  }, [id, revision]);
}
