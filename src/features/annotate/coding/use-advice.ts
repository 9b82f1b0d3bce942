// The classifier's suggestions for the field that is being coded. They live here, and in no layer.
import { useCallback, useMemo, useState } from 'react';
import { syntaxOf, type Document } from '../../../core/doc/document.ts';
import type { Layer, Mention } from '../../../core/doc/layer.ts';
import type { Field } from '../../../core/doc/scheme.ts';
import { codingOf, needsSyntax } from '../../../core/scheme/coding.ts';
import type { Advice } from '../../../core/scheme/suggest-layer.ts';
import { LEAST_EXAMPLES, MOST_EXAMPLES } from '../../../core/scheme/suggest.ts';
import { serialOf } from '../../../core/util/values.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { jobsIn, JobWorker } from '../../../jobs/pool.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { loadEntries } from '../../../project/corpora.ts';
import { chosenLayer, layerOf } from '../../../project/layers.ts';
import { getHeaders, type LibraryEntry } from '../../../project/library.ts';
import type { Editing } from '../editing.ts';
import { corpusAround, counterpartIn } from './own-layers.ts';
import { bareParsed } from './parsed.ts';

const PATIENCE_MS = 5000;
/** Reading more of a large corpus would cost more than it teaches. */
const MOST_DOCUMENTS = 40;

const { suggestValuesJob } = jobsIn<typeof import('./coding.job.ts')>(
  'coding',
  new JobWorker(PATIENCE_MS),
);

/** The keys of what the worker was last sent. */
let known: ReadonlySet<string> = new Set();

interface Question {
  readonly editing: Editing;
  readonly field: Field;
  readonly fields: readonly Field[];
}

export interface Advising {
  readonly advice?: Advice;
  readonly error?: string;
}

/** It is trained again whenever the layer has changed, and the last advice stands meanwhile. */
export function useAdvice(
  editing: Editing,
  field: Field | undefined,
  fields: readonly Field[],
  selected: Mention | undefined,
): Advising {
  const latest = useMemo(
    () => (field && field.kind !== 'text' ? { editing, field, fields } : undefined),
    [editing, field, fields],
  );
  const [asked, setAsked] = useState(latest);
  const ask = useCallback((control: JobControl) => adviceFor(asked!, control), [asked]);
  const { value, error, pending } = useJob(asked && ask);
  // Let a training run finish before starting the next, or quick coding would cancel every one.
  const isSameField = asked?.field.name === latest?.field.name;
  if (asked !== latest && !(pending && isSameField)) setAsked(latest);

  const [newest, setNewest] = useState<Advising & { name?: string }>({});
  if (asked && !pending && (value !== newest.advice || error !== newest.error))
    setNewest({ name: asked.field.name, advice: value, error });

  // What Enter would accept must not turn into another value while she is looking at it.
  const owner = field?.on === 'entity' ? selected?.entity : selected?.id;
  const [shown, setShown] = useState({ advising: newest, owner });
  const [before, after] = [shown.advising, newest].map(
    ({ advice, name }) => name === field?.name && advice?.guesses.get(owner ?? -1)?.value,
  );
  const mayChange = !before || !after || before === after;
  if (shown.owner !== owner || (shown.advising !== newest && mayChange))
    setShown({ advising: newest, owner });
  return latest && shown.advising.name === field?.name ? shown.advising : {};
}

async function adviceFor(
  { editing, field, fields }: Question,
  control: JobControl,
): Promise<Advice> {
  const sources = await sourcesOf(editing, field, control);
  if (sources.examples < LEAST_EXAMPLES) return { examples: sources.examples, guesses: new Map() };

  const all = new Map<string, Document | Layer>();
  const texts: [string, string][] = [];
  for (const { entry, layer } of sources.texts) {
    const document = await bareParsed(entry, control);
    const parts = [
      document.tokens,
      document.sentences,
      syntaxOf(document) ?? document.tokens,
      document.formRules ?? document.tokens,
    ];
    const keys: [string, string] = [parts.map(serialOf).join(), String(serialOf(layer))];
    all.set(keys[0], document).set(keys[1], layer);
    texts.push(keys);
  }
  const unknown = new Map([...all].filter(([key]) => !known.has(key)));
  const advice =
    (await suggestValuesJob({ texts, sent: unknown, field, fields }, control)) ??
    (await suggestValuesJob({ texts, sent: all, field, fields }, control))!;
  known = new Set(all.keys());
  return advice;
}

/** This layer, and its counterparts in the nearest documents that have a value of the field. */
async function sourcesOf(
  { entry, layer }: Editing,
  field: Field,
  control: JobControl,
): Promise<{ texts: { entry: LibraryEntry; layer: Layer }[]; examples: number }> {
  const header = chosenLayer(entry, layer.id)!;
  const corpus = corpusAround(getHeaders(), entry);
  const place = corpus.findIndex(({ id }) => id === entry.id);
  const others = [...corpus.slice(0, place).reverse(), ...corpus.slice(place + 1)]
    .filter((other) => counterpartIn(other, header))
    .slice(0, MOST_DOCUMENTS);
  const countIn = (document: Document, coded: Layer): number => {
    // A text that is not parsed yet cannot say what is in scope. The worker will count again.
    const counted = needsSyntax(field) ? { ...field, scope: undefined } : field;
    const { subjects, valueOf } = codingOf(document, coded, counted);
    return subjects().filter((mention) => valueOf(mention) !== undefined).length;
  };

  const texts: { entry: LibraryEntry; layer: Layer }[] = [{ entry, layer }];
  let examples = countIn(entry.document, layer);
  for (const { id } of others) {
    if (examples >= MOST_EXAMPLES) break;
    const [other] = await loadEntries([id], { signal: control.signal });
    const counterpart = other && counterpartIn(other, header);
    const coded = counterpart && layerOf(other, counterpart.id);
    const count = coded ? countIn(other.document, coded) : 0;
    if (coded && count > 0) texts.push({ entry: other, layer: coded });
    examples += count;
  }
  return { texts, examples };
}
