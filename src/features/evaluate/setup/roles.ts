// What the sides of a comparison are called: a key and its responses, or annotators who are equals.
import { useRoute } from '../../../ui/route.ts';

const KEY_AND_RESPONSES = {
  areEquals: false,
  key: {
    role: 'Key',
    title: 'Key',
    gloss: 'The annotation that is taken as right.',
    picker: 'Key from the library',
    layer: 'Key layer',
    remove: 'Remove the key',
    advice:
      'Any format will do. A jsonlines file with clusters and predicted_clusters is key and response at once.',
  },
  responses: {
    role: 'Response',
    title: 'Responses',
    gloss: 'What systems or other annotators made of the same texts.',
    picker: 'Response from the library, or a model',
    add: 'Add a response',
    advice: 'Now add a response to the same texts.',
  },
  action: 'Compare',
};

export type Roles = typeof KEY_AND_RESPONSES;

const ANNOTATORS: Roles = {
  areEquals: true,
  key: {
    role: 'Annotator',
    title: 'One annotator',
    gloss: 'Any of them: the order makes no difference.',
    picker: 'Annotator from the library',
    layer: 'Their layer',
    remove: 'Remove this annotator',
    advice: 'Any format will do.',
  },
  responses: {
    role: 'Annotator',
    title: 'The other annotators',
    gloss: 'Their work on the same texts, a file, folder or zip each.',
    picker: 'Another annotator from the library',
    add: 'Add an annotator',
    advice: 'Now add another annotator’s work on the same texts.',
  },
  action: 'Measure agreement',
};

export function useRoles(): Roles {
  return useRoute(({ view, parameters: { tab } }) =>
    view === 'agreement' || tab === 'agreement' || tab === 'adjudicate'
      ? ANNOTATORS
      : KEY_AND_RESPONSES,
  );
}
