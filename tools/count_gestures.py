"""Count the gestures in which a scripted player plays the solver's lines on the page.

bakers-dozen solve 1..200 --json | python -m tools.count_gestures

The player makes the line's builds, with one drag each, unless the card has gone home. A double
tap is one gesture.
"""

import json
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from bakers_dozen import Move, Position, deal
from bakers_dozen.model.cards import Card
from bakers_dozen.rules.table import Table


class Gesture(NamedTuple):
    kind: Literal["build", "tap home", "drag home", "collect"]
    moves: list[Move]
    """The player's own moves that it makes."""
    card: Card | None = None
    """The card that is sent home."""


class Build(NamedTuple):
    move: Move
    parent: Card
    columns: set[int]
    in_play: set[Card]
    """The cards that are not home when the line makes it."""


def own_moves(start: Position, line: Iterable[Move]) -> list[Move]:
    """The line without the moves that the table makes by itself: one gesture each, card by card."""
    table = Table(start.layout, start.game)
    table.autoplay()
    own = []
    for move in line:
        if move.column is not None or not table.is_home(move.card):
            table.step(move)
            own.append(move)
    return own


def plan_gestures(start: Position, line: Iterable[Move], wait: bool = True) -> list[Gesture]:
    """A win with the line's builds, and as few sendings home as this player finds.

    One who waits makes every build that it can before it sends cards home. One who does not makes
    each build from the very position that the line makes it from.
    """
    builds = list(_builds(start, line))
    table = Table(start.layout, start.game)
    table.autoplay()
    plans: deque[tuple[Table, list[Build], list[Gesture]]] = deque([(table, builds, [])])
    seen = set()
    while True:
        table, builds, plan = plans.popleft()
        while build := _next_build(table, builds, wait):
            builds = [other for other in builds if other is not build]
            if not table.is_home(build.move.card):
                table.step(build.move)
                plan = [*plan, Gesture("build", [build.move])]
        if table.is_won:
            return plan
        for gesture, after in _sendings(table):
            key = (after.layout, len(builds))
            if key not in seen and _spares(after, builds, wait):
                seen.add(key)
                plans.append((after, builds, [*plan, gesture]))


def _builds(start: Position, line: Iterable[Move]) -> Iterator[Build]:
    table = Table(start.layout, start.game)
    table.autoplay()
    for move in own_moves(start, line):
        if move.column is not None:
            source = next(n for n, cards in enumerate(table.columns, 1) if move.card in cards)
            parent = table.columns[move.column - 1][-1]
            yield Build(move, parent, {source, move.column}, _in_play(table))
        table.step(move)


def _next_build(table: Table, builds: list[Build], wait: bool) -> Build | None:
    """The first that can be made now. Builds that have no column in common can change places."""
    if not wait:
        return builds[0] if builds and _in_play(table) == builds[0].in_play else None
    tops = {column[-1] for column in table.columns if column}
    busy: set[int] = set()
    for build in builds:
        card = build.move.card
        if not busy & build.columns and (table.is_home(card) or {card, build.parent} <= tops):
            return build
        busy |= build.columns
    return None


def _spares(table: Table, builds: list[Build], wait: bool) -> bool:
    """Whether no card has gone home that the rest of the line needs as a place."""
    if builds and not wait:
        return builds[0].in_play <= _in_play(table)
    return all(table.is_home(one.move.card) or not table.is_home(one.parent) for one in builds)


def _sendings(table: Table) -> Iterator[tuple[Gesture, Table]]:
    """Each gesture that sends cards home, with the table after it. The simplest come first."""
    everything, collected = _send(table, _in_play(table))
    for card in sorted(_in_play(table) - _in_play(collected)):
        moves, after = _send(table, _needed_home(table, card))
        if after.is_home(card) and len(moves) == 1:
            yield Gesture("tap home", moves, moves[0].card), after
        elif after.is_home(card) and moves != everything:
            yield Gesture("drag home", moves, card), after
    if len(everything) > 1:
        yield Gesture("collect", everything), collected


def _in_play(table: Table) -> set[Card]:
    return {card for column in table.columns for card in column}


def _needed_home(table: Table, card: Card) -> set[Card]:
    """A card, the lower cards of its suit, whatever covers any of these, and so on."""
    needed: set[Card] = set()
    pending = {card}
    while pending:
        needed.add(card := pending.pop())
        column = next(column for column in table.columns if card in column)
        lower = {one for one in _in_play(table) if one.suit == card.suit and one.rank < card.rank}
        pending |= (lower | set(column[column.index(card) :])) - needed
    return needed


def _send(start: Table, cards: set[Card]) -> tuple[list[Move], Table]:
    table = Table(start.layout, start.game)
    sent = []
    while ready := [m for m in table.legal_moves() if m.column is None and m.card in cards]:
        table.step(ready[0])
        sent.append(ready[0])
    return sent, table


def main() -> None:
    results = [result for result in map(json.loads, sys.stdin) if result["verdict"] == "winnable"]
    if not results or any(result["game"] != "bakers-dozen" for result in results):
        sys.exit("This player needs winning lines of Baker's Dozen itself.")
    lines = [(deal(one["deal"]), list(map(Move.parse, one["moves"]))) for one in results]
    singly = sum(len(own_moves(*line)) for line in lines)
    print(f"{len(lines)} lines, one card at a time: {singly} gestures")
    for name, wait in [("when the line does", False), ("when no build is ready", True)]:
        plans = [plan_gestures(*line, wait) for line in lines]
        kinds = Counter(gesture.kind for plan in plans for gesture in plan)
        # That setting saves at least a last gesture that only sends cards home.
        fewest = kinds.total() - sum(plan[-1].kind != "build" for plan in plans)
        print(f"Sending cards home {name}: {kinds.total()} ({kinds.total() / singly:.1%})")
        print("  " + ", ".join(f"{count} {kind}" for kind, count in kinds.most_common()))
        print(f'  With "Finish by itself": {fewest} ({fewest / singly:.1%})')


if __name__ == "__main__":
    main()
