// How well a model finds split antecedents on GUM dev: npm run bench:splits [-- MODEL]
import { readGum } from '../scripts/training/corpora.ts';
import { nodeResources } from '../src/cli/resources.ts';
import { textOf, type Document } from '../src/core/doc/document.ts';
import { chainsOf, type Layer } from '../src/core/doc/layer.ts';
import { spansKey } from '../src/core/doc/span.ts';
import { requireKey } from '../src/core/resolve/example.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { GOLD_INPUT, resolveAll } from './evaluate.ts';
import { recordTableIf } from './results.ts';

const PRONOUN = /^(they|them|their|we|us|our|both|the two)( (both|of them|of us))?$/i;

const resources = nodeResources();
const documents = readGum(sharedPath('corpora'), 'dev');
const model = await resources.model(process.argv[2] ?? 'general-fast');
const runs = await resolveAll(documents, model, resources, GOLD_INPUT);

/** An entity is known by its first mention, and a member by the key's entity of its latest before that. */
function splitsOf(document: Document, layer: Layer): { words: string; claim: string }[] {
  const inKey = new Map(requireKey(document).mentions.map((m) => [spansKey(m.spans), m.entity]));
  const chains = chainsOf(layer);
  return layer.entities.flatMap(({ id, splitAntecedents }) => {
    if (!splitAntecedents) return [];
    const [{ spans }] = chains.get(id)!;
    const members = splitAntecedents.map((member) => {
      const chain = chains.get(member)!;
      const latest = chain.findLast((mention) => mention.spans[0].start < spans[0].start);
      return inKey.get(spansKey((latest ?? chain[0]).spans))!;
    });
    const claim = `${document.id} ${inKey.get(spansKey(spans))}: ${members.sort((a, b) => a - b).join()}`;
    return { words: textOf(document, spans), claim };
  });
}

const gold = documents.flatMap((document) => splitsOf(document, requireKey(document)));
const found = documents.flatMap((document, at) => splitsOf(document, runs[at].layer));
const share = (some: typeof gold, among: typeof gold): string =>
  `${some.filter(({ claim }) => among.some((other) => other.claim === claim)).length} of ${some.length}`;
const pronouns = gold.filter(({ words }) => PRONOUN.test(words));
recordTableIf(process.argv.length === 2)(
  'split antecedents',
  ['Precision', 'Recall of pronouns', 'Recall of all phrases'],
  [[share(found, gold), share(pronouns, found), share(gold, found)]],
);
