import { Image } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { ErrorBoundary } from '../common/error-boundary.tsx';
import { lazyPart } from '../common/lazy-part.tsx';
import { Button } from '../kit/button.tsx';
import { useDisplay } from '../workspace/display.tsx';
import type { FigureSubject } from './figure-dialog.tsx';

const FigureDialog = lazyPart(() => import('./figure-dialog.tsx'), 'FigureDialog');

interface FigureButtonProps extends Omit<FigureSubject, 'layer' | 'selection' | 'singletons'> {
  readonly layer: FigureSubject['layer'] | undefined;
  /** While annotating, singletons are on screen whatever the display's settings. */
  readonly annotating?: boolean;
  /** Lets a narrow toolbar hide the label. */
  readonly labelClass?: string;
}

export function FigureButton({
  layer,
  annotating,
  labelClass,
  ...rest
}: FigureButtonProps): ReactElement {
  // Fixed at the click, so that a result which arrives later does not change the figure.
  const [subject, setSubject] = useState<FigureSubject>();
  const open = (): void => {
    const selected = getSelection();
    const selection = selected?.type === 'Range' ? selected.getRangeAt(0).cloneRange() : undefined;
    const singletons = annotating || useDisplay.getState().singletons;
    if (layer) setSubject({ ...rest, layer, selection, singletons });
  };
  const disabled = !layer || rest.document.tokens.length === 0;
  return (
    <>
      <Button variant="quiet" icon={Image} disabled={disabled} onClick={open}>
        <span className={labelClass}>Figure</span>
      </Button>
      {subject && (
        <ErrorBoundary>
          <Suspense>
            <FigureDialog subject={subject} onClose={() => setSubject(undefined)} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
