// Ties the speakers of a transcript to the names that its text gives them.
import { nounSense } from '../../../lang/en/lexicon/nouns.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { groupBy } from '../../../util/lists.ts';
import { wordsOfLabel, type Discourse } from '../features/discourse.ts';
import type { Deixis } from './deixis.ts';
import type { Talk } from './turns.ts';
import { isVocative } from './vocatives.ts';

/** By speaker, in lower case: the labels, and the names that can only be that speaker's. */
export function labelsOf(talk: Talk, discourse: Discourse, deixis: Deixis): Map<string, number[]> {
  const { mentions, passage } = discourse;
  const labelled = talk.levels.flat().filter(({ parts }) => parts[0].speaker);
  const speakers = [...groupBy(labelled, ({ parts }) => parts[0].speaker!.toLowerCase())].map(
    ([name, turns]) => ({
      name,
      words: wordsOfLabel(turns[0].parts[0].speaker!),
      uses: turns.flatMap(({ tag }) => (tag === NONE ? [] : tag)),
    }),
  );
  if (speakers.length === 0) return new Map();

  const isRole = (word = ''): boolean =>
    word.length < 2 || nounSense(discourse.lexicon.nouns, word)?.animate === true;

  function bearersOf(name: number): typeof speakers {
    const { profile, syntax, words: read } = mentions[name];
    const words = passage.tokens
      .slice(profile.start, profile.end)
      .map(({ form }) => form.toLowerCase().replace('.', ''));
    const namesakes = speakers.filter(
      (one) => words.every((word) => one.words.includes(word)) || one.name === words[0],
    );
    const speaking = talk.turnOf[name]?.parts[0].speaker?.toLowerCase();
    if (namesakes.length > 0 || !speaking || !/^(male|female|animate)$/.test(read.gender))
      return namesakes;
    // A name belongs to a label such as "Guest" if that speaker says "I am Rosa", or is the only
    // one whom another could be calling Rosa.
    if (deixis.roles[syntax.predicatedOf] === 'speaker')
      return speakers.filter((one) => one.name === speaking);
    const others = speakers.filter((one) => one.name !== speaking);
    return isVocative(mentions[name], discourse) &&
      others.every(({ words: [word] }) => isRole(word))
      ? others
      : [];
  }

  const written = new Set(speakers.flatMap(({ uses }) => uses));
  for (const name of deixis.names) {
    const bearers = written.has(name) ? [] : bearersOf(name);
    if (bearers.length === 1) bearers[0].uses.push(name);
  }
  return new Map(speakers.flatMap(({ name, uses }) => (uses.length > 0 ? [[name, uses]] : [])));
}
