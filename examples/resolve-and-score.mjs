import { chains, errors, links, read, resolve, score, write } from 'postcedent';

// Resolve a text with the default model.
const story = await resolve('Before she left, Mara paid the ferryman. He thanked her.');
for (const chain of chains(story)) console.log(chain.map(({ text }) => text).join(' = '));
for (const { from, to, direction } of links(story)) {
  console.log(`${from.text} → ${to.text} (${direction})`);
}
console.log(write(story, 'brackets').text);

// Judge another shipped model against a key. The model never sees the key's chains.
const [key] = read('Before [she]_1 left, [Mara]_1 paid [the ferryman]_2. [He]_2 thanked [her]_1.');
const response = await resolve(key, { model: 'base', mentions: 'gold' });
console.log(`CoNLL F1: ${score(key, response).conll.toFixed(2)}`);
for (const { description } of errors(key, response).errors) console.log(description);
