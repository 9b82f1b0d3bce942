import * as words from './words.ts';

export type Pick = <Item>(items: readonly Item[]) => Item;

export interface Draw {
  readonly pick: Pick;
  /** Avoids the words that the document already has. */
  readonly pickNew: Pick;
}

const CASES = ['he', 'him', 'his', 'self', 'was'];
const PARADIGMS = {
  female: ['she', 'her', 'her', 'herself', 'was'],
  male: ['he', 'him', 'his', 'himself', 'was'],
  neuter: ['it', 'it', 'its', 'itself', 'was'],
  plural: ['they', 'them', 'their', 'themselves', 'were'],
};

export type Gender = 'female' | 'male';

export interface Referent {
  readonly phrase: string;
  /** An entity type, by its code in samples/README.md. */
  readonly type: string;
  readonly paradigm: keyof typeof PARADIGMS;
}

export function opposite(gender: Gender): Gender {
  return gender === 'female' ? 'male' : 'female';
}

/** The referent's own form of "he", "him", "his", "self" or "was". */
export function agreeing(referent: Referent, form: string): string {
  if (!CASES.includes(form)) throw new Error(`Unknown form "${form}"`);
  return PARADIGMS[referent.paradigm][CASES.indexOf(form)];
}

/** Who or what a template's capital letter stands for. `gender` is that of A. */
export function castReferent(role: string, gender: Gender, template: string, draw: Draw): Referent {
  const person = (phrase: string, paradigm: Referent['paradigm']): Referent => ({
    phrase,
    type: 'per',
    paradigm,
  });
  switch (role) {
    case 'A':
      return person(personPhrase(gender, template, draw), gender);
    case 'B':
      return person(personPhrase(opposite(gender), template, draw), opposite(gender));
    case 'C':
      return person(personName(gender, draw), gender);
    case 'V':
      return person(draw.pickNew(words.FIRST_NAMES[opposite(gender)]), opposite(gender));
    case 'N':
      return person(ungenderedPhrase(draw), 'plural');
    case 'Q':
      return person(quantifiedPhrase(draw), 'plural');
    case 'P':
      return person(pluralPhrase(draw), 'plural');
    case 'T':
      return { phrase: `the ${draw.pickNew(words.THINGS)}`, type: 'obj', paradigm: 'neuter' };
    case 'U':
      return { phrase: `the ${draw.pickNew(words.THINGS)}s`, type: 'obj', paradigm: 'plural' };
    case 'D':
      return { phrase: `the ${draw.pickNew(words.ANIMALS)}`, type: 'ani', paradigm: 'neuter' };
    case 'O':
      return { phrase: draw.pickNew(words.ORGANISATIONS), type: 'org', paradigm: 'neuter' };
    default:
      throw new Error(`Unknown role "${role}" in: ${template}`);
  }
}

function personName(gender: Gender, draw: Draw): string {
  const style = draw.pick(['first', 'first', 'first', 'first', 'full', 'titled']);
  if (style === 'titled')
    return `${draw.pickNew(words.TITLES[gender])} ${draw.pickNew(words.SURNAMES)}`;
  const first = draw.pickNew(words.FIRST_NAMES[gender]);
  return style === 'full' ? `${first} ${draw.pickNew(words.SURNAMES)}` : first;
}

function personPhrase(gender: Gender, template: string, draw: Draw): string {
  // A name is needed where "the man" could also mean C, and a gendered noun where agreement must
  // settle a choice.
  const mustBeName = template.includes('{C');
  const mayHideGender = !/\{[BPUV]|\{other/.test(template);
  const style = draw.pick(['name', 'name', 'name', 'name', 'gendered', 'job', 'titled']);
  if (mustBeName || style === 'name') return personName(gender, draw);
  if (style === 'gendered' || !mayHideGender)
    return `the ${draw.pickNew(words.GENDERED_NOUNS[gender])}`;
  if (style === 'job') return `the ${draw.pickNew(words.PERSON_NOUNS)}`;
  return `${draw.pickNew(words.UNGENDERED_TITLES)} ${draw.pickNew(words.SURNAMES)}`;
}

function ungenderedPhrase(draw: Draw): string {
  const determiner = draw.pick(['', 'the', 'the', 'a']);
  return determiner
    ? `${determiner} ${draw.pickNew(words.PERSON_NOUNS)}`
    : draw.pickNew(words.UNGENDERED_NAMES);
}

function quantifiedPhrase(draw: Draw): string {
  const word = draw.pick(words.list('someone, somebody, everyone, everybody, each, every, a, one'));
  return /^(some|every)(one|body)$/.test(word)
    ? word
    : `${word} ${draw.pickNew(words.PERSON_NOUNS)}`;
}

function pluralPhrase(draw: Draw): string {
  const style = draw.pick(['coordinated', 'coordinated', 'regular', 'regular', 'irregular']);
  if (style === 'irregular') return `the ${draw.pickNew(words.PLURAL_PEOPLE)}`;
  if (style === 'regular') {
    return `${draw.pick(['the', 'the', 'the two', 'some', 'several'])} ${draw.pickNew(words.PERSON_NOUNS)}s`;
  }
  const names = [...words.FIRST_NAMES.female, ...words.FIRST_NAMES.male];
  return `[${draw.pickNew(names)}|:per] and [${draw.pickNew(names)}|:per]`;
}
