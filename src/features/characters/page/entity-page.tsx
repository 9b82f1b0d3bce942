// All that a layer says of one entity.
import { BookOpenText, Merge } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { isOpen } from '../../../core/characters/groups.ts';
import { entityWithId } from '../../../core/doc/edit/records.ts';
import type { EntityId } from '../../../core/doc/layer.ts';
import { hullOf } from '../../../core/doc/span.ts';
import { counted } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { Button } from '../../../ui/kit/button.tsx';
import { TextField } from '../../../ui/kit/fields.tsx';
import { entityStyles } from '../../../ui/text-view/entity-styles.ts';
import { EntityPicker, EntityTypeField } from '../../annotate/index.ts';
import { openPassage } from '../address.ts';
import { nameOf } from '../passage.tsx';
import type { Subject } from '../subject.ts';
import { ListDialog } from './list-dialog.tsx';
import { chainOf } from './lists.ts';
import styles from './page.module.css';
import { Company, Forms, Presence, Speech, type SectionProps } from './sections.tsx';

/** How far each page was scrolled, so that Back from a passage finds the place. */
const scrolled = new Map<string, number>();

/** Render it with the entity as its React key, so that each entity starts with fresh state. */
export function EntityPage(props: SectionProps): ReactElement {
  const { subject, entity } = props;
  const { colour, name } = entityStyles(subject.document, subject.layer).get(entity)!;
  const page = useRef<HTMLElement>(null);
  const place = `${subject.entry.id} ${entity}`;
  useLayoutEffect(() => {
    page.current!.scrollTop = scrolled.get(place) ?? 0;
  }, [place]);
  useEffect(() => {
    // A correction often removes the control that made it.
    if (subject && document.activeElement === document.body)
      page.current!.focus({ preventScroll: true });
  }, [subject]);
  return (
    <article
      ref={page}
      className={styles.page}
      style={{ '--entity': colour } as CSSProperties}
      aria-label={name}
      tabIndex={-1}
      onScroll={({ currentTarget }) => scrolled.set(place, currentTarget.scrollTop)}
    >
      <div className={styles.sheet}>
        <Identity {...props} />
        <Forms {...props} />
        <Presence {...props} />
        <div className={styles.halves}>
          <Speech {...props} />
          <Company {...props} />
        </div>
      </div>
      <ListDialog {...props} />
    </article>
  );
}

function Identity({ subject, entity }: { subject: Subject; entity: EntityId }): ReactElement {
  const { document, layer, edit } = subject;
  const { index, name } = entityStyles(document, layer).get(entity)!;
  const chain = chainOf(subject, entity);
  const record = entityWithId(layer, entity);
  const decided = chain.filter((mention) => !isOpen(mention)).length;
  const merge = (into: EntityId): boolean =>
    edit(
      { kind: 'mergeEntities', entities: [entity], into },
      `Merged “${name}” into “${nameOf(subject, into)}”.`,
    );
  return (
    <header className={styles.identity}>
      <div>
        <h2 dir="auto">
          {name}
          <sub aria-hidden>{index}</sub>
        </h2>
        <p className={common.note}>
          {counted(chain.length, 'mention')}
          {decided > 0 && `, ${decided.toLocaleString('en')} decided by a person`}
        </p>
      </div>
      <div className={styles.fields}>
        <div>
          <span aria-hidden>Name</span>
          <TextField
            label="Entity name"
            value={record.name ?? ''}
            placeholder={name}
            onCommit={(typed) => edit({ kind: 'renameEntity', entity, name: typed })}
          />
        </div>
        <div>
          <span aria-hidden>Type</span>
          <EntityTypeField entry={subject.entry} layer={layer} entity={record} edit={edit} />
        </div>
        <EntityPicker
          editing={subject}
          label="Merge into"
          trigger={<Button icon={Merge}>Merge into</Button>}
          except={[entity]}
          onChoose={merge}
        />
        <Button icon={BookOpenText} onClick={() => openPassage(subject, hullOf(chain[0].spans))}>
          First mention
        </Button>
      </div>
    </header>
  );
}
