// Takes files, corpora and layers into a draft, and aligns each response to its key.
import { keyLayer, responseLayer, type Document } from '../../../core/doc/document.ts';
import type { Layer } from '../../../core/doc/layer.ts';
import { fileStem } from '../../../core/formats/input.ts';
import { skippedProblem } from '../../../core/formats/skipped.ts';
import { describePassedOver } from '../../../core/formats/corpus/plan.ts';
import type { FileOutcome } from '../../../core/formats/corpus/read-group.ts';
import { describeProblem, UserError } from '../../../core/util/input-error.ts';
import { groupBy } from '../../../core/util/lists.ts';
import { uniqueName } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import type { NamedBlob } from '../../../jobs/load-blob.ts';
import { jobsIn } from '../../../jobs/pool.ts';
import { corpusListOf, loadCorpus, type Corpus } from '../../../project/corpora.ts';
import { holds } from '../../../project/documents.ts';
import { chosenLayer } from '../../../project/layers.ts';
import { getHeaders } from '../../../project/library.ts';
import { projectOpened } from '../../../project/project.ts';
import { readInWorkers } from '../../library/index.ts';
import type { Caveat } from '../evaluate.records.ts';
import {
  EMPTY_DRAFT,
  isUsable,
  layersAmong,
  newResponseId,
  withKey,
  withResponse,
  type Draft,
  type DraftKey,
  type DraftResponse,
  type ImportedResponse,
  type UnkeyedPair,
} from './draft.ts';
import { groupFiles, groupsOfFile, type FileGroup } from './grouping.ts';
import { comparedLayer, headersOfSides, sideNameOf } from './sides.ts';
import { storeResponses } from './storing.ts';

const { fitResponseJob } = jobsIn<typeof import('./fit-response.job.ts')>('fit-response');

export type Zone = 'key' | 'responses';

const SHOWN_FAILURES = 3;
/** Systems do not write these. */
const ANNOTATION_FORMATS = ['brat', 'webanno'];

/** Of several sets dropped as the key, the first is the key and the others are responses. */
export async function withFiles(
  draft: Draft,
  zone: Zone,
  files: readonly NamedBlob[],
  work: JobControl,
): Promise<Draft> {
  const { groups, faulty } = await readGroups(files, work);
  const unreadOf = (group: FileGroup): Caveat[] =>
    unreadIn(faulty.filter((file) => groupsOfFile(file, groups).includes(group)));
  const [first, ...others] = groups;
  const isKey = zone === 'key' || (!draft.key && documentsOf(first).some(holdsBoth));
  const responding = isKey && !documentsOf(first).some(holdsBoth) ? others : groups;
  const keyed = isKey
    ? withKey(draft, await keyOfFiles(first, others.length > 0, unreadOf(first), work))
    : draft;
  const responses = responding.map((group) => responseOfFiles(group, unreadOf(group)));
  // A bad file that is part of no side gets a card of its own, and casts no doubt on the others.
  const strays = faulty
    .filter((file) => groupsOfFile(file, groups).length === 0)
    .map((file) => imported(fileStem(file.file), file.file, [], unreadIn([file])));
  return fitted([...responses, ...strays].reduce(withResponse, keyed), work);
}

export async function withLibraryKey(
  draft: Draft,
  corpusId: string,
  layer: string | undefined,
  work: JobControl,
): Promise<Draft> {
  return fitted(withKey(draft, keyOfCorpus(await corpusNamed(corpusId, work), layer)), work);
}

/** Aligns files to a corpus and stores them as systems' layers, whose names it gives. */
export async function importSystemOutputs(
  corpus: string,
  keyName: string | undefined,
  files: readonly NamedBlob[],
  work: JobControl,
): Promise<{ layers: readonly string[]; refused: readonly string[] }> {
  const keyed = await withLibraryKey(EMPTY_DRAFT, corpus, keyName, work);
  const { key, responses } = await withFiles(keyed, 'responses', files, work);
  const outputs = responses
    .filter((response) => response.kind === 'imported')
    .map((response) => ({ ...response, origin: 'run' as const, unkeyed: undefined }));
  const sides = await storeResponses(key!, outputs, work);
  const refused = outputs.filter((each) => !isUsable(each)).map(({ source }) => source);
  return { layers: sides.responses, refused };
}

/** One layer of another corpus of the library. */
export async function withCorpusResponse(
  draft: Draft,
  corpusId: string,
  layerName: string,
  work: JobControl,
): Promise<Draft> {
  const { title, documents: entries } = await corpusNamed(corpusId, work);
  const documents = entries
    .map(({ document }) =>
      withOnly(
        document,
        document.layers.find(({ name }) => name === layerName),
      ),
    )
    .filter(({ layers }) => layers.length > 0);
  const name = layerName === 'gold' ? title : `${title} ${layerName}`;
  const response = imported(name, `${title}, in the library`, documents, []);
  return fitted(withResponse(draft, response), work);
}

/** Aligns, in a worker, each imported response that has not been aligned to this key. */
async function fitted(draft: Draft, { signal, onProgress }: JobControl): Promise<Draft> {
  const { key } = draft;
  if (!key) return draft;
  const keys = key.keyed.map(({ document, layer }) => withOnly(document, layer));
  const responses: DraftResponse[] = [];
  for (const response of draft.responses) {
    if (response.kind !== 'imported' || response.fit) {
      responses.push(response);
      continue;
    }
    onProgress({ stage: `Aligning ${response.name || 'the response'}`, fraction: 0 });
    const request = { keys, responses: response.documents };
    const fit = await fitResponseJob(request, { signal, onProgress });
    responses.push({ ...response, fit });
  }
  return { key, responses: await withUnkeyed(key, responses, signal) };
}

/** Aligns what the key lacks to the corpus's other texts, and then to what earlier responses have. */
async function withUnkeyed(
  key: DraftKey,
  responses: readonly DraftResponse[],
  signal: AbortSignal,
): Promise<DraftResponse[]> {
  const keyed = new Set(key.keyed.map(({ document }) => document));
  const texts = key.texts.filter(({ document }) => !keyed.has(document));
  const taken = new Set(key.texts.map(({ document }) => document.id));
  const found = new Map<DraftResponse, Omit<UnkeyedPair, 'isShared'>[]>();
  for (const response of responses) {
    if (response.kind !== 'imported' || !response.fit?.unpaired.length) continue;
    const strays = response.fit.unpaired.map((at) => response.documents[at]);
    const keys = texts.map(({ document }) => withOnly(document, undefined));
    const { pairs, unpaired } = await fitResponseJob({ keys, responses: strays }, { signal });
    const own = pairs.map(({ key: at, ...pair }) => ({ ...pair, text: texts[at] }));
    for (const document of unpaired.map((at) => strays[at])) {
      // Another text under a known name is a mistake, and has been reported as one.
      if (taken.has(document.id) || document.layers.length === 0) continue;
      taken.add(document.id);
      texts.push({ title: document.id, document: withOnly(document, undefined) });
      own.push({ text: texts.at(-1)!, response: document.id, layer: document.layers[0] });
    }
    found.set(response, own);
  }
  const holders = groupBy([...found.values()].flat(), ({ text }) => text);
  return responses.map((response) => {
    const unkeyed = found.get(response)?.map((pair) => ({
      ...pair,
      isShared: pair.text.id !== undefined || holders.get(pair.text)!.length > 1,
    }));
    return unkeyed ? { ...response, unkeyed } : response;
  });
}

async function readGroups(
  files: readonly NamedBlob[],
  { signal, onProgress }: JobControl,
): Promise<{ groups: FileGroup[]; faulty: FileOutcome[] }> {
  const { outcomes, passedOver } = await readInWorkers(files, signal, onProgress, {
    skipBad: true,
  });
  const failures = outcomes.flatMap(({ error }) => (error ? [describeProblem(error)] : []));
  const groups = groupFiles(outcomes);
  if (groups.length === 0) {
    const reasons = failures.slice(0, SHOWN_FAILURES);
    if (failures.length > reasons.length) reasons.push('Other files failed too.');
    if (passedOver.length > 0) reasons.push(describePassedOver(passedOver));
    throw new UserError(reasons.join('\n') || 'There were no documents to read.');
  }
  return { groups, faulty: outcomes.filter(({ error, skipped }) => error || skipped?.length) };
}

function unreadIn(outcomes: readonly FileOutcome[]): Caveat[] {
  const files = outcomes.flatMap(({ error }) => error ?? []);
  const documents = outcomes.flatMap(({ skipped }) => skipped ?? []).map(skippedProblem);
  return Object.entries({ Files: files, Documents: documents })
    .filter(([, problems]) => problems.length > 0)
    .map(([kind, problems]) => ({
      summary: `${kind} that could not be read: ${problems.length}`,
      details: problems.map(describeProblem),
    }));
}

async function keyOfFiles(
  group: FileGroup,
  isOneOfMany: boolean,
  unread: readonly Caveat[],
  work: JobControl,
): Promise<DraftKey> {
  // A prediction that shares the key's file is aligned and checked like any other response.
  const files = group.files.map((file): FileOutcome => {
    const documents = file.documents.map((document) =>
      withOnly(document, keyLayer(document) ?? document.layers[0]),
    );
    return { ...file, documents };
  });
  const texts = files.flatMap(({ documents, place }) =>
    documents.map((document) => ({ title: document.id, document, split: place.split })),
  );
  const layers = texts.flatMap(({ document }) => document.layers);
  const layer = layers.find(({ mentions }) => mentions.length > 0)?.name;
  if (layer === undefined) {
    const where = describeFiles(group);
    throw new UserError(`There are no chains in ${where}. A key must be annotated.`);
  }
  const title = files[0].place.corpus ?? (group.name || 'Key');
  const caveats = [...unread, ...warningsOf(group)];
  await projectOpened();
  const listed = corpusListOf(getHeaders());
  const namesakes = listed.filter((each) => each.title.replace(/ \(\d+\)$/, '') === title);
  for (const { key: id, headers } of namesakes) {
    // The corpus may have gained texts that only the responses have.
    const own = headers.filter(
      (each) => each.layers.length === 0 || each.layers.some(({ received }) => !received),
    );
    if (own.length !== texts.length) continue;
    const corpus = await corpusNamed(id, work);
    if (texts.every(({ document }) => hasDocument(corpus, document))) {
      const isNamed = own.some((each) =>
        each.layers.some(({ name, received }) => name === group.name && !received),
      );
      return { ...keyOfCorpus(corpus, isNamed ? group.name : layer), caveats };
    }
  }
  const titles = new Set(listed.map((each) => each.title));
  const keyed = texts.flatMap((text) =>
    text.document.layers.flatMap((own) => (own.name === layer ? { ...text, layer: own } : [])),
  );
  const owner = { name: group.name, isAmongEquals: isOneOfMany && group.name !== title };
  return { title: uniqueName(title, titles), layer, texts, keyed, files, owner, caveats };
}

/** Giving the same key again must not make a second corpus. */
function hasDocument({ documents }: Corpus, wanted: Document): boolean {
  return documents.some((entry) => entry.documentId === wanted.id && holds(entry, wanted));
}

/** With no layer of the wanted name, it is the main layer. */
function keyOfCorpus({ key: corpus, title, documents }: Corpus, wanted?: string): DraftKey {
  const layers = layersAmong(documents);
  const mains = documents.flatMap((entry) => chosenLayer(entry) ?? []);
  const isNamed = wanted !== undefined && layers.has(wanted);
  const isMain = !isNamed && mains.length > 0;
  const name = isNamed ? wanted : isMain ? sideNameOf(mains) : [...layers.keys()].at(0);
  if (!name) throw new UserError(`“${title}” has no annotation, so it cannot be a key.`);
  const keyed = documents.flatMap((entry) => {
    const layer = comparedLayer(entry, headersOfSides(entry, [name])[0]);
    return layer ? { ...entry, layer } : [];
  });
  return { title, layer: name, isMain, texts: documents, keyed, corpus, caveats: [] };
}

async function corpusNamed(id: string, work: JobControl): Promise<Corpus> {
  const corpus = await loadCorpus(id, work);
  if (!corpus) throw new UserError('That corpus is no longer in the library.');
  return corpus;
}

function responseOfFiles(group: FileGroup, unread: readonly Caveat[]): ImportedResponse {
  const documents = documentsOf(group).map((each) => withOnly(each, responseLayer(each)));
  const caveats = [...unread, ...warningsOf(group)];
  return imported(group.name || 'response', describeFiles(group), documents, caveats);
}

function imported(
  name: string,
  source: string,
  documents: readonly Document[],
  caveats: readonly Caveat[],
): ImportedResponse {
  const origin = documents.some(looksAnnotated) ? 'annotator' : 'run';
  const id = newResponseId();
  return { kind: 'imported', id, name, source, origin, replaces: false, documents, caveats };
}

function looksAnnotated({ source, layers }: Document): boolean {
  return (
    ANNOTATION_FORMATS.includes(source?.format ?? '') ||
    layers.some(({ origin, mentions }) => origin === 'annotator' || mentions.some(({ by }) => by))
  );
}

function warningsOf({ files }: FileGroup): Caveat[] {
  const details = files.flatMap(({ warnings }) => warnings.map(describeProblem));
  const summary = `Warnings from reading the files: ${details.length}`;
  return details.length > 0 ? [{ summary, details }] : [];
}

function describeFiles({ files }: FileGroup): string {
  return files.length === 1 ? files[0].file : `${files.length} files`;
}

function documentsOf({ files }: FileGroup): Document[] {
  return files.flatMap(({ documents }) => documents);
}

function holdsBoth(document: Document): boolean {
  const hasKey = (keyLayer(document)?.mentions.length ?? 0) > 0;
  return hasKey && document.layers.some(({ origin }) => origin === 'run');
}

function withOnly(document: Document, layer: Layer | undefined): Document {
  return { ...document, layers: layer ? [layer] : [] };
}
