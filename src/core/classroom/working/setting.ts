// The text, key and response that the metrics playground works on, from brackets or an address.
import { z } from 'zod';
import { compareSpans, type Span } from '../../doc/span.ts';
import { readBrackets } from '../../formats/brackets.ts';
import { createInput, quoted } from '../../formats/input.ts';
import { InputError, UserError, type InputProblem } from '../../util/input-error.ts';
import { EXAMPLES, type Example } from './examples.ts';
import { OUT, type Grouping, type Sides } from './grouping.ts';

type Parameters = Readonly<Record<string, string | undefined>>;

const MOST_CHARACTERS = 3000;
export const MOST_MENTIONS = 40;
export const ADDRESS_VERSION = '1';

const chainsSchema = z.array(
  z
    .string()
    .regex(/^\d+$/)
    .transform(Number)
    .pipe(z.number().max(MOST_MENTIONS + 1)),
);

/** A text, the mentions of either side as offsets into it, and how each side groups them. */
export interface Setting extends Sides {
  readonly text: string;
  readonly mentions: readonly Span[];
}

interface Marked {
  readonly text: string;
  readonly mentions: readonly (Span & { readonly chain: number })[];
}

/** Both are in brackets. With no response, it starts as the key. Throws an `InputError`. */
export function readSetting(keyText: string, responseText?: string): Setting {
  const key = readMarked('The key', keyText);
  if (key.mentions.length === 0) {
    refuse('The key', 'it has no mentions. Mark them like this: [Mara]_1 shut [her]_1 book.');
  }
  const response = responseText?.trim() ? readMarked('The response', responseText) : key;
  checkSameText(key.text, response.text);

  const mentions = [...key.mentions, ...response.mentions]
    .map(({ start, end }) => ({ start, end }))
    .sort(compareSpans)
    .filter((span, at, all) => at === 0 || compareSpans(all[at - 1], span) !== 0);
  if (mentions.length > MOST_MENTIONS) {
    refuse('The text', `it has ${mentions.length} mentions, and ${MOST_MENTIONS} is the most.`);
  }
  const groupingOf = (side: Marked): Grouping =>
    mentions.map(
      (span) => side.mentions.find((own) => compareSpans(own, span) === 0)?.chain ?? OUT,
    );
  return { text: key.text, mentions, key: groupingOf(key), response: groupingOf(response) };
}

export function wordsOf({ text, mentions }: Setting, mention: number): string {
  return text.slice(mentions[mention].start, mentions[mention].end);
}

function readMarked(name: string, written: string): Marked {
  if (written.length > MOST_CHARACTERS) {
    refuse(name, `it has ${written.length} characters, and ${MOST_CHARACTERS} is the most.`);
  }
  if (!written.trim()) return { text: '', mentions: [] };
  const warnings: InputProblem[] = [];
  const tidy = written.replace(/\r\n?/g, '\n').replace(/[^\S\n\uFEFF]+/g, ' ');
  const [{ text, tokens, layers }] = readBrackets(createInput(name, tidy, warnings));
  if (warnings.length > 0) {
    // The warning goes on to say how the reader coped. That part is cut, since here the user must
    // mend the text.
    const reason = warnings[0].reason.replace(/(;|, so| and was) .*/, '.');
    throw new InputError({ ...warnings[0], reason });
  }
  const indent = text.length - text.trimStart().length;
  const mentions = layers[0].mentions.map(({ entity, spans: [{ start, end }] }) => ({
    start: tokens[start].start - indent,
    end: tokens[end - 1].end - indent,
    chain: entity + 1,
  }));
  return { text: text.trim(), mentions };
}

function checkSameText(key: string, response: string): void {
  if (key === response) return;
  let at = 0;
  while (key[at] === response[at]) at++;
  const from = key.slice(0, at).search(/\S*$/);
  const rest = (text: string): string =>
    from < text.length ? quoted(text.slice(from)) : 'no more';
  throw new InputError({
    file: 'The response',
    line: response.slice(0, at).split('\n').length,
    reason: `it must have the key's words, but has ${rest(response)} where the key has ${rest(key)}.`,
  });
}

function refuse(file: string, reason: string): never {
  throw new InputError({ file, reason });
}

/** The user's own text, else the example named, else the story. Throws a `UserError`. */
export function exampleAt({ v = ADDRESS_VERSION, key, response, example }: Parameters): Example {
  if (v !== ADDRESS_VERSION) {
    throw new UserError('This link was made by another version of Postcedent. Reload to update.');
  }
  if (key !== undefined) return { key, response };
  return example === 'pradhan' ? EXAMPLES.pradhan : EXAMPLES.story;
}

export function writeChains(response: Grouping): string {
  return response.join('.');
}

/** Gives nothing unless there is one chain number for each of the text's mentions. */
export function readChains(written: string, mentionCount: number): Grouping | undefined {
  return chainsSchema.length(mentionCount).safeParse(written.split('.')).data;
}
