// What a run is made from, and the hash by which it is known.
import type { Document } from '../core/doc/document.ts';
import type { Layer } from '../core/doc/layer.ts';
import type { DecodeSettings, InputOptions } from '../core/doc/run.ts';
import { isEnglish, languageOf } from '../core/lang/language.ts';
import { contentHashOf, type ResolverModel } from '../core/resolve/model.ts';
import type { TextVectors } from '../core/resolve/sample-files.ts';
import { contentHash } from '../core/util/content-hash.ts';
import { remembered } from '../core/util/values.ts';
import { textHash } from './document-records.ts';
import type { Id } from './store/record.ts';

/**
 * What is resolved, usually a library entry. A text with no id, such as a lesson's example, is not
 * cached.
 */
export interface RunSubject {
  readonly id?: Id;
  readonly document: Document;
}

export interface RunInputs {
  /** The layer whose mentions the model is given. With none, it finds its own. */
  readonly gold?: Layer;
  /** `given` by default, which falls back on the parser for a text that has no trees. */
  readonly syntax?: InputOptions['syntax'];
  /** Thresholds other than the model's own. */
  readonly settings?: Partial<DecodeSettings>;
  /** Only for a draft that is partly read: the windows that the transformer had read. */
  readonly read?: TextVectors;
}

/** Equal for two runs exactly when their text, model and inputs are. Thresholds do not count. */
export function runKey(
  { document }: RunSubject,
  model: string | ResolverModel,
  { gold, syntax = 'given', read }: RunInputs = {},
): string {
  const { givenSyntax, sentences } = document;
  const { voices, trees } = sentenceHashes(sentences);
  const given = syntax === 'given' ? [givenSyntax?.head && hashOf(givenSyntax), trees] : [];
  return contentHash([
    textHash(document),
    voices,
    given.filter(Boolean),
    gold && spansHash(gold.mentions),
    contentHashOf(model),
    // The training texts are part of the key, since a run warns if its model was trained on the
    // text.
    typeof model === 'string' ? [] : hashOf(model.fingerprints),
    // So is the language, since a run warns if an older model may not know it.
    ...(isEnglish(document) ? [] : [languageOf(document)]),
    ...(read ? [[...read.keys()]] : []),
  ]);
}

/** Equal for two texts only if the encoder would cut them into the same windows. */
export function readingKey({ document }: RunSubject): string {
  return contentHash([textHash(document), sentenceHashes(document.sentences).voices]);
}

const hashOf = remembered((value: object) => contentHash(value));
const spansHash = remembered((mentions: Layer['mentions']) =>
  contentHash(mentions.map(({ spans }) => spans)),
);
const sentenceHashes = remembered((sentences: Document['sentences']) => ({
  voices: contentHash(sentences.map(({ speaker, addressee }) => [speaker, addressee])),
  trees: sentences.some(({ tree }) => tree) && contentHash(sentences.map(({ tree }) => tree)),
}));
