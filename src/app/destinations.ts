// Everywhere that the menu leads, grouped by what people come to do.
import type { Parameters } from '../ui/place.ts';

export interface Destination {
  readonly title: string;
  /** What it is for. A search looks here too, so it has the words that people will type. */
  readonly about: string;
  readonly view: string;
  /** These override the parameters that the view last had. */
  readonly parameters?: Parameters;
  /** It opens on the document that was last read. */
  readonly ofDocument?: boolean;
}

export const DESTINATIONS: Readonly<Record<string, readonly Destination[]>> = {
  'Read and correct': [
    { title: 'New text', about: 'Paste a text or open a file, on the home page', view: '' },
    { title: 'Read', about: 'A text with its chains, to inspect or annotate', view: 'read' },
    {
      title: 'Characters',
      about: 'Who is who in a book, and who speaks',
      view: 'characters',
      parameters: { tab: undefined },
      ofDocument: true,
    },
    {
      title: 'Character network',
      about: 'A graph of who meets whom',
      view: 'characters',
      parameters: { tab: 'network' },
      ofDocument: true,
    },
    {
      title: 'Present',
      about: 'Large type for a projector, one link at a time',
      view: 'present',
      ofDocument: true,
    },
  ],
  'Build a corpus': [
    { title: 'Library', about: 'Documents, corpora and models; import, export', view: 'library' },
    { title: 'Scheme', about: 'Fields, values and annotation guidelines', view: 'scheme' },
    { title: 'Team', about: 'Share a corpus out among annotators', view: 'team' },
    {
      title: 'Agreement',
      about: 'Inter-annotator agreement: alpha and kappa',
      view: 'agreement',
      parameters: { tab: undefined },
    },
    {
      title: 'Adjudicate',
      about: 'Adjudication, or curation: settle each disagreement',
      view: 'agreement',
      parameters: { tab: 'adjudicate' },
    },
  ],
  'Search and count': [
    {
      title: 'Search',
      about: 'Query a corpus, and code the hits in a concordance',
      view: 'search',
    },
    {
      title: 'Statistics',
      about: 'Rates, distances and crosstabs, with intervals',
      view: 'statistics',
    },
  ],
  'Evaluate a system': [
    {
      title: 'Compare',
      about: 'Where a system’s output differs from a key',
      view: 'compare',
      parameters: { tab: undefined },
    },
    {
      title: 'Scores',
      about: 'MUC, B³, CEAF, LEA and CoNLL F1 against a key',
      view: 'compare',
      parameters: { tab: 'scores' },
    },
    { title: 'Errors', about: 'Error analysis: kinds of mistake, and their cost', view: 'errors' },
    { title: 'Lab', about: 'Experiments, with significance tests', view: 'lab' },
  ],
  Teach: [
    { title: 'Exercises', about: 'Teach: set an exercise or homework', view: 'teach' },
    { title: 'Grade a class', about: 'Grading: from hand-ins to a gradebook', view: 'class' },
    { title: 'Answer an exercise', about: 'For students who have a file', view: 'exercise' },
  ],
  Learn: [
    { title: 'Lessons', about: 'Learn coreference, ten minutes at a time', view: 'learn' },
    { title: 'Step by step', about: 'A stepper: watch a resolver choose', view: 'stepper' },
    { title: 'ILP explorer', about: 'Decide all links at once, under constraints', view: 'ilp' },
    { title: 'Metrics playground', about: 'See how each metric scores', view: 'playground' },
    { title: 'Glossary', about: 'The terms of the field, in plain words', view: 'learn/glossary' },
  ],
  'The app': [
    { title: 'Manual', about: 'Help, guides and documentation', view: 'manual' },
    {
      title: 'Backup',
      about: 'Back up or restore your work, or save it to a folder',
      view: 'library',
      parameters: { shelf: 'Backup' },
    },
  ],
};

interface Findable {
  readonly title: string;
  readonly about?: string;
}

/** Those that have every word of the query, with the titles that begin with it or hold it first. */
export function matching<Item extends Findable>(items: readonly Item[], query: string): Item[] {
  const wanted = folded(query).trim();
  const words = wanted.split(/\s+/);
  const rank = ({ title }: Item): number =>
    folded(title).startsWith(wanted) ? 0 : folded(title).includes(wanted) ? 1 : 2;
  return items
    .filter(({ title, about = '' }) => {
      const text = folded(`${title} ${about}`);
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => rank(a) - rank(b));
}

/** So that "zoe" finds Zoë, and "b3" finds B³. */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}
