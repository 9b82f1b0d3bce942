import type { ReactElement } from 'react';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { manualPlace } from './address.ts';
import { MANUAL_PAGES } from './contents.ts';

export function ManualView(): ReactElement {
  return (
    <ul>
      {MANUAL_PAGES.map(({ name, title }) => (
        <li key={name}>
          <PlaceLink {...manualPlace(name)}>{title}</PlaceLink>
        </li>
      ))}
    </ul>
  );
}
