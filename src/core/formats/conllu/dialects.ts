// Coreference in CoNLL-U that is not CorefUD's `Entity`. It leaves MISC, and is written as `Entity`.
import type { Layer } from '../../doc/layer.ts';
import { joinSpans, type Span } from '../../doc/span.ts';
import { featureValue } from '../../doc/syntax.ts';
import { buildLayer, type DraftMention } from '../build-layer.ts';
import { isNumberBrackets, OpenBrackets, readBracketColumn } from '../column-brackets.ts';
import { unescapeField } from '../escapes.ts';
import { quoted, type Input } from '../input.ts';
import { COLUMN, type Block, type Row } from './rows.ts';
import { readUniversalAnaphora } from './universal-anaphora.ts';

interface Dialect {
  readonly layers: Layer[];
  /** Whether an attribute of MISC is one of those that were read. */
  owns(attribute: string): boolean;
}

const COREFERENCE_NAME = /[ck]oref|cluster|chain|anaphor|antecedent|^identity$|EntityID$/i;
const EARLY_COREFUD =
  /^(ClusterId|ClusterType|MentionSpan|MentionMisc|Bridging|SplitAnte)(\[\d+\])?=/;

/** The layers of a document with no `Entity`, and its sentences without what gave them. */
export function readDialect(
  blocks: readonly Block[],
  input: Input,
): { layers: Layer[]; blocks: readonly Block[] } {
  const dialect = dialectOf(blocks, input);
  const stripped = dialect
    ? blocks.map((block) => ({ ...block, rows: block.rows.map((row) => without(row, dialect)) }))
    : blocks;
  warnOfUnread(
    stripped.flatMap(({ rows }) => rows),
    input,
  );
  return { layers: dialect?.layers ?? [], blocks: stripped };
}

export function warnOfUnread(rows: readonly Row[], input: Input): void {
  for (const row of rows) {
    if (!/ref|luster|hain|aphor|teced|identity|EntityID/i.test(miscOf(row))) continue;
    const name = miscOf(row)
      .split('|')
      .map(nameOf)
      .find((each) => COREFERENCE_NAME.test(each));
    if (name)
      return input.warn(`${name} looks like coreference, but was not read as chains`, row.line);
  }
}

function miscOf({ columns }: Row): string {
  return columns[COLUMN.misc];
}

function nameOf(attribute: string): string {
  return attribute.slice(0, Math.max(0, attribute.indexOf('=')));
}

function without(row: Row, { owns }: Dialect): Row {
  const kept = miscOf(row)
    .split('|')
    .filter((attribute) => !owns(attribute));
  return { ...row, columns: row.columns.with(COLUMN.misc, kept.join('|') || '_') };
}

function dialectOf(blocks: readonly Block[], input: Input): Dialect | undefined {
  const rows = blocks.flatMap((block) => block.rows);
  const has = (pattern: RegExp): boolean => rows.some((row) => pattern.test(miscOf(row)));
  const of = (drafts: readonly DraftMention[], owns: Dialect['owns']): Dialect => ({
    layers: [buildLayer(drafts, input)],
    owns,
  });
  if (has(/(^|\|)coref_chains=/)) {
    return of(stanzaMentions(rows, input), (attribute) => nameOf(attribute) === 'coref_chains');
  }
  if (has(/(^|\|)ClusterId(\[1\])?=/)) {
    return of(earlyMentions(blocks, input), (attribute) => EARLY_COREFUD.test(attribute));
  }
  const name = bracketAttribute(rows);
  if (name !== undefined) {
    const cells = rows.map((row, start) => {
      const bare = isNumberBrackets(miscOf(row)) ? miscOf(row) : undefined;
      const cell = unescapeField((name ? featureValue(miscOf(row), name) : bare) ?? '-');
      return { cell, line: row.line, start, end: start + 1 };
    });
    return of(readBracketColumn(cells, input), (attribute) => nameOf(attribute) === name);
  }
  if (!blocks[0].names?.includes('IDENTITY')) return undefined;
  return {
    layers: readUniversalAnaphora(rows, input),
    owns: (attribute) => /^(IDENTITY|BRIDGING|DISCOURSE_DEIXIS|NOM_SEM)=/.test(attribute),
  };
}

/** The attribute with CoNLL-2012's brackets. It has no name where they are all that MISC holds. */
function bracketAttribute(rows: readonly Row[]): string | undefined {
  for (const row of rows) {
    if (!miscOf(row).includes('(')) continue;
    if (isNumberBrackets(miscOf(row))) return '';
    for (const attribute of miscOf(row).split('|')) {
      const name = nameOf(attribute);
      const value = unescapeField(attribute.slice(name.length + 1));
      const isNamed = COREFERENCE_NAME.test(name) && /^\([^=]+$/.test(value);
      if (isNamed || (/^(Column\d+|ENTITY|MENTIONS?)$/.test(name) && isNumberBrackets(value)))
        return name;
    }
  }
  return undefined;
}

/** Stanza marks each word of a mention: `start-id0`, `middle-id0`, `end-id0` or `unit-repr-id0`. */
function stanzaMentions(rows: readonly Row[], input: Input): DraftMention[] {
  const open = new OpenBrackets<{ start: number; line: number }>(input);
  const mentions = rows.flatMap((row, position) => {
    const { line } = row;
    const marks = (featureValue(miscOf(row), 'coref_chains')?.split(',') ?? []).map(
      (mark) =>
        /^(start|middle|end|unit)-(?:repr-)?id(\d+)$/.exec(mark) ??
        input.refuse(`coref_chains should look like start-id0, not ${quoted(mark)}`, line),
    );
    const at = (place: string): string[] =>
      marks.filter((mark) => mark[1] === place).map((mark) => mark[2]);
    const here = { start: position, line };
    const ending = [
      ...at('end').map((label) => ({ label, ...open.close(label, line) })),
      ...at('unit').map((label) => ({ label, ...here })),
    ];
    for (const label of at('start')) open.open(label, here);
    return ending.map(({ start, ...draft }) => ({
      ...draft,
      spans: [{ start, end: position + 1 }],
    }));
  });
  open.refuseUnclosed();
  return mentions;
}

/** CorefUD 0.x describes a mention on its head, and numbers the attributes if it heads several. */
function earlyMentions(blocks: readonly Block[], input: Input): DraftMention[] {
  let count = 0;
  return blocks.flatMap(({ rows }) => {
    const first = count;
    count += rows.length;
    const positions = new Map(rows.map(({ columns }, at) => [columns[COLUMN.id], first + at]));
    return rows.flatMap((row, at) =>
      [...miscOf(row).matchAll(/(?:^|\|)ClusterId(\[\d+\]|)=([^|]+)/g)].map(([, index, label]) => {
        const { line } = row;
        const value = (name: string): string => featureValue(miscOf(row), name + index) ?? '';
        const items = (name: string, separator: RegExp): string[][] =>
          value(name)
            .split(separator)
            .filter(Boolean)
            .map((item) => item.split(':'));
        const written = value('MentionSpan') || row.columns[COLUMN.id];
        const spans = written.split(',').map((range): Span => {
          const [start = -1, last = -1] = [0, -1].map((end) =>
            positions.get(range.split('-').at(end)!),
          );
          return start >= 0 && last >= start
            ? { start, end: last + 1 }
            : input.refuse(`MentionSpan ${quoted(written)} is not a part of this sentence`, line);
        });
        const head = first + at;
        const others = items('MentionMisc', /[, ]/).map(([key, ...rest]) => [
          key,
          rest.join(':') || 'true',
        ]);
        return {
          label,
          line,
          spans: joinSpans(spans),
          head: spans.some(({ start, end }) => start <= head && head < end) ? head : undefined,
          type: value('ClusterType'),
          bridges: items('Bridging', /,/).map(([target, relation]) => ({
            label: target,
            relation,
          })),
          splitAntecedents: items('SplitAnte', /[,+]/).map(([member]) => member),
          attributes: others.length > 0 ? Object.fromEntries(others) : undefined,
        };
      }),
    );
  });
}
