// Makes a layer of MMAX2 markables, with chains from their sets or else from their pointers.
import type { Layer, StatedLink } from '../../doc/layer.ts';
import { spansKey } from '../../doc/span.ts';
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { appendTo, groupBy } from '../../util/lists.ts';
import { uniqueName } from '../../util/words.ts';
import { buildLayer, NOT_REFERRING, type DraftMention } from '../build-layer.ts';
import { quoted } from '../input.ts';
import { spansOf, type Markable, type Words } from './levels.ts';
import type { Annotation, Pointer } from './relations.ts';

const NON_REFERRING = /^(non?[-_ ]?refer\w*|nonref|not[-_ ]refer\w*|expletive|pleonastic|idiom)$/i;
const CATAPHOR = /^(discourse[-_])?cataph\w*$/i;
const BRIDGING = /^bridg/i;
const SPLIT = /split|multiple|plural/;

export function layerOf(
  annotation: Annotation,
  words: Words,
  identity: Pick<Layer, 'name' | 'origin'>,
): Layer {
  const { markables, pointers, chainSets, isIdentity } = annotation;
  const labels = chainLabels(annotation);
  const spans = new Map(markables.map((markable) => [markable, spansOf(markable, words)]));
  const chains = groupBy(markables, (markable) => labels.get(markable));
  const outward = groupBy(pointers, ({ from }) => from);
  const anaphoric: [Markable, Markable][] = [];
  const drafts = markables.flatMap((markable): DraftMention[] => {
    const { level, line, values } = markable;
    const label = labels.get(markable)!;
    if (spans.get(markable)!.length === 0) {
      level.input.warn(`${markable.id} has no words, and was left out`, line);
      return [];
    }
    const splitAntecedents: string[] = [];
    const bridges: { label: string; relation?: string }[] = [];
    for (const pointer of outward.get(markable) ?? []) {
      const { name, targets } = pointer;
      const isAnaphoric = isIdentity(name) && !isBridging(pointer);
      for (const target of targets) {
        const other = labels.get(target)!;
        if (other === label) anaphoric.push([markable, target]);
        else if (SPLIT.test(name) || (isAnaphoric && targets.length > 1)) {
          splitAntecedents.push(other);
        } else {
          const reason = `${quoted(name)} points out of its set, and was kept as a bridging link`;
          if (isAnaphoric) level.input.warn(reason, line);
          bridges.push({ label: other, relation: isBridging(pointer) ? undefined : name });
        }
      }
    }
    const kept = [...values].filter(
      ([name]) => level.kinds.get(name) !== 'pointer' && name !== chainSets.get(level),
    );
    const isAlone = chains.get(label)!.length === 1;
    const mark = isAlone && isCoded(markable, NON_REFERRING) ? NOT_REFERRING : undefined;
    return [
      {
        label,
        line,
        spans: spans.get(markable)!,
        cataphor: (!isAlone && isCoded(markable, CATAPHOR)) || undefined,
        attributes: kept.length > 0 ? { ...Object.fromEntries(kept), ...mark } : undefined,
        splitAntecedents,
        bridges,
      },
    ];
  });
  const layer = buildLayer(drafts, annotation.levels[0].input, identity);
  const ids = new Map(
    layer.mentions.map((one) => [
      `${layer.entities[one.entity].label} ${spansKey(one.spans)}`,
      one.id,
    ]),
  );
  const linked = new DisjointSets(layer.mentions.length);
  const links = anaphoric.flatMap((ends): StatedLink[] => {
    const [from, to] = ends.map((end) =>
      ids.get(`${labels.get(end)} ${spansKey(spans.get(end)!)}`),
    );
    return from !== undefined && to !== undefined && linked.union(from, to) ? [{ from, to }] : [];
  });
  return { ...layer, links: links.sort((a, b) => a.from - b.from || a.to - b.to) };
}

/** Where a level has sets, they are its chains, and its pointers only say which link is which. */
function chainLabels(annotation: Annotation): Map<Markable, string> {
  const { markables, pointers, chainSets, isIdentity } = annotation;
  const places = new Map(markables.map((markable, at) => [markable, at]));
  const chains = new DisjointSets(markables.length);
  const setOf = ({ level, values }: Markable): string | undefined =>
    values.get(chainSets.get(level) ?? '');
  const sets = new Map<string, number[]>();
  markables.forEach((markable, at) => {
    const set = setOf(markable);
    if (set) appendTo(sets, `${markable.level.name} ${set}`, at);
  });
  for (const members of sets.values()) for (const at of members) chains.union(members[0], at);
  for (const pointer of pointers) {
    const { from, name, targets } = pointer;
    if (!isIdentity(name) || SPLIT.test(name) || isBridging(pointer) || targets.length > 1)
      continue;
    const isDecided = chainSets.has(from.level) && chainSets.has(targets[0].level);
    if (!isDecided) chains.union(places.get(from)!, places.get(targets[0])!);
  }
  const taken = new Set<string>();
  return new Map(
    chains.groups().flatMap((members) => {
      const first = markables[members[0]];
      const label = uniqueName(setOf(first) ?? first.id, taken);
      taken.add(label);
      return members.map((at) => [markables[at], label] as const);
    }),
  );
}

/** Some schemes have one pointer, and say in another attribute what kind of link it is. */
function isBridging({ name, from }: Pointer): boolean {
  const isOnly = [...from.values.keys()].every(
    (other) => other === name || from.level.kinds.get(other) !== 'pointer',
  );
  return name.includes('bridg') || (isOnly && isCoded(from, BRIDGING));
}

/** Free text, such as a comment or the markable's own words, is no code. */
function isCoded({ level, values }: Markable, code: RegExp): boolean {
  return [...values].some(([name, value]) => {
    const kind = level.kinds.get(name);
    return code.test(value) && (kind ? kind === 'choice' : /ref|type|rel|form|stat/.test(name));
  });
}
