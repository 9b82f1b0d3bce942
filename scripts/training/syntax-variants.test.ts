import { describe, expect, it } from 'vitest';
import type { Tree } from './syntax-treebank.ts';
import { treeVarier } from './syntax-variants.ts';

function treeOf(words: string): Tree {
  return words.split(', ').map((word) => {
    const [form, xpos, head, deprel] = word.split(' ');
    const upos = xpos.startsWith('V') ? 'VERB' : 'X';
    const lemma = form === 'said' ? 'say' : form;
    return { form, lemma, upos, xpos, feats: '_', misspelt: false, head: Number(head), deprel };
  });
}

const arcsOf = (tree: Tree) =>
  tree.map(({ form, head, deprel }) => `${form} ${deprel} ${tree[head].form}`);

describe('treeVarier', () => {
  const named = treeOf('Mara NNP 1 nsubj, left VBD 1 root');
  const speech = treeOf('Yes UH 2 ccomp, she PRP 2 nsubj, said VBD 2 root, . . 2 punct');

  it('keeps every arc when it names the speaker, inverts and drops the stop', () => {
    expect(arcsOf(treeVarier([named], () => 0)(speech))).toEqual([
      'Yes ccomp said',
      'said root said',
      'Mara nsubj said',
    ]);
  });

  it('inverts only after a quotation', () => {
    expect(treeVarier([named], () => 0)(named)).toEqual(named);
  });
});
