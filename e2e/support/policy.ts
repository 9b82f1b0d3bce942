import { test as base, expect, type BrowserContext } from '@playwright/test';

const VIOLATION = /Content.Security.Policy/i;

/** What the browser has blocked during the running test. A test that provokes it empties this. */
export const violations: string[] = [];

/** Every test fails on a breach of the content security policy, in any page, frame or worker. */
export const test = base.extend<{ policy: void }>({
  browser: async ({ browser }, run) => {
    const newContext = browser.newContext.bind(browser);
    browser.newContext = async (options) => watched(await newContext(options));
    await run(browser);
  },
  policy: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
    async ({}, run) => {
      await run();
      expect(violations.splice(0), 'breaches of the content security policy').toEqual([]);
    },
    { auto: true },
  ],
});

async function watched(context: BrowserContext): Promise<BrowserContext> {
  context.on('console', (message) => {
    if (VIOLATION.test(message.text())) violations.push(message.text());
  });
  context.on('page', (page) => {
    // A worker may have ended already.
    page.on('worker', (worker) => void worker.evaluate(logViolations).catch(() => undefined));
  });
  await context.addInitScript(logViolations);
  return context;
}

/** The browser itself logs nothing about a blocked `eval` whose error is caught. */
function logViolations(): void {
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
    console.error(`Content-Security-Policy: ${effectiveDirective}, ${blockedURI}, ${sourceFile}`),
  );
}
