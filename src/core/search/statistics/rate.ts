import jStat from 'jstat';
import { intervalOf, RESAMPLES, type Interval } from '../../eval/metrics/bootstrap.ts';
import { seededRandom } from '../../ml/random.ts';

export interface Fraction {
  readonly count: number;
  readonly total: number;
}

export interface Rate extends Fraction {
  /** NaN when the total is 0. */
  readonly rate: number;
  /** The 95% interval. Absent when there are too few documents. */
  readonly low?: number;
  readonly high?: number;
  /** How many of the resampled units, which may be chapters, add to the total. */
  readonly documents: number;
}

export const FEWEST_UNITS = 5;
export const SEED = 1;
const Z = 1.959964;

/**
 * A share, pooled over documents. Resampling gives the interval 0 to 0 for a count of zero, so the
 * interval is never allowed to be narrower than Wilson's.
 */
export function rateOver(perDocument: readonly Fraction[]): Rate {
  const mean = meanOver(perDocument);
  if (mean.low === undefined || mean.high === undefined) return mean;
  const { low, high } = wilsonInterval(mean);
  return { ...mean, low: Math.min(mean.low, low), high: Math.min(1, Math.max(mean.high, high)) };
}

/** The mean of values that are not negative: each document gives their sum and their number. */
export function meanOver(perDocument: readonly Fraction[]): Rate {
  const parts = perDocument.filter(({ total }) => total > 0);
  const count = parts.reduce((sum, part) => sum + part.count, 0);
  const total = parts.reduce((sum, part) => sum + part.total, 0);
  const [rate, documents] = [count / total, parts.length];
  if (documents < FEWEST_UNITS) return { count, total, rate, documents };

  const resampled = intervalOf(resampledRates(parts));
  const stretch = smallSampleStretch(documents);
  // The lower end is stretched as a ratio, so that it stays above 0.
  const low = rate === 0 ? 0 : rate * (resampled.low / rate) ** stretch;
  return { count, total, rate, documents, low, high: rate + stretch * (resampled.high - rate) };
}

function resampledRates(parts: readonly Fraction[]): number[] {
  const random = seededRandom(SEED);
  return Array.from({ length: RESAMPLES }, () => {
    let count = 0;
    let total = 0;
    for (let draw = 0; draw < parts.length; draw++) {
      const part = parts[Math.floor(random() * parts.length)];
      count += part.count;
      total += part.total;
    }
    return count / total;
  });
}

/**
 * How much to widen a percentile interval for few documents. It acts like z with a variance divided
 * by n, and this factor turns that into t with n − 1.
 */
function smallSampleStretch(documents: number): number {
  const degrees = documents - 1;
  return (jStat.studentt.inv(0.975, degrees) / Z) * Math.sqrt(documents / degrees);
}

function wilsonInterval({ count, total }: Fraction): Interval {
  const middle = (count + Z ** 2 / 2) / (total + Z ** 2);
  const reach = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return { low: Math.max(0, middle - reach), high: middle + reach };
}
