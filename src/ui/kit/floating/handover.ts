import type { Ref } from 'react';

/** What a widget takes over from the plain button that stood in for it. */
export interface Handover {
  readonly triggerRef: Ref<HTMLButtonElement>;
  readonly open: boolean;
  readonly onOpenChange: (open: boolean) => void;
}
