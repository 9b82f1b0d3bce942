// The responses of a draft: choosing one, naming it, and how it fits the key.
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { givenDependencies } from '../../../core/doc/document.ts';
import { SPLITS } from '../../../core/formats/corpus/splits.ts';
import { draftOf } from '../../../core/resolve/systems.ts';
import { counted } from '../../../core/util/words.ts';
import { useCorpusList, type CorpusListing } from '../../../project/corpora.ts';
import { useModel, useModelChoices } from '../../../project/model-choices.ts';
import common from '../../../ui/common/common.module.css';
import { IconButton } from '../../../ui/kit/button.tsx';
import { Segmented, Select, Toggle, type SelectOption } from '../../../ui/kit/controls.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { CaveatList, Folded } from './caveats.tsx';
import {
  defaultSplit,
  isUsable,
  layersAmong,
  namingsOf,
  newResponseId,
  withoutResponse,
  withResponse,
  type DraftKey,
  type DraftResponse,
  type ImportedResponse,
  type ModelResponse,
  type Naming,
} from './draft.ts';
import { withCorpusResponse } from './intake.ts';
import { useRoles } from './roles.ts';
import styles from './setup.module.css';
import { LONGEST_SIDE_NAME } from './sides.ts';
import type { Setup } from './use-setup.ts';

interface Offer extends Omit<SelectOption<string>, 'value'> {
  readonly take: () => void;
}

export const ORIGIN_LABELS = {
  gold: 'The corpus’s own annotation',
  annotator: 'An annotator’s layer',
  run: 'A system’s output',
};

interface CardProps<Response> {
  readonly response: Response;
  readonly draftKey?: DraftKey;
  readonly remover: ReactElement;
  readonly onChange: (response: DraftResponse) => void;
}

export function ResponseCards({ setup }: { setup: Setup }): ReactElement[] {
  const { draft, change } = setup;
  const namings = namingsOf(draft);
  const layers = layersAmong(draft.key?.texts ?? []);
  return draft.responses.map((response) => {
    const { id } = response;
    const name = response.kind === 'model' ? response.model : response.name;
    const remove = (): void => change(withoutResponse(draft, id));
    const shared = {
      draftKey: draft.key,
      remover: <IconButton icon={X} label={`Remove ${name}`} onClick={remove} />,
      onChange: (changed: DraftResponse) => change(withResponse(draft, changed)),
    };
    return (
      <div key={id} className={styles.card} role="group" aria-label={name}>
        {response.kind === 'imported' && (
          <Imported response={response} naming={namings.get(id)!} {...shared} />
        )}
        {response.kind === 'model' && <Model response={response} {...shared} />}
        {response.kind === 'layer' && (
          <div className={styles.cardHead}>
            <strong>{name}</strong>
            <span className={common.note}>{ORIGIN_LABELS[layers.get(name)?.origin ?? 'run']}</span>
            {shared.remover}
          </div>
        )}
      </div>
    );
  });
}

function Imported(props: CardProps<ImportedResponse> & { naming: Naming }): ReactElement {
  const { response, draftKey, naming, remover, onChange } = props;
  const wanted = response.name.trim();
  const replacing = naming.clash === 'annotator' ? 'annotator' : response.origin;
  return (
    <>
      <div className={styles.cardHead}>
        <input
          className={common.input}
          aria-label="Name of the layer"
          value={response.name}
          maxLength={LONGEST_SIDE_NAME}
          onChange={({ target }) => onChange({ ...response, name: target.value, replaces: false })}
        />
        <Segmented
          label="Made by"
          value={response.origin}
          options={[
            { value: 'run', label: 'System' },
            { value: 'annotator', label: 'Annotator' },
          ]}
          onChange={(origin) => onChange({ ...response, origin })}
        />
        {remover}
      </div>
      {naming.clash ? (
        <Notice tone={response.replaces ? 'warning' : 'info'}>
          <p className={styles.paragraph}>
            “{wanted}” is already {naming.clash === 'run' ? 'a system’s' : 'an annotator’s'} layer.{' '}
            {describeReplacing(response, naming)}
          </p>
          <Toggle
            label={`Replace “${wanted}”`}
            checked={response.replaces}
            onChange={(replaces) => onChange({ ...response, replaces, origin: replacing })}
          />
        </Notice>
      ) : (
        naming.name !== wanted && <p className={common.note}>It will be called “{naming.name}”.</p>
      )}
      <FitReport response={response} draftKey={draftKey} />
    </>
  );
}

function describeReplacing({ replaces }: ImportedResponse, { name, clash }: Naming): string {
  if (!replaces) return `It stays as it is, and this one will be called “${name}”.`;
  if (clash === 'run') return 'It will be replaced in every document. That cannot be undone.';
  return 'It will be replaced in the documents that are paired here, and the earlier version goes to the trash.';
}

function Model({ response, draftKey, remover, onChange }: CardProps<ModelResponse>): ReactElement {
  const texts = draftKey?.keyed ?? [];
  const splits = SPLITS.map((split) => ({
    split,
    count: texts.filter((text) => text.split === split).length,
  })).filter(({ count }) => count > 0 && count < texts.length);
  const model = useModel(response.model);
  const fast = model && draftOf(model);
  return (
    <>
      <div className={styles.cardHead}>
        <strong>{response.model}</strong>
        {remover}
      </div>
      <div className={common.row}>
        <Segmented
          label="Mentions"
          value={response.mentions}
          options={[
            { value: 'predicted', label: 'Predicted mentions' },
            { value: 'gold', label: 'Gold mentions' },
          ]}
          onChange={(mentions) => onChange({ ...response, mentions })}
        />
        {texts.some(({ document }) => givenDependencies(document)) && (
          <Segmented
            label="Syntax"
            value={response.syntax ?? 'given'}
            options={[
              { value: 'given', label: 'The key’s syntax' },
              { value: 'predicted', label: 'Its own parse' },
            ]}
            onChange={(syntax) => onChange({ ...response, syntax })}
          />
        )}
        {splits.length > 0 && (
          <Select
            label="Documents to resolve"
            value={response.split ?? 'all'}
            options={[
              { value: 'all', label: `All ${counted(texts.length, 'document')}` },
              ...splits.map(({ split, count }) => ({
                value: split,
                label: `${split}, ${counted(count, 'document')}`,
              })),
            ]}
            onChange={(value) =>
              onChange({ ...response, split: SPLITS.find((split) => split === value) })
            }
          />
        )}
      </div>
      <p className={common.note}>
        It runs in this browser, on {response.mentions === 'gold' ? 'the key’s' : 'its own'}{' '}
        mentions. Earlier runs are reused, and documents that it was trained on are flagged.
        {fast && ` The transformer takes minutes over a corpus, and ${fast} seconds.`}
      </p>
    </>
  );
}

interface FitReportProps {
  readonly response: ImportedResponse;
  readonly draftKey?: DraftKey;
}

/** What was paired, how some mentions fall on the key's text, and what could not be aligned. */
function FitReport({ response, draftKey }: FitReportProps): ReactElement {
  const { source, documents, fit } = response;
  if (documents.length === 0 && response.caveats.length > 0) {
    return (
      <Notice tone="error" title={`${source} could not be read, so it will be left out`}>
        {response.caveats[0].details[0]}
      </Notice>
    );
  }
  if (!fit || !draftKey) {
    return (
      <p className={common.note}>
        {source} · {counted(documents.length, 'document')} · waiting for a key
      </p>
    );
  }
  const texts = draftKey.keyed;
  const paired = new Set(fit.pairs.map(({ key }) => key));
  const unanswered = texts.filter((_, index) => !paired.has(index)).map(({ title }) => title);
  const mentions = fit.pairs.reduce((sum, { layer }) => sum + layer.mentions.length, 0);
  const caveats = [...fit.caveats, ...response.caveats];
  if (unanswered.length > 0 && paired.size > 0) {
    const summary = `No response for ${counted(unanswered.length, 'document')} of the key.`;
    caveats.push({ summary, details: unanswered });
  }
  if (!isUsable(response)) {
    return (
      <Notice tone="error" title={`Nothing in ${source} fits the key, so it will be left out`}>
        <p>Documents are paired by their ids, their files’ names or their texts.</p>
        <CaveatList caveats={caveats} />
      </Notice>
    );
  }
  return (
    <>
      <Folded
        summary={`${paired.size} of ${counted(texts.length, 'document')} paired · ${counted(mentions, 'mention')} · ${source}`}
        details={fit.pairs.map((pair) => `${texts[pair.key].title} ← ${pair.response}`)}
      />
      {fit.preview.length > 0 && (
        <div className={styles.previews}>
          <span className={common.caption}>Do these mentions begin and end where they should?</span>
          <ul className={common.list} aria-label="Previewed mentions">
            {fit.preview.map(({ before, words, after }, index) => (
              <li key={index} dir="auto">
                {before} <mark>{words}</mark> {after}
              </li>
            ))}
          </ul>
        </div>
      )}
      {caveats.length > 0 && (
        <Notice tone="warning">
          <CaveatList caveats={caveats} />
        </Notice>
      )}
    </>
  );
}

/** The key's other layers, other corpora of the library, and the models that can be run. */
export function ResponsePicker({ setup }: { setup: Setup }): ReactElement {
  const { key, responses } = setup.draft;
  const corpora = useCorpusList().filter((corpus) => corpus.key !== key?.corpus);
  const choices = useModelChoices();
  const { picker } = useRoles().responses;

  const taken = responses.flatMap((each) => (each.kind === 'layer' ? [each.name] : []));
  const layers = [...layersAmong(key?.texts ?? []).values()]
    .filter(({ name }) => name !== key?.layer && !taken.includes(name))
    .map(({ name, origin }): Offer => ({
      group: `Layers of ${key?.title}`,
      label: name,
      description: ORIGIN_LABELS[origin],
      take: () =>
        setup.step('Adding the layer', async (draft) =>
          withResponse(draft, { kind: 'layer', id: newResponseId(), name }),
        ),
    }));
  const others = corpora.flatMap((corpus) =>
    layerNamesOf(corpus).map((name, _, all): Offer => ({
      group: 'Other corpora',
      label: all.length > 1 ? `${corpus.title}: ${name}` : corpus.title,
      take: () =>
        setup.step('Opening the corpus', (draft, work) =>
          withCorpusResponse(draft, corpus.key, name, work),
        ),
    })),
  );
  const addModel = (model: string): void =>
    setup.step('Adding the model', async (draft) =>
      withResponse(draft, {
        kind: 'model',
        id: newResponseId(),
        model,
        mentions: 'predicted',
        split: defaultSplit(draft.key),
      }),
    );
  const models = choices.map(({ name, title, summary }): Offer => ({
    group: 'Run a model',
    label: title,
    description: summary,
    take: () => addModel(name),
  }));

  const offers = [...layers, ...others, ...models];
  return (
    <Select
      label={picker}
      placeholder="Layer, corpus or model"
      value={undefined}
      options={offers.map((offer, index) => ({ ...offer, value: String(index) }))}
      onChange={(index) => offers[Number(index)].take()}
    />
  );
}

/** Samples are listed before they are loaded, and then have no headers. */
export function layerNamesOf({ headers, isSample }: CorpusListing): string[] {
  const names = headers.flatMap(({ layers }) => layers.map(({ name }) => name));
  return isSample && names.length === 0 ? ['gold'] : [...new Set(names)];
}
