import type { ReactElement } from 'react';
import { textOf, type Document } from '../../../core/doc/document.ts';
import type { Span } from '../../../core/doc/span.ts';
import { paragraphsAround, wordsIn } from '../../../core/doc/speech.ts';
import { Chooser, Picker, type Choice } from '../../../ui/kit/picker.tsx';
import { folded } from '../../../ui/text-view/entity-search.ts';
import type { Edge } from '../words.ts';
import styles from './speech.module.css';

const TOKENS_SHOWN = 6;
const TOKENS_LISTED = 14;
const NAMES = { start: 'From', end: 'Until' };

interface ExtentProps {
  readonly document: Document;
  readonly span: Span;
  readonly onChange: (span: Span) => void;
}

/** Moves either edge of a passage to that of a paragraph, so that a long letter needs no dragging. */
export function Extent({ document, span, onChange }: ExtentProps): ReactElement {
  const wordsAt = (edge: Edge, { start, end }: Span, count: number): string => {
    if (end - start <= count) return textOf(document, [{ start, end }]);
    return edge === 'start'
      ? `${textOf(document, [{ start, end: start + count }])} …`
      : `… ${textOf(document, [{ start: end - count, end }]).replace(/^[,;:.!? ]+/, '')}`;
  };
  // Paragraphs are listed outwards from the passage's other edge.
  function* search(edge: Edge, query: string): Iterable<Choice> {
    const wanted = folded(query.trim());
    let at = edge === 'end' ? span.start : span.end - 1;
    while (at >= 0 && at < document.tokens.length) {
      const paragraph = paragraphsAround(document, { start: at, end: at + 1 });
      at = edge === 'end' ? paragraph.end : paragraph.start - 1;
      if (wanted && !folded(textOf(document, [paragraph])).includes(wanted)) continue;
      if (wordsIn(document, paragraph) === 0) continue;
      yield {
        key: paragraph.start,
        label: <bdi className={styles.listed}>{wordsAt(edge, paragraph, TOKENS_LISTED)}</bdi>,
        choose: () => onChange({ ...span, [edge]: paragraph[edge] }),
      };
    }
  }
  return (
    <div className={styles.row}>
      {(['start', 'end'] as const).map((edge) => (
        <div key={edge} className={`${styles.party} ${styles.edge}`}>
          <span aria-hidden>{NAMES[edge]}</span>
          <Picker
            label={`Choose the ${edge === 'start' ? 'first' : 'last'} paragraph`}
            trigger={
              <Chooser caption={NAMES[edge]}>
                <bdi className={styles.words}>{wordsAt(edge, span, TOKENS_SHOWN)}</bdi>
              </Chooser>
            }
            search={(query) => search(edge, query)}
          />
        </div>
      ))}
    </div>
  );
}
