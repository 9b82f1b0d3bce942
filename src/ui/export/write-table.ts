// Gives the table of mentions what a format's writer does not need: syntax, and the Library's metadata.
import type { Document } from '../../core/doc/document.ts';
import type { Scheme } from '../../core/doc/scheme.ts';
import { canBeParsed } from '../../core/search/not-computable.ts';
import { fieldsOf } from '../../core/search/searched.ts';
import { MAX_RESOLVED_TOKENS } from '../../core/util/limits.ts';
import type { JobControl } from '../../jobs/job.ts';
import { jobsIn } from '../../jobs/pool.ts';
import type { LibraryEntry } from '../../project/library.ts';
import { parseOf } from '../../project/runs.ts';
import type { ExportPlan } from './plan.ts';
import type { WrittenFile } from './write.job.ts';

const { mentionTableJob } = jobsIn<typeof import('./mention-table.job.ts')>('mention-table');

export async function writeMentionTable(
  items: ExportPlan['items'],
  entries: readonly LibraryEntry[],
  scheme: Scheme,
  control: JobControl,
): Promise<WrittenFile> {
  const itemOf = new Map(items.map((item) => [item.id, item]));
  const documents = [];
  for (const entry of entries) {
    const item = itemOf.get(entry.id);
    if (!item?.layer) continue;
    let predictedSyntax = item.run?.predictedSyntax ?? item.document.predictedSyntax;
    if (!predictedSyntax && wantsParse(item.document)) {
      const fraction = documents.length / items.length;
      control.onProgress({ stage: 'Parsing, to find forms and roles', fraction });
      // The export must work even if the parser cannot be fetched. A remark then says which columns
      // are empty.
      predictedSyntax = await parseOf(item, { signal: control.signal }).catch(
        () => void control.signal.throwIfAborted(),
      );
    }
    documents.push({ document: { ...item.document, predictedSyntax }, fields: fieldsOf(entry) });
  }
  control.onProgress({ stage: 'Measuring the mentions', fraction: 1 });
  return mentionTableJob({ documents, scheme }, control);
}

function wantsParse(document: Document): boolean {
  return canBeParsed(document) && document.tokens.length <= MAX_RESOLVED_TOKENS;
}
