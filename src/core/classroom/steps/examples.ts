/** A text on which a shipped model really shows an effect. Tests pin each claim. */
export interface AlgorithmExample {
  readonly title: string;
  /** In the brackets notation. */
  readonly text: string;
  /** A name in `TEACHING_SYSTEMS`. */
  readonly system: string;
  /** What to look for. */
  readonly hint: string;
}

const DOCTOR = '[John]1 thanked [the doctor]2 because [he]1 felt better.';
const TRAIN = '[Tom]1 missed [the train]2, so [he]1 called [Peter]3.';
const NINA = '[Mara]1 opened [the door]2. [She]1 waved. Then [Nina]3 arrived, and [she]3 sat down.';

export const STEPPER_EXAMPLES = {
  growing: {
    title: 'Two chains grow',
    text: '[Mrs. Reed]1 met [Mr. Hale]2. [She]1 gave [him]2 [a book]3, and [he]2 thanked [her]1.',
    system: 'base',
    hint: 'Each pronoun takes its best earlier candidate, and the links add up to two chains.',
  },
  closest: {
    title: 'The closest is not the best',
    text: DOCTOR,
    system: 'closest-first',
    hint: 'Closest-first gives “he” to the doctor. Change the system to Best-first, which has the same scores.',
  },
  ranker: {
    title: 'Pairs against clusters',
    text: NINA,
    system: 'base',
    hint: 'The pair model ties “she” to “She”, because the words match. The Cluster ranker gets both right.',
  },
  forwardHelps: {
    title: 'A forward link that helps',
    text: 'When [he]1 arrived, [Tom]1 sat down.',
    system: 'cata-feat',
    hint: '“he” finds “Tom” ahead. Best-first, which only looks back, misses the link.',
  },
  forwardHurts: {
    title: 'A forward link that hurts',
    text: TRAIN,
    system: 'cata-feat',
    hint: 'Once it may look ahead, “he” prefers “Peter” to “Tom”. Best-first gets this right.',
  },
  gateStops: {
    title: 'The gate stops it',
    text: TRAIN,
    system: 'cata-class-strict',
    hint: 'At 0.9 the gate is shut for “he”, so “Tom” wins. Lower the gate to 0.5, and the mistake is back.',
  },
  network: {
    title: 'A neural ranker on a cataphor',
    text: 'Because [she]1 was ill, [Sarah]1 stayed at [home]2.',
    system: 'general-fast',
    hint: 'The network weighs “Sarah”, who is still ahead, against starting a new entity.',
  },
} as const satisfies Record<string, AlgorithmExample>;

export interface IlpExample extends AlgorithmExample {
  /** The family of constraints whose switch changes the chains. */
  readonly family: string;
}

export const ILP_EXAMPLES = {
  permit: {
    title: 'No permit, no forward link',
    text: '[Tom]1 was late, and [he]1 ran. [The bus]2 had gone. [The street]3 was empty. Then [he]1 saw [Peter]4.',
    system: 'ilp-class',
    family: 'resolve only cataphora',
    hint: 'Switch off “No forward link without a permit”, and the second “he” links forward to “Peter” without paying for a permit.',
  },
  resolveAll: {
    title: 'A constraint that hurts',
    text: '[Sarah]1 missed [the train]2. [She]1 called [Emma]3.',
    system: 'ilp-class-resolveall',
    family: 'resolve all cataphora',
    hint: 'Permits are worth having, so mentions link forward just to keep one. Switch off “A permit must be used” to mend it.',
  },
  anaphoricity: {
    title: 'Only anaphors link back',
    text: '[Mrs. Reed]1 locked [her]1 door and took [her]1 bag to [Mrs. Hale]2.',
    system: 'ilp-anaphoricity',
    family: 'resolve only anaphora',
    hint: 'Switch off “Only an anaphor links back”, and “Mrs. Hale” is taken for “Mrs. Reed”.',
  },
  transitivity: {
    title: 'Transitivity parts two people',
    text: DOCTOR,
    system: 'ilp-class',
    family: 'transitivity',
    hint: '“he” is linked with both men. Switch on “Links must be consistent”, and the weaker link has to go.',
  },
} as const satisfies Record<string, IlpExample>;
