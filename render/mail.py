"""The messages that are shown or sounded. It imports no OpenGL, so the wiring can read it."""

from messages.clock import Cuckoo, DayStarted
from messages.errands import Answer, SettingsShown
from messages.grandma import CallRang, PortraitSpoke, VoicemailPlayed
from messages.home import BirthdayHeld, ChoreDone, PortraitHung, ReadingBegan
from messages.lawns import LawnFinished, Mishap, PickedUp, StoneThrown
from messages.purse import BillsPaid, Bought, CompanyRegistered
from messages.ride import Arrived, RideStarted
from messages.room import GameStarted, SiblingJoined, SiblingLeft
from messages.saves import GameLoaded, Saved, SaveFailed, SaveGame
from messages.siblings import Refused, Thought
from messages.together import DoorShown, GameJoined, PhotoArrived, SentToTitle, StrangerKnocked
from messages.tools import LoadTool, RanDry, Stalled
from messages.town import Complaint, NoteRead, Tipped
from messages.work import ClientSpoke, JobBooked, JobMoved, JobPaid, Knock

Business = (
    CallRang
    | Stalled
    | RanDry
    | PickedUp
    | StoneThrown
    | Mishap
    | JobBooked
    | JobMoved
    | Bought
    | BillsPaid
    | CompanyRegistered
    | ChoreDone
    | Tipped
    | Complaint
)
News = (
    Business
    | PortraitSpoke
    | PortraitHung
    | ClientSpoke
    | NoteRead
    | VoicemailPlayed
    | Thought
    | Refused
    | Cuckoo
    | Knock
    | JobPaid
    | LawnFinished
    | LoadTool
    | RideStarted
    | Arrived
    | DayStarted
    | SiblingJoined
    | SiblingLeft
)
_Games = GameLoaded | GameJoined | GameStarted | SentToTitle
_Saves = SaveGame | PhotoArrived | Saved | SaveFailed
_Screens = ReadingBegan | BirthdayHeld | DoorShown | StrangerKnocked | SettingsShown | Answer
Heard = News | _Games | _Saves | _Screens
