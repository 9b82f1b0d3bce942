// Compiles each kind of LaTeX export with only the packages that its opening comment asks for.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findOnPath } from '../../../scripts/programs.mjs';
import { madeUpResult } from '../../testing/experiment-result.ts';
import { annotated, AWKWARD, TANGLED, wholeExcerpt } from '../../testing/figures.ts';
import { readOne } from '../../testing/formats.ts';
import { DEFAULT_COMPARISON_SETTINGS as settings } from '../eval/comparison.ts';
import { analyseErrors } from '../eval/errors/analyse.ts';
import { errorsLatex } from '../eval/errors/report/report.ts';
import { tableLatex } from '../experiment/export.ts';
import { findPreset } from '../experiment/presets.ts';
import { latexExample } from './figures/examples.ts';
import { toLatex } from './latex.ts';
import { column, figure } from './table.ts';

const pdflatex = findOnPath(['pdflatex']);
const NAMES = [AWKWARD, '[first] *', '«Wałęsa» — λ ≤ 0.5 😀', 'F̄ → B³'];

/** The errors that pdfLaTeX reports. */
function errorsOf(sources: string[]): string[] {
  const body = sources.join('\n');
  const packages = new Set(body.match(/\\usepackage(?:\[\w+\])?\{[\w,]+\}/g));
  const folder = mkdtempSync(join(tmpdir(), 'postcedent-latex-'));
  try {
    writeFileSync(
      join(folder, 'paper.tex'),
      `\\documentclass[twocolumn]{article}${[...packages].join('')}\\begin{document}\n${body}\\end{document}`,
    );
    const flags = ['-interaction=nonstopmode', '-draftmode', '-no-shell-escape'];
    const { status, stdout } = spawnSync(pdflatex!, [...flags, 'paper.tex'], {
      cwd: folder,
      encoding: 'utf8',
    });
    return stdout.match(/^! .*/gm) ?? (status === 0 ? [] : [stdout]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function errorReport(): string {
  const document = readOne('[R&D]_1 met [50% of us]_2. [We]_2 told [it]_1 so, and [it]_1 left.');
  const [response] = readOne(
    'R&D met [50% of us]_2. [We]_1 told [it]_1 so, and [it]_1 left.',
  ).layers;
  const documents = [{ key: 'a', document, layers: [document.layers[0], response] }];
  const comparison = { title: AWKWARD, sides: ['gold', AWKWARD], documents, settings, notes: [] };
  const analysis = analyseErrors(comparison, 1);
  return errorsLatex({
    comparison,
    side: 1,
    analysis,
    rows: analysis.rows,
    selection: {},
    remarkOf: () => ({ tags: [AWKWARD], note: '' }),
    contextOf: () => [],
  });
}

describe.skipIf(!pdflatex)('pdfLaTeX', () => {
  test('reports a text that is not escaped', () => {
    expect(errorsOf(['R&D'])).toEqual(['! Misplaced alignment tab character &.']);
  });

  test('compiles results, error reports and a table of several pages', () => {
    const long = toLatex<string>({
      title: AWKWARD,
      notes: NAMES,
      rows: Array.from({ length: 40 }, (_, at) => NAMES[at % NAMES.length]),
      columns: [column(AWKWARD, (name) => name), figure('p', ({ length }) => length, String)],
    });
    const results = ['table4', 'ranking'].map((name) =>
      tableLatex(madeUpResult(findPreset(name)!)),
    );
    expect(errorsOf([long, ...results, errorReport()])).toEqual([]);
  });

  test.each(['gb4e', 'linguex'] as const)('compiles examples for %s', (name) => {
    const documents = [TANGLED, ...NAMES.map((text) => annotated(text, [[0, 0, 2]]))];
    const examples = documents.map((one) => latexExample(wholeExcerpt(one, 'letters'), name));
    expect(errorsOf(examples)).toEqual([]);
  });
});
