import { expect, test } from 'vitest';
import { chainLinks } from '../../core/lang/generic/links.ts';
import { annotated, AWKWARD, TANGLED, wholeExcerpt } from '../../testing/figures.ts';
import { entityStyles } from '../text-view/entity-styles.ts';
import { arcRequests, drawFigure, spaceLines } from './figure-svg.ts';
import { htmlPage } from './html-page.ts';
import { chainsOnScreen, makeOutput } from './outputs.ts';
import { tintsOf, typeset } from './typeset.ts';

const measure = (text: string) => text.length * 9;
const tagsOf = (markup: string) => new Set(markup.match(/(?<=<)\w+/g));
const awkward = annotated(AWKWARD, [
  [0, 1, 2],
  [0, 2, 5],
]);

test('text stays text in an SVG', () => {
  const links = chainLinks(awkward, awkward.layers[0]);
  const settings = { links, width: 2000, measure, fonts: '' };
  const { svg } = drawFigure(wholeExcerpt(awkward), settings);
  expect(tagsOf(svg)).toEqual(new Set(['svg', 'g', 'text', 'path', 'polygon', 'style']));
  expect(svg).toContain('>\\input{x} &amp; ]]&gt;<');
  expect(new Set(svg.match(/(?<=")#\w+/g))).toEqual(new Set(['#000']));
});

test('text, title, speaker and layer name stay text in a page', () => {
  const document = { ...awkward, sentences: [{ ...awkward.sentences[0], speaker: '<script>' }] };
  const layer = { ...awkward.layers[0], name: AWKWARD };
  const page = htmlPage({
    document,
    layer,
    links: [],
    title: AWKWARD,
    singletons: true,
    fonts: '',
  });
  expect(tagsOf(page)).not.toContain('script');
  expect(page.match(/<\/style>/g)).toHaveLength(1);
  expect(page).toContain('\\input{x} &amp; ]]&gt;');
});

test('a suggestion is marked in a picture and in a page, and an accepted mention is not', () => {
  const plain = annotated('Oda saw her', [
    [0, 0, 1],
    [0, 2, 3],
  ]);
  const [first, second] = plain.layers[0].mentions;
  const layer = { ...plain.layers[0], mentions: [first, { ...second, suggested: true as const }] };
  const document = { ...plain, layers: [layer] };
  const settings = { links: [], width: 600, measure, fonts: '' };
  const { svg } = drawFigure(wholeExcerpt(document), settings);
  const page = htmlPage({ ...settings, document, layer, title: '', singletons: true });
  expect(svg.match(/1\??(?=<.text>)/g)).toEqual(['1', '1?']);
  expect(page.match(/1\??(?=<.sub>)/g)).toEqual(['1', '1?']);
});

test('a page has an arc for each link, unless there are too many', () => {
  const [layer] = TANGLED.layers;
  const links = chainLinks(TANGLED, layer);
  const source = { document: TANGLED, layer, title: '', singletons: false, fonts: '' };
  expect(htmlPage({ ...source, links }).match(/class="arc /g)).toHaveLength(2);
  const crowded = htmlPage({ ...source, links: Array(2001).fill(links[0]) });
  expect(crowded).not.toContain('class="arc ');
  expect(crowded).toContain('too many links to draw');
});

test.each([200, 320, 900])('at a width of %i, lines fit and no arc enters one', (width) => {
  const excerpt = wholeExcerpt(TANGLED);
  const text = typeset(excerpt, width, measure);
  const links = chainLinks(TANGLED, TANGLED.layers[0]);
  const { lines, arcs } = spaceLines(text, arcRequests(excerpt, text, links, undefined));
  expect(text.width).toBeLessThanOrEqual(width);
  expect(arcs).toHaveLength(2);
  for (const { points } of arcs) {
    points.slice(1).forEach((to, at) => {
      const from = points[at];
      if (Math.max(from.x, to.x) < 0 || Math.min(from.x, to.x) > text.width) return;
      const [high, low] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
      expect(lines.filter(({ top, bottom }) => high < bottom && low > top)).toEqual([]);
    });
  }
});

test('tints take the place of brackets, nest, and go on over a line break', () => {
  const excerpt = wholeExcerpt(
    annotated('her old brother left', [
      [0, 0, 1],
      [1, 0, 3],
    ]),
  );
  const text = typeset(excerpt, 100, measure, 'tints');
  const covered = tintsOf(text).map(({ line, depth, left, right }) => {
    const runs = text.lines[line].filter((run) => run.left >= left && run.left < right);
    return [line, depth, runs.flatMap((run) => (run.kind === 'words' ? run.text : [])).join(' ')];
  });
  expect(covered).toEqual([
    [0, 0, 'her old'],
    [0, 1, 'her'],
    [1, 0, 'brother'],
  ]);
  const { svg } = drawFigure(excerpt, {
    links: [],
    width: 100,
    measure,
    fonts: '',
    marks: 'tints',
  });
  expect(svg.match(/<rect/g)).toHaveLength(3);
  expect(svg).not.toMatch(/>[[\]]</);
});

test('right-to-left text starts at the right, with its brackets turned', () => {
  const [runs] = typeset(wholeExcerpt(annotated('مريم غادرت', [[0, 0, 1]])), 600, measure).lines;
  const fromLeft = runs.toSorted((a, b) => a.left - b.left).map(({ text }) => text);
  expect(fromLeft).toEqual(['غادرت', '1', '[', 'مريم', ']']);
});

test('a figure starts with the chains, numbers and colours that are on screen', async () => {
  const document = annotated('Oda saw rain and Bo hid as he feared his end and hers', [
    [0, 0, 1],
    [1, 2, 3],
    [2, 4, 5],
    [2, 7, 8],
    [2, 9, 10],
    [0, 12, 13],
  ]);
  const [layer] = document.layers;
  const within = layer.mentions.slice(0, 4);
  const shown = chainsOnScreen({ document, layer, mentions: within }, false);
  const mentions = within.filter(({ entity }) => shown.get(entity));
  const material = { document, layer, mentions, range: { start: 0, end: 8 } };
  const written = async (indexStyle: string) =>
    (await makeOutput(material, { format: 'brackets', indexStyle })).content;
  expect(await written('screen')).toContain('[Oda]_2 saw rain and [Bo]_1 hid as [he]_1');
  expect(await written('numbers')).toContain('[Oda]_1 saw rain and [Bo]_2 hid as [he]_2');

  const styles = entityStyles(document, layer);
  const settings = { links: [], styles, width: 900, measure, fonts: '' };
  const { svg } = drawFigure(wholeExcerpt(document), settings);
  expect(styles.get(0)!.colour).toBe('var(--entity-2)');
  expect(svg.match(/fill="(#\w+)"[^>]*>\[/)![1]).toBe('#8f5a00');
});
