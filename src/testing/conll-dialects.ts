// Small files in the dialects of CoNLL and WebAnno TSV, for tests and for the fuzzer.
import { tabbed } from './formats.ts';

export const UNIVERSAL_ANAPHORA = `# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC IDENTITY BRIDGING DISCOURSE_DEIXIS REFERENCE NOM_SEM
# newdoc id = mill
1    Oda    _ _ _ _ _ _ _ _  (EntityID=1|MarkableID=a|Min=1,2|ElementOf=3  _  (EntityID=1-DD|MarkableID=d1|Min=3  _  (MarkableID=a|Entity_Type=person|Genericity=no)
2    Lie    _ _ _ _ _ _ _ _  )  _  _  _  _
3    met    _ _ _ _ _ _ _ _  _  _  _  _  _
4    Finn   _ _ _ _ _ _ _ _  (EntityID=2|MarkableID=b|ElementOf=3)  _  )  Finn_Berg  _

5    It     _ _ _ _ _ _ _ _  (EntityID=9-Pseudo|MarkableID=c|SemType=expletive)  _  _
6    rained _ _ _ _ _ _ _ _  _
7    on     _ _ _ _ _ _ _ _  _  _  _  _  _
8    their  _ _ _ _ _ _ _ _  (EntityID=4|MarkableID=e|Min=9(EntityID=3|MarkableID=f)  (MarkableID=e|Rel=poss|MentionAnchor=a)  _  _  _
9    mill   _ _ _ _ _ _ _ _  )  _  _  _  _
10   then   _ _ _ _ _ _ _ _  _  _  (EntityID=1-DD|MarkableID=d2)  _  _
11   there  _ _ _ _ _ _ _ _  (EntityID=4|MarkableID=e)  _  _  _  _
11.1 she    _ _ _ _ _ _ _ _  (EntityID=1|MarkableID=g)  _  _  _  _
`;

export const STANZA = tabbed(`# sent_id = 0
1 Oda _ _ _ _ 0 _ _ start_char=0|coref_chains=start-repr-id0
2 and _ _ _ _ 1 _ _ coref_chains=middle-repr-id0
3 her _ _ _ _ 2 _ _ coref_chains=middle-repr-id0,unit-id1
4 dog _ _ _ _ 3 _ _ coref_chains=end-repr-id0
5 they _ _ _ _ 4 _ _ coref_chains=unit-id0
`);

export const EARLY_COREFUD = tabbed(`# newdoc id = mill
1 Oda _ _ _ _ 0 root _ ClusterId[1]=c1|ClusterId[2]=c3|ClusterType[1]=person|MentionSpan[1]=1|MentionSpan[2]=1-3|SplitAnte[2]=c1+c2
2 and _ _ _ _ 3 cc _ _
3 Finn _ _ _ _ 1 conj _ ClusterId=c2|MentionMisc=gender:m|MentionSpan=3

1 A _ _ _ _ 2 det _ _
2 door _ _ _ _ 0 root _ Bridging=c1:Part|ClusterId=c4|MentionSpan=1-2,4
2.1 she _ _ _ _ _ _ 2:nsubj ClusterId=c1|MentionSpan=2.1
3 fell _ _ _ _ 2 acl _ _
4 there _ _ _ _ 2 advmod _ _
`);

export const CONLLU_PLUS = `# global.columns = FORM NER COREF\n${tabbed('Oda B-PER (1|(2)\nLie I-PER 1)\nshe O (1)\n')}`;

export const WITH_RANGES = tabbed(`#begin document (bac); part 000
1 Oda Oda PROPN _ _ 2 nsubj _ _ (1)
2 va aller VERB _ _ 0 root _ _ _
3-4 au _ _ _ _ _ _ _ _ (2
3 à à ADP _ _ 5 case _ _ _
4 le le DET _ _ 5 det _ _ 2
5 port port NOUN _ _ 2 obl _ _ (3)_2)

#end document
`);

export const SHARED_IDS = `#FORMAT=WebAnno TSV 3.3
#T_SP=webanno.custom.Character|chainId|kind


#Text=Oda Lie hoped it rained on her
${tabbed(`1-1 0-3 Oda 7[1] name[1]
1-2 4-7 Lie 7[1] name[1]
1-3 8-13 hoped _ _
1-4 14-16 it * expletive
1-5 17-23 rained _ _
1-6 24-26 on _ _
1-7 27-30 her 7 *`)}
`;
