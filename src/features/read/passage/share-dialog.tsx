import { Copy } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { embedCode, passageLink } from '../../../core/classroom/passage/link.ts';
import { cutPassage, openPassage, type Exhibit } from '../../../core/classroom/passage/passage.ts';
import { MAX_PASSAGE_TOKENS } from '../../../core/classroom/passage/schema.ts';
import type { MentionId } from '../../../core/doc/layer.ts';
import type { Span } from '../../../core/doc/span.ts';
import { rangeAround } from '../../../core/report/figures/excerpt.ts';
import { describeFailure } from '../../../jobs/failure.ts';
import type { LibraryEntry } from '../../../project/library.ts';
import common from '../../../ui/common/common.module.css';
import { RangeControls } from '../../../ui/figure/figure-controls.tsx';
import { selectedWords } from '../../../ui/figure/selected-words.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Toggle } from '../../../ui/kit/controls.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { useRoute } from '../../../ui/route.ts';
import { marksOf, type Marks } from '../../../ui/text-view/display.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { useDisplay } from '../../../ui/workspace/display.tsx';
import { exhibitOf, type Sheet } from '../sheets.ts';
import { PassageText } from './passage-text.tsx';
import styles from './passage.module.css';

export interface ShareSubject {
  readonly entry: LibraryEntry;
  /** The sheet to share, whose `layer` must be present. */
  readonly sheet: Sheet;
  /** What the browser has selected. */
  readonly words?: Range;
  readonly mention?: MentionId;
}

interface ShareDialogProps {
  readonly subject: ShareSubject;
  readonly onClose: () => void;
}

type Share = { preview: Exhibit; link: string; code: string } | { problem: string };

const LOOPBACK = /^(127\.0\.0\.1|localhost)$/;

export function ShareDialog({ subject, onClose }: ShareDialogProps): ReactElement {
  const [exhibit] = useState(() => exhibitOf(subject.entry, subject.sheet)!);
  const [range, setRange] = useState(() => openingRange(exhibit, subject));
  const [singletons, setSingletons] = useState(useDisplay.getState().singletons);
  const marks = useDisplay(marksOf);
  const share = useMemo(
    () => shareOf(singletons ? exhibit : withoutSingletons(exhibit), range, marks),
    [exhibit, range, singletons, marks],
  );
  return (
    <Dialog
      open
      wide
      onOpenChange={onClose}
      title="Share a passage"
      description={`The link itself holds the words and their chains, up to ${MAX_PASSAGE_TOKENS} words and punctuation marks. Nothing is uploaded, and anyone who has the link can read it.`}
    >
      <div className={common.stack}>
        {'preview' in share && (
          <div className={styles.preview}>
            <PassageText key={share.link} exhibit={share.preview} marks={marks} />
          </div>
        )}
        <RangeControls document={exhibit.document} range={range} onChange={setRange} />
        <Toggle
          label="Also mark what the whole text mentions only once"
          checked={singletons}
          onChange={setSingletons}
        />
        {'problem' in share ? (
          <Notice tone="error">{share.problem}</Notice>
        ) : (
          <>
            <Copyable label="Link" action="Copy link" value={share.link} />
            <Copyable label="Code for a course page" action="Copy code" value={share.code} />
          </>
        )}
        {LOOPBACK.test(location.hostname) && (
          <Notice tone="warning">
            This copy of Postcedent runs on your computer, so the link opens only here. For a class,
            share from a copy on a web host.
          </Notice>
        )}
      </div>
    </Dialog>
  );
}

function openingRange({ document, layer, links }: Exhibit, { words, mention }: ShareSubject): Span {
  const selected = words && selectedWords(document, words);
  if (selected) return selected;
  if (mention !== undefined) return rangeAround(document, layer, links, mention);
  const at = Number(useRoute.getState().parameters.at ?? 0);
  const inView = document.sentences.filter(({ end }) => end > at);
  const opening = (inView.length > 0 ? inView : document.sentences).slice(0, 3);
  return { start: opening[0].start, end: opening[opening.length - 1].end };
}

function withoutSingletons(exhibit: Exhibit): Exhibit {
  const { chains } = indexLayer(exhibit.layer);
  const mentions = exhibit.layer.mentions.filter(({ entity }) => chains.get(entity)!.length > 1);
  return { ...exhibit, layer: { ...exhibit.layer, mentions } };
}

function shareOf(exhibit: Exhibit, range: Span, marks: Marks): Share {
  try {
    const passage = cutPassage(exhibit, range);
    const look = marks === 'tints' ? '&marks=tints' : '';
    const link = passageLink(location.origin + location.pathname, passage) + look;
    return { preview: openPassage(passage), link, code: embedCode(link, passage) };
  } catch (error) {
    return { problem: describeFailure(error) };
  }
}

function Copyable({
  label,
  action,
  value,
}: Record<'label' | 'action' | 'value', string>): ReactElement {
  const [outcome, setOutcome] = useState<{ value: string; message: string }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome({ value, message: ': copied' });
    } catch {
      setOutcome({ value, message: ': the browser refused, so select it and copy it yourself' });
    }
  }
  return (
    <div className={styles.copy}>
      <label>
        <span className={common.caption}>
          {label}
          <span role="status">{outcome?.value === value && outcome.message}</span>
        </span>
        <input
          className={common.input}
          readOnly
          value={value}
          onFocus={({ target }) => target.select()}
        />
      </label>
      <Button icon={Copy} onClick={copy}>
        {action}
      </Button>
    </div>
  );
}
