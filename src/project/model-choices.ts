// The models that a view can offer: the shipped ones, the user's own, and those "on loan" from
// another view.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { ResolverModel } from '../core/resolve/model.ts';
import { findShipped, shippedOf, SHIPPED_MODELS } from '../core/resolve/systems.ts';
import { counted } from '../core/util/words.ts';
import type { ModelRef } from '../jobs/resources.ts';
import { useModels } from './models.ts';

export type { ModelRef };

export interface ModelChoice {
  /** The model's name in addresses. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly group: 'shipped' | 'papers' | 'own';
}

/** A model that another view has opened in the reader, and that the user has not kept. */
export interface Loan {
  readonly model: ResolverModel;
  /** Says where it comes from. */
  readonly origin: string;
  /** The place to go back to. */
  readonly from: { view: string; parameters: Readonly<Record<string, string | undefined>> };
}

/**
 * This many loans are kept: enough for Back and Forward, without holding every model of every run
 * in memory.
 */
const KEPT_LOANS = 12;

const useLoans = create<{ loans: readonly Loan[] }>(() => ({ loans: [] }));

export function lendModel(loan: Loan): void {
  useLoans.setState(({ loans }) => ({
    loans: [loan, ...loans.filter(({ model }) => model.name !== loan.model.name)].slice(
      0,
      KEPT_LOANS,
    ),
  }));
}

export function useLoan(name: string | undefined): Loan | undefined {
  return useLoans(({ loans }) => loans.find(({ model }) => model.name === name));
}

/** The model that an address names, if this browser has it. */
export function findModel(name: string | undefined): ModelRef | undefined {
  const lent = useLoans.getState().loans.map(({ model }) => model);
  const own = [...useModels.getState().models, ...lent].find((model) => model.name === name);
  return own ?? findShipped(name ?? '')?.name;
}

export function useModel(name: string | undefined): ModelRef | undefined {
  useLoan(name);
  useModels();
  return findModel(name);
}

export function nameOfModel(model: ModelRef): string {
  return typeof model === 'string' ? model : model.name;
}

export function titleOfModel(model: ModelRef): string {
  return typeof model === 'string' ? (findShipped(model)?.title ?? model) : model.name;
}

/** What every view offers, with the shipped models first. */
export function useModelChoices(): readonly ModelChoice[] {
  const own = useModels(({ models }) => models);
  return useMemo(() => [...SHIPPED_MODELS, ...own.map(choiceOf)], [own]);
}

function choiceOf(model: ResolverModel): ModelChoice {
  return { name: model.name, title: model.name, summary: describeModel(model), group: 'own' };
}

/** What a user's model is, and how much it learnt from. */
export function describeModel({ recipe, trainedOn, adaptedTo }: ResolverModel): string {
  const base = shippedOf(recipe.name);
  return base && adaptedTo
    ? `${base.title}, adapted to ${counted(adaptedTo.length, 'document')}.`
    : `${recipe.name}, trained on ${counted(trainedOn.length, 'document')}.`;
}
