// What a system chose for one mention. A ranker's arcs are drawn afterwards, so they may differ.
import type { MentionId } from '../doc/layer.ts';
import type { Run } from '../doc/run.ts';
import { chooseOption } from './decode.ts';
import type { Contest } from './reasons.ts';
import type { Option } from './scores.ts';
import { traitsOf } from './systems.ts';

export interface Choice {
  /** Its likeliest candidate. */
  readonly best?: Option;
  /** Absent if it made no link of its own. */
  readonly chosen?: Option;
  /** The runner-up, if that is a candidate from another chain and not a new entity. */
  readonly rival?: Option;
  /** What there is to explain: the chosen candidate, or else the likeliest, against its rival. */
  readonly contest?: Contest;
}

export function choiceOf(run: Run, from: MentionId): Choice {
  const { candidates, layer, newEntity, settings } = run;
  const options: Option[] = [];
  for (let at = candidates.offsets[from]; at < candidates.offsets[from + 1]; at++) {
    options.push({ to: candidates.mention[at], probability: candidates.probability[at] });
  }
  const best = options.at(0);
  if (!best) return {};
  const isInChain = ({ to }: Option): boolean =>
    layer.mentions[to].entity === layer.mentions[from].entity;
  const stated = layer.links.find((link) => link.from === from);
  const chosen = newEntity
    ? chooseOption([best].filter(isInChain), newEntity[from], settings.threshold)
    : stated && { to: stated.to, probability: stated.probability ?? 0 };
  if (!chosen) return { best, contest: { from, to: best.to } };

  // In a pipeline, another classifier has already decided against a new entity.
  const toBeat = traitsOf(run.recipe).novelty === 'anaphoricity' ? 0 : (newEntity?.[from] ?? 0);
  const rival = options.find((option) => !isInChain(option) && option.probability > toBeat);
  return { best, chosen, rival, contest: { from, to: chosen.to, rival: rival?.to } };
}
