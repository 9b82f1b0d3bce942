// Finds the programs that tests need. Plain JavaScript, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { exitWith } from './checkout.mjs';

const CHROMIUM_NAMES = [
  // Chromium without its user interface, which runs the tests faster.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(names) {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => resolve(folder, name + suffix)))
    .find(isExecutable);
}

/** The Chromium that POSTCEDENT_CHROMIUM names, or else one on PATH. */
export function findChromium() {
  const setting = process.env.POSTCEDENT_CHROMIUM;
  if (!setting) return findOnPath(CHROMIUM_NAMES);
  const found = isExecutable(setting) ? resolve(setting) : findOnPath([setting]);
  return found ?? exitWith(`POSTCEDENT_CHROMIUM is "${setting}", which is not a program.`);
}

/** A Python that has this module: POSTCEDENT_PYTHON, which is trusted to have it, else one on PATH. */
export function findPythonWith(module) {
  if (process.env.POSTCEDENT_PYTHON) return process.env.POSTCEDENT_PYTHON;
  const python = findOnPath(['python3', 'python']);
  return python && spawnSync(python, ['-c', `import ${module}`]).status === 0 ? python : undefined;
}
