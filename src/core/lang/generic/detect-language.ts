// Names a text's language from its script and its commonest words. The page and its workers both
// need this at once, and the smallest detecting library would outweigh the first screen's budget.
import { COMMON_WORDS } from './common-words.ts';

const WINDOWS = 8;
const WINDOW_LENGTH = 1500;
/** A shorter text may well be English without one of its common words. */
const ENOUGH_WORDS = 40;
/** Running text in a language has about a third of its words on that language's list. */
const LEAST_SHARE = 0.12;

const SCRIPTS =
  'Latn Cyrl Arab Hani Hira Kana Hang Hebr Grek Deva Thai Armn Geor Beng Taml Telu Knda Mlym Gujr Guru Sinh Khmr Laoo Mymr Ethi Tibt'
    .split(' ')
    .map((code) => ({ code, letters: new RegExp(`\\p{sc=${code}}`, 'gu') }));

/** Words that no English list of names or things would hold one in ten of. */
const UNENGLISH = /[^a-z'’]|[aiou]$|aa|ii|uu|j[^aeiou]|q[^u]/;

/** Common elsewhere, but English has them too: as its own, in borrowed phrases, or as noises. */
const SHARED = new Set(
  `ad al am as at aux bin con cum da dan de del den det die do du el en er est et ex fa for ha
   hat he hi hoc ho in is la le les lo ma man me men met mi na ne no non nu om on op par para pas
   per plus po pour pro qui quod se sed si sin so son sur te to um un us van var vi war was ya yo
   à`.split(/\s+/),
);

/** Stands beside a name in an English sentence. */
const ENGLISH_NEIGHBOUR =
  /^(?:[a-z]{2,}ed|and|or|the|with|to|of|from|is|was|said|says|met|saw|told|taught|gave|took|wrote|left|went|came|loves|likes)$/;
/** With a capital, or short and in a script that has none. */
const FOREIGN_NAME =
  /^(?!\p{sc=Latn})(?:\p{Lu}\p{L}*|(?:(?!\p{sc=Hira})[\p{Lo}\p{M}]){1,8})(?:['’]s)?[.,!?]?$/u;
const LONGEST_NAME = 3;

const LISTS = Object.entries(COMMON_WORDS).map(([language, words]) => ({
  language,
  script: new Intl.Locale(language).maximize().script,
  words: new Set(words.split(/\s+/)),
}));

/** English, unless the text shows otherwise: the English models refuse whatever this does not give them. */
export function detectLanguage(text: string): string {
  const sample = withoutForeignNames(sampleOf(text));
  const script = mainScript(sample);
  if (script === 'Latn') return latinLanguage(plainWords(sample));
  const [best] = ranked(sample.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [], script);
  return best?.count ? best.language : new Intl.Locale(`und-${script}`).maximize().language;
}

/** From all over the text, so that an English licence does not decide for a French novel. */
function sampleOf(text: string): string {
  if (text.length <= WINDOWS * WINDOW_LENGTH) return text;
  return Array.from({ length: WINDOWS }, (_, index) => {
    const start = Math.floor((text.length * index) / WINDOWS);
    return text.slice(start, start + WINDOW_LENGTH);
  }).join('\n');
}

/** "Иван Петров met 李华" is English. */
function withoutForeignNames(sample: string): string {
  const words = sample.split(/\s+/);
  for (const [at, word] of words.entries()) {
    if (!ENGLISH_NEIGHBOUR.test(word)) continue;
    for (const step of [-1, 1]) {
      for (
        let far = 1;
        far <= LONGEST_NAME && FOREIGN_NAME.test(words[at + far * step] ?? '');
        far++
      ) {
        words[at + far * step] = '';
      }
    }
  }
  return words.join(' ');
}

function mainScript(sample: string): string {
  const counts = new Map(
    SCRIPTS.map(({ code, letters }) => [code, sample.length - sample.replace(letters, '').length]),
  );
  const [code, count] = [...counts].reduce((most, next) => (next[1] > most[1] ? next : most));
  // One letter of these scripts says about as much as a short word.
  const han = counts.get('Hani')!;
  const kana = counts.get('Hira')! + counts.get('Kana')!;
  if ((han + kana) * 2 > count) return kana * 10 > han ? 'Hira' : 'Hani';
  return code;
}

/** Without names, which are the same in any language, and without particles as in "Vincent van Gogh". */
function plainWords(sample: string): string[] {
  const prose = /\p{Ll}/u.test(sample) ? sample : sample.toLowerCase();
  const unnamed = prose.replace(
    /(?<=\p{Lu}\p{L}{1,30}) (?:(?:van|von|de[lnr]?|d[aiou]s?|l[ae]s?|el|al|bin|y) ){1,2}(?=\p{Lu})/gu,
    ' ',
  );
  const words = unnamed.matchAll(/(?<![\p{L}\p{M}\d_./@-])[\p{L}\p{M}]+['’]?(?![\p{L}\p{M}\d_])/gu);
  return Array.from(words, ([word]) => word.replace('’', "'")).flatMap((word) => {
    const lower = word.toLowerCase();
    return word === lower || LISTS[0].words.has(lower) ? [lower] : [];
  });
}

function latinLanguage(words: readonly string[]): string {
  const scores = ranked(words, 'Latn');
  const [best] = scores;
  const english = scores.find(({ language }) => language === 'en')!;
  const isShort = words.length < ENOUGH_WORDS;
  const least = isShort ? english.kinds + 2 : 5;
  const isCommon = best.kinds >= least && best.count >= words.length * LEAST_SHARE;
  // "Men die in war" and "a con man en route" prove nothing.
  const isTelling = (word: string): boolean =>
    !SHARED.has(word) && (/[^a-z']/.test(word) || (word.length > 1 && best.words.has(word)));
  const verbs = words.filter((word) => ENGLISH_NEIGHBOUR.test(word) && !best.words.has(word));
  if (isCommon && words.filter(isTelling).length > verbs.length) return best.language;
  // In an example such as "Mara pagó su cuenta", an accent stands in for a second common word.
  const hasNoEnglish = english.count + verbs.length === 0;
  const hasOwnWord = words.some((word) => best.words.has(word) && isTelling(word));
  if (isShort && hasNoEnglish && hasOwnWord && /[^a-z']/.test(words.join(''))) return best.language;
  if (isShort || english.count >= words.length * LEAST_SHARE) return 'en';
  const long = words.filter((word) => word.length > 3);
  return long.filter((word) => UNENGLISH.test(word)).length > words.length / 4 ? 'und' : 'en';
}

/** For each language of the script, best first: how many of the words it lists, and how many different ones. */
function ranked(words: readonly string[], script: string) {
  return LISTS.filter((list) => list.script === script)
    .map(({ language, words: listed }) => {
      const found = words.filter((word) => listed.has(word));
      return { language, words: listed, count: found.length, kinds: new Set(found).size };
    })
    .sort((a, b) => b.count - a.count);
}
