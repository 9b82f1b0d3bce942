// Reads Label Studio's exports: each task is a document, and each annotation or prediction a layer.
import { z } from 'zod';
import type { Document } from '../../doc/document.ts';
import type { Layer } from '../../doc/layer.ts';
import { groupBy } from '../../util/lists.ts';
import { uniqueName } from '../../util/words.ts';
import { joinSentencesUnder } from '../assemble.ts';
import { buildLayer, PREDICTED_LAYER, GOLD_LAYER } from '../build-layer.ts';
import { segmentAround } from '../character-spans.ts';
import { fallbackId, type Input } from '../input.ts';
import { draftsOf, regionsOf, RESULT, type Region } from './label-studio-regions.ts';
import { locate } from './offsets.ts';
import { checked, isObject, listsObjectsWith, type JsonValue, type Place } from './values.ts';

const scalar = z.union([z.string(), z.number()]);
const WORK = z.object({
  result: z.array(RESULT).nullish(),
  completed_by: z
    .union([scalar, z.object({ id: scalar.nullish(), email: z.string().nullish() })])
    .nullish(),
  was_cancelled: z.boolean().nullish(),
  model_version: scalar.nullish(),
});
/** An export may give only the id of a prediction or a draft. */
const works = z
  .preprocess((list) => (Array.isArray(list) ? list.filter(isObject) : list), z.array(WORK))
  .nullish();
const TASK = z.object({
  id: scalar.nullish(),
  data: z.record(z.string(), z.unknown()),
  annotations: works,
  completions: works,
  predictions: works,
  drafts: z.array(z.unknown()).nullish(),
});

type Task = z.infer<typeof TASK>;
type Work = z.infer<typeof WORK>;
type Fields = Record<string, unknown>;

const FORMAT = 'Label Studio export';
const MINIMAL_FIELDS = /^(id|annotator|annotation_id|created_at|updated_at|lead_time)$/;

export function isLabelStudio(record: unknown): boolean {
  if (!isObject(record)) return false;
  const { data, annotations, completions, predictions } = asTask(record);
  if (isObject(data)) {
    return [annotations, completions, predictions].some(Array.isArray) || isBareTask(record);
  }
  return 'annotation_id' in record && 'annotator' in record && !record.clusters;
}

/** To a target storage, Label Studio writes one annotation a file, with its task inside it. */
function asTask(record: Fields): Fields {
  const { task, result } = record;
  return isObject(task) && Array.isArray(result) ? { ...task, annotations: [record] } : record;
}

/** As it is written for import, before anybody has worked on it. */
function isBareTask({ data, text, sentences, tokens }: Fields): boolean {
  return typeof Object(data).text === 'string' && !(text ?? sentences ?? tokens);
}

export function readLabelStudio(given: readonly JsonValue[], input: Input): Document[] {
  const values = given.map(({ value, line }) => ({ value: asTask(Object(value)), line }));
  const isMinimal = !values.some(({ value }) => isObject(value.data));
  if (isMinimal)
    input.warn('Label Studio’s JSON-MIN leaves out relations; export JSON to keep them');
  const tasks = (isMinimal ? fromMinimal(values) : values).map(({ value, line }) => {
    const place = { input, line };
    return { task: checked(TASK, value, FORMAT, place), place };
  });
  const annotators = new Set(tasks.flatMap(({ task }) => finished(task).map(annotatorOf)));
  return tasks.map(({ task, place }, index) => {
    const id = task.id || task.id === 0 ? `task-${task.id}` : fallbackId(input.file, index);
    return documentOf(task, id, annotators.size > 1, place);
  });
}

/** JSON-MIN has a flat record for each annotation, with its spans under the name of their control. */
function fromMinimal(values: readonly JsonValue[]): JsonValue[] {
  const holdsSpans = (list: unknown): list is Fields[] => listsObjectsWith(list, 'start', 'end');
  const byTask = groupBy(values, (item) => Object(item.value).id ?? item);
  return [...byTask.values()].map((records) => {
    const [{ value, line }] = records;
    const data = Object.entries(Object(value)).filter(([name]) => !MINIMAL_FIELDS.test(name));
    const annotations = records.flatMap(({ value: given }) => {
      const record: Fields = Object(given);
      const result = Object.entries(record).flatMap(([from_name, spans]) =>
        holdsSpans(spans) ? spans.map((span) => ({ from_name, value: span })) : [],
      );
      const isDone = result.length > 0 || Boolean(record.annotation_id);
      return isDone ? { completed_by: record.annotator, result } : [];
    });
    return { value: { id: Object(value).id, data: Object.fromEntries(data), annotations }, line };
  });
}

function finished({ annotations, completions }: Task): Work[] {
  return (annotations ?? completions ?? []).filter((work) => !work.was_cancelled);
}

function annotatorOf({ completed_by: by }: Work): string {
  const name = isObject(by) ? by.email || by.id : by;
  return typeof name === 'string' && name !== '' ? name : `annotator ${name ?? ''}`.trim();
}

function documentOf(task: Task, id: string, hasTeam: boolean, place: Place): Document {
  const { input, line } = place;
  const done = finished(task);
  const skipped = task.annotations?.some((work) => work.was_cancelled && work.result?.length);
  if (skipped) input.warn(`in ${id}, an annotation that was skipped was not read`, line);
  if (task.drafts?.length) input.warn(`in ${id}, a draft was not read; submit it first`, line);
  const names = new Set<string>();
  const sideOf = (work: Work, { name, origin }: Pick<Layer, 'name' | 'origin'>) => {
    const identity = { name: uniqueName(name, names), origin };
    names.add(identity.name);
    return { identity, ...regionsOf(work.result ?? [], place) };
  };
  const sides = [
    ...done.map((work) =>
      sideOf(
        work,
        hasTeam || done.length > 1 ? { name: annotatorOf(work), origin: 'annotator' } : GOLD_LAYER,
      ),
    ),
    ...(task.predictions ?? []).map((work) =>
      sideOf(work, {
        ...PREDICTED_LAYER,
        name: String(work.model_version || PREDICTED_LAYER.name),
      }),
    ),
  ];
  const field = textField(
    task.data,
    sides.flatMap(({ regions }) => regions),
    place,
  );
  const text = String(task.data[field]);
  const located = sides.map(({ regions }) => locate(regions, text, place));
  const { tokens, sentences, tokensUnder } = segmentAround(text, located.flat(), input);
  const layers = sides.map((side, at) =>
    buildLayer(draftsOf(side, located[at].map(tokensUnder), place), input, side.identity),
  );
  const metadata = Object.entries(task.data).filter(
    ([name, value]) => name !== field && scalar.safeParse(value).success,
  );
  return {
    id,
    revision: 0,
    text,
    tokens,
    sentences: joinSentencesUnder(
      sentences,
      layers.flatMap(({ mentions }) => mentions),
    ),
    layers,
    metadata: Object.fromEntries(metadata.map(([name, value]) => [name, String(value)])),
    source: { file: input.file, format: 'label-studio' },
  };
}

/** The export names the tag that showed the text, and not its field, though the two are often alike. */
function textField(data: Fields, regions: readonly Region[], { input, line }: Place): string {
  const targets = new Set(regions.flatMap(({ target }) => target ?? []));
  if (targets.size > 1) {
    input.refuse(`this ${FORMAT} has spans in several texts of a task, which cannot be read`, line);
  }
  const quote = regions.find((region) => region.quote)?.quote?.split(/\s|\\n/)[0] ?? '';
  const length = (name: string): number => String(data[name]).length;
  const texts = Object.keys(data)
    .filter((name) => typeof data[name] === 'string')
    .sort((a, b) => length(b) - length(a));
  const likeliest = [...targets, 'text', ...texts].filter((name) => texts.includes(name));
  const field = likeliest.find((name) => String(data[name]).includes(quote)) ?? likeliest.at(0);
  if (field === undefined || /^(\/data\/|\w+:\/\/)\S+$/.test(String(data[field]))) {
    return input.refuse(`a task of this ${FORMAT} has no text, or only the address of one`, line);
  }
  return field;
}
