import { Pencil, Trash2, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { numberIn } from '../../core/search/query.ts';
import { counted } from '../../core/util/words.ts';
import common from '../../ui/common/common.module.css';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Select } from '../../ui/kit/controls.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { NameField } from '../../ui/kit/fields.tsx';
import { adjustPlace, stepTo, useParameter } from '../../ui/route.ts';
import {
  addCategory,
  removeCategory,
  removeCoding,
  renameCoding,
  startCoding,
  type Coding,
} from './coding.ts';
import { Group, NumberParameter } from './filter-fields.tsx';
import styles from './search.module.css';

const DEFAULT_SEED = 1;

/** The sample that the address asks for. With no size, all the hits are coded. */
export function useSampling(): { size?: number; seed: number; isSeeded: boolean } {
  const size = Math.floor(numberIn(useParameter('sample')) ?? 0);
  const seed = numberIn(useParameter('seed'));
  return {
    size: size < 1 ? undefined : size,
    seed: Math.floor(seed ?? DEFAULT_SEED),
    isSeeded: seed !== undefined,
  };
}

export function CodingSettings({ coding }: { coding: Coding }): ReactElement {
  const [doomed, setDoomed] = useState<string>();
  const { size, seed, isSeeded } = useSampling();
  return (
    <div className={styles.settings}>
      <div className={styles.intro}>
        <h2>Coding by hand</h2>
        <p className={common.note}>
          Accept the hits that are what you are looking for, and reject the others. The rates below
          follow.
        </p>
      </div>
      <Group
        label="Sample and seed"
        gloss="Code a random sample in place of all the hits. The same seed draws the same sample, and a larger size only adds to it."
      >
        <div className={common.row}>
          <NumberParameter
            label="Sample size"
            parameter="sample"
            value={size}
            min={1}
            placeholder="all"
          />
          <NumberParameter
            label="Seed"
            parameter="seed"
            value={isSeeded ? seed : undefined}
            placeholder={String(DEFAULT_SEED)}
          />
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
          <NameField
            label="New category"
            action="Add"
            taken={coding.categories}
            onName={(category) => addCategory(coding.name, category)}
          />
        </div>
      </Group>
      <Group
        label="Coding"
        gloss="A code stays with its mention, whatever query finds it. Start another coding for another question or coder."
      >
        <div className={common.row}>
          <CodingSelect coding={coding} />
          <CodingActions coding={coding} />
          <NameField
            label="New coding"
            action="Start"
            taken={coding.names}
            onName={(name) => {
              startCoding(name);
              stepTo({ coding: name });
            }}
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
              removeCategory(coding.name, doomed!);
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

function CodingActions({ coding }: { coding: Coding }): ReactElement {
  const [asked, setAsked] = useState<'rename' | 'delete'>();
  const close = (): void => setAsked(undefined);

  function rename(name: string): void {
    renameCoding(coding.name, name);
    adjustPlace({ coding: name });
    close();
  }

  function remove(): void {
    removeCoding(coding.name);
    adjustPlace({ coding: undefined, count: undefined });
    close();
  }

  return (
    <>
      <IconButton icon={Pencil} label="Rename the coding" onClick={() => setAsked('rename')} />
      <IconButton icon={Trash2} label="Delete the coding" onClick={() => setAsked('delete')} />
      <Dialog
        open={asked === 'rename'}
        onOpenChange={close}
        title={`Rename “${coding.name}”`}
        description="It keeps its codes and categories."
      >
        <NameField label="New name" action="Rename" taken={coding.names} onName={rename} />
      </Dialog>
      <Dialog
        open={asked === 'delete'}
        onOpenChange={close}
        title={`Delete “${coding.name}”?`}
        description={`It goes to the Library’s trash, with its categories and its ${counted(coding.size, 'code')} in every corpus.`}
      >
        <div className={common.row}>
          <Button onClick={close}>Keep it</Button>
          <Button variant="danger" onClick={remove}>
            Delete
          </Button>
        </div>
      </Dialog>
    </>
  );
}

export function CodingSelect({ coding }: { coding: Coding }): ReactElement {
  return (
    <Select
      label="Coding"
      value={coding.name}
      options={coding.names.map((name) => ({ value: name, label: name }))}
      onChange={(name) => stepTo({ coding: name })}
    />
  );
}
