import type { Command } from 'commander';
import { chosenFormat, documentWriter, type OutputFlags } from '../document-writer.ts';
import { formatOption, outOption } from '../flags.ts';
import {
  addInputFlags,
  inputOptions,
  inputPaths,
  readInput,
  readKeys,
  type InputFlags,
} from '../read-paths.ts';
import { addModelFlags, modelPaths, openResolver, type ModelFlags } from '../resolving.ts';

interface ResolveFlags extends InputFlags, ModelFlags, OutputFlags {}

export function addResolve(program: Command): void {
  const command = program
    .command('resolve')
    .description('find the chains, links, cataphors and speakers of documents')
    .argument('<path...>', 'plain text, or documents in any format');
  addInputFlags(addModelFlags(command), 'predicted')
    .addOption(formatOption())
    .addOption(outOption())
    .action(resolve);
}

async function resolve(paths: string[], flags: ResolveFlags): Promise<void> {
  const resolveAll = await openResolver(flags);
  const documents =
    flags.mentions === 'gold' ? await readKeys(paths, flags, true) : await readInput(paths, flags);
  const sources = inputPaths([...paths, ...modelPaths(flags)], flags);
  const write = documentWriter(documents, chosenFormat(flags) ?? 'jsonl', flags.out, sources);
  write(await resolveAll(documents, inputOptions(flags)));
}
