import { describe, expect, it } from 'vitest';
import { escapeLatex, latexNeeds } from './latex.ts';

describe('escapeLatex', () => {
  it.each([
    ['\\input{x}', '\\textbackslash{}input\\{x\\}'],
    ['50%_a&b', '50\\%\\_a\\&b'],
    ['<script>', '\\textless{}script\\textgreater{}'],
    ['$#~^^5c', '\\$\\#\\textasciitilde{}\\textasciicircum{}\\textasciicircum{}5c'],
    ['[2cm]*', '{[}2cm{]}{*}'],
    ['one\n\ntwo\u0000', 'one two '],
    ['--seed', '-{}-seed'],
    ['λ = 0.5', '\\ensuremath{\\lambda} = 0.5'],
    ['B³, F̄', 'B\\textsuperscript{3}, \\={F}'],
    ['Zoe\u0308', 'Zoë'],
  ])('writes %j as %j', (text, latex) => {
    expect(escapeLatex(text)).toBe(latex);
  });
});

describe('latexNeeds', () => {
  it('asks for a Unicode engine only if pdfLaTeX would stop', () => {
    expect(latexNeeds(['booktabs'], escapeLatex('Zoë’s λ'))).toBe(
      '% Needs \\usepackage{booktabs}.\n',
    );
    expect(latexNeeds(['booktabs'], escapeLatex('中文'))).toContain('LuaLaTeX');
  });
});
