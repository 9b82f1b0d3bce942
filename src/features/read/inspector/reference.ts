// What a mention is and what it refers to, in sentences. They hold for a layer from any source.
import type { ChainLink } from '../../../core/doc/chain-link.ts';
import { syntaxOf, type Document } from '../../../core/doc/document.ts';
import { FORM_LABELS, type Form } from '../../../core/doc/forms.ts';
import type { EntityId, Layer, Mention, MentionId } from '../../../core/doc/layer.ts';
import { formOf } from '../../../core/eval/forms.ts';
import { firstIndex } from '../../../core/util/lists.ts';
import { clippedAtWord, counted } from '../../../core/util/words.ts';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { entityStyles, entityTypes } from '../../../ui/text-view/entity-styles.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { indexLinks, linksFrom } from '../../../ui/text-view/link-choice.ts';
import { say, term, type Sentence } from './sentence.ts';

export interface Placed {
  readonly document: Document;
  readonly layer: Layer;
  readonly links: readonly ChainLink[];
  readonly mention: Mention;
}

const FORM_GLOSSES: Record<Exclude<Form, 'other'>, string> = {
  zero: 'A pronoun that is understood but not said, as in “∅ came home late”.',
  'third-pronoun': 'A word like “she”, “it” or “their”.',
  'speech-pronoun': 'A word for the speaker or the hearer, like “I”, “we” or “you”.',
  'demonstrative-pronoun': 'A word like “this” or “those”, on its own.',
  'demonstrative-phrase': 'A phrase like “this ferry” or “those bags”.',
  proper: 'The name of a particular person, place or thing.',
  definite: 'A phrase that takes its referent as known, like “the ferry” or “her bags”.',
};

/** The types that need no article, or other words than their own. */
const TYPE_PHRASES: Readonly<Record<string, string>> = {
  abstract: 'something abstract',
  organization: 'an organisation',
};

const NAME_ROOM = 40;

export function whatItIs({ document, layer, mention }: Placed): Sentence[] {
  const form = formOf(document, mention);
  const what =
    form && form !== 'other'
      ? say`This is a ${term(FORM_LABELS[form], FORM_GLOSSES[form])}`
      : say`This is a ${term('mention', GLOSSARY.mention)}`;
  const pieces = mention.spans.length > 1 ? ` in ${mention.spans.length} pieces` : '';
  const type = layer.origin === 'run' ? entityTypes(layer).get(mention.entity) : undefined;
  const typed = type
    ? say`, taken to stand for ${term(TYPE_PHRASES[type] ?? withArticle(type), GLOSSARY.predictedType)}`
    : '';
  const chain = chainOf(layer, mention.entity);
  const name = clippedAtWord(
    entityStyles(document, layer).get(mention.entity)?.name ?? '',
    NAME_ROOM,
  );
  return [
    say`${what}${pieces}${typed}.`,
    chain.length > 1
      ? say`It is the ${ordinal(chain.indexOf(mention) + 1)} of ${counted(chain.length, 'mention')} of “${name}”.`
      : say`It is the only mention of its referent: a ${term('singleton', GLOSSARY.singleton)}.`,
  ];
}

export function whatItRefersTo(placed: Placed): Sentence[] {
  const { layer, links, mention } = placed;
  const own = linksFrom(indexLinks(links), mention.id);
  const parts = layer.entities.find(({ id }) => id === mention.entity)?.splitAntecedents ?? [];
  const gathered = parts.flatMap((part) => nearestOf(layer, part, mention));
  const sentences = own.map((link) => describeLink(placed, link));
  const isKnown = chainOf(layer, mention.entity)[0] !== mention;
  if (isKnown && own.length > 0 && own.every(({ direction }) => direction === 'cataphoric')) {
    sentences.push(say`Its referent has come up before, too.`);
  }
  if (gathered.length > 0) {
    const members = gathered.flatMap((id, at) => [
      at === 0 ? '' : at === gathered.length - 1 ? ' and ' : ', ',
      { mention: id },
    ]);
    const split = term('split antecedents', GLOSSARY.splitAntecedents);
    sentences.push(say`It stands for ${members} together, its ${split}.`);
  }
  if (sentences.length === 0) sentences.push(describeUnlinked(placed));
  for (const { entity, relation } of mention.bridges ?? []) {
    const bridge = say`${term('bridge', GLOSSARY.bridge)}${relation ? ` (${relation})` : ''}`;
    for (const id of nearestOf(layer, entity, mention)) {
      sentences.push(
        say`It is understood by way of ${{ mention: id }}, a different but related entity. That tie is a ${bridge}.`,
      );
    }
  }
  return sentences;
}

/** The link of an earlier mention that points forward to this one. */
export function linkAwaiting({ links, mention }: Placed): ChainLink | undefined {
  return indexLinks(links).cataphoric.find(({ to }) => to === mention.id);
}

function describeLink(placed: Placed, { to, direction, kind }: ChainLink): Sentence {
  const target = say`${{ mention: to }}, ${placeOf(placed, to)}`;
  if (direction === 'anaphoric') {
    return say`It refers back to its ${term('antecedent', GLOSSARY.anaphoric)}, ${target}.`;
  }
  if (!kind) {
    const caveat = syntaxOf(placed.document) ? ', but it does not look like a true cataphor' : '';
    return say`It is linked forward to ${target}${caveat}.`;
  }
  const [article] = withArticle(kind).split(' ');
  const cataphor = say`${article} ${term(`${kind} cataphor`, GLOSSARY[kind])}`;
  const postcedent = term('postcedent', GLOSSARY.cataphoric);
  return say`It refers forward to its ${postcedent}, ${target}. That makes it ${cataphor}.`;
}

function describeUnlinked(placed: Placed): Sentence {
  const { layer, mention } = placed;
  const from = linkAwaiting(placed)?.from;
  if (from !== undefined) {
    return say`It is what ${{ mention: from }}, ${placeOf(placed, from)}, points forward to.`;
  }
  const chain = chainOf(layer, mention.entity);
  const before = chain[chain.indexOf(mention) - 1];
  if (before) {
    return say`It has the same referent as ${{ mention: before.id }}, ${placeOf(placed, before.id)}.`;
  }
  return mention.cataphor
    ? say`It is marked as a cataphor, but no later mention is in its chain.`
    : say`It brings in something new: no earlier mention has the same referent.`;
}

function placeOf({ document, layer, mention }: Placed, id: MentionId): string {
  const other = indexLayer(layer).mentions.get(id)!;
  const { sentences } = document;
  const sentenceOf = ({ spans }: Mention): number =>
    firstIndex(0, sentences.length, (at) => spans[0].start < sentences[at].end);
  const distance = Math.abs(sentenceOf(other) - sentenceOf(mention));
  const isLater = layer.mentions.indexOf(other) > layer.mentions.indexOf(mention);
  const side = isLater ? 'later' : 'earlier';
  if (distance === 0) return `${side} in the same sentence`;
  if (distance === 1) return isLater ? 'in the next sentence' : 'in the sentence before';
  return `${counted(distance, 'sentence')} ${side}`;
}

function chainOf(layer: Layer, entity: EntityId): readonly Mention[] {
  return indexLayer(layer).chains.get(entity) ?? [];
}

/** The entity's last mention before this one, else its first. */
function nearestOf(layer: Layer, entity: EntityId, { spans }: Mention): MentionId[] {
  const chain = chainOf(layer, entity);
  const nearest = chain.findLast((other) => other.spans[0].start < spans[0].start) ?? chain.at(0);
  return nearest ? [nearest.id] : [];
}

function withArticle(word: string): string {
  return `${/^[aeiou]/i.test(word) ? 'an' : 'a'} ${word}`;
}

const ENDINGS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

function ordinal(place: number): string {
  const ending = ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th';
  return ['first', 'second', 'third'][place - 1] ?? place.toLocaleString('en') + ending;
}

/** Where a layer that is no live run got this mention's link from. It has no reasons to give. */
export function whoSaysSo({ layer, links, mention }: Placed): Sentence[] {
  if (layer.origin === 'run') return [say`This is a system’s output, without its reasons.`];
  const [link] = linksFrom(indexLinks(links), mention.id);
  const stated = layer.links.find(({ from }) => from === mention.id);
  if (mention.suggested || stated?.suggested) {
    return [say`A model suggested this, and nobody has accepted it yet.`];
  }
  const by = stated?.by ?? mention.by;
  const source = say`This comes from the annotation${by ? `, by ${by}` : ''}.`;
  if (link?.source !== 'inferred') return [source];
  const inferred = term('inferred', GLOSSARY.inferred);
  const basis = link.kind ? 'the grammar of the sentence' : 'the order of its mentions';
  return [source, say`That gives the chain, and this link is ${inferred} from ${basis}.`];
}
