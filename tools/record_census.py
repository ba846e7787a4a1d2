"""Put finished censuses of the page's deals into the package's data, and draw them for the docs.

python -m tools.record_census FOLDER      (FOLDER holds one census for each game, named by its id)
"""

import sys
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from bakers_dozen.analysis.census.folder import Folder
from bakers_dozen.analysis.census.summary import Summary
from bakers_dozen.analysis.winnability import Winnability, save_winnability
from bakers_dozen.model.games import GAMES, LAST_PAGE_DEAL

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "winnability.png"


def main() -> None:
    figure = Figure(figsize=(10, 3.6), layout="constrained")
    losses, effort = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    results = {}
    for game in GAMES.values():
        summary, nodes = Summary(), []
        for row in Folder(Path(sys.argv[1], game.id)).rows(range(1, LAST_PAGE_DEAL + 1)):
            summary.add(row)
            nodes.append(row.nodes)
        results[game.id] = Winnability(
            summary.deals,
            summary.winnable,
            summary.rule_of_thumb_wins,
            tuple(summary.unwinnable),
            tuple(summary.unknown),
        )
        bar = losses.barh(game.name, len(summary.unwinnable))
        losses.bar_label(bar, fmt="{:,.0f}", padding=3)
        budgets = np.logspace(1, 8, 70)
        left = len(nodes) - np.searchsorted(np.sort(nodes), budgets)
        effort.plot(budgets[left > 0], left[left > 0], label=game.name)
        low, high = summary.interval
        counts = summary.winnable, len(summary.unwinnable)
        share, thumb = summary.winnable / summary.deals, summary.rule_of_thumb_wins / summary.deals
        cells = *(f"{count:,}" for count in counts), f"{share:.3%}", f"{low:.3%} to {high:.3%}"
        print("", game.name, *cells, f"{thumb:.2%}", "", sep=" | ")
        if summary.unknown:
            print("undecided:", *summary.unknown)

    losses.set(title=f"Unwinnable deals, of {LAST_PAGE_DEAL:,}", xticks=[])
    losses.margins(x=0.15)
    losses.invert_yaxis()
    losses.spines[["top", "right", "bottom"]].set_visible(False)
    effort.set(title="Deals that need more than so many nodes", xscale="log", yscale="log")
    effort.spines[["top", "right"]].set_visible(False)
    effort.legend(frameon=False, fontsize="small")
    figure.savefig(PICTURE, dpi=110)
    save_winnability(results)


if __name__ == "__main__":
    main()
