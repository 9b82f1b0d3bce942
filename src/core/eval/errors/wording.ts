// The heads and pronouns by which errors are classified, from the key’s file alone.
import { givenDependencies, sentenceIndexes, type Document } from '../../doc/document.ts';
import type { Form } from '../../doc/forms.ts';
import { highestToken } from '../../doc/heads.ts';
import { positionsOf, type Span } from '../../doc/span.ts';
import type { Phrase } from '../../doc/syntax.ts';
import { formByRules } from '../../lang/generic/form-rules.ts';
import { categoryOf } from '../../lang/generic/phrases.ts';
import { isPossessiveDeterminer } from '../../lang/generic/pronouns.ts';
import { isEnglish } from '../../lang/language.ts';
import { wordSet } from '../../util/words.ts';
import { isEnglishDemonstrative } from '../forms.ts';

/** Where a search among a phrase's children begins, and the categories that it accepts. */
interface Search {
  readonly from: 'first' | 'last';
  readonly categories: readonly string[];
}

/** The first search that finds a child decides; failing all, the child at `fallback`. */
interface HeadRule {
  readonly searches: readonly Search[];
  readonly fallback: Search['from'];
}

interface Head {
  readonly position: number;
  readonly tag: string;
}

const NOUN_PHRASE: HeadRule = {
  searches: [
    anyOf('last', 'NN NNP NNPS NNS NX POS JJR'),
    anyOf('first', 'NP NML'),
    anyOf('last', '$ ADJP PRN'),
    anyOf('last', 'CD'),
    anyOf('last', 'JJ JJS RB QP'),
  ],
  fallback: 'last',
};
const NOMINAL = inTurn('last', 'NN NNS NNP NNPS NP NAC EX $ CD QP PRP VBG JJ JJS JJR ADJP FW');
const LAST_CHILD: HeadRule = { searches: [], fallback: 'last' };
const FIRST_CHILD: HeadRule = { searches: [], fallback: 'first' };

/** Michael Collins's head table, searched in the directions that the Berkeley analyser takes. */
const RULES = new Map<string, HeadRule>([
  ['NP', NOUN_PHRASE],
  ['NML', NOUN_PHRASE],
  ['NAC', NOMINAL],
  ['NX', NOMINAL],
  ['X', NOMINAL],
  ['FRAG', FIRST_CHILD],
  ['UCP', FIRST_CHILD],
  ['ADJP', inTurn('last', 'NNS QP NN $ ADVP JJ VBN VBG ADJP JJR NP JJS DT FW RBR RBS SBAR RB')],
  ['ADVP', inTurn('first', 'RB RBR RBS FW ADVP TO CD JJR JJ IN NP JJS NN')],
  ['CONJP', inTurn('first', 'CC RB IN')],
  ['LST', inTurn('first', 'LS :')],
  ['PP', inTurn('first', 'IN TO VBG VBN RP FW')],
  ['PRT', inTurn('first', 'RP')],
  ['QP', inTurn('last', '$ IN NNS NN JJ RB DT CD NCD QP JJR JJS')],
  ['RRC', inTurn('first', 'VP NP ADVP ADJP PP')],
  ['S', inTurn('last', 'TO IN VP S SBAR ADJP UCP NP')],
  ['SBAR', inTurn('last', 'WHNP WHPP WHADVP WHADJP IN DT S SQ SINV SBAR FRAG')],
  ['SBARQ', inTurn('last', 'SQ S SINV SBARQ FRAG')],
  ['SINV', inTurn('last', 'VBZ VBD VBP VB MD VP S SINV ADJP NP')],
  ['SQ', inTurn('last', 'VBZ VBD VBP VB MD VP SQ')],
  ['VP', inTurn('last', 'TO VBD VBN MD VBZ VB VBG VBP VP ADJP NN NNS NP')],
  ['WHADJP', inTurn('last', 'CC WRB JJ ADJP')],
  ['WHADVP', inTurn('first', 'CC WRB')],
  ['WHNP', inTurn('last', 'WDT WP WP$ WHADJP WHPP WHNP')],
  ['WHPP', inTurn('first', 'IN TO FW')],
]);

/**
 * What the classification asks of a mention's words. It reads only what the key's file gives, so
 * that the counts do not change once the document has been parsed.
 */
export interface Wording {
  isPronoun(spans: readonly Span[]): boolean;
  isName(spans: readonly Span[]): boolean;
  /** A guess from its words, for a document that has no syntax. Only English allows one. */
  likelyType(spans: readonly Span[]): Form | undefined;
  head(spans: readonly Span[]): number;
  /** Equal for two mentions that differ only by "the", "'s" or marks at their edges. */
  core(spans: readonly Span[]): string;
}

const PRONOUN_TAGS = wordSet('PRP PRP$ WP WP$ WDT WRB DT');

const SPEECH_PRONOUNS = wordSet(`
  i me my mine myself we us our ours ourselves you ya your yours yourself yourselves thyself`);
const THIRD_PRONOUNS = wordSet(`
  he him his himself she her hers herself it its itself they them 'em em their theirs themselves`);
const DEFINITE_OPENERS = wordSet('the my our your his her its their');

/** With the personal ones, the words that the Berkeley analyser takes for pronouns under any tag. */
const OTHER_PRONOUNS = wordSet(`
  this that these those
  who whom whose what which when where how whoever whomever whatever
  one anybody anyone everybody everyone everything nobody noone nothing somebody someone something
  all few many most none several some`);

/** In English, what follows one of these modifies the head before it. */
const AFTER_HEAD = wordSet(`
  , ( of in on at from for with without by to about near under over between
  who whom whose which that where`);

const PRONOUNS = new Set([...SPEECH_PRONOUNS, ...THIRD_PRONOUNS, ...OTHER_PRONOUNS]);
const LONE_MARK = /^\P{L}$/u;

export function wordingOf(document: Document): Wording {
  const { tokens, sentences, givenSyntax } = document;
  const dependencies = givenDependencies(document);
  const sentenceOf = sentenceIndexes(document);
  const tagAt = (position: number): string => givenSyntax?.xpos?.[position] ?? '_';
  const english = isEnglish(document);

  function isPronoun(spans: readonly Span[]): boolean {
    const { start, end } = spans[0];
    if (spans.length > 1 || end - start > 1) return false;
    const { form, empty } = tokens[start];
    if (empty) return true;
    const mapped = formByRules(document, { spans });
    if (mapped) return mapped.endsWith('pronoun');
    if (english && (PRONOUN_TAGS.has(tagAt(start)) || PRONOUNS.has(form.toLowerCase())))
      return true;
    if (dependencies && isPossessiveDeterminer(start, dependencies)) return true;
    // For other languages. In English, the Penn tag has the last word on "anything" and "there".
    return givenSyntax?.upos?.[start] === 'PRON' && !/^(NN|EX)$/.test(tagAt(start));
  }

  function isName(spans: readonly Span[]): boolean {
    const mapped = formByRules(document, { spans });
    if (mapped) return mapped === 'proper';
    const position = head(spans);
    if (!givenSyntax?.xpos && !givenSyntax?.upos) return /^\p{Lu}/u.test(tokens[position].form);
    const word = tagAt(position) === 'POS' ? Math.max(spans[0].start, position - 1) : position;
    return tagAt(word).startsWith('NNP') || givenSyntax.upos?.[word] === 'PROPN';
  }

  function likelyType(spans: readonly Span[]): Form | undefined {
    if (!english) return undefined;
    const opener = tokens[spans[0].start].form.toLowerCase();
    if (isPronoun(spans)) {
      if (SPEECH_PRONOUNS.has(opener)) return 'speech-pronoun';
      if (THIRD_PRONOUNS.has(opener)) return 'third-pronoun';
    }
    const isPointed = isEnglishDemonstrative(opener);
    if (isPointed && head(spans) === spans[0].start) return 'demonstrative-pronoun';
    if (!isPronoun(spans) && isName(spans)) return 'proper';
    if (isPointed) return 'demonstrative-phrase';
    return DEFINITE_OPENERS.has(opener) ? 'definite' : 'other';
  }

  function head(spans: readonly Span[]): number {
    const [first] = spans;
    const { tree } = sentences[sentenceOf[first.start]];
    if (tree && spans.length === 1) return collinsHead(tree, first);
    if (dependencies) return highestToken(spans, dependencies);
    let position = first.start;
    while (position + 1 < first.end && !AFTER_HEAD.has(tokens[position + 1].form)) position++;
    return position;
  }

  function core(spans: readonly Span[]): string {
    const positions = positionsOf(spans);
    const isTrimmed = (at: number, word: RegExp): boolean => {
      const { form } = tokens[positions[at]];
      return word.test(form) || LONE_MARK.test(form);
    };
    let [first, last] = [0, positions.length - 1];
    while (first < last && isTrimmed(first, /^the$/)) first++;
    while (first < last && isTrimmed(last, /^['’]s$/)) last--;
    return positions.slice(first, last + 1).join();
  }

  return { isPronoun, isName, likelyType, head, core };
}

/** The head token of the span. One that is no constituent is headed by its last token. */
function collinsHead(tree: Phrase, { start, end }: Span): number {
  let node: Phrase | undefined = tree;
  while (node && (node.start !== start || node.end !== end)) {
    node = node.children.find((child) => child.start <= start && end <= child.end);
  }
  return node ? headOfPhrase(node).position : end - 1;
}

function headOfPhrase(phrase: Phrase): Head {
  if (phrase.children.length === 0) return { position: phrase.end - 1, tag: phrase.label };
  const { searches, fallback } = RULES.get(categoryOf(phrase)) ?? LAST_CHILD;
  const first = phrase.children.map((child) => ({
    category: categoryOf(child),
    head: headOfPhrase(child),
  }));
  const children = { first, last: first.toReversed() };
  for (const { from, categories } of searches) {
    // A child also answers to its head's tag, so the last noun phrase heads an apposition.
    const found = children[from].find(
      ({ category, head }) => categories.includes(category) || categories.includes(head.tag),
    );
    if (found) return found.head;
  }
  return children[fallback][0].head;
}

function anyOf(from: Search['from'], categories: string): Search {
  return { from, categories: categories.split(' ') };
}

function inTurn(from: Search['from'], categories: string): HeadRule {
  return { searches: categories.split(' ').map((one) => anyOf(from, one)), fallback: from };
}
