// Which language a text is in.
import { remembered } from '../util/values.ts';
import { detectLanguage } from './generic/detect-language.ts';

/** A document, or the bare text that a resolver sees. */
interface Written {
  readonly text: string;
  readonly language?: string;
}

/** Every edit of a layer makes a new document, with the text of the last. */
let latest = { text: '', language: 'en' };

const detected = remembered(({ text }: Written) => {
  if (text !== latest.text) latest = { text, language: detectLanguage(text) };
  return latest.language;
});

/** A BCP 47 code: the stated one, else the detected one. It is `und` for one that we cannot name. */
export function languageOf(document: Written): string {
  return document.language ?? detected(document);
}

/** `pt` for `pt-BR`. Rules and models go by this. */
export function baseLanguage(code: string): string {
  return code.split('-')[0];
}

export function isEnglish(document: Written): boolean {
  return baseLanguage(languageOf(document)) === 'en';
}

const NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** For a sentence: "Spanish", or "an unknown language". */
export function languageName(code: string): string {
  return code === 'und' ? 'an unknown language' : (NAMES.of(code) ?? code);
}

/** `es` for `ES` or `spa`, `pt-BR` for `pt_br`; nothing for a placeholder or for what is no code. */
export function languageCode(written: string | undefined): string | undefined {
  try {
    const [code] = Intl.getCanonicalLocales(written?.trim().replaceAll('_', '-'));
    return /^(?!und|mul|zxx|mis)[a-z]{2,3}(?:-|$)/.test(code ?? '') ? code : undefined;
  } catch {
    return undefined;
  }
}
