"""Trains the encoder and all the heads. Run it again with the same folder to resume."""

import argparse
import ctypes
import fcntl
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import torch

from . import corpora, sampling
from .document import Document
from .encoder import LAYERS, load_splitter
from .losses import WEIGHTS, document_losses, twin_loss
from .model import CHECKPOINT, Model, save_atomically
from .swapping import with_other_gender
from .texts import is_about_roles
from .windows import NO_OVERLAP, Splitter, windows_of

TEXTS = Path(__file__).parent.parent / "texts"
FROZEN_LAYERS = 4
ENCODER_RATE, HEAD_RATE = 7e-5, 7e-4
# Each layer learns more slowly than the one above it.
LAYER_DECAY = 0.92
WARM_UP_STEPS = 60
AVERAGE_EVERY, LONGEST_AVERAGE = 8, 500
LOG_EVERY = 25
SAVE_EVERY_SECONDS = 220


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m finetune.train", description=__doc__)
    parser.add_argument("run", type=Path, help="folder for checkpoints, outside the checkout")
    parser.add_argument("--corpora", type=Path, default=corpora.USUAL_FOLDER)
    parser.add_argument("--steps", type=int, default=12_000, help="the step to stop at")
    parser.add_argument("--decay-from", type=int, help="from here, the rate falls to 0 at --steps")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    return parser.parse_args()


def rate_factor(step: int, steps: int, decay_from: int | None) -> float:
    factor = min(1.0, (step + 1) / WARM_UP_STEPS)
    if decay_from is not None and step > decay_from:
        factor *= (steps - step) / (steps - decay_from)
    return factor


def make_optimiser(model: Model) -> tuple[torch.optim.AdamW, list[float]]:
    groups = [[*model.heads.parameters(), *model.encoder.projection.parameters()]]
    rates = [HEAD_RATE]
    for number in range(FROZEN_LAYERS, LAYERS):
        groups.append(list(model.encoder.layers[number].parameters()))
        rates.append(ENCODER_RATE * LAYER_DECAY ** (LAYERS - 1 - number))
    optimiser = torch.optim.AdamW(
        [{"params": group} for group in groups], betas=(0.9, 0.98), weight_decay=0.02, fused=True
    )
    return optimiser, rates


def batches_from(
    data: sampling.TrainingData, epoch: int, done: int
) -> Iterator[tuple[list[Document], tuple[int, int]]]:
    """Gives each batch with the place from which to resume after it."""
    while True:
        for index, batch in list(enumerate(sampling.epoch(data, epoch)))[done:]:
            random = Random(f"{epoch} {index}")
            yield [sampling.varied(text, data.names, random) for text in batch], (epoch, index + 1)
        epoch, done = epoch + 1, 0


def accumulate_gradients(model: Model, batch: list[Document], split: Splitter) -> Counter[str]:
    roles = [index for index, document in enumerate(batch) if is_about_roles(document)]
    documents = batch + [with_other_gender(batch[index]) for index in roles]
    windows = [windows_of(document.words, split, NO_OVERLAP) for document in documents]
    tally: Counter[str] = Counter(pieces=sum(len(w.pieces) for text in windows for w in text))
    read = list(zip(documents, model.encoder(windows), strict=True))
    all_losses = [document_losses(model.heads, *each) for each in read[: len(batch)]]
    for index, twin in zip(roles, read[len(batch) :], strict=True):
        all_losses.append({"twin": twin_loss(model.heads, [read[index], twin])})
    total = torch.zeros(())
    for losses in all_losses:
        for name, loss in losses.items():
            total = total + WEIGHTS[name] * loss
            tally[name] += loss.item()
    (total / 1000).backward()
    return tally


def template_sentences(run: Path) -> Path:
    path = run / "sentences.jsonl"
    if not path.exists():
        script = Path(__file__).parent.parent / "sentences.ts"
        written = subprocess.run(["npx", "tsx", script], check=True, stdout=subprocess.PIPE)
        path.with_suffix(".partial").write_bytes(written.stdout)
        path.with_suffix(".partial").replace(path)
    return path


def keep_freed_memory() -> None:
    """By default glibc returns large tensors to the kernel, and each step then pays page faults for
    them.
    """
    if sys.platform == "linux":
        trim_threshold, most_mappings = -1, -4
        libc = ctypes.CDLL(None)
        libc.mallopt(trim_threshold, 2**31 - 1)
        libc.mallopt(most_mappings, 0)


def train(arguments: argparse.Namespace) -> None:
    path = arguments.run / CHECKPOINT
    data = sampling.read_training_data(arguments.corpora, template_sentences(arguments.run), TEXTS)
    split = load_splitter()
    torch.manual_seed(0)
    model = Model()
    model.encoder.freeze(FROZEN_LAYERS)
    optimiser, rates = make_optimiser(model)
    if path.exists():
        saved = torch.load(path)
        model.load_trained(saved.pop("weights"))
        optimiser.load_state_dict(saved.pop("optimiser"))
        step, place, averaged = saved["step"], saved["place"], saved["averaged"]
    else:
        sample = data.gum[::20] + data.litbank[::30]
        model.encoder.eval().standardise(
            [windows_of(d.words, split, NO_OVERLAP)[0] for d in sample]
        )
        step, place = 0, (0, 0)
        averaged = {name: value.clone() for name, value in model.trained().items()}
    model.train()

    stops: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: stops.append(received))
    tally: Counter[str] = Counter()
    logged = saved_at = time.monotonic()
    batches = batches_from(data, *place)
    while step < arguments.steps and not stops:
        batch, place = next(batches)
        torch.manual_seed(step)
        tally.update(accumulate_gradients(model, batch, split))
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * rate_factor(step, arguments.steps, arguments.decay_from)
        norm = torch.nn.utils.get_total_norm(
            [value.grad for value in model.parameters() if value.grad is not None]
        )
        if norm.isfinite():
            # The fused step divides by this, which clips without another pass over the gradients.
            optimiser.grad_scale = norm.clamp(min=1.0)  # type: ignore[attr-defined]
            optimiser.step()
        optimiser.zero_grad()
        step += 1
        if step % AVERAGE_EVERY == 0:
            share = AVERAGE_EVERY / min(LONGEST_AVERAGE, AVERAGE_EVERY + step / 8)
            for name, value in model.trained().items():
                averaged[name].lerp_(value, share)
        if step % LOG_EVERY == 0:
            pieces, now = tally.pop("pieces"), time.monotonic()
            losses = " ".join(f"{k} {v / pieces * 1000:.1f}" for k, v in sorted(tally.items()))
            speed = f"{pieces / (now - logged):.0f} pieces/s"
            clock = time.strftime("%H:%M:%S")
            print(
                f"{clock} step {step} epoch {place[0]} {speed} norm {norm:.1f} {losses}", flush=True
            )
            tally, logged = Counter(), now
        if stops or step == arguments.steps or time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
            weights = {"weights": model.trained(), "averaged": averaged}
            progress = {"step": step, "place": place, "optimiser": optimiser.state_dict()}
            save_atomically(weights | progress, path)
            saved_at = time.monotonic()


def main() -> None:
    arguments = parse_arguments()
    arguments.run.mkdir(parents=True, exist_ok=True)
    with (arguments.run / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit(f"Another process is training in {arguments.run}.")
        keep_freed_memory()
        torch.set_num_threads(arguments.threads)
        # Subnormal numbers in Adam's moments would slow every step.
        torch.set_flush_denormal(True)
        train(arguments)


if __name__ == "__main__":
    main()
