import pytest
from msgspec.structs import replace

from messages.grandma import PhoneView, Voicemail
from messages.work import Book
from render.player.presses import Press, Typed
from render.screens.computer.bookings import Caller
from render.screens.computer.books import prospects
from render.screens.computer.week_grid import Seat
from rules.business.wares import WARES
from rules.ground.places import CLIENTS
from tests.render.screens.player import reading, written


def rang(*clients):
    return {"bookings": [], "enquiries": [{"client": client, "day": 1} for client in clients]}


def diary(household):
    return [(job.client, job.day, job.minute) for job in household.world.diary.bookings]


@pytest.fixture
def sit_down(window, household):
    async def in_the_evening(*clients, **purse):
        parts = {"work": rang(*clients), "clock": {"minute": 20 * 60}, "purse": purse}
        (louis,) = await household.start("Louis", **parts)
        await louis.use("computer")
        await window.do()

    return in_the_evening


async def test_three_keys_book_three_clients(window, household, sit_down):
    await sit_down("luna", "okafors", "motel")
    for _ in range(3):
        await window.do(Press.PICK)
    assert diary(household) == [("motel", 1, 1290), ("luna", 2, 750), ("okafors", 2, 990)]


async def test_the_arrows_choose_a_client_and_a_slot(window, household, sit_down):
    await sit_down("luna", "okafors")
    await window.do(Press.LEFT, Press.LEFT, Press.DOWN, Press.PICK, Press.RIGHT, Press.UP)
    words = window.words()
    assert "The Okafors   ·   $80   ·   12 minutes away   ·   178 m² of lawn" in words
    assert CLIENTS["okafors"].note in words
    assert "waits 3 more days" in words
    await window.do(Press.PICK)
    assert diary(household) == [("okafors", 3, 480)]


async def test_the_mouse_books_is_told_why_not_and_cancels(window, household, sit_down):
    await sit_down("luna", "okafors")
    await window.click(Caller("okafors"))
    await window.click(Seat(2, 480))
    assert "On Sundays they can be booked for 12:30 or 16:30." in window.words()
    await window.click(Seat(4, 990))
    await window.click(Seat(3, 480))
    assert diary(household) == [("luna", 3, 480), ("okafors", 4, 990)]

    await window.click(Seat(3, 480, "luna"))
    await window.do(Press.PICK)
    assert len(diary(household)) == 2, "the safe answer has the focus"
    await window.click(Seat(3, 480, "luna"))
    await window.click("Cancel it")
    assert diary(household) == [("okafors", 4, 990)]
    assert window.top.page.chosen == "luna"


async def test_a_guest_books_and_sees_what_the_host_books(gl_window, household):
    louis, mia = await household.start("Louis", "Mia", work=rang("luna", "okafors"))
    await mia.goto("computer")
    rig = reading(household.world, "computer", me=1)
    await louis.goto("computer")
    await louis.player.do(Book(0, "luna", 3, 480))
    rig.see(replace(household.world, me=1))
    rig.do(Press.PICK)
    assert rig.take(Book) == [Book(1, "okafors", 1, 480)]


async def test_a_name_is_typed_without_switching_the_computer_off(window, household, sit_down):
    await sit_down()
    await window.do(Press.NEXT, Press.NEXT, Press.NEXT, Press.PICK, Press.BACKSPACE, Press.PICK)
    assert window.top.complaint == "A name cannot be blank."
    await window.do(Press.USE, Typed("e"), Typed("草 %s"), Press.PICK)
    assert household.world.purse.company == "e草 %s"
    assert "e草 %s" in window.words()


async def test_a_property_is_bought_only_once_confirmed(window, household, sit_down):
    await sit_down(money=WARES["cottage"].price + 5)
    await window.click("Property")
    await window.click("villa")
    assert len(window.screens) == 1
    assert household.world.counter.why_not("villa") in window.words()
    await window.do(Press.LEFT, Press.PICK, Press.PICK)
    assert not household.world.purse.owned
    await window.click("cottage")
    await window.click("Buy it")
    assert (household.world.purse.owned, household.money) == (("cottage",), 5)
    await window.click("The books")
    assert "Bought Harold's cottage" in window.words()


async def test_the_books_say_when_but_not_who(household, louis):
    def at(reputation, *owned):
        world = household.world
        work, purse = replace(world.work, reputation=reputation), replace(world.purse, owned=owned)
        return " ".join(prospects(replace(world, work=work, purse=purse)))

    night = CLIENTS["astronomer"].reputation
    assert f"once it is {night}. Some clients ring only if you also have the head torch" in at(
        night - 1
    )
    assert "would ring now, if you had the head torch" in at(night)
    assert "would ring now, if you had the ride-on" in at(100, "head_torch")
    assert at(100, "head_torch", "ride_on") == "The whole town knows your name."


async def test_voicemail_is_listed_newest_first(gl_window, household, louis):
    calls = Voicemail("luna", 1, 600, "First."), Voicemail("grandma", 1, 700, "Second.")
    rig = reading(replace(household.world, phone=PhoneView(calls)), "computer")
    rig.do(Press.NEXT)
    texts = [text for text, _ in written(rig.draw)]
    assert texts.index("Grandma") < texts.index("Second.") < texts.index("First.")


async def test_it_fades_out_safely_while_a_sibling_books_what_it_shows(gl_window, household):
    asking = {"enquiries": [{"client": "luna", "day": 1}]}
    louis, mia = await household.start("Louis", "Mia", work=asking)
    await louis.use("computer")
    rig = reading(household.world, "computer")
    rig.draw()
    rig.do(Press.BACK)
    await mia.book("luna")
    rig.see(household.world)
    texts = [text for text, _ in written(lambda: rig.front.draw(1280, 720, 1 / 60))]
    assert "Bookings (1)" in texts
