// A network's parameters, a pass through it, and its weights as they are stored.
import { seededRandom, type Random } from '../random.ts';
import { pack, requireEqual } from './algebra.ts';
import { Workspace, type Matrix } from './workspace.ts';

/** One row for each example. Inputs, and everything in a predicting pass, have no gradient. */
export interface Tensor {
  readonly value: Matrix;
  readonly gradient?: Matrix;
}

/** One forward computation, which while learning remembers how to run backward. */
export class Pass {
  readonly workspace: Workspace;
  /** Present only while learning. */
  readonly random: Random | undefined;
  private readonly backwardSteps: (() => void)[] = [];

  constructor(workspace: Workspace, random?: Random) {
    this.workspace = workspace;
    this.random = random;
  }

  /** A constant: a copy of `values`, or zeros to be filled through `value.data`. */
  input(rows: number, columns: number, values?: ArrayLike<number>): Tensor {
    const value = this.workspace.matrix(rows, columns);
    if (values) value.data.set(values);
    return { value };
  }

  /** The result of an operation. `backward` hands the result's gradient on to the operands. */
  output(value: Matrix, backward: (gradient: Matrix) => void): Tensor {
    if (!this.random) return { value };
    const gradient = this.workspace.matrix(value.rows, value.columns);
    this.backwardSteps.push(() => backward(gradient));
    return { value, gradient };
  }

  backward(): void {
    for (const step of this.backwardSteps.toReversed()) step();
  }
}

/** One byte for each value, to be multiplied by the scale of its row. */
export interface QuantisedMatrix {
  readonly codes: Int8Array;
  readonly scales: Float32Array;
}

/** A network's parameters by name, as plain data that fits a model file. */
export type Weights = Readonly<Record<string, QuantisedMatrix>>;

const LARGEST_CODE = 127;

export interface Parameter extends Tensor {
  readonly gradient: NonNullable<Tensor['gradient']>;
}

export interface DenseLayer {
  readonly weights: Parameter;
  readonly bias: Parameter;
}

/** A table of which each step reads, and so updates, only a few rows. */
export interface Embedding extends Parameter {
  readonly touchedRows: Set<number>;
}

/**
 * Named parameters and the memory to compute with them. Declare every layer, then run passes.
 * The memory is freed with the network; `exportWeights` gives plain data to keep.
 */
export class Network {
  readonly workspace = new Workspace();
  readonly parameters = new Map<string, Parameter | Embedding>();
  private readonly random: Random;
  private frozen = false;

  /** The seed decides the first weights and all dropout. */
  constructor(seed = 1) {
    this.random = seededRandom(seed);
  }

  /** Starts uniform between `-range` and `range`. */
  parameter(name: string, rows: number, columns: number, range: number): Parameter {
    if (this.parameters.has(name)) throw new Error(`Two parameters are named ${name}`);
    const parameter = {
      value: this.workspace.matrix(rows, columns),
      gradient: this.workspace.matrix(rows, columns),
    };
    if (range > 0) {
      const data = parameter.value.data;
      for (let at = 0; at < data.length; at++) data[at] = (2 * this.random() - 1) * range;
    }
    this.parameters.set(name, parameter);
    return parameter;
  }

  /** Declares a dense layer, with Glorot's initialisation. */
  dense(name: string, inputs: number, outputs: number): DenseLayer {
    const range = Math.sqrt(6 / (inputs + outputs));
    return {
      weights: this.parameter(`${name}.weights`, inputs, outputs, range),
      bias: this.parameter(`${name}.bias`, 1, outputs, 0),
    };
  }

  /** Starts at zero by default, so that a row never seen in training adds no noise. */
  embedding(name: string, rows: number, columns: number, range = 0): Embedding {
    const table = { ...this.parameter(name, rows, columns, range), touchedRows: new Set<number>() };
    this.parameters.set(name, table);
    return table;
  }

  /** Once the weights are final, makes prediction faster by multiplying in 16-bit integers. */
  freeze(): void {
    this.frozen = true;
    for (const parameter of this.parameters.values()) {
      const { value } = parameter;
      if (!('touchedRows' in parameter) && value.rows > 1) value.packed = pack(value);
    }
  }

  /** A pass without dropout or gradients. Its tensors are released after it: copy results out. */
  predict<Result>(forward: (pass: Pass) => Result): Result {
    return this.workspace.scoped(() => forward(new Pass(this.workspace)));
  }

  /** A pass that ends in one or more losses. Their gradients are added to the parameters'. */
  learn<Result>(forward: (pass: Pass) => Result): Result {
    if (this.frozen) throw new Error('A frozen network cannot learn');
    return this.workspace.scoped(() => {
      const pass = new Pass(this.workspace, this.random);
      const result = forward(pass);
      pass.backward();
      return result;
    });
  }
}

export function exportWeights(network: Network): Weights {
  return Object.fromEntries(
    Array.from(network.parameters, ([name, { value }]) => [name, quantise(value)]),
  );
}

/** Fills a network that has declared the same layers as the one that was exported. */
export function importWeights(network: Network, weights: Weights): void {
  for (const [name, { value }] of network.parameters) {
    if (!Object.hasOwn(weights, name)) throw new RangeError(`The weights lack ${name}`);
    const { codes, scales } = weights[name];
    requireEqual(value.size, codes.length, `sizes of ${name}`);
    requireEqual(value.rows, scales.length, `rows of ${name}`);
    const { data, rows, columns } = value;
    for (let row = 0; row < rows; row++) {
      for (let at = row * columns; at < (row + 1) * columns; at++)
        data[at] = codes[at] * scales[row];
    }
  }
}

export function quantise({
  data,
  rows,
  columns,
}: Pick<Matrix, 'data' | 'rows' | 'columns'>): QuantisedMatrix {
  const codes = new Int8Array(data.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    let largest = 0;
    for (let at = start; at < start + columns; at++)
      largest = Math.max(largest, Math.abs(data[at]));
    scales[row] = largest / LARGEST_CODE;
    if (scales[row] === 0) continue;
    for (let at = start; at < start + columns; at++) codes[at] = Math.round(data[at] / scales[row]);
  }
  return { codes, scales };
}
