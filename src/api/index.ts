// What `import … from 'postcedent'` gives. docs/library.md describes it.
export { agree } from './agree.ts';
export type { AgreeReport } from './agree.ts';
export { read, readAsync, readFiles, readFilesAsync, write, writeAsync } from './documents.ts';
export type { Documents, ReadFilesOptions, ReadOptions } from './documents.ts';
export { errors, score } from './evaluate.ts';
export type { ErrorOptions, ErrorReport, ScoreReport } from './evaluate.ts';
export { chains, links, loadModel, quotations, resolve, SHIPPED_MODELS } from './resolve.ts';
export type {
  ChainMention,
  Link,
  Model,
  Participant,
  ResolvedDocument,
  ResolveOptions,
  Speech,
} from './resolve.ts';
export { table } from './table.ts';
export type { TableOptions, TableResult } from './table.ts';

export type { AttributeAgreement } from '../cli/agreement.ts';
export type { ErrorRecord } from '../core/eval/errors/describe.ts';
export type { FormatName, WriteResult } from '../core/formats/write.ts';
export type { ScoreOptions } from '../core/eval/metrics/options.ts';
export type { MetricScores as Scores, Score } from '../core/eval/metrics/score.ts';
export type { Document, Sentence, Token } from '../core/doc/document.ts';
export { InputError, UserError } from '../core/util/input-error.ts';
export type { Entity, Layer, Mention, Quotation, RunRecord } from '../core/doc/layer.ts';
export type { Progress } from '../core/util/progress.ts';
export type { Run } from '../core/doc/run.ts';
export type { Span } from '../core/doc/span.ts';
export type { ShippedModel } from '../core/resolve/recipe.ts';
