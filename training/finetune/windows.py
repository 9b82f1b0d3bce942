"""Cuts a text into the windows of word pieces that the encoder reads."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Protocol

from .document import Span, Word
from .spelling import spelt

START, PADDING, END, NEWLINE = 0, 1, 2, 50118
WINDOW_PIECES = 510
MOST_PIECES_A_WORD = 12
# How many pieces of context come before and after the words whose vectors a window gives.
OVERLAP = (96, 32)
NO_OVERLAP = (0, 0)


class Splitter(Protocol):
    def __call__(self, text: str, /) -> list[int]: ...


@dataclass(frozen=True)
class Window:
    pieces: list[int]
    # For each piece, the word whose vector it adds to, or -1.
    owners: list[int]


def windows_of(words: list[Word], split: Splitter, overlap: tuple[int, int]) -> list[Window]:
    own = [split(text)[:MOST_PIECES_A_WORD] or [END] for text in spelt(words)]
    before = [_pieces_before(words, i, split) for i in range(len(words))]
    ends = [0, *accumulate(len(a) + len(b) for a, b in zip(before, own, strict=True))]
    if ends[-1] <= WINDOW_PIECES:
        overlap = NO_OVERLAP
    windows = []
    for start, end in _cores(words, ends, WINDOW_PIECES - sum(overlap)):
        first, last = start, end
        while first > 0 and ends[start] - ends[first - 1] <= overlap[0]:
            first -= 1
        while last < len(words) and ends[last + 1] - ends[end] <= overlap[1]:
            last += 1
        pieces, owners = [START], [-1]
        for i in range(first, last):
            pieces += before[i] + own[i]
            owners += [-1] * len(before[i]) + [i if start <= i < end else -1] * len(own[i])
        windows.append(Window([*pieces, END], [*owners, -1]))
    return windows


def _pieces_before(words: list[Word], i: int, split: Splitter) -> list[int]:
    """Shows the encoder where a paragraph starts, and who speaks unless a label says so."""
    word = words[i]
    changes_speaker = word.speaker != (words[i - 1].speaker if i else "")
    breaks = i > 0 and (changes_speaker or word.paragraph != words[i - 1].paragraph)
    label = []
    is_written = word.speaker.startswith(word.form) and any(w.form == ":" for w in words[i : i + 5])
    if changes_speaker and word.speaker and not is_written:
        label = split(" " + word.speaker)[:MOST_PIECES_A_WORD] + split(":")
    return [NEWLINE] * breaks + label


def _cores(words: list[Word], ends: list[int], size: int) -> list[Span]:
    """Divides the words about evenly, between sentences unless one is too long."""
    cores = []
    start = 0
    while start < len(words):
        left = ends[-1] - ends[start]
        end = start + 1
        while end < len(words) and ends[end + 1] - ends[start] <= size:
            end += 1
        if end < len(words):
            even = left / -(-left // (size * 0.95))
            breaks = [
                i
                for i in range(start + 1, end + 1)
                if words[i].sentence != words[i - 1].sentence and ends[i] - ends[start] > even / 2
            ]
            end = min(breaks, key=lambda i: abs(ends[i] - ends[start] - even), default=end)
        cores.append((start, end))
        start = end
    return cores
