import { lazy, type ComponentType, type FunctionComponent, type ReactElement } from 'react';

type PropsOf<Part> = Part extends (props: infer Props) => unknown ? Props & object : never;

const renewals = new Set<() => void>();

/**
 * A module's component, fetched when it is first shown. Unlike React's `lazy`, it tries again after
 * a failure.
 */
export function lazyPart<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): FunctionComponent<PropsOf<Module[Name]>> {
  type Part = ComponentType<PropsOf<Module[Name]>>;
  const attempt = (): Part =>
    lazy(async () => {
      try {
        return { default: (await load())[name] as Part };
      } catch (error) {
        // The retry is prepared only after the failure has been shown, or React would retry without
        // end.
        renewals.add(() => void (Current = attempt()));
        throw error;
      }
    });
  let Current = attempt();
  return (props): ReactElement => <Current {...props} />;
}

export function forgetFailedLoads(): void {
  for (const renew of renewals) renew();
  renewals.clear();
}
