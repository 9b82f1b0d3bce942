// The bar over a comparison: its sides with their menus, its settings and its warnings.
import { ChevronDown, Plus, SlidersHorizontal, TriangleAlert } from 'lucide-react';
import { useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { describeRun } from '../../../core/doc/run.ts';
import {
  FILTER_GLOSSES,
  FILTER_LABELS,
  FILTERS,
  type Comparison,
  type ComparisonSettings,
} from '../../../core/eval/comparison.ts';
import { schemeDifferences } from '../../../core/eval/schemes.ts';
import { counted, listed } from '../../../core/util/words.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { SAMPLE_CORPUS } from '../../../project/corpora.ts';
import common from '../../../ui/common/common.module.css';
import { Field } from '../../../ui/common/field.tsx';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { JobProgress } from '../../../ui/common/job-status.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Segmented, Toggle } from '../../../ui/kit/controls.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { Popover } from '../../../ui/kit/popover.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { navigate, stepTo, useRoute } from '../../../ui/route.ts';
import { annotatorName } from '../agreement/wording.ts';
import { CaveatList } from './caveats.tsx';
import type { Assembly } from './comparison.ts';
import { ORIGIN_LABELS } from './response-cards.tsx';
import { useRoles } from './roles.ts';
import styles from './setup.module.css';
import {
  deleteSide,
  layersNamed,
  leaveOutSide,
  LONGEST_SIDE_NAME,
  makeKey,
  renameSide,
  useComparedEntries,
  type Sides,
} from './sides.ts';
import { sourceOf } from './sources.ts';
import { runAgain } from './storing.ts';

const MATCH_GLOSSES = {
  exact: 'Two mentions are the same if they have the same words.',
  partial: 'A mention also counts if it lies within the key’s and includes its head.',
  head: 'Two mentions are the same if they have the same head word.',
};

interface ComparisonBarProps extends Assembly {
  readonly sides: Sides;
  readonly onAdd: () => void;
}

/** What is compared with what, under which settings, and what to beware of. */
export function ComparisonBar({
  comparison,
  sides,
  caveats: allCaveats,
  unanswered,
  isUsuallyMissed,
  outdated,
  onAdd,
}: ComparisonBarProps): ReactElement {
  const view = useRoute((route) => route.view);
  const { title, documents, settings, coverage = [] } = comparison;
  const { areEquals, responses } = useRoles();
  // Which documents lack the key or a response says nothing of equals: any that two have counts.
  const caveats = allCaveats.filter(({ summary }) => !areEquals || !coverage.includes(summary));
  const size = areEquals
    ? counted(comparison.sides.length, 'layer')
    : counted(documents.length, 'document');
  const isModelLabelled =
    sides.corpus === SAMPLE_CORPUS && documents[0].layers[0]?.origin === 'gold';
  return (
    <section className={styles.bar} aria-label="Comparison">
      <div className={styles.line}>
        <span className={styles.corpus}>
          <strong>{title}</strong> {size}
          {isModelLabelled && (
            <>
              , <Term gloss={GLOSSARY.modelLabelled}>model-labelled</Term>
            </>
          )}
        </span>
        <div className={styles.sides}>
          {comparison.sides.map((name, side) => (
            <SideMenu key={name} {...{ comparison, sides, side }} />
          ))}
          <Button variant="quiet" icon={Plus} aria-label={responses.add} onClick={onAdd}>
            Add
          </Button>
        </div>
        <div className={styles.tools}>
          {caveats.length > 0 && (
            <Popover
              label="Warnings"
              trigger={
                <Button variant="quiet" icon={TriangleAlert} className={styles.warnings}>
                  {counted(caveats.length, 'warning')}
                </Button>
              }
            >
              <div className={styles.caveats}>
                <CaveatList caveats={caveats} />
              </div>
            </Popover>
          )}
          <Settings
            {...{ settings, isUsuallyMissed }}
            unanswered={areEquals ? undefined : unanswered}
          />
          <Button variant="quiet" aria-label="New comparison" onClick={() => navigate(view)}>
            New
          </Button>
        </div>
      </div>
      {outdated.length > 0 && <Outdated corpus={sides.corpus} names={outdated} />}
      <SchemeNotices comparison={comparison} />
    </section>
  );
}

function Outdated({ corpus, names }: { corpus: string; names: readonly string[] }): ReactElement {
  const { start, progress, error, cancel } = useJob();
  if (progress) return <JobProgress label="Running again" progress={progress} onCancel={cancel} />;
  return (
    <div className={styles.schemes} role="status">
      <span>
        {error ??
          `Out of date: ${listed(names)}. The text, the given mentions or the model may have changed since it ran.`}
      </span>
      <Button onClick={() => start('Running again', (control) => runAgain(corpus, names, control))}>
        Run again
      </Button>
    </div>
  );
}

function Settings(
  props: { settings: ComparisonSettings } & Pick<Assembly, 'unanswered' | 'isUsuallyMissed'>,
): ReactElement {
  const { settings, unanswered, isUsuallyMissed } = props;
  // Turning the switch off restores the default, under which an annotator's documents are not missed.
  const counting = isUsuallyMissed ? undefined : 'missed';
  const dropped = FILTERS.filter((filter) => settings[filter] === 'drop');
  const summary = [`${settings.match} match`, ...dropped.map((filter) => `no ${filter}`)];
  return (
    <Popover
      label="Settings of the comparison"
      trigger={
        <Button variant="quiet" icon={SlidersHorizontal}>
          <span className="visually-hidden">Settings: </span>
          {summary.join(', ')}
        </Button>
      }
    >
      <div className={common.stack}>
        <Field caption="Mention match">
          <Segmented
            label="Mention match"
            value={settings.match}
            options={[
              { value: 'exact', label: 'Exact' },
              { value: 'partial', label: 'Partial' },
              { value: 'head', label: 'Head' },
            ]}
            onChange={(match) => stepTo({ match })}
          />
          <p className={common.note}>{MATCH_GLOSSES[settings.match]}</p>
        </Field>
        {FILTERS.map((filter) => (
          <div key={filter}>
            <Toggle
              label={`Leave out ${FILTER_LABELS[filter].toLowerCase()}`}
              checked={settings[filter] === 'drop'}
              onChange={(drops) => stepTo({ [filter]: drops ? 'drop' : 'keep' })}
            />
            <p className={common.note}>{FILTER_GLOSSES[filter]}</p>
          </div>
        ))}
        {unanswered && (
          <div>
            <Toggle
              label="Leave out documents with no response"
              checked={unanswered === 'skip'}
              onChange={(skips) => stepTo({ unanswered: skips ? 'skip' : counting })}
            />
            <p className={common.note}>
              Otherwise all their mentions count as missed
              {isUsuallyMissed && ' for an imported system'}, as on the command line.
            </p>
          </div>
        )}
      </div>
    </Popover>
  );
}

/** A filter that the address names, even as `keep`, has been decided, and is not offered again. */
function SchemeNotices({ comparison }: { comparison: Comparison }): ReactElement | null {
  const parameters = useRoute((route) => route.parameters);
  const differences = useMemo(() => schemeDifferences(comparison), [comparison]);
  const open = differences.filter(({ filter }) => parameters[filter] === undefined);
  if (open.length === 0) return null;
  const filters = FILTERS.filter((filter) => open.some((each) => each.filter === filter));
  const keepAll = (): void => stepTo(Object.fromEntries(filters.map((each) => [each, 'keep'])));
  return (
    <div className={styles.schemes} role="status">
      <span>The schemes differ, which lowers the scores.</span>
      <Popover label="How the schemes differ" trigger={<Button>See how</Button>}>
        <div className={common.stack}>
          {filters.map((filter) => (
            <div key={filter} className={common.field}>
              {open
                .filter((each) => each.filter === filter)
                .map(({ message }) => (
                  <span key={message}>{message}</span>
                ))}
              <Button onClick={() => stepTo({ [filter]: 'drop' })}>Leave out {filter}</Button>
            </div>
          ))}
        </div>
      </Popover>
      <Button variant="quiet" onClick={keepAll}>
        Keep as is
      </Button>
    </div>
  );
}

interface SideMenuProps {
  readonly comparison: Comparison;
  readonly sides: Sides;
  /** 0 is the key. */
  readonly side: number;
}

function SideMenu(props: SideMenuProps): ReactElement {
  const { comparison, side } = props;
  const [isOpen, setOpen] = useState(false);
  const roles = useRoles();
  const entries = useComparedEntries();
  const layer = comparison.sides[side];
  const name = roles.areEquals ? annotatorName(layer, entries) : layer;
  const { role } = side === 0 ? roles.key : roles.responses;
  const isKey = side === 0 && !roles.areEquals;
  return (
    <Popover
      label={`${role} ${name}`}
      align="start"
      open={isOpen}
      onOpenChange={setOpen}
      trigger={
        <Button className={styles.side}>
          <span className={isKey ? common.caption : 'visually-hidden'}>{role} </span>
          <span className={styles.sideName}>{name}</span>
          <ChevronDown size={14} aria-hidden />
        </Button>
      }
    >
      <SideActions {...props} onDone={() => setOpen(false)} />
    </Popover>
  );
}

function SideActions(props: SideMenuProps & { onDone: () => void }): ReactElement {
  const { comparison, sides, side, onDone } = props;
  const name = comparison.sides[side];
  const [wanted, setWanted] = useState(name);
  const [isDeleting, setDeleting] = useState(false);
  const task = useJob();
  const { areEquals } = useRoles();
  const layers = layersNamed(sides, name);
  if (layers.length === 0) {
    return <p className={common.note}>The main layer of each document, whatever its name.</p>;
  }
  const [{ id, origin }] = layers;
  const run = sourceOf(id)?.run;
  const mentions = run?.gold ? 'gold' : 'predicted';
  const stated = comparison.documents.find(({ layers: own }) => own[side]?.run)?.layers[side]!.run;
  const model = stated ? describeRun(stated) : run && `${run.model}, on ${mentions} mentions`;
  const maker = model ? `The model ${model}` : ORIGIN_LABELS[origin];

  const rename = (event: FormEvent): void => {
    event.preventDefault();
    task.start('Renaming', async () => renameSide(sides, name, wanted));
  };
  const promote = (): void => {
    onDone();
    makeKey(sides, name);
  };
  if (isDeleting) {
    return (
      <div className={common.stack}>
        <span>
          Delete the layer “{name}” from every document of {comparison.title}? It goes to the
          Library’s trash, with its tags and decisions, and can be put back from there.
        </span>
        <div className={common.row}>
          <Button autoFocus onClick={onDone}>
            Keep it
          </Button>
          <Button
            variant="danger"
            onClick={() => task.start('Deleting', async () => deleteSide(sides, name))}
          >
            Delete the layer
          </Button>
        </div>
        {task.error && <Notice tone="error">{task.error}</Notice>}
      </div>
    );
  }
  return (
    <div className={common.stack}>
      <p className={common.note}>
        {maker} · {counted(layers.length, 'document')}
      </p>
      <form className={common.row} onSubmit={rename}>
        <input
          className={common.input}
          aria-label="Name of the layer"
          value={wanted}
          maxLength={LONGEST_SIDE_NAME}
          onChange={({ target }) => setWanted(target.value)}
        />
        <Button type="submit">Rename</Button>
      </form>
      {task.error && <Notice tone="error">{task.error}</Notice>}
      {(side > 0 || areEquals) && (
        <div className={common.row}>
          {!areEquals && <Button onClick={promote}>Make it the key</Button>}
          <Button onClick={() => leaveOutSide(sides, name)}>Leave out</Button>
          {origin !== 'gold' && (
            <Button variant="danger" onClick={() => setDeleting(true)}>
              Delete…
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
