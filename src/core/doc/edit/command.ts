// What a person can ask of a layer or a text, and what Undo calls each.
import type { Chapter } from '../document.ts';
import type { EntityId, Layer, MentionId, SpeechKind } from '../layer.ts';
import type { Span } from '../span.ts';

const LABELS: Readonly<Record<Command['kind'], string>> = {
  addMention: 'add mention',
  addMentions: 'add mentions',
  removeMentions: 'remove mentions',
  moveMentions: 'move mentions',
  moveGroup: 'move group',
  setSpans: 'change edges',
  setHead: 'set head',
  setAttributes: 'change attributes',
  setValues: 'code values',
  addBridge: 'add bridge',
  removeBridge: 'remove bridge',
  mergeEntities: 'merge entities',
  splitEntity: 'split entity',
  removeEntity: 'remove entity',
  renameEntity: 'rename entity',
  setEntityType: 'set entity type',
  setSplitAntecedents: 'set split antecedents',
  stateLink: 'link mentions',
  removeLink: 'remove link',
  markCataphor: 'mark cataphor',
  setSpeech: 'set speaker',
  removeSpeech: 'remove quotation',
  setNarrator: 'set narrator',
  setChapters: 'change chapters',
  acceptSuggestions: 'accept suggestions',
  rejectSuggestions: 'reject suggestions',
  replaceSuggestions: 'resolve the rest',
  splitToken: 'split token',
  mergeTokens: 'merge tokens',
  setTokenForm: 'correct token',
  splitSentence: 'split sentence',
  joinSentences: 'join sentences',
  addZero: 'add zero mention',
};

/**
 * An existing entity, or `new` for one that the command creates with the id `nextEntityId(layer)`.
 */
export type EntityTarget = EntityId | 'new';

/**
 * The mentions that the person picked, if not all of the command's. The others move with them but
 * stay undecided.
 */
type Chosen = readonly MentionId[];

/**
 * Attributes to set. An empty value removes its attribute, and attributes that are not named stay.
 */
export type AttributeChanges = Readonly<Record<string, string>>;

/** The attribute that holds a note. */
export const NOTE = 'note';

type MentionCommand =
  /**
   * The new mention's id is `nextMentionId(layer)`. If a mention is already on those words, it is
   * moved instead.
   */
  | { kind: 'addMention'; spans: readonly Span[]; entity: EntityTarget; head?: number }
  /** One continuous mention for each span. Mentions already there are moved to the entity. */
  | { kind: 'addMentions'; spans: readonly Span[]; entity: EntityTarget }
  | { kind: 'removeMentions'; mentions: readonly MentionId[] }
  | { kind: 'moveMentions'; mentions: readonly MentionId[]; entity: EntityTarget }
  /**
   * Moves some mentions of one entity to another, which also becomes the speaker of the `spoken`
   * quotations and the addressee of the `heard`.
   */
  | {
      kind: 'moveGroup';
      mentions: readonly MentionId[];
      chosen: Chosen;
      spoken: readonly Span[];
      heard: readonly Span[];
      entity: EntityTarget;
    }
  /** The spans may come in any order, and may touch or overlap. */
  | { kind: 'setSpans'; mention: MentionId; spans: readonly Span[] }
  | { kind: 'setHead'; mention: MentionId; head?: number }
  | { kind: 'setAttributes'; mention: MentionId; attributes: AttributeChanges }
  /** One attribute of many mentions or entities, by their ids. An empty value removes it. */
  | {
      kind: 'setValues';
      name: string;
      of: 'mentions' | 'entities';
      values: ReadonlyMap<MentionId | EntityId, string>;
    }
  | { kind: 'addBridge'; mention: MentionId; entity: EntityId; relation?: string }
  | { kind: 'removeBridge'; mention: MentionId; entity: EntityId };

type EntityCommand =
  /**
   * Only one mention of each entity becomes the person's decision. The others stay as decided or
   * suggested as they were.
   */
  | { kind: 'mergeEntities'; entities: readonly EntityId[]; into: EntityId }
  /** The mentions, all of one entity, become a new entity of the same type. */
  | { kind: 'splitEntity'; mentions: readonly MentionId[]; chosen?: Chosen }
  | { kind: 'removeEntity'; entity: EntityId }
  | { kind: 'renameEntity'; entity: EntityId; name: string }
  | { kind: 'setEntityType'; entity: EntityId; type: string }
  | { kind: 'setAttributes'; entity: EntityId; attributes: AttributeChanges }
  | { kind: 'setSplitAntecedents'; entity: EntityId; antecedents: readonly EntityId[] };

type LinkCommand =
  /** Moves `from` to the entity of `to`. A link that points forward makes `from` a cataphor. */
  | { kind: 'stateLink'; from: MentionId; to: MentionId; relation?: string }
  /** Both mentions stay in their entity. */
  | { kind: 'removeLink'; from: MentionId; to: MentionId }
  | { kind: 'markCataphor'; mention: MentionId; cataphor: boolean };

type SpeechCommand =
  /**
   * Says who speaks some passages, and to whom. Each span is a quotation or becomes one. Its "I"
   * and its speaker label move to the speaker, who is unknown if absent, and its "you" to the
   * addressee.
   */
  | {
      kind: 'setSpeech';
      spans: readonly Span[];
      speaker?: EntityTarget;
      addressees: readonly EntityTarget[];
      speechKind?: SpeechKind;
      /** An existing quotation whose edges are being moved to the command's single span. */
      replacing?: Span;
      /** Also moves the pronouns that a person has put in another entity. */
      overrules?: boolean;
    }
  /** Each span is exactly a quotation's. */
  | { kind: 'removeSpeech'; spans: readonly Span[] }
  /** Moves the "I" outside all quotations, in the passage or in the whole text. */
  | { kind: 'setNarrator'; narrator: EntityTarget; span?: Span; overrules?: boolean };

/**
 * Chapters belong to the document, not to a layer. Given none, they are found from the headings
 * again.
 */
export type ChaptersCommand = { kind: 'setChapters'; chapters: readonly Chapter[] | undefined };

type SuggestionCommand =
  /** Accepts every suggestion if no mentions are given. Quotations are given by their spans. */
  | { kind: 'acceptSuggestions'; mentions?: readonly MentionId[]; quotations?: readonly Span[] }
  /**
   * Each mention leaves its entity and becomes a singleton. One that was a singleton already is
   * removed.
   */
  | { kind: 'rejectSuggestions'; mentions: readonly MentionId[] }
  /** The given layer's mentions are matched to ours by their words. Its ids are ignored. */
  | { kind: 'replaceSuggestions'; layer: Layer };

/** Tokens and sentences are given by position. */
export type TextCommand =
  /** `offset` counts the UTF-16 units of the form that stay in the first token. */
  | { kind: 'splitToken'; token: number; offset: number }
  | { kind: 'mergeTokens'; span: Span }
  | { kind: 'setTokenForm'; token: number; form: string }
  /** The token will begin a sentence. */
  | { kind: 'splitSentence'; token: number }
  /** Joins the sentence to the one after it. */
  | { kind: 'joinSentences'; sentence: number }
  /** Inserts an empty node before the token (or after it), and makes it a mention. */
  | { kind: 'addZero'; token: number; side?: 'before' | 'after'; entity: EntityTarget };

export type Command = Readonly<
  | MentionCommand
  | EntityCommand
  | LinkCommand
  | SpeechCommand
  | SuggestionCommand
  | TextCommand
  | ChaptersCommand
>;

export type CommandOf<Kind extends Command['kind']> = Extract<Command, { kind: Kind }>;

export function labelOf(command: Command): string {
  const label = LABELS[command.kind];
  if (command.kind === 'markCataphor' && !command.cataphor) return `un${label}`;
  const hasSpeech = 'quotations' in command && Boolean(command.quotations?.length);
  const isAboutOne = 'mentions' in command && command.mentions?.length === 1 && !hasSpeech;
  return isAboutOne ? label.replace(/s$/, '') : label;
}
