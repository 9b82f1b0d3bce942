// Which of an MMAX2 project's sets and pointers make chains, and which of its levels make one layer.
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { quoted } from '../input.ts';
import type { Level, Markable } from './levels.ts';

export interface Pointer {
  readonly from: Markable;
  readonly name: string;
  readonly targets: readonly Markable[];
}

/** Levels that point at each other, and so are one annotation. */
export interface Annotation {
  readonly levels: readonly Level[];
  /** Those of its levels, and those of other levels that they point at. */
  readonly markables: readonly Markable[];
  readonly pointers: readonly Pointer[];
  /** For each level, the attribute whose sets are its chains. */
  readonly chainSets: ReadonlyMap<Level, string>;
  isIdentity(name: string): boolean;
}

export const MENTION_LEVEL =
  /coref|anaph|mention|markable|primmark|secmark|^(nps?|phrases?|entit\w+)$/i;
/** PoCoS divides the markables of one annotation among these. */
const POCOS_LEVEL = /^(primmark|secmark|groups)$/i;
const IDENTITY = /coref|chain|ident|entity|ante|anaph|cataph|^ref|_ref$|^member$/;
/** ARRAU numbers the second reading of an ambiguous anaphor. */
const NOT_IDENTITY = /bridg|related|associat|part|subset|poss|align|ambig|alternat|appos|pred|_2$/;

export function annotationsOf(levels: readonly Level[]): Annotation[] {
  const isIdentity = identityTest(levels);
  const makesChains = (level: Level): boolean => relationsOf(level).some(isIdentity);
  const chained = levels.filter(makesChains);
  const marked = levels.filter(
    (level) =>
      chained.includes(level) ||
      POCOS_LEVEL.test(level.name) ||
      (chained.length === 0 && MENTION_LEVEL.test(level.name)),
  );
  const pointersOf = pointerReader(levels);
  const pointers = marked.map(pointersOf);
  const joined = new DisjointSets(marked.length);
  marked.forEach((level, at) => {
    const reached = new Set(pointers[at].flatMap(({ targets }) => targets.map((to) => to.level)));
    marked.forEach((other, place) => {
      const isPocos = level.name !== other.name && [level, other].every(isPocosLevel);
      if (reached.has(other) || isPocos) joined.union(at, place);
    });
  });
  return joined.groups().map((places) => {
    const own = places.map((at) => marked[at]);
    const arrows = places.flatMap((at) => pointers[at]);
    const markables = new Set([
      ...own.flatMap((level) => level.markables),
      ...arrows.flatMap(({ targets }) => targets),
    ]);
    const chainSets = own.flatMap((level): [Level, string][] => {
      const name = relationsOf(level, 'set')
        .filter((set) => isIdentity(set) && level.markables.some(({ values }) => values.has(set)))
        .sort((a, b) => Number(b.includes('coref')) - Number(a.includes('coref')))
        .at(0);
      return name === undefined ? [] : [[level, name]];
    });
    return {
      levels: own,
      markables: [...markables],
      pointers: arrows,
      chainSets: new Map(chainSets),
      isIdentity,
    };
  });
}

function isPocosLevel({ name }: Level): boolean {
  return POCOS_LEVEL.test(name);
}

function relationsOf({ kinds }: Level, only?: 'set' | 'pointer'): string[] {
  const wanted: string[] = only ? [only] : ['set', 'pointer'];
  return [...kinds].flatMap(([name, kind]) => (wanted.includes(kind) ? name : []));
}

/** A project names its own attributes. If no name is telling, its first set or pointer is taken. */
function identityTest(levels: readonly Level[]): (name: string) => boolean {
  const isTelling = (name: string): boolean => IDENTITY.test(name) && !NOT_IDENTITY.test(name);
  if (levels.some((level) => relationsOf(level).some(isTelling))) return isTelling;
  const named = levels.filter(({ name }) => MENTION_LEVEL.test(name));
  const guess = (['set', 'pointer'] as const)
    .flatMap((kind) =>
      (named.length > 0 ? named : levels).flatMap((level) =>
        relationsOf(level, kind).map((name) => ({ level, name })),
      ),
    )
    .find(({ name }) => !NOT_IDENTITY.test(name));
  guess?.level.input.warn(`the attribute ${quoted(guess.name)} was taken for coreference`);
  return (name) => name === guess?.name;
}

/** A pointer lists its targets with semicolons, and puts `level:` before one on another level. */
function pointerReader(levels: readonly Level[]): (level: Level) => Pointer[] {
  const byName = new Map(levels.map((level) => [level.name.toLowerCase(), level]));
  const byId = new Map(
    levels.map((level) => [level, new Map(level.markables.map((one) => [one.id, one]))]),
  );
  const targetOf = (written: string, { level, line }: Markable): Markable[] => {
    const colon = written.indexOf(':');
    const prefix = written.slice(0, Math.max(colon, 0)).toLowerCase();
    const home = colon < 0 || prefix === level.name.toLowerCase() ? level : byName.get(prefix);
    const target = home && byId.get(home)!.get(written.slice(colon + 1));
    if (target) return [target];
    level.input.warn(`a pointer to ${quoted(written)}, which does not exist, was left out`, line);
    return [];
  };
  return (level) =>
    level.markables.flatMap((from) =>
      [...from.values].flatMap(([name, value]) => {
        if (level.kinds.get(name) !== 'pointer') return [];
        const written = value.split(/[;,]/).flatMap((one) => one.trim() || []);
        const targets = new Set(written.flatMap((one) => targetOf(one, from)));
        targets.delete(from);
        return targets.size > 0 ? { from, name, targets: [...targets] } : [];
      }),
    );
}
