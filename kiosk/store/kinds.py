"""The names under which moves are stored. A class may be renamed; its kind never changes."""

from kiosk.game import first_moves, moves

KINDS: dict[str, type] = {
    "GameOpened": moves.GameOpened,
    "SettingsChanged": moves.SettingsChanged,
    "SeatsChanged": moves.SeatsChanged,
    "DeckShuffled": moves.DeckShuffled,
    "PictureChosen": moves.PictureChosen,
    "LetterDrawn": moves.LetterDrawn,
    "PictureDealt": moves.PictureDealt,
    "RoundDropped": moves.RoundDropped,
    "SandNoted": moves.SandNoted,
    "PhaseShown": moves.PhaseShown,
    "SheetHandedIn": first_moves.SheetHandedIn,
    "RoundRevealed": moves.RoundRevealed,
    "SheetRecalled": first_moves.SheetRecalled,
    "RulingMade": moves.RulingMade,
    "RulingUndone": moves.RulingUndone,
    "ApprovalDecided": moves.ApprovalDecided,
    "VoteChanged": moves.VoteChanged,
    "SeatDealtIn": moves.SeatDealtIn,
    "LateListChanged": moves.LateListChanged,
    "EveningBegun": moves.EveningBegun,
    "ArrivalsChanged": moves.ArrivalsChanged,
    "SheetsSwapped": moves.SheetsSwapped,
    "HandInChanged": moves.HandInChanged,
    "PagesRead": moves.PagesRead,
    "CallChanged": moves.CallChanged,
    "LetterChanged": moves.LetterChanged,
    "SheetsForgotten": moves.SheetsForgotten,
}
