// The inspector while annotating: the marked mentions, the selected one, or the marked words.
import { Check, MessageSquareQuote, MousePointerClick, MoveRight, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { textOf } from '../../../core/doc/document.ts';
import type { Command } from '../../../core/doc/edit/command.ts';
import type { Layer, Mention, Provenance } from '../../../core/doc/layer.ts';
import { quotationsAround } from '../../../core/doc/speech.ts';
import { counted } from '../../../core/util/words.ts';
import { titleOfModel } from '../../../project/model-choices.ts';
import { useSchemeOf } from '../../../ui/workspace/use-scheme.ts';
import common from '../../../ui/common/common.module.css';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { EmptyState } from '../../../ui/kit/notice.tsx';
import { Chooser } from '../../../ui/kit/picker.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { entityStyles } from '../../../ui/text-view/entity-styles.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import inspector from '../../../ui/workspace/inspector.module.css';
import { Section } from '../../../ui/workspace/section.tsx';
import { SPEECH_TITLES, SpeechFacts } from '../../../ui/workspace/speech-facts.tsx';
import { mark, useMarked } from '../cursor.ts';
import type { Editing, MentionProps, SelectionProps } from '../editing.ts';
import { EntityPicker } from '../entity-picker.tsx';
import { speakSelection } from '../speech/speaking.ts';
import { MentionAttributes } from './attributes.tsx';
import { MentionFields } from './fields.tsx';
import { KeepFocus } from './keep-focus.tsx';
import { EntityLabel } from './labels.tsx';
import { MarkedWords } from './marked-words.tsx';
import { Bridges, MentionLink } from './mention-link.tsx';
import { MentionWords } from './mention-words.tsx';
import styles from './panels.module.css';

const MENTIONS_NAMED = 8;

export function EditInspector(props: SelectionProps): ReactElement {
  return (
    <KeepFocus>
      <Selected {...props} />
    </KeepFocus>
  );
}

function Selected({ editing, mention, onSelect }: SelectionProps): ReactElement {
  const { document, layer } = editing;
  const marked = useMarked();
  const { mentions } = indexLayer(layer);
  const several = marked.mentions.flatMap((id) => mentions.get(id) ?? []);
  const hasSeveral = several.some((other) => other.id !== mention?.id);
  const words = marked.words.filter(({ end }) => end <= document.tokens.length);

  if (!mention && !hasSeveral && words.length === 0) {
    return (
      <EmptyState icon={MousePointerClick} title="Select a mention or words">
        Choose a <Term gloss={GLOSSARY.mention}>mention</Term> to change its entity, edges or link.
        Mark words to fix a token or a sentence break, or to insert a zero.
      </EmptyState>
    );
  }
  return (
    <div className={inspector.inspector}>
      {hasSeveral && <MarkedMentions editing={editing} mentions={several} />}
      {mention && <SelectedMention key={mention.id} editing={editing} mention={mention} />}
      {words.length > 0 && (
        <MarkedWords editing={editing} words={words[words.length - 1]} onSelect={onSelect} />
      )}
    </div>
  );
}

function SelectedMention(props: MentionProps): ReactElement {
  const { editing, mention } = props;
  const { document, layer, edit } = editing;
  const entity = entityStyles(document, layer).get(mention.entity);
  const chain = indexLayer(layer).chains.get(mention.entity) ?? [];
  const mentions = [mention.id];
  const scheme = useSchemeOf(editing.entry);
  return (
    <>
      <div>
        <div className={inspector.target}>
          <h2 className={inspector.words} dir="auto">
            {textOf(document, mention.spans)}
            <sub style={{ color: entity?.colour }}>{entity?.index}</sub>
          </h2>
          <IconButton
            icon={Trash2}
            label="Delete the mention"
            onClick={() => edit({ kind: 'removeMentions', mentions })}
          />
        </div>
        <p className={common.note}>
          {chain.indexOf(mention) + 1} of {chain.length} · {provenanceOf(mention, layer)}
        </p>
      </div>
      {mention.suggested && (
        <div className={styles.actions} role="group" aria-label="Suggestion">
          <Button
            variant="primary"
            icon={Check}
            onClick={() => edit({ kind: 'acceptSuggestions', mentions })}
          >
            Accept
          </Button>
          <Button icon={X} onClick={() => edit({ kind: 'rejectSuggestions', mentions })}>
            Reject
          </Button>
        </div>
      )}
      <Section title="Entity">
        <EntityPicker
          editing={editing}
          label="Move to the entity"
          trigger={
            <Chooser caption="Entity">
              <EntityLabel editing={editing} entity={mention.entity} />
            </Chooser>
          }
          except={[mention.entity]}
          onChoose={(target) => edit({ kind: 'moveMentions', mentions, entity: target })}
          onNew={
            chain.length > 1
              ? () => edit({ kind: 'moveMentions', mentions, entity: 'new' })
              : undefined
          }
        />
      </Section>
      <MentionFields {...props} scheme={scheme} />
      <Speech {...props} />
      <MentionWords {...props} />
      <MentionLink {...props} />
      <Bridges {...props} relations={scheme.bridgeRelations} />
      <MentionAttributes {...props} scheme={scheme} />
    </>
  );
}

function Speech({ editing, mention }: MentionProps): ReactElement | undefined {
  const quotation = quotationsAround(editing.layer, mention.spans[0]).at(0);
  if (!quotation) return undefined;
  return (
    <Section title={SPEECH_TITLES[quotation.kind]}>
      <SpeechFacts
        quotation={quotation}
        draw={(entity) => <EntityLabel editing={editing} entity={entity} />}
      />
      <div className={inspector.target}>
        <p className={common.note}>{provenanceOf(quotation, editing.layer)}</p>
        <Button icon={MessageSquareQuote} onClick={() => speakSelection(editing)}>
          Change
        </Button>
      </div>
    </Section>
  );
}

function provenanceOf({ by, suggested }: Provenance, { origin }: Layer): string {
  if (suggested) return `suggested by ${by ? titleOfModel(by) : 'a model'}`;
  if (by) return `decided by ${by}`;
  return origin === 'run' ? 'predicted' : 'from the file';
}

function MarkedMentions({
  editing,
  mentions: marked,
}: {
  editing: Editing;
  mentions: readonly Mention[];
}): ReactElement {
  const mentions = marked.map(({ id }) => id);
  const suggested = marked.filter((mention) => mention.suggested).map(({ id }) => id);
  const words = marked.slice(0, MENTIONS_NAMED).map(({ spans }) => textOf(editing.document, spans));
  const unmark = (): void => mark({ mentions: [] });
  const finish = (command: Command): void => {
    if (editing.edit(command)) unmark();
  };
  return (
    <section className={styles.marked} aria-label="Marked mentions">
      <div className={inspector.target}>
        <h2 className={common.caption}>{counted(marked.length, 'mention')} marked</h2>
        <IconButton icon={X} label="Unmark them" onClick={unmark} />
      </div>
      <p className={inspector.oneLine} dir="auto">
        {words.join(' · ')}
      </p>
      <div className={styles.actions}>
        <EntityPicker
          editing={editing}
          label="Move all to the entity"
          trigger={<Button icon={MoveRight}>Move all</Button>}
          onChoose={(entity) => finish({ kind: 'moveMentions', mentions, entity })}
          onNew={() => finish({ kind: 'moveMentions', mentions, entity: 'new' })}
        />
        <Button
          variant="danger"
          icon={Trash2}
          onClick={() => finish({ kind: 'removeMentions', mentions })}
        >
          Delete all
        </Button>
        {suggested.length > 0 && (
          <Button
            icon={Check}
            onClick={() => finish({ kind: 'acceptSuggestions', mentions: suggested })}
          >
            Accept {suggested.length}
          </Button>
        )}
      </div>
    </section>
  );
}
