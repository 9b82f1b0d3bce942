// The visible text of an OpenDocument text, zipped (.odt) or flat (.fodt).
import { descendants, isElement, textIn, type XmlElement } from '../xml.ts';
import { Flow, lowered, NOTES_LEFT_OUT, type Package, type Prose } from './prose.ts';

/** Comments, tracked deletions, a generated contents, and what describes a picture. */
const UNREAD = new Set([
  'office:annotation',
  'office:binary-data',
  'office:forms',
  'svg:desc',
  'svg:title',
  'text:hidden-text',
  'text:number',
  'text:ruby-text',
  'text:table-of-content',
  'text:tracked-changes',
]);
const FORMAT = 'OpenDocument file';

export function odtText({ part, xml, refuse }: Package): Prose {
  if (/:encryption-data\b/.test(part('META-INF/manifest.xml')?.text ?? '')) {
    refuse(`this ${FORMAT} is encrypted; save it without a password`);
  }
  return openDocumentText(xml('content.xml', FORMAT)!, refuse);
}

export function openDocumentText(root: XmlElement, refuse: Package['refuse']): Prose {
  const body = descendants(root, 'body').flatMap((each) => each.children.filter(isElement));
  if (body[0]?.name !== 'office:text') {
    refuse(`this ${FORMAT} is a spreadsheet, slides or a drawing; save its words as plain text`);
  }
  const [hidden, subscripts] = [isHidden, isSubscript].map(
    (test) =>
      new Set(
        descendants(root, 'style')
          .filter((style) => descendants(style, 'text-properties').some(test))
          .map(({ attributes }) => attributes['style:name']),
      ),
  );
  const flow = new Flow();
  const warnings = new Set<string>();
  /** A text box stands inside the paragraph that anchors it, and is read after it. */
  const frames: XmlElement[] = [];
  const visit = (element: XmlElement, inParagraph: boolean): void => {
    const { name, attributes } = element;
    if (name === 'text:note') return void warnings.add(NOTES_LEFT_OUT);
    if (UNREAD.has(name) || isHidden(element) || hidden.has(attributes['text:style-name'])) return;
    if (name === 'text:s' || name === 'text:tab') return flow.write(' ');
    if (name === 'text:line-break') return flow.mark('\n');
    const isLowered = name === 'text:span' && subscripts.has(attributes['text:style-name']);
    if (inParagraph && name.startsWith('draw:')) return void frames.push(element);
    const isParagraph = name === 'text:p' || name === 'text:h';
    if (name === 'text:h') flow.level = Number(attributes['text:outline-level']) || 1;
    for (const child of element.children) {
      if (isElement(child)) visit(child, inParagraph || isParagraph);
      else if (inParagraph || isParagraph)
        flow.write(isLowered ? lowered(textIn(child)) : textIn(child));
    }
    if (!isParagraph) return;
    flow.endParagraph();
    flow.level = undefined;
    for (const frame of frames.splice(0)) visit(frame, false);
  };
  visit(body[0], false);
  return { paragraphs: flow.paragraphs, warnings: [...warnings] };
}

function isSubscript({ attributes }: XmlElement): boolean {
  return /^(sub|-\d)/.test(attributes['style:text-position'] ?? '');
}

function isHidden({ attributes }: XmlElement): boolean {
  return attributes['text:display'] === 'none';
}
