"""The loss of one document, as a sum over its decisions for each head."""

from collections import defaultdict
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional

from .document import CATAPHOR_KINDS, ENTITY_TYPES, Document, Mention, in_order
from .features import pair_features
from .heads import IMPOSSIBLE, RELATIONS, WORDS_LEFT, WORDS_RIGHT, Heads, Links
from .mentions import Reading, anchor_scores, anchors_of, spans_at
from .pronouns import CLASS_OF
from .texts import is_text

WEIGHTS = {
    "anchor": 0.7,
    "edge": 0.5,
    "link": 1.0,
    "rough": 0.3,
    "pair": 4.0,
    "twin": 1.5,
    "type": 0.2,
    "cataphor": 2.0,
    "postcedent": 1.0,
    "quotation": 0.1,
    "speaker": 1.5,
    "addressee": 1.0,
    "relation": 0.1,
}
# Spurious mentions above this score are kept in training, since the link head meets them in use.
SPURIOUS_SCORE = -0.5
IGNORED = -100

Losses = dict[str, Tensor]


def document_losses(heads: Heads, document: Document, vectors: Tensor) -> Losses:
    losses: Losses = defaultdict(lambda: torch.zeros(()))
    reading = Reading.of(heads, document.words, vectors)
    _add_word_losses(losses, heads, reading, document)
    layers = {name: _anchored(heads, reading, layer) for name, layer in document.layers.items()}
    for number, (scheme, gold) in enumerate(layers.items()):
        # OntoGUM has no singletons, so its anchors include GUM's, and linking drops the unlinked
        # ones.
        lonely = layers.get("general", []) if scheme == "ontonotes" else []
        anchors = sorted({m.anchor for m in gold + lonely if m.anchor is not None})
        scores = anchor_scores(heads, reading, scheme)
        if document.partial:
            losses["anchor"] += functional.softplus(-scores[anchors]).sum()
        else:
            target = torch.zeros_like(scores).index_fill(0, torch.tensor(anchors).long(), 1)
            losses["anchor"] += functional.binary_cross_entropy_with_logits(
                scores, target, reduction="sum"
            )
            losses["edge"] += _edge_loss(heads, reading, gold, scheme)
        likely = scores.detach().topk(len(scores) // 3)
        found = {*anchors, *likely.indices[likely.values > SPURIOUS_SCORE].tolist()}
        mentions = _with_others(heads, reading, gold, found, scheme)
        if not mentions:
            continue
        spans = [mention.span for mention in mentions]
        positions = [mention.anchor or 0 for mention in mentions]
        encoded = heads.mention(vectors, spans, positions, scheme)
        pairs = torch.from_numpy(pair_features(document.words, spans, positions))
        entities = _entity_numbers(mentions)
        links = heads.link(encoded, pairs, scheme, entities)
        if document.partial:
            losses["pair"] += _pair_loss(links, entities, mentions, document)
        else:
            losses["link"] += _link_loss(links.scores, links.shortlist, entities)
            losses["rough"] += _link_loss(links.rough, links.candidates, entities)
        _add_mention_losses(losses, heads, document, mentions, encoded)
        if number == 0:
            _add_speech_losses(losses, heads, reading, document, mentions, encoded)
    return losses


def twin_loss(heads: Heads, twins: list[tuple[Document, Tensor]]) -> Tensor:
    """A text and its twin of the other gender should score their links alike (Garg et al. 2019).

    Labels alone stop teaching once a text is got right, and leave the stereotype to decide
    wherever the meaning is less plain.
    """
    scores = []
    for document, vectors in twins:
        [(scheme, mentions)] = document.layers.items()
        spans = [mention.span for mention in mentions]
        anchors = [end - 1 for _, end in spans]
        pairs = torch.from_numpy(pair_features(document.words, spans, anchors))
        links = heads.link(heads.mention(vectors, spans, anchors, scheme), pairs, scheme)
        possible = links.scores * (links.scores > IMPOSSIBLE / 2)
        scores.append(torch.zeros(len(spans), len(spans)).scatter_add(1, links.shortlist, possible))
    return functional.smooth_l1_loss(scores[0], scores[1], reduction="sum") / (len(scores[0]) - 1)


def _classify(scores: Tensor, labels: list[int]) -> Tensor:
    return functional.cross_entropy(scores, torch.tensor(labels), reduction="sum")


def _marginal(scores: Tensor, is_right: Tensor) -> Tensor:
    """The loss when any of several answers is right."""
    right = scores.masked_fill(~is_right, 2 * IMPOSSIBLE)
    return (scores.logsumexp(-1) - right.logsumexp(-1)).sum()


def _add_word_losses(losses: Losses, heads: Heads, reading: Reading, document: Document) -> None:
    if document.relations is not None:
        number = {relation: index for index, relation in enumerate(RELATIONS)}
        labels = [number.get(r, number.get(r.split(":")[0], IGNORED)) for r in document.relations]
        losses["relation"] += _classify(heads.word.relation(reading.hidden), labels)
    if document.has_all_quotations:
        labels = [0] * len(document.words)
        for quotation in document.quotations:
            length = quotation.end - quotation.start
            labels[quotation.start : quotation.end] = [1] + [2] * (length - 1)
        losses["quotation"] += _classify(heads.word.quotation(reading.hidden), labels)


def _anchored(heads: Heads, reading: Reading, mentions: list[Mention]) -> list[Mention]:
    """Leaves out the few mentions for which no word is free."""
    if all(mention.anchor is None for mention in mentions):
        anchors = anchors_of(heads, reading, [mention.span for mention in mentions])
        mentions = [replace(m, anchor=anchor) for m, anchor in zip(mentions, anchors, strict=True)]
    return list({m.anchor: m for m in mentions if m.anchor is not None}.values())


def _with_others(
    heads: Heads, reading: Reading, gold: list[Mention], found: set[int], scheme: str
) -> list[Mention]:
    """Adds a mention with no entity at each found anchor that the annotation lacks."""
    anchors = sorted(found - {mention.anchor for mention in gold})
    spans = spans_at(heads, reading, anchors, scheme)
    known = {mention.span for mention in gold}
    others = {
        s: Mention(s[0], s[1], "", a) for a, s in zip(anchors, spans, strict=True) if s not in known
    }
    return in_order([*gold, *others.values()])


def _entity_numbers(mentions: list[Mention]) -> Tensor:
    first: dict[str, int] = {}
    return torch.tensor(
        [first.setdefault(m.entity, i) if m.entity else i for i, m in enumerate(mentions)]
    )


def _edge_loss(heads: Heads, reading: Reading, mentions: list[Mention], scheme: str) -> Tensor:
    if not mentions:
        return torch.zeros(())
    anchors = torch.tensor([mention.anchor for mention in mentions])
    start, end = torch.tensor([mention.span for mention in mentions]).unbind(1)
    left, right = heads.edge(reading.vectors, reading.sentences, anchors, scheme)
    loss = torch.zeros(())
    for scores, distance, reach in (
        (left, anchors - start, WORDS_LEFT),
        (right, end - 1 - anchors, WORDS_RIGHT),
    ):
        # A mention of several sentences is cut to the farthest word that the head can reach.
        farthest = (scores > IMPOSSIBLE / 2).sum(1).clamp(1, reach) - 1
        loss = loss + functional.nll_loss(scores, distance.minimum(farthest), reduction="sum")
    return loss


def _link_loss(scores: Tensor, candidates: Tensor, entities: Tensor) -> Tensor:
    is_right = (entities[candidates] == entities[:, None]) & (scores > IMPOSSIBLE / 2)
    is_new = ~is_right.any(1, keepdim=True)
    return _marginal(functional.pad(scores, (1, 0)), torch.cat([is_new, is_right], dim=1))


def _pair_loss(
    links: Links, entities: Tensor, mentions: list[Mention], document: Document
) -> Tensor:
    """Judges whether marked mentions reach the other marked mentions, by any path of links.

    GAP's pronoun may rightly link to an unmarked pronoun, so no one link can be demanded. Two
    mentions corefer when their links lead back to the same first mention (Le and Titov 2017).
    """
    count = len(mentions)
    chances = functional.pad(links.scores, (1, 0)).softmax(1)
    steps = torch.zeros(count, count).scatter_add(1, links.shortlist, chances[:, 1:])
    roots = torch.linalg.solve_triangular(
        torch.eye(count) - steps, torch.diag(chances[:, 0]), upper=False
    )
    marked = [index for index, mention in enumerate(mentions) if mention.entity]
    pronouns = [index for index in marked if _is_pronoun(document, mentions[index])]
    judged = marked[1:] if is_text(document) else pronouns
    loss = torch.zeros(())
    for own in judged:
        others = [i for i in marked if (i < own if is_text(document) else i not in pronouns)]
        others.sort(key=lambda index: -abs(index - own))
        nearest_of_each_entity = {mentions[index].entity: index for index in others}
        for entity, other in nearest_of_each_entity.items():
            chance = _chance_of_meeting(steps, roots, *sorted((own, other)))
            chance = chance if entity == mentions[own].entity else 1 - chance
            loss = loss - (chance.clamp(min=0) + 1e-4).log()
    # The loss is scaled down, since the pronouns of one passage mostly repeat one decision.
    return loss / max(1, len(judged) / 2)


def _is_pronoun(document: Document, mention: Mention) -> bool:
    is_one_word = mention.end == mention.start + 1
    return is_one_word and document.words[mention.start].form.lower() in CLASS_OF


def _chance_of_meeting(steps: Tensor, roots: Tensor, first: int, second: int) -> Tensor:
    """The chance that `second` leads to `first`, or else to the root that `first` leads to."""
    count = len(steps)
    is_first = functional.one_hot(torch.tensor(first), count).float()
    stopped = torch.eye(count) - steps * (1 - is_first)[:, None]
    ends = torch.diag(roots.diagonal() * (1 - is_first) + is_first)
    reached = torch.linalg.solve_triangular(stopped, ends, upper=False)[second]
    chance: Tensor = reached[first] + (reached * (1 - is_first)) @ roots[first]
    return chance


def _add_mention_losses(
    losses: Losses, heads: Heads, document: Document, mentions: list[Mention], encoded: Tensor
) -> None:
    types = [ENTITY_TYPES.index(m.type) if m.type in ENTITY_TYPES else IGNORED for m in mentions]
    losses["type"] += _classify(heads.mention.entity_type(encoded), types)
    if all(mention.cataphor is None for mention in mentions):
        return
    unmarked = IGNORED if document.partial else 0
    kinds = [
        CATAPHOR_KINDS.index(m.cataphor) if m.cataphor else IGNORED if m.entity else unmarked
        for m in mentions
    ]
    losses["cataphor"] += _classify(heads.mention.cataphor(encoded), kinds)
    spans = [mention.span for mention in mentions]
    for index, mention in enumerate(mentions):
        if mention.postcedent in spans[index + 1 :]:
            scores = heads.postcedents(document.words, encoded, spans, index)
            answer = spans.index(mention.postcedent) - index - 1
            if answer < len(scores):
                losses["postcedent"] += _classify(scores[None], [answer])


def _add_speech_losses(
    losses: Losses,
    heads: Heads,
    reading: Reading,
    document: Document,
    mentions: list[Mention],
    encoded: Tensor,
) -> None:
    spans = [mention.span for mention in mentions]
    for quotation in document.quotations:
        quote = quotation.start, quotation.end
        near, scores = heads.voices(reading.words, reading.vectors, encoded, spans, quote)
        if document.partial:
            # An unmarked mention may be the speaker too, so it is not counted as a wrong answer.
            rivals = [row for row, index in enumerate(near) if mentions[index].entity]
            near, scores = [near[row] for row in rivals], scores[rivals]
        roles = {"speaker": quotation.speaker, "addressee": quotation.addressee}
        for column, (role, entity) in enumerate(roles.items()):
            is_right = [mentions[index].entity == entity for index in near]
            if any(is_right):
                losses[role] += _marginal(scores[:, column], torch.tensor(is_right))
