"""Make the game's sounds, from sine waves and seeded noise."""

import math
import struct
import wave
from random import Random

from game.files.folders import ASSETS

RATE = 22050


def knock(pitch, decay, seconds=0.25):
    """Wood: a few inharmonic partials that die quickly."""
    partials = ((1, 1), (2.3, 0.45), (3.9, 0.2))
    return [
        sum(level * math.sin(math.tau * pitch * ratio * t) * math.exp(-t * decay * ratio) for ratio, level in partials)
        for t in times(seconds)
    ]


def rumble(smoothing, decay, seconds):
    """Noise with its top taken off."""
    random, level, samples = Random(smoothing), 0.0, []
    for t in times(seconds):
        level += (random.uniform(-1, 1) - level) / smoothing
        samples.append(level * math.sqrt(smoothing) * math.exp(-t * decay))
    return samples


def horn(pitch, seconds):
    return [
        sum(math.sin(math.tau * pitch * n * t) / n**1.5 for n in range(1, 6)) * min(1, t * 30) * (1 - t / seconds)
        for t in times(seconds)
    ]


def times(seconds):
    return (sample / RATE for sample in range(int(seconds * RATE)))


def mix(*parts):
    """Each part is when it starts, how loud it is, and its samples."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for place, sample in enumerate(samples, int(start * RATE)):
            mixed[place] += level * sample
    return mixed


SOUNDS = {
    "move": (0.35, mix((0, 0.25, rumble(6, 30, 0.1)), (0.07, 1, knock(330, 45, 0.12)))),
    "aim": (0.2, knock(880, 70, 0.08)),
    "dice": (
        0.4,
        mix(*((0.02 * n + 0.011 * n * n, 0.85**n, knock(1150 + 170 * (n * 5 % 4), 110, 0.05)) for n in range(6))),
    ),
    "shot": (0.5, mix((0, 0.6, rumble(2, 55, 0.12)), (0, 1, rumble(30, 9, 0.55)))),
    "loss": (0.5, mix((0, 1, knock(120, 16, 0.35)), (0.16, 0.5, knock(95, 18, 0.3)), (0.27, 0.25, knock(85, 20)))),
    "end": (0.3, mix((0, 1, horn(294, 0.22)), (0.2, 1, horn(392, 0.22)), (0.4, 1, horn(587, 0.6)))),
}


def main():
    (ASSETS / "sounds").mkdir(exist_ok=True)
    for name, (loudness, samples) in SOUNDS.items():
        gain = 32767 * loudness / max(map(abs, samples))
        faded = (
            sample * gain * min(1, place / 20, (len(samples) - place) / 200) for place, sample in enumerate(samples)
        )
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *map(round, faded)))


if __name__ == "__main__":
    main()
