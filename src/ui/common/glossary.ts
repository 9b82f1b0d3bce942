export const GLOSSARY = {
  mention: 'A stretch of text that refers to someone or something.',
  anaphoric: 'A link from a mention back to an earlier one, its antecedent.',
  cataphoric: 'A link from a mention forward to a later one, its postcedent.',
  cataphor:
    'How likely it is that this mention takes its meaning from a later one, like “she” in “Before she left, Mara paid.”',
  permit:
    'The gate of Staubs (2009): may this mention link forward at all? It is high for most first mentions, so it does not mean that the mention is a cataphor.',
  fronted:
    'A pronoun in a clause or phrase put in front of the main clause: “Before she left, Mara paid.”',
  quoted: 'A pronoun in a quotation whose speaker is named after it: “‘I am going,’ John said.”',
  anticipatory: 'An “it” that holds the place of a later clause: “It is odd that he left.”',
  announcing: 'A phrase that points to what comes next: “This is the plan: we wait.”',
  annotated: 'The file says so.',
  inferred: 'Worked out from the chain and the syntax; nothing states it directly.',
  predicted: 'The system chose it.',
  singleton: 'An entity that is mentioned only once.',
  candidates:
    'The mentions that the system considered linking this one to, likeliest first. The arrow gives the side, and the number how many sentences away.',
  entityCandidates:
    'The entities that this mention could join, each shown by its likeliest mention with the members that it had at this point, and the chance that it starts a new one. The arrow gives the side, and the number how many sentences away.',
  clusterCandidates:
    'The clusters that this mention could join, each shown by its nearest mention, with the members that it had at this point. The arrow gives the side, and the number how many sentences away.',
  nullCluster: 'The choice of no cluster at all: the mention starts a new entity.',
  uncalibrated:
    'An SVM gives margins, not probabilities. These figures keep the margins’ order and the decision at 0.5, but 0.9 does not mean right nine times in ten.',
  anaphoricityThreshold:
    'The anaphoricity classifier must exceed this before a mention takes its best candidate. Raise it for fewer links.',
  errorReduction:
    'The share of the baseline’s error, 100 less its F1, that this system removes. It is negative for a worse system.',
  threshold: 'The probability that a link must exceed. Raise it for fewer, surer links.',
  rankerThreshold:
    'How sure the system must be that a mention joins its likeliest entity, rather than starting a new one. Raise it for fewer, surer links.',
  moved: 'This mention links differently since the system or a threshold was changed.',
  decoder: 'The step that turns the candidates’ probabilities into whole chains.',
  weights:
    'Features that go together are weighed as one group, since alone their weights mislead. The figures add up to the candidate’s lead. Open a row to see the features that differ: “it” is the selected mention.',
  predictedType:
    'The type of entity that the model predicts: the commonest among the chain’s mentions.',
  bridge: 'A link by association, not identity: from “the hull” to “her kayak”.',
  association:
    'Select a mention to see a dotted arc to another entity that it depends on: a bridge (“the hull” to “her kayak”), or each of its split antecedents (“Mara met Jo. They left.”).',
  splitAntecedents: 'Separate entities that one plural mention gathers: “Mara met Jo. They left.”',
  conll: 'The mean F1 of MUC, B³ and CEAF-e: the usual single score for coreference.',
  fbar: 'The mean F1 of MUC, B³ and CEAF-m, as in Staubs (2009).',
  tTest:
    'The chance of a difference this large if the two systems were equally good, by a two-tailed t-test paired over the documents’ own scores. It is the thesis’s test.',
  bootstrap:
    'The chance of a difference this large if the two systems were equally good, by resampling the test documents and scoring the whole corpus each time.',
  mainLayer:
    'A document can hold several annotations. Export, training, Search and Compare use its main one.',
  modelLabelled:
    'A language model wrote and annotated this text. No person has checked the labels.',
  loss: 'How badly the model fits its training examples. Training lowers it step by step.',
} as const;
