export function warn(message: string): void {
  process.stderr.write(`warning: ${message}\n`);
}

export function inform(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
