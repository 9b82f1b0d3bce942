import { InvalidArgumentError, Option, type Command } from 'commander';
import { checkEncoding } from '../core/formats/decode.ts';
import { FORMAT_NAMES } from '../core/formats/write.ts';
import { languageCode } from '../core/lang/language.ts';
import { UserError } from '../core/util/input-error.ts';

export interface ReadFlags {
  readonly skipBad?: boolean;
  readonly encoding?: string;
  readonly language?: string;
  /** A file of rules for forms. Only the commands that show forms take it. */
  readonly forms?: string;
}

/** The flags that every command takes, and that hold for every file that it reads. */
export function addReadFlags(command: Command): void {
  command
    .option('--skip-bad', 'name the bad files and documents, leave them out, and do the rest')
    .option(
      '--encoding <name>',
      'of the files that are not Unicode, such as windows-1251 (default: detected)',
      checkEncoding,
    )
    .option(
      '--language <code>',
      'of the documents, such as es (default: as stated, else detected)',
      checkLanguage,
    );
}

/** Returns the language code in its standard spelling, and throws if it is not one. */
export function checkLanguage(code: string): string {
  const standard = code === 'und' ? code : languageCode(code);
  if (standard) return standard;
  throw new UserError(`"${code}" is not a language code. Give one such as en, es, nl or pt-BR.`);
}

export function wholeNumberUpTo(most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

/** An unset shell variable gives an empty path, which must not pass for the current folder. */
export function nonEmpty(value: string): string {
  if (value === '') throw new InvalidArgumentError('It must not be empty.');
  return value;
}

export function formatOption(): Option {
  return new Option(
    '--to <format>',
    'the format to write (default: by the extension of --out)',
  ).choices(FORMAT_NAMES);
}

export function formsOption(): Option {
  return new Option('--forms <file>', 'rules that map tags or words to forms of mention').argParser(
    nonEmpty,
  );
}

export function layerOption(): Option {
  return new Option(
    '--layer <name>',
    'of a file with two layers: gold, or predicted (the default)',
  );
}

export function outOption(): Option {
  return new Option(
    '--out <path>',
    'a file, or a folder for one file a document (default: -, standard output)',
  ).argParser(nonEmpty);
}
