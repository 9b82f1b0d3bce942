import { X } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { stepTo } from '../../state/route.ts';
import type { Coding } from '../../state/search-coding.ts';
import common from '../common/common.module.css';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Select } from '../kit/select.tsx';
import { Group, NumberField } from './filter-fields.tsx';
import styles from './search.module.css';

export const DEFAULT_SEED = 1;
const LONGEST_NAME = 40;

export function CodingSettings({ coding }: { coding: Coding }): ReactElement {
  const [doomed, setDoomed] = useState<string>();
  return (
    <div className={styles.settings}>
      <Group
        label="Sample and seed"
        gloss="Code a random sample in place of all the hits. The same seed draws the same sample, and a larger size only adds to it."
      >
        <div className={common.row}>
          <NumberField label="Sample size" parameter="sample" placeholder="all" />
          <NumberField label="Seed" parameter="seed" placeholder={String(DEFAULT_SEED)} />
        </div>
      </Group>
      <Group
        label="Categories"
        gloss="Your own classes of hit. Giving a hit a category accepts it."
      >
        <div className={common.row}>
          {coding.categories.map((category) => (
            <Button
              key={category}
              icon={X}
              aria-label={`Remove ${category}`}
              onClick={() => setDoomed(category)}
            >
              {category}
            </Button>
          ))}
          <NameField label="New category" action="Add" onName={coding.addCategory} />
        </div>
      </Group>
      <Group
        label="Coding"
        gloss="A code stays with its mention, whatever query finds it. Start another coding for another question or coder."
      >
        <div className={common.row}>
          <Select
            label="Coding"
            value={coding.name}
            options={coding.names.map((name) => ({ value: name, label: name }))}
            onChange={(name) => stepTo({ coding: name })}
          />
          <NameField
            label="New coding"
            action="Start"
            onName={(name) => stepTo({ coding: name })}
          />
        </div>
      </Group>
      <Dialog
        open={doomed !== undefined}
        onOpenChange={() => setDoomed(undefined)}
        title={`Remove “${doomed}”?`}
        description="Its hits lose the category, and stay accepted."
      >
        <div className={common.row}>
          <Button onClick={() => setDoomed(undefined)}>Keep it</Button>
          <Button
            variant="danger"
            onClick={() => {
              coding.removeCategory(doomed!);
              setDoomed(undefined);
            }}
          >
            Remove
          </Button>
        </div>
      </Dialog>
    </div>
  );
}

interface NameFieldProps {
  readonly label: string;
  readonly action: string;
  readonly onName: (name: string) => void;
}

function NameField({ label, action, onName }: NameFieldProps): ReactElement {
  const [name, setName] = useState('');
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onName(name.trim());
    setName('');
  };
  return (
    <form className={common.row} onSubmit={submit}>
      <input
        className={common.input}
        aria-label={label}
        placeholder={label}
        size={11}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Button type="submit" disabled={!name.trim()}>
        {action}
      </Button>
    </form>
  );
}
