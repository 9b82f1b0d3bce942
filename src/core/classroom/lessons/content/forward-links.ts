import type { Finding, Lesson } from '../lesson.ts';

const HARBOUR = 'When [he]_1 reached [the harbour]_2, [Mr. Hale]_1 sold [the boat]_3.';
const SHOP =
  '[Mr. Hale]_1 opened [the shop]_2. [He]_1 swept [the floor]_3, and then [he]_1 counted [the money]_4.';
const BASE: Finding = { system: 'base', description: 'Links run back only', fbar: 71.4 };
const UNGATED: Finding = {
  system: 'cata-feat',
  description: 'Both ways, with features for order and quotation',
  fbar: 66.6,
};

export const FORWARD_LINKS: Lesson = {
  name: 'gate-and-ilp',
  title: 'Why allowing cataphora hurts',
  summary: 'Forward links break chains. See what a gate and an integer program do about it.',
  steps: [
    {
      id: 'promise',
      kind: 'predict',
      title: 'The promise',
      teach:
        'A resolver that only looks back cannot link a {cataphor} to its {postcedent}. The obvious cure is to let each mention choose among later candidates too. This lesson follows Staubs (2009), a thesis that tried it.',
      ask: 'The model **cata-class** may link in either direction. What will it link *he* to?',
      text: HARBOUR,
      model: 'cata-class',
      of: 'he',
      linksTo: ['Mr. Hale'],
      explain: 'It works: *he* links forward to *Mr. Hale*. Now for the price.',
    },
    {
      id: 'harm',
      kind: 'stepper',
      title: 'The price',
      teach:
        'This text has no cataphor. Each mention takes its one likeliest candidate, on either side.',
      ask: 'Step to the end, and watch what the two pronouns choose.',
      text: SHOP,
      system: 'cata-feat',
      notice: 'He',
      explain:
        '*He* chooses the later *he*, and *he* chooses *He*. Neither has a link left for *Mr. Hale*, so his chain falls in two. The backward-only model gets this text right.',
    },
    {
      id: 'why',
      kind: 'choose',
      title: 'What went wrong?',
      teach:
        'It happens across a whole corpus too. {F̄} is an average of three metrics, measured here on {GUM}.',
      ask: 'Think of the two pronouns. Why do forward links do so much harm?',
      findings: [
        BASE,
        { system: 'cata-base', description: 'Links run both ways', fbar: 65.1 },
        UNGATED,
      ],
      options: [
        {
          label: 'The forward link joined two different people.',
          wrong: '*He* and *he* really are the same man. The link was true.',
        },
        { label: 'A true forward link used up the link that the chain needed.' },
        {
          label: 'The model missed too many cataphors.',
          wrong:
            'The backward-only model links none of them forward, and scores higher. Fewer than one mention in a hundred is a cataphor.',
        },
      ],
      explain:
        'When every link runs back, a chain of true links leads to the first mention. With both directions, mentions can pair off into islands. So the loss is mostly in {recall}: there is very little to gain, and every chain is at risk.',
    },
    {
      id: 'gate',
      kind: 'choose',
      title: 'A gate',
      teach:
        'The first repair is a {gate}: a classifier that gives each mention a permit to look forward, or refuses it. It is trained to say yes if a mention has no earlier coreferent, or if the next one is closer to it than the previous one, or if it is in a quotation.',
      ask: 'By that rule, should *the shop* have a permit?',
      text: SHOP,
      options: [
        { label: 'Yes' },
        {
          label: 'No: it is not a cataphor.',
          wrong: 'True, but the rule does not ask that. Does it have an earlier coreferent?',
        },
        {
          label: 'No: it is mentioned only once.',
          wrong:
            'Then it has no earlier coreferent, and that is the first of the three conditions.',
        },
      ],
      explain:
        'Every first mention and every {singleton} qualifies, so most mentions do. A permit is a far weaker thing than being a cataphor. At the usual {threshold} of 0.5, the gate lets our troublesome *He* straight through.',
    },
    {
      id: 'strict',
      kind: 'predict',
      title: 'A stricter gate',
      teach: 'The gate gives *He* a probability of about 0.8. Suppose that we demand 0.9.',
      ask: 'What will *He* link to now?',
      text: SHOP,
      model: 'cata-class',
      gateThreshold: 0.9,
      of: 'He',
      linksTo: ['Mr. Hale'],
      explain:
        'With the way forward barred, *He* falls back on *Mr. Hale*, and the chain is whole again.',
    },
    {
      id: 'strict-cost',
      kind: 'predict',
      title: 'And the real cataphor?',
      ask: 'The gate is still at 0.9. What will *he* link to in our first sentence?',
      text: HARBOUR,
      model: 'cata-class',
      gateThreshold: 0.9,
      of: 'he',
      linksTo: [],
      explain:
        'The gate shuts out the real cataphor too. It decides first and alone, so even a good postcedent cannot persuade it. The strict gate helps mostly by turning the new ability off.',
    },
    {
      id: 'joint',
      kind: 'predict',
      title: 'Decide everything at once',
      teach:
        'The second repair is an integer linear program, or {ILP}. Each possible link and each permit is a variable, 0 or 1. Likely ones have a negative cost, and unlikely ones a positive cost. A solver finds the cheapest setting of them all that obeys some {constraints|constraint}.\nHere the only rule is *no forward link without a permit*. Nothing limits a mention to one link.',
      ask: 'What will the program **ilp-class** link *He* to?',
      text: SHOP,
      model: 'ilp-class',
      of: 'He',
      linksTo: ['Mr. Hale', 'he'],
      explain:
        'It keeps both links, so the forward one no longer crowds out the backward one. And since permits are settled together with links, it also resolves the cataphor at the harbour.',
    },
    {
      id: 'constraint',
      kind: 'ilp',
      title: 'One constraint too many',
      teach:
        'It is tempting to add the converse: *a mention with a permit must link forward*. The program below has both rules. Look at what happens to the shop, the floor and the money.',
      ask: 'Switch off the constraint that is doing the damage.',
      text: SHOP,
      system: 'ilp-class-resolveall',
      switchOff: 'resolve all cataphora',
      explain:
        'The thesis calls this rule “resolve all cataphora”. With it on, *the shop*, *the floor* and *the money* form one chain. The first two want their permits so much that a bad link is worth the cost. With it off, they come apart. The rule would suit true cataphors, but permits are not that.',
    },
    {
      id: 'verdict',
      kind: 'choose',
      title: 'The verdict',
      ask: 'What do these results support? A few tenths of a point are within chance here.',
      findings: [
        BASE,
        UNGATED,
        { system: 'cata-class', description: 'With the gate', fbar: 69 },
        { system: 'cata-class at 0.9', description: 'With the strict gate', fbar: 71.6 },
        { system: 'ilp-class', description: 'The integer program', fbar: 71.4 },
        { system: 'ilp-class-resolveall', description: 'With “resolve all cataphora”', fbar: 54.4 },
      ],
      options: [
        {
          label: 'The strict gate beats looking back only.',
          wrong: 'Its lead is well within chance: a paired test gives p = 0.531.',
        },
        {
          label: 'The gate and the program make no difference.',
          wrong: 'Compare them with the second row. They win back up to five points.',
        },
        { label: 'At best the repairs undo the harm, and gain nothing beyond that.' },
      ],
      explain:
        'Cataphors are rare, and a backward link from the postcedent gives the same chain, so the metrics have little to reward. Forward links are worth having when you care which mention depends on which.',
    },
    {
      id: 'own',
      kind: 'try',
      title: 'Make an island',
      ask: 'This is **cata-class** with its usual gate. Write a text in which you expect two pronouns to pair off and lose their name, and run it.',
      model: 'cata-class',
      starter: '[Tom]_1 came home late. [He]_1 was tired. [He]_1 fell asleep at once.',
      explain:
        'Identical pronouns attract each other more than a name attracts either. Take the last sentence away, and see whether the chain mends. The brackets are optional.',
    },
  ],
  takeaways: [
    'With one link for each mention, a true forward link can still break a chain.',
    'A {gate} limits the harm, but its permits are not cataphors.',
    'An {ILP} decides links and permits together. On GUM it draws level with looking back only.',
  ],
};
