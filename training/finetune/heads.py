"""The small networks over word vectors. They use only dense layers, tables and ReLU."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from . import features
from .document import CATAPHOR_KINDS, ENTITY_TYPES, SCHEMES, Span, Word
from .encoder import WORD_WIDTH

IMPOSSIBLE = -1e4
WORDS_LEFT, WORDS_RIGHT = 40, 70
SHORTLIST = 24
MENTIONS_AHEAD = 24
MENTIONS_AROUND_QUOTATION = 48
MENTION_WIDTH, HIDDEN = 384, 160
DROPOUT = 0.15
RELATIONS = (
    "acl acl:relcl advcl advmod amod appos aux case cc ccomp compound conj cop csubj dep det "
    "discourse dislocated expl flat iobj mark nmod nmod:poss nsubj nummod obj obl parataxis punct "
    "reparandum root vocative xcomp"
).split()


def table(rows: int, width: int) -> nn.Embedding:
    embedding = nn.Embedding(rows, width)
    nn.init.normal_(embedding.weight, std=0.1)
    return embedding


class FeatureTable(nn.Module):
    """Sums one row for each categorical feature."""

    # The rows are scaled up, since Adam moves a weight by about the learning rate in each step,
    # which is too slow for rows that act alone.
    GAIN = 6.0

    def __init__(self, rows: int, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(rows, width) * (0.02 if width > 8 else 0))

    def forward(self, rows: Tensor) -> Tensor:
        bags = rows.reshape(-1, rows.shape[-1])
        summed = functional.embedding_bag(bags, self.weight * self.GAIN, mode="sum")
        return summed.view(*rows.shape[:-1], -1)


class SchemeLinear(nn.Module):
    """A layer that the schemes share, plus a difference for each, so that they teach each other."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.shared = nn.Linear(inputs, outputs)
        self.weight = nn.Parameter(torch.zeros(len(SCHEMES), outputs, inputs))
        self.bias = nn.Parameter(torch.zeros(len(SCHEMES), outputs))

    def forward(self, x: Tensor, scheme: str) -> Tensor:
        index = SCHEMES.index(scheme)
        weight = self.shared.weight + self.weight[index]
        return functional.linear(x, weight, self.shared.bias + self.bias[index])


class WordHead(nn.Module):
    """Says which words anchor a mention, and which begin or continue a quotation."""

    def __init__(self) -> None:
        super().__init__()
        self.hidden = nn.Linear(WORD_WIDTH, 256)
        self.anchor = SchemeLinear(256, 1)
        self.quotation = nn.Linear(256, 3)
        # Relations are predicted only in training, where they teach the encoder syntax early.
        self.relation = nn.Linear(256, len(RELATIONS))

    def forward(self, vectors: Tensor) -> Tensor:
        return functional.relu(self.hidden(vectors))


class EdgeHead(nn.Module):
    """Finds the first and the last word of the mention at an anchor, within its sentence.

    Each word near the anchor is scored as being inside the mention, as its last word on that
    side, and as the first word beyond it. An edge's score is the sum of those that it implies.
    """

    PRODUCT = 64

    def __init__(self) -> None:
        super().__init__()
        self.anchor = nn.Linear(WORD_WIDTH, HIDDEN + self.PRODUCT)
        self.left = nn.Linear(WORD_WIDTH, HIDDEN + self.PRODUCT)
        self.right = nn.Linear(WORD_WIDTH, HIDDEN + self.PRODUCT)
        self.distance = FeatureTable(2 * features.DISTANCES, HIDDEN)
        self.left_output = SchemeLinear(HIDDEN + self.PRODUCT, 3)
        self.right_output = SchemeLinear(HIDDEN + self.PRODUCT, 3)

    def forward(
        self, vectors: Tensor, sentences: Tensor, anchors: Tensor, scheme: str
    ) -> tuple[Tensor, Tensor]:
        """Gives log probabilities by distance from the anchor, to the left and to the right."""
        own = self.anchor(vectors[anchors])
        sides = []
        for sign, reach, layer, output in (
            (-1, WORDS_LEFT, self.left, self.left_output),
            (1, WORDS_RIGHT, self.right, self.right_output),
        ):
            positions = anchors[:, None] + sign * torch.arange(reach + 1)
            clamped = positions.clamp(0, len(vectors) - 1)
            exists = (positions == clamped) & (sentences[clamped] == sentences[anchors, None])
            row, distance = exists.nonzero(as_tuple=True)
            buckets = features.bucket(np.arange(reach + 1)) + (sign < 0) * features.DISTANCES
            by_distance = self.distance(torch.from_numpy(buckets)[:, None])
            parts = [HIDDEN, self.PRODUCT]
            a, a_factor = own.index_select(0, row).split(parts, dim=1)
            b, b_factor = layer(vectors).index_select(0, positions[exists]).split(parts, dim=1)
            hidden = functional.relu(a + b + by_distance.index_select(0, distance))
            scores = output(torch.cat([hidden, a_factor * b_factor], dim=1), scheme)
            grid = vectors.new_zeros(*exists.shape, 3).index_put((row, distance), scores)
            inside, last, beyond = grid.unbind(-1)
            total = inside.cumsum(1)[:, :-1] + last[:, :-1] + beyond[:, 1:]
            sides.append(total.masked_fill(~exists[:, :-1], IMPOSSIBLE).log_softmax(1))
        return sides[0], sides[1]


class MentionHead(nn.Module):
    """Makes a mention's vector, from which its type and its kind of cataphor are read."""

    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Linear(4 * WORD_WIDTH, MENTION_WIDTH)
        self.length = table(features.DISTANCES, MENTION_WIDTH)
        self.scheme = table(len(SCHEMES), MENTION_WIDTH)
        self.mix = nn.Linear(MENTION_WIDTH, MENTION_WIDTH)
        self.norm = nn.LayerNorm(MENTION_WIDTH)
        self.entity_type = nn.Linear(MENTION_WIDTH, len(ENTITY_TYPES))
        self.cataphor = nn.Linear(MENTION_WIDTH, len(CATAPHOR_KINDS))

    def forward(
        self, vectors: Tensor, spans: list[Span], anchors: list[int], scheme: str
    ) -> Tensor:
        start, end = torch.tensor(spans).unbind(1)
        sums = functional.pad(vectors.cumsum(0), (0, 0, 1, 0))
        mean = (sums[end] - sums[start]) / (end - start)[:, None]
        anchor = vectors[anchors]
        hidden = functional.relu(
            self.words(torch.cat([anchor, vectors[start], vectors[end - 1], mean], dim=1))
            + self.length(torch.from_numpy(features.bucket((end - start).numpy())))
            + self.scheme.weight[SCHEMES.index(scheme)]
        )
        mentions = self.norm(anchor + self.mix(hidden))
        return functional.dropout(mentions, DROPOUT, self.training)


@dataclass(frozen=True)
class Links:
    """Scores of antecedents, against a score of zero for starting a new entity."""

    # All the candidates of each mention, with their rough scores.
    candidates: Tensor
    rough: Tensor
    # The best of those, with their final scores.
    shortlist: Tensor
    scores: Tensor


class LinkHead(nn.Module):
    """Ranks all the candidates by a dot product, then the best of them by a small network."""

    ROUGH, PRODUCT = 128, 96

    def __init__(self) -> None:
        super().__init__()
        rows = sum(features.PAIR_FEATURE_SIZES)
        self.anaphor = nn.Linear(MENTION_WIDTH, self.ROUGH + self.PRODUCT + HIDDEN)
        self.antecedent = nn.Linear(MENTION_WIDTH, self.ROUGH + self.PRODUCT + HIDDEN)
        # One projection for both mentions measures likeness from the first step of training.
        self.either = nn.Linear(MENTION_WIDTH, self.ROUGH + self.PRODUCT)
        self.is_old = SchemeLinear(MENTION_WIDTH, 1)
        self.rough_features = FeatureTable(rows, 1)
        self.features = FeatureTable(rows, HIDDEN)
        self.product = nn.Linear(2 * self.PRODUCT, HIDDEN, bias=False)
        self.scheme = FeatureTable(len(SCHEMES), HIDDEN)
        self.hidden = nn.Linear(HIDDEN, 64)
        self.output = SchemeLinear(64, 1)
        nn.init.constant_(self.is_old.shared.bias, -4.0)

    def forward(
        self, mentions: Tensor, pairs: Tensor, scheme: str, entities: Tensor | None = None
    ) -> Links:
        """In training, `entities` puts each mention's best true antecedent on its shortlist."""
        candidates, exists = map(torch.from_numpy, features.candidates(len(mentions)))
        parts = [self.ROUGH, self.PRODUCT, HIDDEN]
        query, a_factor, a = self.anaphor(mentions).split(parts, dim=1)
        key, b_factor, b = self.antecedent(mentions).split(parts, dim=1)
        like, like_factor = self.either(mentions).split(parts[:2], dim=1)
        products = torch.cat([query, like], dim=1) @ torch.cat([key, like], dim=1).T
        rough = (
            products.gather(1, candidates) * (2 * self.ROUGH) ** -0.5
            + self.rough_features(pairs).squeeze(-1)
            + self.is_old(mentions, scheme)
        ).masked_fill(~exists, IMPOSSIBLE)

        rank = rough.detach()
        if entities is not None:
            is_true = (entities[candidates] == entities[:, None]) & exists
            best = rank.masked_fill(~is_true, IMPOSSIBLE).argmax(1, keepdim=True)
            rank = rank.scatter_add(1, best, is_true.gather(1, best) * 1e3)
        columns = rank.topk(min(SHORTLIST, rank.shape[1]), dim=1).indices
        shortlist = candidates.gather(1, columns)
        factors = functional.embedding(shortlist, torch.cat([b_factor, like_factor], dim=1))
        hidden = functional.relu(
            (a + self.scheme(torch.tensor([[SCHEMES.index(scheme)]])))[:, None]
            + functional.embedding(shortlist, b)
            + self.product(torch.cat([a_factor, like_factor], dim=1)[:, None] * factors)
            + self.features(pairs[torch.arange(len(mentions))[:, None], columns])
        )
        fine = self.output(functional.relu(self.hidden(hidden)), scheme).squeeze(-1)
        return Links(candidates, rough, shortlist, rough.gather(1, columns) + fine)


class Pointer(nn.Module):
    """Scores mentions as the answer to a query, such as a quotation that asks for its speaker."""

    def __init__(self, query_width: int, feature_rows: int, outputs: int) -> None:
        super().__init__()
        self.query = nn.Linear(query_width, 2 * HIDDEN)
        self.mention = nn.Linear(MENTION_WIDTH, 2 * HIDDEN)
        self.features = FeatureTable(feature_rows, HIDDEN)
        self.output = nn.Linear(2 * HIDDEN, outputs)

    def forward(self, query: Tensor, mentions: Tensor, rows: Tensor) -> Tensor:
        a, a_factor = self.query(query).chunk(2, dim=-1)
        b, b_factor = self.mention(mentions).chunk(2, dim=-1)
        hidden = functional.relu(a + b + self.features(rows))
        scores: Tensor = self.output(torch.cat([hidden, a_factor * b_factor], dim=-1))
        return scores


class Heads(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.word = WordHead()
        self.edge = EdgeHead()
        self.mention = MentionHead()
        self.link = LinkHead()
        self.postcedent = Pointer(MENTION_WIDTH, 3 * features.DISTANCES, 1)
        self.speech = Pointer(3 * WORD_WIDTH, sum(features.SPEECH_FEATURE_SIZES), 2)

    def postcedents(
        self, words: list[Word], mentions: Tensor, spans: list[Span], cataphor: int
    ) -> Tensor:
        """Scores the mentions that follow a cataphor, of which there must be one."""
        later = np.arange(cataphor + 1, min(len(spans), cataphor + 1 + MENTIONS_AHEAD))
        starts = np.array([spans[index][0] for index in later])
        sentences = np.array([words[start].sentence for start in starts])
        start = spans[cataphor][0]
        distances = [later - cataphor, starts - start, sentences - words[start].sentence]
        rows = features.bucket(np.stack(distances, axis=1)) + np.arange(3) * features.DISTANCES
        scores: Tensor = self.postcedent(mentions[cataphor], mentions[later], torch.tensor(rows))
        return scores.squeeze(-1)

    def voices(
        self, words: list[Word], vectors: Tensor, mentions: Tensor, spans: list[Span], quote: Span
    ) -> tuple[list[int], Tensor]:
        """Gives the mentions near a quotation, each with a score as speaker and as addressee."""
        before = [i for i, span in enumerate(spans) if span[0] < quote[0]]
        after = [i for i, span in enumerate(spans) if span[0] >= quote[1]]
        # The quotation's own "I" and "you" are left out: they would be right, but name nobody.
        persons = features.person_classes(words, spans)
        inside = [i for i, s in enumerate(spans) if quote[0] <= s[0] < quote[1] and not persons[i]]
        reach = MENTIONS_AROUND_QUOTATION
        near = before[-reach:] + inside[:reach] + after[: reach // 3]
        if not near:
            return near, vectors.new_zeros(0, 2)
        inner = vectors[quote[0] : quote[1]]
        query = torch.cat([inner[0], inner[-1], inner.mean(0)])
        rows = features.speech_features(words, quote, [spans[i] for i in near])
        return near, self.speech(query, mentions[near], torch.from_numpy(rows))
