// What a first visit downloads, and what a full Library reads.
import { gzipSync } from 'node:zlib';
import { PATIENCE } from './book-actions.ts';
import { withNewBrowser } from './new-browser.ts';
import type { Measure, Row } from './row.ts';
import { withStoredCorpora } from './stored-corpora.ts';

const FIRST_LOAD_BYTES = 400_000;

/** Counts the requests for documents' contents, and for their headers. */
const COUNT_READS = `
  window.reads = { contents: 0, headers: 0 };
  for (const { prototype } of [IDBObjectStore, IDBIndex]) {
    for (const method of ['get', 'getAll', 'getAllRecords', 'openCursor']) {
      const original = prototype[method];
      if (!original) continue;
      prototype[method] = function (...query) {
        const { name } = this.objectStore ?? this;
        if (['bases', 'chunks', 'log'].includes(name)) reads.contents++;
        if (name === 'records') reads.headers++;
        return original.apply(this, query);
      };
    }
  }`;

export const measure: Measure = async () => [await firstLoad(), await library()];

function firstLoad(): Promise<Row> {
  return withNewBrowser([], async (page, url) => {
    const scripts = new Set<string>();
    page.context().on('request', (request) => {
      if (request.url().endsWith('.js')) scripts.add(request.url());
    });
    await page.goto(`${url}#/read`);
    await page.locator('[data-run-status=done]').waitFor(PATIENCE);
    let bytes = 0;
    for (const script of scripts) {
      bytes += gzipSync(await (await page.request.get(script)).body()).length;
    }
    return {
      work: 'First load, until the sample is resolved',
      measured: `${(bytes / 1000).toFixed(1)} KB`,
      target: `≤ ${FIRST_LOAD_BYTES / 1000} KB of gzipped script`,
      met: bytes <= FIRST_LOAD_BYTES,
    };
  });
}

function library(): Promise<Row> {
  return withStoredCorpora(async (page, reload) => {
    await page.addInitScript(COUNT_READS);
    const { milliseconds, heapMegabytes } = await reload();
    const { contents, headers } = await page.evaluate<Record<string, number>>('reads');
    return {
      work: 'Library with GUM and LitBank',
      measured: `${contents} bodies read, ${(milliseconds / 1000).toFixed(1)} s, heap ${heapMegabytes.toFixed(0)} MB`,
      target: 'no body read',
      met: contents === 0 && headers > 0,
    };
  });
}
