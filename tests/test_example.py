"""The example that trains a player, at a small size."""

import os
import re
import subprocess
import sys
from pathlib import Path

from bakers_dozen import GAMES
from bakers_dozen.analysis.survey import survey

EXAMPLE = Path(__file__).parents[1] / "examples" / "train_a_player.py"


def test_the_fitted_player_beats_the_rule_of_thumb():
    printed = subprocess.check_output(
        [sys.executable, EXAMPLE, "--train", "25", "--test", "40"],
        env=os.environ | {"OMP_NUM_THREADS": "1"},
        text=True,
    )
    wins = {
        name: int(won) for name, won in re.findall(r"The (\S+) player wins (\d+) of 40", printed)
    }
    census = survey(GAMES["bakers-dozen"], range(1, 41), max_nodes=1)
    assert wins["fitted"] > wins["rule-of-thumb"] == sum(found.rule_of_thumb for found in census)
