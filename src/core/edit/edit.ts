import type { Document } from '../model/document.ts';
import { UserError } from '../model/input-error.ts';
import type { Command } from './command.ts';
import type { Edit } from './patch.ts';

export { applyEdit, invertEdit } from './apply.ts';
export type { Edit } from './patch.ts';

export function editFor(
  _document: Document,
  _layerName: string,
  command: Command,
  _by: string,
): Edit {
  throw new UserError(`${command.kind} is not available.`);
}
