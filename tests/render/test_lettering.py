import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from render.paper.lettering import HAND, MARKER, Style, lay_out, paint

NAME = Style(MARKER, 17, 204, most_lines=2)


def ink(text, style=NAME):
    return paint(lay_out(text, style, 1.0), style)


@pytest.mark.parametrize(
    "name", ["CON", "a/b", "../x", "Żółć", "Газон", "{0} %s", "🌱🚜", "芝生", "W" * 28, "Ж" * 28]
)
def test_any_name_is_written_whole_under_a_polaroid(name):
    block = lay_out(name, NAME, 1.0)
    assert "".join(block.lines) == name
    assert block.width <= NAME.width
    assert ink(name).getbbox()


@pytest.mark.parametrize("letters", ["Гжн", "Żćł"])
def test_letters_that_the_handwriting_lacks_are_not_all_the_same_box(letters):
    assert len({ink(letter).tobytes() for letter in letters}) == len(letters)


def test_joiners_and_variation_selectors_leave_no_mark():
    assert ink("a\u200d\ufe0fb").tobytes() == ink("ab").tobytes()


@settings(max_examples=40)
@given(st.text(st.characters(), max_size=40), st.sampled_from([0.001, 0.5, 1.0, 2.0]))
def test_no_text_overflows_its_lines(text, scale):
    style = Style(HAND, 20, 120, most_lines=2)
    block = lay_out(text, style, scale)
    assert len(block.lines) <= 2
    assert paint(block, style).width > block.width
