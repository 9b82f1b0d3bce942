import { download } from '../workers/download.ts';
import { importFiles, type NamedBlob } from './importing.ts';

/** A file that was named to `postcedent serve`. */
export interface OfferedFile {
  readonly name: string;
  readonly size: number;
  readonly url: string;
}

/** Empty on a static host, which has no such list. */
export async function listOfferedFiles(): Promise<OfferedFile[]> {
  try {
    const list: unknown = await (await fetch('offered/index.json')).json();
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

export function importOfferedFiles(offered: readonly OfferedFile[]): Promise<void> {
  return importFiles(async (signal, onProgress) => {
    const files: NamedBlob[] = [];
    for (const { name, url } of offered) {
      onProgress({ stage: 'Fetching files', fraction: files.length / offered.length });
      files.push({ name, blob: await download(url, name, { signal }) });
    }
    return files;
  });
}
