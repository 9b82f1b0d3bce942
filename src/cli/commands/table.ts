import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Argument, type Command } from 'commander';
import type { Document } from '../../core/doc/document.ts';
import { taggedSyntaxOf } from '../../core/eval/forms.ts';
import { stemNamer } from '../../core/formats/file-names.ts';
import { BYTE_ORDER_MARK } from '../../core/report/csv.ts';
import { readSchemeFile } from '../../core/scheme/scheme-file.ts';
import { canBeParsed } from '../../core/search/not-computable.ts';
import { InputError, UserError } from '../../core/util/input-error.ts';
import { counted } from '../../core/util/words.ts';
import { checkOutputFiles, namesFolder, saveFiles, STANDARD, withFile } from '../files.ts';
import { formsOption, layerOption, nonEmpty, outOption, type ReadFlags } from '../flags.ts';
import { clearProgress, inform, showProgress } from '../messages.ts';
import { readPathsAsync } from '../read-paths.ts';
import { addModelFlags, modelPaths, openResolver, type ModelFlags } from '../resolving.ts';
import { annotatedAmong, TABLES, tabulate, type TableKind, type Tabulated } from '../tabulate.ts';

interface TableFlags extends ModelFlags, ReadFlags {
  readonly out?: string;
  readonly layer?: string;
  readonly codebook?: string;
  readonly scheme?: string;
  readonly forms?: string;
  readonly parse?: true;
  readonly suggestions?: true;
}

const FOR_MENTIONS = ['codebook', 'scheme', 'suggestions'] as const;

export function addTable(program: Command): void {
  const command = program
    .command('table')
    .description('write the mentions, entities, quotations or interactions of documents as CSV')
    .addArgument(new Argument('<table>', 'what each row is').choices(TABLES))
    .argument('<path...>', 'annotated documents, or plain text to resolve first');
  addModelFlags(command)
    .addOption(layerOption().conflicts(['model', 'fast']))
    .addOption(outOption())
    .option('--parse', 'parse the English documents that have no syntax')
    .addOption(formsOption())
    .option(
      '--codebook <file>',
      'of mentions: also write what each column and value means',
      nonEmpty,
    )
    .option('--scheme <file>', 'of mentions: a scheme, for its fields and guidelines', nonEmpty)
    .option('--suggestions', 'of mentions: keep the unreviewed suggestions')
    .action(table);
}

async function table(
  name: TableKind,
  paths: string[],
  flags: TableFlags,
  command: Command,
): Promise<void> {
  const { out = STANDARD, codebook } = flags;
  const misplaced = name !== 'mentions' && FOR_MENTIONS.find((flag) => flags[flag]);
  if (misplaced) throw new UserError(`--${misplaced} is only for the table of mentions.`);
  const schemePaths = flags.scheme ? [flags.scheme] : [];
  const [scheme] = schemePaths.map((file) => readSchemeFile(file, textIn(file)));
  const documents = await readPathsAsync(paths, flags);
  const isFolder = out !== STANDARD && namesFolder(out);
  const files = isFolder ? filesIn(out, documents, name) : [out];
  if (codebook) checkCodebook(codebook, [out, ...files]);
  checkOutputFiles(codebook ? [...files, codebook] : files, [
    ...paths,
    ...schemePaths,
    ...(flags.forms ? [flags.forms] : []),
    ...modelPaths(flags),
  ]);
  // The columns of the table of mentions depend on the data. For the other tables, the files can be
  // checked before the slow resolving starts.
  if (isFolder && name !== 'mentions') checkReplacing(files, name, tabulate(name, []));

  // If any document is annotated, a model runs only on request, so that predicted rows are never
  // mixed with a person's unasked.
  const isAsked = flags.fast || command.getOptionValueSource('model') === 'cli';
  const isRaw = flags.layer === undefined && annotatedAmong(documents).length === 0;
  if (isRaw && !isAsked) {
    inform(
      `note: There is no annotation, so the model "${flags.model}" resolves the text first. ` +
        'For a novel, give --model fiction. To make several tables, run resolve once and give its file.',
    );
  }
  const annotated = isAsked || isRaw ? await resolved(documents, flags) : documents;
  const final = flags.parse ? await parsed(annotated) : annotated;
  const made = tabulate(name, final, {
    layer: flags.layer,
    suggestions: flags.suggestions,
    scheme,
  });
  if (isFolder) checkReplacing(files, name, made);
  for (const note of made.notes) inform(`note: ${note}`);
  if (
    name === 'mentions' &&
    !flags.forms &&
    final.some((each) => !canBeParsed(each) && !taggedSyntaxOf(each))
  ) {
    inform('note: --forms maps the corpus’s own tags, or lists of words, to forms.');
  }
  if (name === 'mentions' && final.some(canBeParsed)) {
    inform('note: If the text is English, --parse gives it syntax.');
  }

  const texts = files.map((file, at) => [file, made.text(isFolder ? final[at] : undefined)]);
  if (codebook) texts.push([codebook, made.codebook!()]);
  saveFiles(
    new Map(texts.map(([file, text]) => [file, file === STANDARD ? text : BYTE_ORDER_MARK + text])),
  );
  if (out !== STANDARD) inform(`Wrote ${counted(made.size, 'row')} to ${out}`);
}

async function resolved(documents: readonly Document[], flags: ModelFlags): Promise<Document[]> {
  const resolveAll = await openResolver(flags);
  const items = await resolveAll(documents, { mentions: 'predicted', syntax: 'given' });
  return items.map(({ document }) => document);
}

async function parsed(documents: readonly Document[]): Promise<Document[]> {
  const { parse } = await import('../resources.ts');
  const progress = showProgress();
  const all: Document[] = [];
  for (const document of documents) {
    progress({ stage: 'Parsing', fraction: all.length / documents.length });
    all.push(
      canBeParsed(document) ? { ...document, predictedSyntax: await parse(document) } : document,
    );
  }
  clearProgress();
  return all;
}

function textIn(file: string): string {
  return withFile(file, () => readFileSync(file, 'utf8'));
}

function filesIn(folder: string, documents: readonly Document[], name: TableKind): string[] {
  const stemOf = stemNamer();
  return documents.map(({ id }) => join(folder, `${stemOf(id)}.${name}.csv`));
}

function checkCodebook(codebook: string, tables: readonly string[]): void {
  if (tables.some((file) => resolve(file) === resolve(codebook))) {
    throw new UserError('The table and its codebook need a place each. Give another --codebook.');
  }
  if (namesFolder(codebook)) throw new UserError('--codebook takes a file, not a folder.');
}

/**
 * Refuses to replace a file whose name the user did not type, unless it has exactly this table's
 * columns.
 */
function checkReplacing(files: readonly string[], name: TableKind, { header }: Tabulated): void {
  for (const file of files.filter((each) => existsSync(each))) {
    const standing = textIn(file);
    if (standing === '' || standing.startsWith(BYTE_ORDER_MARK + header)) continue;
    const reason = `this is not an earlier table of ${name} with the same columns, and would be replaced; move it, or give another --out`;
    throw new InputError({ file, reason });
  }
}
