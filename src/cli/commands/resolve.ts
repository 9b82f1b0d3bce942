import { existsSync, readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { UserError } from '../../core/model/input-error.ts';
import { progressWithin } from '../../core/model/progress.ts';
import type { ResolverModel } from '../../core/resolve/model.ts';
import { DEFAULT_MODEL, SHIPPED_MODELS } from '../../core/resolve/shipped.ts';
import { documentWriter, type OutputFlags } from '../document-writer.ts';
import { withFile } from '../file-errors.ts';
import { formatOption, nonEmpty, outOption } from '../flags.ts';
import { addInputFlags, inputOptions, inputPaths, readInput, type InputFlags } from '../input.ts';
import { clearProgress, showProgress, warn } from '../messages.ts';

interface ResolveFlags extends InputFlags, OutputFlags {
  readonly model: string;
}

const SHIPPED_NAMES = SHIPPED_MODELS.map((model) => model.name);

export function addResolve(program: Command): void {
  const command = program
    .command('resolve')
    .description('find the chains, links and cataphors of documents')
    .argument('<path...>', 'plain text, or documents in any format')
    .option(
      '--model <name|file>',
      `a file from train, or one of ${SHIPPED_NAMES.join(', ')}`,
      nonEmpty,
      DEFAULT_MODEL,
    );
  addInputFlags(command, 'predicted')
    .addOption(formatOption().default('jsonl'))
    .addOption(outOption())
    .action(resolve);
}

async function resolve(paths: string[], flags: ResolveFlags): Promise<void> {
  // Loaded here, so that the other commands start quickly.
  const { resolveDocument } = await import('../../core/resolve/resolve.ts');
  const { nodeResources } = await import('../resources.ts');
  const resources = nodeResources();
  const isShipped = SHIPPED_NAMES.includes(flags.model);
  const model = await (isShipped ? resources.model(flags.model) : readModelFile(flags.model));
  const documents = readInput(paths, flags);
  const sources = inputPaths(isShipped ? paths : [...paths, flags.model], flags);
  const write = documentWriter(documents, flags, sources);

  const progress = showProgress();
  const items = [];
  for (const [index, document] of documents.entries()) {
    const onProgress = progressWithin(
      progress,
      index / documents.length,
      (index + 1) / documents.length,
    );
    const run = await resolveDocument(document, model, resources, inputOptions(flags), onProgress);
    for (const warning of run.warnings) warn(`${document.id}: ${warning}`);
    // The prediction takes the place of the file's own annotation.
    const { layer, predictedSyntax } = run;
    items.push({ document: { ...document, layers: [layer], predictedSyntax }, layer, run });
  }
  clearProgress();
  write(items);
}

async function readModelFile(file: string): Promise<ResolverModel> {
  if (!existsSync(file)) {
    throw new UserError(
      `The model "${file}" is neither a file nor a shipped model (${SHIPPED_NAMES.join(', ')}).`,
    );
  }
  const { readModel } = await import('../../core/resolve/model.ts');
  return readModel(
    file,
    withFile(file, () => readFileSync(file)),
  );
}
