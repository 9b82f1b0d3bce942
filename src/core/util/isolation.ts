/**
 * These headers make a page cross-origin isolated, so that the transformer can run on several
 * threads. In another site's frame the page still loads, but has one thread.
 */
export const ISOLATION_HEADERS: Readonly<Record<string, string>> = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
