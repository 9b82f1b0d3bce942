import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readOne, tabbed } from '../../testing/formats.ts';
import { hasShared, sharedPath } from '../../testing/shared.ts';
import type { Document } from '../doc/document.ts';
import { applyEdit, invertEdit } from '../doc/edit/apply.ts';
import type { FormRule } from '../doc/forms.ts';
import { EMPTY_SCHEME } from '../doc/scheme.ts';
import { analyseErrors } from '../eval/errors/analyse.ts';
import { DEFAULT_COMPARISON_SETTINGS } from '../eval/comparison.ts';
import { alignToKeys, compareAligned } from '../eval/judge.ts';
import { readText } from '../formats/read.ts';
import { writeDocuments } from '../formats/write.ts';
import { indexLayer } from '../search/columns.ts';
import { mentionTable } from '../search/mention-table/table.ts';
import { findHits } from '../search/find.ts';
import { canAnswer } from '../search/not-computable.ts';
import { queryOf } from '../search/query.ts';
import { hitRates } from '../search/rates.ts';
import { countedOf } from '../search/statistics/counted.ts';
import { statisticsOf } from '../search/statistics/statistics.ts';
import { atOnce } from '../util/time-slicing.ts';
import { segment } from './en/segment.ts';
import { readFormRules, writeFormRules } from './generic/form-rules-file.ts';
import { chainLinks } from './generic/links.ts';
import { languageOf } from './language.ts';
import { languageEdit } from './restate.ts';

const SPANISH = tabbed(`# newdoc id = aria
# global.Entity = eid-etype-head
1 Aunque aunque SCONJ _ _ 2 mark 2:mark _
1.1 _ _ PRON _ _ _ _ 2:nsubj Entity=(e1-person-1)
2 empezó empezar VERB _ Number=Sing|Person=3|Tense=Past 4 advcl 4:advcl _
3 Lucía Lucía PROPN _ Gender=Fem|Number=Sing 4 nsubj 4:nsubj Entity=(e1-person-1)
4 cantó cantar VERB _ Number=Sing|Person=3|Tense=Past 0 root 0:root _
5 sus su DET _ Number=Plur|Person=3|Poss=Yes|PronType=Prs 6 det 6:det Entity=(e2-abstract-2(e1-person-1)
6 arias aria NOUN _ Gender=Fem|Number=Plur 4 obj 4:obj Entity=e2)

`);
const DUTCH = `#begin document (brief); part 000
brief 0 0 Zij VNW[pers,3v] (TOP(SMAIN* - - - - * (0)
brief 0 1 zag WW[pv] * - - - - * -
brief 0 2 het LID[bep] (NP* - - - - * (1
brief 0 3 huis N[soort] * - - - - * -
brief 0 4 van VZ[init] (PP* - - - - * -
brief 0 5 Japi N[eigen,ev] *)) - - - - * (2)|1)
brief 0 6 niet BW[] *)) - - - - * -

#end document
`;
const RULES: FormRule[] = [
  { form: 'third-pronoun', words: ['zij', 'hij'] },
  { form: 'proper', tags: ['N[eigen*'] },
];
const SETTINGS = {
  statistic: 'form',
  unit: 'words',
  direction: 'anaphoric',
  base: 'words',
} as const;

function searched(document: Document) {
  const [layer] = document.layers;
  const { id } = document;
  return { key: id, title: id, fields: {}, document, layer, columns: indexLayer(document, layer) };
}

function tableColumn(document: Document, heading: string) {
  const { columns, rows } = atOnce(mentionTable([searched(document)], EMPTY_SCHEME));
  return rows.map((row) => columns.find((column) => column.heading === heading)!.value!(row));
}

/** Among singletons, for each form: how many, of how many. */
function formShares(document: Document): Record<string, string> {
  const documents = [countedOf(searched(document), undefined)];
  const [{ series, rows }] = statisticsOf({ documents, settings: SETTINGS });
  const { cells } = rows.find(({ name }) => name === 'Singleton')!;
  return Object.fromEntries(
    series.map((name, at) => [name, `${cells[at].count}/${cells[at].total}`]),
  );
}

function sentencesIn({ tokens, sentences }: Pick<Document, 'tokens' | 'sentences'>): string[] {
  return sentences.map(({ start, end }) =>
    tokens
      .slice(start, end)
      .map(({ form }) => form)
      .join(' '),
  );
}

describe('from Universal Dependencies', () => {
  const document = readOne(SPANISH, 'aria.conllu');

  it('a zero is a form, and a possessive determiner is a possessor with no number of its own', () => {
    expect(tableColumn(document, 'form')).toEqual(['zero', 'proper', 'definite', 'third-pronoun']);
    expect(tableColumn(document, 'role')).toEqual(['subject', 'subject', 'object', 'possessor']);
    expect(tableColumn(document, 'grammatical_number')).toEqual([
      'Sing',
      'Sing',
      'Plur',
      undefined,
    ]);
  });

  it('a zero can be a cataphor, in the reader, Search and Statistics', () => {
    const [layer] = document.layers;
    const [from, to] = layer.mentions.map(({ id }) => id);
    expect(chainLinks(document, layer)[0]).toMatchObject({ from, to, kind: 'fronted' });
    const source = searched(document);
    expect(findHits([source.columns], queryOf({ type: 'zero', kind: 'fronted' }))).toHaveLength(1);
    const [{ rows }] = statisticsOf({
      documents: [countedOf(source, undefined)],
      settings: { ...SETTINGS, statistic: 'cataphora', base: 'pronouns' },
    });
    expect(rows[0].cells[0]).toMatchObject({ count: 1, total: 2 });
  });

  it('errors are counted by these forms', () => {
    const response = readOne(SPANISH.replace('Entity=(e1-person-1)', '_'), 'aria.conllu');
    const settings = DEFAULT_COMPARISON_SETTINGS;
    const documents = compareAligned(alignToKeys([document], [response]), settings);
    const { rows } = analyseErrors(
      { title: '', sides: ['key', 'response'], documents, settings, notes: [] },
      1,
    );
    expect(rows.map(({ facets }) => facets.mentionType)).toContain('zero');
  });

  it.skipIf(!hasShared)('holds of AnCora dev (needs ../shared)', () => {
    const path = sharedPath('other-formats', 'ancora', 'es_ancora-corefud-dev.conllu');
    const { documents } = readText(readFileSync(path, 'utf8'), path);
    const index = documents
      .filter(({ layers }) => layers.length > 0)
      .map((one) => searched(one).columns);
    const count = (query: Record<string, string>) => findHits(index, queryOf(query)).length;
    expect(new Set(documents.map(languageOf))).toEqual(new Set(['es']));
    expect(count({ type: 'zero', role: 'subject' })).toBe(780);
    expect(count({ type: 'zero', kind: 'fronted,quoted' })).toBe(18);
    const roles = index.flatMap(({ words, role }) =>
      role.filter((_, at) => /^sus?$/i.test(words[at])),
    );
    expect(roles).toEqual(Array(388).fill('possessor'));
  });
});

describe('a corpus with tags of its own', () => {
  const bare = readOne(DUTCH, 'brief.conll');
  const mapped = { ...bare, formRules: RULES };

  it('has the forms that rules give, by the head of each phrase', () => {
    expect(tableColumn(bare, 'form')).toEqual([undefined, undefined, undefined]);
    expect(tableColumn(mapped, 'form')).toEqual(['third-pronoun', undefined, 'proper']);
  });

  it('counts what cannot be computed in no rate', () => {
    expect(formShares(mapped)).toEqual({
      'third-person pronoun': '1/3',
      'proper name': '1/3',
      'not computable': '1/3',
    });
    expect(canAnswer(mapped, queryOf({ type: 'proper' }))).toBe(true);
    const query = queryOf({ role: 'subject' });
    const documents = [mapped, readOne(SPANISH, 'aria.conllu')].map(searched);
    const hits = findHits(
      documents.map(({ columns }) => columns),
      query,
    );
    const unable = documents.filter(({ document }) => !canAnswer(document, query));
    const [{ rows }] = hitRates({
      documents,
      hits,
      unable,
      codeOf: () => undefined,
      categories: [],
    });
    expect(rows[0].rate).toMatchObject({ count: 2, total: 4 });
  });

  it('keeps its rules in a file, and names a bad one', () => {
    expect(readFormRules('forms.json', writeFormRules(RULES))).toEqual(RULES);
    expect(() => readFormRules('forms.json', '[{"form": "name"}]')).toThrow(
      /rule 1 needs a "form"/,
    );
  });
});

describe('the language', () => {
  it.each([
    [
      "M. Roy dit qu'il part. Viendra-t-elle avec lui ?",
      ["M. Roy dit qu' il part .", 'Viendra -t-elle avec lui ?'],
    ],
    [
      'Am 3. Mai kam er z. B. nach Köln. Sie war nicht da.',
      ['Am 3. Mai kam er z. B. nach Köln .', 'Sie war nicht da .'],
    ],
    ['她离开了。他呢？', ['她 离开 了 。', '他 呢 ？']],
  ])('decides how %j is segmented', (text, expected) => {
    expect(sentencesIn(segment(text))).toEqual(expected);
  });

  it('segments a plain text again when it changes, but not an annotated one', () => {
    const raw = readOne("Paul l'aime.", 'a.txt');
    const edit = languageEdit(raw, 'fr');
    const french = applyEdit(raw, edit);
    expect(sentencesIn(french)).toEqual(["Paul l' aime ."]);
    expect(applyEdit(french, invertEdit(edit))).toEqual(raw);
    const annotated = readOne("[Paul]_1 l'aime.", 'a.txt');
    expect(applyEdit(annotated, languageEdit(annotated, 'fr'))).toEqual({
      ...annotated,
      language: 'fr',
    });
  });

  it.each(['conllu', 'jsonl', 'layer'] as const)('survives %s', (format) => {
    const document = { ...readOne('[Ana]_1 canta.', 'a.txt'), language: 'pt-BR' };
    expect(readOne(writeDocuments([{ document }], format).text).language).toBe('pt-BR');
  });
});
