import {
  BookOpenText,
  CircleHelp,
  ChartColumn,
  Columns2,
  FlaskConical,
  GraduationCap,
  Handshake,
  LibraryBig,
  Presentation,
  Search,
  SpellCheck2,
  Tags,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { createElement, type ComponentType } from 'react';
import { lazyPart } from '../ui/common/lazy-part.tsx';
import { ExperimentShelf, showTraining } from '../features/lab/index.ts';
import { ReadView } from '../features/read/read-view.tsx';

export interface View {
  /** Its place in the address: `#/read`. */
  readonly name: string;
  readonly label: string;
  /** Its page of the manual, for `manualPlace`: `reading`, or `reading#a-heading`. */
  readonly manual: string;
  readonly icon: LucideIcon;
  readonly component: ComponentType;
  /** It also owns `#/NAME/…`. Go there with `navigate('NAME/…')`, and read it with `useSubPath`. */
  readonly subPaths?: boolean;
  /** It has no tab of its own: the tab of this name is lit instead, or with `false` none is. */
  readonly tab?: string | false;
  /** It fills the window, with no header and so no tab: for presenting and embedding. */
  readonly bare?: boolean;
  /** It may be in another site's frame, so the library and the offline copy are left alone. */
  readonly embeddable?: boolean;
}

const LibraryView = lazyPart(() => import('../features/library/library-view.tsx'), 'LibraryView');

const ANNOTATING = {
  Editor: lazyPart(
    () => import('../features/annotate/annotate-workspace.tsx'),
    'AnnotateWorkspace',
  ),
  StartDialog: lazyPart(() => import('../features/annotate/start-dialog.tsx'), 'StartDialog'),
};

/** A view is a row here. All but the first screen are fetched when they are first opened. */
export const VIEWS: readonly View[] = [
  {
    name: 'read',
    label: 'Read',
    manual: 'reading',
    icon: BookOpenText,
    component: () => createElement(ReadView, ANNOTATING),
  },
  {
    name: 'characters',
    label: 'Characters',
    manual: 'characters',
    icon: Users,
    tab: 'read',
    component: lazyPart(
      () => import('../features/characters/characters-view.tsx'),
      'CharactersView',
    ),
  },
  {
    name: 'library',
    label: 'Library',
    manual: 'corpora',
    icon: LibraryBig,
    component: () =>
      createElement(LibraryView, {
        Experiments: ExperimentShelf,
        onTrain: () => showTraining(true),
      }),
  },
  {
    name: 'scheme',
    label: 'Scheme',
    manual: 'schemes',
    icon: Tags,
    tab: 'library',
    component: lazyPart(() => import('../features/scheme/scheme-view.tsx'), 'SchemeView'),
  },
  {
    name: 'team',
    label: 'Team',
    manual: 'projects',
    icon: Users,
    tab: 'library',
    component: lazyPart(() => import('../features/team/team-view.tsx'), 'TeamView'),
  },
  {
    name: 'compare',
    label: 'Compare',
    manual: 'comparing',
    icon: Columns2,
    component: lazyPart(() => import('../features/evaluate/compare-view.tsx'), 'CompareView'),
  },
  {
    name: 'agreement',
    label: 'Agreement',
    manual: 'agreement',
    icon: Handshake,
    tab: 'compare',
    component: lazyPart(() => import('../features/evaluate/compare-view.tsx'), 'AgreementView'),
  },
  {
    name: 'errors',
    label: 'Errors',
    manual: 'errors',
    icon: SpellCheck2,
    component: lazyPart(() => import('../features/evaluate/errors/errors-view.tsx'), 'ErrorsView'),
  },
  {
    name: 'search',
    label: 'Search',
    manual: 'search',
    icon: Search,
    component: lazyPart(() => import('../features/search/search-view.tsx'), 'SearchView'),
  },
  {
    name: 'statistics',
    label: 'Statistics',
    manual: 'search#statistics',
    icon: ChartColumn,
    tab: 'search',
    component: lazyPart(() => import('../features/search/search-view.tsx'), 'StatisticsView'),
  },
  {
    name: 'lab',
    label: 'Lab',
    manual: 'lab',
    icon: FlaskConical,
    component: lazyPart(() => import('../features/lab/lab-view.tsx'), 'LabView'),
  },
  {
    name: 'learn',
    label: 'Learn',
    manual: 'lessons',
    icon: GraduationCap,
    subPaths: true,
    component: lazyPart(() => import('../features/classroom/lessons/learn-view.tsx'), 'LearnView'),
  },
  {
    name: 'present',
    label: 'Present',
    manual: 'reading',
    icon: Presentation,
    bare: true,
    component: lazyPart(() => import('../features/read/present/present-view.tsx'), 'PresentView'),
  },
  {
    name: 'passage',
    label: 'Passage',
    manual: 'reading',
    icon: Presentation,
    bare: true,
    embeddable: true,
    component: lazyPart(() => import('../features/read/passage/passage-view.tsx'), 'PassageView'),
  },
  {
    name: 'playground',
    label: 'Metrics playground',
    manual: 'lessons',
    icon: GraduationCap,
    tab: 'learn',
    component: lazyPart(
      () => import('../features/classroom/playground/playground-view.tsx'),
      'PlaygroundView',
    ),
  },
  {
    name: 'stepper',
    label: 'Step by step',
    manual: 'lessons',
    icon: GraduationCap,
    tab: 'learn',
    component: lazyPart(
      () => import('../features/classroom/stepper/stepper-view.tsx'),
      'StepperView',
    ),
  },
  {
    name: 'ilp',
    label: 'ILP explorer',
    manual: 'lessons',
    icon: GraduationCap,
    tab: 'learn',
    component: lazyPart(() => import('../features/classroom/ilp/ilp-view.tsx'), 'IlpView'),
  },
  {
    name: 'teach',
    label: 'Exercises',
    manual: 'exercises',
    icon: GraduationCap,
    tab: 'learn',
    subPaths: true,
    component: lazyPart(() => import('../features/classroom/author/teach-view.tsx'), 'TeachView'),
  },
  {
    name: 'exercise',
    label: 'Exercise',
    manual: 'exercises',
    icon: GraduationCap,
    bare: true,
    component: lazyPart(
      () => import('../features/classroom/student/exercise-view.tsx'),
      'ExerciseView',
    ),
  },
  {
    name: 'class',
    label: 'Grade a class',
    manual: 'exercises',
    icon: GraduationCap,
    tab: 'learn',
    component: lazyPart(() => import('../features/classroom/grade/class-view.tsx'), 'ClassView'),
  },
  {
    name: 'manual',
    label: 'Manual',
    manual: '',
    icon: CircleHelp,
    tab: false,
    subPaths: true,
    component: lazyPart(() => import('../features/manual/manual-view.tsx'), 'ManualView'),
  },
];
