import { tabbed } from './formats.ts';

export const CHAIN_FILE = tabbed(`#FORMAT=WebAnno TSV 3.3
#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceType|referenceRelation


#Sentence.id=s1
#Text=🌧 Oda shut
#Text=her mill_race
1-1 0-2 🌧 _ _
1-2 3-6 Oda nam[4] anaphoric->4-1
1-3 7-11 shut _ _
1-4 12-15 her nom[7]|pr[4] *->7-1|*->4-2
1-5 16-25 mill\\_race nom[7] *->7-1

#Text=It froze
2-1 27-29 It pr[7] *->7-2
2-2 30-35 froze _ _
`);

/** GUM's layers among tags, dependencies, a sub-token and slots. */
export const RELATION_FILE = tabbed(`#FORMAT=WebAnno TSV 3.2
#T_SP=x.POS|PosValue
#T_SP=x.Frame|name|ROLE_x.Frame:roles_x.FrameRolesLink|webanno.custom.Referent
#T_SP=webanno.custom.Referent|entity|identity|infstat
#T_RL=x.Dependency|DependencyType|BT_x.POS
#T_RL=webanno.custom.Coref|type|sure|BT_webanno.custom.Referent
#Summary=A note


#Text=Before she left Oda locked her mill
1-1 0-6 Before IN _ _ _ _ _ _ mark 1-3 _ _ _
1-2 7-10 she PRP _ _ _ person _ new nsubj 1-3 _ _ _
1-3 11-15 left VBD _ _ _ _ _ _ _ _ _ _ _
1-4 16-19 Oda NNP _ _ _ person Oda_Lie giv _ _ cata|ana yes|no 1-2|1-6[3_0]
1-5 20-26 locked VBD shut agent;theme 1-4;1-6[2] _ _ _ _ _ _ _ _
1-5.1 24-26 ed _ past * * _ _ _ _ _ _ _ _
1-6 27-30 her PRP _ _ _ place[2]|person[3] Oda_Lie[3] a\\|b[2]|giv[3] _ _ bridge:def * 2-1[0_2]
1-7 31-35 mill NN _ _ _ place[2] _ a\\|b[2] _ _ _ _ _

#Text=Doors shut
2-1 36-41 Doors NNS _ _ _ object _ acc _ _ _ _ _
2-2 42-46 shut VBD _ _ _ _ _ _ _ _ _ _ _
`);
