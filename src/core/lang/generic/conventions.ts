// What segmenting needs to know of a language other than English.
import { wordSet } from '../../util/words.ts';
import { baseLanguage } from '../language.ts';
import { COMMON_WORDS } from './common-words.ts';

/** What kind of abbreviation a word is when a full stop follows it. Only a `leading` one never ends a sentence. */
export type AbbreviationKind = 'leading' | 'ordinary' | 'initial' | 'before-number';

export interface Conventions {
  abbreviationKind(word: string): AbbreviationKind | undefined;
  /** Whether this word, after an abbreviation, shows that a new sentence has begun. */
  opensSentence(word: string): boolean;
  /** Where a word is cut, counted from its start: after "l'", or before "-il". */
  cutsIn(word: string): number[];
  /** Whether an apostrophe and these letters are a word, as the Dutch "'t" is. */
  isClipped(letters: string): boolean;
  /** Whether the full stop between a small number and this word makes an ordinal: "3. Mai". */
  followsOrdinal(word: string): boolean;
  /** » ends a quotation even after a space, where German would begin one with it. */
  readonly closesWithGuillemet: boolean;
}

interface Data {
  readonly leading?: string;
  readonly ordinary?: string;
  readonly elided?: RegExp;
  readonly enclitic?: RegExp;
  readonly clipped?: RegExp;
}

const NORDIC = {
  leading: 'hr fr frk dr prof st ca jf jfr kl nr pga evt inkl ekskl iflg kap',
  ordinary: 'osv mv mm dvs kr mill mrd',
};
const IBERIAN = 'sr sra srta sres sras dr dra prof av avda pág págs núm art cap vol aprox';

const DATA: Readonly<Record<string, Data>> = {
  es: { leading: `${IBERIAN} dña dn lic ing gral sto sta ej ee`, ordinary: 'ud uds vd vds uu cía' },
  pt: {
    leading: `${IBERIAN} exmo exma eng sto sta ex`,
    ordinary: 'ltda cia',
    enclitic: /-(?:[mts]e|lhes?|[nv]os|[ln]?[oa]s?)$/,
  },
  ca: {
    leading: `${IBERIAN} pàg st sta ex`,
    elided: /^[ldsmtn]'/,
    enclitic: /(?:-(?:[mtsn]e|l[oaie]|l[oe]s|nos|vos|us|h[io])|'(?:[lmnst]|ls|ns|hi|ho))$/,
  },
  fr: {
    leading: 'mm mme mmes mlle mlles mgr dr pr st ste av bd chap vol pp env ex',
    ordinary: 'cie éd apr',
    elided: /^(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)'/,
    enclitic:
      /(?<!^rendez|^chez|^celui|^ceux|^celles?)(?:-t)?-(?:je|tu|ils?|elles?|on|[nv]ous|ce|[mt]oi|lui|leur|les?|la|en|y)$/,
  },
  it: {
    leading: 'sig sigg dott dr prof avv ing on mons pag art cap vol es',
    ordinary: 'ecc',
    elided: /^\p{L}+'/u,
  },
  de: {
    leading: 'hr hrn fr frl dr prof st nr bzw ca vgl ggf evtl inkl sog geb abs bd kap zb z d u v s',
    ordinary: 'usw str jh mio mrd ff',
  },
  nl: {
    leading: 'dhr mevr mw mej mr dr drs ir ing prof ds st nr blz bijv bv ca resp',
    ordinary: 'enz jl',
    clipped: /^(?:[tnskmr]|ns)$/i,
  },
  no: NORDIC,
  nb: NORDIC,
  nn: NORDIC,
  da: NORDIC,
  sv: NORDIC,
  fi: { leading: 'esim mm ns prof tri ks', ordinary: 'jne ym yms' },
  pl: { leading: 'dr prof mgr inż ul al św np tzw tj nr ks im ok', ordinary: 'itd itp r w tys' },
  cs: { leading: 'dr prof ing mgr mudr judr doc sv např tzv tj č str', ordinary: 'atd apod tis' },
  hu: { leading: 'dr prof id ifj pl kb ún', ordinary: 'stb' },
  ru: { leading: 'ул им проф акад тов св см стр напр т', ordinary: 'г гг в вв д др пр руб тыс' },
  uk: { leading: 'вул ім проф акад св див напр т м', ordinary: 'р рр ст д грн тис' },
};

const DOTTED_ORDINALS = new Set('de cs sk sl hr sr pl hu fi et lv da no nb nn is tr'.split(' '));
const OPENING_GUILLEMET = new Set('de da cs sk sl hr sr hu pl sv fi'.split(' '));
const DOTTED = /^(?:\p{L}{1,2}\.)+\p{L}{1,3}$/u;
const MOST_CLITICS = 3;

/** Nothing for English, whose rules are the segmenter's own. A language without data still has initials. */
export function conventionsOf(code: string): Conventions | undefined {
  const language = baseLanguage(code);
  if (language === 'en') return undefined;
  const data = Object.hasOwn(DATA, language) ? DATA[language] : {};
  const leading = wordSet(`dr prof mr mrs cf vs ${data.leading ?? ''}`);
  const ordinary = wordSet(`etc ${data.ordinary ?? ''}`);
  const common = wordSet(Object.hasOwn(COMMON_WORDS, language) ? COMMON_WORDS[language] : '');
  const counted = DOTTED_ORDINALS.has(language) ? datedWords(language) : undefined;
  return {
    abbreviationKind(word) {
      if (/^\p{Lu}$/u.test(word)) return 'initial';
      const lower = word.toLowerCase();
      if (leading.has(lower)) return 'leading';
      return ordinary.has(lower) || DOTTED.test(word) ? 'ordinary' : undefined;
    },
    opensSentence: (word) =>
      /^\p{Lu}/u.test(word) && common.has(word.toLowerCase().replace('’', "'")),
    cutsIn: (word) => cutsIn(word.replaceAll('’', "'"), data),
    isClipped: (letters) => data.clipped?.test(letters) ?? false,
    followsOrdinal: (word) => counted !== undefined && (/^\p{Ll}/u.test(word) || counted.has(word)),
    closesWithGuillemet: !OPENING_GUILLEMET.has(language),
  };
}

function cutsIn(word: string, { elided, enclitic }: Data): number[] {
  const cuts: number[] = [];
  let [start, end] = [0, word.length];
  for (let count = 0; count < MOST_CLITICS && /['-]/.test(word); count++) {
    const stem = word.slice(start, end).replace(/\p{Lu}/gu, lowerInPlace);
    const before = elided?.exec(stem)?.[0].length;
    const after = enclitic?.exec(stem)?.index;
    if (before) cuts.push((start += before));
    else if (after) cuts.push((end = start + after));
    else break;
  }
  return cuts.sort((a, b) => a - b);
}

/** "İ" grows as it is lowered, which would move every cut after it. */
function lowerInPlace(letter: string): string {
  return letter.toLowerCase().slice(0, letter.length);
}

/** The words with a capital that commonly follow an ordinal. */
function datedWords(language: string): Set<string> {
  const { format } = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
  const months = Array.from({ length: 12 }, (_, month) => format(Date.UTC(2000, month)));
  return new Set([...months, 'Jahrhundert', 'Jahrhunderts']);
}
