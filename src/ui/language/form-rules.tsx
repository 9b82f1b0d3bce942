// Edits the rules that map a corpus's tags or words to forms, and shows what they give.
import { ArrowUp, Download, FileUp, Plus, X } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { textOf } from '../../core/doc/document.ts';
import { FORM_LABELS, FORMS, type FormRule } from '../../core/doc/forms.ts';
import { formOf } from '../../core/eval/forms.ts';
import { readFormRules, writeFormRules } from '../../core/lang/generic/form-rules-file.ts';
import { headTags } from '../../core/lang/generic/form-rules.ts';
import { column, figure } from '../../core/report/table.ts';
import { InputError } from '../../core/util/input-error.ts';
import { groupBy } from '../../core/util/lists.ts';
import { isSameValue } from '../../core/util/values.ts';
import { counted } from '../../core/util/words.ts';
import { setFormRules } from '../../project/form-rules.ts';
import { annotationOf } from '../../project/layers.ts';
import { findEntry, type LibraryEntry } from '../../project/library.ts';
import common from '../common/common.module.css';
import { Button, FileButton, IconButton } from '../kit/button.tsx';
import { classNames } from '../kit/class-names.ts';
import { Select } from '../kit/controls.tsx';
import { DataTable } from '../kit/data-table.tsx';
import { TextField } from '../kit/fields.tsx';
import { Notice } from '../kit/notice.tsx';
import { saveFile } from '../kit/save-file.ts';
import styles from './language.module.css';

const LISTS = [
  { name: 'tags', label: 'Tags of the head' },
  { name: 'words', label: 'Whole mention' },
  { name: 'starts', label: 'First word' },
] as const;
const FORM_OPTIONS = FORMS.filter((form) => form !== 'zero').map((value) => ({
  value,
  label: FORM_LABELS[value],
}));
/** The preview is made again at every change, so it uses at most this many mentions. */
const PREVIEWED = 5000;
const EXAMPLES = 4;
const PAGING = { first: 6, label: () => 'Show more' };

interface Props {
  readonly entries: readonly LibraryEntry[];
  readonly scope: string;
}

export function FormRules({ entries, scope }: Props): ReactElement {
  const [problem, setProblem] = useState<string>();
  const { id, corpus } = entries.find(({ document }) => document.formRules) ?? entries[0];
  // The rules are read afresh, since a field commits as it loses the focus, which may be just
  // before a button acts.
  const current = (): readonly FormRule[] => findEntry(id)?.document.formRules ?? [];
  const rules = current();
  const differ = entries.some(({ document }) => !isSameValue(document.formRules ?? [], rules));

  function save(next: readonly FormRule[]): void {
    setProblem(undefined);
    setFormRules(entries, next, scope);
  }

  function change(at: number, fields: Partial<FormRule>): void {
    save(current().map((rule, index) => (index === at ? { ...rule, ...fields } : rule)));
  }

  function raise(at: number): void {
    const all = current();
    save(all.toSpliced(at - 1, 2, all[at], all[at - 1]));
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      save(readFormRules(file.name, await file.text()));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  }

  const download = (): void =>
    saveFile('forms.json', new Blob([writeFormRules(current())], { type: 'application/json' }));

  return (
    <section className={common.stack} aria-label="Rules for forms">
      <h3 className={common.caption}>Rules for forms{corpus && `, in all of ${corpus.title}`}</h3>
      <p className={common.note}>
        Universal Dependencies needs none. For other tags, or none, the first rule that matches
        gives a mention its form. Separate entries with semicolons; * stands for any characters.
      </p>
      {differ && (
        <Notice tone="warning">
          These documents have different rules. A change here gives these to all of them.
        </Notice>
      )}
      {rules.length > 0 && (
        <div className={classNames(styles.rule, styles.headings, common.caption)} aria-hidden>
          <span>Form</span>
          {LISTS.map(({ label }) => (
            <span key={label}>{label}</span>
          ))}
        </div>
      )}
      {rules.map((rule, at) => (
        <div key={at} className={styles.rule}>
          <Select
            label={`Form of rule ${at + 1}`}
            value={rule.form}
            options={FORM_OPTIONS}
            onChange={(form) => change(at, { form })}
          />
          {LISTS.map(({ name, label }) => (
            <TextField
              key={name}
              label={`${label}, rule ${at + 1}`}
              placeholder="Any"
              value={rule[name]?.join('; ') ?? ''}
              onCommit={(text) => change(at, { [name]: entriesIn(text) })}
            />
          ))}
          <div className={styles.tools}>
            <IconButton
              icon={ArrowUp}
              label={`Move rule ${at + 1} up`}
              disabled={at === 0}
              onClick={() => raise(at)}
            />
            <IconButton
              icon={X}
              label={`Remove rule ${at + 1}`}
              onClick={() => save(current().toSpliced(at, 1))}
            />
          </div>
        </div>
      ))}
      <div className={common.row}>
        <Button icon={Plus} onClick={() => save([...current(), { form: 'third-pronoun' }])}>
          Add a rule
        </Button>
        <FileButton icon={FileUp} accept=".json" onFile={(file) => void open(file)}>
          Open rules
        </FileButton>
        <Button icon={Download} disabled={rules.length === 0} onClick={download}>
          Save rules
        </Button>
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      <Outcome entries={entries} />
    </section>
  );
}

function entriesIn(text: string): string[] {
  return text.split(';').flatMap((entry) => entry.trim() || []);
}

interface Group {
  readonly form: string;
  readonly tag: string;
  readonly count: number;
  readonly examples: string;
}

const COLUMNS = [
  column<Group>('Tag of the head', ({ tag }) => tag || '–'),
  column<Group>('Form', ({ form }) => form || 'not computable'),
  figure<Group>('Mentions', ({ count }) => count),
  column<Group>('Such as', ({ examples }) => examples),
];

/** The mentions by tag and form. Those with no form come first, since they want a rule. */
function Outcome({ entries }: Pick<Props, 'entries'>): ReactElement | null {
  const { groups, total, size, formed } = useMemo(() => {
    const all = entries.flatMap((entry) =>
      (annotationOf(entry)?.layer?.mentions ?? []).map((mention) => ({ ...entry, mention })),
    );
    const described = all.slice(0, PREVIEWED).map(({ document, mention }) => {
      const form = formOf(document, mention);
      const [tag = ''] = headTags(document, mention);
      const text = form === 'zero' ? '∅' : textOf(document, mention.spans);
      return { form: form ? FORM_LABELS[form] : '', tag, text };
    });
    const made = [...groupBy(described, ({ form, tag }) => `${form} ${tag}`).values()].map(
      (same): Group => {
        const texts = [...groupBy(same, ({ text }) => text)].sort(
          ([, a], [, b]) => b.length - a.length,
        );
        const examples = texts
          .slice(0, EXAMPLES)
          .map(([text]) => text)
          .join('; ');
        return { ...same[0], count: same.length, examples };
      },
    );
    return {
      groups: made.sort(
        (a, b) => Number(a.form !== '') - Number(b.form !== '') || b.count - a.count,
      ),
      total: all.length,
      size: described.length,
      formed: described.filter(({ form }) => form).length,
    };
  }, [entries]);
  if (total === 0) return null;
  return (
    <>
      <p className={common.note} role="status">
        With a form: {formed.toLocaleString('en')} of {size < total && 'the first '}
        {counted(size, 'mention')}.
      </p>
      <DataTable className={styles.outcome} rows={groups} columns={COLUMNS} paging={PAGING} />
    </>
  );
}
