// The forms by which a text refers to an entity: its names, its descriptions and its pronouns.
import { syntaxOf, textOf, type Document } from '../doc/document.ts';
import { PERSONAL_FORMS } from '../doc/forms.ts';
import { headOf } from '../doc/heads.ts';
import type { Layer, Mention } from '../doc/layer.ts';
import { coversToken, hullOf, type Span } from '../doc/span.ts';
import { quotationsAround, quotationsOf } from '../doc/speech.ts';
import { formOf } from '../eval/forms.ts';
import { titleGender } from '../lang/en/mentions/agreement.ts';
import { isCoordination } from '../lang/en/mentions/form.ts';
import { referentFeature } from '../lang/generic/pronouns.ts';
import { isEnglish } from '../lang/language.ts';
import { groupBy } from '../util/lists.ts';

/** `narrator` is the first person singular outside all quotations. */
export type FormKind = 'name' | 'description' | 'narrator' | 'first' | 'second' | 'third';

interface Wording {
  readonly kind: FormKind;
  /** Equal for the mentions of one form. An English pronoun's is its subject case, such as `she`. */
  readonly key: string;
  readonly text: string;
}

export interface Form extends Wording {
  /** In order. */
  readonly mentions: readonly Mention[];
}

const PRONOUNS = new Map(
  (
    [
      ['first', 'i me my mine myself'],
      ['first', 'we us our ours ourselves'],
      ['second', 'you your yours yourself yourselves ye'],
      ['second', 'thou thee thy thine thyself'],
      ['third', 'he him his himself'],
      ['third', 'she her hers herself'],
      ['third', 'it its itself'],
      ['third', 'they them their theirs themselves'],
    ] as const
  ).flatMap(([kind, words]) =>
    words.split(' ').map((word, _, [key]) => [word, { kind, key }] as const),
  ),
);
const PERSONS = new Map<string | undefined, FormKind>([
  ['1', 'first'],
  ['2', 'second'],
]);
const PRONOUNS_NAMED = 4;

const CAPITAL = /^_?\p{Lu}/u;
const PARTICLE = /^(de|du|da|di|del|la|le|van|von|der|of|-|\.)$/;
/** These have a capital at the start of a sentence, but are no part of the name after them. */
const BEFORE_NAME = /^(the|an?|my|y?our|his|her|th(is|at)|dear(est)?|poor|oh?)$/i;
const CLAUSE = /^([,;:(—]|--|who|whom|whose|which|that)$/;
const POSSESSIVE = /^['’]s?$/;

export function isPronoun({ kind }: Wording): boolean {
  return kind !== 'name' && kind !== 'description';
}

/**
 * Groups a chain's mentions by form, the commonest first. "Poor Anne" and "Anne's" belong to the
 * form "Anne", and "him" to "he".
 */
export function formsOf(document: Document, layer: Layer, chain: readonly Mention[]): Form[] {
  const worded = chain.map((mention) => ({ mention, ...wordingOf(document, layer, mention) }));
  const forms = [...groupBy(worded, ({ key }) => key)].map(([key, uses]): Form => {
    // The form's kind is decided by majority, since the tagger sometimes takes a name for another
    // word.
    const [kind] = commonestFirst(uses.map((use) => use.kind));
    const texts = commonestFirst(uses.map(({ text }) => text));
    const text = isPronoun(uses[0]) ? texts.slice(0, PRONOUNS_NAMED).join(', ') : texts[0];
    return { kind, key, text, mentions: uses.map(({ mention }) => mention) };
  });
  return forms.sort((a, b) => b.mentions.length - a.mentions.length);
}

export function commonestFirst<Item>(items: readonly Item[]): Item[] {
  const groups = [...groupBy(items, (item) => item)];
  return groups.sort(([, a], [, b]) => b.length - a.length).map(([item]) => item);
}

function wordingOf(document: Document, layer: Layer, mention: Mention): Wording {
  const { tokens } = document;
  const hull = hullOf(mention.spans);
  const syntax = syntaxOf(document);
  if (hull.end - hull.start === 1) {
    const pronoun = pronounAt(document, hull.start);
    const isNarrated =
      pronoun?.key === 'i' &&
      quotationsOf(layer).length > 0 &&
      quotationsAround(layer, hull).length === 0;
    if (isNarrated) return { ...pronoun, kind: 'narrator', key: 'narrator' };
    if (pronoun) return pronoun;
  }
  if (mention.spans.length > 1) return worded('description', textOf(document, mention.spans));
  const isOwner = hull.end - hull.start > 1 && POSSESSIVE.test(tokens[hull.end - 1].form);
  const whole = { start: hull.start, end: hull.end - Number(isOwner) };
  const stated = headOf(mention, syntax);
  const head = stated !== undefined && coversToken([whole], stated) ? stated : whole.end - 1;
  const isJoined = syntax
    ? isCoordination([whole], head, syntax)
    : tokens.slice(whole.start, whole.end).some(({ form }) => form === 'and');
  if (isJoined) return worded('description', textOf(document, [whole]));

  const isTitled = head > whole.start && titleGender(tokens[head - 1].form) !== undefined;
  const isProper =
    !syntax ||
    (isTitled && CAPITAL.test(tokens[head].form)) ||
    syntax.upos[head] === 'PROPN' ||
    syntax.xpos[head].startsWith('NNP');
  const hasCapital = CAPITAL.test(tokens[head].form) && !BEFORE_NAME.test(tokens[head].form);
  if (hasCapital && (isProper || document.givenSyntax?.head === undefined)) {
    const name = textOf(document, [nameAround(document, whole, head)]);
    return worded(isProper ? 'name' : 'description', name);
  }
  let end = head + 1;
  while (end < whole.end && !CLAUSE.test(tokens[end].form)) end++;
  // Some writing systems have no capitals, so a name may be known only by its tags.
  return worded(syntax && isProper ? 'name' : 'description', textOf(document, [{ ...whole, end }]));
}

function worded(kind: FormKind, written: string): Wording {
  const text = written.replace(/\b_|_\b/g, '') || written;
  // The leading space keeps the key of the name "IT" distinct from that of the pronoun "it".
  return { kind, key: ` ${text.toLowerCase()}`, text };
}

function pronounAt(document: Document, position: number): Wording | undefined {
  const { form } = document.tokens[position];
  const word = form.toLowerCase().replaceAll('_', '');
  const english = form === 'US' || !isEnglish(document) ? undefined : PRONOUNS.get(word);
  if (english) return { ...english, text: word === 'i' ? 'I' : word };
  const syntax = syntaxOf(document);
  const found = formOf(document, { spans: [{ start: position, end: position + 1 }] });
  if (!found || !PERSONAL_FORMS.includes(found)) return undefined;
  const person = syntax && referentFeature(position, 'Person', syntax);
  const kind = PERSONS.get(person) ?? (found === 'speech-pronoun' ? 'first' : 'third');
  return { kind, key: `${kind} ${word}`, text: document.tokens[position].empty ? '∅' : word };
}

/** The words with capitals on both sides of the head: "Lady Catherine de Bourgh". */
function nameAround({ tokens }: Document, whole: Span, head: number): Span {
  const isPart = (at: number): boolean =>
    coversToken([whole], at) && CAPITAL.test(tokens[at].form) && !BEFORE_NAME.test(tokens[at].form);
  const edge = (step: number): number => {
    let at = head;
    for (;;) {
      if (isPart(at + step)) at += step;
      else if (isPart(at + 2 * step) && PARTICLE.test(tokens[at + step].form)) at += 2 * step;
      else return at;
    }
  };
  return { start: edge(-1), end: edge(1) + 1 };
}
