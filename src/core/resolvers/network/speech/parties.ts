// The parties to a text's dialogue: the ranker's entities without their "I" and "you", which is as
// much as can be known before the speakers are.
import { isLongText } from '../../../doc/long-text.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { GuardedClusters } from '../../../resolve/decisions.ts';
import type { Contrast } from '../../../resolve/scores.ts';
import { groupBy, sum } from '../../../util/lists.ts';
import type { Character } from '../features/cast.ts';
import type { Discourse, Referring } from '../features/discourse.ts';
import type { Sex } from '../features/personal-names.ts';
import type { Deixis, FirstReading } from './deixis.ts';
import { labelsOf } from './labels.ts';
import type { Talk } from './turns.ts';

/**
 * An entity, identified by its first mention. One that has no mention yet gets a number past the
 * last mention's.
 */
export type Party = number;

/** A probability for each of some parties. */
export type Belief = Map<Party, number>;

/** A book's characters, and the one of them who tells it. */
export interface Cast {
  readonly cast: ReadonlyMap<number, Character>;
  readonly narrator?: Character;
}

/** A narrator says "I" at least once in this many tokens, or "I said" this many times. */
const NARRATOR_EVERY = 400;
const NARRATOR_TAGS = 5;

export class Parties {
  /** Contrasts that keep two speaker labels apart in any decoder. */
  readonly contrasts: readonly Contrast[];
  /** Whoever tells a long text in the first person. */
  readonly narrator: Party | undefined;
  private readonly reading: FirstReading;
  private readonly deixis: Deixis;
  private readonly clusters: GuardedClusters;
  private readonly sexes: ReadonlyMap<Party, Sex | 'either'>;
  /** By a speaker's name, in lower case. */
  private readonly labelled = new Map<string, Party>();
  /** Where mentions have gone since the speakers were found. */
  private readonly moved = new Map<number, Party>();
  private unmentioned: Party;

  constructor(reading: FirstReading, talk: Talk, deixis: Deixis, { cast, narrator }: Cast) {
    const { discourse, scores, decisions } = reading;
    const { mentions, passage } = discourse;
    this.reading = reading;
    this.deixis = deixis;
    this.unmentioned = mentions.length;

    const labels = labelsOf(talk, discourse, deixis);
    const characters = groupBy(cast.keys(), (use) => cast.get(use));
    this.contrasts = [...labels].flatMap(([value, uses]) =>
      uses.map((mention): Contrast => ({ mention, respect: 'speaker', value, rule: 'speaker' })),
    );
    const ofCast = [...characters.values()].map(([mention]): Contrast => ({
      mention,
      respect: 'character',
      value: `${mention}`,
      rule: 'character',
    }));
    const profiles = mentions.map(({ profile }) => profile);
    this.clusters = new GuardedClusters(profiles, decisions, [
      ...(scores.contrasts ?? []),
      ...this.contrasts,
      ...ofCast,
    ]);

    const telling = mentions.flatMap(({ words, index }) =>
      words.pronoun === 'I' && !talk.turnOf[index] ? index : [],
    );
    const tags = new Set(talk.levels[0].map(({ tag }) => tag));
    const isNarrated =
      isLongText(passage) &&
      (telling.length * NARRATOR_EVERY >= passage.tokens.length ||
        telling.filter((use) => tags.has(use)).length >= NARRATOR_TAGS);
    const ofNarrator = isNarrated ? [...telling, ...(characters.get(narrator) ?? [])] : [];
    for (const uses of [...labels.values(), ...characters.values(), ofNarrator]) {
      for (const use of uses) this.join(use, uses[0]);
    }
    // This is needed only in a short text, since a book's cast already keeps its names apart.
    const speakers = isLongText(passage)
      ? []
      : talk.levels
          .flat()
          .flatMap(({ tag, actor }) => [tag, actor].filter((one) => deixis.names.has(one)));
    this.followLinks(new Set([...labels.values()].flat()), new Set(ofNarrator), new Set(speakers));

    for (const [name, [use]] of labels) this.labelled.set(name, this.of(use));
    this.narrator = isNarrated ? this.of(telling[0]) : undefined;
    this.sexes = sexesOf(discourse, cast, (mention) => this.of(mention));
  }

  of(mention: number): Party {
    return this.moved.get(mention) ?? this.clusters.firstOf(mention);
  }

  move(mention: number, party: Party): void {
    this.moved.set(mention, party);
  }

  hasMoved(mention: number): boolean {
    return this.moved.has(mention) && this.moved.get(mention) !== this.clusters.firstOf(mention);
  }

  /** Makes a party for someone who has not been mentioned yet. */
  stranger(): Party {
    return this.unmentioned++;
  }

  isStranger(party: Party): boolean {
    return party >= this.reading.joins.length;
  }

  /** The party that a label or the file calls by this name. */
  called(name: string): Party {
    const key = name.toLowerCase();
    if (!this.labelled.has(key)) this.labelled.set(key, this.stranger());
    return this.labelled.get(key)!;
  }

  ofDecided(entity: number | undefined): Party | undefined {
    const mention = entity === undefined ? NONE : this.deixis.decided.indexOf(entity);
    return mention === NONE ? undefined : this.of(mention);
  }

  /** Nothing for a party that is not known to be one person. */
  sexOf(party: Party): Sex | 'either' | undefined {
    return this.isStranger(party) ? 'either' : this.sexes.get(party);
  }

  /**
   * The parties that the ranker thought a mention could be. The rest of the probability is for
   * somebody new.
   */
  candidatesOf(mention: number): Belief {
    const { scores, joins } = this.reading;
    const { offsets, mention: targets, probability } = scores.links;
    const belief: Belief = new Map();
    const add = (to: number, p: number): void => {
      const anchor = this.deixis.anchors[to];
      if (anchor !== NONE) belief.set(this.of(anchor), (belief.get(this.of(anchor)) ?? 0) + p);
    };
    for (let at = offsets[mention]; at < offsets[mention + 1]; at++)
      add(targets[at], probability[at]);
    if (joins[mention] === NONE) add(mention, scores.newEntity![mention]);
    return belief;
  }

  /** Like `candidatesOf`, for "he" or "she", which must refer to somebody. */
  referentsOf(mention: number): Belief {
    const belief = this.candidatesOf(mention);
    const total = sum([...belief.values()]);
    return total > 0
      ? new Map([...belief].map(([party, p]) => [party, p / total]))
      : new Map([[this.of(mention), 1]]);
  }

  /**
   * Groups mentions by the ranker's links. A label's party takes only mentions with its name, and
   * the narrator's only "I" and what is predicated of it.
   */
  private followLinks(
    labels: ReadonlySet<number>,
    ofNarrator: ReadonlySet<number>,
    speakers: ReadonlySet<number>,
  ): void {
    const { mentions } = this.reading.discourse;
    const { anchors, names } = this.deixis;
    const [narrator] = ofNarrator;
    this.reading.joins.forEach((to, index) => {
      if (to === NONE || anchors[index] !== index || anchors[to] === NONE || ofNarrator.has(index))
        return;
      const [own, other] = [mentions[index], mentions[anchors[to]]];
      if (labels.has(index) && !sharesWord(own, other)) return;
      if (speakers.has(index) && this.isAnothers(own, other)) {
        const namesake = [...names].findLast(
          (name) => name < index && sharesWord(own, mentions[name]),
        );
        return namesake === undefined ? undefined : this.join(index, namesake);
      }
      const isNarrator = narrator !== undefined && this.of(other.index) === this.of(narrator);
      if (!isNarrator || own.syntax.predicatedOf !== NONE) this.join(index, other.index);
    });
  }

  /**
   * Whether the mention is a first name and the other's party has only different names: "John" is
   * not "Peter".
   */
  private isAnothers(own: Referring, other: Referring): boolean {
    const { mentions } = this.reading.discourse;
    const theirs = [...this.deixis.names].filter(
      (name) => name < own.index && this.of(name) === this.of(other.index),
    );
    const isOther = (name: Referring): boolean =>
      name.words.title === NONE && !sharesWord(own, name);
    return (
      own.words.nameReading?.isFirstName === true &&
      own.words.title === NONE &&
      theirs.length > 0 &&
      theirs.every((name) => isOther(mentions[name]))
    );
  }

  /** Joins two mentions' parties, unless a decision, a label or a contrast keeps them apart. */
  private join(mention: number, other: number): void {
    const [from, to] =
      this.deixis.decided[mention] === undefined ? [mention, other] : [other, mention];
    if (this.clusters.allows(from, to)) this.clusters.take(from, to);
  }
}

/** How much a description's gender counts, compared with a pronoun's or a character's. */
const DESCRIBED = 0.4;

function sexesOf(
  { mentions }: Discourse,
  cast: Cast['cast'],
  partyOf: (mention: number) => Party,
): Map<Party, Sex | 'either'> {
  const votes = new Map<Party, { male: number; female: number; animate: number; neuter: number }>();
  for (const { index, words, profile } of mentions) {
    // "This" and "that" are no sign of a person, though their gender is unknown.
    const isPronoun = !/^(no pronoun|this|that)$/.test(words.pronoun);
    const written =
      profile.number === 'plural' ? 'neuter' : words.pronoun === 'I' ? 'animate' : words.gender;
    const gender = cast.has(index) ? (cast.get(index)!.sex ?? 'neuter') : written;
    if (gender === 'unknown' && !isPronoun && profile.type !== 'proper') continue;
    const party = partyOf(index);
    if (!votes.has(party)) votes.set(party, { male: 0, female: 0, animate: 0, neuter: 0 });
    votes.get(party)![gender === 'unknown' ? 'animate' : gender] +=
      isPronoun || cast.has(index) ? 1 : DESCRIBED;
  }
  const sexes = new Map<Party, Sex | 'either'>();
  for (const [party, { male, female, animate, neuter }] of votes) {
    if (male + female + animate <= neuter) continue;
    const isKnown = Math.abs(male - female) >= Math.max(DESCRIBED, animate / 10);
    sexes.set(party, isKnown ? (male > female ? 'male' : 'female') : 'either');
  }
  return sexes;
}

function sharesWord({ words }: Referring, other: Referring): boolean {
  return words.content.some((word) => other.words.content.includes(word));
}
