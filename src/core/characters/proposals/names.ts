// Whether two people's names could be one person's, by what the text itself shows of its names.
import { titleGender } from '../../lang/en/mentions/agreement.ts';
import { appendTo } from '../../util/lists.ts';
import type { Form } from '../forms.ts';

/**
 * `same`: they share a first name, or differ by a title alone. `kin`: they share a surname.
 * `open`: one has only a first name and the other only a surname, or one may be a married name or a
 * nickname. `rival`: they have different first names, surnames or titles.
 */
export type Likeness = 'same' | 'kin' | 'open' | 'rival';

/** Everything that a set of names says about its bearer. */
interface Naming {
  readonly titles: readonly string[];
  readonly firsts: readonly string[];
  readonly surnames: readonly string[];
}

const RANK =
  /^(dr|doctor|colonel|captain|major|general|professor|inspector|rev|reverend|cousin|old|young|little)$/;
/** These go with a surname, where Sir, Lady and Aunt may go with a first name. */
const BEFORE_SURNAME = /^(mr|mrs|dr|colonel|captain|major|general|professor|inspector)$/;
const MARRIED = /^(mrs|lady|madame)$/;
const NOBLE = /^(sir|lord)$/;
const UNMARRIED = /^(miss|mademoiselle)$/;

function isTitle(word: string): boolean {
  return titleGender(word) !== undefined || RANK.test(word);
}

function wordsOf({ key }: Form): { titles: string[]; words: string[] } {
  const all = key.split(/[\s.]+/).filter(Boolean);
  return { titles: all.filter(isTitle), words: all.filter((word) => !isTitle(word)) };
}

/**
 * Learns a text's first names and surnames. After "Charlotte Lucas", it knows that "Lucas" is a
 * surname and that Charlotte is one of that family.
 */
export class NameBook {
  /** For each word, its uses as a surname minus its uses as a first name. */
  readonly #lastness = new Map<string, number>();
  /** The surnames that each first name occurs with. */
  readonly #families = new Map<string, string[]>();

  constructor(names: readonly Form[]) {
    const count = (word: string, uses: number): unknown =>
      this.#lastness.set(word, (this.#lastness.get(word) ?? 0) + uses);
    for (const name of names) {
      const { titles, words } = wordsOf(name);
      const uses = name.mentions.length;
      if (words.length > 1) {
        appendTo(this.#families, words[0], words.at(-1)!);
        count(words[0], -uses);
        count(words.at(-1)!, uses);
      } else if (titles.some((title) => BEFORE_SURNAME.test(title))) {
        // A title is weaker evidence of a surname than a full name is: a servant calls John
        // Cavendish "Mr. John".
        count(words[0], uses / 4);
      }
    }
  }

  #read(names: readonly Form[]): Naming {
    const all = names.map(wordsOf);
    const isSurname = ({ titles, words }: (typeof all)[number]): boolean =>
      (this.#lastness.get(words[0]) ?? Number(titles.includes('miss'))) > 0;
    const single = all.filter(({ words }) => words.length === 1);
    const full = all.filter(({ words }) => words.length > 1);
    return {
      titles: all.flatMap(({ titles }) => titles),
      firsts: [...full, ...single.filter((name) => !isSurname(name))].map(({ words }) => words[0]),
      surnames: [...full, ...single.filter(isSurname)].map(({ words }) => words.at(-1)!),
    };
  }

  likeness(ofOne: readonly Form[], ofOther: readonly Form[]): Likeness {
    const [a, b] = [this.#read(ofOne), this.#read(ofOther)];
    const has = (pattern: RegExp, { titles }: Naming): boolean =>
      titles.some((one) => pattern.test(one));
    if (shares(a.firsts, b.firsts)) {
      return differ(a.surnames, b.surnames) && !has(MARRIED, a) && !has(MARRIED, b)
        ? 'rival'
        : 'same';
    }
    if (differ(a.firsts, b.firsts)) {
      const isShort = canShorten(a.firsts[0], b.firsts[0]);
      return isShort && !differ(a.surnames, b.surnames) ? 'open' : 'rival';
    }
    const [familyOfA, familyOfB] = [a, b].map(({ firsts, surnames }) => [
      ...surnames,
      ...firsts.flatMap((first) => this.#families.get(first) ?? []),
    ]);
    const marries = has(MARRIED, a) !== has(MARRIED, b);
    if (differ(familyOfA, familyOfB))
      return marries && (a.firsts.length > 0 || b.firsts.length > 0) ? 'open' : 'rival';
    const isUnequal = has(NOBLE, a) !== has(NOBLE, b) && has(/^mr$/, has(NOBLE, a) ? b : a);
    if (!shares(familyOfA, familyOfB)) return isUnequal ? 'rival' : 'open';
    // Mrs. and Miss of one surname are mother and daughter.
    if (marries && (has(UNMARRIED, a) || has(UNMARRIED, b))) return 'rival';
    return a.firsts.length + b.firsts.length === 0 ? 'same' : 'kin';
  }
}

export function isMarriedName(name: Form): boolean {
  return wordsOf(name).titles.some((title) => MARRIED.test(title));
}

function shares(a: readonly string[], b: readonly string[]): boolean {
  return a.some((word) => b.includes(word));
}

function differ(a: readonly string[], b: readonly string[]): boolean {
  return a.length > 0 && b.length > 0 && !shares(a, b);
}

/**
 * Whether one name could be a short form of the other, as Jim is of James and Lizzy of Elizabeth.
 */
function canShorten(a: string, b: string): boolean {
  return a[0] === b[0] || a.includes(b.slice(0, 3)) || b.includes(a.slice(0, 3));
}
