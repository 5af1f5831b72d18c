## Signing in

screen-sign-in = Write your name on your sheet, and lay it under the camera
screen-sign-in-drop = To sign in, drop a photo of your name on this window
screen-sign-in-reading = Reading the name…
notice-signed = Welcome, { $name }: seat { $number }. Keep this sheet for the game
notice-signed-already = This sheet is signed in already: { $name }
notice-no-name = To sign in, lay a sheet with only your name on it
notice-no-seat = Every seat is taken

## Whose sheet

screen-any-order = Lay your sheets under the camera, in any order
screen-seen = In. Next sheet, please
screen-looking = One moment…
screen-sight-left_over = Nothing new on this one. Tap to take it
screen-sight-passed_over = Lay it again, or the next one
whose-title = Whose sheet is this?
whose-why = A fresh sheet, or the back
notice-lay-again = Lay that sheet again: { $problem }
notice-no-photo = No photo: lay the sheet again

## Doubts and slips

screen-no-new-words = No { $letter } words here. Is it the right sheet?
screen-lay-another = If not, lay the right one
screen-doubted = no { $letter } words
hint-right-sheet = Yes, it is
notice-no-words = { $name }: no { $letter } words here. Is it the right sheet?
notice-no-words-kept = No { $letter } words here: { $name } keeps the first sheet
notice-replaced = { $name }: this sheet replaces the first
notice-bad-retake = { $name } keeps the first sheet. The new photo: { $problem }
menu-take-for = Take this sheet for { $name }
menu-swap = Swap two sheets
menu-swap-first = The first of the two
menu-swap-this = Swap it with another sheet
menu-swap-with = Swap the sheet of { $name } with
ruling-swap = Sheets swapped: { $first } and { $second }

## Pages, the letter and swaps

menu-leave-out = Nobody’s: leave it out
menu-more-from = More from { $name }
menu-more-pages = A list runs over
menu-instead = { $name }, in place of the first
menu-lookalike = { $name }: it only looks the same
whose-known = It looks like the sheet of { $name }
whose-held = It is in already, as the sheet of { $name }
whose-second = { $name } has another sheet in
whose-late = { $name } sent it after the words were shown
call-more = The kiosk waits for more from { $name }
call-again = The kiosk waits for the sheet of { $name }
screen-put-more = Lay the back, or the next sheet, under the camera
stage-pages = { $count } pages
not-readable = not readable
notice-page-added = { $name }: page { $number } is in
notice-too-many-pages = { $name } has { $count } pages in, which is the limit
notice-read-again = { $round }. { $name } now has { $points }
menu-change-letter = Change the letter
change-letter-to = The letter was { $letter }
change-letter-line = The sheets are read again, and rulings on words are dropped
notice-letter-changed = The letter of round { $number } is now { $letter }
confirm-swap = Swap the sheets of { $first } and { $second }?
swap-changes =
    { $count ->
        [one] This changes round { $rounds }
       *[other] This changes rounds { $rounds }
    }
menu-give = { $name }
