// The language of some documents, and the rules by which their mentions get forms.
import { Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { COMMON_WORDS } from '../../core/lang/generic/common-words.ts';
import { languageCode, languageName, languageOf } from '../../core/lang/language.ts';
import { groupBy } from '../../core/util/lists.ts';
import { counted, listed } from '../../core/util/words.ts';
import { setLanguage } from '../../project/languages.ts';
import type { EntryHeader, LibraryEntry } from '../../project/library.ts';
import { undo, useHistory } from '../../project/store/history.ts';
import common from '../common/common.module.css';
import { FailureNotice } from '../common/failure-notice.tsx';
import { Field } from '../common/field.tsx';
import { useEntries } from '../common/use-entries.ts';
import { ProgressBar } from '../kit/bars.tsx';
import { Button } from '../kit/button.tsx';
import { Select } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { TextField } from '../kit/fields.tsx';
import { Notice } from '../kit/notice.tsx';
import { FormRules } from './form-rules.tsx';
import styles from './language.module.css';

const DETECTED = 'detected';
const OFFERED = [...Object.keys(COMMON_WORDS), ...'ar el he hi ja ko th zh'.split(' ')];

interface LanguageDialogProps {
  readonly headers: readonly EntryHeader[];
  readonly onClose: () => void;
}

export function LanguageDialog({ headers, onClose }: LanguageDialogProps): ReactElement {
  const ids = headers.map(({ id }) => id);
  const scope = `language ${ids.join()}`;
  const { entries, loading } = useEntries(ids);
  const { undoLabel } = useHistory(scope);
  const subject =
    headers.length === 1 ? `“${headers[0].title}”` : counted(headers.length, 'document');
  return (
    <Dialog
      open
      wide
      onOpenChange={onClose}
      title="Language and forms"
      description={`Of ${subject}. Changes are saved as you go.`}
      actions={
        <>
          <Button
            variant="quiet"
            icon={Undo2}
            disabled={!undoLabel}
            repeats
            onClick={() => undo(scope)}
          >
            Undo
          </Button>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      {loading.error && <FailureNotice message={loading.error} onRetry={loading.retry} />}
      {loading.pending && (
        <ProgressBar label="Reading documents" value={loading.progress?.fraction} />
      )}
      {entries.length > 0 && (
        <div className={styles.parts}>
          <LanguageChoice entries={entries} scope={scope} />
          <FormRules entries={entries} scope={scope} />
        </div>
      )}
    </Dialog>
  );
}

function LanguageChoice(props: { entries: readonly LibraryEntry[]; scope: string }): ReactElement {
  const { entries, scope } = props;
  const [refused, setRefused] = useState<string>();
  const stated = new Set(entries.map(({ document }) => document.language ?? DETECTED));
  const value = stated.size === 1 ? [...stated][0] : undefined;
  const named = [...new Set([...OFFERED, ...stated])]
    .filter((code) => code !== DETECTED)
    .map((code) => ({ value: code, label: code === 'und' ? 'Unknown' : languageName(code) }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en'));
  const found = [...groupBy(entries, ({ document }) => languageName(languageOf(document)))];
  const shares = found.map(([name, all]) => (found.length > 1 ? `${name} (${all.length})` : name));

  function choose(language: string | undefined): void {
    setRefused(undefined);
    setLanguage(
      entries.map(({ id }) => id),
      language,
      scope,
    );
  }

  function type(text: string): void {
    const code = languageCode(text);
    if (text && !code) setRefused(text);
    else choose(code);
  }

  return (
    <section className={common.stack}>
      <div className={common.row}>
        <Field caption="Language">
          <Select
            label="Language"
            value={value}
            placeholder="Several"
            options={[{ value: DETECTED, label: 'Detect from the text' }, ...named]}
            onChange={(code) => choose(code === DETECTED ? undefined : code)}
          />
        </Field>
        <Field caption="Or its code">
          <TextField
            className={styles.code}
            label="Language code"
            placeholder="pt-BR"
            value={value === DETECTED ? '' : (value ?? '')}
            onCommit={type}
          />
        </Field>
      </div>
      {refused && (
        <Notice tone="error">
          “{refused}” is not a language code. Give one such as en, es, nl or pt-BR.
        </Notice>
      )}
      <p className={common.note}>
        <span role="status">
          {value === DETECTED ? 'Detected as' : 'Read as'} {listed(shares)}.
        </span>{' '}
        On a change, a plain text is split into words and sentences again, unless it has been
        annotated or corrected.
      </p>
    </section>
  );
}
