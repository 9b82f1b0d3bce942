// Holds speed and memory to their budgets, and writes docs/results/speed.md: npm run bench [-- NAME…]
import { findChromium } from '../scripts/programs.mjs';
import { buildSiteInCheckout } from '../src/cli/package-files.ts';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import { printRows, recordRows, type Measure, type Row } from './row.ts';

interface Benchmark {
  readonly needs: readonly ('corpora' | 'browser')[];
  readonly measure: Measure;
}

const BENCHMARKS: Record<string, Benchmark> = {
  throughput: {
    needs: ['corpora'],
    measure: async () => (await import('./throughput.ts')).measure(),
  },
  novel: { needs: ['corpora'], measure: async () => (await import('./novel.ts')).measureInNode() },
  command: {
    needs: ['corpora'],
    measure: async () => (await import('./novel.ts')).measureCommand(),
  },
  scoring: { needs: ['corpora'], measure: async () => (await import('./scoring.ts')).measure() },
  book: {
    needs: ['corpora', 'browser'],
    measure: async () => (await import('./book-browser.ts')).measure(),
  },
  folder: {
    needs: ['corpora', 'browser'],
    measure: async () => (await import('./folder-browser.ts')).measure(),
  },
  reading: {
    needs: ['corpora', 'browser'],
    measure: async () => (await import('./reading-browser.ts')).measure(),
  },
  class: {
    needs: ['corpora', 'browser'],
    measure: async () => (await import('./class-browser.ts')).measure(),
  },
  loading: {
    needs: ['corpora', 'browser'],
    measure: async () => (await import('./loading.ts')).measure(),
  },
};

function obstacleTo({ needs }: Benchmark): string | undefined {
  if (needs.includes('corpora') && !hasShared) {
    return `there is no ${sharedPath('corpora')} (see docs/results/README.md, or set POSTCEDENT_SHARED)`;
  }
  if (needs.includes('browser') && !findChromium()) {
    return 'there is no Chromium on PATH (install one, or set POSTCEDENT_CHROMIUM)';
  }
  return undefined;
}

const known = Object.keys(BENCHMARKS);
const asked = process.argv.length > 2 ? [...new Set(process.argv.slice(2))] : known;
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from ${known.join(', ')}.`);
  process.exit(2);
}

const rows: Row[] = [];
const notes: string[] = [];
let hasSite = Boolean(process.env.POSTCEDENT_SITE);
for (const name of asked) {
  const benchmark = BENCHMARKS[name];
  const obstacle = obstacleTo(benchmark);
  if (obstacle) {
    notes.push(`Skipped ${name}: ${obstacle}.`);
    continue;
  }
  if (benchmark.needs.includes('browser') && !hasSite) {
    buildSiteInCheckout();
    hasSite = true;
  }
  console.error(`Measuring ${name}…`);
  try {
    const found = await benchmark.measure();
    rows.push(...found);
    // The command's throughput has tables of its own.
    if (name !== 'throughput') recordRows(name, found);
  } catch (error) {
    console.error(error);
    notes.push(`${name} failed; its error is above.`);
    process.exitCode = 1;
  }
}

if (rows.length > 0) {
  printRows(rows);
  console.log(`${rows.filter(({ met }) => met).length} of ${rows.length} targets met.`);
}
for (const note of notes) console.log(note);
if (rows.length === 0 || rows.some(({ met }) => !met)) process.exitCode = 1;
