"""The messages that are shown or sounded. It imports no OpenGL, so the wiring can read it."""

from messages.clock import Cuckoo, DayStarted
from messages.errands import Answer, SettingsShown
from messages.grandma import CallRang, PortraitSpoke
from messages.lawns import LawnFinished, LoadTool
from messages.ride import Arrived, RideStarted
from messages.saves import GameLoaded, Saved, SaveFailed, SaveGame
from messages.siblings import Refused, Thought
from messages.work import ClientSpoke, JobPaid, Knock

News = (
    PortraitSpoke
    | ClientSpoke
    | Thought
    | Refused
    | CallRang
    | Cuckoo
    | Knock
    | JobPaid
    | LawnFinished
    | LoadTool
    | RideStarted
    | Arrived
    | DayStarted
)
Heard = News | GameLoaded | SaveGame | Saved | SaveFailed | SettingsShown | Answer
