/**
 * Makes a double click, a double tap or a held Enter act once. The first press often changes what is
 * under the pointer or has the focus, so a second would answer a question that the user has not yet
 * seen. Only a `Button` with `repeats` takes presses in quick succession.
 */

const CONTROL = 'button, a[href], [role=option], [role=menuitem]';
const REPEATING = '[data-repeats]';
const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 4;
/** From one finger's lifting to the next one's landing. */
const DOUBLE_TAP_MILLISECONDS = 300;
const DOUBLE_TAP_PIXELS = 32;

/** What the first press of the present series fell on. By the second, it may have changed or gone. */
let first = { isControl: false, repeats: false };
let lastClick: MouseEvent | undefined;
/**
 * Tablets do not always count taps as they do clicks, so we count them. Absent while a mouse is in
 * use.
 */
let taps: { count: number; area?: DOMRect } | undefined;

export function guardPresses(): void {
  const onPointerDown = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') taps = undefined;
    else if (taps && followsTap(event, taps.area)) taps.count++;
    else taps = { count: 1, area: controlOf(event)?.getBoundingClientRect() };
  };
  const onMouse = (event: MouseEvent): void => {
    // A click that comes from the keyboard or from a script.
    if (event.detail === 0) return;
    if (event.type === 'click') lastClick = event;
    if ((taps?.count ?? event.detail) === 1) first = targetOf(event);
    // Only presses on controls are dropped, so that a double click still selects a word in the
    // text.
    else if (first.isControl || targetOf(event).isControl) dropRepeat(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    if (!event.repeat) first = targetOf(event);
    else if (!(event.target instanceof HTMLTextAreaElement)) dropRepeat(event);
  };
  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('mousedown', onMouse, true);
  window.addEventListener('click', onMouse, true);
  window.addEventListener('keydown', onKeyDown, true);
}

/** Whether a press is the second of a double click. Pointer events, unlike clicks, are not counted. */
export function followsClick(event: MouseEvent): boolean {
  return taps ? taps.count > 1 : follows(event, DOUBLE_CLICK_MILLISECONDS, DOUBLE_CLICK_PIXELS);
}

/**
 * Whether a tap is the second of a double tap. A finger strays further than a mouse, but a tap
 * outside the first one's control is a new tap.
 */
function followsTap(event: MouseEvent, area: DOMRect | undefined): boolean {
  if (!area) return follows(event, DOUBLE_TAP_MILLISECONDS, DOUBLE_TAP_PIXELS / 2);
  const { x, y } = event;
  const isWithin = x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
  return isWithin && follows(event, DOUBLE_TAP_MILLISECONDS, DOUBLE_TAP_PIXELS);
}

function follows({ timeStamp, x, y }: MouseEvent, milliseconds: number, pixels: number): boolean {
  return (
    lastClick !== undefined &&
    timeStamp - lastClick.timeStamp < milliseconds &&
    Math.hypot(x - lastClick.x, y - lastClick.y) < pixels
  );
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

function targetOf(event: Event): typeof first {
  const control = controlOf(event);
  return { isControl: control !== null, repeats: control?.matches(REPEATING) ?? false };
}

function dropRepeat(event: Event): void {
  if (first.repeats && targetOf(event).repeats) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
