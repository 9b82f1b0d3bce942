import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, test } from 'vitest';
import { childElements } from '../../../core/formats/xml.ts';
import { innStory, story, withEntity, type Story } from '../../../testing/story.ts';
import { networkGraphml } from './downloads.ts';
import { placer, type Placed } from './graph-layout.ts';
import { describeNetwork, networkOf, tieName, withoutWeakTies } from './graph.ts';
import { drawNetwork } from './network-drawing.ts';
import { drawPresence, presenceOf } from './presence-drawing.ts';
import { describeScene, sceneOf, type SceneChoice } from './scene.ts';

const scene = (told: Story, choice: SceneChoice = { size: 60 }) =>
  sceneOf(told, choice, () => 'var(--entity-1)');

/** A few are in many paragraphs and most in few, as in a novel. Each paragraph is a chapter. */
function crowd(
  people: number,
  paragraphs: number,
  title = (at: number) => `Chapter ${at + 1}`,
): Story {
  const person = (id: number) => `[Mr. ${'Wm'.repeat(1 + (id % 9))}]_${id + 1}`;
  const { document, layer } = story(
    Array.from({ length: paragraphs }, (_, at) => {
      const [one, other] = [at % people, (at % people) + 1 + ((at * at) % 3)];
      return `${person(one)} met ${person(other % people)} and ${person(at % 2)}.`;
    }).join('\n\n'),
  );
  const starts = document.sentences.filter((it) => it.startsParagraph).map(({ start }) => start);
  const chapters = starts.map((start, at) => ({
    start,
    end: starts[at + 1] ?? document.tokens.length,
    title: title(at),
  }));
  return { document: { ...document, chapters }, layer };
}

const meet = (a: Placed, b: Placed): boolean =>
  Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth &&
  a.y - a.above < b.y + b.below &&
  b.y - b.above < a.y + a.below;

describe('the network', () => {
  test.for([
    [2, 900],
    [3, 280],
    [20, 280],
    [20, 900],
    [60, 360],
    [60, 900],
  ])('of %i keeps its labels apart and inside %i pixels, the same each time', ([people, width]) => {
    const network = networkOf(scene(crowd(people, 180)), 'appears_with');
    const placement = placer(network)(width);
    const { nodes, height } = placement;
    expect(nodes).toHaveLength(people);
    expect(new Set(nodes.map(({ member }) => member.label)).size).toBe(people);
    expect(nodes.filter((a) => nodes.some((b) => a !== b && meet(a, b)))).toEqual([]);
    for (const { x, y, halfWidth, above, below } of nodes) {
      expect(
        Math.min(x - halfWidth, width - x - halfWidth, y - above, height - y - below),
      ).toBeGreaterThanOrEqual(0);
    }
    expect(placer(network)(width)).toEqual(placement);
    const { targets } = drawNetwork({ ...network, relation: 'speaks_to' }, placement);
    expect(targets.map(({ path }) => path).join()).not.toContain('NaN');
  });

  test('leaves out weak ties, but nobody’s strongest, and says so', () => {
    const shown = scene(innStory());
    const whole = networkOf(shown, 'speaks_to');
    const drawn = withoutWeakTies(whole, 2);
    expect(drawn.ties.map((tie) => tieName(tie, 'speaks_to'))).toEqual([
      'Cleo to Ben',
      'Ann to Ben',
    ]);
    expect(describeNetwork(shown, whole, drawn, 2)).toContain('Left out: 3 ties of under 2 turns');
  });

  test('as GraphML has what is drawn, and its names stay text', () => {
    const shown = scene(withEntity(innStory(), 'Ann', { name: '<b>&\u0001' }), {
      size: 60,
      from: 2,
    });
    const network = networkOf(shown, 'speaks_to');
    const text = networkGraphml(shown, network, placer(network)(600), 'a < b');
    expect(text).toContain('<data key="label">&lt;b&gt;&amp;');
    expect(text).not.toMatch(/<b>|a < b|[^\P{Cc}\n]/u);
    const graph = childElements(parseXml(text).root!).at(-1)!;
    expect(graph.attributes).toEqual({ edgedefault: 'directed' });
    expect(
      childElements(graph)
        .slice(1)
        .map(({ attributes }) => attributes),
    ).toEqual([
      { id: '0' },
      { id: '3' },
      { id: '1' },
      { source: '0', target: '3' },
      { source: '3', target: '0' },
      { source: '3', target: '1' },
    ]);
  });
});

test('a range out of bounds falls back to the nearest chapter', () => {
  expect(describeScene(scene(innStory(), { size: 1, from: 9, to: 1 }))).toMatch(
    /^The most mentioned of .* in “Chapter II”\.$/,
  );
});

describe('the chart of chapters', () => {
  test.for([360, 1200])('has marks for 86 chapters that can be tapped, in %i pixels', (width) => {
    const presence = presenceOf(scene(crowd(5, 86)));
    const { targets } = drawPresence(presence, width);
    expect(targets).toHaveLength(
      presence.rows.flat().filter(({ mentions }) => mentions.length > 0).length,
    );
    expect(new Set(targets.map(({ box }) => `${box.x} ${box.y}`)).size).toBe(targets.length);
    for (const { box } of targets) {
      expect(box.width).toBeGreaterThan(12);
      expect(box.x + box.width).toBeLessThanOrEqual(width);
    }
  });

  test('numbers chapters as the book does, or else in order', () => {
    const numbers = (titles: string[]) =>
      presenceOf(scene(crowd(2, titles.length, (at) => titles[at]))).columns.map(
        ({ tick }) => tick,
      );
    expect(numbers(['Prelude', 'CHAPTER I', 'Chapter XLIV. The Inn', '45'])).toEqual([
      undefined,
      1,
      44,
      45,
    ]);
    expect(numbers(['Chapter 1', 'Chapter 2', 'Vol. II, Chapter 1'])).toEqual([1, 2, 3]);
    expect(numbers(['I go to Styles', 'Civil War', 'Ill met'])).toEqual([1, 2, 3]);
  });

  test('says when it has made parts, or joined chapters', () => {
    expect(presenceOf(scene(story('[She]_1 ran. [She]_1 hid.'))).caption).toContain('no chapters');
    const { columns, caption } = presenceOf(scene(crowd(2, 200)));
    expect([columns.length, columns[0].title]).toEqual([100, 'Chapter 1 to Chapter 2']);
    expect(caption).toContain('2 at a time');
  });
});
