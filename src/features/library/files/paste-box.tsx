import { useId, type ReactElement, type ReactNode } from 'react';
import { create } from 'zustand';
import { UserError } from '../../../core/util/input-error.ts';
import { useJob } from '../../../jobs/use-job.ts';
import common from '../../../ui/common/common.module.css';
import { useKeysWithin } from '../../../ui/keymap.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import styles from './files.module.css';
import { importText } from './importing.ts';

/** What is in the box. It outlives the box, so that changing view loses no typing. */
const useDraft = create(() => ({ text: '' }));

interface PasteBoxProps {
  /** What its button does with the new document's key, in place of opening the reader. */
  readonly action?: { readonly label: string; readonly open: (doc: string) => void };
  /** Other buttons, to stand before its own. */
  readonly children?: ReactNode;
}

export function PasteBox({ action, children }: PasteBoxProps): ReactElement {
  const id = useId();
  const text = useDraft((draft) => draft.text);
  const { pending: reading, error, start, reset } = useJob();

  function resolve(): void {
    if (reading) return;
    start('Reading the text', async () => {
      if (text.trim() === '') throw new UserError('Paste or type some text first.');
      // A text that could not be saved stays in the box.
      if (!(await importText(text, action?.open))) return;
      useDraft.setState((draft) => (draft.text === text ? { text: '' } : draft));
    });
  }

  const onKeyDown = useKeysWithin([
    {
      description: 'Resolve the text in the paste box',
      keys: { 'Control+Enter': resolve },
      whileTyping: true,
    },
  ]);

  return (
    <div className={styles.paste}>
      {error && (
        <Notice tone="error" onDismiss={reset}>
          {error}
        </Notice>
      )}
      <label className={common.caption} htmlFor={id}>
        Your own text
      </label>
      <div className={styles.entry}>
        <textarea
          id={id}
          rows={5}
          dir="auto"
          spellCheck={false}
          placeholder={
            'Paste English prose, or annotation such as\nBefore [she]_1 left, [Mara]_1 paid.'
          }
          value={text}
          onChange={(event) => useDraft.setState({ text: event.target.value })}
          onKeyDown={onKeyDown}
        />
        <div className={common.row}>
          {children}
          <Button variant="primary" aria-busy={reading} onClick={resolve}>
            {reading ? 'Reading…' : (action?.label ?? 'Resolve')}
          </Button>
        </div>
      </div>
    </div>
  );
}
