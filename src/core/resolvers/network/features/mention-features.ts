import { addVector } from '../../../lang/en/lexicon/vectors.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { binOf, combine, hashText } from '../../../ml/hashing.ts';
import { IntList } from '../../../ml/sparse-rows.ts';
import type { Discourse, Referring } from './discourse.ts';

export const MENTION_BUCKETS = 2 ** 13;
/** The head, the whole phrase, the governing word and the words around. */
export const VECTORS_PER_MENTION = 4;

/** Only words this common are features in themselves; rarer ones speak through their vectors. */
const COMMON_WORDS = 1200;
/**
 * In a language without word vectors, the words of these classes take the place of the common
 * words.
 */
const CLOSED_CLASSES = new Set(['ADP', 'AUX', 'CCONJ', 'DET', 'PART', 'PRON', 'PUNCT', 'SCONJ']);
const CONTEXT_WORDS = 5;
const CONTEXT_TAGS = new Set(['NOUN', 'VERB', 'ADJ', 'PROPN']);
const COUNTS = [0, 1, 2, 3, 5, 9];
const LENGTHS = [1, 2, 3, 4, 6, 9, 14];
const RARITIES = [-1, 0, 500, 1500, 4000, 10_000, 25_000];
const FEMININITIES = [-Infinity, -0.7, -0.4, -0.15, 0.15, 0.4, 0.7];
const PERSONHOODS = [-Infinity, 0.2, 0.35, 0.5, 0.65, 0.8];
const CONFIDENCES = [0, 0.2, 0.35, 0.5, 0.7, 0.85, 0.95];
/** Counts stop at this distance in mentions, so that a novel looks like the training texts. */
const COUNTING_REACH = 300;

/** Each mention's hashed features: mention `m` has those from `offsets[m]` to `offsets[m + 1]`. */
export interface MentionRows {
  readonly offsets: Int32Array;
  readonly features: Int32Array;
}

/** `scheme` names the annotation scheme, so that corpora which disagree can be learned together. */
export function mentionRows(discourse: Discourse, scheme: string): MentionRows {
  const offsets = new Int32Array(discourse.mentions.length + 1);
  const features = new IntList();
  const recurrences = countRecurrences(discourse.mentions);
  for (const mention of discourse.mentions) {
    const add: AddFeature = (name, value) => {
      const hash = combine(hashText(name), hashText(String(value)));
      features.push((hash >>> 0) % MENTION_BUCKETS);
    };
    add('scheme', scheme);
    add('earlier heads', binOf(recurrences.earlier[mention.index], COUNTS));
    add('later heads', binOf(recurrences.later[mention.index], COUNTS));
    addForm(mention, discourse, add);
    addSyntax(mention, discourse, add);
    addSetting(mention, discourse, add);
    offsets[mention.index + 1] = features.length;
  }
  return { offsets, features: features.toArray() };
}

type AddFeature = (name: string, value: unknown) => void;

function commonWord(position: number, { passage, vectorRows, isEnglish }: Discourse): string {
  const token = passage.tokens[position];
  if (!token) return '';
  const row = vectorRows[position];
  const isCommon = isEnglish
    ? row >= 0 && row < COMMON_WORDS
    : CLOSED_CLASSES.has(passage.syntax.upos[position]);
  return isCommon ? token.form.toLowerCase() : passage.syntax.xpos[position];
}

function addForm({ profile, words }: Referring, discourse: Discourse, add: AddFeature): void {
  const { passage } = discourse;
  const { head, start, end, confidence } = profile;
  add('type', `${profile.type} ${profile.determination}`);
  add('pronoun', `${words.pronoun} ${profile.reflexive} ${profile.possessive}`);
  add('agreement', `${words.gender} ${profile.number}`);
  add('tag', `${passage.syntax.upos[head]} ${passage.syntax.xpos[head]}`);
  add('head', commonWord(head, discourse));
  add('first', commonWord(start, discourse));
  add('last', passage.syntax.xpos[end - 1]);
  add(
    'determiner',
    words.determiner.length <= 7 && profile.determination !== 'possessed'
      ? words.determiner
      : 'other',
  );
  add('length', binOf(end - start, LENGTHS));
  add('rarity', binOf(words.vectorRow, RARITIES));
  add('confidence', confidence === undefined ? 'given' : binOf(confidence, CONFIDENCES));
  if (words.pronoun !== 'no pronoun') return;
  const { form } = passage.tokens[head];
  const { sense } = words;
  add('category', `${sense?.category} ${sense?.sometimesPerson}`);
  add('capital', /^\p{Lu}/u.test(form));
  if (words.name.length === 0) return;
  add('name', `${Math.min(words.name.length, 3)} ${words.title !== NONE} ${sense?.instance}`);
  add('name ending', form.slice(-1));
  if (!words.nameReading) return;
  add('femininity', binOf(words.nameReading.femininity, FEMININITIES));
  add('personhood', binOf(words.nameReading.personhood, PERSONHOODS));
}

function addSyntax({ profile, syntax }: Referring, discourse: Discourse, add: AddFeature): void {
  const { deprel, xpos } = discourse.passage.syntax;
  const { head, start, end } = profile;
  const governor = syntax.ancestors[1] ?? NONE;
  add('role', syntax.role);
  add('relation', deprel[head]);
  add('preposition', syntax.preposition);
  add('depth', binOf(syntax.ancestors.length, LENGTHS));
  add('before', commonWord(start - 1, discourse));
  add('after', commonWord(end, discourse));
  add('nested', profile.enclosing !== NONE);
  for (const child of discourse.children[head])
    add('child', `${deprel[child]} ${child >= start && child < end}`);
  if (governor === NONE) return;
  add('governor', xpos[governor]);
  add('governor relation', deprel[governor]);
  if (profile.words.length === 1) {
    for (const sister of discourse.children[governor]) {
      if (sister > head && /^(csubj|ccomp|xcomp|advcl)/.test(deprel[sister]))
        add('sister', deprel[sister]);
    }
  }
}

function addSetting(mention: Referring, { passage, turns }: Discourse, add: AddFeature): void {
  const { profile, turn } = mention;
  const sentence = passage.sentences[profile.sentence];
  const ending = passage.tokens[sentence.end - 1].form;
  add('place', `${profile.firstInSentence} ${sentence.startsParagraph === true}`);
  add('sentence', binOf(profile.sentence, COUNTS));
  add('whole sentence', profile.end - profile.start >= sentence.end - sentence.start - 1);
  add('ending', /^[.?!:]$/.test(ending) ? ending : 'other');
  add('labels', `${sentence.speaker !== undefined} ${sentence.addressee !== undefined}`);
  add('speaks', mention.speaksTurn !== NONE);
  add('fronted', mention.subjectsAhead.length > 0);
  if (turn === NONE) return;
  const { speaker, attributed, answers } = turns[turn];
  add('turn', `${speaker !== NONE} ${attributed} ${answers}`);
}

function countRecurrences(mentions: readonly Referring[]): {
  earlier: Int32Array;
  later: Int32Array;
} {
  const earlier = new Int32Array(mentions.length);
  const later = new Int32Array(mentions.length);
  const byLemma = new Map<number, number[]>();
  for (const { index, words } of mentions) {
    const recent = (byLemma.get(words.lemma) ?? []).filter(
      (other) => index - other <= COUNTING_REACH,
    );
    earlier[index] = recent.length;
    for (const other of recent) later[other]++;
    byLemma.set(words.lemma, [...recent.slice(-COUNTS[COUNTS.length - 1]), index]);
  }
  return { earlier, later };
}

/** Adds a mention's word vectors, side by side, to `target` from `offset` on. */
export function writeMentionVectors(
  { passage, lexicon: { vectors }, mentions, vectorRows }: Discourse,
  index: number,
  target: Float32Array,
  offset: number,
): void {
  const { profile, words, syntax } = mentions[index];
  const width = vectors.dimensions;
  addVector(vectors, words.vectorRow, target, offset);
  target.set(words.meaning, offset + width);
  if (syntax.ancestors.length > 1)
    addVector(vectors, vectorRows[syntax.ancestors[1]], target, offset + 2 * width);
  const sentence = passage.sentences[profile.sentence];
  const last = Math.min(sentence.end, profile.end + CONTEXT_WORDS);
  for (let at = Math.max(sentence.start, profile.start - CONTEXT_WORDS); at < last; at++) {
    const isContent = CONTEXT_TAGS.has(passage.syntax.upos[at]);
    const isOutside = at < profile.start || at >= profile.end;
    if (isContent && isOutside) addVector(vectors, vectorRows[at], target, offset + 3 * width, 0.4);
  }
}
