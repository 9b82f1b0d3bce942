// In order, in one browser profile: later flows use the file that an earlier one imported.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { By, Key } from 'selenium-webdriver';
import { packExercise } from '../../src/core/classroom/exercise/exercise-link.ts';
import { kayakExercise } from '../../src/testing/student-exercise.ts';
import { until, type Tab } from './tab.ts';

export interface Setting {
  /** For files to import. */
  readonly folder: string;
  /** Presses the button, and gives the file that the browser saves. */
  saved(button: RegExp): Promise<Buffer>;
  closeHost(): void;
}

const FERRY = 'Before she boarded the ferry, Mara counted her bags. She had packed them at dawn.';
const STORY =
  'Before [she]_1 left, [Zoë]_1 paid. [She]_1 waved to [Tom]_2, and [he]_2 saw [her]_1.';
const RESOLVED = '[data-run-status=done]';
const ANNOTATED = '[aria-label="Annotated text"]';

/** A `more` of its own gives a text that no stored run answers for. */
async function resolveFerry(tab: Tab, model = 'general-fast', more = ''): Promise<void> {
  await tab.open(`#/read?model=${model}`);
  await tab.see(RESOLVED);
  await tab.click(/^Postcedent, home$/, 'a');
  await (await tab.see('textarea')).sendKeys(FERRY + more);
  await tab.click(/^Resolve$/);
  await tab.see('h1', /^Before she boarded/);
  await tab.see('[aria-label="Predicted text"] [data-mention]', /^her bags$|^them$/);
  await tab.see(RESOLVED);
}

async function importFile(tab: Tab, path: string, content: string): Promise<void> {
  writeFileSync(path, content);
  await tab.open('#/library');
  await tab.see('button', /^Open files$/);
  await tab.driver
    .findElement(By.css('input[type=file][multiple]:not([webkitdirectory])'))
    .sendKeys(path);
}

export const FLOWS: Record<string, (tab: Tab, setting: Setting) => Promise<void>> = {
  async sample(tab) {
    await tab.open('#/read');
    await tab.see(RESOLVED);
    const cataphor = await tab.see('[data-mention][aria-current]');
    const id = await cataphor.getAttribute('data-mention');
    const arc = await tab.boxOf(await tab.see(`[data-link=cataphoric][data-from="${id}"]`));
    const word = await tab.boxOf(cataphor);
    assert.ok(Math.abs(arc.x - word.x) < word.width + 10, 'the arc starts at its cataphor');
    assert.ok(Math.abs(arc.y - word.y) < 40, 'the arc lies on its line');
  },

  async paste(tab) {
    await resolveFerry(tab);
    await tab.click(/^she$/, '[data-mention]');
    await tab.see('[role=tabpanel]', /refers forward to its postcedent,\s+Mara/);
  },

  async export(tab, { saved }) {
    await resolveFerry(tab);
    await tab.click(/^Download$/);
    await tab.see('[role=dialog] [aria-label=Preview]');
    const { text, links } = JSON.parse(String(await saved(/^Download/)));
    assert.equal(text, FERRY);
    assert.equal(links[0].direction, 'cataphoric');
  },

  async figure(tab, { saved }) {
    await tab.open('#/read?model=general');
    await tab.see(RESOLVED);
    await tab.click(/^Figure$/);
    await tab.click(/^PNG$/);
    await tab.see('[role=dialog] img, [role=dialog] svg');
    const png = await saved(/^Download/);
    assert.equal(png.toString('latin1', 1, 4), 'PNG');
    assert.ok(png.length > 10_000, 'the picture is not blank');
  },

  async import(tab, { folder }) {
    await importFile(tab, join(folder, 'story.txt'), STORY);
    await tab.see('[aria-label="Gold text"] [data-mention]', /^Zoë$/);
    await tab.click(/^Library$/, 'nav a');
    await tab.see('[data-save-state]', /^Saved$/);
  },

  async annotate(tab, { folder }) {
    await importFile(tab, join(folder, 'hat.txt'), 'Ivy said she had lost the hat.');
    await tab.see('h1', /^hat$/);
    await tab.click(/^Annotate$/, 'button');
    await tab.click(/Start from nothing/);
    await tab.click(/^Start annotating$/);
    await tab.see(`${ANNOTATED}:focus`);
    await tab.press(Key.ENTER, Key.ENTER, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ENTER);
    await tab.see('[role=dialog] [role=option]', /Ivy/);
    await tab.press('1');
    await tab.see(`${ANNOTATED} [data-mention]`, /^she$/);
    await tab.see('[data-save-state]', /^Saved$/);
    await tab.driver.navigate().refresh();
    const she = await tab.see(`${ANNOTATED} [data-mention]`, /^she$/);
    await tab.see('[data-link=anaphoric]');
    const entity = await she.getAttribute('data-entity');
    assert.deepEqual(await tab.textsOf(`${ANNOTATED} [data-mention][data-entity="${entity}"]`), [
      'Ivy',
      'she',
    ]);
  },

  async search(tab) {
    await tab.open('#/search?corpus=all');
    await (await tab.see('input[type=search]')).sendKeys('he|her');
    await tab.see('[aria-label=Hits] [role=status]', /^\d+ hits among/);
    await tab.see('[role=grid] [role=row]', /waved to Tom/);
  },

  async ilp(tab) {
    await tab.open('#/read?model=ilp-class');
    await tab.see('main', /ILP optimal/);
  },

  async compare(tab) {
    await tab.open('#/compare');
    await tab.click(/^Open a sample comparison$/);
    await tab.click(/^Next difference$/);
    await tab.see('[data-difference-count]', /^1 of \d+/);
  },

  async errors(tab) {
    await tab.click(/^Errors$/, 'nav a');
    await tab.click(/Divided entity/, '[aria-label="Error type"] button');
    await tab.click(/./, '[aria-label=Examples] [role=option]');
    await tab.see('[aria-label="Open example"] figure [data-main]');
  },

  async lesson(tab) {
    await tab.open('#/learn/mentions');
    await tab.click(/the instrument/, '[data-mention]');
    await tab.click(/^Continue$/);
    await tab.click(/^hungry$/);
    await tab.see('[aria-label=Feedback]', /a hungry fox\. 4 more to find/);
  },

  async exercise(tab) {
    await tab.open(`#/exercise?x=${packExercise(kayakExercise('practice'))}`);
    const text = await tab.see('[aria-label="Text of the task"]');
    await tab.driver.executeScript('arguments[0].focus()', text);
    await tab.press(Key.ARROW_RIGHT, Key.ENTER, Key.ENTER);
    await tab.click(/^Check$/);
    await tab.see('[data-flag=right]', /^she$/);
    await tab.see('main', /1 of 7/);
  },

  async manual(tab) {
    await tab.open('#/manual');
    await (await tab.see('input[type=search]')).sendKeys('MMAX2');
    await tab.see('mark', /^MMAX2$/i);
    await tab.press(Key.ENTER);
    await tab.see('article', /MMAX2/);
  },

  async transformer(tab) {
    // On one thread, if this is the first visit, and then on several.
    await resolveFerry(tab, 'general', ' It rained.');
    await tab.see('button', /^Ready offline$/);
    await resolveFerry(tab, 'general', ' It snowed.');
    assert.ok(await tab.driver.executeScript('return crossOriginIsolated'), 'threads are allowed');
    assert.deepEqual(await tab.textsOf('[aria-label=Draft]'), []);
    await tab.see('[data-link]');
  },

  async offline(tab, { closeHost }) {
    await tab.open('#/library');
    await tab.see('button', /^Ready offline$/);
    closeHost();
    await resolveFerry(tab, 'general', ' It cleared.');
    await until('arcs', async () => (await tab.textsOf('[data-link]')).length > 0);
  },
};
