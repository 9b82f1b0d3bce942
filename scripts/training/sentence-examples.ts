import type { Lexicon } from '../../src/core/lexicon/lexicon.ts';
import type { DetectorModel } from '../../src/core/mentions/detector/model.ts';
import { passageOf } from '../../src/core/model/passage.ts';
import { labelExample } from '../../src/core/resolve/example.ts';
import type { NetworkExample } from '../../src/core/resolve/network/lessons.ts';
import { detectedMentions } from '../../src/core/resolve/prepare.ts';
import { heldOutSyntax } from './jackknife.ts';
import { parsedSentences } from './parsed-sentences.ts';
import { goldExamples, GUM } from './schemes.ts';

/** One in four keeps its own mentions; the rest get the detector's, as a pasted text would. */
export function sentenceExamples(
  count: number,
  detector: DetectorModel,
  lexicon: Lexicon,
): NetworkExample[] {
  return parsedSentences(count, 1).flatMap((document, at) => {
    if (at % 4 === 0) return goldExamples(GUM, [document], lexicon);
    const passage = passageOf(document, heldOutSyntax(document));
    const text = detectedMentions(passage, detector, lexicon, GUM.mentionRule.candidateFrom);
    return [{ ...labelExample(document, text), scheme: GUM.name }];
  });
}
