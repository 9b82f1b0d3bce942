import { resolverInputOf } from '../../src/core/doc/resolver-input.ts';
import type { DetectorModel } from '../../src/core/lang/en/detector/model.ts';
import type { Lexicon } from '../../src/core/lang/en/lexicon/lexicon.ts';
import { labelExample } from '../../src/core/resolve/example.ts';
import { detectedMentions } from '../../src/core/resolve/prepare.ts';
import type { NetworkExample } from '../../src/core/resolvers/network/train.ts';
import { heldOutSyntax } from './jackknife.ts';
import { parsedSentences } from './parsed-sentences.ts';
import { goldExamples, GUM } from './schemes.ts';

/**
 * Examples from generated sentences. One in four keeps its own mentions; the rest get the
 * detector's, as a pasted text would.
 */
export function sentenceExamples(
  count: number,
  detector: DetectorModel,
  lexicon: Lexicon,
): NetworkExample[] {
  return parsedSentences(count, 1).flatMap((document, at) => {
    if (at % 4 === 0) return goldExamples(GUM, [document], lexicon);
    const passage = resolverInputOf(document, heldOutSyntax(document));
    const text = detectedMentions(passage, detector, lexicon, GUM.mentionRule.candidateFrom);
    return [{ ...labelExample(document, text), scheme: GUM.name }];
  });
}
