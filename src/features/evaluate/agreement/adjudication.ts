// Starts adjudications and keeps their layers up to date. When an annotator's layer changes, the
// adjudicated one is made again: a decision holds while its sides still give that answer.
import type { Document } from '../../../core/doc/document.ts';
import {
  adjudicate,
  countOpen,
  disputeOf,
  type Adjudication,
} from '../../../core/eval/adjudication/adjudicate.ts';
import type { Comparison, ComparisonSettings } from '../../../core/eval/comparison.ts';
import { UserError } from '../../../core/util/input-error.ts';
import { uniqueName } from '../../../core/util/words.ts';
import { LAYER, layerHash } from '../../../project/document-records.ts';
import { addLayer, chosenLayer, inputsOf, layerOf, replaceLayer } from '../../../project/layers.ts';
import { findEntry, type LibraryEntry } from '../../../project/library.ts';
import type { Id } from '../../../project/store/record.ts';
import { contentOf, transact } from '../../../project/store/store.ts';
import type { Draft } from '../../../project/store/transaction.ts';
import { ADJUDICATION } from '../evaluate.records.ts';
import { comparedLayer, headersOfSides } from '../setup/sides.ts';
import { adjudicationsOf, haveInputsChanged, nameOfLayer, sidesOf, type Case } from './cases.ts';

/** Gives each document that two of the sides have annotated a layer of what they agree on. */
export function startAdjudication(
  entries: readonly LibraryEntry[],
  { sides, settings }: Pick<Comparison, 'sides' | 'settings'>,
  name: string,
): void {
  if (name === '') throw new UserError('The new layer needs a name.');
  if (entries.some((entry) => chosenLayer(entry, name))) {
    throw new UserError(`This corpus already has a layer called “${name}”. Choose another name.`);
  }
  const disputed = entries.filter((entry) => isDisputed(entry, sides));
  if (disputed.length === 0) {
    throw new UserError(
      'No document has the decisions of two annotators. Suggestions do not count.',
    );
  }
  transact('start an adjudication', (draft) => {
    for (const entry of disputed) addCase(draft, entry, sides, settings, name);
  });
}

function isDisputed(entry: LibraryEntry, sides: readonly string[]): boolean {
  return headersOfSides(entry, sides).filter((header) => comparedLayer(entry, header)).length > 1;
}

function addCase(
  draft: Draft,
  entry: LibraryEntry,
  names: readonly string[],
  settings: ComparisonSettings,
  name: string,
): void {
  const sides = headersOfSides(entry, names).map((header) => header?.id ?? null);
  const annotators = sides.flatMap((id) => (id === null ? [] : layerOf(entry, id)!));
  const made = adjudicate(disputeOf(entry.document, annotators, settings), name, []);
  const layer = addLayer(draft, { document: entry.id, role: 'adjudicated' }, made.layer);
  draft.add(ADJUDICATION, { layer, sides, settings });
  storeLayer(draft, { entry, header: { id: layer }, annotators }, made);
}

/** Takes in the documents and layers that have been handed in since, and rebuilds the layers whose inputs changed. */
export function refreshAdjudications(documents: readonly Pick<LibraryEntry, 'id'>[]): void {
  const entries = documents.flatMap(({ id }) => findEntry(id) ?? []);
  const refresh = (change: (draft: Draft, cases: readonly Case[]) => void): void =>
    transact('bring an adjudication up to date', (draft) => {
      for (const cases of adjudicationsOf(entries).values()) change(draft, cases);
    });
  refresh((draft, cases) => {
    const names = sidesOf(cases);
    const [{ header, record }] = cases;
    for (const { entry, record: own } of cases) {
      const found = headersOfSides(entry, names).map((each) =>
        each?.id === own.value.layer || own.value.sides.includes(each?.id ?? '') ? undefined : each,
      );
      const sides = own.value.sides.map((id, side) =>
        id !== null && chosenLayer(entry, id) ? id : (found[side]?.id ?? id),
      );
      draft.update(ADJUDICATION, own.id, { sides });
    }
    // A document whose adjudicated layer is in the trash was taken out on purpose.
    const hadLayer = (entry: LibraryEntry): unknown =>
      chosenLayer(entry, header.name) ??
      contentOf<Document>(entry.id)!.layers.some((each) => nameOfLayer(each.name) === header.name);
    for (const entry of entries.filter((each) => !hadLayer(each) && isDisputed(each, names))) {
      addCase(draft, entry, names, record.value.settings, header.name);
    }
  });
  refresh((draft, cases) => {
    for (const each of cases.filter(({ isHeld, isCurrent }) => !isHeld && !isCurrent)) {
      if (each.answers.length > 0 && haveInputsChanged(each)) {
        draft.update(ADJUDICATION, each.record.id, { remade: true });
      }
      storeLayer(draft, each, each);
    }
  });
}

export function dismissRemade({ record }: Case): void {
  transact('take note of a change', (draft) =>
    draft.update(ADJUDICATION, record.id, { remade: undefined }),
  );
}

/** Keeps a held layer under another name, and goes on from the decisions and the annotators that are left. */
export function setAside(current: Case): void {
  const { entry, header, record } = current;
  const name = uniqueName(
    `${header.name}, earlier`,
    new Set(entry.layers.map((each) => each.name)),
  );
  const { inputs, openQuestions } = header;
  const sides = record.value.sides.map((id) => (id !== null && chosenLayer(entry, id) ? id : null));
  transact('keep a copy of an adjudicated layer', (draft) => {
    const copy = { ...layerOf(entry, header.id)!, name };
    addLayer(draft, { document: entry.id, role: 'adjudicated', inputs, openQuestions }, copy);
    draft.update(ADJUDICATION, record.id, { sides });
    storeLayer(draft, current, current);
  });
}

/** Stores the layer with what it was made from, so that later changes to either can be noticed. */
export function storeLayer(
  draft: Draft,
  {
    entry,
    header: { id },
    annotators,
  }: Pick<Case, 'entry' | 'annotators'> & { header: { id: Id } },
  made: Adjudication,
): void {
  replaceLayer(draft, id, made.layer);
  const inputs = inputsOf(entry, annotators);
  draft.update(LAYER, id, { inputs, openQuestions: countOpen(made), built: layerHash(made.layer) });
}
