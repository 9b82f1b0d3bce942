// The lines of a brat `.ann` file, and what the names of its relations mean.
import type { SpeechKind } from '../../doc/layer.ts';
import type { Span } from '../../doc/span.ts';
import { RUN_KEY } from '../build-layer.ts';
import { quoted, splitLines, type Input } from '../input.ts';

export const BRIDGE_TYPE = 'Bridging';
export const SPLIT_TYPE = 'SplitAntecedent';

export type RelationKind = 'identity' | 'cataphora' | 'split' | 'bridge' | 'predication' | 'other';

/** brat leaves the names of relations to each project. The first that fits decides. */
const KINDS: readonly (readonly [RegExp, RelationKind])[] = [
  [/^bridg/i, 'bridge'],
  [/^split[-_]?ante/i, 'split'],
  [/^cop(ula.*)?$|appos/i, 'predication'],
  [/^(non|not|no[-_]|near)|assoc|bridg/i, 'other'],
  [/^cata(ph.*)?$/i, 'cataphora'],
  [
    /co[-_]?ref|ana(ph|f)|^(ana|ident(ity|ical)?|equiv.*|alias|same([-_]?as)?|anteced.*|refers?([-_]?to)?)$/i,
    'identity',
  ],
];

export interface TextBound {
  readonly id: string;
  readonly line: number;
  readonly type: string;
  /** Offsets into the text, as the file counts them. */
  readonly fragments: readonly Span[];
  readonly quote: string;
}

/** A relation, which has two members, or an equivalence. */
export interface Connection {
  readonly line: number;
  readonly type: string;
  readonly members: readonly string[];
  readonly isEquivalence: boolean;
}

/** An attribute, a note or a normalisation. */
interface Remark {
  readonly line: number;
  readonly target: string;
  readonly key: string;
  readonly value: string;
}

/** A quotation. It names its speaker and addressees by the ids of their mentions. */
export interface Speech {
  readonly bound: TextBound;
  readonly kind?: SpeechKind;
  speaker?: string;
  /** LitBank's label for the speaker's chain. */
  chain?: string;
  readonly addressees: string[];
  suggested?: true;
  /** All that are about it. */
  readonly lines: number[];
}

export interface Standoff {
  readonly bounds: TextBound[];
  readonly connections: Connection[];
  readonly remarks: Remark[];
  /** Empty until `separateSpeech` has run. */
  readonly speech: Speech[];
  /** LitBank's `QUOTE` and `ATTRIB` lines. */
  readonly litBank: { readonly fields: readonly string[]; readonly line: number }[];
  /** The line of every id. */
  readonly lines: Map<string, number>;
  /** For a line that only continues a quote, the line of its annotation. */
  readonly wrapped: Map<number, number>;
  /** Each event's text-bound annotation. */
  readonly triggers: Map<string, string>;
  /** Which model made the file. A note needs a target, so it hangs on the first mention. */
  run?: Remark;
}

export const NOTE_TYPE = 'AnnotatorNotes';
export const NAME_KEY = 'EntityName';
export const CATAPHOR_KEY = 'Cataphor';

const TEXT_BOUND = /^(\S+)\s+(\d+\s+\d+(?:; ?\d+ +\d+)*)(?:\s(.*))?$/s;
/** A quote's next line may open with a bullet, or with a word such as "A4". */
const ANNOTATION = /^([TREANM#]\d+|\*)(\t|\s+\S+\s+\d+\s+\d|\s.*\b[TE]\d+\b)/;
const LITBANK_SPEECH = /^(QUOTE|ATTRIB)\t\S+\t/;
const SHAPES: Partial<Record<string, string>> = {
  T: 'T1 TYPE START END TEXT',
  R: 'R1 TYPE Arg1:T1 Arg2:T2',
  E: 'E1 TYPE:T1',
  A: 'A1 NAME T1 VALUE',
  M: 'M1 NAME T1',
  N: 'N1 Reference T1 SOURCE:ID NAME',
  '*': '* TYPE T1 T2',
  '#': '#1 AnnotatorNotes T1 NOTE',
};

export function looksLikeBrat(lines: readonly string[]): boolean {
  if (/^QUOTE\t\S+(\t\d+){4}\t/.test(lines[0])) return true;
  return (
    /^[TREANM*#]\d*\s/.test(lines[0]) && lines.some((line) => /^T\d+\s+\S+ \d+ \d+[;\s]/.test(line))
  );
}

export function parseStandoff(input: Input): Standoff {
  const standoff: Standoff = {
    bounds: [],
    connections: [],
    remarks: [],
    speech: [],
    litBank: [],
    lines: new Map(),
    wrapped: new Map(),
    triggers: new Map(),
  };
  splitLines(input.text).forEach((written, index) => {
    const line = index + 1;
    const [, id, rest] = /^(\S*)\s*(.*)$/s.exec(written.trim())!;
    if (LITBANK_SPEECH.test(written)) {
      standoff.litBank.push({ fields: written.trim().split('\t'), line });
      return;
    }
    if (id === '' || continuesQuote(standoff, written.trim(), line)) return;
    const shape = SHAPES[id[0]];
    if (!shape) input.refuse(`${quoted(id)} is not a brat id, such as T1, R1, A1, #1 or *`, line);
    if (!addLine(standoff, id, rest, line)) input.refuse(`expected a line like "${shape}"`, line);
    const earlier = standoff.lines.get(id);
    if (earlier && /^[TE]/.test(id)) input.refuse(`${id} is already used on line ${earlier}`, line);
    standoff.lines.set(id, line);
  });
  return standoff;
}

/** Some tools write a quote's line breaks as they are. Joins the line to the quote, if it is one's. */
function continuesQuote({ bounds, wrapped }: Standoff, text: string, line: number): boolean {
  const last = bounds.at(-1);
  if (!last?.quote || ANNOTATION.test(text)) return false;
  const quote = `${last.quote} ${text}`;
  const room = last.fragments.reduce((sum, { start, end }) => sum + end - start + 1, -1);
  if (Array.from(quote).length > room) return false;
  bounds[bounds.length - 1] = { ...last, quote };
  wrapped.set(line, last.line);
  return true;
}

/** False if the line is malformed. */
function addLine(standoff: Standoff, id: string, rest: string, line: number): boolean {
  const [type, ...fields] = rest.split(/\s+/);
  const [target] = fields;
  const after = (count: number): string => rest.replace(new RegExp(`^(\\S+\\s*){0,${count}}`), '');
  const remark = (key: string, value: string): void =>
    void standoff.remarks.push({ line, target, key, value });
  switch (id[0]) {
    case 'T': {
      const match = TEXT_BOUND.exec(rest);
      if (!match) return false;
      const fragments = match[2].split(';').map((pair) => {
        const [start, end] = pair.trim().split(/\s+/).map(Number);
        return { start, end };
      });
      standoff.bounds.push({ id, line, type, fragments, quote: match[3] ?? '' });
      return true;
    }
    case 'R': {
      const roles = fields.slice(0, 2);
      if (/^Arg2:/i.test(target)) roles.reverse();
      const members = roles.map((role) => role.slice(role.lastIndexOf(':') + 1));
      standoff.connections.push({ line, type, members, isEquivalence: false });
      return members.length === 2;
    }
    case '*':
      standoff.connections.push({ line, type, members: fields, isEquivalence: true });
      return fields.length > 0;
    case 'E':
      standoff.triggers.set(id, type.slice(type.lastIndexOf(':') + 1));
      return type.includes(':');
    case 'N':
      remark('reference', fields[1]);
      if (after(3)) remark(NAME_KEY, after(3));
      return fields.length > 1;
    case '#':
      // A bare # starts a comment of the user's own.
      if (id === '#' && !/^[TE]\d+$/.test(target)) return true;
      if (type === RUN_KEY) standoff.run = { line, target, key: type, value: after(2) };
      else if (type === NOTE_TYPE) remark('note', after(2));
      else remark(type, type === NAME_KEY ? after(2) : unspelt(after(2)));
      return fields.length > 0;
    default:
      remark(type, after(2) || 'true');
      return fields.length > 0;
  }
}

/**
 * A value that a line cannot hold as it is, for its line breaks or the spaces at its ends, is written
 * as a JSON string. So is one that would be mistaken for that.
 */
export function spelt(value: string): string {
  const isAwkward = /[\t\r\n]|^\s|\s$/.test(value) || unspelt(value) !== value;
  return isAwkward ? JSON.stringify(value) : value;
}

function unspelt(written: string): string {
  if (!/^".*"$/s.test(written)) return written;
  try {
    const value: string = JSON.parse(written);
    return spelt(value) === written ? value : written;
  } catch {
    return written;
  }
}

export function relationKind(type: string): RelationKind {
  return KINDS.find(([pattern]) => pattern.test(type))?.[1] ?? 'other';
}

export function bridgeRelation(type: string): string | undefined {
  return type.replace(/^bridg(e|ing)([-_:]|$)/i, '') || undefined;
}
