// The way from the text to an entity's page.
import { UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Layer, Mention } from '../../core/doc/layer.ts';
import { Button } from '../kit/button.tsx';
import { navigate, useRoute } from '../route.ts';
import { addressOf } from './mention-address.ts';
import styles from './panel.module.css';

/** Opens the page of the mention's entity or, with none, of the layer's largest. */
export function CharactersLink({
  layer,
  mention,
}: {
  layer: Layer;
  mention: Mention | undefined;
}): ReactElement {
  // Only the library's layers have ids, so a layer without one is the prediction.
  const source = 'id' in layer ? { layer: layer.name, show: 'gold' } : { show: 'predicted' };
  const open = (): void =>
    navigate('characters', {
      ...useRoute.getState().parameters,
      ...source,
      mention: mention && addressOf(layer, mention),
    });
  return (
    <Button variant="quiet" icon={UserRound} className={styles.pageLink} onClick={open}>
      {mention ? 'Open it in Characters' : 'Open the characters'}
    </Button>
  );
}
