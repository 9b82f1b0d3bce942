import type { Locator, Page } from '@playwright/test';
import type { Timer } from './main-thread.ts';

export const PATIENCE = { timeout: 15 * 60_000 };

const LONGEST_LOG = 100;
const ROUNDS = 3;
const WHEEL = { turns: 8, pixels: 240 };

/** Locators by role walk the whole page on its main thread, which would count as the app's work. */
export const textOf = (page: Page): Locator => page.locator('[role=region][aria-label$=" text"]');

/** Waits until the page has drawn what it was asked to, and has saved it. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate(`(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    for (let frames = 0; frames < 10; frames++) await frame();
    while (document.querySelector('[data-save-state]')?.textContent.startsWith('Saving')) {
      await new Promise((wake) => setTimeout(wake, 50));
    }
    await new Promise((wake) => setTimeout(wake, 200));
  })()`);
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

async function pointAt(page: Page, target: Locator): Promise<void> {
  const { x, y, width, height } = (await target.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await settled(page);
}

/** The list follows the selection, and holds only the rows in view. */
async function pointAtEntity(page: Page, place: number): Promise<void> {
  await page.evaluate(`document.querySelector('[aria-label=Entities]').scrollTo(0, 0)`);
  await pointAt(page, page.locator(`[aria-label=Entities] [aria-posinset="${place}"]`));
}

async function click(page: Page): Promise<void> {
  await page.mouse.down();
  await page.mouse.up();
  await settled(page);
}

export async function scrollAndSelect(page: Page, time: Timer, mode: string): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    await pointAtEntity(page, 2);
    await click(page);
    await pointAtEntity(page, 1);
    await time(`${mode}: selecting the longest chain`, () => click(page));
    await pointAt(page, textOf(page));
    await time(`${mode}: scrolling`, async () => {
      for (let turn = 0; turn < WHEEL.turns; turn++) await page.mouse.wheel(0, WHEEL.pixels);
      await settled(page);
    });
  }
}

/** Its first letter alone has over 100,000 matches. */
export async function findAndTurn(page: Page, time: Timer): Promise<void> {
  await time('Finding a phrase, letter by letter', async () => {
    await press(page, 'Control+f');
    for (const key of 'the young') await press(page, key);
  });
  for (let round = 0; round < ROUNDS; round++)
    await time('Going to the next match', () => press(page, 'Enter'));
  await press(page, 'Escape');
  for (let round = 0; round < ROUNDS; round++)
    await time('Going to the next chapter', () => press(page, '>'));
}

const buttonCalled = (page: Page, name: string): Locator =>
  page.locator(`button:text-is("${name}"), button:has(> :text-is("${name}"))`);

export async function startAnnotating(page: Page, time: Timer): Promise<void> {
  await time('Starting to annotate', async () => {
    await buttonCalled(page, 'Annotate').click(PATIENCE);
    await page.locator('label:has-text("Start from the prediction") input').check(PATIENCE);
    await buttonCalled(page, 'Start annotating').click(PATIENCE);
    await page.locator('[aria-label="Annotated text"]').waitFor(PATIENCE);
    await settled(page);
  });
}

export async function resolveTheRest(page: Page, time: Timer): Promise<void> {
  await pointAt(page, buttonCalled(page, 'Resolve the rest'));
  await time('Resolving the rest', async () => {
    await click(page);
    await page.locator('[aria-label=Suggestions] [data-reviewing]').waitFor(PATIENCE);
    await settled(page);
  });
  await page.locator('[aria-label="Undo resolve the rest"]').waitFor();
}

/** A field that one attribute implies, coded by key. */
export async function code(page: Page, time: Timer): Promise<void> {
  await pointAtEntity(page, 1);
  await click(page);
  await page.locator('[aria-label="Add an attribute to the mention"]').click();
  await page.locator('input[name=attribute]').fill('animate');
  await page.locator('input[name=value]').fill('yes');
  await press(page, 'Enter');
  await textOf(page).focus();
  await press(page, 'v');
  for (let round = 0; round < ROUNDS; round++) {
    await press(page, ...'ynynynynynyn');
    await time('Coding a mention', () => press(page, 'y'));
  }
  await page.locator('[aria-label=Coding] :text("held-out")').waitFor(PATIENCE);
  await press(page, 'Escape');
}

/** Each edit is timed until it is saved, and is then undone. */
export async function edit(page: Page, time: Timer): Promise<void> {
  const undoable = async (name: string, label: string, ...keys: string[]): Promise<void> => {
    await time(name, async () => {
      for (const key of keys) await press(page, key);
    });
    await page.locator(`[aria-label^="Undo ${label}"]`).waitFor();
    await time('Undoing', () => press(page, 'Control+z'));
  };
  for (let round = 0; round < ROUNDS; round++) {
    await pointAtEntity(page, 1);
    await click(page);
    await textOf(page).focus();
    await undoable('Accepting a suggestion', 'accept', 'a');
    await pointAtEntity(page, 1);
    await click(page);
    await textOf(page).focus();
    await undoable('Moving a mention out of the longest chain', 'move', 'Enter', '0');
    await press(page, 'End', 'Shift+ArrowRight');
    await undoable('Making a mention', 'add mention', 'Enter', '1');
  }
}

const LOGGED_CHANGES = `new Promise((answer) => {
  indexedDB.open('postcedent-project').onsuccess = ({ target: { result: database } }) => {
    const counting = database.transaction('log').objectStore('log').count();
    counting.onsuccess = () => answer(counting.result);
    database.close();
  };
})`;

/** Goes on to the edit after which the store folds its log into the document, and times that. */
export async function editUntilCompacted(page: Page, time: Timer): Promise<void> {
  const logged = (): Promise<number> => page.evaluate<number>(LOGGED_CHANGES);
  await pointAtEntity(page, 1);
  await click(page);
  await textOf(page).focus();
  for (let edits = await logged(); edits < LONGEST_LOG; edits++) await page.keyboard.press('c');
  await settled(page);
  await time('An edit that compacts the saved log', () => press(page, 'c'));
  if ((await logged()) > 0) throw new Error('The log was not compacted.');
}

export async function addZeros(page: Page, time: Timer): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    await textOf(page).focus();
    await press(page, 'Escape', 'Home');
    await time('Adding a zero', () => press(page, 'z'));
    await page.locator('[aria-label="Undo add zero mention"]').waitFor();
    await press(page, 'Escape');
    await press(page, 'Control+z');
  }
}

/** It moves every later token, and so every later mention. */
export async function mergeTokens(page: Page, time: Timer): Promise<void> {
  await textOf(page).focus();
  await press(page, 'Escape', 'Home');
  for (let round = 0; round < ROUNDS; round++) {
    await pointAt(page, buttonCalled(page, 'Merge with next'));
    await time('Merging two tokens', () => click(page));
    await page.locator('[aria-label="Undo merge tokens"]').waitFor();
    await textOf(page).focus();
    await time('Undoing a merge', () => press(page, 'Control+z'));
    await press(page, 'Escape', 'Home');
  }
}

const FORM = 'section[aria-label=Names] button';
const ANSWERABLE = '[aria-label=Question][aria-busy=false]';

export async function openCharacters(page: Page, time: Timer): Promise<void> {
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: /^Characters/ }).hover();
  await time('Opening the characters', async () => {
    await click(page);
    await page.locator(FORM).first().waitFor(PATIENCE);
    await settled(page);
  });
}

export async function browseCharacters(page: Page, time: Timer): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    await pointAtEntity(page, ROUNDS - round + 1);
    await time('Opening a character’s page', () => click(page));
    await pointAt(page, page.locator(FORM).first());
    await time('Listing a form’s mentions', () => click(page));
    await press(page, 'Escape');
  }
}

/** The first move is made on the prediction, and so starts a layer. */
export async function correctCharacters(page: Page, time: Timer): Promise<void> {
  await pointAtEntity(page, 1);
  await click(page);
  for (const name of ['Moving a form, which starts a layer', 'Moving the commonest name']) {
    await page.locator(FORM).first().click(PATIENCE);
    await page.locator('[role=dialog] button:has-text("to…")').click(PATIENCE);
    await pointAt(page, page.locator('[cmdk-item][data-value=new]'));
    await time(name, async () => {
      await click(page);
      await page.locator('[aria-label="Undo move group"]').waitFor(PATIENCE);
      await settled(page);
    });
    await time('Undoing the move of a form', () => press(page, 'Control+z'));
  }
  const asking = (act: () => Promise<void>) => async () => {
    await act();
    await page.locator(ANSWERABLE).waitFor(PATIENCE);
    await settled(page);
  };
  await pointAt(page, buttonCalled(page, 'Proposals'));
  await time(
    'Making the proposals',
    asking(() => click(page)),
  );
  for (let round = 0; round < ROUNDS; round++) {
    await time(
      'Answering a proposal',
      asking(() => press(page, 'y')),
    );
  }
}
