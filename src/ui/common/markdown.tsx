// Markdown as React elements. No HTML is ever parsed, so whatever its author typed stays text.
import type { MarkedToken, Token } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';

/** Draws some tokens in its own way, and gives undefined for the rest. */
export type OwnDrawing = (token: MarkedToken) => ReactNode;

export function drawTokens(tokens: readonly Token[], own?: OwnDrawing): ReactNode {
  return (tokens as MarkedToken[]).map((token, at) => (
    <Fragment key={at}>{own?.(token) ?? drawToken(token, own)}</Fragment>
  ));
}

/** How a token is drawn unless `own` draws it. What is inside it is still offered to `own`. */
export function drawToken(token: MarkedToken, own?: OwnDrawing): ReactNode {
  const drawAll = (tokens: readonly Token[]): ReactNode => drawTokens(tokens, own);
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'heading':
      // The page or the dialog around it has the first two levels.
      return createElement(`h${Math.min(6, token.depth + 2)}`, {}, drawAll(token.tokens));
    case 'paragraph':
      return <p>{drawAll(token.tokens)}</p>;
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, {}, drawAll(token.tokens));
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'list': {
      const items = token.items.map((item, at) => <li key={at}>{drawAll(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'table':
      return (
        <table>
          <thead>
            <tr>
              {token.header.map((cell, at) => (
                <th key={at} style={{ textAlign: cell.align ?? undefined }}>
                  {drawAll(cell.tokens)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {token.rows.map((row, line) => (
              <tr key={line}>
                {row.map((cell, at) => (
                  <td key={at} style={{ textAlign: cell.align ?? undefined }}>
                    {drawAll(cell.tokens)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'link':
      // Linguists write [she](1), which is no address.
      return /^(https?:\/\/|mailto:)/i.test(token.href) ? (
        <a href={token.href} target="_blank" rel="noreferrer">
          {drawAll(token.tokens)}
        </a>
      ) : (
        token.raw
      );
    case 'text':
      return token.tokens ? drawAll(token.tokens) : token.text;
    case 'escape':
      return token.text;
    case 'html':
      return token.block ? <p>{token.raw}</p> : token.raw;
    default:
      return token.raw;
  }
}
