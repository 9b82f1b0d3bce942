// Reads out the inspector for the mentions of real texts, and holds each account to the decision.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPaths } from '../../../cli/read-paths.ts';
import { nodeResources } from '../../../cli/resources.ts';
import { textOf, type Document } from '../../../core/doc/document.ts';
import { layerFromChains, type Layer } from '../../../core/doc/layer.ts';
import { chainLinks } from '../../../core/lang/generic/links.ts';
import { choiceOf } from '../../../core/resolve/choice.ts';
import { leadOf } from '../../../core/resolve/reasons.ts';
import { decodeDocument, explainLink, scoreDocument } from '../../../core/resolve/resolve.ts';
import { readSampleVectors, SAMPLE_VECTORS_FILE } from '../../../core/resolve/sample-files.ts';
import { readOne } from '../../../testing/formats.ts';
import { hasShared, sharedPath } from '../../../testing/shared.ts';
import { whatItIs, whatItRefersTo, whoSaysSo, type Placed } from './reference.ts';
import type { Sentence } from './sentence.ts';
import { howSure, why } from './verdict.ts';

const resources = nodeResources();
const index: { file: string }[] = JSON.parse(readFileSync('public/samples/index.json', 'utf8'));
const samples = readPaths(index.map(({ file }) => `public/samples/${file}`));

function read({ document, layer }: Placed, sentences: readonly Sentence[]): string {
  const wordsOf = (id: number) =>
    textOf(document, layer.mentions.find((mention) => mention.id === id)!.spans);
  return sentences
    .map((sentence) =>
      sentence
        .map((part) =>
          typeof part === 'string'
            ? part
            : 'term' in part
              ? part.term
              : `[${wordsOf(part.mention)}]`,
        )
        .join(''),
    )
    .join(' ');
}

async function accountsOf(text: Document, model: string, threshold?: number) {
  const input = { mentions: 'predicted', syntax: 'given' } as const;
  const scored = await scoreDocument(text, await resources.model(model), resources, input);
  const run = await decodeDocument(scored, resources, { threshold });
  const document = { ...text, predictedSyntax: run.predictedSyntax };
  const { layer } = run;
  const links = chainLinks(document, layer);
  return layer.mentions.slice(0, 150).map((mention) => {
    const placed = { document, layer, links, mention };
    const choice = choiceOf(run, mention.id);
    const explanation = choice.contest && explainLink(scored, choice.contest);
    const { sentences, points } = why(placed, run, explanation);
    return {
      ...choice,
      run,
      mention,
      points,
      link: links.find(({ from }) => from === mention.id),
      reasons: explanation?.reasons ?? [],
      refers: read(placed, whatItRefersTo(placed)),
      sure: read(placed, howSure(placed, run, explanation)),
      because: read(placed, sentences),
    };
  });
}
type Account = Awaited<ReturnType<typeof accountsOf>>[number];

function expectConsistent(account: Account): void {
  const { run, mention, link, best, chosen, rival, reasons, points, refers, sure, because } =
    account;
  const all = `${refers} ${sure} ${because}`;
  expect(all).not.toMatch(/undefined|NaN|→/);
  if (link) expect(refers).toMatch(link.direction === 'anaphoric' ? / back to / : / forward to /);
  if (refers.includes('something new')) expect(all).not.toMatch(/to starting a new|this link/);
  if (/ (back|forward) to /.test(refers)) expect(all).not.toMatch(/scored lower|falls short/);
  if (because.includes('leans against')) expect(sure).not.toMatch(/^(Very|Fairly)/);

  const lead = leadOf(reasons);
  if (because.includes('preferred') && reasons.length > 0) expect(lead, all).toBeGreaterThan(0);
  if (because.includes('scored lower') && reasons.length > 0) expect(lead, all).toBeLessThan(0);
  for (const { theme } of points) {
    expect(reasons.find((reason) => reason.theme === theme)!.weight).toBeGreaterThan(0);
  }
  for (const { theme, weight, facts, rivalFacts } of reasons) {
    expect(facts.filter((fact) => rivalFacts.includes(fact))).toEqual([]);
    // Beside a fronted cataphor, its fronting never shows as a mark against it.
    if (chosen && theme === 'position' && facts.some((fact) => fact.startsWith('it is fronted'))) {
      expect(weight, all).toBeGreaterThan(0);
    }
  }

  // The weights are the model's own: they add up to the odds that it gave.
  const against = rival?.probability ?? run.newEntity?.[mention.id] ?? 0;
  if (run.recipe.family === 'default' && reasons.length > 0 && against > 1e-5) {
    expect(lead, all).toBeCloseTo(Math.log(best!.probability / against), 1);
  }
}

async function expectAllConsistent(
  documents: readonly Document[],
  model: string,
  threshold?: number,
) {
  const accounts: Account[] = [];
  for (const document of documents)
    accounts.push(...(await accountsOf(document, model, threshold)));
  accounts.forEach(expectConsistent);
  return accounts;
}

describe('no account contradicts the decision', { timeout: 120_000 }, () => {
  it.each([
    ['general', 3],
    ['general-fast', samples.length],
    ['cata-class', 2],
    ['ilp-class', 2],
    ['cluster-paths-trees', 2],
  ])('of %s on the samples', async (model, count) => {
    if (model === 'general') {
      const vectors = await resources.file(SAMPLE_VECTORS_FILE, readSampleVectors);
      (await resources.encoder()).remember(vectors);
    }
    const accounts = await expectAllConsistent(samples.slice(0, count), model);
    expect(accounts.filter(({ points }) => points.length > 0).length).toBeGreaterThan(20);

    // What is cited as a merit mostly does go with a weight for the link.
    const cited = accounts.flatMap(({ reasons }) =>
      reasons.flatMap(({ weight, merits }) => merits.map((merit) => ({ merit, weight }))),
    );
    for (const merit of new Set(cited.map((one) => one.merit))) {
      const uses = cited.filter((one) => one.merit === merit);
      const share = uses.filter(({ weight }) => weight > 0).length / uses.length;
      if (uses.length >= 10) expect(share, merit).toBeGreaterThan(2 / 3);
    }
  });

  it.each([0.05, 0.99])('at a threshold of %s', async (threshold) => {
    await expectAllConsistent(samples.slice(0, 1), 'general-fast', threshold);
  });

  it.skipIf(!hasShared)('on GUM dev', async () => {
    const names = ['bio_byron', 'fiction_beast', 'conversation_grounded'];
    const files = names.map((name) => sharedPath(`corpora/gum/dev/conllu/GUM_${name}.conllu`));
    await expectAllConsistent(readPaths(files), 'general-fast');
  });
});

it('gives fronting as a reason for a fronted cataphor', async () => {
  const text = readOne('The ferry was late. Tom waited. Before she boarded, Mara paid.');
  const she = (await accountsOf(text, 'general-fast')).find(({ link }) => link?.kind)!;
  expect(she.refers).toBe(
    'It refers forward to its postcedent, [Mara], later in the same sentence. That makes it a fronted cataphor.',
  );
  expect(`${she.because} ${she.points.map((point) => point.text)}`).toMatch(
    /fronted pronoun|stands in front of/,
  );
});

describe('an annotation', () => {
  const document = readOne('Ann met Bob. They left. He waved.');
  const at = (start: number) => ({ start, end: start + 1 });
  const plain = layerFromChains('gold', 'gold', [[at(0)], [at(2), at(7)], [at(4)]]);
  function describeIn(layer: Layer, id: number): string {
    const placed = {
      document,
      layer,
      links: chainLinks(document, layer),
      mention: layer.mentions[id],
    };
    return read(placed, [...whatItIs(placed), ...whatItRefersTo(placed), ...whoSaysSo(placed)]);
  }

  it('tells a singleton, a first mention and an inferred link apart', () => {
    expect(describeIn(plain, 0)).toMatch(/a singleton\. It brings in something new/);
    expect(describeIn(plain, 1)).toMatch(/first of 2 mentions of “Bob”\. It brings in/);
    expect(describeIn(plain, 3)).toMatch(/antecedent, \[Bob\], 2 sentences earlier.*is inferred/);
  });

  it('names split antecedents, and does not call them new', () => {
    const entities = plain.entities.with(2, { id: 2, splitAntecedents: [0, 1] });
    const account = describeIn({ ...plain, entities }, 2);
    expect(account).toContain('It stands for [Ann] and [Bob] together');
    expect(account).not.toContain('something new');
  });

  it('credits a person’s link, but not a suggestion that awaits them', () => {
    const link = { from: 3, to: 1 };
    expect(describeIn({ ...plain, links: [{ ...link, by: 'Kim' }] }, 3)).toMatch(/by Kim\.$/);
    const suggested = describeIn({ ...plain, links: [{ ...link, suggested: true }] }, 3);
    expect(suggested).toContain('A model suggested this');
  });
});
