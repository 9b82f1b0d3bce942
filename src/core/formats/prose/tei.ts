// The text of a TEI document, with its divisions and speakers, and the coreference of its names.
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { counted } from '../../util/words.ts';
import { splitLines, type Input } from '../input.ts';
import {
  childElements,
  descendants,
  isElement,
  localName,
  textIn,
  type XmlElement,
} from '../xml.ts';
import {
  Flow,
  lowered,
  MENTION_END,
  MENTION_START,
  names,
  NOTE_MARK,
  NOTES_LEFT_OUT,
  oneLine,
  WRAP,
  type Division,
  type Prose,
  type ProseMention,
} from './prose.ts';

const BLOCKS = names(
  'ab argument back body byline castItem cell closer dateline div docAuthor docImprint docTitle epigraph ' +
    'front head item lg list opener p salute signed sp speaker table text titlePage titlePart trailer u',
);
/** Running heads, what the writer struck out, and what describes the text without being it. */
const UNREAD = names(
  'teiHeader facsimile sourceDoc standOff fw del figDesc desc gap incident kinesic vocal rdg rdgGrp ' +
    'interp interpGrp spanGrp span linkGrp listPerson listPlace timeline fs index surplus',
);
/** In a `choice`, these give way to the editor's reading. */
const AS_WRITTEN = names('sic orig abbr');
const NAMES = names('rs name persName placeName orgName geogName objectName roleName');
const WORDS = names('seg w phr');
const POINTERS = ['ref', 'key', 'corresp', 'sameAs'];
const STANDOFF = ['link', 'span', 'join'];
const PART = /^(?:part|book|volume|act|group)$/i;
const CHAPTER = /^(?:chapter|scene|letter|canto|poem|story)$/i;

export function teiText(root: XmlElement, input: Input): Prose {
  const people = peopleIn(root);
  const { mentions, unread } = coreferenceIn(root);
  const divisions = divisionsIn(root);
  const notes = new Set(descendants(root, 'note').map((note) => `#${idOf(note)}`));
  const flow = new Flow();
  const warnings = new Set<string>();
  const marked: XmlElement[] = [];
  const opened = new Map<number, Division>();
  const speakers = new Map<string, string>();
  /** In a text that is cut into `w` and `pc`, white space between them may be missing or mere layout. */
  let joinsNext = false;
  let followsWord = false;
  const write = (text: string): void => {
    const words = joinsNext ? text.trimStart() : text;
    if (words === '') return;
    flow.write(words);
    joinsNext = followsWord = false;
  };

  const speakerOf = (speech: XmlElement): string | undefined => {
    const { who = '' } = speech.attributes;
    const label = childElements(speech).find((child) => localName(child) === 'speaker');
    const written = oneLine(label?.text ?? '').replace(/ ?[.:]$/, '');
    const named = idsOf(who).map((id) => people.get(id) ?? id);
    const speaker = speakers.get(who) ?? (written || named.join(' and '));
    if (who) speakers.set(who, speaker);
    return speaker || undefined;
  };

  const visit = (element: XmlElement, parent: string): void => {
    const name = localName(element).replace(/^div\d$/, 'div');
    const { attributes } = element;
    const isNoteMark =
      name === 'ref' && NOTE_MARK.test(element.text.trim()) && notes.has(attributes.target);
    if (name === 'note' || isNoteMark) return void warnings.add(NOTES_LEFT_OUT);
    if (UNREAD.has(name) || (parent === 'choice' && AS_WRITTEN.has(name))) return;
    if (name === 'lb' || name === 'pb' || name === 'cb') {
      joinsNext = attributes.break === 'no';
      return joinsNext ? flow.joinWord() : flow.mark(WRAP);
    }
    if ((name === 'said' || name === 'q') && attributes.who) {
      warnings.add(`the speakers of its <${name}> elements were not read`);
    }
    const isDirection = name === 'stage' && !['p', 'l', 'ab', 'u', 'seg', 's'].includes(parent);
    const isBlock = BLOCKS.has(name) || isDirection;
    const { speaker, level } = flow;
    if (isBlock) flow.endParagraph();
    const division = divisions.get(element);
    if (division) opened.set(flow.paragraphs.length, division);
    if (name === 'sp' || name === 'u') flow.speaker = speakerOf(element);
    if (isDirection) flow.speaker = undefined;
    if (name === 'head' && parent === 'div') flow.level = depthOf(element);
    if (name === 'w' && followsWord && !/left|both/.test(attributes.join ?? '')) write(' ');
    if (name === 's') write(' ');
    if (mentions.has(element)) {
      if (followsWord && descendants(element, 'w').length > 0) write(' ');
      marked.push(element);
      flow.mark(MENTION_START);
    }
    const isLayout = name === 'choice' || name === 'app' || name === 'subst';
    const isLowered = /\bsub(script)?\b/.test(attributes.rend ?? attributes.rendition ?? '');
    const readings = name === 'choice' ? childElements(element).filter(isEditors) : [];
    for (const child of readings.length > 0 ? readings.slice(0, 1) : element.children) {
      if (isElement(child)) visit(child, name === 'choice' && readings.length === 0 ? '' : name);
      else if (!isLayout) write(isLowered ? lowered(textIn(child)) : textIn(child));
    }
    if (mentions.has(element)) flow.mark(MENTION_END);
    if (name === 'w' || name === 'pc') {
      joinsNext = /right|both/.test(attributes.join ?? '');
      followsWord = !joinsNext && !/^[([“‘«¿¡]$/.test(element.text);
    }
    if (name === 'l') flow.mark('\n');
    if (isBlock) flow.endParagraph();
    Object.assign(flow, { speaker, level });
  };
  visit(root, '');
  flow.endParagraph();

  const inNotes = mentions.size - marked.length;
  if (inNotes > 0) unread.push(`${counted(inNotes, 'mention')} in notes or other omitted text`);
  if (unread.length > 0) {
    warnings.add(`what may be coreference was not read: ${unread.join(', ')}`);
  }
  const lineOf = lineCounter(input.text);
  const [header] = descendants(root, 'titleStmt');
  const [title, author] = ['title', 'author'].map((name) =>
    oneLine((header && descendants(header, name).at(0)?.text) ?? ''),
  );
  const [text] = descendants(root, 'text');
  return {
    paragraphs: flow.paragraphs.map((each, at) => ({ ...each, opens: opened.get(at) })),
    mentions: marked.map((element) => {
      const mention = mentions.get(element)!;
      return { ...mention, name: people.get(mention.label), line: lineOf(element.start) };
    }),
    warnings: [...warnings],
    language: text?.attributes['xml:lang'] ?? root.attributes['xml:lang'],
    title,
    author,
  };
}

function isEditors(element: XmlElement): boolean {
  return !AS_WRITTEN.has(localName(element));
}

function isDivision(element: XmlElement): boolean {
  return /^div\d?$/.test(localName(element));
}

function depthOf({ parent }: XmlElement): number {
  return parent && isElement(parent) ? Number(isDivision(parent)) + depthOf(parent) : 0;
}

function idsOf(pointers: string): string[] {
  return pointers.split(/\s+/).flatMap((pointer) => pointer.replace(/^#/, '') || []);
}

function idOf({ attributes }: XmlElement): string | undefined {
  return attributes['xml:id'] ?? attributes.id;
}

/** For offsets that only rise. */
function lineCounter(text: string): (offset: number) => number {
  let [line, read] = [1, 0];
  return (offset) => {
    line += splitLines(text.slice(read, offset)).length - 1;
    read = offset;
    return line;
  };
}

/** The names in the lists of people and places, and in a play's cast, by their ids. */
function peopleIn(root: XmlElement): Map<string, string> {
  const listed = ['person', 'personGrp', 'place', 'org', 'role'].flatMap((kind) =>
    descendants(root, kind),
  );
  return new Map(
    listed.flatMap((element) => {
      const own = localName(element) === 'role' ? element : undefined;
      const name = own ?? childElements(element).find((child) => NAMES.has(localName(child)));
      const words = oneLine(name?.children.map(textIn).join(' ') ?? '');
      const id = idOf(element);
      return id && words ? [[id, words] as const] : [];
    }),
  );
}

/** The chapters are the divisions that say so, else the highest of which there are several. */
function divisionsIn(root: XmlElement): Map<XmlElement, Division> {
  const divisions = new Map<XmlElement, Division>();
  const typeOf = ({ attributes }: XmlElement): string => attributes.type ?? '';
  const titleOf = (division: XmlElement): string => {
    const heads = childElements(division).filter((child) => localName(child) === 'head');
    const words = (element: XmlElement): string =>
      element.children
        .map((child) => {
          if (!isElement(child)) return textIn(child);
          return localName(child) === 'lb' ? ' ' : localName(child) === 'note' ? '' : words(child);
        })
        .join('');
    const number = division.attributes.n;
    const label = `${typeOf(division)} ${number ?? ''}`.replace(/^./, (one) => one.toUpperCase());
    return oneLine(heads.map(words).join(' ')) || oneLine(label);
  };
  const add = (parent: XmlElement, above: readonly string[]): void => {
    const own = childElements(parent).filter(isDivision);
    for (const division of own) {
      const inner = childElements(division).filter(isDivision);
      const holdsChapters =
        inner.length > 0 &&
        !CHAPTER.test(typeOf(division)) &&
        (own.length === 1 ||
          PART.test(typeOf(division)) ||
          inner.some((each) => CHAPTER.test(typeOf(each))));
      const path = [...above, titleOf(division)].filter(Boolean);
      divisions.set(division, { title: path.join(', '), ...(holdsChapters && { isPart: true }) });
      if (holdsChapters) add(division, own.length === 1 ? above : path);
    }
  };
  for (const body of descendants(root, 'body')) {
    divisions.set(body, { title: '', isPart: true });
    add(body, []);
  }
  // A preface or an epilogue is told, where a title page or a cast list is not.
  for (const [name, title] of Object.entries({ front: 'Front matter', back: 'Back matter' })) {
    for (const matter of descendants(root, name)) {
      divisions.set(matter, { title, outside: true });
      let followsTold = false;
      for (const child of childElements(matter)) {
        const kind = `${localName(child)} ${typeOf(child)}`;
        const isTold = /preface|foreword|introduction|prologue|epilogue|afterword/i.test(kind);
        if (isTold) divisions.set(child, { title: titleOf(child) });
        else if (followsTold) divisions.set(child, { title, outside: true });
        followsTold = isTold;
      }
    }
  }
  return divisions;
}

type Unplaced = Omit<ProseMention, 'line'>;

/** Elements corefer if they point at the same thing, or one at the other. */
function coreferenceIn(root: XmlElement): {
  mentions: Map<XmlElement, Unplaced>;
  unread: string[];
} {
  const all: XmlElement[] = [];
  const gather = (element: XmlElement): void => {
    all.push(element);
    childElements(element).forEach(gather);
  };
  descendants(root, 'text').forEach(gather);
  const targetsOf = ({ attributes }: XmlElement): string[] => {
    const pointer = POINTERS.find((name) => attributes[name]?.trim());
    if (pointer === 'key') return [oneLine(attributes.key)];
    return pointer ? idsOf(attributes[pointer]) : [];
  };
  const isPhrase = (element: XmlElement): boolean =>
    NAMES.has(localName(element)) || WORDS.has(localName(element));
  const phraseIds = new Set(all.filter(isPhrase).map(idOf));
  const people = peopleIn(root);
  // On a word, a pointer may as well lead to a dictionary or a translation.
  const refers = (element: XmlElement): boolean =>
    targetsOf(element).some(
      (target) =>
        NAMES.has(localName(element)) ||
        (isPhrase(element) && (phraseIds.has(target) || people.has(target))),
    );
  const pointing = new Set(all.filter(refers));
  const wanted = new Set([...pointing].flatMap(targetsOf));
  const chosen = all.filter(
    (element) =>
      pointing.has(element) ||
      (isPhrase(element) && wanted.has(idOf(element) ?? '')) ||
      (pointing.size > 0 && localName(element) === 'rs'),
  );

  const keys = new Map<string, number>();
  const keyOf = (label: string): number => keys.get(label) ?? keys.set(label, keys.size).size - 1;
  const pairs = chosen.map((element, at) => {
    const own = idOf(element) ?? `mention-${at + 1}`;
    const target = pointing.has(element) ? targetsOf(element).toSorted().join('+') : own;
    return [keyOf(target), keyOf(own)];
  });
  const sets = new DisjointSets(keys.size);
  for (const [target, own] of pairs) sets.union(target, own);
  const labels = new Map<number, string>();
  for (const [label, key] of keys) {
    if (people.has(label) || !labels.has(sets.find(key))) labels.set(sets.find(key), label);
  }
  const labelOf = (key: number | undefined): string[] =>
    key === undefined ? [] : [labels.get(sets.find(key))!];
  const mentions = new Map(
    chosen.map((element, at): [XmlElement, Unplaced] => {
      const targets = targetsOf(element);
      const parts = targets.length > 1 ? targets.flatMap((one) => labelOf(keys.get(one))) : [];
      const type = localName(element) === 'rs' ? element.attributes.type : undefined;
      return [element, { label: labelOf(pairs[at][0])[0], type, splitAntecedents: parts }];
    }),
  );

  const others = all.filter((each) => !pointing.has(each) && targetsOf(each).length > 0);
  const unread = [
    ...STANDOFF.map((name) => [descendants(root, name).length, `<${name}>`] as const),
    [others.length, 'pointer'] as const,
  ].flatMap(([count, what]) => {
    if (count === 0) return [];
    return what === 'pointer'
      ? `${counted(count, what)} on other elements, such as <${localName(others[0])}>`
      : counted(count, `${what} element`);
  });
  return { mentions, unread };
}
