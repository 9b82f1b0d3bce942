"""Labels for speakers and addressees: LitBank's own, and those that "I" and "you" give away."""

from collections import Counter
from pathlib import Path

from .document import Mention, Quotation, Span, Word, sentence_spans
from .pronouns import FIRST_SINGULAR, SECOND
from .spelling import quoted_spans


def entity_of_pronouns(
    words: list[Word], mentions: list[Mention], span: Span, forms: frozenset[str]
) -> str | None:
    """Finds the entity that most of these pronouns refer to inside a span."""
    counts = Counter(
        mention.entity
        for mention in mentions
        if span[0] <= mention.start < span[1]
        and mention.end == mention.start + 1
        and words[mention.start].form.lower() in forms
    )
    return counts.most_common(1)[0][0] if counts else None


def inferred_quotations(words: list[Word], mentions: list[Mention]) -> list[Quotation]:
    found = []
    for span in quoted_spans(words):
        speaker = entity_of_pronouns(words, mentions, span, FIRST_SINGULAR)
        addressee = entity_of_pronouns(words, mentions, span, SECOND)
        if speaker or addressee:
            found.append(Quotation(*span, speaker, addressee))
    return found


def read_quotations(path: Path, words: list[Word], mentions: list[Mention]) -> list[Quotation]:
    sentences = sentence_spans(words)
    spans: dict[str, Span] = {}
    labels: dict[str, str] = {}
    for row in (line.split("\t") for line in path.read_text("utf-8").splitlines()):
        if row[0] == "QUOTE":
            first, start, last, end = map(int, row[2:6])
            spans[row[1]] = sentences[first][0] + start, sentences[last][0] + end + 1
        elif row[0] == "ATTRIB":
            labels[row[1]] = row[2]
    speakers = {
        label: _entity_of_label(
            label, [spans[name] for name in spans if labels.get(name) == label], words, mentions
        )
        for label in set(labels.values())
    }
    quotations = []
    for name, span in sorted(spans.items(), key=lambda item: item[1]):
        speaker = speakers.get(labels.get(name, ""))
        addressee = entity_of_pronouns(words, mentions, span, SECOND)
        quotations.append(Quotation(*span, speaker, None if addressee == speaker else addressee))
    return quotations


def _entity_of_label(
    label: str, spans: list[Span], words: list[Word], mentions: list[Mention]
) -> str | None:
    """Labels such as `the_old_man-54` are not numbered like the chains, so they are matched by a
    vote.
    """
    votes: Counter[str] = Counter()
    for span in spans:
        if entity := entity_of_pronouns(words, mentions, span, FIRST_SINGULAR):
            votes[entity] += 3
    name = _letters(label.rpartition("-")[0])
    for mention in mentions:
        written = _letters("".join(word.form for word in words[mention.start : mention.end]))
        is_beside = any(min(abs(mention.start - e), abs(s - mention.end)) <= 2 for s, e in spans)
        if written == name:
            votes[mention.entity] += 2
        elif name == "narrator" and written == "i" and is_beside:
            votes[mention.entity] += not any(s <= mention.start < e for s, e in spans)
    best = votes.most_common(1)
    return best[0][0] if best and best[0][1] > 0 else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))
