import { expect, it } from 'vitest';
import { readText } from '../../core/formats/read.ts';
import { layerFromChains } from '../../core/model/layer.ts';
import { entityStyles } from './entity-styles.ts';

it('numbers entities by size, names them by their best mention, and colours no singleton', () => {
  const [document] = readText(
    'Rain fell. It stopped the ferry but it left. She said she was Mara.',
    'a',
  ).documents;
  const at = (form: string, length = 1) => {
    const start = document.tokens.findIndex((token) => token.form === form);
    return { start, end: start + length };
  };
  const layer = layerFromChains('test', 'gold', [
    [at('Rain')],
    [at('the', 2), at('it')],
    [at('She'), at('she'), at('Mara')],
  ]);
  expect([...entityStyles(document, layer).values()]).toEqual([
    { index: 1, name: 'Mara', size: 3, colour: 'var(--entity-1)' },
    { index: 2, name: 'the ferry', size: 2, colour: 'var(--entity-2)' },
    { index: 3, name: 'Rain', size: 1, colour: 'var(--entity-other)' },
  ]);
});
