// The first paragraph of the first sample, with the chains that the model gave it during the build.
import { ArrowRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Exhibit } from '../../core/classroom/passage/passage.ts';
import { textOf } from '../../core/doc/document.ts';
import type { MentionId } from '../../core/doc/layer.ts';
import { OPENING_PARAGRAPH_FILE } from '../../core/resolve/sample-files.ts';
import { download } from '../../jobs/download.ts';
import { useJob } from '../../jobs/use-job.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { useMediaQuery } from '../../ui/common/use-media-query.ts';
import { DEFAULT_DISPLAY } from '../../ui/text-view/display.ts';
import { Reader } from '../../ui/text-view/reader.tsx';
import styles from './home.module.css';

async function fetchParagraph(): Promise<Exhibit> {
  return JSON.parse(await (await download(OPENING_PARAGRAPH_FILE, 'the sample')).text());
}

export function OpeningSample(): ReactElement {
  const { value, error, retry } = useJob(fetchParagraph);
  return (
    <section className={styles.sample} aria-label="A sample">
      <div className={common.spread}>
        <span className={common.caption}>As the model reads it</span>
        <PlaceLink view="read" className={styles.onward}>
          Whole story
          <ArrowRight size={15} aria-hidden />
        </PlaceLink>
      </div>
      {error && <FailureNotice message={error} onRetry={retry} />}
      {value && <Paragraph exhibit={value} />}
    </section>
  );
}

function Paragraph({ exhibit }: { exhibit: Exhibit }): ReactElement {
  const { document, layer, links } = exhibit;
  const isWide = useMediaQuery('(width >= 72rem)');
  const [selected, setSelected] = useState(
    links.find(({ direction }) => direction === 'cataphoric')?.from,
  );
  return (
    <>
      <div className={styles.text}>
        <Reader
          label="Sample text"
          {...{ document, layer, links, selected }}
          display={DEFAULT_DISPLAY}
          scale={isWide ? 1.15 : 1}
          overview={false}
          onSelect={setSelected}
        />
      </div>
      <p className={styles.gloss}>
        <span>{glossOf(exhibit, selected)}</span>
        <span className={common.note}>
          Words with the same number refer to the same thing. Select any of them.
        </span>
      </p>
    </>
  );
}

function glossOf({ document, layer, links }: Exhibit, selected?: MentionId): ReactNode {
  if (selected === undefined) return 'Each arrow leads from a word to what it refers to.';
  const quoted = (id: MentionId): string =>
    `“${textOf(document, layer.mentions.find((mention) => mention.id === id)!.spans)}”`;
  const link = links.find(({ from }) => from === selected);
  if (!link) return `${quoted(selected)} brings someone or something into the story.`;
  if (link.direction === 'anaphoric') {
    return (
      <>
        {quoted(selected)} points back to {quoted(link.to)}, its <em>antecedent</em>.
      </>
    );
  }
  return (
    <>
      {quoted(selected)} is a <dfn>cataphor</dfn>: it points ahead to {quoted(link.to)}, its{' '}
      <dfn>postcedent</dfn>.
    </>
  );
}
