// Runs the command from its source, so that a checkout needs no build.
import { installDependencies } from './checkout.mjs';

installDependencies();
// npm moves to the checkout, but the user's paths are relative to where they typed them.
if (['cli', 'start'].includes(process.env.npm_lifecycle_event))
  process.chdir(process.env.INIT_CWD ?? '.');

const { register } = await import('tsx/esm/api');
register();
await import('../src/cli/main.ts');
