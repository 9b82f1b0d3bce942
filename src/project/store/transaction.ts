// Transactions, and the draft in which one is made.
import { dequal } from 'dequal';
import type { Document } from '../../core/doc/document.ts';
import { invertEdit } from '../../core/doc/edit/apply.ts';
import type { Edit } from '../../core/doc/edit/patch.ts';
import { UserError } from '../../core/util/input-error.ts';
import { afterEdit, contentField } from './document-content.ts';
import { merge } from './merge.ts';
import {
  byAge,
  newId,
  nextTime,
  rowOf,
  withDependants,
  type Id,
  type RecordKind,
  type Row,
} from './record.ts';

/** What a transaction did to one record. With no `after`, it was erased. */
export interface Change {
  readonly id: Id;
  readonly before?: Row;
  readonly after?: Row;
  /** The whole content, if it is new, was replaced or has yet to be saved. */
  readonly content?: unknown;
  /** What was done to a document's content. */
  readonly edits?: readonly Edit[];
}

/**
 * One change to the project, which happens whole or not at all, in memory and in storage alike.
 * It says what changed, so nothing downstream has to compare versions to find out.
 */
export interface Transaction {
  readonly id: Id;
  /** The words that follow "Undo" on its button. */
  readonly label: string;
  /**
   * Where the change came from. `storage` means that it is saved already, by an earlier visit or
   * another tab.
   */
  readonly source: 'user' | 'restore' | 'sample' | 'storage';
  /** The undo history that it belongs to. With none, it cannot be undone. */
  readonly scope?: string;
  readonly changes: readonly Change[];
  /** It can be taken back whatever has been edited since: see `Draft.withInverse`. */
  readonly revertsAnywhere?: boolean;
  /** Makes the changes that undo the transaction. */
  revert(draft: Draft): void;
}

/** The changes of a transaction that is being made. Its reads see its own changes. */
export class Draft {
  readonly id = newId();
  readonly #rows: ReadonlyMap<Id, Row>;
  readonly #contents: ReadonlyMap<Id, unknown>;
  readonly #isProvisional: boolean;
  readonly #changes = new Map<Id, Change>();
  readonly #edited = new Map<Id, unknown>();
  readonly #inverse: ((draft: Draft) => void)[] = [];
  #revertsAnywhere = false;

  constructor(
    rows: ReadonlyMap<Id, Row>,
    contents: ReadonlyMap<Id, unknown>,
    isProvisional: boolean,
  ) {
    this.#rows = rows;
    this.#contents = contents;
    this.#isProvisional = isProvisional;
  }

  row<Value>(id: Id): Row<Value> | undefined {
    const change = this.#changes.get(id);
    return (change ? change.after : this.#rows.get(id)) as Row<Value> | undefined;
  }

  content<Content>(id: Id): Content | undefined {
    return (this.#edited.get(id) ?? this.#contents.get(id)) as Content | undefined;
  }

  add<Value>(kind: RecordKind<Value>, value: Value, content?: unknown, id: Id = newId()): Id {
    const row = rowOf(kind, id, value);
    for (const owner of row.owners) this.#existing(owner);
    this.insert(row, content);
    return id;
  }

  /** Adds a record that was made elsewhere, as it is. */
  insert(row: Row, content?: unknown): void {
    this.#set(row.id, row);
    if (content) this.replaceContent(row.id, content);
    this.#inverse.push((draft) => draft.erase([row.id]));
  }

  /** Changes these fields of the value. One that is undefined is removed. */
  update<Value>(kind: RecordKind<Value>, id: Id, fields: Partial<Value>): void {
    this.set(kind, id, { ...(this.#existing(id).value as Value), ...fields });
  }

  set<Value>(kind: RecordKind<Value>, id: Id, wanted: Value): void {
    const row = this.#existing(id);
    const { value, owners } = rowOf(kind, id, wanted);
    if (dequal(value, row.value)) return;
    this.#set(id, { ...row, value, owners });
    this.#inverse.push((draft) => {
      // Undoing keeps any fields that have been changed since, here or in another tab.
      const now = draft.row(id)?.value;
      if (now) draft.set(kind, id, merge(value, now, row.value) as Value);
    });
  }

  /** Replaces a record's content. This cannot be undone. */
  replaceContent(id: Id, content: unknown): void {
    this.#setContent(id, content, { content, edits: undefined });
  }

  /**
   * Applies an edit. The document must have been loaded, and be as it was when the edit was made.
   */
  edit(id: Id, edit: Edit): void {
    if (edit.steps.length === 0) return;
    const content = afterEdit(this.content<Document>(id)!, edit);
    const { content: whole, edits = [] } = this.#changes.get(id) ?? {};
    this.#setContent(id, content, whole ? { content } : { edits: [...edits, edit] });
    this.#inverse.push((draft) => draft.edit(id, invertEdit(edit)));
  }

  /**
   * Makes edits in `change` that are undone by `revert` instead of by patches. `revert` works from
   * the documents as they are by then, so later edits cannot spoil it. All of the transaction's
   * edits must be made this way.
   */
  withInverse(change: () => void, revert: (draft: Draft) => void): void {
    const { length } = this.#inverse;
    change();
    this.#inverse.splice(length, Infinity, revert);
    this.#revertsAnywhere = true;
  }

  /** Moves records to the trash, with their dependants. Returns the removal's id. */
  trash(ids: readonly Id[], title: string): Id {
    const removal = { id: newId(), title, time: nextTime() };
    for (const id of ids) this.#set(id, { ...this.#existing(id), removal });
    this.#inverse.push((draft) => draft.putBack(ids));
    return removal.id;
  }

  /**
   * Brings records back from the trash, with their owners. Each counts as newly added, so it does
   * not take back a name that another has taken meanwhile.
   */
  putBack(ids: readonly Id[]): void {
    for (const { removal, ...row } of ids.flatMap((id) => this.row(id) ?? []).sort(byAge)) {
      this.putBack(row.owners);
      if (!removal) continue;
      this.#set(row.id, { ...row, added: nextTime() });
      this.#inverse.push((draft) => draft.row(row.id) && draft.trash([row.id], removal.title));
    }
  }

  /** Erases records and their dependants for good. */
  erase(ids: readonly Id[]): void {
    const doomed = [...withDependants(ids, this.#all())].flatMap((id) => this.row(id) ?? []);
    // Undoing runs in reverse order, and must bring owners back before their dependants.
    for (const row of doomed.reverse()) {
      const { id, owners } = row;
      const content = this.content(id);
      this.#changes.set(id, { id, before: this.#rows.get(id) });
      this.#edited.delete(id);
      this.#inverse.push((draft) => {
        if (owners.every((owner) => draft.row(owner))) draft.insert(row, content);
      });
    }
  }

  finish(): Pick<Transaction, 'changes' | 'revert' | 'revertsAnywhere'> & {
    edited: ReadonlyMap<Id, unknown>;
  } {
    this.#settleSamples();
    const inverse = this.#inverse.toReversed();
    return {
      changes: [...this.#changes.values()].filter(({ before, after }) => before ?? after),
      edited: this.#edited,
      revertsAnywhere: this.#revertsAnywhere,
      revert: (draft) => inverse.forEach((step) => step(draft)),
    };
  }

  /**
   * Marks a sample to be saved whole once it is changed, or once any record but a cache is about
   * it.
   */
  #settleSamples(): void {
    const changed = [...this.#changes.values()].flatMap(({ after }) => after ?? []);
    const used = new Set<Id>();
    const note = (row: Row | undefined): void => {
      if (row?.isProvisional) used.add(row.id);
      for (const owner of row?.owners ?? []) note(this.row(owner));
    };
    for (const row of changed) {
      const isAboutSample = row.isCache && row.owners.some((id) => this.row(id)?.isProvisional);
      if (this.#isProvisional || isAboutSample) this.#set(row.id, { ...row, isProvisional: true });
      else if (!row.isCache) note(row);
    }
    if (used.size === 0) return;
    for (const id of withDependants(used, this.#all())) {
      const { isProvisional, ...row } = this.row(id)!;
      if (isProvisional && !row.isCache) this.#set(id, row, { content: this.content(id) });
    }
  }

  #all(): Row[] {
    const added = [...this.#changes.keys()].filter((id) => !this.#rows.has(id));
    return [...this.#rows.keys(), ...added].flatMap((id) => this.row(id) ?? []);
  }

  #existing(id: Id): Row {
    const row = this.row(id);
    if (!row) throw new UserError('That is no longer in the library, so nothing was changed.');
    return row;
  }

  #set(id: Id, after: Row, more?: Partial<Change>): void {
    this.#changes.set(id, {
      ...this.#changes.get(id),
      id,
      before: this.#rows.get(id),
      after,
      ...more,
    });
  }

  #setContent(id: Id, content: unknown, how: Partial<Change>): void {
    const row = this.#existing(id);
    this.#edited.set(id, content);
    this.#set(id, { ...row, content: contentField(row.kind, this.id, content) }, how);
  }
}
