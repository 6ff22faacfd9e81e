import itertools

from hypothesis import given
from hypothesis import strategies as st

from rules.album.captions import Caption
from rules.album.pages import POLAROIDS_A_PAGE, pages_of
from rules.album.story import ENDING, MOST_PICTURES, remarks_on, story_of
from rules.ground.places import CLIENTS, HOMES


def album_of(*moments):
    return [Caption(number, *moment) for number, moment in enumerate(moments, 1)]


def summer(days):
    clients = list(CLIENTS)
    yield 1, 420, "home", "intro"
    for day in range(1, days + 1):
        yield from [(day, 430, "home", "portrait")] * (200 if day == 2 else 1)
        yield day, 600, clients[day % len(clients)], "job"
        yield day + 1, 420, "cottage" if day == days else "home", "bed"
    yield days + 1, 900, "cottage", "birthday"


DAYS = st.integers(1, 30)
MOMENTS = st.one_of(
    st.tuples(DAYS, st.just(600), st.sampled_from([*CLIENTS]), st.just("job"), st.booleans()),
    st.tuples(
        DAYS,
        st.sampled_from([420, 540]),
        st.sampled_from(HOMES),
        st.sampled_from(["intro", "bed", "portrait", "birthday"]),
        st.booleans(),
    ),
)
ALBUMS = st.lists(MOMENTS, max_size=40).map(lambda moments: album_of(*moments))


def test_a_night_ends_its_own_day_and_a_full_day_is_shared_evenly():
    album = album_of(
        *[(1, 500, "higgins", "job")] * 4, (2, 540, "home", "bed"), (2, 600, "luna", "job")
    )
    assert [[one.number for one in page] for page in pages_of(album)] == [[1, 2], [3, 4, 5], [6]]
    assert (album[4].deed, album[4].when_and_where) == (
        "Out like a light",
        "Night, grandma's house",
    )


@given(ALBUMS)
def test_every_polaroid_is_on_one_page_with_others_of_its_day(album):
    pages = pages_of(album)
    assert [one for page in pages for one in page] == album
    for page in pages:
        assert 1 <= len(page) <= POLAROIDS_A_PAGE
        assert len({one.day_shown for one in page}) == 1


def test_the_story_spans_the_summer_and_stops_at_the_party():
    story = story_of(album_of(*summer(12), (13, 910, "cottage", "portrait")))
    assert len(story) == MOST_PICTURES
    assert (story[0].occasion, story[-1].occasion) == ("intro", "birthday")
    days = [one.day_shown for one in story]
    assert max(later - day for day, later in itertools.pairwise(days)) <= 3
    assert {("home", "bed"), ("cottage", "bed")} <= {(one.place, one.occasion) for one in story}
    assert len({one.place for one in story if one.occasion == "job"}) == 4


def test_her_remarks_fit_their_pictures():
    story = story_of(album_of(*summer(12)))
    for caption, remark in zip(story, remarks_on(story), strict=True):
        about_the_place = caption.place != "home" and caption.occasion != "birthday"
        assert remark in ENDING.remarks[caption.place if about_the_place else caption.occasion]
    assert ENDING.remarks.keys() >= CLIENTS.keys()


def test_blank_polaroids_are_passed_over_unless_there_is_nothing_else():
    blanks = [(*moment, True) for moment in summer(3)]
    assert len(story_of(album_of(*blanks))) > 3
    story = story_of(album_of((1, 420, "luna", "job"), *blanks))
    assert [one.occasion for one in story] == ["job", "birthday"]


@given(ALBUMS)
def test_any_album_makes_a_story_in_order_with_no_remark_twice(album):
    story = story_of(album)
    numbers = [one.number for one in story]
    assert numbers == sorted(set(numbers))
    assert bool(album) <= len(story) <= MOST_PICTURES
    assert len(set(remarks_on(story))) == len(story)
