// A scheme as an annotator reads it: its page of guidelines, and then each field and value.
import type { ReactElement } from 'react';
import { FORM_LABELS, type Form } from '../../core/doc/forms.ts';
import type { Field, Scheme, SchemeValue } from '../../core/doc/scheme.ts';
import common from '../../ui/common/common.module.css';
import styles from './guidelines.module.css';
import { Markdown } from './markdown.tsx';

export function Guidelines({ scheme }: { scheme: Scheme }): ReactElement {
  const { guidelines, fields, entityTypes, bridgeRelations } = scheme;
  return (
    <div className={styles.guidelines}>
      {guidelines ? (
        <Markdown text={guidelines} />
      ) : (
        <p className={common.note}>This scheme has no page of guidelines.</p>
      )}
      {fields.map((field) => (
        <Entry key={field.name} title={field.name} note={describeField(field)} {...field} />
      ))}
      {entityTypes.length > 0 && <Entry title="Entity types" values={entityTypes} />}
      {bridgeRelations.length > 0 && <Entry title="Bridging relations" values={bridgeRelations} />}
    </div>
  );
}

interface EntryProps extends Pick<Field, 'values' | 'guideline'> {
  readonly title: string;
  readonly note?: string;
}

function Entry({ title, note, guideline, values }: EntryProps): ReactElement {
  return (
    <section className={styles.entry}>
      <h3 dir="auto">{title}</h3>
      {note && <p className={common.note}>{note}</p>}
      {guideline && <p dir="auto">{guideline}</p>}
      <ul>
        {values.map((item) => (
          <li key={item.value}>
            {item.key && <kbd>{item.key}</kbd>}{' '}
            <strong dir="auto" style={{ color: colourOf(item) }}>
              {item.value}
            </strong>{' '}
            <span dir="auto">{item.guideline}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function colourOf({ colour }: Pick<SchemeValue, 'colour'>): string {
  return `var(--entity-${colour ?? 'other'})`;
}

/** Such as "Required of later mentions, where animacy is human." */
export function describeField({ on, required, scope = {} }: Field): string {
  const { forms, position, entityTypes, cataphorsOnly, when } = scope;
  const anyOf = (names: readonly string[]): string => names.join(' or ');
  const tests = [
    position && `it is a ${position} mention`,
    cataphorsOnly && 'it is a cataphor',
    forms && `its form is ${anyOf(forms.map((form) => FORM_LABELS[form as Form] ?? form))}`,
    entityTypes && `the entity’s type is ${anyOf(entityTypes)}`,
    when && `${when.field} is ${anyOf(when.values)}`,
  ].filter(Boolean);
  return `${required ? 'Required' : 'Optional'} for each ${on}${tests.length > 0 ? `, where ${tests.join(', and ')}` : ''}.`;
}
