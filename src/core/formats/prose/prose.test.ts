import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { chainTexts, readOne } from '../../../testing/formats.ts';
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
