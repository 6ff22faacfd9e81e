"""The album: its captions, its pages, and the story that grandma tells from it."""
