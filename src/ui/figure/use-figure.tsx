import { Image } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { ErrorBoundary } from '../common/error-boundary.tsx';
import { lazyPart } from '../common/lazy-part.tsx';
import { marksOf } from '../text-view/display.ts';
import { useDisplay } from '../workspace/display.tsx';
import type { Action } from '../workspace/toolbar.tsx';
import type { FigureSubject } from './figure-dialog.tsx';

const FigureDialog = lazyPart(() => import('./figure-dialog.tsx'), 'FigureDialog');

interface FigureSource extends Omit<FigureSubject, 'layer' | 'selection' | 'singletons' | 'marks'> {
  readonly layer: FigureSubject['layer'] | undefined;
  /** Singletons are then on screen, whatever the display's settings. */
  readonly annotating?: boolean;
}

/** The toolbar's Figure action, and the dialog that it opens. */
export function useFigure({ layer, annotating, ...rest }: FigureSource): [Action, ReactNode] {
  // Fixed at the click, so that a result which arrives later does not change the figure.
  const [subject, setSubject] = useState<FigureSubject>();
  const action: Action = {
    label: 'Figure',
    description: 'The selection as a picture or a LaTeX example',
    icon: Image,
    disabled: !layer || rest.document.tokens.length === 0,
    act(selection) {
      const display = useDisplay.getState();
      const singletons = annotating || display.singletons;
      if (layer) setSubject({ ...rest, layer, selection, singletons, marks: marksOf(display) });
    },
  };
  const dialog = subject && (
    <ErrorBoundary>
      <Suspense>
        <FigureDialog subject={subject} onClose={() => setSubject(undefined)} />
      </Suspense>
    </ErrorBoundary>
  );
  return [action, dialog];
}
