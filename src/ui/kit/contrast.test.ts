import { readFileSync } from 'node:fs';
import { interpolateRgb, rgb } from 'd3';
import { describe, expect, it } from 'vitest';

const css = readFileSync(new URL('../theme.css', import.meta.url), 'utf8');
const ENTITIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 'other'].map((name) => `entity-${name}`);
const TONES = ['accent', 'cataphor', 'danger', 'warning', 'success'];
const SURFACES = ['paper', 'panel', 'raised', 'sunken'];

describe.each([
  ['light', 1],
  ['dark', 2],
])('the %s theme', (_, group) => {
  /** A token's colour. Anything else is a colour already. */
  const colourOf = (token: string): string =>
    new RegExp(`--${token}: light-dark\\((#\\w+), (#\\w+)\\)`).exec(css)?.[group] ?? token;

  function luminance(token: string): number {
    const { r, g, b } = rgb(colourOf(token));
    const linear = (channel: number) =>
      channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
    return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
  }

  function contrast(ink: string, surface: string): number {
    const [dark, light] = [luminance(ink), luminance(surface)].sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  }

  it('sets text at 4.5:1 on every surface', () => {
    const inks = ['ink', 'ink-soft', 'ink-faint', ...TONES, ...ENTITIES];
    const pairs = [
      ...inks.flatMap((ink) => SURFACES.map((surface) => [ink, surface])),
      ...TONES.flatMap((tone) => [tone, 'ink-faint'].map((ink) => [ink, `${tone}-soft`])),
      ['on-accent', 'accent'],
    ];
    expect(pairs.filter(([ink, surface]) => !(contrast(ink, surface) >= 4.5))).toEqual([]);
  });

  it('sets words and indexes at 4.5:1 on the tint of every mention', () => {
    const marks = readFileSync(new URL('../text-view/text.module.css', import.meta.url), 'utf8');
    const shares = [...marks.matchAll(/--tint: (\d+)%/g)].map(([, share]) => Number(share) / 100);
    const tints = ENTITIES.flatMap((entity) =>
      shares.map((share) => interpolateRgb(colourOf('paper'), colourOf(entity))(share)),
    );
    expect(shares).toHaveLength(2);
    expect(tints.filter((tint) => !(contrast('ink-soft', tint) >= 4.5))).toEqual([]);
  });

  it('outlines controls at 3:1', () => {
    for (const surface of ['paper', 'panel', 'raised']) {
      expect(contrast('rule-strong', surface)).toBeGreaterThanOrEqual(3);
    }
  });
});
