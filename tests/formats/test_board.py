import csv
import io
import json
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bakers_dozen import GAMES, NotationError, Position, deal, format_board, load_board
from tests.formats.playing import played

BOARDS = Path(__file__).parents[1] / "data" / "boards"
INPUTS = BOARDS.with_name("inputs")
HOME_BELOW = (INPUTS / "board-home-below.txt").read_text()
GLYPHS = (INPUTS / "board-card-glyphs.txt").read_text(encoding="utf-8")
SEVEN = deal(7)
BARE = (BOARDS / "bare.txt").read_text() + "\n"
COLUMNS = [line.split() for line in BARE.splitlines()]
ROWS = [list(row) for row in zip(*COLUMNS, strict=True)]
MID_GAME = """\
Foundations: C-8 D-4 H-2 S-0
:
: KH QH TD 9S
: KC TS QD QS JD TH 9C 8H 7H 6S
:
: JC 9D 6H 5S
:
: KS
: JH
: AS 7D 8D QC JS
: 4H
: KD TC 6D 5H 4S 3S
: 5D 2S 3H 9H 8S 7S
:
"""
MID = Position.parse(MID_GAME)
MID_HOME = MID_GAME.splitlines()[0] + "\n"
MID_COLUMNS = [list(map(str, column)) for column in MID.columns]
MID_ROWS = list(zip_longest(*MID_COLUMNS, fillvalue=""))
quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def typed(lines, separator=" ", form="{cards}", first=1):
    texts = (form.format(n=n, cards=separator.join(line)) for n, line in enumerate(lines, first))
    return "\n".join(texts) + "\n"


def respelt(spell):
    return typed([[spell(card) for card in column] for column in COLUMNS])


def in_rows(position, gap="  ", separator=" "):
    rows = zip_longest(*(map(str, column) for column in position.columns), fillvalue=gap)
    lines = [str(position).splitlines()[0], *(separator.join(row).rstrip() for row in rows)]
    return "\n".join(lines) + "\n"


def as_csv(lines, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(lines)
    return text.getvalue()


def error_of(text, game="bakers-dozen"):
    with pytest.raises(NotationError) as caught:
        Position.parse(text, game)
    return str(caught.value)


@pytest.mark.parametrize(
    "name", sorted(path.name for path in BOARDS.glob("[a-z]*") if "wrong-" not in path.name)
)
def test_sample_files_are_deal_seven(name):
    assert load_board(BOARDS / name) == SEVEN


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("wrong-twice.txt", ["8H appears twice, on line 6 and line 10", "8D is missing"]),
        ("wrong-no-ace.txt", ["AS is missing", "Foundations: S-A"]),
        ("wrong-card.txt", ["'5X' on line 2 is not a card"]),
    ],
)
def test_sample_mistakes_name_the_file_and_the_cause(name, causes):
    with pytest.raises(NotationError) as caught:
        load_board(BOARDS / name)
    assert [part for part in (name, *causes) if part not in str(caught.value)] == []


LINED_UP = in_rows(MID).partition("\n")[2]
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
SUIT_WORDS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
DEAL_SEVEN = {
    "glyphs": GLYPHS,
    "glyphs run together": GLYPHS.replace(" ", ""),
    "words": (INPUTS / "board-in-words.txt").read_text(),
    "figures and words": respelt(lambda card: f"{card[0]} of {SUIT_WORDS[card[1]]}").replace(
        "T of", "10 of"
    ),
    "numbered with a hash": typed(COLUMNS, form="#{n} {cards}"),
    "title about home": "Played at home\n" + BARE,
    "ace as 1": BARE.replace("A", "1"),
    "outline suits": BARE.translate(str.maketrans("CDHS", "♧♢♡♤")),
    "suit first": respelt(lambda card: card[::-1].translate(SYMBOLS)),
    "space before the symbol": respelt(lambda card: " ".join(card).translate(SYMBOLS)),
    "space before the letter": typed([[" ".join(card) for card in pile] for pile in COLUMNS], ", "),
    "run together": typed(COLUMNS, "").replace("T", "10"),
    "dashes": typed(COLUMNS, "-"),
    "spaced dashes": typed(COLUMNS, " \u2013 "),
    "slashes": typed(COLUMNS, "/"),
    "no-break spaces": typed(COLUMNS, "\xa0"),
    "curly quotes": respelt(lambda card: f"“{card}”"),
    "face down in PySolFC": respelt(lambda card: f"<{card}>"),
    "lists": json.dumps(COLUMNS).replace("], ", "],\n"),
    "quoted CSV": as_csv(COLUMNS, quoting=csv.QUOTE_ALL),
    "CSV with headings": as_csv(
        [["column", "bottom", "2", "3", "top"], *([n, *c] for n, c in enumerate(COLUMNS, 1))]
    ),
    "CSV with empty rows": ";;;\n" + typed(COLUMNS, ";") + ";;;\n",
    "old Mac line ends": BARE.replace("\n", "\r"),
    "double spaced": BARE.replace("\n", "\n\n"),
    "bullets": typed(COLUMNS, form="- {cards}"),
    "numbered with a word": typed(COLUMNS, form="Column {n}: {cards}"),
    "numbered with a letter": typed(COLUMNS, form="C{n}: {cards}"),
    "numbered from 0": typed(COLUMNS, form="{n}) {cards}", first=0),
    "numbered bare": typed(COLUMNS, form="{n} {cards}"),
    "comments": typed(COLUMNS, form="{cards}  # not KS // nor 2H"),
    "title with a card in it": "My deal as it lay\n====\n" + BARE,
    "title of two words": "As dealt\n" + BARE,
    "title that is a number": "7\n" + BARE,
    "title like a heading": "Found in the attic\nDeck: the blue one\n" + BARE,
    "date": "12/03/2024\n" + BARE,
    "footer": BARE + "\nGood luck!\n",
    "code fence": "```text\n" + BARE + "```\n",
    "empty free cells": "FC: - - -\nFoundations:\n" + BARE,
    "rows": typed(ROWS),
    "rows under numbers": typed([map(str, range(1, 14)), *ROWS], "\t"),
    "numbered rows": typed(ROWS, ", ", "Row {n}: {cards}"),
    "markdown rows": typed([map(str, range(1, 14)), ["---"] * 13, *ROWS], " | ", "| {cards} |"),
}


@pytest.mark.parametrize("kind", DEAL_SEVEN)
def test_ways_of_typing_a_deal(kind):
    assert Position.parse(DEAL_SEVEN[kind]) == SEVEN


IN_MID_GAME = {
    "PySolFC": "Founds: C-8 H-2 D-4\n" + typed(MID_COLUMNS),
    "foundations under their heading": "Foundations\n8C 4D 2H\nColumns\n"
    + typed(MID_COLUMNS, form=": {cards}"),
    "a line for each foundation": "Home:\n8C\n4D\nAH 2H\n" + typed(MID_COLUMNS),
    "foundations with no heading": MID_GAME.removeprefix("Foundations:"),
    "rows under a ruler": MID_HOME + "".join(f"{n:<3}" for n in range(1, 14)) + "\n" + LINED_UP,
    "no dashes": "deck: c8 d4 h2\n" + typed(MID_COLUMNS),
    "top cards": "Home: 8♣, 4♦, 2♥\n" + typed(MID_COLUMNS),
    "every card home": MID_GAME.replace("H-2", "AH 2H"),
    "foundations last": typed(MID_COLUMNS, form=": {cards}") + "\n" + MID_HOME,
    "title and gap above": "Tuesday\n\n" + MID_HOME + typed(MID_COLUMNS),
    "numbered": MID_HOME + typed(MID_COLUMNS, form="{n}. {cards}"),
    "dash for empty": MID_HOME + typed(column or ["-"] for column in MID_COLUMNS),
    "word for empty": MID_HOME + typed(column or ["(empty)"] for column in MID_COLUMNS),
    "padded CSV": as_csv([MID_HOME.split(), *zip(*MID_ROWS, strict=True)]),
    "rows in cells": MID_HOME + typed(MID_ROWS, "\t"),
    "rows with gaps marked": MID_HOME + typed([card or "--" for card in row] for row in MID_ROWS),
    "rows lined up": MID_HOME
    + typed([card or ("  " if n else "--") for card in row] for n, row in enumerate(MID_ROWS)),
}


@pytest.mark.parametrize("kind", IN_MID_GAME)
def test_ways_of_typing_a_game_in_progress(kind):
    assert Position.parse(IN_MID_GAME[kind]) == MID


def test_mid_game_is_read_as_written():
    assert MID.foundations == (8, 4, 2, 0)
    assert MID_COLUMNS[:2] == [[], ["KH", "QH", "TD", "9S"]]
    assert str(MID) == MID_GAME


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_that_windows_saves(encoding):
    assert load_board(io.BytesIO(f"Chez Zoé\r\n{BARE}".encode(encoding))) == SEVEN


SOLVITAIRE = json.dumps(json.loads(format_board(MID, "solvitaire")), indent=1)
SUITS_IN_ORDER = [[rank + suit for rank in "KQJT98765432A"] for suit in "CDHS"]
MISTAKES = {
    "nothing": ("\n\n", "no board here"),
    "two boards": (str(SEVEN) * 2, "lines 1 and 15 both give the foundations"),
    "two bare boards": (BARE * 2, "appears twice, on line 1 and line 14"),
    "an extra card": (BARE + "7H\n", "7H appears twice, on line 5 and line 14"),
    "a card in a note": (BARE + "stuck at 7H\n", "on line 14 are not cards: begin a comment"),
    "home and on the table": ("Foundations: S-A\n" + BARE, "AS appears twice, on line 1 (home)"),
    "a mistake on the first line": (BARE.replace("3D", "3X"), "'3X' on line 1"),
    "a first line like a title": (BARE.replace("3D QS", "3X QX"), "line 1 is mostly not cards"),
    "a second mistake": (BARE.replace("3D", "3X").replace("9H", "9F"), "'9F' on line 2"),
    "misspelt words": (BARE.replace("KH 8S 9H 5C", "kng of hearts, fiv of clubs"), "line 2 is"),
    "said to be reversed": ("Top card first\n" + BARE, "line 1 says 'Top card first'"),
    "lost suits": ((INPUTS / "board-lost-suits.txt").read_text(), "suits were lost"),
    "garbled suits": (BARE.translate(SYMBOLS).encode().decode("cp1252"), "as UTF-8"),
    "a Knight": (GLYPHS.replace("\U0001f0ad", "\U0001f0ac"), "on line 1 is not a card"),
    "Aces with no heading": (HOME_BELOW.replace("Foundations:", "Sunday"), "line 2 could be a"),
    "Aces below a heading, and a column short": (
        HOME_BELOW.replace("\n\n", "\n"),
        "line 2 was read as foundations",
    ),
    "a word for an empty column": (
        MID_HOME + typed(MID_COLUMNS).replace("\n\nJC", "\ngone\nJC") + "\n",
        "'gone' on line 5 stands among the columns",
    ),
    "rows whose last column may be empty": (MID_HOME + LINED_UP, "looks like the table's rows"),
    "rows of another game": (in_rows(deal(1, "good-measure")), "--game good-measure"),
    "columns numbered backwards": (typed([map(str, range(13, 0, -1)), *ROWS]), "out of order"),
    "a short deck": (
        json.dumps({"tableau piles": [[rank + suit for rank in "A234567"] for suit in "CDHS"]}),
        "a short deck, with no rank above 7",
    ),
    "two columns on a line": (BARE.replace("5C\n", "5C "), "split line 2"),
    "a lost symbol": (BARE.replace("5C", "5?"), "'5?' on line 2"),
    "a card missing from the middle": (BARE.replace(" 5C", ""), "5C is missing"),
    "a bad foundation": (MID_GAME.replace("S-0", "X-3"), "line 1 is not a foundation"),
    "a suit given twice": (MID_GAME.replace("S-0", "C-7"), "the ♣ foundation twice"),
    "a free cell in use": ("Freecells: 3H\n" + BARE.replace(" 3H", ""), "line 1 fills a free cell"),
    "columns joined": (BARE.replace("5C\n", "5C "), "12 columns, but Baker's Dozen has 13"),
    "another game": (str(deal(1, "good-measure")), "--game good-measure"),
    "doubtful blank lines": (MID_HOME + typed(MID_COLUMNS) + "\n", "empty column as a lone ':'"),
    "numbers out of order": (
        typed(COLUMNS, form="{n}: {cards}").replace("3:", "4:", 1),
        "line 3 is numbered 4",
    ),
    "a short row": (typed([*ROWS[:3], ROWS[3][:12], ROWS[3][12:]]), "line 4 is a row of 12"),
    "a gap in a column": (
        typed([*ROWS[:3], [*ROWS[3][:12], "--"], ["--"] * 11 + ["5S", "--"], ["--"] * 12 + ["--"]])
        .replace("-- 5S --", "5S -- --")
        .replace("AC 6S --", "-- 6S AC"),
        "5S on line 5 has a gap above it",
    ),
    "rows or columns": (typed(SUITS_IN_ORDER) + "\n" * 9, "columns or its rows"),
    "too long": (BARE + " " * 65536, "over 64 KB"),
    "a workbook": ("PK\3\4\0\0", "not plain text"),
    "JSON cut short": (SOLVITAIRE[:200], "JSON is broken on line"),
    "JSON of something else": ('{"piles": []}', '"tableau piles"'),
    "JSON with a bad card": (SOLVITAIRE.replace("QH", "QX"), "'QX' on line 6 (pile 2)"),
    "JSON with a number": (SOLVITAIRE.replace('"QH"', "12"), "'12' on line"),
    "JSON with a stock": (SOLVITAIRE[:-1] + ', "stock": ["AS"]}', '"stock" holds cards'),
    "JSON with a key twice": (SOLVITAIRE[:-1] + ', "foundations": []}', "'foundations' twice"),
    "JSON with only the top card": (SOLVITAIRE.replace('"AH",', ""), "AH is missing"),
    "JSON with a gap at home": (
        SOLVITAIRE.replace("AH", "@").replace("4H", "AH").replace("@", "4H"),
        "cannot be home while AH is on the table",
    ),
    "JSON without end": ('{"tableau piles":' + "[" * 60000, "nested too deeply"),
}


@pytest.mark.parametrize("kind", MISTAKES)
def test_mistakes_are_named(kind):
    text, cause = MISTAKES[kind]
    assert cause in error_of(text)


def test_home_is_suggested_only_for_a_card_that_could_be_there():
    assert "home" not in error_of(BARE.replace(" 5C", ""))


@pytest.mark.parametrize(
    ("text", "game", "advice"),
    [
        ((BOARDS / "wrong-kings-not-sunk.txt").read_text(), "bakers-dozen", "line 2.*portuguese"),
        (typed(column[::-1] for column in COLUMNS), "bakers-dozen", "the columns look reversed"),
        (str(deal(1, GAMES["good-measure"].override(sink_kings=False))), "good-measure", "no-sink"),
    ],
    ids=["sample", "reversed", "good-measure"],
)
def test_a_king_on_a_lower_card_lies_there_with_a_warning(text, game, advice):
    with pytest.warns(UserWarning, match=f"a King lies on a lower card.*{advice}"):
        position = Position.parse(text, game)
    assert position.layout == Position.parse(text, GAMES[game].override(sink_kings=False)).layout


@pytest.mark.parametrize("heading", ["Foundations:", "Aces already out"])
def test_cards_under_a_heading_are_home(heading):
    position = Position.parse(HOME_BELOW.replace("Foundations:", heading))
    assert (position.foundations, position.columns[10]) == ((0, 0, 1, 1), ())


def test_a_bare_line_among_marked_columns_is_not_taken_for_one_in_silence():
    wrapped = MID_GAME.replace(":\n", "", 1).replace(" 9C 8H", "\n9C 8H")
    with pytest.warns(UserWarning, match="line 4 does not begin as the other columns do"):
        Position.parse(wrapped)
    columns = Position.parse(HOME_BELOW).columns
    marked = "".join(f": {' '.join(map(str, column))}\n" for column in columns if column)
    assert "line 1 could be a column or the foundations" in error_of("AH AS\n" + marked)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (str(COLUMNS), "all the columns are on line 1"),
        ("Each pile from the top card down\n" + BARE, "with the card in play last"),
        (
            "\n".join(map(",".join, [[f"Col {n}" for n in range(13, 0, -1)], *ROWS])),
            "the numbers on line 1 are out of order",
        ),
    ],
    ids=["one line", "reversed columns", "reversed table"],
)
def test_another_arrangement_is_named(text, cause):
    assert cause in error_of(text)


def test_rows_that_are_lined_up_may_have_an_empty_column():
    position = load_board(INPUTS / "board-aligned-rows.txt")
    assert position.foundations == (2, 1, 0, 1)
    assert list(map(len, position.columns)) == [4, 6, 5, 4, 4, 2, 4, 0, 3, 4, 3, 6, 3]
    assert list(map(str, position.columns[11])) == ["TD", "9C", "7C", "6S", "5C", "4D"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("gap", "separator"), [("  ", " "), ("--", " "), ("", "\t"), ("", ";")])
def test_every_deal_may_be_typed_in_rows(game, gap, separator):
    for number in range(1, 6):
        assert Position.parse(in_rows(deal(number, game), gap, separator), game) == deal(
            number, game
        )


def test_short_rows_that_show_no_gap_must_be_as_dealt():
    assert "mark every gap" in error_of(in_rows(deal(1, "somerset")).replace("   ", ""), "somerset")


@pytest.mark.parametrize("game", GAMES)
def test_rows_in_mid_game_are_never_misread(game):
    for number in range(1, 25):
        position = played(deal(number, game), number, 3 * number)
        for text in (in_rows(position), in_rows(position, "", "\t"), in_rows(position, "--")):
            with suppress(NotationError):
                assert Position.parse(text, game) == position


def test_an_endless_stream_is_refused_without_reading_it_all():
    stream = io.BytesIO(b"x" * 1_000_000)
    with pytest.raises(NotationError, match="over 64 KB"):
        load_board(stream)
    assert stream.tell() == 64 * 1024 + 1


def test_solvitaire_is_written_as_solvitaire_reads_it():
    assert format_board(SEVEN, "solvitaire") == (BOARDS / "solvitaire.json").read_text()
    assert json.loads(SOLVITAIRE)["foundations"][-2:] == ["AH", "2H"]


def test_a_won_game_is_read_back():
    won = Position.parse("Foundations: C-K D-K H-K S-K\n" + ":\n" * 13)
    assert won.is_won
    assert Position.parse(format_board(won, "solvitaire")) == won


games = st.builds(
    lambda game, sink, fill, back: game.override(sink_kings=sink, fill=fill, take_back=back),
    st.sampled_from(list(GAMES.values())),
    st.none() | st.booleans(),
    st.sampled_from([None, "none", "kings", "any"]),
    st.none() | st.booleans(),
)


@settings(quick, max_examples=60)
@given(games, st.integers(1, 2**31 - 1), st.integers(0, 80))
def test_printing_then_reading_gives_the_same_position(game, number, length):
    position = played(deal(number, game), number, length)
    for form in ("text", "solvitaire"):
        assert Position.parse(format_board(position, form), game) == position


scraps = st.text(max_size=4) | st.sampled_from(
    [*'\n\t:,;|#-[]{}"10AKs\u017f\u212a♥', "Foundations:", "FC:", "7H", "null", "empty", "13", "--"]
)


@pytest.mark.filterwarnings("ignore:a King lies")
@settings(quick, max_examples=400)
@given(
    st.sampled_from([*DEAL_SEVEN.values(), *IN_MID_GAME.values(), SOLVITAIRE, ""]),
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 4), scraps), max_size=4),
)
def test_any_text_is_a_whole_deck_or_a_notation_error(text, edits):
    for start, length, scrap in edits:
        text = text[:start] + scrap + text[start + length :]
    try:
        position = Position.parse(text)
    except NotationError:
        return
    cards = {card for column in position.columns for card in column}
    assert len(position.columns) == 13
    assert len(cards) + sum(position.foundations) == 52
    assert all(card.rank > position.foundations[card.suit] for card in cards)
