import { Check, ChevronDown } from 'lucide-react';
import { Select as RadixSelect } from 'radix-ui';
import type { ReactElement } from 'react';
import buttonStyles from '../button.module.css';
import { classNames } from '../class-names.ts';
import styles from '../select.module.css';
import surface from '../surface.module.css';
import type { SelectOption, SelectProps } from '../select.tsx';
import type { Handover } from './handover.ts';

export function FloatingSelect<Value extends string>({
  triggerRef,
  open,
  onOpenChange,
  label,
  value,
  options,
  placeholder,
  disabled,
  onChange,
}: SelectProps<Value> & Handover): ReactElement {
  const groups = [...new Set(options.map((option) => option.group))];
  return (
    <RadixSelect.Root
      open={open}
      onOpenChange={onOpenChange}
      value={value ?? ''}
      disabled={disabled}
      onValueChange={(next) => onChange(next as Value)}
    >
      <RadixSelect.Trigger
        ref={triggerRef}
        className={classNames(buttonStyles.button, buttonStyles.secondary, styles.trigger)}
        aria-label={label}
      >
        <RadixSelect.Value placeholder={placeholder} />
        <ChevronDown size={14} aria-hidden />
      </RadixSelect.Trigger>
      <RadixSelect.Portal>
        <RadixSelect.Content
          className={classNames(surface.floating, styles.list)}
          aria-label={label}
          position="popper"
          sideOffset={4}
          collisionPadding={8}
        >
          <RadixSelect.Viewport>
            {groups.map((group) => (
              <RadixSelect.Group key={group ?? ''}>
                <RadixSelect.Label className={styles.heading} hidden={!group}>
                  {group ?? label}
                </RadixSelect.Label>
                {options
                  .filter((option) => option.group === group)
                  .map((option) => (
                    <Option key={option.value} {...option} />
                  ))}
              </RadixSelect.Group>
            ))}
          </RadixSelect.Viewport>
        </RadixSelect.Content>
      </RadixSelect.Portal>
    </RadixSelect.Root>
  );
}

function Option({ value, label, description, disabled }: SelectOption<string>): ReactElement {
  return (
    <RadixSelect.Item className={styles.option} value={value} disabled={disabled}>
      <RadixSelect.ItemIndicator className={styles.check}>
        <Check size={14} aria-hidden />
      </RadixSelect.ItemIndicator>
      <RadixSelect.ItemText>{label}</RadixSelect.ItemText>
      {description && <div className={styles.description}>{description}</div>}
    </RadixSelect.Item>
  );
}
