import type { Span } from '../../../doc/span.ts';
import type { Discourse } from '../features/discourse.ts';
import type { Deixis } from './deixis.ts';
import type { Parties, Party } from './parties.ts';
import type { Talk } from './turns.ts';

/** The transformer's view of a quotation: a probability for each of the mentions near it. */
export interface Voices {
  readonly span: Span;
  readonly mentions: Int32Array;
  readonly speaker: Float32Array;
  readonly addressee: Float32Array;
}

/** All that is known of a text when its speakers are sought. */
export interface Scene {
  readonly discourse: Discourse;
  readonly talk: Talk;
  readonly deixis: Deixis;
  readonly parties: Parties;
  /** In document order. Absent if the small network reads alone. */
  readonly voices?: readonly Voices[];
  /**
   * The parties whose names may turn out to be aliases, and so are no evidence of who is present.
   */
  readonly doubtful?: ReadonlyMap<Party, unknown>;
}
