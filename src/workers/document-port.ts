import { transfer } from 'comlink';
import type { Document } from '../core/model/document.ts';

/** Documents on their way from a worker. Each is a message, so that none holds up the page. */
export interface DocumentPort {
  readonly port: MessagePort;
  readonly count: number;
}

const SLICE_MS = 30;

export function sendDocuments(documents: readonly Document[]): DocumentPort {
  const { port1, port2 } = new MessageChannel();
  for (const document of documents) port1.postMessage(document, []);
  return { port: port2, count: documents.length };
}

/** A job's input, whose documents follow from the page in slices, between which it can draw. */
export function streamDocuments<Rest extends object>(
  documents: readonly Document[],
  rest: Rest,
  signal: AbortSignal,
): Rest & { readonly documents: DocumentPort } {
  const { port1, port2 } = new MessageChannel();
  let sent = 0;
  const sendSlice = (): void => {
    const until = performance.now() + SLICE_MS;
    while (sent < documents.length && performance.now() < until) {
      port1.postMessage(documents[sent++], []);
    }
    if (sent < documents.length && !signal.aborted) setTimeout(sendSlice);
  };
  setTimeout(sendSlice);
  return transfer({ ...rest, documents: { port: port2, count: documents.length } }, [port2]);
}

export function receiveDocuments(
  { port, count }: DocumentPort,
  signal: AbortSignal,
): Promise<Document[]> {
  const documents: Document[] = [];
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const received = new Promise<Document[]>((resolve, reject) => {
    signal.throwIfAborted();
    if (count === 0) resolve(documents);
    const onMessage = ({ data }: MessageEvent<Document>): void => {
      if (documents.push(data) === count) resolve(documents);
    };
    port.addEventListener('message', onMessage, options);
    port.addEventListener('messageerror', () => reject(new Error('a document was lost')), options);
    signal.addEventListener('abort', () => reject(signal.reason), options);
    port.start();
  });
  return received.finally(() => {
    listening.abort();
    port.close();
  });
}
