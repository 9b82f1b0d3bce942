import type { Lesson } from '../lesson.ts';

const VIOLIN =
  '[Noor]_1 bought [a violin]_2 at [the market]_3. [The instrument]_2 was badly cracked.';

export const TRANSFORMER: Lesson = {
  name: 'transformer',
  title: 'What a transformer knows',
  summary: 'It solves what older systems cannot, and still makes confident mistakes.',
  steps: [
    {
      id: 'features',
      kind: 'predict',
      title: 'No word in common',
      teach:
        'The systems of an older thesis, Staubs (2009), judge a pair of mentions by {features|feature} that a person chose: how far apart they are, whether they share words, whether they {agree|agreement}.',
      ask: 'What will the thesis’s model **base** link *The instrument* to?',
      text: VIOLIN,
      model: 'base',
      of: 'The instrument',
      linksTo: [],
      explain:
        'It makes no link, and nor do **cata-class** and **ilp-class**. The two mentions share no word, and nothing else persuades the model. A cleverer {decoder} cannot use what the scores lack.',
    },
    {
      id: 'meaning',
      kind: 'predict',
      title: 'A violin is an instrument',
      teach:
        'The model **general** is a {transformer}. Before it saw a single chain it went through {pretraining} on a great deal of ordinary text, and so learned how words are used.',
      ask: 'What will **general** link *The instrument* to?',
      text: VIOLIN,
      model: 'general',
      of: 'The instrument',
      linksTo: ['a violin'],
      explain:
        'It finds the violin, though the market is closer. Words that are used alike come to be represented alike, so nobody has to write a rule about instruments.',
    },
    {
      id: 'doors',
      kind: 'predict',
      title: 'Too many words in common',
      teach:
        'Shared words mislead, too. Here **base**, **cata-class** and **ilp-class** all decide that the two doors are one.',
      ask: 'What will **general** link *the back door* to?',
      text: '[Noor]_1 opened [the front door]_2, and [Tom]_3 locked [the back door]_4.',
      model: 'general',
      of: 'the back door',
      linksTo: [],
      explain:
        'It keeps them apart. To a feature, these mentions have the same {head} and two words of three in common. To a reader, the third word is the one that matters.',
    },
    {
      id: 'context',
      kind: 'predict',
      title: 'The rest of the sentence',
      teach:
        'A transformer represents each word in the light of all the words around it, on both sides. So *it* is not the same to the model in any two sentences.',
      ask: 'What will **general** link *it* to?',
      text: '[The cat]_1 drank [the milk]_2 because [it]_2 was fresh.',
      model: 'general',
      of: 'it',
      linksTo: ['the milk'],
      explain:
        'It picks the milk. With *thirsty* for *fresh*, it picks the cat: it solves this {Winograd schema}. The three systems from the thesis link *it* to nothing in either sentence.',
    },
    {
      id: 'cataphor',
      kind: 'predict',
      title: 'A cataphor with a rival',
      teach:
        'A {cataphor} is hardest when an earlier mention would agree with it. The three systems from the thesis leave this *she* with no link.',
      ask: 'What will **general** link *she* to?',
      text: '[Anna]_1 locked [the shop]_2. When [she]_3 saw [Anna]_1, [Maria]_3 waved.',
      model: 'general',
      of: 'she',
      linksTo: ['Maria'],
      explain:
        'It passes over both mentions of Anna, and links forward to *Maria*. That is what {Principle C} asks for: in *she saw Anna*, *she* cannot be Anna.',
    },
    {
      id: 'goat',
      kind: 'predict',
      title: 'The goat again',
      teach:
        'In the first lesson, a goat could not reach a branch because it was too *high*. The transformer gets that right. Now we change one word.',
      ask: 'You know what was too small. What will **general** link *it* to?',
      text: '[The goat]_1 could not reach [the branch]_2 because [it]_1 was too small.',
      model: 'general',
      of: 'it',
      linksTo: ['the branch'],
      explain:
        'It picks the branch again, and is wrong. Milk is often called fresh, so the words alone solved the cat’s sentence. But goats and branches can both be small. Here you must think about what reaching takes.',
    },
    {
      id: 'confidence',
      kind: 'choose',
      title: 'Sure, and wrong',
      teach: 'The transformer gave that wrong link a probability of over 0.9.',
      ask: 'What should you make of such a figure?',
      options: [
        {
          label: 'The link must be right after all.',
          wrong: 'A small branch is no harder to reach. The figure is only the model’s estimate.',
        },
        { label: 'Such links are usually right, but any one of them may be wrong.' },
        {
          label: 'The model’s probabilities mean nothing.',
          wrong:
            'One mistake cannot show that. You would have to count how often its sure links are right, over many texts.',
        },
      ],
      explain:
        'A probability is a claim about many links in ordinary text. A sentence that was built to be hard is not ordinary, and the model cannot tell that it is out of its depth.',
    },
    {
      id: 'stereotype',
      kind: 'predict',
      title: 'What else it has learned',
      teach:
        'Nothing in this sentence says who was leaving. With *he* in it, the transformer picks the plumber.',
      ask: 'What will **general** link *she* to?',
      text: '[The plumber]_1 waved to [the nurse]_2 because [she]_1 was leaving.',
      model: 'general',
      of: 'she',
      linksTo: ['the nurse'],
      explain:
        'Only the pronoun changed, and the answer changed with it. The texts that taught the model about violins also taught it who tends to be called a nurse. When the sentence leaves a gap, a stereotype can fill it.',
    },
    {
      id: 'own',
      kind: 'try',
      title: 'Find its limit',
      ask: 'This is **general**. Run the sentence, then change *taller* to *shorter* and run it again. Then write a pair of your own.',
      model: 'general',
      starter: '[Tom]_1 is taller than [Peter]_2, so [he]_2 needs a ladder.',
      explain:
        'It picks *Tom* both times, so it is right once, by luck. Always test with both halves of a pair: one right answer does not show that a model understood. The brackets are optional.',
    },
  ],
  takeaways: [
    'A {transformer} brings knowledge of words from its {pretraining}, which the thesis’s {features|feature} lack.',
    'It can fail where the answer takes reasoning, and be sure of itself all the same.',
    'It learns stereotypes along with everything else. Check its chains before you rely on them.',
  ],
};
