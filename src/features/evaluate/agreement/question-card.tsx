// One disagreement, with each answer and who gave it.
import { Check } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { textOf, type Document } from '../../../core/doc/document.ts';
import type { Layer } from '../../../core/doc/layer.ts';
import type { Scheme } from '../../../core/doc/scheme.ts';
import type { Span } from '../../../core/doc/span.ts';
import {
  NONE,
  takesAnyValue,
  type Choice,
  type Pointer,
  type Question,
  type QuestionKind,
} from '../../../core/eval/adjudication/question.ts';
import { listed } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { entityStyles } from '../../../ui/text-view/entity-styles.ts';
import type { Case } from './cases.ts';
import styles from './agreement.module.css';
import { guidanceOn } from './scheme-guidance.ts';
import { annotatorName } from './wording.ts';

const WORDING: Record<QuestionKind, { asks: string; none: string; yes?: string }> = {
  mention: { asks: 'Is this a mention?', none: 'Not a mention', yes: 'A mention' },
  edges: { asks: 'Which words make the mention?', none: 'Not a mention' },
  entity: { asks: 'Which entity is this?', none: 'A new entity' },
  cataphor: {
    asks: 'Is this a cataphor?',
    none: 'Not a cataphor',
    yes: 'A cataphor: it points forward',
  },
  bridge: { asks: 'Does this bridge to the entity below?', none: 'No bridging link' },
  split: { asks: 'Which entities make up this one?', none: 'No split antecedents' },
  type: { asks: 'What type is this entity?', none: 'No type' },
  name: { asks: 'What is this entity called?', none: 'No name' },
  field: { asks: 'Which value of', none: 'No value' },
  'entity-field': { asks: 'For this entity, which value of', none: 'No value' },
  speaker: { asks: 'Who says this?', none: 'An unknown speaker' },
};
const CONTEXT_TOKENS = 5;
const EDGE_TOKENS = 6;
const NUMBER_KEYS = 9;

interface QuestionCardProps {
  readonly current: Case;
  /** As the reader shows it, for the same numbers and colours. */
  readonly layer: Layer;
  readonly question: Question;
  readonly scheme: Scheme;
  readonly onChoose: (index: number) => void;
}

export function QuestionCard({
  current,
  layer,
  question,
  scheme,
  onChoose,
}: QuestionCardProps): ReactElement {
  const { document } = current.entry;
  const { id, kind, field, spans, target, choices, chosen } = question;
  const { guideline, values } = guidanceOn(question, scheme);
  const hasLapsed = !chosen && current.answers.some(({ value }) => value.question === id);
  return (
    <div className={common.stack} data-question={id}>
      <h2 className={styles.asks}>
        {WORDING[kind].asks}
        {field !== undefined && ` “${field}”?`}
      </h2>
      <p className={styles.words} dir="auto">
        <InContext document={document} spans={spans} />
      </p>
      {target && (
        <p className={styles.target}>
          <EntityAt document={document} layer={layer} pointer={target} />
        </p>
      )}
      {guideline && (
        <p className={styles.guideline} dir="auto">
          {guideline}
        </p>
      )}
      {hasLapsed && (
        <p className={common.note}>
          You answered this before. It is open again, since those you sided with no longer give that
          answer.
        </p>
      )}
      <div className={styles.choices} role="group" aria-label="Answers">
        {choices.map((choice, index) => (
          // Keyed by place, so that the focus stays from one question to the next.
          <button
            key={index}
            type="button"
            className={styles.choice}
            aria-pressed={choice === chosen}
            onClick={() => onChoose(index)}
          >
            {index < NUMBER_KEYS ? <kbd>{index + 1}</kbd> : <span />}
            <span className={styles.answer}>
              <Answer document={document} layer={layer} kind={kind} choice={choice} />
              <span className={styles.guideline} dir="auto">
                {values.find(({ value }) => value === choice.value)?.guideline}
              </span>
              {(choice.sides.length > 0 || !takesAnyValue(question)) && (
                <span className={styles.sides} data-chosen={choice.sides.length > 0 || undefined}>
                  {choice.sides.length > 0
                    ? listed(choice.sides.map((side) => annotatorName(side, [current.entry])))
                    : 'nobody'}
                </span>
              )}
            </span>
            {choice === chosen && <Check size={18} aria-hidden />}
          </button>
        ))}
      </div>
    </div>
  );
}

interface AnswerProps {
  readonly document: Document;
  readonly layer: Layer;
  readonly kind: QuestionKind;
  readonly choice: Choice;
}

function Answer({ document, layer, kind, choice }: AnswerProps): ReactElement {
  const { value, spans, entity, relations, parts } = choice;
  const { none, yes } = WORDING[kind];
  if (value === NONE) return <span>{none}</span>;
  if (relations) {
    return <span>A bridging link{relations.length > 0 && `: ${listed(relations)}`}</span>;
  }
  if (parts) {
    return (
      <span>
        {parts.map((part, at) => (
          <Fragment key={part.entity}>
            {at > 0 && ' + '}
            <EntityName document={document} layer={layer} entity={part.entity} />
          </Fragment>
        ))}
      </span>
    );
  }
  if (yes || !spans)
    return (
      <span className={styles.value} dir="auto">
        {yes ?? value}
      </span>
    );
  if (entity !== undefined) {
    return <EntityAt document={document} layer={layer} pointer={{ entity, spans }} />;
  }
  return (
    <span className={styles.words} dir="auto">
      [{abridged(document, spans)}]
    </span>
  );
}

interface EntityAtProps {
  readonly document: Document;
  readonly layer: Layer;
  readonly pointer: Pick<Pointer, 'entity' | 'spans'>;
}

function EntityAt({ document, layer, pointer: { entity, spans } }: EntityAtProps): ReactElement {
  return (
    <>
      <EntityName document={document} layer={layer} entity={entity} />
      <span className={styles.earlier} dir="auto">
        <InContext document={document} spans={spans} />
      </span>
    </>
  );
}

function EntityName(props: { document: Document; layer: Layer; entity: number }): ReactElement {
  const style = entityStyles(props.document, props.layer).get(props.entity);
  return (
    <span className={styles.words} style={{ color: style?.colour }} dir="auto">
      {style?.name}
      <sub>{style?.index}</sub>
    </span>
  );
}

function InContext({
  document,
  spans,
}: {
  document: Document;
  spans: readonly Span[];
}): ReactElement {
  const { text, tokens } = document;
  const [first, last] = [spans[0].start, spans[spans.length - 1].end - 1];
  const from = Math.max(0, first - CONTEXT_TOKENS);
  const to = Math.min(tokens.length - 1, last + CONTEXT_TOKENS);
  return (
    <>
      {from > 0 && '…'}
      {text.slice(tokens[from].start, tokens[first].start)}
      <mark>{abridged(document, spans)}</mark>
      {text.slice(tokens[last].end, tokens[to].end)}
      {to < tokens.length - 1 && '…'}
    </>
  );
}

/** A long mention shows only its two ends, where annotators can differ. The reader shows the rest. */
function abridged(document: Document, spans: readonly Span[]): string {
  const parts = spans.flatMap(({ start, end }) =>
    end - start > 2 * EDGE_TOKENS + 2
      ? [
          { start, end: start + EDGE_TOKENS },
          { start: end - EDGE_TOKENS, end },
        ]
      : [{ start, end }],
  );
  return textOf(document, parts);
}
