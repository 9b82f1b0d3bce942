import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gumFiles } from '../../src/testing/small-corpus.ts';

const GUM = '/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/';
const LITBANK = '/dbamman/litbank/3e50db0ffc033d7ccbb94f4d88f6b99210328ed8/';
const FOLD =
  '/dbamman/lrec2020-coref/a0989939aa00d490555c0e969afe4f2d5c9eacb5/data/litbank_tenfold_splits/0/';

const GUM_SPLITS = [
  '## dev\n  * GUM_news_c\n  * GUM_reddit_r',
  '## test\n  * GUM_news_d',
  '## test2\n  * GENTLE_poetry_e',
  '## train\n  * GUM_news_a\n  * GUM_news_b',
].join('\n\n');

export interface CorpusHost {
  readonly url: string;
  /** The file name of each request. */
  readonly requests: string[];
  /** Answers to give first, by file name. Each is used once. */
  readonly faults: Map<string, ((response: ServerResponse) => void)[]>;
  close(): void;
}

function repositories(): Map<string, string> {
  const files = new Map([[`${GUM}splits.md`, GUM_SPLITS]]);
  for (const name of ['a', 'b', 'c', 'd'].map((letter) => `GUM_news_${letter}`)) {
    const { conllu, ptb, ontogum } = gumFiles(name);
    files.set(`${GUM}dep/${name}.conllu`, conllu);
    files.set(`${GUM}const/${name}.ptb`, ptb);
    files.set(`${GUM}coref/ontogum/conll/${name}.conll`, ontogum);
  }
  ['train', 'dev', 'test'].forEach((split, index) => {
    const name = `${index}_tale_brat`;
    files.set(`${FOLD}${split}.ids`, `${name}.tsv\n`);
    files.set(`${LITBANK}coref/conll/${name}.conll`, gumFiles(name).conll);
  });
  return files;
}

/** Made-up texts at the real repositories' paths, on the loopback address. */
export async function startCorpusHost(): Promise<CorpusHost> {
  const files = repositories();
  const requests: string[] = [];
  const faults: CorpusHost['faults'] = new Map();
  const server = createServer(({ url = '' }, response) => {
    const name = url.slice(url.lastIndexOf('/') + 1);
    requests.push(name);
    response.setHeader('Access-Control-Allow-Origin', '*');
    const fault = faults.get(name)?.shift();
    if (fault) fault(response);
    else response.writeHead(files.has(url) ? 200 : 404).end(files.get(url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, requests, faults, close: () => server.close().closeAllConnections() };
}
