import { dot } from '../../src/core/ml/vectors.ts';

type Vector = readonly number[];

const ITERATIONS = 200;

export function unit(vector: Vector): Vector {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

export function mean(vectors: readonly Vector[]): Vector {
  return vectors[0].map(
    (_, at) => vectors.reduce((sum, vector) => sum + vector[at], 0) / vectors.length,
  );
}

/** Centres the vectors and projects them on their first principal components. */
export function reduceDimensions(vectors: readonly Vector[], dimensions: number): Vector[] {
  const centre = mean(vectors);
  const centred = vectors.map((vector) => vector.map((value, at) => value - centre[at]));
  const axes = principalAxes(scatterMatrix(centred), dimensions);
  return centred.map((vector) => axes.map((axis) => dot(axis, vector)));
}

function scatterMatrix(vectors: readonly Vector[]): Vector[] {
  const columns = vectors[0].map((_, at) => vectors.map((vector) => vector[at]));
  return columns.map((a) => columns.map((b) => dot(a, b)));
}

/** Power iteration, with each axis kept orthogonal to the earlier ones. */
function principalAxes(scatter: readonly Vector[], count: number): Vector[] {
  const axes: Vector[] = [];
  while (axes.length < count) {
    let axis = scatter[axes.length];
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      const stretched = scatter.map((row) => dot(row, axis));
      axis = unit(axes.reduce(withoutComponent, stretched));
    }
    axes.push(axis);
  }
  return axes;
}

function withoutComponent(vector: Vector, axis: Vector): Vector {
  const share = dot(vector, axis);
  return vector.map((value, at) => value - share * axis[at]);
}
