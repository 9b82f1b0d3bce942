// The coding mode's state. The address names the field, so the mode outlasts a reload and a change of document.
import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Mention } from '../../../core/doc/layer.ts';
import type { Field, Scheme } from '../../../core/doc/scheme.ts';
import { needsSyntax } from '../../../core/scheme/coding.ts';
import { withValue } from '../../../core/scheme/infer.ts';
import { canBeParsed } from '../../../core/search/not-computable.ts';
import { isSameValue } from '../../../core/util/values.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { useJob, type Job } from '../../../jobs/use-job.ts';
import { findEntry } from '../../../project/library.ts';
import { storedSchemeOf } from '../../../project/schemes.ts';
import { adjustPlace, useParameter } from '../../../ui/route.ts';
import { useDisplay } from '../../../ui/workspace/display.tsx';
import { fieldToCode, noteLatestField } from '../../../ui/workspace/latest-field.ts';
import type { Editing } from '../editing.ts';
import { bareParsed } from './parsed.ts';
import { useAdvice, type Advising } from './use-advice.ts';

export interface CodingMode extends Advising {
  /** Absent if the scheme has no field of the name in the address. */
  readonly field?: Field;
  /** Present while the field's scope waits for a parse. */
  readonly parsing?: Job<unknown>;
}

export function startCoding({ fields }: Scheme): void {
  adjustPlace({ code: fieldToCode(fields, useDisplay.getState().field)?.name ?? '' });
}

export function stopCoding(): void {
  adjustPlace({ code: undefined });
}

export function useCoding(
  editing: Editing,
  scheme: Scheme,
  selected: Mention | undefined,
): CodingMode | undefined {
  const name = useParameter('code');
  useEffect(() => {
    if (name) noteLatestField(name);
  }, [name]);
  const latest = scheme.fields.find((each) => each.name === name);
  const isStored = storedSchemeOf([editing.entry])?.fields.some((each) => each.name === name);
  const field = useSteady(latest, isStored ? undefined : name);
  const { id } = editing.entry;
  const { revision } = editing.document;
  const waits = field !== undefined && needsSyntax(field) && canBeParsed(editing.document);
  const parse = useCallback(
    async (control: JobControl) => ({ revision, text: await bareParsed(findEntry(id)!, control) }),
    [id, revision],
  );
  const parsing = useJob<unknown>(waits ? parse : undefined);
  const { advice, error } = useAdvice(editing, waits ? undefined : field, scheme.fields, selected);
  const mode = useMemo(() => ({ field, advice, error }), [field, advice, error]);
  if (name === undefined) return undefined;
  return waits ? { ...mode, parsing } : mode;
}

/**
 * A field that is inferred from the data changes as she codes. Its values keep their places, and
 * so their keys, until she leaves it.
 */
function useSteady(latest: Field | undefined, inferred: string | undefined): Field | undefined {
  const [kept, setKept] = useState(latest);
  const next = kept && kept.name === inferred ? joined(kept, latest) : latest;
  if (isSameValue(next, kept)) return kept;
  setKept(next);
  return next;
}

function joined(old: Field, latest: Field | undefined): Field {
  if (old.kind === 'text' || !latest) return old;
  const known = new Set(old.values.map(({ value }) => value));
  const added = latest.values.map(({ value }) => value).filter((value) => !known.has(value));
  return { ...old, values: added.reduce(withValue, old.values) };
}
