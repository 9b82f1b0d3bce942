// The ways in which a mention could be a cataphor, fronted or announcing, and their features.
import type { CataphorKind } from '../doc/layer.ts';
import { baseRelation, childrenOf, NO_HEAD } from '../doc/syntax.ts';
import { lemmaAt } from '../lang/en/mentions/agreement.ts';
import { isPronoun } from '../lang/en/mentions/form.ts';
import { frontingKind, subjectMentionsAhead } from '../lang/en/mentions/fronting.ts';
import {
  mentionsByHead,
  NONE,
  type MentionProfile,
  type ProfiledPassage,
} from '../lang/en/mentions/profile.ts';
import { markedKind } from '../lang/generic/cataphors.ts';
import { binOf } from '../ml/hashing.ts';
import type { FeatureGroup } from '../ml/named-classifier.ts';

/** One way in which a mention could be a cataphor. */
export interface Reading {
  readonly kind: CataphorKind;
  /**
   * The postcedent's index, or `NONE` if what the cataphor points to was not found as a mention.
   */
  readonly postcedent: number;
  readonly features: readonly FeatureGroup[];
}

const LATER_MENTIONS = 8;
const ANNOUNCERS = new Set(['following', 'here']);

/** A text with the look-ups that the cataphor features share. */
interface Setting extends Pick<ProfiledPassage, 'passage' | 'mentions'> {
  readonly children: readonly (readonly number[])[];
}

type Agreement = 'agrees' | 'may agree' | 'clashes';

const COLON_REACH = 8;
const DISTANCES = [0, 1, 2, 4, 8];
const LENGTHS = [1, 2, 4, 7, 12];

/** Each mention's readings as a cataphor. Most descriptions have none. */
export function cataphorReadings(text: ProfiledPassage): Reading[][] {
  const { passage, mentions } = text;
  const setting = { passage, mentions, children: childrenOf(passage.syntax.head) };
  const ahead = subjectMentionsAhead(text, mentionsByHead(mentions));
  return ahead.map((subjects, index) => readingsOf(index, subjects, setting));
}

function readingsOf(index: number, subjects: readonly number[], setting: Setting): Reading[] {
  const { syntax } = setting.passage;
  const mention = setting.mentions[index];
  const readings: Reading[] = [];
  for (const postcedent of subjects) {
    const kind = frontingKind(mention.head, syntax);
    const names = frontedFeatures(index, postcedent, setting);
    readings.push({ kind, postcedent, features: [{ prefix: `${kind}: `, names }] });
  }
  if (!mayAnnounce(mention, setting)) return readings;

  const kind = markedKind(mention.head, syntax);
  const announcer = announcerAt(index, setting);
  for (const postcedent of [...laterMentions(index, setting), NONE]) {
    if (subjects.includes(postcedent)) continue;
    const features = announcingFeatures(announcer, postcedent, setting);
    readings.push({ kind, postcedent, features });
  }
  return readings;
}

function mayAnnounce({ head, person, gender }: MentionProfile, setting: Setting): boolean {
  const { upos, feats } = setting.passage.syntax;
  if (person !== 3 || gender === 'male' || gender === 'female') return false;
  const isPointer = upos[head] === 'PRON' && /PronType=(Prs|Dem)/.test(feats[head]);
  return isPointer || ANNOUNCERS.has(wordAt(head, setting));
}

/** The next few mentions of the sentence, and the first of the next sentence. */
function laterMentions(index: number, { mentions }: Setting): number[] {
  const own = mentions[index];
  const later: number[] = [];
  for (let at = index + 1; at < mentions.length && later.length < LATER_MENTIONS; at++) {
    if (mentions[at].start >= own.end) later.push(at);
    if (mentions[at].sentence !== own.sentence) break;
  }
  return later;
}

function wordAt(position: number, { passage }: Setting): string {
  return position === NO_HEAD || position >= passage.tokens.length
    ? ''
    : lemmaAt(position, passage);
}

function childWith(token: number, relation: RegExp, setting: Setting): number | undefined {
  const { deprel } = setting.passage.syntax;
  if (token === NO_HEAD) return undefined;
  return setting.children[token].find((child) => relation.test(deprel[child]));
}

/** The earlier mentions within a number of sentences, nearest first. */
function recentMentions(index: number, sentences: number, { mentions }: Setting): MentionProfile[] {
  const limit = 40;
  const from = mentions[index].sentence - sentences;
  const recent: MentionProfile[] = [];
  for (let at = index - 1; at >= Math.max(0, index - limit); at--) {
    if (mentions[at].sentence >= from) recent.push(mentions[at]);
  }
  return recent;
}

function agreementOf(pronoun: MentionProfile, noun: MentionProfile): Agreement {
  const isKnown = pronoun.number !== 'unknown' && noun.number !== 'unknown';
  if (isKnown && pronoun.number !== noun.number) return 'clashes';
  if (pronoun.number === 'plural' || pronoun.gender === noun.gender) return 'agrees';
  if (noun.gender === 'unknown') return 'may agree';
  const wantsPerson = pronoun.gender !== 'neuter';
  if (wantsPerson && noun.gender === 'animate') return 'agrees';
  // A name's gender is only WordNet's guess.
  return wantsPerson && noun.type === 'proper' ? 'may agree' : 'clashes';
}

/** The evidence that a pronoun refers to a subject that follows it. */
function frontedFeatures(index: number, subjectIndex: number, setting: Setting): string[] {
  const { passage, mentions } = setting;
  const { head, deprel, xpos } = passage.syntax;
  const pronoun = mentions[index];
  const subject = mentions[subjectIndex];
  const agreement = agreementOf(pronoun, subject);
  const predicate = head[subject.head];
  let branch = pronoun.head;
  let depth = 0;
  for (; head[branch] !== predicate && head[branch] !== NO_HEAD && depth < 6; depth++) {
    branch = head[branch];
  }
  const under = branch === subject.head ? 'the subject' : baseRelation(deprel[branch]);
  const earlier = recentMentions(index, 1, setting).filter(({ end }) => end <= pronoun.start);
  const rivals = earlier.filter(
    (other) => other.person === 3 && agreementOf(pronoun, other) === 'agrees',
  );
  const inSentence = rivals.filter(({ sentence }) => sentence === pronoun.sentence);
  const isRepeated = rivals.some(({ headWord }) => headWord === subject.headWord);
  const isReported = pronoun.quotation !== subject.quotation || /^(ccomp|parataxis)/.test(under);
  const marker = childWith(branch, /^(mark|case)/, setting);

  const evidence = [
    `under ${under}`,
    `under ${under} as ${deprel[pronoun.head]}`,
    `opens the sentence ${inSentence.length === 0 && !isReported && under !== 'the subject'}`,
    `depth ${Math.min(depth, 3)}`,
    `possessive ${pronoun.possessive}`,
    `pronoun ${pronoun.person} ${pronoun.gender} ${pronoun.number}`,
    `subject ${subject.type}`,
    `subject ${subject.gender}`,
    `rivals in the sentence ${Math.min(inSentence.length, 2)}`,
    `a pronoun among them ${inSentence.some(({ type }) => isPronoun(type))}`,
    `rivals before ${Math.min(rivals.length - inSentence.length, 2)}`,
    `the subject was just mentioned ${isRepeated}`,
    `quoted ${pronoun.quotation !== NONE} to ${subject.quotation !== NONE}`,
    `the subject follows its verb ${subject.head > predicate}`,
    `main clause ${head[predicate] === NO_HEAD}`,
  ];
  const lexical = [`marker ${wordAt(marker ?? NO_HEAD, setting)}`, `verb ${xpos[branch]}`];
  if (agreement === 'clashes') return [agreement, `clashes ${pronoun.number} to ${subject.number}`];
  return [agreement, ...evidence, ...lexical];
}

function isClause({ head }: MentionProfile, setting: Setting): boolean {
  const { upos } = setting.passage.syntax;
  const subject = childWith(head, /^nsubj/, setting);
  return (
    upos[head] === 'VERB' || upos[head] === 'AUX' || (upos[head] === 'ADJ' && subject !== undefined)
  );
}

/** How a later mention hangs together with the one that may announce it. */
function constructionOf(own: MentionProfile, later: MentionProfile, setting: Setting): string {
  const { passage } = setting;
  const { head, deprel } = passage.syntax;
  const governor = head[own.head];
  const relation = baseRelation(deprel[later.head]);
  const isClausal = isClause(later, setting) || /^(csubj|ccomp)/.test(relation);
  if (passage.tokens[later.start - 1].form === ':') return 'after a colon';
  if (later.sentence !== own.sentence) return 'in the next sentence';
  if (later.head === governor) {
    if (childWith(governor, /^cop/, setting) === undefined) return 'the governing clause';
    return deprel[own.head] === 'nsubj:outer' ? 'a clausal predicate' : 'the predicate';
  }
  if (head[later.head] === governor)
    return isClausal ? `a sister ${relation} clause` : `a sister ${relation}`;
  if (isClausal) return head[head[later.head]] === governor ? 'a niece clause' : 'a later clause';
  return later.headWord === own.headWord ? 'a repetition' : 'a later phrase';
}

function colonFollows({ end, sentence }: MentionProfile, { passage }: Setting): boolean {
  const last = Math.min(passage.sentences[sentence].end, end + COLON_REACH);
  return passage.tokens.slice(end, last).some(({ form }) => form === ':');
}

/**
 * Features that suggest that the mention has no antecedent, since these kinds of cataphor introduce
 * something new.
 */
function noveltyFeatures(index: number, setting: Setting): string[] {
  const own = setting.mentions[index];
  const recent = recentMentions(index, 2, setting);
  const isNeuter = ({ gender, person, number }: MentionProfile): boolean =>
    person === 3 && number === own.number && (gender === 'neuter' || gender === 'unknown');
  const echo = recent.find(
    (other) => isNeuter(other) && setting.passage.syntax.upos[other.head] === 'PRON',
  );
  const clause = recent.find((other) => isClause(other, setting));
  const apart = (other: MentionProfile | undefined): number =>
    other ? own.sentence - other.sentence : NONE;
  const { startsParagraph } = setting.passage.sentences[own.sentence];
  return [
    `a pronoun before ${apart(echo)}`,
    `a clause before ${apart(clause)}`,
    `things before ${binOf(recent.filter((other) => isNeuter(other) && apart(other) < 2).length, DISTANCES)}`,
    `opens a paragraph ${startsParagraph === true && own.firstInSentence}`,
    `opens the text ${own.sentence < 2}`,
  ];
}

/** The evidence that a mention announces something, whatever that is. */
interface Announcer {
  readonly index: number;
  /** Its word and its relation. */
  readonly use: string;
  readonly colon: readonly string[];
  readonly evidence: readonly string[];
}

function announcerAt(index: number, setting: Setting): Announcer {
  const { head, deprel, upos } = setting.passage.syntax;
  const own = setting.mentions[index];
  const word = wordAt(own.head, setting);
  const role = deprel[own.head];
  const use = `${word} as ${role}`;
  const governor = head[own.head];
  const colon = colonFollows(own, setting) ? [`a colon follows ${use}`] : [];
  const complement = childWith(governor, /^xcomp/, setting) ?? NO_HEAD;
  const general = [word, `as ${role}`, use, `quoted ${own.quotation !== NONE}`];
  const evidence = general.concat(colon, noveltyFeatures(index, setting), [
    `governor ${upos[governor]}`,
    `governor ${wordAt(governor, setting)}`,
    `complement ${upos[complement]}`,
  ]);
  return { index, use, colon, evidence };
}

/** The evidence that a mention announces a later one, or something that is no mention (`NONE`). */
function announcingFeatures(
  { index, use, colon, evidence }: Announcer,
  laterIndex: number,
  setting: Setting,
): FeatureGroup[] {
  const own = setting.mentions[index];
  if (laterIndex === NONE) {
    const governor = setting.passage.syntax.head[own.head];
    const clause = childWith(governor, /^csubj/, setting) !== undefined;
    const names = ['no mention', `no mention: ${use} with a clause ${clause}`];
    return [{ prefix: '', names: names.concat(colon) }];
  }

  const later = setting.mentions[laterIndex];
  const construction = constructionOf(own, later, setting);
  if (construction === 'a later phrase') {
    return [{ prefix: '', names: [construction, `${construction}: ${use}`] }];
  }
  const marker = childWith(later.head, /^mark/, setting) ?? NO_HEAD;
  const names = evidence.concat([
    `opens with ${wordAt(later.start, setting)}`,
    `marker ${wordAt(marker, setting)}`,
    `${later.type} ${later.determination}`,
    `length ${binOf(later.words.length, LENGTHS)}`,
    `a relative clause ${childWith(later.head, /^acl/, setting) !== undefined}`,
    `apart ${binOf(laterIndex - index, DISTANCES)}`,
  ]);
  const family = construction.endsWith('clause') ? 'a clause' : 'a phrase';
  return [
    { prefix: '', names: [construction, family] },
    { prefix: `${construction}: `, names },
    { prefix: `${family}: `, names },
  ];
}
