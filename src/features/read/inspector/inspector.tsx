// The inspector: what is known of the selected mention, section by section.
import { MousePointerClick } from 'lucide-react';
import { Fragment, Suspense, useCallback, useMemo, useState, type ReactElement } from 'react';
import { syntaxOf, textOf } from '../../../core/doc/document.ts';
import { nearestTo } from '../../../core/doc/edit/records.ts';
import { FORM_LABELS } from '../../../core/doc/forms.ts';
import type { EntityId, Mention } from '../../../core/doc/layer.ts';
import type { Field } from '../../../core/doc/scheme.ts';
import { quotationsAround } from '../../../core/doc/speech.ts';
import { formOf } from '../../../core/eval/forms.ts';
import { CATAPHOR_KIND_LABELS, findCataphors } from '../../../core/lang/generic/cataphors.ts';
import { explainDecision } from '../../../core/resolve/explain-decision.ts';
import common from '../../../ui/common/common.module.css';
import { ErrorBoundary } from '../../../ui/common/error-boundary.tsx';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { lazyPart } from '../../../ui/common/lazy-part.tsx';
import { Meter } from '../../../ui/kit/bars.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { EmptyState } from '../../../ui/kit/notice.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { describeUnlinked } from '../../../ui/text-view/associations.ts';
import { entityStyles, entityTypes } from '../../../ui/text-view/entity-styles.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { indexLinks, linksFrom } from '../../../ui/text-view/link-choice.ts';
import { CharactersLink } from '../../../ui/workspace/characters-link.tsx';
import styles from '../../../ui/workspace/inspector.module.css';
import { Section } from '../../../ui/workspace/section.tsx';
import { SPEECH_TITLES, SpeechFacts } from '../../../ui/workspace/speech-facts.tsx';
import { Glossed } from '../../../ui/workspace/values.tsx';
import { Decision } from './decision.tsx';
import parse from './parse.module.css';
import { MentionButton, type Subject } from './shared.tsx';

const TARGET_NAMES = { anaphoric: 'Antecedent', cataphoric: 'Postcedent' };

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
        Choose any bracketed <Term gloss={GLOSSARY.mention}>mention</Term> in this layer to see its
        chain, its links and the reasons for them.
      </EmptyState>
    );
  }
  const subject = { ...rest, mention };
  return (
    <div className={styles.inspector}>
      <Identity {...subject} />
      <Speech {...subject} />
      <Cataphoricity {...subject} />
      <Links {...subject} />
      <Annotation {...subject} fields={fields} />
      {subject.result && <Decision key={mention.id} subject={subject} result={subject.result} />}
      <Parse {...subject} />
    </div>
  );
}

function Identity({ document, layer, result, mention }: Subject): ReactElement {
  const type = formOf(document, mention);
  const entity = entityStyles(document, layer).get(mention.entity);
  const chain = indexLayer(layer).chains.get(mention.entity) ?? [];
  const predicted = result && entityTypes(layer).get(mention.entity);
  return (
    <div>
      <h2 className={styles.words} dir="auto">
        {textOf(document, mention.spans)}
        <sub style={{ color: entity?.colour }}>{entity?.index}</sub>
      </h2>
      <p className={common.note}>
        {type && `${FORM_LABELS[type]} · `}
        {chain.length > 1 ? (
          `${chain.indexOf(mention) + 1} of ${chain.length} in “${entity?.name}”`
        ) : (
          <Term gloss={GLOSSARY.singleton}>singleton</Term>
        )}
        {predicted && (
          <>
            {' · '}
            <Term gloss={GLOSSARY.predictedType}>{predicted}</Term>
          </>
        )}
      </p>
      <CharactersLink layer={layer} mention={mention} />
    </div>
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

function Cataphoricity({ document, layer, links, result, mention }: Subject): ReactElement {
  const syntax = syntaxOf(document);
  const chain = indexLayer(layer).chains.get(mention.entity);
  const cataphors = useMemo(
    () => findCataphors({ ...layer, mentions: chain ?? [] }, syntax),
    [layer, chain, syntax],
  );
  const run = result?.run;
  const found = cataphors.find((cataphor) => cataphor.mention === mention.id);
  const isLikely = run !== undefined && run.cataphor[mention.id] > 0.5;
  const kind = found?.kind ?? (isLikely ? run.cataphorKinds[mention.id] : undefined);
  const source = found && layer.origin !== 'run' ? found.source : 'predicted';
  const isNew = chain?.[0] === mention;
  const verdict = run ? 'Probably not a cataphor' : 'Not a cataphor';
  const linksForward = indexLinks(links).cataphoric.some(({ from }) => from === mention.id);
  const caveat = linksForward ? ', though it links forward' : '';
  const notCataphor = syntax ? verdict + caveat : 'Not computable without syntax';

  return (
    <Section title="Cataphoricity">
      <dl className={styles.facts}>
        {run && (
          <>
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
          </>
        )}
        {run?.permit && (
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
        <dt>Kind</dt>
        <dd>
          {kind ? (
            <>
              <Term gloss={GLOSSARY[kind]}>{CATAPHOR_KIND_LABELS[kind]}</Term>,{' '}
              <Term gloss={GLOSSARY[source]}>{source}</Term>
            </>
          ) : (
            notCataphor
          )}
        </dd>
        <dt>Referent</dt>
        <dd>{isNew ? 'New to the text' : 'Mentioned before'}</dd>
      </dl>
    </Section>
  );
}

/** Where the mention links to and, for a system's result, why. */
function Links(subject: Subject): ReactElement {
  const { links, result, mention } = subject;
  const own = linksFrom(indexLinks(links), mention.id);
  return (
    <Section title={result ? <Term gloss={GLOSSARY.decoder}>The decoder’s choice</Term> : 'Link'}>
      {own.map(({ to, direction, source }) => (
        <dl key={to} className={styles.facts}>
          <dt>
            <Term gloss={GLOSSARY[direction]}>{TARGET_NAMES[direction]}</Term>
          </dt>
          <dd className={styles.target}>
            <MentionButton subject={subject} id={to} />
            <span className={common.badge}>
              <Term gloss={GLOSSARY[source]}>{source}</Term>
            </span>
          </dd>
        </dl>
      ))}
      {result && <p className={styles.reason}>{explainDecision(result.run, mention.id)}</p>}
      {!result && own.length === 0 && (
        <p className={styles.reason}>{describeUnlinked(subject.layer, mention)}</p>
      )}
    </Section>
  );
}

/** What the file says about a mention besides its chain. */
function Annotation({ fields, ...subject }: Subject & { fields: readonly Field[] }): ReactElement {
  const { layer, result, mention } = subject;
  const entity = layer.entities.find(({ id }) => id === mention.entity);
  const attributes = Object.entries({
    entity: entity?.label,
    type: !result && entity?.type,
    ...entity?.attributes,
    ...mention.attributes,
  }).filter(([, value]) => value);
  const { bridges = [] } = mention;
  const parts = entity?.splitAntecedents ?? [];

  /** The entity's last mention before this one, else its first. */
  const nearest = (id: EntityId): ReactElement => {
    const chain = indexLayer(layer).chains.get(id) ?? [];
    const before = chain.findLast(({ spans }) => spans[0].start <= mention.spans[0].start);
    return <MentionButton subject={subject} id={(before ?? chain.at(0))?.id} />;
  };

  return (
    <>
      {attributes.length > 0 && (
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
      )}
      {bridges.length > 0 && (
        <Section title={<Term gloss={GLOSSARY.bridge}>Bridges</Term>}>
          {bridges.map((bridge, index) => (
            <div key={index} className={styles.target}>
              {nearest(bridge.entity)}
              {bridge.relation && <span className={common.badge}>{bridge.relation}</span>}
            </div>
          ))}
        </Section>
      )}
      {parts.length > 0 && (
        <Section title={<Term gloss={GLOSSARY.splitAntecedents}>Split antecedents</Term>}>
          {parts.map((part) => (
            <Fragment key={part}>{nearest(part)}</Fragment>
          ))}
        </Section>
      )}
    </>
  );
}

/** The mention's syntax. Its code is fetched only when it is scrolled into view, or asked for. */
function Parse(subject: Subject): ReactElement | null {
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

  const { document } = subject;
  if (!syntaxOf(document) && !document.sentences.some(({ tree }) => tree)) return null;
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
