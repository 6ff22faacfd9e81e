"""The host's window on a real game, and a rig for what a guest's would do."""

from msgspec.structs import replace

from messages.home import ReadingBegan
from render.paper.canvas import Canvas
from render.player.presses import Pointed
from tests.render.rig import Rig
from tests.render.wired import Window


class AtTheWindow(Window):
    @property
    def top(self):
        return self.screens[-1]

    @property
    def rows(self):
        return {widget.label: widget.detail for widget in self.top.widgets}

    async def look_at(self, sibling, thing):
        await sibling.goto(thing)
        await self.do()
        self.front.glide(float("inf"), clock_runs=False)

    async def point(self, name, *, clicked=False):
        """At a spot, or at a sheet's row."""
        await self.do()
        if spots := getattr(self.top, "spots", None):
            spot = next(spot for spot in spots.all if spot.name == name)
            at = spots.area.frame.pixel(spot.x, spot.y)
        else:
            at = next(row for row in self.top.widgets if row.label == name).area.frame[:2]
        await self.do(Pointed(*at, clicked=clicked))

    async def click(self, name):
        await self.point(name, clicked=True)

    def words(self):
        return " | ".join(text for text, _ in written(self.draw))


def written(draw):
    """Each text that this draws, in order, with the pixels of two opposite corners."""
    found, write = [], Canvas.write

    def noting(canvas, text, x, y, style, colour):
        (wide, tall), frame = canvas.measure(text, style), canvas.area(0, 0).frame
        left = x - style.align * wide
        if frame.alpha:
            corners = frame.pixel(left, y - tall / 2), frame.pixel(left + wide, y + tall / 2)
            found.append((text, corners))
        write(canvas, text, x, y, style, colour)

    Canvas.write = noting
    try:
        draw()
    finally:
        Canvas.write = write
    return found


def reading(world, thing, me=0):
    """A rig at which that sibling has begun to read."""
    rig = Rig()
    clock = replace(world.clock, reading=thing) if me == 0 else world.clock
    rig.see(replace(world, me=me, clock=clock))
    rig.hear(ReadingBegan(me, thing))
    return rig
