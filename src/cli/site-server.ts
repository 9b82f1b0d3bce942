import { once } from 'node:events';
import { open, readFile, realpath, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { basename, extname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../core/util/input-error.ts';
import { ISOLATION_HEADERS } from '../core/util/isolation.ts';
import { contentPolicy, policyOf } from './content-policy.ts';
import { errorCode, isWithin, withinGivenPaths, type ListedFile } from './files.ts';
import type { ReadFlags } from './flags.ts';

export interface SiteOptions {
  /** The folder of the built app. */
  readonly site: string;
  /** The user's files, which the app offers to import. */
  readonly offered: readonly ListedFile[];
  /**
   * The command-line arguments through which the offered files were found, including any that only
   * repeat a file.
   */
  readonly paths?: readonly string[];
  readonly port: number;
  /** How the user said that the offered files are to be read. */
  readonly reading?: ReadFlags;
}

interface Served extends Pick<SiteOptions, 'reading'> {
  readonly site: string;
  /** The offered files, by their addresses on the server. */
  readonly offered: ReadonlyMap<string, ListedFile>;
  readonly isGiven: (realPath: string) => boolean;
}

const LOOPBACK = '127.0.0.1';
/** Matches a local `Host` header with any port, because a tunnel may change the port. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const BYTES = 'application/octet-stream';
const TEXT = 'text/plain; charset=utf-8';
const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.txt': TEXT,
  '.md': TEXT,
  '.conllu': TEXT,
};

export async function startSiteServer(
  options: SiteOptions,
): Promise<{ server: Server; url: string }> {
  // A request can only name an offered file by its key here, never by its path.
  const offered = new Map(
    options.offered.map((file, index) => [`offered/${index}/${basename(file.name)}`, file]),
  );
  const site = await realpath(options.site);
  const served = {
    site,
    offered,
    reading: options.reading,
    isGiven: withinGivenPaths(
      options.paths ?? [...new Set(options.offered.map(({ given }) => given))],
    ),
  };
  // Workers obey a policy only in a header, so the header repeats the page's policy, which may name
  // a corpus mirror.
  const policy = policyOf(await readFile(join(site, 'index.html'), 'utf8')) ?? contentPolicy();
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', policy);
    for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
    respond(request, response, served).catch(() => {
      if (response.headersSent) response.destroy();
      else send(response, 404, TEXT, 'Not found.\n');
    });
  });
  try {
    await once(server.listen(options.port, LOOPBACK), 'listening');
  } catch (error) {
    throw listenError(error, options.port);
  }
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}

function listenError(error: unknown, port: number): unknown {
  const advice = 'Choose another with --port N, or any free one with --port 0.';
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new UserError(`Port ${port} is already in use, perhaps by Postcedent. ${advice}`);
    case 'EACCES':
      return new UserError(`You do not have permission to use port ${port}. ${advice}`);
    default:
      return error;
  }
}

/**
 * Whether a connection comes from another account on this computer, all of which can reach loopback
 * ports. Only Linux tells us who owns a socket.
 */
async function isOtherAccount({ remotePort = 0, localPort = 0 }: Socket): Promise<boolean> {
  const tables = ['tcp', 'tcp6'].map((name) =>
    readFile(`/proc/net/${name}`, 'utf8').catch(() => ''),
  );
  const [from, to] = [remotePort, localPort].map(
    (port) => `:${port.toString(16).toUpperCase().padStart(4, '0')}`,
  );
  const sockets = (await Promise.all(tables))
    .join('\n')
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  return sockets.some(
    ([, local, remote, , , , , uid]) =>
      local?.endsWith(from) &&
      remote.endsWith(to) &&
      ![0, process.getuid?.()].includes(Number(uid)),
  );
}

/** Rejects when the request names nothing that may be served. */
async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  { site, offered, reading, isGiven }: Served,
): Promise<void> {
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
  response.setHeader('Cache-Control', 'no-cache');
  // Otherwise a web page could point its own name at this address and read the user's files.
  if (!LOCAL_HOST.test(request.headers.host ?? '')) {
    return send(response, 403, TEXT, `Open Postcedent at ${LOOPBACK} or localhost.\n`);
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return send(response, 405, TEXT, 'This server only hands out files.\n');
  }

  const path = decodeURIComponent(request.url!.split('?')[0]).slice(1) || 'index.html';
  if (path.startsWith('offered/') && (await isOtherAccount(request.socket))) {
    return send(
      response,
      403,
      TEXT,
      'These files are offered only to the account that runs Postcedent.\n',
    );
  }
  if (path === 'offered/index.json') {
    const index = (await offeredIndex(offered)).map((file) => ({ ...file, ...reading }));
    return send(response, 200, MEDIA_TYPES['.json'], JSON.stringify(index));
  }
  const offeredFile = offered.get(path);
  if (offeredFile?.bytes) return send(response, 200, BYTES, offeredFile.bytes);
  if (offeredFile) {
    // The file may have been replaced by a symbolic link since the server started.
    const target = await realpath(offeredFile.name);
    if (!isGiven(target)) throw new Error('Outside the given paths');
    // It is sent as plain bytes, so that a user's HTML or SVG never runs as part of the app.
    return sendFile(response, target, BYTES);
  }

  const file = await realpath(join(site, path));
  if (!isWithin(site, file)) throw new Error('Outside the site');
  if (file.slice(site.length).includes(`${sep}.`)) throw new Error('Hidden');
  // A sandboxed frame has no origin, and needs this to load the app's code and fonts.
  if (isWithin(join(site, 'assets'), file)) response.setHeader('Access-Control-Allow-Origin', '*');
  return sendFile(response, file, MEDIA_TYPES[extname(file)] ?? BYTES);
}

interface OfferedFile {
  readonly name: string;
  readonly size: number;
  /** Relative to the app's page. */
  readonly url: string;
}

async function offeredIndex(offered: ReadonlyMap<string, ListedFile>): Promise<OfferedFile[]> {
  const index: OfferedFile[] = [];
  for (const [path, file] of offered) {
    // A file may have been deleted since the server started.
    const stats = file.bytes
      ? { size: file.bytes.length }
      : await stat(file.name).catch(() => undefined);
    const url = path.split('/').map(encodeURIComponent).join('/');
    if (stats) index.push({ name: file.path, size: stats.size, url });
  }
  return index;
}

async function sendFile(response: ServerResponse, file: string, type: string): Promise<void> {
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error('Not a file');
  const handle = await open(file);
  response.writeHead(200, { 'Content-Type': type, 'Content-Length': stats.size });
  await pipeline(handle.createReadStream(), response);
}

function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Uint8Array,
): void {
  response.writeHead(status, { 'Content-Type': type }).end(body);
}
