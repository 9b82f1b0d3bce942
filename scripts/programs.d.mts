export function findOnPath(names: readonly string[]): string | undefined;
export function findChromium(): string | undefined;
export function findPythonWith(module: string): string | undefined;
