import { type ReactElement, type ReactNode } from 'react';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { useRoute } from '../../../ui/route.ts';

interface TextLinkProps {
  readonly doc: string;
  readonly response: string;
  readonly mention?: string;
  readonly children: ReactNode;
}

/** Leads to the Text tab of the same comparison. */
export function TextLink({ doc, response, mention, children }: TextLinkProps): ReactElement {
  const parameters = useRoute((route) => route.parameters);
  const show = mention && parameters.show === 'flow' ? undefined : parameters.show;
  const place = { tab: 'text', show, hide: undefined, doc, response, mention };
  return (
    <PlaceLink view="compare" parameters={{ ...parameters, ...place }}>
      {children}
    </PlaceLink>
  );
}
