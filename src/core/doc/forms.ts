/**
 * The forms of mention that a person is shown. The models have the thesis's five types, which count
 * every demonstrative as a definite description.
 */
export const FORM_LABELS = {
  zero: 'zero',
  'third-pronoun': 'third-person pronoun',
  'speech-pronoun': 'speech pronoun',
  'demonstrative-pronoun': 'demonstrative pronoun',
  'demonstrative-phrase': 'demonstrative phrase',
  proper: 'proper name',
  definite: 'definite description',
  other: 'other phrase',
} as const;
export type Form = keyof typeof FORM_LABELS;
export const FORMS = Object.keys(FORM_LABELS) as Form[];

export const PERSONAL_FORMS: readonly Form[] = ['zero', 'third-pronoun', 'speech-pronoun'];

/**
 * A user's rule that assigns a form to mentions. A mention must match one entry of each list that
 * is not empty. In an entry, `*` stands for any characters.
 */
export interface FormRule {
  readonly form: Form;
  /** Tags of the mention's head word. */
  readonly tags?: readonly string[];
  /** The whole mention, in any letter case. */
  readonly words?: readonly string[];
  /** Its first word, in any letter case. */
  readonly starts?: readonly string[];
}
