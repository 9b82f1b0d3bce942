// Pairs a response’s documents with the key’s, and carries their mentions over.
import { keyLayer, responseLayer, textOf, type Document } from '../../doc/document.ts';
import { layerFromChains, type Layer } from '../../doc/layer.ts';
import { hullOf, type Span } from '../../doc/span.ts';
import { fileStem } from '../../formats/input.ts';
import { pairDocuments } from '../../formats/pairing.ts';
import { groupBy } from '../../util/lists.ts';
import { alignLayer } from './align-layer.ts';
import { joinParts, splitIntoParts } from './parts.ts';
import { fileOf, problemIn, shortened, type AlignmentProblem } from './problems.ts';
import { plainForms } from './spelling.ts';
import { hasHeadsOnly, haveSameChains, offByOne } from './suspicions.ts';

/** Documents of the same text. At most one side has several: the parts of the other's one. */
interface Match {
  readonly keys: readonly Document[];
  readonly responses: readonly Document[];
}

/** A document with no name is recognised by this many of its first letters. */
const OPENINGS = [Infinity, 200, 40];

export interface AlignedPair {
  readonly key: Document;
  /** The key's place among those that were given. */
  readonly keyIndex: number;
  readonly response: Document;
  /** Neither document was joined with other parts of itself. */
  readonly isWhole: boolean;
  /** The response's layer, over the key's tokens. */
  readonly layer: Layer;
}

/** One of the response's mentions in the key's text, by which a person can see that it was read right. */
export interface PreviewSpan {
  readonly document: string;
  readonly before: string;
  readonly words: string;
  readonly after: string;
}

export interface CorpusAlignment {
  /** In the order of the keys. */
  readonly pairs: readonly AlignedPair[];
  /** With no partner, or one of another text. Each is named in `problems` too. */
  readonly unpairedKeys: readonly Document[];
  readonly unpairedResponses: readonly Document[];
  /** Those of the whole response come first. */
  readonly problems: readonly AlignmentProblem[];
  readonly preview: readonly PreviewSpan[];
  /** Every chain is the key's own, as when a system's input is given for its output. */
  readonly equalsKey: boolean;
}

type LayerOf = (response: Document) => Layer | undefined;

const NO_CHAINS = layerFromChains('none', 'run', []);
const PREVIEW_SPANS = 5;
const PREVIEW_CONTEXT = 5;

/** Pairs the documents of one response with those of its key, and aligns each pair. */
export function alignCorpus(
  keys: readonly Document[],
  responses: readonly Document[],
  layerOf: LayerOf = responseLayer,
): CorpusAlignment {
  const matches = matchDocuments(keys, responses);
  const aligned = matches.map((match) => ({ match, ...alignMatch(match, layerOf) }));
  const done = aligned.filter(({ layers }) => layers.length > 0);
  const indexOf = new Map(keys.map((key, index) => [key, index]));
  const pairs = done
    .flatMap(({ match, layers }) =>
      match.keys.map((key, part) => ({
        key,
        keyIndex: indexOf.get(key) as number,
        response: match.responses[0],
        isWhole: match.keys.length === 1 && match.responses.length === 1,
        layer: layers[part],
      })),
    )
    .sort((a, b) => a.keyIndex - b.keyIndex);

  const matched = documentsOf(matches);
  const paired = documentsOf(done.map(({ match }) => match));
  const named = aligned.flatMap(({ problems }) => problems);
  const equalsKey =
    pairs.some(({ layer }) => layer.mentions.length > 0) &&
    !named.some(({ kind }) => kind === 'left-out') &&
    !pairs.some(({ layer }) => layer.mentions.some(({ misfit }) => misfit)) &&
    pairs.every(({ key, layer }) => haveSameChains(keyLayer(key) ?? NO_CHAINS, layer));
  const problems = [
    ...generalProblems(pairs, equalsKey),
    ...keys
      .filter((key) => !matched.keys.has(key))
      .map((key) =>
        problemIn(key, 'no-response', 'it has no response, so all its mentions count as missed.'),
      ),
    ...responses
      .filter((response) => !matched.responses.has(response))
      .map((response) =>
        problemIn(response, 'no-key', 'it is not in the key, so it is not scored.'),
      ),
    ...named,
  ];
  return {
    pairs,
    unpairedKeys: keys.filter((key) => !paired.keys.has(key)),
    unpairedResponses: responses.filter((response) => !paired.responses.has(response)),
    problems,
    preview: previewOf(pairs),
    equalsKey,
  };
}

function documentsOf(matches: readonly Match[]): Record<keyof Match, Set<Document>> {
  return {
    keys: new Set(matches.flatMap(({ keys }) => keys)),
    responses: new Set(matches.flatMap(({ responses }) => responses)),
  };
}

/** A layer for each key of the match, or none if the texts differ. */
function alignMatch(
  { keys, responses }: Match,
  layerOf: LayerOf,
): { layers: Layer[]; problems: AlignmentProblem[] } {
  const responseOf = (part: Document): Layer => layerOf(part) ?? NO_CHAINS;
  const from = responses.length > 1 ? joinParts(responses, responseOf) : responses[0];
  const onto = keys.length > 1 ? joinParts(keys, (part) => keyLayer(part) ?? NO_CHAINS) : keys[0];
  const given = responses.length > 1 ? from.layers[0] : responseOf(from);
  const { layer, problems } = alignLayer(from, given, onto);
  if (problems.some(({ kind }) => kind === 'other-text')) return { layers: [], problems };
  if (given === NO_CHAINS) {
    const reason = "it has no coreference annotation, so the key's mentions count as missed.";
    problems.unshift(problemIn(from, 'no-annotation', reason));
  }
  if (responses.length > 1) {
    const reason = `its ${responses.length} parts are scored as one document, as the key has it.`;
    problems.unshift(problemIn(from, 'parts', reason));
  }
  if (keys.length === 1) return { layers: [layer], problems };

  const layers = splitIntoParts(layer, keys, onto);
  const reason = `the key has it in ${keys.length} parts, so links between parts are not scored.`;
  problems.unshift(problemIn(from, 'parts', reason));
  const known = new Set(layer.mentions.map(({ misfit }) => misfit));
  for (const { misfit } of layers.flatMap(({ mentions }) => mentions)) {
    if (!misfit || known.has(misfit)) continue;
    const across = `the mention "${misfit.words}" lies across two parts. It counts as an error.`;
    problems.push(problemIn(from, 'unplaced', across, misfit.words));
  }
  return { layers, problems };
}

function generalProblems(pairs: readonly AlignedPair[], equalsKey: boolean): AlignmentProblem[] {
  if (pairs.length === 0) return [];
  const files = [...new Set(pairs.map(({ response }) => fileOf(response)))];
  const file = files.length > 1 ? `${files[0]} and ${files.length - 1} more` : files[0];
  const whole = { file, document: '', words: '' };
  if (equalsKey) {
    const reason = "its chains are exactly the key's. Is it a system's input, and not its output?";
    return [{ ...whole, kind: 'equals-key', reason }];
  }
  const shifted = offByOne(pairs);
  if (shifted) return [{ ...whole, kind: 'off-by-one', ...shifted }];
  if (!hasHeadsOnly(pairs)) return [];
  const reason = 'its mentions seem to be heads alone, which only a head match scores fairly.';
  return [{ ...whole, kind: 'heads-only', reason }];
}

/** Evenly spread, because a wrong offset may grow towards the end. */
function previewOf(pairs: readonly AlignedPair[]): PreviewSpan[] {
  const all = pairs.flatMap(({ key, layer }) =>
    layer.mentions.flatMap(({ spans, misfit }) => (misfit ? [] : { key, spans })),
  );
  const count = Math.min(PREVIEW_SPANS, all.length);
  return Array.from({ length: count }, (_, turn) => {
    const { key, spans } = all[Math.round((turn * (all.length - 1)) / Math.max(1, count - 1))];
    const { start, end } = hullOf(spans);
    const context = (span: Span): string => (span.start < span.end ? textOf(key, [span]) : '');
    return {
      document: key.id,
      before: context({ start: Math.max(0, start - PREVIEW_CONTEXT), end: start }),
      words: shortened(textOf(key, spans)),
      after: context({ start: end, end: Math.min(key.tokens.length, end + PREVIEW_CONTEXT) }),
    };
  });
}

/** Pairs by id, else by stem, else by text, for records with no name or if no name is the key's. */
function matchDocuments(keys: readonly Document[], responses: readonly Document[]): Match[] {
  const { pairs, unpairedLeft, unpairedRight } = pairDocuments(keys, responses);
  const [freeKeys, freeResponses] = [new Set(unpairedLeft), new Set(unpairedRight)];
  const pairBy = (candidates: readonly Document[], keyOf: (d: Document) => string): void => {
    if (candidates.length === 0) return;
    const waiting = groupBy(freeKeys, keyOf);
    for (const response of candidates) {
      const found = waiting.get(keyOf(response));
      if (found?.length !== 1 || !freeKeys.delete(found[0])) continue;
      pairs.push([found[0], response]);
      freeResponses.delete(response);
    }
  };
  pairBy([...freeResponses], (document) => JSON.stringify(partOf(document)));
  const lettersOf = (document: Document): string => plainForms(document).join('');
  const hasNoKnownName = pairs.length === 0;
  if (hasNoKnownName) pairBy([...freeResponses], lettersOf);
  // Only a whole text shows that a system renamed its documents: other texts may open alike.
  const isRenamed = hasNoKnownName && pairs.length > 0;
  for (const length of OPENINGS) {
    const candidates = [...freeResponses].filter((each) => isRenamed || isNameless(each));
    pairBy(candidates, (document) => lettersOf(document).slice(0, length));
  }

  const [keyParts, responseParts] = [freeKeys, freeResponses].map((free) =>
    groupBy(free, (document) => partOf(document).name),
  );
  return pairs.map(([key, response]) => ({
    keys: withOtherParts(key, keyParts, response),
    responses: withOtherParts(response, responseParts, key),
  }));
}

/** `name`, `name_0`, `name_000` and `(name); part 000` are all the first part of `name`. */
function partOf({ id }: Document): { name: string; part: number } {
  const found = /^\((.*)\); part (\d+)$/.exec(id) ?? /^(.*)_(\d{1,3})$/.exec(id);
  return found ? { name: found[1], part: Number(found[2]) } : { name: id, part: 0 };
}

/** The reader names such a record after its file. */
function isNameless({ id, source }: Document): boolean {
  if (source?.format !== 'jsonl') return false;
  const stem = fileStem(source.file);
  return id.startsWith(stem) && /^(-\d+)?$/.test(id.slice(stem.length));
}

/** A first part with the unpaired parts that follow it, if its partner holds their text too. */
function withOtherParts(
  first: Document,
  free: ReadonlyMap<string, readonly Document[]>,
  partner: Document,
): Document[] {
  const { name, part } = partOf(first);
  const others = part === 0 ? (free.get(name) ?? []) : [];
  if (others.length === 0) return [first];
  const [own, whole] = [first, partner].map((document) => plainForms(document).join(''));
  const rest = whole.slice(Math.floor(own.length * 0.9));
  const held = others.filter((other) => {
    const letters = plainForms(other).join('');
    const probes = [0, 0.5].map((share) => letters.slice(share * letters.length).slice(0, 24));
    return partOf(other).part > 0 && probes.some((probe) => rest.includes(probe));
  });
  return [first, ...held.sort((a, b) => partOf(a).part - partOf(b).part)];
}
