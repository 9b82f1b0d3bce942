/** The names of one character, the main one first. */
export type Character = readonly string[];

/** Model-labelled. A name that the book gives to two people, such as "Miss Bennet", is left out. */
export interface Book {
  readonly title: string;
  readonly file: string;
  readonly cast: readonly Character[];
}

export const PRIDE_AND_PREJUDICE: Book = {
  title: 'Pride and Prejudice',
  file: '1342_pride_and_prejudice.txt',
  cast: [
    ['Elizabeth', 'Lizzy', 'Eliza', 'Miss Elizabeth', 'Elizabeth Bennet', 'Miss Elizabeth Bennet'],
    ['Mr. Darcy', 'Darcy'],
    ['Jane'],
    ['Bingley', 'Mr. Bingley'],
    ['Wickham', 'Mr. Wickham', 'George Wickham'],
    ['Lydia', 'Mrs. Wickham'],
    ['Mr. Collins'],
    ['Charlotte', 'Charlotte Lucas', 'Miss Lucas', 'Mrs. Collins'],
    ['Mrs. Bennet'],
    ['Mr. Bennet'],
    ['Lady Catherine'],
    ['Miss Bingley', 'Caroline', 'Caroline Bingley'],
    ['Miss Darcy', 'Georgiana'],
    ['Mrs. Gardiner'],
    ['Mr. Gardiner'],
    ['Kitty'],
    ['Sir William', 'Sir William Lucas'],
    ['Lady Lucas'],
  ],
};

export const MIDDLEMARCH: Book = {
  title: 'Middlemarch',
  file: '145_middlemarch.txt',
  cast: [
    ['Dorothea', 'Dodo', 'Miss Brooke', 'Mrs. Casaubon'],
    ['Lydgate', 'Mr. Lydgate', 'Tertius'],
    ['Rosamond', 'Rosy', 'Rosamond Vincy', 'Miss Vincy', 'Mrs. Lydgate'],
    ['Fred', 'Fred Vincy', 'Mr. Fred'],
    ['Mr. Casaubon', 'Casaubon'],
    ['Celia'],
    ['Ladislaw', 'Will', 'Will Ladislaw', 'Mr. Ladislaw'],
    ['Bulstrode', 'Mr. Bulstrode'],
    ['Mrs. Bulstrode', 'Harriet'],
    ['Mary', 'Mary Garth', 'Miss Garth'],
    ['Caleb', 'Caleb Garth', 'Mr. Garth'],
    ['Mrs. Garth', 'Susan'],
    ['Mr. Brooke', 'Brooke'],
    ['Sir James', 'Sir James Chettam', 'Chettam', 'James'],
    ['Mr. Farebrother', 'Farebrother'],
    ['Mr. Vincy', 'Vincy'],
    ['Mrs. Vincy'],
    ['Mrs. Cadwallader'],
  ],
};
