import type { Command } from 'commander';
import { documentWriter, type OutputFlags } from '../document-writer.ts';
import { formatOption, outOption } from '../flags.ts';
import { readPaths } from '../read-paths.ts';

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write documents in another format, and say what it cannot hold')
    .argument('<path...>', 'the documents')
    .addOption(formatOption().makeOptionMandatory())
    .addOption(outOption())
    .action(convert);
}

function convert(paths: string[], flags: OutputFlags): void {
  const documents = readPaths(paths);
  const write = documentWriter(documents, flags, paths);
  write(documents.map((document) => ({ document })));
}
