"""`solve`."""

import json
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from typer import Exit

from bakers_dozen.analysis.answers import Answer, answers
from bakers_dozen.analysis.arguments import Limits, check_limits
from bakers_dozen.analysis.obstacle import Obstacle, obstacle_in
from bakers_dozen.analysis.parallel import parallel_map
from bakers_dozen.analysis.solve import Result, check_effort, result_of
from bakers_dozen.cli.targets import Board, check_standard_input, read_target
from bakers_dozen.cli.terminal import (
    Status,
    complain,
    counted,
    duration,
    painted,
    say,
    wants_colour,
)
from bakers_dozen.formats.origin import game_fields
from bakers_dozen.model.errors import InputError
from bakers_dozen.model.games import Game
from bakers_dozen.model.verdict import Verdict
from bakers_dozen.rules.lines import replay

# Batches are large enough that handing them out costs little, and many enough to share evenly.
_LARGEST_QUICK_BATCH, _BATCHES_PER_JOB = 128, 16


@dataclass(frozen=True)
class Request:
    game: Game
    as_json: bool
    quick: bool
    shortest: bool
    timeout: float
    max_nodes: int | None
    memory_mb: int


def solve_targets(names: list[str], request: Request, jobs: int) -> None:
    check_effort(request.quick, request.shortest)
    check_standard_input(names)
    limits = check_limits(request.timeout, request.max_nodes, request.memory_mb)
    targets: list[range | Board] = []
    for name in names:
        try:
            targets.append(read_target(name, request.game))
        except InputError as error:
            complain(str(error))
    verdicts: Counter[Verdict] = Counter()
    with closing(_reports(targets, request, limits, jobs)) as reports:
        for text, batch_verdicts in reports:
            say(text if request.as_json or not verdicts else "\n" + text)
            verdicts.update(batch_verdicts)
    if not request.as_json and verdicts.total() > 1:
        counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
        say(f"\n{verdicts.total():,} boards: {counts}.")
    if len(targets) < len(names):
        raise Exit(Status.BAD_INPUT)


def _reports(
    targets: list[range | Board], request: Request, limits: Limits, jobs: int
) -> Generator[tuple[str, list[Verdict]], None, None]:
    report = partial(_report, request, limits, not request.as_json and wants_colour())
    batches = _batches(targets, _LARGEST_QUICK_BATCH if request.quick else 1, jobs)
    return (
        (report(batch) for batch in batches) if jobs == 1 else parallel_map(report, batches, jobs)
    )


def _batches(targets: list[range | Board], largest: int, jobs: int) -> Iterator[range | Board]:
    for target in targets:
        if isinstance(target, Board):
            yield target
        else:
            size = max(1, min(len(target) // (jobs * _BATCHES_PER_JOB), largest))
            yield from (target[first : first + size] for first in range(0, len(target), size))


def _report(
    request: Request, limits: Limits, in_colour: bool, batch: range | Board
) -> tuple[str, list[Verdict]]:
    effort = check_effort(request.quick, request.shortest)
    game = batch.position.game if isinstance(batch, Board) else request.game
    starts = [batch.position] if isinstance(batch, Board) else batch
    texts, verdicts = [], []
    rules = _members(game_fields(game))
    for index, answer in enumerate(answers(starts, game, effort, limits)):
        explains = answer.verdict is Verdict.UNWINNABLE and not request.quick
        obstacle = obstacle_in(answer.position(game), limits.memory_mb) if explains else None
        deal, file = (batch.deal, batch.file) if isinstance(batch, Board) else (batch[index], None)
        if request.as_json:
            source = f'"deal": {deal}' if file is None else _members({"deal": deal, "file": file})
            texts.append(_as_json(game, f"{rules}, {source}", answer, obstacle))
        else:
            board = Board(answer.position(game), deal, file)
            texts.append(_in_words(board, result_of(answer), obstacle))
        verdicts.append(answer.verdict)
    text = ("\n" if request.as_json else "\n\n").join(texts)
    return painted(text) if in_colour else text, verdicts


def _as_json(game: Game, heading: str, answer: Answer, obstacle: Obstacle | None) -> str:
    """Written by hand, since `json.dumps` would take longer than solving an easy deal."""
    board = json.dumps(answer.board(game))
    moves = answer.moves_as_json()
    text = f'{heading}, "board": {board}, "verdict": "{answer.verdict!s}", "moves": {moves}'
    if answer.at_least is not None:
        text += f', "builds": {result_of(answer).builds}, "at_least": {answer.at_least}'
    text += f', "nodes": {answer.nodes}, "seconds": {answer.seconds:.6f}'
    return f"{{{text}, {_members(obstacle.to_dict())}}}" if obstacle else f"{{{text}}}"


def _members(fields: dict[str, object]) -> str:
    return json.dumps(fields)[1:-1]


def _par(result: Result) -> str:
    if result.at_least is None or result.builds is None:
        return ""
    builds = counted(result.builds, "build")
    if result.builds == result.at_least:
        return f"Par is {builds}: no win has fewer moves that do not go home."
    return (
        f"Best known: {builds}. Par is not proved, but it is at least {result.at_least}.\n"
        "A larger --timeout, --max-nodes or --memory may prove it."
    )


def _in_words(board: Board, result: Result, obstacle: Obstacle | None) -> str:
    from bakers_dozen.cli import display  # it loads the server, which JSON output can do without

    effort = f"({counted(result.nodes, 'node')}, {duration(result.seconds)})"
    parts = [display.title(board), display.table(board.position)]
    if result.verdict is Verdict.WINNABLE:
        line = replay(board.position, result.moves)
        automatic = len(result.moves) - len(line.steps)
        length = f"{counted(len(line.steps), 'move')}, plus {automatic} automatic"
        parts += [f"Winnable in {length} {effort}.", _par(result), display.steps(line)]
    elif result.verdict is Verdict.UNWINNABLE:
        parts.append(f"Unwinnable: no line of play wins {effort}.")
        parts.append(obstacle.reason if obstacle else "")
    else:
        parts.append(
            f"Unknown: the search was stopped with no win found and no loss proved {effort}.\n"
            "A larger --timeout, --max-nodes or --memory may decide it."
        )
    if address := display.link(board):
        parts.append(f"Play it, while `bakers-dozen` runs: {address}")
    return "\n\n".join(filter(None, parts))
