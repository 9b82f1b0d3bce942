import type { EntityId } from '../../../core/doc/layer.ts';
import type { Span } from '../../../core/doc/span.ts';
import type { Scene } from './scene.ts';

export interface Openers {
  readonly onOpenEntity: (entity: EntityId) => void;
  readonly onOpenPassage: (span: Span) => void;
}

export interface FigureProps extends Openers {
  readonly scene: Scene;
  /** The text's title, for the heading of an exported figure. */
  readonly title: string;
  /** Begins a file's name. */
  readonly stem: string;
  /** Whose annotation it is, and how much is unreviewed. It ends every caption. */
  readonly source: string;
  readonly asTable: boolean;
}
