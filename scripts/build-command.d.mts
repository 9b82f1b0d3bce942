export function bundleForNode(entry: string, outDir: string): Promise<void>;
export function buildCommand(outDir: string): Promise<void>;
