// A library as release 0.1.0 stored it, and what a feature needs to make its records from one. That
// release used names as ids, and kept everything but documents, models and experiments as untyped
// notes.
import type { Document } from '../../core/doc/document.ts';
import type { Split } from '../../core/formats/corpus/splits.ts';
import type { ResolverModel } from '../../core/resolve/model.ts';
import type { LayerRecord } from '../document-records.ts';
import type { LibraryLayer } from '../library.ts';
import type { Id, RecordKind, Removal } from '../store/record.ts';

export interface ReleasedDetails {
  readonly key: string;
  readonly title: string;
  readonly origin: 'sample' | 'pasted' | 'file';
  readonly corpus?: string;
  readonly split?: Split;
}

/** A backup holds nothing of the trash. */
interface Removable<Value> {
  readonly value: Value;
  readonly removal?: Removal;
}

export interface ReleasedLibrary {
  /** Oldest first. */
  readonly documents: readonly Removable<{ details: ReleasedDetails; document: Document }>[];
  readonly models: readonly Removable<ResolverModel>[];
  readonly experiments: readonly Removable<unknown>[];
  readonly notes: readonly {
    readonly kind: string;
    readonly key: string;
    readonly value?: unknown;
  }[];
}

/** A released document, with the ids that it and its layers now have. */
export interface ConvertedDocument {
  readonly id: Id;
  readonly key: string;
  /** As addresses and notes spelt it: `corpus-NAME`, `own` or `samples`. */
  readonly corpusKey: string;
  readonly isTrashed: boolean;
  readonly document: Omit<Document, 'layers'> & { readonly layers: readonly LibraryLayer[] };
}

export interface Conversion {
  readonly library: ReleasedLibrary;
  /** Those in the trash come last. */
  readonly documents: readonly ConvertedDocument[];
  notes<Value>(kind: string): { readonly key: string; readonly value: Value }[];
  /** The document that had this key, even an unedited sample. Nothing if it was deleted for good. */
  document(key: string): Promise<ConvertedDocument | undefined>;
  /**
   * Adds a record and returns its id. The id is derived from `name`, which must be unique within
   * the kind, so converting twice makes the same record.
   */
  add<Value>(
    kind: RecordKind<Value>,
    name: unknown,
    value: Value,
    more?: { content?: unknown; removal?: Removal },
  ): Id;
  updateLayer(id: Id, fields: Partial<LayerRecord>): void;
}

export type Converter = (conversion: Conversion) => void | Promise<void>;
