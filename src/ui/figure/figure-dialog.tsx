import { useCallback, useMemo, useState, type ReactElement } from 'react';
import type { ChainLink } from '../../core/doc/chain-link.ts';
import type { Document } from '../../core/doc/document.ts';
import type { EntityId, Layer, MentionId } from '../../core/doc/layer.ts';
import { hullOf, type Span } from '../../core/doc/span.ts';
import { chainLinks } from '../../core/lang/generic/links.ts';
import { mentionsWithin, rangeAround, UNREVIEWED } from '../../core/report/figures/excerpt.ts';
import { useJob } from '../../jobs/use-job.ts';
import common from '../common/common.module.css';
import { FailureNotice } from '../common/failure-notice.tsx';
import { Segmented } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Notice } from '../kit/notice.tsx';
import { ChainChoices, LookControls, OutputActions, RangeControls } from './figure-controls.tsx';
import styles from './figures.module.css';
import { chainsOnScreen, makeOutput, OUTPUTS, type Choices, type Output } from './outputs.ts';
import { selectedWords } from './selected-words.ts';

export interface FigureSubject {
  readonly document: Document;
  readonly layer: Layer;
  /** By default, worked out from the layer. */
  readonly links?: readonly ChainLink[];
  readonly title?: string;
  readonly words?: readonly Span[];
  readonly mention?: MentionId;
  /** Whether singletons are on screen. */
  readonly singletons: boolean;
  readonly marks: Choices['marks'];
  /** What the browser has selected, used if no `words` are given. */
  readonly selection?: Range;
}

interface FigureDialogProps {
  readonly subject: FigureSubject;
  readonly onClose: () => void;
}

const FORMATS = Object.entries(OUTPUTS).map(([value, { label }]) => ({
  value: value as Choices['format'],
  label,
}));
const USUAL_CHOICES: Omit<Choices, 'singletons' | 'marks'> = {
  format: 'svg',
  indexStyle: 'screen',
  arcs: 'all',
  colours: 'colour',
  width: 620,
};
/** A longer page would hold up the dialog while the browser lays it out. */
const LONGEST_PREVIEW = 1_500_000;

export function FigureDialog({ subject, onClose }: FigureDialogProps): ReactElement {
  const { document, layer } = subject;
  const [links] = useState(() => subject.links ?? chainLinks(document, layer));
  const [range, setRange] = useState(() => openingRange(subject, links));
  const [choices, setChoices] = useState<Choices>({
    ...USUAL_CHOICES,
    singletons: subject.singletons,
    marks: subject.marks,
  });
  const [picked, setPicked] = useState<ReadonlyMap<EntityId, boolean>>(new Map());
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });

  const { chains, material } = useMemo(() => {
    const within = mentionsWithin(layer, range);
    const shown = chainsOnScreen(
      { document, layer, mentions: within },
      subject.singletons,
      subject.mention,
    );
    const chains = new Map([...shown].map(([id, isShown]) => [id, picked.get(id) ?? isShown]));
    const mentions = within.filter(({ entity }) => chains.get(entity));
    const title = subject.title ?? document.metadata.title ?? document.id;
    return { chains, material: { document, layer, links, title, range, mentions } };
  }, [subject, document, layer, links, range, picked]);
  const make = useCallback(() => makeOutput(material, choices), [material, choices]);
  const { value: output, error, retry } = useJob(make);
  // The last preview stays until the next is ready, so that dragging the width does not flicker.
  const [previewed, setPreviewed] = useState(output);
  if (output && output !== previewed) setPreviewed(output);

  const isPage = choices.format === 'page';
  const marksSuggestions =
    !isPage && choices.format !== 'brackets' && material.mentions.some((m) => m.suggested);
  const { extension, type } = OUTPUTS[choices.format];
  const name = `${document.id}${isPage ? '' : '-example'}.${extension}`;
  const actions = <OutputActions output={output} name={name} type={type} />;
  const description = `${name}, from the layer “${layer.name}”`;
  return (
    <Dialog
      open
      wide
      onOpenChange={onClose}
      title="Figure"
      description={description}
      actions={actions}
    >
      <div className={common.stack}>
        <div className={styles.formats}>
          <Segmented
            label="Format"
            value={choices.format}
            options={FORMATS}
            onChange={(format) => choose({ format })}
          />
        </div>
        <div className={styles.preview} role="group" aria-label="Preview" tabIndex={0}>
          {previewed && !error && <Preview {...previewed} />}
        </div>
        {error && <FailureNotice message={error} onRetry={retry} />}
        {output?.losses?.map((loss) => (
          <Notice key={loss} tone="warning">
            {loss}
          </Notice>
        ))}
        {marksSuggestions && (
          <Notice tone="warning">
            A “{UNREVIEWED}” marks a suggestion that nobody has accepted yet.
          </Notice>
        )}
        {!isPage && <RangeControls document={document} range={range} onChange={setRange} />}
        {!isPage && (
          <ChainChoices
            document={document}
            layer={layer}
            chains={chains}
            onChange={(entity, shown) => setPicked(new Map(picked).set(entity, shown))}
          />
        )}
        <LookControls choices={choices} onChange={choose} />
      </div>
    </Dialog>
  );
}

function Preview({ image, content, isPage }: Output): ReactElement {
  if (typeof content !== 'string' || image) return <img src={image} alt="The figure" />;
  if (!isPage) return <pre dir="auto">{content}</pre>;
  if (content.length > LONGEST_PREVIEW) return <pre>This page is too long to preview.</pre>;
  // The links are removed, since in an inline frame they would lead to the app's own address.
  const unlinked = content.replaceAll(/ href="#m\d+"/g, '');
  return <iframe title="The web page" sandbox="" srcDoc={unlinked} />;
}

function openingRange(subject: FigureSubject, links: readonly ChainLink[]): Span {
  const { document, layer, words, selection, mention } = subject;
  if (words?.length) return hullOf(words);
  const selected = selection && selectedWords(document, selection);
  return selected ?? rangeAround(document, layer, links, mention);
}
