/** `default` is the selected chain together with every cataphoric link. */
export type ArcMode = 'default' | 'chain' | 'cataphoric' | 'all' | 'none';

/** How a mention's extent is shown. Either way its entity's number follows it. */
export type Marks = 'brackets' | 'tints';

/** How much markup the reader draws over the text. */
export interface ReaderDisplay {
  readonly arcs: ArcMode;
  /** Brackets, unless it says otherwise. */
  readonly marks?: Marks;
  readonly singletons: boolean;
  readonly meters: boolean;
  readonly heat: boolean;
  /** Who speaks to whom, in the margin. */
  readonly speakers?: boolean;
}

export const DEFAULT_DISPLAY: ReaderDisplay = {
  arcs: 'default',
  singletons: false,
  meters: false,
  heat: false,
};

/** In a heat map a tint stands for a probability, so mentions have their brackets. */
export function marksOf({ marks = 'brackets', heat }: ReaderDisplay): Marks {
  return heat ? 'brackets' : marks;
}
