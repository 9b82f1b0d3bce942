import type { CodeOf } from '../core/analysis/search/coding.ts';
import type { SearchedDocument } from '../core/analysis/search/searched.ts';
import { underCoding, type CodingRule } from '../core/analysis/statistics/coded.ts';
import { countedOf } from '../core/analysis/statistics/counted.ts';
import type { StatisticsSettings, StatisticTable } from '../core/analysis/statistics/table.ts';
import { sharedPool } from '../workers/pools.ts';

export function computeStatistics(
  searched: readonly SearchedDocument[],
  settings: StatisticsSettings,
  { codeOf, rule }: { codeOf: CodeOf; rule: CodingRule },
  signal: AbortSignal,
): Promise<StatisticTable[]> {
  const counted = searched.map((each) => countedOf(each, settings.field));
  const documents = underCoding(counted, codeOf, rule);
  return sharedPool.call('statistics', { documents, settings }, { signal });
}
