// Forms for a corpus with tags of its own, or with none: the user's rules, applied to a mention.
import { syntaxOf, textOf, type Document } from '../../doc/document.ts';
import type { Form, FormRule } from '../../doc/forms.ts';
import { headOf } from '../../doc/heads.ts';
import type { Mention } from '../../doc/layer.ts';
import { containsSpan, hullOf, type Span } from '../../doc/span.ts';
import type { Phrase } from '../../doc/syntax.ts';
import { firstIndex } from '../../util/lists.ts';
import { remembered } from '../../util/values.ts';

type Place = Pick<Mention, 'spans' | 'head'>;
type Test = (texts: readonly string[]) => boolean;

/** The first rule that matches decides. */
export function formByRules(document: Document, mention: Place): Form | undefined {
  const { formRules, tokens } = document;
  if (!formRules?.length) return undefined;
  const tags = headTags(document, mention);
  const words = [folded(textOf(document, mention.spans))];
  const first = [folded(tokens[mention.spans[0].start].form)];
  return formRules.find((rule) => {
    const tests = testsOf(rule);
    return tests && tests.tags(tags) && tests.words(words) && tests.starts(first);
  })?.form;
}

/** The corpus's own tag of its head word, and then the universal one, as far as there are any. */
export function headTags(document: Document, mention: Place): string[] {
  const head = headOf(mention, syntaxOf(document)) ?? headByPhrases(document, mention.spans);
  if (head === undefined) return [];
  const { xpos, upos } = document.givenSyntax ?? {};
  return [xpos?.[head] ?? '_', upos?.[head] ?? '_'].filter((tag) => tag !== '_');
}

/** A rule that asks nothing, as one does while it is being written, matches nothing. */
const testsOf = remembered(({ tags = [], words = [], starts = [] }: FormRule) =>
  tags.length + words.length + starts.length === 0
    ? undefined
    : { tags: anyOf(tags), words: anyOf(words.map(folded)), starts: anyOf(starts.map(folded)) },
);

function anyOf(entries: readonly string[]): Test {
  if (entries.length === 0) return () => true;
  const exact = new Set(entries);
  const patterns = entries.filter((entry) => entry.includes('*')).map((entry) => entry.split('*'));
  return (texts) =>
    texts.some((text) => exact.has(text) || patterns.some((parts) => hasInOrder(text, parts)));
}

/** Not a regular expression, which a pattern of many stars would keep busy for ever. */
function hasInOrder(text: string, parts: readonly string[]): boolean {
  if (!text.startsWith(parts[0])) return false;
  let from = parts[0].length;
  for (const part of parts.slice(1, -1)) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return text.slice(from).endsWith(parts.at(-1)!);
}

function folded(text: string): string {
  return text.normalize().toLowerCase().replaceAll('’', "'");
}

/** Noun phrases, names of several words and coordinations, as treebanks commonly label them. */
const NOMINAL = /^(?:NP|NML|NX|MWU|MPN|PN|CNP|CONJ)\b/i;

/**
 * Without dependencies: the last word that hangs directly from the mention's phrase, or from a
 * nominal phrase in it. Other phrases modify it. With no tree, only a single word has a head.
 */
function headByPhrases(
  { tokens, sentences }: Document,
  spans: readonly Span[],
): number | undefined {
  const hull = hullOf(spans);
  if (hull.end - hull.start === 1) return hull.start;
  const { tree } =
    sentences[firstIndex(0, sentences.length, (at) => sentences[at].end > hull.start)];
  const overlaps = ({ start, end }: Span): boolean => start < hull.end && end > hull.start;
  let node: Phrase | undefined = tree;
  while (node && node.children.length > 0) {
    const parts: Phrase[] = node.children.filter(overlaps);
    const heads = parts.filter(({ children, label, start }) =>
      children.length === 0 ? /[\p{L}\p{N}]/u.test(tokens[start].form) : NOMINAL.test(label),
    );
    node = parts.find((part) => containsSpan(part, hull)) ?? heads.at(-1) ?? parts.at(0);
  }
  return node?.start;
}
