// The fixed columns of the table of mentions, each with what the codebook says of it.
import { givenDependencies } from '../../doc/document.ts';
import type { Form } from '../../doc/forms.ts';
import { headOf } from '../../doc/heads.ts';
import type { Mention } from '../../doc/layer.ts';
import type { Scheme, SchemeValue } from '../../doc/scheme.ts';
import { hullOf } from '../../doc/span.ts';
import { ROLE_LABELS } from '../../eval/facts.ts';
import { trustedSyntaxOf } from '../../eval/forms.ts';
import { referentFeature, type AGREEMENT_FEATURES } from '../../lang/generic/pronouns.ts';
import type { Cell } from '../../report/table.ts';
import { firstIndex } from '../../util/lists.ts';
import type { PlainColumn } from '../columns.ts';
import { levelsOf, type DescribedColumn } from './codebook.ts';
import { provenanceOf, speakerOf, type Source } from './sources.ts';

export interface Row {
  readonly source: Source;
  /** Its index in the layer. */
  readonly at: number;
  readonly mention: Mention;
}

type Described = DescribedColumn<Row>;

export function described(
  heading: string,
  type: Described['type'] | readonly SchemeValue[],
  meaning: string,
  value: (row: Row) => Cell,
): Described {
  if (typeof type === 'string') return { heading, type, meaning, value };
  return { heading, type: 'category', levels: type, meaning, value };
}

export function indexed(name: PlainColumn): (row: Row) => Cell {
  return ({ source, at }) => source.columns[name][at];
}

export function ofLinked(name: PlainColumn): (row: Row) => Cell {
  return ({ source: { columns }, at }) => columns[name][columns.target[at] ?? -1];
}

export const FORM_LEVELS = levelsOf({
  zero: 'An unspoken mention, such as a dropped subject',
  'third-pronoun': 'A personal or possessive pronoun of the third person',
  'speech-pronoun': 'A pronoun of the first or second person',
  'demonstrative-pronoun': 'A demonstrative on its own',
  'demonstrative-phrase': 'A common noun with a demonstrative',
  proper: 'A name',
  definite: 'A common noun with a definite article or a possessor',
  other: 'Anything else, such as an indefinite or a clause',
} satisfies Record<Form, string>);

export const ROLE_LEVELS = Object.keys(ROLE_LABELS).map((value) => ({ value }));

export const KIND_LEVELS = levelsOf({
  fronted: 'As in “Before she left, Mara paid”',
  quoted: 'As in “‘I am going,’ John said”',
  anticipatory: 'As in “It is odd that he left”',
  announcing: 'As in “This is the plan: we wait”',
  'named-later': 'No cataphor, but a pronoun that comes before its referent’s first name',
});

const LIST_SEPARATOR = '; ';
const NEEDS_SYNTAX = 'Empty without syntax.';
const UNMARKED = 'Empty where the syntax does not mark it.';
const BACK = 'from the previous mention of the same entity, first token to first token';
const NOT_FIRST = 'Empty for a first mention.';

function chapterAt({ source: { chapters }, mention }: Row): Source['chapters'][number] {
  const [{ start }] = mention.spans;
  return chapters[firstIndex(0, chapters.length - 1, (at) => chapters[at].end > start)];
}

function agreement(name: (typeof AGREEMENT_FEATURES)[number]): (row: Row) => Cell {
  return ({ source: { document }, mention }) => {
    const syntax = trustedSyntaxOf(document);
    return syntax && referentFeature(headOf(mention, syntax)!, name, syntax);
  };
}

/** The columns that come before the metadata. */
export const DOCUMENT_COLUMNS = [
  described('document', 'text', 'The document’s id.', ({ source }) => source.document.id),
  described('layer', [], 'The layer of annotation.', ({ source }) => source.layer.name),
];

// prettier-ignore
export function mentionColumns(scheme?: Scheme): Described[] {
  return [
    described('chapter', 'text', 'The chapter’s title. Empty if the text has no headings.',
      (row) => chapterAt(row).title || undefined),
    described('chapter_number', 'integer',
      'From 1 through the story, with 0 for what precedes the first heading. Empty for what is set apart from the story, such as a licence.',
      (row) => chapterAt(row).number),
    described('sentence', 'integer', 'The sentence in which it begins, from 1 through the document.',
      ({ source, mention }) => source.sentences[mention.spans[0].start] + 1),
    described('first_token', 'integer', 'Its first token, from 1 through the document.',
      ({ mention }) => mention.spans[0].start + 1),
    described('last_token', 'integer', 'Its last token.', ({ mention }) => hullOf(mention.spans).end),
    described('mention_number', 'integer', 'Its place among the document’s mentions, from 1.',
      ({ at }) => at + 1),
    described('mention', 'text', 'Its words. ∅ is a zero mention, and … a gap.', indexed('words')),
    described('lemma', 'text', `The lemma of its head word. ${NEEDS_SYNTAX}`, indexed('lemma')),
    described('entity', 'integer',
      'Its entity’s number within the document, from 0, as in the table of entities.',
      ({ source, mention }) => source.numbers.get(mention.entity)),
    described('entity_name', 'text', 'The name that its entity was given, or else the best of its wordings.',
      indexed('entityName')),
    described('entity_type', scheme?.entityTypes ?? [], 'Its entity’s type, as the layer gives it.',
      indexed('entityType')),
    described('chain_position', 'integer', 'Its place among its entity’s mentions, from 1.',
      ({ source, at }) => source.places[at]),
    described('chain_length', 'integer', 'How many mentions its entity has in the document.',
      ({ source, mention }) => source.lengths.get(mention.entity)),
    described('form', FORM_LEVELS, 'The form of the mention, by its head word or by your rules. Empty if neither syntax nor a rule gives it.',
      indexed('type')),
    described('role', ROLE_LEVELS,
      `Its grammatical role. A conjunct has that of its coordination. ${NEEDS_SYNTAX}`, indexed('role')),
    described('grammatical_person', [], `The person of a pronoun, or of a zero subject’s verb. ${UNMARKED}`,
      agreement('Person')),
    described('grammatical_number', [],
      `That of its head word, of a zero subject’s verb, or of a possessive’s possessor. ${UNMARKED}`,
      agreement('Number')),
    described('grammatical_gender', [], `Found as the number is. It says nothing of anybody’s sex. ${UNMARKED}`,
      agreement('Gender')),
    described('syntax', levelsOf({ given: 'The file’s own trees', predicted: 'A parser’s trees' }),
      'What the lemma, form, role and competitors rest on. Empty if there is no syntax.',
      ({ source: { document } }) =>
        givenDependencies(document) ? 'given' : trustedSyntaxOf(document) && 'predicted'),
    described('distance_words', 'integer', `Tokens ${BACK}. Punctuation counts. ${NOT_FIRST}`,
      indexed('wordsBack')),
    described('distance_sentences', 'integer', `Sentences ${BACK}. 0 is the same sentence. ${NOT_FIRST}`,
      indexed('sentencesBack')),
    described('distance_mentions', 'integer', `Mentions ${BACK}. 1 is the neighbouring mention. ${NOT_FIRST}`,
      indexed('mentionsBack')),
    described('intervening_entities', 'integer',
      `How many other entities have a mention that begins after the first token of its entity’s previous mention, and before its own. ${NOT_FIRST}`,
      ({ source, at }) => source.intervening[at]?.entities),
    described('competitors', 'integer',
      'How many of the intervening entities do not differ from its own in entity type, grammatical gender or number. An entity has the gender and number that most of its head words have, and what is unknown agrees with anything. Empty for a first mention, and without syntax.',
      ({ source, at }) => source.intervening[at]?.competitors),
    described('direction',
      levelsOf({ anaphoric: 'Back to an antecedent', cataphoric: 'Forward to a postcedent', none: 'It has no link' }),
      'Which way its link points.', indexed('direction')),
    described('linked_number', 'integer', 'The mention_number of its antecedent or postcedent.',
      ({ source: { columns: { target } }, at }) => (target[at] === undefined ? undefined : target[at] + 1)),
    described('linked_mention', 'text', 'The words of its antecedent or postcedent.', ofLinked('words')),
    described('cataphor',
      levelsOf({ annotated: 'Marked in the layer', inferred: 'From its chain and syntax', predicted: 'By a model' }),
      'How it is known to be a cataphor. Empty if it is not known to be one.', indexed('cataphor')),
    described('cataphor_kind', KIND_LEVELS, `The kind of cataphor. ${NEEDS_SYNTAX}`, indexed('kind')),
    described('bridge_entities', 'text', 'The numbers of the entities that it bridges to, with “; ” between them.',
      ({ source, mention }) =>
        mention.bridges?.map(({ entity }) => source.numbers.get(entity)).join(LIST_SEPARATOR)),
    described('bridge_relations', scheme?.bridgeRelations ?? [], 'The relations of those bridges, in the same order.',
      ({ mention: { bridges } }) =>
        bridges?.some(({ relation }) => relation)
          ? bridges.map(({ relation }) => relation).join(LIST_SEPARATOR)
          : undefined),
    described('quotation', [{ value: 'inside' }, { value: 'outside' }],
      'Whether its head word stands between quotation marks.', indexed('quotation')),
    described('speaker', 'text',
      'The name of whoever speaks the innermost quotation or turn around it, or else the speaker that the file gives its sentence. Empty in narration, and if unknown.',
      ({ source, mention }) => speakerOf(source, mention).name),
    described('speaker_entity', 'integer', 'That speaker’s number, if the speaker is an entity.',
      ({ source, mention }) => source.numbers.get(speakerOf(source, mention).entity ?? -1)),
  ];
}

/** The columns that come after the scheme's fields. */
export const PROVENANCE_COLUMNS = [
  described(
    'decided_by',
    [],
    'The person who last decided or changed it, or the model that proposed it. In an adjudicated layer, the annotators who agreed, or else “Adjudicator”. Empty if the file names nobody.',
    ({ source, mention }) => provenanceOf(source, mention).by,
  ),
  described(
    'reviewed',
    levelsOf({
      yes: 'A person made or accepted it, or it is the annotation of a file',
      no: 'A model’s prediction or suggestion that nobody has accepted',
    }),
    'Whether it is somebody’s annotation.',
    ({ source, mention }) => (provenanceOf(source, mention).isReviewed ? 'yes' : 'no'),
  ),
];
