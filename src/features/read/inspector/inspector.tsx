// The inspector: the selected mention in sentences, with the numbers and the parse one step down.
import { MousePointerClick } from 'lucide-react';
import { Fragment, Suspense, useCallback, useState, type ReactElement } from 'react';
import { create } from 'zustand';
import { syntaxOf, textOf } from '../../../core/doc/document.ts';
import { nearestTo } from '../../../core/doc/edit/records.ts';
import type { EntityId, Mention } from '../../../core/doc/layer.ts';
import type { Run } from '../../../core/doc/run.ts';
import type { Field } from '../../../core/doc/scheme.ts';
import { quotationsAround } from '../../../core/doc/speech.ts';
import { recall, remember } from '../../../project/browser-storage.ts';
import { ErrorBoundary } from '../../../ui/common/error-boundary.tsx';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { lazyPart } from '../../../ui/common/lazy-part.tsx';
import { Meter } from '../../../ui/kit/bars.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { EmptyState } from '../../../ui/kit/notice.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { entityStyles } from '../../../ui/text-view/entity-styles.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { CharactersLink } from '../../../ui/workspace/characters-link.tsx';
import styles from '../../../ui/workspace/inspector.module.css';
import { Section } from '../../../ui/workspace/section.tsx';
import { SPEECH_TITLES, SpeechFacts } from '../../../ui/workspace/speech-facts.tsx';
import { Glossed } from '../../../ui/workspace/values.tsx';
import account from './account.module.css';
import { Prose, Verdict } from './account.tsx';
import { Decision } from './decision.tsx';
import parse from './parse.module.css';
import { whatItIs, whatItRefersTo, whoSaysSo } from './reference.ts';
import type { Subject } from './shared.tsx';

const ParseViews = lazyPart(() => import('./parse-views.tsx'), 'ParseViews');

const SHARE_IN_VIEW = 0.9;

type InspectorProps = Omit<Subject, 'mention'> & {
  readonly mention: Mention | undefined;
  readonly fields: readonly Field[];
};

export function Inspector({ mention, fields, ...rest }: InspectorProps): ReactElement {
  if (!mention) {
    return (
      <EmptyState icon={MousePointerClick} title="Select a mention">
        Choose any marked <Term gloss={GLOSSARY.mention}>mention</Term> in the text to see what it
        refers to, and why.
      </EmptyState>
    );
  }
  const subject = { ...rest, mention };
  return (
    <div className={styles.inspector}>
      <Identity {...subject} />
      <Section title="What it refers to">
        <Prose subject={subject} sentences={whatItRefersTo(subject)} />
      </Section>
      {subject.result ? (
        <Verdict subject={subject} result={subject.result} />
      ) : (
        <Section title="Who says so">
          <Prose subject={subject} sentences={whoSaysSo(subject)} />
        </Section>
      )}
      <Speech {...subject} />
      <Attributes {...subject} fields={fields} />
      <Details {...subject} />
      <CharactersLink layer={subject.layer} mention={mention} />
    </div>
  );
}

function Identity(subject: Subject): ReactElement {
  const { document, layer, mention } = subject;
  const entity = entityStyles(document, layer).get(mention.entity);
  return (
    <div>
      <h2 className={styles.words} dir="auto">
        {textOf(document, mention.spans)}
        <sub style={{ color: entity?.colour }}>{entity?.index}</sub>
      </h2>
      <Prose subject={subject} sentences={whatItIs(subject)} />
    </div>
  );
}

const useDetails = create(() => ({ isOpen: recall('localStorage', 'inspector.details') === true }));

function setDetailsOpen(isOpen: boolean): void {
  useDetails.setState({ isOpen });
  remember('localStorage', 'inspector.details', isOpen);
}

/** Once opened, it stays open for every mention and every visit. */
function Details(subject: Subject): ReactElement | null {
  const { document, result, mention } = subject;
  const isOpen = useDetails((details) => details.isOpen);
  const hasParse = syntaxOf(document) !== undefined || document.sentences.some(({ tree }) => tree);
  if (!result && !hasParse) return null;
  const contents = [result && 'the numbers', hasParse && 'the parse'].filter(Boolean).join(' and ');
  return (
    <details
      className={account.more}
      open={isOpen}
      onToggle={({ currentTarget }) => setDetailsOpen(currentTarget.open)}
    >
      <summary>Details: {contents}</summary>
      {isOpen && (
        <div>
          {result && <Decision key={mention.id} subject={subject} result={result} />}
          {result && <Cataphoricity run={result.run} mention={mention} />}
          {hasParse && <Parse {...subject} />}
        </div>
      )}
    </details>
  );
}

/** Who speaks the words that the mention is in. Choosing a party selects its nearest mention. */
function Speech({ document, layer, mention, onSelect }: Subject): ReactElement | undefined {
  const quotation = quotationsAround(layer, mention.spans[0]).at(0);
  if (!quotation) return undefined;
  const draw = (entity: EntityId): ReactElement => {
    const style = entityStyles(document, layer).get(entity);
    const chain = indexLayer(layer).chains.get(entity) ?? [];
    return (
      <button
        type="button"
        className={styles.mention}
        onClick={() => onSelect(nearestTo(mention, chain).id)}
      >
        <span>{style?.name}</span>
        <sub style={{ color: style?.colour }}>{style?.index}</sub>
      </button>
    );
  };
  return (
    <Section title={SPEECH_TITLES[quotation.kind]}>
      <SpeechFacts quotation={quotation} draw={draw} />
    </Section>
  );
}

function Cataphoricity({ run, mention }: { run: Run; mention: Mention }): ReactElement {
  return (
    <Section title="Cataphoricity">
      <dl className={styles.facts}>
        <dt>
          <Term gloss={GLOSSARY.cataphor}>Cataphor</Term>
        </dt>
        <dd>
          <Meter
            label="Cataphor probability"
            value={run.cataphor[mention.id]}
            colour="var(--cataphor)"
          />
        </dd>
        {run.permit && (
          <>
            <dt>
              <Term gloss={GLOSSARY.permit}>Permit</Term>
            </dt>
            <dd>
              <Meter
                label="Permit probability"
                value={run.permit[mention.id]}
                colour="var(--rule-strong)"
              />
            </dd>
          </>
        )}
      </dl>
    </Section>
  );
}

/** What the file says about a mention besides its chain. */
function Attributes({
  fields,
  layer,
  mention,
}: Subject & { fields: readonly Field[] }): ReactElement | null {
  const entity = layer.entities.find(({ id }) => id === mention.entity);
  const attributes = Object.entries({
    entity: entity?.label,
    type: layer.origin !== 'run' && entity?.type,
    ...entity?.attributes,
    ...mention.attributes,
  }).filter(([, value]) => value);
  if (attributes.length === 0) return null;
  return (
    <Section title="Attributes">
      <dl className={styles.facts}>
        {attributes.map(([name, value]) => {
          const field = fields.find((each) => each.name === name);
          const listed = field?.values.find((each) => each.value === value);
          return (
            <Fragment key={name}>
              <dt>
                <Glossed text={name} gloss={field?.guideline} />
              </dt>
              <dd>
                <Glossed text={String(value)} gloss={listed?.guideline} />
              </dd>
            </Fragment>
          );
        })}
      </dl>
    </Section>
  );
}

/** The mention's syntax. Its code is fetched only when it is scrolled into view, or asked for. */
function Parse(subject: Subject): ReactElement {
  const [wasSeen, setWasSeen] = useState(false);
  const watch = useCallback((element: HTMLDivElement) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.intersectionRatio >= SHARE_IN_VIEW)) setWasSeen(true);
      },
      { threshold: SHARE_IN_VIEW },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const waiting = (
    <div ref={watch} className={parse.waiting}>
      <Button onClick={() => setWasSeen(true)}>Show the tree</Button>
    </div>
  );
  return (
    <Section title="Parse">
      <ErrorBoundary>
        <Suspense fallback={waiting}>{wasSeen ? <ParseViews {...subject} /> : waiting}</Suspense>
      </ErrorBoundary>
    </Section>
  );
}
