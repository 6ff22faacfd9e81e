"""Why something cannot be done, in words for the player."""

import errno


class RefusedError(Exception):
    """Its text is a sentence. `save_id` is the save at fault, if one is."""

    def __init__(self, sentence: str, save_id: str = "") -> None:
        super().__init__(sentence)
        self.save_id = save_id


def cause_of(error: OSError) -> str:
    """A clause, such as "permission denied"."""
    if error.errno == errno.ENOSPC:
        return "the disk is full (no space left)"
    if error.errno in (errno.EEXIST, errno.ENOTDIR):
        return "a file is in the way of a folder"
    return (error.strerror or str(error)).lower()
