// The first screen: what the app is for, a resolved sample, a box for one's own text, and ways in.
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { FilePicker, PasteBox } from '../../features/library/index.ts';
import { manualPlace } from '../../features/manual/address.ts';
import { TRANSFORMER_MEGABYTES } from '../../jobs/transformer-files.ts';
import { SAMPLE_CORPUS } from '../../project/corpora.ts';
import { useTransformerChoice } from '../../project/transformer-choice.ts';
import common from '../../ui/common/common.module.css';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import type { Place } from '../../ui/place.ts';
import styles from './home.module.css';
import { OpeningSample } from './opening-sample.tsx';
import { RecentWork } from './recent-work.tsx';

interface WayIn {
  readonly title: string;
  readonly summary: string;
  /** Where the link leads: a view that opens with the samples already loaded. */
  readonly start: Place & { readonly label: string };
  readonly guide: string;
}

const WAYS_IN: readonly WayIn[] = [
  {
    title: 'For linguists',
    summary: 'Annotate a corpus, alone or in a team. Search it, count, and export the examples.',
    start: {
      label: 'Find the cataphors in the samples',
      view: 'search',
      parameters: { corpus: SAMPLE_CORPUS, kind: 'fronted' },
    },
    guide: 'linguists',
  },
  {
    title: 'For teachers',
    summary: 'Give a lesson, turn any text into an exercise, and grade the class. No accounts.',
    start: { label: 'Turn your text into an exercise', view: 'teach', parameters: {} },
    guide: 'teaching',
  },
  {
    title: 'For researchers',
    summary: 'Score any system’s output against a key, and see what it gets wrong and why.',
    start: { label: 'See two systems’ errors', view: 'errors', parameters: { sample: 'yes' } },
    guide: 'researchers',
  },
];

export function HomeView(): ReactElement {
  const startsFast = useTransformerChoice(({ choice }) => choice === 'fast');
  return (
    <div className={common.scroller}>
      <title>Postcedent</title>
      <div className={styles.page}>
        <div className={styles.pitch}>
          <h1>See who is who in a text</h1>
          <p>
            Postcedent links the words that refer to the same person or thing, so that you can
            study, correct and teach coreference.
          </p>
        </div>
        <RecentWork />
        <div className={styles.trial}>
          <OpeningSample />
          <div className={styles.own}>
            <PasteBox>
              <FilePicker />
            </PasteBox>
            <p className={common.note}>
              Or drop a file anywhere. Your text never leaves this browser
              {startsFast ? '.' : `: the model comes to you, once (${TRANSFORMER_MEGABYTES} MB).`}
            </p>
          </div>
        </div>
        <div className={styles.ways}>
          {WAYS_IN.map(({ title, summary, start: { label, ...place }, guide }) => (
            <section key={title} aria-label={title}>
              <h2>{title}</h2>
              <p>{summary}</p>
              <div className={common.spread}>
                <PlaceLink {...place} className={styles.onward}>
                  {label}
                  <ArrowRight size={15} aria-hidden />
                </PlaceLink>
                <PlaceLink {...manualPlace(guide)} aria-label={`Guide ${title.toLowerCase()}`}>
                  Guide
                </PlaceLink>
              </div>
            </section>
          ))}
        </div>
        <p className={styles.foot}>
          <PlaceLink {...manualPlace()}>The manual</PlaceLink> covers the rest, and{' '}
          <strong>Menu</strong> finds any view or document.
        </p>
      </div>
    </div>
  );
}
