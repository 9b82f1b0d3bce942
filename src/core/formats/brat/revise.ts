// Writes an edited layer into the `.ann` file that it came from, keeping every other line.
import type { Document } from '../../doc/document.ts';
import {
  chainsOf,
  compareMentions,
  type EntityId,
  type Layer,
  type Mention,
} from '../../doc/layer.ts';
import { hullOf, spansKey } from '../../doc/span.ts';
import { quotationsOf } from '../../doc/speech.ts';
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { markedIfNotReferring } from '../build-layer.ts';
import { codePointOffsets } from '../input.ts';
import type { Losses } from '../losses.ts';
import {
  bridgeRelation,
  CATAPHOR_KEY,
  NAME_KEY,
  relationKind,
  SPLIT_TYPE,
  type Connection,
  type RelationKind,
} from './lines.ts';
import { UNTYPED } from './markables.ts';
import { originalOf, Revision, type BratFiles } from './revision.ts';
import { addSpeech, gistOf } from './speech.ts';
import {
  addAttribute,
  addNote,
  asName,
  bridgeType,
  fragmentsOf,
  nearestTo,
  placeOf,
} from './spelling.ts';

/** What the lines that stay already say. */
interface Said {
  /** A mention's id and a key. */
  readonly facts: Set<string>;
  readonly named: Set<EntityId>;
}

/** The file that was read, with its ids and every line that is still true, and then what is new. */
export function revise(document: Document, layer: Layer, files: BratFiles, losses: Losses): string {
  const revision = new Revision(files.written, originalOf(document, layer, files), layer, losses);
  const labelled = reviseBounds(revision, document);
  reviseSpeech(revision, document, labelled);
  reviseEvents(revision);
  reviseConnections(revision, labelled);
  reviseRemarks(revision, labelled);
  const { run } = revision.original.standoff;
  if (run && (!layer.run || revision.isGone(run.target))) revision.drop(run.line);
  return revision.toString();
}

/** Gives the mentions whose LitBank chain line still holds, each with its label. */
function reviseBounds(revision: Revision, document: Document): Map<Mention, string> {
  const { original, ids, losses } = revision;
  const points = codePointOffsets(document.text);
  const placeNow = ({ spans }: Mention): string | undefined => {
    const fragments = spans.flatMap((span) => fragmentsOf(document, span));
    return fragments.length > 0 ? placeOf(document.text, points, fragments) : undefined;
  };
  const typeNow = (mention: Mention): string | undefined =>
    mention.attributes?.etype ?? revision.entityNow(mention).type;
  const isSameText = document.text === original.document.text;
  const labelled = new Map<Mention, string>();

  original.standoff.bounds.forEach(({ id, line, type, fragments }, at) => {
    const counted = original.fragments[at].map(({ start, end }) => ({
      start: points[start],
      end: points[end],
    }));
    const isInPlace = isSameText && spansKey(counted) === spansKey(fragments);
    const fate = original.fateOf(id);
    if (!fate) {
      if (isInPlace) return;
      losses.add('annotations that cover no word, once the offsets have changed');
      return revision.drop(line);
    }
    const { was, now, moved } = fate;
    const place = now && placeNow(now);
    if (!now || !place) return revision.drop(line);
    const markable = original.markables.find(id, line)!;
    const before = revision.entityBefore(was);
    let newType = type;
    if (markable.chain === type) {
      const entity = revision.entityNow(now);
      if (entity.label === before.label && entity.name === before.name) labelled.set(now, type);
      else if (markable.id !== id) return revision.drop(line);
      else newType = asName(typeNow(now) ?? UNTYPED, losses);
    } else if (typeNow(now) !== (was.attributes?.etype ?? before.type)) {
      const form =
        markable.type && type.endsWith(`_${markable.type}`) && /^[A-Z]+$/.test(typeNow(now) ?? '');
      const prefix = form ? type.slice(0, type.indexOf('_') + 1) : '';
      newType = prefix + asName(typeNow(now) ?? UNTYPED, losses);
    }
    if (!ids.has(now) || markable.id === id) ids.set(now, id);
    if (moved || !isInPlace || newType !== type)
      revision.changes.set(line, `${id}\t${newType} ${place}`);
  });

  for (const mention of revision.layer.mentions) {
    const place = ids.has(mention) ? undefined : placeNow(mention);
    if (place)
      ids.set(
        mention,
        revision.added.add('T', `${asName(typeNow(mention) ?? UNTYPED, losses)} ${place}`),
      );
  }
  return labelled;
}

/** A quotation keeps its lines while they are all true, and otherwise gets new ones. */
function reviseSpeech(
  revision: Revision,
  document: Document,
  labelled: ReadonlyMap<Mention, string>,
): void {
  const { original, layer } = revision;
  const points = codePointOffsets(document.text);
  const wanted = new Set(
    quotationsOf(layer).flatMap((one) => {
      const fragments = fragmentsOf(document, one.span);
      return fragments.length > 0 ? gistOf(hullOf(fragments), one) : [];
    }),
  );
  const chains = new Map([...labelled].map(([{ entity }, label]) => [label, entity]));
  const entityOf = (id: string): EntityId =>
    revision.isGone(id) ? -1 : (original.fateOf(id)?.now?.entity ?? -1);
  const said = new Set<string>();
  original.standoff.speech.forEach(
    ({ bound, kind = 'quotation', speaker, chain = '', addressees, suggested, lines }, at) => {
      const { start, end } = original.spoken[at];
      const isInPlace =
        document.text === original.document.text &&
        spansKey([{ start: points[start], end: points[end] }]) ===
          spansKey([hullOf(bound.fragments)]);
      const parties = {
        speaker: speaker ? entityOf(speaker) : chains.get(chain),
        addressees: addressees.map(entityOf),
      };
      const gist = gistOf({ start, end }, { kind, suggested, ...parties });
      if (isInPlace && wanted.has(gist)) said.add(gist);
      else for (const line of lines) revision.drop(line);
    },
  );
  addSpeech(revision.added, layer, document, revision.ids, said);
}

/** An event goes with its trigger, and may itself have been the argument of another. */
function reviseEvents(revision: Revision): void {
  const { triggers, lines } = revision.original.standoff;
  for (const [id, trigger] of triggers) {
    if (!revision.isGone(trigger)) continue;
    revision.drop(lines.get(id)!);
    revision.losses.add('events whose trigger was deleted');
  }
  for (const id of triggers.keys()) {
    if (revision.isGone(id)) continue;
    const roles = revision.fieldsOf(lines.get(id)!).slice(1);
    const kept = roles.filter((role) => !revision.isGone(role.slice(role.lastIndexOf(':') + 1)));
    if (kept.length === roles.length) continue;
    revision.changes.set(lines.get(id)!, `${id}\t${kept.join(' ')}`);
    revision.losses.add('the arguments of events whose mentions were deleted');
  }
}

function kindOf({ type, isEquivalence }: Connection): RelationKind {
  const named = relationKind(type);
  return isEquivalence && named === 'other' ? 'identity' : named;
}

/** Keeps the relations and equivalences that still hold, and adds those that the layer needs. */
function reviseConnections(revision: Revision, labelled: ReadonlyMap<Mention, string>): void {
  const { original, ids, added, losses } = revision;
  const mentions = revision.layer.mentions.filter((mention) => ids.has(mention));
  const places = new Map(mentions.map((mention, at) => [mention, at]));
  const joined = new DisjointSets(mentions.length);
  const join = (a: Mention, b: Mention): void => void joined.union(places.get(a)!, places.get(b)!);
  const firstOfLabel = new Map<string, Mention>();
  for (const [mention, label] of labelled) {
    if (!firstOfLabel.has(label)) firstOfLabel.set(label, mention);
    join(firstOfLabel.get(label)!, mention);
  }

  const stated = new Set<string>();
  const holds = (connection: Connection, fromId: string, toId: string): boolean => {
    const [fromFate, toFate] = [original.fateOf(fromId), original.fateOf(toId)];
    if (!fromFate?.now || !toFate?.now) return true;
    const [from, to] = [fromFate.now, toFate.now];
    const kind = kindOf(connection);
    if (kind === 'identity' || kind === 'cataphora') {
      const first = compareMentions(from, to) <= 0 ? from : to;
      if (from.entity !== to.entity || (kind === 'cataphora' && !first.cataphor)) return false;
      join(from, to);
      return true;
    }
    // One within a chain was never shown, so nobody has taken it back.
    if (fromFate.was.entity === toFate.was.entity) return from.entity === to.entity;
    if (kind === 'split') {
      stated.add(`split ${from.entity} ${to.entity}`);
      return revision.entityNow(from).splitAntecedents?.includes(to.entity) ?? false;
    }
    const named = bridgeRelation(connection.type);
    stated.add(`bridge ${from.id} ${to.entity} ${named}`);
    return (from.bridges ?? []).some(
      ({ entity, relation }) => entity === to.entity && relation === named,
    );
  };
  for (const connection of original.standoff.connections) {
    const { line, type, members } = connection;
    const living = members.filter((id) => !revision.isGone(id));
    const kept = living.filter((id, at) => at === 0 || holds(connection, living[0], id));
    if (kept.length === members.length) continue;
    if (kept.length < 2) revision.drop(line);
    else revision.changes.set(line, `*\t${type} ${kept.join(' ')}`);
  }

  const chains = chainsOf({ ...revision.layer, mentions });
  const relate = (type: string, from: Mention, to: Mention, roles = ['Arg1', 'Arg2']): void =>
    void added.add(
      'R',
      `${asName(type, losses)} ${roles[0]}:${ids.get(from)} ${roles[1]}:${ids.get(to)}`,
    );
  const associate = (type: string, from: Mention, entity: EntityId): void => {
    const to = nearestTo(from, chains.get(entity) ?? []);
    if (to) relate(type, from, to);
  };
  // New links are made in the file's own manner.
  const model = original.standoff.connections.find((each) => kindOf(each) === 'identity');
  const manner = model && !model.isEquivalence && mannerOf(revision, model);
  for (const [entity, chain] of chains) {
    const apart: Mention[] = [];
    chain.slice(1).forEach((mention, at) => {
      if (joined.find(places.get(mention)!) === joined.find(places.get(chain[at])!)) return;
      join(mention, chain[at]);
      if (!manner) apart.push(mention);
      else if (manner.pointsBack) relate(model.type, mention, chain[at], manner.roles);
      else relate(model.type, chain[at], mention, manner.roles);
    });
    if (apart.length > 0)
      added.add(
        '*',
        `${model?.type ?? 'Coreference'} ${[chain[0], ...apart].map((each) => ids.get(each)).join(' ')}`,
      );
    for (const part of revision.entityNow(chain[0]).splitAntecedents ?? [])
      if (!stated.has(`split ${entity} ${part}`)) associate(SPLIT_TYPE, chain[0], part);
  }
  for (const mention of mentions) {
    for (const { entity, relation } of mention.bridges ?? [])
      if (!stated.has(`bridge ${mention.id} ${entity} ${relation}`))
        associate(bridgeType(relation, true), mention, entity);
  }
}

/** The names of a relation's roles, and whether the first is the later mention. */
function mannerOf(
  revision: Revision,
  { line }: Connection,
): { roles: string[]; pointsBack: boolean } {
  const ends = revision
    .fieldsOf(line)
    .slice(2, 4)
    .map((field) => field.split(':'));
  const [first, second] = ends.map((end) => revision.original.fateOf(end.at(-1)!)?.was);
  return {
    roles: ends.map((end, at) => (end.length > 1 ? end[0] : `Arg${at + 1}`)),
    pointsBack: !first || !second || compareMentions(first, second) > 0,
  };
}

/** Keeps the attributes, notes and normalisations that nobody changed, and adds the others. */
function reviseRemarks(revision: Revision, labelled: ReadonlyMap<Mention, string>): void {
  const said: Said = {
    facts: new Set(),
    named: new Set([...labelled.keys()].map(({ entity }) => entity)),
  };
  for (const mention of labelled.keys()) said.facts.add(`${mention.id} identity`);
  noteImplied(revision, said);
  keepRemarks(revision, said);
  const { added, losses } = revision;
  for (const mention of revision.layer.mentions) {
    const id = revision.ids.get(mention);
    if (!id) continue;
    const isNew = (key: string): boolean => !said.facts.has(`${mention.id} ${key}`);
    const { name } = revision.entityNow(mention);
    if (mention.cataphor && isNew(CATAPHOR_KEY)) added.add('A', `${CATAPHOR_KEY} ${id}`);
    if (name && !said.named.has(mention.entity) && !mention.attributes?.identity) {
      addNote(added, NAME_KEY, id, name, losses);
      said.named.add(mention.entity);
    }
    for (const [key, value] of Object.entries(mention.attributes ?? {})) {
      if (key === 'etype' || !isNew(key)) continue;
      if (key === 'identity') addNote(added, NAME_KEY, id, value, losses);
      else if (key === 'reference' && /^\S+:\S+$/.test(value))
        added.add('N', `Reference ${id} ${value}`, name ?? '');
      else addAttribute(added, id, key, value, losses);
    }
  }
}

/** A LitBank type gives a form, and a Cataphora relation a cataphor. A file may have its own word for not referring. */
function noteImplied(revision: Revision, { facts }: Said): void {
  const { original } = revision;
  for (const mention of revision.layer.mentions) {
    const { referring, ...attributes } = mention.attributes ?? {};
    const type = attributes.etype ?? revision.entityNow(mention).type;
    const implied = markedIfNotReferring({ type, attributes })?.referring;
    if (referring && referring === implied) facts.add(`${mention.id} referring`);
  }
  for (const { id, line, type } of original.standoff.bounds) {
    const now = original.fateOf(id)?.now;
    const form = /^(PROP|NOM|PRON)_/.exec(revision.changes.get(line)?.split('\t')[1] ?? type)?.[1];
    if (now && form && form === now.attributes?.form) facts.add(`${now.id} form`);
  }
  for (const { type, line, members } of original.standoff.connections) {
    if (relationKind(type) !== 'cataphora' || revision.changes.has(line)) continue;
    const [first] = members.flatMap((id) => original.fateOf(id)?.now ?? []).sort(compareMentions);
    if (first) facts.add(`${first.id} ${CATAPHOR_KEY}`);
  }
}

function keepRemarks(revision: Revision, { facts, named }: Said): void {
  for (const { line, target, key, value } of revision.original.standoff.remarks) {
    const [id] = revision.fieldsOf(line);
    if (revision.isGone(target)) {
      revision.drop(line);
      continue;
    }
    const { was, now } = revision.original.fateOf(target) ?? {};
    // The name of a normalisation follows its reference, and goes if that went.
    if (!was || !now || revision.changes.has(line)) continue;
    if (key === NAME_KEY) {
      const { name } = revision.entityNow(now);
      const before = was.attributes?.identity ?? revision.entityBefore(was).name;
      const isSame = (now.attributes?.identity ?? name) === before;
      if (isSame) facts.add(`${now.id} identity`);
      if (isSame && value === name) named.add(now.entity);
      if (!isSame && !id.startsWith('N')) revision.drop(line);
      continue;
    }
    const isSame =
      key === CATAPHOR_KEY && value === 'true'
        ? now.cataphor
        : now.attributes?.[key] === (key === 'suggested' ? value : was.attributes?.[key]);
    if (isSame) facts.add(`${now.id} ${key}`);
    else revision.drop(line);
  }
}
