import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../button.tsx';
import { saveFile } from '../save-file.ts';
import styles from './chart.module.css';
import { Chart } from './chart.tsx';
import type { Layout } from './drawing.ts';
import { svgFile } from './svg-file.ts';

/** A saved chart has this width whatever the window's: about a column and a half of a paper. */
const FILE_WIDTH = 480;

export interface FigureContent {
  readonly title: string;
  /** How to read it. */
  readonly note: string;
  readonly layout: Layout;
}

interface FigureProps extends FigureContent {
  /** Begins the file's name. */
  readonly subject: string;
  readonly controls?: ReactNode;
  /** Printed in the file under the chart, in place of the note. */
  readonly fileNotes?: readonly string[];
  readonly fileWidth?: number;
  readonly onChoose?: (id: string) => void;
}

/** A chart with its title and note, which can be saved as SVG. */
export function Figure({
  title,
  note,
  layout,
  subject,
  controls,
  fileNotes = [note],
  fileWidth = FILE_WIDTH,
  onChoose,
}: FigureProps): ReactElement {
  const save = (): void => {
    const text = svgFile(layout(fileWidth), `${subject}: ${title}`, fileNotes);
    saveFile(`${subject} - ${title}.svg`, new Blob([text], { type: 'image/svg+xml' }));
  };
  return (
    <figure className={styles.figure} aria-label={title}>
      <div className={styles.heading}>
        <span className={styles.title}>{title}</span>
        {controls}
        <Button variant="quiet" icon={Download} aria-label={`Save as SVG: ${title}`} onClick={save}>
          SVG
        </Button>
      </div>
      <Chart name={title} layout={layout} onChoose={onChoose} />
      <figcaption className={styles.note}>{note}</figcaption>
    </figure>
  );
}

/** Figures side by side where there is room. */
export function FigureGrid({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.grid}>{children}</div>;
}
