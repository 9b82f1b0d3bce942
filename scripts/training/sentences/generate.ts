import { type Random, seededRandom, shuffle } from '../../../src/core/ml/random.ts';
import type { Document } from '../../../src/core/doc/document.ts';
import { parseSource } from '../../samples/parse-source.ts';
import { fillTemplate } from './fill.ts';
import { OPENERS } from './phrases.ts';
import { TEMPLATES } from './templates.ts';

const OPENER_SHARE = 0.15;
const STRAIGHT_QUOTE_SHARE = 0.5;
const MOST_DOCUMENTS = 100_000;

/**
 * Short model-labelled documents with the constructions of a syntax class, no two alike. Templates
 * take turns, and `metadata.construction` names each one's family.
 */
export function trainingSentences(count: number, seed: number): Document[] {
  if (!Number.isInteger(count) || count < 0 || count > MOST_DOCUMENTS) {
    throw new RangeError(`count must be a whole number from 0 to ${MOST_DOCUMENTS}, not ${count}`);
  }
  const random = seededRandom(seed);
  const templates = shuffle(
    Object.entries(TEMPLATES).flatMap(([construction, family]) =>
      family.map((template) => ({ construction, template })),
    ),
    random,
  );
  const documents: Document[] = [];
  const seen = new Set<string>();
  for (let turn = 0; documents.length < count; turn++) {
    const { construction, template } = templates[turn % templates.length];
    const line = fillTemplate(withOpener(template, random), random);
    const document = parseSource(template, `sentences-${seed}-${documents.length}`, line);
    if (seen.has(document.text)) continue;
    seen.add(document.text);
    const typed = random() < STRAIGHT_QUOTE_SHARE ? withStraightQuotes(document) : document;
    documents.push({ ...typed, metadata: { construction } });
  }
  return documents;
}

function withOpener(template: string, random: Random): string {
  // A template that mentions the weather or the hour gets no opener, which could repeat it.
  if (random() >= OPENER_SHARE || /\{(wet|hour)\}|rain/.test(template)) return template;
  return `${OPENERS[Math.floor(random() * OPENERS.length)]} ${template}`;
}

function withStraightQuotes(document: Document): Document {
  const straighten = (text: string): string => text.replace(/[“”]/g, '"').replaceAll('’', "'");
  const tokens = document.tokens.map((token) => ({ ...token, form: straighten(token.form) }));
  return { ...document, text: straighten(document.text), tokens };
}
