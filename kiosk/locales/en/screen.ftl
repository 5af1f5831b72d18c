## The button

screen-tap = Tap
screen-hold = Hold
screen-tap-space = Space
screen-hold-space = Hold space
screen-ok = OK
screen-space = space
screen-let-go = Let go to choose
screen-keep-holding = Keep holding to leave
screen-leave = Keep the button down to leave the menu.
screen-turned = On a laptop: { menu-settings } › { setting-layout } › { value-layout-wall }

## Before a round

screen-tagline = Who sees the most?
screen-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
screen-worth = unique { $unique }, shared { $shared }
screen-scan = Scan to join
screen-scan-wifi = 1. Wi-Fi
screen-scan-then = 2. Join
screen-phones-wait = Phones cannot join yet.
screen-resume = Welcome back
screen-stood-before = The letter is still to be drawn
screen-stood-after = The words are written
screen-round-of = Round { $number } of { $count }
screen-put-up = Put it on every easel
screen-picture-comes = The picture comes with the letter
screen-touch-place = Where is it? Touch the place.
screen-too-small-for-pictures = This screen is too small to search a picture on. Let phones join, or plug in a larger screen.
screen-sit-so = Sit by your number

## The time

screen-paused = Paused
screen-left = { $time } left
screen-time-up = Time is up
screen-pencils-down = Pencils down!

## Handing in

screen-hand-in = Sheets, please
screen-sheets-in = { $done } of { $count } in
screen-sheets-read = { $done } of { $count } read
screen-reading = Reading…
screen-put-sheet = Lay your sheet under the camera
screen-drop-photo = Tap for the next photo, or drop one on this window
screen-no-camera = Tap to score this sheet by hand
screen-no-camera-drop = Drop a photo on this window, or tap to score by hand
screen-no-camera-phone = Send your sheet by phone, or tap to score it by hand
screen-again-blurred = The photo was blurred. Lay the sheet flat and let go
screen-again-dark = The photo was too dark. Give the sheet more light
screen-again-too_small = The photo is too small. Take it again, closer or larger
screen-again-mirrored = The photo is mirrored. Use the back camera
screen-again-cut_off = Some writing is cut off. Take the whole sheet
screen-again-no_sheet = The photo shows no sheet. Take it again with the sheet in view
screen-again-several_sheets = The photo shows several sheets. Take one sheet at a time
screen-again-duplicate = This sheet is already in. Take the right one
screen-blurred = blurred
screen-dark = too dark
screen-too_small = too small
screen-mirrored = mirrored
screen-cut_off = cut off
screen-no_sheet = no sheet
screen-several_sheets = several sheets
screen-duplicate = same sheet
screen-sight-none = No camera
screen-sight-empty = Waiting for a sheet
screen-sight-moving = Still moving
screen-sight-covered = Hands away
screen-sight-already_taken = This one is in: next sheet
screen-sight-settling = Keep it still
screen-sight-ready = Taking the photo

## The results

screen-shared = Shared words
screen-each = { $points } each
screen-set-aside =
    { $count ->
        [one] { $count } crossed out or no word
       *[other] { $count } crossed out or no words
    }
screen-by-hand-to-come =
    { $count ->
        [one] { $count } sheet still to score by hand
       *[other] { $count } sheets still to score by hand
    }
screen-no-words = No words this round
screen-votes-yes = Yes { $count }
screen-votes-no = No { $count }
screen-by-hand = Scored by hand
screen-how-many-unique = Words that nobody else has
screen-how-many-shared = Words that others have too
screen-this-round = in this round
screen-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
screen-standings = Standings
screen-after-round = After round { $number } of { $count }
screen-still-secret = The winner is still a secret
screen-winner =
    { $count ->
        [one] The winner
       *[other] A shared win
    }
screen-winners = { $count } winners
screen-and-the-winner = And the winner is…
screen-game-over = That’s the game
screen-thanks = Thanks for playing

## One line for each screen of a first game

screen-explain-resume = The game was saved. Tap to carry on where it stopped.
screen-explain-lobby = Take a number, a sheet and a pencil. Hold the button for players and settings.
screen-explain-picture = Agree on a picture: tap to step through them, hold to choose.
screen-explain-ready = A letter will appear. Look for things in the picture that begin with it.
screen-explain-count_in = Pencils ready: here comes the letter.
screen-explain-countdown = Secretly list things in the picture with this letter, one on each line.
screen-explain-paused = The sand has stopped, and the letter is hidden until you carry on.
screen-explain-time_up = Read your lists aloud, and mark the words that someone else has too.
screen-explain-hand_in = The photo takes itself once the sheet lies still. Your words stay secret.
screen-explain-reading = The kiosk reads the handwriting and compares the lists.
screen-explain-question = The points depend on this. Tap to the right answer, then hold.
screen-explain-shared = A word on two or more sheets scores { $shared } for each who wrote it.
screen-explain-unique = Read out the bright ones: { $unique } each. Is one missing? Anyone may challenge.
screen-explain-vote = The writer points to it in the picture, then the table votes.
screen-explain-hand_score = Read the list aloud, and count its unique words, then its shared ones.
screen-explain-counted = Miscounted? “{ menu-count-again }” is in the menu.
screen-explain-standings = The highest total after the last round wins. Corrections are in the menu.
screen-explain-list = Tap to move the yellow mark, hold to choose. Or touch the screen.
screen-explain-main = Tap to move the yellow mark. Hold and let go to choose. Keep holding to leave.
screen-explain-words = Which word do you challenge or correct? Keep holding to leave.
