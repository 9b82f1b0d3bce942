// A field's value is the user's text, in every format.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { edited, parsedDocument } from '../../testing/edits.ts';
import { readOne } from '../../testing/formats.ts';
import { RELATION_FILE } from '../../testing/webanno.ts';
import type { Document } from '../doc/document.ts';
import { STARTERS } from '../scheme/starters.ts';
import { readBrat } from './brat/read.ts';
import { createInput } from './input.ts';
import { extensionOf, FORMAT_NAMES, writeDocuments, type FormatName } from './write.ts';

const AWKWARD = [
  '=1+1',
  'a|b-c',
  '(x)',
  'a, b',
  'two  words',
  ' a ',
  '"q"',
  '"a\\nb"',
  'a\nb',
  'a\r\n\tb',
  '_',
  '*',
  'a[1]',
  '%2D',
  'a:b',
  'true',
  '\\',
  '->',
  '<b>',
];
const PIECES = [...'a1é猫🌧 \t\n\r\u00a0\u2028"\'\\|-=()[]<>,:;_*%#/', '%0A', '\\n', '->'];
const values = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((all) => all.join(''));

function coded(
  document: Document,
  name: string,
  value: string,
  of: 'mentions' | 'entities' = 'mentions',
): Document {
  const ids = document.layers[0][of].map(({ id }) => [id, value] as const);
  return edited(document, { kind: 'setValues', name, of, values: new Map(ids) });
}

function throughFile(document: Document, format: FormatName): Document {
  const { text, companion } = writeDocuments([{ document }], format);
  if (companion === undefined) return readOne(text, `a${extensionOf(format)}`);
  return readBrat({
    ...createInput('a.ann', text, []),
    companion: createInput('a.txt', companion, []),
  })[0];
}

const plain = (): Document => readOne('[Oda]_1 shut [[her]_1 mill]_2.', 'a.txt');
const withGumFields = (): Document =>
  readOne(
    '# global.Entity = GRP-etype-infstat-link\n1\tOda\t_\t_\t_\t_\t0\troot\t_\tEntity=(1-person-new-sgl)\n\n',
    'a.conllu',
  );

describe('a field’s value', () => {
  it.each<[FormatName, string, () => Document]>([
    ['conllu', 'a parsed text', parsedDocument],
    ['conllu', 'a declared field', withGumFields],
    ['webanno', 'a file with its column', () => readOne(RELATION_FILE, 'a.tsv')],
    ['brat', 'a new file', plain],
    ['brat', 'a revised file', () => throughFile(coded(plain(), 'infstat', 'x\ny'), 'brat')],
    ['jsonl', 'a new file', plain],
    ['layer', 'a new file', plain],
  ])('comes back from %s, in %s', (format, _, open) => {
    const document = open();
    const comesBack = fc.property(values, (value) => {
      const changed = coded(document, 'infstat', value);
      if (format === 'webanno' && value !== value.trim()) {
        expect(writeDocuments([{ document: changed }], format).losses.join()).toContain(
          'white space',
        );
        return;
      }
      const back = throughFile(changed, format).layers[0].mentions;
      expect(back.map(({ attributes }) => attributes?.infstat)).toEqual(
        document.layers[0].mentions.map(() => value),
      );
    });
    fc.assert(comesBack, { seed: 16, numRuns: 80, examples: AWKWARD.map((value) => [value]) });
  });

  it.each(FORMAT_NAMES)('is kept by %s, or reported as lost', (format) => {
    for (const of of ['mentions', 'entities'] as const) {
      const document = coded(plain(), 'animacy', '=1+1', of);
      const back = throughFile(document, format).layers.at(0)?.[of][0].attributes?.animacy;
      const { losses } = writeDocuments([{ document }], format);
      expect(back).toBe(losses.join().includes(`attributes of ${of}`) ? undefined : '=1+1');
    }
  });
});

it.each(['conllu', 'brat', 'webanno'] as const)(
  '%s names the entities’ fields that it loses',
  (format) => {
    const document = coded(plain(), 'animacy', 'human', 'entities');
    expect(writeDocuments([{ document }], format).losses.join()).toContain('entities (animacy)');
  },
);

it('a layer file carries its scheme, and passes it on', () => {
  const { scheme } = STARTERS[1];
  const read = readOne(writeDocuments([{ document: plain(), scheme }], 'layer').text, 'a.layer');
  expect(throughFile(read, 'layer').source?.scheme).toEqual(scheme);
  expect(writeDocuments([{ document: read }], 'conllu').losses).toContain(
    'CoNLL-U cannot hold the annotation scheme',
  );
});
