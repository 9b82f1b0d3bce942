import type { Gender } from '../../../lang/en/mentions/agreement.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { castOf, type Character } from './cast.ts';
import type { Discourse, Referring } from './discourse.ts';
import { isSubject } from './roles.ts';
import type { PronounClass } from './words.ts';

/** What the mentions read so far say of one entity. */
export interface KnownEntity {
  /** Each of its mentions that has been read, in document order. */
  members: number[];
  pronouns: Map<PronounClass, number>;
  /** Its commonest personal pronoun. */
  pronoun: PronounClass;
  gender: Gender;
  /** Its latest mention that is no pronoun, and its fullest name; or `NONE`. */
  description: number;
  name: number;
  /** How often it has had each name, and a mention with the commonest; or `NONE`. */
  names?: Map<number, number>;
  usualName: number;
  /**
   * The characters that its names refer to, in a long text. There are several only if a person's
   * decision joined them.
   */
  characters: Character[];
  lemmas: Set<number>;
  cores: Set<number>;
  content: Set<number>;
  /** The voices that call this entity "I" or "we", and the voices of those whom it calls "you". */
  selfVoices?: Set<number>;
  heardVoices?: Set<number>;
  /** Grows with each mention, and fades from `salienceAt` on. */
  salience: number;
  salienceAt: number;
}

/** A person's name is settled once it has been used this often. */
const SETTLED = 4;

const SALIENT_ENTITIES = 24;
const SALIENCE_HALF_LIFE = 60;
const FADING = Float64Array.from({ length: 4096 }, (_, age) => fadingAfter(age));
const PERSONAL: readonly PronounClass[] = ['I', 'we', 'you', 'he', 'she', 'it', 'they'];

/** The entities of a text as it is read from left to right. */
export class History {
  /** The entities most worth remembering, however long ago they were mentioned. */
  readonly salient: KnownEntity[] = [];
  private readonly discourse: Discourse;
  private readonly entities: (KnownEntity | undefined)[];
  /** The unread mentions to which a cataphor has linked. */
  private readonly awaited = new Set<number>();

  /** For each settled name, a mention of its bearer. */
  private readonly bearers = new Map<number, number>();
  readonly cast: ReadonlyMap<number, Character>;
  private readonly latestNaming = new Map<Character, number>();

  constructor(discourse: Discourse) {
    this.discourse = discourse;
    this.cast = castOf(discourse);
    this.entities = discourse.mentions.map(() => undefined);
  }

  /** Nothing for a mention that is unread, unless a cataphor has linked to it. */
  entityOf(mention: number): KnownEntity | undefined {
    return mention === NONE ? undefined : this.entities[mention];
  }

  /** The person who is well known by a name, if there is one. */
  bearerOf(fullName: number): KnownEntity | undefined {
    return this.entityOf(this.bearers.get(fullName) ?? NONE);
  }

  characterOf(mention: number): Character | undefined {
    return this.cast.get(mention);
  }

  /** The latest mention read that names the same character, or `NONE`. */
  namesakeOf(mention: number): number {
    const character = this.cast.get(mention);
    return (character && this.latestNaming.get(character)) ?? NONE;
  }

  /**
   * Whether the mention names a character, and one of its candidates is known to be that character.
   */
  recognises(mention: number, candidates: readonly number[]): boolean {
    const character = this.cast.get(mention);
    if (!character || !this.latestNaming.has(character)) return false;
    return candidates.some((other) => this.entityOf(other)?.characters.includes(character));
  }

  salienceOf(entity: KnownEntity, now: number): number {
    const age = now - entity.salienceAt;
    return entity.salience * (age >= 0 && age < FADING.length ? FADING[age] : fadingAfter(age));
  }

  /** Reads the next mention, which links to `target` on either side, or to `NONE`. */
  read(index: number, target: number): void {
    let entity = this.entities[index];
    const other = this.entityOf(target);
    if (entity && other && entity !== other) entity = this.merge(other, entity);
    entity ??= other ?? newEntity(index);
    this.add(entity, this.discourse.mentions[index]);
    const character = this.cast.get(index);
    if (character) this.latestNaming.set(character, index);
    this.awaited.delete(index);
    if (target > index) {
      this.entities[target] = entity;
      this.awaited.add(target);
      addCharacter(entity, this.cast.get(target));
    }
    this.remember(entity, index);
  }

  /** Makes one entity of an earlier mention's, if there is one, and that of the one just read. */
  unite(earlier: number, latest: number): void {
    const [known, own] = [this.entityOf(earlier), this.entityOf(latest)];
    if (known && own && known !== own) this.remember(this.merge(known, own), latest);
  }

  private add(entity: KnownEntity, mention: Referring): void {
    const { index, words, syntax, voice, hearer } = mention;
    const { pronoun } = words;
    this.entities[index] = entity;
    insertInOrder(entity.members, index);
    addCharacter(entity, this.cast.get(index));
    const now = Math.max(index, entity.salienceAt);
    entity.salience = this.salienceOf(entity, now) + (isSubject(syntax) ? 1.5 : 1);
    entity.salienceAt = now;

    if (PERSONAL.includes(pronoun)) {
      entity.pronouns.set(pronoun, (entity.pronouns.get(pronoun) ?? 0) + 1);
      const count = (name: PronounClass): number => entity.pronouns.get(name) ?? 0;
      if (count(pronoun) >= count(entity.pronoun)) entity.pronoun = pronoun;
      if (pronoun === 'he' || pronoun === 'she') {
        entity.gender = count('he') > count('she') ? 'male' : 'female';
      }
      if (pronoun === 'I' || pronoun === 'we') (entity.selfVoices ??= new Set()).add(voice);
      if (pronoun === 'you' && hearer !== NONE) (entity.heardVoices ??= new Set()).add(hearer);
    } else if (pronoun === 'no pronoun') {
      this.describe(entity, mention);
    }
  }

  private describe(entity: KnownEntity, { index, words }: Referring): void {
    entity.description = Math.max(entity.description, index);
    entity.lemmas.add(words.lemma);
    entity.cores.add(words.core);
    for (const word of words.content) entity.content.add(word);
    if (words.name.length > 0) this.name(entity, this.discourse.mentions[index]);
    const isVague = entity.gender !== 'male' && entity.gender !== 'female';
    if (isVague && words.gender !== 'unknown') entity.gender = words.gender;
  }

  private name(entity: KnownEntity, { index, words }: Referring): void {
    const { mentions } = this.discourse;
    entity.names ??= new Map();
    const count = (entity.names.get(words.fullName) ?? 0) + 1;
    entity.names.set(words.fullName, count);
    const usual = mentions[entity.usualName]?.words.fullName ?? NONE;
    if (count > (entity.names.get(usual) ?? 0)) entity.usualName = index;
    const isPerson = entity.pronouns.has('he') || entity.pronouns.has('she');
    const isUsual = mentions[entity.usualName].words.fullName === words.fullName;
    if (isPerson && isUsual && count >= SETTLED && !this.bearers.has(words.fullName)) {
      this.bearers.set(words.fullName, index);
    }
    if (words.name.length > (mentions[entity.name]?.words.name.length ?? 0)) entity.name = index;
  }

  private merge(a: KnownEntity, b: KnownEntity): KnownEntity {
    const [kept, absorbed] = a.members.length >= b.members.length ? [a, b] : [b, a];
    for (const member of absorbed.members) this.add(kept, this.discourse.mentions[member]);
    for (const character of absorbed.characters) addCharacter(kept, character);
    for (const later of this.awaited) {
      if (this.entities[later] === absorbed) this.entities[later] = kept;
    }
    const place = this.salient.indexOf(absorbed);
    if (place >= 0) this.salient.splice(place, 1);
    return kept;
  }

  /**
   * Updates the list of salient entities. Size counts too, so that a main character survives a
   * chapter's absence.
   */
  private remember(entity: KnownEntity, now: number): void {
    const { salient } = this;
    if (salient.includes(entity)) return;
    salient.push(entity);
    if (salient.length <= SALIENT_ENTITIES) return;
    const worth = salient.map(
      (one) => this.salienceOf(one, now) + Math.log2(one.members.length) / 2,
    );
    salient.splice(worth.indexOf(Math.min(...worth)), 1);
  }
}

function fadingAfter(mentions: number): number {
  return 0.5 ** (mentions / SALIENCE_HALF_LIFE);
}

/**
 * A novel has tens of thousands of entities, so the fields that few of them need are made on first
 * use.
 */
function newEntity(index: number): KnownEntity {
  return {
    members: [],
    pronouns: new Map(),
    pronoun: 'no pronoun',
    gender: 'unknown',
    description: NONE,
    name: NONE,
    names: undefined,
    usualName: NONE,
    characters: [],
    lemmas: new Set(),
    cores: new Set(),
    content: new Set(),
    selfVoices: undefined,
    heardVoices: undefined,
    salience: 0,
    salienceAt: index,
  };
}

function addCharacter({ characters }: KnownEntity, character: Character | undefined): void {
  if (character && !characters.includes(character)) characters.push(character);
}

export function insertInOrder(sorted: number[], value: number): void {
  let at = sorted.length;
  sorted.push(value);
  for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
  sorted[at] = value;
}
