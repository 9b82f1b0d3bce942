/** Choosing an entity: from a button in a panel, or at the caret, where the likeliest are numbered. */

import { Popover } from 'radix-ui';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { textOf } from '../../core/doc/document.ts';
import type { EntityTarget } from '../../core/doc/edit/command.ts';
import type { EntityId, Mention } from '../../core/doc/layer.ts';
import type { Span } from '../../core/doc/span.ts';
import { counted } from '../../core/util/words.ts';
import common from '../../ui/common/common.module.css';
import { numberKeys, type Binding } from '../../ui/keymap.ts';
import { classNames } from '../../ui/kit/class-names.ts';
import { ChoiceList, CHOICES_SHOWN, Picker, type Choice } from '../../ui/kit/picker.tsx';
import surface from '../../ui/kit/surface.module.css';
import { entityStyles } from '../../ui/text-view/entity-styles.ts';
import { indexLayer } from '../../ui/text-view/layer-index.ts';
import { putInEntity } from './actions.ts';
import { likelyEntities } from './assist/assist.ts';
import { setPicking } from './cursor.ts';
import type { Annotated, Editing } from './editing.ts';
import styles from './entity-picker.module.css';
import { namesakesAmong, searchEntities } from '../../ui/text-view/entity-search.ts';
import { InContext } from './panels/labels.tsx';
import { recentEntities } from './words.ts';

interface Offered {
  readonly entity: EntityId;
  readonly probability?: number;
}

const MOST_CHOICES = 9;
/**
 * A list shown for less time than this cannot have been read, so number keys still mean the old
 * one.
 */
const READING_MILLISECONDS = 350;

interface Offer {
  readonly choices: readonly Offered[];
  /** What a number key means: the list that the user has had time to read. */
  numbered(): readonly Offered[];
}

const CONTEXT_TOKENS = 4;

interface EntityPickerProps {
  readonly editing: Annotated;
  readonly label: string;
  readonly trigger: ReactElement;
  readonly except?: readonly EntityId[];
  readonly onChoose: (entity: EntityId) => void;
  /** If given, "New entity" is among the choices, and calls this. */
  readonly onNew?: () => void;
  /** These lead the list until something is typed. */
  readonly likely?: readonly EntityId[];
  /** If given, the list also has a choice that means no entity. */
  readonly none?: { readonly label: string; readonly choose: () => void };
}

export function EntityPicker(props: EntityPickerProps): ReactElement {
  const { editing, label, trigger, except = [], likely, none, onChoose, onNew } = props;
  const search = (query: string): Choice[] => {
    const { document, layer } = editing;
    const found = [
      ...new Set([...(query ? [] : (likely ?? [])), ...searchEntities(document, layer, query)]),
    ]
      .filter((entity) => !except.includes(entity))
      .slice(0, CHOICES_SHOWN);
    const namesakes = namesakesAmong(document, layer, [...found, ...except]);
    const others = found.map((entity): Choice => ({
      key: entity,
      label: (
        <EntityOption annotated={editing} entity={entity} hasNamesake={namesakes.has(entity)} />
      ),
      choose: () => onChoose(entity),
    }));
    const fresh = onNew ? [{ key: 'new', label: <i>A new entity</i>, choose: onNew }] : [];
    if (none) fresh.unshift({ key: 'none', label: <i>{none.label}</i>, choose: none.choose });
    const leading = found.filter((entity) => query || likely?.includes(entity)).length;
    return others.toSpliced(leading, 0, ...fresh);
  };
  return <Picker label={label} trigger={trigger} search={search} />;
}

/** Without `choose`, these keys are only listed: the help cannot be opened from within the picker. */
export function pickerKeys(choose?: (index: number | 'new') => void): Binding {
  return {
    description: 'In the picker: a new entity, or the one with that number',
    keys: {
      0: choose && (() => choose('new')),
      ...numberKeys(choose ? 9 : 0, (at) => choose?.(at)),
    },
    whileTyping: true,
  };
}

interface CaretPickerProps {
  readonly editing: Editing;
  /** The mentions to move. With none, `spans` will become a new mention. */
  readonly moving: readonly Mention[];
  readonly spans: readonly Span[];
  readonly anchor: () => DOMRect;
  readonly returnFocus: () => void;
}

export function CaretPicker({
  editing,
  moving,
  spans,
  anchor,
  returnFocus,
}: CaretPickerProps): ReactElement {
  const { entry, layer } = editing;
  const { document } = entry;
  const offer = useOffer(editing, spans, moving);
  const virtualRef = useMemo(() => ({ current: { getBoundingClientRect: anchor } }), [anchor]);

  const search = (query: string): Choice[] => {
    const isSearch = query.trim() !== '';
    const offered = isSearch ? choicesNamed(editing, query) : offer.choices;
    const namesakes = namesakesAmong(
      document,
      layer,
      [...offered, ...moving].map(({ entity }) => entity),
    );
    const choiceOf = (entity: EntityTarget, digit: number, label: ReactElement): Choice => ({
      key: entity,
      label: (
        <>
          {!query && <kbd>{digit}</kbd>}
          {label}
        </>
      ),
      choose: () => putInEntity(editing, entity),
    });
    const fresh = choiceOf('new', 0, <i>New entity</i>);
    const others = offered.map(({ entity, probability }, at) => {
      const isPresent = moving.length === 1 && moving[0].entity === entity;
      const figure = probability !== undefined && <b>{probability.toFixed(2)}</b>;
      const facts = isPresent ? <>now{figure && <> · {figure}</>}</> : figure || undefined;
      return choiceOf(
        entity,
        at + 1,
        <EntityOption
          annotated={{ document, layer }}
          entity={entity}
          hasNamesake={namesakes.has(entity)}
          facts={facts}
        />,
      );
    });
    return isSearch ? [...others, fresh] : [fresh, ...others];
  };
  const chooseNumbered = (index: number | 'new'): void => {
    const entity = index === 'new' ? index : offer.numbered().at(index)?.entity;
    if (entity === undefined) return;
    returnFocus();
    putInEntity(editing, entity);
  };

  return (
    <Popover.Root open onOpenChange={setPicking}>
      <Popover.Anchor virtualRef={virtualRef} />
      <Popover.Portal>
        <Popover.Content
          className={classNames(surface.floating, styles.picker)}
          aria-label="Choose an entity"
          align="start"
          sideOffset={10}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onFocusOutside={(event) => event.preventDefault()}
          onEscapeKeyDown={returnFocus}
          onKeyDown={(event) => event.key === 'Tab' && event.preventDefault()}
        >
          <p className={styles.subject}>
            <span className={common.caption}>{moving.length > 0 ? 'Move' : 'New mention'}</span>
            <bdi>
              {moving.length > 1
                ? counted(moving.length, 'mention')
                : textOf(entry.document, spans)}
            </bdi>
          </p>
          <ChoiceList
            label="Search entities by name"
            search={search}
            onDone={returnFocus}
            keys={pickerKeys(chooseNumbered)}
            // A tablet's keyboard would cover the choices.
            autoFocus={!matchMedia('(pointer: coarse)').matches}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

interface EntityOptionProps {
  readonly annotated: Annotated;
  readonly entity: EntityId;
  /** Its first mention is then shown in context, to tell the two apart. */
  readonly hasNamesake: boolean;
  /** In place of its number of mentions. */
  readonly facts?: ReactNode;
}

/** An entity as a choice in a list. */
function EntityOption({ annotated, entity, hasNamesake, facts }: EntityOptionProps): ReactElement {
  const style = entityStyles(annotated.document, annotated.layer).get(entity);
  const chain = indexLayer(annotated.layer).chains.get(entity) ?? [];
  return (
    <span className={styles.option}>
      {/* The index follows as in the text, where it cannot be taken for a number key. */}
      <span className={styles.name}>
        <bdi>{style?.name}</bdi>
        <sub style={{ color: style?.colour }}>{style?.index}</sub>
      </span>
      <span className={styles.facts}>{facts ?? counted(chain.length, 'mention')}</span>
      {hasNamesake && (
        <span className={styles.firstMention}>
          <InContext document={annotated.document} spans={chain[0].spans} reach={CONTEXT_TOKENS} />
        </span>
      )}
    </span>
  );
}

/** The recent entities at once, and the model's likeliest ahead of them when it has answered. */
function useOffer(
  { entry, layer }: Editing,
  spans: readonly Span[],
  moving: readonly Mention[],
): Offer {
  const [opened] = useState(() => performance.now());
  const [answer, setAnswer] = useState<{ likely: readonly Offered[]; at: number }>();
  const ask = useEffectEvent((signal: AbortSignal) => likelyEntities(entry, layer, spans, signal));
  useEffect(() => {
    const asking = new AbortController();
    ask(asking.signal).then(
      (likely) => setAnswer({ likely, at: performance.now() }),
      // Without the model the recent entities still serve.
      () => undefined,
    );
    return () => asking.abort();
  }, []);

  const { chains } = indexLayer(layer);
  const moved = new Set(moving);
  const isElsewhere = ({ entity }: Offered): boolean =>
    chains.get(entity)?.some((mention) => !moved.has(mention)) ?? false;
  const recent = recentEntities(layer, spans[0].start, MOST_CHOICES + 1).map((entity) => ({
    entity,
  }));
  const listed = (likely: readonly Offered[]): Offered[] => {
    const others = recent.filter(
      ({ entity }) => !likely.some((choice) => choice.entity === entity),
    );
    return [...likely, ...others].filter(isElsewhere).slice(0, MOST_CHOICES);
  };
  const choices = listed(answer?.likely ?? []);
  const numbered = (): readonly Offered[] => {
    const hasJustChanged =
      answer &&
      answer.at - opened > READING_MILLISECONDS &&
      performance.now() - answer.at < READING_MILLISECONDS;
    return hasJustChanged ? listed([]) : choices;
  };
  return { choices, numbered };
}

function choicesNamed({ entry, layer }: Editing, query: string): Offered[] {
  return searchEntities(entry.document, layer, query)
    .slice(0, MOST_CHOICES)
    .map((entity) => ({ entity }));
}
