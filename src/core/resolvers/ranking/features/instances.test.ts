import { expect, it } from 'vitest';
import { nodeResources } from '../../../../cli/resources.ts';
import { exampleOf, parsedDocument } from '../../../../testing/parsed.ts';
import { IntList } from '../../../ml/sparse-rows.ts';
import { FLAT_FEATURES, FLAT_NAMES, flatColumnName } from './flat-space.ts';
import { InstanceFeatures } from './instances.ts';

const { text } = exampleOf(
  parsedDocument(
    '[Queen/NNP/2/compound Elizabeth/NNP/3/nsubj]1 met/VBD/0/root [[her/PRP$/5/nmod:poss]1 husband/NN/3/obj]2 ,/,/7/punct [George/NNP/5/appos]2',
    '[Elizabeth/NNP/4/nsubj]1 was/VBD/4/cop [a/DT/4/det monarch/NN/0/root]1',
    '[She/PRP/2/nsubj]1 smiled/VBD/0/root',
  ),
);
const [QUEEN, HUSBAND, HER, GEORGE, ELIZABETH, MONARCH, SHE] = text.mentions.keys();
const features = new InstanceFeatures(text, await nodeResources().nouns());

function flat(mention: number, ...members: number[]): string[] {
  const columns = new IntList();
  features.addFlat(mention, members, columns);
  return Array.from(columns.view(), (column) => flatColumnName(column, members.length > 1));
}

it('has 39 features, whose values all have names of their own', () => {
  expect(Object.keys(FLAT_FEATURES)).toHaveLength(39);
  expect(new Set(FLAT_NAMES).size).toBe(FLAT_NAMES.length);
});

it('describes a mention alone', () => {
  expect(features.own(HER).map((id) => FLAT_NAMES[id])).toEqual([
    'bias',
    'its form: pronoun',
    'its number: singular',
    'its gender: female',
    'its animacy: animate',
    'its class: person',
    'its pronoun: she',
    'its nesting: nested',
  ]);
});

it.for([
  ['same number and gender', HER, QUEEN, HUSBAND],
  ['candidate is a subject', HER, QUEEN, HUSBAND],
  ['its form is pronoun, and the candidate’s is name', HER, QUEEN, HUSBAND],
  ['different gender', HER, HUSBAND, QUEEN],
  ['one contains the other', HER, HUSBAND, QUEEN],
  ['in apposition', GEORGE, HUSBAND, QUEEN],
  ['acronym or shorter name', ELIZABETH, QUEEN, GEORGE],
  ['same head', ELIZABETH, QUEEN, GEORGE],
  ['joined by a copula', MONARCH, ELIZABETH, QUEEN],
  ['same kind of pronoun', SHE, HER, QUEEN],
] as const)('%s holds of one candidate and not of another', ([name, mention, one, another]) => {
  expect(flat(mention, one)).toContain(name);
  expect(flat(mention, another)).not.toContain(name);
});

it('says of how much of a cluster each feature holds', () => {
  const names = flat(SHE, QUEEN, HER, ELIZABETH);
  expect(names).toContain('same number (whole cluster)');
  expect(names).toContain('candidate is a subject (most of the cluster)');
  expect(names).toContain('both pronouns (under half of the cluster)');
  expect(names.join()).not.toContain('different number');
});

it('has a known path once if it leads to any member', () => {
  const known = new Map([[features.paths.pathId(SHE, QUEEN), 7]]);
  const pathsTo = (...members: number[]) => {
    const columns = new IntList();
    features.addPaths(SHE, members, known, columns);
    return [...columns.view()];
  };
  expect(pathsTo(QUEEN, HER, ELIZABETH)).toEqual([7]);
  expect(pathsTo(HUSBAND, GEORGE)).toEqual([]);
});
