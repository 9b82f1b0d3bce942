// A plain model of what the project holds, and ways to compare the real project with it.
import { expect } from 'vitest';
import { openTab } from './tabs.ts';

/** No two texts share a name, so whatever is attached to the wrong one shows. */
export const CASTS = [
  ['Oda', 'Per', 'Una'],
  ['Ines', 'Leif', 'Mara'],
  ['Tove', 'Ulf', 'Yrsa'],
];

interface ModelLayer {
  document: string;
  name: string;
  /** A mention as `Oda`, its value as `Oda=new`, and a quotation as `“Oda”`. */
  words: string[];
  isRemoved: boolean;
  /** Zero if it has never been the main layer. */
  mainSince: number;
  canClaim: boolean;
}

interface ModelDocument {
  text: string;
  isRemoved: boolean;
  codes: Record<string, string>;
  corpus?: string;
  chapter?: string;
}

export interface Model {
  documents: Record<string, ModelDocument>;
  /** By a corpus or a document, the present and former values of its scheme's one field. */
  schemes: Record<string, string[]>;
  /** By the lead's document and the annotator, the layer that came back. */
  assignments: Record<string, string>;
  /** By a document that came in a package, its annotator. */
  tasks: Record<string, string>;
  layers: Record<string, ModelLayer>;
  /** By the key, the response and the error's word. */
  tags: Record<string, string[]>;
}

export const emptyModel = (): Model => ({
  documents: {},
  layers: {},
  tags: {},
  schemes: {},
  assignments: {},
  tasks: {},
});

export const newTab = () =>
  openTab(async () => ({
    ...(await import('../features/search/coding.ts')),
    ...(await import('../features/search/search.records.ts')),
    ...(await import('../features/evaluate/errors/remarks.ts')),
    ...(await import('../features/evaluate/evaluate.records.ts')),
    ...(await import('../features/team/assigning.ts')),
    ...(await import('../features/team/tasks.ts')),
    ...(await import('../features/team/returns.ts')),
    ...(await import('../features/team/team.records.ts')),
    ...(await import('../project/gathering.ts')),
    ...(await import('../project/revise-scheme.ts')),
    ...(await import('../project/schemes.ts')),
    ...(await import('../project/schemes.records.ts')),
    ...(await import('../project/mirror/listing.ts')),
    ...(await import('../project/mirror/save.ts')),
    ...(await import('../project/mirror/join-folder.ts')),
  }));

export type Tab = Awaited<ReturnType<typeof newTab>>;

const wordsIn = ({ tokens }, { mentions, quotations = [] }) =>
  [
    ...mentions.flatMap(({ spans, attributes }) => {
      const { form } = tokens[spans[0].start];
      return attributes?.status ? [form, `${form}=${attributes.status}`] : form;
    }),
    ...quotations.map(({ span }) => `“${tokens[span.start].form}”`),
  ].sort();
export const STATUS = { name: 'status', on: 'mention', kind: 'choice', values: [] } as const;
export const valuesOf = (scheme) => scheme?.fields[0]?.values ?? [];
export const castOf = (text: string) => CASTS.find(([first]) => text.includes(first))!;

/** The project in the model's terms, the trash included. It fails on any reference that dangles. */
export async function observe(tab: Tab): Promise<Model> {
  await tab.loadContents([...tab.allRows().keys()]);
  const seen: Model = emptyModel();
  const rows = [...tab.allRows().values()];
  const ofKind = ({ name }) => rows.filter(({ kind }) => kind === name);
  expect(rows.flatMap(({ owners }) => owners).filter((id) => !tab.allRows().has(id))).toEqual([]);
  for (const { id, value, removal } of ofKind(tab.DOCUMENT)) {
    const content = tab.contentOf(id);
    seen.documents[id] = {
      text: content.text,
      isRemoved: Boolean(removal),
      codes: {},
      corpus: value.corpus,
      chapter: content.chapters?.[0].title,
    };
    if (value.corpus) expect(tab.allRows().has(value.corpus)).toBe(true);
    for (const layer of content.layers) {
      const row = tab.allRows().get(layer.name)!;
      const { document, name, mainSince = 0, decided, received, role } = row.value;
      const canClaim = !decided && !received && role !== 'prediction';
      seen.layers[row.id] = {
        document,
        name,
        words: wordsIn(content, layer),
        isRemoved: Boolean(row.removal),
        mainSince,
        canClaim,
      };
    }
  }
  expect(ofKind(tab.LAYER)).toHaveLength(Object.keys(seen.layers).length);
  for (const { value } of ofKind(tab.CODE)) {
    expect(castOf(seen.documents[value.document].text)).toContain(value.words);
    seen.documents[value.document].codes[value.words] = value.verdict;
  }
  for (const { value } of ofKind(tab.REMARK)) {
    expect(seen.layers[value.key].document).toBe(seen.layers[value.response].document);
    expect(castOf(seen.documents[seen.layers[value.key].document].text)).toContain(value.error);
    seen.tags[[value.key, value.response, value.error].join()] = value.tags.toSorted();
  }
  for (const { value } of ofKind(tab.SCHEME)) {
    const values = valuesOf(value.scheme).flatMap((each) => [each.value, ...(each.formerly ?? [])]);
    seen.schemes[value.owner] = [
      ...new Set([...(seen.schemes[value.owner] ?? []), ...values]),
    ].sort();
  }
  for (const { value } of ofKind(tab.ASSIGNMENT)) {
    const layer = value.returned?.layer ?? '';
    expect(seen.layers[layer]?.document ?? value.document).toBe(value.document);
    seen.assignments[[value.document, value.annotator].join()] = layer;
  }
  for (const { value } of ofKind(tab.TASK)) {
    expect(seen.layers[value.layer]?.document ?? value.document).toBe(value.document);
    seen.tasks[value.document] = value.annotator;
  }
  return seen;
}

/** The model's clock is not the project's, so only whether a layer has been main is compared. */
export const comparable = (model: Model) => ({
  ...model,
  layers: Object.entries(model.layers)
    .map(([id, layer]) => [id, { ...layer, mainSince: layer.mainSince > 0 }])
    .sort(),
});

export const liveLayers = (model: Model, document?: string) =>
  Object.keys(model.layers).filter((id) => {
    const layer = model.layers[id];
    return (
      !layer.isRemoved &&
      !model.documents[layer.document].isRemoved &&
      (document ?? layer.document) === layer.document
    );
  });

/** Each decision of `earlier` is in `now`, on the same text. A code that differs has been named. */
export function expectKept(
  earlier: Model,
  now: Model,
  differing: readonly string[],
  mayBeRemoved: boolean,
): void {
  for (const [id, { text, isRemoved, codes, corpus, chapter }] of Object.entries(
    earlier.documents,
  )) {
    if (isRemoved) continue;
    const values = earlier.schemes[corpus ?? id] ?? [];
    expect(Object.values(now.schemes).flat()).toEqual(expect.arrayContaining(values));
    const holdsAll = ([other, document]) =>
      document.text === text &&
      (mayBeRemoved || !document.isRemoved) &&
      (!chapter ||
        document.chapter === chapter ||
        differing.some((name) => name.startsWith('the chapters'))) &&
      Object.entries(codes).every(
        ([word, verdict]) =>
          document.codes[word] === verdict || differing.includes(`the code of “${word}”`),
      ) &&
      (!earlier.tasks[id] || now.tasks[other] === earlier.tasks[id]) &&
      Object.keys(earlier.assignments).every(
        (place) => !place.startsWith(id) || place.replace(id, other) in now.assignments,
      ) &&
      liveLayers(earlier, id).every((layer) => twinsOf(layer, other).length > 0) &&
      Object.entries(earlier.tags).every(([place, tags]) => {
        const [key, response, word] = place.split(',');
        if (![key, response].every((layer) => liveLayers(earlier, id).includes(layer))) return true;
        const places = twinsOf(key, other).flatMap((a) =>
          twinsOf(response, other).map((b) => [a, b, word].join()),
        );
        return places.some((each) => tags.every((tag) => now.tags[each]?.includes(tag)));
      });
    const twinsOf = (layer: string, document: string) =>
      Object.keys(now.layers).filter((each) => {
        const { words, isRemoved: isGone } = now.layers[each];
        return (
          now.layers[each].document === document &&
          !isGone &&
          words.join() === earlier.layers[layer].words.join()
        );
      });
    expect(Object.entries(now.documents).some(holdsAll), `all the work on “${text}”`).toBe(true);
  }
}
