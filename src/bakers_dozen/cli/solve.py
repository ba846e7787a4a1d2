"""`solve`."""

import json
from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain

from typer import Exit

from bakers_dozen.analysis.obstacle import Obstacle, obstacle_in
from bakers_dozen.analysis.parallel import batched, parallel_map
from bakers_dozen.analysis.solve import (
    Result,
    check_effort,
    solve,
    warm_up,
    warm_up_lightly,
    warm_up_shortest,
)
from bakers_dozen.cli.options import game_fields
from bakers_dozen.cli.reviews import reason_fields
from bakers_dozen.cli.targets import Board, check_standard_input, read_target
from bakers_dozen.cli.terminal import (
    Status,
    complain,
    counted,
    duration,
    load_solver,
    painted,
    say,
    wants_colour,
)
from bakers_dozen.model.errors import InputError
from bakers_dozen.model.games import Game
from bakers_dozen.model.verdict import Verdict
from bakers_dozen.rules.lines import replay

# Batches are large enough that handing them out costs little, and many enough to share evenly.
_LARGEST_QUICK_BATCH, _LARGEST_BATCH, _BATCHES_PER_JOB = 100, 10, 16
_notation = cache(str)  # there are few moves, and a line prints a hundred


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
    targets: list[Sequence[int | Board]] = []
    for name in names:
        try:
            target = read_target(name, request.game)
            targets.append([target] if isinstance(target, Board) else target)
        except InputError as error:
            complain(str(error))
    if targets:
        usual = warm_up_lightly if jobs == 1 else warm_up  # or each worker might compile the rest
        load_solver(warm_up_shortest if request.shortest else usual)
        _print_answers(targets, request, jobs)
    if len(targets) < len(names):
        raise Exit(Status.BAD_INPUT)


def _print_answers(targets: list[Sequence[int | Board]], request: Request, jobs: int) -> None:
    verdicts: Counter[Verdict] = Counter()
    with closing(_answers(targets, request, jobs)) as answers:
        for text, batch_verdicts in answers:
            say(text if request.as_json or not verdicts else "\n" + text)
            verdicts.update(batch_verdicts)
    if not request.as_json and verdicts.total() > 1:
        counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
        say(f"\n{verdicts.total():,} boards: {counts}.")


def _answers(
    targets: list[Sequence[int | Board]], request: Request, jobs: int
) -> Generator[tuple[str, list[Verdict]], None, None]:
    answer = partial(_answer_batch, request, not request.as_json and wants_colour())
    boards = chain.from_iterable(targets)
    if jobs == 1:
        return (answer([board]) for board in boards)
    share = max(1, sum(map(len, targets)) // (jobs * _BATCHES_PER_JOB))
    largest = _LARGEST_QUICK_BATCH if request.quick else 1 if request.shortest else _LARGEST_BATCH
    size = min(share, largest)
    return parallel_map(answer, batched(boards, size), jobs)


def _answer_batch(
    request: Request, in_colour: bool, batch: list[int | Board]
) -> tuple[str, list[Verdict]]:
    """Deal, solve and put into words, so that the parent of several jobs has only to print."""
    texts, verdicts = [], []
    for target in batch:
        board = target if isinstance(target, Board) else Board.dealt(target, request.game)
        result = solve(
            board.position,
            request.timeout,
            max_nodes=request.max_nodes,
            quick=request.quick,
            shortest=request.shortest,
            memory_mb=request.memory_mb,
        )
        explains = result.verdict is Verdict.UNWINNABLE and not request.quick
        obstacle = obstacle_in(board.position, request.memory_mb) if explains else None
        texts.append((_as_json if request.as_json else _in_words)(board, result, obstacle))
        verdicts.append(result.verdict)
    text = ("\n" if request.as_json else "\n\n").join(texts)
    return painted(text) if in_colour else text, verdicts


def _as_json(board: Board, result: Result, obstacle: Obstacle | None) -> str:
    fields = game_fields(board.position.game)
    fields["deal"] = board.deal
    if board.file is not None:
        fields["file"] = board.file
    fields["board"] = str(board.position)
    fields["verdict"] = result.verdict
    fields["moves"] = list(map(_notation, result.moves))
    if result.at_least is not None:
        fields["builds"], fields["at_least"] = result.builds, result.at_least
    fields["nodes"] = result.nodes
    fields["seconds"] = round(result.seconds, 6)
    return json.dumps(fields | reason_fields(obstacle) if obstacle else fields)


def _par(result: Result) -> str:
    if result.at_least is None or result.builds is None:
        return ""
    builds = counted(result.builds, "build")
    if result.builds == result.at_least:
        return f"Par is {builds}: no win has fewer moves onto a column."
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
