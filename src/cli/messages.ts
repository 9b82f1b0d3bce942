import type { ProgressListener } from '../core/util/progress.ts';

const CLEAR_LINE = '\r\x1b[K';
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 30_000;

let progressIsShowing = false;

export function inform(message: string): void {
  clearProgress();
  process.stderr.write(`${message}\n`);
}

export function warn(message: string): void {
  inform(`warning: ${message}`);
}

/**
 * Shows progress by rewriting one line of a terminal or, in a log, by adding a line now and then.
 */
export function showProgress(): ProgressListener {
  const { isTTY } = process.stderr;
  let shownAt = Date.now();
  return ({ stage, fraction }) => {
    if (Date.now() - shownAt < (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS)) return;
    shownAt = Date.now();
    const line = `${Math.floor(fraction * 100)}% ${stage}`;
    if (!isTTY) return inform(line);
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    progressIsShowing = true;
  };
}

export function clearProgress(): void {
  if (progressIsShowing) process.stderr.write(CLEAR_LINE);
  progressIsShowing = false;
}
