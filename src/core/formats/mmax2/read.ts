// Reads an MMAX2 document from its words and its levels of markables.
import type { Document } from '../../doc/document.ts';
import type { Layer } from '../../doc/layer.ts';
import { InputError } from '../../util/input-error.ts';
import { withoutUndefined } from '../../util/values.ts';
import { uniqueName } from '../../util/words.ts';
import { textFromForms } from '../assemble.ts';
import { GOLD_LAYER, PREDICTED_LAYER } from '../build-layer.ts';
import { baseName, quoted, type Input } from '../input.ts';
import { layerOf } from './layer.ts';
import { readLevel, readWords } from './levels.ts';
import type { Part, Project } from './project.ts';
import { annotationsOf, MENTION_LEVEL, type Annotation } from './relations.ts';
import { readAttributes, schemeOf } from './scheme.ts';
import { sentencesOf } from './sentences.ts';

const ADVICE = 'open the folder or zip that holds the whole MMAX2 project';
/** BART writes its chains to this level. */
const RESPONSE_LEVEL = /^response$/i;

/** `input` is that of the file that stands for the document, and `open` gives those of its parts. */
export function readMmax(project: Project, input: Input, open: (name: string) => Input): Document {
  if (project.problem) throw new InputError(project.problem);
  const lacking = (parts: readonly Part[]): string =>
    parts.map(({ stated }) => baseName(stated)).join(', ');
  const wordsFile =
    project.words!.found ??
    input.refuse(`its words are in ${lacking([project.words!])}, which was not found; ${ADVICE}`);
  const words = readWords(open(wordsFile));
  const levels = project.levels.flatMap(({ name, markables, scheme }) => {
    if (markables.found === undefined) return [];
    const attributes = scheme?.found === undefined ? [] : readAttributes(open(scheme.found));
    return readLevel(name, open(markables.found), attributes);
  });
  const annotations = annotationsOf(levels).filter(({ markables }) => markables.length > 0);
  const missing = project.levels.filter(({ markables }) => markables.found === undefined);
  const absence = `not found: ${lacking(missing.map(({ markables }) => markables))}`;
  if (project.levels.length === 0) input.refuse(`no markables of it were found; ${ADVICE}`);
  if (
    levels.length === 0 ||
    (annotations.length === 0 && missing.some(({ name }) => MENTION_LEVEL.test(name)))
  ) {
    input.refuse(`its markables were ${absence}; ${ADVICE}`);
  }
  if (missing.length > 0) input.warn(`some of its levels were ${absence}`);

  const names = new Set<string>();
  const layers = annotations.map((annotation) => {
    const { name, origin } = identityOf(annotation, annotations);
    const own = uniqueName(name, names);
    names.add(own);
    return layerOf(annotation, words, { name: own, origin });
  });
  const marked = annotations.flatMap((annotation) => annotation.levels);
  const { sentences, isGuessed, used } = sentencesOf(
    levels.filter((level) => !marked.includes(level)),
    words,
    layers.flatMap(({ mentions }) => mentions),
    input.language,
  );
  const unread = levels.filter(
    (level) => level.markables.length > 0 && !marked.includes(level) && !used.includes(level),
  );
  if (unread.length > 0) {
    const listed = unread.map(({ name }) => quoted(name)).join(', ');
    input.warn(`levels that hold neither chains nor sentences were not read: ${listed}`);
  }
  const unschemed = project.levels.flatMap(({ name, scheme }) =>
    scheme && !scheme.found && marked.some((level) => level.name === name) ? scheme : [],
  );
  if (unschemed.length > 0) {
    input.warn(`${lacking(unschemed)} was not found, so the scheme is taken from the markables`);
  }
  const scheme = schemeOf(
    `MMAX2 ${marked[0]?.name}`,
    marked.flatMap(({ attributes }) => attributes),
  );
  return withoutUndefined({
    id: project.id,
    revision: 0,
    ...textFromForms(words.forms),
    sentences,
    sentencesGuessed: isGuessed || undefined,
    givenSyntax: words.syntax,
    layers,
    metadata: {},
    source: withoutUndefined({ file: input.file, format: 'mmax2', scheme }),
  });
}

/** Several independent levels of chains are taken for the work of several annotators. */
function identityOf(own: Annotation, all: readonly Annotation[]): Pick<Layer, 'name' | 'origin'> {
  const isResponse = ({ levels }: Annotation): boolean => RESPONSE_LEVEL.test(levels[0].name);
  if (isResponse(own)) return PREDICTED_LAYER;
  const isOnly = all.every((other) => other === own || isResponse(other));
  return isOnly ? GOLD_LAYER : { name: own.levels[0].name, origin: 'annotator' };
}
