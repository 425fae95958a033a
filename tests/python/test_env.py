"""The Gymnasium environment in `examples/`. `.ci/python` runs these."""

import unittest
import warnings
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from framecade_env import FramecadeEnv

PROGRAM = str(Path(__file__).parents[2] / "target/debug/framecade")


class EnvTest(unittest.TestCase):
    def make(self, game: str, **options: Any) -> FramecadeEnv:
        env = gymnasium.make("Framecade-v0", game=game, command=[PROGRAM], **options).unwrapped
        self.addCleanup(env.close)
        assert isinstance(env, FramecadeEnv)
        return env

    def test_every_game_passes_gymnasiums_check_without_a_warning(self) -> None:
        for game in ["tetris", "invaders", "2048"]:
            with self.subTest(game), warnings.catch_warnings(action="error"):
                check_env(self.make(game, render_mode="rgb_array"))

    def test_a_seed_decides_every_later_game_and_they_differ(self) -> None:
        env = self.make("tetris")

        def queues(seed: int) -> list[str]:
            return [env.reset(seed=first)[1]["queue"] for first in [seed, None, None]]

        self.assertEqual(queues(1), queues(1))
        self.assertEqual(len({*queues(1), *queues(2)}), 6)

    def test_the_same_action_twice_is_two_moves_and_each_pays_its_merges(self) -> None:
        env = self.make("2048", header=["option size 3", "start board 32,16,16/0,0,0/0,0,0"])
        env.reset(seed=0)
        left = np.int64(1 + env.actions.index("left"))
        self.assertEqual([env.step(left)[1] for _ in range(2)], [32, 64])

    def test_an_episode_ends_with_its_game(self) -> None:
        env = self.make("tetris", ticks=30)
        env.reset(seed=0)
        drop = np.int64(1 + env.actions.index("hard-drop"))
        steps = [env.step(drop) for _ in range(30)]
        ends = {(ended, state["status"]) for _, _, ended, _, state in steps}
        self.assertEqual(ends, {(False, "playing"), (True, "over")})

    def test_closing_ends_the_program_and_a_mistake_is_named(self) -> None:
        env = self.make("2048")
        env.close()
        self.assertEqual(env._process.returncode, 0)
        with self.assertRaisesRegex(RuntimeError, "unknown game `chess`"):
            self.make("chess")
