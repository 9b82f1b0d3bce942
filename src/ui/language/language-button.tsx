// Opens the dialog for the language of some documents, and their rules for forms.
import { Languages } from 'lucide-react';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import type { EntryHeader } from '../../project/library.ts';
import { ErrorBoundary } from '../common/error-boundary.tsx';
import { lazyPart } from '../common/lazy-part.tsx';
import { Button } from '../kit/button.tsx';

const LanguageDialog = lazyPart(() => import('./language-dialog.tsx'), 'LanguageDialog');

interface LanguageButtonProps {
  readonly headers: readonly EntryHeader[];
  readonly variant?: 'quiet';
  /** Hides the button, but not a dialog that is open. */
  readonly hidden?: boolean;
  readonly children: ReactNode;
}

export function LanguageButton({
  headers,
  variant,
  hidden,
  children,
}: LanguageButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {(!hidden || isOpen) && (
        <Button variant={variant} icon={Languages} onClick={() => setOpen(true)}>
          {children}
        </Button>
      )}
      {isOpen && (
        <ErrorBoundary>
          <Suspense>
            <LanguageDialog headers={headers} onClose={() => setOpen(false)} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
