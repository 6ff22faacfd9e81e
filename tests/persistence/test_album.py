import errno
import io

import pytest
from PIL import Image

from persistence.format import photo
from tests.albums import fill, name_of, photos_read, pixels_of
from tests.persistence.memory_disk import failure
from tests.persistence.player import SAVES, game_on, pixels_on


def png_of(size):
    png = io.BytesIO()
    Image.new("1", size).save(png, "PNG")
    return png.getvalue()


def test_a_thick_album_opens_no_file_but_the_one_asked_for(player, disk):
    fill(disk, SAVES / player.start() / "album", 1000)
    opened, album = photos_read(disk), player.fridge.album()
    assert (len(album), len(album.pages), album.story[-1].number) == (1000, 250, 1000)
    assert album.photo(777) == pixels_of(777)
    assert opened == [name_of(777)]
    assert album.photo(0) is album.photo(1001) is None


def test_a_save_adds_its_photo_and_another_game_has_its_own_album(player):
    player.start(days=2)
    assert len(player.fridge.album()) == 2
    player.save(3)
    assert player.fridge.album().photo(3) == pixels_on(3)
    player.start("Another")
    assert len(player.fridge.album()) == 1


def test_what_the_game_did_not_name_is_not_in_the_album(player, disk):
    folder, good = SAVES / player.start() / "album", name_of(1)
    strays = [
        *("Thumbs.db", ".DS_Store", f"copy of {good}", f"{good}.bak", f"{good}\n"),
        *(good.replace("day-1", day) for day in ("day-0", "day-9999999", "day-١", "day--1")),
        *(good.replace(*swap) for swap in (("higgins", "mars"), ("job", "tea"), ("600", "9999"))),
    ]
    for name in strays:
        disk.put(folder / name, b"")
    disk.make_folder(folder / good)
    assert [[one.occasion for one in page] for page in player.fridge.album().pages] == [["intro"]]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda png: b"",
        lambda png: png[: len(png) // 2],
        lambda png: png + bytes(photo.MOST_BYTES),
        lambda png: png_of((9000, 9000)),
    ],
    ids=["empty", "cut short", "huge file", "huge picture"],
)
def test_a_photo_that_does_not_read_keeps_its_caption_and_its_neighbours(player, disk, spoil):
    folder = SAVES / player.start() / "album"
    fill(disk, folder, 3)
    disk.put(folder / name_of(2), spoil(disk.read(folder / name_of(2), photo.MOST_BYTES)))
    album = player.fridge.album()
    assert [album.photo(number) for number in (1, 2, 3)] == [pixels_of(1), None, pixels_of(3)]
    assert album.pages[0][1].place == "parkers"


@pytest.mark.parametrize("stuck_at", range(2, 6))
def test_a_swap_that_is_stuck_half_way_hides_no_photo(player, disk, stuck_at):
    save_id, renames = player.start(days=2), []

    def stick(operation, path):
        renames.extend([path] * (operation == "rename"))
        if operation == "rename" and len(renames) >= stuck_at:
            raise failure(errno.EIO)

    disk.fault = stick
    player.save(3)
    assert f"{save_id}.new" in disk.entries(SAVES)
    album = player.fridge.album()
    assert [album.photo(number) for number in (1, 2, 3)] == [pixels_on(day) for day in (1, 2, 3)]


def test_a_save_with_no_photo_leaves_a_blank_polaroid_which_a_restored_save_keeps(player):
    save_id = player.start()
    player.fridge.save(game_on(2), None)
    player.fridge.play(player.fridge.restore(save_id))
    assert [(page[0].day, page[0].blank) for page in player.fridge.album().pages] == [
        (1, False),
        (2, True),
    ]
