// Middlemarch in Chromium, beside its own opening.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { sharedPath } from '../src/testing/shared.ts';
import {
  edit,
  editUntilCompacted,
  mergeTokens,
  PATIENCE,
  scrollAndSelect,
  startAnnotating,
} from './book-actions.ts';
import { traceCosts, type Cost } from './main-thread.ts';
import { withNewBrowser } from './new-browser.ts';
import type { Measure, Row } from './row.ts';

const SHORT_TEXT_CHARACTERS = 20_000;
const LONGEST_TASK = 50;
const MOST_TIMES_SHORT = 2;

interface Visit {
  /** Seconds from the drop. */
  readonly shown: { text: number; chains: number; all: number };
  readonly costs: Map<string, Cost[]>;
}

export const measure: Measure = async () => {
  const text = readFileSync(sharedPath('corpora', 'books', '145_middlemarch.txt'), 'utf8');
  const short = await visit(text.slice(0, SHORT_TEXT_CHARACTERS));
  const book = await visit(text);
  const describe = ({ shown }: Visit): string =>
    `text ${shown.text.toFixed(1)} s, its chains ${shown.chains.toFixed(1)} s, all ${shown.all.toFixed(1)} s`;
  const firstPage: Row = {
    work: 'Middlemarch in Chromium: the first page',
    measured: describe(book),
    peer: `short text: ${describe(short)}`,
    target: 'readable while the rest resolves',
    met: book.shown.chains < book.shown.all / 2,
  };
  const actions = [...book.costs].map(([name, costs]) =>
    actionRow(name, costs, short.costs.get(name)!),
  );
  return [firstPage, ...actions];
};

function visit(text: string): Promise<Visit> {
  return withNewBrowser([], async (page, url) => {
    await page.goto(`${url}#/library`);
    const shown = await open(page, text);
    const reading = await traceCosts(page, (time) => scrollAndSelect(page, time, 'Reading'));
    await startAnnotating(page);
    const annotating = await traceCosts(page, async (time) => {
      await scrollAndSelect(page, time, 'Annotating');
      await edit(page, time);
      await editUntilCompacted(page, time);
      await mergeTokens(page, time);
    });
    return { shown, costs: new Map([...reading, ...annotating]) };
  });
}

async function open(page: Page, text: string): Promise<Visit['shown']> {
  const file = { name: 'Middlemarch.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').first().setInputFiles(file);
  const started = performance.now();
  const secondsUntil = async (selector: string): Promise<number> => {
    await page.locator(selector).first().waitFor(PATIENCE);
    return (performance.now() - started) / 1000;
  };
  return {
    text: await secondsUntil('[data-block]'),
    chains: await secondsUntil('[data-mention]'),
    all: await secondsUntil('[data-run-status=done]'),
  };
}

function actionRow(name: string, book: readonly Cost[], short: readonly Cost[]): Row {
  const [own, peer] = [summaryOf(book), summaryOf(short)];
  const ratio = own.cpu / peer.cpu;
  const describe = ({ cpu, longestCpu, longestWall }: Cost): string =>
    `${cpu.toFixed(0)} ms, longest task ${longestCpu.toFixed(0)} ms (${longestWall.toFixed(0)} by the clock)`;
  return {
    work: name,
    measured: `${ratio.toFixed(1)} ×: ${describe(own)}`,
    peer: `short text: ${describe(peer)}`,
    target: `≤ ${MOST_TIMES_SHORT} ×, no task over ${LONGEST_TASK} ms`,
    met: ratio <= MOST_TIMES_SHORT && own.longestCpu <= LONGEST_TASK,
  };
}

/** The median cost, and the longest task of any round. */
function summaryOf(costs: readonly Cost[]): Cost {
  return {
    cpu: costs.map(({ cpu }) => cpu).sort((a, b) => a - b)[costs.length >> 1],
    longestCpu: Math.max(...costs.map(({ longestCpu }) => longestCpu)),
    longestWall: Math.max(...costs.map(({ longestWall }) => longestWall)),
  };
}
