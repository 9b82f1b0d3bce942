import { createElement, type ComponentProps, type ComponentType } from 'react';
import { lazyPart } from '../ui/common/lazy-part.tsx';
import { ExperimentShelf, showTraining } from '../features/lab/index.ts';
import { ReadView } from '../features/read/read-view.tsx';
import { HomeView } from './home/home-view.tsx';

export interface View {
  /** Its place in the address: `#/read`. */
  readonly name: string;
  /** Its page of the manual, for `manualPlace`: `reading`, or `reading#a-heading`. */
  readonly manual: string;
  readonly component: ComponentType;
  /** It also owns `#/NAME/…`. Go there with `navigate('NAME/…')`, and read it with `useSubPath`. */
  readonly subPaths?: boolean;
  /** It has no tab of its own: that of the view of this name is lit instead. */
  readonly tab?: string;
  /** It fills the window, with no header and so no tab: for presenting and embedding. */
  readonly bare?: boolean;
  /** It may be in another site's frame, so the library and the offline copy are left alone. */
  readonly embeddable?: boolean;
}

const LibraryView = lazyPart(() => import('../features/library/library-view.tsx'), 'LibraryView');

const Editor = lazyPart(
  () => import('../features/annotate/annotate-workspace.tsx'),
  'AnnotateWorkspace',
);
const TaskTick = lazyPart(() => import('../features/team/task-tick.tsx'), 'TaskTick');

const ANNOTATING = {
  Editor: (props: Omit<ComponentProps<typeof Editor>, 'TaskTick'>) =>
    createElement(Editor, { ...props, TaskTick }),
  StartDialog: lazyPart(() => import('../features/annotate/start-dialog.tsx'), 'StartDialog'),
};

/** A view is a row here and in `destinations.ts`. All but Home and Read are fetched when first opened. */
export const VIEWS: readonly View[] = [
  {
    name: '',
    manual: '',
    component: HomeView,
  },
  {
    name: 'read',
    manual: 'reading',
    component: () => createElement(ReadView, ANNOTATING),
  },
  {
    name: 'characters',
    manual: 'characters',
    tab: 'read',
    component: lazyPart(
      () => import('../features/characters/characters-view.tsx'),
      'CharactersView',
    ),
  },
  {
    name: 'library',
    manual: 'corpora',
    component: () =>
      createElement(LibraryView, {
        Experiments: ExperimentShelf,
        onTrain: () => showTraining(true),
      }),
  },
  {
    name: 'scheme',
    manual: 'schemes',
    tab: 'library',
    component: lazyPart(() => import('../features/scheme/scheme-view.tsx'), 'SchemeView'),
  },
  {
    name: 'team',
    manual: 'projects',
    tab: 'library',
    component: lazyPart(() => import('../features/team/team-view.tsx'), 'TeamView'),
  },
  {
    name: 'compare',
    manual: 'comparing',
    component: lazyPart(() => import('../features/evaluate/compare-view.tsx'), 'CompareView'),
  },
  {
    name: 'agreement',
    manual: 'agreement',
    component: lazyPart(() => import('../features/evaluate/compare-view.tsx'), 'AgreementView'),
  },
  {
    name: 'errors',
    manual: 'errors',
    component: lazyPart(() => import('../features/evaluate/errors/errors-view.tsx'), 'ErrorsView'),
  },
  {
    name: 'search',
    manual: 'search',
    component: lazyPart(() => import('../features/search/search-view.tsx'), 'SearchView'),
  },
  {
    name: 'statistics',
    manual: 'search#statistics',
    component: lazyPart(() => import('../features/search/search-view.tsx'), 'StatisticsView'),
  },
  {
    name: 'lab',
    manual: 'lab',
    component: lazyPart(() => import('../features/lab/lab-view.tsx'), 'LabView'),
  },
  {
    name: 'learn',
    manual: 'lessons',
    subPaths: true,
    component: lazyPart(() => import('../features/classroom/lessons/learn-view.tsx'), 'LearnView'),
  },
  {
    name: 'present',
    manual: 'reading',
    bare: true,
    component: lazyPart(() => import('../features/read/present/present-view.tsx'), 'PresentView'),
  },
  {
    name: 'passage',
    manual: 'reading',
    bare: true,
    embeddable: true,
    component: lazyPart(() => import('../features/read/passage/passage-view.tsx'), 'PassageView'),
  },
  {
    name: 'playground',
    manual: 'lessons#the-metrics-playground',
    tab: 'learn',
    component: lazyPart(
      () => import('../features/classroom/playground/playground-view.tsx'),
      'PlaygroundView',
    ),
  },
  {
    name: 'stepper',
    manual: 'lessons#the-stepper',
    tab: 'learn',
    component: lazyPart(
      () => import('../features/classroom/stepper/stepper-view.tsx'),
      'StepperView',
    ),
  },
  {
    name: 'ilp',
    manual: 'lessons#the-ilp-explorer',
    tab: 'learn',
    component: lazyPart(() => import('../features/classroom/ilp/ilp-view.tsx'), 'IlpView'),
  },
  {
    name: 'teach',
    manual: 'exercises',
    subPaths: true,
    component: lazyPart(() => import('../features/classroom/author/teach-view.tsx'), 'TeachView'),
  },
  {
    name: 'exercise',
    manual: 'exercises',
    bare: true,
    component: lazyPart(
      () => import('../features/classroom/student/exercise-view.tsx'),
      'ExerciseView',
    ),
  },
  {
    name: 'class',
    manual: 'exercises#grading-a-class',
    tab: 'teach',
    component: lazyPart(() => import('../features/classroom/grade/class-view.tsx'), 'ClassView'),
  },
  {
    name: 'manual',
    manual: '',
    subPaths: true,
    component: lazyPart(() => import('../features/manual/manual-view.tsx'), 'ManualView'),
  },
];
