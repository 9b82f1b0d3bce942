// Assembles the comparison that the address names from the library's layers, with all that a reader
// of its figures must know: what was left out, counted as missed, flattered or out of date.
import { givenDependencies } from '../../../core/doc/document.ts';
import { layerFromChains, type Layer } from '../../../core/doc/layer.ts';
import { describeRun } from '../../../core/doc/run.ts';
import { isAboutUnscored } from '../../../core/eval/align/problems.ts';
import {
  applyFilters,
  type Comparison,
  type ComparisonSettings,
} from '../../../core/eval/comparison.ts';
import { groupBy, sum } from '../../../core/util/lists.ts';
import type { Progress } from '../../../core/util/progress.ts';
import { counted } from '../../../core/util/words.ts';
import { useCorpus, type Corpus } from '../../../project/corpora.ts';
import { annotationOf, chosenLayer } from '../../../project/layers.ts';
import type { LayerHeader, LibraryEntry } from '../../../project/library.ts';
import { useModels } from '../../../project/models.ts';
import { useProjectOpen, useRecords } from '../../../project/project.ts';
import { useRoute } from '../../../ui/route.ts';
import { SOURCE, type Caveat } from '../evaluate.records.ts';
import {
  comparedLayer,
  headersOfSides,
  MAIN_LAYERS,
  settingsIn,
  sideNameOf,
  sidesIn,
  type Sides,
} from './sides.ts';
import { caveatsOf, isOutOfDate, sourceOf } from './sources.ts';

/** What becomes of a key's document for which a response has nothing. */
export type Unanswered = 'missed' | 'skip';

export interface Assembly {
  /** The same object, in every view, until its documents, sides or settings change. */
  readonly comparison: Comparison;
  /** Every warning about the figures. Exports print each summary. */
  readonly caveats: readonly Caveat[];
  /** Absent if it makes no difference. */
  readonly unanswered?: Unanswered;
  /** By default, some response here has the documents that it lacks counted as missed. */
  readonly isUsuallyMissed: boolean;
  /** The sides that a model of ours made, and should make again. */
  readonly outdated: readonly string[];
}

interface ComparisonState {
  readonly status: 'empty' | 'loading' | 'ready' | 'failed';
  readonly assembly?: Assembly;
  /** What the address asks for. */
  readonly sides?: Sides;
  readonly progress?: Progress;
  /** Why it failed, or why it is empty though the address names a comparison. */
  readonly error?: string;
  retry(): void;
}

/** One document, with its layers by side. */
interface Member {
  readonly entry: LibraryEntry;
  readonly headers: readonly (LayerHeader | undefined)[];
  readonly layers: readonly (Layer | undefined)[];
}

/** The documents of the key that one response lacks. */
interface Lack {
  readonly due: readonly Member[];
  /** In a split of which the response has nothing, as `train` for a run on `dev`. Never scored. */
  readonly elsewhere: readonly Member[];
  /** Where its layer is the main one, and so the key. */
  readonly asKey: readonly Member[];
}

/** Stands for a response in a document that it counts as having missed. */
const NO_RESPONSE = layerFromChains('no response', 'run', []);

const GIVEN_SYNTAX =
  'It was given the key’s syntax, which flatters it beside a system that starts from the text.';
const GIVEN_TREES =
  'It was given trees, which flatters it beside a system that starts from the text.';
const GIVEN_MENTIONS =
  'It was given gold mentions, which flatters it beside a system that finds its own.';
const OUT_OF_DATE = 'It is out of date, since what it was made from has changed.';
const MODEL_LABELLED = 'The key of the samples is model-labelled: no person has checked it.';

/** Compare, Agreement and Errors share one assembly, and so the analyses that are cached on it. */
const latest = new WeakMap<Corpus, { inputs: readonly unknown[]; assembly: Assembly }>();

export function useComparison(): ComparisonState {
  const parameters = useRoute((route) => route.parameters);
  const asked = sidesIn(parameters);
  const isAsked = asked !== undefined && asked.responses.length > 0;
  const { status, corpus, progress, error, retry } = useCorpus(isAsked ? asked.corpus : undefined);
  const isOpen = useProjectOpen();
  const provenance = [useRecords(SOURCE), useModels(({ models }) => models)];

  if (!isAsked) return { status: 'empty', sides: asked, retry };
  if (status === 'failed') return { status, sides: asked, error, retry };
  if (status === 'missing') {
    const reason = `The corpus that this address names is not in this browser’s library. ${NO_TEXTS}`;
    return { status: 'empty', sides: asked, error: reason, retry };
  }
  if (!corpus || !isOpen) return { status: 'loading', sides: asked, progress, retry };
  const sides = withKeyNamed(corpus, asked);
  const reason = whyEmpty(corpus, sides);
  if (reason) return { status: 'empty', sides, error: reason, retry };

  const settings = settingsIn(parameters);
  const chosen = (['missed', 'skip'] as const).find((each) => each === parameters.unanswered);
  const inputs = [JSON.stringify([sides, settings, chosen]), ...provenance];
  if (!latest.get(corpus)?.inputs.every((input, at) => input === inputs[at])) {
    latest.set(corpus, { inputs, assembly: assemble(corpus, sides, settings, chosen) });
  }
  return { status: 'ready', sides, retry, assembly: latest.get(corpus)!.assembly };
}

const NO_TEXTS = 'A link carries no texts: give the files again.';

function withKeyNamed({ documents }: Corpus, sides: Sides): Sides {
  if (sides.key !== MAIN_LAYERS) return sides;
  const key = sideNameOf(documents.flatMap((entry) => chosenLayer(entry) ?? []));
  return sides.responses.includes(key) ? sides : { ...sides, key };
}

export function whyEmpty({ title, documents }: Corpus, sides: Sides): string | undefined {
  const { key, responses } = sides;
  const all = membersOf(documents, [key, ...responses]);
  const isPaired = ([first, ...others]: readonly unknown[]): unknown =>
    first && others.some(Boolean);
  if (all.some(({ layers }) => isPaired(layers))) return undefined;
  if (all.some(({ headers }) => isPaired(headers))) {
    const count = all.flatMap((each) => each.headers.map((_, side) => suggestionsIn(each, side)));
    return `Nothing is left to compare without ${counted(sum(count, Number), 'unreviewed suggestion')}. They are nobody’s annotation until they are accepted.`;
  }
  if (!all.some(({ headers }) => headers[0])) {
    return `“${title}” has no layer called “${key}”. ${NO_TEXTS}`;
  }
  return `No document of “${title}” has both “${key}” and “${responses.join('” or “')}”. ${NO_TEXTS}`;
}

/** A document takes part if it has the key and a response, or counts as missed by one. */
export function assemble(
  { title, documents: entries, isSample }: Corpus,
  { key, responses: asked }: Sides,
  settings: ComparisonSettings,
  chosen?: Unanswered,
): Assembly {
  const responses = asked.filter((name) => entries.some((each) => headersOfSides(each, [name])[0]));
  const sides = [key, ...responses];
  const all = membersOf(entries, sides);
  const keyed = all.filter(({ layers }) => layers[0]);
  const usual = responses.map((_, at) => defaultUnanswered(keyed, at + 1));
  const policies = usual.map((policy) => chosen ?? policy);
  const lacks = responses.map((_, at) => lackOf(keyed, at + 1, responses[at]));
  const missed = lacks.map(({ due }, at) => new Set(policies[at] === 'missed' ? due : []));
  const isAnswered = ({ layers }: Member): boolean => layers.slice(1).some(Boolean);
  const members = keyed.filter((each) => isAnswered(each) || missed.some((set) => set.has(each)));
  const documents = members.map((member) => {
    const { key: documentKey, title: name, document } = member.entry;
    const layers = member.layers.map((layer, side) => {
      if (layer) return applyFilters(document, layer, settings);
      return missed[side - 1].has(member) ? NO_RESPONSE : undefined;
    });
    const layerIds = member.headers.map((header) => header?.id);
    return { key: documentKey, title: name, document, layers, layerIds };
  });

  const fates = { missed: 'counted as missed', skip: 'left out' };
  const unanswered = missed.some(({ size }) => size > 0) ? 'missed' : 'skip';
  const coverage = [
    ...lacks.flatMap(({ due, elsewhere, asKey }, at) => [
      ...named(`${responses[at]}: Documents with no response, ${fates[policies[at]]}`, due),
      ...named(`${responses[at]}: Documents in which it is the key, left out`, asKey),
      ...named(`${responses[at]}: Documents of other splits, left out`, elsewhere),
    ]),
    ...named(
      'Documents with no key, left out',
      all.filter((each) => !each.layers[0] && isAnswered(each)),
    ),
  ];
  const troubles = sides.flatMap((side, at) => {
    const imported = caveatsOf(all.flatMap(({ headers }) => headers[at] ?? []));
    const biasing = [...unreviewedIn(all, at), ...biasesOf(members, at)];
    return [...biasing, ...imported].map((caveat) => ({
      side,
      caveat: { ...caveat, summary: `${side}: ${caveat.summary}` },
      biases: biasing.includes(caveat) || isAboutUnscored(caveat.summary),
    }));
  });
  const caveats = [
    ...asked
      .filter((name) => !responses.includes(name))
      .map((name) => ({ summary: `There is no layer “${name}”, so it is left out.`, details: [] })),
    ...troubles.map(({ caveat }) => caveat),
  ];
  const notes = caveats.map(({ summary }) => summary);
  sides.forEach((name, side) => {
    const runs = members.flatMap(({ layers }) => layers[side]?.run ?? []).map(describeRun);
    for (const run of new Set(runs)) notes.push(`${name}: A run of ${run}.`);
  });
  if (isSample && documents[0]?.layers[0]?.origin === 'gold') notes.push(MODEL_LABELLED);
  const cautions = troubles.flatMap(({ side, caveat, biases }) =>
    biases ? { side, note: caveat.summary } : [],
  );
  const summaries = coverage.map(({ summary }) => summary);
  return {
    comparison: { title, sides, documents, settings, coverage: summaries, notes, cautions },
    caveats: [...coverage, ...caveats],
    unanswered: lacks.some(({ due }) => due.length > 0) ? unanswered : undefined,
    isUsuallyMissed: lacks.some(({ due }, at) => due.length > 0 && usual[at] === 'missed'),
    outdated: sides.filter((_, side) =>
      members.some(
        ({ entry, headers: { [side]: header } }) =>
          header && sourceOf(header.id)?.run && isOutOfDate(entry, header),
      ),
    ),
  };
}

function membersOf(entries: readonly LibraryEntry[], sides: readonly string[]): Member[] {
  return entries.map((entry) => {
    // Each side is looked up alone, so that none takes a document from another.
    const [key, ...others] = sides.map((side) => headersOfSides(entry, [side])[0]);
    const headers = [key, ...others.map((each) => (each?.id === key?.id ? undefined : each))];
    return { entry, headers, layers: headers.map((header) => comparedLayer(entry, header)) };
  });
}

/**
 * An imported system should cover every document, as on the command line. Annotators divide a corpus
 * among them, and our models lack only the documents that they were not run on.
 */
function defaultUnanswered(keyed: readonly Member[], side: number): Unanswered {
  const responses = keyed.map(({ headers }) => headers[side]);
  const hasImportedRun = responses.some(
    (header) => header?.role === 'prediction' && !sourceOf(header.id)?.run,
  );
  return hasImportedRun ? 'missed' : 'skip';
}

function lackOf(keyed: readonly Member[], side: number, name: string): Lack {
  const asKey = keyed.filter(
    ({ entry, headers }) => headersOfSides(entry, [name])[0]?.id === headers[0]!.id,
  );
  const splits = new Set(keyed.flatMap(({ entry, layers }) => (layers[side] ? [entry.split] : [])));
  const lacking = keyed.filter((each) => !each.layers[side] && !asKey.includes(each));
  const isDue = ({ entry }: Member): boolean => splits.size === 0 || splits.has(entry.split);
  return { due: lacking.filter(isDue), elsewhere: lacking.filter((each) => !isDue(each)), asKey };
}

function suggestionsIn({ entry, headers }: Member, side: number): number {
  const header = headers[side];
  return header && header.role !== 'prediction' ? annotationOf(entry, header.id)!.suggestions : 0;
}

function unreviewedIn(all: readonly Member[], side: number): Caveat[] {
  return totalled('Unreviewed suggestions, left out', all, (each) => suggestionsIn(each, side));
}

/** Why a side's figures are not to be taken at face value. */
function biasesOf(members: readonly Member[], side: number): Caveat[] {
  const found = members.flatMap((member) => {
    const { entry, headers } = member;
    const header = headers[side];
    const run = sourceOf(header?.id)?.run;
    const warnings = (run?.warnings ?? []).map((warning) =>
      warning.replace('this document', 'some documents').replace('This text', 'Some text'),
    );
    const stated = run ? undefined : member.layers[side]?.run;
    if (run?.syntax === 'given' && givenDependencies(entry.document)) warnings.push(GIVEN_SYNTAX);
    if (stated?.syntax === 'given') warnings.push(GIVEN_TREES);
    if (stated?.mentions === 'gold') warnings.push(GIVEN_MENTIONS);
    if (header && isOutOfDate(entry, header)) warnings.push(OUT_OF_DATE);
    return warnings.map((warning) => ({ warning, member }));
  });
  return [
    ...[...groupBy(found, ({ warning }) => warning)].flatMap(([warning, all]) =>
      named(
        `${warning} Documents`,
        all.map(({ member }) => member),
      ),
    ),
    ...totalled(
      'Unsettled disagreements',
      members,
      (each) => each.headers[side]?.openQuestions ?? 0,
    ),
  ];
}

function named(kind: string, members: readonly Member[]): Caveat[] {
  return totalled(kind, members, () => 1);
}

function totalled(kind: string, all: readonly Member[], count: (each: Member) => number): Caveat[] {
  const details = all.filter(count).map(({ entry }) => entry.title);
  return details.length > 0 ? [{ summary: `${kind}: ${sum(all, count)}`, details }] : [];
}
