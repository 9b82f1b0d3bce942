// One file of an MMAX2 project, opened without the others.
import type { Input } from '../input.ts';

const ROOT =
  /^\s*(?:<[?!][^>]*>\s*){0,20}<(mmax_project|words|markables|common_paths|annotationscheme)[\s>/]/;
const NEEDS: Readonly<Record<string, string>> = {
  mmax_project: 'an MMAX2 project file, which needs its words, markables and common_paths.xml',
  words: 'the words file of an MMAX2 document, which needs its .mmax file and its markables',
  markables: 'an MMAX2 markables file, which needs its .mmax file and its words file',
  common_paths: 'the settings file of an MMAX2 project, which needs its .mmax files',
  annotationscheme: 'an MMAX2 scheme, which is read with its .mmax files',
};

export function looksLikeMmax(lines: readonly string[]): boolean {
  return ROOT.test(lines.join('\n'));
}

export function refuseLoneFile(input: Input): never {
  const root = ROOT.exec(input.text)?.[1] ?? 'mmax_project';
  return input.refuse(`this is ${NEEDS[root]}; open them together, or the folder that holds them`);
}
