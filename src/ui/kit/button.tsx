import type { LucideIcon } from 'lucide-react';
import { useRef, type ChangeEvent, type ComponentProps, type ReactElement } from 'react';
import styles from './button.module.css';
import { classNames } from './class-names.ts';

export interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  readonly icon?: LucideIcon;
  /**
   * The button may be pressed in quick succession, like Next or Undo. Others act once on a double
   * click.
   */
  readonly repeats?: boolean;
}

export function Button({
  variant = 'secondary',
  icon: Icon,
  repeats,
  className,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classNames(styles.button, styles[variant], className)}
      data-repeats={repeats || undefined}
      {...rest}
    >
      {Icon && <Icon size={16} strokeWidth={1.75} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ label, className, ...rest }: IconButtonProps): ReactElement {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      className={classNames(styles.square, className)}
      {...rest}
    />
  );
}

interface FileButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  readonly accept: string;
  readonly onFile: (file: File | undefined) => void;
}

/** A button that asks for one file. For many files or a folder, there is `FilePicker`. */
export function FileButton({ accept, onFile, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    // Choosing the same file again, once it is mended, must count as a change.
    target.value = '';
    onFile(file);
  };
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={onChange} />
    </>
  );
}
