"""`pocket66 selfplay`, with its transcripts checked by the referee."""

import copy
import itertools
import json
import re
from collections import Counter

import pytest

import referee
from sim import cli, edition
from sim.games import GAMES
from sim.selfplay import command as selfplay

ODD_BOX = """
[time-tunnel]
20th-century = [1, 1, 2, 2, 30]
the-future = [7]
middle-ages = [3, 3, 3, 3, 3, 3]
pre-historic = [1, 2, 3, 4, 5]
wilds = 1
[superman]
track = 16
superman-cards = 0
kryptonite-cards = 1
cards = [
    { character = "lois", move = 1, star = 9, copies = 3 },
    { character = "lois", move = 2, star = 0, copies = 2 },
    { character = "perry", move = 3, star = 2, copies = 4 },
]
"""

REFEREED = ("time-tunnel", "superman")  # the games whose rules the referee knows


@pytest.fixture
def transcribe(tmp_path):
    def run(command):
        path = tmp_path / "games.jsonl"
        assert cli.main(["selfplay", *command.split(), "--transcript", str(path)]) == 0
        return [json.loads(line) for line in path.read_text().splitlines()]

    return run


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("time-tunnel", "random easy normal random hard random"),
        ("superman", "random always-draw easy hard"),
    ],
)
def test_the_referee_accepts_every_seat_count_and_house_rule(transcribe, game, players):
    names, seen = players.split(), Counter()
    for seats in range(2, len(names) + 1):
        for chosen in itertools.product((0, 1), repeat=len(GAMES[game].RULES)):
            rules = list(itertools.compress(GAMES[game].RULES, chosen))
            options = "".join(f" --rule {rule}" for rule in rules)
            records = transcribe(f"{game} --seats {','.join(names[:seats])} --games 8{options}")
            assert len(records) == 8
            for record in records:
                assert record["rules"] == rules and "components" not in record
                referee.check(record)
                seen.update(event[0] for event in record["events"])
    assert set(seen) in (
        {"spin", "play", "draw", "swap", "pass", "round"},
        {"draw", "bonus", "decline", "stop"},
    )


@pytest.mark.parametrize("game", REFEREED)
def test_the_referee_accepts_an_edition(transcribe, tmp_path, game):
    path = tmp_path / "box.toml"
    path.write_text(ODD_BOX)
    records = transcribe(f"{game} --seats hard,random,normal --games 60 --edition {path}")
    for record in records:
        assert record["components"] == edition.load(path).content
        referee.check(record)
    if game == "time-tunnel":  # so small a deck brings out the rare rulings
        pairs = [pair for record in records for pair in itertools.pairwise(record["events"])]
        assert any(first[0] == second[0] == "spin" for first, second in pairs)
        assert any(first == ["round", None] for first, _ in pairs)


@pytest.mark.parametrize("game", REFEREED)
def test_the_referee_notices_a_missing_event_or_the_wrong_seat(transcribe, game):
    (record,) = transcribe(f"{game} --seats random,random,random --games 1")
    for at, event in enumerate(record["events"]):
        for replacement in [], [[event[0], (event[1] + 1) % 3, *event[2:]]]:
            forged = copy.deepcopy(record)
            forged["events"][at : at + 1] = replacement
            with pytest.raises(referee.Foul):
                referee.check(forged)


def test_seats_rotate_and_the_printed_rates_are_the_transcripts(transcribe, capsys):
    records = transcribe("time-tunnel --seats normal,random,easy --games 90")
    assert set(Counter(pair for r in records for pair in enumerate(r["seats"])).values()) == {30}
    assert any(len(record["winners"]) > 1 for record in records)
    wins = Counter()
    for record in records:
        for seat in record["winners"]:
            wins[record["seats"][seat]] += 100 / len(record["winners"]) / 90
    printed = capsys.readouterr()
    rows = re.findall(r"(\w+) +([\d.]+)% +([\d.]+)% to ([\d.]+)%", printed.out)
    assert [row[0] for row in rows] == ["normal", "random", "easy"]
    for name, rate, low, high in rows:
        assert float(low) < float(rate) == pytest.approx(wins[name], abs=0.051)
        assert float(rate) < float(high)


def test_always_draw_never_stops_or_declines(transcribe):
    records = transcribe("superman --seats always-draw,always-draw --games 20")
    assert {event[0] for record in records for event in record["events"]} == {"draw", "bonus"}


def test_a_seed_decides_the_games_however_many_processes_play_them(transcribe, capsys):
    command = "time-tunnel --seats normal,random --games 520 --seed"
    alone = transcribe(f"{command} 5 --jobs 1"), capsys.readouterr().out
    assert (transcribe(f"{command} 5 --jobs 2"), capsys.readouterr().out) == alone
    deals = {str(record["hands"]) for record in alone[0] + transcribe(f"{command} 6 --games 50")}
    assert len(deals) == 570


def test_a_long_run_shows_progress_on_stderr(transcribe, capsys, monkeypatch):
    monkeypatch.setattr(selfplay, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(selfplay, "_SECONDS_A_LOG_ENTRY", 0)
    transcribe("time-tunnel --seats random,random --games 260 --jobs 1")
    assert "250/260" in capsys.readouterr().err


def test_a_short_run_shows_none(transcribe, capsys, monkeypatch):
    monkeypatch.setattr(selfplay, "_QUIET_SECONDS", 600)
    transcribe("time-tunnel --seats random,random --games 2")
    assert capsys.readouterr().err == ""


def test_names_are_taken_in_any_letter_case(transcribe):
    command = "Superman --seats Easy,ALWAYS-Draw --rule Storm --games 2"
    assert transcribe(command) == transcribe(command.lower())


def test_hard_plays_an_odd_track_with_sixteen_kinds_of_card(transcribe, tmp_path):
    cards = "".join(
        f"{{character='{name}', move={move}, star={move % 5}, copies=2}},"
        for name in ("perry", "jimmy", "lois", "clark")
        for move in (1, 3, 6, 8)
    )
    (tmp_path / "box.toml").write_text(f"[superman]\ntrack = 27\ncards = [{cards}]")
    records = transcribe(f"superman --seats hard,easy --games 60 --edition {tmp_path}/box.toml")
    for record in records:
        referee.check(record)
    assert sum(record["seats"][record["winner"]] == "hard" for record in records) > 30


def test_the_interval_is_wilsons():
    assert selfplay.interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert selfplay.interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("chess --seats hard,hard", "chess"),
        ("superman", "--seats"),
        ("superman --seats hard", "2 to 4"),
        ("superman --seats hard,hard,hard,hard,hard", "2 to 4"),
        ("superman --seats hard,person", "person"),
        ("time-tunnel --seats hard,always-draw", "always-draw"),
        ("time-tunnel --seats hard,easy --rule storm", "storm"),
        ("time-tunnel --seats hard,easy --games 0", "--games"),
        ("time-tunnel --seats hard,easy --seed -1", "--seed"),
        ("time-tunnel --seats hard,easy --jobs 0", "--jobs"),
        ("time-tunnel --seats hard,easy --edition missing.toml", "missing.toml"),
        ("time-tunnel --seats hard,easy --transcript missing/games", "missing/games"),
        ("time-tunnel --seats easy,easy,easy,easy,easy --edition box.toml", "2 to 4"),
        ("time-tunnel --seats easy,easy --edition box.toml --transcript box.toml", "overwrite"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(command, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "box.toml").write_text(ODD_BOX)
    assert cli.main(["selfplay", *command.split()]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and printed.err.count("\n") == 1 and cause in printed.err
