import pytest

from bakers_dozen import GAMES, deal, solve
from bakers_dozen.analysis import bench, peer
from bakers_dozen.rules.lines import replay
from tests.cli.running import refusal, run

GAME = GAMES["good-measure"]
FEW = ("bench", "--game", GAME.id, "--deals", "2..4", "--par-deals", 0)


@pytest.fixture
def fake_peer(tmp_path):
    """A program that keeps its arguments and input in `asked`, and then runs a shell command."""

    def make(answer):
        program = tmp_path / "fc-solve"
        program.write_text(f'#!/bin/sh\n{{ echo "$@"; cat; }} > "{tmp_path}/asked"\n{answer}\n')
        program.chmod(0o755)
        return program

    return make


def test_bench_prints_its_figures_and_the_signature():
    text = run("bench", "--deals", "2..4", "--par-seconds", 0.02).stdout
    figures = ["deals a second", "mean", "median", "99th percentile", "worst", "turning point"]
    figures.append("proved for")
    assert [figure for figure in figures if text.count(figure) < len(GAMES)] == []
    nodes = sum(solve(deal(n, game), None, quick=True).nodes for n in (2, 3, 4) for game in GAMES)
    assert text.endswith(f"signature: {nodes}\n")
    assert bench.node_signature(deals=range(2, 5)) == nodes


def test_bench_reports_the_share_of_pars_proved():
    text = run("bench", "--game", "bakers-dozen", "--deals", "2..3", "--par-seconds", 60).stdout
    assert "proved for 2 of 2 won" in text
    assert "mean 11.0" in text
    assert "above 0" in refusal("bench", "--par-seconds", 0)


def test_the_peer_gets_the_same_deals_and_a_ratio(fake_peer, tmp_path):
    done = run(*FEW, "--peer", fake_peer("echo This game is solveable."))
    assert done.exit_code == 0
    assert "verdicts agree" in done.stdout
    assert "times as fast as the peer" in done.stdout
    assert (tmp_path / "asked").read_text() == f"-g good_measure -l as -sel -m\n{deal(4, GAME)}"


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("portuguese", "-g bakers_dozen --empty-stacks-filled-by kings"),
        ("beleaguered-castle", "-g good_measure --stacks-num 8 --empty-stacks-filled-by all"),
        ("streets-and-alleys", "-g good_measure --stacks-num 8 --empty-stacks-filled-by all"),
        (
            "vineyard",
            "-g good_measure --empty-stacks-filled-by all --sequences-are-built-by alternate_color",
        ),
    ],
)
def test_the_peer_is_told_each_games_rules(fake_peer, tmp_path, game, rules):
    peer.run_peer(fake_peer("echo This game is solveable."), GAMES[game], 1)
    assert (tmp_path / "asked").read_text().startswith(f"{rules} -l ")


def test_a_verdict_that_differs_fails_the_run(fake_peer):
    done = run(*FEW, "--peer", fake_peer("echo I could not solve this game."))
    assert done.exit_code == 1
    assert "DIFFER on deals [2, 3, 4]" in done.stdout


def test_a_peer_that_cannot_play_is_named(fake_peer):
    program = fake_peer("echo The game exceeds the maximal number of stacks >&2; exit 255")
    done = run("bench", "--game", "bakers-dozen", "--deals", 1, "--peer", program)
    assert done.exit_code == 2
    assert "cannot play Baker's Dozen: it was built for fewer than 13 columns" in done.stdout
    assert "no such program" in refusal("bench", "--peer", program.with_name("missing"))


def test_a_peer_that_is_stopped_or_misses_moves_proves_nothing(fake_peer, monkeypatch):
    lost = fake_peer("echo I could not solve this game.")
    assert peer.run_peer(lost, GAMES["portuguese"], 1).verdict == "unknown"
    assert peer.run_peer(lost, GAMES["beleaguered-castle"], 67).verdict == "unknown"
    monkeypatch.setattr(peer, "SECONDS", 0.05)
    assert peer.run_peer(fake_peer("exec sleep 60"), GAME, 1)[1:3] == ("unknown", 0.05)


def test_percentiles_are_by_nearest_rank():
    assert bench.percentile(range(200, 0, -1), 99) == 198
    assert bench.percentile([5], 99) == 5


def test_the_long_games_are_legal_and_the_same_every_time():
    game = GAMES["portuguese"]
    number, moves = next((n, moves) for n in bench.DEALS if (moves := bench.long_game(game, n)))
    assert len(replay(deal(number, game), moves).steps) == 100
    assert bench.long_game(game, number) == moves
