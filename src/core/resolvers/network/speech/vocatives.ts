import type { Discourse, Referring } from '../features/discourse.ts';

const BEFORE = /^([,;“"‘'.!?:—-]+|_|dear|dearest|oh|hi|hello|hey|thanks)$/i;
const AFTER = /^[,.?!;:—”"’'-]/;

/** The parser misses many vocatives, which the punctuation around them still shows. */
export function isVocative({ syntax, profile }: Referring, { passage }: Discourse): boolean {
  const { tokens, sentences } = passage;
  if (syntax.role === 'vocative') return true;
  const sentence = sentences[profile.sentence];
  const [before, after] = [tokens[profile.start - 1]?.form ?? '', tokens[profile.end]?.form ?? '.'];
  const opens = profile.start === sentence.start;
  const closes = profile.end === sentence.end;
  if (!(opens || BEFORE.test(before)) || !(closes || AFTER.test(after))) return false;
  // Commas also set a name off in a list, in an apposition and before "who", none of which is a
  // vocative.
  const next = tokens[profile.end + 1]?.form ?? '';
  if (after === ',' && /^(who|whom|whose|however|too)$/.test(next)) return false;
  const isListed = syntax.role === 'conjunct' && /^(and|or)$/.test(next);
  const followsNoun =
    syntax.role === 'appositive' && passage.syntax.upos[profile.start - 2] === 'NOUN';
  const isApposed = followsNoun && after === ',' && !/^["”]$/.test(next);
  // A name that is a whole sentence, with no exclamation mark, is the answer to a question.
  const isAnswer =
    after === '.' && profile.type === 'proper' && (opens || /^["“‘':]$/.test(before));
  return !isListed && !isApposed && !isAnswer;
}

const TERM_OF_ADDRESS =
  /^((my|dear|dearest|old|young|good|poor|little) )*(sir|madam|ma['’]am|monsieur|madame|mademoiselle|miss|mister|lord|lady|doctor|dear|dearest|darling|love|honey|child|boy|girl|man|fellow|friend|mate|mother|father|mamm?a|papa|m[ou]m(my)?|dad(dy)?|aunt|uncle|cousin|sister|brother|son)$/;

/** "Sir", "Mamma" and "my dear" name nobody, and are whoever is spoken to. */
export function isTermOfAddress(mention: Referring, discourse: Discourse): boolean {
  const { start, end } = mention.profile;
  if (end - start > 4 || !isVocative(mention, discourse)) return false;
  const words = discourse.passage.tokens.slice(start, end).map(({ form }) => form.toLowerCase());
  const isOfKin =
    words[0] === 'my' &&
    /(her|ter|son|friend)$/.test(words[1] ?? '') &&
    mention.syntax.role === 'appositive';
  return TERM_OF_ADDRESS.test(words.join(' ')) && !isOfKin;
}
