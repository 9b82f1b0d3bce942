import type { ReactElement } from 'react';
import { FOR_CLASS, TO_EXPLORE } from './destinations.ts';

export function LearnView(): ReactElement {
  return (
    <div>
      <h1>Learn coreference</h1>
      <ul>
        {[...TO_EXPLORE, ...FOR_CLASS].map(({ href, title }) => (
          <li key={href}>
            <a href={href}>{title}</a>
          </li>
        ))}
      </ul>
    </div>
  );
}
