import { GLOSSARY } from '../../../ui/common/glossary.ts';

/** Each term as it is headed, with its definition. The rest of the app's glosses are reused. */
const DEFINITIONS: Readonly<Record<string, string>> = {
  Agreement:
    'The match between a pronoun and its antecedent in person, number and gender. (Agreement between annotators is another matter: how alike their annotations are.)',
  Anaphora:
    'Depending on an earlier mention, as “she” does in “Mara paid before she left.” The dependent mention is an anaphor. In binding theory that word is narrower, and covers only reflexives and reciprocals.',
  'Anaphoric link': GLOSSARY.anaphoric,
  Anaphoricity: 'Whether a mention has an antecedent at all, or brings in a new entity.',
  Announcing: GLOSSARY.announcing,
  Antecedent: 'The earlier mention that another depends on for its meaning.',
  Anticipatory: GLOSSARY.anticipatory,
  'B³': 'A metric that scores each mention by how well its response chain overlaps its key chain, and takes the average. Said “B-cubed”.',
  'Best-first': 'Linking each mention to its likeliest candidate, if that passes the threshold.',
  Binding:
    'One phrase binds another when it c-commands it and the two carry the same index, the small number that marks them as meaning the same.',
  'Bound variable':
    'A pronoun whose value varies with a quantifier, and so does not refer to any one person or thing: “No pilot trusts her luck.”',
  Bridging: GLOSSARY.bridge,
  'C-command':
    'A phrase c-commands its sister in the syntax tree, and everything inside that sister. A subject c-commands its object, but not the other way round.',
  Candidate: 'A mention, or a cluster, that a resolver considers linking a mention to.',
  Cataphor:
    'A mention that takes its meaning from a later one, like “she” in “Before she left, Mara paid.”',
  Cataphora: 'Depending on a later mention, the postcedent. It is also called backwards anaphora.',
  'Cataphoric link': GLOSSARY.cataphoric,
  CEAF: 'A metric that pairs key chains with response chains one to one, as well as possible. CEAF-m counts the mentions that partners share. CEAF-e weighs every entity equally.',
  Chain: 'All the mentions of one entity in a text.',
  'Closest-first': 'Linking each mention to the nearest candidate that passes the threshold.',
  Cluster: 'A chain as far as a resolver has built it.',
  'Cluster ranker':
    'A resolver whose candidates are the clusters built so far, so that it can use what is known of every member.',
  'CoNLL F1': GLOSSARY.conll,
  Constraint: 'A rule that every solution of an integer program must obey.',
  Coreference:
    'Two mentions corefer when they refer to the same entity. Unlike anaphora it has no direction, and neither need depend on the other: two uses of one name corefer.',
  Decoder: GLOSSARY.decoder,
  Deixis:
    'Reference that depends on who is speaking, where and when: “I”, “you”, “here”, “tomorrow”.',
  Entity: 'What a mention refers to: a person, a thing, a place, an event or an idea.',
  Expletive:
    'A word that fills a place in the grammar and refers to nothing: “It is snowing”, “There is a problem.”',
  F1: 'The harmonic mean of recall and precision. It is high only when both are.',
  F̄: GLOSSARY.fbar,
  Feature:
    'One fact about a mention or a pair that a model is given, such as whether the two share a word. The model learns how much each one counts.',
  Fronted: GLOSSARY.fronted,
  Gate: GLOSSARY.permit,
  GUM: 'The Georgetown University Multilayer corpus: English texts of many genres, annotated by Amir Zeldes and Georgetown students.',
  Head: 'The main word of a phrase: “map” in “an old map of the island”.',
  ILP: 'An integer linear program: whole-number variables, here 0 or 1, each with a cost, and constraints on them. A solver finds the cheapest values that obey every constraint.',
  Key: 'The chains that are taken to be right, also called the gold annotation.',
  Mention: GLOSSARY.mention,
  'Mention ranker':
    'A resolver that is trained to compare a mention’s candidates with each other, and to put the right one first.',
  'Mention-pair model':
    'A classifier that sees two mentions at a time, and says how likely it is that they corefer.',
  MUC: 'A metric that counts the fewest links that hold each chain together. A split chain costs one link of recall, and a wrong merge one of precision. It is named after the Message Understanding Conferences.',
  'Null cluster': GLOSSARY.nullCluster,
  Postcedent:
    'The later mention that a cataphor depends on. Many books call it the antecedent all the same.',
  Precision: 'The share of the response that is right.',
  Pretraining:
    'Training a network on a great deal of plain text, by having it fill in or spot altered words, before it is taught a task such as coreference.',
  'Principle A':
    'A reflexive or a reciprocal (“each other”) must be bound in its local domain: roughly, its own clause.',
  'Principle B':
    'A plain pronoun must not be bound in its local domain. In “Mara saw her”, “her” is not Mara.',
  'Principle C':
    'A name or a description (an R-expression) must not be bound at all. In “She said that Mara paid”, “she” is not Mara.',
  Quoted: GLOSSARY.quoted,
  Recall: 'The share of the key that the response found.',
  Reflexive:
    'A pronoun such as “herself”, which normally takes its meaning from another phrase of its own clause: “Mara cut herself.”',
  Resolver: 'A program that sorts the mentions of a text into chains.',
  Response: 'The chains that are being scored, usually a resolver’s.',
  Singleton: GLOSSARY.singleton,
  'Singular they':
    '“They” for one person, whose gender is unknown or beside the point, or whose own pronoun it is.',
  'Split antecedents': GLOSSARY.splitAntecedents,
  Threshold: GLOSSARY.threshold,
  Transformer:
    'A neural network that represents each word as a list of numbers, worked out from all the words around it.',
  Transitivity:
    'If A corefers with B, and B with C, then A corefers with C. It is what turns links into chains.',
  'Winograd schema':
    'Two sentences that differ in a word or two, so that a pronoun changes its antecedent. Knowledge of the world tells them apart, and grammar does not.',
};

export interface GlossaryEntry {
  /** How a lesson names it: its heading in lower case. */
  readonly term: string;
  readonly heading: string;
  readonly definition: string;
}

export const ENTRIES: ReadonlyMap<string, GlossaryEntry> = new Map(
  Object.entries(DEFINITIONS).map(([heading, definition]) => {
    const term = heading.toLowerCase();
    return [term, { term, heading, definition }];
  }),
);

export function glossaryLink(term: string): string {
  return `#/learn/glossary?term=${encodeURIComponent(term)}`;
}
