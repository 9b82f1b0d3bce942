import { beforeAll, describe, expect, it } from 'vitest';
import { nodeResources } from '../../../../cli/resources.ts';
import { textOf } from '../../../doc/document.ts';
import { applyEdit, editFor } from '../../../doc/edit/edit.ts';
import { layerFromChains } from '../../../doc/layer.ts';
import { readText } from '../../../formats/read.ts';
import { resolveRest } from '../../../resolve/assist/resolve-rest.ts';
import { decodeDocument, explainLink, scoreDocument } from '../../../resolve/resolve.ts';

const resources = nodeResources();
const RAW = { mentions: 'predicted', syntax: 'predicted' } as const;
const SCENES = [
  'Margaret closed her book. "Come here, Margy," said Mrs. Hale. Margaret rose.',
  'Mr. Hale told Frederick that the ship was late. Frederick shook his head.',
  'Frederick Hale took his hat. Margaret Hale kept her seat.',
  'Thornton lost his temper. Mrs. Thornton raised her eyes.',
  'Mr. Thornton wrote his letter. Miss Hale read it.',
  'John Thornton left the mill. The rain fell on Milton.',
  'Mrs. Lennox poured her tea. Edith folded her shawl.',
];
const PEOPLE = [
  ['Margaret', 'Margy', 'Margaret Hale', 'Miss Hale'],
  ['Mrs. Hale'],
  ['Mr. Hale'],
  ['Frederick', 'Frederick Hale'],
  ['Thornton', 'Mr. Thornton', 'John Thornton'],
  ['Mrs. Thornton'],
  ['Mrs. Lennox'],
  ['Edith'],
];
const WEATHER = 'It was very cold, and then it was very wet, and so on and so on.\n\n'.repeat(28);
const [book] = readText(`${SCENES.join('\n\n')}\n\n${WEATHER}`.repeat(7), 'book').documents;

/** The names in each entity that has any. */
function namesByEntity(layer) {
  const entities = new Map();
  for (const { entity, spans } of layer.mentions) {
    const words = textOf(book, spans);
    if (PEOPLE.flat().includes(words))
      entities.set(entity, (entities.get(entity) ?? new Set()).add(words));
  }
  return [...entities.values()].map((names) => [...names]);
}

describe('the characters of a long text', () => {
  let scored;
  const named = (name) => scored.mentions.filter(({ spans }) => textOf(book, spans) === name);
  const resolvedWith = async (chains) => {
    const decided = layerFromChains(
      'mine',
      'annotator',
      chains.map((chain) => chain.map(({ spans }) => spans[0])),
    );
    const parsed = { ...book, predictedSyntax: scored.considered.syntax };
    return (await resolveRest(parsed, decided, await resources.model('fiction-fast'), resources))
      .layer;
  };
  beforeAll(async () => {
    scored = await scoreDocument(book, await resources.model('fiction-fast'), resources, RAW);
  }, 60_000);

  it('are one entity each under all their names, and apart from their kin', async () => {
    expect(namesByEntity((await decodeDocument(scored, resources)).layer)).toEqual(PEOPLE);
  });

  it('are given as the reason for a link', async () => {
    const [from, to] = ['Miss Hale', 'Margaret Hale'].map((name) =>
      scored.mentions.indexOf(named(name)[0]),
    );
    expect(explainLink(scored, { from, to }).rule).toContain('the names of one character');
  });

  it('are joined throughout by one decision', async () => {
    const layer = await resolvedWith([[named('Mrs. Lennox')[0], named('Edith')[0]]]);
    expect(namesByEntity(layer)).toEqual([...PEOPLE.slice(0, -2), ['Mrs. Lennox', 'Edith']]);
  }, 30_000);

  it('stay one when the rest is resolved after a merge', async () => {
    const start = { ...book, predictedSyntax: scored.considered.syntax };
    const run = (await decodeDocument(scored, resources)).layer;
    const entityOf = (name) =>
      run.mentions.find(({ spans }) => textOf(book, spans) === name).entity;
    // A chain that opens with something other than a name, as one in a novel often does.
    const [opening, into] = [
      run.mentions.find(({ spans }) => textOf(book, spans) === 'his').id,
      entityOf('Edith'),
    ];
    const suggested = {
      ...run,
      links: [],
      mentions: run.mentions.map((one) => ({
        ...one,
        suggested: true,
        entity: one.id === opening ? into : one.entity,
      })),
    };
    const document = { ...start, layers: [suggested] };
    const command = { kind: 'mergeEntities', entities: [entityOf('Mrs. Lennox')], into } as const;
    const [merged] = applyEdit(document, editFor(document, run.name, command, 'Ada')).layers;
    const { layer } = await resolveRest(
      start,
      merged,
      await resources.model('fiction-fast'),
      resources,
    );
    expect(namesByEntity(layer)).toContainEqual(['Mrs. Lennox', 'Edith']);
  }, 30_000);

  it('are split where a person has split them', async () => {
    const two = named('Edith').slice(0, 2);
    const layer = await resolvedWith(two.map((mention) => [mention]));
    expect(namesByEntity(layer).filter((names) => names.includes('Edith'))).toEqual([
      ['Edith'],
      ['Edith'],
    ]);
  }, 30_000);
});
