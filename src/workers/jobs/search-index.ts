import { indexLayer, type Columns } from '../../core/analysis/search/columns.ts';
import { syntaxOf, type Document } from '../../core/model/document.ts';
import type { Layer } from '../../core/model/layer.ts';
import type { Syntax } from '../../core/model/syntax.ts';
import type { ResolverModel } from '../../core/resolve/model.ts';
import { preparePassage } from '../../core/resolve/prepare.ts';
import { resolveDocument } from '../../core/resolve/resolve.ts';
import type { JobContext } from '../protocol.ts';
import { resourcesFor } from './resources.ts';

export interface IndexRequest {
  /** With the layer to index as its only layer, or with none if a model is to make one. */
  readonly document: Document;
  /** A shipped model's name, or a model of the user's. */
  readonly model?: string | ResolverModel;
  /** Parse the document if it has no syntax. */
  readonly parse: boolean;
}

export interface Indexed {
  readonly columns: Columns;
  readonly prediction?: Layer;
  readonly predictedSyntax?: Syntax;
  readonly warnings: readonly string[];
}

export async function indexForSearchJob(
  { document, model, parse }: IndexRequest,
  context: JobContext,
): Promise<Indexed> {
  const { resources } = resourcesFor(context);
  if (model === undefined) {
    const needsParse = parse && !syntaxOf(document);
    const passage = needsParse ? await preparePassage(document, 'given', resources) : undefined;
    const parsed = passage ? { ...document, predictedSyntax: passage.syntax } : document;
    const columns = indexLayer(parsed, document.layers[0]);
    return { columns, predictedSyntax: passage?.syntax, warnings: [] };
  }
  const resolver = typeof model === 'string' ? await resources.model(model) : model;
  const input = { mentions: 'predicted', syntax: 'given' } as const;
  const run = await resolveDocument(document, resolver, resources, input);
  const { layer, predictedSyntax, warnings } = run;
  const columns = indexLayer({ ...document, predictedSyntax }, layer, run.cataphor);
  return { columns, prediction: layer, predictedSyntax, warnings };
}
