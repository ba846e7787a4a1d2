"""Deciding many deals without coming back to Python for each."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import numpy as np

from bakers_dozen.engine.compiling.compiler import callable_from_python, compiled
from bakers_dozen.engine.compiling.records import Array, allocate
from bakers_dozen.engine.native.workspace import SLICE, encode_rules, load, record, tables
from bakers_dozen.engine.players.rule_of_thumb import RuleOfThumb, rule_of_thumb_wins
from bakers_dozen.engine.rules.dealing import deal, set_rules
from bakers_dozen.engine.search.frame import Frame
from bakers_dozen.engine.search.search import Search, Status, begin_search, run_search
from bakers_dozen.engine.search.table import Node
from bakers_dozen.model.games import Game


class Finding:
    deal: int
    status: int
    nodes: int
    moves: int
    rule_of_thumb: int


class Survey:
    finished: int
    searching: int
    deck: Annotated[Array[int], 52]
    player: RuleOfThumb
    search: Search


@callable_from_python
@compiled
def _advance(
    survey: Survey,
    nodes: Array[Node],
    frames: Array[Frame],
    rules: Any,
    findings: Array[Finding],
    max_nodes: int,
) -> None:
    """Work for one slice."""
    search, budget = survey.search, SLICE
    while budget > 0 and survey.finished < len(findings):
        finding = findings[survey.finished]
        if not survey.searching:
            set_rules(search.start, rules)
            deal(search.start, survey.deck, finding.deal)
            finding.rule_of_thumb = rule_of_thumb_wins(survey.player, search.start)
            begin_search(search)
        run_search(search, nodes, frames, min(max_nodes, finding.nodes + budget))
        budget -= search.clock.nodes - finding.nodes + 1
        finding.nodes = search.clock.nodes
        finding.status = search.status
        if search.status == Status.WINNABLE:
            finding.moves = search.line.length
        survey.searching = search.status == Status.UNKNOWN and finding.nodes < max_nodes
        survey.finished += not survey.searching


def survey_deals(
    game: Game,
    numbers: Sequence[int],
    max_nodes: int,
    megabytes: int,
    on_compile: Callable[[], None] | None = None,
) -> list[tuple[int, ...]]:
    """The fields of a Finding for each deal."""
    survey = record(Survey)
    survey["finished"] = survey["searching"] = 0
    findings = allocate(Finding, len(numbers))
    findings["deal"] = np.asarray(numbers)
    nodes, frames = tables(megabytes)
    arguments = (survey, nodes, frames, encode_rules(game), findings, max_nodes)
    load(_advance, arguments, on_compile)
    while survey["finished"] < len(numbers):
        _advance(*arguments)
    return list(findings.tolist())
