// The numbers behind a model's choice: its candidates, and the weights that set two of them apart.
import { ArrowLeft, ArrowRight, Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { textOf } from '../../../core/doc/document.ts';
import type { Mention, MentionId } from '../../../core/doc/layer.ts';
import type { Run } from '../../../core/doc/run.ts';
import { spansKey } from '../../../core/doc/span.ts';
import { choiceOf, type Choice } from '../../../core/resolve/choice.ts';
import { clustersAsTheyStood } from '../../../core/resolve/decode.ts';
import { explainDecision } from '../../../core/resolve/explain-decision.ts';
import type { Contest } from '../../../core/resolve/reasons.ts';
import { traitsOf } from '../../../core/resolve/systems.ts';
import { counted } from '../../../core/util/words.ts';
import { OWN_MODEL, useModels } from '../../../project/models.ts';
import common from '../../../ui/common/common.module.css';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Meter } from '../../../ui/kit/bars.tsx';
import { IconButton } from '../../../ui/kit/button.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import styles from '../../../ui/workspace/inspector.module.css';
import { Section } from '../../../ui/workspace/section.tsx';
import type { Resolution } from '../resolution.ts';
import { MentionButton, useWeighed, type Subject } from './shared.tsx';
import { Weights } from './weights.tsx';

const FIRST_SHOWN = 2;
const LAST_SHOWN = 4;

interface Candidate {
  readonly id: MentionId;
  readonly probability: number;
}

const CANDIDATES_A_SIDE = 3;

/** The best few on each side, and any that the decoder chose; likeliest first. */
function candidatesOf(
  { candidates, layer, recipe }: Run,
  from: MentionId,
  chosen: MentionId[],
): Candidate[] {
  const seen = { earlier: 0, later: 0 };
  const kept: Candidate[] = [];
  for (let at = candidates.offsets[from]; at < candidates.offsets[from + 1]; at++) {
    const id = candidates.mention[at];
    const rank = ++seen[id > from ? 'later' : 'earlier'];
    if (rank <= CANDIDATES_A_SIDE || chosen.includes(id)) {
      kept.push({ id, probability: candidates.probability[at] });
    }
  }
  // Closest-first decoding may take a candidate that is not among the best.
  const passedOver = (traitsOf(recipe).decoder.kind === 'closest-first' ? layer.links : []).filter(
    (link) => link.from === from && !kept.some(({ id }) => id === link.to),
  );
  return [...kept, ...passedOver.map(({ to, probability = 0 }) => ({ id: to, probability }))];
}

const CANDIDATE_GLOSSES = {
  mention: GLOSSARY.candidates,
  cluster: GLOSSARY.clusterCandidates,
  entity: GLOSSARY.entityCandidates,
};

export function Decision({
  subject,
  result,
}: {
  subject: Subject;
  result: Resolution;
}): ReactElement {
  const { document, layer, mention } = subject;
  const { run } = result;
  const choice = choiceOf(run, mention.id);
  const stated = layer.links.filter(({ from }) => from === mention.id).map(({ to }) => to);
  const chosen = run.newEntity ? (choice.chosen ? [choice.chosen.to] : []) : stated;
  const candidates = candidatesOf(run, mention.id, chosen);
  const [asked, setAsked] = useWeighed(mention);
  const weighed = candidates.find(({ id }) => id === asked)?.id;
  const contest = weighed === undefined ? choice.contest : contestWith(weighed, mention.id, choice);
  const explained = contest?.rival ?? contest?.to;
  const clusters =
    run.joins &&
    clustersAsTheyStood(
      run.joins,
      mention.id,
      candidates.map(({ id }) => id),
    );
  const wordsOf = (id: MentionId): string => textOf(document, layer.mentions[id].spans);
  const sentenceOf = (id: MentionId): number =>
    document.sentences.findIndex(({ end }) => layer.mentions[id].spans[0].start < end);

  return (
    <>
      <Section
        title={
          <Term gloss={CANDIDATE_GLOSSES[traitsOf(run.recipe).unit]}>
            {clusters ? 'Candidate clusters' : 'Candidates'}
          </Term>
        }
      >
        {candidates.length === 0 && !run.newEntity && <p className={common.note}>None.</p>}
        <ol className={styles.candidates} aria-label="Candidates">
          {candidates.map(({ id, probability }, place) => (
            <li key={id} data-chosen={chosen.includes(id) || undefined}>
              <Distance
                sentences={Math.abs(sentenceOf(id) - sentenceOf(mention.id))}
                later={id > mention.id}
              />
              <MentionButton subject={subject} id={id} />
              <Meter label="Link probability" value={probability} />
              <IconButton
                icon={Scale}
                label={`Weigh “${wordsOf(id)}”`}
                aria-pressed={id === explained}
                onClick={() => setAsked(id)}
              />
              {clusters && <ClusterMembers members={clusters[place]} wordsOf={wordsOf} />}
            </li>
          ))}
          {run.newEntity && (
            <li>
              <span />
              <i>
                {traitsOf(run.recipe).novelty === 'anaphoricity' ? (
                  'not anaphoric'
                ) : (
                  <Term gloss={GLOSSARY.nullCluster}>
                    {traitsOf(run.recipe).novelty === 'null cluster'
                      ? 'null cluster'
                      : 'a new entity'}
                  </Term>
                )}
              </i>
              <Meter label="Probability of a new entity" value={run.newEntity[mention.id]} />
            </li>
          )}
        </ol>
        {traitsOf(run.recipe).probabilities === 'margins' && (
          <p className={common.note}>
            From SVM margins, and <Term gloss={GLOSSARY.uncalibrated}>uncalibrated</Term>.
          </p>
        )}
        <p className={styles.reason}>{explainDecision(run, mention.id)}</p>
        <StepperLink result={result} mention={mention} />
      </Section>
      {contest && <Weights subject={subject} result={result} contest={contest} />}
    </>
  );
}

/** Another candidate is weighed against the chosen one, and the chosen one against no link. */
function contestWith(candidate: MentionId, from: MentionId, { chosen }: Choice): Contest {
  const isRival = chosen !== undefined && chosen.to !== candidate;
  return isRival ? { from, to: chosen.to, rival: candidate } : { from, to: candidate };
}

/** Tells apart candidates that have the same words. */
function Distance({ sentences, later }: { sentences: number; later: boolean }): ReactElement {
  const Arrow = later ? ArrowRight : ArrowLeft;
  const side = later ? 'later' : 'earlier';
  const label =
    sentences === 0 ? `${side} in this sentence` : `${counted(sentences, 'sentence')} ${side}`;
  return (
    <span className={styles.distance} role="img" aria-label={label} title={label}>
      <Arrow size={14} />
      {sentences > 0 && sentences}
    </span>
  );
}

/** The members of a candidate cluster. A large one keeps its two ends. */
function ClusterMembers({
  members,
  wordsOf,
}: {
  members: readonly MentionId[];
  wordsOf: (id: MentionId) => string;
}): ReactElement | null {
  if (members.length < 2) return null;
  const hidden = members.length - FIRST_SHOWN - LAST_SHOWN;
  const words =
    hidden > 1
      ? [
          ...members.slice(0, FIRST_SHOWN).map(wordsOf),
          `… ${hidden} more …`,
          ...members.slice(-LAST_SHOWN).map(wordsOf),
        ]
      : members.map(wordsOf);
  return (
    <p className={styles.members}>
      <span className="visually-hidden">Its cluster so far: </span>
      {words.map((text, at) => (
        <span key={at} className={styles.member} title={text} dir="auto">
          {text}
        </span>
      ))}
    </p>
  );
}

interface StepperLinkProps {
  readonly result: Resolution;
  readonly mention: Mention;
}

/** Opens this run in the stepper, at this mention. */
function StepperLink({ result, mention }: StepperLinkProps): ReactElement | null {
  const { entry, gold, key, syntax, settings } = result.request;
  const { model } = result.draft ?? result.request;
  const isOwn = useModels(({ models }) => models.some((own) => own === model));
  const isShipped = typeof model === 'string';
  // An integer program has no steps, and no address can name an unfinished run or a Lab row's
  // model.
  if (result.run.solver || result.run.readSoFar || !(isShipped || isOwn)) return null;
  const parameters = {
    doc: entry.key,
    system: isShipped ? model : OWN_MODEL + model.name,
    layer: key?.name,
    mentions: gold ? 'gold' : 'predicted',
    syntax,
    threshold: settings.threshold?.toString(),
    gate: settings.gateThreshold?.toString(),
    mention: spansKey(mention.spans),
  };
  return (
    <p className={common.note}>
      <PlaceLink view="stepper" parameters={parameters}>
        Step through this decision
      </PlaceLink>
    </p>
  );
}
