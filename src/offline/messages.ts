/** What a page asks of the service worker. */
export type OfflineRequest =
  | { readonly type: 'takeOver' }
  /** `script` is the address of the page's entry script, which tells its build. */
  | { readonly type: 'check'; readonly script: string };

/** The answer to `check`. `outdated` means that the page is of another build than the worker. */
export type OfflineAnswer = 'ready' | 'outdated' | 'failed';
