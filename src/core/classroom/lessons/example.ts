import type { ChainLink } from '../../doc/chain-link.ts';
import { textOf, type Document } from '../../doc/document.ts';
import type { Layer, Mention, MentionId } from '../../doc/layer.ts';
import { coversToken } from '../../doc/span.ts';
import { readBrackets } from '../../formats/brackets.ts';
import { createInput } from '../../formats/input.ts';
import { readPtb } from '../../formats/ptb/read.ts';
import { chainLinks } from '../../lang/generic/links.ts';
import type { Bracketed, MentionName, ReadStep, TreeExample } from './lesson.ts';

/** A lesson's text after parsing. A mention's id is its index in the layer and in both lists. */
export interface Example {
  readonly document: Document;
  readonly layer: Layer;
  readonly words: readonly string[];
  readonly names: readonly MentionName[];
}

export function readExample(text: Bracketed): Example {
  const [document] = readBrackets(createInput('Your text', text, []));
  const [layer] = document.layers;
  const words = layer.mentions.map(({ spans }) => textOf(document, spans));
  const names = words.map((each, id) => {
    const earlier = words.slice(0, id).filter((other) => other === each).length;
    return earlier === 0 ? each : `${each}#${earlier + 1}`;
  });
  return { document, layer, words, names };
}

export function readTree({ penn, lit }: TreeExample): { document: Document; lit: Mention } {
  const [document] = readPtb(createInput('the tree', penn, []));
  return { document, lit: { id: 0, entity: 0, spans: [lit] } };
}

export function mentionNamed({ layer, names }: Example, name: MentionName): Mention {
  const mention = layer.mentions[names.indexOf(name)];
  if (!mention) throw new Error(`the text has no mention “${name}”`);
  return mention;
}

/** The smallest mention that holds the token. */
export function innermostAt({ layer }: Example, token: number): Mention | undefined {
  return layer.mentions.findLast(({ spans }) => coversToken(spans, token));
}

/** The other mentions of its chain. */
export function coreferents({ layer }: Example, { id, entity }: Mention): MentionId[] {
  return layer.mentions
    .filter((other) => other.entity === entity && other.id !== id)
    .map((other) => other.id);
}

export function linksOf(example: Example, forward: ReadStep['forward'] = []): ChainLink[] {
  const links = forward.map(([from, to]) => ({
    from: mentionNamed(example, from).id,
    to: mentionNamed(example, to).id,
  }));
  return chainLinks(example.document, { ...example.layer, links });
}

/** The same text in other chains: one label for each closing bracket, in order. */
export function rechained(text: Bracketed, labels: string): Bracketed {
  let next = 0;
  return text.replace(/\]_\d+/g, () => `]_${labels[next++]}`);
}
