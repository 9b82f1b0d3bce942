import type { ReactElement } from 'react';
import { textOf, type Document } from '../../../core/doc/document.ts';
import type { EntityId } from '../../../core/doc/layer.ts';
import { hullOf, type Span } from '../../../core/doc/span.ts';
import { entityStyles } from '../../../ui/text-view/entity-styles.ts';
import type { Annotated } from '../editing.ts';
import styles from './panels.module.css';

export function entityName({ document, layer }: Annotated, entity: EntityId): string {
  return entityStyles(document, layer).get(entity)?.name ?? '';
}

export function EntityLabel({
  editing,
  entity,
}: {
  editing: Annotated;
  entity: EntityId;
}): ReactElement {
  const style = entityStyles(editing.document, editing.layer).get(entity);
  return (
    <span className={styles.entity}>
      <b style={{ color: style?.colour }}>{style?.index}</b> <bdi>{style?.name}</bdi>
    </span>
  );
}

interface InContextProps {
  readonly document: Document;
  readonly spans: readonly Span[];
  /** How many tokens of context to show on each side. */
  readonly reach: number;
}

export function InContext({ document, spans, reach }: InContextProps): ReactElement {
  const { text, tokens } = document;
  const { start, end } = hullOf(spans);
  const from = tokens[Math.max(0, start - reach)].start;
  const to = tokens[Math.min(tokens.length, end + reach) - 1].end;
  return (
    <span className={styles.context} dir="auto">
      {text.slice(from, tokens[start].start).replace(/^[.,;:!?\s]+/, '')}
      <b>{textOf(document, spans)}</b>
      {text.slice(tokens[end - 1].end, to)}
    </span>
  );
}
