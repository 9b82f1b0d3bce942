import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { chainTexts, problemOf, readOne } from '../../../testing/formats.ts';
import { SACR } from '../../../testing/other-tools.ts';
import { hasShared, sharedPath } from '../../../testing/shared.ts';
import { readText } from '../read.ts';

it('reads chains, names, properties and heads, under any name', () => {
  const document = readOne(SACR, 'a.txt');
  const [layer] = document.layers;
  expect(document.text).toBe("Oda Lie vend son moulin.\n\nIl fuit, dit-elle, sous l'averse.");
  expect(chainTexts(document)).toEqual([
    ['Oda Lie', 'son', 'elle'],
    ['son moulin', 'Il'],
    ['averse'],
  ]);
  expect(document).toMatchObject({ id: 'moulin', metadata: { title: 'Le moulin' } });
  expect(layer.entities.map(({ name }) => name)).toEqual(['Oda', undefined, undefined]);
  expect(layer.mentions.slice(0, 2)).toMatchObject([
    { head: 0, attributes: { EN: 'p PER' } },
    { head: 4 },
  ]);
});

it('starts a document at each id', () => {
  const { documents } = readText('#textid:a\n\n{M1 Oda}\n\n#textid:b\n\n{M1 Bo}\n', 'a.sacr');
  expect(documents.map(({ id, text }) => id + text)).toEqual(['aOda', 'bBo']);
});

it('knows bare named chains by a name that comes again', () => {
  const document = readOne('{Oda Oda Lie} sold {mill {Oda her} mill}.', 'a.txt');
  expect(chainTexts(document)).toEqual([['Oda Lie', 'her'], ['her mill']]);
});

it.each([
  'The set {a, b} and {x y} are text.',
  'Use {\\em one} or {\\em two}.',
  'if (a) {return b} else {return c}',
])('leaves the braces of prose alone: %s', (text) => expect(readOne(text).text).toBe(text));

it.each([
  ['Oui.\n\n{M1 Oda part.', 3, 'never closes'],
  ['{M1 Oda}\npart}.', 2, 'that no "{" opens'],
  ['{M1:EN="PER Oda} part.', 1, 'damaged'],
])('refuses %j', (text, line, reason) => {
  expect(problemOf(() => readOne(text, 'a.sacr'))).toMatchObject({
    line,
    reason: expect.stringContaining(reason),
  });
});

it.skipIf(!hasShared).each(['Pauline', 'Sarrasine'])('counts %s as a search of it does', (name) => {
  const text = readFileSync(sharedPath('other-formats', 'sacr', `${name}.sacr`), 'utf8');
  const labels = text.match(/\{\w+/g)!;
  const { documents, warnings } = readText(text, `${name}.txt`);
  const [{ mentions, entities }] = documents[0].layers;
  expect(warnings).toEqual([]);
  expect([mentions.length, entities.length]).toEqual([labels.length, new Set(labels).size]);
});
