import { csvParse } from 'd3';
import { describe, expect, it } from 'vitest';
import { madeUpResult } from '../../testing/experiment-result.ts';
import { compareRows } from '../eval/metrics/significance.ts';
import { pValue } from '../report/estimates.ts';
import { escapeLatex } from '../report/latex.ts';
import { findSystem } from '../resolve/systems.ts';
import { documentsCsv, tableCsv, tableLatex } from './export.ts';
import { readExperiment, writeExperiment } from './file.ts';
import { findPreset } from './presets.ts';
import { describeResult } from './results-table.ts';

const table2 = madeUpResult(findPreset('table2')!);

function read(csv: string) {
  return csvParse(csv.slice(1));
}

function named(name: string) {
  const recipe = { ...findSystem('base'), name };
  const rows = ['a', 'b'].map((id) => ({ id, label: name, recipe }));
  const design = { name, title: name, rows, baseline: 'a', plot: { kind: 'systems' } } as const;
  return { ...madeUpResult(design, [name, name]), warnings: [name] };
}

it('says which row is best, and how it stands to the baseline', () => {
  const against = (baseline) =>
    describeResult({ ...table2, experiment: { ...table2.experiment, baseline } }, 'muc');
  expect(against('spec-models')).toMatch(
    /^“base” is best, with 100\.0 in MUC F1\. That is 50\.0 points above the baseline, “spec-models”\..*too few/,
  );
  expect(against('base')).toMatch(
    /^No row beats the baseline, “base”, which has 100\.0 in MUC F1\./,
  );
  expect(against(undefined)).toBe('“base” is best, with 100.0 in MUC F1.');
});

describe('the table as CSV', () => {
  it('has the scores, the tests and the published figures in columns of their own', () => {
    const [base, flawed] = read(tableCsv(table2, 'muc'));
    expect(base).toMatchObject({ row: 'base', muc_f1: '1', muc_f1_difference: '' });
    expect(flawed).toMatchObject({
      muc_recall: String(1 / 3),
      muc_precision: '1',
      muc_f1_low: '0.45',
      baseline: 'base',
      muc_f1_difference: '-0.5',
      published_corpus: 'ACE',
      published_fbar: '0.681',
    });
  });

  it('gives a sweep its axis', () => {
    const lines = read(tableCsv(madeUpResult(findPreset('table4')!)));
    expect(lines.slice(0, 3).map(({ lambda }) => lambda)).toEqual(['', '0', '0.1']);
  });

  it('has a line for each row and document', () => {
    const lines = read(documentsCsv(table2));
    expect(lines).toHaveLength(6);
    expect(lines[3]).toMatchObject({ row: 'spec-models', document: 'two', muc_f1: '0.5' });
  });
});

describe('the table as LaTeX', () => {
  it('has as many cells in each line as it has columns', () => {
    const latex = tableLatex(table2);
    const columns = /\\begin\{tabular\}\{(\w+)\}/.exec(latex)![1].length;
    const lines = latex.split('\n').filter((line) => /^(?! &).*\\\\$/.test(line));
    expect(lines.map((line) => line.split('&').length)).toEqual(Array(4).fill(columns));
    expect(lines[2]).toMatch(/^spec-models & 33\.3 & 100\.0 & 50\.0 & .* & 68\.1 \\\\$/);
  });

  it('has the columns on screen, with the difference and both tests', () => {
    const [head, , , flawed] = tableLatex(table2, 'muc', 'compact')
      .split('\n')
      .filter((_, at, lines) => at >= lines.indexOf('\\midrule') - 1)
      .map((line) => line.split(' & '));
    const under = (heading: string) => flawed[head.indexOf(heading)];
    const { tTest, bootstrap } = compareRows(
      table2.rows[1],
      table2.rows[0],
      'muc',
      table2.experiment.seed,
    );
    expect(head.slice(0, 3)).toEqual(['System', 'MUC', '95\\% CI']);
    expect(under('\\ensuremath{\\Delta}')).toBe('\\ensuremath{-}50.0');
    expect(under('$p$, t-test')).toBe(escapeLatex(pValue(tTest!.p)));
    expect(under('$p$, boot.')).toBe(escapeLatex(pValue(bootstrap!.p)));
  });

  it('labels the published column, and states the settings', () => {
    const latex = tableLatex(table2);
    expect(latex).toContain('{Thesis, ACE}');
    expect(latex).toContain('\\caption{Two kinds of specialisation. Tested on 2 documents; gold');
    expect(latex).toContain('singletons kept');
    expect(latex).toContain('from Staubs (2009), Table 2, on ACE');
    expect(tableLatex(named('mine'))).not.toMatch(/published/i);
  });

  it('owns up to time-outs and to rows that are missing', () => {
    const latex = tableLatex({
      ...table2,
      rows: [{ ...table2.rows[1], timeouts: [0] }],
      failures: [{ id: 'base', label: 'base', message: '' }],
    });
    expect(latex).toContain('spec-models† &');
    expect(latex).toContain('Failed: base. Unfinished: 1 of 3 rows had not finished.');
    expect(latex).not.toContain('Delta');
  });
});

describe.each([
  ['=SUM(1)', "'=SUM(1)", '=SUM(1)'],
  ['\\input{x}', '\\input{x}', '\\textbackslash{}input\\{x\\}'],
  ['<script>', '<script>', '\\textless{}script\\textgreater{}'],
  ['50%_a&b', '50%_a&b', '50\\%\\_a\\&b'],
])('the name %s', (name, inCsv, inLatex) => {
  const result = named(name);

  it('stays text in CSV', () => {
    const names = { row: inCsv, system: inCsv };
    expect(read(tableCsv(result))[1]).toMatchObject({ ...names, baseline: inCsv });
    expect(read(documentsCsv(result))[0]).toMatchObject({ ...names, document: inCsv });
  });

  it('stays text in LaTeX', () => {
    expect(tableLatex(result)).toBe(tableLatex(named('NAME')).replaceAll('NAME', inLatex));
  });

  it('comes back from the recipe', () => {
    expect(readExperiment('recipe.json', writeExperiment(result.experiment))).toEqual(
      result.experiment,
    );
  });
});
