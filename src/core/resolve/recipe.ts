// What every system's recipe has, whatever its method, and the decoders that a system can use.

/**
 * A system as plain data: a method and its settings. Training a recipe gives a model. Each method
 * adds fields of its own, which only its folder reads; all other code asks `traitsOf(recipe)`.
 */
export interface Recipe {
  readonly name: string;
  readonly summary: string;
  /** The heading under which the Lab lists it. */
  readonly family: 'default' | 'thesis' | 'ranking' | 'baseline';
  readonly method: string;
  /** The probability that a link must exceed. */
  readonly threshold: number;
  /** The probability that a mention's gate must exceed before it may link forward. */
  readonly gateThreshold: number;
}

export const THRESHOLDS = { threshold: 0.5, gateThreshold: 0.5 };

/** A model that comes with Postcedent. */
export interface ShippedModel {
  /** Its file is `NAME.model`. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly system: string;
  readonly group: 'shipped' | 'papers';
}

/** The shipped model of one of the papers' systems, which is named after it. */
export function paperModel(system: string, summary: string): ShippedModel {
  return { name: system, title: system, summary, system, group: 'papers' };
}

export type Decoder = GreedyDecoder | IlpDecoder;

export interface GreedyDecoder {
  readonly kind: 'best-first' | 'anaphora-biased' | 'closest-first';
}

export interface IlpDecoder {
  readonly kind: 'ilp';
  /** Anaphoricity costs, with both anaphora constraints. With a gate, the program of 5.4.4. */
  readonly anaphoricity: boolean;
  /** A mention that its gate lets link forward must do so. */
  readonly resolveAllCataphora: boolean;
  readonly transitivity: boolean;
  /** In seconds, for one document. */
  readonly timeLimit: number;
}

/** The basic integer program, with link costs only. The others are variations on it. */
export const ILP: IlpDecoder = {
  kind: 'ilp',
  anaphoricity: false,
  resolveAllCataphora: false,
  transitivity: false,
  timeLimit: 10,
};
