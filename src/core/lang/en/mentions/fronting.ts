import type { CataphorKind } from '../../../doc/layer.ts';
import type { Span } from '../../../doc/span.ts';
import { baseRelation, featureValue, NO_HEAD, type Syntax } from '../../../doc/syntax.ts';
import { appendTo } from '../../../util/lists.ts';
import { isPossessiveDeterminer, isSpeechParticipant, isZero } from '../../generic/pronouns.ts';
import { isPersonalPronoun } from './form.ts';
import { NONE, type ProfiledPassage } from './profile.ts';

const NOUN_TAGS = new Set(['NOUN', 'PROPN']);

/** For each predicate, the heads of its noun subjects. */
export function nounSubjects(syntax: Syntax): Map<number, number[]> {
  const subjects = new Map<number, number[]>();
  const { deprel, upos, head } = syntax;
  for (let position = 0; position < deprel.length; position++) {
    const relation = deprel[position];
    const isSubject = relation.startsWith('nsubj') && baseRelation(relation) === 'nsubj';
    if (!isSubject || !NOUN_TAGS.has(upos[position])) continue;
    appendTo(subjects, head[position], position);
  }
  return subjects;
}

/**
 * The noun subjects to which a pronoun could be a fronted or quoted cataphor: those that follow it
 * and on whose predicate it depends. Nearest predicate first; empty for any other mention.
 */
export function subjectsAhead(
  spans: readonly Span[],
  syntax: Syntax,
  subjects: ReadonlyMap<number, readonly number[]>,
): number[] {
  const pronoun = spans[0].start;
  const isOneWord = spans.length === 1 && spans[0].end === pronoun + 1;
  if (!isOneWord) return [];
  // Many treebanks give no `PronType`, and would otherwise seem to have no cataphors.
  const type = featureValue(syntax.feats[pronoun], 'PronType');
  const isPersonal = type ? type === 'Prs' : isPersonalPronoun(pronoun, syntax);
  if (!isPersonal && !isZero(pronoun, syntax) && !isPossessiveDeterminer(pronoun, syntax))
    return [];
  if (baseRelation(syntax.deprel[pronoun]) === 'expl') return [];

  const ahead: number[] = [];
  const visited = new Set<number>();
  for (let at = syntax.head[pronoun]; at !== NO_HEAD && !visited.has(at); at = syntax.head[at]) {
    visited.add(at);
    for (const subject of subjects.get(at) ?? []) if (subject > pronoun) ahead.push(subject);
  }
  return ahead;
}

const NO_MENTIONS: readonly number[] = [];

/** For each mention, the later mentions that are its `subjectsAhead`. */
export function subjectMentionsAhead(
  { passage: { syntax }, mentions }: ProfiledPassage,
  mentionAtHead: ReadonlyMap<number, number>,
): (readonly number[])[] {
  const subjects = nounSubjects(syntax);
  return mentions.map(({ spans }, index) => {
    const later: number[] = [];
    for (const head of subjectsAhead(spans, syntax, subjects)) {
      const subject = mentionAtHead.get(head) ?? NONE;
      if (subject > index) later.push(subject);
    }
    return later.length > 0 ? later : NO_MENTIONS;
  });
}

export function frontingKind(pronoun: number, syntax: Syntax): CataphorKind {
  return isSpeechParticipant(pronoun, syntax) ? 'quoted' : 'fronted';
}
