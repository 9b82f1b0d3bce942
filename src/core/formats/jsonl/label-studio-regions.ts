// The spans of one Label Studio annotation, and the chains that its relations or labels make of them.
import { z } from 'zod';
import type { Span } from '../../doc/span.ts';
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { appendTo } from '../../util/lists.ts';
import { bridgeRelation, relationKind, type RelationKind } from '../brat/lines.ts';
import type { DraftMention } from '../build-layer.ts';
import { quoted } from '../input.ts';
import type { StatedSpan } from './offsets.ts';
import type { Place } from './values.ts';

const id = z.union([z.string(), z.number()]).transform(String).nullish();
export const RESULT = z.object({
  id,
  type: z.string().nullish(),
  from_name: z.string().nullish(),
  to_name: z.string().nullish(),
  value: z.record(z.string(), z.unknown()).nullish(),
  meta: z.object({ text: z.unknown().optional() }).nullish(),
  from_id: id,
  to_id: id,
  direction: z.string().nullish(),
  labels: z.array(z.string()).nullish(),
});

type Result = z.infer<typeof RESULT>;

export interface Region extends StatedSpan {
  readonly id: string;
  /** The tag that showed its text. */
  readonly target?: string;
  readonly attributes: Map<string, string>;
  type?: string;
  chain?: string;
}

interface Marked {
  readonly regions: readonly Region[];
  readonly relations: readonly Result[];
}

const CHAIN_LABEL =
  /^(cluster|chain|entity|coref\w*?|referent|group|set|[ce])([ _#-]*\d+|[ _#-]+[a-z])$/i;
const CHAIN_CONTROL = /^(coref\w*|(cluster|chain)([_ -]?id)?|entity[_ -]?id)$/i;
/** Such a label says what a mention is like, and not what it refers to. */
const FORM_LABEL = /noun|^np$|nominal|name$|mention|markable|phor|antecedent|refer|coref/i;
const TYPE_LABEL =
  /^(per(s|sons?)?|people|org(ani[sz]ations?)?|loc(ations?)?|places?|gpe|fac|veh|misc|date|time|event|product|object|thing|entity|character|animal|abstract|other)$/i;
const IDENTITY = /^(refers?|same|antecedent|is[_ -]?same|equal)/i;

/** A region has a result for each control that was used on it, all with its id. */
export function regionsOf(results: readonly Result[], place: Place): Marked {
  const { input, line } = place;
  const regions = new Map<string, Region>();
  const relations = results.filter(({ from_id }) => typeof from_id === 'string');
  const unread = new Set<string>();
  results.forEach((result, at) => {
    if (typeof result.from_id === 'string') return;
    const { start, end, text, ...given } = result.value ?? {};
    const control = result.from_name ?? result.type ?? 'label';
    if (start === undefined) return void unread.add(control);
    if ('startOffset' in given || !Number.isInteger(start) || !Number.isInteger(end)) {
      const reason = 'has spans that are not in plain text, as those of HTML, dialogue or sound';
      input.refuse(`this Label Studio export ${reason}, which cannot be read`, line);
    }
    const key = result.id ?? `span-${at + 1}`;
    const quote = typeof text === 'string' ? text : undefined;
    const region: Region = regions.get(key) ?? {
      id: key,
      start: Number(start),
      end: Number(end),
      quote,
      target: result.to_name ?? undefined,
      attributes: new Map(),
    };
    regions.set(key, region);
    const { labels, choices, taxonomy, number, rating } = given;
    // In a text area's result, `text` is what was typed.
    const typed = Array.isArray(text) ? text : undefined;
    for (const label of wordsIn(labels)) addLabel(region, control, label);
    const answer = wordsIn(choices ?? taxonomy ?? number ?? rating ?? typed).join('; ');
    if (answer && CHAIN_CONTROL.test(control)) region.chain = answer;
    else if (answer) region.attributes.set(control, answer);
    const note = wordsIn(result.meta?.text).join('\n');
    if (note) region.attributes.set('note', note);
  });
  for (const control of unread) {
    input.warn(`${quoted(control)} is about no span of the text, and was not read`, line);
  }
  if (relations.length === 0) chainByLabels([...regions.values()], place);
  return { regions: [...regions.values()], relations };
}

/** With no relations, labels are chains if one is a letter, a number or a name from its own span. */
function chainByLabels(regions: readonly Region[], { input, line }: Place): void {
  if (regions.some(({ chain }) => chain !== undefined)) return;
  const isName = ({ type = '', quote = '' }: Region): boolean =>
    /^([a-z]|\d+)$/i.test(type) || (/^\p{Lu}/u.test(type) && quote.includes(type));
  const areNames = regions.some(isName) && !regions.some(({ type = '' }) => TYPE_LABEL.test(type));
  if (areNames) {
    for (const region of regions) [region.chain, region.type] = [region.type, undefined];
    input.warn('no relation joins the spans, so those with the same label were chained', line);
  } else if (regions.length > 1) {
    input.warn('no relation or numbered label joins the spans, so each is a singleton', line);
  }
}

function wordsIn(value: unknown): string[] {
  return [value].flat(2).flatMap((one) => (typeof one === 'object' ? [] : String(one ?? '') || []));
}

function addLabel(region: Region, control: string, label: string): void {
  const earlier = region.attributes.get(control);
  if (CHAIN_LABEL.test(label)) region.chain = label;
  else if (region.type === undefined && !FORM_LABEL.test(label)) region.type = label;
  else region.attributes.set(control, earlier ? `${earlier}; ${label}` : label);
}

/** `spans` has the tokens of each region. */
export function draftsOf(
  { regions, relations }: Marked,
  spans: readonly Span[],
  { input, line }: Place,
): DraftMention[] {
  const places = new Map(regions.map((region, at) => [region.id, at]));
  const chains = new DisjointSets(regions.length);
  const lastOfChain = new Map<string, number>();
  regions.forEach(({ chain }, at) => {
    if (chain === undefined) return;
    chains.union(lastOfChain.get(chain) ?? at, at);
    lastOfChain.set(chain, at);
  });
  const cataphors = new Set<number>();
  const outward = new Map<number, { to: number; kind: RelationKind; label: string }[]>();
  const unknown = new Set<string>();
  for (const { from_id, to_id, direction, labels } of relations) {
    const ends = [from_id, to_id].map((end) => places.get(end ?? ''));
    const [from, to] = direction === 'left' ? ends.reverse() : ends;
    if (from === undefined || to === undefined) {
      input.warn('a relation names a span that does not exist, and was left out', line);
      continue;
    }
    for (const label of labels?.length ? labels : ['']) {
      const kind = label === '' || IDENTITY.test(label) ? 'identity' : relationKind(label);
      if (kind === 'other') unknown.add(label);
      if (kind === 'cataphora') cataphors.add(spans[from].start <= spans[to].start ? from : to);
      if (kind === 'identity' || kind === 'cataphora') chains.union(from, to);
      else appendTo(outward, from, { to, kind, label });
    }
  }
  for (const label of unknown) {
    const advice = 'name them Coreference if they make chains';
    input.warn(`${quoted(label)} relations were kept as bridging links; ${advice}`, line);
  }
  const labelOf = (at: number): string => {
    const first = regions[chains.find(at)];
    return first.chain ?? first.id;
  };
  return regions.flatMap(({ start, end, type, attributes }, at) => {
    if (spans[at].start >= spans[at].end) {
      input.warn(`[${start}, ${end}] covers no word, and was left out`, line);
      return [];
    }
    const links = (outward.get(at) ?? []).filter(({ to, label }) => {
      const isInside = labelOf(to) === labelOf(at);
      if (isInside)
        input.warn(`${quoted(label)} links two mentions of one chain, and was left out`, line);
      return !isInside;
    });
    return {
      label: labelOf(at),
      line,
      spans: [spans[at]],
      type,
      cataphor: cataphors.has(at) || undefined,
      attributes: attributes.size > 0 ? Object.fromEntries(attributes) : undefined,
      splitAntecedents: links.filter(({ kind }) => kind === 'split').map(({ to }) => labelOf(to)),
      bridges: links
        .filter(({ kind }) => kind !== 'split')
        .map(({ to, label }) => ({ label: labelOf(to), relation: bridgeRelation(label) })),
    };
  });
}
