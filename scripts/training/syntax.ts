import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPaths } from '../../src/cli/read-paths.ts';
import { readVectors, type WordVectors } from '../../src/core/lang/en/lexicon/vectors.ts';
import type { Document } from '../../src/core/doc/document.ts';
import { writeSyntaxModel, type StoredSyntaxModel } from '../../src/core/lang/en/parse.ts';
import type { Inventory } from '../../src/core/lang/en/parser/parser-network.ts';
import { foldFile, recordFolds, SYNTAX_FILE, writeWhole } from './jackknife.ts';
import { learnSyntax } from './syntax-learn.ts';
import { inventoryOf, treesOf, type Tree } from './syntax-treebank.ts';
import { VECTORS_FILE } from './vectors.ts';

const FOLDS = [0, 1];
const EPOCHS = { base: 5, fold: 9, shipped: 8 };
/**
 * When training on both treebanks, an epoch draws only this share of EWT, since GUM is nearer to
 * our users' texts.
 */
const EWT_SHARE = 0.6;

interface Material {
  readonly gum: readonly Document[];
  readonly ewt: readonly Tree[];
  readonly inventory: Inventory;
  readonly vectors: WordVectors;
}

interface Stage {
  readonly name: string;
  readonly gum: readonly Document[];
  readonly epochs: number;
  readonly seed: number;
  readonly from?: StoredSyntaxModel;
}

/** Trains the held-out parsers and then the shipped one. The word vectors must be in `outFolder`. */
export function trainSyntaxModel(corporaFolder: string, outFolder: string): void {
  const material = readMaterial(corporaFolder, outFolder);
  const [from] = trainFolds(material);
  const stage = { name: 'shipped', gum: material.gum, epochs: EPOCHS.shipped, seed: 4, from };
  writeWhole(join(outFolder, SYNTAX_FILE), writeSyntaxModel(trainStage(material, stage)));
}

/** Only what `heldOutSyntax` needs, for training other models without replacing the parser. */
export function trainFoldParsers(corporaFolder: string, modelsFolder: string): void {
  trainFolds(readMaterial(corporaFolder, modelsFolder));
}

function readMaterial(corporaFolder: string, modelsFolder: string): Material {
  const gum = readPaths([join(corporaFolder, 'gum', 'train', 'conllu')]);
  const ewt = readPaths([join(corporaFolder, 'ewt', 'en_ewt-ud-train.conllu')]).flatMap(treesOf);
  const vectorsFile = join(modelsFolder, VECTORS_FILE);
  const vectors = readVectors(vectorsFile, readFileSync(vectorsFile));
  return { gum, ewt, vectors, inventory: inventoryOf([...ewt, ...gum.flatMap(treesOf)]) };
}

/** Trains each fold's parser, starting from one parser that has seen only EWT. */
function trainFolds(material: Material): StoredSyntaxModel[] {
  const from = trainStage(material, { name: 'EWT', gum: [], epochs: EPOCHS.base, seed: 1 });
  // The files are in order of genre, so dealing them out gives each fold every genre.
  const heldOut = FOLDS.map((fold) => material.gum.filter((_, at) => at % FOLDS.length === fold));
  const models = FOLDS.map((fold) => {
    const gum = material.gum.filter((document) => !heldOut[fold].includes(document));
    const stage = { name: `fold ${fold}`, gum, epochs: EPOCHS.fold, seed: 2 + fold, from };
    const model = trainStage(material, stage);
    writeWhole(foldFile(fold), writeSyntaxModel(model));
    return model;
  });
  recordFolds(heldOut);
  return models;
}

function trainStage(
  material: Material,
  { name, gum, epochs, seed, from }: Stage,
): StoredSyntaxModel {
  return learnSyntax({
    inventory: material.inventory,
    vectors: material.vectors,
    treebanks: [
      { trees: material.ewt, share: gum.length > 0 ? EWT_SHARE : 1 },
      { trees: gum.flatMap(treesOf), share: 1 },
    ],
    epochs,
    seed,
    start: from?.weights,
    onEpoch: (epoch, loss) =>
      console.log(`Parser (${name}): epoch ${epoch} of ${epochs}, loss ${loss.toFixed(3)}`),
  });
}
