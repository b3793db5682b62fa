"""The network that judges a position from its features.

Each stack adds up a row of weights for each of its features and relations. Then it hears from the stacks that it is
related to, and thinks again. Each side's stacks are summed, and a last layer sets the two sums against the scene.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rulesets.battleboard.marshal.elementwise import CODES, Numbers
from game.rulesets.battleboard.marshal.features import RELATIONS, SCENE_FEATURES, STACK_FEATURES

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights.npz")
WIDTH = 64
CHANNELS = 4
"""A stack hears a different part of another's thoughts on each channel, as loudly as their relation says."""
POOLING = 0.25
"""Keeps the sum over an army about as large as one stack's share of it."""


class Network(NamedTuple):
    """The learned weights, as an array for each part of the network. `SHAPES` gives their sizes."""

    stacks: Floats
    doing: Floats
    """By relation, for the stack that can do something."""
    suffering: Floats
    """By relation, for the stack that it can be done to."""
    loudness: Floats
    """By relation: each channel for the stack that can do it, and then each for the other."""
    context: Floats
    """By feature of the scene, for every stack's second thoughts."""
    rethinking: Floats
    scene: Floats
    summing_up: Floats
    verdict: Floats
    """From both sides' sums and the last layer, to the log-odds of winning and the margin."""


SHAPES = {
    "stacks": (STACK_FEATURES * CODES, WIDTH),
    "doing": (RELATIONS, WIDTH),
    "suffering": (RELATIONS, WIDTH),
    "loudness": (RELATIONS, 2 * CHANNELS),
    "context": (SCENE_FEATURES * CODES, WIDTH),
    "rethinking": (2 * WIDTH, WIDTH),
    "scene": (SCENE_FEATURES * CODES, WIDTH),
    "summing_up": (2 * WIDTH, WIDTH),
    "verdict": (3 * WIDTH, 2),
}


class Sights(NamedTuple):
    """The features of some positions. Those with fewer stacks than the rest are padded."""

    sides: Floats
    """By position, side (the phasing one first) and stack: 1 if the stack is that side's. Padding is nobody's."""
    stacks: Numbers
    """By feature, position and stack."""
    relations: Numbers
    """By position, stack and other stack."""
    scene: Numbers
    """By feature and position."""


@cache
def trained() -> Network:
    """The network whose weights come with the game. They are read from their file only once."""
    with np.load(WEIGHTS) as arrays:
        return Network(**{name: arrays[name].astype(np.float32) for name in SHAPES})


def judge(network: Network, sights: Sights) -> Floats:
    """For each position, the phasing side's chance of winning and its margin.

    Each position has matrix products of its own. Those are too small for numpy to spread over several cores.
    """
    positions, stacks, _ = sights.relations.shape
    reverse = sights.relations.swapaxes(1, 2)
    thoughts = np.zeros((positions, stacks, WIDTH), np.float32)
    for feature, codes in enumerate(sights.stacks):
        thoughts += network.stacks.take(feature * CODES + codes, axis=0)
    _add_relations(thoughts, network.doing, sights.relations)
    _add_relations(thoughts, network.suffering, reverse)
    np.maximum(thoughts, 0, out=thoughts)

    heard = np.empty_like(thoughts)
    for channel in range(CHANNELS):
        loudness = network.loudness[:, channel].take(sights.relations)
        loudness += network.loudness[:, CHANNELS + channel].take(reverse)
        span = slice(channel * WIDTH // CHANNELS, (channel + 1) * WIDTH // CHANNELS)
        heard[:, :, span] = loudness @ thoughts[:, :, span]

    scene = sights.scene + CODES * np.arange(SCENE_FEATURES)[:, None]
    second = np.concatenate([thoughts, heard], axis=2) @ network.rethinking
    second += network.context[scene].sum(axis=0)[:, None, :]
    thoughts += np.maximum(second, 0, out=second)

    sums = (sights.sides @ thoughts).reshape(positions, 1, 2 * WIDTH) * np.float32(POOLING)
    last = np.maximum(sums @ network.summing_up + network.scene[scene].sum(axis=0)[:, None, :], 0)
    verdicts: Floats = (np.concatenate([sums, last], axis=2) @ network.verdict)[:, 0]
    verdicts[:, 0] = 0.5 + 0.5 * np.tanh(verdicts[:, 0] / 2)
    return verdicts


def _add_relations(thoughts: Floats, weights: Floats, relations: Numbers) -> None:
    """Most stacks are unrelated, and that row of the weights is all zeros, so such codes are sorted out first."""
    ordered = np.sort(relations.astype(np.int32), axis=2)
    for place in np.flatnonzero(ordered.any(axis=(0, 1))):
        thoughts += weights.take(ordered[:, :, place], axis=0)
