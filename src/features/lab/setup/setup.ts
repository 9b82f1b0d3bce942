// All that the address says about the next run: what is compared, on which data, and how.
import {
  experimentOf,
  MAX_ROWS,
  rowOf,
  type Design,
  type Experiment,
  type RowSpec,
} from '../../../core/experiment/experiment.ts';
import { findPreset, findSweep, PRESETS } from '../../../core/experiment/presets.ts';
import { SYSTEMS } from '../../../core/resolve/systems.ts';
import { corpusListOf } from '../../../project/corpora.ts';
import { getHeaders } from '../../../project/library.ts';
import { useSamples } from '../../../project/samples.ts';
import type { Parameters } from '../../../ui/place.ts';
import { LOADED_RECIPE, NO_DATA, settingsOf, unpack } from '../address.ts';
import { composedSystems, described } from '../compose/systems.ts';
import { chooseData, dataOfRecipe, sourcesOf, type DataChoice, type Source } from './sources.ts';

export const OWN_COMPARISON = 'comparison';

const SYSTEM_ROWS = SYSTEMS.map(rowOf);
const BLANK: Design = {
  name: OWN_COMPARISON,
  title: 'Your own comparison',
  rows: [],
  plot: { kind: 'systems' },
};

/** What is compared: a preset, a sweep or a loaded recipe, with rows added and left out. */
interface DesignChoice {
  readonly preset: string;
  /** The design before any row was added or left out. */
  readonly start: Design;
  readonly design: Design;
  readonly summary?: string;
  /** The system that a sweep varies, and those that it could. */
  readonly sweep?: { readonly subject: RowSpec; readonly subjects: readonly RowSpec[] };
  /** Every row that can be added. */
  readonly offered: readonly RowSpec[];
}

export interface Setup extends DesignChoice {
  readonly parameters: Parameters;
  readonly experiment: Experiment;
  readonly data: DataChoice;
  /** The sources that the plan reads; none if one of them is lacking. */
  readonly used: readonly Source[];
  readonly composed: readonly RowSpec[];
  readonly loaded?: Experiment;
  /** The parameters that hold a recipe or composed systems which cannot be read. */
  readonly damaged: readonly string[];
}

export function setupOf(parameters: Parameters): Setup {
  // The samples arrive one by one, and a run must not start on some of them.
  const corpora = corpusListOf(getHeaders()).filter(
    ({ isSample, headers }) => !isSample || headers.length === useSamples.getState().samples.length,
  );
  const sources = sourcesOf(corpora);
  const loaded = unpack(parameters.recipe);
  const composed = composedSystems(parameters);
  const choice = chooseDesign(parameters, composed, loaded);
  const recipe = choice.preset === LOADED_RECIPE ? loaded : undefined;
  const data = chooseData(sources, parameters, recipe && dataOfRecipe(sources, recipe));
  const { pool, train, test } = data;
  const hasGivenSplits = train !== undefined && train.corpus === test?.corpus;
  const settings = settingsOf(parameters, hasGivenSplits, pool?.documents.length);
  const experiment = { ...experimentOf(choice.design, settings), documents: recipe?.documents };
  const damaged = ['recipe', 'own'].filter((name) => parameters[name] && !unpack(parameters[name]));
  const wanted = settings.data.kind === 'given' ? [train, test] : [pool];
  const used = wanted.every((source) => source !== undefined) ? wanted : [];
  return { ...choice, parameters, experiment, data, used, composed, loaded, damaged };
}

/** Why the setup cannot run, if it cannot. */
export function obstacleOf({ experiment, used, data }: Setup): string | undefined {
  if (experiment.rows.length === 0) return 'Add at least one system.';
  if (used.length > 0) return undefined;
  return data.pool
    ? 'Add a second corpus to test on, or split this one.'
    : 'Waiting for the samples…';
}

export function namedData({ used: [first, second], experiment }: Setup): Parameters {
  const { kind } = experiment.data;
  if (kind === 'given') return { ...NO_DATA, data: kind, train: first.id, test: second.id };
  return { ...NO_DATA, data: kind, corpus: first.id };
}

export function chooseDesign(
  parameters: Parameters,
  composed: readonly RowSpec[],
  loaded?: Experiment,
): DesignChoice {
  const offered = [...composed, ...SYSTEM_ROWS];
  const origin = originOf(parameters, offered, loaded);
  const omitted = listOf(parameters.omit);
  const kept = origin.start.rows.filter(({ id }) => !omitted.includes(id));
  const added = listOf(parameters.add)
    .filter((id) => !kept.some((row) => row.id === id))
    .flatMap((id) => offered.find((row) => row.id === id) ?? []);
  const rows = [...kept, ...added].slice(0, MAX_ROWS);
  const baseline = (rows.find(({ id }) => id === origin.start.baseline) ?? rows.at(0))?.id;
  return { ...origin, offered, design: { ...origin.start, rows, baseline } };
}

function originOf(
  { preset = '', of, own }: Parameters,
  offered: readonly RowSpec[],
  loaded: Experiment | undefined,
): Omit<DesignChoice, 'design' | 'offered'> {
  if (preset === OWN_COMPARISON) return { preset, start: BLANK };
  if (preset === LOADED_RECIPE && loaded) return { preset, start: loaded };
  const sweep = findSweep(preset);
  if (sweep) {
    const subjects = offered.filter(({ recipe }) => sweep.appliesTo(recipe));
    // An address must mean the same in every browser, whatever systems that one keeps.
    const linked = new Set([...(unpack(own)?.rows ?? []), ...SYSTEM_ROWS].map(({ id }) => id));
    const usual = subjects.filter(({ id }) => linked.has(id));
    const subject =
      subjects.find(({ id }) => id === of) ??
      usual.find(({ recipe }) => recipe.family === 'thesis') ??
      usual[0];
    const built = sweep.build(subject.recipe, subject.tune);
    const start = { ...built, rows: built.rows.map(described) };
    return { preset, start, sweep: { subject, subjects } };
  }
  const table = findPreset(preset) ?? PRESETS[0];
  return { preset: table.name, start: table, summary: table.summary };
}

/** The changes to the address that put a row into the table, or take it out. */
export function withRow(
  { add, omit }: Parameters,
  start: Design,
  id: string,
  present: boolean,
): Parameters {
  const others = (list: string | undefined): string[] => listOf(list).filter((item) => item !== id);
  const isOriginal = start.rows.some((row) => row.id === id);
  return {
    add: textOf(present && !isOriginal ? [...others(add), id] : others(add)),
    omit: textOf(!present && isOriginal ? [...others(omit), id] : others(omit)),
  };
}

// A loaded recipe's ids may hold commas.
function listOf(text: string | undefined): string[] {
  return [...new Set(text?.split(','))].map((item) => item.replaceAll('%2C', ','));
}

function textOf(items: readonly string[]): string | undefined {
  return items.map((item) => item.replaceAll(',', '%2C')).join(',') || undefined;
}
