// The WebAssembly memory that matrices live in, and the kernels that work on it.
import { KERNELS_BASE64 } from './kernels.generated.ts';

type Kernel = (...addressesAndSizes: number[]) => void;

/** The WebAssembly routines. Their arguments are described with their source, in `assembly/`. */
interface Kernels {
  readonly memory: WebAssembly.Memory;
  readonly heapStart: () => number;
  readonly highestInteger: (address: number, count: number) => number;
  readonly multiplyAdd: Kernel;
  readonly multiplyAddPacked: Kernel;
  readonly roundRows: Kernel;
  readonly addBlock: Kernel;
  readonly addRows: Kernel;
  readonly copyBlock: Kernel;
  readonly copyRows: Kernel;
  readonly sumBags: Kernel;
  readonly activatePairs: Kernel;
  readonly fillChart: Kernel;
  readonly addProducts: Kernel;
  readonly relu: Kernel;
  readonly reluBackward: Kernel;
  readonly dropoutMask: Kernel;
  readonly adamStep: Kernel;
  readonly lstmForward: Kernel;
  readonly lstmBackward: Kernel;
}

let compiled: WebAssembly.Module | undefined;

export const FLOAT_BYTES = 4;
const VECTOR_BYTES = 16;
const PAGE_BYTES = 2 ** 16;
const GROWTH_BYTES = 2 ** 22;
const MAX_BYTES = 2 ** 31 - 2 * GROWTH_BYTES;

/** A stack of matrices in one WebAssembly memory. */
export class Workspace {
  readonly kernels: Kernels = instantiateKernels();
  /** The workspace's memory. This buffer is replaced whenever the memory grows. */
  buffer: ArrayBuffer = this.kernels.memory.buffer;
  private bytes = new Uint8Array(this.buffer);
  private words = new Int32Array(this.buffer);
  private top = aligned(this.kernels.heapStart());

  /** A matrix of zeros. */
  matrix(rows: number, columns: number): Matrix {
    const address = this.allocate(rows * columns);
    this.bytes.fill(0, address, this.top);
    return new Matrix(this, address, rows, columns);
  }

  /** For a caller that will write every value, and need not pay for zeros. */
  unfilledMatrix(rows: number, columns: number): Matrix {
    return new Matrix(this, this.allocate(rows * columns), rows, columns);
  }

  /** Copies numbers in as 32-bit integers, and returns their address. */
  integers(values: ArrayLike<number>): number {
    const address = this.allocate(values.length);
    this.words.set(values, address / FLOAT_BYTES);
    return address;
  }

  /** Releases all that `work` allocates. */
  scoped<Result>(work: () => Result): Result {
    const mark = this.top;
    try {
      return work();
    } finally {
      this.top = mark;
    }
  }

  private allocate(count: number): number {
    const address = this.top;
    const end = address + aligned(count * FLOAT_BYTES);
    if (!(end <= MAX_BYTES)) throw new RangeError(`No room for a matrix of ${count} values`);
    // A kernel may read two vectors past the last matrix.
    const missing = end + 2 * VECTOR_BYTES - this.bytes.length;
    if (missing > 0) {
      this.kernels.memory.grow(Math.ceil((missing + GROWTH_BYTES) / PAGE_BYTES));
      this.buffer = this.kernels.memory.buffer;
      this.bytes = new Uint8Array(this.buffer);
      this.words = new Int32Array(this.buffer);
    }
    this.top = end;
    return address;
  }
}

/** A matrix's values as 16-bit multiples of `unit`. */
export interface PackedCopy {
  readonly address: number;
  readonly unit: number;
}

/** 32-bit floats, row after row. */
export class Matrix {
  readonly workspace: Workspace;
  readonly address: number;
  readonly rows: number;
  readonly columns: number;
  /** Set on the weights of a frozen network, and then used in products in their place. */
  packed?: PackedCopy;

  constructor(workspace: Workspace, address: number, rows: number, columns: number) {
    this.workspace = workspace;
    this.address = address;
    this.rows = rows;
    this.columns = columns;
  }

  get size(): number {
    return this.rows * this.columns;
  }

  /** Bytes from one row to the next. */
  get stride(): number {
    return this.columns * FLOAT_BYTES;
  }

  /** A live view. Memory may move at the next allocation or operation, so ask again after one. */
  get data(): Float32Array {
    return new Float32Array(this.workspace.buffer, this.address, this.size);
  }

  /** Some of the rows, sharing this matrix's memory. */
  rowRange(first: number, count: number): Matrix {
    return new Matrix(this.workspace, this.address + first * this.stride, count, this.columns);
  }
}

function aligned(bytes: number): number {
  return Math.ceil(bytes / VECTOR_BYTES) * VECTOR_BYTES;
}

/** Each instance has a memory of its own, which is freed when the instance is no longer held. */
function instantiateKernels(): Kernels {
  compiled ??= new WebAssembly.Module(
    Uint8Array.from(atob(KERNELS_BASE64), (character) => character.charCodeAt(0)),
  );
  return new WebAssembly.Instance(compiled).exports as unknown as Kernels;
}
