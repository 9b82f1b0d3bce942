import { Lexer } from 'marked';
import { useMemo, type ReactElement } from 'react';
import { deepMarkdownAt } from '../../core/formats/document-limits.ts';
import { drawTokens } from '../../ui/common/markdown.tsx';
import styles from './guidelines.module.css';

export function Markdown({ text }: { text: string }): ReactElement {
  const content = useMemo(
    () =>
      deepMarkdownAt(text) === undefined ? drawTokens(new Lexer().lex(text)) : <pre>{text}</pre>,
    [text],
  );
  return (
    <div className={styles.prose} dir="auto">
      {content}
    </div>
  );
}
