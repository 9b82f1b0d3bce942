import type { Document } from '../model/document.ts';
import { segment } from '../syntax/segment.ts';
import { fileStem, type Input } from './input.ts';

export function readPlainText({ file, text }: Input): Document[] {
  const source = { file, format: 'text' };
  const blank = { revision: 0, layers: [], metadata: {}, source };
  return [{ id: fileStem(file), text, ...segment(text), ...blank }];
}
