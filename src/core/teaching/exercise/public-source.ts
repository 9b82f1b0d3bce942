import type { Document } from '../../model/document.ts';

/** Where anyone can look up a document's annotation, as far as its id and metadata show. */
export function publicSourceOf({ id, metadata }: Document): string | undefined {
  if (metadata.origin?.startsWith('written for Postcedent')) return 'Postcedent’s samples';
  if (/(^|\/)(GUM|GENTLE)_[a-z]+_/.test(id)) return 'GUM and OntoGUM';
  // LitBank's ids are a Project Gutenberg number, a title and "brat".
  if (/(^|\/)\d+_\w+_brat(\b|_)/.test(id)) return 'LitBank';
  return undefined;
}
