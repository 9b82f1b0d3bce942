import { useState, type ReactElement, type ReactNode } from 'react';
import { useFloating, useFocusHandover } from './floating/use-floating.ts';
import styles from './term.module.css';

export interface TermProps {
  readonly gloss: string;
  readonly children: ReactNode;
}

/** A term of art, with its gloss on hover, focus or tap. */
export function Term(props: TermProps): ReactElement {
  const [open, onOpenChange] = useState(false);
  const { widgets, failure } = useFloating(open);
  const triggerRef = useFocusHandover();
  if (widgets) return <widgets.FloatingTerm {...props} {...{ triggerRef, open, onOpenChange }} />;
  return (
    <button
      ref={triggerRef}
      type="button"
      className={styles.term}
      title={failure ? props.gloss : undefined}
      onClick={() => onOpenChange(true)}
      onPointerEnter={() => onOpenChange(true)}
      onPointerLeave={() => onOpenChange(false)}
    >
      {props.children}
    </button>
  );
}
