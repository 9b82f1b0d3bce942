import { Maximize2 } from 'lucide-react';
import { Fragment, useMemo, useState, type ReactElement } from 'react';
import { syntaxOf, textOf, type Document } from '../../../core/doc/document.ts';
import { compareMentions, type Mention, type MentionId } from '../../../core/doc/layer.ts';
import { clippedAtWord, counted } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { IconButton } from '../../../ui/kit/button.tsx';
import { Segmented, Select } from '../../../ui/kit/controls.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { sceneOf, sentenceOf, type Scene } from '../../../ui/parse-tree/parse-scene.ts';
import styles from '../../../ui/parse-tree/parse-tree.module.css';
import { TreeDrawing } from '../../../ui/parse-tree/parse-tree.tsx';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { Dependencies } from './parse-dependencies.tsx';
import { useWeighed, type Subject } from './shared.tsx';

const CANDIDATES_OFFERED = 5;
/** A sentence with more tokens than this is drawn only folded. */
const LONGEST_UNFOLDED = 300;

export function ParseViews(subject: Subject): ReactElement {
  const { document, mention } = subject;
  const [view, setView] = useState<'phrases' | 'dependencies'>('phrases');
  const [isEnlarged, setEnlarged] = useState(false);
  const [weighed, weigh] = useWeighed(mention);
  const { targets, target, scene } = useMemo(() => {
    const offered = targetsOf(subject, weighed);
    const chosen = offered.find(({ id }) => id === weighed) ?? offered.at(0);
    return {
      targets: offered,
      target: chosen,
      scene: sceneOf(subject.document, subject.mention, chosen),
    };
  }, [subject, weighed]);
  const hasDependencies = syntaxOf(document) !== undefined;
  const showsPhrases = view === 'phrases' || !hasDependencies;
  const figure = { document, mention, target };

  return (
    <div className={styles.views}>
      <div className={styles.controls}>
        <Segmented
          label="Kind of parse"
          value={showsPhrases ? 'phrases' : 'dependencies'}
          options={[
            { value: 'phrases', label: 'Phrases' },
            { value: 'dependencies', label: 'Dependencies', disabled: !hasDependencies },
          ]}
          onChange={setView}
        />
        {showsPhrases && scene && (
          <IconButton icon={Maximize2} label="Enlarge the tree" onClick={() => setEnlarged(true)} />
        )}
      </div>
      {!showsPhrases && <Dependencies {...subject} />}
      {showsPhrases && target && (
        <div className={styles.target}>
          <span aria-hidden>Path to</span>
          <Select
            label="Path to"
            value={String(target.id)}
            options={targets.map((other) => ({
              value: String(other.id),
              label: targetName(document, mention, other),
            }))}
            onChange={(id) => weigh(Number(id))}
          />
        </div>
      )}
      {showsPhrases && !scene && <p className={common.note}>This sentence has no tree.</p>}
      {showsPhrases && scene && <TreeFigure {...figure} scene={scene} isFolded largestScale={1} />}
      {isEnlarged && scene && (
        <Enlarged {...figure} scene={scene} onClose={() => setEnlarged(false)} />
      )}
    </div>
  );
}

interface FigureProps {
  readonly document: Document;
  readonly mention: Mention;
  readonly target: Mention | undefined;
  readonly scene: Scene;
}

function TreeFigure({
  mention,
  target,
  ...drawing
}: FigureProps & { isFolded: boolean; largestScale: number }): ReactElement {
  const { scene, document } = drawing;
  const isForward = target !== undefined && compareMentions(mention, target) < 0;
  return (
    <figure className={styles.figure} data-forward={isForward ? '' : undefined}>
      <TreeDrawing {...drawing} />
      <figcaption>
        {scene.description && (
          <p className={styles.path}>
            <span className="visually-hidden">Path: </span>
            {scene.description.split(/(?=[↑↓])/).map((step, index) => (
              <Fragment key={index}>
                <wbr />
                {step}
              </Fragment>
            ))}
          </p>
        )}
        <p className={common.note}>
          {originNote(scene, document)}
          {scene.isJoined && ' ROOT is added to join the two sentences.'}
        </p>
      </figcaption>
    </figure>
  );
}

function Enlarged({ onClose, ...figure }: FigureProps & { onClose: () => void }): ReactElement {
  const { document, mention, target, scene } = figure;
  const sentences = scene.isJoined ? scene.whole.children : [scene.whole];
  const canUnfold = sentences.every(({ start, end }) => end - start <= LONGEST_UNFOLDED);
  const [extent, setExtent] = useState<'path' | 'whole'>(
    scene.isJoined || !canUnfold ? 'path' : 'whole',
  );
  const ends = [mention, target].flatMap((end) => (end ? quoted(document, end) : []));
  return (
    <Dialog open onOpenChange={onClose} title={ends.join(' to ')} wide>
      <div className={styles.enlarged}>
        <Segmented
          label="Extent of the tree"
          value={extent}
          options={[
            { value: 'path', label: 'Folded' },
            { value: 'whole', label: 'Every node', disabled: !canUnfold },
          ]}
          onChange={setExtent}
        />
        <TreeFigure {...figure} isFolded={extent === 'path'} largestScale={1.35} />
      </div>
    </Dialog>
  );
}

/** What the mention links to, then a system's likeliest candidates. */
function targetsOf({ layer, links, result, mention }: Subject, weighed?: MentionId): Mention[] {
  const ids = new Set(links.filter(({ from }) => from === mention.id).map(({ to }) => to));
  const candidates = result?.run.candidates;
  if (candidates) {
    const { offsets } = candidates;
    const ranked = candidates.mention.subarray(offsets[mention.id], offsets[mention.id + 1]);
    for (const id of ranked.subarray(0, CANDIDATES_OFFERED)) ids.add(id);
  }
  if (weighed !== undefined) ids.add(weighed);
  return [...ids].flatMap((id) => indexLayer(layer).mentions.get(id) ?? []);
}

function targetName(document: Document, mention: Mention, target: Mention): string {
  const distance = sentenceOf(document, target) - sentenceOf(document, mention);
  const side = compareMentions(mention, target) < 0 ? 'later' : 'earlier';
  const place = distance === 0 ? side : `${counted(Math.abs(distance), 'sentence')} ${side}`;
  return `${quoted(document, target)}, ${place}`;
}

function quoted(document: Document, { spans }: Mention): string {
  return `“${clippedAtWord(textOf(document, spans), 32)}”`;
}

function originNote({ origin }: Scene, document: Document): string {
  const dependencies = `${document.givenSyntax?.head ? 'the file’s' : 'predicted'} dependencies`;
  if (origin === 'own') return 'The document’s own tree.';
  if (origin === 'projected') return `Projected from ${dependencies}.`;
  return `One tree is the document’s own, and one is projected from ${dependencies}.`;
}
