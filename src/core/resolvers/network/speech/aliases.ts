// What a book's dialogue shows of its cast that the names alone do not: who answers to a name, and
// who speaks under a description.
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { groupBy } from '../../../util/lists.ts';
import { areSeenTogether, type Character } from '../features/cast.ts';
import type { Referring } from '../features/discourse.ts';
import { attributeTurns } from './dialogue.ts';
import { evidenceOn } from './evidence.ts';
import { kinFinder } from './kin.ts';
import type { Belief, Cast, Party } from './parties.ts';
import type { Scene } from './scene.ts';
import { isVocative } from './vocatives.ts';

type Characters = Cast['cast'];

/** A description counts as a character if it is the speaker in this many speech tags. */
const TELLING_TAGS = 4;
/**
 * A name may be another character's alias if it tags fewer turns than this for each time that it is
 * used to address someone.
 */
const TAGS_A_CALL = 0.15;
/**
 * The name is an alias of whoever is the addressee of this many of those calls, and of this share,
 * well ahead of anyone else.
 */
const TELLING_CALLS = 3.5;
const TELLING_SHARE = 0.45;
const LEAD = 2.5;
/** With fewer calls than this, a name that the narrator uses more is a character of its own. */
const MANY_CALLS = 8;

function usesByParty(cast: Characters, { discourse, parties }: Scene): Map<Party, Referring[]> {
  const uses = [...cast.keys()].map((use) => discourse.mentions[use]);
  return groupBy(uses, ({ index }) => parties.of(index));
}

/**
 * Adds characters known by a description, such as "the stranger" who speaks again and again. If the
 * ranker took him for a named character, that stands unless the two appear together.
 */
export function withDescribed(cast: Characters, scene: Scene): Characters {
  const { discourse, talk, parties } = scene;
  const { mentions } = discourse;
  const wider = new Map(cast);
  const kinOf = kinFinder(discourse, cast, (mention) => parties.of(mention));
  for (const { index } of mentions) {
    const relative = talk.turnOf[index] ? NONE : kinOf(index);
    if (relative !== NONE) wider.set(index, cast.get(relative)!);
  }

  const tags = new Set(talk.levels[0].map(({ tag }) => tag));
  const named = usesByParty(cast, scene);
  const described = mentions.filter(
    ({ index, words, profile }) =>
      words.determiner === 'the' && !cast.has(index) && profile.number !== 'plural',
  );
  for (const all of groupBy(described, ({ profile }) => profile.wording).values()) {
    if (all.filter(({ index }) => tags.has(index)).length < TELLING_TAGS) continue;
    const groups = [...groupBy(all, ({ index }) => parties.of(index))]
      .map(([party, uses]) => {
        const names = named.get(party);
        // Only names in the narration count: someone named only by speakers, as a narrator is,
        // would never appear beside a description.
        const narrated = names?.filter(({ index }) => !talk.turnOf[index]).length ?? 0;
        const isTheirs =
          names && narrated > names.length / 5 && !areSeenTogether(uses, names, discourse);
        return { party, uses, bearer: isTheirs ? cast.get(names[0].index) : undefined };
      })
      .sort((a, b) => b.uses.length - a.uses.length);
    const [{ party, uses, bearer }] = groups;
    // A description such as "the young man" may mean different characters at different times.
    if (bearer && uses.length < all.length / 2) continue;
    const character: Character = bearer ?? {
      sex: parties.sexOf(party) === 'female' ? 'female' : 'male',
    };
    const unclaimed = groups.flatMap((group) => (group.bearer ? [] : group.uses));
    for (const { index } of unclaimed) wider.set(index, character);
  }
  return wider;
}

/**
 * Joins aliases by who answers to them: "Miss Hale" is Margaret if Margaret is the addressee
 * whenever that name is called.
 */
export function withAnswerers(cast: Characters, scene: Scene): Cast {
  const { discourse, talk, parties } = scene;
  const [turns] = talk.levels;
  const usesOf = usesByParty(cast, scene);
  const doubtful = calledNames(usesOf, scene);
  if (doubtful.size === 0) return { cast };

  const attributions = attributeTurns(evidenceOn(turns, { ...scene, doubtful }));
  const attributionOf = new Map(turns.map((turn, at) => [turn, attributions[at]]));
  const characterOf = (party: Party): Character => cast.get(usesOf.get(party)![0].index)!;
  const joined = new Map(cast);
  let narrator: Character | undefined;
  for (const [party, calls] of [...doubtful].sort((a, b) => b[1].length - a[1].length)) {
    const called = new Set(calls.map(({ index }) => talk.turnOf[index]!));
    const votes: Belief = new Map();
    for (const turn of called) {
      for (const [other, p] of attributionOf.get(turn)!.addressee) {
        const fits = [characterOf(party).sex, 'either'].includes(parties.sexOf(other));
        if (fits && !parties.isStranger(other)) votes.set(other, (votes.get(other) ?? 0) + p);
      }
    }
    const [[best, count] = [party, 0], [, next] = [party, 0]] = [...votes].sort(
      (a, b) => b[1] - a[1],
    );
    if (count < Math.max(TELLING_CALLS, TELLING_SHARE * called.size, LEAD * next)) continue;
    const own = usesOf.get(party)!;
    if (best === parties.narrator) narrator ??= characterOf(party);
    else if (usesOf.has(best) && !areSeenTogether(own, usesOf.get(best)!, discourse)) {
      for (const { index } of own) joined.set(index, characterOf(best));
    }
  }
  return { cast: joined, narrator };
}

/**
 * The characters who are often addressed by name but hardly ever said to speak, with those calls.
 */
function calledNames(
  usesOf: ReadonlyMap<Party, readonly Referring[]>,
  { discourse, talk }: Scene,
): Map<Party, Referring[]> {
  const tags = new Set(talk.levels[0].map(({ tag }) => tag));
  const called = new Map<Party, Referring[]>();
  for (const [party, uses] of usesOf) {
    const narrated = uses.filter(({ index }) => !talk.turnOf[index]);
    const calls = uses.filter(
      (use) =>
        talk.turnOf[use.index] && !talk.turnOf[use.index]!.outer && isVocative(use, discourse),
    );
    const tagging = narrated.filter(({ index }) => tags.has(index));
    const isCalled = calls.length > Math.max(TELLING_CALLS, Math.min(narrated.length, MANY_CALLS));
    if (isCalled && tagging.length <= TAGS_A_CALL * calls.length) called.set(party, calls);
  }
  return called;
}
