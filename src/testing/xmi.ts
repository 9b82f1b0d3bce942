// Small UIMA files, laid out as INCEpTION and CorefAnnotator lay theirs out.
import { zipOf } from './formats.ts';

const DKPRO = 'de/tudarmstadt/ukp/dkpro/core/api';
const ANNOTATOR = 'de/unistuttgart/ims/coref/annotator/api';
const PACKAGES = {
  cas: 'uima/cas',
  seg: `${DKPRO}/segmentation/type`,
  coref: `${DKPRO}/coref/type`,
  ner: `${DKPRO}/ner/type`,
  custom: 'webanno/custom',
  v0: ANNOTATOR,
  v1: `${ANNOTATOR}/v1`,
  v2: `${ANNOTATOR}/v2`,
};

/** The wave is two UTF-16 units. */
export const FERRY = '🌊 Ines met Tom .\nIt rained as she paid him off .\nThey left .';

/** The offsets of the first place where these words stand in `FERRY`. */
export function at(words: string): string {
  const begin = FERRY.indexOf(words);
  return `sofa="1" begin="${begin}" end="${begin + words.length}"`;
}

/** Each row is an element's name, its id and its attributes. */
export function xmiOf(rows: readonly string[], text = FERRY): string {
  const spaces = Object.entries(PACKAGES).map(
    ([key, path]) => `xmlns:${key}="http:///${path}.ecore"`,
  );
  const parts = rows.map((row) => /^(\S+) (\d+)(.*)$/.exec(row)!);
  return [
    '<?xml version="1.1" encoding="UTF-8"?>',
    `<xmi:XMI xmlns:xmi="http://www.omg.org/XMI" ${spaces.join(' ')} xmi:version="2.0">`,
    ...parts.map(([, name, id, rest]) =>
      rest.includes('>')
        ? `<${name} xmi:id="${id}"${rest}</${name}>`
        : `<${name} xmi:id="${id}"${rest}/>`,
    ),
    `<cas:Sofa xmi:id="1" sofaID="_InitialView" sofaString="${text.replaceAll('\n', '&#10;')}"/>`,
    `<cas:View sofa="1" members="${parts.map(([, , id]) => id).join(' ')}"/>`,
    '</xmi:XMI>',
  ].join('\n');
}

export const SEGMENTS = [
  ...FERRY.split('\n').map((line, index) => `seg:Sentence ${100 + index} ${at(line)}`),
  ...[...FERRY.matchAll(/\S+/g)].map(
    ({ 0: word, index }) =>
      `seg:Token ${200 + index} sofa="1" begin="${index}" end="${index + word.length}"`,
  ),
];

export const CHAIN_XMI = xmiOf([
  ...SEGMENTS,
  `coref:CoreferenceLink 2 ${at('Ines')} next="3" referenceType="person"`,
  `coref:CoreferenceLink 3 ${at('she')}`,
  `coref:CoreferenceLink 4 ${at('Tom')} next="5"`,
  `coref:CoreferenceLink 5 ${at('him')}`,
  `coref:CoreferenceLink 6 ${at('It')} referenceRelation="expletive"`,
  ...[2, 4, 6].map((first) => `coref:CoreferenceChain 1${first} sofa="1" first="${first}"`),
]);

export const RELATION_XMI = xmiOf([
  ...SEGMENTS,
  `custom:Markable 2 ${at('Ines')} number="sg"`,
  `custom:Markable 3 ${at('she')}`,
  `custom:Markable 4 ${at('Tom')}`,
  `custom:Markable 5 ${at('It')} pleonastic="true"`,
  `custom:Anaphora 6 ${at('Ines')} Governor="3" Dependent="2"`,
  `ner:NamedEntity 7 ${at('Ines')} value="PER"`,
]);

export const ANNOTATOR_XMI = xmiOf([
  'v2:Flag 2 Label="mention.flag.ambiguous" Key="Ambiguous"',
  'v2:Flag 3 Label="Main character"',
  'v2:Entity 4 Label="Ines" Flags="3"',
  'v2:Entity 5 Label="Tom"',
  'v2:EntityGroup 6 Label="Ines and Tom" Members="4 5"',
  'v2:Mention 7 Entity="4" Surface="17"',
  'v2:Mention 8 Entity="5" Surface="18"',
  'v2:Mention 9 Entity="6" Surface="19" Flags="2"',
  'v2:Entity 10 Label="the payment"',
  'v2:Mention 11 Entity="10" Surface="20 21"',
  `v2:MentionSurface 17 ${at('Ines')} Mention="7"`,
  `v2:MentionSurface 18 ${at('Tom')} Mention="8"`,
  `v2:MentionSurface 19 ${at('They')} Mention="9"`,
  `v2:MentionSurface 20 ${at('paid')} Mention="11"`,
  `v2:MentionSurface 21 ${at('off')} Mention="11"`,
]);

/** A backup archive. `works` has XMI by `TEXT/USER`; with `hasXmi` false it has no secondary format. */
export function projectZip(works: Record<string, string>, hasXmi = true): Uint8Array {
  const files: Record<string, string | Uint8Array> = {
    'exportedproject.json': '{"name": "Ferry"}',
    'log/project-1.log': 'Created project',
  };
  for (const [path, xmi] of Object.entries(works)) {
    const [text, user] = path.split('/');
    const folder = user === 'CURATION_USER' ? 'curation' : 'annotation';
    files[`source/${text}`] = FERRY;
    files[`${folder}_ser/${path}.ser`] = Uint8Array.of(0xac, 0xed, 0, 5);
    const exported = { [`${user}.xmi`]: xmi, 'TypeSystem.xml': '<typeSystemDescription/>' };
    if (hasXmi) files[`${folder}/${path}.zip`] = zipOf(exported);
  }
  return zipOf(files);
}

export const PROJECT = {
  'ferry.txt/INITIAL_CAS': xmiOf(SEGMENTS),
  'ferry.txt/anna': CHAIN_XMI,
  'ferry.txt/ben': RELATION_XMI,
  'ferry.txt/CURATION_USER': CHAIN_XMI,
  'quay.txt/anna': CHAIN_XMI,
  'tide.txt/INITIAL_CAS': xmiOf(SEGMENTS),
};
