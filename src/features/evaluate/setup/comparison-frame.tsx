// What Compare, Agreement and Errors share: the start page, the bar over a comparison, and adding to one.
import { Sparkles } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Comparison } from '../../../core/eval/comparison.ts';
import type { NamedBlob } from '../../../jobs/load-blob.ts';
import common from '../../../ui/common/common.module.css';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { ProgressBar } from '../../../ui/kit/bars.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { adjustPlace, useRoute } from '../../../ui/route.ts';
import { droppedFiles } from '../../library/index.ts';
import { ComparisonBar } from './comparison-bar.tsx';
import { useComparison } from './comparison.ts';
import { layersAmong, newResponseId } from './draft.ts';
import { withLibraryKey, type Zone } from './intake.ts';
import { chooseKey, SetupForm } from './setup-form.tsx';
import styles from './setup.module.css';
import { carriedOver, COMPARISON_VIEWS, type ComparisonView, type Sides } from './sides.ts';
import { useSetup } from './use-setup.ts';

const TWO_MODELS = {
  action: 'Open a sample comparison',
  note: 'Two of our models, run now on the sample texts and their model-labelled key.',
};

const WELCOMES = {
  compare: {
    title: 'Where do two annotations differ?',
    lead: 'Set a system’s output beside the right answer, and see its scores and every difference in the text.',
    sample: TWO_MODELS,
  },
  agreement: {
    title: 'How far do annotators agree?',
    lead: 'Give two or more people’s work on the same texts. See how well they agree, then settle their disagreements one at a time.',
    sample: {
      action: 'Open a sample',
      note: 'The samples’ model-labelled chains and one of our models stand in for two people.',
    },
  },
  errors: {
    title: 'What does this system get wrong?',
    lead: 'Give the right answer and any system’s output, and see the kinds of mistake, what each costs, and every example in its context.',
    sample: TWO_MODELS,
  },
};

type DropHandler = (zone: Zone | undefined, files: Promise<NamedBlob[]>) => void;

interface ComparisonFrameProps {
  readonly view: ComparisonView;
  /** Drawn in a flex column that fills the rest of the window. The view does its own scrolling. */
  readonly children: (comparison: Comparison) => ReactNode;
}

/** Gets a comparison from the user or the address, and shows what it is made of above the view. */
export function ComparisonFrame({ view, children }: ComparisonFrameProps): ReactElement {
  const { status, assembly, sides, progress, error, retry } = useComparison();
  const [adding, setAdding] = useState<{ files?: Promise<NamedBlob[]> }>();
  useSharedAddress(view);
  useDrops(assembly && !adding ? (_, files) => setAdding({ files }) : undefined);
  if (adding && status === 'empty') setAdding(undefined);

  if (status === 'empty') return <StartPage view={view} sides={sides} reason={error} />;
  if (!assembly || !sides) {
    return (
      <div className={styles.waiting}>
        {status === 'failed' ? (
          <FailureNotice message={error} onRetry={retry} />
        ) : (
          <ProgressBar label="Opening the corpus" value={progress?.fraction} />
        )}
      </div>
    );
  }
  return (
    <div className={styles.frame}>
      <ComparisonBar {...assembly} sides={sides} onAdd={() => setAdding({})} />
      <div className={styles.view}>{children(assembly.comparison)}</div>
      {adding && <ChangeDialog sides={sides} {...adding} onClose={() => setAdding(undefined)} />}
    </div>
  );
}

/** Makes the links to the other views lead to the same comparison. */
function useSharedAddress(own: ComparisonView): void {
  const parameters = useRoute((route) => route.parameters);
  useEffect(() => {
    const { view, last } = useRoute.getState();
    if (view !== own) return;
    const others = COMPARISON_VIEWS.filter((other) => other !== own).map((other) => [
      other,
      carriedOver(parameters, last[other]),
    ]);
    useRoute.setState({ last: { ...last, ...Object.fromEntries(others) } });
  }, [own, parameters]);
}

interface StartPageProps {
  readonly view: ComparisonView;
  /** What the address names, though it makes no comparison. */
  readonly sides?: Sides;
  readonly reason?: string;
}

function StartPage({ view, sides, reason }: StartPageProps): ReactElement {
  const setup = useSetup();
  const over = useDrops(setup.addFiles);
  const { title, lead, sample } = WELCOMES[view];

  const corpus = reason === undefined ? sides?.corpus : undefined;
  const preselect = useEffectEvent((id: string) => chooseKey(setup, id, sides?.key));
  useEffect(() => {
    if (corpus !== undefined) preselect(corpus);
  }, [corpus]);

  // The first screen links here. The parameter goes at once, so that Back does not start it again.
  const openIfAsked = useEffectEvent(() => {
    if (useRoute.getState().parameters.sample !== 'yes') return;
    adjustPlace({ sample: undefined });
    setup.openSample();
  });
  useEffect(() => openIfAsked(), []);

  return (
    <div className={common.scroller}>
      <div className={styles.page}>
        <header className={styles.welcome}>
          <h1>{title}</h1>
          <p>{lead}</p>
          <div className={common.row}>
            <Button icon={Sparkles} disabled={!!setup.task.progress} onClick={setup.openSample}>
              {sample.action}
            </Button>
            <span className={common.note}>{sample.note}</span>
          </div>
        </header>
        {reason && <Notice tone="warning">{reason}</Notice>}
        <SetupForm setup={setup} over={over} />
      </div>
    </div>
  );
}

interface ChangeDialogProps {
  readonly sides: Sides;
  /** Files whose drop opened the dialog. */
  readonly files?: Promise<NamedBlob[]>;
  readonly onClose: () => void;
}

/** The set-up form, filled in with the comparison that is on show. */
function ChangeDialog({ sides, files, onClose }: ChangeDialogProps): ReactElement {
  const setup = useSetup(onClose);
  const over = useDrops(setup.addFiles);
  const fill = useEffectEvent(() => {
    setup.step('Opening the corpus', async (empty, work) => {
      const { key } = await withLibraryKey(empty, sides.corpus, sides.key, work);
      const layers = layersAmong(key!.texts);
      const responses = sides.responses
        .filter((name) => layers.has(name))
        .map((name) => ({ kind: 'layer', id: newResponseId(), name }) as const);
      return { key, responses };
    });
    if (files) setup.addFiles('responses', files);
  });
  useEffect(() => fill(), []);
  return (
    <Dialog open wide title="Add to the comparison" onOpenChange={onClose}>
      <SetupForm setup={setup} over={over} />
    </Dialog>
  );
}

/**
 * Takes the files that are dropped anywhere on the page, before the window would put them in the
 * library. Gives the zone, marked `data-zone`, that files are being held over.
 */
function useDrops(onDrop: DropHandler | undefined): Zone | undefined {
  const [over, setOver] = useState<Zone>();
  const handler = useRef(onDrop);
  useLayoutEffect(() => {
    handler.current = onDrop;
  });

  // Before the first paint, or files dropped on a zone just drawn would go to the library.
  useLayoutEffect(() => {
    const controller = new AbortController();
    const listener = (event: DragEvent): void => {
      if (!handler.current || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      const target = event.target instanceof Element ? event.target : undefined;
      const zone = target?.closest<HTMLElement>('[data-zone]')?.dataset.zone as Zone | undefined;
      setOver(event.type === 'dragover' ? zone : undefined);
      if (event.type === 'drop') handler.current(zone, droppedFiles(event.dataTransfer));
    };
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      document.addEventListener(type, listener, { signal: controller.signal });
    }
    return () => controller.abort();
  }, []);
  return over;
}
