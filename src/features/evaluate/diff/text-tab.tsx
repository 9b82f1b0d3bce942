// The Text tab: one document of the comparison, overlaid, side by side or as a flow.
import { useMemo, type ReactElement } from 'react';
import { describeSettings, documentTitle, type Comparison } from '../../../core/eval/comparison.ts';
import { flowOf } from '../../../core/eval/differences/flow.ts';
import { scoresOf } from '../../../core/eval/metrics/score.ts';
import { listed, percent } from '../../../core/util/words.ts';
import { describeFailure } from '../../../jobs/failure.ts';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import type { Layout } from '../../../ui/kit/chart/drawing.ts';
import { Figure } from '../../../ui/kit/chart/figure.tsx';
import { Segmented, Select } from '../../../ui/kit/controls.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { adjustPlace, stepTo, useParameter } from '../../../ui/route.ts';
import { mentionAt } from '../../../ui/workspace/mention-address.ts';
import { SCORES, useAnalysis } from '../analysis.tsx';
import { layOutFlow } from './flow-layout.ts';
import { sidesOf, type ResponseSide, type Side, type Sides } from './sides.ts';
import styles from './text.module.css';
import { Texts } from './texts.tsx';

const SIZES = ['5', '10', '20', '50'];
const FILE_WIDTH = 760;
const NOTE =
  'A band is as thick as the number of mentions that it carries, bounded alike or not. ' +
  'Choose one to see its first mention in the text.';

const ARRANGEMENTS = [
  { value: 'overlaid', label: 'Overlaid' },
  { value: 'sides', label: 'Side by side' },
  { value: 'flow', label: 'Flow' },
] as const;

export function TextTab({ comparison }: { comparison: Comparison }): ReactElement {
  const [doc, show, response] = [
    useParameter('doc'),
    useParameter('show'),
    useParameter('response'),
  ];
  const { documents, sides: names } = comparison;
  const at = Math.max(
    0,
    documents.findIndex(({ key }) => key === doc),
  );
  const compared = documents[at];
  const arrangement = ARRANGEMENTS.find(({ value }) => value === show)?.value ?? 'overlaid';
  const chosen = names.findIndex((name, side) => side > 0 && name === response);

  const outcome = useMemo((): { sides?: Sides; error?: string } => {
    try {
      const all = sidesOf(compared, comparison);
      const responses = all.responses.filter(({ name }) => chosen < 0 || name === response);
      if (responses.length > 0) return { sides: { ...all, responses } };
      return { error: `${response} has nothing for this document. Choose another.` };
    } catch (error) {
      return { error: describeFailure(error) };
    }
  }, [compared, comparison, chosen, response]);
  const { sides, error } = outcome;
  // Such a response is drawn as an empty layer, which looks like a system that found nothing.
  const absent = (sides?.responses ?? [])
    .map(({ name }) => name)
    .filter((name) => compared.layerIds && !compared.layerIds[names.indexOf(name)]);
  const warning =
    error ??
    (absent.length > 0 &&
      `This document has no response from ${listed(absent)}, so all its mentions count as missed.`);

  return (
    <>
      <div className={styles.toolbar}>
        <DocumentPicker comparison={comparison} at={at} chosen={chosen} />
        {names.length > 2 && (
          <Select
            label="Response on show"
            value={String(chosen)}
            options={names.map((name, side) =>
              side === 0
                ? { value: '-1', label: 'All responses' }
                : { value: String(side), label: name },
            )}
            onChange={(side) => stepTo({ response: names[Number(side)] })}
          />
        )}
        <Segmented
          label="Arrangement"
          value={arrangement}
          options={ARRANGEMENTS}
          onChange={(next) => stepTo({ show: next })}
        />
        {sides && <ReadLink doc={compared.key} sides={sides} />}
      </div>
      {warning && (
        <div className={styles.toolbar}>
          <Notice tone="warning">{warning}</Notice>
        </div>
      )}
      {sides && arrangement === 'flow' && (
        <div className={styles.flows}>
          {sides.responses.map((side) => (
            <FlowFigure
              key={side.name}
              comparison={comparison}
              title={documentTitle(compared)}
              doc={compared.key}
              keySide={sides.key}
              response={side}
            />
          ))}
        </div>
      )}
      {sides && arrangement !== 'flow' && (
        <Texts
          key={[compared.key, arrangement, chosen].join()}
          doc={compared.key}
          sides={sides}
          isOverlaid={arrangement === 'overlaid'}
        />
      )}
    </>
  );
}

/** Opens the first layer that has the selected mention. */
function ReadLink({ doc, sides }: { doc: string; sides: Sides }): ReactElement {
  const mention = useParameter('mention');
  const all = [sides.key, ...sides.responses];
  const layer = (all.find((side) => mention && mentionAt(side.layer, mention)) ?? sides.key).name;
  return (
    <PlaceLink className={styles.readLink} view="read" parameters={{ doc, layer, mention }}>
      Open in Read
    </PlaceLink>
  );
}

interface DocumentPickerProps {
  readonly comparison: Comparison;
  readonly at: number;
  /** The side whose scores are shown, or -1 for all. */
  readonly chosen: number;
}

function DocumentPicker({ comparison, at, chosen }: DocumentPickerProps): ReactElement {
  const grid = useAnalysis(SCORES, comparison, null).value;
  const { documents, sides } = comparison;
  const options = useMemo(
    () =>
      documents.map((compared, index) => {
        const figures = (grid?.[index] ?? []).flatMap((score, side) =>
          score && (chosen < 0 || side === chosen)
            ? `${sides[side]} ${percent(scoresOf([score.tally]).conll)}`
            : [],
        );
        const description = figures.length > 0 ? `CoNLL F1: ${figures.join(' · ')}` : undefined;
        return { value: compared.key, label: documentTitle(compared), description };
      }),
    [documents, sides, grid, chosen],
  );
  return (
    <div className={styles.picker}>
      <Select
        label="Document"
        value={documents[at].key}
        options={options}
        onChange={(doc) => stepTo({ doc, mention: undefined })}
      />
      <span className={styles.score}>{options[at].description}</span>
    </div>
  );
}

interface FlowFigureProps {
  readonly comparison: Comparison;
  readonly title: string;
  readonly doc: string;
  readonly keySide: Side;
  readonly response: ResponseSide;
}

function FlowFigure(props: FlowFigureProps): ReactElement {
  const { comparison, title, doc, keySide, response } = props;
  const asked = useParameter('chains');
  const size = SIZES.find((known) => known === asked) ?? '10';
  const layout = useMemo((): Layout => {
    const flow = flowOf(response.pairing, Number(size));
    return (width) => layOutFlow(flow, keySide, response, width);
  }, [keySide, response, size]);
  const notes = [
    `Document: ${title}`,
    ...describeSettings(comparison, [comparison.sides.indexOf(response.name)]),
  ];
  const named = comparison.sides.length > 2 ? response.name : undefined;
  return (
    <Figure
      title={`From ${keySide.name} to ${response.name}`}
      subject={title}
      note={NOTE}
      layout={layout}
      fileNotes={[notes.join(' · ')]}
      fileWidth={FILE_WIDTH}
      controls={
        <Select
          label="Chains shown singly"
          value={size}
          options={SIZES.map((value) => ({ value, label: `${value} largest chains` }))}
          onChange={(chains) => adjustPlace({ chains })}
        />
      }
      onChoose={(mention) =>
        stepTo({ show: 'sides', doc, mention, response: named, hide: undefined })
      }
    />
  );
}
