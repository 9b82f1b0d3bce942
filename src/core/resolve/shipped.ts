export interface ShippedModel {
  /** Its file is `NAME.model`. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly system: string;
  readonly group: 'shipped' | 'papers';
}

export const DEFAULT_MODEL = 'general';

function paperModel(system: string, summary: string): ShippedModel {
  return { name: system, title: system, summary, system, group: 'papers' };
}

export const SHIPPED_MODELS: readonly ShippedModel[] = [
  {
    name: DEFAULT_MODEL,
    title: 'General',
    summary: 'For any English text, in GUM’s scheme: every kind of entity.',
    system: 'postcedent',
    group: 'shipped',
  },
  {
    name: 'fiction',
    title: 'Fiction',
    summary: 'People and places in novels, in LitBank’s scheme.',
    system: 'postcedent',
    group: 'shipped',
  },
  {
    name: 'ontonotes',
    title: 'OntoNotes',
    summary: 'OntoNotes’ rules, learned from OntoGUM: no singletons and no predication.',
    system: 'postcedent',
    group: 'shipped',
  },
  paperModel('base', 'The thesis’s baseline: links run backward only.'),
  paperModel('cata-class', 'Links may run forward when the permit classifier allows it.'),
  paperModel('ilp-class', 'An integer program decides links and permits jointly.'),
  paperModel('cluster-joint', 'An SVM ranks the clusters so far and a null cluster.'),
  paperModel('cluster-paths-trees', 'The joint cluster ranker with parse paths and a tree kernel.'),
];

/** Small models that only the stepper and the ILP explorer offer, each named after its system. */
export const CLASSROOM_MODELS: readonly string[] = ['mention-ranking', 'ilp-anaphoricity'];
