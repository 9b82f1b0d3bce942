import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chainTexts } from '../../testing/formats.ts';
import { hasShared, sharedPath } from '../../testing/shared.ts';
import { readFiles } from './corpus/read-files.ts';
import { writeDocuments, type FormatName } from './write.ts';

describe.skipIf(!hasShared).each(['inputs', 'more-inputs'])('the awkward %s', (folder) => {
  const input = (name: string) => ({ name, bytes: readFileSync(sharedPath(folder, name)) });
  const lines = hasShared ? input('expected.jsonl').bytes.toString().trim().split('\n') : [];

  it.each(lines.map((line) => JSON.parse(line)))('$file gives its stated result', (expected) => {
    const names = new Set<string>([expected.file, expected.file.replace(/\.ann$/, '.txt')]);
    const files = [...names].map(input);
    const [{ documents, warnings, error }] = readFiles(files);
    if (expected.errorLine) return expect(error?.line).toBe(expected.errorLine);
    if (expected.refusal) return expect(error?.reason).toContain(expected.refusal);
    expect(error).toBeUndefined();
    const [document] = documents;
    if (expected.chains) expect(chainTexts(document).sort()).toEqual(expected.chains.sort());
    if (expected.name) expect(document.id).toBe(expected.name);
    if (expected.note.includes('warning')) expect(warnings).toHaveLength(1);
    if (expected.identical) {
      const { text } = writeDocuments([{ document }], document.source?.format as FormatName);
      expect(text).toBe(files[0].bytes.toString());
    }
    const forms = document.tokens.map(({ form }) => form);
    expect(forms).toEqual(expect.arrayContaining(expected.words ?? expected.has ?? []));
    expect(forms.filter((form) => expected.lacks?.includes(form))).toEqual([]);
  });
});

const more = (name: string) => ({ name, bytes: readFileSync(sharedPath('more-inputs', name)) });
const moreLines = hasShared ? more('expected.jsonl').bytes.toString().trim().split('\n') : [];
const inAnyOrder = (chains: string[][]): string[] => chains.map(String).sort();

describe.skipIf(!hasShared)('the inputs from other tools', () => {
  it.each(moreLines.map((line) => JSON.parse(line)))('$file gives its result', (expected) => {
    const names = new Set<string>([expected.file, expected.file.replace(/\.ann$/, '.txt')]);
    const [{ documents, error }] = readFiles([...names].map(more));
    if (expected.refusal) return expect(error?.reason).toContain(expected.refusal);
    expect(error).toBeUndefined();
    const [document] = documents;
    if (expected.chains)
      expect(inAnyOrder(chainTexts(document))).toEqual(inAnyOrder(expected.chains));
    const forms = document.tokens.map(({ form }) => form);
    expect(forms).toEqual(expect.arrayContaining(expected.has ?? []));
    expect(forms.filter((form) => expected.lacks?.includes(form))).toEqual([]);
  });
});
