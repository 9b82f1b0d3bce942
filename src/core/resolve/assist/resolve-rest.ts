import type { Document } from '../../doc/document.ts';
import { withJudgedCataphors } from '../../doc/edit/suggestions.ts';
import type { Layer, Mention } from '../../doc/layer.ts';
import type { DecodeSettings, InputOptions } from '../../doc/run.ts';
import { spansKey } from '../../doc/span.ts';
import { quotationsOf, withParties } from '../../doc/speech.ts';
import type { Syntax } from '../../doc/syntax.ts';
import type { BareMention } from '../../lang/en/mentions/profile.ts';
import { decidedAmong, type Decisions } from '../decisions.ts';
import { chosenSettings } from '../decode.ts';
import type { ResolverModel } from '../model.ts';
import { decode, scoreDocument } from '../resolve.ts';
import type { Job } from '../resolver.ts';
import type { Resources } from '../resources.ts';
import type { ChosenLink, LinkScores } from '../scores.ts';

export interface RestOptions extends Job {
  readonly syntax?: InputOptions['syntax'];
  readonly settings?: Partial<DecodeSettings>;
}

export interface Proposal {
  readonly layer: Layer;
  readonly predictedSyntax?: Syntax;
}

/**
 * Resolves the layer's accepted mentions together with detected ones, keeping to its decisions.
 * In the result, whose ids are its own, all that the layer had not decided is suggested.
 */
export async function resolveRest(
  document: Document,
  layer: Layer,
  model: ResolverModel,
  resources: Resources,
  { syntax = 'given', settings, ...job }: RestOptions = {},
): Promise<Proposal> {
  const decisions = decisionsOf(layer);
  // A ranker builds its entities as it reads, so it needs the chosen threshold while scoring.
  const recipe = { ...model.recipe, ...chosenSettings(model.recipe, settings) };
  const input = { mentions: 'predicted', syntax, decisions } as const;
  const scored = await scoreDocument(document, { ...model, recipe }, resources, input, job);
  const { run, links } = await decode(scored, resources);

  const decided = decidedAmong(scored.mentions, decisions);
  const provenance = { by: model.name, suggested: true } as const;
  const certainties = certaintiesOf(scored.considered.mentions, scored.considered.scores, links);
  const mentions = withJudgedCataphors(run).mentions.map((mention): Mention => {
    const { id, entity, spans } = mention;
    return decided[id]
      ? { id, entity, spans }
      : { ...mention, ...provenance, certainty: certainties.get(spansKey(spans)) };
  });
  const suggested = run.layer.links
    .filter(({ from, to }) => !decided[from] || !decided[to])
    .map((link) => ({ ...link, ...provenance }));
  const quotations = run.layer.quotations?.map((quotation) => ({ ...quotation, ...provenance }));
  return {
    layer: { ...run.layer, mentions, links: suggested, ...(quotations && { quotations }) },
    predictedSyntax: run.predictedSyntax,
  };
}

function decisionsOf(layer: Layer): Decisions {
  const { mentions, links, cannotLinks, rejected = [], unspoken } = layer;
  // Accepting a link settles the mention at its other end too.
  const accepted = links.filter(({ suggested }) => !suggested);
  const tied = new Set(accepted.flatMap(({ from, to }) => [from, to]));
  const words = new Map(mentions.map(({ id, spans }) => [id, spans]));
  const decided = mentions.filter(({ id, suggested }) => !suggested || tied.has(id));
  // A file may attribute speech to an entity that has only suggested mentions.
  const known = new Set(decided.map(({ entity }) => entity));
  return {
    mentions: decided.map(({ spans, head, entity }) => ({ spans, head, entity })),
    quotations: quotationsOf(layer)
      .filter(({ suggested }) => !suggested)
      .map((one) => withParties(one, (entity) => (known.has(entity) ? entity : undefined))),
    unspoken,
    dismissed: rejected,
    apart: cannotLinks
      .filter(({ suggested }) => !suggested)
      .map((pair) => pair.mentions.map((id) => words.get(id) ?? [])),
  };
}

/**
 * Each suggestion's certainty, keyed by its spans: the probability that it is a mention at all,
 * times that of its link or of having none.
 */
function certaintiesOf(
  mentions: readonly BareMention[],
  { links: table, newEntity }: LinkScores,
  links: readonly ChosenLink[],
): Map<string, number> {
  const chosen = new Map(links.map(({ from, probability }) => [from, probability]));
  const entries = mentions.map(({ spans, confidence = 1 }, mention) => {
    const rivals = table.probability.subarray(table.offsets[mention], table.offsets[mention + 1]);
    const unlinked = newEntity?.[mention] ?? 1 - rivals.reduce((a, b) => Math.max(a, b), 0);
    return [spansKey(spans), confidence * (chosen.get(mention) ?? unlinked)] as const;
  });
  return new Map(entries);
}
