import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { EntityId } from '../../../core/model/layer.ts';
import { Button, type ButtonProps } from '../../kit/button.tsx';
import type { Editing } from './editing.ts';
import { searchEntities } from './entity-search.ts';
import { EntityLabel } from './labels.tsx';
import styles from './panels.module.css';
import { Picker, type Choice } from './picker.tsx';

interface EntityPickerProps {
  readonly editing: Editing;
  readonly label: string;
  readonly trigger: ReactElement;
  readonly except?: readonly EntityId[];
  readonly onChoose: (entity: EntityId) => void;
  /** With this, a new entity is offered too. */
  readonly onNew?: () => void;
}

export function EntityPicker(props: EntityPickerProps): ReactElement {
  const { editing, label, trigger, except = [], onChoose, onNew } = props;
  function* search(query: string): Iterable<Choice> {
    const fresh = onNew ? [{ key: 'new', label: <i>A new entity</i>, choose: onNew }] : [];
    if (!query) yield* fresh;
    for (const entity of searchEntities(editing.document, editing.layer, query)) {
      if (except.includes(entity)) continue;
      yield {
        key: entity,
        label: <EntityLabel editing={editing} entity={entity} />,
        choose: () => onChoose(entity),
      };
    }
    if (query) yield* fresh;
  }
  return <Picker label={label} trigger={trigger} search={search} />;
}

/** A picker's trigger that shows the present value. */
export function Chooser({
  caption,
  children,
  ...rest
}: ButtonProps & { caption: string; children: ReactNode }): ReactElement {
  return (
    <Button {...rest} className={styles.chooser}>
      <span className="visually-hidden">{caption}: </span>
      {children}
      <ChevronDown size={14} aria-hidden />
    </Button>
  );
}
