"""What phones send. No body names the acting seat."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from kiosk.rules.rulings import Reason
from kiosk.rules.sheets import MAX_ENTRY_CHARS, EntryRef


class _Action(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Claim(_Action):
    seat: int | None = Field(description="Null for a new seat, or for the phone's own.")
    name: str = Field(
        default="", max_length=200, description="Cut to 16 characters. Empty keeps the seat's."
    )


class InRound(_Action):
    round: int


class TypedList(InRound):
    text: str = Field(description="One entry a line, or commas between them.")


class Missed(TypedList):
    is_whole_list: bool = Field(
        default=False, description="Add only those of the words that the sheet lacks."
    )


class Correction(InRound):
    entry: int
    text: Annotated[str, Field(max_length=MAX_ENTRY_CHARS)] | None = Field(
        description="Null crosses the entry out."
    )
    was: str | None = Field(default=None, description="Refuse unless the entry still says this.")


class HandedList(TypedList):
    adds: bool = Field(default=False, description="It is one more page, and replaces nothing.")


class SheetAnswer(InRound):
    act: str = Field(max_length=40, description="Of one of the answers in `own.asked`.")


class Ballot(InRound):
    entry: EntryRef = Field(description="The first of the vote's entries.")
    stands: bool


class Choice(InRound):
    entry: EntryRef
    key: str = Field(description="Of one of the entry's offers.")
    text: str = Field(default="", max_length=MAX_ENTRY_CHARS, description="If it needs text.")
    reason: Reason = Field(default=Reason.NOT_THERE, description="If it is a vote.")
