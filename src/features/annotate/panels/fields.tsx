// The scheme's fields of the selected mention, of its entity and of its link.
import { Fragment, useCallback, useState, type ReactElement } from 'react';
import type { Layer, Mention } from '../../../core/doc/layer.ts';
import type { Field, Scheme } from '../../../core/doc/scheme.ts';
import { isLegal } from '../../../core/scheme/coding.ts';
import { fieldApplies, fieldValue } from '../../../core/scheme/values.ts';
import { among } from '../../../core/util/lists.ts';
import { storedSchemeOf } from '../../../project/schemes.ts';
import common from '../../../ui/common/common.module.css';
import { Select, type SelectOption } from '../../../ui/kit/controls.tsx';
import { TextField } from '../../../ui/kit/fields.tsx';
import { useParameter } from '../../../ui/route.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { Section } from '../../../ui/workspace/section.tsx';
import { Glossed, valueColour } from '../../../ui/workspace/values.tsx';
import type { MentionProps } from '../editing.ts';
import styles from './panels.module.css';
import { GuidelinesButton, SchemeButton } from './scheme-buttons.tsx';

export function MentionFields({
  scheme,
  ...props
}: MentionProps & { scheme: Scheme }): ReactElement {
  const { editing, mention } = props;
  const coded = useParameter('code');
  const { document, layer } = editing;
  const own = chainAlone(layer, mention);
  const asked = scheme.fields.filter((field) => fieldApplies(document, own, mention, field));
  const fields = scheme.fields.filter(
    (field) => asked.includes(field) || fieldValue(own, mention, field) !== undefined,
  );
  const first = fields.filter(({ name }) => name === coded);
  return (
    <Section title="Fields">
      {[...new Set([...first, ...fields])].map((field) => (
        <FieldControl
          key={field.on === 'entity' ? `${field.name} ${mention.entity}` : field.name}
          field={field}
          value={fieldValue(own, mention, field)}
          applies={asked.includes(field)}
          isCoded={field.name === coded}
          {...props}
        />
      ))}
      {fields.length === 0 && scheme.fields.length > 0 && (
        <p className={common.note}>None applies to this mention.</p>
      )}
      <div className={styles.actions}>
        <GuidelinesButton scheme={scheme} />
        <SchemeButton entry={editing.entry} />
      </div>
    </Section>
  );
}

/** No field looks beyond the mention's chain, and linking a whole novel again would be slow. */
function chainAlone(layer: Layer, { entity }: Mention): Layer {
  const mentions = indexLayer(layer).chains.get(entity) ?? [];
  const isOwn = among(mentions.map(({ id }) => id));
  const entities = layer.entities.filter(({ id }) => id === entity);
  return { ...layer, mentions, entities, links: layer.links.filter(({ from }) => isOwn(from)) };
}

interface FieldControlProps extends MentionProps {
  readonly field: Field;
  readonly value: string | undefined;
  readonly applies: boolean;
  readonly isCoded: boolean;
}

/** The field that is being coded shows every value's guideline, and the others only the chosen one's. */
function FieldControl(props: FieldControlProps): ReactElement {
  const { editing, mention, field, value, applies, isCoded } = props;
  const { values } = field;
  const label = `${field.name} of the ${field.on}`;
  const change = (text: string): boolean => {
    const owner = field.on === 'entity' ? { entity: mention.entity } : { mention: mention.id };
    return editing.edit({ kind: 'setAttributes', ...owner, attributes: { [field.name]: text } });
  };
  // A list that was only inferred from the data may lack the value that she needs.
  const isOpen = !storedSchemeOf([editing.entry])?.fields.some(({ name }) => name === field.name);
  const [isTyping, setTyping] = useState(false);
  const focus = useCallback(
    (row: HTMLElement | null) => void (isTyping && row?.querySelector('input')?.focus()),
    [isTyping],
  );
  const isStray = value !== undefined && !isLegal(field, value);
  // Select does not allow an empty value, so every option's value starts with "=".
  const options: SelectOption<string>[] = [
    { value: '=', label: 'No value' },
    ...values.map((one) => ({
      value: `=${one.value}`,
      label: one.value,
      description: one.guideline,
    })),
    ...(isStray ? [{ value: `=${value}`, label: value }] : []),
    ...(isOpen ? [{ value: 'other', label: 'Another value…' }] : []),
  ];
  const fault = [
    value === undefined && field.required && 'A value is required.',
    isStray && 'This value is not in the scheme.',
    !applies && field.on !== 'entity' && 'The field does not apply here.',
  ].find(Boolean);
  const explained = values.filter((one) => one.guideline && (isCoded || one.value === value));
  return (
    <div ref={focus} className={styles.field}>
      <span>
        <Glossed text={field.name} gloss={field.guideline} />
        {field.on !== 'mention' && <small> {field.on}</small>}
      </span>
      {field.kind === 'text' || isTyping ? (
        <TextField label={label} value={value ?? ''} onCommit={change} />
      ) : (
        <Select
          label={label}
          placeholder="No value"
          value={value && `=${value}`}
          options={options}
          onChange={(chosen) => (chosen === 'other' ? setTyping(true) : change(chosen.slice(1)))}
        />
      )}
      {fault && <p className={styles.fault}>{fault}</p>}
      {isCoded && field.guideline && <p className={common.note}>{field.guideline}</p>}
      {explained.length > 0 && (
        <dl className={styles.guidelines}>
          {explained.map((one) => (
            <Fragment key={one.value}>
              <dt
                className={isCoded ? undefined : 'visually-hidden'}
                style={{ color: valueColour(field, one.value) }}
              >
                {one.value}
              </dt>
              <dd dir="auto">{one.guideline}</dd>
            </Fragment>
          ))}
        </dl>
      )}
    </div>
  );
}
