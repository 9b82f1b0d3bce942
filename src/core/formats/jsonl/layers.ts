// The key and the response of a jsonlines record.
import type { Layer, MentionId, StatedLink } from '../../doc/layer.ts';
import { withoutUndefined } from '../../util/values.ts';
import { buildLayer, GOLD_LAYER, madeBy, PREDICTED_LAYER } from '../build-layer.ts';
import { withQuotations } from '../speech.ts';
import type { JsonRecord } from './records.ts';
import { readQuotations, spanOf } from './speech.ts';
import type { Place } from './values.ts';

type Clusters = readonly (readonly (readonly [number, number])[])[];

export function readLayers(record: JsonRecord, words: number, place: Place): Layer[] {
  const inclusive = (all?: Clusters | null): Clusters | undefined =>
    all?.map((cluster) => cluster.map(([start, end]) => [start, end - 1]));
  // wl-coref's ends are exclusive, in its key as in its output.
  const spans = inclusive(record.span_clusters);
  const key = (record.cased_words ? inclusive(record.clusters) : record.clusters) ?? spans;
  const response = record.predicted_clusters ?? (record.clusters && spans);
  const layers: Layer[] = [];
  const { quotations, predicted_entities, predicted_quotations } = record;
  if (key ?? quotations?.length) layers.push(layerOf(key ?? [], record, GOLD_LAYER, words, place));
  if (response) {
    const beside = { entities: predicted_entities, quotations: predicted_quotations };
    layers.push(layerOf(response, beside, PREDICTED_LAYER, words, place));
  }
  return layers.map((layer, index) =>
    index === layers.length - 1 ? withDetails(layer, record) : layer,
  );
}

function layerOf(
  clusters: Clusters,
  { entities, quotations }: Pick<JsonRecord, 'entities' | 'quotations'>,
  identity: Pick<Layer, 'name' | 'origin'>,
  words: number,
  place: Place,
): Layer {
  const { input, line } = place;
  // A list of another length is some other tool's, and does not run beside the clusters.
  const facts = entities?.length === clusters.length ? entities : [];
  const drafts = clusters.flatMap((cluster, entity) =>
    cluster.map((pair) => {
      const name = facts[entity]?.name_is_derived ? undefined : (facts[entity]?.name ?? undefined);
      const type = facts[entity]?.type ?? undefined;
      const splitAntecedents = facts[entity]?.split_antecedents
        ?.filter((member) => member !== entity)
        .map(String);
      const spans = [spanOf(pair, 'a mention', words, place)];
      return { label: String(entity), line, name, type, splitAntecedents, spans };
    }),
  );
  let speech = quotations ?? [];
  // A script that drops or adds clusters leaves every speaker's number pointing at somebody else.
  if (speech.length > 0 && entities && entities.length !== clusters.length) {
    const lengths = `there are ${entities.length} entities for ${clusters.length} clusters`;
    input.warn(`${lengths}, so the quotations' speakers and addressees were left out`, line);
    speech = speech.map(({ span, kind, suggested }) => ({ span, kind, suggested }));
  }
  const built = buildLayer(drafts, input, identity);
  const described = built.entities.map((entity) =>
    withoutUndefined({ ...entity, attributes: facts[Number(entity.label)]?.attributes }),
  );
  const layer = { ...built, entities: described };
  return withQuotations(layer, readQuotations(speech, clusters.length, words, place), input);
}

/** Adds the heads, marks, links and record of a run that our own files carry. */
function withDetails(layer: Layer, record: JsonRecord): Layer {
  const details = new Map(record.mentions?.map((detail) => [String(detail.span), detail]));
  const ids = new Map<string, MentionId>();
  const mentions = layer.mentions.map((mention) => {
    const [{ start, end }] = mention.spans;
    const key = String([start, end - 1]);
    const { head = -1, is_cataphor, suggested, attributes } = details.get(key) ?? {};
    ids.set(key, mention.id);
    return withoutUndefined({
      ...mention,
      head: start <= head && head < end ? head : undefined,
      cataphor: is_cataphor || undefined,
      suggested: suggested || undefined,
      attributes,
    });
  });
  const links = (record.links ?? []).flatMap((link): StatedLink[] => {
    const [from, to] = [link.from, link.to].map((span) => ids.get(String(span)));
    if (from === undefined || to === undefined || from === to) return [];
    if (mentions[from].entity !== mentions[to].entity) return [];
    return [withoutUndefined({ from, to, probability: link.probability })];
  });
  return madeBy({ ...layer, mentions, links }, record.run);
}
