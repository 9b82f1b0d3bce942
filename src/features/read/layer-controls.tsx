// What the bar above the text says of the layers: which is on show, and how the prediction scores.
import type { ReactElement } from 'react';
import { isEnglish, languageName, languageOf } from '../../core/lang/language.ts';
import { chosenLayer, countDecided, type Annotation } from '../../project/layers.ts';
import common from '../../ui/common/common.module.css';
import { GLOSSARY } from '../../ui/common/glossary.ts';
import { LayerMenu } from '../../ui/common/layer-menu.tsx';
import { classNames } from '../../ui/kit/class-names.ts';
import { Segmented, Select } from '../../ui/kit/controls.tsx';
import { Term } from '../../ui/kit/term.tsx';
import { LanguageButton } from '../../ui/language/language-button.tsx';
import { adjustPlace } from '../../ui/route.ts';
import styles from '../../ui/workspace/workspace.module.css';
import { LayerName } from './panes.tsx';
import { isTuned, keyOf, type RunView } from './resolution.ts';
import { ScoresPopover } from './scores-popover.tsx';
import { titleOf, useChosenLayer, type Arrangement } from './sheets.ts';

const ORIGINS = { gold: 'From the file', annotator: 'Annotators', run: 'System outputs' };
const WITH_PREDICTION = [
  { value: 'predicted', label: 'Predicted' },
  { value: 'both', label: 'Side by side' },
] as const;

export function LayerControls({
  request,
  result,
  loan,
  arrangement,
}: RunView & { arrangement: Arrangement }): ReactElement {
  const { entry, scoring } = request;
  const { origin, layers } = entry;
  const { layer } = useChosenLayer(entry);
  const main = chosenLayer(entry);
  const language = languageOf(entry.document);
  // A sample's only layer needs no managing.
  const isManaged = layers.length > (origin === 'sample' ? 1 : 0);
  const key = keyOf(entry, layer?.id);
  // Just after the layer changes, the result still has the old layer's scores, so hide them.
  const scores = result?.request.key === key?.layer ? result?.scores : undefined;
  return (
    <>
      {layer && (
        <Segmented
          label="Layers"
          value={arrangement}
          options={[
            { value: 'gold', label: <LayerName title={titleOf(layer)} /> },
            ...WITH_PREDICTION,
          ]}
          onChange={(show) => adjustPlace({ show })}
        />
      )}
      {layers.length > 1 && (
        <Select
          label="Layer to show"
          value={undefined}
          placeholder={`${layers.length} layers`}
          options={layers.map((one) => ({
            value: one.name,
            label: titleOf(one),
            description: one.isMain ? 'The main layer' : undefined,
            group: ORIGINS[one.origin],
          }))}
          onChange={(name) =>
            adjustPlace({ layer: name, show: arrangement === 'both' ? 'both' : 'gold' })
          }
        />
      )}
      {isManaged && layer && <LayerMenu layers={[chosenLayer(entry, layer.id)!]} />}
      {scores && key && isMostlyDecided(key.header) && (
        <ScoresPopover
          scores={scores}
          scoring={scoring}
          against={key}
          isWatched={!!loan || isTuned(request)}
        />
      )}
      {origin === 'sample' && layer?.origin === 'gold' && arrangement !== 'predicted' && (
        <span className={common.badge}>
          <Term gloss={GLOSSARY.modelLabelled}>model-labelled</Term>
        </span>
      )}
      {layer && main && main.id !== layer.id && (
        <span className={classNames(common.badge, styles.mainLayer)}>
          <Term gloss={GLOSSARY.mainLayer}>Main layer:</Term> <LayerName title={titleOf(main)} />
        </span>
      )}
      <LanguageButton headers={[entry]} variant="quiet" hidden={isEnglish(entry.document)}>
        {language === 'und' ? 'Unknown language' : languageName(language)}
      </LanguageButton>
    </>
  );
}

/** A score against a few corrections would say nothing about the model. */
function isMostlyDecided(header: Annotation['header']): boolean {
  return countDecided(header) >= header.mentions / 2;
}
