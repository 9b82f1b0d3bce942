import type { ReactNode } from 'react';
import { splitAtMatches } from './search.ts';

/** The text, with the words of the query highlighted. */
export function MarkedWords({ text, query }: { text: string; query: string }): ReactNode {
  return splitAtMatches(text, query).map((piece, at) =>
    at % 2 ? <mark key={at}>{piece}</mark> : piece,
  );
}
