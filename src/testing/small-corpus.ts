import { tabbed } from './formats.ts';

/** One made-up text in the formats of GUM's folders. */
export function gumFiles(
  name: string,
): Record<'conllu' | 'conll' | 'ontogum' | 'ptb' | 'tsv', string> {
  return {
    conllu: tabbed(`# newdoc id = ${name}
# global.Entity = GRP
# meta::genre = fiction
1 Oda Oda PROPN NNP _ 2 nsubj _ Entity=(1)
2 left leave VERB VBD _ 0 root _ _
3 Bergen Bergen PROPN NNP _ 2 obj _ Entity=(2)

1 She she PRON PRP _ 2 nsubj _ Entity=(1)
2 sang sing VERB VBD _ 0 root _ _

`),
    conll: threeColumns(name, '(2)'),
    ontogum: threeColumns('', '_'),
    ptb: '(ROOT (S (NP (NNP Oda)) (VP (VBD left) (NP (NNP Bergen)))))\n\n(ROOT (S (NP (PRP She)) (VP (VBD sang))))\n',
    tsv: '#FORMAT=WebAnno TSV 3.2\n#Text=Oda left Bergen\n',
  };
}

function threeColumns(name: string, singleton: string): string {
  const rows = `0 Oda (1)\n1 left _\n2 Bergen ${singleton}\n3 She (1)\n4 sang _`;
  return tabbed(`# begin document ${name}\n${rows}\n# end document\n`);
}
