import type { Command } from 'commander';
import { withParses } from '../../core/formats/write.ts';
import { UserError } from '../../core/util/input-error.ts';
import { chosenFormat, documentWriter, type OutputFlags } from '../document-writer.ts';
import { formatOption, layerOption, outOption, type ReadFlags } from '../flags.ts';
import { clearProgress, showProgress } from '../messages.ts';
import { namedLayer, readPathsAsync } from '../read-paths.ts';

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write documents in another format, and say what it cannot hold')
    .argument('<path...>', 'the documents')
    .addOption(formatOption())
    .addOption(outOption())
    .addOption(layerOption())
    .action(convert);
}

async function convert(
  paths: string[],
  flags: OutputFlags & ReadFlags & { layer?: string },
): Promise<void> {
  const format = chosenFormat(flags);
  if (!format) throw new UserError('Give --to <format>, or an --out with a known extension.');
  const documents = await readPathsAsync(paths, flags);
  const items = documents.map((document) => ({
    document,
    layer: namedLayer(document, flags.layer),
  }));
  const write = documentWriter(documents, format, flags.out, paths);
  const progress = showProgress();
  const parsed = await withParses(items, format, async ({ document }, fraction) => {
    progress({ stage: 'Parsing, to find heads', fraction });
    // Loaded here, so that other conversions start quickly.
    return (await import('../resources.ts')).parse(document);
  });
  clearProgress();
  write(parsed);
}
