// The run that the reader shows. It follows the address, and stays on show while the next is made.
// The run service does the resolving; nothing is cached here.
import { dequal } from 'dequal';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import type { Document } from '../../core/doc/document.ts';
import type { Layer, MentionId } from '../../core/doc/layer.ts';
import type { DecodeSettings, InputOptions, Run } from '../../core/doc/run.ts';
import { spansKey } from '../../core/doc/span.ts';
import {
  MATCHES,
  SINGLETON_POLICIES,
  ZERO_ALIGNMENTS,
  type ScoreOptions,
} from '../../core/eval/metrics/options.ts';
import { languageRefusal } from '../../core/resolve/model-language.ts';
import type { Progress } from '../../core/util/progress.ts';
import { inTimeSlices, type Work } from '../../core/util/time-slicing.ts';
import { describeFailure } from '../../jobs/failure.ts';
import { inferenceWorker, jobsIn } from '../../jobs/pool.ts';
import { attachSyntax } from '../../project/documents.ts';
import { annotationOf, type Annotation } from '../../project/layers.ts';
import { isSameText, type LibraryEntry } from '../../project/library.ts';
import { useLoan, useModel, type Loan, type ModelRef } from '../../project/model-choices.ts';
import {
  atThresholds,
  runKey,
  runOf,
  type RunInputs,
  type SourcedRun,
} from '../../project/runs.ts';
import { useTransformerChoice, usualModel } from '../../project/transformer-choice.ts';
import { probabilityIn } from '../../ui/place.ts';
import { useParameter, useRoute } from '../../ui/route.ts';
import { entityStyles } from '../../ui/text-view/entity-styles.ts';
import { countChains, indexLayer } from '../../ui/text-view/layer-index.ts';
import { indexLinks } from '../../ui/text-view/link-choice.ts';
import type { Review, ReviewRequest } from './review.job.ts';

const { reviewJob } = jobsIn<typeof import('./review.job.ts')>('review', inferenceWorker);

export interface ResolutionRequest extends RunInputs {
  readonly entry: LibraryEntry;
  readonly model: ModelRef;
  readonly syntax: InputOptions['syntax'];
  readonly settings: Partial<DecodeSettings>;
  /** What the run is scored against. */
  readonly key?: Layer;
  readonly scoring: Partial<ScoreOptions>;
}

export interface Resolution extends Review {
  readonly request: ResolutionRequest;
  readonly run: Run;
  /** Present while this run is a draft, shown until the chosen model's run arrives. */
  readonly draft?: SourcedRun;
  /** The run before any threshold was moved. Runs at other thresholds are compared with it. */
  readonly firstRun: Run;
  /** The mentions whose links differ from those in the run `since`. */
  readonly moved?: { readonly mentions: ReadonlySet<MentionId>; readonly since: Run };
}

interface ResolutionState {
  /** A text is `refused` if the model does not know its language, and `error` then says so. */
  readonly status: 'idle' | 'scoring' | 'decoding' | 'done' | 'cancelled' | 'failed' | 'refused';
  readonly progress?: Progress;
  readonly error?: string;
  readonly result?: Resolution;
  /** What a long text's first pages show until its first result arrives. */
  readonly opening?: Review & { readonly run: Run; readonly entry: LibraryEntry };
}

export interface RunView {
  readonly request: ResolutionRequest;
  /** The latest result for this text, which may be for an earlier request. */
  readonly result?: Resolution;
  /** A model that the address names and this browser does not have. */
  readonly missingModel?: string;
  /** Present when the model is borrowed from a row of an experiment in the Lab. */
  readonly loan?: Loan;
}

export const useResolution = create<ResolutionState>(() => ({ status: 'idle' }));

/** Keeps the document resolved with the model and settings that the address names. */
export function useRun(entry: LibraryEntry): RunView {
  const { name, isFound, model, syntax } = useChosenModel();
  const key = keyOf(entry, useParameter('layer'))?.layer;
  const gold = useParameter('mentions') === 'gold' ? key : undefined;
  const threshold = probabilityIn(useParameter('threshold'));
  const gateThreshold = probabilityIn(useParameter('gate'));
  const scoring = useScoring(key);

  const request: ResolutionRequest = useMemo(
    () => ({ entry, model, gold, syntax, settings: { threshold, gateThreshold }, key, scoring }),
    [entry, model, gold, syntax, threshold, gateThreshold, key, scoring],
  );
  useEffect(() => requestResolution(request), [request]);

  const result = useResolution((state) => resultFor(entry, state));
  return { request, result, loan: useLoan(name), missingModel: isFound ? undefined : name };
}

function useChosenModel(): Pick<ResolutionRequest, 'model' | 'syntax'> & {
  name: string;
  isFound: boolean;
} {
  const usual = useTransformerChoice(usualModel);
  const name = useParameter('model') ?? usual;
  const found = useModel(name);
  const syntax = useParameter('syntax') === 'predicted' ? 'predicted' : 'given';
  return { name, isFound: found !== undefined, model: found ?? usual, syntax };
}

/** Whether there will be no prediction, since the chosen model does not suit the text's language. */
export function useIsRefused({ document }: LibraryEntry): boolean {
  const { model, syntax } = useChosenModel();
  return languageRefusal(document, model, syntax) !== undefined;
}

/**
 * The annotation to score against: the layer on show or, if that is a stored prediction, the main
 * layer.
 */
export function keyOf(entry: LibraryEntry, shown: string | undefined): Annotation | undefined {
  const named = annotationOf(entry, shown) ?? annotationOf(entry, entry.layers.at(0)?.id);
  return named && named.header.role !== 'prediction' ? named : annotationOf(entry);
}

function useScoring(key: Layer | undefined): Partial<ScoreOptions> {
  const match = useParameter('match');
  const singletons = useParameter('singletons');
  const zeros = useParameter('zeros');
  return useMemo(() => {
    // A scheme that marks no singletons should not count the system's against it.
    const index = key && indexLayer(key);
    const marksSingletons = index && countChains(index) < index.ranked.length;
    return {
      match: MATCHES.find((known) => known === match) ?? 'exact',
      singletons:
        SINGLETON_POLICIES.find((known) => known === singletons) ??
        (marksSingletons ? 'keep' : 'drop'),
      zeros: ZERO_ALIGNMENTS.find((known) => known === zeros),
    };
  }, [key, match, singletons, zeros]);
}

/** Whether a draft is on show in place of the run that is now asked for. */
export function isDrafting({ request, result }: RunView): boolean {
  return result?.draft !== undefined && hasSameScores(result.request, request);
}

/**
 * The latest result, unless it was made for another text, where its positions would mean other
 * words.
 */
export function resultFor(
  entry: LibraryEntry,
  { result } = useResolution.getState(),
): Resolution | undefined {
  return result && isSameText(result.request.entry, entry) ? result : undefined;
}

const AT_REST = { error: undefined, progress: undefined, opening: undefined };

let latest: ResolutionRequest | undefined;
let controller = new AbortController();
let turn = Promise.resolve();
/** Stands in for the latest request's run, until that arrives. */
let standIn: SourcedRun | undefined;
let standInTurn = Promise.resolve();

export function requestResolution(request: ResolutionRequest): void {
  const error = languageRefusal(request.entry.document, request.model, request.syntax);
  if (error) {
    controller.abort();
    latest = standIn = undefined;
    return useResolution.setState({ status: 'refused', ...AT_REST, error, result: undefined });
  }
  const isSameRun = latest && hasSameScores(latest, request);
  const rest = ({ settings, scoring }: ResolutionRequest): object => ({ settings, scoring });
  const isKnown = isSameRun && latest?.model === request.model && latest.key === request.key;
  if (isKnown && dequal(rest(latest!), rest(request))) return;
  if (!isSameRun) {
    controller.abort();
    standIn = undefined;
  }
  if (!standIn) return submit(request);
  // Moving a threshold neither stops nor restarts the transformer's reading.
  latest = request;
  void showStandIn();
}

export function retryResolution(): void {
  if (latest) submit(latest);
}

export function cancelResolution(): void {
  controller.abort();
  useResolution.setState({ status: 'cancelled', ...AT_REST });
}

/** Of the requests that a dragged slider makes while one is worked on, only the last is answered. */
function submit(request: ResolutionRequest): void {
  if (controller.signal.aborted) controller = new AbortController();
  const { signal } = controller;
  latest = request;
  turn = turn.then(async () => {
    if (request !== latest || signal.aborted) return;
    useResolution.setState({ status: 'decoding', ...AT_REST });
    try {
      const result = await resolve(request, signal);
      const wasDrafted = standIn !== undefined;
      standIn = undefined;
      if (wasDrafted && request !== latest) return submit(latest!);
      useResolution.setState({ status: 'done', ...AT_REST, result });
    } catch (error) {
      if (signal.aborted) return;
      useResolution.setState({ status: 'failed', ...AT_REST, error: describeFailure(error) });
    }
  });
}

/** Drafts are queued apart from full runs, since a full run may take minutes. */
function showStandIn(): Promise<void> {
  const [request, draft] = [latest!, standIn!];
  const isCurrent = (): boolean => request === latest && draft === standIn;
  return (standInTurn = standInTurn.then(async () => {
    if (!isCurrent()) return;
    try {
      const run = await atThresholds(request.entry, draft, request.settings);
      const result = await reviewed(request, run, draft);
      if (isCurrent()) useResolution.setState({ result, opening: undefined });
    } catch (error) {
      if (!isCurrent()) return;
      controller.abort();
      useResolution.setState({ status: 'failed', ...AT_REST, error: describeFailure(error) });
    }
  }));
}

function hasSameScores(a: ResolutionRequest, b: ResolutionRequest): boolean {
  return (
    isSameText(a.entry, b.entry) && runKey(a.entry, a.model, a) === runKey(b.entry, b.model, b)
  );
}

async function resolve(request: ResolutionRequest, signal: AbortSignal): Promise<Resolution> {
  const { entry, model } = request;
  function onProgress(progress: Progress): void {
    if (!signal.aborted) useResolution.setState({ status: 'scoring', progress });
  }
  async function onOpening(run: Run, opening: Document): Promise<void> {
    const first = { text: `opening ${runKey(entry, model, request)}`, layer: run.layer };
    const { links } = await review(parsedBy(run, opening), first);
    if (!signal.aborted) useResolution.setState({ opening: { run, links, entry } });
  }
  async function onDraft(draft: SourcedRun): Promise<void> {
    // After Continue, what had been read stays on show.
    if (signal.aborted || (standIn && !draft.inputs.read)) return;
    standIn = draft;
    await showStandIn();
  }
  function place(): number {
    const { view, parameters, last } = useRoute.getState();
    const { doc, at } = view === 'read' ? parameters : (last.read ?? {});
    return (doc === entry.key && Number(at)) || 0;
  }
  const run = await runOf(entry, model, request, {
    signal,
    onProgress,
    onDraft,
    onOpening: resultFor(entry) ? undefined : onOpening,
    place,
  });
  const result = await reviewed(request, run);
  signal.throwIfAborted();
  return result;
}

async function reviewed(
  request: ResolutionRequest,
  run: Run,
  draft?: SourcedRun,
): Promise<Resolution> {
  const { entry, scoring } = request;
  const document = parsedBy(run, entry.document);
  const text = JSON.stringify([entry.id, document.revision, Boolean(document.predictedSyntax)]);
  // A draft is not scored, since its score would be mistaken for the chosen model's.
  const key = draft ? undefined : request.key;
  const result = {
    ...(await review(document, { text, layer: run.layer, key, scoring })),
    request,
    run,
    draft,
  };
  await inTimeSlices(prepare(document, run.layer, result));
  if (run.predictedSyntax && !entry.document.predictedSyntax)
    attachSyntax(entry, run.predictedSyntax);

  const previous = resultFor(entry);
  // Mark no links as moved when a draft is replaced, since the user changed nothing.
  if (!previous || previous.draft !== draft) return { ...result, firstRun: run };
  const isAdjusted = hasSameScores(previous.request, request);
  const since = isAdjusted ? previous.firstRun : previous.run;
  const moved = { mentions: movedMentions(since.layer, run.layer), since };
  return { ...result, firstRun: isAdjusted ? since : run, moved };
}

function parsedBy({ predictedSyntax }: Run, document: Document): Document {
  return predictedSyntax ? { ...document, predictedSyntax } : document;
}

async function review(document: Document, request: ReviewRequest): Promise<Review> {
  const whole = { ...request, document: { ...document, layers: [] } };
  return (await reviewJob(request)) ?? (await reviewJob(whole))!;
}

/** What the view must work out before it can show a result without holding up the page. */
function* prepare(document: Document, layer: Layer, { links }: Review): Work<void> {
  entityStyles(document, layer);
  yield;
  indexLinks(links);
  yield;
}

/** The mentions of `after` that link elsewhere than the same words did in `before`. */
export function movedMentions(before: Layer, after: Layer): Set<MentionId> {
  const old = targetsBySpan(before);
  const current = targetsBySpan(after);
  const moved = after.mentions.filter(({ spans }) => {
    const key = spansKey(spans);
    return old.get(key) !== current.get(key);
  });
  return new Set(moved.map((mention) => mention.id));
}

function targetsBySpan(layer: Layer): Map<string | undefined, string> {
  const keys = new Map(layer.mentions.map(({ id, spans }) => [id, spansKey(spans)]));
  const targets = new Map<string | undefined, string>();
  for (const link of layer.links.toSorted((a, b) => a.to - b.to)) {
    const from = keys.get(link.from);
    targets.set(from, `${targets.get(from) ?? ''} ${keys.get(link.to)}`);
  }
  return targets;
}

/** Whether the user has moved a threshold from the model's own. */
export function isTuned({ settings }: ResolutionRequest): boolean {
  return settings.threshold !== undefined || settings.gateThreshold !== undefined;
}
