import { describe, expect, it } from 'vitest';
import { nodeResources } from '../../cli/resources.ts';
import { textOf, type Document } from '../doc/document.ts';
import { chainsOf } from '../doc/layer.ts';
import { experimentOf, rowOf } from '../experiment/experiment.ts';
import { runExperiment } from '../experiment/run.ts';
import { TaskRunner } from '../experiment/task-runner.ts';
import { readFiles } from '../formats/corpus/read-files.ts';
import { adaptModel } from './adapt.ts';
import { readModel, writeModel } from './model.ts';
import { corpusLanguage, languageRefusal } from './model-language.ts';
import { prepareMentions, preparePassage } from './prepare.ts';
import { resolveDocument } from './resolve.ts';
import type { Resources } from './resolver.ts';
import { findSystem, recipeOf } from './systems.ts';
import { trainModel } from './train.ts';

const english = nodeResources();
const forbidden = Object.fromEntries(
  Object.keys(english).map((name) => [name, () => Promise.reject(new Error(`Used the ${name}.`))]),
) as unknown as Resources;

const GOLD = { mentions: 'gold', syntax: 'given' } as const;
const PREDICTED = { mentions: 'predicted', syntax: 'given' } as const;
const OPTIONS = { name: 'mine', input: GOLD, seed: 1 };

/** "El juez vio a las niñas. ∅ Cerró su puerta.", where only the verb tells whom the zero means. */
function story(one: string, many: string, isPlural: boolean): Document {
  const [verb, number, entity] = isPlural ? ['Cerraron', 'Plur', 'e2'] : ['Cerró', 'Sing', 'e1'];
  const rows = `# global.Entity = eid
    1 El el DET _ Definite=Def|Gender=Masc|Number=Sing|PronType=Art 2 det _ Entity=(e1
    2 ${one} ${one} NOUN _ _ 3 nsubj _ Entity=e1)
    3 vio ver VERB _ Number=Sing|Person=3|VerbForm=Fin 0 root _ _
    4 a a ADP _ _ 6 case _ _
    5 las el DET _ Definite=Def|Gender=Fem|Number=Plur|PronType=Art 6 det _ Entity=(e2
    6 ${many} ${many} NOUN _ Gender=Fem|Number=Plur 3 obj _ Entity=e2)

    0.1 _ _ PRON _ _ _ _ 1:nsubj Entity=(${entity})
    1 ${verb} cerrar VERB _ Number=${number}|Person=3|VerbForm=Fin 0 root _ _
    2 su su DET _ Number=Sing|Person=3|Poss=Yes|PronType=Prs 3 det _ Entity=(${entity})
    3 puerta puerta NOUN _ Gender=Fem|Number=Sing 1 obj _ _
    `;
  const text = rows.replace(/^ +/gm, '').replace(/^\d.*/gm, (row) => row.replaceAll(' ', '\t'));
  const name = `${one}-${many}-${number}.conllu`;
  return readFiles([{ name, bytes: new TextEncoder().encode(text) }], { language: 'es' })[0]
    .documents[0];
}

const corpus = ['juez', 'cura', 'rey'].flatMap((one) =>
  ['niñas', 'monjas'].flatMap((many) => [story(one, many, false), story(one, many, true)]),
);
const unseen = story('pintor', 'vecinas', true);
const raw = { ...unseen, givenSyntax: undefined };
const trained = trainModel(corpus, findSystem('postcedent-light'), forbidden, OPTIONS);

describe('training in another language', () => {
  it('reads a zero by its verb, and a possessive determiner as a pronoun of no number', async () => {
    const passage = await preparePassage(unseen, 'given', forbidden);
    const { mentions } = await prepareMentions(unseen, passage, 'gold', forbidden);
    expect(mentions).toMatchObject([
      { type: 'definite', gender: 'male', number: 'singular' },
      { type: 'definite', gender: 'female', number: 'plural' },
      { type: 'third-pronoun', number: 'plural' },
      { type: 'third-pronoun', number: 'unknown', possessive: true },
    ]);
  });

  it.each([GOLD, PREDICTED])('needs no shipped file, with $mentions mentions', async (input) => {
    const model = readModel('mine.model', writeModel(await trained));
    expect(model.language).toBe('es');
    const run = await resolveDocument(unseen, model, forbidden, input);
    const chains = [...chainsOf(run.layer).values()].filter((chain) => chain.length > 1);
    expect(chains.map((chain) => chain.map(({ spans }) => spans[0].start))).toEqual([[4, 6, 8]]);
    expect(textOf(unseen, chains[0][0].spans)).toBe('las vecinas');
    expect(run.warnings).toEqual([]);
  });

  it('needs none in the Lab, where only a system that comes trained fails', async () => {
    const rows = ['head-match', 'cata-class', 'cluster-paths-trees', recipeOf('general').name].map(
      (name) => rowOf(findSystem(name)),
    );
    const design = { name: 'own', title: 'Own', rows, plot: { kind: 'systems' } } as const;
    const experiment = experimentOf(design, { input: PREDICTED });
    const data = { train: corpus, test: [unseen] };
    const result = await runExperiment(experiment, data, new TaskRunner(forbidden));
    expect(result.failures.map(({ message }) => message)).toEqual([
      'This system comes trained on English, and these documents are in Spanish.',
    ]);
    expect(result.rows.map(({ models }) => models[0].language)).toEqual(['es', 'es', 'es']);
  });

  it('refuses a corpus with no trees, or of mixed languages, and adapting', async () => {
    const train = (documents: Document[]): Promise<unknown> =>
      trainModel(documents, findSystem('base'), forbidden, OPTIONS);
    await expect(train([...corpus, raw])).rejects.toThrow(
      /Spanish needs dependency trees, and "pintor/,
    );
    await expect(train([...corpus, { ...unseen, language: 'ca' }])).rejects.toThrow(
      /12 documents in Spanish .* and 1 document in Catalan/,
    );
    const general = await english.model('general');
    await expect(adaptModel(corpus, general, forbidden, OPTIONS)).rejects.toThrow(
      'knows only English',
    );
  });

  it('takes a region, or a text too short to tell, for no other language', () => {
    const short = { ...unseen, text: 'Gracias.', language: undefined };
    expect(corpusLanguage([...corpus, { ...unseen, language: 'es-MX' }, short])).toBe('es');
  });

  it('gives a model that asks for parsed input', async () => {
    await expect(resolveDocument(raw, await trained, forbidden, PREDICTED)).rejects.toThrow(
      'is for Spanish and needs parsed input',
    );
  });
});

describe('a text in another language than its model’s', () => {
  it('gets a result with a warning that names both, which the app refuses', async () => {
    const warning = 'This text is in Spanish, and the model “base” knows only English.';
    const run = await resolveDocument(unseen, await english.model('base'), english, GOLD);
    expect(run.warnings).toEqual([warning]);
    expect(languageRefusal(unseen, 'base')).toBe(warning);
    expect(languageRefusal({ ...unseen, language: 'en-GB' }, 'base')).toBeUndefined();
    expect(languageRefusal({ ...unseen, language: 'en' }, await trained)).toMatch(/only Spanish/);
  });

  it('is still read as English by a model from before models had a language', async () => {
    const old = { ...(await english.model('base')), name: 'old' };
    const [stated, asEnglish] = await Promise.all(
      ['es', 'en'].map((language) => resolveDocument({ ...unseen, language }, old, english, GOLD)),
    );
    expect(stated.candidates).toEqual(asEnglish.candidates);
    expect([stated.warnings.length, asEnglish.warnings.length]).toEqual([1, 0]);
    expect(languageRefusal(unseen, old)).toBeUndefined();
  });
});
