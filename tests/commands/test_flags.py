"""run.py as a real process."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.commands.running import RUN, complaint, console_flags, replies, run

SCRIPT = """
new "Mow Money" Mia
use portrait
mow 20
ride higgins
skip
until Arrived
mow 70
use door
wait 3
state
"""


def without_save_id(state):
    return {key: value for key, value in state.items() if key != "save"}


def test_a_seed_and_a_script_give_one_digest_in_any_process_and_on_any_display(tmp_path):
    def last_state(folder, seed, display, hash_seed):
        flags = console_flags(tmp_path / folder, display)
        done = run(*flags, "--seed", seed, script=SCRIPT, PYTHONHASHSEED=hash_seed)
        assert all(reply["ok"] for reply in replies(done))
        return without_save_id(replies(done)[-1])

    plain = last_state("a", 5, "none", "1")
    assert last_state("b", 5, "offscreen", "2") == plain
    assert last_state("c", 6, "none", "1")["digest"] != plain["digest"]


@pytest.mark.parametrize("real_time", [False, True])
def test_a_replay_ends_in_the_same_state_and_writes_no_saves(tmp_path, real_time):
    flags, script = console_flags(tmp_path / "data"), SCRIPT
    if real_time:
        flags.remove("--fake-time")
        script = "new Test\nuse portrait\nwait 0.2\npause\nstate\n"
    played = replies(run(*flags, "--record", tmp_path / "day", script=script))[-1]
    again = run("--replay", tmp_path / "day", "--display", "none", "--data-dir", tmp_path / "new")
    assert replies(again) == [played]
    assert not (tmp_path / "new").exists()


def test_a_bad_replay_says_what_is_wrong_with_it(tmp_path):
    file = tmp_path / "day"
    run(*console_flags(tmp_path), "--record", file, script="new Test\nmow 5\n")
    whole = file.read_bytes()
    for content, cause in [
        (b"", "not a replay"),
        (b"\x89PNG" * 9, "not a replay"),
        (whole[:-40], "cut off"),
        (whole.replace(b"replay\x01", b"replay\x09"), "another version"),
        (whole.replace(b"Move", b"Mole"), "damaged"),
    ]:
        file.write_bytes(content)
        assert cause in complaint(run("--replay", file, "--display", "none"))


def test_the_trace_leads_from_a_save_back_to_the_key_press(tmp_path):
    trace = tmp_path / "trace"
    replies(run(*console_flags(tmp_path), "--trace", trace, script="new Test\nuse portrait\n"))
    lines = {line["id"]: line for line in map(json.loads, trace.read_text().splitlines())}
    chain = [[line for line in lines.values() if line["event"] == "SaveGame"][-1]]
    while chain[-1]["cause"]:
        chain.append(lines[chain[-1]["cause"]])
    assert [(line["sender"], line["event"]) for line in chain] == [
        ("Portrait", "SaveGame"),
        ("Session", "SayHi"),
        ("Console", "Use"),
    ]
    assert "SaveKeeper" in chain[0]["receivers"]


def test_a_readable_trace_goes_to_standard_error(tmp_path):
    done = run(*console_flags(tmp_path), "--trace", "-", script="new Test\n")
    assert len(done.stdout.splitlines()) == 1
    assert b"sender=Clock" in done.stderr


def test_a_script_saved_on_windows_works(tmp_path):
    script = "\ufeffnew Żółć\r\n\r\n# a comment\r\nsaves\r\nquit\r\nstate".encode()
    _, listed, quit_ = replies(run(*console_flags(tmp_path), script=script))
    assert (listed["saves"][0]["name"], quit_) == ("Żółć", {"ok": True})


def test_an_overlong_line_gets_one_reply(tmp_path):
    long, state = replies(run(*console_flags(tmp_path), script="x" * 100_000 + "\nstate\n"))
    assert (long["ok"], state["screen"]) == (False, "title")


def test_slot_notitle_and_profile(tmp_path):
    flags = console_flags(tmp_path)
    older, newer = (r["save"] for r in replies(run(*flags, script="new One\nnew Two\n")))
    assert replies(run(*flags, "-slot", older, script="state"))[0]["save"] == older
    assert replies(run(*flags, "-notitle", script="state"))[0]["save"] == newer
    assert replies(run(*flags, "--profile", "mia", script="saves"))[0]["saves"] == []
    assert "nope" in complaint(run(*flags, "-slot", "nope"))


def test_the_demo_plays_a_day():
    last = replies(run("--demo", "--display", "none"))[-1]
    assert (last["day"], last["minute"] < 422, last["money"] > 200) == (2, True, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--colour"], "--colour"),
        (["--display", "tv"], "'tv'"),
        (["--seed", "-1"], "whole number"),
        (["--display", "none"], "needs --console"),
        (["--console", "--demo"], "not allowed"),
        (["--display", "none", "--replay", "missing"], "Cannot read missing"),
        (["--display", "none", "--demo", "--trace", "no/such/folder"], "Cannot write"),
        (["--display", "none", "--console", "--data-dir", __file__], "cannot be written"),
    ],
)
def test_a_bad_start_is_one_sentence(flags, cause):
    assert cause in complaint(run(*flags))


@pytest.mark.skipif(sys.platform != "linux", reason="uses X11's and Mesa's variables")
@pytest.mark.parametrize(
    ("display", "environment"),
    [("window", {"DISPLAY": ""}), ("offscreen", {"MESA_GL_VERSION_OVERRIDE": "2.1"})],
)
def test_no_screen_or_old_opengl_is_one_sentence(tmp_path, display, environment):
    line = complaint(run(*console_flags(tmp_path, display), **environment))
    assert "Something went wrong" not in line


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
@pytest.mark.parametrize("busy_with", [b"", b"use portrait\n" * 300, b"wait 100000\n"], ids=len)
def test_ctrl_c_exits_cleanly_and_harms_no_save(tmp_path, busy_with):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*RUN, *console_flags(tmp_path)], **pipes) as game:
        game.stdin.write(b"new Test\nuse portrait\n" + busy_with)
        game.stdin.flush()
        game.stdout.readline(), game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert (game.wait(60), game.stderr.read()) == (0, b"")
    (listed,) = replies(run(*console_flags(tmp_path), script="saves"))
    assert [save["status"] for save in listed["saves"]] == ["ok"]


def test_a_crash_leaves_a_report_whose_replay_crashes_the_same_way(tmp_path):
    def run_broken(*flags, script=b""):
        broken = "import run, rules.home.notices as n; n.SCRIPT = None; exit(run.main())"
        done = subprocess.run(
            [sys.executable, "-c", broken, *map(str, flags)],
            input=script,
            capture_output=True,
            env={"TMPDIR": str(tmp_path)},
        )
        (line,) = done.stderr.decode().splitlines()
        assert (done.returncode, "Your saves are safe" in line) == (1, True)
        report = Path(line.split("report in ")[1])
        assert "Portrait was reading SayHi" in (report / "error.txt").read_text()
        return report

    report = run_broken(*console_flags(tmp_path / "data"), script=b"new Test\nuse portrait\n")
    assert "SayHi" in (report / "messages.jsonl").read_text().splitlines()[-1]
    run_broken("--replay", report / "crash.replay", "--display", "none")


def test_the_contact_sheet_has_a_row_of_four_times_of_day(tmp_path):
    command = [sys.executable, "-m", "scripts.contact_sheet", tmp_path / "sheet.png", "store"]
    subprocess.run(command, cwd=Path(RUN[1]).parent, check=True)
    with Image.open(tmp_path / "sheet.png") as sheet:
        dawn, noon, golden, night = (part.mean() for part in np.hsplit(np.asarray(sheet), 4))
    assert night < min(dawn, golden) < noon
