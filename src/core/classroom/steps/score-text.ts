import { keyLayer, type Document } from '../../doc/document.ts';
import { spansKey } from '../../doc/span.ts';
import { readBrackets } from '../../formats/brackets.ts';
import { createInput } from '../../formats/input.ts';
import type { ResolverModel } from '../../resolve/model.ts';
import type { InputOptions } from '../../resolve/prepare.ts';
import { scoreDocument, type ScoredDocument } from '../../resolve/resolve.ts';
import type { Job } from '../../resolve/resolver.ts';
import type { Resources } from '../../resolve/resources.ts';
import { describeProblem, type InputProblem } from '../../util/input-error.ts';
import { teachingModel } from './systems.ts';
import { hasMentions, LONGEST_TYPED_TEXT, type WorkedText } from './worked-text.ts';

export interface WorkRequest {
  /** A string is a typed text, with or without bracketed mentions. */
  readonly text: string | Document;
  /** The name of a teaching system, or a model of the user's. */
  readonly system: string | ResolverModel;
  /** By default, the text's own mentions and syntax are used if it has any. */
  readonly input?: Partial<InputOptions>;
  /** The scores, if the text has already been scored so. */
  readonly scored?: ScoredDocument;
}

export function readTypedText(text: string, problems: InputProblem[] = []): Document {
  const input = createInput('Your text', text, problems);
  if (text.length > LONGEST_TYPED_TEXT) {
    input.refuse(`it is longer than ${LONGEST_TYPED_TEXT} characters; add it to the library`);
  }
  return readBrackets(input)[0];
}

/** Scores a text exactly as a run does. */
export async function workText(
  { text, system, input, scored: known }: WorkRequest,
  resources: Resources,
  job?: Job,
): Promise<WorkedText> {
  const problems: InputProblem[] = [];
  const document = typeof text === 'string' ? readTypedText(text, problems) : text;
  const model = typeof system === 'string' ? await teachingModel(system, resources) : system;
  const options: InputOptions = {
    mentions: hasMentions(document) ? (input?.mentions ?? 'gold') : 'predicted',
    syntax: input?.syntax ?? 'given',
  };
  const scored = known ?? (await scoreDocument(document, model, resources, options, job));
  const mentions = scored.mentions.map(({ spans, head }) => ({ spans, head }));
  const entities = new Map(
    keyLayer(document)?.mentions.map(({ spans, entity }) => [spansKey(spans), entity]),
  );
  return {
    document,
    recipe: model.recipe,
    mentions,
    scores: scored.scores,
    key: mentions.map(({ spans }) => entities.get(spansKey(spans))),
    warnings: [...problems.map(describeProblem), ...scored.warnings],
  };
}
