import type { Instances } from './instances.ts';
import { minimise, type Objective, type StoppingRule } from './lbfgs.ts';
import { addScaledRows, multiplyRows, rowCount } from './sparse-rows.ts';
import { addScaled, dot, sigmoid } from './vectors.ts';

export interface MaxentOptions extends Partial<StoppingRule> {
  /** Of the Gaussian prior on each weight. It plays the part of liblinear's C. */
  readonly variance: number;
  /** `fraction` is an estimate of how much of the training is done. */
  readonly onIteration?: (iteration: number, loss: number, fraction: number) => void;
}

const DEFAULT_STOP: StoppingRule = { maxIterations: 200, tolerance: 1e-4 };
const CURVATURE_REFRESH = 8;
const LINE_SEARCH_STEPS = 20;
const LINE_SEARCH_SLACK = 0.1;

/** Two-class maximum entropy, that is, logistic regression. */
export function trainMaxent(instances: Instances, options: MaxentOptions): Float64Array {
  const stop = { ...DEFAULT_STOP, ...options };
  const objective = new LogisticObjective(instances, options.variance);
  minimise(objective, stop, (iteration, loss) =>
    options.onIteration?.(iteration, loss, iteration / stop.maxIterations),
  );
  return objective.weights;
}

/**
 * The negative log posterior. It keeps each row's score, so that a line search reads the matrix
 * once however many points it tries.
 */
export class LogisticObjective implements Objective {
  readonly dimension: number;
  readonly weights: Float64Array;
  private readonly instances: Instances;
  private readonly precision: number;
  private readonly scores: Float64Array;
  private readonly scratch: Float64Array;
  private readonly curvatures: Float64Array;
  private evaluations = 0;

  constructor(instances: Instances, variance: number, start?: Float64Array) {
    this.instances = instances;
    this.dimension = instances.width;
    this.precision = 1 / variance;
    this.weights = start?.slice() ?? new Float64Array(instances.width);
    this.scores = new Float64Array(rowCount(instances));
    this.scratch = new Float64Array(rowCount(instances));
    this.curvatures = new Float64Array(instances.width);
    if (start) multiplyRows(instances, start, this.scores);
  }

  evaluate(gradient: Float64Array): number {
    const { scores, scratch: residuals, weights, precision } = this;
    const { positives, negatives } = this.instances;
    if (this.evaluations++ % CURVATURE_REFRESH === 0) this.refreshCurvatures();

    let loss = (precision * dot(weights, weights)) / 2;
    for (let row = 0; row < scores.length; row++) {
      const score = scores[row];
      const total = positives[row] + negatives[row];
      const odds = Math.exp(-Math.abs(score));
      const wrongSide = score > 0 ? negatives[row] : positives[row];
      loss += total * Math.log1p(odds) + wrongSide * Math.abs(score);
      residuals[row] = (total * (score > 0 ? 1 : odds)) / (1 + odds) - positives[row];
    }
    for (let at = 0; at < weights.length; at++) gradient[at] = precision * weights[at];
    addScaledRows(this.instances, residuals, gradient);
    return loss;
  }

  precondition(vector: Float64Array): void {
    for (let at = 0; at < vector.length; at++) vector[at] /= this.curvatures[at];
  }

  /** Newton's method on the slope along the line, kept inside a shrinking bracket. */
  descend(direction: Float64Array): number {
    const { scratch: changes, weights } = this;
    multiplyRows(this.instances, direction, changes);
    const priorSlope = this.precision * dot(weights, direction);
    const priorCurvature = this.precision * dot(direction, direction);

    let length = 1;
    let low = 0;
    let high = Infinity;
    for (let attempt = 0; attempt < LINE_SEARCH_STEPS; attempt++) {
      const along = this.derivativesAlong(changes, length);
      const slope = along.slope + priorSlope + length * priorCurvature;
      if (slope > 0) high = length;
      else low = length;
      const correction = -slope / (along.curvature + priorCurvature);
      const next = length + correction;
      const isBracketed = next >= low && next <= high;
      const isClose = Math.abs(correction) <= LINE_SEARCH_SLACK * length;
      length = isBracketed ? next : (low + high) / 2;
      if (isBracketed && isClose) break;
    }
    addScaled(weights, length, direction);
    addScaled(this.scores, length, changes);
    return length;
  }

  private derivativesAlong(
    changes: Float64Array,
    length: number,
  ): { slope: number; curvature: number } {
    const { positives, negatives } = this.instances;
    let slope = 0;
    let curvature = 0;
    for (let row = 0; row < changes.length; row++) {
      const change = changes[row];
      const probability = sigmoid(this.scores[row] + length * change);
      const expected = (positives[row] + negatives[row]) * probability;
      slope += (expected - positives[row]) * change;
      curvature += expected * (1 - probability) * change * change;
    }
    return { slope, curvature };
  }

  /** The Hessian's diagonal, which evens out features as common as a bias and as rare as a tag. */
  private refreshCurvatures(): void {
    const { scores, scratch: variances } = this;
    const { positives, negatives } = this.instances;
    for (let row = 0; row < scores.length; row++) {
      const probability = sigmoid(scores[row]);
      variances[row] = (positives[row] + negatives[row]) * probability * (1 - probability);
    }
    this.curvatures.fill(this.precision);
    addScaledRows(this.instances, variances, this.curvatures);
  }
}
