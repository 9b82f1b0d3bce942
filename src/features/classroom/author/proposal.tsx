// Lets the teacher correct a key, and accept one that holds a model's unreviewed suggestions.
import { Check, PenLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../../core/util/words.ts';
import { chosenLayer, hasDecidedMentions } from '../../../project/layers.ts';
import type { LibraryEntry } from '../../../project/library.ts';
import common from '../../../ui/common/common.module.css';
import { Button } from '../../../ui/kit/button.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { hashOf } from '../../../ui/place.ts';
import { navigate, useRoute } from '../../../ui/route.ts';
import type { DraftPart } from '../classroom.records.ts';
import styles from './teach.module.css';

interface ProposalProps {
  readonly part: DraftPart;
  /** Its document, unless that is gone or the part no longer follows it. */
  readonly entry?: LibraryEntry;
  /** The key on show is the one that the source now gives. */
  readonly isSettled: boolean;
  readonly onAccept: (accepted: DraftPart) => void;
  readonly onInclude: (withSuggestions: true | undefined) => void;
}

export function Proposal(props: ProposalProps): ReactElement | null {
  const { part, entry, isSettled, onAccept, onInclude } = props;
  const { proposal, source, key } = part;
  const layer = entry && chosenLayer(entry, source?.layer);
  const isEditable = entry && layer && layer.role !== 'prediction';
  const correct = isEditable && (
    <Button
      icon={PenLine}
      onClick={() =>
        navigate('read', { doc: entry.key, edit: layer.name, back: hashOf(useRoute.getState()) })
      }
    >
      Correct it
    </Button>
  );
  if (!proposal) {
    if (layer?.suggestions && !source?.withSuggestions) {
      return (
        <div className={common.spread}>
          <p className={common.note}>
            The key leaves out the layer’s {counted(layer.suggestions, 'unreviewed suggestion')}.
          </p>
          <div className={common.row}>
            <Button onClick={() => onInclude(true)}>Show them</Button>
            {correct}
          </div>
        </div>
      );
    }
    // A file's own annotation is corrected from Read, which offers to work on a copy.
    if (!isEditable || layer.origin === 'gold') return null;
    return (
      <div className={common.spread}>
        <p className={common.note}>Students are marked against exactly the chains above.</p>
        {correct}
      </div>
    );
  }
  if (proposal.isAccepted) {
    return (
      <Notice tone="success" title="You accepted this key">
        <div className={common.spread}>
          This applies to this exercise only. In your Library, these chains are still suggestions.
          {correct}
        </div>
      </Notice>
    );
  }
  const isWhole = proposal.mentions === key.mentions.length;
  return (
    <Notice tone="warning" title="A model proposed this key">
      <p>
        Nobody has checked {isWhole ? 'its' : `${proposal.mentions} of its`}{' '}
        {counted(key.mentions.length, 'mention')}. Once you accept, students are marked against
        exactly the chains above.
        {isEditable && ' “Correct it” opens them in the editor, where “Done” brings you back.'}
      </p>
      <div className={styles.verdicts}>
        <Button
          variant="primary"
          icon={Check}
          disabled={!isSettled}
          onClick={() => onAccept({ ...part, proposal: { ...proposal, isAccepted: true } })}
        >
          Accept as the key
        </Button>
        {correct}
        {isEditable && hasDecidedMentions(layer) && (
          <Button variant="quiet" onClick={() => onInclude(undefined)}>
            Keep only what was checked
          </Button>
        )}
      </div>
    </Notice>
  );
}
