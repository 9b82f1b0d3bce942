// Running the model that `--model` and `--fast` name over a command's documents.
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import type { Document } from '../core/doc/document.ts';
import type { WriteItem } from '../core/formats/write.ts';
import { languageMismatch } from '../core/resolve/model-language.ts';
import type { InputOptions } from '../core/resolve/prepare.ts';
import { DEFAULT_MODEL, draftOf, SHIPPED_MODELS } from '../core/resolve/systems.ts';
import { progressWithin } from '../core/util/progress.ts';
import { nonEmpty } from './flags.ts';
import { clearProgress, inform, showProgress, warn } from './messages.ts';

export interface ModelFlags {
  readonly model: string;
  readonly fast?: boolean;
}

type ResolveAll = (documents: readonly Document[], options: InputOptions) => Promise<WriteItem[]>;

const SHIPPED_NAMES = SHIPPED_MODELS.map((model) => model.name);

export function addModelFlags(command: Command): Command {
  return command
    .option(
      '--model <name|file>',
      `a file from train, or one of ${SHIPPED_NAMES.join(', ')}`,
      nonEmpty,
      DEFAULT_MODEL,
    )
    .option('--fast', 'the small model of the same scheme, in place of the transformer');
}

/** The model's file, if the user gave one. It is an input, which must not be overwritten. */
export function modelPaths({ model }: ModelFlags): string[] {
  return SHIPPED_NAMES.includes(model) ? [] : [model];
}

/** Opens the model now, so that a bad one is refused before any text is read. */
export async function openResolver(flags: ModelFlags): Promise<ResolveAll> {
  // Loaded here, so that the other commands start quickly.
  const { resolveDocument } = await import('../core/resolve/resolve.ts');
  const { nodeResources, openFastModel, openModel } = await import('./resources.ts');
  const resources = nodeResources();
  const model = await (flags.fast ? openFastModel : openModel)(flags.model, resources);
  // Where memory is plentiful, V8 lets the heap grow fourfold between collections, which on a
  // novel doubles the peak. Beside the transformer's work, more collections cost nothing.
  setFlagsFromString(`--heap-growing-percent=${draftOf(model) ? 15 : 40}`);

  return async (documents, options) => {
    const progress = showProgress();
    const items = [];
    for (const [index, document] of documents.entries()) {
      const onProgress = progressWithin(
        progress,
        index / documents.length,
        (index + 1) / documents.length,
      );
      const run = await resolveDocument(document, model, resources, options, { onProgress });
      for (const warning of run.warnings) warn(`${document.id}: ${warning}`);
      // The prediction takes the place of the file's own annotation.
      const { layer, predictedSyntax } = run;
      items.push({ document: { ...document, layers: [layer], predictedSyntax }, layer, run });
    }
    clearProgress();
    if (documents.some((document) => languageMismatch(document, model))) {
      inform(
        'note: Train a model on a parsed corpus of the language, or give --language if it was mistaken.',
      );
    }
    return items;
  };
}
