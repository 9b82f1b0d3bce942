// Reads one text of an INCEpTION project: a file for each person, which become its layers.
import { keyLayer, type Document, type Token } from '../../doc/document.ts';
import { compareMentions, type Layer } from '../../doc/layer.ts';
import { coversToken, type Span } from '../../doc/span.ts';
import { InputError, type InputProblem } from '../../util/input-error.ts';
import { withoutUndefined } from '../../util/values.ts';
import { uniqueName } from '../../util/words.ts';
import { fileStem } from '../input.ts';
import { readFile, type ReadOptions, type ReadResult } from '../read.ts';
import type { SourceFile } from '../source-file.ts';
import { cutAt, joined, tokensIn } from './cut.ts';
import {
  CURATION,
  CURATOR,
  INITIAL,
  isSerialised,
  PROJECT_FORMAT,
  textPathOf,
  userOf,
} from './project.ts';

const EXPORT_AGAIN = 'export the project again, with UIMA CAS XMI as its secondary format';

interface Outcome extends ReadResult {
  readonly file: string;
  error?: InputProblem;
}

interface Work {
  readonly user: string;
  readonly document: Document;
  readonly outcome: Outcome;
}

/** The document goes with the first person's file. A bad file never stops the rest. */
export function readProjectText(
  name: string,
  files: readonly SourceFile[],
  options: ReadOptions,
): Outcome[] {
  const works: Work[] = [];
  const readable = files.filter((file) => !isSerialised(file.name));
  const outcomes = files.map((file, index) => {
    const outcome: Outcome = { file: file.name, documents: [], warnings: [] };
    if (isSerialised(file.name)) {
      const reason = `this annotation is only here as a Java-serialised CAS, which cannot be read; ${EXPORT_AGAIN}`;
      if (readable.length > 0) warn(outcome, reason);
      else if (index === 0) outcome.error = { file: file.name, reason };
      return outcome;
    }
    try {
      const { documents, ...rest } = readFile(file, options);
      Object.assign(outcome, rest);
      for (const document of documents) works.push({ user: userOf(file.name), document, outcome });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcome.error = error.problem;
    }
    return outcome;
  });

  // The curated layer comes first, which makes it the key and the main layer.
  works.sort((a, b) => Number(b.user === CURATOR) - Number(a.user === CURATOR));
  const texts: Work[][] = [];
  for (const work of works) {
    const same = texts.find(([{ document }]) => document.text === work.document.text);
    if (same) same.push(work);
    else texts.push([work]);
  }
  texts.forEach((some, index) => {
    const [{ outcome, user }] = some;
    const id = index === 0 ? fileStem(name) : `${fileStem(name)}-${user}`;
    if (index > 0)
      warn(outcome, 'its text differs from the others’, so it is a document of its own');
    outcome.documents.push(documentOf(id, some));
  });
  return outcomes;
}

function warn({ file, warnings }: Outcome, reason: string): void {
  warnings.push({ file, reason });
}

function documentOf(id: string, works: readonly Work[]): Document {
  const [{ document: first }] = works;
  const others = works.slice(1).filter(({ document }) => !hasSameTokens(document, first));
  const words = cutAt(
    first,
    others.flatMap(({ document }) => document.tokens),
  );
  const names = new Set([CURATION]);
  const layers = works.flatMap(({ user, document, outcome }): Layer[] => {
    const own = keyLayer(document);
    if (!own?.mentions.length) {
      const advice = document.source?.format === 'text' ? `; ${EXPORT_AGAIN}` : '';
      if (user !== INITIAL) warn(outcome, `it has no coreference, so it gives no layer${advice}`);
      return [];
    }
    const layer = hasSameTokens(document, words) ? own : moved(own, document.tokens, words.tokens);
    const isCurated = user === CURATOR && document === first;
    const name = isCurated ? CURATION : uniqueName(user === INITIAL ? own.name : user, names);
    names.add(name);
    return [{ ...layer, name, origin: isCurated || user === INITIAL ? 'gold' : 'annotator' }];
  });
  return {
    ...words,
    id,
    layers,
    source: { file: textPathOf(works[0].outcome.file), format: PROJECT_FORMAT },
  };
}

function hasSameTokens({ tokens }: Document, other: Document): boolean {
  return (
    tokens.length === other.tokens.length &&
    tokens.every(
      ({ start, end }, at) => start === other.tokens[at].start && end === other.tokens[at].end,
    )
  );
}

/** Onto other tokens of the same text, which have every edge that its own have. */
function moved(layer: Layer, from: readonly Token[], to: readonly Token[]): Layer {
  const move = ({ start, end }: Span): Span =>
    tokensIn(to, { start: from[start].start, end: from[end - 1].end });
  const mentions = layer.mentions.map(({ head, ...mention }) => {
    const spans = joined(mention.spans.map(move));
    const at = head === undefined ? undefined : move({ start: head, end: head + 1 }).start;
    return withoutUndefined({
      ...mention,
      spans,
      head: at !== undefined && coversToken(spans, at) ? at : undefined,
    });
  });
  const quotations = layer.quotations?.map((each) => ({ ...each, span: move(each.span) }));
  return withoutUndefined({ ...layer, mentions: mentions.sort(compareMentions), quotations });
}
