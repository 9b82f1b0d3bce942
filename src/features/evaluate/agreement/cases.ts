// Reads each document's adjudication from its records: the annotators' layers, the decisions so far,
// and whether the stored layer still follows from them.
import { dequal } from 'dequal';
import type { Layer } from '../../../core/doc/layer.ts';
import {
  adjudicate,
  countOpen,
  disputeOf,
  type Adjudication,
  type Dispute,
} from '../../../core/eval/adjudication/adjudicate.ts';
import { withPresentNames } from '../../../core/eval/adjudication/labels.ts';
import { countAssociations } from '../../../core/eval/adjudication/omissions.ts';
import type { Decision } from '../../../core/eval/adjudication/question.ts';
import { groupBy } from '../../../core/util/lists.ts';
import { layerHash, type LayerRecord } from '../../../project/document-records.ts';
import { haveMoved, inputsOf, layerOf } from '../../../project/layers.ts';
import type { LayerHeader, LibraryEntry, LibraryLayer } from '../../../project/library.ts';
import { storedSchemeOf } from '../../../project/schemes.ts';
import type { Id, Row } from '../../../project/store/record.ts';
import { allRows, records } from '../../../project/store/store.ts';
import {
  ADJUDICATION,
  DECISION,
  type AdjudicationRecord,
  type DecisionRecord,
} from '../evaluate.records.ts';
import { sideNameOf } from '../setup/sides.ts';

/** One document's adjudication as its records now give it. */
export interface Case extends Adjudication {
  readonly entry: LibraryEntry;
  readonly record: Row<AdjudicationRecord>;
  /** That of the adjudicated layer. */
  readonly header: LayerHeader;
  readonly annotators: readonly LibraryLayer[];
  readonly dispute: Dispute;
  /** Oldest first. */
  readonly answers: readonly Row<DecisionRecord>[];
  readonly open: number;
  /** The annotators' bridges and split antecedents that went with filtered or unreviewed mentions. */
  readonly filtered: number;
  /** The names of the annotators whose layer has been removed. */
  readonly missing: readonly string[];
  /** The stored layer was edited by hand, or an annotator is missing, so it is not rebuilt automatically. */
  readonly isHeld: boolean;
  /** The stored layer, and what is recorded of it, is what the decisions give. */
  readonly isCurrent: boolean;
}

/** The last case of each record, so that a decision replays only its own document. */
const known = new WeakMap<Row<AdjudicationRecord>, Case>();

/** The cases of these documents, grouped by the name of their adjudicated layer. */
export function adjudicationsOf(
  entries: readonly LibraryEntry[],
  adjudications = records(ADJUDICATION),
  decisions = records(DECISION),
): Map<string, Case[]> {
  const byLayer = new Map(adjudications.map((row) => [row.value.layer, row]));
  const answers = groupBy(decisions, ({ value }) => value.layer);
  const cases = entries.flatMap((entry) =>
    entry.layers.flatMap((header) => {
      const record = byLayer.get(header.id);
      return record ? caseOf(entry, header, record, answers.get(header.id) ?? []) : [];
    }),
  );
  return groupBy(cases, ({ header }) => header.name);
}

function caseOf(
  entry: LibraryEntry,
  header: LayerHeader,
  record: Row<AdjudicationRecord>,
  unsorted: readonly Row<DecisionRecord>[],
): Case {
  const last = known.get(record);
  const answers = unsorted.toSorted((a, b) => timeOf(a) - timeOf(b));
  if (last?.entry === entry && dequal(last.answers, answers)) return last;

  const sides = record.value.sides.filter((id) => id !== null);
  const annotators = sides.flatMap((id) => layerOf(entry, id) ?? []);
  const isSameDispute =
    last?.entry.document.tokens === entry.document.tokens && dequal(last.annotators, annotators);
  const dispute = isSameDispute
    ? last.dispute
    : disputeOf(entry.document, annotators, record.value.settings);
  const made = adjudicate(dispute, header.name, decisionsOf({ entry, annotators, answers }));
  const saved = layerOf(entry, header.id)!;
  const isAsMade = unsignedHash(saved) === unsignedHash(made.layer);
  const isUnedited = header.built === layerHash(saved);
  const missing = sides.filter((id) => !layerOf(entry, id)).map(nameOfLayer);
  const open = countOpen(made);
  const [before, after] = [annotators, dispute.layers].map(countAssociations);
  const current: Case = {
    ...made,
    entry,
    record,
    header,
    annotators,
    dispute,
    answers,
    open,
    filtered: before.bridges + before.splitAntecedents - after.bridges - after.splitAntecedents,
    missing,
    isHeld: missing.length > 0 || !(isAsMade || isUnedited),
    isCurrent:
      isAsMade &&
      isUnedited &&
      header.openQuestions === open &&
      dequal(header.inputs, inputsOf(entry, annotators)),
  };
  known.set(record, current);
  return current;
}

/** Records know annotators by id and fields by the names they had; the core wants present names. */
export function decisionsOf({
  entry,
  annotators,
  answers,
}: Pick<Case, 'entry' | 'annotators' | 'answers'>): Decision[] {
  const names = new Map(annotators.map(({ id, name }) => [id, name]));
  const scheme = storedSchemeOf([entry]);
  const decisions = answers.map(({ value: { question, value, sides } }) => ({
    question,
    value,
    sides: sides.map((id) => names.get(id) ?? id),
  }));
  return scheme ? decisions.map((decision) => withPresentNames(decision, scheme)) : decisions;
}

/** The annotators' names, by side. Empty for one that has no layer left. */
export function sidesOf(cases: readonly Case[]): string[] {
  return cases[0].record.value.sides.map((_, side) => {
    const ids = cases.flatMap(({ record }) => record.value.sides[side] ?? []);
    const kept = ids.filter((id) => allRows().has(id)).map((id) => ({ name: nameOfLayer(id) }));
    return kept.length > 0 ? sideNameOf(kept) : '';
  });
}

/** It also finds a layer that is in the trash. */
export function nameOfLayer(id: Id): string {
  return (allRows().get(id)?.value as LayerRecord | undefined)?.name ?? 'a deleted layer';
}

/** The layer that is stored, and so exported. */
export function storedLayerOf({ entry, header, layer, isHeld }: Case): Layer {
  return isHeld ? layerOf(entry, header.id)! : layer;
}

/** Whether a held layer has yet to take in a change to what it was made from. */
export function isBehind(current: Case): boolean {
  return current.isHeld && haveInputsChanged(current);
}

export function haveInputsChanged({ entry, header, annotators }: Case): boolean {
  const lacksAnnotator = annotators.some(({ id }) => !header.inputs?.[id]);
  return lacksAnnotator || haveMoved(entry, header.inputs);
}

export function timeOf(answer: Row<DecisionRecord> | undefined): number {
  return answer?.value.steps.at(-1)!.time ?? 0;
}

/** Signatures are left out, so that renaming an annotator does not put the layer out of date. */
function unsignedHash(layer: Layer): string {
  return layerHash({
    ...layer,
    mentions: layer.mentions.map(({ by: _by, ...mention }) => mention),
  });
}
