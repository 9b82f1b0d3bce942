// What the reader says in place of a prediction, when the model does not know the text's language.
import { Suspense, useState, type ReactElement } from 'react';
import {
  ANY_LANGUAGE_SYSTEM,
  languageOfModel,
  languageRefusal,
} from '../../core/resolve/model-language.ts';
import { useModels } from '../../project/models.ts';
import { useTransformerChoice, usualModel } from '../../project/transformer-choice.ts';
import { nameOfModel, titleOfModel } from '../../project/model-choices.ts';
import common from '../../ui/common/common.module.css';
import { ErrorBoundary } from '../../ui/common/error-boundary.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import { LanguageButton } from '../../ui/language/language-button.tsx';
import { readWithModel } from '../../ui/route.ts';
import { showTraining } from '../lab/index.ts';
import type { ResolutionRequest } from './resolution.ts';
import type { StartDialogType } from './toolbar.tsx';

interface LanguageNoticeProps {
  readonly StartDialog: StartDialogType;
  readonly request: ResolutionRequest;
  /**
   * Whether a pane is waiting for the prediction. If only annotation is shown, no notice is needed.
   */
  readonly isMissed: boolean;
}

export function LanguageNotice({
  request,
  isMissed,
  StartDialog,
}: LanguageNoticeProps): ReactElement | null {
  const { entry, model, syntax } = request;
  const { document } = entry;
  const [starting, setStarting] = useState(false);
  const usual = useTransformerChoice(usualModel);
  const own = useModels(({ models }) => models);
  const refusal = languageRefusal(document, model, syntax);
  if (!refusal || !isMissed) return null;
  const suited = [usual, ...own.filter(languageOfModel).reverse()].find(
    (other) => !languageRefusal(document, other, syntax),
  );
  return (
    <Notice title="Not resolved">
      <div className={common.stack}>
        {refusal}
        <div className={common.row}>
          {suited && (
            <Button variant="primary" onClick={() => readWithModel(nameOfModel(suited))}>
              Use “{titleOfModel(suited)}”
            </Button>
          )}
          <Button onClick={() => setStarting(true)}>Mark it up yourself</Button>
          {!suited && (
            <Button onClick={() => showTraining(true, ANY_LANGUAGE_SYSTEM)}>Train a model</Button>
          )}
          <LanguageButton headers={[entry]} variant="quiet">
            Change its language
          </LanguageButton>
        </div>
      </div>
      {starting && (
        <ErrorBoundary>
          <Suspense>
            <StartDialog entry={entry} run={undefined} onClose={() => setStarting(false)} />
          </Suspense>
        </ErrorBoundary>
      )}
    </Notice>
  );
}
