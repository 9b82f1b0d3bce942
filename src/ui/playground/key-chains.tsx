import type { ReactElement } from 'react';
import { chainsIn } from '../../core/teaching/working/grouping.ts';
import type { Setting } from '../../core/teaching/working/setting.ts';
import styles from './board.module.css';
import { Chip } from './chip.tsx';

interface KeyChainsProps {
  readonly setting: Setting;
  readonly lit: readonly number[];
}

export function KeyChains({ setting, lit }: KeyChainsProps): ReactElement {
  return (
    <div className={styles.board} role="group" aria-label="Key">
      <p className={styles.caption}>
        <strong>Key</strong> The right answer
      </p>
      <div className={styles.chains}>
        {chainsIn(setting.key, 'key').map(({ name, mentions }) => (
          <div key={name} className={styles.chain} role="group" aria-label={name}>
            <span className={styles.name}>{name}</span>
            {mentions.map((mention) => (
              <Chip key={mention} {...{ setting, mention }} lit={lit.includes(mention)} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
