/** An exact fraction that is not reduced, so that 2/4 shows what was counted. 0/0 counts as 0. */
export interface Fraction {
  readonly over: bigint;
  readonly under: bigint;
}

export function fraction(over: number, under = 1): Fraction {
  return { over: BigInt(over), under: BigInt(under) };
}

export function lowestTerms({ over, under }: Fraction): Fraction {
  if (over === 0n || under === 0n) return fraction(0);
  let [divisor, rest] = [over, under];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return { over: over / divisor, under: under / divisor };
}

export function sumOf(terms: readonly Fraction[]): Fraction {
  const add = (a: Fraction, b: Fraction): Fraction =>
    lowestTerms({ over: a.over * b.under + b.over * a.under, under: a.under * b.under });
  return terms.map(lowestTerms).reduce(add, fraction(0));
}

export function times(a: Fraction, b: Fraction): Fraction {
  return lowestTerms({ over: a.over * b.over, under: a.under * b.under });
}

export function dividedBy(a: Fraction, b: Fraction): Fraction {
  return times(a, { over: b.under, under: b.over });
}

export function average(terms: readonly Fraction[]): Fraction {
  return dividedBy(sumOf(terms), fraction(terms.length));
}

export function harmonicMean(a: Fraction, b: Fraction): Fraction {
  return dividedBy(times(fraction(2), times(a, b)), sumOf([a, b]));
}

export function decimalOf({ over, under }: Fraction): number {
  return under === 0n ? 0 : Number(over) / Number(under);
}

/** A score from 0 to 1, out of 100 and to one place. */
export function points(score: number): string {
  // The small addition makes an exact half round up, despite floating-point error.
  return (100 * score + 1e-9).toFixed(1);
}
