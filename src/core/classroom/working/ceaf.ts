import { earliestBestMatching } from '../../eval/metrics/assignment.ts';
import { counted } from '../../util/words.ts';
import { decimalOf, dividedBy, fraction, sumOf, type Fraction } from './fraction.ts';
import { chainsIn, mentionsIn, sharedBy, type Chain, type Side, type Sides } from './grouping.ts';
import {
  added,
  asCounted,
  equalsScore,
  litWhole,
  PHASES,
  shown,
  unlessEmpty,
  workingFrom,
  type Formula,
  type Half,
  type SimilarityTable,
  type Step,
  type Working,
} from './step.ts';

/** What counts equally in the score: each mention in CEAF-m, and each chain in CEAF-e. */
type Unit = 'mention' | 'chain';

const SIMILARITY = {
  mention: 'Two chains are as similar as the number of mentions that they share.',
  chain: 'Similarity is twice the shared mentions, over both sizes added: 1 for identical chains.',
};

export function ceafWorking(sides: Sides, unit: Unit): Working {
  const keys = chainsIn(sides.key, 'key');
  const responses = chainsIn(sides.response, 'response');
  const cells = keys.map((key) => responses.map((response) => similarity(key, response, unit)));
  const edges = cells
    .flatMap((row, left) => row.map((cell, right) => ({ left, right, weight: decimalOf(cell) })))
    .filter(({ weight }) => weight > 0);
  const best = earliestBestMatching(edges).sort((a, b) => a.left - b.left);
  const table = { keys, responses, cells, marked: best };
  const total = sumOf(best.map(({ left, right }) => cells[left][right]));

  const rows = keys.map((key, row): Step => {
    const marked = edges.filter(({ left }) => left === row);
    const met = marked.map(({ right }) => responses[right]);
    return {
      id: `Alignment.${key.name}`,
      phase: 'Alignment',
      title: `Compare ${key.name} with each response chain`,
      explanation:
        met.length > 0 ? SIMILARITY[unit] : `The response has no mention of ${key.name}.`,
      formulas: met.map((response) => similarityFormula(key, response, unit)),
      figure: { kind: 'table', ...table, cells: cells.slice(0, row + 1), marked },
      lit: { key: key.mentions, response: key.mentions },
    };
  });

  const half = (side: Side): Half => {
    const count = (unit === 'chain' ? chainsIn(sides[side], side) : mentionsIn(sides[side])).length;
    const value = dividedBy(total, fraction(count));
    const share = { top: [shown(total)], bottom: [`${count}`] };
    const step: Step = {
      id: `${PHASES[side]}.total`,
      phase: PHASES[side],
      title: `Divide by the ${side}’s ${unit}s`,
      explanation: unlessEmpty(
        count,
        side,
        unit,
        `The ${side} has ${counted(count, unit)}, so against itself it would total ${count}.`,
      ),
      formulas: [[PHASES[side], '=', share, ...equalsScore(value)]],
      figure: { kind: 'table', ...table },
      lit: litWhole(sides, side),
    };
    return { steps: [step], value };
  };
  return workingFrom(half, [...rows, alignmentStep(table, total)]);
}

function similarity(key: Chain, response: Chain, unit: Unit): Fraction {
  const shared = sharedBy(key, response).length;
  if (unit === 'mention' || shared === 0) return fraction(shared);
  return fraction(2 * shared, key.mentions.length + response.mentions.length);
}

function similarityFormula(key: Chain, response: Chain, unit: Unit): Formula {
  const shared = sharedBy(key, response).length;
  const names = `${key.name} and ${response.name}`;
  if (unit === 'mention') return [`${names} share ${counted(shared, 'mention')}`];
  const sizes = [`${key.mentions.length}`, '+', `${response.mentions.length}`];
  const dice = { top: ['2', '×', `${shared}`], bottom: sizes };
  return [`${names}:`, dice, '=', similarity(key, response, unit)];
}

function alignmentStep(table: SimilarityTable, total: Fraction): Step {
  const { keys, responses, cells, marked } = table;
  const pairs = marked.map(({ left, right }) => [keys[left], responses[right]]);
  const unpaired = [...keys, ...responses].filter((chain) => !pairs.flat().includes(chain));
  const shared = pairs.flatMap(([key, response]) => sharedBy(key, response));
  const rule = 'Take at most one cell from each row and column, for the greatest total.';
  const addends = added(marked.map(({ left, right }) => asCounted(cells[left][right])));
  return {
    id: 'Alignment.best',
    phase: 'Alignment',
    title: 'Pair the chains, one to one',
    explanation:
      unpaired.length === 0
        ? rule
        : `${rule} Left without a partner, and earning nothing: ${unpaired.map(({ name }) => name).join(', ')}.`,
    formulas: [['Total', '=', ...addends, '=', shown(total)]],
    figure: { kind: 'table', ...table },
    lit: { key: shared, response: shared },
  };
}
