// What the proposals need to know of a layer: its people, their forms, and who is near whom.
import type { Document } from '../../doc/document.ts';
import type { EntityId, Layer, Mention, Quotation } from '../../doc/layer.ts';
import { hullOf, type Span } from '../../doc/span.ts';
import { quotationsAround } from '../../doc/speech.ts';
import { titleGender } from '../../lang/en/mentions/agreement.ts';
import { appendTo, firstIndex, sum } from '../../util/lists.ts';
import { castOf } from '../cast.ts';
import { formsOf, isPronoun, type Form } from '../forms.ts';
import { Dependence } from '../groups.ts';
import { NameBook } from './names.ts';
import type { Topic } from './proposal.ts';

export type Sex = 'male' | 'female';

export interface Person {
  readonly entity: EntityId;
  readonly name: string;
  readonly uses: readonly Use[];
  readonly forms: readonly Form[];
  /** Its names, the commonest first, without those so rare that they are probably mistakes. */
  readonly names: readonly Form[];
  readonly sex?: Sex;
  readonly narrates: boolean;
  /** The person speaks far more often than the narration names them. */
  readonly isBarelyNamed: boolean;
  readonly spoken: readonly Quotation[];
  readonly heard: readonly Quotation[];
}

/** A person's mention, with what it is and where it stands. */
export interface Use extends Span {
  readonly mention: Mention;
  readonly person: Person;
  readonly form: Form;
  /** The innermost quotation that holds the mention. */
  readonly quotation?: Quotation;
  /** It calls someone who is listening: "Come here, Lizzy." */
  readonly isCall: boolean;
}

const SEX_WORDS = new Map<string, Sex>([
  ...'he man gentleman boy lad fellow husband son papa nephew'
    .split(' ')
    .map((word) => [word, 'male'] as const),
  ..."she woman girl wife daughter mamma mama niece ma'am ladyship"
    .split(' ')
    .map((word) => [word, 'female'] as const),
]);
const BEFORE_CALL = /^([,.;:!?"“‘'—]|--|oh?)$/i;
const AFTER_CALL = /^([,.;!?"”’'—]|--)$/;
/**
 * A name with less than this share of an entity's names and descriptions is taken for a mistake.
 */
const STRAY = 0.05;
const SPEECHES_PER_NAME = 12;
/** How many of an entity's gendered words must agree for it to have a sex. */
const CLEAR_MAJORITY = 0.7;

export class Survey {
  readonly document: Document;
  readonly layer: Layer;
  /** The most mentioned first. */
  readonly people: readonly Person[];
  readonly byEntity: ReadonlyMap<EntityId | undefined, Person>;
  /** Every mention of a person, in document order. */
  readonly uses: readonly Use[];
  /** The quotations that lie within the story. */
  readonly quotations: readonly Quotation[];
  readonly names: NameBook;
  readonly #within = new Map<Quotation, Use[]>();
  readonly #dependences = new Map<Person, Dependence>();

  constructor(document: Document, layer: Layer) {
    const { characters, quotations } = castOf(document, layer);
    const [spoken, heard] = [new Map<EntityId, Quotation[]>(), new Map<EntityId, Quotation[]>()];
    for (const quotation of quotations) {
      if (quotation.speaker !== undefined) appendTo(spoken, quotation.speaker, quotation);
      for (const hearer of quotation.addressees) appendTo(heard, hearer, quotation);
    }
    this.document = document;
    this.layer = layer;
    this.quotations = quotations;
    this.people = characters.map(({ entity, name, mentions }) => {
      const forms = formsOf(document, layer, mentions);
      const worded = sum(forms, (form) => (isPronoun(form) ? 0 : form.mentions.length));
      const narrated = forms.find(({ kind }) => kind === 'narrator')?.mentions.length ?? 0;
      const named = forms.flatMap((form) => (form.kind === 'name' ? form.mentions : []));
      const told = sum(named, ({ spans }) =>
        Number(quotationsAround(layer, spans[0]).length === 0),
      );
      const uses: Use[] = [];
      const person: Person = {
        entity,
        name,
        uses,
        forms,
        names: forms.filter(
          (one) => isOwnName(document, one) && one.mentions.length >= STRAY * worded,
        ),
        sex: sexOfAll(forms),
        narrates: narrated > mentions.length / 4,
        isBarelyNamed:
          (spoken.get(entity)?.length ?? 0) > SPEECHES_PER_NAME * (told + narrated + 0.5),
        spoken: spoken.get(entity) ?? [],
        heard: heard.get(entity) ?? [],
      };
      for (const form of forms)
        for (const one of form.mentions) uses.push(this.#use(one, person, form));
      uses.sort((a, b) => a.start - b.start);
      return person;
    });
    this.byEntity = new Map(this.people.map((person) => [person.entity, person]));
    this.names = new NameBook(
      this.people.flatMap(({ forms }) => forms.filter((form) => isOwnName(document, form))),
    );
    this.uses = this.people.flatMap(({ uses }) => uses).sort((a, b) => a.start - b.start);
    for (const use of this.uses) if (use.quotation) appendTo(this.#within, use.quotation, use);
  }

  #use(mention: Mention, person: Person, form: Form): Use {
    const { start, end } = hullOf(mention.spans);
    const [quotation] = quotationsAround(this.layer, { start, end });
    const { tokens } = this.document;
    const isCall =
      quotation !== undefined &&
      !isPronoun(form) &&
      (start === quotation.span.start || BEFORE_CALL.test(tokens[start - 1].form)) &&
      (end === quotation.span.end || AFTER_CALL.test(tokens[end].form));
    return { start, end, mention, person, form, quotation, isCall };
  }

  /** The mentions in a quotation, without those of any quotation nested in it. */
  usesIn(quotation: Quotation): readonly Use[] {
    return this.#within.get(quotation) ?? [];
  }

  /**
   * The mentions that begin from `start` to before `end`. Pass `uses` to search one person's only.
   */
  usesBetween(start: number, end: number, uses = this.uses): readonly Use[] {
    const indexOf = (position: number): number =>
      firstIndex(0, uses.length, (at) => uses[at].start >= position);
    return uses.slice(indexOf(start), indexOf(end));
  }

  dependenceOf(person: Person): Dependence {
    if (!this.#dependences.has(person)) {
      this.#dependences.set(person, new Dependence(this.document, this.layer, person.forms));
    }
    return this.#dependences.get(person)!;
  }

  topicOf(kind: Topic['kind'], first: Mention, second: Mention): Topic {
    const idOf = (mention: Mention): number => this.document.tokens[headTokenOf(mention)].id;
    return { kind, tokens: [idOf(first), idOf(second)] };
  }
}

/**
 * Whether a form is a proper name. "The Coroner" and "Mother" have a capital, but are descriptions.
 */
export function isOwnName({ tokens }: Document, { kind, key, mentions }: Form): boolean {
  if (kind !== 'name' || SEX_WORDS.has(key.trim()) || titleGender(key.trim())) return false;
  const determined = mentions.filter(({ spans }) =>
    /^(the|an?)$/i.test(tokens[spans[0].start].form),
  );
  return determined.length <= mentions.length / 2;
}

export function headTokenOf({ head, spans }: Mention): number {
  return head ?? spans.at(-1)!.end - 1;
}

/** The sex that a form shows, by its pronoun, its title or its last word. */
export function sexOf({ key, kind }: Form): Sex | undefined {
  const words = key.trim().split(' ');
  const marked = kind === 'name' ? words[0] : words.at(-1)!;
  if (kind === 'description' && words.some((word) => /^(of|with|in|to)$/.test(word)))
    return undefined;
  const gender = SEX_WORDS.get(marked) ?? titleGender(marked);
  return gender === 'male' || gender === 'female' ? gender : undefined;
}

function sexOfAll(forms: readonly Form[]): Sex | undefined {
  const count = (sex: Sex): number =>
    sum(forms, (form) => (sexOf(form) === sex ? form.mentions.length : 0));
  const [male, female] = [count('male'), count('female')];
  if (Math.max(male, female) <= CLEAR_MAJORITY * (male + female)) return undefined;
  return male > female ? 'male' : 'female';
}

export function canBe(a: Sex | undefined, b: Sex | undefined): boolean {
  return !a || !b || a === b;
}

/** Whether the mention says who is meant, which a pronoun does not. */
export function identifies({ form, person }: Use): boolean {
  if (form.kind === 'description') return person.names.length === 0 && !person.narrates;
  return form.kind === 'name' || form.kind === 'narrator';
}

/** Adds up weights by person, and gives the heaviest. */
export class Votes {
  readonly #weights = new Map<Person, number>();

  add(person: Person | undefined, weight = 1): void {
    if (person) this.#weights.set(person, this.of(person) + weight);
  }

  of(person: Person): number {
    return this.#weights.get(person) ?? 0;
  }

  get voted(): Person[] {
    return [...this.#weights.keys()];
  }

  best(isAllowed: (person: Person) => boolean): Person | undefined {
    return this.voted.filter(isAllowed).sort((a, b) => this.of(b) - this.of(a))[0];
  }
}

/** Copies only the span, so that the rest of a `Use` is not sent from the worker. */
export function spanOf({ start, end }: Span): Span {
  return { start, end };
}
