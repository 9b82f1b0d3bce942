export { FloatingPopover } from './popover.tsx';
export { FloatingSelect } from './select.tsx';
export { FloatingTerm } from './term.tsx';
