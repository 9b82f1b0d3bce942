import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS, experimentOf } from '../../../core/experiment/experiment.ts';
import { PRESETS, SWEEPS } from '../../../core/experiment/presets.ts';
import type { Parameters } from '../../../ui/place.ts';
import { pack, parametersOf, settingsOf, unpack } from '../address.ts';
import { chooseDesign, withRow } from './setup.ts';

const idsOf = (parameters: Parameters) =>
  chooseDesign(parameters, []).design.rows.map(({ id }) => id);

describe('the setup in the address', () => {
  it('adds rows to a preset and leaves rows out, and forgets a change that is undone', () => {
    const start = PRESETS[0];
    const added = withRow({}, start, 'head-match', true);
    const changed = withRow(added, start, 'base', false);
    expect(idsOf(changed)).toEqual(['spec-models', 'spec-features', 'head-match']);
    expect(chooseDesign(changed, []).design.baseline).toBe('spec-models');
    expect(withRow(changed, start, 'base', true)).toEqual(added);
  });

  it('ignores unknown and repeated systems', () => {
    expect(idsOf({ preset: 'comparison', add: 'base,nothing,base' })).toEqual(['base']);
  });

  it.each(SWEEPS)('finds a system that the sweep $name applies to', ({ name, appliesTo }) => {
    const { sweep } = chooseDesign({ preset: name, of: 'singletons' }, []);
    expect(appliesTo(sweep!.subject.recipe)).toBe(true);
  });

  it('carries every setting', () => {
    const settings = {
      data: { kind: 'split', testShare: 1 / 3 },
      input: { mentions: 'predicted', syntax: 'predicted' },
      scoring: { match: 'head', singletons: 'drop', zeros: 'linear' },
      seed: 0,
    } as const;
    expect(settingsOf(parametersOf(settings), true)).toEqual(settings);
  });

  it('takes the default for a setting that is wrong', () => {
    expect(settingsOf({ data: 'x', seed: '-1', match: 'y' }, true)).toEqual(DEFAULT_SETTINGS);
    expect(settingsOf({ data: 'folds', folds: '1' }, true).data).toEqual({
      kind: 'folds',
      folds: 5,
    });
  });

  it('has no more folds than documents, unless the address asks for them', () => {
    expect(settingsOf({ data: 'folds' }, false, 3).data).toMatchObject({ folds: 3 });
    expect(settingsOf({ data: 'folds', folds: '4' }, false, 3).data).toMatchObject({ folds: 4 });
  });

  it('packs a recipe, and refuses one that was cut short', () => {
    const experiment = experimentOf({ ...PRESETS[2], title: 'λ 🙂' });
    const packed = pack(experiment);
    expect(unpack(packed)).toEqual(experiment);
    expect(unpack(packed.slice(0, -40))).toBeUndefined();
  });
});
