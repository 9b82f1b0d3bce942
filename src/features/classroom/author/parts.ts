// Makes the parts of an exercise from the library's documents, and again when those have changed.
import { dequal } from 'dequal';
import { MOST_WORDS } from '../../../core/classroom/exercise/exercise.ts';
import { makeTask } from '../../../core/classroom/exercise/make-task.ts';
import { haveSameMentions } from '../../../core/classroom/grading/ruled-exercise.ts';
import { syntaxOf, type Document } from '../../../core/doc/document.ts';
import { awaitingOwnLink, type Layer } from '../../../core/doc/layer.ts';
import { hullOf } from '../../../core/doc/span.ts';
import { among } from '../../../core/util/lists.ts';
import { UserError } from '../../../core/util/input-error.ts';
import { counted } from '../../../core/util/words.ts';
import { loadEntries } from '../../../project/corpora.ts';
import {
  annotationOf,
  chosenLayer,
  inputsOf,
  layerOf,
  hasDecidedMentions,
} from '../../../project/layers.ts';
import type { LibraryEntry } from '../../../project/library.ts';
import { parseOf } from '../../../project/runs.ts';
import type { DraftPart, TaskSource } from '../classroom.records.ts';

/** How much of a long text a new task takes: about ten minutes' work for a student. */
const OPENING_WORDS = 120;
/** A pasted text up to this long was chosen as the passage, so it is taken whole. */
const PASSAGE_WORDS = 400;

/** The source that the teacher asks for. Until a part is made, `document` may be a key, not an id. */
export type WantedSource = Pick<TaskSource, 'document' | 'kind' | 'ask'> & Partial<TaskSource>;

export async function loadSource(
  { document, sample }: Pick<TaskSource, 'document' | 'sample'>,
  signal?: AbortSignal,
): Promise<LibraryEntry | undefined> {
  return (await loadEntries([sample ?? document], { signal }))[0];
}

function inputsFor(entry: LibraryEntry, choice: string | undefined): TaskSource['inputs'] {
  const layer = layerOf(entry, choice);
  return inputsOf(entry, layer && [layer]);
}

/** Whether the text or the layer has changed, or another layer has become the main one. */
export function hasMoved(entry: LibraryEntry, { layer, inputs }: TaskSource): boolean {
  // Only the hashes count, since a sample that was never edited has new ids at each visit.
  const [now, then] = [inputsFor(entry, layer), inputs].map((each) => Object.values(each).sort());
  return !dequal(now, then);
}

/** Makes a task and its key. The teacher's rulings on `old` carry over where they still apply. */
export async function makePart(
  id: string,
  wanted: WantedSource,
  { old, signal }: { old?: DraftPart; signal?: AbortSignal } = {},
): Promise<DraftPart> {
  const entry = await loadSource(wanted, signal);
  if (!entry) throw new UserError('This document is no longer in the Library.');
  const choice = wanted.layer ?? (old ? undefined : firstChoice(entry));
  const layer = keyLayerOf(entry, choice, wanted.withSuggestions);
  const { sentences, tokens } = entry.document;
  const [first, last] = rangeOf(entry, wanted);
  const [{ start }, { end }] = [sentences[first - 1], sentences[last - 1]];
  if (end - start > MOST_WORDS) {
    throw new UserError(
      `An exercise holds ${MOST_WORDS.toLocaleString('en')} words at most. Choose fewer sentences.`,
    );
  }
  // Heads and unmarked cataphors are read off the syntax.
  const needsSyntax = wanted.kind === 'mentions' || wanted.kind === 'cataphors';
  const document = needsSyntax ? await parsed(entry, signal) : entry.document;
  const { task, key, origins } = makeTask(document, asDecided(layer), wanted.kind, {
    id,
    title: entry.title,
    ask: wanted.ask,
    sentences: { start: first - 1, end: last },
  });
  const source = {
    ...wanted,
    layer: entry.isOwn ? choice : undefined,
    document: entry.id,
    sample: entry.origin === 'sample' ? entry.key : undefined,
    first,
    last,
    tokens: [tokens[start].id, tokens[end - 1].id],
    mentions: origins,
    inputs: inputsFor(entry, choice),
  };
  const made = { task, key, source } as DraftPart;
  const mentions = wanted.withSuggestions ? countProposed(entry, choice, origins) : 0;
  if (mentions > 0) {
    const isAccepted = !!old && !isProposed(old) && dequal(answersOf(old), answersOf(made));
    made.proposal = { mentions, isAccepted };
  }
  return old?.task.kind === task.kind ? withRulingsOf(old, made) : made;
}

/** Whether its key holds something that only a model has decided. */
export function isProposed({ proposal }: DraftPart): boolean {
  return proposal?.isAccepted === false;
}

/** What “Accept as the key” applies to. If this changes, the teacher must accept again. */
function answersOf({ task, key }: DraftPart): unknown {
  const isAsked = task.kind === 'cataphors';
  return [
    task.words,
    key.mentions.map(({ spans, entity, cataphor }) => [spans, entity, isAsked && cataphor]),
  ];
}

function countProposed(
  entry: LibraryEntry,
  choice: string | undefined,
  ids: readonly number[],
): number {
  if (chosenLayer(entry, choice)?.role === 'prediction') return ids.length;
  const layer = layerOf(entry, choice)!;
  const [isKept, awaiting] = [among(ids), awaitingOwnLink(layer)];
  return layer.mentions.filter(({ id, suggested }) => isKept(id) && (suggested ?? awaiting.has(id)))
    .length;
}

function asDecided(layer: Layer): Layer {
  return {
    ...layer,
    mentions: layer.mentions.map((mention) => ({ ...mention, suggested: undefined })),
  };
}

/** Whether its source now gives other questions or another key. An edit elsewhere in the text does not. */
export async function isOutdated(part: DraftPart, signal?: AbortSignal): Promise<boolean> {
  const { task, key, source } = part;
  const entry = source && (await loadSource(source, signal));
  if (!entry || !hasMoved(entry, source)) return false;
  try {
    const made = await makePart(task.id, source, { signal });
    return !dequal([made.task.words, made.key.mentions], [task.words, key.mentions]);
  } catch (error) {
    if (error instanceof UserError) return true;
    throw error;
  }
}

/** Picks the key's layer: an annotated one, or else any with mentions. `undefined` is the main layer. */
function firstChoice({ layers }: LibraryEntry): string | undefined {
  const usable =
    layers.find((layer) => layer.role !== 'prediction' && hasDecidedMentions(layer)) ??
    layers.find(({ mentions }) => mentions > 0);
  return usable?.isMain ? undefined : usable?.id;
}

function keyLayerOf(entry: LibraryEntry, choice?: string, withSuggestions?: true): Layer {
  const annotation = annotationOf(entry, choice);
  const layer = withSuggestions ? layerOf(entry, choice) : annotation?.layer;
  if (layer?.mentions.length) return layer;
  if (!annotation && choice) {
    throw new UserError(`The key’s layer is no longer in “${entry.title}”. Choose another.`);
  }
  throw new UserError(
    annotation?.suggestions
      ? `“${annotation.header.name}” of “${entry.title}” has only ${counted(annotation.suggestions, 'unreviewed suggestion')}, so without them there is no key.`
      : `“${entry.title}” has no annotation to serve as the key.`,
  );
}

function rangeOf({ document, origin }: LibraryEntry, wanted: WantedSource): [number, number] {
  const { sentences, tokens } = document;
  const [from, to] = (wanted.tokens ?? []).map((id) => {
    const at = tokens.findIndex((token) => token.id === id);
    return at < 0 ? undefined : 1 + sentences.findIndex(({ end }) => at < end);
  });
  const isPassage = origin === 'pasted' && tokens.length <= PASSAGE_WORDS;
  const opening = sentences.filter(({ start }) => isPassage || start < OPENING_WORDS).length;
  const first = Math.min(from ?? wanted.first ?? 1, sentences.length);
  return [first, Math.max(first, Math.min(to ?? wanted.last ?? opening, sentences.length))];
}

function withRulingsOf(old: DraftPart, made: DraftPart): DraftPart {
  if (haveSameMentions(old.key, made.key) && old.source?.first === made.source?.first) {
    const { optional, accepted } = old.key;
    const fitting = accepted.filter(({ reply }) =>
      reply.every(({ end }) => end <= made.task.words.length),
    );
    if (dequal(old.key.mentions, made.key.mentions) || fitting.length > 0)
      return { ...made, key: { ...made.key, optional, accepted: fitting } };
  }
  // Only within one layer does a mention keep its id, through any correction of the text.
  const [before, now] = [old, made].map(({ source }) => Object.keys(source?.inputs ?? {}).sort());
  const nameOf = dequal(before, now)
    ? ({ source }: DraftPart, mention: number) => source?.mentions?.[mention]
    : placeOf;
  const chosen = new Set<unknown>(old.key.optional.map((id) => nameOf(old, id)));
  const optional = made.key.mentions
    .map(({ id }) => id)
    .filter((id) => made.key.optional.includes(id) || chosen.has(nameOf(made, id)));
  return { ...made, key: { ...made.key, optional } };
}

/** A mention's sentence in the document, its words, and how many with those words come before it there. */
function placeOf({ task, key, source }: DraftPart, mention: number): string {
  const [place, ...earlier] = key.mentions
    .slice(0, mention + 1)
    .reverse()
    .map(({ spans }) => {
      const { start, end } = hullOf(spans);
      const sentence = task.sentences.findIndex((each) => start < each.end) + (source?.first ?? 1);
      return `${sentence} ${task.words.slice(start, end).join('').trim()}`;
    });
  return `${place} ${earlier.filter((other) => other === place).length}`;
}

async function parsed(entry: LibraryEntry, signal?: AbortSignal): Promise<Document> {
  const { document } = entry;
  if (syntaxOf(document)) return document;
  return { ...document, predictedSyntax: await parseOf(entry, { signal }) };
}
