"""Make the game's sounds, from sine waves and seeded noise."""

import math
import struct
import wave
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.files.folders import ASSETS

RATE = 22050
"""Samples a second."""
FULL_SCALE = 32767
FADE_IN = 20
FADE_OUT = 200
"""In samples. Without the fades, a sound would start and stop with a click."""
WOOD_PARTIALS = {1: 1, 2.3: 0.45, 3.9: 0.2}
"""The level of each partial, by its ratio to the pitch."""

Samples = list[float]


class Part(NamedTuple):
    """Some samples, how many seconds into a sound they start, and how loud they are beside its other parts."""

    samples: Samples
    start: float = 0
    level: float = 1


class Sound(NamedTuple):
    """The parts of a sound, and how loud its peak is as a share of full scale."""

    loudness: float
    parts: list[Part]


def times(seconds: float) -> Iterator[float]:
    """The time of each sample in a sound of that length."""
    return (sample / RATE for sample in range(int(seconds * RATE)))


def knock(pitch: float, decay: float, seconds: float = 0.25) -> Samples:
    """A knock on wood: a few inharmonic partials that die quickly, the higher ones first."""
    return [
        sum(
            level * math.sin(math.tau * pitch * ratio * time) * math.exp(-time * decay * ratio)
            for ratio, level in WOOD_PARTIALS.items()
        )
        for time in times(seconds)
    ]


def rumble(smoothing: int, decay: float, seconds: float) -> Samples:
    """Noise that dies away. The more `smoothing` it has, the deeper it is."""
    random = Random(smoothing)
    level = 0.0
    samples = []
    for time in times(seconds):
        level += (random.uniform(-1, 1) - level) / smoothing
        samples.append(level * math.sqrt(smoothing) * math.exp(-time * decay))
    return samples


def horn(pitch: float, seconds: float) -> Samples:
    """One note of five harmonics, which swells quickly and fades evenly."""
    samples = []
    for time in times(seconds):
        tone = sum(math.sin(math.tau * pitch * harmonic * time) / harmonic**1.5 for harmonic in range(1, 6))
        samples.append(tone * min(1, time * 30) * (1 - time / seconds))
    return samples


def bounce(number: int) -> Part:
    """One bounce of the dice. Each comes later and softer than the last, and at another pitch."""
    pitch = 1150 + 170 * (number * 5 % 4)
    start = 0.02 * number + 0.011 * number * number
    return Part(knock(pitch, decay=110, seconds=0.05), start=start, level=0.85**number)


def mix(parts: list[Part]) -> Samples:
    """The sum of some parts, as long as is needed for the last to end."""
    mixed = [0.0] * max(int(part.start * RATE) + len(part.samples) for part in parts)
    for part in parts:
        for place, sample in enumerate(part.samples, int(part.start * RATE)):
            mixed[place] += part.level * sample
    return mixed


SOUNDS = {
    "move": Sound(
        loudness=0.35,
        parts=[
            Part(rumble(smoothing=6, decay=30, seconds=0.1), level=0.25),
            Part(knock(pitch=330, decay=45, seconds=0.12), start=0.07),
        ],
    ),
    "aim": Sound(loudness=0.2, parts=[Part(knock(pitch=880, decay=70, seconds=0.08))]),
    "dice": Sound(loudness=0.4, parts=[bounce(number) for number in range(6)]),
    "shot": Sound(
        loudness=0.5,
        parts=[
            Part(rumble(smoothing=2, decay=55, seconds=0.12), level=0.6),
            Part(rumble(smoothing=30, decay=9, seconds=0.55)),
        ],
    ),
    "loss": Sound(
        loudness=0.5,
        parts=[
            Part(knock(pitch=120, decay=16, seconds=0.35)),
            Part(knock(pitch=95, decay=18, seconds=0.3), start=0.16, level=0.5),
            Part(knock(pitch=85, decay=20), start=0.27, level=0.25),
        ],
    ),
    "end": Sound(
        loudness=0.3,
        parts=[
            Part(horn(pitch=294, seconds=0.22)),
            Part(horn(pitch=392, seconds=0.22), start=0.2),
            Part(horn(pitch=587, seconds=0.6), start=0.4),
        ],
    ),
}


def write_wav(path: Path, sound: Sound) -> None:
    """Write a sound as 16-bit mono."""
    samples = mix(sound.parts)
    gain = FULL_SCALE * sound.loudness / max(map(abs, samples))
    frames = []
    for place, sample in enumerate(samples):
        fade = min(1, place / FADE_IN, (len(samples) - place) / FADE_OUT)
        frames.append(round(sample * gain * fade))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(frames)}h", *frames))


def main() -> None:
    (ASSETS / "sounds").mkdir(exist_ok=True)
    for name, sound in SOUNDS.items():
        write_wav(ASSETS / "sounds" / f"{name}.wav", sound)


if __name__ == "__main__":
    main()
