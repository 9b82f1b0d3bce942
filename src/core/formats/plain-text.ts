import type { Document } from '../model/document.ts';
import { segment } from '../syntax/segment.ts';
import { fileStem, type Input } from './input.ts';
import type { Losses } from './losses.ts';
import type { WriteItem } from './write-item.ts';

export function readPlainText({ file, text }: Input): Document[] {
  const source = { file, format: 'text' };
  const blank = { revision: 0, layers: [], metadata: {}, source };
  return [{ id: fileStem(file), text, ...segment(text), ...blank }];
}

export function writePlainText(items: readonly WriteItem[], losses: Losses): string {
  return joinTexts(
    items.map(({ document }) => document.text),
    losses,
  );
}

/** Running text has no way to say where a document ends. */
export function joinTexts(texts: readonly string[], losses: Losses): string {
  if (texts.length > 1) losses.add('the breaks between documents');
  return texts.join('\n\n');
}
