// The Adjudicate tab: starting or resuming an adjudication, and the text beside its open question.
import { ArrowLeft, ArrowRight, SkipForward, Undo2 } from 'lucide-react';
import {
  Suspense,
  useLayoutEffect,
  useMemo,
  useState,
  type FormEvent,
  type ReactElement,
} from 'react';
import type { Document } from '../../../core/doc/document.ts';
import { insertMentions } from '../../../core/doc/edit/records.ts';
import type { Layer, MentionId } from '../../../core/doc/layer.ts';
import type { Scheme } from '../../../core/doc/scheme.ts';
import { hullOf } from '../../../core/doc/span.ts';
import type { Question } from '../../../core/eval/adjudication/question.ts';
import type { Comparison } from '../../../core/eval/comparison.ts';
import { chainLinks } from '../../../core/lang/generic/links.ts';
import { counted, listed, uniqueName } from '../../../core/util/words.ts';
import { useJob } from '../../../jobs/use-job.ts';
import type { LibraryEntry } from '../../../project/library.ts';
import { useRecords } from '../../../project/project.ts';
import { useScheme } from '../../../project/schemes.ts';
import common from '../../../ui/common/common.module.css';
import { Button } from '../../../ui/kit/button.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { stepTo, useParameter } from '../../../ui/route.ts';
import { DEFAULT_DISPLAY } from '../../../ui/text-view/display.ts';
import { keepEntityStyles } from '../../../ui/text-view/entity-styles.ts';
import { Reader } from '../../../ui/text-view/reader.tsx';
import { Guidelines } from '../../scheme/index.ts';
import { ADJUDICATION, DECISION } from '../evaluate.records.ts';
import { LONGEST_SIDE_NAME, useComparedEntries } from '../setup/sides.ts';
import { refreshAdjudications, startAdjudication } from './adjudication.ts';
import { adjudicationsOf, sidesOf, storedLayerOf, type Case } from './cases.ts';
import styles from './agreement.module.css';
import { QuestionCard } from './question-card.tsx';
import { withSchemeValues } from './scheme-guidance.ts';
import { Held, Remade, Settled, Standing } from './standing.tsx';
import { stopAt, totalOpen, useMoves } from './use-moves.ts';
import { annotatorName, describeOmissions } from './wording.ts';

const MOVES = [
  { move: 'back', label: 'Back', icon: ArrowLeft, key: 'B' },
  { move: 'next', label: 'Next', icon: ArrowRight, key: 'N' },
  { move: 'skip', label: 'Skip', icon: SkipForward, key: 'S' },
  { move: 'undo', label: 'Undo', icon: Undo2, key: 'U' },
] as const;
const DISPLAY = { ...DEFAULT_DISPLAY, singletons: true, meters: false };

export function AdjudicateTab({ people }: { people: Comparison }): ReactElement {
  const entries = useComparedEntries();
  const scheme = useScheme(entries);
  const [rows, decisions] = [useRecords(ADJUDICATION), useRecords(DECISION)];
  const saved = useMemo(
    () => adjudicationsOf(entries, rows, decisions),
    [entries, rows, decisions],
  );
  // Before anything is drawn, so that the stored layer is never behind the screen.
  useLayoutEffect(() => refreshAdjudications(entries), [entries, decisions]);
  const name = useParameter('into');
  const cases = name === undefined ? undefined : saved.get(name);
  if (cases) return <Bench key={name} cases={cases} scheme={scheme} />;
  return <AdjudicationStart entries={entries} comparison={people} saved={saved} />;
}

interface AdjudicationStartProps {
  readonly entries: readonly LibraryEntry[];
  readonly comparison: Comparison;
  readonly saved: ReadonlyMap<string, readonly Case[]>;
}

function AdjudicationStart({ entries, comparison, saved }: AdjudicationStartProps): ReactElement {
  const [name, setName] = useState(() =>
    uniqueName(
      'adjudicated',
      new Set(entries.flatMap(({ layers }) => layers.map((each) => each.name))),
    ),
  );
  const { progress, error, start } = useJob();
  const named = (sides: readonly string[]): string =>
    listed(sides.map((side) => annotatorName(side, entries)));
  const begin = (event: FormEvent): void => {
    event.preventDefault();
    start('Starting', async () => {
      startAdjudication(entries, comparison, name.trim());
      open(name.trim());
    });
  };
  return (
    <div className={styles.page}>
      {saved.size > 0 && (
        <section className={common.stack}>
          <h2>Saved adjudications</h2>
          {[...saved].map(([layer, cases]) => (
            <div key={layer} className={common.spread}>
              <span>
                <strong>{layer}</strong>, from {named(sidesOf(cases).filter(Boolean))}:{' '}
                {counted(totalOpen(cases), 'open question')}
              </span>
              <Button aria-label={`Resume ${layer}`} onClick={() => open(layer)}>
                Resume
              </Button>
            </div>
          ))}
        </section>
      )}
      <form className={common.stack} onSubmit={begin}>
        <h2>Adjudicate {named(comparison.sides)}</h2>
        <p className={styles.prose}>
          A new layer starts from what all agree on. You then settle each disagreement in the text,
          with a number key or a tap. Every step is saved, and the annotators’ own layers stay as
          they are. {describeOmissions(comparison.settings)}
        </p>
        <div className={common.row}>
          <label className={common.row}>
            Name of the new layer
            <input
              className={common.input}
              value={name}
              maxLength={LONGEST_SIDE_NAME}
              onChange={(event) => setName(event.target.value)}
            />
          </label>
          <Button type="submit" variant="primary" disabled={progress !== undefined}>
            Start adjudicating
          </Button>
        </div>
        {error && <Notice tone="error">{error}</Notice>}
      </form>
    </div>
  );
}

function open(into: string): void {
  stepTo({ into, ask: undefined });
}

function Bench({ cases, scheme }: { cases: readonly Case[]; scheme: Scheme }): ReactElement {
  const stop = stopAt(cases, useParameter('doc'), useParameter('ask'));
  const { current } = stop;
  const asked = current.isHeld ? undefined : stop.question;
  const question = asked && withSchemeValues(asked, scheme);
  const stored = storedLayerOf(current);
  const { key, document } = current.entry;
  const moves = useMoves(cases, stop, question?.choices ?? []);
  const [keepers] = useState(
    () => new Map(cases.map(({ entry }) => [entry.key, keepEntityStyles()])),
  );
  const layer = useMemo(() => {
    const shown = shownLayer(stored, asked);
    // An entity must keep its number and colour from one question to the next.
    keepers.get(key)?.(document, shown);
    return shown;
  }, [stored, asked, keepers, key, document]);

  return (
    <div className={styles.bench}>
      <div className={styles.text}>
        <DisputedText key={key} document={document} layer={layer} question={asked} />
      </div>
      <aside className={styles.panel} aria-label="Adjudication" data-open={totalOpen(cases)}>
        {current.isHeld && <Held current={current} />}
        {current.record.value.remade && !current.isHeld && <Remade current={current} />}
        <div aria-live="polite">
          {question && (
            <QuestionCard
              current={current}
              layer={layer}
              question={question}
              scheme={scheme}
              onChoose={moves.choose}
            />
          )}
          {!question && !current.isHeld && <Settled cases={cases} />}
        </div>
        <div className={styles.moves}>
          {MOVES.map(({ move, label, icon, key: shortcut }) => (
            <Button
              key={move}
              icon={icon}
              aria-keyshortcuts={shortcut}
              disabled={!moves[move]}
              repeats
              onClick={moves[move]}
            >
              {label}
            </Button>
          ))}
        </div>
        {scheme.guidelines.trim() !== '' && (
          <details className={styles.rest}>
            <summary>Guidelines</summary>
            <Suspense>
              <Guidelines scheme={scheme} />
            </Suspense>
          </details>
        )}
        <Standing cases={cases} current={current} />
        {question && current.open > 0 && (
          <details className={styles.rest}>
            <summary>Settle the rest of this document</summary>
            <div className={common.row}>
              {current.dispute.layers.map(({ name }) => (
                <Button key={name} onClick={() => moves.follow(name)}>
                  Follow {annotatorName(name, [current.entry])}
                </Button>
              ))}
            </div>
          </details>
        )}
      </aside>
    </div>
  );
}

interface DisputedTextProps {
  readonly document: Document;
  readonly layer: Layer;
  readonly question: Question | undefined;
}

/** The reader, on the mention in question. The user may look around, until the next question. */
function DisputedText({ document, layer, question }: DisputedTextProps): ReactElement {
  const [looked, setLooked] = useState<{ during?: Question; mention?: MentionId }>({});
  const links = useMemo(() => chainLinks(document, layer), [document, layer]);
  const involved = useMemo(() => {
    if (!question) return new Set<MentionId>();
    const { target, choices } = question;
    const pointers = [question, target, ...choices, ...choices.flatMap(({ parts = [] }) => parts)];
    return new Set(pointers.flatMap((pointer) => pointer?.mention ?? []));
  }, [question]);
  const lookedAt = looked.during === question ? looked.mention : undefined;
  return (
    <Reader
      label="Adjudicated text"
      document={document}
      layer={layer}
      links={links}
      display={DISPLAY}
      changed={involved}
      selected={lookedAt ?? question?.mention}
      onSelect={(mention) => setLooked({ during: question, mention })}
    />
  );
}

/** The layer so far, with the words in question as a suggestion if they are not in it. */
function shownLayer(layer: Layer, question: Question | undefined): Layer {
  if (!question || layer.mentions.some(({ id }) => id === question.mention)) return layer;
  const { mention: id, choices } = question;
  const hulls = choices.flatMap(({ spans }) => (spans ? [hullOf(spans)] : []));
  const widest = {
    start: Math.min(...hulls.map(({ start }) => start)),
    end: Math.max(...hulls.map(({ end }) => end)),
  };
  const spans = question.kind === 'edges' ? [widest] : question.spans;
  const entities = [...layer.entities, { id }];
  return insertMentions({ ...layer, entities }, [{ id, entity: id, spans, suggested: true }]);
}
