"""What each sound tells someone who cannot hear it. Every sound is in one of these three."""

from typing import NamedTuple

from render.sound.clips import chores, machines, music, places, street, traffic
from render.sound.clips.cues import Cue
from render.sound.clips.stock import Recipe


class Caption(NamedTuple):
    # `{calls}` is the cuckoo's count.
    words: str
    # It is not shown again until this long after. For a loop, that counts from when it ends.
    rests_s: float = 0.0


CAPTIONS: dict[Recipe | Cue, Caption] = {
    Cue.CUCKOO: Caption("The cuckoo calls {calls} o'clock"),
    Cue.KNOCK: Caption("A knock at the door"),
    Cue.RATTLE: Caption("The locked door rattles"),
    Cue.YAWN: Caption("You yawn"),
    Cue.CLANG: Caption("Clang! A stone flies from the blade"),
    Cue.GLASS: Caption("Glass breaks"),
    Cue.CRUNCH: Caption("Crunch!"),
    Cue.BABY: Caption("A baby cries"),
    Cue.BEEP: Caption("The voicemail beeps"),
    places.barking: Caption("A dog barks", 60),
    music.radio_tune: Caption("Soft music on the radio", 30),
    music.radio_jingle: Caption("The radio's jingle"),
    music.ice_cream_chimes: Caption("An ice-cream van's chimes", 30),
    traffic.horn: Caption("A horn honks", 3),
    traffic.bike_bell: Caption("A bicycle bell", 20),
    traffic.children: Caption("Children chatter", 30),
    street.sprinkler: Caption("A sprinkler ticks", 60),
    street.paper_thump: Caption("The paper thumps on the mat"),
    street.miaow: Caption("A cat miaows", 60),
    street.purr: Caption("The cat purrs", 30),
    street.hoot: Caption("An owl hoots", 90),
    street.shop_bell: Caption("The store's bell", 10),
    street.bolt: Caption("The store's door is unbolted"),
    street.far_mower: Caption("A neighbour's mower drones", 120),
}

# A card, a slip, a gauge or the thing itself says as much at the same moment.
SHOWN: frozenset[Recipe | Cue] = frozenset(
    (
        *(Cue.CLICK, Cue.CASH, Cue.TILL, Cue.PHONE, Cue.DOORBELL, Cue.FINISHED, Cue.DONE),
        *(Cue.LOAD, Cue.CAR_DOOR, Cue.WINK, Cue.PICK_UP, Cue.SCRIBBLE, Cue.CRUMPLE, Cue.REFUSED),
        *(Cue.MENU_MOVE, Cue.MENU_PICK, Cue.PAGE),
        *(chores.grinding, chores.hammering, chores.scrubbing, chores.pouring, chores.stowing),
        *(machines.mower_idling, machines.mower_running, machines.blades_in_grass),
        *(machines.trimmer_whine, machines.reel_clicking, machines.battery_whine),
        *(machines.ride_on_thump, machines.blower_roar, machines.roller_rumble),
        *(machines.pull_cord, machines.starter, machines.stall_cough, machines.cut_out),
        *(places.rain, street.watch_ticking),
    )
)

# They tell nothing that the player could act on.
DECORATIVE: frozenset[Recipe | Cue] = frozenset(
    (
        *(Cue.BIRTHDAY, Cue.FAREWELL, music.title_tune),
        *(places.footfall, places.birdsong, places.crickets, places.breeze, places.clock_ticking),
        *(street.broom, street.trickle, street.bin_wheels),
        *(street.murmur, machines.car_engine, machines.tyres),
        *(traffic.passing_car, traffic.diesel, traffic.brakes, traffic.bus_rattles),
        *(traffic.bus_doors, traffic.freewheel, traffic.rushing_air),
    )
)
