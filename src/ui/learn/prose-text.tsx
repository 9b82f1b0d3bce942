import type { ReactElement } from 'react';
import type { Prose } from '../../core/teaching/lessons/lesson.ts';
import { inlinesOf, paragraphsOf } from '../../core/teaching/lessons/prose.ts';
import { Term } from '../kit/term.tsx';
import { ENTRIES } from './glossary-entries.ts';

export function Paragraphs({ prose }: { readonly prose: Prose }): ReactElement[] {
  return paragraphsOf(prose).map((paragraph) => (
    <p key={paragraph}>
      <Phrase prose={paragraph} />
    </p>
  ));
}

export function Phrase({ prose }: { readonly prose: Prose }): (ReactElement | string)[] {
  return inlinesOf(prose).map((inline, place) => {
    if (inline.kind === 'italic') return <em key={place}>{inline.text}</em>;
    if (inline.kind === 'bold') return <strong key={place}>{inline.text}</strong>;
    const entry = inline.kind === 'term' && ENTRIES.get(inline.term);
    if (!entry) return inline.text;
    return (
      <Term key={place} gloss={entry.definition}>
        {inline.text}
      </Term>
    );
  });
}
