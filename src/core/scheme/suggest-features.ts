// What the classifier of values is told about a mention.
import { syntaxOf, textOf, type Document } from '../doc/document.ts';
import type { Layer, Mention } from '../doc/layer.ts';
import type { Field } from '../doc/scheme.ts';
import { hullOf } from '../doc/span.ts';
import { mentionFacts } from '../eval/facts.ts';
import { remembered } from '../util/values.ts';
import { codingOf, isLegal } from './coding.ts';
import type { ValueExample } from './suggest.ts';

const LONGEST_WORDING = 3;

/** Gives the features of each of the layer's mentions, by its id. `field` itself is never among them. */
export function valueFeatures(
  document: Document,
  layer: Layer,
  field: Field,
  fields: readonly Field[],
): (mention: number) => string[] {
  const { tokens } = document;
  const syntax = syntaxOf(document);
  const { byId, plurals } = factsOf(layer)(document);
  const others = fields
    .filter(({ name, kind }) => name !== field.name && kind !== 'text')
    .map((other) => ({ name: other.name, valueOf: codingOf(document, layer, other).valueOf }));
  const wordAt = (position: number): string => tokens[position]?.form.toLowerCase() ?? '';

  return (id) => {
    const { own, noun, previous, first, isNounKnown } = byId.get(id)!;
    const { mention, head, type, role, distance } = own;
    const { start, end } = hullOf(mention.spans);
    const place = own.position === 0 ? 'first' : 'later';
    const sentences = distance && binned(distance.sentences);
    const facts = {
      form: type,
      role,
      place,
      'place and form': `${place} ${type}`,
      'place and opening': `${place} ${wordAt(start)}`,
      'place and type': own.entityType && `${place} ${own.entityType}`,
      'place and noun known': `${place} ${isNounKnown}`,
      position: binned(own.position),
      chain: binned(own.chainLength),
      sentences,
      'within a sentence': distance && distance.sentences <= 1,
      'over two sentences': distance && distance.sentences > 2,
      mentions: distance && binned(distance.mentions),
      'previous form': previous?.type,
      'previous role': previous?.role,
      type: own.entityType,
      'entity noun': first,
      quoted: own.quoted || undefined,
      cataphor: own.cataphor?.kind,
      bridge: mention.bridges?.length ? place : undefined,
      plural: plurals.has(mention.entity) ? place : undefined,
      length: binned(end - start),
      words:
        end - start > LONGEST_WORDING ? undefined : textOf(document, mention.spans).toLowerCase(),
      opening: wordAt(start),
      noun,
      before: wordAt(start - 1),
      after: wordAt(end),
      tag: syntax && head !== undefined ? `${syntax.upos[head]} ${syntax.xpos[head]}` : undefined,
      relation: head === undefined ? undefined : syntax?.deprel[head],
      morphology: head === undefined ? undefined : syntax?.feats[head],
    };
    return [
      ...Object.entries(facts),
      ...others.map(({ name, valueOf }) => [`field ${name}`, valueOf(mention)]),
    ].flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  };
}

/** The values that people gave, each with its mention. Values outside the scheme are skipped. */
export function examplesIn(
  document: Document,
  layer: Layer,
  field: Field,
  fields: readonly Field[],
): (ValueExample & { readonly mention: Mention })[] {
  const { subjects, valueOf } = codingOf(document, layer, field);
  const coded = subjects().filter((mention) => {
    const value = valueOf(mention);
    return (
      value !== undefined && isLegal(field, value) && (field.on === 'entity' || !mention.suggested)
    );
  });
  if (coded.length === 0) return [];
  const featuresOf = valueFeatures(document, layer, field, fields);
  return coded.map((mention) => ({
    mention,
    features: featuresOf(mention.id),
    value: valueOf(mention)!,
  }));
}

const factsOf = remembered((layer: Layer) =>
  remembered((document: Document) => {
    const syntax = syntaxOf(document);
    const nouns = new Set<string>();
    const latest = new Map<number, { own: ReturnType<typeof mentionFacts>[0]; first: string }>();
    const rows = mentionFacts(document, layer).map((own) => {
      const { id, entity, spans } = own.mention;
      const head = own.head ?? hullOf(spans).end - 1;
      const lemma = syntax?.lemma[head] ?? '_';
      const noun = (lemma === '_' ? document.tokens[head].form : lemma).toLowerCase();
      const { own: previous, first = noun } = latest.get(entity) ?? {};
      const row = { own, noun, previous, first, isNounKnown: nouns.has(noun) };
      nouns.add(noun);
      latest.set(entity, row);
      return [id, row] as const;
    });
    const split = layer.entities.filter(({ splitAntecedents }) => splitAntecedents?.length);
    return { byId: new Map(rows), plurals: new Set(split.map(({ id }) => id)) };
  }),
);

/** 0, 1, 2, 3 to 4, 5 to 8, and so on. */
function binned(count: number): number {
  return count < 3 ? count : 2 ** Math.min(6, Math.ceil(Math.log2(count)));
}
