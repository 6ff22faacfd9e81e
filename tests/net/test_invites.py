import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from net.invites import DEFAULT_PORT, Address, Invite, InviteError, read_invite

INVITE = Invite(Address("fe80::1", 4000), bytes(range(15)), b"0123456789")
TEXT = INVITE.text()


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("192.168.1.5", "192.168.1.5", DEFAULT_PORT),
        (" 192.168.1.5 : 4000\r\n", "192.168.1.5", 4000),
        ("\ufeff“Louis-PC.local”", "louis-pc.local", DEFAULT_PORT),
        ("localhost:80/", "localhost", 80),
        ("::1", "::1", DEFAULT_PORT),
        ("[::1]", "::1", DEFAULT_PORT),
        ("[2001:DB8:0::7]:4000", "2001:db8::7", 4000),
    ],
)
def test_an_address_is_read_as_people_paste_it(typed, host, port):
    assert read_invite(typed) == Invite(Address(host, port))


@pytest.mark.parametrize(
    "pasted", [TEXT, TEXT.upper(), f"come and mow: <{TEXT}>!", f"{TEXT[:40]}\r\n  {TEXT[40:]}"]
)
def test_an_invite_survives_a_chat_program(pasted):
    assert read_invite(pasted) == INVITE


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "Give an invite"),
        (TEXT[:-3], "cut short"),
        ("pc:70000", "port"),
        ("1.2.3", "neither"),
        ("a@b", "neither"),
        ("x" * 1001, "too long"),
    ],
)
def test_a_bad_one_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InviteError, match=cause):
        read_invite(typed)


@settings(derandomize=True, database=None, max_examples=300, deadline=None)
@given(st.text() | st.text("[]:.%/ 019af²٣"))
def test_any_text_is_refused_or_is_an_address_that_reads_back(typed):
    try:
        address = read_invite(typed).address
    except InviteError:
        return
    assert read_invite(str(address)).address == address
