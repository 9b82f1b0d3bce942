import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { textOf } from '../../core/model/document.ts';
import type { Mention } from '../../core/model/layer.ts';
import type { LayerIndex } from './layer-index.ts';
import type { Markup } from './markup.ts';
import styles from './stub-rail.module.css';
import type { Edge, Stub } from './stubs.ts';

interface StubRailProps {
  readonly edge: Edge;
  readonly stubs: readonly Stub[];
  readonly textWidth: number;
  readonly markup: Markup;
  readonly index: LayerIndex;
  readonly onFollow: (mention: Mention) => void;
}

/** A strip of its own above or below the text, so that the labels cover no word. */
export function StubRail({
  edge,
  stubs,
  textWidth,
  markup,
  index,
  onFollow,
}: StubRailProps): ReactElement {
  const Arrow = edge === 'before' ? ArrowUp : ArrowDown;
  const own = stubs.filter((stub) => stub.edge === edge);
  const firstOnRight = own.find(({ x }) => x > textWidth / 2);
  return (
    <div className={styles.rail} data-edge={edge}>
      <div className={styles.stubs}>
        {own.map((stub) => {
          const mention = index.mentions.get(stub.mention);
          const entity = mention && markup.entities.get(mention.entity);
          if (!mention || !entity) return null;
          const text = textOf(markup.document, mention.spans);
          const label = `Go to ${text}, ${edge === 'before' ? 'earlier' : 'later'} in the chain of ${entity.name}`;
          return (
            <button
              key={stub.mention}
              type="button"
              className={styles.stub}
              style={{
                color: entity.colour,
                marginLeft: stub === firstOnRight ? 'auto' : undefined,
              }}
              data-stub={stub.direction}
              aria-label={label}
              title={label}
              onClick={() => onFollow(mention)}
            >
              <Arrow size={12} aria-hidden />
              <bdi className={styles.words}>{text}</bdi>
              <sub>{entity.index}</sub>
            </button>
          );
        })}
      </div>
    </div>
  );
}
