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
    tsv: tabbed(`#FORMAT=WebAnno TSV 3.2
#T_SP=webanno.custom.Referent|entity
#T_RL=webanno.custom.Coref|type|BT_webanno.custom.Referent


#Text=Oda left Bergen
1-1 0-3 Oda person[1] ana 2-1[3_1]
1-2 4-8 left _ _ _
1-3 9-15 Bergen place[2] _ _

#Text=She sang
2-1 16-19 She person[3] _ _
2-2 20-24 sang _ _ _
`),
  };
}

function threeColumns(name: string, singleton: string): string {
  const rows = `0 Oda (1)\n1 left _\n2 Bergen ${singleton}\n3 She (1)\n4 sang _`;
  return tabbed(`# begin document ${name}\n${rows}\n# end document\n`);
}
