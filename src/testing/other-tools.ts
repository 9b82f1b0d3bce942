// Small files as other tools write them, for tests and the fuzzer.

export function mmaxWords(text: string): string {
  const words = text.split(' ').map((form, at) => `<word id="word_${at + 1}">${form}</word>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE words SYSTEM "words.dtd">\n<words>\n${words.join('')}</words>\n`;
}

/** Each markable is its span, such as `1..2,4`, and then its attributes. */
export function mmaxLevel(...markables: string[]): string {
  const rows = markables.map((markable, at) => {
    const [span, ...attributes] = markable.split(' ');
    const words = span.replace(/\d+/g, 'word_$&');
    return `<markable id="markable_${at + 1}" span="${words}" ${attributes.join(' ')} />\n`;
  });
  return `<?xml version="1.0"?>\n<markables xmlns="www.eml.org/NameSpaces/x">\n${rows.join('')}</markables>`;
}

export const MMAX_PROJECT: Readonly<Record<string, string>> = {
  'mill/mill.mmax': '<mmax_project><words>mill_words.xml</words></mmax_project>',
  'mill/common_paths.xml': `<common_paths>
<basedata_path>Basedata\\</basedata_path>
<markable_path>./markables/</markable_path>
<scheme_path>C:\\Users\\oda\\Schemes\\</scheme_path>
<annotations>
<level name="coref" schemefile="coref_scheme.xml">$_coref_level.xml</level>
<level name="sentence">$_sentence_level.xml</level>
</annotations></common_paths>`,
  'mill/Basedata/mill_words.xml': mmaxWords(
    'Oda owns a mill today that leaks It rains on the roof , she says',
  ),
  'mill/Markables/mill_coref_level.xml': mmaxLevel(
    '1 coref_class="set_1" type="none" head="Oda"',
    '3..4,6..7 coref_class="empty" type="none"',
    '8 coref_class="empty" type="expletive"',
    '11..12 coref_class="empty" type="bridging" bridged_to="markable_2"',
    '14 coref_class="set_1" type="anaphoric" form="PPER" bridged_to="empty"',
  ),
  'mill/Markables/mill_sentence_level.xml': mmaxLevel('8..15 speaker="Bo"', '1..7'),
  'mill/Schemes/coref_scheme.xml': `<annotationscheme>
<attribute id="a" name="Coref_class" type="markable_set"><value name="Coref_class"/></attribute>
<attribute id="b" name="Type" type="nominal_button" text="Which kind?">
<value name="none"/><value name="anaphoric" next="c"/><value name="bridging" next="d"/><value name="expletive"/>
</attribute>
<attribute id="c" name="form" type="nominal_list"><value name="PPER"/><value name="NE"/></attribute>
<attribute id="d" name="bridged_to" type="markable_pointer"><value name="set"/></attribute>
<attribute id="e" name="head" type="freetext"><value name="head"/></attribute>
</annotationscheme>`,
  'mill/Styles/default_style.xsl': '<xsl:stylesheet/>',
};

export const SACR = `#title:Le moulin
#textid:moulin

{Oda:EN="p PER",head="0" Oda Lie} vend {M2:head="1" {Oda son} moulin}.

{M2 Il} fuit, dit-{Oda elle}, sous l'{M3 averse}.

#COLOR:Oda=hsl(0, 100%, 30%)
#TOKENIZATION-TYPE:1
`;

export const CORENLP = {
  docId: 'mill.txt',
  sentences: [
    {
      parse: '(ROOT (S (NP (NNP Oda)) (VP (VBD left)) (. .)))',
      tokens: [
        { word: 'Oda', pos: 'NNP', after: ' ' },
        { word: 'left', pos: 'VBD', after: '' },
        { word: '.', pos: '.', after: '\n\n' },
      ],
    },
    {
      tokens: [
        { word: 'Her', pos: 'PRP$', after: ' ' },
        { word: 'mill', pos: 'NN', after: '' },
      ],
    },
  ],
  corefs: {
    3: [
      { sentNum: 1, startIndex: 1, endIndex: 2, headIndex: 1, type: 'PROPER', gender: 'UNKNOWN' },
      { sentNum: 2, startIndex: 1, endIndex: 2, headIndex: 1 },
    ],
  },
};

export const CORENLP_XML = `<?xml version="1.0" encoding="UTF-8"?>
<root><document><sentences><sentence id="1"><tokens>
<token id="1"><word>Oda</word></token><token id="2"><word>sold</word></token>
<token id="3"><word>her</word></token><token id="4"><word>mill</word></token>
</tokens></sentence></sentences><coreference><coreference>
<mention><sentence>1</sentence><start>1</start><end>2</end><head>1</head></mention>
<mention><sentence>1</sentence><start>3</start><end>4</end><head>3</head></mention>
</coreference></coreference></document></root>`;

const whole = { index: 0, is_start: true, is_end: true };
export const STANZA = [
  [
    { id: 1, text: 'Oda', upos: 'PROPN', head: 2, deprel: 'nsubj', coref_chains: [whole] },
    { id: 2, text: 'sale', upos: 'VERB', head: 0, deprel: 'root', coref_chains: [] },
    { id: [3, 4], text: 'del' },
    { id: 3, text: 'de', upos: 'ADP', head: 5, deprel: 'case' },
    { id: 4, text: 'el', head: 5, deprel: 'det', coref_chains: [{ index: 1, is_start: true }] },
    { id: 5, text: 'mar', head: 2, deprel: 'obl', coref_chains: [{ index: 1, is_end: true }] },
  ],
  [{ id: 1, text: 'Ella', upos: 'PRON', head: 0, deprel: 'root', coref_chains: [whole] }],
];

const TASK_TEXT = '🙂 Oda sold her mill. It leaks.';

/** Label Studio's editor counts code points. */
export function region(id: string, text: string, label: string): object {
  const start = [...TASK_TEXT.slice(0, TASK_TEXT.indexOf(text))].length;
  const value = { start, end: start + text.length, text, labels: [label] };
  return { id, type: 'labels', from_name: 'label', to_name: 'text', value };
}

export function labelStudio(...results: object[][]): string {
  const annotations = results.map((result, at) => ({ completed_by: at + 1, result }));
  return JSON.stringify(
    [{ id: 7, data: { text: TASK_TEXT, genre: 'tale' }, annotations }],
    null,
    1,
  );
}

export const LABEL_STUDIO = labelStudio(
  [
    region('a', 'Oda', 'PER'),
    region('b', 'her', 'Pronoun'),
    region('c', 'It', 'Pronoun'),
    { type: 'relation', from_id: 'b', to_id: 'a', direction: 'right', labels: [] },
  ],
  [region('a', 'her mill', 'Cluster 1'), region('b', 'It', 'Cluster 1')],
);

export const CHARACTER_OFFSETS = `{"id":"a","text":"🙂 Oda sold her mill.","clusters":[[[2,5],[11,14]]]}
{"text":"Oda sold her mill.","mentions":[{"start":0,"end":3,"cluster_id":1},{"start":9,"end":12,"cluster_id":1,"case":"gen"},{"start":9,"end":17}]}
`;
