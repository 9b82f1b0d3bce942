// The ways in which a text gets into a draft: from the list, from the paste box or from the reader.
import { useCallback, useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { TaskKind } from '../../../core/classroom/exercise/exercise.ts';
import { isEnglish } from '../../../core/lang/language.ts';
import { draftOf } from '../../../core/resolve/systems.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { findEntry, useHeaders } from '../../../project/library.ts';
import { useModel } from '../../../project/model-choices.ts';
import { listSamples, sampleKey } from '../../../project/samples.ts';
import { useTransformerChoice, usualModel } from '../../../project/transformer-choice.ts';
import common from '../../../ui/common/common.module.css';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { JobProgress } from '../../../ui/common/job-status.tsx';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Select } from '../../../ui/kit/controls.tsx';
import { probabilityIn } from '../../../ui/place.ts';
import { navigate, replacePlace, useParameter } from '../../../ui/route.ts';
import { PasteBox } from '../../library/index.ts';
import type { DraftPart } from '../classroom.records.ts';
import { draftFor } from './drafts.ts';
import { startPart } from './propose.ts';
import styles from './teach.module.css';

/** `#/teach/from`, which takes the reader's parameters, and gives way to the draft. */
export function FromText(): ReactElement {
  const document = useParameter('doc') ?? '';
  function open(part: DraftPart): void {
    const place = draftFor(part);
    replacePlace(place.exercise ? 'teach/edit' : 'teach/new', { ...place });
  }
  return (
    <>
      <header>
        <PlaceLink view="teach" className={styles.back}>
          Your exercises
        </PlaceLink>
        <h1>New exercise</h1>
      </header>
      <Starting
        id="t1"
        kind="link"
        document={document}
        onMade={open}
        onCancel={() => navigate('teach')}
      />
    </>
  );
}

interface AddTextProps {
  readonly parts: readonly DraftPart[];
  readonly onAdd: (part: DraftPart) => void;
}

export function AddText({ parts, onAdd }: AddTextProps): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const samples = useJob(listSamples);
  const own = useHeaders().filter(({ origin, tokens }) => origin !== 'sample' && tokens > 0);
  const options = [
    ...own.map(({ key, title, corpus }) => ({
      value: key,
      label: title,
      group: corpus?.title ?? 'Your documents',
    })),
    ...(samples.value ?? []).map((sample) => ({
      value: sampleKey(sample),
      label: sample.title,
      group: 'Samples',
    })),
  ];
  let number = 1;
  while (parts.some(({ task }) => task.id === `t${number}`)) number++;

  function add(part: DraftPart): void {
    setChosen(undefined);
    onAdd(part);
  }

  return (
    <section className={styles.adder} aria-label="Texts">
      <div className={common.row}>
        <Select
          key={parts.length}
          label="Add a text"
          placeholder={parts.length === 0 ? 'Choose a text' : 'Add another text'}
          value={chosen}
          options={options}
          onChange={setChosen}
        />
        <p className={common.note}>
          A sample, or any document in your <PlaceLink view="library">Library</PlaceLink>.
        </p>
      </div>
      {samples.error && <FailureNotice message={samples.error} onRetry={samples.retry} />}
      {chosen && (
        <Starting
          key={chosen}
          id={`t${number}`}
          kind={parts.at(-1)?.task.kind ?? 'link'}
          document={chosen}
          onMade={add}
          onCancel={() => setChosen(undefined)}
        />
      )}
      <details open={parts.length === 0}>
        <summary>Or paste a text</summary>
        <PasteBox action={{ label: 'Use this text', open: setChosen }} />
      </details>
    </section>
  );
}

interface StartingProps {
  readonly id: string;
  readonly kind: TaskKind;
  readonly document: string;
  readonly onMade: (part: DraftPart) => void;
  readonly onCancel: () => void;
}

/** Makes a task, and shows the progress of the model if the document needs one. */
function Starting({ id, kind, document, onMade, onCancel }: StartingProps): ReactElement {
  const usual = useTransformerChoice(usualModel);
  const asked = useModel(useParameter('model')) ?? usual;
  const [isHurried, setHurried] = useState(false);
  const model = (isHurried && draftOf(asked)) || asked;
  const threshold = probabilityIn(useParameter('threshold'));
  const gateThreshold = probabilityIn(useParameter('gate'));
  const { value, error, progress, retry } = useJob(
    useCallback(
      (control: JobControl) =>
        startPart(id, { document, kind, model, settings: { threshold, gateThreshold } }, control),
      [id, document, kind, model, threshold, gateThreshold],
    ),
  );
  const report = useEffectEvent(onMade);
  useEffect(() => {
    if (value) report(value);
  }, [value]);

  const entry = findEntry(document);
  const isResolving =
    entry && isEnglish(entry.document) && entry.layers.every(({ mentions }) => mentions === 0);
  return (
    <div className={common.stack}>
      {error ? (
        <FailureNotice message={error} onRetry={retry} />
      ) : (
        <JobProgress label="Reading the text" progress={progress} onCancel={onCancel} />
      )}
      {isResolving && draftOf(model) && (
        <div className={common.spread}>
          <p className={common.note}>
            The transformer proposes the key. The fast model is quicker, and leaves more to correct.
          </p>
          <Button onClick={() => setHurried(true)}>Use the fast model</Button>
        </div>
      )}
    </div>
  );
}
