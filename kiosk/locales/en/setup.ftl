menu-set-up = Set up a game
setting-preset = Kind of game
preset-classic = Classic
preset-quick = Quick
preset-children = Children
preset-teams = Teams
preset-as-set = As it is set
preset-brief = { $rounds } rounds of { $seconds } s
preset-easy = { $seconds } s, { easy-letters }
easy-letters = easy letters
setting-teams-help = A team has up to 3 players
in-teams = { $count } teams
teams-unequal = unequal teams
notice-teams = { $players } players now make { $count } teams
value-scoring-phone = by phone or by hand
menu-handicap = Handicap
handicap = { $points } a round
handicap-none = none
menu-leaver = A player leaves
menu-who-leaves = Who leaves?
notice-left = { $name } has left, and can come back under Players
name-left = { $name } ({ presence-left })
confirm-clear-seats = Forget every name and phone?
menu-last-game = The last game
menu-tally = The evening so far
menu-new-evening = Start a new tally
confirm-new-evening = Forget this evening’s tally?
evening-placing = { $place } · { $points }
evening-tally =
    { $wins ->
        [one] { $wins } win · { $points }
       *[other] { $wins } wins · { $points }
    }
evening-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
hint-understood = Got it
rules-title = Three things to know
rules-copied = Don’t copy from the picture
rules-copied-example = A word on a sign or a label does not count.
rules-repeat = Each word once
rules-repeat-example = “Cat” and “cats” are one word.
rules-meaning = Twice if it means two things
rules-meaning-example = A bat that flies and a bat that hits. Say so when it is shown.
screen-explain-rules = Anyone may challenge a word. The table votes.
screen-explain-finished = Tap for a new game. A rematch is in the menu.
setting-letter_cards = Letter cards
value-letter_cards-kiosk = dealt for us
value-letter_cards-box = from the box
cards-which = Which letter did you draw?
hint-card = Enter the letter
setting-picture_source = Where the pictures come from
value-picture_source-box = the box
value-picture_source-built_in = built in
value-picture_source-own = our own
setting-picture_level = The pictures are
value-picture_level-crowded = crowded
value-picture_level-simple = simple
teams-one-sheet = { $count }, one sheet a team
