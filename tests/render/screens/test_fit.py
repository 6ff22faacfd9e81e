"""The fullest that each screen can be."""

import itertools

import pytest
from msgspec.structs import replace

from messages.grandma import PhoneView, Voicemail
from render.paper.canvas import LEAST_SIZE
from render.player.presses import Press
from render.screens.manual.manual import Manual
from render.screens.price_card import PriceCard
from render.screens.riding.where_to import WhereTo
from rules.business.bookings import Booking, Enquiry
from rules.business.wares import LEDGER_ENTRIES, WARES, Entry
from rules.ground.places import CLIENTS
from rules.ground.things import Thing
from rules.saving import NAME_MAX
from tests.render.rig import Rig
from tests.render.screens.player import reading, written

# A line's box is taller than its ink.
SLACK_PX = 8


@pytest.fixture
async def busy(gl_window, household, louis):
    world = household.world
    ledger = (Entry(1000, "W" * 80, -(10**6)),) * LEDGER_ENTRIES
    calls = tuple(Voicemail(name, 1, 600, one.lines["call"]) for name, one in CLIENTS.items())
    work = replace(
        world.work,
        crews=2,
        running=("luna",),
        bookings=tuple(Booking(client, 750) for client in ("bowling", "astronomer")),
        enquiries=tuple(Enquiry(client, 1) for client in CLIENTS),
    )
    purse = replace(world.purse, money=10**6, company="草" * NAME_MAX, ledger=ledger)
    return replace(world, work=work, purse=purse, phone=PhoneView(calls))


def assert_it_fits(rig):
    """In the narrowest window, with no writing on other writing."""
    canvas = rig.front._canvas

    def draw():
        with canvas.drawing(*LEAST_SIZE, float("inf"), 0):
            rig.top.draw(canvas, 1)

    texts = written(draw)
    for text, corners in texts:
        assert all(0 <= x <= LEAST_SIZE[0] and 0 <= y <= LEAST_SIZE[1] for x, y in corners), text
    for (one, (a0, a1)), (other, (b0, b1)) in itertools.combinations(texts, 2):
        shared = (min(a1[n], b1[n]) - max(a0[n], b0[n]) for n in (0, 1))
        assert min(shared) < SLACK_PX, (one, other)


@pytest.mark.parametrize(("thing", "pages"), [("paper", 1), ("calendar", 1), ("computer", 5)])
async def test_what_is_read(busy, thing, pages):
    rig = reading(busy, thing)
    for _ in range(pages):
        assert_it_fits(rig)
        rig.do(Press.NEXT)


async def test_the_cards_and_the_manual(busy):
    jobs = replace(busy.work, bookings=tuple(Booking(client, 750) for client in CLIENTS))
    rig, world = Rig(), replace(busy, work=jobs)
    rig.see(world)
    menus = rig.front.menus
    for ware in WARES:
        menus.open(PriceCard(menus, lambda: world, Thing("", "", (0, 0, 0), subject=ware)))
        assert_it_fits(rig)
    menus.open(WhereTo(menus, lambda: world, "car", None, print))
    assert_it_fits(rig)
    menus.open(Manual(menus, world.work.difficulty))
    for _ in rig.top.pages:
        assert_it_fits(rig)
        rig.do(Press.RIGHT)
