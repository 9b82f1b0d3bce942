export { statisticsOf as statisticsJob } from '../../core/analysis/statistics/statistics.ts';
