import { Image } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Document } from '../../core/model/document.ts';
import type { Layer, MentionId } from '../../core/model/layer.ts';
import type { Span } from '../../core/model/span.ts';
import { Button } from '../kit/button.tsx';

interface FigureButtonProps {
  readonly document: Document;
  readonly layer: Layer;
  readonly words?: readonly Span[];
  readonly mention?: MentionId;
}

export function FigureButton(_props: FigureButtonProps): ReactElement {
  return (
    <Button variant="quiet" icon={Image} disabled>
      Figure
    </Button>
  );
}
