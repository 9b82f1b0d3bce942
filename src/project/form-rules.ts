// Storing rules for forms. The library lends them to each document that they apply to.
import type { FormRule } from '../core/doc/forms.ts';
import { FORM_RULES } from './form-rules.records.ts';
import type { EntryHeader } from './library.ts';
import { schemeOwner } from './schemes.ts';
import type { Id } from './store/record.ts';
import { records, transact } from './store/store.ts';
import type { Draft } from './store/transaction.ts';

/**
 * Sets the rules of these documents or, for any that is in a corpus, of that whole corpus. `scope`
 * names the undo history.
 */
export function setFormRules(
  documents: readonly EntryHeader[],
  rules: readonly FormRule[],
  scope: string,
): void {
  const change = (draft: Draft): void => {
    for (const owner of new Set(documents.map(schemeOwner))) store(draft, owner, rules);
  };
  transact('change the rules for forms', change, { scope });
}

/** Documents that leave a corpus keep its rules, until they are in one that has others. */
export function keepFormRules(draft: Draft, documents: readonly EntryHeader[]): void {
  for (const { id, corpus } of documents) {
    const rules = recordOf(corpus?.id)?.value.rules;
    if (rules) store(draft, id, rules);
  }
}

/** Two tabs that act at once can leave two records for one owner. The library uses the last. */
function recordOf(owner: Id | undefined) {
  return records(FORM_RULES).findLast(({ value }) => value.owner === owner);
}

function store(draft: Draft, owner: Id, rules: readonly FormRule[]): void {
  const known = recordOf(owner);
  if (known) draft.set(FORM_RULES, known.id, { owner, rules });
  else draft.add(FORM_RULES, { owner, rules });
}
