import { combine, hashText } from '../../../ml/hashing.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { inApposition } from '../../../lang/generic/relations.ts';
import { containsSpan } from '../../../doc/span.ts';
import { commands } from './roles.ts';
import {
  ABSENT,
  binned,
  choice,
  flag,
  type Pair,
  type Template,
  type TemplateGroup,
} from './template.ts';
import { isDescription } from './word-templates.ts';

const PATH_BUCKETS = 1024;
const MAX_PATH_STEPS = 3;
const MAX_GAP_TOKENS = 2;
const GAP_BUCKETS = 256;

/** The steps up from each of the two heads to the lowest token above both. */
function stepsToMeeting({ own, other }: Pair): [number, number] {
  const theirs = other.syntax.ancestors;
  const up = own.syntax.ancestors.findIndex((token) => theirs.includes(token));
  return up < 0 ? [Infinity, Infinity] : [up, theirs.indexOf(own.syntax.ancestors[up])];
}

function hashed(
  label: string,
  buckets: number,
  hashOf: (pair: Pair) => number | undefined,
): Template {
  return {
    kind: 'numbered',
    labels: Array.from({ length: buckets }, () => label),
    read: (pair) => {
      const hash = hashOf(pair);
      return hash === undefined ? ABSENT : (hash >>> 0) % buckets;
    },
  };
}

function pathHash(pair: Pair): number | undefined {
  const [up, down] = stepsToMeeting(pair);
  if (up + down > MAX_PATH_STEPS) return undefined;
  const { deprel } = pair.discourse.passage.syntax;
  let hash = up;
  for (let step = 0; step < up; step++)
    hash = combine(hash, hashText(deprel[pair.own.syntax.ancestors[step]]));
  for (let step = 0; step < down; step++)
    hash = combine(hash, hashText(deprel[pair.other.syntax.ancestors[step]]));
  return hash;
}

function gapHash({ own, other, discourse }: Pair): number | undefined {
  const [first, second] = other.index < own.index ? [other, own] : [own, other];
  const gap = second.profile.start - first.profile.end;
  if (gap < 0 || gap > MAX_GAP_TOKENS) return undefined;
  const { lemma, upos } = discourse.passage.syntax;
  let hash = gap;
  for (let at = first.profile.end; at < second.profile.start; at++) {
    hash = combine(hash, hashText(/^(PUNCT|AUX|ADP|CCONJ)$/.test(upos[at]) ? lemma[at] : upos[at]));
  }
  return hash;
}

/** Two mentions of one sentence: apposition, predication and the binding principles. */
export const SENTENCE_TEMPLATES: TemplateGroup = {
  theme: 'position',
  applies: ({ own, other }) => own.profile.sentence === other.profile.sentence,
  templates: [
    flag('in apposition', ({ own, other }) => inApposition(own.profile, other.profile)),
    choice(
      (how) => `one is said ${how === 'denied' ? 'not ' : ''}to be the other`,
      ['affirmed', 'denied'],
      ({ own, other }) => {
        const isLinked =
          own.syntax.predicatedOf === other.index || other.syntax.predicatedOf === own.index;
        if (!isLinked) return undefined;
        return own.syntax.negated || other.syntax.negated ? 'denied' : 'affirmed';
      },
    ),
    choice(
      'it lies inside the candidate',
      ['same head', 'directly inside', 'deep inside'],
      ({ own, other }) => {
        if (!containsSpan(other.profile, own.profile)) return undefined;
        if (own.profile.head === other.profile.head) return 'same head';
        return own.syntax.ancestors[1] === other.profile.head ? 'directly inside' : 'deep inside';
      },
    ),
    flag('the candidate is higher in the sentence (c-commands it)', ({ own, other }) =>
      commands(other.syntax, own.syntax),
    ),
    flag('it is higher in the sentence (c-commands the candidate)', ({ own, other }) =>
      commands(own.syntax, other.syntax),
    ),
    flag(
      'both depend on one word',
      ({ own, other }) => own.syntax.ancestors[1] === other.syntax.ancestors[1],
    ),
    flag(
      'the candidate is the subject of its clause',
      ({ own, other }) => own.syntax.localSubject === other.index,
    ),
    choice(
      (which) => `${which} is fronted, before the main clause`,
      ['it', 'the candidate'],
      ({ own, other }) => {
        if (own.subjectsAhead.includes(other.index)) return 'it';
        return other.subjectsAhead.includes(own.index) ? 'the candidate' : undefined;
      },
    ),
    binned(
      'steps from it up the parse to where the two meet',
      [0, 1, 2, 3, 4, 6],
      (pair) => stepsToMeeting(pair)[0],
    ),
    binned(
      'steps from the candidate up the parse to where the two meet',
      [0, 1, 2, 3, 4, 6],
      (pair) => stepsToMeeting(pair)[1],
    ),
    binned('words apart', [0, 1, 2, 4, 7, 12, 20], ({ own, other }) =>
      Math.max(own.profile.start - other.profile.end, other.profile.start - own.profile.end),
    ),
    hashed('the dependency path between them', PATH_BUCKETS, pathHash),
    hashed('the words between them', GAP_BUCKETS, gapHash),
  ],
};

/** The same principles, for whichever mention of the candidate's entity is in the sentence. */
export const BINDING_TEMPLATES: TemplateGroup = {
  theme: 'position',
  applies: ({ own, entity, discourse }) =>
    entity !== undefined &&
    discourse.mentions[entity.members[entity.members.length - 1]].profile.sentence ===
      own.profile.sentence,
  templates: [
    binned(
      'steps up the parse to a clause whose subject is the entity',
      [0, 1, 2, 3],
      ({ own, entity, history }) =>
        history.entityOf(own.syntax.localSubject) === entity ? own.syntax.stepsToClause : ABSENT,
    ),
    choice(
      (form) => `it is ${form}, and the entity is the subject of its verb`,
      ['reflexive', 'not reflexive'],
      (pair) => {
        const { own, entity, history } = pair;
        const isArgument = own.syntax.stepsToClause === 1 && own.syntax.role !== 'possessor';
        if (!isArgument || history.entityOf(own.syntax.localSubject) !== entity) return undefined;
        return own.profile.reflexive ? 'reflexive' : 'not reflexive';
      },
    ),
    flag(
      'it is a noun phrase below a mention of the entity (Principle C)',
      ({ own, entity, discourse }) => {
        if (!isDescription(own) || own.syntax.predicatedOf !== NONE) return false;
        return (entity?.members ?? [])
          .slice(-3)
          .some((member) => commands(discourse.mentions[member].syntax, own.syntax));
      },
    ),
    flag(
      'it lies inside a mention of the entity',
      ({ own, entity, history }) => history.entityOf(own.profile.enclosing) === entity,
    ),
    flag(
      'the entity is said to be this',
      ({ own, entity, history }) => history.entityOf(own.syntax.predicatedOf) === entity,
    ),
  ],
};
