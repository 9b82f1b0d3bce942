// JSON that is not read: the tools that are only recognised, and chains in fields that we do not know.
import type { Document } from '../../doc/document.ts';
import { quoted } from '../input.ts';
import { isObject, listsObjectsWith, type Place } from './values.ts';

type Fields = Record<string, unknown>;

/** Prodigy's tokens are spaCy's, so it comes first. */
const TOOLS: Readonly<Record<string, (record: Fields) => boolean>> = {
  'Prodigy’s JSON': (record) =>
    '_input_hash' in record ||
    listsObjectsWith(record.relations, 'head', 'child') ||
    listsObjectsWith(record.spans, 'token_start', 'token_end', 'label'),
  'spaCy’s JSON': ({ tokens, ents, paragraphs }) =>
    (listsObjectsWith(tokens, 'id', 'start', 'end') && !listsObjectsWith(tokens, 'text')) ||
    listsObjectsWith(ents, 'start', 'end', 'label') ||
    listsObjectsWith(paragraphs, 'sentences'),
  'doccano’s JSON': ({ entities, annotations, relations, label, labels }) =>
    [entities, annotations].some((list) => listsObjectsWith(list, 'start_offset', 'label')) ||
    listsObjectsWith(relations, 'from_id', 'to_id') ||
    [label, labels].some((list) => Array.isArray(list) && typeof list[0]?.[0] === 'number'),
  'UIMA’s JSON CAS': (record) => '%FEATURE_STRUCTURES' in record || '_views' in record,
  'PubAnnotation’s JSON': ({ denotations }) => listsObjectsWith(denotations, 'span'),
  'BioC’s JSON': ({ documents }) => listsObjectsWith(documents, 'passages'),
  'BookNLP’s JSON': ({ characters }) => listsObjectsWith(characters, 'agent', 'patient'),
  'Hugging Face’s copy of OntoNotes': ({ sentences }) =>
    listsObjectsWith(sentences, 'words', 'coref_spans'),
};

const CHAINS =
  /cluster|chain|coref|anaphor|antecedent|^(entities|mentions|spans|relations|links)$/i;
/** Maverick and wl-coref give their chains again in other units. */
const RESTATED = /offsets|^(word|head)_clusters$/;

/** A record with chains where we look for them is read, whatever else it has. */
export function unreadToolOf(record: unknown): string | undefined {
  if (!isObject(record) || record.clusters || record.predicted_clusters) return undefined;
  return Object.keys(TOOLS).find((tool) => TOOLS[tool](record));
}

/** Otherwise a corpus in another layout would pass for one with no annotation. */
export function warnOfUnreadChains(
  record: Fields,
  { layers, source }: Document,
  { input, line }: Place,
): void {
  const hasKey = layers.some(({ origin }) => origin === 'gold');
  const holdsChains = (name: string): boolean => {
    if (hasShapeOfChains(record[name])) return layers.length === 0 || !RESTATED.test(name);
    return !hasKey && (layers.length > 0 ? /gold/i : CHAINS).test(name);
  };
  const advice = 'chains belong in "clusters", each mention as [first word, last word]';
  for (const field of source?.unreadFields?.filter(holdsChains) ?? []) {
    input.warn(`the field ${quoted(field)} was not read; ${advice}`, line);
  }
}

function hasShapeOfChains(value: unknown): boolean {
  const mention: unknown = Array.isArray(value) && Array.isArray(value[0]) && value[0][0];
  return Array.isArray(mention) && mention.length === 2 && mention.every(Number.isInteger);
}
