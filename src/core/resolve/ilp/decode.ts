// Decodes by integer programs, block by block, and repairs an answer that ran out of time.
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { UserError } from '../../util/input-error.ts';
import { inFigures, MAX_ILP_LINKS } from '../../util/limits.ts';
import {
  mentionCountOf,
  probabilityOf,
  type ChosenLink,
  type Decoding,
  type LinkGuard,
} from '../scores.ts';
import {
  costOfRefusingAll,
  jointProgram,
  linkCost,
  netCost,
  usefulLinks,
  type JointProblem,
} from './joint-program.ts';
import { costOf, type Constraint, type IlpSolver, type Program, type Solution } from './program.ts';
import { pairKey, sidesOf, violatedTriangles, withTriangles, type Triangle } from './triangles.ts';

/**
 * Small blocks are solved together up to this many variables. GLPK's time grows faster than a
 * program's size, but each call also has a fixed cost.
 */
const BATCH_VARIABLES = 200;
/** With less time than this, a call is not worth making. */
const LEAST_SECONDS = 0.01;

/** Solves programs block by block against one deadline, and never solves the same batch twice. */
class BlockSolver {
  private readonly solver: IlpSolver;
  private readonly deadline: number;
  private readonly solved = new Map<string, Solution>();

  constructor(solver: IlpSolver, seconds: number) {
    this.solver = solver;
    this.deadline = performance.now() + seconds * 1000;
  }

  get secondsLeft(): number {
    return (this.deadline - performance.now()) / 1000;
  }

  /**
   * A batch with no answer in time is left at zero, which satisfies every program of ours. Each
   * batch gets `grace` seconds, however late it is.
   */
  solve(program: Program, grace = 0): Solution {
    const values = new Uint8Array(program.costs.length);
    let optimal = true;
    for (const { variables, ...batch } of batchesOf(program)) {
      const key = JSON.stringify(batch);
      const seconds = Math.max(this.secondsLeft, grace);
      const solution =
        this.solved.get(key) ?? (seconds < LEAST_SECONDS ? undefined : this.solver(batch, seconds));
      if (solution?.optimal) this.solved.set(key, solution);
      else optimal = false;
      solution?.values.forEach((value, place) => (values[variables[place]] = value));
    }
    return { values, optimal };
  }
}

interface Batch extends Program {
  /** Each variable's number in the whole program. */
  readonly variables: readonly number[];
  readonly constraints: Constraint[];
}

const MAX_SWEEPS = 10;

interface Answer {
  readonly links: readonly ChosenLink[];
  readonly cost: number;
}

/**
 * The first round gets this many seconds even past the deadline. There is no answer without it, and
 * its blocks are small or easy.
 */
const FIRST_ROUND_GRACE = 2;
const ROUNDING = 1e-7;
const TOO_LARGE =
  `The integer program would weigh more than the limit of ${inFigures(MAX_ILP_LINKS)} links. ` +
  'Split the text, raise the threshold, or use a system without one, such as cata-class.';

/**
 * Solves the joint program. With transitivity it adds violated triangles as cutting planes until
 * an answer is proven best, or until time runs out and the best repaired answer has to do.
 */
export function decodeByIlp(problem: JointProblem, ilpSolver: IlpSolver): Decoding {
  const { decoder } = problem;
  const solver = new BlockSolver(ilpSolver, decoder.timeLimit);
  const triangles: Triangle[] = [];
  const tiedPairs = new Set<number>();
  let best: Answer | undefined;

  for (;;) {
    const isFirst = triangles.length === 0;
    const useful = usefulLinks(
      problem,
      isFirst ? undefined : (from, to) => tiedPairs.has(pairKey(from, to)),
    );
    if (useful.length > MAX_ILP_LINKS) throw new UserError(TOO_LARGE);
    const program = withTriangles(jointProgram(problem, useful), triangles);
    const { values, optimal } = solver.solve(program, isFirst ? FIRST_ROUND_GRACE : 0);
    const links = program.links.filter((_, variable) => values[variable]);
    const violated = decoder.transitivity ? violatedTriangles(links, problem) : [];

    const cost = costOf(program, values);
    const answer = violated.length === 0 ? { links, cost } : repaired(problem, links);
    if (!best || answer.cost < best.cost) best = answer;
    // This round's optimum is a lower bound, so a repaired answer of the same cost is proven best.
    const isProven = optimal && best.cost <= cost + ROUNDING;
    if (isProven) return report(problem, best, program, true);
    if (!optimal || solver.secondsLeft <= 0) return report(problem, best, program, false);

    for (const triangle of violated) {
      triangles.push(triangle);
      for (const side of sidesOf(triangle)) tiedPairs.add(side);
    }
  }
}

/**
 * Solves without the links that the guard forbids. Transitive closure could still imply one, so the
 * answer's links are then made in order of probability, each only if the guard still allows it.
 */
export function decodeGuardedByIlp(
  problem: JointProblem,
  ilpSolver: IlpSolver,
  guard: LinkGuard,
): Decoding {
  const { offsets, mention } = problem.scores.links;
  const probability = problem.scores.links.probability.slice();
  for (let from = 0; from < offsets.length - 1; from++) {
    for (let at = offsets[from]; at < offsets[from + 1]; at++) {
      if (!guard.allows(from, mention[at])) probability[at] = 0;
    }
  }
  const scores = { ...problem.scores, links: { offsets, mention, probability } };
  const answer = decodeByIlp({ ...problem, scores }, ilpSolver);
  const links: ChosenLink[] = [];
  for (const link of answer.links.toSorted((a, b) => b.probability - a.probability)) {
    if (!guard.allows(link.from, link.to)) continue;
    guard.take(link.from, link.to);
    links.push(link);
  }
  return { ...answer, links };
}

function repaired(problem: JointProblem, chosen: readonly ChosenLink[]): Answer {
  const links = repairLinks(problem, chosen);
  return { links, cost: costOfAnswer(problem, links) };
}

function report(
  { scores }: JointProblem,
  { links, cost }: Answer,
  { costs, constraints }: Program,
  optimal: boolean,
): Decoding {
  const objective = costOfRefusingAll(scores) + cost;
  return {
    links,
    solver: { objective, variables: costs.length, constraints: constraints.length, optimal },
  };
}

/** Independent blocks, packed together while they are small. The largest come last. */
function batchesOf({ costs, constraints }: Program): Batch[] {
  const blocks = new DisjointSets(costs.length);
  for (const { variables } of constraints) {
    for (const variable of variables) blocks.union(variables[0], variable);
  }
  const packed: number[][] = [];
  for (const block of blocks.groups().sort((a, b) => a.length - b.length)) {
    const open = packed.at(-1);
    if (open && open.length + block.length <= BATCH_VARIABLES) open.push(...block);
    else packed.push(block);
  }

  const batchOf = new Int32Array(costs.length);
  const placeOf = new Int32Array(costs.length);
  const batches = packed.map((variables, batch): Batch => {
    variables.forEach((variable, place) => {
      batchOf[variable] = batch;
      placeOf[variable] = place;
    });
    return { variables, costs: variables.map((variable) => costs[variable]), constraints: [] };
  });
  for (const constraint of constraints) {
    const variables = constraint.variables.map((variable) => placeOf[variable]);
    batches[batchOf[constraint.variables[0]]].constraints.push({ ...constraint, variables });
  }
  return batches;
}

/** A transitive answer near some links: each connected component is split by greedy moves. */
function repairLinks(problem: JointProblem, links: readonly ChosenLink[]): ChosenLink[] {
  const components = new DisjointSets(mentionCountOf(problem.scores));
  for (const { from, to } of links) components.union(from, to);
  const linksForward = new Set(links.filter(({ from, to }) => to > from).map(({ from }) => from));

  /** The cheapest links that join two mentions, with no gate opened that was shut. */
  function join(earlier: number, later: number): ChosenLink[] {
    const mayLookAhead = !problem.scores.gate || linksForward.has(earlier);
    const ends = [[later, earlier], ...(mayLookAhead ? [[earlier, later]] : [])];
    const options = ends.flatMap(([from, to]) => {
      const probability = probabilityOf(problem.scores.links, from, to);
      return probability === undefined ? [] : [{ from, to, probability }];
    });
    options.sort((a, b) => b.probability - a.probability);
    return options.filter(({ probability }, rank) => rank === 0 || probability > problem.threshold);
  }

  return components.groups().flatMap((members) => {
    const joins = members.map((later, at) => reachableJoins(members, at, (m) => join(m, later)));
    const costs: Map<number, number>[] = members.map(() => new Map());
    joins.forEach((row, later) =>
      row.forEach((chosen, earlier) => {
        const cost = costOfLinks(chosen, problem.threshold);
        costs[later].set(earlier, cost);
        costs[earlier].set(later, cost);
      }),
    );
    const cluster = partition(costs);
    return joins.flatMap((row, later) =>
      [...row].flatMap(([earlier, chosen]) => (cluster[earlier] === cluster[later] ? chosen : [])),
    );
  });
}

/** The objective's value for some links and the cheapest gates that allow them, less its constant. */
function costOfAnswer(problem: JointProblem, links: readonly ChosenLink[]): number {
  const { scores, decoder, threshold } = problem;
  const anaphors = new Set(links.filter(({ from, to }) => to < from).map(({ from }) => from));
  const cataphors = new Set(links.filter(({ from, to }) => to > from).map(({ from }) => from));
  let cost = costOfLinks(links, threshold);
  scores.anaphoricity?.forEach((probability, mention) => {
    if (anaphors.has(mention)) cost += netCost(probability);
  });
  scores.gate?.forEach((probability, mention) => {
    const isFree = probability > 0.5 && !decoder.resolveAllCataphora;
    if (cataphors.has(mention) || isFree) cost += netCost(probability);
  });
  return cost;
}

function costOfLinks(links: readonly ChosenLink[], threshold: number): number {
  return links.reduce((sum, { probability }) => sum + linkCost(probability, threshold), 0);
}

/** The joins of one member with the earlier ones in its candidate window, by their index. */
function reachableJoins(
  members: readonly number[],
  at: number,
  joinWith: (earlier: number) => ChosenLink[],
): Map<number, ChosenLink[]> {
  const joins = new Map<number, ChosenLink[]>();
  for (let earlier = at - 1; earlier >= 0; earlier--) {
    const chosen = joinWith(members[earlier]);
    if (chosen.length === 0) break;
    joins.set(earlier, chosen);
  }
  return joins;
}

/** Moves each member to the cluster where it costs least, until none moves. */
function partition(costs: readonly ReadonlyMap<number, number>[]): number[] {
  const cluster = costs.map((_, member) => member);
  let unused = costs.length;
  for (let sweep = 0, hasMoved = true; hasMoved && sweep < MAX_SWEEPS; sweep++) {
    hasMoved = false;
    costs.forEach((row, member) => {
      const totals = new Map([[unused++, 0]]);
      row.forEach((cost, other) =>
        totals.set(cluster[other], (totals.get(cluster[other]) ?? 0) + cost),
      );
      let lowest = totals.get(cluster[member]) ?? 0;
      for (const [candidate, total] of totals) {
        if (total >= lowest) continue;
        lowest = total;
        cluster[member] = candidate;
        hasMoved = true;
      }
    });
  }
  return cluster;
}
