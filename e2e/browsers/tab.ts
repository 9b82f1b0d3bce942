import { setTimeout as pause } from 'node:timers/promises';
import type { WebDriver, WebElement } from 'selenium-webdriver';

const TIMEOUT_MS = 180_000;
const CONTROLS = 'button, a, label, summary, [role=option], [role=radio], [role=tab]';

/** Runs in the page. A string, so that no compiler adds helpers to it. */
const FIND = `
  const [selector, pattern] = arguments;
  const nameOf = (element) => (element.getAttribute('aria-label') ?? '') + '\\n' + element.textContent.trim();
  const scope = [...document.querySelectorAll('[role=dialog], dialog[open]')].at(-1) ?? document;
  const matchIn = (root) => [...root.querySelectorAll(selector)].find((element) =>
    element.getClientRects().length > 0 && !element.disabled && new RegExp(pattern, 'm').test(nameOf(element)));
  return matchIn(scope) ?? matchIn(document) ?? null;`;

/** Asks again until there is an answer, as the page may be changing. */
export async function until<Value>(
  what: string,
  ask: () => Promise<Value> | Value,
): Promise<NonNullable<Value>> {
  const deadline = Date.now() + TIMEOUT_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    await pause(200);
  }
  throw new Error(`Waited in vain for ${what}${cause ? `: ${cause}` : ''}`);
}

/** The app in one browser tab, worked by real clicks and keys. */
export class Tab {
  constructor(
    readonly driver: WebDriver,
    readonly site: string,
  ) {}

  /** Loads the app afresh. */
  async open(hash = ''): Promise<void> {
    await this.driver.get('about:blank');
    await this.driver.get(this.site + hash);
  }

  /** The first shown element whose label or text matches, in an open dialog before elsewhere. */
  see(selector: string, text = /(?:)/): Promise<WebElement> {
    return until(`${selector} with ${text}`, () => this.find(selector, text));
  }

  async click(text: RegExp, selector = CONTROLS): Promise<void> {
    await until(`a click on ${text}`, async () => {
      const element = await this.find(selector, text);
      await element?.click();
      return element;
    });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.driver.actions().sendKeys(key).perform();
  }

  boxOf(element: WebElement): Promise<DOMRect> {
    return this.driver.executeScript(
      'return arguments[0].getBoundingClientRect().toJSON()',
      element,
    );
  }

  textsOf(selector: string): Promise<string[]> {
    const script = 'return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)';
    return this.driver.executeScript(script, selector);
  }

  private find(selector: string, text: RegExp): Promise<WebElement | null> {
    return this.driver.executeScript(FIND, selector, text.source);
  }
}
