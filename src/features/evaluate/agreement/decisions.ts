// Making and undoing an adjudicator's decisions. Each stores the layer again, so that what is exported
// is what is on screen.
import { adjudicate } from '../../../core/eval/adjudication/adjudicate.ts';
import type { Decision } from '../../../core/eval/adjudication/question.ts';
import { LAYER } from '../../../project/document-records.ts';
import { noteDecision } from '../../../project/layers.ts';
import { nextTime } from '../../../project/store/record.ts';
import { records, transact } from '../../../project/store/store.ts';
import { DECISION, type DecisionRecord } from '../evaluate.records.ts';
import { storeLayer } from './adjudication.ts';
import { decisionsOf, timeOf, type Case } from './cases.ts';

/** Saves the decisions, whose sides are names, as one step. */
export function decide(current: Case, decisions: readonly Decision[]): void {
  if (current.isHeld || decisions.length === 0) return;
  const { header, annotators, answers, dispute } = current;
  const ids = new Map(annotators.map(({ id, name }) => [name, id]));
  const earlier = new Map(answers.map((row) => [row.value.question, row]));
  // Another computer's clock may have been ahead of this one.
  const time = records(DECISION).reduce((most, row) => Math.max(most, timeOf(row) + 1), nextTime());
  transact('decide a question', (draft) => {
    for (const { question, value, sides } of decisions) {
      const old = earlier.get(question);
      const replaced = old && { value: old.value.value, sides: old.value.sides };
      const steps = [...(old?.value.steps ?? []), { time, replaced }];
      const answer = {
        layer: header.id,
        question,
        value,
        sides: sides.map((name) => ids.get(name)!),
        steps,
      };
      if (old) draft.set(DECISION, old.id, answer);
      else draft.add(DECISION, answer);
    }
    storeLayer(
      draft,
      current,
      adjudicate(dispute, header.name, [...decisionsOf(current), ...decisions]),
    );
    noteDecision(draft, header.id);
  });
}

/** Takes back the document's last step, and gives the first question that it answered. */
export function undoStep(current: Case): string {
  const { header, dispute } = current;
  const time = timeOf(current.answers.at(-1));
  const undone = current.answers.filter((row) => timeOf(row) === time);
  transact('undo a decision', (draft) => {
    for (const { id, value } of undone) {
      const { replaced } = value.steps.at(-1)!;
      const canReturn = replaced?.sides.every((side) => draft.row(side));
      if (canReturn) draft.update(DECISION, id, { ...replaced, steps: value.steps.slice(0, -1) });
      else draft.erase([id]);
    }
    const answers = current.answers.flatMap(({ id }) => draft.row<DecisionRecord>(id) ?? []);
    storeLayer(
      draft,
      current,
      adjudicate(dispute, header.name, decisionsOf({ ...current, answers })),
    );
    if (answers.length > 0) return;
    draft.update(LAYER, header.id, { decided: undefined, mainSince: undefined });
  });
  return undone[0].value.question;
}

/** The case that was last decided on, if any was. */
export function latestOf(cases: readonly Case[]): Case | undefined {
  const lastTime = ({ answers }: Case): number => timeOf(answers.at(-1));
  return cases.filter(lastTime).sort((a, b) => lastTime(b) - lastTime(a))[0];
}
