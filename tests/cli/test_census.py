import csv
import json
import os
import resource
import shutil
import signal
import sys

import pytest
from distributed import LocalCluster

from bakers_dozen import GAMES, deal, solve
from bakers_dozen.analysis.census.folder import Folder
from tests.cli.running import (
    DATA,
    PATIENCE,
    ending,
    press_ctrl_c,
    refusal,
    run,
    started,
    wait_until,
)

SAMPLE = DATA / "census-format-1"
GAME = ("--game", "spanish-patience", "--max-nodes", 100_000)
LAST = 8000


def census(deals, out, *arguments):
    done = run("census", deals, "--out", out, "--json", *arguments)
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.glob("deals-*.csv")}


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    return census(f"1..{LAST}", folder, *GAME), files(folder)


def test_the_summary_and_the_files_agree_with_solve(tmp_path):
    summary = census("1..60", tmp_path, "--game", "portuguese")
    verdicts = {n: solve(deal(n, "portuguese"), None, quick=True).verdict for n in range(1, 61)}
    lost = [number for number, verdict in verdicts.items() if verdict == "unwinnable"]
    assert 14 in lost
    assert summary.items() >= {"game": "portuguese", "deals": 60, "unknown": []}.items()
    assert (summary["winnable"], summary["unwinnable"]) == (60 - len(lost), lost)
    with (tmp_path / "deals-0000000001-0000002000.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert {int(row["deal"]): row["verdict"] for row in rows} == verdicts
    assert sum(int(row["rule_of_thumb"]) for row in rows) == summary["rule_of_thumb_wins"]


def test_undecided_deals_are_counted_both_ways_and_tried_again(tmp_path):
    first = census("1..40", tmp_path, "--max-nodes", 1)
    assert first["unknown"]
    assert first["interval"][0] <= first["winnable"] / 40
    assert first["interval"][1] >= (first["winnable"] + len(first["unknown"])) / 40
    second = census("1..40", tmp_path)
    assert (second["unknown"], second["winnable"] + len(second["unwinnable"])) == ([], 40)


def test_ranges_may_overlap_in_one_folder(tmp_path, undisturbed):
    assert census("1990..2010", tmp_path, *GAME)["deals"] == 21
    assert census("1..4000", tmp_path, *GAME, "--jobs", 1)["deals"] == 4000
    assert census("2000", tmp_path, *GAME)["deals"] == 1
    assert files(tmp_path).items() <= undisturbed[1].items()


@pytest.mark.parametrize("way", ["Ctrl-C", "kill -9"])
def test_an_interrupted_run_leaves_no_worker_and_resumes(tmp_path, undisturbed, way):
    with started("census", "1..2147483647", "--out", tmp_path, *GAME, "--jobs", 2) as process:
        wait_until(lambda: files(tmp_path))
        if way == "Ctrl-C":
            press_ctrl_c(process)
        else:
            process.kill()
        status, errors = ending(process)
    assert status == (130 if way == "Ctrl-C" else -signal.SIGKILL)
    assert "Traceback" not in errors
    assert census(f"1..{LAST}", tmp_path, *GAME) == undisturbed[0]
    assert files(tmp_path).items() >= undisturbed[1].items()


def test_a_full_disk_loses_nothing(tmp_path, undisturbed):
    def leave_room_for_half_a_file():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    census("1..100", tmp_path, *GAME)
    before = files(tmp_path)
    arguments = ("census", "1..2000", "--out", tmp_path, *GAME)
    with started(*arguments, preexec_fn=leave_room_for_half_a_file) as process:
        status, errors = ending(process)
    assert status == 3
    assert "the same command resumes" in errors
    assert files(tmp_path) == before
    assert census("1..2000", tmp_path, *GAME)["deals"] == 2000
    assert files(tmp_path).items() <= undisturbed[1].items()


def test_a_cluster_that_loses_a_worker_gets_the_same_results(tmp_path, undisturbed):
    # With no dashboard address, Dask would listen on every interface.
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster:
        arguments = ("--out", tmp_path, "--json", "--scheduler", cluster.scheduler_address)
        with started("census", f"1..{LAST}", *arguments, *GAME) as process:
            victim = cluster.workers[0]
            state = cluster.scheduler.workers[victim.worker_address]
            wait_until(lambda: state.processing)
            os.kill(victim.pid, signal.SIGKILL)
            output, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, errors
    assert (json.loads(output), files(tmp_path)) == undisturbed


def test_a_folder_of_the_first_format_is_still_read(tmp_path):
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    summary = census("1..20", tmp_path, "--game", "portuguese")
    assert (summary["winnable"], summary["unwinnable"], summary["unknown"]) == (19, [14], [])
    (kept,), (now,) = files(SAMPLE).values(), files(tmp_path).values()
    assert kept.splitlines()[-1].startswith(b"20,unknown,")
    assert now.splitlines()[:-1] == kept.splitlines()[:-1]
    assert (tmp_path / "census.json").read_bytes() == (SAMPLE / "census.json").read_bytes()


@pytest.mark.parametrize("separator", [";", "\t"])
def test_a_file_that_a_spreadsheet_saved_again_is_read(tmp_path, separator):
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    (path,) = tmp_path.glob("deals-*")
    saved = path.read_text().replace(",", separator).replace("\n", "\r\n")
    path.write_bytes(saved.encode("utf-8-sig"))
    assert list(Folder(tmp_path).rows(range(1, 21))) == list(Folder(SAMPLE).rows(range(1, 21)))


@pytest.mark.parametrize(
    ("arguments", "file", "edit", "cause"),
    [
        (["--game", "bakers-dozen"], "", None, "another game, 'portuguese'"),
        (["--no-take-back"], "", None, "other rules (take_back is true, not false)"),
        ([], "census.json", ('"format": 1', '"format": 2'), "format 2"),
        ([], "census.json", ("{", ""), "census.json is damaged"),
        ([], "deals-*", ("14,unwinnable", "14,unwin"), "damaged on line 15: delete the file"),
        ([], "deals-*", ("14,", "13,"), "damaged on line"),
    ],
)
def test_a_folder_that_does_not_fit_is_refused_untouched(tmp_path, arguments, file, edit, cause):
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    if edit:
        (path,) = tmp_path.glob(file)
        path.write_text(path.read_text().replace(*edit))
    before = files(tmp_path)
    assert cause in refusal(
        "census", "1..30", "--out", tmp_path, "--game", "portuguese", *arguments
    )
    assert files(tmp_path) == before


def test_two_runs_cannot_share_a_folder(tmp_path):
    with Folder(tmp_path).claimed(GAMES["bakers-dozen"]):
        assert "another census is running" in refusal("census", "1..2", "--out", tmp_path)


def test_bad_arguments_are_refused_before_any_work(tmp_path, monkeypatch):
    out = tmp_path / "out"
    assert "not a range" in refusal("census", "all", "--out", out)
    assert "--jobs" in refusal("census", "1", "--out", out, "--jobs", 2, "--scheduler", "here")
    assert "is a file" in refusal("census", "1", "--out", SAMPLE / "census.json")
    assert "cannot write" in refusal("census", "1", "--out", SAMPLE / "census.json" / "inner")
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert '".[plot]"' in refusal("census", "1", "--out", out, "--plot")
    assert not out.exists()


def test_people_get_a_progress_bar_a_summary_and_a_plot(tmp_path):
    done = run("census", "1..20", "--out", tmp_path, "--game", "portuguese", "--plot")
    assert "20 of 20" in done.stderr
    assert "left" in done.stderr
    assert "95% Wilson interval: 76.387% to 99.112%" in done.stdout
    assert (tmp_path / "census.png").read_bytes().startswith(b"\x89PNG")
