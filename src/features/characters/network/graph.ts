// The network of a scene: its ties, and which of them are strong enough to draw.
import {
  interactionsOf,
  unitName,
  type Interaction,
  type Relation,
} from '../../../core/characters/interactions.ts';
import { sum } from '../../../core/util/lists.ts';
import { counted } from '../../../core/util/words.ts';
import { describeScene, type Member, type Scene } from './scene.ts';

export interface Tie extends Interaction {
  readonly key: string;
  readonly from: Member;
  readonly to: Member;
  readonly weight: number;
}

export interface Network {
  readonly relation: Relation;
  /** What a weight counts. */
  readonly unit: string;
  /** Those of the scene who have a tie. */
  readonly members: readonly Member[];
  /** Heaviest first. */
  readonly ties: readonly Tie[];
}

export const RELATION_TITLES: Record<Relation, string> = {
  speaks_to: 'Who speaks to whom',
  appears_with: 'Who appears with whom',
};

/** A picture with many more cannot be read. */
const TIES_PER_MEMBER = 3;

export function networkOf(scene: Scene, relation: Relation): Network {
  const { document, layer, within } = scene;
  const members = new Map(scene.members.map((member) => [member.entity, member]));
  const among = new Set(members.keys());
  const ties = interactionsOf(document, layer, relation, { within, among }).map((each): Tie => {
    const [from, to] = [members.get(each.source)!, members.get(each.target)!];
    return { ...each, from, to, key: `${from.key}_${to.key}`, weight: each.encounters.length };
  });
  const tied = new Set(ties.flatMap(({ from, to }) => [from, to]));
  const unit = unitName(document, relation);
  return { relation, unit, members: scene.members.filter((member) => tied.has(member)), ties };
}

/** The least weight that leaves a picture that can be read. */
export function legibleWeight({ members, ties }: Network): number {
  return (ties.at(TIES_PER_MEMBER * members.length)?.weight ?? 0) + 1;
}

/** Keeps each character's strongest tie too, so that nobody seems to be alone who is not. */
export function withoutWeakTies(network: Network, least: number): Network {
  const seen = new Set<Member>();
  const ties = network.ties.filter(({ from, to, weight }) => {
    const before = seen.size;
    return seen.add(from).add(to).size > before || weight >= least;
  });
  return { ...network, ties };
}

export function tieName({ from, to }: Tie, relation: Relation): string {
  return `${from.label} ${relation === 'speaks_to' ? 'to' : 'with'} ${to.label}`;
}

export function wordsOf({ encounters }: Tie): number {
  return sum(encounters, ({ words }) => words);
}

export function tieAmount(tie: Tie, { relation, unit }: Network): string {
  const amount = counted(tie.weight, unit);
  return relation === 'speaks_to' ? `${amount}, ${counted(wordsOf(tie), 'word')}` : amount;
}

/** How to read the picture. */
export function legendOf({ relation, unit, ties }: Network): string {
  const band = relation === 'speaks_to' ? 'An arrow runs from speaker to addressee, and' : 'A line';
  const most = ties[0].weight;
  const width =
    most === 1
      ? `stands for one ${unit}`
      : `is wider for more ${unit}s, up to ${most.toLocaleString('en')}`;
  return `${band} ${width}. A circle is larger for more mentions.`;
}

/** What is counted, and what is left out. */
export function describeNetwork(
  scene: Scene,
  whole: Network,
  drawn: Network,
  least: number,
): string {
  const { relation, unit, ties } = drawn;
  const untied = scene.members.length - whole.members.length;
  const weak = whole.ties.length - ties.length;
  const omitted = [
    untied > 0 && `${counted(untied, 'character')} with no tie`,
    weak > 0 && `${counted(weak, 'tie')} of under ${counted(least, unit)}`,
  ].filter((part) => typeof part === 'string');
  return [
    describeScene(scene),
    relation === 'appears_with' && `Two appear together where one ${unit} mentions both.`,
    omitted.length > 0 && `Left out: ${omitted.join(', and ')}.`,
    weak > 0 && 'Each character’s strongest tie is kept.',
  ]
    .filter(Boolean)
    .join(' ');
}
