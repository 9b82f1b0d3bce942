// The parts of an entity's page. Every count in them opens its passages.
import { Toolbar } from 'radix-ui';
import { useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { isPronoun, type Form, type FormKind } from '../../../core/characters/forms.ts';
import {
  beginningIn,
  companionsOf,
  unitsOf,
  type Companion,
} from '../../../core/characters/interactions.ts';
import { partsOf } from '../../../core/characters/presence.ts';
import type { EntityId } from '../../../core/doc/layer.ts';
import { counted } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { Button } from '../../../ui/kit/button.tsx';
import { DataTable, type DataColumn } from '../../../ui/kit/data-table.tsx';
import { openEntity } from '../address.ts';
import { EntityName, nameOf, PassageButton } from '../passage.tsx';
import type { Subject } from '../subject.ts';
import { chainOf, formsAt, openList, speechOf, type Meeting } from './lists.ts';
import styles from './page.module.css';

export interface SectionProps {
  readonly subject: Subject;
  readonly entity: EntityId;
}

const FIRST_ROWS = 7;
const MORE_ROWS = 50;
const QUOTATIONS_SHOWN = 3;

const PERSONS: readonly (readonly [FormKind, string])[] = [
  ['narrator', 'as narrator'],
  ['first', 'first person'],
  ['second', 'second person'],
  ['third', 'third person'],
];

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={styles.section} aria-label={title}>
      <h3 className={common.caption}>{title}</h3>
      {children}
    </section>
  );
}

export function Forms({ subject, entity }: SectionProps): ReactElement {
  const forms = formsAt(subject, entity);
  const ofKind = (kind: FormKind): Form[] => forms.filter((form) => form.kind === kind);
  return (
    <div className={styles.thirds}>
      <FormList title="Names" forms={ofKind('name')} />
      <FormList title="Descriptions" forms={ofKind('description')} />
      <FormList title="Pronouns" forms={PERSONS.flatMap(([kind]) => ofKind(kind))} />
    </div>
  );
}

function FormList({ title, forms }: { title: string; forms: readonly Form[] }): ReactElement {
  const [shown, setShown] = useState(FIRST_ROWS);
  const most = forms.reduce((sofar, { mentions }) => Math.max(sofar, mentions.length), 0);
  return (
    <Section title={title}>
      {forms.length === 0 && <p className={common.note}>None.</p>}
      <ul className={common.list}>
        {forms.slice(0, shown).map((form) => (
          <li key={form.key}>
            <button
              type="button"
              className={styles.form}
              style={{ '--share': form.mentions.length / most } as CSSProperties}
              onClick={() => openList(`form:${form.key}`)}
            >
              <bdi title={form.text}>{form.text}</bdi>{' '}
              <small>{isPronoun(form) && PERSONS.find(([kind]) => kind === form.kind)![1]}</small>{' '}
              <span>{form.mentions.length.toLocaleString('en')}</span>
            </button>
          </li>
        ))}
      </ul>
      {forms.length > shown && (
        <Button variant="quiet" repeats onClick={() => setShown(shown + MORE_ROWS)}>
          Show more ({(forms.length - shown).toLocaleString('en')} left)
        </Button>
      )}
    </Section>
  );
}

export function Presence({ subject, entity }: SectionProps): ReactElement {
  const { name, all } = partsOf(subject.document);
  const chain = chainOf(subject, entity);
  const counts = all.map((part) => beginningIn(chain, ({ spans }) => spans[0], part).length);
  const most = Math.max(1, ...counts);
  const present = counts.filter(Boolean).length;
  return (
    <Section title="Where">
      <p className={common.note}>
        In {present} of {counted(all.length, name)}
        {present > 1 && `, most often in ${all[counts.indexOf(most)].title}`}
      </p>
      <Toolbar.Root className={styles.presence} aria-label={`Mentions in each ${name}`}>
        {all.map(({ title }, at) => (
          <Toolbar.Button
            key={at}
            style={{ '--share': counts[at] / most } as CSSProperties}
            aria-label={`${title}: ${counted(counts[at], 'mention')}`}
            title={`${title}: ${counted(counts[at], 'mention')}`}
            disabled={counts[at] === 0}
            onClick={() => openList(`part:${at}`)}
          />
        ))}
      </Toolbar.Root>
      <p className={styles.ends} aria-hidden>
        <span>{all.at(0)?.title}</span>
        <span>{all.length > 1 && all.at(-1)!.title}</span>
      </p>
    </Section>
  );
}

export function Speech({ subject, entity }: SectionProps): ReactElement {
  const [spoken, heard] = [speechOf(subject, entity, 'spoken'), speechOf(subject, entity, 'heard')];
  const shown = Math.min(spoken.count, QUOTATIONS_SHOWN);
  return (
    <Section title="Quotations">
      <div className={common.row}>
        <Button disabled={spoken.count === 0} onClick={() => openList('spoken')}>
          Speaks {spoken.count.toLocaleString('en')}
        </Button>
        <Button disabled={heard.count === 0} onClick={() => openList('heard')}>
          Hears {heard.count.toLocaleString('en')}
        </Button>
      </div>
      <ul className={styles.passages}>
        {Array.from({ length: shown }, (_, at) => (
          <li key={at}>
            <PassageButton
              subject={subject}
              passage={spoken.passageAt(Math.floor((at * spoken.count) / shown))}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Company({ subject, entity }: SectionProps): ReactElement {
  const { document, layer } = subject;
  const companions = companionsOf(document, layer, entity);
  const unit = unitsOf(document).name;
  const count = (meeting: Meeting, heading: string, gloss: string): DataColumn<Companion> => ({
    heading,
    gloss,
    numeric: true,
    cell: ({ entity: other, [meeting]: { length } }) =>
      length > 0 && (
        <button
          type="button"
          className={styles.link}
          aria-label={`${heading} ${nameOf(subject, other)}: ${length}`}
          onClick={() => openList(`${meeting}:${other}`)}
        >
          {length.toLocaleString('en')}
        </button>
      ),
  });
  const who: DataColumn<Companion> = {
    heading: 'Who',
    cell: (other) => (
      <button type="button" className={styles.link} onClick={() => openEntity(layer, other.entity)}>
        <EntityName subject={subject} entity={other.entity} />
      </button>
    ),
  };
  return (
    <Section title="With whom">
      {companions.length === 0 ? (
        <p className={common.note}>Nobody. Only single persons meet here.</p>
      ) : (
        <DataTable
          title="With whom"
          rows={companions}
          columns={[
            who,
            count('together', 'With', `The ${unit}s that mention both.`),
            count('spokenTo', 'Speaks to', 'Turns spoken to them.'),
            count('heardFrom', 'Hears', 'Turns heard from them.'),
          ]}
          paging={{ first: FIRST_ROWS + 1, label: (left) => `Show more (${left} left)` }}
        />
      )}
    </Section>
  );
}
