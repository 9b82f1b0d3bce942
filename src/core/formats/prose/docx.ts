// The visible text of a Word document.
import { childElements, descendants, localName, type XmlElement } from '../xml.ts';
import { lowered, NOTES_LEFT_OUT, type Package, type Prose } from './prose.ts';

type Styles = ReadonlyMap<string | undefined, XmlElement>;

const BODY = /^word\/document\d?\.xml$/;
const STYLES = 'word/styles.xml';
/** Settings, tracked deletions, ruby readings, and the second copy of a text box. */
const UNREAD = new Set(['pPr', 'rPr', 'del', 'moveFrom', 'rt', 'Fallback']);
const CHARACTERS = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));

/** The paragraphs of a Word document's body, with tracked changes accepted and no hidden text. */
export function docxText({ paths, xml, refuse }: Package): Prose {
  const path = paths.find((each) => BODY.test(each));
  if (!path) refuse('this is not a Word document; save its text as a plain text file, or paste it');
  const [body, styleSheet] = [path!, STYLES].map((each) => xml(each, 'Word document'));
  return proseOf(body!, styleSheet ? descendants(styleSheet, 'style') : []);
}

function proseOf(body: XmlElement, styleSheet: readonly XmlElement[]): Prose {
  const styles = new Map(styleSheet.map((style) => [attributeOf(style, 'styleId'), style]));
  const warnings = new Set<string>();
  const isHidden = hiddenTest(styles);
  const paragraphs: { pieces: string[]; level?: number }[] = [];
  const collect = (parent: XmlElement, current: string[], paragraph?: XmlElement): void => {
    for (const node of childElements(parent)) {
      const name = localName(node);
      if (UNREAD.has(name) || (name === 'r' && isHidden(node, paragraph))) continue;
      if (name === 'p') {
        const pieces: string[] = [];
        paragraphs.push({ pieces, level: headingLevel(node, styles) });
        collect(node, pieces, node);
      } else if (name === 'r' && isSubscript(node)) {
        const pieces: string[] = [];
        collect(node, pieces, paragraph);
        current.push(lowered(pieces.join('')));
      } else if (name === 't') current.push(node.text);
      else if (/^(foot|end)noteReference$/.test(name)) warnings.add(NOTES_LEFT_OUT);
      else if (CHARACTERS.has(name)) current.push(CHARACTERS.get(name)!);
      else collect(node, current, paragraph);
    }
  };
  collect(body, []);
  return {
    paragraphs: paragraphs.map(({ pieces, level }) => ({ words: pieces.join(''), level })),
    warnings: [...warnings],
  };
}

/** A style's id is in the writer's language, but Word always names its headings in English. */
function headingLevel(paragraph: XmlElement, styles: Styles): number | undefined {
  const id = attributeOf(childOf(childOf(paragraph, 'pPr'), 'pStyle'), 'val');
  const name = attributeOf(childOf(styles.get(id), 'name'), 'val') ?? id ?? '';
  return Number(/^heading ?(\d)$/i.exec(name)?.[1]) || undefined;
}

function childOf(node: XmlElement | undefined, name: string): XmlElement | undefined {
  return node && childElements(node).find((child) => localName(child) === name);
}

function attributeOf(node: XmlElement | undefined, name: string): string | undefined {
  return Object.entries(node?.attributes ?? {}).find(([key]) => key.endsWith(`:${name}`))?.[1];
}

/** What a run or a style itself says of being hidden, if anything. */
function vanishes(node: XmlElement): boolean | undefined {
  const vanish = childOf(childOf(node, 'rPr'), 'vanish');
  return vanish && !['0', 'false', 'off'].includes(attributeOf(vanish, 'val') ?? '');
}

type HiddenTest = (run: XmlElement, paragraph: XmlElement | undefined) => boolean;

/** Word hides a run by its own setting, else by its style, else by its paragraph's style. */
function hiddenTest(styles: Styles): HiddenTest {
  const byStyle = (reference: XmlElement | undefined, depth = 0): boolean | undefined => {
    const style = reference && styles.get(attributeOf(reference, 'val'));
    if (!style || depth > styles.size) return undefined;
    return vanishes(style) ?? byStyle(childOf(style, 'basedOn'), depth + 1);
  };
  return (run, paragraph) =>
    vanishes(run) ??
    byStyle(childOf(childOf(run, 'rPr'), 'rStyle')) ??
    byStyle(childOf(childOf(paragraph, 'pPr'), 'pStyle')) ??
    false;
}

function isSubscript(run: XmlElement): boolean {
  return attributeOf(childOf(childOf(run, 'rPr'), 'vertAlign'), 'val') === 'subscript';
}
