import pytest
import trio

from messages.album import AlbumListed, AlbumPhotoFetched, FetchAlbumPhoto, ListAlbum
from messages.errands import Declined
from messages.home import ReadingBegan
from render.paper.quads import read_screen
from render.player.presses import Pointed, Press, Scrolled
from rules.album.captions import Caption
from tests.albums import fill, folder_of, name_of, photos_read, pixels_of
from tests.render.rig import Rig
from tests.render.wired import Window

# In the first photo of each full page.
ON_THE_LEFT, ON_THE_RIGHT = (292, 200), (768, 200)


def colour_of(number):
    return tuple(pixels_of(number)[:3])


def photo_textures(window):
    return sum(
        not picture.kept_frames for picture in window.front._canvas._quads._pictures.values()
    )


@pytest.fixture
async def window(gl_window, household, nursery):
    return Window(household, nursery)


@pytest.fixture
async def opened(window, household, louis):
    """The files that were read to open an album of 251 full pages."""
    fill(household.disk, folder_of(household), 1004)
    names = photos_read(household.disk)
    await louis.use("album")
    # The first save's polaroid leaves the corner.
    window.front.pass_time(60)
    await window.do()
    return names


async def test_it_opens_at_the_newest_page_and_reads_only_that_far_back(window, household, opened):
    assert window.colour_at(*ON_THE_LEFT) == colour_of(997)
    assert window.colour_at(*ON_THE_RIGHT) == colour_of(1001)
    assert opened == [name_of(number) for number in (*range(997, 1005), *range(989, 997))]
    assert household.world.clock.paused
    await window.do(Press.BACK)
    assert not window.screens
    assert not household.world.clock.paused
    assert photo_textures(window) == 0


async def test_keys_wheel_and_mouse_turn_the_pages(window, opened):
    for inputs, first_on_the_right in [
        ([Press.RIGHT], 1001),
        ([Press.LEFT], 993),
        ([Scrolled(-0.5)] * 4, 977),
        ([Pointed(1000, 620, clicked=True)], 985),
        ([Press.PAGE_UP], 945),
        ([Press.FIRST, Press.LEFT], 1),
        ([Pointed(1163, 404, clicked=True)], 1001),
    ]:
        await window.do(*inputs)
        assert window.screens[0].book.goal == first_on_the_right // 8
        assert window.colour_at(*ON_THE_RIGHT) == colour_of(first_on_the_right)
        assert photo_textures(window) <= 8


async def test_a_leaf_swings_over_with_its_photos_already_on_it(window, opened):
    window.front.handle(Press.LEFT)
    window.draw(dt=0.25)
    assert window.colour_at(*ON_THE_LEFT) == pytest.approx(colour_of(989), abs=20)
    assert window.colour_at(*ON_THE_RIGHT) == pytest.approx(colour_of(1001), abs=20)
    window.draw(dt=0.25)
    assert window.colour_at(*ON_THE_RIGHT) == colour_of(993)


async def test_leafing_quickly_fetches_and_keeps_few_photos(window, opened):
    for _ in range(100):
        window.front.handle(Press.LEFT)
        await trio.lowlevel.checkpoint()
    await window.do()
    (album,) = window.screens
    assert window.colour_at(*ON_THE_RIGHT) == colour_of(201)
    assert len(album.prints._pixels) == 24
    assert len(album.pages) < 24


async def test_a_click_lifts_a_polaroid_and_esc_puts_it_back(window, opened):
    await window.do(Pointed(*ON_THE_RIGHT, clicked=True))
    assert window.colour_at(400, 300) == window.colour_at(880, 300) == colour_of(1001)
    await window.do(Press.BACK)
    assert window.colour_at(*ON_THE_LEFT) == colour_of(997)
    await window.do(Pointed(880, 695, clicked=True))
    assert not window.screens


async def test_a_siblings_save_joins_the_album_that_lies_open(window, household):
    louis, mia = await household.start("Louis", "Mia")
    await louis.use("album")
    await mia.use("portrait")
    await window.do()
    assert [one.occasion for one in window.screens[0].pages[1]] == ["intro", "portrait"]


@pytest.fixture
async def rig(gl_window, household, louis):
    await louis.use("album")
    rig = Rig()
    rig.see(household.world)
    rig.hear(ReadingBegan(0, "album"))
    return rig


async def test_a_photo_eases_in_as_it_arrives(rig):
    (asked,) = rig.take(ListAlbum)
    rig.hear(AlbumListed(asked.ticket, 1, 1, 1, ((Caption(1, 1, 420, "home", "intro"),),)))
    blues = [rig.picture().getpixel((800, 260))[2]]
    (asked,) = rig.take(FetchAlbumPhoto)
    rig.hear(AlbumPhotoFetched(asked.ticket, pixels_of(1)))
    for dt in (0.05, 0.1, 2):
        rig.front.draw(1280, 720, dt)
        blues.append(read_screen(1280, 720).getpixel((800, 260))[2])
    assert blues == sorted(set(blues))
    assert blues[-1] == 255


async def test_an_album_that_cannot_be_listed_says_so_and_is_not_asked_for_ever(rig):
    before, (asked,) = rig.picture(), rig.take(ListAlbum)
    rig.hear(Declined(asked.ticket, "The disk is on fire."))
    rig.do(Press.LEFT, Press.LAST)
    assert rig.picture() != before
    assert not rig.take(ListAlbum)
