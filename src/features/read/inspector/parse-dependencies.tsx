// The inspector's drawing of a dependency tree.
import type { ReactElement } from 'react';
import { syntaxOf } from '../../../core/doc/document.ts';
import { coversToken, type Span } from '../../../core/doc/span.ts';
import common from '../../../ui/common/common.module.css';
import styles from './parse.module.css';
import type { Subject } from './shared.tsx';

interface DependencyArc {
  readonly head: number;
  readonly dependent: number;
  /** 1 for an innermost arc, and one more than any arc that it encloses. */
  readonly level: number;
}

const ROW_HEIGHT = 22;
const ARCS_WIDTH = 72;
const WIDEST_STEP = 9;
/** In a very long sentence, only this many tokens on each side of the mention are drawn. */
const REACH = 60;

/** The mention's sentence as a dependency tree, one word a row. */
export function Dependencies({ document, mention }: Subject): ReactElement | null {
  const syntax = syntaxOf(document);
  const first = mention.spans[0].start;
  const sentence = document.sentences.find(({ end }) => first < end);
  if (!syntax || !sentence) return null;

  const start = Math.max(sentence.start, first - REACH);
  const end = Math.min(sentence.end, first + REACH);
  const arcs = dependencyArcs(syntax.head, { start, end });
  const levels = Math.max(1, ...arcs.map((arc) => arc.level));
  const step = Math.min(WIDEST_STEP, (ARCS_WIDTH - 8) / levels);
  const y = (position: number): number => (position - start + 0.5) * ROW_HEIGHT;
  const inMention = (position: number): true | undefined =>
    coversToken(mention.spans, position) || undefined;

  return (
    <>
      <div className={styles.parse}>
        <svg width={ARCS_WIDTH} height={(end - start) * ROW_HEIGHT} aria-hidden>
          {arcs.map(({ head, dependent, level }) => {
            const down = Math.sign(dependent - head);
            const turn = `q-4 0 -4 ${4 * down}V${y(dependent) - 4 * down}q0 ${4 * down} 4 ${4 * down}`;
            const out = `M${ARCS_WIDTH} ${y(head) + 4 * down}h${-level * step - 2}`;
            return (
              <path
                key={dependent}
                data-lit={inMention(dependent)}
                d={`${out}${turn}H${ARCS_WIDTH - 1}m-3 -2.5l3 2.5l-3 2.5`}
              />
            );
          })}
        </svg>
        <ol aria-label="Dependency parse">
          {document.tokens.slice(start, end).map((token, offset) => {
            const position = start + offset;
            const parent = document.tokens[syntax.head[position]]?.form;
            return (
              <li key={token.id} style={{ height: ROW_HEIGHT }} data-lit={inMention(position)}>
                <span className={styles.word}>{token.form}</span>
                <span>
                  {syntax.deprel[position]}
                  {parent && <span className="visually-hidden"> of {parent}</span>}
                </span>
                <span className={styles.tag}>{syntax.upos[position]}</span>
              </li>
            );
          })}
        </ol>
      </div>
      <p className={common.note}>
        {document.givenSyntax?.head ? 'From the file.' : 'Predicted by our parser.'}
      </p>
    </>
  );
}

/** The arcs that have both ends within `span`. */
export function dependencyArcs(heads: readonly number[], { start, end }: Span): DependencyArc[] {
  const pairs = heads
    .slice(start, end)
    .map((head, offset) => ({ head, dependent: start + offset }))
    .filter(({ head }) => head >= start && head < end)
    .sort((a, b) => Math.abs(a.head - a.dependent) - Math.abs(b.head - b.dependent));
  // The highest level so far over each gap between two tokens.
  const heights = new Int32Array(end - start);
  return pairs.map(({ head, dependent }) => {
    const gaps = heights.subarray(
      Math.min(head, dependent) - start,
      Math.max(head, dependent) - start,
    );
    const level = 1 + Math.max(0, ...gaps);
    gaps.fill(level);
    return { head, dependent, level };
  });
}
