// The files that a result can be saved as.
import type { ReactElement } from 'react';
import { documentsCsv, tableCsv, tableLatex } from '../../../core/experiment/export.ts';
import { writeExperiment } from '../../../core/experiment/file.ts';
import { recipeOf } from '../../../core/experiment/outputs.ts';
import type { ExperimentResult } from '../../../core/experiment/result.ts';
import { SAMPLE_CORPUS } from '../../../project/corpora.ts';
import { DownloadMenu, type Download } from '../../../ui/common/download-menu.tsx';
import type { Parameters } from '../../../ui/place.ts';
import { DATA_PARAMETERS, type Focus } from '../address.ts';

interface ExportMenuProps {
  readonly name: string;
  readonly load: () => Promise<ExperimentResult>;
  /** Its measure is tested for significance, and its columns are the LaTeX table's. */
  readonly focus: Focus;
  /** Those that the experiment was run with, which name its data. */
  readonly parameters: Parameters;
}

function corporaIn(parameters: Parameters): string[] {
  return DATA_PARAMETERS.flatMap((name) => parameters[name] ?? []).map((id) =>
    id === SAMPLE_CORPUS
      ? 'the model-labelled samples'
      : id.replace(/^corpus-/, '').replace(/^own$/, 'own documents'),
  );
}

export function ExportMenu({
  name,
  load,
  focus: { measure, detail },
  parameters,
}: ExportMenuProps): ReactElement {
  const downloads: Download[] = [
    {
      label: 'Table as CSV',
      description: 'Every metric from 0 to 1, with intervals and tests.',
      ending: '.csv',
      type: 'text/csv',
      write: async () => tableCsv(await load(), measure),
    },
    {
      label: 'Documents as CSV',
      description: 'A line for each row and test document.',
      ending: '.documents.csv',
      type: 'text/csv',
      write: async () => documentsCsv(await load()),
    },
    {
      label: 'Table as LaTeX',
      description: 'With booktabs, and the settings in its caption.',
      ending: '.tex',
      type: 'application/x-tex',
      write: async () => tableLatex(await load(), measure, detail, corporaIn(parameters)),
    },
    {
      label: 'Recipe as JSON',
      description: 'Runs again to the same numbers, here or on the command line.',
      ending: '.recipe.json',
      type: 'application/json',
      write: async () => writeExperiment(recipeOf(await load())),
    },
  ];
  return <DownloadMenu name={name} downloads={downloads} />;
}
