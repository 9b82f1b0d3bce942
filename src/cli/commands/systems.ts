import type { Command } from 'commander';
import { SYSTEMS } from '../../core/resolve/systems.ts';

export function addSystems(program: Command): void {
  program
    .command('systems')
    .description('list the systems that can be trained')
    .option('--json', 'print JSON')
    .action(listSystems);
}

function listSystems(flags: { json?: boolean }): void {
  const systems = SYSTEMS.map(({ name, summary }) => ({ name, summary }));
  const width = Math.max(...systems.map(({ name }) => name.length));
  const lines = systems.map(({ name, summary }) => `${name.padEnd(width)}  ${summary}`);
  console.log(flags.json ? JSON.stringify(systems, null, 2) : lines.join('\n'));
}
