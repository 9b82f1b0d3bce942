// Names and descriptions that are likely to be in the wrong entity.
import { counted } from '../../util/words.ts';
import { isPronoun, type Form } from '../forms.ts';
import { isOpen, moveOf } from '../groups.ts';
import type { Likeness } from './names.ts';
import { choiceOf, spread, type Proposal } from './proposal.ts';
import { canBe, isOwnName, sexOf, spanOf, type Person, type Survey } from './survey.ts';

interface Doubt {
  readonly chance: number;
  readonly reason: string;
  readonly to?: Person;
}

/** A relative, such as "her uncle". The possessor varies, but the person stays an uncle. */
const RELATIVE =
  /^ (my|your|his|her|our|their) .*\b(father|mother|uncle|aunt|husband|wife|son|daughter|nephew|niece)$/;

export function proposeForms(survey: Survey): Proposal[] {
  const owners = new Map<string, { person: Person; form: Form }>();
  for (const person of survey.people) {
    for (const form of person.forms) {
      const most = owners.get(form.key)?.form.mentions.length ?? 0;
      if (form.mentions.length > most) owners.set(form.key, { person, form });
    }
  }
  return survey.people.flatMap((person) =>
    person.forms.flatMap((form): Proposal | [] => {
      const [known = person.forms.find((one) => !isPronoun(one))] = person.names;
      const isOther = form !== known && (form.kind === 'narrator' || !isPronoun(form));
      if (!isOther || !form.mentions.every(isOpen)) return [];
      const doubt = doubtOf(survey, person, form, owners.get(form.key)!);
      if (!doubt) return [];
      const group = survey.dependenceOf(person).groupOf(form.mentions);
      const mentions = form.mentions.length + group.pronouns.length;
      const uses = person.uses.filter((use) => use.form === form);
      const subject = form.kind === 'narrator' ? 'the narrating “I”' : `“${form.text}”`;
      return {
        topic: survey.topicOf('form', form.mentions[0], form.mentions.at(-1)!),
        from: person.entity,
        to: doubt.to?.entity ?? 'new',
        question: `Is ${subject} ${choiceOf(doubt.to, person)}?`,
        reason: doubt.reason,
        evidence: spread(uses).map((use) => ({ span: spanOf(use) })),
        move: moveOf(group, 'new'),
        mentions,
        quotations: group.spoken.length + group.heard.length,
        effect: doubt.chance * mentions,
      };
    }),
  );
}

function doubtOf(
  survey: Survey,
  person: Person,
  form: Form,
  owner: { person: Person; form: Form },
): Doubt | undefined {
  const [here, there] = [form.mentions.length, owner.form.mentions.length];
  const sex = sexOf(form);
  const usual = owner.person !== person && canBe(sex, owner.person.sex) ? owner.person : undefined;
  if (!canBe(sex, person.sex)) {
    const pronoun = person.sex === 'male' ? 'he' : 'she';
    return { chance: 0.85, to: usual, reason: `“${person.name}” is otherwise “${pronoun}”.` };
  }
  if (usual && there >= 2 * here) {
    const chance = form.kind !== 'description' ? 0.7 : RELATIVE.test(form.key) ? 0.4 : 0.15;
    const reason = `It is “${usual.name}” ${counted(there, 'time')}, and “${person.name}” ${counted(here, 'time')}.`;
    return { chance: (chance * there) / (there + here + 2), to: usual, reason };
  }
  if (form.kind === 'description' && RELATIVE.test(form.key) && person.names.length > 0) {
    const isRare = here < person.names[0].mentions.length / 20;
    const reason = `“${person.name}” is seldom called so, and a relative is easily mistaken.`;
    return isRare ? { chance: 0.2, reason } : undefined;
  }
  if (!isOwnName(survey.document, form) || person.names.length === 0) return undefined;
  const likenessTo = ({ names }: Person): Likeness =>
    survey.names.likeness([form], names.slice(0, 1));
  const likeness = likenessTo(person);
  if (likeness === 'same') return undefined;
  const namesake = survey.people.find(
    (other) =>
      other !== person &&
      other.names[0]?.mentions.length > here &&
      canBe(sex, other.sex) &&
      (likenessTo(other) === 'same' || (likenessTo(other) === 'kin' && likeness === 'rival')),
  );
  if (namesake) {
    const chance = likeness === 'rival' ? 0.6 : 0.3;
    return { chance, to: namesake, reason: `The name is more like “${namesake.names[0].text}”.` };
  }
  const reason = `One person is seldom both “${form.text}” and “${person.names[0].text}”.`;
  // The more often a name occurs in this entity, the likelier it is to be a nickname and no
  // mistake.
  return likeness === 'rival' ? { chance: 4 / (10 + here), reason } : undefined;
}
