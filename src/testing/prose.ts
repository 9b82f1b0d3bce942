// Small files of prose, in each format that is read as such.
import { strToU8, zipSync } from 'fflate';

export function zipOfTexts(parts: Readonly<Record<string, string>>): Uint8Array {
  const entries = Object.entries(parts).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(entries));
}

export const PAGE = `<!DOCTYPE html><html lang="en"><head><title>The ferry</title><style>p { color: red }</style>
<script>if (1 < 2) document.write("<p>Buy</p>")</script></head><body>
<header><a href="/">Home</a></header><nav>Menu</nav><ul><li><a href="a">One</a><li><a href="b">Two</a></ul>
<h1>The   ferry</h1><p>Mara<sup><a href="#n1">1</a></sup> paid
 the <b>fer</b>ryman &amp; wrote &lt;b&gt;.<br>She left.<p hidden>Gone.<p>Caf&eacute; com&shy;pany.
<p id="n1">1. A note.</p><footer>All rights</footer></body></html>`;

export const TEI_PLAY = `<?xml version="1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>The Mill</title></titleStmt></fileDesc>
<listPerson><person xml:id="bo"><persName>Bo Lie</persName></person></listPerson></teiHeader>
<text><front><titlePage><docTitle>The Mill</docTitle></titlePage></front><body>
<div type="act"><head>Act I</head><div type="scene"><head>Scene 1</head><stage>Enter Oda.</stage>
<sp who="#oda"><speaker>ODA.</speaker><l>I own a mill,</l><l>and <choice><sic>yuo</sic><corr>you</corr></choice> do not.</l></sp></div>
<div type="scene" n="2"><sp who="#bo"><p>I know.<note>He does.</note></p></sp></div></div></body></text></TEI>`;

export const TEI_NOVEL = `<TEI><teiHeader><listPerson><person xml:id="m"><persName>Mara Holm</persName></person></listPerson></teiHeader>
<text><body><div><head>Land</head><p><persName ref="#m">Mara</persName> met <rs xml:id="f">the fer-
<lb/>ryman</rs>, and <rs corresp="#f">he</rs> took <rs ref="#b"><rs ref="#m">her</rs> bag</rs> to<lb break="no"/>
day.</p></div><div><head>Sea</head><p><rs ref="#m #f">They</rs> left.</p><link target="#m #f"/></div></body></text></TEI>`;

export const SRT = `1\r\n00:00:01,000 --> 00:00:03,000\r\n{\\an8}Mara said that she\r\nwould\r\n\r\n2\r\n00:00:03,000 --> 00:00:03,100\r\n\r\n3\r
0:00:03,5 --> 00:00:05,000 X1:1\r\n<i>come at</i>\r\n12\r\n\r\n4\r\n00:00:05,500 --> 00:00:07,000\r\n- Is 1 < 2?\r\n- Yes.\r\n`;

export const VTT = `WEBVTT\nKind: captions\n\nNOTE a remark\n\nfirst\n00:01.000 --> 00:02.000 align:start
<v Mara Holm>I paid &amp; you\n\n00:02.000 --> 00:03.000\ndid not.\n\n00:03.000 --> 00:04.000\n<v.loud Bo>I did.</v> <v Al>He did.\n`;

export const ODT = zipOfTexts({
  mimetype: 'application/vnd.oasis.opendocument.text',
  'content.xml': `<office:document-content><office:body><office:text>
<text:tracked-changes><text:p>Deleted.</text:p></text:tracked-changes>
<text:h text:outline-level="1">Land</text:h><text:p>Mara<text:note><text:note-citation>1</text:note-citation><text:p>A note.</text:p></text:note><text:s text:c="999999999"/>pa<text:span>id</text:span><draw:frame><svg:desc>A boat</svg:desc><text:p>A box.</text:p></draw:frame>.<office:annotation><text:p>Why?</text:p></office:annotation></text:p>
<text:h text:outline-level="1">Sea</text:h><text:list><text:list-item><text:p>She left.</text:p></text:list-item></text:list>
</office:text></office:body></office:document-content>`,
});

/** Its contents names chapters that have no headings, and the second page holds two. */
export function epubOf(version: 2 | 3, changes: Readonly<Record<string, string>> = {}): Uint8Array {
  const page = (body: string): string =>
    `<?xml version="1.0"?><html><head><title/><script src="a.js"/></head><body>${body}</body></html>`;
  const listed = [
    ['The Ferry', 'title.xhtml'],
    ['Land', 'the%20story.xhtml'],
    ['Sea', 'the%20story.xhtml#sea'],
  ];
  const links = listed.map(([title, to]) => `<li><a href="text/${to}">${title}</a></li>`);
  const points = listed.map(
    ([title, to]) =>
      `<navPoint><navLabel><text>${title}</text></navLabel><content src="text/${to}"/></navPoint>`,
  );
  const kind = version === 3 ? 'properties="nav"' : 'media-type="application/x-dtbncx+xml"';
  return zipOfTexts({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfile full-path="book/a.opf"/></container>',
    'book/a.opf': `<package><metadata><dc:title>The Ferry</dc:title><dc:language>en</dc:language></metadata><manifest>
<item id="s" href="text/the%20story.xhtml"/><item id="t" href="text/title.xhtml"/><item id="c" href="toc" ${kind}/>
</manifest><spine><itemref idref="t"/><itemref idref="s"/></spine></package>`,
    'book/toc':
      version === 3
        ? page(`<nav epub:type="toc"><ol>${links.join('')}</ol></nav>`)
        : `<ncx><navMap>${points.join('')}</navMap></ncx>`,
    'book/text/the story.xhtml': page(
      '<p>Mara paid the ferryman.<a epub:type="noteref" href="#n">1</a></p><aside epub:type="footnote" id="n">A note.</aside><p id="sea">She sailed away.</p>',
    ),
    'book/text/title.xhtml': page('<h1>The Ferry</h1><p>A novel</p>'),
    ...changes,
  });
}

/** In points from the page's top left corner. */
export type PdfLine = readonly [words: string, left: number, down: number, size?: number];

/** In Courier, whose letters are all 0.6 of its size wide. */
export function pdfOf(pages: readonly (readonly PdfLine[])[], trailer = ''): Uint8Array {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Courier>>',
    ...pages.flatMap((lines, at) => {
      const drawn = lines
        .map(([words, x, y, size = 10]) => `BT /F ${size} Tf ${x} ${800 - y} Td (${words}) Tj ET`)
        .join('\n');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * at} 0 R>>`,
        `<</Length ${drawn.length}>>\nstream\n${drawn}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  const offsets = objects.map((object, at) => {
    const offset = String(file.length).padStart(10, '0');
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${offset} 00000 n \n`;
  });
  const size = objects.length + 1;
  return strToU8(
    `${file}xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}trailer\n<</Size ${size}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}

export const PDF = pdfOf([
  [
    ['THE FERRY', 150, 40],
    ['Mara came down to the quay at dawn and', 62, 100],
    ['she paid the ferryman.', 50, 112],
    ['1', 182, 108, 6],
    ['He did not know her, nor the old commis-', 62, 124],
    ['1 A note.', 50, 700, 8],
    ['7', 150, 760],
  ],
  [
    ['THE FERRY', 150, 40],
    ['sioner who stood on the shore behind them', 50, 100],
    ['and waved.', 50, 112],
    ['8', 150, 760],
  ],
]);
