import type { Document } from '../../doc/document.ts';
import { SAMPLE_OPENINGS } from './sample-openings.ts';
import { hasOpening } from './sentence-openings.ts';

/**
 * The corpora whose annotation is public. `prints` names the site's file of their texts' hashes:
 * see `printsOf`.
 */
export const PUBLIC_CORPORA = {
  gum: { name: 'GUM and OntoGUM', prints: 'prints/gum.bin' },
  litBank: { name: 'LitBank', prints: 'prints/litbank.bin' },
} as const;

const SAMPLES = 'Postcedent’s samples';
const OPENINGS: ReadonlySet<string> = new Set(SAMPLE_OPENINGS.split(/\s/));

/**
 * Names the source where anyone can look up a passage's annotation, if there is one. A sample is
 * recognised by its words, and a corpus by its documents' ids. Recognising a corpus by its words
 * needs its prints, which are fetched separately.
 */
export function publicSourceOf({ id, metadata }: Document, passage: string): string | undefined {
  if (metadata.origin?.startsWith('written for Postcedent')) return SAMPLES;
  if (/(^|\/)(GUM|GENTLE)_[a-z]+_/.test(id)) return PUBLIC_CORPORA.gum.name;
  // LitBank's ids are a Project Gutenberg number, a title and "brat".
  if (/(^|\/)\d+_\w+_brat(\b|_)/.test(id)) return PUBLIC_CORPORA.litBank.name;
  return hasOpening(passage, OPENINGS) ? SAMPLES : undefined;
}
