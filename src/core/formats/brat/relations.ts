export const BRIDGE_TYPE = 'Bridging';
export const SPLIT_TYPE = 'SplitAntecedent';

export type RelationKind = 'identity' | 'cataphora' | 'split' | 'bridge' | 'predication' | 'other';

/** brat leaves the names of relations to each project. The first that fits decides. */
const KINDS: readonly (readonly [RegExp, RelationKind])[] = [
  [/^bridg/i, 'bridge'],
  [/^split[-_]?ante/i, 'split'],
  [/^cop(ula.*)?$|appos/i, 'predication'],
  [/^(non|not|no[-_]|near)|assoc|bridg/i, 'other'],
  [/^cata(ph.*)?$/i, 'cataphora'],
  [
    /co[-_]?ref|ana(ph|f)|^(ana|ident(ity|ical)?|equiv.*|alias|same([-_]?as)?|anteced.*|refers?([-_]?to)?)$/i,
    'identity',
  ],
];

export function relationKind(type: string): RelationKind {
  return KINDS.find(([pattern]) => pattern.test(type))?.[1] ?? 'other';
}

export function bridgeRelation(type: string): string | undefined {
  return type.replace(/^bridg(e|ing)([-_:]|$)/i, '') || undefined;
}
