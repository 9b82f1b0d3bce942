import { useCallback, useMemo, type ReactElement, type ReactNode } from 'react';
import { syntaxOf } from '../../../core/doc/document.ts';
import { draftOf } from '../../../core/resolve/systems.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { attachSyntax } from '../../../project/documents.ts';
import { useLibrary, type LibraryEntry } from '../../../project/library.ts';
import { parseOf } from '../../../project/runs.ts';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { adjustPlace, navigate, useParameter, useRoute } from '../../../ui/route.ts';
import { marksOf } from '../../../ui/text-view/display.ts';
import { useDisplay } from '../../../ui/workspace/display.tsx';
import { useOpening } from '../address.ts';
import { retryResolution, useResolution, useRun } from '../resolution.ts';
import { exhibitOf, useSheets, type Sheet } from '../sheets.ts';
import styles from './present.module.css';
import { Presentation } from './presentation.tsx';

/** It takes Read's parameters, so it shows what Read showed, after a reload too. */
export function PresentView(): ReactElement {
  const key = useParameter('doc');
  const entry = useLibrary(({ entries }) => entries.find((candidate) => candidate.key === key));
  return entry ? <Opened key={entry.id} entry={entry} /> : <Opening documentKey={key} />;
}

function returnToRead(): void {
  const { parameters, last } = useRoute.getState();
  const isWhereItWas = last.read && last.read.doc === parameters.doc;
  navigate('read', isWhereItWas ? last.read : { ...parameters, step: undefined });
}

function countIn(parameter: string | undefined): number | undefined {
  return /^\d+$/.test(parameter ?? '') ? Number(parameter) : undefined;
}

function Opening({ documentKey }: { documentKey: string | undefined }): ReactElement {
  const { pending, error, retry } = useOpening(documentKey, 'gold');
  const news = pending
    ? 'Opening the text…'
    : 'This document is not in this browser’s library. To send a text with its link, use Share in Read.';
  return <Waiting>{error ? <FailureNotice message={error} onRetry={retry} /> : news}</Waiting>;
}

function Opened({ entry }: { entry: LibraryEntry }): ReactElement {
  const [first] = useSheets(entry, undefined).sheets;
  if (first.side === 'predicted') return <Predicted entry={entry} />;
  return (
    <>
      {!syntaxOf(entry.document) && <Parsing entry={entry} />}
      <Shown entry={entry} sheet={first} />
    </>
  );
}

/** Has the text parsed, since cataphors cannot be found in a file's chains without syntax. */
function Parsing({ entry }: { entry: LibraryEntry }): null {
  useJob(
    useCallback(
      async (control: JobControl) => attachSyntax(entry, await parseOf(entry, control)),
      [entry],
    ),
  );
  return null;
}

function Predicted({ entry }: { entry: LibraryEntry }): ReactElement {
  const { result, missingModel } = useRun(entry);
  const [sheet] = useSheets(entry, result).sheets;
  const { status, error, progress } = useResolution();
  if (missingModel) return <Waiting>This browser has no model called “{missingModel}”.</Waiting>;
  if (status === 'refused') return <Waiting>{error}</Waiting>;
  if (status === 'done' && result) return <Shown entry={entry} sheet={sheet} />;
  // A draft would be replaced in front of the audience, so offer the fast model's own run instead.
  const fast = result?.draft && draftOf(result.request.model);
  const offer = fast && (
    <Button onClick={() => adjustPlace({ model: fast })}>Present with the fast model</Button>
  );
  if (status !== 'failed' && status !== 'cancelled') {
    return <Waiting offer={offer}>{progress?.stage ?? 'Resolving'}…</Waiting>;
  }
  return (
    <Waiting offer={offer}>
      <FailureNotice message={error ?? 'Resolving was cancelled.'} onRetry={retryResolution} />
    </Waiting>
  );
}

function Shown({ entry, sheet }: { entry: LibraryEntry; sheet: Sheet }): ReactElement {
  const { side, title, layer, links } = sheet;
  const exhibit = useMemo(
    () => exhibitOf(entry, { side, title, layer, links })!,
    [entry, side, title, layer, links],
  );
  const singletons = useDisplay((display) => display.singletons);
  const marks = useDisplay(marksOf);
  const at = countIn(useParameter('at'));
  const step = countIn(useParameter('step'));
  return (
    <>
      <title>{`${entry.title} · Postcedent`}</title>
      <Presentation
        exhibit={exhibit}
        singletons={singletons}
        marks={marks}
        initialToken={at}
        initialStep={step}
        onStep={(reached) => adjustPlace({ step: String(reached) })}
        onLeave={returnToRead}
      />
    </>
  );
}

function Waiting({ children, offer }: { children: ReactNode; offer?: ReactNode }): ReactElement {
  return (
    <div className={styles.waiting}>
      <title>Present · Postcedent</title>
      <h1 className="visually-hidden">Present</h1>
      <div role="status">{children}</div>
      {offer}
      <Button onClick={returnToRead}>Back to Read</Button>
    </div>
  );
}
