// Runs the command from its source, so that a checkout needs no build.
import { installDependencies } from './checkout.mjs';

installDependencies();
// npm moves to the checkout, but the user's paths are relative to where they typed them.
const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
if (typedIn && ['cli', 'start'].includes(script)) process.chdir(typedIn);

const { register } = await import('tsx/esm/api');
// A tsconfig.json in the user's folder must not change how our source is compiled.
register({ tsconfig: false });
await import('../src/cli/main.ts');
