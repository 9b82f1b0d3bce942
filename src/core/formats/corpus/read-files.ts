import { strFromU8 } from 'fflate';
import { InputError } from '../../util/input-error.ts';
import type { ReadOptions } from '../read.ts';
import { isArchive, openZip, type SourceFile } from '../source-file.ts';
import { guidesPlan, pathOf, planReading, type CorpusFile } from './plan.ts';
import { failedOutcome, readGroup, type FileOutcome } from './read-group.ts';

type File = SourceFile & CorpusFile;

/** What became of each file, in their order, with zips opened and corpora put together. */
export function readFiles(files: readonly File[], options: ReadOptions = {}): FileOutcome[] {
  const badZips: FileOutcome[] = [];
  const opened = files.flatMap((file) => {
    try {
      return isArchive(file) ? filesInZip(file) : [file];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      badZips.push(failedOutcome(error.problem));
      return [];
    }
  });
  const guides = opened.filter(({ name }) => guidesPlan(name));
  const plan = planReading(
    opened,
    new Map(guides.map(({ name, bytes }) => [name, strFromU8(bytes)])),
  );
  const outcomes: FileOutcome[] = [
    ...plan.groups.flatMap((group) => readGroup(group, options)),
    ...plan.passedOver.map(({ file, kind }) => ({
      file,
      place: {},
      documents: [],
      warnings: [],
      passedOver: kind,
    })),
  ];
  const order = new Map(opened.map(({ name }, index) => [name, index]));
  outcomes.sort((a, b) => order.get(a.file)! - order.get(b.file)!);
  return [...badZips, ...outcomes];
}

function filesInZip(zip: File): File[] {
  return openZip(zip).map((file) => ({
    ...file,
    path: pathOf(zip) + file.name.slice(zip.name.length),
  }));
}
