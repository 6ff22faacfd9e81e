"""Who is speaking, in what voice and from where, for the sibling at this machine."""

from typing import NamedTuple, assert_never

from messages.grandma import GRANDMA, CallRang, PortraitSpoke, VoicemailPlayed
from messages.town import Complaint
from messages.work import ClientSpoke
from render.sound.ear import Spot
from render.sound.voices.cast import Part, neighbours_part
from render.sound.voices.recordings import Through, Utterance
from rules.ground.geometry import Point
from rules.ground.neighbours import neighbours_of
from rules.ground.places import CLIENTS, HOMES, PLACES
from rules.ground.things import PORTRAIT
from rules.ground.walking import Posture, Sibling
from rules.town.noise import windows_round

Spoken = PortraitSpoke | ClientSpoke | Complaint | CallRang | VoicemailPlayed

# The wait for the phone to stop ringing, for the beep, and for a knock to be answered.
_RINGS_S, _BEEPS_S, _ANSWERS_S = 2.0, 0.55, 0.5
# How far each carries at full strength.
_TALKING_M, _CALLING_M, _SHOUTING_M = 3.0, 8.0, 14.0
_THROUGH_A_DOOR = 0.4


class Talk(NamedTuple):
    # None where the words are already on a slip.
    speaker: str | None
    utterance: Utterance
    after_s: float = 0.0


def callers_name(caller: str) -> str:
    return "Grandma" if caller == GRANDMA else CLIENTS[caller].name


def talk_of(news: Spoken, me: Sibling) -> Talk | None:
    def aloud(part: Part, at: Point | None, carries_m: float) -> Utterance:
        spot = at and Spot(at, carries_m, most_muffle=_THROUGH_A_DOOR)
        return Utterance(part, news.line, Through.AIR, spot, me.place)

    match news:
        case CallRang(caller=caller, missed=missed):
            # Whoever is busy leaves the phone to the others.
            if missed or me.working or me.posture is Posture.IN_BED:
                return None
            return Talk(None, Utterance(Part(caller), news.line, Through.PHONE), _RINGS_S)
        case Complaint(place=place, neighbour=number):
            if place != me.place:
                return None
            variety, window = 0, None
            if place in PLACES and 0 <= number < len(neighbours_of(place)):
                variety, window = neighbours_of(place)[number][0], windows_round(place)[number]
            return Talk("A neighbour", aloud(neighbours_part(variety), window, _SHOUTING_M))
        case _ if me.number not in news.hearers:
            return None
        case VoicemailPlayed(caller=caller):
            utterance = Utterance(Part(caller), news.line, Through.PHONE)
            return Talk(f"{callers_name(caller)}, on voicemail", utterance, _BEEPS_S)
        case PortraitSpoke():
            at = PLACES[me.place].fixture(PORTRAIT, me.number).at[:2] if me.place in HOMES else None
            return Talk("Grandma", aloud(Part(GRANDMA), at, _TALKING_M))
        case ClientSpoke(client=name):
            people = PLACES[me.place].people if me.place in PLACES else []
            at = next((person.at.point for person in people if person.name == name), None)
            return Talk(name, aloud(Part(me.place), at, _CALLING_M), _ANSWERS_S)
        case _:
            assert_never(news)
