import { FOLDER_NOTE, hasFolder } from './status.ts';

/** Loads the mirror's code once this tab or another has connected a folder. */
export function followFolder(): void {
  const start = (): void => {
    if (!hasFolder()) return;
    import('./connection.ts').then(
      ({ startMirror }) => startMirror(),
      () => addEventListener('online', start, { once: true }),
    );
  };
  addEventListener('storage', ({ key }) => key?.endsWith(FOLDER_NOTE) && start());
  start();
}
