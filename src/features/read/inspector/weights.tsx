// The weights behind one comparison of a mention's choices, a theme to a row.
import type { ReactElement } from 'react';
import { textOf } from '../../../core/doc/document.ts';
import { THEME_TITLES, type Contest, type Reason } from '../../../core/resolve/reasons.ts';
import { clippedAtWord } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { Term } from '../../../ui/kit/term.tsx';
import { Section } from '../../../ui/workspace/section.tsx';
import type { Resolution } from '../resolution.ts';
import styles from './account.module.css';
import { useExplanation, type Subject } from './shared.tsx';

interface WeightsProps {
  readonly subject: Subject;
  readonly result: Resolution;
  readonly contest: Contest;
}

const WORDS_ROOM = 28;

export function Weights({
  subject: { document, layer },
  result,
  contest,
}: WeightsProps): ReactElement {
  const { pending, value, error, retry } = useExplanation(result, contest);
  const reasons = value?.reasons ?? [];
  const quoted = (id: number): string =>
    `“${clippedAtWord(textOf(document, layer.mentions[id].spans), WORDS_ROOM)}”`;
  const own = quoted(contest.to);
  const rival = contest.rival === undefined ? undefined : quoted(contest.rival);
  const heaviest = Math.abs(reasons.at(0)?.weight ?? 1);
  const hasStandIns = reasons.some(({ theme }) => theme === 'readiness');

  const row = ({ theme, weight, facts, rivalFacts }: Reason): ReactElement => {
    const figures = (
      <>
        <span>{THEME_TITLES[theme]}</span>
        <span className={styles.weight}>
          <span style={{ width: `${(50 * Math.abs(weight)) / heaviest}%` }} />
        </span>
        <span>
          {weight < 0 ? '−' : '+'}
          {Math.abs(weight).toFixed(2)}
        </span>
      </>
    );
    // The side that the weight favours comes first.
    const sides = [
      <Facts key="own" title={`With ${own}`} facts={facts} />,
      <Facts key="rival" title={`With ${rival ?? 'most other candidates'}`} facts={rivalFacts} />,
    ];
    return (
      <li key={theme} data-against={weight < 0 || undefined}>
        {facts.length + rivalFacts.length === 0 ? (
          <div className={styles.row}>{figures}</div>
        ) : (
          <details>
            <summary className={styles.row}>{figures}</summary>
            {weight < 0 ? sides.toReversed() : sides}
          </details>
        )}
      </li>
    );
  };

  return (
    <Section title={<Term gloss={GLOSSARY.weights}>Weights</Term>}>
      {error && <FailureNotice message={error} onRetry={retry} />}
      <p className={common.note}>
        {value && reasons.length === 0
          ? 'No features were weighed for this.'
          : `For ${own} (+), or for ${rival ?? 'no link'} (−).`}
        {hasStandIns && ' Its features are set against those of the other candidates.'}
      </p>
      <ul className={styles.weights} aria-label="Weights" aria-busy={pending}>
        {reasons.filter(({ weight }) => Math.abs(weight) >= 0.005).map(row)}
      </ul>
    </Section>
  );
}

function Facts({ title, facts }: { title: string; facts: readonly string[] }): ReactElement | null {
  if (facts.length === 0) return null;
  return (
    <p className={styles.facts}>
      <b>{title}:</b> {facts.join('; ')}.
    </p>
  );
}
