import { useRef, type ChangeEvent, type ComponentProps, type ReactElement } from 'react';
import { Button } from './button.tsx';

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
