import pytest

from actors.console.console import Console, split


@pytest.fixture
def say(household):
    return Console(household.host.player, draws=False).answer


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("  new  'Mow Money' Mia ", ["new", "Mow Money", "Mia"]),
        ("new No#1 # a comment", ["new", "No#1"]),
        ("new '#1' ''", ["new", "#1", ""]),
        ("# it's only a comment", []),
        ("\t", []),
    ],
)
def test_lines_split_as_in_a_shell(line, words):
    assert split(line) == words


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "no verb 'dance'"),
        ("use", "use THING"),
        ("new a b c d", "new NAME [SIBLING]"),
        ("new 'open", "no closing quotation"),
        ("new '   '", "blank"),
        ("use teapot", "no 'teapot'"),
        ("mow lots", "0 to 100"),
        ("mow nan", "0 to 100"),
        ("mow 101", "0 to 100"),
        ("wait -1", "0 to 100,000"),
        ("wait inf", "0 to 100,000"),
        ("until 25:00", "neither a time"),
        ("until 4:00", "never shows 4:00"),
        ("until Teatime", "Cuckoo"),
        ("load nothing", "nothing"),
        ("screenshot a.png", "--display none"),
        ("drop", "empty"),
        ("x" * 5000, "at most 4096"),
    ],
)
async def test_a_bad_line_names_its_cause_and_changes_nothing(say, line, cause):
    await say("new Test")
    before = await say("state")
    reply = await say(line)
    assert not reply["ok"]
    assert cause in reply["error"]
    assert await say("state") == before


@pytest.mark.parametrize("line", ["look", "use bed", "mow 5", "skip", "pause", "until 8:00"])
async def test_at_the_title_there_is_nothing_to_play(say, line):
    assert "No game" in (await say(line))["error"]
    assert await say("state") == {"ok": True, "screen": "title"}


async def test_words_work_in_any_case(say):
    await say("NEW Test")
    assert (await say("Use PORTRAIT"))["ok"]
    assert (await say("until saved"))["event"]["reason"] == "portrait"


async def test_until_gives_each_event_once_and_hides_none_from_events(say):
    await say("new Test")
    await say("goto portrait")
    await say("wait 300")
    minutes = [(await say("until Cuckoo"))["event"]["minute"] for _ in range(3)]
    assert minutes == [480, 540, 600]
    await say("leave")
    events = (await say("events"))["events"]
    assert [event["minute"] for event in events if event["type"] == "Cuckoo"] == [420, *minutes]
    assert (await say("events"))["events"] == []


async def test_until_gives_up_after_a_game_day(say):
    await say("new Test")
    assert "no JobPaid" in (await say("until JobPaid"))["error"]
    assert (await say("state"))["day"] == 2


async def test_until_stops_on_the_minute_even_in_a_fast_forward(say):
    await say("new Test")
    await say("use bed")
    await say("until 0:30")
    assert (await say("state"))["minute"] == 24 * 60 + 30
    await say("until 7:00")
    state = await say("state")
    assert (state["day"], state["weekday"], state["minute"]) == (2, "Sunday", 420)


async def test_a_time_that_is_slept_through_says_so(say):
    await say("new Test")
    await say("until 12:00")
    assert "slept through 8:00" in (await say("until 8:00"))["error"]


async def test_goto_ends_near_each_thing_from_every_other(say):
    await say("new Test")
    names = [thing["name"] for thing in (await say("look"))["things"]]
    assert {"portrait", "bed", "bench", "car", "petrol_mower", "trimmer"} <= set(names)
    for first in names:
        for second in names:
            await say(f"goto {first}")
            assert (await say(f"goto {second}"))["ok"]
            assert (await say("state"))["near"] == second


async def test_the_store_has_no_lawn_and_no_job(say):
    for line in ("new Errand", "ride store", "until Arrived"):
        assert (await say(line))["ok"]
    state = await say("state")
    assert (state["place"], state["lawn"], state["job"]) == ("store", None, None)
    assert "no lawn" in (await say("mow 50"))["error"]
    for line in ("ride home", "until Arrived", "use portrait", "until Saved"):
        assert (await say(line))["ok"]


async def test_harolds_manual_has_the_figures_of_this_games_difficulty(say):
    assert "No game" in (await say("manual"))["error"]
    await say("new Hard Louis harold")
    words = " ".join(
        line for page in (await say("manual"))["manual"] for line in page["paragraphs"]
    )
    assert "$120" in words and "{" not in words
