// Stating the language of documents. It is apart from `documents.ts`, since it needs the segmenter.
import type { Document } from '../core/doc/document.ts';
import { languageEdit } from '../core/lang/restate.ts';
import { counted } from '../core/util/words.ts';
import type { Id } from './store/record.ts';
import { contentOf, transact } from './store/store.ts';
import type { Draft } from './store/transaction.ts';

/**
 * Sets the language of some loaded documents. With no language, it is detected from each text
 * again.
 */
export function setLanguage(ids: readonly Id[], language: string | undefined, scope: string): void {
  const edits = ids.flatMap((id) => {
    const content = contentOf<Document>(id);
    const edit = content && languageEdit(content, language);
    return edit?.steps.length ? [{ id, edit }] : [];
  });
  if (edits.length === 0) return;
  const change = (draft: Draft): void => {
    for (const { id, edit } of edits) draft.edit(id, edit);
  };
  transact(`change the language of ${counted(edits.length, 'document')}`, change, { scope });
}
