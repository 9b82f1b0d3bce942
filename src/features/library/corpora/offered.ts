import pMap from 'p-map';
import { download } from '../../../jobs/download.ts';
import { recall, remember } from '../../../project/browser-storage.ts';
import type { NamedBlob } from '../../../jobs/load-blob.ts';
import { importFiles, type ImportOptions } from '../files/importing.ts';
import { getHeaders } from '../../../project/library.ts';
import { projectOpened } from '../../../project/project.ts';
import { saveNow } from '../../../project/store/persistence.ts';

/** A file that was named to `postcedent serve`, or is in a folder that was. */
export interface OfferedFile extends Pick<ImportOptions, 'encoding' | 'language'> {
  /** With its folders, if it was found in one. */
  readonly name: string;
  readonly size: number;
  readonly url: string;
}

const DOWNLOADS_AT_ONCE = 4;

/** Empty on a static host, which has no such list. */
export async function listOfferedFiles(): Promise<OfferedFile[]> {
  try {
    const list: unknown = await (await fetch('offered/index.json')).json();
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

export function importOfferedFiles(
  offered: readonly OfferedFile[],
  options?: ImportOptions,
): Promise<void> {
  // The command's flags are the same for all its files.
  const { encoding, language } = offered.at(0) ?? {};
  return importFiles(
    ({ signal, onProgress }) => {
      let started = 0;
      const fetchFile = async ({ name, url }: OfferedFile): Promise<NamedBlob> => {
        onProgress({ stage: 'Fetching files', fraction: started++ / offered.length });
        return { name, blob: await download(url, name, { signal }) };
      };
      return pMap(offered, fetchFile, { concurrency: DOWNLOADS_AT_ONCE, signal });
    },
    { ...options, encoding, language },
  );
}

let opening: Promise<void> | undefined;

/** Imports the folders and zips that the command offers, unless the library or its trash has them. */
export function openOfferedCorpora(): Promise<void> {
  opening ??= listOfferedFiles().then(async (offered) => {
    const corpora = offered.filter(({ name }) =>
      /\/|\.zip$|ud-(train|dev|test)\.conllu$/i.test(name),
    );
    const opened = new Set(recall('localStorage', 'offered') as string[] | undefined);
    const unopened = corpora.filter((file) => !opened.has(stampOf(file)));
    if (unopened.length === 0) return;
    await projectOpened();
    const before = getHeaders().length;
    await importOfferedFiles(unopened, { stay: true, onlyNew: true });
    if (getHeaders().length > before && (await saveNow())) {
      remember('localStorage', 'offered', [...opened, ...unopened.map(stampOf)]);
    }
  });
  return opening;
}

function stampOf({ name, size }: OfferedFile): string {
  return `${size} ${name}`;
}
