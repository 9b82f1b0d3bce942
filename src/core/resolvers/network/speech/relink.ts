// Rewrites as few of a ranker's choices as it takes for decoding to give other entities.
import type { CandidateTable } from '../../../doc/run.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { IntList } from '../../../ml/sparse-rows.ts';
import type { Option } from '../../../resolve/scores.ts';
import { DisjointSets } from '../../../util/disjoint-sets.ts';
import type { FirstReading } from './deixis.ts';
import type { Belief, Party } from './parties.ts';

/** Less likely alternatives are not shown. */
const WORTH_SHOWING = 0.01;
/** What a link gets when the dialogue calls for it but gives it no probability. */
export const PROBABLE = 0.9;

export interface Relinked {
  readonly links: CandidateTable;
  readonly newEntity: Float32Array;
  /** The mentions whose candidates are no longer the ranker's. */
  readonly revised: ReadonlySet<number>;
}

/** `beliefs` give a moved mention's probabilities, likeliest first. */
export function relink(
  { scores, joins }: FirstReading,
  partyOf: readonly Party[],
  beliefs: ReadonlyMap<number, Belief>,
  nextOf: (mention: number) => number,
): Relinked {
  const old = scores.links;
  const newEntity = scores.newEntity!.slice();
  const offsets = new Int32Array(old.offsets.length);
  const targets = new IntList();
  const probabilities: number[] = [];
  const revised = new Set<number>();
  const linked = new DisjointSets(partyOf.length);
  const latest = new Map<Party, number>();

  partyOf.forEach((party, mention) => {
    const earlier = latest.get(party) ?? NONE;
    const to = joins[mention];
    const isJoined = earlier === NONE || linked.find(earlier) === linked.find(mention);
    const leadsBack =
      to < mention ||
      isJoined ||
      (joins[to] !== NONE && joins[to] < mention && partyOf[joins[to]] === party);
    const ahead = earlier === NONE && to === NONE ? nextOf(mention) : NONE;
    const stands = to === NONE ? isJoined && ahead === NONE : partyOf[to] === party && leadsBack;
    if (stands) {
      if (to !== NONE) linked.union(mention, to);
      for (let at = old.offsets[mention]; at < old.offsets[mention + 1]; at++) {
        targets.push(old.mention[at]);
        probabilities.push(old.probability[at]);
      }
    } else {
      const target = earlier === NONE ? nextOf(mention) : earlier;
      const options =
        target === NONE ? [] : optionsFor(party, target, beliefs.get(mention), latest);
      if (target !== NONE) linked.union(mention, target);
      for (const option of options) {
        targets.push(option.to);
        probabilities.push(option.probability);
      }
      newEntity[mention] = Number(target === NONE);
      revised.add(mention);
    }
    offsets[mention + 1] = targets.length;
    latest.set(party, mention);
  });
  const probability = new Float32Array(probabilities);
  return { links: { offsets, mention: targets.toArray(), probability }, newEntity, revised };
}

function optionsFor(
  party: Party,
  to: number,
  belief: Belief | undefined,
  latest: ReadonlyMap<Party, number>,
): Option[] {
  const own = belief?.get(party) ?? PROBABLE;
  const others = [...(belief ?? [])].flatMap(([other, probability]) =>
    probability < own && probability > WORTH_SHOWING && latest.has(other)
      ? { to: latest.get(other)!, probability }
      : [],
  );
  return [{ to, probability: own }, ...others].sort((a, b) => a.to - b.to);
}
