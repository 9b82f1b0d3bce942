/**
 * Eisner's algorithm: the projective tree with one root that has the highest total score.
 * `scores[dependent * length + head]` scores an arc. The root is its own head, in and out.
 */
export function bestTree(scores: Float32Array, length: number): number[] {
  const chart = fillChart(scores, length);
  const rootScore = (word: number): number =>
    scores[word * length + word] +
    chart.closed[word * length] +
    chart.closed[word * length + length - 1];
  let root = 0;
  for (let word = 1; word < length; word++) if (rootScore(word) > rootScore(root)) root = word;

  const heads = Array.from({ length }, () => root);
  const readClosed = (head: number, edge: number): void => {
    if (head === edge) return;
    const dependent = chart.outermost[head * length + edge];
    const lastOfLeft = chart.seam[head * length + dependent];
    heads[dependent] = head;
    readClosed(Math.min(head, dependent), lastOfLeft);
    readClosed(Math.max(head, dependent), lastOfLeft + 1);
    readClosed(dependent, edge);
  };
  readClosed(root, 0);
  readClosed(root, length - 1);
  return heads;
}

/** Each array is indexed by `head * length + other`, and covers the words between those two. */
interface Chart {
  /** The best score of the head with all its descendants on one side, out to `other`. */
  readonly closed: Float32Array;
  /** The head's last dependent in that best half-tree. */
  readonly outermost: Int16Array;
  /** Under an arc from the head to `other`, the last word that belongs to the left one of them. */
  readonly seam: Int16Array;
}

function fillChart(scores: Float32Array, length: number): Chart {
  const closed = new Float32Array(length * length);
  const open = new Float32Array(length * length);
  const outermost = new Int16Array(length * length);
  const seam = new Int16Array(length * length);

  const link = (left: number, right: number): void => {
    let best = -Infinity;
    let bestSeam = left;
    for (let at = left; at < right; at++) {
      const score = closed[left * length + at] + closed[right * length + at + 1];
      if (score > best) {
        best = score;
        bestSeam = at;
      }
    }
    const rightward = left * length + right;
    const leftward = right * length + left;
    open[rightward] = best + scores[leftward];
    open[leftward] = best + scores[rightward];
    seam[rightward] = seam[leftward] = bestSeam;
  };

  const close = (head: number, edge: number): void => {
    const step = Math.sign(edge - head);
    let best = -Infinity;
    let bestDependent = edge;
    for (let dependent = edge; dependent !== head; dependent -= step) {
      const score = open[head * length + dependent] + closed[dependent * length + edge];
      if (score > best) {
        best = score;
        bestDependent = dependent;
      }
    }
    closed[head * length + edge] = best;
    outermost[head * length + edge] = bestDependent;
  };

  for (let width = 1; width < length; width++) {
    for (let left = 0, right = width; right < length; left++, right++) {
      link(left, right);
      close(left, right);
      close(right, left);
    }
  }
  return { closed, outermost, seam };
}
