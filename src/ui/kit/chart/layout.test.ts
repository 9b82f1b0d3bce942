import { describe, expect, it } from 'vitest';
import { scaleFor, ticksOf } from './axes.ts';
import type { Drawing } from './drawing.ts';
import { layOutLines, type LineChart } from './line-chart.ts';
import { layOutRows, type RowChart } from './row-chart.ts';
import { marker, strokeOf } from './series.ts';
import { textWidth, wrapText } from './text-width.ts';

const LONG = 'a system whose name goes on and on, far past any room that a chart could give it';

const DOTS: RowChart = {
  mark: 'dot',
  axis: { title: 'F1' },
  rows: [
    { name: LONG.repeat(3), values: [{ value: 60, interval: [55, 70], id: 'a' }] },
    { name: 'waiting', values: [] },
    { name: 'low', values: [{ value: 50 }] },
  ],
};

const LINES: LineChart = {
  x: { title: 'λ' },
  y: { title: 'F1' },
  lines: [LONG, 'b', 'c'].map((name) => ({
    name,
    points: [
      { x: 1, value: 70, interval: [60, 80] },
      { x: 0, value: 50, interval: [40, 60] },
      { x: 0.5, value: NaN },
    ],
  })),
};

function tickAt({ shapes }: Drawing, text: string) {
  return shapes.find((shape) => shape.text === text && shape.anchor === 'middle')!.geometry.x;
}

describe('scales', () => {
  it.each([[[]], [[5]], [[NaN]]])('have a length for %j', (values) => {
    const [low, high] = scaleFor({ title: '' }, values, [0, 300]).domain();
    expect(high).toBeGreaterThan(low);
  });

  it('label the powers of ten when logarithmic', () => {
    const axis = { title: '', logarithmic: true };
    expect(ticksOf(axis, scaleFor(axis, [0.02, 7], [0, 300]))).toEqual(
      ['0.01', '0.1', '1', '10'].map((text, step) => ({ text, at: expect.closeTo(100 * step) })),
    );
  });

  it('stop at their limits', () => {
    expect(scaleFor({ title: '', limits: [0, 100] }, [100], [0, 300]).domain()).toEqual([99, 100]);
  });
});

describe('a chart of rows', () => {
  it('draws an interval from its low end to its high end', () => {
    const drawing = layOutRows(DOTS, 600);
    const whisker = drawing.shapes.find(({ stroke }) => stroke === 0)!.geometry;
    expect([whisker.x1, whisker.x2]).toEqual([tickAt(drawing, '55'), tickAt(drawing, '70')]);
  });

  it('names each mark, and keeps a place for a row still to come', () => {
    const { targets, shapes } = layOutRows(DOTS, 600);
    expect(targets).toMatchObject([
      { id: 'a', label: `${LONG.repeat(3)}: 60.0 (55.0 to 70.0)` },
      { label: 'low: 50.0' },
    ]);
    expect(shapes.map(({ text }) => text)).toContain('waiting');
  });

  it('grows bars from zero, either way', () => {
    const rows = [2, -1].map((value) => ({ name: '', values: [{ value }] }));
    const drawing = layOutRows({ mark: 'bar', axis: { title: '' }, rows }, 300);
    const [up, down] = drawing.shapes
      .filter(({ tag }) => tag === 'rect')
      .map((bar) => bar.geometry);
    expect(up.x).toBe(tickAt(drawing, '0'));
    expect(Number(down.x) + Number(down.width)).toBeCloseTo(Number(up.x));
    expect(Number(up.width)).toBeCloseTo(2 * Number(down.width));
  });
});

describe('a chart of lines', () => {
  it('goes left to right, higher values higher, without what is not a number', () => {
    const [first, second, third] = layOutLines(LINES, 600).targets;
    expect(first.label).toBe(`${LONG}, λ 0.0: 50.0 (40.0 to 60.0)`);
    expect(second.box.x).toBeGreaterThan(first.box.x);
    expect(second.box.y).toBeLessThan(first.box.y);
    expect(third.label).toMatch(/^b,/);
  });

  it('tells thirty series apart without colour', () => {
    const looks = Array.from({ length: 30 }, (_, series) =>
      [strokeOf(series).dash, marker(series, [0, 0]).geometry.d].join(),
    );
    expect(new Set(looks).size).toBe(30);
  });
});

describe('text', () => {
  it.each([280, 480, 900])('stays inside a chart %i pixels wide', (width) => {
    for (const drawing of [layOutRows(DOTS, width), layOutLines(LINES, width)]) {
      for (const { text, anchor = 'start', geometry } of drawing.shapes) {
        if (text === undefined || geometry.transform) continue;
        const left =
          Number(geometry.x) - textWidth(text) * { start: 0, middle: 0.5, end: 1 }[anchor];
        expect(left).toBeGreaterThanOrEqual(0);
        expect(left + textWidth(text)).toBeLessThanOrEqual(width);
        expect(geometry.y).toBeLessThan(drawing.height);
      }
    }
  });

  it('wraps at spaces, and never within a character', () => {
    expect(wrapText('one two three', textWidth('one two'))).toEqual(['one two', 'three']);
    expect(wrapText('😀'.repeat(9), 30, 2)).toEqual(['😀😀', '😀…']);
  });
});
