import { ArrowDownToLine, Combine, Merge, Split, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Entity, EntityId, Layer, MentionId } from '../../../core/doc/layer.ts';
import { counted } from '../../../core/util/words.ts';
import { useSchemeOf } from '../../../ui/workspace/use-scheme.ts';
import { storedSchemeOf } from '../../../project/schemes.ts';
import common from '../../../ui/common/common.module.css';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { TextField } from '../../../ui/kit/fields.tsx';
import { Picker, type Choice } from '../../../ui/kit/picker.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { typesInUse } from '../../../ui/text-view/entity-search.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { CharactersLink } from '../../../ui/workspace/characters-link.tsx';
import { mark, useMarked } from '../cursor.ts';
import type { Editing, MentionProps } from '../editing.ts';
import { EntityPicker } from '../entity-picker.tsx';
import { EntityLabel, entityName } from './labels.tsx';
import { ListedField } from './listed-field.tsx';
import styles from './panels.module.css';

const USUAL_TYPES = ['person', 'place', 'organization', 'object', 'event', 'time', 'abstract'];

/** What can be done to the selected mention's entity as a whole. */
export function EntityDetails({ editing, mention }: MentionProps): ReactElement | null {
  const { layer, edit } = editing;
  const { mentions } = indexLayer(layer);
  const incoming = useMarked().mentions.filter(
    (id) => mentions.has(id) && mentions.get(id)?.entity !== mention.entity,
  );
  const entity = layer.entities.find(({ id }) => id === mention.entity);
  if (!entity) return null;
  const { id, splitAntecedents = [] } = entity;

  return (
    <section className={styles.details} aria-label="Selected entity">
      <div className={styles.captioned}>
        <span aria-hidden>Name</span>
        <TextField
          key={id}
          label="Entity name"
          value={entity.name ?? ''}
          placeholder={entityName(editing, id)}
          onCommit={(name) => edit({ kind: 'renameEntity', entity: id, name })}
        />
        <IconButton
          icon={Trash2}
          label="Delete the entity and its mentions"
          onClick={() => edit({ kind: 'removeEntity', entity: id })}
        />
      </div>
      <div className={styles.captioned}>
        <span aria-hidden>Type</span>
        <EntityTypeField key={id} entry={editing.entry} layer={layer} entity={entity} edit={edit} />
      </div>
      <div className={styles.actions}>
        <EntityPicker
          editing={editing}
          label="Merge into"
          trigger={<Button icon={Merge}>Merge into</Button>}
          except={[id]}
          onChoose={(into) => edit({ kind: 'mergeEntities', entities: [id], into })}
        />
        <SplitPicker editing={editing} mention={mention} />
        <EntityPicker
          editing={editing}
          label="Add a split antecedent"
          trigger={<Button icon={Combine}>Add a split antecedent</Button>}
          except={[id, ...splitAntecedents]}
          onChoose={(part) =>
            edit({
              kind: 'setSplitAntecedents',
              entity: id,
              antecedents: [...splitAntecedents, part],
            })
          }
        />
        {incoming.length > 0 && (
          <Button
            variant="primary"
            icon={ArrowDownToLine}
            onClick={() => {
              if (edit({ kind: 'moveMentions', mentions: incoming, entity: id }))
                mark({ mentions: [] });
            }}
          >
            Move {incoming.length} marked here
          </Button>
        )}
      </div>
      <SplitAntecedents editing={editing} entity={entity} />
      <CharactersLink layer={layer} mention={mention} />
    </section>
  );
}

interface EntityTypeFieldProps extends Pick<Editing, 'entry' | 'edit'> {
  readonly layer: Layer;
  readonly entity: Entity;
}

/** Render it with the entity's id as its React `key`, so that it starts afresh for each entity. */
export function EntityTypeField({
  entry,
  layer,
  entity,
  edit,
}: EntityTypeFieldProps): ReactElement {
  const { entityTypes } = useSchemeOf(entry);
  const isClosed = Boolean(storedSchemeOf([entry])?.entityTypes.length);
  const others = isClosed ? [] : [...typesInUse(layer.entities), ...USUAL_TYPES];
  return (
    <ListedField
      label="Entity type"
      value={entity.type ?? ''}
      placeholder={`Such as ${(entityTypes.find(({ value }) => value === 'person') ?? entityTypes.at(0))?.value ?? 'person'}`}
      listed={[...entityTypes, ...others.map((value) => ({ value }))]}
      onCommit={(type) => edit({ kind: 'setEntityType', entity: entity.id, type })}
    />
  );
}

function SplitPicker({ editing: { layer, edit }, mention }: MentionProps): ReactElement {
  const marks = useMarked().mentions;
  const members = indexLayer(layer).chains.get(mention.entity) ?? [];
  const search = (query: string): Choice[] => {
    const chain = members.map(({ id }) => id);
    const isMarked = new Set(marks);
    const ways: [label: string, mentions: MentionId[], chosen?: MentionId[]][] = [
      ['The marked mentions', chain.filter((id) => isMarked.has(id))],
      ['From this mention on', chain.slice(chain.indexOf(mention.id)), [mention.id]],
      ['This mention alone', [mention.id]],
    ];
    return ways
      .filter(([, mentions]) => mentions.length > 0 && mentions.length < chain.length)
      .filter(([way]) => way.toLowerCase().includes(query.toLowerCase()))
      .map(([way, mentions, chosen]) => ({
        key: way,
        label: `${way} (${counted(mentions.length, 'mention')})`,
        choose: () => {
          if (edit({ kind: 'splitEntity', mentions, chosen })) mark({ mentions: [] });
        },
      }));
  };
  const trigger = (
    <Button icon={Split} disabled={members.length < 2}>
      Split
    </Button>
  );
  return <Picker label="Split off" trigger={trigger} search={search} />;
}

function SplitAntecedents({
  editing,
  entity,
}: {
  editing: Editing;
  entity: Entity;
}): ReactElement | null {
  const parts = entity.splitAntecedents ?? [];
  if (parts.length === 0) return null;
  const remove = (part: EntityId): boolean =>
    editing.edit({
      kind: 'setSplitAntecedents',
      entity: entity.id,
      antecedents: parts.filter((other) => other !== part),
    });
  return (
    <div>
      <span className={common.caption}>
        <Term gloss={GLOSSARY.splitAntecedents}>Split antecedents</Term>
      </span>
      {parts.map((part) => (
        <div key={part} className={styles.line}>
          <EntityLabel editing={editing} entity={part} />
          <span className={styles.grow} />
          <IconButton
            icon={X}
            label={`Remove the antecedent “${entityName(editing, part)}”`}
            onClick={() => remove(part)}
          />
        </div>
      ))}
    </div>
  );
}
