// Decodes the files of one MMAX2 document, and reads them together.
import { InputError, type InputProblem } from '../../util/input-error.ts';
import { decodeText, encodingWarnings } from '../decode.ts';
import { withinLimits } from '../document-limits.ts';
import { createInput, type Input } from '../input.ts';
import { withFewWarnings, type ReadResult } from '../read-decoded.ts';
import type { ReadOptions } from '../read.ts';
import type { SourceFile } from '../source-file.ts';
import type { Project } from './project.ts';
import { readMmax } from './read.ts';

/** `file` stands for the document, and `parts` has the files that its project names. */
export function readProject(
  file: string,
  project: Project,
  parts: readonly SourceFile[],
  { encoding, language }: ReadOptions,
): ReadResult {
  const warnings: InputProblem[] = [];
  const open = (name: string): Input => {
    const part = parts.find((one) => one.name === name);
    if (!part) throw new InputError({ file, reason: `it needs ${name}, which cannot be opened` });
    const decoded = decodeText(name, part.bytes, part.size, encoding);
    warnings.push(...encodingWarnings(name, decoded));
    return createInput(name, decoded.text, warnings);
  };
  const input = { ...createInput(file, '', warnings), language };
  const document = readMmax(project, input, open);
  const documents = [withinLimits(language ? { ...document, language } : document, input)];
  return withFewWarnings({ documents, warnings }, input);
}
