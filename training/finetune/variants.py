"""Rewrites a document into the other forms in which such a text may arrive."""

from dataclasses import replace
from random import Random

from .document import Document, Mention, Word, in_order, rearrange
from .pronouns import FIRST_SINGULAR
from .spelling import quoted_spans

_ROLES = "A B Q Interviewer Host Guest Caller Student Tutor Clerk Chair Witness Coach User".split()


def without(document: Document, *fields: str) -> Document:
    """Forgets the words' `speaker`, `addressee` or `paragraph`."""
    words = [
        Word(
            word.form,
            word.sentence,
            0 if "paragraph" in fields else word.paragraph,
            "" if "speaker" in fields else word.speaker,
            "" if "addressee" in fields else word.addressee,
        )
        for word in document.words
    ]
    return replace(document, words=words)


def as_transcript(document: Document, random: Random) -> Document:
    """Starts each turn with a "Name:" label in the text, which is a mention of its speaker."""
    words: list[Word] = []
    moved: dict[int, int] = {}
    labels: list[tuple[int, str]] = []
    label_of = _labels(document, random)
    turn = 0
    for position, word in enumerate(document.words):
        label = label_of.get(word.speaker, "")
        if label and (position == 0 or word.speaker != document.words[position - 1].speaker):
            turn += 1
            labels.append((len(words), word.speaker))
            words += [Word(f, word.sentence, word.paragraph + turn, label) for f in (label, ":")]
        moved[position] = len(words)
        words.append(Word(word.form, word.sentence, word.paragraph + turn, label))
    result = rearrange(document, words, moved)
    layers = {}
    for scheme, mentions in result.layers.items():
        entities = _speakers_entities(document, scheme)
        layers[scheme] = in_order(
            mentions
            + [Mention(at, at + 1, entities.get(name, name), anchor=at) for at, name in labels]
        )
    return replace(result, layers=layers)


def _labels(document: Document, random: Random) -> dict[str, str]:
    """Chooses a label for each speaker: perhaps a role or a letter, if the text has no name."""
    forms = {word.form for word in document.words}
    roles = random.sample(_ROLES, len(_ROLES)) if random.random() < 0.4 else []
    shouts = random.random() < 0.25
    labels = {}
    for speaker in dict.fromkeys(word.speaker for word in document.words if word.speaker):
        label = roles.pop() if roles and speaker not in forms else speaker
        labels[speaker] = label.upper() if shouts else label
    return labels


def _speakers_entities(document: Document, scheme: str) -> dict[str, str]:
    found: dict[str, list[str]] = {}
    named: dict[str, str] = {}
    for mention in document.layers[scheme]:
        word = document.words[mention.start]
        if mention.end == mention.start + 1 and word.form.lower() in FIRST_SINGULAR:
            found.setdefault(word.speaker, []).append(mention.entity)
        named["".join(w.form for w in document.words[mention.start : mention.end])] = mention.entity
    return named | {speaker: max(said, key=said.count) for speaker, said in found.items()}


def with_paragraphs_at_turns(document: Document) -> Document:
    """Restores the paragraph breaks that LitBank has lost, where the speaker changes."""
    words = document.words
    starts = set()
    for previous, quotation in zip(document.quotations, document.quotations[1:], strict=False):
        if previous.speaker != quotation.speaker:
            start = quotation.start
            while start > previous.end and words[start - 1].sentence == words[start].sentence:
                start -= 1
            starts.add(start)
    changed = []
    paragraph = 0
    for position, word in enumerate(words):
        paragraph += position in starts
        changed.append(replace(word, paragraph=paragraph))
    return replace(document, words=changed)


def with_single_quotes(document: Document) -> Document:
    if not quoted_spans(document.words):
        return document
    other = {"“": "‘", "”": "’", "‘": "“"}
    if any(word.form == "‘" for word in document.words):
        return document
    words = [replace(word, form=other.get(word.form, word.form)) for word in document.words]
    return replace(document, words=words)
