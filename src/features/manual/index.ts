export { manualPlace } from './address.ts';
export { MANUAL_PAGES } from './contents.ts';
