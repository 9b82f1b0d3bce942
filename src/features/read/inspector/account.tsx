// The inspector's first level: what a mention is, what it refers to, how sure and why.
import type { ReactElement } from 'react';
import { choiceOf } from '../../../core/resolve/choice.ts';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { Section } from '../../../ui/workspace/section.tsx';
import type { Resolution } from '../resolution.ts';
import styles from './account.module.css';
import type { Part, Sentence } from './sentence.ts';
import { MentionButton, useExplanation, type Subject } from './shared.tsx';
import { howSure, why } from './verdict.ts';

interface ProseProps {
  readonly subject: Subject;
  readonly sentences: readonly Sentence[];
}

export function Prose({ subject, sentences }: ProseProps): ReactElement {
  const parts = sentences
    .flatMap((sentence, at) => (at === 0 ? sentence : [' ', ...sentence]))
    .filter((part) => part !== '');
  const isButton = (part: Part | undefined): boolean => typeof part === 'object';
  // A line may break after a button, so the punctuation that follows one is drawn with it.
  const markOf = (part: Part | undefined): string =>
    typeof part === 'string' ? (/^[,.:]/.exec(part)?.[0] ?? '') : '';
  return (
    <p className={styles.prose}>
      {parts.map((part, at) =>
        typeof part === 'string' ? (
          part.slice(isButton(parts[at - 1]) ? markOf(part).length : 0)
        ) : (
          <span key={at}>
            {'term' in part ? (
              <Term gloss={part.gloss}>{part.term}</Term>
            ) : (
              <MentionButton subject={subject} id={part.mention} />
            )}
            {markOf(parts[at + 1])}
          </span>
        ),
      )}
    </p>
  );
}

export function Verdict({
  subject,
  result,
}: {
  subject: Subject;
  result: Resolution;
}): ReactElement {
  const { run } = result;
  const { contest } = choiceOf(run, subject.mention.id);
  const { value, pending, error, retry } = useExplanation(result, contest);
  const sureness = howSure(subject, run, value);
  const { sentences, points } = why(subject, run, value);
  return (
    <>
      {sureness.length > 0 && (
        <Section title="How sure">
          <Prose subject={subject} sentences={sureness} />
        </Section>
      )}
      <Section title="Why">
        <div aria-busy={pending}>
          <Prose subject={subject} sentences={sentences} />
          {points.length > 0 && (
            <ul className={styles.points} aria-label="Reasons">
              {points.map(({ theme, title, text }) => (
                <li key={theme}>
                  <b>{title}:</b> {text}.
                </li>
              ))}
            </ul>
          )}
        </div>
        {error && <FailureNotice message={error} onRetry={retry} />}
      </Section>
    </>
  );
}
