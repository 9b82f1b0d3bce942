// What a writer is handed, and how it tells what its format could not hold.
import { responseLayer, type Document } from '../doc/document.ts';
import type { Layer } from '../doc/layer.ts';
import type { Run } from '../doc/run.ts';
import type { Scheme } from '../doc/scheme.ts';
import { positionsOf } from '../doc/span.ts';
import type { Syntax } from '../doc/syntax.ts';
import { baseLanguage, languageOf } from '../lang/language.ts';

export interface WriteItem {
  readonly document: Document;
  /** By default the run's layer, else the document's response layer. */
  readonly layer?: Layer;
  readonly run?: Run;
  /** By default, the one that the document's file had. */
  readonly scheme?: Scheme;
  /** Why the layer is not finished annotation. One line, for a format that has room for it. */
  readonly caution?: string;
}

/** What a format could not hold, each as a noun phrase such as "bridging links". */
export type Losses = Set<string>;

type Subject = WriteItem & Pick<Layer, 'mentions' | 'entities' | 'links' | 'cannotLinks'>;

const KNOWN_MISC = /^(Entity|Bridge|SplitAnte|Speech(Open|Close)|SpaceAfter|Spaces(After|Before))=/;
const KNOWN_COMMENT =
  /^$|^#\s*(newdoc|newpar\b|global\.Entity|meta::|(sent_id|text|speaker|addressee|postcedent_run)\s*=)/;

/** What a document may have that some format lacks, and how to tell that it has it. */
const FEATURES = {
  mentions: ({ mentions }) => mentions.length > 0,
  'zero mentions': ({ mentions, document }) =>
    mentions.some(({ spans }) => positionsOf(spans).every((at) => document.tokens[at].empty)),
  'the gaps in discontinuous mentions': ({ mentions }) => mentions.some(({ spans }) => spans[1]),
  'bridging links': ({ mentions }) => mentions.some(({ bridges }) => bridges?.length),
  'split antecedents': (item) =>
    !isFreshPrediction(item) && item.entities.some((entity) => entity.splitAntecedents?.length),
  'mention heads': ({ mentions }) => mentions.some(({ head }) => head !== undefined),
  'cataphor marks': ({ mentions }) => mentions.some(({ cataphor }) => cataphor),
  'notes and attributes of mentions': ({ mentions }) =>
    mentions.some(({ attributes }) => attributes),
  'entity types and names': (item) =>
    item.entities.some(({ type, name }) => name ?? (type && !isFreshPrediction(item))),
  'notes and attributes of entities': ({ entities }) =>
    entities.some(({ attributes }) => attributes),
  'which mention is the antecedent of which (the chains are kept)': ({ links }) => links.length > 0,
  'your decisions that two mentions do not corefer': ({ cannotLinks }) => cannotLinks.length > 0,
  'the name of whoever made or changed each mention': ({ mentions }) =>
    mentions.some(({ by }) => by),
  'the mark on unreviewed suggestions (they are written as if accepted)': ({ mentions }) =>
    mentions.some(({ suggested }) => suggested),
  'the record of which mentions were deleted or rejected': (item) =>
    Boolean(layerToWrite(item)?.rejected?.length),
  'quotations and their speakers': (item) =>
    !isFreshPrediction(item) && Boolean(layerToWrite(item)?.quotations?.length),
  'the record of which quotations were removed': (item) =>
    Boolean(layerToWrite(item)?.unspoken?.length),
  'the chapters that you or the file set': ({ document }) => document.chapters !== undefined,
  'the language, which its text does not show': ({ document: { text, language } }) =>
    language !== undefined && baseLanguage(language) !== languageOf({ text }),
  'the annotation scheme': ({ scheme, document }) => Boolean(scheme ?? document.source?.scheme),
  'cataphoricity probabilities': ({ run }) => run !== undefined,
  'the record of which model made it, and from what': (item) => Boolean(layerToWrite(item)?.run),
  'unspoken words, such as dropped subjects (empty nodes)': ({ document }) =>
    document.tokens.some(({ empty }) => empty),
  'the division of contractions into words (multiword tokens)': ({ document }) =>
    document.tokens.some(({ source }) => source?.multiword),
  'the original division into words and sentences': ({ document }) =>
    !['text', 'brackets', 'brat', undefined].includes(document.source?.format),
  'paragraph breaks': ({ document }) =>
    document.sentences.some(({ start, startsParagraph }) => start > 0 && startsParagraph),
  speakers: ({ document }) => document.sentences.some(({ speaker }) => speaker),
  addressees: ({ document }) => document.sentences.some(({ addressee }) => addressee),
  'part-of-speech tags': ({ document }) => document.givenSyntax?.xpos !== undefined,
  'lemmas, universal tags and features': ({ document: { givenSyntax: given } }) =>
    Boolean(given?.lemma ?? given?.upos ?? given?.feats),
  'dependency trees': ({ document }) => document.givenSyntax?.head !== undefined,
  'phrase-structure trees': ({ document }) => document.sentences.some(({ tree }) => tree),
  metadata: ({ document }) => Object.keys(document.metadata).length > 0,
  'the comment lines and extra word annotations (MISC) of a CoNLL-U file': ({ document }) =>
    hasConlluExtras(document),
  'the semantic roles, word senses and named entities of a CoNLL-2012 file': ({ document }) =>
    document.tokens.some(({ source }) => source?.predicate ?? source?.roles),
  'the other layers and notes of a WebAnno file': ({ document }) =>
    document.source?.webanno?.hasOthers === true,
  'the events of a brat file': ({ document }) => /^E\d/m.test(document.source?.brat?.written ?? ''),
} satisfies Record<string, (subject: Subject) => boolean>;

export type Feature = keyof typeof FEATURES;

export function featuresBut(lost: readonly Feature[]): Feature[] {
  return (Object.keys(FEATURES) as Feature[]).filter((feature) => !lost.includes(feature));
}

export function featuresOf(item: WriteItem): Feature[] {
  const { mentions = [], entities = [], links = [], cannotLinks = [] } = layerToWrite(item) ?? {};
  const subject = { ...item, mentions, entities, links, cannotLinks };
  return (Object.keys(FEATURES) as Feature[]).filter((feature) => FEATURES[feature](subject));
}

/** What a model adds to the chains unasked is no loss to the user, who did not bring it. */
export function isFreshPrediction(item: WriteItem): boolean {
  return item.run !== undefined && layerToWrite(item)?.origin === 'run';
}

function hasConlluExtras({ sentences, tokens }: Document): boolean {
  return (
    sentences.some(({ source }) => source?.comments?.some((line) => !KNOWN_COMMENT.test(line))) ||
    tokens.some(({ source }) => source?.misc?.split('|').some((item) => !KNOWN_MISC.test(item)))
  );
}

export function layerToWrite({ document, layer, run }: WriteItem): Layer | undefined {
  return layer ?? run?.layer ?? responseLayer(document);
}

/** The given syntax. A run supplies the trees, and any missing column, of an unparsed document. */
export function syntaxToWrite({ document, run }: WriteItem): Partial<Syntax> {
  const given = document.givenSyntax ?? {};
  const predicted = run && (run.predictedSyntax ?? document.predictedSyntax);
  if (!predicted || given.head) return given;
  return { ...predicted, ...given, head: predicted.head, deprel: predicted.deprel };
}
