import { lemmaAt } from '../mentions/agreement.ts';
import { markedKind } from '../mentions/cataphors.ts';
import { frontingKind, nounSubjects, subjectsAhead } from '../mentions/fronting.ts';
import { NONE, type MentionProfile, type ProfiledPassage } from '../mentions/profile.ts';
import type { CataphorKind } from '../model/layer.ts';
import { baseRelation, childrenOf, NO_HEAD } from '../model/syntax.ts';

/** A mention seen as a possible cataphor. */
export interface CataphorCandidate {
  readonly kind: CataphorKind;
  readonly postcedent: number;
  readonly features: readonly string[];
}

/** Each mention's kind, were it a cataphor, and the evidence for that. */
export function cataphorCandidates(text: ProfiledPassage): CataphorCandidate[] {
  const { syntax } = text.passage;
  const subjects = nounSubjects(syntax);
  const children = childrenOf(syntax.head);
  const headedBy = new Map(text.mentions.map(({ head }, index) => [head, index]));

  return text.mentions.map((mention) => {
    const [subjectIndex] = subjectsAhead(mention.spans, syntax, subjects).flatMap(
      (head) => headedBy.get(head) ?? [],
    );
    const subject = text.mentions[subjectIndex] as MentionProfile | undefined;
    const [clause] = (children[syntax.head[mention.head]] ?? [])
      .filter((sister) => sister > mention.head && /^(csubj|ccomp)/.test(syntax.deprel[sister]))
      .flatMap((sister) => headedBy.get(sister) ?? []);
    const kind = subject ? frontingKind(mention.head, syntax) : markedKind(mention.head, syntax);
    const features = subject
      ? frontingFeatures(mention, subject, text)
      : clauseFeatures(mention, text, children);
    return {
      kind,
      postcedent: subjectIndex ?? clause ?? NONE,
      features: [kind, ...features.map((name) => `${kind}: ${name}`)],
    };
  });
}

function frontingFeatures(
  pronoun: MentionProfile,
  subject: MentionProfile,
  { passage }: ProfiledPassage,
): string[] {
  const { head, deprel } = passage.syntax;
  let branch = pronoun.head;
  while (head[branch] !== head[subject.head] && head[branch] !== NO_HEAD) branch = head[branch];
  return [
    `gender ${pronoun.gender} → ${subject.gender}`,
    `number ${pronoun.number} → ${subject.number}`,
    `same number ${pronoun.number === subject.number}`,
    `subject ${subject.type}`,
    `under ${baseRelation(deprel[branch])}`,
    `role ${deprel[pronoun.head]}`,
    `inside the subject ${branch === subject.head}`,
    `quoted ${pronoun.quotation !== NONE} → ${subject.quotation !== NONE}`,
  ];
}

function clauseFeatures(
  mention: MentionProfile,
  { passage }: ProfiledPassage,
  children: readonly number[][],
): string[] {
  const { head, deprel, upos } = passage.syntax;
  const word = lemmaAt(mention.head, passage);
  const role = deprel[mention.head];
  const governor = head[mention.head];
  const features = [
    `word ${word}`,
    `word ${word} as ${role}`,
    `${mention.type} ${upos[mention.head]} as ${role}`,
    `before ${passage.tokens[mention.end]?.form.toLowerCase()}`,
  ];
  if (governor === NO_HEAD) return features;
  const laterSisters = children[governor].filter((sister) => sister > mention.head);
  return [
    ...features,
    `governor ${upos[governor]}`,
    `${word} under ${lemmaAt(governor, passage)}`,
    ...new Set(laterSisters.map((sister) => `${word} with later ${deprel[sister]}`)),
  ];
}
