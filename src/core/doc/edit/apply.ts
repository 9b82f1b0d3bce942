// Applies an edit, or inverts it.
import type { Document } from '../document.ts';
import type { Layer } from '../layer.ts';
import { invertList, patchList, type Edit, type RecordsStep, type Step } from './patch.ts';
import { withList } from './records.ts';
import { replaceStretch, shiftLayerPast } from './text/stretch.ts';

/** The document must be as it was when the edit was made. */
export function applyEdit(document: Document, edit: Edit): Document {
  const edited = edit.steps.reduce(applyStep, document);
  return edit.revision ? { ...edited, revision: edit.revision.after } : edited;
}

export function invertEdit({ label, steps, revision }: Edit): Edit {
  const inverse = { label, steps: steps.map(invertStep).reverse() };
  if (!revision) return inverse;
  return { ...inverse, revision: { before: revision.after, after: revision.before } };
}

/** One layer after some steps, without the work of changing all the rest. */
export function layerAfter(layer: Layer, steps: readonly Step[]): Layer {
  return steps.reduce((changed, step) => {
    if (step.kind === 'text') return shiftLayerPast(changed, step);
    return step.kind === 'records' && step.layer === layer.name
      ? patchLayer(changed, step)
      : changed;
  }, layer);
}

function applyStep(document: Document, step: Step): Document {
  switch (step.kind) {
    case 'records': {
      const layers = document.layers.map((layer) => layerAfter(layer, [step]));
      return { ...document, layers };
    }
    case 'layers':
      return { ...document, layers: patchList(document.layers, step.layers) };
    case 'chapters': {
      const { chapters: _old, ...rest } = document;
      return step.after ? { ...rest, chapters: step.after } : rest;
    }
    case 'language': {
      // The predicted parse assumed English, so it is dropped. It is made again if the text is
      // still English.
      const { language: _old, predictedSyntax: _parse, ...rest } = document;
      return step.after ? { ...rest, language: step.after } : rest;
    }
    case 'text':
      return replaceStretch(document, step);
  }
}

function patchLayer(old: Layer, step: RecordsStep): Layer {
  const { quotations, unspoken } = step;
  let layer = withList(old, 'rejected', patchList(old.rejected ?? [], step.rejected));
  if (quotations)
    layer = withList(layer, 'quotations', patchList(old.quotations ?? [], quotations));
  if (unspoken) layer = withList(layer, 'unspoken', patchList(old.unspoken ?? [], unspoken));
  return {
    ...layer,
    mentions: patchList(layer.mentions, step.mentions),
    entities: patchList(layer.entities, step.entities),
    links: patchList(layer.links, step.links),
    cannotLinks: patchList(layer.cannotLinks, step.cannotLinks),
  };
}

function invertStep(step: Step): Step {
  switch (step.kind) {
    case 'records':
      return {
        ...step,
        mentions: invertList(step.mentions),
        entities: invertList(step.entities),
        links: invertList(step.links),
        cannotLinks: invertList(step.cannotLinks),
        rejected: invertList(step.rejected),
        ...(step.quotations && { quotations: invertList(step.quotations) }),
        ...(step.unspoken && { unspoken: invertList(step.unspoken) }),
      };
    case 'layers':
      return { ...step, layers: invertList(step.layers) };
    case 'chapters':
      return { ...step, before: step.after, after: step.before };
    case 'language':
      return { ...step, before: step.after, after: step.before };
    case 'text':
      return { ...step, before: step.after, after: step.before };
  }
}
