import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { isZip, wholeBytes } from '../../core/formats/source-file.ts';
import { describeProblem, UserError, type InputProblem } from '../../core/util/input-error.ts';
import { counted } from '../../core/util/words.ts';
import {
  listCorpusFiles,
  readSourceFile,
  STANDARD,
  withinGivenPaths,
  type ListedFile,
} from '../files.ts';
import { wholeNumberUpTo, type ReadFlags } from '../flags.ts';
import { inform, warn } from '../messages.ts';
import { buildSiteInCheckout, SITE_FOLDER } from '../package-files.ts';
import { startSiteServer } from '../site-server.ts';

const DEFAULT_PORT = 8420;
const LARGEST_PORT = 65_535;

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app to this computer only (the default command)')
    .argument('[path...]', 'corpora to open, or documents to offer')
    .option(
      '--port <n>',
      'the port; 0 takes any free one',
      wholeNumberUpTo(LARGEST_PORT),
      DEFAULT_PORT,
    )
    .action(serve)
    .hook('preAction', (command) => refuseUnknownCommand(program, command.args[0]));
}

/** As the default command, this one also receives every mistyped command name. */
function refuseUnknownCommand(program: Command, word: string | undefined): void {
  if (word === undefined || program.args[0] !== word || word === STANDARD || existsSync(word))
    return;
  const commands = program.commands.map((command) => command.name()).join(', ');
  throw new UserError(`"${word}" is not a file, a folder or a command (${commands}).`);
}

async function serve(paths: string[], flags: ReadFlags & { port: number }): Promise<void> {
  const { port, encoding, language } = flags;
  const offered = filesToOffer(paths, flags);
  const site = process.env.POSTCEDENT_SITE || SITE_FOLDER;
  const isBuilt = (): boolean => existsSync(join(site, 'index.html'));
  if (site === SITE_FOLDER && !isBuilt()) buildSiteInCheckout();
  if (!isBuilt()) throw new UserError(`${site} does not hold the built app.`);

  const { url } = await startSiteServer({
    site,
    offered,
    paths,
    port,
    reading: { encoding, language },
  });
  console.log(`Postcedent is at ${url}`);
  if (offered.length > 0) inform(`It offers ${counted(offered.length, 'file')} for import.`);
  inform('Press Ctrl+C to stop.');
}

/**
 * Lists the files that the app offers to import. The app skips bad files by itself, so `skipBad`
 * matters only for those that cannot be listed.
 */
function filesToOffer(paths: readonly string[], { skipBad }: ReadFlags): ListedFile[] {
  const onBad = (problem: InputProblem): void => {
    if (skipBad) return warn(describeProblem(problem));
    throw new UserError(`${describeProblem(problem)}\nTo offer the rest, give --skip-bad.`);
  };
  const files = listCorpusFiles(paths, onBad).map((file): ListedFile => {
    if (file.name !== STANDARD) return file;
    const bytes = wholeBytes(readSourceFile(STANDARD));
    return { ...file, bytes, path: file.path + (isZip(bytes) ? '.zip' : '') };
  });
  const isGiven = withinGivenPaths(paths);
  const outside = new Set(
    files.filter(({ name, bytes }) => !bytes && !isGiven(realpathSync(name))),
  );
  const [first] = outside;
  if (first) {
    inform(
      `Left out ${counted(outside.size, 'file')} behind links that lead out of the given paths, such as ${first.name}. To offer what a link leads to, name the link too.`,
    );
  }
  return files.filter((file) => !outside.has(file));
}
