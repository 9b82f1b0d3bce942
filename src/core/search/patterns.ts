import { UserError } from '../util/input-error.ts';
import type { Columns } from './columns.ts';

export const PATTERN_MODES = ['words', 'contains', 'lemma', 'features', 'regex'] as const;
export type PatternMode = (typeof PATTERN_MODES)[number];

export interface Pattern {
  readonly mode: PatternMode;
  readonly text: string;
  readonly matchCase: boolean;
}

export type MentionTest = (columns: Columns, at: number) => boolean;

const WORD_CHARACTER = String.raw`[\p{L}\p{M}\p{N}]`;

export function patternNeedsSyntax({ mode }: Pattern): boolean {
  return mode === 'lemma' || mode === 'features';
}

export function patternTest(
  pattern: Pattern,
  words: 'words' | 'entityName' = 'words',
): MentionTest {
  if (pattern.mode === 'features') return featureTest(pattern.text);
  const expression = expressionOf(pattern);
  const column = pattern.mode === 'lemma' ? 'lemma' : words;
  return (columns, at) => {
    const text = columns[column][at];
    return text !== undefined && expression.test(text);
  };
}

/** Why the pattern cannot be used. Nothing is matched, so this is safe outside a worker. */
export function patternProblem(pattern: Pattern | undefined): string | undefined {
  try {
    if (pattern) patternTest(pattern);
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

function expressionOf({ mode, text, matchCase }: Pattern): RegExp {
  const flags = matchCase ? '' : 'i';
  if (mode === 'regex') return userExpression(text.normalize(), flags);
  const choices = text.normalize().split('|').map(wordsSource).filter(Boolean).join('|');
  if (!choices) throw new UserError('Type a word on at least one side of “|”.');
  const source =
    mode === 'contains'
      ? `(?<!${WORD_CHARACTER})(?:${choices})(?!${WORD_CHARACTER})`
      : `^(?:${choices})$`;
  return new RegExp(source, `${flags}u`);
}

function wordsSource(words: string): string {
  return words
    .trim()
    .replace(/[\\^$.+?()[\]{}]/g, '\\$&')
    .replace(/\s+/g, ' ')
    .replace(/['’]/g, "['’]")
    .replace(/\*+/g, String.raw`\S*`);
}

function userExpression(text: string, flags: string): RegExp {
  // People escape punctuation to be safe, which a Unicode regular expression refuses, so such
  // escapes are rewritten.
  const source = text.replace(/\\(.)/g, (escape, sign: string) =>
    /[-'"!#%&,:;<=>@_`~ ]/.test(sign) ? `\\x${sign.charCodeAt(0).toString(16)}` : escape,
  );
  try {
    return new RegExp(source, `${flags}u`);
  } catch (error) {
    const cause = (error as Error).message.split(': ').at(-1)!.toLowerCase();
    throw new UserError(
      `This is not a valid regular expression: ${cause}. To find a sign such as ( [ * or ? itself, put \\ before it.`,
    );
  }
}

/** Every term must hold, and one that starts with `!` must not. */
function featureTest(text: string): MentionTest {
  const terms = text
    .replace(/\s*=\s*/g, '=')
    .replace(/,\s+/g, ',')
    .split(/[\s|]+/)
    .filter(Boolean)
    .map(termTest);
  const known = new Map<string, boolean>();
  return ({ features }, at) => {
    const tags = features[at];
    if (tags === undefined) return false;
    if (!known.has(tags)) {
      const held = heldBy(tags);
      known.set(
        tags,
        terms.every((holds) => holds(held)),
      );
    }
    return known.get(tags)!;
  };
}

function termTest(term: string): (held: ReadonlySet<string>) => boolean {
  const parts = /^(!?)(?:([^=!]+)=)?([^=!]+)$/.exec(term.toLowerCase());
  if (!parts) {
    throw new UserError(`“${term}” is not a feature or a tag. Write Number=Plur, PRON or !Poss.`);
  }
  const [, negation, name, values] = parts;
  const wanted = values.split(',').map((value) => (name ? `${name}=${value}` : value));
  return (held) => wanted.some((tag) => held.has(tag)) !== Boolean(negation);
}

/**
 * The terms that some tags match: `Gender=Fem,Masc` matches `gender`, `gender=fem` and
 * `gender=masc`.
 */
function heldBy(tags: string): Set<string> {
  const held = tags
    .toLowerCase()
    .split('|')
    .flatMap((tag) => {
      const [name, values] = tag.split('=');
      return [name, ...(values?.split(',') ?? []).map((value) => `${name}=${value}`)];
    });
  return new Set(held);
}
