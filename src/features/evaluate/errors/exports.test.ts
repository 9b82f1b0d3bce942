import { csvParse } from 'd3';
import { expect, test } from 'vitest';
import { DEFAULT_COMPARISON_SETTINGS as settings } from '../../../core/eval/comparison.ts';
import { analyseErrors } from '../../../core/eval/errors/analyse.ts';
import { errorsHtml } from '../../../core/eval/errors/report/html.ts';
import { errorsCsv, errorsLatex } from '../../../core/eval/errors/report/report.ts';
import { readOne } from '../../../testing/formats.ts';
import { contextPieces } from '../../../ui/common/mention-context.tsx';

const NASTY = '=SUM(1) <script> \\input{x}';
const KEY = '[=SUM(2)]_1 met [<script>]_2. [It]_2 told [it]_1 of \\input and [it]_1.';
const original = readOne(KEY);
const document = { ...original, id: NASTY, metadata: { genre: NASTY } };
const response = readOne(KEY.replace('[It]_2', '[It]_1').replace('[=SUM(2)]_1', '=SUM(2)'))
  .layers[0];
const documents = [{ key: 'a', document, layers: [document.layers[0], response] }];
const comparison = { title: NASTY, sides: ['gold', NASTY], documents, settings, notes: [NASTY] };
const analysis = analyseErrors(comparison, 1);
const rows = analysis.rows.filter(({ family }) => family === 'kk');
const report = {
  comparison,
  side: 1,
  analysis,
  rows,
  selection: { genre: [NASTY] },
  // The app gives the stored record, which also says what it is about.
  remarkOf: () => ({ key: 'k', response: 'r', error: 'span|1:2', tags: [NASTY], note: NASTY }),
  contextOf: (text, row) => contextPieces(text, row.spans, row.otherSpans ?? [], 9),
};

test('the CSV has a line an error, and no formula', () => {
  const lines = csvParse(errorsCsv(report).slice(1));
  expect(lines).toHaveLength(rows.length);
  expect(lines[0]).toMatchObject({ tags: `'${NASTY}`, note: `'${NASTY}`, sentence: '2' });
  expect(lines.flatMap(Object.values).filter((cell) => cell.startsWith('='))).toEqual([]);
  expect(lines[0].settings).toContain('Mention match: exact');
});

test('a report on one response says nothing of another', () => {
  const two = {
    ...comparison,
    sides: ['gold', 'mine', 'rival'],
    coverage: ['mine: lacks one', 'rival: lacks two', 'Some have no key'],
    notes: ['gold: has suggestions', 'rival: A run of base.'],
  };
  const [{ settings: said }] = csvParse(errorsCsv({ ...report, comparison: two }).slice(1));
  expect(said).toContain('mine: lacks one | Some have no key | gold: has suggestions');
  expect(said).not.toContain('rival');
});

test('each LaTeX table has the settings, and no command from the text', () => {
  const latex = errorsLatex(report);
  expect(latex).not.toContain('\\input');
  expect(latex).toContain('\\textbackslash{}input');
  expect(latex.split('Singletons: kept').length).toBe(latex.split('\\begin{table}').length);
});

test('the page has the settings, and no markup from the text', () => {
  const html = errorsHtml(report, []);
  expect(html).not.toContain('<script');
  expect(html).toContain('Only genre: =SUM(1) &lt;script&gt;');
  expect(html).not.toMatch(/\b(src|href)=/);
});
