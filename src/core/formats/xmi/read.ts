// Reads a UIMA CAS, as INCEpTION and CorefAnnotator write it.
import type { Document } from '../../doc/document.ts';
import { languageCode } from '../../lang/language.ts';
import { MAX_MENTIONS } from '../../util/limits.ts';
import { withoutUndefined } from '../../util/values.ts';
import { MANY_MENTIONS } from '../document-limits.ts';
import { fileStem, type Input } from '../input.ts';
import { shortName } from '../webanno/sheet.ts';
import { casOf, isAnnotation, structuresOf, valueOf, type Cas } from './cas.ts';
import { corefAnnotatorIn } from './coref-annotator.ts';
import { inceptionLayersIn } from './inception-layers.ts';
import { parseCasJson, parseXmi } from './parse.ts';
import { WORD_TYPES, wordsOfCas } from './words.ts';

const METADATA = /\.(DocumentMetaData|DocumentAnnotation)$/;
/** What the tools note for themselves. */
const BOOKKEEPING = /\.(CASMetadata|TagsetDescription|LayerDefinition|FeatureDefinition)$/;
const NAMED_LAYERS = 12;

export function readXmi(input: Input): Document[] {
  return [documentOf(casOf(parseXmi(input), input), input)];
}

export function readCasJson(input: Input): Document[] {
  return [documentOf(casOf(parseCasJson(input), input), input)];
}

function documentOf(cas: Cas, input: Input): Document {
  const layers = new Map(
    [...cas.byType].filter(
      ([type, members]) =>
        ![WORD_TYPES, METADATA, BOOKKEEPING].some((known) => known.test(type)) &&
        members.some((each) => each.features.sofa && (isAnnotation(each) || !each.features.first)),
    ),
  );
  const stretches = new Map([...layers].filter(([, members]) => members.some(isAnnotation)));
  const coreference = corefAnnotatorIn(cas, input) ?? inceptionLayersIn(cas, stretches, input);
  const { mentions = [], types = [] } = coreference ?? {};
  if (mentions.length > MAX_MENTIONS) input.refuse(MANY_MENTIONS);
  const unread = [...layers]
    .filter(([type]) => !types.includes(type))
    .map(([type, { length }]) => `${shortName(type)} (${length})`);
  if (unread.length > 0) {
    const names = unread.slice(0, NAMED_LAYERS).join(', ') + (unread[NAMED_LAYERS] ? ', …' : '');
    const what = coreference ? 'not kept' : 'not taken for coreference';
    input.warn(`these layers were ${what}: ${names}`);
  }

  const about = structuresOf(cas, METADATA);
  const language = about.map((each) => languageCode(valueOf(each, 'language'))).find(Boolean);
  const words = wordsOfCas(cas, mentions, language, input);
  // INCEpTION gives the uploaded file's name for the title, and sometimes the annotator's for the id.
  const title = about
    .filter((each) => valueOf(each, 'documentTitle') !== valueOf(each, 'documentId'))
    .map((each) => valueOf(each, 'documentTitle')?.trim().replace(/\s+/g, ' '))
    .find((each) => each && !/\.\w{3,6}$/.test(each));
  return withoutUndefined({
    id: fileStem(input.file),
    revision: 0,
    language,
    ...words,
    layers: coreference ? [coreference.layerOver(words.tokens)] : [],
    metadata: withoutUndefined({ title }) as Document['metadata'],
    source: { file: input.file, format: 'xmi' },
  });
}
