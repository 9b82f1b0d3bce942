import { ok } from 'node:assert';
import { gzipSync, strFromU8, strToU8 } from 'fflate';
import {
  packExercise,
  packForLink,
  unpackExercise,
} from '../../src/core/classroom/exercise/exercise-link.ts';
import {
  emptyAnswer,
  hasKeys,
  TASK_KINDS,
  type Exercise,
} from '../../src/core/classroom/exercise/exercise.ts';
import { writeExerciseFile, writeHandIn } from '../../src/core/classroom/exercise/files.ts';
import { markAnswer } from '../../src/core/classroom/exercise/mark-answer.ts';
import { readExerciseFile, readHandIn } from '../../src/core/classroom/exercise/read-files.ts';
import { documentOf } from '../../src/core/classroom/exercise/task-document.ts';
import { emptyIntake, takeIn } from '../../src/core/classroom/grading/intake.ts';
import { passageFromLink } from '../../src/core/classroom/passage/link.ts';
import { cutPassage, openPassage } from '../../src/core/classroom/passage/passage.ts';
import type { Document } from '../../src/core/doc/document.ts';
import { readExperiment, writeExperiment } from '../../src/core/experiment/file.ts';
import { readFiles } from '../../src/core/formats/corpus/read-files.ts';
import { withPdfTexts } from '../../src/core/formats/prose/pdf-ahead.ts';
import { readFile } from '../../src/core/formats/read.ts';
import { chainLinks } from '../../src/core/lang/generic/links.ts';
import { readModel, writeModel } from '../../src/core/resolve/model.ts';
import { partsOf } from '../../src/core/resolve/systems.ts';
import { checksumOf } from '../../src/core/util/archive.ts';
import { pack, unpack } from '../../src/features/lab/address.ts';
import { readBackup } from '../../src/project/backup/backup-file.job.ts';
import { exerciseOf } from '../../src/testing/classroom.ts';
import * as dialects from '../../src/testing/conll-dialects.ts';
import { readOne } from '../../src/testing/formats.ts';
import * as tools from '../../src/testing/other-tools.ts';
import * as prose from '../../src/testing/prose.ts';
import { CHAIN_FILE, RELATION_FILE } from '../../src/testing/webanno.ts';
import {
  ANNOTATOR_XMI,
  CHAIN_XMI,
  PROJECT,
  projectZip,
  RELATION_XMI,
} from '../../src/testing/xmi.ts';
import { checkDocument } from './invariants.ts';
import {
  mutateBytes,
  mutateText,
  mutateTextFile,
  mutateZip,
  pick,
  withEntries,
  type Mutation,
} from './mutations.ts';
import * as seeds from './seeds.ts';

export interface Target {
  /** The name under which the reader gets the file. */
  readonly name: string;
  readonly seeds: readonly Uint8Array[];
  readonly mutate: Mutation<Uint8Array>;
  /** The input is a link's address, so its errors are not expected to name a file. */
  readonly isLink?: true;
  /** For a reader that must wait for something first. It gives the `read` to use. */
  readAhead?(name: string, bytes: Uint8Array): Promise<Target['read']>;
  /** Reads, and returns the check of what was read, which must never throw. */
  read(name: string, bytes: Uint8Array): () => void;
}

function repeated(mutate: Mutation<Uint8Array>): Mutation<Uint8Array> {
  return (bytes, random) =>
    Array.from({ length: pick([1, 1, 2, 4], random) }).reduce<Uint8Array>(
      (last) => mutate(last, random),
      bytes,
    );
}

function textTarget(
  name: string,
  files: readonly (string | Uint8Array)[],
  read: Target['read'],
): Target {
  const encoded = files.map((file) => (typeof file === 'string' ? strToU8(file) : file));
  return { name, seeds: encoded, mutate: repeated(mutateTextFile), read };
}

/**
 * A target for data that travels in a link. The value is mutated and then packed by `wrap`, so that
 * its checksum is right and the reader gets past it.
 */
function linkTarget(
  name: string,
  values: readonly unknown[],
  wrap: (value: never) => string,
  read: (link: string) => () => void,
): Target {
  const links = new Map<Uint8Array, string>(
    values.map((value) => [strToU8(wrap(value as never)), JSON.stringify(value)]),
  );
  const mutate: Mutation<Uint8Array> = (link, random) => {
    try {
      return strToU8(wrap(JSON.parse(mutateText(links.get(link)!, random)) as never));
    } catch {
      return mutateBytes(link, random);
    }
  };
  return {
    name,
    seeds: [...links.keys()],
    mutate,
    isLink: true,
    read: (_, link) => read(strFromU8(link)),
  };
}

const readDocuments: Target['read'] = (name, bytes) => {
  const companion = name.endsWith('.ann') ? { name, bytes: strToU8(seeds.BRAT_TEXT) } : undefined;
  const { documents } = readFile({ name, bytes }, { companion });
  return checkOf(documents);
};

function checkOf(documents: readonly Document[]): () => void {
  return () => {
    ok(documents.length > 0, 'neither a document nor an error');
    documents.forEach(checkDocument);
  };
}

function checkExercise(exercise: Exercise): void {
  readExerciseFile('written', writeExerciseFile(exercise));
  exercise.tasks.map(documentOf).forEach(checkDocument);
  if (!hasKeys(exercise)) return;
  exercise.tasks.forEach((task, at) =>
    markAnswer(task, exercise.keys[at], emptyAnswer(task), exercise.rule),
  );
}

/**
 * Corrects the checksum of the changed entry, so that the checks that come after it are tested too.
 */
const mutateBackup: Mutation<Uint8Array> = (zip, random) =>
  random() < 0.2
    ? mutateZip(zip, random)
    : withEntries(zip, random, (entries, changed) => {
        const stated = new RegExp(`("file":"${changed}".*?"checksum":)\\d+`);
        const manifest = strFromU8(entries['library.json']);
        entries['library.json'] = strToU8(
          manifest.replace(stated, `$1${checksumOf(entries[changed])}`),
        );
      });

const EXERCISES = TASK_KINDS.map((kind) => ({ ...exerciseOf(kind), mode: 'practice' as const }));
const EXPERIMENT = seeds.fixture('core/experiment/fixtures/version-1.json');
const HAND_IN = seeds.fixture('core/classroom/exercise/fixtures/v1.hand-in.json');

function samplePassage(): unknown {
  const document = readOne(seeds.CONLLU);
  const [layer] = document.layers;
  const exhibit = { title: 'T', source: 'S', document, layer, links: chainLinks(document, layer) };
  return cutPassage(exhibit, { start: 0, end: document.tokens.length });
}

export const TARGETS: readonly Target[] = [
  textTarget('a.conllu', [seeds.CONLLU], readDocuments),
  textTarget(
    'plus.conllu',
    [dialects.UNIVERSAL_ANAPHORA, dialects.STANZA, dialects.EARLY_COREFUD, dialects.CONLLU_PLUS],
    readDocuments,
  ),
  textTarget('a.conll', [...seeds.CONLL2012, dialects.WITH_RANGES], readDocuments),
  textTarget('a.jsonl', seeds.JSONL, readDocuments),
  textTarget('a.tsv', [CHAIN_FILE, RELATION_FILE, dialects.SHARED_IDS], readDocuments),
  textTarget('a.xmi', [CHAIN_XMI, RELATION_XMI, ANNOTATOR_XMI, seeds.PARSED_XMI], readDocuments),
  textTarget('cas.json', [seeds.CAS_JSON], readDocuments),
  {
    name: 'a.xmi.gz',
    seeds: [gzipSync(strToU8(CHAIN_XMI), { mtime: 0 })],
    mutate: mutateBytes,
    read: readDocuments,
  },
  textTarget(
    'a.json',
    [
      JSON.stringify(tools.CORENLP),
      JSON.stringify(tools.STANZA),
      tools.LABEL_STUDIO,
      tools.CHARACTER_OFFSETS,
      tools.CORENLP_XML,
    ],
    readDocuments,
  ),
  textTarget('a.sacr', [tools.SACR], readDocuments),
  textTarget('a.ann', [seeds.BRAT], readDocuments),
  textTarget('a.txt', [seeds.BRACKETS, seeds.PROSE], readDocuments),
  textTarget('a.ptb', [seeds.TREES], readDocuments),
  textTarget('a.md', [seeds.MARKDOWN], readDocuments),
  textTarget(
    'a.layer',
    [seeds.LAYER, seeds.fixture('core/formats/layer-file/fixtures/version-1.layer')],
    readDocuments,
  ),
  textTarget('a.html', [prose.PAGE], readDocuments),
  textTarget('tei.xml', [prose.TEI_PLAY, prose.TEI_NOVEL], readDocuments),
  textTarget('a.srt', [prose.SRT, prose.VTT], readDocuments),
  {
    name: 'a.epub',
    seeds: [prose.epubOf(2), prose.epubOf(3)],
    mutate: mutateZip,
    read: readDocuments,
  },
  {
    name: 'a.pdf',
    seeds: [prose.PDF],
    mutate: repeated(mutateTextFile),
    read: readDocuments,
    readAhead: async (name, bytes) => {
      const [file] = await withPdfTexts([{ name, bytes }]);
      return () => checkOf(readFile(file).documents);
    },
  },
  { name: 'a.odt', seeds: [prose.ODT], mutate: mutateZip, read: readDocuments },
  { name: 'a.docx', seeds: [seeds.DOCX], mutate: mutateZip, read: readDocuments },
  {
    name: 'corpus.zip',
    seeds: [
      seeds.zipOf(tools.MMAX_PROJECT),
      seeds.zipOf({ 'c/a.txt': seeds.BRAT_TEXT, 'c/a.ann': seeds.BRAT }),
      projectZip(PROJECT),
      seeds.zipOf({
        'c/ptb/a.ptb': '(S (NP (NNP Oda) (NNP Lie)) (. .))\n(NP (PRP She))',
        'c/conll/a.conll': seeds.CONLL2012[1],
        'c/splits.md': '## dev\n* a\n',
      }),
    ],
    mutate: mutateZip,
    read: (name, bytes) => {
      const outcomes = readFiles([{ name, bytes }]);
      return () => outcomes.flatMap(({ documents }) => documents).forEach(checkDocument);
    },
  },
  {
    name: 'a.model',
    seeds: [seeds.fixture('core/resolve/fixtures/base-v1.model')],
    mutate: mutateZip,
    read: (name, bytes) => {
      const model = readModel(name, bytes);
      return () => partsOf(readModel(name, writeModel(model)).recipe).map(({ title }) => title);
    },
  },
  {
    name: 'backup.zip',
    seeds: [seeds.fixture('project/release-2/fixtures/backup-2.zip')],
    mutate: mutateBackup,
    read: (name, bytes) => {
      const backup = readBackup(name, bytes);
      const documents = 'documents' in backup ? backup.documents : [];
      return () => documents.forEach(({ value }) => checkDocument(value.document));
    },
  },
  textTarget('experiment.json', [EXPERIMENT], (name, bytes) => {
    const experiment = readExperiment(name, strFromU8(bytes));
    return () => readExperiment(name, writeExperiment(experiment));
  }),
  textTarget('a.exercise.json', EXERCISES.map(writeExerciseFile), (name, bytes) => {
    const exercise = readExerciseFile(name, bytes);
    return () => checkExercise(exercise);
  }),
  textTarget('a.hand-in.json', [HAND_IN], (name, bytes) => {
    const handIn = readHandIn(name, bytes);
    return () => readHandIn(name, writeHandIn(handIn));
  }),
  {
    name: 'class.zip',
    seeds: [seeds.zipOf({ 'a.json': HAND_IN, 'b.zip': seeds.zipOf({ 'b.json': HAND_IN }) })],
    mutate: mutateZip,
    read: (name, bytes) => {
      const intake = emptyIntake();
      takeIn(intake, { name, bytes });
      return () => ok(intake.handIns.length + intake.problems.length > 0, 'no outcome');
    },
  },
  linkTarget('exercise.link', EXERCISES, packExercise, (link) => {
    const exercise = unpackExercise(link);
    return () => checkExercise(exercise);
  }),
  linkTarget('passage.link', [samplePassage()], packForLink, (link) => {
    const passage = passageFromLink(link);
    return () => checkDocument(openPassage(passage).document);
  }),
  linkTarget('recipe.link', [JSON.parse(strFromU8(EXPERIMENT))], pack, (link) => {
    const experiment = unpack(link);
    return () => experiment && readExperiment('written', writeExperiment(experiment));
  }),
];
