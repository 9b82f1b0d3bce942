import { givenDependencies, keyLayer, type Document } from '../doc/document.ts';
import { headOf } from '../doc/heads.ts';
import type { Layer } from '../doc/layer.ts';
import { spansKey } from '../doc/span.ts';
import { NONE, type BareMention, type ProfiledPassage } from '../lang/en/mentions/profile.ts';
import { findCataphors, type Cataphor } from '../lang/generic/cataphors.ts';
import { InputError } from '../util/input-error.ts';

/**
 * A text to learn from. The answers are kept apart from the text, so that features cannot see them.
 */
export interface Example {
  readonly text: ProfiledPassage;
  /** Each mention's entity. A detected mention that the key lacks has one of its own. */
  readonly entity: Int32Array;
  /** By entity, where the key gives one. */
  readonly entityTypes: ReadonlyMap<number, string | undefined>;
  /** The true cataphors, by index into the text's mentions. */
  readonly cataphors: readonly Cataphor[];
}

export function requireKey(document: Document): Layer {
  const key = keyLayer(document);
  if (key) return key;
  throw new InputError({
    file: document.source?.file ?? document.id,
    reason: `"${document.id}" has no annotated mentions; use predicted mentions, or annotate it`,
  });
}

/** The key's spans and nothing else. A span that stands in two entities is one mention. */
export function goldMentions(document: Document): BareMention[] {
  const distinct = new Map(
    requireKey(document).mentions.map(({ spans }) => [spansKey(spans), spans]),
  );
  return [...distinct.values()].map((spans) => ({ spans }));
}

/** Finds each of the text's mentions in the key: by its span, or failing that by its head. */
export function labelExample(document: Document, text: ProfiledPassage): Example {
  const key = requireKey(document);
  const syntax = givenDependencies(document) ?? text.passage.syntax;
  const bySpans = new Map(key.mentions.map((mention) => [spansKey(mention.spans), mention]));
  const exact = text.mentions.map(({ spans }) => bySpans.get(spansKey(spans)));
  const taken = new Set(exact);
  const free = key.mentions.filter((mention) => !taken.has(mention));
  const byHead = new Map(free.map((mention) => [headOf(mention, syntax), mention]));
  const matches = text.mentions.map(({ head }, index) => {
    if (exact[index]) return exact[index];
    const match = byHead.get(head);
    byHead.delete(head);
    return match;
  });

  const indexOfId = new Map(matches.map((match, index) => [match?.id, index]));
  indexOfId.delete(undefined);
  const cataphors = findCataphors(key, syntax).flatMap((cataphor) => {
    const mention = indexOfId.get(cataphor.mention);
    if (mention === undefined) return [];
    return [{ ...cataphor, mention, postcedent: indexOfId.get(cataphor.postcedent) }];
  });
  const entity = Int32Array.from(matches, (match, index) => match?.entity ?? -1 - index);
  const entityTypes = new Map(key.entities.map(({ id, type }) => [id, type]));
  return { text, entity, entityTypes, cataphors };
}

/** For each mention, the nearest mention of its entity on each side, or `NONE`. */
export function chainNeighbours(entity: Int32Array): { previous: Int32Array; next: Int32Array } {
  const previous = new Int32Array(entity.length).fill(NONE);
  const next = new Int32Array(entity.length).fill(NONE);
  const latest = new Map<number, number>();
  entity.forEach((id, mention) => {
    const before = latest.get(id);
    if (before !== undefined) {
      previous[mention] = before;
      next[before] = mention;
    }
    latest.set(id, mention);
  });
  return { previous, next };
}
