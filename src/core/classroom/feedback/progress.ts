import type { Answer, Task } from '../exercise/exercise.ts';

export function isBlank(answer: Answer): boolean {
  switch (answer.kind) {
    case 'mentions':
      return answer.spans.length === 0;
    case 'link':
      return answer.chains.length === 0;
    case 'antecedent':
      return answer.choices.length === 0;
    case 'cataphors':
      return answer.mentions.length === 0;
  }
}

/** The mentions whose antecedent is asked for and not yet chosen. */
export function openQuestions({ asked }: Task, answer: Answer): number[] {
  if (answer.kind !== 'antecedent') return [];
  const answered = new Set(answer.choices.map(({ mention }) => mention));
  return asked.filter((id) => !answered.has(id));
}

/** Whether the student has answered the task, as far as can be told without the key. */
export function isAnswered(task: Task, answer: Answer): boolean {
  return task.kind === 'antecedent' ? openQuestions(task, answer).length === 0 : !isBlank(answer);
}

/** How much has been done, such as "3 mentions marked". */
export function describeProgress(task: Task, answer: Answer): string {
  switch (answer.kind) {
    case 'mentions':
      return `${counted(answer.spans.length, 'mention')} marked`;
    case 'link':
      return `${counted(answer.chains.length, 'chain')} made`;
    case 'antecedent':
      return `${answer.choices.length} of ${task.asked.length} answered`;
    case 'cataphors':
      return `${counted(answer.mentions.length, 'cataphor')} marked`;
  }
}

function counted(count: number, noun: string): string {
  return `${count || 'No'} ${noun}${count === 1 ? '' : 's'}`;
}
