// Two coders of the same hits: a coding for the second, and how far the two agree.
import { Download, Upload } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { CODING_METHOD, codingAgreement } from '../../../core/eval/agreement/codings.ts';
import type { RatedItem } from '../../../core/eval/agreement/reliability.ts';
import type { Hit } from '../../../core/search/find.ts';
import { counted } from '../../../core/util/words.ts';
import { useJob } from '../../../jobs/use-job.ts';
import common from '../../../ui/common/common.module.css';
import { MentionContext } from '../../../ui/common/mention-context.tsx';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Button, FileButton } from '../../../ui/kit/button.tsx';
import { Select } from '../../../ui/kit/controls.tsx';
import { NameField } from '../../../ui/kit/fields.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { saveFile } from '../../../ui/kit/save-file.ts';
import { ReliabilityExport } from '../../../ui/reliability/reliability-export.tsx';
import { ReliabilityView } from '../../../ui/reliability/reliability-view.tsx';
import { adjustPlace, stepTo, useParameter } from '../../../ui/route.ts';
import { useCoding, type Coding } from '../coding.ts';
import type { Coder } from '../hit-panel.tsx';
import type { IndexedEntry } from '../indexing.ts';
import { startSecondCoding, takeCoding, writeCoding } from './coding-file.ts';

const NOBODY = ' ';
const CONTEXT_TOKENS = 8;

interface CoderAgreementProps {
  readonly documents: readonly IndexedEntry[];
  /** The hits that are listed: all, or the sample. */
  readonly rows: readonly Hit[];
  readonly coding: Coding;
  readonly coder: Coder;
  /** Gives the address that repeats this search. */
  readonly address: () => string;
}

export function CoderAgreement(props: CoderAgreementProps): ReactElement {
  const { documents, coding } = props;
  const asked = useParameter('versus');
  const others = coding.names.filter((name) => name !== coding.name);
  const other = others.find((name) => name === asked);
  const { error, start, reset } = useJob();
  const [report, setReport] = useState<string>();
  const entries = documents.map(({ entry }) => entry);

  function download(): void {
    const file = new Blob([writeCoding(coding, entries)], { type: 'application/json' });
    saveFile(`${coding.name}.coding.json`, file);
  }

  function take(file: File): void {
    setReport(undefined);
    start('Reading', async () => {
      const { name, codes, leftOut } = takeCoding(file.name, await file.text(), entries);
      const rest = `Left out: ${counted(leftOut, 'code')} of documents that are not being searched, or have another text.`;
      setReport(`Added “${name}”, with ${counted(codes, 'code')}. ${leftOut > 0 ? rest : ''}`);
      // An empty one was sent to be filled in.
      adjustPlace(codes > 0 ? { coding: coding.name, versus: name } : { coding: name });
    });
  }

  return (
    <section className={common.stack} aria-label="Two coders">
      <h2>Two coders</h2>
      <p className={common.note}>
        A second coder gets the same categories and sample, and sees none of the first’s codes. On
        another computer, pass the coding as a file.
      </p>
      <div className={common.row}>
        {others.length > 0 && (
          <Select
            label="Compare with"
            value={other ?? NOBODY}
            options={[
              { value: NOBODY, label: 'Compare with nobody' },
              ...others.map((name) => ({ value: name, label: `Compare with ${name}` })),
            ]}
            onChange={(name) =>
              adjustPlace({ versus: name === NOBODY ? undefined : name, cell: undefined })
            }
          />
        )}
        <NameField
          label="Second coder"
          action="Begin"
          taken={coding.names}
          onName={(name) => {
            startSecondCoding(coding, name);
            stepTo({ coding: name, versus: undefined, hit: undefined });
          }}
        />
        <Button variant="quiet" icon={Download} onClick={download}>
          Save these codes
        </Button>
        <FileButton
          variant="quiet"
          icon={Upload}
          accept=".json"
          onFile={(file) => file && take(file)}
        >
          Open a coder’s file
        </FileButton>
      </div>
      {error && (
        <Notice tone="error" onDismiss={reset}>
          {error}
        </Notice>
      )}
      {report && <Notice onDismiss={() => setReport(undefined)}>{report}</Notice>}
      {other !== undefined && <Compared {...props} name={other} />}
    </section>
  );
}

function Compared(props: CoderAgreementProps & { name: string }): ReactElement {
  const { documents, rows, coding, coder, address, name } = props;
  const other = useCoding(name, documents);
  const variables = useMemo(
    () =>
      codingAgreement(
        rows,
        [coding.codeOf, other.codeOf],
        [...coding.categories, ...other.categories],
      ),
    [rows, coding, other],
  );
  const coders = [coding.name, name];

  function show({ item }: RatedItem): ReactElement {
    const hit = rows[item];
    const { title, document, layer } = documents[hit.document];
    return (
      <>
        <MentionContext
          document={document}
          spans={layer.mentions[hit.mention].spans}
          reach={CONTEXT_TOKENS}
        />
        <span className={`${common.row} ${common.note}`}>
          Hit {(item + 1).toLocaleString('en')}
          <PlaceLink {...coder.placeOf(hit)}>Read it in {title}</PlaceLink>
        </span>
      </>
    );
  }

  return (
    <>
      <div className={common.spread}>
        <h3>Agreement over {counted(rows.length, 'hit')}</h3>
        <ReliabilityExport
          name={`Agreement of ${coders.join(' and ')}`}
          coders={coders}
          scopes={[{ variables }]}
          settings={[`Coders: ${coders.join(', ')}`, `Search: ${address()}`, ...CODING_METHOD]}
        />
      </div>
      <p className={common.note}>{CODING_METHOD.join(' ')}</p>
      <ReliabilityView
        title="Agreement of the coders"
        variables={variables}
        coders={coders}
        noun="hit"
        show={show}
      />
    </>
  );
}
