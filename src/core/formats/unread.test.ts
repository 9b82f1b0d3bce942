import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { problemOf, readOne, tabbed } from '../../testing/formats.ts';
import { readFiles } from './corpus/read-files.ts';

const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';
const TAGGED = 'Mara NNP\npaid VBD\nbecause IN\nshe PRP\ncould MD\n. .\n';

describe('a format with no reader', () => {
  it.each([
    ['BookNLP', 'a.txt', tabbed('COREF start_token end_token prop cat text\n1 0 0 PROP PER Mara')],
    ['BookNLP', 'a.tokens', tabbed('paragraph_ID sentence_ID token_ID_within_sentence\n0 0 0')],
    ['BookNLP', 'a.quotes', tabbed('quote_start quote_end mention_start\n0 4 6')],
    ['BookNLP', 'a.book', '{"characters": [{"agent": [], "id": 1}]}'],
    ['BookNLP', 'a.entities', '1\t0\t1\tPROP\tPER\tMara Lie'],
    ['GAP', 'a.tsv', 'ID\tText\tPronoun\tPronoun-offset\nt-1\tMara paid as she could.\tshe\t13'],
    ['GAP', 'a.csv', 'ID,Text,Pronoun,Pronoun-offset\nt-1,Mara paid as she could.,she,13'],
    ['RuCor', 'Tokens.txt', tabbed('doc_id shift length token lemma gram\n1 0 2 Во во Sp-a')],
    ['RuCor', 'Groups.txt', tabbed('doc_id variant group_id chain_id link\n1 1 4 7 0')],
    ['MUC', 'a.sgm', '<DOC>\n<TXT><p><COREF ID="1" MIN="Mara">Mara</COREF> paid.</TXT>\n</DOC>'],
    ['OntoNotes', 'a.txt', 'So <COREF ID="1" TYPE="IDENT">Mara</COREF> paid .'],
    ['APF', 'a.xml', `${XML}<!DOCTYPE source_file SYSTEM "apf.dtd">\n<source_file URI="a"/>`],
    ['NAF', 'a', '<NAF xml:lang="en"><raw>Mara</raw></NAF>'],
    ['KAF', 'a.kaf', `${XML}<!-- made by a tool -->\n<KAF><text/></KAF>`],
    ['TCF', 'a.tcf', `${XML}<d:D-Spin xmlns:d="a"></d:D-Spin>`],
    ['PAULA', 'a.xml', `${XML}<paula version="1.1"></paula>`],
    ['ELAN', 'a.eaf', `${XML}<ANNOTATION_DOCUMENT AUTHOR=""></ANNOTATION_DOCUMENT>`],
    ['Glozz', 'a.aa', `${XML}<annotations>\n<unit id="a_1"/></annotations>`],
    ['<story>', 'a.txt', '<story><m id="1">[Mara]_1</m> paid.</story>'],
    ['tags around', 'a.txt', 'So <e1>Mara</e1> paid <e2>her</e2> bill.'],
    ['KNP', 'a.txt', '# S-ID:w1-1 KNP:5.0\n* -1D\n+ -1D\n猫 ねこ 猫 名詞\nEOS\n'],
    ['CaboCha', 'a.txt', '* 0 -1D 0/0 0.0\n猫\t名詞,一般\nEOS\n'],
    [
      'CoreNLP',
      'a.txt.out',
      'Document: ID=a.txt (1 sentences, 2 tokens)\n\nSentence #1 (2 tokens):',
    ],
    ['CoreNLP', 'a.txt', 'Sentence #1 (2 tokens, sentiment: Neutral):\nMara paid'],
    ['Label Studio', 'a.csv', '"annotation_id","id","label","lead_time","text"\n1,3,"[]",4,"Mara"'],
    ['subtitles', 'a.ass', '[Script Info]\nScriptType: v4.00+\n'],
    ['subtitles', 'a.sbv', '0:00:01.000,0:00:03.000\nMara paid.\n'],
    ['TextGrid', 'a.TextGrid', 'File type = "ooTextFile"\nObject class = "TextGrid"\n'],
    ['MHTML', 'a.mht', 'From: <Saved>\nMIME-Version: 1.0\nContent-Type: multipart/related;\n'],
    ['BIO', 'a.conll', 'Mara NNP B-PER\nLie NNP I-PER\npaid VBD O\n'],
    ['BIO', 'a.conll', '-DOCSTART- -X- O\nMara -X- _ B-PER\npaid -X- _ O\n'],
    ['BIO', 'a.tsv', 'Mara\tB-1\npaid\tO\n'],
    ['one token a row', 'a.txt', TAGGED],
    ['one token a row', 'a.tsv', tabbed(TAGGED.toLowerCase())],
    ['one token a row', 'a.csv', 'token;chain\nMara;1\npaid;\n'],
    ['table of spans', 'a.csv', 'cluster,start,end,text\n1,0,8,Mara Lie\n'],
  ])('is refused as %s in %s', (title, name, text) => {
    for (const saved of [text, `\uFEFF\r\n${text.replaceAll('\n', '\r\n')}`]) {
      const { reason } = problemOf(() => readOne(saved, name)) ?? {};
      expect(reason?.split('cannot read; ')).toEqual([
        expect.stringContaining(title),
        expect.stringMatching(/\w/),
      ]);
    }
  });

  it.each([
    ['a.xls', 'spreadsheet'],
    ['a.doc', 'Word 97'],
    ['a.xlsx', 'spreadsheet'],
    ['a.pptx', 'presentation'],
  ])('names %s as a %s', (name, kind) => {
    const bytes = name.endsWith('x')
      ? zipSync({ '[Content_Types].xml': new Uint8Array(1) })
      : Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1);
    expect(readFiles([{ name, bytes }])[0].error?.reason).toContain(kind);
  });

  it.each([
    '<Mara> did you pay?\n<Finn> I did',
    'MARA:\tDid you pay?\nFINN:\tI did.\nMARA:\tWhen?\nFINN:\tAt six.\nMARA:\tGood.\nFINN:\tYes.',
    'A:\tYes.\nB:\tNo.\nA:\tWhy?\nB:\tBecause.\nA:\tFine.\nB:\tGood.',
    '\tMara paid.\n\tShe left.\n\tIt rained.\n\tFinn ran.\n\tHe fell.\n\tThey met.',
    '1\tIn the spring\n2\tthe mill fell\n3\tand it lay\n4\tin the race\n5\tfor a year\n6\tor for two',
    '1\teggs\n2\tflour\n3\tmilk',
    'Chapter I\nChapter II\nChapter III\nChapter IV\nChapter V\nChapter VI',
    'Plan B\nwas worse than\nplan A',
    'Word, she said, travels.\nIt does, he said, and fast.',
    'ID text pronoun agreement is our topic.',
    'Mara paid.\t(1)\nShe left.\t(2)\nIt rained.\t(3)',
  ])('leaves %j as prose', (text) => expect(readOne(text).source?.format).toBe('text'));
});
