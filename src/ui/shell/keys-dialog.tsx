import { Keyboard } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useParameter } from '../../state/route.ts';
import { ANNOTATING_KEYS } from '../annotate/keys.ts';
import common from '../common/common.module.css';
import { Dialog } from '../kit/dialog.tsx';
import { IconButton } from '../kit/icon-button.tsx';

const KEYS = [
  { keys: ['←', '→'], action: 'Previous or next mention' },
  { keys: ['↑', '↓'], action: 'Back or onward along the selected chain' },
  { keys: ['Esc'], action: 'Clear the selection' },
  { keys: ['Ctrl + Enter'], action: 'Resolve the text in the paste box' },
  { keys: ['?'], action: 'Show this list' },
];

export function KeysDialog(): ReactElement {
  const [open, setOpen] = useState(false);
  const annotating = useParameter('edit') !== undefined;

  useEffect(() => {
    const onKeyDown = ({ key, target }: KeyboardEvent): void => {
      const typing = target instanceof Element && target.matches('input, textarea');
      if (key === '?' && !typing) setOpen(true);
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <IconButton icon={Keyboard} label="Keys" onClick={() => setOpen(true)} />
      <Dialog
        open={open}
        onOpenChange={setOpen}
        wide={annotating}
        title="Keys"
        description="Tab to the text, or click in it, to move among its mentions."
      >
        <table className={common.table}>
          <tbody>
            {(annotating ? ANNOTATING_KEYS : KEYS).map(({ keys, action }) => (
              <tr key={action}>
                <th scope="row">
                  <span className={common.row}>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </span>
                </th>
                <td>{action}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Dialog>
    </>
  );
}
