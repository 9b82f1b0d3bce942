import type { ReactElement } from 'react';
import common from '../common/common.module.css';
import styles from './library.module.css';
import { Shelf } from './shelf.tsx';

const CREDITS = [
  {
    name: 'GUM',
    url: 'https://github.com/amir-zeldes/gum',
    credit:
      'Amir Zeldes and the Georgetown students who annotated it. Annotations CC BY 4.0; some of its texts are for non-commercial use only. The parser, the mention detector and the resolvers learned from it.',
  },
  {
    name: 'English Web Treebank',
    url: 'https://github.com/UniversalDependencies/UD_English-EWT',
    credit: 'Its Universal Dependencies contributors. CC BY-SA 4.0. The parser learned from it.',
  },
  {
    name: 'GloVe',
    url: 'https://nlp.stanford.edu/projects/glove/',
    credit:
      'Jeffrey Pennington, Richard Socher and Christopher Manning. Public Domain Dedication and License. Our word vectors are made from theirs.',
  },
  {
    name: 'WordNet',
    url: 'https://wordnet.princeton.edu/',
    credit: 'Princeton University. WordNet licence. It gives the gender and category of nouns.',
  },
];

export function Credits(): ReactElement {
  return (
    <Shelf title="Credits">
      <dl className={styles.credits}>
        {CREDITS.map(({ name, url, credit }) => (
          <div key={name}>
            <dt>
              <a href={url} target="_blank" rel="noreferrer">
                {name}
              </a>
            </dt>
            <dd className={common.note}>{credit}</dd>
          </div>
        ))}
      </dl>
      <p className={common.note}>
        The thesis systems follow Staubs (2009). Integer programs are solved by GLPK. Postcedent is
        free software under the GNU General Public License, version 3.
      </p>
    </Shelf>
  );
}
