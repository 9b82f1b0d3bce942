import { Presentation as PresentIcon } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { passageFromLink } from '../../../core/classroom/passage/link.ts';
import { openPassage, type Exhibit } from '../../../core/classroom/passage/passage.ts';
import { describeFailure } from '../../../jobs/failure.ts';
import { useParameter } from '../../../ui/route.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { Presentation } from '../present/presentation.tsx';
import { PassageText } from './passage-text.tsx';
import styles from './passage.module.css';

const EMPTY =
  'This link holds no passage. To make one, open a text in Read and choose “Share a passage” from the toolbar’s menu.';

/**
 * A shared passage. It may be in another site's frame, so it uses no storage, worker, model or
 * history.
 */
export function PassageView(): ReactElement {
  const packed = useParameter('p');
  const { exhibit, problem } = useMemo(() => unpack(packed), [packed]);
  if (exhibit) return <Passage key={packed} exhibit={exhibit} />;
  return (
    <div className={styles.problem}>
      <title>Passage · Postcedent</title>
      <h1 className="visually-hidden">Passage</h1>
      <Notice tone="error" title="This passage could not be opened">
        {problem} <AppLink>Open Postcedent</AppLink>
      </Notice>
    </div>
  );
}

function unpack(packed: string | undefined): { exhibit?: Exhibit; problem?: string } {
  try {
    return packed ? { exhibit: openPassage(passageFromLink(packed)) } : { problem: EMPTY };
  } catch (error) {
    return { problem: describeFailure(error) };
  }
}

function Passage({ exhibit }: { exhibit: Exhibit }): ReactElement {
  const [presenting, setPresenting] = useState(false);
  const marks = useParameter('marks') === 'tints' ? 'tints' : 'brackets';
  return (
    <>
      <title>{`${exhibit.title} · Postcedent`}</title>
      {presenting ? (
        <Presentation
          exhibit={exhibit}
          marks={marks}
          singletons
          onLeave={() => setPresenting(false)}
        />
      ) : (
        <>
          <div className={styles.text}>
            <PassageText exhibit={exhibit} marks={marks} />
          </div>
          <footer className={styles.foot}>
            <div className={styles.about}>
              <h1>{exhibit.title}</h1>
              <span>{exhibit.source}</span>
            </div>
            <AppLink>Postcedent</AppLink>
            <Button variant="quiet" icon={PresentIcon} onClick={() => setPresenting(true)}>
              Present
            </Button>
          </footer>
        </>
      )}
    </>
  );
}

/**
 * A link to the app. It is hidden when embedded, where the app would open inside the small frame.
 */
function AppLink({ children }: { children: string }): ReactElement | null {
  return window.top === window ? <a href="#/read">{children}</a> : null;
}
