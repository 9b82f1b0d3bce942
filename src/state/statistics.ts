import type { SearchedDocument } from '../core/analysis/search/searched.ts';
import { countedOf } from '../core/analysis/statistics/counted.ts';
import type { StatisticsSettings, StatisticTable } from '../core/analysis/statistics/table.ts';
import { sharedPool } from '../workers/pools.ts';

export function computeStatistics(
  searched: readonly SearchedDocument[],
  settings: StatisticsSettings,
  signal: AbortSignal,
): Promise<StatisticTable[]> {
  const documents = searched.map((each) => countedOf(each, settings.field));
  return sharedPool.call('statistics', { documents, settings }, { signal });
}
