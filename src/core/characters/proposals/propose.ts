// What to ask a reader, so that a few answers put most of a book right. The chances behind the
// ranking are set by hand; `bench/proposals.ts` measures what the first answers gain.
import type { Document } from '../../doc/document.ts';
import type { EntityId, Layer } from '../../doc/layer.ts';
import { proposeForms } from './doubtful-forms.ts';
import { proposePronouns } from './doubtful-pronouns.ts';
import { proposeSpeakers } from './doubtful-speakers.ts';
import { proposeMerges } from './merges.ts';
import type { Proposal, Topic } from './proposal.ts';
import { headTokenOf, Survey } from './survey.ts';

const MOST_PROPOSALS = 50;
/** A question whose expected effect is smaller than this is not asked. */
const LEAST_EFFECT = 0.5;

/** The largest expected effect first. None is about a topic that was `declined`. */
export function propose(
  document: Document,
  layer: Layer,
  declined: readonly Topic[] = [],
): Proposal[] {
  const survey = new Survey(document, layer);
  const { apart, isDeclined } = answersIn(survey, declined);
  const groups = [...proposeForms(survey), ...proposeSpeakers(survey), ...proposePronouns(survey)];
  return [
    ...proposeMerges(survey, (a, b) => apart.has(pairOf(a.entity, b.entity))),
    ...groups.filter((proposal) => proposal.effect >= LEAST_EFFECT && !isDeclined(proposal)),
  ]
    .filter(({ effect }) => effect >= LEAST_EFFECT)
    .sort((a, b) => b.effect - a.effect)
    .slice(0, MOST_PROPOSALS);
}

function pairOf(a: EntityId, b: EntityId): string {
  return `${Math.min(a, b)} ${Math.max(a, b)}`;
}

/**
 * Finds earlier answers by the words that they were about, since entities merge and groups grow in
 * the meantime.
 */
function answersIn(
  { document, layer, uses }: Survey,
  declined: readonly Topic[],
): { apart: ReadonlySet<string>; isDeclined(proposal: Proposal): boolean } {
  const byToken = new Map(uses.map((use) => [document.tokens[headTokenOf(use.mention)].id, use]));
  const entityOf = new Map(layer.mentions.map(({ id, entity }) => [id, entity]));
  const apart = new Set(
    layer.cannotLinks.map(({ mentions: [a, b] }) => pairOf(entityOf.get(a)!, entityOf.get(b)!)),
  );
  const found = declined.map(({ kind, tokens }) => ({
    kind,
    ends: tokens.flatMap((token) => byToken.get(token) ?? []),
  }));
  for (const { kind, ends } of found) {
    if (kind === 'merge' && ends.length === 2)
      apart.add(pairOf(ends[0].person.entity, ends[1].person.entity));
  }
  const isDeclined = ({ topic, from }: Proposal): boolean => {
    const [first, last] = topic.tokens.map((token) => byToken.get(token)!);
    return found.some(({ kind, ends }) => {
      if (kind !== topic.kind || !ends.some(({ person }) => person.entity === from)) return false;
      if (kind === 'form') return ends.some(({ form }) => form === first.form);
      return ends[0].start <= last.start && first.start <= ends.at(-1)!.start;
    });
  };
  return { apart, isDeclined };
}
