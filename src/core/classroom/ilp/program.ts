import { allLinks, costOfRefusingAll, jointProgram } from '../../resolve/ilp/joint-program.ts';
import type { Constraint } from '../../resolve/ilp/program.ts';
import { withTriangles, type Triangle } from '../../resolve/ilp/triangles.ts';
import { traitsOf } from '../../resolve/systems.ts';
import { UserError } from '../../util/input-error.ts';
import type { WorkedText } from '../steps/worked-text.ts';

/** Ten mentions make 90 links and 360 triangles, which is as much as anyone can look through. */
export const MOST_MENTIONS = 10;

export const TRANSITIVITY = 'transitivity';
/** The constraints of this family define the variable z, so they cannot be switched off. */
const DEFINITION = 'linked either way';

export interface Variable {
  /**
   * x is a link, y says that a mention is an anaphor, q that it may link forward, and z that two
   * mentions are linked in either direction.
   */
  readonly letter: 'x' | 'y' | 'q' | 'z';
  /** For x, the mention that is resolved and then its target. */
  readonly mentions: readonly number[];
  readonly probability?: number;
  readonly cost: number;
}

export interface ShownConstraint extends Constraint {
  /** Its family's name and its variables, as in `resolve only cataphora: x(B→C) q(B)`. */
  readonly id: string;
}

/** The decoder's own program, with no link dropped and every triangle written out. */
export interface ShownProgram {
  readonly text: WorkedText;
  readonly variables: readonly Variable[];
  readonly constraints: readonly ShownConstraint[];
  /** The names of the families that can be switched. */
  readonly families: readonly string[];
  /** The switchable families that the system itself does not use. */
  readonly unused: readonly string[];
  /** The objective when every variable is zero. */
  readonly constant: number;
}

/** Labels a mention with a letter, because a number beside a mention already names its chain. */
export function letterOf(mention: number): string {
  return String.fromCodePoint('A'.codePointAt(0)! + mention);
}

export function symbolOf({ letter, mentions }: Variable): string {
  return `${letter}(${mentions.map(letterOf).join(letter === 'x' ? '→' : ',')})`;
}

/** Why the explorer cannot show this text with this system, if it cannot. */
export function refusalOf({ recipe, mentions }: WorkedText): string | undefined {
  if (traitsOf(recipe).decoder.kind !== 'ilp') {
    return `${recipe.name} is not an integer program. Choose a system that is.`;
  }
  if (mentions.length <= MOST_MENTIONS) return undefined;
  return `This text has ${mentions.length} mentions, and the explorer shows at most ${MOST_MENTIONS}. Choose an example, or type a shorter text.`;
}

export function showProgram(text: WorkedText): ShownProgram {
  const { scores, recipe, mentions } = text;
  const decoder = traitsOf(recipe).decoder;
  const refusal = refusalOf(text);
  if (refusal || decoder.kind !== 'ilp') throw new UserError(refusal);
  const joint = jointProgram({ scores, decoder, threshold: recipe.threshold }, allLinks(scores));
  const { costs, constraints, links } = withTriangles(joint, allTriangles(mentions.length));

  type Meaning = Omit<Variable, 'cost'>;
  const ofMentions = (letter: 'y' | 'q', probabilities: ArrayLike<number> = []): Meaning[] =>
    Array.from(probabilities, (probability, at) => ({ letter, mentions: [at], probability }));
  const meanings: Meaning[] = [
    ...links.map(({ from, to, probability }): Meaning => {
      return { letter: 'x', mentions: [from, to], probability };
    }),
    ...ofMentions('y', scores.anaphoricity),
    ...ofMentions('q', scores.gate),
  ];
  for (const { name, variables } of constraints) {
    const [first, link] = variables;
    if (name !== DEFINITION || first < joint.costs.length) continue;
    meanings[first] = { letter: 'z', mentions: meanings[link].mentions.toSorted((a, b) => a - b) };
  }
  const variables = costs.map((cost, at) => ({ ...meanings[at], cost }));
  const families = new Set(constraints.map(({ name }) => name));
  families.delete(DEFINITION);

  return {
    text,
    variables,
    constraints: constraints.map((constraint) => {
      const symbols = constraint.variables.map((at) => symbolOf(variables[at]));
      return { ...constraint, id: `${constraint.name}: ${symbols.join(' ')}` };
    }),
    families: [...families],
    unused: decoder.transitivity ? [] : [TRANSITIVITY],
    constant: costOfRefusingAll(scores),
  };
}

function allTriangles(count: number): Triangle[] {
  const triangles: Triangle[] = [];
  for (let apex = 0; apex < count; apex++) {
    for (let left = 0; left < count; left++) {
      for (let right = left + 1; right < count; right++) {
        if (apex !== left && apex !== right) triangles.push({ apex, left, right });
      }
    }
  }
  return triangles;
}
