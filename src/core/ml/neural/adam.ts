import type { Embedding, Network, Parameter } from './network.ts';
import { FLOAT_BYTES, type Matrix } from './workspace.ts';

/** Adam's β₁, the decay of its running mean of the gradients. */
const MEAN_DECAY = 0.9;

export interface AdamOptions {
  /** Each step shrinks the weights that it updates by this times the learning rate. */
  readonly weightDecay?: number;
  /** Adam's β₂, the decay of its running mean of the squared gradients. */
  readonly squareDecay?: number;
}

interface Moments {
  readonly parameter: Parameter | Embedding;
  readonly means: Matrix;
  readonly squares: Matrix;
}

/** Adam with decoupled weight decay. Of an embedding, only the rows that were read are updated. */
export class Adam {
  private readonly options: Required<AdamOptions>;
  private readonly moments: readonly Moments[];
  private steps = 0;

  /** Create the optimiser after the network's last layer is declared, and outside any pass. */
  constructor({ parameters, workspace }: Network, options: AdamOptions = {}) {
    this.options = { weightDecay: 0, squareDecay: 0.999, ...options };
    this.moments = Array.from(parameters.values(), (parameter) => ({
      parameter,
      means: workspace.matrix(parameter.value.rows, parameter.value.columns),
      squares: workspace.matrix(parameter.value.rows, parameter.value.columns),
    }));
  }

  /** Applies and clears the gradients gathered since the last step. */
  step(learningRate: number): void {
    const { weightDecay, squareDecay } = this.options;
    this.steps++;
    const correction = Math.sqrt(1 - squareDecay ** this.steps) / (1 - MEAN_DECAY ** this.steps);
    const rate = learningRate * correction;
    const shrink = 1 - learningRate * weightDecay;
    for (const { parameter, means, squares } of this.moments) {
      const { value, gradient } = parameter;
      const update = (first: number, count: number): void => {
        const at = first * FLOAT_BYTES;
        // prettier-ignore
        value.workspace.kernels.adamStep(
          value.address + at, gradient.address + at, means.address + at, squares.address + at,
          count, rate, MEAN_DECAY, squareDecay, shrink,
        );
      };
      if ('touchedRows' in parameter) {
        for (const row of parameter.touchedRows) update(row * value.columns, value.columns);
        parameter.touchedRows.clear();
      } else {
        update(0, value.size);
      }
    }
  }
}
