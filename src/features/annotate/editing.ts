// The layer that is being edited, and the one way to change it. A command goes to the store, which
// hands its edit back here before any view is drawn.
import { create } from 'zustand';
import type { Document } from '../../core/doc/document.ts';
import type { Command } from '../../core/doc/edit/command.ts';
import type { Layer, Mention, MentionId } from '../../core/doc/layer.ts';
import { describeFailure } from '../../jobs/failure.ts';
import { recall, remember } from '../../project/browser-storage.ts';
import { editLayer, layerOf } from '../../project/layers.ts';
import {
  findEntry,
  onDocumentChange,
  type LibraryEntry,
  type LibraryLayer,
} from '../../project/library.ts';
import type { Id } from '../../project/store/record.ts';
import { followEdits } from '../../ui/text-view/derived.ts';

export interface Annotated {
  readonly document: Document;
  readonly layer: Layer;
}

/** One version of the layer, as it is drawn. */
export interface Editing extends Annotated {
  readonly entry: LibraryEntry;
  readonly layer: LibraryLayer;
  /** False if the command was refused: `useRefusal` then says why. */
  readonly edit: (command: Command) => boolean;
}

export interface MentionProps {
  readonly editing: Editing;
  readonly mention: Mention;
}

/** What the workspace gives the text, the bar above it and each panel. */
export interface SelectionProps {
  readonly editing: Editing;
  /** The selected mention. */
  readonly mention: Mention | undefined;
  readonly onSelect: (mention: MentionId | undefined) => void;
}

const UNNAMED = 'Annotator';

const useRefusals = create<{ layer?: Id; refusal?: string }>(() => ({}));
// Version 2 of the storage saved the default name, "Annotator", as if the user had typed it.
let annotator = String(recall('localStorage', 'annotator') ?? '').replace(/^Annotator$/, '');

onDocumentChange(({ before, edits, after, source }) => {
  followEdits(before.document, edits, after.document);
  if (source === 'user') dismissRefusal();
});

export function editingOf(entry: LibraryEntry, layer: LibraryLayer): Editing {
  const edit = (command: Command): boolean => {
    try {
      const caution = editLayer(layer.id, command, signature());
      useRefusals.setState({ layer: layer.id, refusal: caution });
    } catch (error) {
      useRefusals.setState({ layer: layer.id, refusal: describeFailure(error) });
      return false;
    }
    return true;
  };
  return { entry, document: entry.document, layer, edit };
}

/** The layer as it is in the store, which may be ahead of what is drawn. */
export function latestLayer({ entry, layer }: Editing): LibraryLayer | undefined {
  const latest = findEntry(entry.id);
  return latest && layerOf(latest, layer.id);
}

/** Why the layer's last command was refused, or what it had to clear, until the next edit. */
export function useRefusal(id: Id): string | undefined {
  return useRefusals(({ layer, refusal }) => (layer === id ? refusal : undefined));
}

export function dismissRefusal(): void {
  useRefusals.setState({ refusal: undefined });
}

/** The name that is recorded with each decision. */
export function signature(): string {
  return annotator || UNNAMED;
}

/** The name that signs decisions. It is empty until the person gives one. */
export function annotatorName(): string {
  return annotator;
}

export function setAnnotator(name: string): void {
  annotator = name.trim();
  remember('localStorage', 'annotator', annotator);
}
