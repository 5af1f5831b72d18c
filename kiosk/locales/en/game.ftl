## Names

plain = { $text }
pair = { $first } / { $second }
player = Player { $number }
team = Team { $number }
picture = Picture { $number }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
status-unique = unique
status-shared = shared
status-repeat = repeat
status-wrong_letter = other letter
status-earlier_round = earlier round
status-crossed_out = crossed out
status-not_a_word = not a word
status-rejected = rejected
stage-waiting = to come
stage-taken = being read
stage-read = in
stage-typed = typed
stage-by_hand = by hand
stage-skipped = skipped
stage-absent = not playing
presence-sitting_out = sitting out
presence-left = has left

## What the button does

hint-wait = Wait
hint-menu = Menu
hint-next = Next
hint-step = Next choice
hint-choose = Choose
hint-count = One more
hint-counted = Done
hint-count-shared = On to shared
hint-resume = Carry on
hint-play = Play
hint-start = Start
hint-pause = Pause
hint-photo = Photo now
hint-by-hand = Score by hand
hint-challenge = Pick a word
hint-add = Add or retake
hint-next-round = Next round
hint-winner = Who won?
hint-new-game = New game

## Menus

menu-title = Menu
menu-back = Back
menu-close = Close
menu-done = Done
menu-cancel = Cancel
menu-no = No, go back
menu-carry-on = Carry on
menu-turn-again = Turn the hourglass again
menu-end-round = Pencils down now
menu-redraw = Draw another letter
menu-skip = Skip { $name }
menu-keep = Keep the first sheet of { $name }
menu-by-hand = Score { $name } by hand
menu-all-by-hand = Score this round by hand
menu-hand-ins = Call or retake a sheet
menu-count-again = Count again
menu-count-shared = How many shared words?
menu-count-unique = How many unique words?
menu-which-word = Which word?
menu-other-picture = Another picture
menu-rematch = Rematch
menu-sheets = Sheets and points
menu-undo = Undo
menu-screen-before = The screen before
menu-to-lobby = Back to the lobby
menu-settings = Settings
menu-players = Players
menu-phones = Join by phone
menu-phones-off = Switch phones off
menu-more = End, switch off, self-test
menu-end-game = End the game
menu-new-game = New game
menu-power-off = Switch off
menu-quit = Close the program
menu-doctor = Self-test
confirm-end-game = End the game and see who won?
confirm-new-game = Put this game away?
confirm-power-off = Switch the kiosk off?
confirm-quit = Close the program?
confirm-retake = Words added or joined on this sheet will be dropped
confirm-redraw = Start the round again with another letter?
confirm-all-by-hand = Drop the photos that are in?
loses-round = Round { $number } is not complete, and will not count
loses-game = It ends with no winner, and cannot be carried on
loses-tally = This evening’s tally will be forgotten
menu-add-player = Add a player
menu-from-next-round = Changes count from the next letter
menu-presence-playing = Play again
menu-presence-sitting_out = Sit out
menu-presence-left = Leave the game
menu-free-seat = Free the seat from its phone
menu-clear-seats = Clear all names and phones
menu-name = Type a name
menu-swap-team = Swap teams with
menu-round = Round { $number }: { $letter }
menu-other-round = Another round
menu-whose = Whose sheet?
menu-add = Add a missed word
menu-sheet = The whole sheet
menu-missed = A word is missing
menu-add-unique = Nobody else has it
menu-add-shared = Someone else has it too
menu-add-unnamed = None of these
menu-type = Type it
menu-adjust = Adjust points
menu-retake = Photograph it again
menu-turn = Turn the screen my way
offer-challenge = Challenge it
offer-second_meaning = It has a second meaning
offer-restore = Let it count
offer-reading = It says something else
offer-cross_out = Crossed out, or no word
offer-join = It is the same word as…
offer-split = It is a different word
offer-also_by_hand = A sheet scored by hand has it
offer-challenge-only = Challenge only { $name }
offer-join-as = Same as “{ $text }”
offer-reading-as = It says “{ $text }”
offer-divide-as = Split it: { $text }
offer-divide = It is several words
offer-type = Type what it says
menu-accused = Challenge one writer only
reason-not_there = Not in the picture
reason-copied = Copied from the picture
reason-not_a_word = Not its real name

## Questions and votes

picture-which = Which picture?
picture-played = played
question-left =
    { $count ->
        [one] Last question
       *[other] { $count } questions to go
    }
vote-title = Hands up: does “{ $word }” count?
vote-stands = Most say yes
vote-falls = Most say no
vote-tie = A tie
vote-withdraw = Drop the challenge
vote-reason = Another reason
vote-ask-phones = Vote on the phones
vote-by-phones = Go by the phones
vote-tally = { $stands } yes, { $falls } no

## Rulings and notices

ruling-answer = Read as { $text }
ruling-respell = “{ $word }” is now: { $text }
ruling-add = Added for { $name }: { $text }
ruling-divide = “{ $word }” is split: { $text }
ruling-join = “{ $word }” is the same as “{ $text }”
ruling-split = “{ $word }” is a word of its own
ruling-restore = “{ $word }” counts after all
ruling-second_meaning = “{ $word }” has a second meaning
ruling-also_by_hand = “{ $word }” is shared
ruling-falls = “{ $word }” falls
ruling-stands = “{ $word }” stands
ruling-adjust = { $name }: { $points }
ruling-count = { $name }: { $points } by hand
ruling-by = { $name }: { $ruling }
ruling-own-crossed = { $name } crosses out “{ $word }”
ruling-own-respell = { $name } wrote “{ $text }”, not “{ $word }”
ruling-own-answer = { $name } wrote “{ $text }”
ruling-own-add = { $name } adds: { $text }
notice-undone = Undone: { $ruling }
notice-tie = A tie: { $ruling }
notice-same-sheet = That sheet is in already: { $name }
notice-players = To fit the teams, there are now { $count } players
notice-blank = No writing in view. For a blank sheet, tap again
notice-refused = { $cause }
notice-kept = No new photo: { $name } keeps the first
notice-blurred = Blurred photo: { $name } will be called again
notice-dark = Too dark: more light, and { $name } will be called again
notice-too_small = The photo is too small: { $name } will be called again
notice-mirrored = The photo is mirrored: { $name } will be called again
notice-cut_off = The photo cuts off some writing: { $name } will be called again
notice-no_sheet = The photo shows no sheet: { $name } will be called again
notice-several_sheets = The photo shows several sheets: { $name } will be called again
notice-duplicate = This sheet is already in: { $name } will be called again
notice-camera-failed = No photo: { $name } is scored by hand
notice-reader-failed = Not readable: { $name } is scored by hand
notice-round-failed = Reading failed: the photos are scored by hand

## Trouble with the kiosk itself

warning-not-saved = The disk is full or failing: the game goes on, but is not being saved
warning-restored = The saved games were damaged; the backup is in use
warning-started-afresh = The saved games were damaged and have been set aside
warning-part = { $part }: { $cause } { $fix }
warning-phones = Phones cannot connect: { $cause }
warning-reader = Reading is impaired: { $cause }
warning-drop-later = Drop the photo when the sheets are called
warning-demo = Demo: the sheets are drawn in a handwriting font
failsafe-title = This screen could not be drawn
failsafe-line = The game is safe, and the button still works.
part-button = Button
part-ring = LED ring
part-buzzer = Buzzer
part-lamp = Button lamp
part-light = Camera light
part-camera = Camera
part-screen = Screen
part-power = Power

## Settings

setting-players = Players
setting-language = Language
setting-sound = Sound
setting-rounds = Rounds
setting-hourglass_s = Hourglass
setting-turns = Turns of the hourglass
setting-teams = Teams
setting-team_sheets = Sheets
setting-deck = Letters
setting-pictures = Pictures
setting-tie = Tied vote
setting-unique_points = Points for a unique word
setting-shared_points = Points for a shared word
setting-scoring = Scoring
setting-layout = The screen is
setting-keep_photos = Keep the photos
value-on = on
value-off = off
value-seconds = { $count } s
value-teams-0 = none
value-team_sheets-each = one a player
value-team_sheets-one = one a team
value-deck-full = all
value-deck-easy = easy ones
value-deck-chosen = our choice
value-pictures-order = in order
value-pictures-choice = we choose
value-tie-stands = the word stands
value-tie-falls = the word falls
value-scoring-camera = by camera
value-scoring-hand = by hand
value-scoring-none = timer only
value-layout-table = on the table
value-layout-wall = on the wall
