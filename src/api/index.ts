// What `import … from 'postcedent'` gives. docs/library.md describes it.
export { chains, links, type ChainMention, type Link } from './chains.ts';
export { read, readFiles, write } from './documents.ts';
export type { Documents, ReadFilesOptions, ReadOptions } from './documents.ts';
export { errors, score } from './evaluate.ts';
export type { ErrorOptions, ErrorReport, ScoreReport } from './evaluate.ts';
export { loadModel, resolve } from './resolve.ts';
export type { Model, ResolvedDocument, ResolveOptions } from './resolve.ts';

export type { ErrorRecord } from '../core/analysis/errors/records.ts';
export type { FormatName, WriteResult } from '../core/formats/write.ts';
export type { ScoreOptions } from '../core/metrics/options.ts';
export type { Score, Scores } from '../core/metrics/score.ts';
export type { Document, Sentence, Token } from '../core/model/document.ts';
export { InputError, UserError } from '../core/model/input-error.ts';
export type { Entity, Layer, Mention } from '../core/model/layer.ts';
export type { Progress } from '../core/model/progress.ts';
export type { Run } from '../core/model/run.ts';
export type { Span } from '../core/model/span.ts';
export { SHIPPED_MODELS, type ShippedModel } from '../core/resolve/shipped.ts';
