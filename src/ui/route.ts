import { create } from 'zustand';
import { hashOf, parseHash, type Parameters, type Place } from './place.ts';

interface RouteState extends Place {
  /** Where the user last was in each view, so that its tab leads back there. The latest is last. */
  readonly last: Readonly<Record<string, Parameters | undefined>>;
}

// Safari refuses more than about ten address changes a second.
const ADDRESS_INTERVAL_MS = 150;
let cooling: number | undefined;
let unwritten = false;

export const useRoute = create<RouteState>(() => ({ ...parseHash(location.hash), last: {} }));

function show({ view, parameters }: Place): void {
  useRoute.setState((left) => {
    const { [view]: _replaced, ...earlier } = { ...left.last, [left.view]: left.parameters };
    return { view, parameters, last: { ...earlier, [view]: parameters } };
  });
}

function writeAddress(): void {
  if (unwritten) history.replaceState(null, '', hashOf(useRoute.getState()));
  unwritten = false;
}

function writeAddressSoon(): void {
  if (cooling !== undefined || !unwritten) return;
  writeAddress();
  cooling = window.setTimeout(() => {
    cooling = undefined;
    writeAddressSoon();
  }, ADDRESS_INTERVAL_MS);
}

/** Goes somewhere new. Back returns from it. */
export function navigate(view: string, parameters: Parameters = {}): void {
  writeAddress();
  history.pushState(null, '', hashOf({ view, parameters }));
  show({ view, parameters });
}

/** Changes some parameters of the current view, as a step that Back undoes. */
export function stepTo(changes: Parameters): void {
  const { view, parameters } = useRoute.getState();
  navigate(view, { ...parameters, ...changes });
}

/** Changes some parameters of the current view, and adds nothing to the history. */
export function adjustPlace(changes: Parameters): void {
  const { view, parameters } = useRoute.getState();
  replacePlace(view, { ...parameters, ...changes });
}

/** Goes somewhere instead of here, so that Back passes over this place. */
export function replacePlace(view: string, parameters: Parameters): void {
  show({ view, parameters });
  unwritten = true;
  writeAddressSoon();
}

export function useParameter(name: string): string | undefined {
  return useRoute((route) => route.parameters[name]);
}

/** What follows the view's name in the address: `binding` in `#/learn/binding`. Not decoded. */
export function useSubPath(): string {
  return useRoute(({ view }) => view.replace(/^[^/]*\/?/, ''));
}

export function followAddress(): void {
  window.addEventListener('popstate', () => {
    unwritten = false;
    show(parseHash(location.hash));
  });
  window.addEventListener('beforeunload', writeAddress);
}

/** Opens the reader where the user left it, with another model. */
export function readWithModel(model: string): void {
  const { view, parameters, last } = useRoute.getState();
  const place = view === 'read' ? parameters : last.read;
  const hidesPrediction = place?.show ? place.show === 'gold' : place?.layer !== undefined;
  const show = hidesPrediction ? 'both' : place?.show;
  navigate('read', { ...place, model, show, threshold: undefined, gate: undefined });
}
