import {
  arcColumn,
  baseTypeOf,
  isSlotTarget,
  readValue,
  shortName,
  type Declaration,
  type Markup,
  type Relation,
} from './sheet.ts';

/** Which of a file's layers hold its coreference. */
export interface Scheme {
  /** A chain layer or a span layer. */
  readonly mentions: Declaration;
  readonly relations?: Declaration;
  /** The relation layer is a general one, in which only some labels mean coreference. */
  readonly mixed?: boolean;
  /** In a span layer with no relations, the column whose value the mentions of a chain share. */
  readonly chainColumn?: number;
}

export type Meaning = 'identity' | 'cataphor' | 'bridge' | 'split' | 'other';

/** What a column of the mention layer stands for. */
export type Role = 'type' | 'name' | 'attribute' | 'structure';

const COREFERENCE_LAYER = /[ck]oref|anaph|referent|mention|markable/i;
const COREFERENCE_LABEL = /^([ck]oref|ana$|anaph|[ck]ata$|[ck]ataph|ident|same)/i;
const CHAIN_FEATURE =
  /^(([ck]oref\w*|chain|cluster)|(entity|referent|ref|chain|cluster|group|set|character)[-_]?(id|index|num(ber)?|n[or]))$/i;
const ENTITY_TYPE = /^([A-Z_]{3,}|person|place|location|organi[sz]ation|object|event|time)$/;

/** Every layer that could be the coreference, the likeliest first. */
export function schemesOf({ layers, annotations, relations }: Markup): Scheme[] {
  const isNamed = ({ type }: Declaration): boolean => COREFERENCE_LAYER.test(shortName(type));
  const spans = layers.filter(({ kind }) => kind === 'SP');
  const chainColumns = new Map(spans.map((layer) => [layer, chainColumnOf(layer, annotations)]));
  const related = layers.flatMap((layer): Scheme[] => {
    const mentions = spans.find(({ type }) => layer.kind === 'RL' && type === baseTypeOf(layer));
    if (!mentions || /bridg|dependency/i.test(shortName(layer.type))) return [];
    const labels = relations.filter((other) => other.layer === layer).map(labelOf);
    if (labels.length === 0 && chainColumns.get(mentions) !== undefined) return [];
    if (isNamed(layer)) return [{ mentions, relations: layer }];
    const isOther = (label?: string): boolean =>
      label !== undefined && meaningOf(label, { mixed: true }) === 'other';
    if (!labels.some(isOther)) return [{ mentions, relations: layer }];
    const some = labels.some((label) => COREFERENCE_LABEL.test(label ?? ''));
    return some ? [{ mentions, relations: layer, mixed: true }] : [];
  });
  const alone = spans.filter(
    (layer) =>
      (isNamed(layer) || chainColumns.get(layer) !== undefined) &&
      !related.some(({ mentions }) => mentions === layer),
  );
  const used = new Set(annotations.map(({ layer }) => layer));
  const rank = (scheme: Scheme): number =>
    (used.has(scheme.mentions) ? 0 : 2) + (isNamed(scheme.relations ?? scheme.mentions) ? 0 : 1);
  return [
    ...layers.filter(({ kind }) => kind === 'CH').map((mentions) => ({ mentions })),
    ...related,
    ...alone.map((mentions) => ({ mentions, chainColumn: chainColumns.get(mentions) })),
  ].sort((a, b) => rank(a) - rank(b));
}

/** A feature's name tells, or failing that its values, in a layer that is named for coreference. */
function chainColumnOf(layer: Declaration, annotations: Markup['annotations']): number | undefined {
  const own = annotations.filter((annotation) => annotation.layer === layer);
  const name = shortName(layer.type);
  const columns = layer.features
    .map((feature, at) => ({
      feature,
      at,
      values: own.flatMap(({ values }) => readValue(values[at]) ?? []),
    }))
    .filter(({ at, values }) => rolesOf(layer)[at] !== 'structure' && (values[0] || !own[0]));
  const named = columns.find(({ feature }) => CHAIN_FEATURE.test(feature));
  if (named || !COREFERENCE_LAYER.test(name)) return named?.at;
  return columns.find(({ feature, values }) => {
    if (!/^(id|index|label|value|name|entity|referent)$/i.test(feature) || !values[0]) return false;
    if (values.every((value) => /^[a-z]*[-_]?\d+$/i.test(value))) return true;
    const isSole = /[ck]oref/i.test(name) && columns.length === 1;
    return isSole && !values.some((value) => ENTITY_TYPE.test(value));
  })?.at;
}

/** The column of a relation layer that names the relation, or -1. */
export function labelColumn({ features }: Declaration): number {
  const own = features.slice(0, -1);
  const named = own.findIndex((name) => /type|label|rel|value/i.test(name));
  return named < 0 && own.length > 0 ? 0 : named;
}

export function labelOf({ layer, values }: Relation): string | undefined {
  return readValue(values[labelColumn(layer)]);
}

export function meaningOf(label: string | undefined, { mixed }: Pick<Scheme, 'mixed'>): Meaning {
  if (/^(bridg\w*:aggr|split)/i.test(label ?? '')) return 'split';
  if (/^bridg/i.test(label ?? '')) return 'bridge';
  if (/^[ck]ata($|ph)/i.test(label ?? '')) return 'cataphor';
  return mixed && !COREFERENCE_LABEL.test(label ?? '') ? 'other' : 'identity';
}

/** `def` for `bridge:def`. */
export function bridgeRelation(label: string | undefined): string | undefined {
  return label?.replace(/^bridg[a-z]*[-:_ ]?/i, '') || undefined;
}

export function rolesOf(layer: Declaration, chainColumn?: number): Role[] {
  const { kind, features } = layer;
  const type = features.findIndex(
    (name, column) =>
      column !== chainColumn && /^(entity|(e|entity_?|reference)?type|value)$/i.test(name),
  );
  return features.map((name, column) => {
    const isArc = column === (kind === 'CH' ? arcColumn(layer) : chainColumn);
    if (isArc || !name || name.startsWith('ROLE_') || isSlotTarget(layer, column))
      return 'structure';
    if (column === type) return 'type';
    return name === 'identity' ? 'name' : 'attribute';
  });
}
