// Makes documents ready to be searched: takes a layer or a model's run of each, and indexes it.
import pMap from 'p-map';
import { syntaxOf, type Document } from '../../core/doc/document.ts';
import type { Layer } from '../../core/doc/layer.ts';
import { languageOf } from '../../core/lang/language.ts';
import { languageRefusal } from '../../core/resolve/model-language.ts';
import { draftOf } from '../../core/resolve/systems.ts';
import type { Columns } from '../../core/search/columns.ts';
import { canBeParsed } from '../../core/search/not-computable.ts';
import { fieldsOf, type SearchedDocument } from '../../core/search/searched.ts';
import { remembered } from '../../core/util/values.ts';
import type { JobControl } from '../../jobs/job.ts';
import { jobsIn, pool } from '../../jobs/pool.ts';
import { annotationOf, doubtsOf, layerOf, type Annotation } from '../../project/layers.ts';
import type { LibraryEntry } from '../../project/library.ts';
import type { ModelRef } from '../../project/model-choices.ts';
import { parseOf, runKey, runOf, withKnownParse } from '../../project/runs.ts';

const { indexJob } = jobsIn<typeof import('./indexing.job.ts')>('indexing');

/** Whose mentions are searched: a model's, else the named layer's, else the main layer's. */
export interface MentionSource extends Pick<SearchedDocument, 'only'> {
  readonly model?: ModelRef;
  readonly layer?: string;
  /** Take the layer's unreviewed suggestions too. */
  readonly withSuggestions?: boolean;
  /** Parse the English documents that have no syntax. */
  readonly parse: boolean;
}

export interface IndexedEntry extends SearchedDocument {
  readonly entry: LibraryEntry;
  readonly warnings: readonly string[];
}

interface Index extends Pick<Document, 'predictedSyntax'> {
  readonly layer: Layer;
  readonly columns: Columns;
  readonly warnings: readonly string[];
}

/** Indexes are cached by their layer, or for a run by the tokens, so that they survive other changes. */
const indexesOf = remembered((_subject: object) => new Map<string, Index>());

/** Leaves out documents that have no such annotation, or that are not in the model's language. What was finished before a cancel is kept. */
export function indexEntries(
  entries: readonly LibraryEntry[],
  source: MentionSource,
  { signal, onProgress }: JobControl,
): Promise<IndexedEntry[]> {
  const usable = entries.filter((entry) =>
    source.model
      ? !languageRefusal(entry.document, source.model)
      : searchedAnnotation(entry, source)?.layer,
  );
  const verb = source.model ? 'Resolving' : source.parse ? 'Parsing' : 'Indexing';
  const isSlow = source.model !== undefined && draftOf(source.model) !== undefined;
  let done = 0;
  const index = async (entry: LibraryEntry): Promise<IndexedEntry> => {
    const report = (detail = ''): void =>
      onProgress({
        stage: `${verb} document ${done + 1} of ${usable.length}${detail}`,
        fraction: done / usable.length,
      });
    report();
    const indexed = await indexEntry(entry, source, {
      signal,
      onProgress: ({ stage }) => isSlow && report(`. ${stage}`),
    });
    done++;
    return indexed;
  };
  return pMap(usable, index, { concurrency: isSlow ? 1 : pool.size, signal });
}

function searchedAnnotation(
  entry: LibraryEntry,
  { layer, withSuggestions }: MentionSource,
): Annotation | undefined {
  const decided = annotationOf(entry, layer);
  return decided && withSuggestions ? { ...decided, layer: layerOf(entry, layer) } : decided;
}

async function indexEntry(
  entry: LibraryEntry,
  source: MentionSource,
  { signal, onProgress }: JobControl,
): Promise<IndexedEntry> {
  const { model, only, parse } = source;
  const annotation = model ? undefined : searchedAnnotation(entry, source);
  const control = { signal, onProgress, inPool: true };
  let document: Document = entry.document;
  if (!model && canBeParsed(document)) {
    document = parse
      ? { ...document, predictedSyntax: await parseOf(entry, control) }
      : await withKnownParse(entry);
  }
  const indexes = indexesOf(annotation?.layer ?? document.tokens);
  const name = JSON.stringify([
    document.revision,
    languageOf(document),
    document.formRules,
    model ? runKey(entry, model) : Boolean(syntaxOf(document)),
  ]);
  let index = indexes.get(name);
  if (!index) {
    const run = model ? await runOf(entry, model, {}, control) : undefined;
    const {
      layer = annotation!.layer!,
      predictedSyntax = document.predictedSyntax,
      warnings = [],
    } = run ?? {};
    const lean = stripped({ ...document, predictedSyntax }, layer);
    const columns = await indexJob({ document: lean, cataphor: run?.cataphor }, { signal });
    indexes.set(name, (index = { layer, columns, predictedSyntax, warnings }));
  }
  const { layer, columns, predictedSyntax, warnings } = index;
  const cautions = annotation ? doubtsOf(entry, annotation.header) : [];
  return {
    entry,
    key: entry.key,
    title: entry.title,
    fields: fieldsOf(entry),
    document: { ...document, predictedSyntax },
    layer,
    columns,
    only,
    warnings: [...warnings, ...cautions.map((caution) => `The layer “${layer.name}”: ${caution}.`)],
  };
}

/** Drops the file's unread columns and comments, which are most of what would be copied to a worker. */
function stripped(document: Document, layer: Layer): Document {
  return {
    ...document,
    source: undefined,
    tokens: document.tokens.map(({ source: _source, ...token }) => token),
    sentences: document.sentences.map(({ source: _source, tree, ...sentence }) =>
      // Rules for forms find a head by the phrases.
      document.formRules ? { ...sentence, tree } : sentence,
    ),
    layers: [layer],
  };
}
