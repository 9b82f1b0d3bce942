import { useMemo, useState, type ReactElement } from 'react';
import type { ExperimentResult, Measure } from '../../../core/experiment/result.ts';
import common from '../../common/common.module.css';
import { Field } from '../../common/field.tsx';
import { Figure, FigureGrid } from '../../kit/chart/figure.tsx';
import { MeasureSelect } from './measure-select.tsx';
import { resultFigures } from './result-figures.ts';

interface ResultChartsProps {
  readonly result: ExperimentResult;
  /** Without it, the charts offer their own choice. */
  readonly measure?: Measure;
  readonly onChooseRow?: (id: string) => void;
}

/** The rows side by side, or along their sweep, filling in as they finish. */
export function ResultCharts({ result, measure, onChooseRow }: ResultChartsProps): ReactElement {
  const [chosen, setChosen] = useState<Measure>('fbar');
  const plotted = measure ?? chosen;
  const figures = useMemo(() => resultFigures(result, plotted), [result, plotted]);
  if (result.rows.length === 0) return <p className={common.note}>No row has finished yet.</p>;

  return (
    <div className={common.stack}>
      {!measure && (
        <Field caption="Plotted metric">
          <MeasureSelect label="Plotted metric" value={chosen} onChange={setChosen} />
        </Field>
      )}
      <FigureGrid>
        {figures.map((figure, index) => (
          <Figure key={index} {...figure} subject={result.experiment.name} onChoose={onChooseRow} />
        ))}
      </FigureGrid>
    </div>
  );
}
