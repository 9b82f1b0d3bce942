import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { workspace } from '../../testing/run-cli.ts';

const SITE = { POSTCEDENT_SITE: 'site' };

async function serve(...args: string[]) {
  const folder = workspace({
    'site/index.html': '<title>App</title>',
    'site/assets/app.js': '',
    'site/assets/solver.wasm': '',
    'site-notes.txt': 'private',
    'corpus/café #1.txt': 'Mara paid.',
    'corpus/.hidden': 'private',
  });
  const child = folder.start([...args, '--port', '0'], SITE);
  const [line] = await Promise.race([
    once(child.stdout, 'data'),
    text(child.stderr).then((stderr) => Promise.reject(new Error(stderr))),
  ]);
  return { ...folder, url: new URL(/http:\S+/.exec(String(line))![0]) };
}

/** Unlike `fetch`, this sends the path and the host as they are written. */
async function statusOf(url: URL, path: string, host = url.host) {
  const [response] = await once(get(url, { path, headers: { host } }), 'response');
  response.resume();
  return response.statusCode;
}

test('is the default command, and serves the site with its media types', async () => {
  const { url } = await serve();
  const typeOf = async (path: string) => (await fetch(url + path)).headers.get('content-type');
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(`${url}?view=read`)).text()).toBe('<title>App</title>');
  expect(await typeOf('assets/app.js')).toMatch(/^text\/javascript/);
  expect(await typeOf('assets/solver.wasm')).toBe('application/wasm');
  expect(await (await fetch(`${url}offered/index.json`)).json()).toEqual([]);
});

test('offers the given files, and serves nothing else', async () => {
  const { url, path } = await serve('serve', 'corpus');
  const offered = await (await fetch(`${url}offered/index.json`)).json();
  expect(offered).toEqual([{ name: 'corpus/café #1.txt', size: 10, url: expect.any(String) }]);
  expect(await (await fetch(url + offered[0].url)).text()).toBe('Mara paid.');

  symlinkSync(path('site-notes.txt'), path('site/link.txt'));
  const others = ['/../site-notes.txt', '/..%2Fsite-notes.txt', '/link.txt', '/offered/0/.hidden'];
  for (const other of [...others, '/assets', '/%']) expect(await statusOf(url, other)).toBe(404);
  expect(await statusOf(url, '/', `localhost:${url.port}`)).toBe(200);
  expect(await statusOf(url, '/', 'localhost.example')).toBe(403);
});

test('explains a busy port', async () => {
  const { url, start } = await serve();
  const second = start(['--port', url.port], SITE);
  const [stderr, [status]] = await Promise.all([text(second.stderr), once(second, 'exit')]);
  expect(stderr).toMatch(/^error: Port \d+ is already in use.*--port/);
  expect(status).toBe(1);
});

test('lets a sandboxed frame load the app’s code, but none of the user’s files', async () => {
  const { url } = await serve('serve', 'corpus');
  const [offered] = await (await fetch(`${url}offered/index.json`)).json();
  const readersOf = async (path: string) =>
    (await fetch(url + path)).headers.get('access-control-allow-origin');
  expect(await readersOf('assets/app.js')).toBe('*');
  expect(await readersOf('offered/index.json')).toBeNull();
  expect(await readersOf(offered.url)).toBeNull();
});
