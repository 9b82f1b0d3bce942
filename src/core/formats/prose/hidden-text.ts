import type { TNode } from 'txml/txml';

export type Nodes = readonly (TNode | string)[];

export function nameOf(node: TNode): string {
  return node.tagName.replace(/^\w+:/, '');
}

export function childOf(node: TNode | undefined, name: string): TNode | undefined {
  return node?.children.find(
    (child): child is TNode => typeof child !== 'string' && nameOf(child) === name,
  );
}

export function attributeOf(node: TNode | undefined, name: string): string | undefined {
  const found = Object.entries(node?.attributes ?? {}).find(([key]) => key.endsWith(`:${name}`));
  return found?.[1] ?? undefined;
}

/** What a run or a style itself says of being hidden, if anything. */
function vanishes(node: TNode): boolean | undefined {
  const vanish = childOf(childOf(node, 'rPr'), 'vanish');
  return vanish && !['0', 'false', 'off'].includes(attributeOf(vanish, 'val') ?? '');
}

function stylesIn(nodes: Nodes): TNode[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [];
    return nameOf(node) === 'style' ? [node] : stylesIn(node.children);
  });
}

export type HiddenTest = (run: TNode, paragraph: TNode | undefined) => boolean;

/** Word hides a run by its own setting, else by its style, else by its paragraph's style. */
export function hiddenTest(styleSheet: Nodes): HiddenTest {
  const styles = new Map(
    stylesIn(styleSheet).map((style) => [attributeOf(style, 'styleId'), style]),
  );
  const byStyle = (reference: TNode | undefined, depth = 0): boolean | undefined => {
    const style = reference && styles.get(attributeOf(reference, 'val'));
    if (!style || depth > styles.size) return undefined;
    return vanishes(style) ?? byStyle(childOf(style, 'basedOn'), depth + 1);
  };
  return (run, paragraph) =>
    vanishes(run) ??
    byStyle(childOf(childOf(run, 'rPr'), 'rStyle')) ??
    byStyle(childOf(childOf(paragraph, 'pPr'), 'pStyle')) ??
    false;
}
