// A document’s layers in readers, with their differences flagged and stepped through.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { ChainLink } from '../../../core/doc/chain-link.ts';
import type { Mention, MentionId } from '../../../core/doc/layer.ts';
import { spansKey } from '../../../core/doc/span.ts';
import { DIFFERENCE_KINDS } from '../../../core/eval/differences/differences.ts';
import { chainLinks } from '../../../core/lang/generic/links.ts';
import { counted } from '../../../core/util/words.ts';
import { useKeys } from '../../../ui/keymap.ts';
import { IconButton } from '../../../ui/kit/button.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { adjustPlace, useParameter } from '../../../ui/route.ts';
import type { ReaderDisplay } from '../../../ui/text-view/display.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { Reader } from '../../../ui/text-view/reader.tsx';
import { addressOf, mentionAt } from '../../../ui/workspace/mention-address.ts';
import { PaneHeading, useScrollTogether } from '../../../ui/workspace/panes.tsx';
import panes from '../../../ui/workspace/workspace.module.css';
import {
  keepDifferences,
  KINDS,
  overlaidPage,
  positionAmong,
  sentencesAt,
  separatePages,
  spansAt,
  stopsOf,
  type Page,
  type Sides,
  type Stop,
} from './sides.ts';
import styles from './text.module.css';

const DISPLAY: ReaderDisplay = { arcs: 'chain', singletons: false, meters: false, heat: false };
/** Overlaid layers have no arcs, since nothing would show whose each one is. */
const OVERLAID_DISPLAY: ReaderDisplay = { ...DISPLAY, arcs: 'none' };
const NO_LINKS: readonly ChainLink[] = [];

interface TextsProps {
  readonly doc: string;
  readonly sides: Sides;
  readonly isOverlaid: boolean;
}

/** The text once with every difference, or once for each side. */
export function Texts({ doc, sides, isOverlaid }: TextsProps): ReactElement {
  const { document } = sides;
  const address = useParameter('mention');
  const hidden = useParameter('hide');
  const together = useScrollTogether();
  const shown = useMemo(
    () => keepDifferences(sides, ({ kind }) => !hidden?.split(',').includes(kind)),
    [sides, hidden],
  );
  const pages = useMemo(
    () => (isOverlaid ? [overlaidPage(shown)] : separatePages(shown)),
    [shown, isOverlaid],
  );
  const links = useMemo(
    () =>
      isOverlaid
        ? []
        : [sides.key, ...sides.responses].map(({ layer }) => chainLinks(document, layer)),
    [document, sides, isOverlaid],
  );
  const twins = useMemo(() => twinsOf(sides), [sides]);

  // What the user has just pointed at is in view, and must not jump away.
  const [pointed, setPointed] = useState<string>();
  const reveal = address === pointed ? undefined : spansAt(address)?.[0].start;
  const select = ({ layer }: Page, id: MentionId | undefined): void => {
    const mention = id === undefined ? undefined : indexLayer(layer).mentions.get(id);
    const next = mention && addressOf(layer, mention);
    setPointed(next);
    adjustPlace({ doc, mention: next });
  };
  const selectedIn = ({ layer }: Page): Mention | undefined =>
    (address ? [address, ...(twins.get(address) ?? [])] : [])
      .map((words) => mentionAt(layer, words))
      .find(Boolean);

  return (
    <>
      <DifferenceBar
        sides={shown}
        address={address}
        onStep={(mention) => {
          setPointed(undefined);
          adjustPlace({ doc, mention });
        }}
      />
      <div
        className={`${panes.panes} ${styles.texts}`}
        data-overlaid={isOverlaid || undefined}
        {...together}
      >
        {pages.map((page, at) => (
          <div key={isOverlaid ? '' : page.name} className={panes.pane}>
            {!isOverlaid && <PaneHeading title={page.name} layer={page.layer} />}
            <div className={panes.text}>
              <Reader
                label={`${page.name} text`}
                document={document}
                layer={page.layer}
                links={links[at] ?? NO_LINKS}
                entities={page.styles}
                flags={page.flags}
                display={isOverlaid ? OVERLAID_DISPLAY : DISPLAY}
                selected={selectedIn(page)?.id}
                reveal={reveal}
                onSelect={(id) => select(page, id)}
              />
            </div>
          </div>
        ))}
      </div>
      <KindFilter sides={sides} />
    </>
  );
}

/** From a mention's address to those of its counterparts with other bounds. */
function twinsOf({ responses }: Sides): Map<string, Set<string>> {
  const twins = new Map<string, Set<string>>();
  for (const { key, response } of responses.flatMap(({ pairing }) => pairing.pairs)) {
    const [own, other] = [spansKey(key.spans), spansKey(response.spans)];
    if (own === other) continue;
    const group = (twins.get(own) ?? new Set([own])).add(other);
    twins.set(own, group);
    if (!twins.has(other)) twins.set(other, group);
  }
  return twins;
}

interface DifferenceBarProps {
  readonly sides: Sides;
  readonly address: string | undefined;
  readonly onStep: (address: string) => void;
}

/** Steps through the differences, and says what each is. */
function DifferenceBar({ sides, address, onStep }: DifferenceBarProps): ReactElement {
  const stops = useMemo(() => stopsOf(sides), [sides]);
  const { index, previous, next } = positionAmong(stops, address);
  const go = (stop: Stop | undefined): void => stop && onStep(stop.address);

  useKeys([
    {
      description: 'Next or previous difference',
      keys: { N: () => go(next), P: () => go(previous) },
      anyShift: true,
      repeats: true,
    },
  ]);

  const sentences = index < 0 ? [] : sentencesAt(stops[index], sides);
  const total = stops.length.toLocaleString('en');
  return (
    <div className={styles.bar}>
      <div className={styles.stepper}>
        <IconButton
          icon={ChevronLeft}
          label="Previous difference"
          aria-keyshortcuts="P"
          disabled={!previous}
          repeats
          onClick={() => go(previous)}
        />
        <span data-difference-count>
          {index < 0 ? counted(stops.length, 'difference') : `${index + 1} of ${total}`}
        </span>
        <IconButton
          icon={ChevronRight}
          label="Next difference"
          aria-keyshortcuts="N"
          disabled={!next}
          repeats
          onClick={() => go(next)}
        />
      </div>
      <div className={styles.sentences} role="status" aria-label="This difference" tabIndex={0}>
        {sentences.map(({ kind, text }, at) => (
          <p key={at}>
            <b data-kind={kind}>
              {KINDS[kind].sign} {KINDS[kind].label}
            </b>{' '}
            {text}
          </p>
        ))}
        {index < 0 && <Hint isEmpty={stops.length === 0} isPlaced={address !== undefined} />}
      </div>
    </div>
  );
}

function Hint({ isEmpty, isPlaced }: { isEmpty: boolean; isPlaced: boolean }): ReactElement {
  if (isEmpty) return <p className={styles.hint}>No differences to show in this document.</p>;
  return (
    <p className={styles.hint}>
      {isPlaced && 'No difference is marked here. '}
      <kbd>N</kbd> goes to the next difference, <kbd>P</kbd> to the previous.
    </p>
  );
}

/** The legend, which also counts each kind of difference and hides it. */
function KindFilter({ sides }: { sides: Sides }): ReactElement {
  const hidden = useParameter('hide')?.split(',') ?? [];
  const differences = sides.responses.flatMap((side) => side.differences);
  const toggle = (toggled: string): void => {
    const next = DIFFERENCE_KINDS.filter((kind) => hidden.includes(kind) !== (kind === toggled));
    adjustPlace({ hide: next.join(',') || undefined });
  };
  return (
    <div className={styles.legend} role="group" aria-label="Kinds of difference">
      {DIFFERENCE_KINDS.map((kind) => (
        <span key={kind}>
          <label>
            <input type="checkbox" checked={!hidden.includes(kind)} onChange={() => toggle(kind)} />
            <span data-flag={kind}>
              {KINDS[kind].label}
              <span data-sign={KINDS[kind].sign} />
            </span>
          </label>
          <Term gloss={`${KINDS[kind].gloss}.`}>
            {differences.filter((each) => each.kind === kind).length.toLocaleString('en')}
          </Term>
        </span>
      ))}
    </div>
  );
}
