import { FileJson } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { readExperiment } from '../../../core/experiment/file.ts';
import { InputError } from '../../../core/model/input-error.ts';
import { describeFailure } from '../../../state/failure.ts';
import { stepTo } from '../../../state/route.ts';
import { fileSize } from '../../common/figures.ts';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notice.tsx';
import { LOADED_RECIPE, withPreset } from './design.ts';
import { MAX_RECIPE_BYTES, pack } from './packing.ts';
import { parametersOf } from './settings.ts';
import styles from './setup.module.css';

async function openRecipe(file: File): Promise<void> {
  if (file.size > MAX_RECIPE_BYTES) {
    const reason = `a recipe may be at most ${fileSize(MAX_RECIPE_BYTES)}`;
    throw new InputError({ file: file.name, reason });
  }
  const experiment = readExperiment(file.name, await file.text());
  stepTo({ ...withPreset(LOADED_RECIPE), ...parametersOf(experiment), recipe: pack(experiment) });
}

export function RecipePicker(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();

  function open({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Choosing the same file again, once it is mended, must count as a change.
    target.value = '';
    setError(undefined);
    if (file) openRecipe(file).catch((failure: unknown) => setError(describeFailure(failure)));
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
