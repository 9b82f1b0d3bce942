import { NONE } from '../../../lang/en/mentions/profile.ts';
import type { Discourse, Referring } from './discourse.ts';
import type { KnownEntity } from './history.ts';
import { ABSENT, binned, choice, flag, type Pair, type TemplateGroup } from './template.ts';

/**
 * The speaker of a turn. `NONE` is tested first, since reading an array at a negative index is very
 * slow.
 */
function speakerOf({ turns }: Discourse, turn: number): number {
  return turn < 0 ? NONE : turns[turn].speaker;
}

function speakerEntity({ discourse, history }: Pair, turn: number): KnownEntity | undefined {
  return history.entityOf(speakerOf(discourse, turn));
}

function isSpeakerOf(pair: Pair, turn: number): boolean {
  if (speakerOf(pair.discourse, turn) === pair.other.index) return true;
  return pair.entity !== undefined && speakerEntity(pair, turn) === pair.entity;
}

/** The turn in which a mention stands, or whose speaker it names. */
function turnAround({ turn, speaksTurn }: Referring): number {
  return turn === NONE ? speaksTurn : turn;
}

export function isInvolvedInSpeech(mention: Referring): boolean {
  return (
    mention.profile.type === 'speech-pronoun' ||
    mention.speaksTurn !== NONE ||
    mention.namedVoice !== NONE ||
    mention.syntax.role === 'vocative'
  );
}

/** Who speaks and who listens, from speaker labels and from quotations. */
export const SPEECH_TEMPLATES: TemplateGroup = {
  theme: 'speech',
  applies: ({ own, other }) => isInvolvedInSpeech(own) || other.profile.type === 'speech-pronoun',
  templates: [
    flag(
      'both are said to the same person',
      ({ own, other }) => own.hearer !== NONE && own.hearer === other.hearer,
    ),
    flag(
      'it is said to whoever said the candidate',
      ({ own, other }) => own.hearer === other.voice,
    ),
    flag('the candidate was said to this speaker', ({ own, other }) => other.hearer === own.voice),
    choice(
      (voice) => `${voice} has called the entity “I” or “we”`,
      ['this speaker', 'the hearer', 'another voice'],
      ({ own, entity }) => {
        if (!entity?.selfVoices) return undefined;
        if (entity.selfVoices.has(own.voice)) return 'this speaker';
        return entity.selfVoices.has(own.hearer) ? 'the hearer' : 'another voice';
      },
    ),
    choice(
      (voice) => `the entity was the “you” said to ${voice}`,
      ['this speaker', 'the hearer'],
      ({ own, entity }) => {
        if (entity?.heardVoices?.has(own.voice)) return 'this speaker';
        return entity?.heardVoices?.has(own.hearer) ? 'the hearer' : undefined;
      },
    ),
    choice(
      (voice) => `the candidate is the name of ${voice}`,
      ['this speaker', 'the hearer', 'someone else'],
      (pair) => {
        const { own, other, entity, discourse } = pair;
        const named = entity && entity.name !== NONE ? discourse.mentions[entity.name] : other;
        if (named.namedVoice === NONE) return undefined;
        if (named.namedVoice === own.voice) return 'this speaker';
        return named.namedVoice === own.hearer ? 'the hearer' : 'someone else';
      },
    ),
    flag(
      'it names a speaker who is the entity',
      ({ own, entity }) =>
        entity !== undefined &&
        [entity.selfVoices, entity.heardVoices].some((voices) => voices?.has(own.namedVoice)),
    ),
    choice('the candidate speaks this quotation', ['surely', 'perhaps'], (pair) => {
      if (!isSpeakerOf(pair, pair.own.turn)) return undefined;
      return pair.discourse.turns[pair.own.turn].attributed ? 'surely' : 'perhaps';
    }),
    flag(
      'it names the speaker of the candidate’s quotation',
      ({ own, other }) => own.speaksTurn !== NONE && own.speaksTurn === other.turn,
    ),
    flag('the candidate spoke one turn before', (pair) =>
      isSpeakerOf(pair, turnAround(pair.own) - 1),
    ),
    flag('the candidate spoke two turns before', (pair) =>
      isSpeakerOf(pair, turnAround(pair.own) - 2),
    ),
    binned('speaking turns apart', [0, 1, 2, 3, 4, 5], ({ own, other }) => {
      const [ours, theirs] = [turnAround(own), turnAround(other)];
      return ours === NONE || theirs === NONE ? ABSENT : Math.abs(ours - theirs);
    }),
    choice('the two quotations’ speakers', ['same', 'different'], (pair) => {
      const ours = speakerEntity(pair, pair.own.turn);
      const theirs = speakerEntity(pair, pair.other.turn);
      if (!ours || !theirs) return undefined;
      return ours === theirs ? 'same' : 'different';
    }),
    choice(
      'its speaker and the entity',
      ['same head', 'same gender', 'other gender'],
      ({ own, entity, discourse }) => {
        const index = speakerOf(discourse, own.turn);
        if (index === NONE || !entity) return undefined;
        const speaker = discourse.mentions[index];
        if (entity.lemmas.has(speaker.words.lemma)) return 'same head';
        return entity.gender === speaker.words.gender ? 'same gender' : 'other gender';
      },
    ),
  ],
};
