"""Synthesizes the table's sounds: python scripts/make_sounds.py [FOLDER]

Struck things are sums of decaying sine waves; paper and cloth are filtered noise. Each sound has
its own seed, so every run writes the same files.
"""

import math
import random
import sys
import wave
from array import array
from collections.abc import Callable, Sequence
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
FADE_FRAMES = 220

Signal = list[float]
# A material's ways of ringing, as (multiple of the pitch, strength, share of the decay time).
Material = Sequence[tuple[float, float, float]]

WOOD = ((1, 1, 1), (2.3, 0.4, 0.5), (3.9, 0.15, 0.3))
BAKELITE = ((1, 1, 1), (1.58, 0.7, 0.7), (2.47, 0.45, 0.5))
PORCELAIN = ((1, 1, 1), (1.007, 0.5, 1), (2.32, 0.5, 0.55), (3.9, 0.2, 0.3))
STRING = ((1, 1, 1), (2, 0.45, 0.6), (3, 0.22, 0.4), (4, 0.1, 0.25), (5, 0.05, 0.2))
BRONZE = ((1, 1, 1), (1.012, 0.5, 0.9), (1.52, 0.5, 0.8), (2.09, 0.55, 0.7), (2.83, 0.35, 0.5))
BRONZE_SHIMMER = ((3.6, 0.25, 0.45), (4.47, 0.16, 0.4), (5.9, 0.1, 0.3), (7.3, 0.05, 0.2))
SKIN = ((1, 1, 1), (1.59, 0.4, 0.6), (2.3, 0.25, 0.4))
BUBBLE = ((1, 1, 1),)

# Notes of the pentatonic scale, in hertz.
D4, E4, G4, A4, C5, D5, E5, G5, A5, C6 = 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047

chance = random.Random()


def strike(material: Material, pitch: float, decay: float, bend: float = 0) -> Signal:
    """A blow that dies by 1/e each `decay` seconds, while its pitch slides by the share `bend`."""
    signal = [0.0] * int(RATE * decay * 6)
    for multiple, strength, share in material:
        phase = 0.0
        for frame in range(len(signal)):
            time = frame / RATE
            slide = 1 + bend * (1 - math.exp(-time / decay))
            phase += math.tau * pitch * multiple * slide / RATE
            envelope = min(1, time / 0.001) * math.exp(-time / (decay * share))
            signal[frame] += strength * envelope * math.sin(phase)
    return signal


def rustle(seconds: float, pitch: float, swell: float = 0.05) -> Signal:
    """Noise around `pitch`, which grows for the share `swell` of its length and then dies."""
    frames = int(RATE * seconds)
    smoothing = 1 - math.exp(-math.tau * pitch / RATE)
    once = twice = rumble = 0.0
    signal = []
    for frame in range(frames):
        once += smoothing * (chance.uniform(-1, 1) - once)
        twice += smoothing * (once - twice)
        rumble += smoothing / 2 * (twice - rumble)
        along = frame / frames
        envelope = along / swell if along < swell else ((1 - along) / (1 - swell)) ** 3
        signal.append((twice - rumble) * envelope)
    return scaled(signal, 1)


def scaled(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [level * gain for level in signal]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Sum parts given as (start in seconds, gain, signal)."""
    total = [0.0] * max(int(start * RATE) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        for frame, level in enumerate(signal, int(start * RATE)):
            total[frame] += gain * level
    return total


def click(pitch: float) -> Signal:
    pitch *= chance.uniform(0.9, 1.1)
    return mix((0, 1, strike(BAKELITE, pitch, 0.006)), (0, 0.8, rustle(0.01, 3500)))


def thud(pitch: float, decay: float = 0.014) -> Signal:
    return mix((0, 1, strike(SKIN, pitch, decay, bend=-0.2)), (0, 0.7, rustle(decay * 3, 700)))


def bounces(count: int, hit: Callable[[], Signal]) -> Signal:
    """`count` dice, each bouncing lower and sooner until it rests."""
    hits = []
    for _ in range(count):
        time, gap, force = chance.uniform(0, 0.07), chance.uniform(0.12, 0.18), 1.0
        while force > 0.08:
            hits.append((time, force * chance.uniform(0.6, 1), hit()))
            time, gap, force = time + gap, gap * 0.77, force * 0.7
    return mix(*hits)


def tune(notes: Sequence[float], beat: float, decay: float) -> Signal:
    return mix(*((at * beat, 1, strike(STRING, note, decay)) for at, note in enumerate(notes)))


def shuffle() -> Signal:
    riffle = [
        (0.5 * (leaf / 30) ** 0.8, chance.uniform(0.4, 0.9), rustle(0.025, 2600))
        for leaf in range(30)
    ]
    return mix(*riffle, (0.52, 0.6, rustle(0.22, 1800, swell=0.4)), (0.72, 0.5, thud(230)))


def dice() -> Signal:
    return bounces(3, lambda: mix((0, 1, thud(320, 0.009)), (0, chance.random(), click(1700))))


def bowl() -> Signal:
    ring = strike(PORCELAIN, 1870, 0.075)
    return bounces(4, lambda: mix((chance.uniform(0, 0.002), 0.7, ring), (0, 0.7, click(2600))))


def shake() -> Signal:
    knocks = []
    for swing in range(6):
        for _ in range(4):
            knock = mix((0, 0.6, click(1500)), (0, 1, strike(WOOD, 520, 0.012)))
            knocks.append((swing * 0.11 + chance.uniform(0, 0.045), chance.uniform(0.4, 1), knock))
    return mix(*knocks)


def pour() -> Signal:
    bubbles = []
    for step in range(34):
        pitch = (430 + 13 * step) * chance.uniform(0.8, 1.35)  # Rises as the glass fills.
        bubble = strike(BUBBLE, pitch, 0.013, bend=0.5)
        bubbles.append((step * 0.02 + chance.uniform(0, 0.02), chance.uniform(0.3, 1), bubble))
    return mix(*bubbles, (0, 0.25, rustle(0.85, 1800, swell=0.4)))


def drink() -> Signal:
    gulps = [(0.22 + 0.2 * at, 1, strike(BUBBLE, 230 - 20 * at, 0.03, 0.9)) for at in range(2)]
    return mix((0, 0.35, strike(PORCELAIN, 2350, 0.07)), *gulps)


def cry(seconds: float, pitches: Sequence[float], vowel: float, quaver: float = 0) -> Signal:
    """A voice that slides through `pitches`, whose overtones are strongest around `vowel`."""
    frames, phase, signal = int(RATE * seconds), 0.0, []
    for frame in range(frames):
        along = frame / frames
        step, share = divmod(along * (len(pitches) - 1), 1)
        pitch = pitches[int(step)] * (1 - share) + pitches[int(step) + 1] * share
        tremor = quaver * math.sin(math.tau * 13 * frame / RATE)
        phase += math.tau * pitch * (1 + 0.05 * tremor) / RATE
        overtones = (
            math.sin(n * phase) / (1 + (2.5 * (n * pitch / vowel - 1)) ** 2) for n in range(1, 13)
        )
        signal.append(sum(overtones) * math.sin(math.pi * along) ** 0.6 * (1 + 0.5 * tremor))
    return signal


def bang(pitch: float) -> Signal:
    return mix((0, 1.4, rustle(0.07, pitch, 0.01)), (0, 0.6, thud(190, 0.012)))


def crackers() -> Signal:
    times = (0.05 * at + chance.uniform(0, 0.03) for at in range(16))
    return mix(*((at, chance.uniform(0.5, 1), bang(chance.uniform(1800, 3600))) for at in times))


def coins() -> Signal:
    chinks = (strike(BAKELITE, chance.uniform(2900, 4300), 0.035) for _ in range(11))
    return mix(*((0.04 * at + chance.uniform(0, 0.02), 0.9**at, c) for at, c in enumerate(chinks)))


def repeated(signal: Signal, times: int, gap: float) -> Signal:
    return mix(*((at * gap, 0.8**at, signal) for at in range(times)))


# Each sound's peak level, and its recipe. Those that are heard most often are the softest.
SOUNDS: dict[str, tuple[float, Callable[[], Signal]]] = {
    "card": (0.32, lambda: mix((0, 1, rustle(0.08, 2200, 0.25)), (0.02, 0.6, thud(210)))),
    "deal": (0.2, lambda: rustle(0.1, 2800, swell=0.3)),
    "flip": (0.26, lambda: mix((0, 0.5, rustle(0.07, 1800, 0.7)), (0.06, 1, rustle(0.04, 3200)))),
    "shuffle": (0.3, shuffle),
    "gather": (0.22, lambda: mix((0, 1, rustle(0.3, 1400, 0.45)), (0.22, 0.4, thud(240)))),
    "tile": (
        0.42,
        lambda: mix((0, 1, click(1350)), (0, 0.7, thud(260)), (0.03, 0.25, click(1500))),
    ),
    "chip": (0.3, lambda: mix(*((at * 0.04, 0.55**at, click(2900)) for at in range(3)))),
    "dice": (0.42, dice),
    "bowl": (0.4, bowl),
    "shake": (0.38, shake),
    "cup": (0.45, lambda: mix((0, 1, strike(WOOD, 270, 0.025)), (0, 0.8, thud(150, 0.025)))),
    "pour": (0.28, pour),
    "drink": (0.32, drink),
    "slap": (0.55, lambda: mix((0, 1.6, rustle(0.07, 1600, 0.02)), (0, 1, thud(160, 0.028)))),
    "call": (
        0.28,
        lambda: mix((0, 0.7, strike(WOOD, D5, 0.03)), (0.07, 1, strike(WOOD, G5, 0.04))),
    ),
    "tick": (0.18, lambda: strike(WOOD, 1100, 0.009)),
    "turn": (0.2, lambda: tune((E5, A5), beat=0.09, decay=0.1)),
    "refuse": (
        0.28,
        lambda: mix((0, 1, strike(WOOD, 260, 0.03)), (0.1, 1, strike(WOOD, 210, 0.04))),
    ),
    "bomb": (
        0.6,
        lambda: mix((0, 1, strike(SKIN, 140, 0.15, -0.5)), (0, 1.2, rustle(0.7, 450, 0.01))),
    ),
    "feat": (0.5, lambda: strike(BRONZE + BRONZE_SHIMMER, 220, 0.42, bend=-0.05)),
    "win": (0.4, lambda: tune((G4, A4, C5, D5, E5, G5, A5, C6), beat=0.075, decay=0.2)),
    "lose": (0.26, lambda: tune((A4, G4, E4, D4), beat=0.17, decay=0.17)),
    "whoosh": (0.26, lambda: rustle(0.42, 1900, swell=0.6)),
    "hit": (0.5, lambda: mix((0, 1, bang(1500)), (0, 0.9, strike(SKIN, 210, 0.05, -0.4)))),
    "pop": (0.48, lambda: mix((0, 1, bang(2800)), (0, 0.9, strike(BUBBLE, 520, 0.014, -0.5)))),
    "twang": (0.4, lambda: mix((0, 1, thud(330)), (0.01, 0.6, cry(0.3, (200, 185), 420, 1)))),
    "drum": (0.52, lambda: mix((0, 1, strike(SKIN, 125, 0.09, -0.2)), (0, 0.4, thud(300)))),
    "bell": (0.24, lambda: repeated(strike(PORCELAIN, 1568, 0.1), 3, 0.11)),
    # The opera's small gong, whose pitch rises.
    "gong": (0.32, lambda: strike(BRONZE, 620, 0.15, bend=0.14)),
    "ring": (0.4, lambda: repeated(strike(PORCELAIN, 1175, 0.24), 3, 0.2)),
    "coins": (0.28, coins),
    "crackers": (0.42, crackers),
    "cheer": (0.34, lambda: tune((C5, E5, G5, C6), beat=0.06, decay=0.13)),
    "alas": (
        0.24,
        lambda: mix((0, 1, cry(0.16, (E4, D4), 700)), (0.18, 1, cry(0.34, (D4, 220), 550))),
    ),
    "phew": (0.18, lambda: cry(0.4, (1100, 1650, 1250, 800), 500)),
    "oink": (0.32, lambda: repeated(cry(0.15, (130, 210, 290, 170), 1000, 0.8), 2, 0.21)),
    "bleat": (0.26, lambda: cry(0.55, (360, 410, 395, 350), 1700, 1)),
    "moo": (0.32, lambda: cry(0.6, (115, 150, 145, 105), 420)),
    "plod": (
        0.3,
        lambda: mix(*((0.17 * at, 1, strike(WOOD, (A4, E4)[at % 2], 0.03)) for at in range(4))),
    ),
}


def write(path: Path, signal: Signal) -> None:
    frames = array("h")
    for frame, level in enumerate(signal):
        fade = min(1, (len(signal) - 1 - frame) / FADE_FRAMES)
        frames.append(round(32767 * level * fade))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(frames.itemsize)
        file.setframerate(RATE)
        file.writeframes(frames.tobytes())


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, recipe) in SOUNDS.items():
        chance.seed(name)
        write(folder / f"{name}.wav", scaled(recipe(), peak))


if __name__ == "__main__":
    main()
