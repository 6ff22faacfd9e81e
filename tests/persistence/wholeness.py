"""What must be true of a slot whatever went wrong."""

from persistence import slot
from persistence.format.card import card_of
from rules.saving import BACKUPS_KEPT
from tests.persistence.player import game_on, png_on


def day_shown(shelf, save_id):
    """The day a reader finds, or 0 for no save. Its lawns, card and photo must agree with it."""
    cards = shelf.cards()
    assert set(cards) <= {save_id}
    return _day_in(shelf.disk, cards[save_id][0]) if cards else 0


def day_recovered(shelf, save_id):
    """The same, where nothing may be left over and the backups and album must agree too."""
    disk, folder = shelf.disk, shelf.folder / save_id
    day = day_shown(shelf, save_id)
    folders = [name for name, is_folder in disk.entries(shelf.folder).items() if is_folder]
    assert folders == ([save_id] if day else [])
    album = sorted(disk.entries(folder / "album"))
    photos = [slot.read_png(disk, folder / "album" / name) for name in album]
    assert photos == [png_on(each) for each in range(1, day + 1)]
    backups = [folder / "backups" / name for name in sorted(disk.entries(folder / "backups"))]
    earlier = list(range(day - 1, 0, -1))[:BACKUPS_KEPT]
    assert [_day_in(disk, backup) for backup in backups] == earlier
    assert [backup.name for backup in backups] == [str(day - each) for each in earlier]
    for backup in backups:
        assert set(disk.entries(backup)) == {"save.json", "card.json", "polaroid.png", "lawns"}
    return day


def _day_in(disk, folder):
    game, card = slot.read_game(disk, folder), slot.read_card(disk, folder)
    day = game.clock.day
    assert game == game_on(day)
    assert card == card_of(game, card.saved_at)
    assert slot.read_png(disk, folder / "polaroid.png") == png_on(day)
    return day
