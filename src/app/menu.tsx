// The menu: a map of the app which, once one types, also finds documents and pages of the manual.
import type { ReactElement } from 'react';
import { showTraining } from '../features/lab/index.ts';
import { MANUAL_PAGES, manualPlace } from '../features/manual/index.ts';
import { useJob } from '../jobs/use-job.ts';
import { useHeaders, type EntryHeader } from '../project/library.ts';
import { listSamples, sampleKey, type Sample } from '../project/samples.ts';
import { Dialog } from '../ui/kit/dialog.tsx';
import { ChoiceList, type Choice } from '../ui/kit/picker.tsx';
import { hashOf, type Place } from '../ui/place.ts';
import { navigate, useRoute } from '../ui/route.ts';
import { chooseTheme, useTheme } from '../ui/theme.ts';
import { DESTINATIONS, matching, type Destination } from './destinations.ts';
import styles from './menu.module.css';

interface Entry {
  readonly title: string;
  readonly about?: string;
  readonly group: string;
  readonly choose: () => void;
}

/** Leaves room for the manual's pages below a large corpus. */
const MOST_DOCUMENTS = 12;

export function Menu({ onClose }: { onClose: () => void }): ReactElement {
  const headers = useHeaders();
  const { value: samples = [] } = useJob(listSamples);
  const isDark = useTheme(({ theme }) => theme === 'dark');

  function search(query: string): Choice[] {
    const map = appEntries(isDark);
    if (query.trim() === '') return map.map((entry, key) => choiceOf(entry, key, false));
    return [
      ...matching(map, query).map((entry) => ({ ...entry, group: 'In the app' })),
      ...matching(documentEntries(headers, samples), query).slice(0, MOST_DOCUMENTS),
      ...matching(PAGE_ENTRIES, query),
    ].map((entry, at) => choiceOf(entry, `${at} ${entry.title}`, true));
  }

  return (
    <Dialog open wide onOpenChange={onClose} title="Menu">
      <div className={styles.menu} tabIndex={-1} ref={keepKeyboardDown}>
        <ChoiceList label="Find a view, a document or help" search={search} onDone={onClose} />
      </div>
    </Dialog>
  );
}

/** The dialog would focus the field, and a phone's keyboard would then cover the map. */
function keepKeyboardDown(menu: HTMLElement | null): void {
  if (matchMedia('(pointer: coarse)').matches) menu?.focus({ preventScroll: true });
}

function choiceOf(entry: Entry, key: Choice['key'], isExplained: boolean): Choice {
  const label = (
    <>
      <bdi title={isExplained ? undefined : entry.about}>{entry.title}</bdi>
      {isExplained && <small dir="auto">{entry.about}</small>}
    </>
  );
  return { key, label, group: entry.group, choose: entry.choose };
}

function appEntries(isDark: boolean): Entry[] {
  const places = Object.entries(DESTINATIONS).flatMap(([group, destinations]) =>
    destinations.map((each) => ({ ...each, group, choose: () => goTo(placeOf(each)) })),
  );
  return [
    ...places,
    {
      title: 'Train a model',
      about: 'Training: adapt a model to your own annotation',
      group: 'Evaluate a system',
      choose: () => showTraining(true),
    },
    {
      title: isDark ? 'Light theme' : 'Dark theme',
      about: 'Change between light and dark',
      group: 'The app',
      choose: () => chooseTheme(isDark ? 'light' : 'dark'),
    },
  ];
}

function placeOf({ view, parameters, ofDocument }: Destination): Place {
  const route = useRoute.getState();
  const last = { ...route.last, [route.view]: route.parameters };
  const { doc, layer, model, show } = last.read ?? {};
  const isElsewhere = ofDocument && doc !== undefined && doc !== last[view]?.doc;
  return {
    view,
    parameters: { ...(isElsewhere ? { doc, layer, model, show } : last[view]), ...parameters },
  };
}

function goTo(place: Place): void {
  if (hashOf(place) !== hashOf(useRoute.getState())) navigate(place.view, place.parameters);
}

function documentEntries(headers: readonly EntryHeader[], samples: readonly Sample[]): Entry[] {
  const entry = (doc: string, title: string, about: string): Entry => ({
    title,
    about,
    group: 'Documents',
    choose: () => goTo({ view: 'read', parameters: { doc } }),
  });
  const own = headers.filter(({ origin }) => origin !== 'sample').reverse();
  return [
    ...own.map(({ key, title, corpus }) => entry(key, title, corpus?.title ?? 'Your documents')),
    ...samples.map((sample) => entry(sampleKey(sample), sample.title, `Sample, ${sample.genre}`)),
  ];
}

const PAGE_ENTRIES: readonly Entry[] = MANUAL_PAGES.map(({ name, title, about }) => ({
  title,
  about,
  group: 'In the manual',
  choose: () => goTo(manualPlace(name)),
}));
