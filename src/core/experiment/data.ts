// An experiment's documents: their stamps, and their division into training and test data.
import { keyLayer, type Document } from '../doc/document.ts';
import { seededRandom, shuffle } from '../ml/random.ts';
import { fingerprintOf } from '../resolve/model.ts';
import { UserError } from '../util/input-error.ts';
import type { DocumentRecord, DocumentStamp, Experiment } from './experiment.ts';

const stamps = new WeakMap<Document, DocumentStamp>();

/** A seeded split and folds pool the two lists. */
export interface ExperimentData {
  readonly train: readonly Document[];
  readonly test: readonly Document[];
}

export interface Division {
  readonly folds: readonly ExperimentData[];
  readonly record: DocumentRecord;
  readonly warnings: readonly string[];
}

export function divideData(experiment: Experiment, data: ExperimentData): Division {
  const warnings: string[] = [];
  const folds = foldsOf(experiment, data, warnings);
  const stampsOf = (side: keyof ExperimentData): DocumentStamp[] =>
    inStableOrder([...new Set(folds.flatMap((fold) => fold[side]))]).map(stampOf);
  const record = { train: stampsOf('train'), test: stampsOf('test') };
  if (experiment.documents) warnings.push(...changesBetween(experiment.documents, record));
  if (record.test.length === 1) {
    warnings.push(
      'With one test document, intervals and tests of significance say nothing. Folds test every document.',
    );
  }
  return { folds, record, warnings };
}

function foldsOf(
  { data: plan, seed }: Experiment,
  data: ExperimentData,
  warnings: string[],
): ExperimentData[] {
  if (plan.kind === 'given') return [givenFold(data, warnings)];

  const pool = usable([...data.train, ...data.test], warnings);
  const least = plan.kind === 'folds' ? plan.folds : 2;
  if (pool.length < least) {
    const what = plan.kind === 'folds' ? `${least} folds need` : 'A split needs';
    throw new UserError(`${what} at least ${least} annotated documents, but got ${pool.length}.`);
  }
  if (plan.kind === 'split') return [holdOut(pool, plan.testShare, seed)];

  const order = shuffled(pool, seed);
  return Array.from({ length: plan.folds }, (_, fold) =>
    dividedBy(pool, new Set(order.filter((_document, at) => at % plan.folds === fold))),
  );
}

function givenFold(data: ExperimentData, warnings: string[]): ExperimentData {
  const train = usable(data.train, warnings);
  const test = usable(data.test, warnings);
  if (test.length === 0) throw new UserError('No test document has annotated mentions.');
  const trained = new Set(train.map((document) => stampOf(document).fingerprint));
  const seen = test.filter((document) => trained.has(stampOf(document).fingerprint));
  if (seen.length > 0) {
    warnings.push(`In both training and test data, which flatters the scores: ${listOf(seen)}.`);
  }
  return { train, test };
}

/** Annotated, and each text once: a copy could fall on the other side of a split. */
function usable(documents: readonly Document[], warnings: string[]): Document[] {
  const byText = new Map<number, Document>();
  const bare: Document[] = [];
  const copies: Document[] = [];
  for (const document of inStableOrder(documents)) {
    const { fingerprint, mentions } = stampOf(document);
    if (mentions === 0) bare.push(document);
    else if (byText.has(fingerprint)) copies.push(document);
    else byText.set(fingerprint, document);
  }
  if (bare.length > 0) warnings.push(`Left out for want of annotated mentions: ${listOf(bare)}.`);
  if (copies.length > 0) warnings.push(`Left out as a second copy of a text: ${listOf(copies)}.`);
  return [...byText.values()];
}

/** Of two documents or more, each side gets at least one. */
export function holdOut(
  documents: readonly Document[],
  share: number,
  seed: number,
): ExperimentData {
  const count = Math.min(documents.length - 1, countFor(documents, share));
  return dividedBy(documents, new Set(shuffled(documents, seed).slice(-count)));
}

/** With one seed, a larger share contains a smaller one. */
export function shareOf(
  documents: readonly Document[],
  share: number,
  seed: number,
): readonly Document[] {
  const chosen = new Set(shuffled(documents, seed).slice(0, countFor(documents, share)));
  return documents.filter((document) => chosen.has(document));
}

function countFor(documents: readonly Document[], share: number): number {
  return Math.max(1, Math.round(share * documents.length));
}

function shuffled(documents: readonly Document[], seed: number): Document[] {
  return shuffle([...documents], seededRandom(seed));
}

function dividedBy(documents: readonly Document[], test: ReadonlySet<Document>): ExperimentData {
  return {
    train: documents.filter((document) => !test.has(document)),
    test: documents.filter((document) => test.has(document)),
  };
}

export function stampOf(document: Document): DocumentStamp {
  let stamp = stamps.get(document);
  if (!stamp) {
    const key = keyLayer(document);
    stamp = {
      id: document.id,
      fingerprint: fingerprintOf(document),
      mentions: key?.mentions.length ?? 0,
      entities: key?.entities.length ?? 0,
    };
    stamps.set(document, stamp);
  }
  return stamp;
}

export function nameOfStamp({ id, fingerprint, mentions, entities }: DocumentStamp): string {
  return `${id}\0${fingerprint} ${mentions} ${entities}`;
}

/** An order that depends neither on the order of loading nor on the locale. */
export function inStableOrder(documents: readonly Document[]): Document[] {
  return documents
    .map((document) => ({ document, name: nameOfStamp(stampOf(document)) }))
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
    .map(({ document }) => document);
}

/** Warnings that a recipe is being run on other documents than before. */
function changesBetween(before: DocumentRecord, now: DocumentRecord): string[] {
  const sides = [
    ['train', 'training'],
    ['test', 'test'],
  ] as const;
  return sides.flatMap(([side, noun]) => {
    const gone = absentFrom(now[side], before[side]);
    const added = absentFrom(before[side], now[side]);
    if (gone.length + added.length === 0) return [];
    const sentences = [
      `This experiment last ran on other ${noun} documents, so its numbers may differ.`,
      gone.length > 0 && `Missing or changed: ${listOf(gone)}.`,
      added.length > 0 && `New: ${listOf(added)}.`,
    ];
    return sentences.filter(Boolean).join(' ');
  });
}

function absentFrom(
  list: readonly DocumentStamp[],
  sought: readonly DocumentStamp[],
): DocumentStamp[] {
  const names = new Set(list.map(nameOfStamp));
  return sought.filter((stamp) => !names.has(nameOfStamp(stamp)));
}

const NAMES_SHOWN = 3;

export function listOf(documents: readonly { readonly id: string }[]): string {
  const shown = documents.slice(0, NAMES_SHOWN).map(({ id }) => `"${id}"`);
  const rest = documents.length - shown.length;
  return rest > 0 ? `${shown.join(', ')} and ${rest} more` : shown.join(', ');
}
