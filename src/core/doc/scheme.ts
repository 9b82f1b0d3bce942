// An annotation scheme: what is coded about mentions, entities and links, and with which values.

/** A link's value is kept on its dependent mention, since most links are derived and not stored. */
export type FieldTarget = 'mention' | 'entity' | 'link';

/** One of a closed set: a field's value, an entity type or a bridging relation. */
export interface SchemeValue {
  readonly value: string;
  /** The keyboard key that assigns this value while coding. */
  readonly key?: string;
  /** The number of one of the theme's entity colours, from 1 to `COLOUR_COUNT`. */
  readonly colour?: number;
  readonly guideline?: string;
  /**
   * The value's earlier names, and the values that were merged into it. Data from elsewhere may
   * still use them.
   */
  readonly formerly?: readonly string[];
}

/** Limits a field to some mentions. A mention must pass every test that is given. */
export interface FieldScope {
  /** Forms of mention, by the names that Search gives them. */
  readonly forms?: readonly string[];
  readonly position?: 'first' | 'later';
  readonly entityTypes?: readonly string[];
  readonly cataphorsOnly?: true;
  /** Another field of the mention must have one of these values. */
  readonly when?: { readonly field: string; readonly values: readonly string[] };
}

export interface Field {
  /** The name of the attribute that holds its value. No two fields of a scheme share one. */
  readonly name: string;
  readonly on: FieldTarget;
  /** A flag's values are `yes` and `no`, and free text has none. */
  readonly kind: 'choice' | 'flag' | 'text';
  readonly values: readonly SchemeValue[];
  readonly required?: true;
  readonly scope?: FieldScope;
  readonly guideline?: string;
  readonly formerly?: readonly string[];
}

/**
 * An annotation scheme describes the data but holds none: the values are attributes of mentions and
 * entities.
 */
export interface Scheme {
  readonly name: string;
  readonly fields: readonly Field[];
  readonly entityTypes: readonly SchemeValue[];
  readonly bridgeRelations: readonly SchemeValue[];
  /** In Markdown. */
  readonly guidelines: string;
}

export const COLOUR_COUNT = 12;

export const EMPTY_SCHEME: Scheme = {
  name: '',
  fields: [],
  entityTypes: [],
  bridgeRelations: [],
  guidelines: '',
};

export const FLAG_VALUES: readonly SchemeValue[] = [
  { value: 'yes', key: 'y', colour: 3 },
  { value: 'no', key: 'n', colour: 7 },
];

/** Attributes that the formats and the editor keep for themselves. No field may have such a name. */
export const BOOKKEEPING: ReadonlySet<string> = new Set([
  'note',
  'minspan',
  'suggested',
  'eid',
  'etype',
  'head',
  'identity',
]);
