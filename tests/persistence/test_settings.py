import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from messages.settings import Settings
from persistence.refusals import RefusedError
from tests.persistence.memory_disk import MemoryDisk
from tests.persistence.player import DATA, Player
from tests.persistence.test_damage import SEEDED, values

FILE = DATA / "settings.json"


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        ("field_of_view", "90", Settings(field_of_view=90)),
        (" Master_Volume", " .5 ", Settings(master_volume=0.5)),
        ("invert_y", "On", Settings(invert_y=True)),
        ("invert_y", "TRUE", Settings(invert_y=True)),
        ("grass_detail", " High", Settings(grass_detail="high")),
        ("anti_aliasing", "OFF", Settings(anti_aliasing="off")),
    ],
)
def test_a_typed_setting_outlasts_a_power_cut(player, disk, key, typed, expected):
    assert player.folder.settings.change(key, typed) == expected
    assert Player(disk.after_power_cut()).folder.settings.read() == expected


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        ("colour", "red", "no setting called 'colour'.*field_of_view"),
        ("field_of_view", "500", "from 50 to 110, not '500'"),
        ("field_of_view", "wide", "from 50 to 110"),
        ("master_volume", "nan", "from 0 to 1"),
        ("invert_y", "maybe", "true or false"),
        ("grass_detail", "ultra", "auto, .*low.*, not 'ultra'"),
    ],
)
def test_a_bad_setting_is_refused_with_its_range(player, disk, key, typed, reason):
    with pytest.raises(RefusedError, match=reason):
        player.folder.settings.change(key, typed)
    assert FILE.name not in disk.entries(DATA)


@pytest.mark.parametrize(
    "damaged",
    [
        b'{"field_of_view": 90, "master_volume": "loud", "invert_y": 7}',
        b'{"field_of_view": 90, "master_volume": NaN}',
        b'{"field_of_view": 90, "master_volume": 0',
        b'{"field_of_view": 90,}',
        b'{"field_of_view": "90", "invert_y": null}',
    ],
)
def test_a_damaged_file_keeps_what_is_good(player, disk, damaged):
    disk.put(FILE, damaged)
    assert player.folder.settings.read() == Settings(field_of_view=90)


def test_a_number_out_of_range_in_the_file_is_clamped(player, disk):
    disk.put(FILE, b'{"field_of_view": 500, "master_volume": -1}')
    assert player.folder.settings.read() == Settings(field_of_view=110, master_volume=0)


def test_a_change_keeps_what_another_copy_or_a_later_version_wrote(player, disk):
    disk.put(FILE, b'{"field_of_view": 90, "hats": ["straw"]}')
    assert player.folder.settings.change("invert_y", "1").field_of_view == 90
    assert json.loads(disk.read(FILE, 999))["hats"] == ["straw"]


@SEEDED
@given(
    st.binary()
    | st.dictionaries(st.sampled_from([*Settings.__struct_fields__, "other"]), values).map(
        lambda written: json.dumps(written).encode()
    )
)
def test_no_file_stops_the_next_change(data):
    disk = MemoryDisk()
    disk.put(FILE, data)
    settings = Player(disk).folder.settings
    changed = settings.change("field_of_view", "77")
    assert changed.field_of_view == 77
    assert settings.read() == changed
