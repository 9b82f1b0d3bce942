// Run by novel.ts in a process of its own: MODEL FILE… Prints the CPU seconds that each file takes.
import { readFileSync } from 'node:fs';
import { nodeResources } from '../src/cli/resources.ts';
import { readText } from '../src/core/formats/read.ts';
import { resolveDocument } from '../src/core/resolve/resolve.ts';
import { BARE_TOKENS } from './evaluate.ts';
import { cpuSecondsOf } from './usage.ts';

const [name, ...files] = process.argv.slice(2);
const resources = nodeResources();
const model = await resources.model(name);
for (const file of files) {
  const seconds = await cpuSecondsOf(() => {
    const [document] = readText(readFileSync(file, 'utf8'), file).documents;
    return resolveDocument(document, model, resources, BARE_TOKENS);
  });
  console.log(seconds);
}
