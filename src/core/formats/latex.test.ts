import { describe, expect, it } from 'vitest';
import { latexCell, latexFloats } from './latex-table.ts';
import { escapeLatex, latexNeeds } from './latex.ts';

describe('escapeLatex', () => {
  it.each([
    ['\\input{x}', '\\textbackslash{}input\\{x\\}'],
    ['50%_a&b', '50\\%\\_a\\&b'],
    ['<script>', '\\textless{}script\\textgreater{}'],
    ['$#~^^5c', '\\$\\#\\textasciitilde{}\\textasciicircum{}\\textasciicircum{}5c'],
    ['[2cm]*', '{[}2cm{]}{*}'],
    ['one\n\ntwo\u0000', 'one two '],
    ['--seed', '-\\mbox{}-seed'],
    ['λ = 0.5', '\\ensuremath{\\lambda} = 0.5'],
    ['B³, F̄', 'B\\textsuperscript{3}, \\={F}'],
    ['η ← ω', '\\ensuremath{\\eta} \\ensuremath{\\leftarrow} \\ensuremath{\\omega}'],
    ['say "no" ("so")', 'say “no” (“so”)'],
    ['so—"no" and "wait—" "...a"', 'so—“no” and “wait—” “...a”'],
    [`'no' ('so') "'both'"`, `‘no' (‘so') “‘both'”`],
    ["'tis the '90s, Al 's boys' day", "'tis the '90s, Al 's boys' day"],
    ["'bout time", "'bout time"],
    ['‚Kdo?‘ ,,a', '‚Kdo?\\mbox{}‘ ,\\mbox{},a'],
    ['η γάτα', 'η γάτα'],
    ['1\uFE0F\u20E3', '1'],
    ['😀 ❤️ ©1', '{[}U+1F600{]} {[}U+2764{]} ©1'],
    ['👩‍💻a\u200Bb', '{[}U+1F469{]}{[}U+1F4BB{]}ab'],
    ['Zoe\u0308', 'Zoë'],
  ])('writes %j as %j', (text, latex) => {
    expect(escapeLatex(text)).toBe(latex);
  });
});

it('wraps only a long cell', () => {
  expect(latexCell('a_b', 4)).toBe('a\\_b');
  expect(latexCell('a_b c', 4)).toBe(
    '\\parbox[t]{2em}{\\raggedright a\\_\\allowbreak{}b c\\strut}',
  );
});

it('divides a long table among floats, and keeps a block of rows together', () => {
  const body = ['a', 'b', 'c'].map((name) => ({ rows: [`${name}1`, `${name}2`], lines: 12 }));
  const table = { wide: true, columns: 'l', head: ['head'], body, title: '5%', notes: ['Why?'] };
  const floats = latexFloats(table).split('\\clearpage\n');
  expect(floats.map((float) => float.match(/^(head|[a-c]\d|\\caption.*)$/gm))).toEqual([
    ['head', 'a1', 'a2', 'b1', 'b2', '\\caption{5\\% (1 of 2). Why?}'],
    ['head', 'c1', 'c2', '\\caption{5\\% (2 of 2). Why?}'],
  ]);
});

describe('latexNeeds', () => {
  it('asks for a Unicode engine only if pdfLaTeX would stop', () => {
    expect(latexNeeds(['booktabs'], escapeLatex('Zoë’s λ'))).toBe(
      '% Needs \\usepackage{booktabs}.\n',
    );
    expect(latexNeeds(['booktabs'], escapeLatex('中文'))).toContain('LuaLaTeX');
    expect(latexNeeds(['booktabs'], escapeLatex('Ħamrun'))).toContain('LuaLaTeX');
  });

  it.each(['«oui»', 'Wałęsa', '„ja“'])('asks for the T1 encoding for %s', (text) => {
    expect(latexNeeds(['booktabs'], escapeLatex(text))).toMatch(/\[T1\]\{fontenc\}\.\n$/);
  });
});
