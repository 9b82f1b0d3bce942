import { useMemo, type ReactElement } from 'react';
import { wordsOf, type WorkedText } from '../../../core/classroom/steps/worked-text.ts';
import type { ChainLink } from '../../../core/doc/chain-link.ts';
import { chainsOf } from '../../../core/doc/layer.ts';
import { layerOfLinks } from '../../../core/resolve/run-layer.ts';
import type { ChosenLink } from '../../../core/resolve/scores.ts';
import { counted } from '../../../core/util/words.ts';
import { useWidth } from '../../../ui/kit/chart/use-width.ts';
import type { ReaderDisplay } from '../../../ui/text-view/display.ts';
import type { EntityStyle } from '../../../ui/text-view/entity-styles.ts';
import { Reader, type ReaderProps } from '../../../ui/text-view/reader.tsx';
import styles from './board.module.css';

interface LinkedTextProps extends Pick<ReaderProps, 'selected' | 'onSelect' | 'flags' | 'changed'> {
  readonly text: WorkedText;
  readonly links: readonly ChosenLink[];
  /** How many mentions have had their turn; by default all. */
  readonly read?: number;
}

const DISPLAY: ReaderDisplay = { arcs: 'all', singletons: true, meters: false, heat: false };
const COLOURS = 6;
const MOST_CLUSTERS = 8;
const MOST_MEMBERS = 8;
/** A text with fewer tokens than this needs no minimap. */
const MAPPED_FROM = 80;
/** A text with fewer tokens than this fits its frame without scrolling, even on a phone. */
const SHORT_UNDER = 30;

/** The reader with a decoder's own links, and under it the clusters that they make. */
export function LinkedText({
  text,
  links,
  read = Infinity,
  ...rest
}: LinkedTextProps): ReactElement {
  const [width, measure] = useWidth();
  const { layer, chains, entities, arcs } = useMemo(() => {
    const made = layerOfLinks('decoded', text.mentions, links);
    const members = [...chainsOf(made).values()].map((chain) => chain.map(({ id }) => id));
    return {
      layer: made,
      chains: members,
      entities: new Map(members.map((ids, entity) => [entity, styleOf(text, ids, entity)])),
      arcs: links.map(arcOf),
    };
  }, [text, links]);

  const latestOf = (ids: number[]): number => ids.findLast((id) => id < read) ?? -1;
  const begun = chains.filter((ids) => latestOf(ids) >= 0);
  const listed = begun
    .toSorted((a, b) => latestOf(b) - latestOf(a))
    .slice(0, MOST_CLUSTERS)
    .sort((a, b) => a[0] - b[0]);

  return (
    <div className={styles.linked}>
      <div
        ref={measure}
        className={styles.text}
        data-short={text.document.tokens.length < SHORT_UNDER || undefined}
      >
        <Reader
          label="The text and its links"
          document={text.document}
          display={DISPLAY}
          links={arcs}
          scale={scaleFor(width)}
          overview={text.document.tokens.length >= MAPPED_FROM}
          {...{ layer, entities }}
          {...rest}
        />
      </div>
      <ul className={styles.clusters} aria-label="Clusters">
        {listed.map((ids) => {
          const { colour, index } = entities.get(layer.mentions[ids[0]].entity)!;
          const words = ids.slice(0, MOST_MEMBERS).map((id) => wordsOf(text, id));
          const more = ids.length - words.length;
          return (
            <li key={ids[0]} style={{ borderColor: colour }}>
              <b style={{ color: colour }}>{index}</b> {words.join(' · ')}
              {more > 0 && ` and ${more} more`}
            </li>
          );
        })}
        {begun.length > listed.length && (
          <li>and {counted(begun.length - listed.length, 'older cluster')}</li>
        )}
      </ul>
    </div>
  );
}

/** Larger type wherever there is room, for the back of a classroom. */
function scaleFor(width: number): number {
  if (width < 420) return 1.1;
  return width < 760 ? 1.3 : 1.7;
}

/** Numbered by first mention, not by size, so that a cluster keeps its number as it grows. */
function styleOf(text: WorkedText, members: readonly number[], entity: number): EntityStyle {
  return {
    index: entity + 1,
    colour: `var(--entity-${members.length > 1 ? (entity % COLOURS) + 1 : 'other'})`,
    name: wordsOf(text, members[0]),
    size: members.length,
  };
}

function arcOf(link: ChosenLink): ChainLink {
  const direction = link.to > link.from ? 'cataphoric' : 'anaphoric';
  return { ...link, direction, source: 'predicted' };
}
