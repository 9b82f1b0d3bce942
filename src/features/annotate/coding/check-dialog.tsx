// The check of a layer, or of its corpus, against the scheme. Each finding leads to its place.
import { useCallback, useState, type ReactElement } from 'react';
import {
  FINDING_LABELS,
  type Coded,
  type Finding,
  type FindingKind,
} from '../../../core/scheme/check.ts';
import { groupBy } from '../../../core/util/lists.ts';
import { counted } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { jobsIn } from '../../../jobs/pool.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { loadEntries } from '../../../project/corpora.ts';
import { annotationOf, chosenLayer } from '../../../project/layers.ts';
import { getHeaders, useLibrary, type LibraryEntry } from '../../../project/library.ts';
import { schemeOf, schemeOwner } from '../../../project/schemes.ts';
import common from '../../../ui/common/common.module.css';
import { JobStatus } from '../../../ui/common/job-status.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Segmented } from '../../../ui/kit/controls.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { adjustPlace, navigate } from '../../../ui/route.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { addressOf } from '../../../ui/workspace/mention-address.ts';
import { mark, selectMention } from '../cursor.ts';
import type { Editing } from '../editing.ts';
import { InContext } from '../panels/labels.tsx';
import styles from './coding.module.css';
import { corpusAround, counterpartIn } from './own-layers.ts';
import { bareParsed } from './parsed.ts';

type Reach = 'document' | 'corpus';

interface Checked {
  readonly entries: readonly LibraryEntry[];
  readonly findings: ReadonlyMap<FindingKind, readonly Finding[]>;
  /** The corpus's documents that lack this layer. */
  readonly passedOver: number;
  readonly suggestions: number;
}

interface CheckDialogProps {
  readonly editing: Editing;
  readonly onClose: () => void;
}

const PAGE_ROWS = 10;
const MORE_ROWS = 100;
const CONTEXT_TOKENS = 5;

const { checkCodingJob } = jobsIn<typeof import('./coding.job.ts')>('coding');

/**
 * Kept outside the dialog, since the user reopens it after each finding, perhaps in another
 * document.
 */
let lastReach: Reach = 'document';

export function CheckDialog({ editing, onClose }: CheckDialogProps): ReactElement {
  const [reach, setReach] = useState<Reach>(editing.entry.corpus ? lastReach : 'document');
  // Parsing the text changes the entry, and must not start the check again.
  const [opened] = useState(editing);
  const job = useJob(
    useCallback((control: JobControl) => check(opened, reach, control), [opened, reach]),
  );
  const { entries = [], findings, passedOver = 0, suggestions = 0 } = job.value ?? {};

  const goTo = ({ text, mention, field }: Finding): void => {
    const entry = entries[text];
    onClose();
    if (entry.id === editing.entry.id) {
      const now = indexLayer(editing.layer).mentions.get(mention.id);
      mark({ mentions: [] });
      if (now) selectMention(now);
      return adjustPlace({ code: field });
    }
    const { name } = editing.layer;
    const layer = entry.document.layers.find((each) => each.name === name)!;
    const address = addressOf(layer, indexLayer(layer).mentions.get(mention.id)!);
    navigate('read', { doc: entry.key, edit: name, mention: address, code: field });
  };
  const left = [
    passedOver > 0 && `${counted(passedOver, 'document')} without this layer`,
    suggestions > 0 && counted(suggestions, 'unreviewed suggestion'),
  ].filter(Boolean);
  return (
    <Dialog open wide onOpenChange={onClose} title="Check the coding">
      <div className={common.stack}>
        <div className={common.spread}>
          <Segmented
            label="What to check"
            value={reach}
            options={[
              { value: 'document', label: 'This document' },
              { value: 'corpus', label: 'The corpus', disabled: !editing.entry.corpus },
            ]}
            onChange={(chosen) => setReach(remembering(chosen))}
          />
          {findings && (
            <p className={common.note} role="status">
              “{editing.layer.name}” in {counted(entries.length, 'document')}.
              {left.length > 0 && ` Left out: ${left.join(' and ')}.`}
            </p>
          )}
        </div>
        <JobStatus job={job} label="Checking" whenCancelled="The check was cancelled." />
        {findings?.size === 0 && entries.length > 0 && (
          <Notice tone="success">No required value is missing, and no value looks wrong.</Notice>
        )}
        {[...(findings ?? [])].map(([kind, some]) => (
          <Findings key={`${reach} ${kind}`} findings={some} entries={entries} onChoose={goTo} />
        ))}
      </div>
    </Dialog>
  );
}

function remembering(reach: Reach): Reach {
  return (lastReach = reach);
}

interface FindingsProps extends Pick<Checked, 'entries'> {
  /** All of one kind. */
  readonly findings: readonly Finding[];
  readonly onChoose: (finding: Finding) => void;
}

function Findings({ findings, entries, onChoose }: FindingsProps): ReactElement {
  const [shown, setShown] = useState(PAGE_ROWS);
  const label = FINDING_LABELS[findings[0].kind];
  return (
    <section aria-label={label}>
      <h3 className={common.caption}>
        {label} · {findings.length.toLocaleString('en')}
      </h3>
      <ul className={styles.findings}>
        {findings.slice(0, shown).map((finding, at) => {
          const { document, title } = entries[finding.text];
          return (
            <li key={at}>
              <button type="button" onClick={() => onChoose(finding)}>
                <InContext
                  document={document}
                  spans={finding.mention.spans}
                  reach={CONTEXT_TOKENS}
                />
                <span className={common.note}>
                  {entries.length > 1 && <bdi>{title}: </bdi>}
                  {finding.message}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {findings.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + MORE_ROWS)}>
          Show more
        </Button>
      )}
    </section>
  );
}

async function check(
  { entry, layer }: Editing,
  reach: Reach,
  control: JobControl,
): Promise<Checked> {
  const header = chosenLayer(entry, layer.id)!;
  const headers = reach === 'corpus' ? corpusAround(getHeaders(), entry) : [entry];
  const ids = headers.filter((other) => counterpartIn(other, header)).map(({ id }) => id);
  const [entries, texts] = [[] as LibraryEntry[], [] as Coded[]];
  let suggestions = 0;
  for (const other of await loadEntries(ids, control)) {
    const annotation = annotationOf(other, header.name);
    suggestions += annotation?.suggestions ?? 0;
    if (!annotation?.layer) continue;
    entries.push(other);
    texts.push({ document: await bareParsed(other, control), layer: annotation.layer });
  }
  const scheme = schemeOf(
    useLibrary.getState().entries.filter((other) => schemeOwner(other) === schemeOwner(entry)),
  );
  const findings = groupBy(await checkCodingJob({ texts, scheme }, control), ({ kind }) => kind);
  return { entries, findings, passedOver: headers.length - ids.length, suggestions };
}
