import { CORPUS_HOST } from '../core/formats/corpus/catalogue.ts';

const POLICY_TAG = /<meta\s+http-equiv="Content-Security-Policy"\s+content="([^"]*)"/i;

/** The app's content security policy. docs/troubleshooting.md says what each allowance is for. */
export function contentPolicy(corpusMirror?: string): string {
  const corpusHosts = corpusMirror ? [CORPUS_HOST, corpusMirror] : [CORPUS_HOST];
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self'",
    `connect-src 'self' ${corpusHosts.map((host) => new URL(host).origin).join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** A static host sends no header, so the page states its policy before it loads anything. */
export function withPolicy(page: string, policy: string): string {
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  return page.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${tag}`);
}

export function policyOf(page: string): string | undefined {
  return POLICY_TAG.exec(page)?.[1].replace(/\s+/g, ' ');
}
