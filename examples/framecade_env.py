"""Any game of Framecade as a Gymnasium environment, over `framecade run -`.

env = gymnasium.make("framecade_env:Framecade-v0", game="invaders")
"""

import base64
import json
import subprocess
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Json = dict[str, Any]


class FramecadeEnv(gymnasium.Env[Pixels, np.int64]):
    """It observes the frame, is rewarded with the score's rise, and has the state as its info.

    Action 0 presses nothing, and the others are the game's, as `actions` names them. Of a step's
    `ticks`, the last is a release, so that the same action twice is two presses.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 15}

    def __init__(
        self,
        game: str,
        header: Sequence[str] = (),
        ticks: int = 4,
        command: Sequence[str] = ("framecade",),
        render_mode: str | None = None,
    ) -> None:
        """`header` has more lines, such as `mode sprint`. `command` starts the program."""
        if ticks < 2:
            raise ValueError(f"a step needs 2 ticks or more, to press and release, not {ticks}")
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": 60 / ticks}
        self._header = ["framecade 1", f"game {game}", *header]
        self._score = 0
        self._process = subprocess.Popen(
            [*command, "run", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1 << 16
        )
        try:
            self.actions: list[str] = self._ask(*self._header, "actions")["actions"]
        except RuntimeError:
            self.close()
            raise
        self._steps = [f"wait {ticks}"]
        self._steps += [f"press {action} {ticks - 1}\nwait 1" for action in self.actions]
        self.action_space = gymnasium.spaces.Discrete(len(self._steps))
        self.observation_space = gymnasium.spaces.Box(0, 255, self._frame().shape, np.uint8)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Pixels, Json]:
        super().reset(seed=seed)
        state = self._ask(*self._header, f"seed {self.np_random.integers(2**63)}", "print")
        self._score = state["score"]
        return self._frame(), state

    def step(self, action: np.int64) -> tuple[Pixels, float, bool, bool, Json]:
        state = self._ask(self._steps[action], "print")
        reward, self._score = state["score"] - self._score, state["score"]
        return self._frame(), float(reward), state["status"] != "playing", False, state

    def render(self) -> Any:
        return self._frame() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._process.returncode is None:
            self._process.communicate()

    def _frame(self) -> Pixels:
        answer = self._ask("frame")
        pixels = np.frombuffer(bytearray(base64.b64decode(answer["frame"])), np.uint8)
        return pixels.reshape(answer["height"], answer["width"], 3)

    def _ask(self, *lines: str) -> Json:
        """Sends lines of which only the last has an answer, and returns that."""
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write("\n".join([*lines, ""]).encode())
        self._process.stdin.flush()
        answer: Json = json.loads(self._process.stdout.readline() or '{"error": "it has exited"}')
        if "error" in answer:
            raise RuntimeError(f"framecade: {answer['error']}")
        return answer


gymnasium.register("Framecade-v0", entry_point=f"{__name__}:FramecadeEnv")
