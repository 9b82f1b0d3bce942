import { Download } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { documentsCsv, tableCsv } from '../../../core/experiment/export-csv.ts';
import { tableLatex } from '../../../core/experiment/export-latex.ts';
import { writeExperiment } from '../../../core/experiment/file.ts';
import type { ExperimentResult, Measure } from '../../../core/experiment/result.ts';
import { saveFile } from '../../files/save-file.ts';
import { Button } from '../../kit/button.tsx';
import { classNames } from '../../kit/class-names.ts';
import select from '../../kit/select.module.css';
import surface from '../../kit/surface.module.css';
import styles from './export-menu.module.css';

interface Export {
  readonly label: string;
  readonly description: string;
  readonly ending: string;
  readonly type: string;
  readonly write: (result: ExperimentResult, measure: Measure) => string;
}

const EXPORTS: readonly Export[] = [
  {
    label: 'Table as CSV',
    description: 'Every metric from 0 to 1, with intervals and tests.',
    ending: '.csv',
    type: 'text/csv',
    write: tableCsv,
  },
  {
    label: 'Documents as CSV',
    description: 'A line for each row and test document.',
    ending: '.documents.csv',
    type: 'text/csv',
    write: documentsCsv,
  },
  {
    label: 'Table as LaTeX',
    description: 'With booktabs, and the settings in its caption.',
    ending: '.tex',
    type: 'application/x-tex',
    write: tableLatex,
  },
  {
    label: 'Recipe as JSON',
    description: 'Runs again to the same numbers, here or on the command line.',
    ending: '.recipe.json',
    type: 'application/json',
    write: ({ experiment }) => writeExperiment(experiment),
  },
];

interface ExportMenuProps {
  readonly result: ExperimentResult;
  /** What the tables test for significance. */
  readonly measure: Measure;
}

export function ExportMenu({ result, measure }: ExportMenuProps): ReactElement {
  const save = ({ ending, type, write }: Export): void =>
    saveFile(result.experiment.name + ending, new Blob([write(result, measure)], { type }));

  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button icon={Download}>Export</Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={classNames(surface.floating, styles.menu)}
          align="end"
          sideOffset={4}
          collisionPadding={8}
        >
          {EXPORTS.map((each) => (
            <DropdownMenu.Item
              key={each.label}
              className={classNames(select.option, styles.item)}
              onSelect={() => save(each)}
            >
              {each.label}
              <div className={select.description}>{each.description}</div>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
