import { dequal } from 'dequal';
import { Check, Undo2, X } from 'lucide-react';
import { Fragment, useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { BOOKKEEPING } from '../../core/doc/scheme.ts';
import type { Code } from '../../core/search/coding.ts';
import type { Columns } from '../../core/search/columns.ts';
import type { Hit } from '../../core/search/find.ts';
import { FACETS, numberIn } from '../../core/search/query.ts';
import { chapterOf } from '../../core/search/units.ts';
import { counted } from '../../core/util/words.ts';
import { redo, undo, useHistory } from '../../project/store/history.ts';
import common from '../../ui/common/common.module.css';
import { MentionContext } from '../../ui/common/mention-context.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { SaveState } from '../../ui/common/save-state.tsx';
import { listKeys, numberKeys, useKeysWithin } from '../../ui/keymap.ts';
import { Button } from '../../ui/kit/button.tsx';
import { layerPlace, type Place } from '../../ui/place.ts';
import { adjustPlace, navigate, useParameter } from '../../ui/route.ts';
import { addressOf } from '../../ui/workspace/mention-address.ts';
import { setCode, type Coding } from './coding.ts';
import styles from './hits.module.css';
import type { Found } from './use-hits.ts';

/** The selected row, and what can be done to it by a key or a button. */
export interface Coder {
  readonly row: number;
  select(row: number): void;
  /** Giving a code moves on to the next row. */
  code(code: Code | undefined): void;
  /** Absent if there is nothing to undo. */
  readonly undo?: () => void;
  nextUncoded(): void;
  placeOf(hit: Hit): Place;
  onKeyDown(event: KeyboardEvent): void;
}

const NUMBER_KEYS = 9;

interface HitPanelProps {
  readonly found: Found;
  readonly rows: readonly Hit[];
  readonly coder: Coder;
  readonly coding: Coding;
}

/** The selected hit. The buttons stand above its text, so that they stay put from hit to hit. */
export function HitPanel({ found, rows, coder, coding }: HitPanelProps): ReactElement {
  const hit = rows[coder.row];
  const { title, document, layer, columns } = found.documents[hit.document];
  const code = coding.codeOf(hit);
  const chapter = chapterOf(found.documents, hit)?.title;
  const coded = rows.filter(coding.codeOf).length;
  return (
    <section className={styles.panel} aria-label="Selected hit">
      <div
        className={common.row}
        role="toolbar"
        aria-label="Code this hit"
        onKeyDown={coder.onKeyDown}
      >
        <Button
          icon={Check}
          aria-pressed={code?.verdict === 'accepted'}
          onClick={() => coder.code({ verdict: 'accepted' })}
        >
          Accept <kbd aria-hidden>A</kbd>
        </Button>
        <Button
          icon={X}
          aria-pressed={code?.verdict === 'rejected'}
          onClick={() => coder.code({ verdict: 'rejected' })}
        >
          Reject <kbd aria-hidden>R</kbd>
        </Button>
        {coding.categories.map((category, at) => (
          <Button
            key={category}
            aria-pressed={code?.category === category}
            onClick={() => coder.code({ verdict: 'accepted', category })}
          >
            {category} {at < NUMBER_KEYS && <kbd aria-hidden>{at + 1}</kbd>}
          </Button>
        ))}
        <Button variant="quiet" onClick={() => coder.code(undefined)}>
          Clear <kbd aria-hidden>⌫</kbd>
        </Button>
        <Button variant="quiet" repeats onClick={coder.nextUncoded}>
          Next uncoded <kbd aria-hidden>N</kbd>
        </Button>
        <Button variant="quiet" icon={Undo2} repeats disabled={!coder.undo} onClick={coder.undo}>
          Undo
        </Button>
        <span className={styles.tally}>
          {coded.toLocaleString('en')} of {rows.length.toLocaleString('en')} coded
        </span>
      </div>
      <MentionContext
        document={document}
        spans={layer.mentions[hit.mention].spans}
        otherSpans={layer.mentions[columns.target[hit.mention] ?? -1]?.spans}
        reach={20}
      />
      <Values columns={columns} at={hit.mention} />
      <div className={common.spread}>
        <p className={common.note}>
          Hit {(coder.row + 1).toLocaleString('en')}: {factsOf(columns, hit.mention).join(' · ')}
        </p>
        <PlaceLink {...coder.placeOf(hit)}>
          Read it in {chapter ? `${title}, ${chapter}` : title}
        </PlaceLink>
        {coded > 0 && <SaveState />}
      </div>
    </section>
  );
}

/** Every field of the mention, of what it links to, and of its entity. */
function Values({ columns, at }: { columns: Columns; at: number }): ReactElement | null {
  const linked = columns.direction[at] === 'cataphoric' ? 'Postcedent' : 'Antecedent';
  const owners = Object.entries({
    Mention: columns.attributes[at],
    [linked]: columns.attributes[columns.target[at] ?? -1],
    Entity: columns.entityAttributes[at],
  }).filter(([, attributes]) => Object.entries(attributes ?? {}).some(isShown));
  if (owners.length === 0) return null;
  return (
    <dl className={styles.values}>
      {owners.map(([owner, attributes]) => (
        <Fragment key={owner}>
          <dt>{owner}</dt>
          <dd>
            {Object.entries(attributes!)
              .filter(isShown)
              .map(([name, value]) => (
                <span key={name}>
                  <span>{name}</span> {value}
                </span>
              ))}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** A file's bookkeeping, such as GUM's `minspan`, means nothing to a reader. */
function isShown([name]: [string, string]): boolean {
  return name === 'note' || !BOOKKEEPING.has(name);
}

function factsOf(columns: Columns, at: number): string[] {
  const [type, role, kind] = (['type', 'role', 'kind'] as const).map((name) =>
    FACETS[name].values?.[columns[name][at] ?? '']?.toLowerCase(),
  );
  const away = columns.sentencesAway[at];
  const linked = columns.direction[at] === 'cataphoric' ? 'postcedent' : 'antecedent';
  const where = away ? `${counted(away, 'sentence')} away` : 'in the same sentence';
  const [cataphor, link] = [columns.cataphorProbability[at], columns.linkProbability[at]];
  return [
    type,
    role,
    columns.entityType[at],
    kind,
    columns.cataphor[at] && `${columns.cataphor[at]} cataphor`,
    columns.quotation[at] === 'inside' && 'in a quotation',
    away === undefined ? 'no link' : `${linked} ${where}`,
    cataphor !== undefined && `cataphor probability ${cataphor.toFixed(2)}`,
    link !== undefined && `link probability ${link.toFixed(2)}`,
  ].flatMap((fact) => fact || []);
}

export function useCoder({ documents, query }: Found, rows: readonly Hit[], coding: Coding): Coder {
  const model = useParameter('model');
  const within = (row: number): number => Math.max(0, Math.min(rows.length - 1, row));
  const row = within(Math.floor(numberIn(useParameter('hit')) ?? 1) - 1);
  const select = (next: number): void => adjustPlace({ hit: String(within(next) + 1) });

  // Each list of hits has its own history, so that what is undone can be shown.
  const scope = JSON.stringify([
    coding.name,
    useParameter('corpus'),
    useParameter('layer'),
    model,
    query,
  ]);
  const { undoLabel } = useHistory(scope);
  const beforeStep = useRef<Coding['codeOf']>(undefined);
  const step = (move: typeof undo): void => {
    if (move(scope)) beforeStep.current = coding.codeOf;
  };
  useEffect(() => {
    const before = beforeStep.current;
    const changed = before ? rows.findIndex((hit) => !dequal(before(hit), coding.codeOf(hit))) : -1;
    if (before !== coding.codeOf) beforeStep.current = undefined;
    if (changed >= 0) select(changed);
  });

  function code(given: Code | undefined): void {
    const { entry, layer } = documents[rows[row].document];
    setCode(coding.name, entry, layer.mentions[rows[row].mention].spans, given, scope);
    if (given) select(row + 1);
  }

  function nextUncoded(): void {
    const later = rows.findIndex((hit, at) => at > row && !coding.codeOf(hit));
    const next = later >= 0 ? later : rows.findIndex((hit) => !coding.codeOf(hit));
    if (next >= 0) select(next);
  }

  function placeOf(hit: Hit): Place {
    const { key, layer } = documents[hit.document];
    const { view, parameters } = layerPlace(key, layer.name);
    const mention = addressOf(layer, layer.mentions[hit.mention]);
    const shown = model === undefined ? parameters : { doc: key, model, show: 'predicted' };
    return { view, parameters: { ...shown, mention } };
  }

  function open(): void {
    const { view, parameters } = placeOf(rows[row]);
    navigate(view, parameters);
  }

  const { categories } = coding;
  const clear = (): void => code(undefined);
  const onKeyDown = useKeysWithin([
    ...listKeys('hit', row, rows.length, select),
    {
      description: 'Accept or reject the hit, and move on',
      keys: { A: () => code({ verdict: 'accepted' }), R: () => code({ verdict: 'rejected' }) },
      anyShift: true,
    },
    {
      description: 'Give it one of your categories, and move on',
      keys: numberKeys(categories.length, (at) =>
        code({ verdict: 'accepted', category: categories[at] }),
      ),
    },
    { description: 'Clear its code', keys: { Backspace: clear, Delete: clear } },
    { description: 'Undo a code', keys: { 'Control+Z': () => step(undo) } },
    {
      description: 'Redo it',
      keys: { 'Control+Y': () => step(redo), 'Control+Shift+Z': () => step(redo) },
    },
    { description: 'Next uncoded hit', keys: { N: nextUncoded }, anyShift: true, repeats: true },
    { description: 'Open it in the reader', keys: { Enter: open } },
  ]);

  return {
    row,
    select,
    code,
    undo: undoLabel === undefined ? undefined : () => step(undo),
    nextUncoded,
    placeOf,
    onKeyDown,
  };
}
