"""Steps a second from Python: over `framecade run -`, and with a process for each step.

Usage: python3 benches/stepping.py target/release/framecade
It needs Linux, for the memory, and fails if a target is missed.
"""

import base64
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

GAMES = {
    "tetris": ["left", "right", "rotate-cw", "soft-drop"],
    "invaders": ["left", "right", "fire"],
    "2048": ["left", "right", "up", "down"],
}
STEPS_A_GAME = 500
ROUNDS = 3
TARGET_RATIO = 100
FEW_GAMES, MANY_GAMES = 100, 100_000
MOST_GROWTH = 1.05

Json = dict[str, Any]


class Stream:
    def __init__(self, program: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [program, "run", "-"], stdin=pipe, stdout=pipe, bufsize=1 << 16
        )
        assert self.process.stdin
        assert self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout

    def ask(self, lines: str) -> Json:
        self.input.write(lines.encode())
        self.input.flush()
        answer: Json = json.loads(self.output.readline().decode())
        assert "error" not in answer, answer
        return answer

    def peak_kilobytes(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0])


def streamed(stream: Stream, header: str, steps: list[str]) -> Json:
    """Waits for each state before it sends the next step, as an agent has to."""
    state = stream.ask(header + "print\n")
    for step in steps:
        state = stream.ask(step + "print\n")
    return state


def streamed_with_frames(stream: Stream, header: str, steps: list[str]) -> Json:
    state = stream.ask(header + "print\n")
    for step in steps:
        state = stream.ask(step + "print\n")
        base64.b64decode(stream.ask("frame\n")["frame"])
    return state


def restarted(program: str, header: str, steps: list[str]) -> Json:
    """Adds each step to a file, and runs all of that in a new process."""
    with tempfile.NamedTemporaryFile("w", suffix=".play") as file:
        file.write(header)
        for step in steps:
            file.write(step)
            file.flush()
            ran = subprocess.run([program, "run", file.name], stdout=subprocess.PIPE, check=True)
            state: Json = json.loads(ran.stdout.decode())
    return state


def compare(program: str, stream: Stream, game: str) -> bool:
    header = f"framecade 1\ngame {game}\nseed 1\n"
    actions = random.Random(1).choices(GAMES[game], k=STEPS_A_GAME)
    steps = [f"press {action} 4\n" for action in actions]
    wanted = streamed(stream, header, steps)

    def rate(play: Callable[[], Json], games: int = 1) -> float:
        began = time.perf_counter()
        for _ in range(games):
            assert play() | {"file": "stdin"} == wanted
        return games * STEPS_A_GAME / (time.perf_counter() - began)

    # They take turns, each for long enough to meet its share of the machine's other work.
    rounds = [
        (
            rate(lambda: restarted(program, header, steps)),
            rate(lambda: streamed(stream, header, steps), games=20),
            rate(lambda: streamed_with_frames(stream, header, steps)),
        )
        for _ in range(ROUNDS)
    ]
    slow, quick, with_frames = map(statistics.median, zip(*rounds, strict=True))
    ratios = [ours / theirs for theirs, ours, _ in rounds]
    ratio = statistics.median(ratios)
    print(
        f"{game}: {quick:,.0f} steps a second, and {slow:,.0f} with a process for each: "
        f"{ratio:.0f} times ({min(ratios):.0f} to {max(ratios):.0f}; target {TARGET_RATIO}). "
        f"With frames, {with_frames:,.0f}"
    )
    return ratio >= TARGET_RATIO


def memory_is_flat(stream: Stream) -> bool:
    def peak_after(seeds: range) -> int:
        for seed in seeds:
            game, actions = list(GAMES.items())[seed % len(GAMES)]
            steps = f"mark\nrepeat 50 tap {actions[0]}\nprint\n"
            stream.ask(f"framecade 1\ngame {game}\nseed {seed}\n{steps}")
        return stream.peak_kilobytes()

    few, many = peak_after(range(FEW_GAMES)), peak_after(range(FEW_GAMES, MANY_GAMES))
    print(f"Peak memory: {few:,} kB after {FEW_GAMES:,} games, {many:,} kB after {MANY_GAMES:,}")
    return many <= few * MOST_GROWTH


def main(program: str) -> int:
    # The two sides take turns and never work at once, so a second core only has to be woken.
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    timed, weighed = Stream(program), Stream(program)
    met = [*(compare(program, timed, game) for game in GAMES), memory_is_flat(weighed)]
    for stream in [timed, weighed]:
        stream.process.communicate()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
