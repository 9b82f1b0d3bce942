import { ArrowDown, ArrowUp } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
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
  const own = stubs.filter((stub) => stub.edge === edge);
  // Spacers share out the free room, which brings each label as near to its arc as can be.
  const stops = [0, ...own.map(({ x }) => Math.max(0, Math.min(x, textWidth))), textWidth];
  const spacer = (place: number): ReactElement => (
    <span style={{ flexGrow: stops[place + 1] - stops[place] }} />
  );
  return (
    <div className={styles.rail} data-edge={edge}>
      <div className={styles.stubs}>
        {own.map((stub, place) => {
          const mention = index.mentions.get(stub.mention);
          return (
            <Fragment key={stub.mention}>
              {spacer(place)}
              {mention && (
                <StubButton stub={stub} mention={mention} markup={markup} onFollow={onFollow} />
              )}
            </Fragment>
          );
        })}
        {spacer(own.length)}
      </div>
    </div>
  );
}

interface StubButtonProps extends Pick<StubRailProps, 'markup' | 'onFollow'> {
  readonly stub: Stub;
  readonly mention: Mention;
}

function StubButton({ stub, mention, markup, onFollow }: StubButtonProps): ReactElement {
  const Arrow = stub.edge === 'before' ? ArrowUp : ArrowDown;
  const entity = markup.entities.get(mention.entity);
  const text = textOf(markup.document, mention.spans);
  const label = `Go to ${text}, ${stub.edge === 'before' ? 'earlier' : 'later'} in the chain of ${entity?.name}`;
  return (
    <button
      type="button"
      className={styles.stub}
      style={{ color: entity?.colour }}
      data-stub={stub.direction}
      aria-label={label}
      title={label}
      onClick={() => onFollow(mention)}
    >
      <Arrow size={12} aria-hidden />
      <bdi className={styles.words}>{text}</bdi>
      <sub>{entity?.index}</sub>
    </button>
  );
}
