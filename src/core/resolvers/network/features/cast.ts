// The characters of a long text, from the way that the whole of it uses names.
import { isLongText } from '../../../doc/long-text.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { groupBy, sum } from '../../../util/lists.ts';
import type { Discourse, Referring } from './discourse.ts';
import { namesOf, type Name, type Sex } from './personal-names.ts';
import { isPetName } from './pet-names.ts';

/** Someone, or some place, that a long text names again and again. One object stands for all their names. */
export interface Character {
  /** Absent for a place. */
  readonly sex?: Sex;
  readonly surname?: string;
  /** `mr` or `mrs`, if they go by either. */
  readonly title?: string;
  /** The text hardly ever uses their first name, as is usual for the parents of a family. */
  readonly isElder?: boolean;
}

/** A character is named at least this often. */
const RECURRING = 4;
/** One of several readings of a name wins if it has this share of their uses. */
const DOMINANT = 2 / 3;
/**
 * Two names belong to different people if they appear together more than twice, and in this share
 * of the rarer one's uses.
 */
const MEETING_SHARE = 0.04;
/** A name counts as a pet name only if at least this share of its uses are in speech. */
const SPOKEN_SHARE = 0.6;
/** A name that is rarer than this among a person's names may be a slip, and does not give the sex. */
const STRAY_SHARE = 0.1;
/**
 * A name is a place's if enough of its uses follow one of these words. The share is doubled if it
 * sounds like a person's.
 */
const LOCATIVE = /^(at|in|into|near|from|to|through|towards?)$/;
const LOCATIVE_SHARE = 0.28;
/** Words that mark a father: "Old Mr. Lee" implies a son, who is the one known by a first name. */
const ELDER = /^(old|elder)$/i;
/** A "Mrs. Lee" is taken for the mother of an Ann Lee who is named this many times as often. */
const DAUGHTER_RATIO = 6;
/** Titles that go before a first name. */
const FAMILIAR_TITLE = /^(sir|lord|lady|dame|aunt|uncle|master|sister|brother)$/;

/** The character that each mention names, if any. */
export function castOf(discourse: Discourse): Map<number, Character> {
  const { passage } = discourse;
  const cast = new Map<number, Character>();
  if (!discourse.isEnglish || !isLongText(passage)) return cast;
  const register = new NameRegister(namesOf(discourse), discourse);
  for (const names of register.people()) {
    const uses = usesOf(names);
    const sex = sexOf(names);
    const located = uses.filter(({ profile }) =>
      LOCATIVE.test(passage.tokens[profile.start - 1]?.form),
    );
    const isPlace =
      located.length >= (sex ? 2 : 1) * LOCATIVE_SHARE * uses.length &&
      names.every(({ title }) => !title) &&
      uses.every(({ speaksTurn }) => speaksTurn === NONE);
    if ((!sex && !isPlace) || uses.length < RECURRING) continue;
    const character = isPlace ? {} : { sex, ...register.familyOf(names) };
    for (const { index } of uses) cast.set(index, character);
  }
  return cast;
}

/**
 * Groups a text's names by person: first the names that share a word, and then those that a full
 * name connects.
 */
class NameRegister {
  private readonly all: readonly Name[];
  private readonly discourse: Discourse;
  private readonly byFirstWord: ReadonlyMap<string, Name[]>;
  private readonly byLastWord: ReadonlyMap<string, Name[]>;
  /** For each name, all the names of the same person. */
  private readonly aliases = new Map<Name, Name[]>();

  constructor(names: ReadonlyMap<string, Name>, discourse: Discourse) {
    this.all = [...names.values()].sort((a, b) => b.uses.length - a.uses.length);
    this.discourse = discourse;
    this.byFirstWord = groupBy(this.all, ({ words }) => words[0]);
    this.byLastWord = groupBy(this.all, lastWord);
    for (const name of this.all) this.aliases.set(name, [name]);
  }

  people(): Set<Name[]> {
    const { all } = this;
    const [surnames, others] = [true, false].map((wanted) =>
      all.filter((name) => this.isSurname(name) === wanted),
    );
    for (const name of others) this.join(name, this.sameFirstNameAs(name));
    for (const name of surnames) this.join(name, this.sameSurnameAs(name));
    // "Miss" is tried before "Mrs.", since it is usually the daughter whose first name is known.
    surnames.sort((a, b) => Number(b.title === 'miss') - Number(a.title === 'miss'));
    for (const name of surnames) this.joinUnlessMet(name, this.fullFormOf(name));
    const firstNames = others.filter((name) => countUses(this.aliasesOf(name)) >= RECURRING);
    for (const name of firstNames) this.joinUnlessMet(name, this.formalNameOf(name, firstNames));
    return new Set(this.aliases.values());
  }

  familyOf(names: readonly Name[]): Pick<Character, 'surname' | 'title' | 'isElder'> {
    const surnamed = names.filter((name) => isFull(name) || this.isSurname(name));
    const [commonest] = surnamed.toSorted((a, b) => b.uses.length - a.uses.length);
    const isElder =
      countUses(names.filter((name) => this.isSurname(name))) >
      (1 - STRAY_SHARE) * countUses(names);
    const title = names.find((name) => /^mrs?$/.test(name.title))?.title;
    return { surname: commonest && lastWord(commonest), title, isElder };
  }

  /**
   * Finds another name with the same first name: "Ann" for "Ann Lee" and "Miss Ann", and "Sir Tom"
   * for "Sir Tom Lee".
   */
  private sameFirstNameAs(name: Name): Name | undefined {
    const namesakes = this.byFirstWord
      .get(name.words[0])!
      .filter((other) => !this.isSurname(other));
    const usual = dominant([...groupBy(namesakes.filter(isFull), lastWord).values()]);
    // The titles must fit, since "Mrs. Tom Lee" is Tom's wife.
    const isOfRank = (other: Name): boolean =>
      (other.title === 'mrs') === (name.title === 'mrs') ||
      sexOf(namesakes.filter(isBare)) === 'female';
    const fits = (other: Name): boolean =>
      isOfRank(other) && (!isFull(other) || !!usual?.includes(other));
    if (!fits(name))
      return namesakes.find((other) => other.words.join() === name.words.join() && isOfRank(other));
    return namesakes.find(fits);
  }

  /**
   * Finds the titled form of a bare surname: "Mr. Lee" or "Dr. Lee" for "Lee". It is a woman's only
   * where the pronouns say so.
   */
  private sameSurnameAs({ title, words: [word], sex }: Name): Name | undefined {
    if (title) return undefined;
    const titled = this.byLastWord
      .get(word)!
      .filter(
        (other) => other.title && !isFull(other) && (other.sex ?? 'male') === (sex ?? 'male'),
      );
    return dominant(titled.map((other) => [other]))?.[0];
  }

  /** "Tom Lee" for "Lee" and "Mr. Lee", if he is the family's one well-known man. */
  private fullFormOf(name: Name): Name | undefined {
    const sex = sexOf(this.aliasesOf(name));
    const family = this.byLastWord.get(name.words[0])!;
    const { tokens } = this.discourse.passage;
    const titled = usesOf(this.aliasesOf(name).filter(({ title }) => title));
    const ofElder = titled.filter(({ profile }) =>
      tokens.slice(profile.start, profile.end).some(({ form }) => ELDER.test(form)),
    );
    if (ofElder.length > 1) return undefined;
    const fits = (other: Name): boolean => {
      const theirs = sexOf(this.aliasesOf(other));
      const titles = this.aliasesOf(other).flatMap(({ title }) => title || []);
      const isOtherwiseTitled = name.title && titles.length > 0 && !titles.includes(name.title);
      const isDaughter =
        name.title === 'mrs' &&
        countUses(this.aliasesOf(other)) > DAUGHTER_RATIO * name.uses.length;
      return (
        isFull(other) && !isOtherwiseTitled && !isDaughter && (!sex || !theirs || sex === theirs)
      );
    };
    const members = [...groupBy(family.filter(fits), (other) => other.words[0]).values()];
    // A narrator uses a real first name on its own, but never a word such as "Farmer".
    const known = members.filter(
      ([full]) => narrated(usesOf(this.aliasesOf(full).filter(isBare))).length >= RECURRING,
    );
    return dominant(known.length > 0 ? known : members)?.[0];
  }

  /** "Elizabeth" for "Lizzy", if mostly speakers use it, or if the two have one surname. */
  private formalNameOf(name: Name, names: readonly Name[]): Name | undefined {
    if (!isBare(name)) return undefined;
    const isSpoken = narrated(name.uses).length <= (1 - SPOKEN_SHARE) * name.uses.length;
    const surnameOf = (one: Name): string | undefined => this.familyOf(this.aliasesOf(one)).surname;
    const formal = names.filter(
      (other) =>
        isPetName(name.words[0], other.words[0]) &&
        ((isSpoken && sexOf(this.aliasesOf(other))) ||
          (surnameOf(name) && surnameOf(name) === surnameOf(other))),
    );
    const plain = formal.filter(isBare);
    return dominant([
      ...new Set((plain.length > 0 ? plain : formal).map((other) => this.aliasesOf(other))),
    ])?.[0];
  }

  /**
   * Whether a name is only a surname. "Lee" and "Mr. Lee" are, but "Mr. Tom" is not if the text has
   * a Tom Lee.
   */
  private isSurname(name: Name): boolean {
    if (isFull(name)) return false;
    const [word] = name.words;
    const bearers = this.byLastWord.get(word)!;
    const isFormal = ({ title }: Name): boolean =>
      !/^(|miss)$/.test(title) && !FAMILIAR_TITLE.test(title);
    const asFirst = countUses(this.byFirstWord.get(word)!.filter(isFull));
    const asLast = countUses(bearers.filter(isFull));
    const titled = bearers.filter(isFormal);
    if (titled.length === 0) {
      const mayBeFirst =
        name.uses[0].words.nameReading?.isFirstName && bearers.filter(isFull).length < 2;
      return !mayBeFirst && asLast > Math.max(asFirst, (STRAY_SHARE / 2) * name.uses.length);
    }
    const isRanked = titled.some(({ title }) => !/^mrs?$/.test(title));
    return asFirst > 0 && asLast === 0 && !isRanked ? false : asLast + countUses(titled) > asFirst;
  }

  private aliasesOf(name: Name): Name[] {
    return this.aliases.get(name)!;
  }

  /**
   * Joins two names unless they appear together, as those of a father and a son with one surname
   * do.
   */
  private joinUnlessMet(name: Name, other: Name | undefined): void {
    if (!other) return;
    const [own, theirs] = [name, other].map((one) => usesOf(this.aliasesOf(one)));
    if (!areSeenTogether(own, theirs, this.discourse)) this.join(name, other);
  }

  private join(name: Name, other: Name | undefined): void {
    if (!other || this.aliasesOf(name) === this.aliasesOf(other)) return;
    const [own, theirs] = [name, other].map((one) => sexOf(this.aliasesOf(one)));
    if (own && theirs && own !== theirs) return;
    const joined = [...this.aliasesOf(name), ...this.aliasesOf(other)];
    for (const alias of joined) this.aliases.set(alias, joined);
  }
}

/**
 * Whether two people's names appear in one sentence and voice, or tag consecutive turns, too often
 * to be one person's.
 */
export function areSeenTogether(
  own: readonly Referring[],
  theirs: readonly Referring[],
  discourse: Discourse,
): boolean {
  // Only names in the same voice count as meeting, since a narrator and a speaker may call one
  // person by two names in one sentence.
  const settingOf = ({ profile, turn }: Referring): string => `${profile.sentence} ${turn}`;
  const spoken = (use: Referring): number[] =>
    discourse.turns[use.speaksTurn]?.attributed ? [use.speaksTurn] : [];
  const settings = new Set(theirs.map(settingOf));
  const turns = new Set(theirs.flatMap(spoken));
  const meetings =
    new Set(own.map(settingOf).filter((setting) => settings.has(setting))).size +
    own.flatMap(spoken).filter((turn) => turns.has(turn - 1) || turns.has(turn + 1)).length;
  return meetings > 2 + MEETING_SHARE * Math.min(own.length, theirs.length);
}

function narrated(uses: readonly Referring[]): Referring[] {
  return uses.filter(({ turn }) => turn === NONE);
}

function isFull({ words }: Name): boolean {
  return words.length > 1;
}

function isBare(name: Name): boolean {
  return !name.title && !isFull(name);
}

function lastWord({ words }: Name): string {
  return words[words.length - 1];
}

function usesOf(names: readonly Name[]): Referring[] {
  return names.flatMap(({ uses }) => uses);
}

function countUses(names: readonly Name[]): number {
  return sum(names, ({ uses }) => uses.length);
}

function sexOf(aliases: readonly Name[]): Sex | undefined {
  const enough = STRAY_SHARE * countUses(aliases);
  const titled = aliases.find(({ sex, title }) => sex && title);
  return (aliases.find(({ sex, uses }) => sex && uses.length >= enough) ?? titled)?.sex;
}

function dominant(groups: readonly Name[][]): Name[] | undefined {
  const total = countUses(groups.flat());
  return groups.find((group) => countUses(group) >= DOMINANT * total);
}
