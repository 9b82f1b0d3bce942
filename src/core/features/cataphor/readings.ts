import { markedKind } from '../../mentions/cataphors.ts';
import { frontingKind, nounSubjects, subjectsAhead } from '../../mentions/fronting.ts';
import { NONE, type MentionProfile, type ProfiledPassage } from '../../mentions/profile.ts';
import type { CataphorKind } from '../../model/layer.ts';
import { childrenOf } from '../../model/syntax.ts';
import { announcingFeatures } from './announcing.ts';
import { frontedFeatures } from './fronted.ts';
import { wordAt, type Setting } from './setting.ts';

/** One way in which a mention could be a cataphor. */
export interface Reading {
  readonly kind: CataphorKind;
  /** `NONE` when what it points to was not found as a mention. */
  readonly postcedent: number;
  readonly features: readonly string[];
}

const LATER_MENTIONS = 8;
const ANNOUNCERS = new Set(['following', 'here']);

/** Each mention's readings as a cataphor. Most descriptions have none. */
export function cataphorReadings(text: ProfiledPassage): Reading[][] {
  const { syntax } = text.passage;
  const setting = { ...text, children: childrenOf(syntax.head) };
  const subjects = nounSubjects(syntax);
  const outermost = new Map<number, number>();
  text.mentions.forEach(({ head }, index) => outermost.set(head, outermost.get(head) ?? index));

  return text.mentions.map((mention, index) => {
    const ahead = subjectsAhead(mention.spans, syntax, subjects)
      .flatMap((head) => outermost.get(head) ?? [])
      .filter((subject) => subject > index);
    const fronted = ahead.map((postcedent): Reading => {
      const kind = frontingKind(mention.head, syntax);
      const features = frontedFeatures(index, postcedent, setting).map(
        (name) => `${kind}: ${name}`,
      );
      return { kind, postcedent, features };
    });
    if (!mayAnnounce(mention, setting)) return fronted;

    const kind = markedKind(mention.head, syntax);
    const later = laterMentions(index, setting).filter((other) => !ahead.includes(other));
    const announcing = [...later, NONE].map((postcedent) => ({
      kind,
      postcedent,
      features: announcingFeatures(index, postcedent, setting),
    }));
    return [...fronted, ...announcing];
  });
}

function mayAnnounce({ head, person, gender }: MentionProfile, setting: Setting): boolean {
  const { upos, feats } = setting.passage.syntax;
  if (person !== 3 || gender === 'male' || gender === 'female') return false;
  const isPointer = upos[head] === 'PRON' && /PronType=(Prs|Dem)/.test(feats[head]);
  return isPointer || ANNOUNCERS.has(wordAt(head, setting));
}

/** The next few mentions of the sentence, and the first of the next sentence. */
function laterMentions(index: number, { mentions }: Setting): number[] {
  const own = mentions[index];
  const later: number[] = [];
  for (let at = index + 1; at < mentions.length && later.length < LATER_MENTIONS; at++) {
    if (mentions[at].start >= own.end) later.push(at);
    if (mentions[at].sentence !== own.sentence) break;
  }
  return later;
}
