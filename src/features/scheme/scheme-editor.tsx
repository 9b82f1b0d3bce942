// The scheme editor: its bar, the list of its parts, and the part that is chosen.
import { Download, FileUp, Redo2, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { Scheme } from '../../core/doc/scheme.ts';
import { renamingsOf } from '../../core/scheme/relabel.ts';
import { addField, isInData } from '../../core/scheme/revise.ts';
import { writeSchemeFile } from '../../core/scheme/scheme-file.ts';
import { STARTERS } from '../../core/scheme/starters.ts';
import { usageOf } from '../../core/scheme/usage.ts';
import { counted } from '../../core/util/words.ts';
import { describeFailure } from '../../jobs/failure.ts';
import { annotationOf } from '../../project/layers.ts';
import { findEntry, type LibraryEntry } from '../../project/library.ts';
import { reviseScheme, schemeHistory } from '../../project/revise-scheme.ts';
import { schemeOf, storedSchemeOf, useScheme } from '../../project/schemes.ts';
import { redo, undo, useHistory } from '../../project/store/history.ts';
import type { Id } from '../../project/store/record.ts';
import common from '../../ui/common/common.module.css';
import { Field } from '../../ui/common/field.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { useKeys } from '../../ui/keymap.ts';
import { Button, FileButton, IconButton } from '../../ui/kit/button.tsx';
import { Select } from '../../ui/kit/controls.tsx';
import { NameField, TextField } from '../../ui/kit/fields.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import { saveFile } from '../../ui/kit/save-file.ts';
import { adjustPlace, useParameter, useRoute } from '../../ui/route.ts';
import { noteLatestField } from '../../ui/workspace/latest-field.ts';
import type { Editing } from './editing.ts';
import { FieldPanel } from './field-panel.tsx';
import { Markdown } from './markdown.tsx';
import { OfferDialog } from './offer-dialog.tsx';
import { offerFile, SCHEME_EXTENSION, useOffer } from './offer.ts';
import styles from './scheme.module.css';
import { ValueTable } from './value-table.tsx';

interface News {
  readonly tone: 'error' | 'success';
  readonly text: string;
}

export function SchemeEditor({
  owner,
  entries,
}: {
  owner: Id;
  entries: readonly LibraryEntry[];
}): ReactElement {
  const scheme = useScheme(entries);
  const [news, setNews] = useState<News>();
  const { undoLabel, redoLabel } = useHistory(schemeHistory(owner));
  const reading = useRoute(({ last }) => last.read);
  const usage = useMemo(
    () => ({
      main: usageOf(entries.flatMap((entry) => annotationOf(entry)?.layer ?? [])),
      all: usageOf(entries.flatMap(({ document }) => document.layers)),
    }),
    [entries],
  );
  const fail = (error: unknown): void => setNews({ tone: 'error', text: describeFailure(error) });
  /** `action` gives what to say of it, if anything. */
  const attempt = (action: () => string | undefined): boolean => {
    try {
      const text = action();
      setNews(text ? { tone: 'success', text } : undefined);
      return true;
    } catch (error) {
      fail(error);
      return false;
    }
  };
  const revise: Editing['revise'] = (make) =>
    attempt(() => {
      const revision = make(schemeOf(entries.flatMap(({ id }) => findEntry(id) ?? [])));
      const changed = reviseScheme(owner, revision);
      const said =
        changed > 0
          ? `Changed ${counted(changed, 'layer')} to ${revision.label}.`
          : revision.caution;
      return said && `${said} Undo takes it back.`;
    });
  const step = (move: typeof undo, verb: string, label?: string): (() => void) | undefined =>
    label
      ? () => void attempt(() => (move(schemeHistory(owner)) ? `${verb}: ${label}.` : undefined))
      : undefined;
  const [back, forth] = [step(undo, 'Undone', undoLabel), step(redo, 'Redone', redoLabel)];
  useKeys([
    { description: 'Undo a change to the scheme', keys: { 'Control+Z': back } },
    { description: 'Redo it', keys: { 'Control+Y': forth, 'Control+Shift+Z': forth } },
  ]);
  const editing = { owner, scheme, ...usage, revise };
  const title = entries[0].corpus?.title ?? entries[0].title;
  const stored = storedSchemeOf(entries);
  const wasReading = entries.some(({ key }) => key === reading?.doc);

  return (
    <>
      <header className={common.stack}>
        <div className={common.spread}>
          <h1>Scheme of {title}</h1>
          <PlaceLink view="read" parameters={wasReading ? reading : { doc: entries[0].key }}>
            {wasReading ? 'Back to the text' : 'Open a text'}
          </PlaceLink>
        </div>
        <div className={styles.bar}>
          <TextField
            className={styles.name}
            label="Name of the scheme"
            placeholder="Name of the scheme"
            value={scheme.name}
            onCommit={(name) =>
              revise((now) => ({ label: 'name the scheme', scheme: { ...now, name } }))
            }
          />
          <Select
            label="Start from"
            placeholder="Start from…"
            value={undefined}
            options={STARTERS.map((one, at) => ({
              value: String(at),
              label: one.scheme.name,
              description: one.summary,
            }))}
            onChange={(at) => useOffer.setState({ scheme: STARTERS[Number(at)].scheme })}
          />
          <FileButton
            icon={FileUp}
            accept={`${SCHEME_EXTENSION},.json`}
            onFile={(blob) => blob && void offerFile({ name: blob.name, blob }).catch(fail)}
          >
            Import
          </FileButton>
          <Button
            icon={Download}
            onClick={() =>
              saveFile(
                (scheme.name || title) + SCHEME_EXTENSION,
                new Blob([writeSchemeFile(scheme)]),
              )
            }
          >
            Download
          </Button>
          <IconButton
            className={styles.step}
            icon={Undo2}
            label={`Undo ${undoLabel ?? ''}`.trim()}
            aria-disabled={!back}
            repeats
            onClick={back}
          />
          <IconButton
            className={styles.step}
            icon={Redo2}
            label={`Redo ${redoLabel ?? ''}`.trim()}
            aria-disabled={!forth}
            repeats
            onClick={forth}
          />
        </div>
        <p className={common.note}>
          A scheme lists what you code besides chains.{' '}
          {stored
            ? `This one applies to ${counted(entries.length, 'document')}, and is saved as you work.`
            : 'This one is inferred from the data, and is saved once you change it.'}
        </p>
        {stored && <FormerNames editing={editing} stored={stored} />}
      </header>
      <Parts editing={editing} />
      <OfferDialog editing={editing} title={title} />
      {news && (
        <div className={styles.news}>
          <Notice tone={news.tone} onDismiss={() => setNews(undefined)}>
            {news.text}
          </Notice>
        </div>
      )}
    </>
  );
}

/** Data that came later, from a file, a backup or the trash, may predate a renaming. */
function FormerNames({
  editing: { all, revise },
  stored,
}: {
  editing: Editing;
  stored: Scheme;
}): ReactElement | null {
  const data = renamingsOf(stored);
  const found = data.filter((change) => isInData(all, change, change.from));
  if (found.length === 0) return null;
  const label = 'bring the data up to date';
  return (
    <Notice tone="warning">
      <div className={common.spread}>
        Some data still says {found.map(({ from, to }) => `“${from}” for “${to}”`).join(', ')}.
        <Button onClick={() => revise(() => ({ label, scheme: stored, data }))}>
          Bring it up to date
        </Button>
      </div>
    </Notice>
  );
}

const LISTS = {
  entityTypes: ['Entity types', 'What an entity can be, such as a person or a place.'],
  bridgeRelations: [
    'Bridging relations',
    'How a mention can be tied to another entity, as “the hull” is to “her kayak”.',
  ],
} as const;

function Parts({ editing }: { editing: Editing }): ReactElement {
  const { scheme, revise } = editing;
  const { fields } = scheme;
  const wanted = useParameter('part') ?? '0';
  // A field goes by its place, so that it stays in view as it is renamed.
  const at = Math.min(Number(wanted), fields.length - 1);
  const field = fields[at];
  const item = (part: string, label: string, note: string): ReactElement => (
    <li key={part}>
      <button
        type="button"
        aria-current={part === (field ? String(at) : wanted)}
        onClick={() => adjustPlace({ part })}
      >
        <span dir="auto">{label}</span> <span className={common.note}>{note}</span>
      </button>
    </li>
  );
  return (
    <div className={styles.columns}>
      <nav className={styles.parts} aria-label="Parts of the scheme">
        <span className={common.caption}>Fields</span>
        {fields.length > 0 && (
          <ul>{fields.map(({ name, on }, place) => item(String(place), name, on))}</ul>
        )}
        <NameField
          label="New field"
          action="Add"
          taken={fields.map(({ name }) => name)}
          onName={(name) => {
            if (!revise((now) => addField(now, name))) return;
            noteLatestField(name);
            adjustPlace({ part: String(fields.length) });
          }}
        />
        <ul>
          {item('entityTypes', LISTS.entityTypes[0], String(scheme.entityTypes.length))}
          {item('bridgeRelations', LISTS.bridgeRelations[0], String(scheme.bridgeRelations.length))}
          {item('guidelines', 'Guidelines', '')}
        </ul>
      </nav>
      <section className={styles.panel} key={field ? at : wanted}>
        {field ? (
          <FieldPanel editing={editing} field={field} />
        ) : wanted === 'entityTypes' || wanted === 'bridgeRelations' ? (
          <>
            <h2>{LISTS[wanted][0]}</h2>
            <p className={common.note}>{LISTS[wanted][1]}</p>
            <ValueTable editing={editing} list={wanted} />
          </>
        ) : wanted === 'guidelines' ? (
          <GuidelinesPanel editing={editing} />
        ) : (
          <>
            <h2>What do you want to code?</h2>
            <p>
              A field is one question about each mention, entity or link, such as its givenness or
              its animacy. Name a new field, or start from GUM’s scheme or from one for referential
              form.
            </p>
          </>
        )}
      </section>
    </div>
  );
}

function GuidelinesPanel({ editing: { scheme, revise } }: { editing: Editing }): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <>
      <h2>Guidelines</h2>
      <p className={common.note}>
        Annotators have this page at hand while they code, with each field’s and value’s guideline
        after it.
      </p>
      <div className={styles.pair}>
        <div
          onInput={({ target }) => setTyped((target as HTMLTextAreaElement).value)}
          onBlur={() => setTyped(undefined)}
        >
          <Field caption="Markdown">
            <TextField
              label="Guidelines, in Markdown"
              rows={18}
              value={scheme.guidelines}
              onCommit={(guidelines) =>
                revise((now) => ({
                  label: 'change the guidelines',
                  scheme: { ...now, guidelines },
                }))
              }
            />
          </Field>
        </div>
        <Field caption="As it is shown">
          <Markdown text={typed ?? scheme.guidelines} />
        </Field>
      </div>
    </>
  );
}
