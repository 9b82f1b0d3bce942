import { lazy, type ComponentType, type ReactElement } from 'react';

type PropsOf<Part> = Part extends (props: infer Props) => unknown ? Props & object : never;

const renewals = new Set<() => void>();
const failedStyles = new Set<HTMLLinkElement>();

document.addEventListener(
  'error',
  ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') failedStyles.add(target);
  },
  { capture: true },
);

/** A module's component, fetched when first shown. Unlike with `lazy`, a failure is not for ever. */
export function lazyPart<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): ComponentType<PropsOf<Module[Name]>> {
  type Part = ComponentType<PropsOf<Module[Name]>>;
  const attempt = (): Part =>
    lazy(async () => {
      try {
        return { default: (await withStyles(load))[name] as Part };
      } catch (error) {
        renewAfterFailure(() => void (Current = attempt()));
        throw error;
      }
    });
  let Current = attempt();
  return (props): ReactElement => <Current {...props} />;
}

/** `renew` runs once the failure has been shown. Any sooner, and React would try without end. */
export function renewAfterFailure(renew: () => void): void {
  renewals.add(renew);
}

export function forgetFailedLoads(): void {
  for (const renew of renewals) renew();
  renewals.clear();
}

/** Vite asks for each style sheet only once, so a second try would bring the code unstyled. */
export async function withStyles<Module>(load: () => Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([load(), ...[...failedStyles].map(fetchAgain)]);
  return module;
}

function fetchAgain(failed: HTMLLinkElement): Promise<unknown> {
  failedStyles.delete(failed);
  const link = failed.cloneNode() as HTMLLinkElement;
  failed.replaceWith(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(`Unable to preload CSS for ${link.href}`));
  });
}
