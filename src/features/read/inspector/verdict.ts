// How sure a model is of a mention, and why, in sentences. Each says only what that model did.
import type { ChainLink } from '../../../core/doc/chain-link.ts';
import type { Run } from '../../../core/doc/run.ts';
import { choiceOf, type Choice } from '../../../core/resolve/choice.ts';
import {
  leadOf,
  THEME_TITLES,
  type LinkExplanation,
  type Reason,
  type Theme,
} from '../../../core/resolve/reasons.ts';
import type { Option } from '../../../core/resolve/scores.ts';
import { traitsOf } from '../../../core/resolve/systems.ts';
import { listed } from '../../../core/util/words.ts';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { indexLinks, linksFrom } from '../../../ui/text-view/link-choice.ts';
import { linkAwaiting, type Placed } from './reference.ts';
import { say, term, type Sentence } from './sentence.ts';

const SURENESS = [
  [0.95, 'Very sure'],
  [0.8, 'Fairly sure'],
  [0.6, 'Not very sure'],
  [0, 'Unsure'],
] as const;

function sureness(probability: number): string {
  return SURENESS.find(([least]) => probability >= least)?.[1] ?? 'Unsure';
}

function chance(probability: number): string {
  if (probability >= 0.995) return 'over 99%';
  return probability < 0.005 ? 'under 1%' : `${Math.round(100 * probability)}%`;
}

/** The arc that the inspector has described: the mention's own, else one that points forward to it. */
function linkOf(placed: Placed): ChainLink | undefined {
  return linksFrom(indexLinks(placed.links), placed.mention.id).at(0) ?? linkAwaiting(placed);
}

function opensChain({ layer, mention }: Placed): boolean {
  return indexLayer(layer).chains.get(mention.entity)?.[0].id === mention.id;
}

/** The sentences under "How sure". There are none if no probability applies. */
export function howSure(placed: Placed, run: Run, explanation?: LinkExplanation): Sentence[] {
  const { probabilities } = traitsOf(run.recipe);
  if (probabilities === 'rule' || explanation?.isUnmeasured) return [];
  if (probabilities === 'margins') {
    const scores = term('scores', GLOSSARY.uncalibrated);
    return [say`This system cannot say: it gives ${scores}, not probabilities.`];
  }
  const { id } = placed.mention;
  const link = linkOf(placed);
  if (link) {
    const probability = probabilityOf(link, run);
    if (probability === undefined) return [];
    const which = linksFrom(indexLinks(placed.links), id).length > 1 ? 'the first' : 'this';
    return [say`${sureness(probability)}: the model gives ${which} link ${chance(probability)}.`];
  }
  if (!opensChain(placed)) return [];
  const { best, chosen } = choiceOf(run, id);
  if (run.newEntity) {
    // A mention that links forward also starts its chain, so that probability counts too.
    const novelty = run.newEntity[id] + (chosen?.probability ?? 0);
    if (!best && novelty === 1) return [];
    return [say`${sureness(novelty)}: the model gives ${chance(novelty)} to its starting a chain.`];
  }
  if (!best) return [];
  return [
    say`${sureness(1 - best.probability)}: its likeliest candidate gets ${chance(best.probability)}.`,
  ];
}

/** The probability of the choice that made a link, whichever of its two mentions chose. */
function probabilityOf({ from, to, probability }: ChainLink, run: Run): number | undefined {
  const [own, other] = [choiceOf(run, from).chosen, choiceOf(run, to).chosen];
  if (own?.to === to) return own.probability;
  return probability ?? (other?.to === from ? other.probability : undefined);
}

export interface Why {
  readonly sentences: readonly Sentence[];
  /** What counted most for the choice, after the last sentence has introduced it. */
  readonly points: readonly {
    readonly theme: Theme;
    readonly title: string;
    readonly text: string;
  }[];
}

/** `explanation` is that of the choice's `contest`. Until it arrives, this says what the run shows. */
export function why(placed: Placed, run: Run, explanation?: LinkExplanation): Why {
  const only = (...sentences: Sentence[]): Why => ({ sentences, points: [] });
  const { probabilities } = traitsOf(run.recipe);
  if (probabilities === 'rule') return only(say`This system has one rule. ${run.recipe.summary}`);
  const choice = choiceOf(run, placed.mention.id);
  const { chosen } = choice;
  const link = linkOf(placed);
  if (!chosen) {
    if (link || !opensChain(placed)) return only(whyTied(placed, run, link));
    return only(...whyUnlinked(placed, run, choice, explanation?.reasons ?? []));
  }

  const isDrawn = link?.to === chosen.to || link?.from === chosen.to;
  const step = { mention: chosen.to };
  const aside = isDrawn
    ? []
    : link
      ? [say`The model reached this by way of ${step}, in the same chain.`]
      : [say`The model joined it to ${step}, but that link is drawn from the other end.`];
  if (explanation?.rule) return only(...aside, say`${explanation.rule}`);
  const overruled = whyBehind(run, placed, chosen, choice.rival);
  if (overruled) return only(...aside, overruled);
  const sentences = [...aside, preference(run, placed, chosen, choice.rival)];
  if (!explanation) return only(...sentences);

  const { reasons } = explanation;
  if (reasons.length === 0) return only(...sentences, say`It lists no reasons for this.`);
  // Two mixed pair models are explained by their mean, which can differ from them in a close call.
  if (leadOf(reasons) <= 0) return only(...sentences, say`It was a close call.`);
  const isAlone = reasons.some(({ theme }) => theme === 'whole');
  if (isAlone) {
    sentences.push(
      run.newEntity && link?.kind === 'fronted' && isDrawn && chosen.to > placed.mention.id
        ? say`From a fronted pronoun it looks ahead to the subject of the main clause, and no other candidate was in the running.`
        : say`No other candidate was in the running.`,
    );
  }
  sentences.push(...whoDecided(reasons, 1));
  const features = reasons.filter(({ theme }) => theme !== 'transformer');
  const points = !isAlone && leadOf(features) > 0 ? pointsOf(features) : [];
  if (points.length === 0) return only(...sentences);
  const judge = features.length < reasons.length ? ' for the small network' : '';
  return { sentences: [...sentences, say`What set ${step} apart${judge}:`], points };
}

function preference(
  run: Run,
  { mention }: Placed,
  chosen: Option,
  rival: Option | undefined,
): Sentence {
  const own = { mention: chosen.to };
  const { decoder } = traitsOf(run.recipe);
  const method = run.solver
    ? say` This system then picks the links that suit the whole text best.`
    : decoder.kind === 'closest-first'
      ? say` This system takes the nearest candidate that is good enough.`
      : '';
  if (rival) return say`The model preferred ${own} to ${{ mention: rival.to }}.${method}`;
  return say`The model preferred ${own} to ${run.newEntity && chosen.to < mention.id ? 'starting a new chain' : 'making no link'}.${method}`;
}

const WHOLE_TEXT = 'this system picks all its links together, to suit the whole text';
const THRESHOLD = term('threshold', 'How likely a link must be before it is made.');

/** Why a candidate was taken though something else scored higher. */
function whyBehind(
  run: Run,
  { mention }: Placed,
  chosen: Option,
  rival?: Option,
): Sentence | undefined {
  if (rival && rival.probability > chosen.probability) {
    const higher = say`${{ mention: rival.to }} scored higher`;
    if (run.solver) return say`${higher}, but ${WHOLE_TEXT}.`;
    if (traitsOf(run.recipe).decoder.kind === 'closest-first') {
      return say`${higher}, but this system takes the nearest candidate that is good enough.`;
    }
    return rival.to > mention.id
      ? say`${higher}, but it comes later, and this system did not allow a link forward here.`
      : say`${higher}, but a rule keeps the two apart.`;
  }
  if (chosen.probability > (run.newEntity?.[mention.id] ?? 0.5)) return undefined;
  const doubt = say`The model leans against a link to ${{ mention: chosen.to }}`;
  return run.solver && chosen.probability <= run.settings.threshold
    ? say`${doubt}, but ${WHOLE_TEXT}.`
    : say`${doubt}, but the ${THRESHOLD} is low enough to let it through.`;
}

/** Explains the link of a mention that chose no link itself. */
function whyTied({ mention }: Placed, run: Run, link: ChainLink | undefined): Sentence {
  const other = link && (link.from === mention.id ? link.to : link.from);
  return other !== undefined && choiceOf(run, other).chosen?.to === mention.id
    ? say`The model chose this link from its other end. Select ${{ mention: other }} to see why.`
    : say`The model chose no link for this mention. The links of others put it in this chain.`;
}

function whyUnlinked(
  { layer, mention }: Placed,
  run: Run,
  { best }: Choice,
  reasons: readonly Reason[],
): Sentence[] {
  const isSplit = layer.entities.find(({ id }) => id === mention.entity)?.splitAntecedents?.length;
  if (isSplit) {
    return [
      say`The model linked it to no single mention. A rule then lets it stand for two people who have just been mentioned.`,
    ];
  }
  if (!best) return [say`The model was left with no likely candidate for it.`];
  const candidate = say`Its likeliest candidate, ${{ mention: best.to }},`;
  const newEntity = run.newEntity?.[mention.id];
  const share = best.probability / (newEntity === undefined ? 1 : best.probability + newEntity);
  if (share > run.settings.threshold) {
    if (layer.mentions[best.to].entity === mention.entity) {
      return [say`${candidate} joins its chain by another link.`];
    }
    if (run.solver) return [say`${candidate} scored well, but ${WHOLE_TEXT}.`];
    return best.to > mention.id && newEntity === undefined
      ? [say`${candidate} comes later, and this system did not allow a link forward here.`]
      : [say`${candidate} scored well, but a rule keeps the two apart.`];
  }
  if (newEntity === undefined || share > 0.5)
    return [say`${candidate} falls short of the ${THRESHOLD}.`];
  if (traitsOf(run.recipe).novelty === 'anaphoricity') {
    return [
      say`This system first asks whether a mention needs an antecedent, and judged that this one does not.`,
    ];
  }
  return [say`${candidate} scored lower than starting a new chain.`, ...whoDecided(reasons, -1)];
}

const TRANSFORMER = term(
  'transformer',
  'A large neural network that has learnt from a great deal of text, and reads the words around each mention.',
);
const NETWORK = term(
  'small network',
  'A second model that decides together with the transformer. It goes by listed features, such as gender and distance.',
);

/** Says which of two combined models decided. `side` is 1 if they chose the link, and −1 if not. */
function whoDecided(reasons: readonly Reason[], side: 1 | -1): Sentence[] {
  const reading = reasons.find(({ theme }) => theme === 'transformer');
  if (!reading || side * leadOf(reasons) <= 0) return [];
  if (side * reading.weight < 0) {
    return [say`The ${TRANSFORMER} leans the other way, but the ${NETWORK} outweighs it.`];
  }
  const second = side * (leadOf(reasons) - reading.weight) >= 0 ? 'agrees' : 'leans the other way';
  return [
    say`The ${TRANSFORMER} favours this choice, but its reasons cannot be listed. The ${NETWORK} ${second}.`,
  ];
}

/** What to say of a theme when none of its features is a plain merit. */
const THEME_SUBJECTS: Partial<Record<Theme, string>> = {
  agreement: 'its pronoun, gender and number fit better',
  wording: 'the words of the two go together better',
  position: 'it stands in a likelier place',
  prominence: 'its role in the text so far makes it likelier',
  speech: 'it fits the conversation better',
  kind: 'mentions like this one often refer to such a phrase',
  members: 'they add their own support',
};

const MOST_POINTS = 3;
/** A point is left out if it weighs less than this share of the heaviest. */
const LEAST_SHARE = 0.1;

function pointsOf(reasons: readonly Reason[]): Why['points'] {
  const helpful = reasons.filter(({ theme, weight }) => weight > 0 && THEME_SUBJECTS[theme]);
  return helpful
    .filter(({ weight }) => weight >= LEAST_SHARE * helpful[0].weight)
    .slice(0, MOST_POINTS)
    .map(({ theme, merits }) => ({
      theme,
      title: THEME_TITLES[theme],
      text: merits.length > 0 ? listed(merits.slice(0, 2)) : THEME_SUBJECTS[theme]!,
    }));
}
