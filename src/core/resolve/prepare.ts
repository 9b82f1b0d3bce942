import type { Lexicon } from '../lexicon/lexicon.ts';
import { detectMentions } from '../mentions/detector/detect.ts';
import type { DetectorModel } from '../mentions/detector/model.ts';
import { profileMentions, type ProfiledPassage } from '../mentions/profile.ts';
import { givenDependencies, type Document } from '../model/document.ts';
import { UserError } from '../model/input-error.ts';
import { inFigures, MAX_MENTIONS, MAX_RESOLVED_TOKENS } from '../model/limits.ts';
import { isLongText } from '../model/long-text.ts';
import { passageOf, type Passage } from '../model/passage.ts';
import type { ProgressListener } from '../model/progress.ts';
import type { Syntax } from '../model/syntax.ts';
import { parseText } from '../syntax/parse.ts';
import { goldMentions } from './example.ts';
import type { Resources } from './resources.ts';

export interface InputOptions {
  readonly mentions: 'gold' | 'predicted';
  /** `given` falls back on the parser for a document that has no dependency trees. */
  readonly syntax: 'given' | 'predicted';
}

/** The detector has seen none, and takes them for unknown names. */
const EMOJI = /^\p{Extended_Pictographic}/u;

export function usesGivenSyntax(document: Document, syntax: InputOptions['syntax']): boolean {
  return syntax === 'given' && document.givenSyntax?.head !== undefined;
}

export async function preparePassage(
  document: Document,
  syntax: InputOptions['syntax'],
  resources: Resources,
  onProgress?: ProgressListener,
): Promise<Passage> {
  refuseBeyond(MAX_RESOLVED_TOKENS, document.tokens.length, 'tokens', `"${document.id}"`);
  const given = syntax === 'given' ? givenDependencies(document) : undefined;
  const chosen =
    given ?? document.predictedSyntax ?? (await predictSyntax(document, resources, onProgress));
  return passageOf(document, chosen, { givenTrees: syntax === 'given' });
}

async function predictSyntax(
  document: Document,
  resources: Resources,
  onProgress?: ProgressListener,
): Promise<Syntax> {
  const parser = await resources.parser();
  const syntax = parseText(document, parser, onProgress);
  if (!isLongText(document)) return syntax;
  const { mendNames } = await import('../syntax/mend-names.ts');
  return mendNames(document, syntax, parser);
}

/** The passage with its gold mentions, or with those that a detector finds. */
export async function prepareMentions(
  document: Document,
  passage: Passage,
  mentions: InputOptions['mentions'],
  resources: Resources,
  detector?: DetectorModel,
  threshold?: number,
): Promise<ProfiledPassage> {
  if (mentions === 'gold') {
    return profileMentions(passage, goldMentions(document), await resources.nouns());
  }
  const lexicon = await resources.lexicon();
  return detectedMentions(passage, detector ?? (await resources.detector()), lexicon, threshold);
}

export function detectedMentions(
  passage: Passage,
  detector: DetectorModel,
  lexicon: Lexicon,
  threshold?: number,
): ProfiledPassage {
  const found = detectMentions(passage, detector, lexicon, { threshold }).filter(
    ({ head }) => !EMOJI.test(passage.tokens[head].form),
  );
  refuseBeyond(MAX_MENTIONS, found.length, 'mentions', 'This text');
  const bare = found.map(({ span, head, probability }) => ({
    spans: [span],
    head,
    confidence: probability,
  }));
  return profileMentions(passage, bare, lexicon.nouns);
}

function refuseBeyond(limit: number, count: number, unit: string, subject: string): void {
  if (count <= limit) return;
  throw new UserError(
    `${subject} has ${inFigures(count)} ${unit}, and the limit for resolving is ${inFigures(limit)}. Split it.`,
  );
}
