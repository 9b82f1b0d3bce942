"""Dialogue from unannotated novels, labelled by its own "said Anne", some of which are then hidden.

LitBank has few quotations and no paragraphs, so it hardly shows how speakers take turns.
"""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

from .cases import bracketed
from .document import Document, Mention, Quotation, in_order
from .pronouns import CLASS_OF, FIRST_SINGULAR, SECOND
from .spelling import quoted_spans

PASSAGES_A_BOOK = 120
MOST_WORDS, MOST_TURNS = 170, 6
# LitBank annotates each book's opening, and some of those are held out.
SKIPPED_CHARACTERS = 25_000

_VERB = "said|asked|replied|answered|cried|returned|exclaimed|continued|added|inquired|whispered"
_NAME = r"(?:(?:Mr|Mrs|Dr)\.? )?[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_ATTRIBUTION = re.compile(
    rf"(?P<stop>[,?!])(?P<mark>[\"”]) (?:(?:{_VERB}) (?P<after>{_NAME})|(?P<before>{_NAME}) "
    rf"(?:{_VERB}))(?=[.,; ])(?P<ends>\.)?"
)


def read_dialogues(book: Path) -> list[Document]:
    text = re.sub(r"[_\[\]]", "", book.read_text("utf-8")[SKIPPED_CHARACTERS:])
    paragraphs = [" ".join(block.split()) for block in re.split(r"\n\s*\n", text.strip())]
    speakers = [speaker_of(paragraph) for paragraph in paragraphs]
    random = Random(book.name)
    passages = []
    start = 0
    while start < len(paragraphs):
        end, words = start, 0
        while end < min(len(paragraphs), start + MOST_TURNS):
            words += paragraphs[end].count(" ") + 1
            if words > MOST_WORDS:
                break
            end += 1
        named = [name for name in speakers[start:end] if name]
        surnames = {name.split()[-1] for name in named}
        # "Mr. Verloc" and "Verloc" may be one person or two, so such passages are left out.
        if speakers[start] and len(named) > len(surnames) == len(set(named)) > 1:
            passages.append(paragraphs[start:end])
            start = end
        else:
            start += 1
    chosen = random.sample(passages, min(len(passages), PASSAGES_A_BOOK))
    return [labelled(book.stem, passage, random) for passage in chosen]


def speaker_of(paragraph: str) -> str | None:
    names = {match["after"] or match["before"] for match in _ATTRIBUTION.finditer(paragraph)}
    name = names.pop() if len(names) == 1 else None
    return None if name is None or name.lower() in CLASS_OF else name


def labelled(name: str, paragraphs: list[str], random: Random) -> Document:
    speakers = [speaker_of(paragraph) for paragraph in paragraphs]
    entities = {speaker: str(n) for n, speaker in enumerate(dict.fromkeys(filter(None, speakers)))}
    names = re.compile(rf"\b(?:{'|'.join(map(re.escape, entities))})\b(?! [A-Z])")
    lines = []
    for turn, (paragraph, speaker) in enumerate(zip(paragraphs, speakers, strict=True)):
        hides = speaker in speakers[:turn] and random.random() < 0.7
        line = _ATTRIBUTION.sub(_without_speaker, paragraph) if hides else paragraph
        lines.append(names.sub(lambda match: f"[{match[0]}]_{entities[match[0]]}", line))
    document = bracketed(name, "\n".join(lines))
    mentions, quotations = list(document.layers["general"]), []
    for start, end in quoted_spans(document.words):
        turn = document.words[start].paragraph
        if not (speaker := speakers[turn]):
            continue
        others = set(speakers[max(turn - 1, 0) : turn + 2]) - {speaker}
        is_exchange = len(others) == 1 and len(entities) == 2
        addressee = entities.get(others.pop() or "") if is_exchange else None
        quotations.append(Quotation(start, end, entities[speaker], addressee))
        mentions += _pronouns_in(document, quotations[-1])
    return replace(document, layers={"general": in_order(mentions)}, quotations=quotations)


def _pronouns_in(document: Document, quotation: Quotation) -> list[Mention]:
    found = []
    for position in range(quotation.start, quotation.end):
        form = document.words[position].form.lower()
        # An inner quotation has a speaker of its own.
        if form == "‘":
            break
        if form in FIRST_SINGULAR and quotation.speaker:
            found.append(Mention(position, position + 1, quotation.speaker))
        elif form in SECOND and quotation.addressee:
            found.append(Mention(position, position + 1, quotation.addressee))
    return found


def _without_speaker(match: re.Match[str]) -> str:
    """Removes an attribution, but only one that ends its sentence and so leaves no trace."""
    return match["stop"].replace(",", ".") + match["mark"] if match["ends"] else match[0]
