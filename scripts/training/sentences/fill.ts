import type { Random } from '../../../src/core/ml/random.ts';
import { PHRASES } from './phrases.ts';
import {
  agreeing,
  castReferent,
  type Gender,
  opposite,
  type Pick,
  type Referent,
} from './referents.ts';
import { RELATIVES } from './words.ts';

const CHOICE = /\(([^()]*)\)/g;
const PHRASE_SLOT = /\{([a-z]+)\}/g;
const REFERENT_SLOT = /\{([A-Z])(?:\.([a-z]+)|=([^}!]+))?(!)?\}/g;
const SENTENCE_START = /(^"?|[.?] "?|\." "?|[,:] ")(\[*)([a-z])/g;

/**
 * Turns a template into a line in the notation of samples/README.md, which it extends:
 *
 * - `(a/b)` is a choice, and `{did}` a phrase from `PHRASES`.
 * - `{same}` and `{other}` are a relative of A's gender and of the other.
 * - `{A}` mentions a referent: A and C are of one gender, B and the first name V of the other; N is
 *   ungendered, Q quantified and P plural; T is a thing, U things, D an animal, O an organisation.
 * - `{A.he}`, `{A.him}`, `{A.his}`, `{A.self}` and `{A.was}` agree with it, `{A.s}` is its
 *   possessive, and `{A=I}` mentions it with the given words. A final `!` marks a cataphor.
 */
export function fillTemplate(template: string, random: Random): string {
  const pick: Pick = (items) => items[Math.floor(random() * items.length)];
  const gender = pick<Gender>(['female', 'male']);
  const phrases: typeof PHRASES = {
    ...PHRASES,
    same: RELATIVES[gender],
    other: RELATIVES[opposite(gender)],
  };
  const pickNew = withoutRepeats(pick);
  const expand = (written: string): string =>
    written.replace(PHRASE_SLOT, (_, slot: string) => {
      if (!phrases[slot]) throw new Error(`Unknown slot "${slot}" in: ${template}`);
      return expand(pickNew(phrases[slot]));
    });

  const cast = new Map<string, Referent>();
  const chosen = template.replace(CHOICE, (_, options: string) => pick(options.split('/')));
  const filled = expand(chosen).replace(
    REFERENT_SLOT,
    (_, role: string, form?: string, given?: string, flag = '') => {
      const referent = cast.get(role) ?? castReferent(role, gender, template, { pick, pickNew });
      cast.set(role, referent);
      const text = given ?? wordsFor(referent, form);
      return form === 'was' ? text : `[${text}|${role.toLowerCase()}:${referent.type}${flag}]`;
    },
  );
  return typeFirstMentionsOnly(filled).replace(
    SENTENCE_START,
    (_, before: string, brackets: string, letter: string) =>
      before + brackets + letter.toUpperCase(),
  );
}

function wordsFor(referent: Referent, form: string | undefined): string {
  if (form === undefined) return referent.phrase;
  return form === 's' ? `${referent.phrase}'s` : agreeing(referent, form);
}

/** A name or a noun phrase that came up twice would be one entity labelled as two. */
function withoutRepeats(pick: Pick): Pick {
  const used = new Set<string>();
  // Phrases are compared by their last word, which stays the same when they are inflected.
  const keyOf = (item: unknown): string => String(item).replace(/^.* /, '');
  return (items) => {
    const unused = items.filter((item) => !used.has(keyOf(item)));
    const item = pick(unused.length > 0 ? unused : items);
    used.add(keyOf(item));
    return item;
  };
}

function typeFirstMentionsOnly(line: string): string {
  const seen = new Set<string>();
  return line.replace(/\|([a-z]+):[a-z]+/g, (label, chain: string) => {
    if (seen.has(chain)) return `|${chain}`;
    seen.add(chain);
    return label;
  });
}
