import { readFileSync } from 'node:fs';
import { writeDocuments } from '../../src/core/formats/write.ts';
import { readOne, tabbed, zipOf } from '../../src/testing/formats.ts';

// Small valid files that use every part of their formats.

export function fixture(path: string): Uint8Array {
  return new Uint8Array(readFileSync(new URL(`../../src/${path}`, import.meta.url)));
}

export { zipOf };

export const CONLLU = tabbed(`# newdoc id = mill
# global.Entity = eid-etype-head-other
# meta::title = The mill
# newpar
# sent_id = 1
# speaker = Finn
# text = Oda and Bo can't sell it.
1 Oda Oda PROPN NNP Number=Sing 6 nsubj _ Entity=(e3-person-1(e1-person-1)|SplitAnte=e1<e3,e2<e3
2 and and CCONJ CC _ 3 cc _ _
3 Bo Bo PROPN NNP _ 1 conj _ Entity=(e2-person-1-link:cata)e3)
4-5 can't _ _ _ _ _ _ _ _
4 ca can AUX MD _ 6 aux _ SpeechOpen=letter:e1:e2+e3,quotation::e1:suggested
5 n't not PART RB _ 6 advmod _ _
6 sell sell VERB VB _ 0 root _ SpeechClose=1
7 it it PRON PRP _ 6 obj _ Entity=(e4-place-1)|SpaceAfter=No
8 . . PUNCT . _ 6 punct _ SpeechClose=1

# text = Doors shut of oak
0.1 _ _ PRON _ _ _ _ 2:nsubj Entity=(e1-person-1)
1 Doors door NOUN NNS _ 2 obj _ Bridge=e4<e5:part|Entity=(e5[1/2]-object-1)
2 shut shut VERB VBD _ 0 root _ _
3 of of ADP IN _ 4 case _ Entity=(e5[2/2]-object-1
4 oak oak NOUN NN _ 1 nmod _ Entity=e5[2/2])

`);

export const CONLL2012 = [
  `#begin document (nw/mill); part 001
nw/mill 1 0 Oda NNP (TOP(S(NP*) - - - Finn (PERSON) (ARG0*) (1)
nw/mill 1 1 shut VBD (VP* shut 01 1 Finn * (V*) -
nw/mill 1 2 her PRP$ (NP* - - - Finn * (ARG1* (2|(1)
nw/mill 1 3 mill NN *)))) - - - Finn * *) 2)

nw/mill 1 0 It PRP (TOP(NP*)) - - - - * (2)

#end document
`,
  tabbed(
    '#begin document\n0 Oda (person-1-Oda\n1 Lie person-1)\n2 . _\n3 She (1)\n#end document\n',
  ),
];

export const JSONL = [
  writeDocuments([{ document: readOne(CONLLU) }], 'jsonl').text,
  '{"doc_key":"a","sentences":[["[CLS]","O","##da","left","She","[SEP]"]],"sentence_map":[0,0,0,0,1,1],"subtoken_map":[0,0,0,1,2,2],"clusters":[[[1,2],[4,4]]]}',
  '{"document_id":"a","part_id":1,"cased_words":["Oda","left","She"],"sent_id":[0,0,1],"speaker":["a","a","b"],"span_clusters":[[[0,1],[2,3]]]}',
  '{"text":"Oda 🦉 left. She sang.","clusters":[[[0,3],[12,15]]],"clusters_strings":[["Oda","She"]]}',
  '{"tokens":["Oda","left","She"],"clusters_token_offsets":[[[0,0],[2,2]]]}',
  '{"document":["Oda","left","She"],"clusters":[[[0,0],[2,2]]]}',
  '{"a":[[[1,2],[4,4]]]}\n{"a":[0,0,0,1,2,2]}',
];

export const LAYER = writeDocuments([{ document: readOne(CONLLU) }], 'layer').text;

export const BRAT_TEXT = 'Oda and Bo own a mill.\nShe is a miller, and they like its wheel.';
export const BRAT = `T1\tPER 0 3\tOda
T2\tPER 23 26\tShe
T3\tPER 8 10\tBo
T4\tPER 44 48\tthey
T5\tFAC 15 21\ta mill
T6\tFAC 54 57;58 63\tits wheel
T7\tOwn 11 14\town
T8\tOda-1 0 3\tOda
*\tCoreference T1 T2
R1\tSplitAntecedent Arg1:T4 Arg2:T3
R2\tBridging Arg1:T6 Arg2:T5
R3\tCataphora Arg1:T1 Arg2:T2
E1\tOwn:T7 Owner:T1
A1\tGender T2 Female
N1\tReference T1 Wiki:12\tOda Lie
#1\tAnnotatorNotes T5\tA note
T9\tQuotation 23 38\tShe is a miller
A2\tSpeechKind T9 turn
R4\tSpeaker Arg1:T9 Arg2:T3
QUOTE\tQ1\t0\t3\t0\t5\town a mill.
ATTRIB\tQ1\tOda-1
`;

export const BRACKETS =
  'Before [she]_1 left, [Mara]₁ paid [[her]_{1} bill]_i.\n\nA: \\[sic\\] [It]i was.';
export const PROSE =
  'CHAPTER I.\n\n“Dr. Lie can’t,” said Zoë 🦉—at 5 p.m.\nFINN: See a.b/c?d=1... (Why?)';
export const TREES =
  '( (S (NP-SBJ (-NONE- *)) (NP (NNP Oda))\n (VP (VBD left))))\n(X (-LRB- -LRB-) (PRP she))';
export const MARKDOWN =
  '---\ntitle: A\n---\n# The *mill*\n\n[Oda](a.b) &amp; **Bo**[^1] left `a`.![x](y.png)<!-- c -->\n\n> - [She]_1 \\* 3\n\n| a |\n|---|\n| b |\n\n[^1]: Note\n';

function docxOf(body: string): Uint8Array {
  return zipOf({
    'word/document.xml': `<?xml version="1.0"?><w:document><w:body>${body}</w:body></w:document>`,
    'word/styles.xml':
      '<w:styles><w:style w:styleId="a"><w:basedOn w:val="b"/></w:style><w:style w:styleId="b"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>',
  });
}

export const DOCX = docxOf(
  '<w:p><w:r><w:t xml:space="preserve">Zoë &amp; Bo</w:t><w:br/></w:r><w:del><w:r><w:t>Al</w:t></w:r></w:del></w:p>' +
    '<w:p><w:r><w:rPr><w:rStyle w:val="a"/></w:rPr><w:t>Hidden</w:t></w:r><w:r><w:t>left.</w:t></w:r></w:p>',
);

export const PARSED_XMI = writeDocuments([{ document: readOne(CONLLU) }], 'xmi').text;

const LINK = 'de.tudarmstadt.ukp.dkpro.core.api.coref.type.Coreference';
export const CAS_JSON = JSON.stringify({
  '%FEATURE_STRUCTURES': [
    { '%ID': 1, '%TYPE': 'uima.cas.Sofa', sofaID: '_InitialView', sofaString: 'Oda said she won.' },
    { '%ID': 2, '%TYPE': `${LINK}Link`, '@sofa': 1, begin: 0, end: 3, '@next': 3 },
    { '%ID': 3, '%TYPE': `${LINK}Link`, '@sofa': 1, begin: 9, end: 12 },
    { '%ID': 4, '%TYPE': `${LINK}Chain`, '@sofa': 1, '@first': 2 },
  ],
  '%VIEWS': { _InitialView: { '%SOFA': 1, '%MEMBERS': [2, 3, 4] } },
});
