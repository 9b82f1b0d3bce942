// Makes this feature's records from the notes of storage 2 and backup 2, which named layers.
import { dequal } from 'dequal';
import type { Layer } from '../../core/doc/layer.ts';
import {
  adjudicate,
  countOpen,
  disputeOf,
  type Dispute,
} from '../../core/eval/adjudication/adjudicate.ts';
import type { Decision } from '../../core/eval/adjudication/question.ts';
import type { ComparisonSettings } from '../../core/eval/comparison.ts';
import { layerHash, textHash } from '../../project/document-records.ts';
import { MAIN_FROM_FILE } from '../../project/documents.ts';
import type { LibraryLayer } from '../../project/library.ts';
import type {
  Conversion,
  ConvertedDocument,
  Converter,
} from '../../project/release-2/released-library.ts';
import { withTokenIds } from './errors/remarks.ts';
import {
  ADJUDICATION,
  DECISION,
  REMARK,
  SOURCE,
  type Caveat,
  type DecisionRecord,
} from './evaluate.records.ts';
import { shareCaveats } from './setup/sources.ts';

interface SideNote {
  readonly run?: {
    readonly model: string;
    readonly mentions: 'gold' | 'predicted';
    readonly syntax?: 'given' | 'predicted';
    /** By the document's key. */
    readonly revisions: Readonly<Record<string, number>>;
    /** Each has the keys of the documents that it is about. */
    readonly warnings: Readonly<Record<string, readonly string[]>>;
  };
  readonly caveats: readonly Caveat[];
}

interface AdjudicationNote {
  readonly name: string;
  readonly document: string;
  readonly sides: readonly string[];
  readonly settings: ComparisonSettings;
  readonly steps: readonly { number: number; decisions: readonly Decision[] }[];
}

/** The corpus, key and response as JSON, then the document's key, and then the error. */
const REMARK_KEY =
  /^(\[(?:"(?:[^"\\]|\\.)*",?){3}\])(.*)\|([a-z]+\|[^|]*-[^|]*\|[^|]*(?:\|\d+)?)$/is;

export const convert: Converter = async (conversion) => {
  for (const { key, value } of conversion.notes<SideNote>('comparison-side')) {
    const [corpus, name] = JSON.parse(key) as string[];
    convertSide(conversion, documentsWith(conversion, corpus, name), name, value);
  }
  for (const { key, value } of conversion.notes<{ tags: string[]; note: string }>('error-remark')) {
    const [, scope, documentKey, error] = REMARK_KEY.exec(key) ?? [];
    const found = scope && (await conversion.document(documentKey));
    if (!found) continue;
    const [corpus, keyName, responseName] = JSON.parse(scope) as string[];
    const [answered] = [found, ...documentsWith(conversion, corpus, responseName)].flatMap(
      (each) => layerNamed(each, responseName) ?? [],
    );
    const keyLayer = layerNamed(found, keyName);
    if (!keyLayer || !answered) continue;
    const ref = {
      key: keyLayer.id,
      response: answered.id,
      error: withTokenIds(found.document, error),
    };
    conversion.add(REMARK, ref, { ...ref, tags: value.tags, note: value.note });
  }
  for (const { value } of conversion.notes<AdjudicationNote>('adjudication')) {
    const found = await conversion.document(value.document);
    if (found) convertAdjudication(conversion, found, value);
  }
};

function convertSide(
  { add, updateLayer }: Conversion,
  documents: readonly ConvertedDocument[],
  name: string,
  { run: old, caveats }: SideNote,
): void {
  const shares = shareCaveats(
    caveats,
    documents.map(({ document }) => document.id),
  );
  documents.forEach((found, at) => {
    const { id, key, document } = found;
    const layer = layerNamed(found, name)!;
    const [first] = document.layers;
    // That release recorded neither the weights nor whose mentions were given, so the run is out of date.
    const run = old && {
      model: old.model,
      hash: '',
      key: '',
      gold: old.mentions === 'gold' ? first.id : undefined,
      syntax: old.syntax ?? 'given',
      warnings: Object.keys(old.warnings).filter((warning) => old.warnings[warning].includes(key)),
    };
    add(SOURCE, layer.id, { layer: layer.id, run, caveats: shares[at], time: 0 });
    // A key that came from files had a note too.
    if (layer === first || layer.origin === 'gold') return;
    const inputs = old && {
      [id]: old.revisions[key] === document.revision ? textHash(document) : '',
    };
    updateLayer(layer.id, { received: true, decided: undefined, mainSince: undefined, inputs });
  });
}

function convertAdjudication(
  { add, updateLayer }: Conversion,
  found: ConvertedDocument,
  { name, sides: names, settings, steps }: AdjudicationNote,
): void {
  const { document } = found;
  const saved = layerNamed(found, name);
  if (!saved) return;
  const idOf = (side: string): string | null => layerNamed(found, side)?.id ?? null;
  add(ADJUDICATION, saved.id, { layer: saved.id, sides: names.map(idOf), settings });

  const answers = new Map<string, DecisionRecord>();
  for (const { number: time, decisions } of steps) {
    for (const { question, value, sides: choosers } of decisions) {
      const sides = choosers.flatMap((side) => idOf(side) ?? []);
      if (sides.length < choosers.length) continue;
      const old = answers.get(question);
      const step = { time, replaced: old && { value: old.value, sides: old.sides } };
      const history = [...(old?.steps ?? []), step];
      answers.set(question, { layer: saved.id, question, value, sides, steps: history });
    }
  }
  for (const [question, answer] of answers) add(DECISION, [saved.id, question], answer);

  const annotators = names.flatMap((side) => layerNamed(found, side) ?? []);
  const decisions = steps.flatMap((step) => step.decisions);
  const dispute = disputeOf(document, annotators, settings);
  const made = adjudicate(dispute, name, decisions);
  // If it differs, there is no telling whether it was edited or an annotator's layer was.
  const isAsMade = layerHash(saved) === layerHash(asReleased(made.layer, dispute));
  const hashes = annotators.map((layer) => [layer.id, isAsMade ? layerHash(layer) : '']);
  const mainSince = MAIN_FROM_FILE + 1 + document.layers.indexOf(saved);
  updateLayer(saved.id, {
    role: 'adjudicated',
    inputs: Object.fromEntries([[found.id, textHash(document)], ...hashes]),
    openQuestions: countOpen(made),
    built: isAsMade ? layerHash(saved) : undefined,
    ...(decisions.length > 0 && { decided: true, mainSince }),
  });
}

/** That release signed no mention, and took its attributes only from those who gave it the chosen edges. */
function asReleased(layer: Layer, { sites }: Dispute): Layer {
  const mentions = layer.mentions.map(({ by: _by, ...mention }) => {
    const { marks } = sites[mention.id].variants.find(({ spans }) => dequal(spans, mention.spans))!;
    const given = marks.flatMap((mark) => Object.entries(mark.mention.attributes ?? {}));
    const kept = given.filter(([name, value]) =>
      given.every((other) => other[0] !== name || other[1] === value),
    );
    return { ...mention, attributes: kept.length > 0 ? Object.fromEntries(kept) : undefined };
  });
  return { ...layer, mentions };
}

function documentsWith(
  { documents }: Conversion,
  corpus: string,
  name: string,
): ConvertedDocument[] {
  return documents.filter((each) => each.corpusKey === corpus && layerNamed(each, name));
}

function layerNamed({ document }: ConvertedDocument, name: string): LibraryLayer | undefined {
  return document.layers.find((layer) => layer.name === name);
}
