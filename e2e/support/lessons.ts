import { expect, type Locator, type Page } from '@playwright/test';
import { FAMILIES } from '../../src/core/classroom/ilp/wording.ts';
import { rightAntecedents } from '../../src/core/classroom/lessons/answers.ts';
import {
  innermostAt,
  mentionNamed,
  readExample,
} from '../../src/core/classroom/lessons/example.ts';
import {
  NOTHING,
  type PlaygroundStep,
  type Step,
} from '../../src/core/classroom/lessons/lesson.ts';

export function feedback(page: Page): Locator {
  return page.getByRole('status', { name: 'Feedback' });
}

export function press(control: Locator): Promise<void> {
  return control.press('Enter');
}

/** Does a step by keyboard alone, never asking for the answer. */
export async function doStep(page: Page, step: Step): Promise<void> {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const pick = (name: string) => press(page.locator(`button[data-name="${name}"]`).first());
  if (step.kind === 'try') {
    await page.getByLabel('Your text').fill('Mr. Ito sang. He was flat.');
    await press(button('Run the model'));
    return expect(page.getByRole('list', { name: 'Its links' })).toContainText('Mr. Ito');
  }
  if (step.kind === 'choose') {
    const options = page.getByRole('group', { name: 'Answers' }).getByRole('button');
    await press(options.nth(step.options.findIndex(({ wrong }) => wrong)));
    await expect(feedback(page)).toContainText('Not quite');
    return press(options.nth(step.options.findIndex(({ wrong }) => !wrong)));
  }
  const example = readExample(step.text);
  const { mentions } = example.layer;
  switch (step.kind) {
    case 'read':
      for (let at = 0; at <= mentionNamed(example, step.select[0]).id; at++)
        await page.getByRole('region', { name: 'The text' }).press('ArrowRight');
      return;
    case 'tap':
      for (const mention of mentions) {
        const token = example.document.tokens.findIndex(
          (_, at) => innermostAt(example, at) === mention,
        );
        await press(page.locator(`button[data-token="${token}"]`));
      }
      return;
    case 'antecedent':
      await pick(Object.keys(step.wrong)[0]);
      await expect(feedback(page)).toContainText('Not quite');
      return pick(rightAntecedents(example, step)[0]);
    case 'chains': {
      const met = [mentions[0].entity];
      for (const { entity } of mentions.slice(1)) {
        const chain = met.indexOf(entity) + 1;
        await press(chain ? page.locator(`button[data-chain="${chain}"]`) : button('New chain'));
        if (!chain) met.push(entity);
      }
      return;
    }
    case 'predict':
      await pick(step.linksTo[0] ?? NOTHING);
      return expect(feedback(page)).toContainText('As you predicted');
    case 'stepper':
      for (const _ of mentions) await press(button('Next mention'));
      return;
    case 'ilp':
      return page.getByRole('switch', { name: FAMILIES[step.switchOff].title }).press('Space');
    case 'playground':
      return moveMentions(page, step);
  }
}

/** Puts each mention with the first of its chain in the solution, or else in a new chain. */
async function moveMentions(page: Page, step: PlaygroundStep): Promise<void> {
  const { mentions } = readExample(step.solution).layer;
  const chip = (id: number) => page.locator(`[data-chip="${id}"]`);
  for (const { id, entity } of mentions.slice(1)) {
    const first = mentions.findIndex((other) => other.entity === entity);
    const chain = page.locator('[data-target]').filter({ has: chip(first) });
    await chip(id).press(first === id ? 'n' : (await chain.getAttribute('data-target'))!);
  }
}
