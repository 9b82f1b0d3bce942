import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { chainTexts, readOne } from '../../../testing/formats.ts';
import { chaptersOf } from '../../doc/chapters.ts';
import { readFiles } from '../corpus/read-files.ts';

function docx(xml: string, path = 'word/document.xml') {
  return {
    name: 'a.docx',
    bytes: zipSync(
      { '[Content_Types].xml': strToU8('<Types/>'), [path]: strToU8(xml) },
      { level: 0 },
    ),
  };
}

const BODY = `<?xml version="1.0"?><w:document><w:body>
<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr><w:r><w:t>Zo</w:t></w:r><w:r><w:t xml:space="preserve">ë &amp; </w:t></w:r>
<w:del><w:r><w:delText>Al</w:delText></w:r></w:del><w:ins><w:r><w:t>Bo</w:t><w:br/><w:t>left.</w:t></w:r></w:ins></w:p><w:p/>
<w:tbl><w:tr><w:tc><w:p><w:r><w:instrText>PAGE</w:instrText><w:t>&lt;b&gt;</w:t></w:r></w:p></w:tc></w:tr></w:tbl>
</w:body></w:document>`;

it('reads the paragraphs of a Word document, alone or in a zip', () => {
  const zip = { name: 'all.zip', bytes: zipSync({ 'b.docx': docx(BODY).bytes }) };
  const texts = readFiles([docx(BODY), zip]).map(({ documents }) => documents[0].text);
  expect(texts).toEqual(Array(2).fill('Zoë & Bo\nleft.\n\n<b>'));
});

it('keeps the indices that Word sets as subscripts', () => {
  const read = (text: string) => {
    const low = '<w:rPr><w:vertAlign w:val="subscript"/></w:rPr>';
    const runs = text
      .split('~')
      .map((run, at) => `<w:r>${at % 2 ? low : ''}<w:t>${run}</w:t></w:r>`);
    return readFiles([docx(`<w:document><w:p>${runs.join('')}</w:p></w:document>`)])[0]
      .documents[0];
  };
  expect(read('Al~i~ saw him~*i/j~ in T~wd~.').text).toBe('Alᵢ saw him*ᵢ/ⱼ in Twd.');
  expect(chainTexts(read('[Al]~1~ saw [him]~2~.'))).toEqual([['Al'], ['him']]);
});

it('refuses a Word document that is damaged, too large or something else', () => {
  const large = docx(BODY);
  new DataView(large.bytes.buffer).setUint32(
    Buffer.from(large.bytes).indexOf('PK\x01\x02') + 24,
    2 ** 30,
    true,
  );
  const reasons = readFiles([docx(BODY.slice(0, 200)), large, docx(BODY, 'xl/a.xml')]).map(
    ({ error }) => error?.reason,
  );
  expect(reasons).toEqual(
    ['damaged', '512 MB', 'not a Word'].map((words) => expect.stringContaining(words)),
  );
});

it('removes the markup of Markdown, and keeps bracket notation', () => {
  const source =
    '---\ntitle: A\n---\n# The *mill*\r\n\r\n[Oda](http://a.b) &amp; **Bo**\nleft `a_b`.![x](y.png)<!-- c -->\n\n> - [ ] 2 \\* 3 < 7\n\n| a |\n|---|\n| b |\n';
  expect(readOne(source, 'a.md').text).toBe(
    'The mill\n\nOda & Bo left a_b.\n\n2 * 3 < 7\n\na\n\nb',
  );
  expect(chainTexts(readOne('# A\n\n[Oda]_1 said [she]_1 left.', 'a.md'))).toEqual([
    ['Oda', 'she'],
  ]);
});

it.each(['_{i}', '_i', '_1', '_{*i}'])('does not take the index %s for emphasis', (index) => {
  const document = readOne(
    `Before [she]${index} *left*, _[Mara]${index}_ paid [the bill]_{j}.`,
    'a.md',
  );
  expect(document.text).toBe('Before she left, Mara paid the bill.');
  expect(chainTexts(document)).toEqual([['she', 'Mara'], ['the bill']]);
});

it('leaves out the footnotes of Markdown', () => {
  const source = 'Mara[^1] typed^[Fast.] `[^a]`.\n\n[^1]: A note\n    that goes on.\n\nShe left.';
  expect(readOne(source, 'a.md').text).toBe('Mara typed [^a].\n\nShe left.');
});

it('leaves out the text that Word hides, directly or by a style', () => {
  const run = (settings: string, text: string) =>
    `<w:r><w:rPr>${settings}</w:rPr><w:t>${text}</w:t></w:r>`;
  const body = `<w:document><w:p>${run('', 'Oda')}${run('<w:vanish/>', 'x')}${run('<w:rStyle w:val="B"/>', 'y')}</w:p>
<w:p><w:pPr><w:pStyle w:val="A"/></w:pPr>${run('', 'z')}${run('<w:vanish w:val="0"/>', 'Bo')}</w:p></w:document>`;
  const styles = `<w:styles><w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:styleId="B"><w:basedOn w:val="A"/></w:style></w:styles>`;
  const bytes = zipSync({
    '[Content_Types].xml': strToU8('<Types/>'),
    'word/styles.xml': strToU8(styles),
    'word/document.xml': strToU8(body),
  });
  expect(readFiles([{ name: 'a.docx', bytes }])[0].documents[0].text).toBe('Oda\n\nBo');
});

it('takes the chapters of Markdown and Word from their highest headings that recur', () => {
  const markdown =
    '# Ferry\n\n- Land\n\n## Land\n\nShe left.\n\n### Dawn\n\nHe came.\n\n## *Sea*\n\nOn.';
  const paragraph = (words: string, style = 'Normal') =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${words}</w:t></w:r></w:p>`;
  const word = ['Land', 'Sea'].map((title) => paragraph(title, 'Heading1') + paragraph('On.'));
  const files = [
    { name: 'b.md', bytes: strToU8(markdown) },
    docx(`<w:document>${word.join('')}</w:document>`),
  ];
  const [fromMarkdown, fromWord] = files.map((file) =>
    chaptersOf(readFiles([file])[0].documents[0]).map(({ start, title }) => `${start} ${title}`),
  );
  expect(fromMarkdown).toEqual(['0 Title page', '2 Land', '10 Sea']);
  expect(fromWord).toEqual(['0 Land', '3 Sea']);
});
