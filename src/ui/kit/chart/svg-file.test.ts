import { describe, expect, it } from 'vitest';
import { layOutRows } from './row-chart.ts';
import { svgFile } from './svg-file.ts';

function fileNaming(name: string) {
  const rows = [{ name, values: [{ value: 1 / 3 }] }];
  return svgFile(layOutRows({ mark: 'dot', axis: { title: 'F1' }, rows }, 480), name, name);
}

describe('a chart as a file', () => {
  it('is on white, and refers to nothing outside itself', () => {
    const file = fileNaming('a');
    expect(file).toMatch(/<rect width="496" height="\d+" fill="#ffffff"\/>/);
    expect(file).toContain('text-anchor="end"');
    expect(file).not.toMatch(/var\(|url\(|href|class=|NaN|undefined/);
  });

  it.each([
    ['<script>', '&lt;script&gt;'],
    ['50%_a&b', '50%_a&amp;b'],
    ['\\input{x}', '\\input{x}'],
    ['=SUM(1)', '=SUM(1)'],
    ['a\u0000\ud800😀', 'a\uFFFD\uFFFD😀'],
  ])('keeps %j as text', (name, written) => {
    const file = fileNaming(name);
    for (const tag of ['title', 'desc', 'text']) expect(file).toContain(`>${written}</${tag}>`);
  });
});
