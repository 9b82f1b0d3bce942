import { strToU8, zipSync, zlibSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { chainTexts, readOne } from '../../../testing/formats.ts';
import * as files from '../../../testing/prose.ts';
import { chaptersOf } from '../../doc/chapters.ts';
import { textOf, type Document } from '../../doc/document.ts';
import { readFiles } from '../corpus/read-files.ts';
import { withPdfTexts } from './pdf-ahead.ts';
import { unpacksPast } from './pdf-streams.ts';
import { NOTES_LEFT_OUT } from './prose.ts';

async function open(name: string, content: string | Uint8Array) {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  const [{ documents, warnings, error }] = readFiles(await withPdfTexts([{ name, bytes }]));
  return { document: documents[0], said: warnings.map(({ reason }) => reason), error };
}

function outline(document: Document): string[] {
  return chaptersOf(document).map(({ title, outside, start }) =>
    outside ? `(${title})` : `${title}: ${document.tokens[start].form}`,
  );
}

function turns(document: Document): string[] {
  return document.sentences.flatMap((one) =>
    one.speaker ? `${one.speaker}: ${textOf(document, [one])}` : [],
  );
}

describe('HTML', () => {
  it('gives the prose of a page', async () => {
    const { document, said } = await open('saved', files.PAGE);
    expect(document.text).toBe(
      'The ferry\n\nMara paid the ferryman & wrote <b>.\nShe left.\n\nCafé company.',
    );
    expect(said).toEqual([NOTES_LEFT_OUT]);
  });

  it.each([
    ['a.html', 'Mara <i>left</i>.', 'Mara left.'],
    ['a.txt', '<div>Ads</div><main><p>Mara left.</p></main>', 'Mara left.'],
    ['a.txt', 'Mara <i>left</i>.', 'Mara <i>left</i>.'],
    ['a.md', '<p>Mara</p>\n\n*left*', 'Mara\n\nleft'],
  ])('tells a fragment in %s from text: %s', (name, source, text) => {
    expect(readOne(source, name).text).toBe(text);
  });

  it('takes no chapter from the heading of a title page', () => {
    const body = '<h1>Ferry</h1><p>A novel<h1>Land</h1><p>She paid.<h1>Sea</h1><p>She left.';
    const document = readOne(`<title>Ferry</title>${body}`, 'a.html');
    expect(outline(document)).toEqual(['(Title page)', 'Land: Land', 'Sea: Sea']);
  });

  it('says that coreference in its markup is not read, and refuses deep nesting', async () => {
    const { said } = await open('a.html', '<p><span data-coref-id="1">Mara</span> left.</p>');
    expect(said).toEqual([expect.stringContaining('data-coref-id')]);
    expect((await open('a.html', '<div>'.repeat(9999))).error?.reason).toContain('500 levels');
  });
});

describe('EPUB', () => {
  it.each([2, 3] as const)('%i has the chapters of its contents, but no title page', async (n) => {
    const { document, said } = await open('a.epub', files.epubOf(n));
    expect(document.text).toBe(
      'The Ferry\n\nA novel\n\nMara paid the ferryman.\n\nShe sailed away.',
    );
    expect(outline(document)).toEqual(['(Title page)', 'Land: Mara', 'Sea: She']);
    expect(said).toEqual([NOTES_LEFT_OUT]);
  });

  it('is refused if a page is encrypted', async () => {
    const list = '<encryption><CipherReference URI="book/text/title.xhtml"/></encryption>';
    const { error } = await open('a.epub', files.epubOf(3, { 'META-INF/encryption.xml': list }));
    expect(error?.reason).toContain('DRM');
  });
});

describe('TEI', () => {
  it('has its divisions and speakers', async () => {
    const { document, said } = await open('a.xml', files.TEI_PLAY);
    expect(outline(document)).toEqual(['(Front matter)', 'Scene 1: Act', 'Scene 2: I']);
    expect(turns(document)).toEqual([
      'ODA: ODA.',
      'ODA: I own a mill, and you do not.',
      'Bo Lie: I know.',
    ]);
    expect(said).toEqual([NOTES_LEFT_OUT]);
  });

  it('has the chains of its pointers, and says which it did not read', async () => {
    const { document, said } = await open('a.xml', files.TEI_NOVEL);
    expect(document.text).toContain('Mara met the ferryman, and he took her bag today.');
    expect(chainTexts(document)).toEqual([
      ['Mara', 'her'],
      ['the ferryman', 'he'],
      ['her bag'],
      ['They'],
    ]);
    expect(document.layers[0].entities).toMatchObject([
      { name: 'Mara Holm' },
      {},
      {},
      { splitAntecedents: [0, 1] },
    ]);
    expect(said).toEqual([expect.stringContaining('not read: 1 <link> element')]);
  });

  it('expands no declared entity', async () => {
    const source = '<!DOCTYPE TEI [<!ENTITY a "aa">]>\n<TEI><text><p>&a;</p></text></TEI>';
    expect((await open('a.xml', source)).error).toMatchObject({
      line: 2,
      reason: expect.stringContaining('&a;'),
    });
  });
});

it('reads the paragraphs and headings of ODT', async () => {
  const { document, said } = await open('a.odt', files.ODT);
  expect(document.text).toBe('Land\n\nMara paid.\n\nA box.\n\nSea\n\nShe left.');
  expect(outline(document)).toEqual(['Land: Land', 'Sea: Sea']);
  expect(said).toEqual([NOTES_LEFT_OUT]);
});

it('says that the footnotes of Word and Markdown are left out', async () => {
  const body = '<w:document><w:p><w:t>Oda</w:t><w:footnoteReference/></w:p></w:document>';
  const word = await open('a.docx', files.zipOfTexts({ 'word/document.xml': body }));
  const markdown = await open('a.md', 'Oda[^1]\n\n[^1]: A note.');
  expect([...word.said, ...markdown.said]).toEqual([NOTES_LEFT_OUT, NOTES_LEFT_OUT]);
});

const tei = (body: string): string => `<TEI><text><body>${body}</body></text></TEI>`;
const flatOdt = (styles: string, words: string): string =>
  `<office:document x="">${styles}<office:body><office:text><text:p>${words}</text:p></office:text></office:body></office:document>`;
const BROKEN = 'the commis-\n  sioner left';

it.each([
  ['a.html', `<p>${BROKEN}</p>`],
  ['a.xml', tei(`<p>${BROKEN}</p>`)],
  ['a.xml', tei('<p>the commis-\n<lb/>sioner left</p>')],
  ['a.fodt', flatOdt('', BROKEN)],
  ['a.md', BROKEN],
  ['a.srt', `1\n00:00:01,000 --> 00:00:02,000\n${BROKEN}`],
])('joins a word that the lines of %s break', (name, source) => {
  expect(readOne(source, name).text).toBe('the commissioner left');
});

it('keeps an index in a subscript apart from its word', () => {
  const style =
    '<style:style style:name="T1"><style:text-properties style:text-position="sub 58%"/></style:style>';
  const odt = flatOdt(style, 'He<text:span text:style-name="T1">i</text:span> left');
  const inTei = tei('<p>He<hi rend="sub">i</hi> left</p>');
  for (const source of ['<p>He<sub>i</sub> left</p>', odt, inTei]) {
    expect(readOne(source).text).toBe('Heᵢ left');
  }
});

it('leaves out the mark of a TEI endnote', () => {
  const source = tei('<p>Oda<ref target="#n1">1</ref> left</p><note xml:id="n1">Late</note>');
  expect(readOne(source).text).toBe('Oda left');
});

it('knows the entities of HTML in TEI, and takes no doctype for text', () => {
  expect(readOne(tei('<p>Caf&eacute;</p>')).text).toBe('Café');
  const page = '<!DOCTYPE html [<!ENTITY nbsp "&#160;">]><html><p>Oda left</p></html>';
  expect(readOne(page).text).toBe('Oda left');
});

it('says that the speakers of quotations in TEI are not read', async () => {
  const { said } = await open('a.xml', tei('<p><said who="#oda">Go.</said></p>'));
  expect(said).toEqual([expect.stringContaining('<said>')]);
});

it('passes over what a browser saves beside a page', () => {
  const outcomes = readFiles(
    ['a/Ferry.html', 'a/Ferry_files/site.css'].map((name) => ({ name, bytes: strToU8('Oda') })),
  );
  expect(outcomes.map(({ documents, passedOver }) => passedOver ?? documents[0].id)).toEqual([
    'Ferry',
    expect.stringContaining('saved web page'),
  ]);
});

describe('subtitles', () => {
  it('run on from cue to cue', () => {
    expect(readOne(files.SRT).text).toBe(
      'Mara said that she would come at 12\n\nIs 1 < 2?\n\nYes.',
    );
  });

  it('have their voices as speakers', () => {
    expect(turns(readOne(files.VTT))).toEqual([
      'Mara Holm: I paid & you did not.',
      'Bo: I did.',
      'Al: He did.',
    ]);
  });

  it('name the line of a time that is wrong, and of words in no cue', async () => {
    expect((await open('a', files.SRT.replace('05,500', 'x'))).error?.line).toBe(15);
    expect((await open('a', files.VTT.replace('04.000', 'x'))).error?.line).toBe(13);
    expect((await open('a', `${files.VTT}\nLost words\n`)).said[0]).toContain('Lost words');
  });
});

describe('PDF', () => {
  it('has paragraphs that run over pages, with no running head, number or note', async () => {
    const { document, said } = await open('all.zip', zipSync({ 'a.pdf': files.PDF }));
    expect(document.text.split('\n\n')).toEqual([
      'Mara came down to the quay at dawn and she paid the ferryman.',
      'He did not know her, nor the old commissioner who stood on the shore behind them and waved.',
    ]);
    expect(said).toEqual([NOTES_LEFT_OUT]);
  });

  it('has its streams measured, however often they were deflated, but for pictures', () => {
    const packed = zlibSync(zlibSync(new Uint8Array(1000)));
    const pdfWith = (entries: string): Uint8Array =>
      Buffer.concat([
        strToU8(`1 0 obj <<${entries}/Filter[/FlateDecode/FlateDecode]>>\nstream\r\n`),
        packed,
        strToU8('\nendstream endobj'),
      ]);
    expect([999, 1000].map((limit) => unpacksPast(limit, pdfWith('')))).toEqual([true, false]);
    expect(unpacksPast(999, pdfWith('/Subtype /Image'))).toBe(false);
  });

  const key = `<${'ab'.repeat(32)}>`;
  const lock = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`;
  it.each([
    ['scan', files.pdfOf([[]])],
    ['encrypted', files.pdfOf([[['Mara', 50, 50]]], lock)],
    ['damaged', files.PDF.slice(0, 60)],
  ])('is refused by name: %s', async (word, bytes) => {
    expect((await open('a.pdf', bytes)).error?.reason).toContain(word);
  });
});

it.each([
  ['the commis-\r\nsioner, Eliza-\r\nbeth left', 'the commissioner,\r\nElizabeth\r\nleft'],
  ['a com-\nmis-\nsioner left', 'a commissioner\nleft'],
  ['a well-\nknown Anglo-\nSaxon', 'a well-known\nAnglo-Saxon'],
  ['her mother-in-\nlaw was ill-\nness', 'her mother-in-law\nwas illness'],
  ['a sea-\nchange, a sea-change', 'a sea-change,\na sea-change'],
  ['pre-\nand post-war', 'pre-\nand post-war'],
  ['he said--\nno, 1914-\n18', 'he said--\nno, 1914-\n18'],
  ['AL: I thou-\nBO: No.', 'AL: I thou-\nBO: No.'],
])('mends a word that is broken at the end of a line: %j', (source, text) => {
  expect(readOne(source).text).toBe(text);
});
