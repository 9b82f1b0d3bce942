import { addMatrix, addProduct, transpose } from './algebra.ts';
import type { DenseLayer, Network, Parameter, Pass, Tensor } from './network.ts';
import { concatenate, dense, gather } from './operations.ts';

interface Lstm {
  readonly input: DenseLayer;
  readonly recurrent: Parameter;
}

type Direction = 'forward' | 'backward';

export type BiLstmLayer = Readonly<Record<Direction, Lstm>>;
export type GateInputs = Readonly<Record<Direction, Tensor>>;

/** The rows of one time step: one for each sequence that is still running, longest first. */
interface Step {
  readonly first: number;
  readonly count: number;
}

const GATES = 4;

/** Its output has `2 * size` columns. `size` must be a multiple of 4. */
export function biLstmLayer(
  network: Network,
  name: string,
  inputs: number,
  size: number,
): BiLstmLayer {
  if (size % 4 !== 0) throw new RangeError(`The size of ${name} is not a multiple of 4`);
  const declare = (direction: Direction): Lstm => {
    const input = network.dense(`${name}.${direction}`, inputs, GATES * size);
    // The forget gates start open, so that early gradients reach far.
    input.bias.value.data.fill(1, size, 2 * size);
    const range = 1 / Math.sqrt(size);
    const recurrent = network.parameter(
      `${name}.${direction}.recurrent`,
      size,
      GATES * size,
      range,
    );
    return { input, recurrent };
  };
  return { forward: declare('forward'), backward: declare('backward') };
}

/** Reads sequences in both directions. `input` has their rows one sequence after another. */
export function biLstm(
  pass: Pass,
  input: Tensor,
  layer: BiLstmLayer,
  lengths: readonly number[],
): Tensor {
  return readBothWays(pass, layer, lengths, (direction, order) =>
    dense(pass, gather(pass, input, order), layer[direction].input),
  );
}

/** The part of a layer's work that needs no context, and so is done once for a row that recurs. */
export function gateInputs(pass: Pass, input: Tensor, layer: BiLstmLayer): GateInputs {
  return {
    forward: dense(pass, input, layer.forward.input),
    backward: dense(pass, input, layer.backward.input),
  };
}

/** What `biLstm` gives for the sequences whose `rows` of the input were given to `gateInputs`. */
export function biLstmOfRows(
  pass: Pass,
  inputs: GateInputs,
  rows: readonly number[],
  layer: BiLstmLayer,
  lengths: readonly number[],
): Tensor {
  return readBothWays(pass, layer, lengths, (direction, order) =>
    gather(
      pass,
      inputs[direction],
      order.map((place) => rows[place]),
    ),
  );
}

function readBothWays(
  pass: Pass,
  layer: BiLstmLayer,
  lengths: readonly number[],
  gatesOf: (direction: Direction, order: Int32Array) => Tensor,
): Tensor {
  const read = (direction: Direction): Tensor => {
    const { steps, order, inverse } = interleave(lengths, direction === 'backward');
    const outputs = recur(pass, gatesOf(direction, order), layer[direction].recurrent, steps);
    return gather(pass, outputs, inverse);
  };
  return concatenate(pass, read('forward'), read('backward'));
}

/** Orders the rows by time step, so that one matrix product advances every sequence. */
function interleave(
  lengths: readonly number[],
  reversed: boolean,
): { steps: Step[]; order: Int32Array; inverse: Int32Array } {
  let total = 0;
  const sequences = lengths.map((length) => {
    total += length;
    return { start: total - length, length };
  });
  sequences.sort((a, b) => b.length - a.length);
  const order = new Int32Array(total);
  const inverse = new Int32Array(total);
  const steps: Step[] = [];
  for (let time = 0, row = 0; row < total; time++) {
    const first = row;
    for (const { start, length } of sequences) {
      if (time >= length) break;
      order[row] = start + (reversed ? length - 1 - time : time);
      inverse[order[row]] = row;
      row++;
    }
    steps.push({ first, count: row - first });
  }
  return { steps, order, inverse };
}

/** Runs the recurrence. It overwrites `gates`, which nothing else reads. */
function recur(pass: Pass, gates: Tensor, recurrent: Parameter, steps: readonly Step[]): Tensor {
  const { workspace } = pass;
  const size = recurrent.value.rows;
  const cells = workspace.unfilledMatrix(gates.value.rows, size);
  const outputs = workspace.unfilledMatrix(gates.value.rows, size);
  const zeros = workspace.matrix(steps[0]?.count ?? 0, size);
  const cellsBefore = (time: number): number =>
    time === 0 ? zeros.address : cells.address + steps[time - 1].first * cells.stride;

  steps.forEach(({ first, count }, time) => {
    const sums = gates.value.rowRange(first, count);
    if (time > 0) addProduct(sums, outputs.rowRange(steps[time - 1].first, count), recurrent.value);
    const at = first * cells.stride;
    // prettier-ignore
    workspace.kernels.lstmForward(
      sums.address, cellsBefore(time), cells.address + at, outputs.address + at, count, size,
    );
  });

  return pass.output(outputs, (gradient) => {
    if (!gates.gradient) return;
    const byCells = workspace.matrix(zeros.rows, size);
    const outputsBefore = workspace.matrix(outputs.rows, size);
    const transposed = transpose(recurrent.value);
    for (let time = steps.length - 1; time >= 0; time--) {
      const { first, count } = steps[time];
      const bySums = gates.gradient.rowRange(first, count);
      const at = first * cells.stride;
      // prettier-ignore
      workspace.kernels.lstmBackward(
        bySums.address, byCells.address, gradient.address + at,
        gates.value.address + GATES * at, cellsBefore(time), cells.address + at, count, size,
      );
      if (time === 0) break;
      const before = steps[time - 1].first;
      addProduct(gradient.rowRange(before, count), bySums, transposed);
      addMatrix(outputsBefore.rowRange(first, count), outputs.rowRange(before, count));
    }
    addProduct(recurrent.gradient, outputsBefore, gates.gradient, 'a');
  });
}
