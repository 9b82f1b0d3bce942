import { parse, type TNode } from 'txml/txml';
import { InputError } from '../../model/input-error.ts';
import { decodeText } from '../decode.ts';
import { unpackZip, type SourceFile } from '../zip.ts';

const BODY = /^word\/document\d?\.xml$/;
/** Settings, tracked deletions, ruby readings, and the second copy of a text box. */
const UNREAD = new Set(['pPr', 'rPr', 'del', 'moveFrom', 'rt', 'Fallback']);
const CHARACTERS = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));

/** The paragraphs of a Word document's body, with tracked changes accepted. */
export function docxText(file: SourceFile): string {
  const refuse = (reason: string): never => {
    throw new InputError({ file: file.name, reason });
  };
  const [body] = Object.values(unpackZip(file, (path) => BODY.test(path)));
  if (!body) refuse('this is not a Word document; save its text as a plain text file, or paste it');
  const { text: xml } = decodeText(file.name, body);
  const damaged = 'this Word document is damaged; open it and save it again';
  if (!/<\/(\w+:)?document>\s*$/.test(xml)) refuse(damaged);
  const paragraphs: string[][] = [];
  try {
    collect(
      parse(xml, { keepWhitespace: true, decodeEntities: true, selfClosingTags: [] }),
      paragraphs,
      [],
    );
  } catch {
    refuse(damaged);
  }
  return paragraphs
    .map((pieces) => pieces.join('').trim())
    .filter(Boolean)
    .join('\n\n');
}

function collect(
  nodes: readonly (TNode | string)[],
  paragraphs: string[][],
  current: string[],
): void {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    const name = node.tagName.replace(/^\w+:/, '');
    if (UNREAD.has(name)) continue;
    if (name === 'p') {
      const pieces: string[] = [];
      paragraphs.push(pieces);
      collect(node.children, paragraphs, pieces);
    } else if (name === 't') current.push(node.children.join(''));
    else if (CHARACTERS.has(name)) current.push(CHARACTERS.get(name)!);
    else collect(node.children, paragraphs, current);
  }
}
