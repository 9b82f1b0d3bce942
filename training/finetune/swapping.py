"""Swaps names and genders, so that neither a name nor an occupation predicts a link."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

from .corpora import is_gap
from .document import Document, Mention, Word
from .pronouns import FEMININE, MASCULINE

_PAIRS = (
    "he/she himself/herself man/woman men/women boy/girl boys/girls father/mother fathers/mothers "
    "son/daughter sons/daughters brother/sister brothers/sisters husband/wife husbands/wives "
    "uncle/aunt uncles/aunts nephew/niece king/queen kings/queens prince/princess duke/duchess "
    "gentleman/lady gentlemen/ladies sir/madam mr./mrs. mr/mrs dad/mom daddy/mommy papa/mamma "
    "grandfather/grandmother grandpa/grandma grandson/granddaughter boyfriend/girlfriend "
    "widower/widow actor/actress master/mistress emperor/empress lad/lass monk/nun male/female "
    "hero/heroine landlord/landlady stepfather/stepmother spokesman/spokeswoman baron/baroness "
    "chairman/chairwoman monsieur/madame host/hostess waiter/waitress"
)
_OPPOSITE = {a: b for pair in _PAIRS.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
_OPPOSITE |= {"him": "her", "hers": "his", "ms.": "mr.", "ms": "mr", "lord": "lady", "mum": "dad"}
_OPPOSITE |= {
    "guy": "girl",
    "fellow": "girl",
    "mama": "papa",
    "maid": "servant",
    "earl": "countess",
}
_TITLES = frozenset(["Miss", "Dr.", "Dr", "Captain", "Colonel", "Professor", "President", "St."])
# Before these words, "her" and "his" are not possessive determiners.
_NOT_OWNED = frozenset(
    "a an the to in on at of for with from by as and or but that if when into up out down off "
    "about over so again was is had he she it i you they we his her this what how there".split()
)

Names = dict[str, list[str]]


def first_names(documents: list[Document]) -> Names:
    """Collects first names by the pronouns that their bearers take."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    common = {word.form for document in documents for word in document.words}
    for document in documents:
        for gender, mention in _gendered(document):
            forms = _name_of(document.words, mention)
            if len(forms) == 2 and _is_plain_name(forms[0]) and forms[0].lower() not in common:
                counts[forms[0]][gender] += 1
    names: Names = {"feminine": [], "masculine": []}
    for name, count in sorted(counts.items()):
        if len(count) == 1:
            names[next(iter(count))].append(name)
    return names


def swapped(document: Document, names: Names, flips: bool, random: Random) -> Document:
    """Gives everybody another first name, and with `flips` the other gender too."""
    words = document.words
    bearers = [(gender, _name_of(words, mention)) for gender, mention in _gendered(document)]
    surnames = {forms[-1] for _, forms in bearers if len(forms) > 1 and not _is_knight(forms)}
    genders = {name: gender for gender, pool in names.items() for name in pool}
    for gender, forms in bearers:
        first = forms[1:2] if _is_knight(forms) else forms[:1]
        if first and _is_plain_name(first[0]):
            genders[first[0]] = gender
    present = {word.form for word in words}
    renamed: dict[str, str] = {}
    for name in sorted((present & genders.keys()) - surnames):
        if name.lower() not in present:
            is_feminine = (genders[name] == "feminine") != flips
            fresh = random.choice(names["feminine" if is_feminine else "masculine"])
            renamed[name] = name if fresh in present or fresh in renamed.values() else fresh
    changed = []
    for i, word in enumerate(words):
        form = renamed.get(word.form) or (_opposite(words, i) if flips else word.form)
        voices = (
            renamed.get(word.speaker, word.speaker),
            renamed.get(word.addressee, word.addressee),
        )
        changed.append(Word(form, word.sentence, word.paragraph, *voices))
    return replace(document, words=changed)


def with_other_gender(document: Document) -> Document:
    """Changes only the words that have a gender, so it suits texts without names."""
    words = document.words
    return replace(
        document, words=[replace(w, form=_opposite(words, i)) for i, w in enumerate(words)]
    )


def _gendered(document: Document) -> list[tuple[str, Mention]]:
    mentions = next(iter(document.layers.values()))
    genders = {}
    for mention in mentions:
        form = document.words[mention.start].form.lower()
        if mention.end == mention.start + 1 and form in MASCULINE | FEMININE:
            genders[mention.entity] = "feminine" if form in FEMININE else "masculine"
    if is_gap(document) and len(genders) == 1:
        # Both of GAP's names have the gender of its pronoun.
        return [(gender, mention) for gender in genders.values() for mention in mentions]
    return [(genders[m.entity], m) for m in mentions if m.entity in genders]


def _name_of(words: list[Word], mention: Mention) -> list[str]:
    forms = [word.form for word in words[mention.start : mention.end]]
    forms = forms[:-1] if forms[-1] in ("'s", "’s") else forms
    return forms if all(form.istitle() for form in forms) else []


def _is_knight(forms: list[str]) -> bool:
    return len(forms) == 2 and forms[0] in ("Sir", "Aunt", "Uncle", "King", "Queen")


def _is_plain_name(form: str) -> bool:
    is_listed = form.lower() in _OPPOSITE or form.lower() in _NOT_OWNED or form in _TITLES
    return form.isalpha() and len(form) > 2 and not is_listed and form not in ("You", "Your")


def _opposite(words: list[Word], i: int) -> str:
    form = words[i].form
    following = words[i + 1].form.lower() if i + 1 < len(words) else "."
    owns = following[0].isalnum() and following not in _NOT_OWNED
    if form.lower() == "her":
        other = "his" if owns else "him"
    elif form.lower() == "his":
        other = "her" if following[0].isalnum() or following == "“" else "hers"
    elif form == "Miss":
        other = "mr."
    elif form.lower() in _OPPOSITE:
        other = _OPPOSITE[form.lower()]
    else:
        return form
    return other.upper() if form.isupper() else other.capitalize() if form[0].isupper() else other
