import { FileJson } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { describeFailure } from '../../../state/failure.ts';
import { openRecipe } from '../../../state/recipes.ts';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notice.tsx';
import styles from './setup.module.css';

export function RecipePicker(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();

  function open({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Choosing the same file again, once it is mended, must count as a change.
    target.value = '';
    setError(undefined);
    if (!file) return;
    openRecipe({ name: file.name, blob: file }).catch((failure: unknown) =>
      setError(describeFailure(failure)),
    );
  }

  return (
    <>
      <Button
        variant="quiet"
        className={styles.aside}
        icon={FileJson}
        onClick={() => input.current?.click()}
      >
        Load a recipe
      </Button>
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={open} />
      {error && (
        <Notice tone="error" onDismiss={() => setError(undefined)}>
          {error}
        </Notice>
      )}
    </>
  );
}
