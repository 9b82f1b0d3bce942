"""RoBERTa, written for training on a processor: packed windows, and products in bfloat16."""

from collections.abc import Callable
from functools import lru_cache

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from .windows import PADDING, Window

PRETRAINED = "FacebookAI/roberta-base"
# The top two of its twelve layers mostly serve to guess hidden words, and are left out for speed.
LAYERS, WIDTH, ATTENTION_HEADS, VOCABULARY, POSITIONS = 10, 768, 12, 50265, 514
FIRST_POSITION = 2
# Syntax is clearest in the middle of the encoder, so the heads read a layer from there too.
READ_LAYERS = (7, 10)
WORD_WIDTH = 384
DROPOUT = 0.1
# Sizes are rounded up to these steps, since few distinct shapes keep the cache of compiled kernels
# small.
WINDOW_STEP, BATCH_STEP = 8, 32


def tokenizer_path() -> str:
    return str(hf_hub_download(PRETRAINED, "tokenizer.json"))


def load_splitter() -> Callable[[str], list[int]]:
    tokenizer = Tokenizer.from_file(tokenizer_path())
    # A text that contains "<s>" must not be able to start a window.
    tokenizer.encode_special_tokens = True

    @lru_cache(maxsize=100_000)
    def split(text: str) -> list[int]:
        return list(tokenizer.encode(text, add_special_tokens=False).ids)

    return split


def fastest_type() -> torch.dtype:
    """Without hardware for it, bfloat16 is far slower than float32."""
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def _linear(layer: nn.Linear, x: Tensor) -> Tensor:
    return functional.linear(x, layer.weight.to(x.dtype), layer.bias.to(x.dtype))


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention_in = nn.Linear(WIDTH, 3 * WIDTH)
        self.attention_out = nn.Linear(WIDTH, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH)
        self.expand = nn.Linear(WIDTH, 4 * WIDTH)
        self.contract = nn.Linear(4 * WIDTH, WIDTH)
        self.output_norm = nn.LayerNorm(WIDTH)

    def forward(self, x: Tensor, masks: list[Tensor], drop: Callable[[Tensor], Tensor]) -> Tensor:
        """`masks` has one row for each window of `x`, which hides the window's padding."""
        dtype = masks[0].dtype
        packed = _linear(self.attention_in, x.to(dtype)).split([len(mask) for mask in masks])
        attended = torch.cat([_attend(*pair) for pair in zip(packed, masks, strict=True)])
        x = self.attention_norm(x + drop(_linear(self.attention_out, attended)))
        hidden = functional.gelu(_linear(self.expand, x.to(dtype)))
        output: Tensor = self.output_norm(x + drop(_linear(self.contract, hidden)))
        return output


def _attend(packed: Tensor, mask: Tensor) -> Tensor:
    # PyTorch's fused attention takes nearly three times as long in bfloat16.
    heads = packed.view(len(mask), 3, ATTENTION_HEADS, -1).permute(1, 2, 0, 3).contiguous()
    query, key, value = heads.unbind()
    scores = torch.baddbmm(mask, query, key.transpose(1, 2), alpha=query.shape[-1] ** -0.5)
    return (scores.softmax(-1) @ value).transpose(0, 1).reshape(len(mask), WIDTH)


class Encoder(nn.Module):
    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.pieces = nn.Embedding(VOCABULARY, WIDTH)
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        self.input_norm = nn.LayerNorm(WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.register_buffer("mean", torch.zeros(len(READ_LAYERS) * WIDTH))
        self.register_buffer("deviation", torch.ones(len(READ_LAYERS) * WIDTH))
        self.projection = nn.Linear(len(READ_LAYERS) * WIDTH, WORD_WIDTH)
        self.product_type = fastest_type()
        self._kept = (torch.rand(1 << 23) > DROPOUT).to(self.product_type) / (1 - DROPOUT)

    def load_pretrained(self) -> None:
        saved = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        embeddings = "roberta.embeddings."
        segment = saved[embeddings + "token_type_embeddings.weight"]
        state = {
            "pieces.weight": saved[embeddings + "word_embeddings.weight"],
            "positions.weight": saved[embeddings + "position_embeddings.weight"] + segment,
        }
        sources = {
            "attention_in": [f"attention.self.{part}" for part in ("query", "key", "value")],
            "attention_out": ["attention.output.dense"],
            "attention_norm": ["attention.output.LayerNorm"],
            "expand": ["intermediate.dense"],
            "contract": ["output.dense"],
            "output_norm": ["output.LayerNorm"],
        }
        for kind in ("weight", "bias"):
            state[f"input_norm.{kind}"] = saved[f"{embeddings}LayerNorm.{kind}"]
            for n in range(LAYERS):
                for name, parts in sources.items():
                    tensors = [saved[f"roberta.encoder.layer.{n}.{part}.{kind}"] for part in parts]
                    state[f"layers.{n}.{name}.{kind}"] = torch.cat(tensors)
        self.load_state_dict(self.state_dict() | state)

    def freeze(self, layers: int) -> None:
        for module in (self.pieces, self.positions, self.input_norm, *self.layers[:layers]):
            module.requires_grad_(False)

    @torch.no_grad()
    def standardise(self, windows: list[Window]) -> None:
        """A few of RoBERTa's dimensions dwarf the rest, which would slow the heads' learning."""
        states, owners = self._read(windows)
        self.mean.copy_(states[owners >= 0].mean(0))
        self.deviation.copy_(states[owners >= 0].std(0))

    def forward(self, texts: list[list[Window]]) -> list[Tensor]:
        """Gives, for each text, a vector for each word: the mean over the word's pieces."""
        states, owners = self._read([window for text in texts for window in text])
        standard = ((states - self.mean) / self.deviation).to(self.product_type)
        vectors = _linear(self.projection, self._drop(standard)).float()
        sizes = [sum(_padded(len(window.pieces)) for window in text) for text in texts]
        sizes.append(len(owners) - sum(sizes))
        pairs = zip(vectors.split(sizes), owners.split(sizes), strict=True)
        return [mean_by_word(*pair) for pair in list(pairs)[:-1]]

    def _read(self, windows: list[Window]) -> tuple[Tensor, Tensor]:
        sizes = [_padded(len(window.pieces)) for window in windows]
        sizes[-1] += -sum(sizes) % BATCH_STEP
        pieces, owners, positions, masks = [], [], [], []
        for window, size in zip(windows, sizes, strict=True):
            length = len(window.pieces)
            pieces += window.pieces + [PADDING] * (size - length)
            owners += window.owners + [-1] * (size - length)
            positions += [*range(FIRST_POSITION, FIRST_POSITION + length)] + [0] * (size - length)
            masks.append(((torch.arange(size) >= length) * -1e4).to(self.product_type))
        x = self.input_norm(
            self.pieces(torch.tensor(pieces)) + self.positions(torch.tensor(positions))
        )
        read = []
        for number, layer in enumerate(self.layers, start=1):
            x = layer(x, masks, self._drop if layer.expand.weight.requires_grad else lambda y: y)
            if number in READ_LAYERS:
                read.append(x)
        return torch.cat(read, dim=1), torch.tensor(owners)

    def _drop(self, x: Tensor) -> Tensor:
        """Dropout by a slice of one long mask, since drawing a fresh one is slow on a processor."""
        if not self.training:
            return x
        if x.numel() >= len(self._kept):
            return functional.dropout(x, DROPOUT)
        offset = int(torch.randint(len(self._kept) - x.numel(), ()))
        return x * self._kept[offset : offset + x.numel()].view_as(x)


def _padded(length: int) -> int:
    return length + -length % WINDOW_STEP


def mean_by_word(vectors: Tensor, owners: Tensor) -> Tensor:
    is_owned = owners >= 0
    counts = torch.bincount(owners[is_owned])
    sums = vectors.new_zeros(len(counts), vectors.shape[1])
    return sums.index_add(0, owners[is_owned], vectors[is_owned]) / counts[:, None]
