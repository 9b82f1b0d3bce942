// The run service: the one way in which the app has a text resolved or parsed.
//
// A result is known by a hash of all that it was made from: the text, the model's weights and the
// inputs, and never by a name. It is kept in the project as a cache, so views and visits share it,
// and callers that ask for it at the same time share one job.
import { firstSentences, type Document } from '../core/doc/document.ts';
import type { Run } from '../core/doc/run.ts';
import type { Contest, LinkExplanation } from '../core/resolve/reasons.ts';
import type { Syntax } from '../core/doc/syntax.ts';
import { isEnglish } from '../core/lang/language.ts';
import { FILE_DIGESTS } from '../core/resolve/file-digests.ts';
import { refuseOtherLanguage } from '../core/resolve/model-language.ts';
import type { TextVectors } from '../core/resolve/sample-files.ts';
import { draftOf, SHARED_FILES } from '../core/resolve/systems.ts';
import { contentHash } from '../core/util/content-hash.ts';
import { progressWithin } from '../core/util/progress.ts';
import type { JobControl } from '../jobs/job.ts';
import { inferenceWorker, jobsIn } from '../jobs/pool.ts';
import type { ModelRef } from '../jobs/resources.ts';
import type { RunRequest } from '../jobs/runs.job.ts';
import { textHash } from './document-records.ts';
import { nameOfModel } from './model-choices.ts';
import { cached, keep } from './runs.cache.ts';
import { runKey, type RunInputs, type RunSubject } from './runs.key.ts';
import { vectorsOf, wasJustRead, type ReadingControl } from './runs.reading.ts';
import { storedRunOf } from './samples.ts';

export { runKey, type RunInputs, type RunSubject };

const inference = jobsIn<typeof import('../jobs/runs.job.ts')>('runs', inferenceWorker);
const pooled = jobsIn<typeof import('../jobs/runs.job.ts')>('runs');

export interface RunControl extends Omit<ReadingControl, 'onPart'> {
  /**
   * For one of many runs: it runs in the pool beside the others, and its scores are not kept. The
   * transformer is too large for that, and stays in the inference worker.
   */
  readonly inPool?: boolean;
  /** Called with a run of a long text's first pages, while the whole is being resolved. */
  readonly onOpening?: (run: Run, opening: Document) => Promise<void>;
  /**
   * Called with the small network's run, and then with better ones, while the transformer reads.
   */
  readonly onDraft?: (draft: SourcedRun) => Promise<void>;
}

/**
 * A run, with the model and inputs to use when asking for its explanations. For a draft, these
 * differ from the ones requested.
 */
export interface SourcedRun {
  readonly run: Run;
  readonly model: ModelRef;
  readonly inputs: RunInputs;
}

interface Kept {
  readonly run: Run;
  /** The run's parse is stored separately, since all the runs of a text share it. */
  readonly lacksParse: boolean;
}

/** A text this long takes seconds to resolve, so its opening is resolved first. */
const LONG_TEXT_TOKENS = 15_000;
const OPENING_TOKENS = 2500;
/** How much of the transformer's progress is its reading. */
const READING_SHARE = 0.8;

export async function runOf(
  subject: RunSubject,
  model: ModelRef,
  inputs: RunInputs = {},
  control: RunControl = {},
): Promise<Run> {
  refuseOtherLanguage(subject.document, model, inputs.syntax);
  const key = runKey(subject, model, inputs);
  const stored = await storedRunOf(subject, model, key);
  if (!stored && !(await cached(subject, key))) await showDrafts(subject, model, inputs, control);

  const kept = await shared<Kept>(`${subject.id} ${key}`, control, async (own) => {
    const known = await cached<Kept>(subject, key);
    if (known) return known;
    const { predictedSyntax, ...run } =
      stored?.run ?? (await resolve(subject, model, inputs, { ...control, ...own }));
    if (predictedSyntax) keep(subject, parseKey(subject), predictedSyntax);
    keep(subject, key, { run, lacksParse: predictedSyntax !== undefined } satisfies Kept);
    return { run: { ...run, predictedSyntax }, lacksParse: false };
  });

  const run = {
    ...named(kept.run, nameOfModel(model), subject),
    predictedSyntax: kept.lacksParse ? await parseOf(subject, control) : kept.run.predictedSyntax,
  };
  return atThresholds(subject, { run, model, inputs }, inputs.settings, control);
}

/** The same scores, decoded with other thresholds. */
export async function atThresholds(
  subject: RunSubject,
  { run, model, inputs }: SourcedRun,
  settings: RunInputs['settings'] = {},
  control: Partial<JobControl> = {},
): Promise<Run> {
  const isAsMade = (['threshold', 'gateThreshold'] as const).every(
    (name) => settings[name] === undefined || settings[name] === run.settings[name],
  );
  if (isAsMade) return run;
  const decoded = await withScores(subject, model, inputs, control, (key) =>
    inference.decodeJob({ key, settings }, control),
  );
  const { modelHash, predictedSyntax } = run;
  return { ...named(decoded, run.model, subject), modelHash, predictedSyntax };
}

/**
 * Gives a cached run today's names and revision number, which are not part of its key and may have
 * changed.
 */
function named(run: Run, name: string, { document }: RunSubject): Run {
  const layer = run.layer.name === name ? run.layer : { ...run.layer, name };
  return { ...run, model: name, documentId: document.id, revision: document.revision, layer };
}

async function resolve(
  subject: RunSubject,
  model: ModelRef,
  inputs: RunInputs,
  { inPool, onOpening, signal, onProgress }: RunControl,
): Promise<Run> {
  const control = { signal, onProgress };
  onProgress?.({ stage: 'Loading the model', fraction: 0 });
  const request = await requestFor(subject, model, inputs, control);
  const opening = onOpening && !inputs.gold && !request.vectors && openingOf(subject.document);
  if (opening) {
    const first = await inference.resolveJob({ ...request, document: opening }, { signal });
    // A failure here is ignored, since other callers may still want the whole run.
    await onOpening(first, opening).catch(() => undefined);
  }
  if (inPool) return (request.vectors ? inference : pooled).resolveJob(request, control);
  return inference.resolveJob({ ...request, holdAs: runKey(subject, model, inputs) }, control);
}

/** Has the encoder read the text, and meanwhile gives the caller the best run that there is. */
async function showDrafts(
  subject: RunSubject,
  model: ModelRef,
  { gold, syntax }: RunInputs,
  { onDraft, ...control }: RunControl,
): Promise<void> {
  const fast = draftOf(model);
  const isQuick = wasJustRead(subject) && subject.document.tokens.length < LONG_TEXT_TOKENS;
  if (!onDraft || !fast || isQuick) return;
  const first = await runOf(subject, fast, { gold, syntax }, control);
  await onDraft({ run: first, model: fast, inputs: { gold, syntax } });

  // A part-read run is never kept, and has neither the model's name nor its hash.
  async function onPart(read: TextVectors): Promise<void> {
    const inputs = { gold, syntax, read };
    const made = await resolve(subject, model, inputs, { signal: control.signal });
    const run = {
      ...named(made, `${nameOfModel(model)}-partial`, subject),
      modelHash: runKey(subject, model, inputs),
      predictedSyntax: first.predictedSyntax,
    };
    await onDraft!({ run, model, inputs });
  }
  await vectorsFor(subject, model, { ...control, onPart });
}

/**
 * The vectors that a job must pass to `rememberVectors` before the model scores this text. Without
 * them the worker would read it all again, without asking the user or saving the result. Undefined
 * for a model with no encoder.
 */
export async function vectorsFor(
  subject: RunSubject,
  model: ModelRef,
  control: ReadingControl,
): Promise<TextVectors | undefined> {
  if (!draftOf(model)) return undefined;
  refuseOtherLanguage(subject.document, model);
  const onProgress = progressWithin(control.onProgress, 0, READING_SHARE);
  return vectorsOf(subject, { ...control, onProgress });
}

/**
 * The shipped parser's trees, whether or not the text came with its own. Undefined unless the text
 * is English.
 */
export async function parseOf(
  subject: RunSubject,
  control: RunControl = {},
): Promise<Syntax | undefined> {
  if (!isEnglish(subject.document)) return undefined;
  if (subject.document.predictedSyntax) return subject.document.predictedSyntax;
  const key = parseKey(subject);
  return shared(`${subject.id} ${key}`, control, async (own) => {
    const { parseJob } = control.inPool ? pooled : inference;
    const syntax =
      (await cached<Syntax>(subject, key)) ?? (await parseJob(bare(subject.document), own));
    keep(subject, key, syntax);
    return syntax;
  });
}

/** Why one of a run's mentions prefers a candidate to its rival, or does not. */
export async function explainLink(
  subject: RunSubject,
  model: ModelRef,
  inputs: RunInputs,
  { from, to, rival }: Contest,
  control: Partial<JobControl> = {},
): Promise<LinkExplanation> {
  const stored = await storedRunOf(subject, model, runKey(subject, model, inputs));
  return (
    stored?.explanations.find((one) => one.from === from && one.to === to && one.rival === rival)
      ?.explanation ??
    // This quick job is not cancellable, since a cancel that waited behind a slow window would get
    // the worker ended.
    withScores(subject, model, inputs, control, (key) =>
      inference.explainJob({ key, contest: { from, to, rival } }),
    )
  );
}

/**
 * Asks a job of the inference worker something about a run's scores, which the job finds with
 * `heldScores(key)`. If it answers nothing, as after a reload, the text is scored and it is asked again.
 */
export async function withScores<Answer>(
  subject: RunSubject,
  model: ModelRef,
  inputs: RunInputs,
  control: Partial<JobControl>,
  ask: (key: string) => Promise<Answer | undefined>,
): Promise<Answer> {
  const key = runKey(subject, model, inputs);
  for (;;) {
    // If scoring is under way, it is joined at once, or it would be cancelled for having no
    // callers.
    const answer = running.has(`scores ${key}`) ? undefined : await ask(key);
    if (answer !== undefined) return answer;
    await shared(`scores ${key}`, control, (own) => resolve(subject, model, inputs, own));
  }
}

function parseKey({ document }: RunSubject): string {
  const files = [SHARED_FILES.parser, SHARED_FILES.vectors];
  return contentHash([textHash(document), files.map((file) => FILE_DIGESTS[file])]);
}

/** The text with its cached parse, if there is one. It never starts the parser. */
export async function withKnownParse(subject: RunSubject): Promise<Document> {
  const { document } = subject;
  if (document.predictedSyntax || !isEnglish(document)) return document;
  return { ...document, predictedSyntax: await cached<Syntax>(subject, parseKey(subject)) };
}

async function requestFor(
  subject: RunSubject,
  model: ModelRef,
  { gold, syntax = 'given', read }: RunInputs,
  control: Partial<JobControl>,
): Promise<RunRequest> {
  const vectors = read ?? (await vectorsFor(subject, model, control));
  const document = bare(await withKnownParse(subject));
  return {
    document: gold ? { ...document, layers: [{ ...gold, origin: 'gold' }] } : document,
    model,
    input: {
      mentions: gold ? 'gold' : 'predicted',
      syntax,
      asFarAsRead: read && new Set(read.keys()),
    },
    vectors,
  };
}

/** Strips a document of annotation, so that a worker is never sent any that it must not use. */
function bare(document: Document): Document {
  return { ...document, source: undefined, layers: [] };
}

function openingOf(document: Document): Document | undefined {
  if (document.tokens.length < LONG_TEXT_TOKENS) return undefined;
  const length = document.sentences.findLast(({ end }) => end <= OPENING_TOKENS)?.end;
  return length ? firstSentences(document, length) : undefined;
}

interface SharedJob {
  readonly outcome: Promise<unknown>;
  readonly controller: AbortController;
  readonly callers: Set<Partial<JobControl>>;
}

const running = new Map<string, SharedJob>();

/** Joins the job of this key, or starts it. It is cancelled only when all its callers have left. */
function shared<Value>(
  key: string,
  { signal, onProgress }: Partial<JobControl>,
  work: (control: JobControl) => Promise<Value>,
): Promise<Value> {
  signal?.throwIfAborted();
  const caller = { onProgress };
  const job = running.get(key) ?? start(key, caller, work);
  job.callers.add(caller);
  return new Promise((resolve, reject) => {
    const leave = (): void => {
      reject(signal!.reason);
      job.callers.delete(caller);
      // Cancelling waits a moment, since a view that changes a threshold leaves and comes straight
      // back.
      setTimeout(() => {
        if (job.callers.size > 0 || running.get(key) !== job) return;
        running.delete(key);
        job.controller.abort();
      });
    };
    signal?.addEventListener('abort', leave);
    (job.outcome as Promise<Value>)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', leave));
  });
}

function start(
  key: string,
  first: Partial<JobControl>,
  work: (control: JobControl) => Promise<unknown>,
): SharedJob {
  const [controller, callers] = [new AbortController(), new Set([first])];
  const outcome = work({
    signal: controller.signal,
    onProgress: (progress) => callers.forEach((caller) => caller.onProgress?.(progress)),
  }).finally(() => running.get(key) === job && running.delete(key));
  const job: SharedJob = { outcome, controller, callers };
  running.set(key, job);
  return job;
}
