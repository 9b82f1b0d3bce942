/** A node with children is a production; one without is a word or an unexpanded phrase. */
export interface LabelledTree {
  readonly label: string;
  readonly children: readonly LabelledTree[];
}

export interface Fragment {
  /** In brackets, such as `(NP (DT the) NN)`. */
  readonly key: string;
  readonly value: number;
}

/** The default decay of SVM-light-TK. */
export const TREE_DECAY = 0.4;

/**
 * The feature space of the subset-tree kernel of Collins and Duffy (2001), written out: the dot
 * product of two trees' fragments is their kernel. Their number is exponential in a tree's
 * productions, so simplify it first.
 */
export function treeFragments(tree: LabelledTree, decay: number): Fragment[] {
  const values = new Map<string, number>();
  const step = Math.sqrt(decay);
  const rootedAt = (node: LabelledTree): Fragment[] => {
    if (node.children.length === 0) return [];
    let open: Fragment[] = [{ key: `(${escaped(node.label)}`, value: step }];
    for (const child of node.children) {
      const choices = [{ key: escaped(child.label), value: 1 }, ...rootedAt(child)];
      open = open.flatMap((left) =>
        choices.map(({ key, value }) => ({ key: `${left.key} ${key}`, value: left.value * value })),
      );
    }
    const closed = open.map(({ key, value }) => ({ key: `${key})`, value }));
    for (const { key, value } of closed) values.set(key, (values.get(key) ?? 0) + value);
    return closed;
  };
  rootedAt(tree);
  return [...values].map(([key, value]) => ({ key, value }));
}

export function escaped(label: string): string {
  return label.replace(/[\\() ]/g, '\\$&');
}
