### The browser fills in the values, so a message here cannot choose by a number.

## Joining

phone-welcome = Join the table
phone-welcome-line = Give your name, then tap your seat.
phone-name = Your name
phone-pick-seat = Which seat is yours?
phone-other-seat = Move to another seat
phone-seat-free = free
phone-seat-paper = no phone
phone-are-you = Are you { $name }?
phone-are-you-line = Someone may be playing this seat on paper.
phone-yes-me = Yes, that’s me
phone-yes-rename = Yes, but call me { $name }
phone-no-new-seat = No, add a seat for me
phone-not-my-seat = This is not my seat
phone-seat-taken = taken
phone-seat-lost = Is your seat taken? The host can free it in the menu, under Players.
phone-seat-gone = Your seat has been freed. Choose one again.
phone-seated = You’re in!
phone-rules = Three things to know
phone-has-phone = with a phone
phone-wait = The game goes on in a moment.
phone-scan = Scan the table’s code
phone-scan-how = It is in the host’s menu, under “{ menu-phones }”.
phone-offline = Looking for the game… Is the Wi-Fi on?
phone-mobile-data = On a Wi-Fi with no internet, Android may need mobile data switched off.
phone-save = Save

## Writing

phone-round-of = Round { $number } of { $count }
phone-ready-line = Put it on your easel. The letter is coming.
phone-paused = Paused
phone-next-letter = You play from the next letter.
phone-enter-round = Play this round too
phone-you-sitting_out = You are sitting out.
phone-you-left = You have left the game.
phone-type = Type my list
phone-use-paper = I’ll write on paper
phone-list = Your list
phone-list-hint = One word on each line
phone-list-wait = Wait for the letter
phone-list-line = Keep this page open, and it is handed in when the time is up.
phone-list-kept = It is kept on this phone, and sent once there is a connection.

## Pictures

phone-picture = The picture
phone-source-box = You have Kaleidos on the table
phone-source-built_in = A new scene each round. No box needed
phone-source-own = Your photos or drawings, on the screens
phone-add-pictures = Add pictures
phone-drop-pictures = Or drop them here. Each round takes one.
phone-remove-picture = Remove { $name }
phone-full-screen = Full screen
phone-screen-too-small = This screen is too small to share a picture. Open this page on a larger one, or let everyone join by phone.

## Handing in

phone-time-up = Pencils down!
phone-hand-in-line = Photograph your sheet from above, or put it under the kiosk’s camera.
phone-hand-in-here = Photograph your sheet from above, or type your list.
phone-photograph = Photograph my sheet
phone-retake = Take it again
phone-more-pages = My list runs over: photograph more
phone-photo-instead = Photograph a sheet instead
phone-no-letter-words = I have no { $letter } words
phone-choose-photo = Choose a photo
phone-change-list = Change my list
phone-hand-in = Hand in
phone-replaces = Until you hand this in, what you handed in before counts.
phone-bring-back = Bring back what I cancelled
phone-sending = Sending…
phone-not-in = Not in yet
phone-keep-open = Keep this page open.
phone-checking = Checking your photo…
phone-checking-line = Keep your sheet at hand.
phone-doubted = No { $letter } words here
phone-doubted-line = Is it the right sheet, and the right side of it?
phone-list-in = Your list is in
phone-is-skipped = The table went on without your sheet
phone-is-by_hand = Your sheet is scored by hand
phone-still-time = You can still hand in, until the last sheet is in.
phone-first-kept = What you handed in before still counts.
phone-photo-lost = Your photo has not arrived. Please take it again.
phone-list-not-in = Your typed list is not in
phone-other-is-in = Another sheet is in for your seat.
phone-hand-in-list = Let it replace my sheet
phone-add-page = Add it to my sheet
phone-one-file = { $name } was not sent. Add further pages one at a time.
phone-reading = Reading the sheets…
phone-sheet-in = Your sheet is in
phone-sheet-in-line = The words stay secret until everyone has handed in.
phone-again = Once more, please
phone-blurred = The photo is blurred. Hold the phone still and take it again.
phone-dark = The photo is too dark. Take it again with more light.
phone-too_small = The photo is too small. Take it again, closer or larger.
phone-mirrored = The photo is mirrored. Use the back camera.
phone-cut_off = Some writing is cut off. Take the whole sheet.
phone-no_sheet = The photo shows no sheet. Take it again with the sheet in view.
phone-several_sheets = The photo shows several sheets. Take one sheet at a time.
phone-duplicate = This sheet is already in. Take the right one.

## What has not reached the game

phone-fate-unsent = Your { $letter } list is not in yet
phone-fate-unsent-line = It is kept on this phone, and goes to the host as soon as it can.
phone-fate-waiting = Your { $letter } list came late: ask the host
phone-fate-waiting-line = It counts only if the host lets it.
phone-fate-left_out = The host left out your late { $letter } list
phone-fate-left_out-line = These words do not count.
phone-fate-nothing_new = Your { $letter } list came late, with no new word
phone-fate-nothing_new-line = What was in before counts. To take a word off, tap it under My words.
phone-fate-change = What you last typed for { $letter } is not in
phone-fate-change-line = The words came out before it was handed in.
phone-fate-replaced = Your { $letter } list is no longer in
phone-fate-replaced-line = Your seat was called again, skipped or given another sheet.
phone-fate-gone = Your { $letter } list was not scored
phone-fate-gone-line = Another letter was drawn, the game ended, or this phone left its seat.
phone-fate-photo = Your { $letter } photo did not arrive in time
phone-fate-photo-line = Show the host your sheet: it can be photographed again, or its words added.
phone-fate-retake = Your new { $letter } photo was not used
phone-fate-retake-line = It could not be read, or showed no word of this round. What you handed in before counts.
phone-fate-word = “{ $word }” is not saved
phone-fate-word-line = You can save it once all sheets are in.
phone-add-new = Add its new words to my sheet
phone-ask-host = Ask the host to let it count
phone-go-on = Go on with it
phone-do-without = Do without it
phone-understood = Understood

## Results

phone-tab-mine = My words
phone-tab-all = Everyone
phone-tab-standings = Standings
phone-rounds = Rounds
phone-shared = Shared words
phone-changes = Changes
phone-waits = Waits for the host
phone-handwriting = As it was written
phone-unsure = hard to read
phone-question = What did you write?
phone-word = The word
phone-commas = Put commas between several words.
phone-no-words = No words this round.
phone-extras = Points besides these words: { $count }
phone-suspense = Who has won? Wait for it…
phone-tap-to-correct = Misread? Tap the word to put it right.
phone-tap-to-challenge = Far-fetched? Tap the word to challenge it.

## Votes

phone-challenge = Far-fetched?
phone-challenged = The table objects:
phone-challenged-by = { $name } objects:
phone-vote = Does “{ $word }” count?
phone-point = Show them: touch it in the picture
phone-writer-points = Whoever wrote it touches its place in the picture.
phone-yes = Yes
phone-no = No
phone-to-vote = Yet to vote
phone-tie-stands = In a tie the word stands.
phone-tie-falls = In a tie the word falls.
phone-hands-too = Not everyone has a phone, so the host closes this vote.

## The recap

phone-game-over = That’s the game!
phone-winner = { $name } wins!
phone-winners = { $name } win!
phone-finds = Best finds
phone-player = Name
phone-total = Total
phone-last-recap = The last game
phone-save-picture = Save the poster
phone-save-table = Save the points as a spreadsheet

## Refusals, by their code

phone-refused-no_seat = This phone has no seat.
phone-refused-seat_taken = That seat has just been taken.
phone-refused-name_taken = That name is taken. Add an initial, perhaps.
phone-refused-table_full = The table is full.
phone-refused-not_now = The game does not allow that just now.
phone-refused-no_such_word = That word has just changed.
phone-refused-too_large = That is too large. Use a smaller photo, or a shorter list with one word on each line.
phone-refused-bad_input = That cannot be read. Try a new photo, or type it.
phone-refused-busy = Too much at once. One moment, please.
phone-refused-offline = No connection. Is the Wi-Fi on?
phone-refused-unavailable = That did not work. Please try again.

## What is wrong with a file

phone-flaw-empty = The file is empty.
phone-flaw-not_an_image = That is no image. Use JPEG, PNG, WebP or HEIC.
phone-flaw-damaged = The file is cut short or damaged.
phone-flaw-not_text = That is not plain text. Save it as plain text.
phone-flaw-too_many_megabytes = The file is larger than { $limit } MB.
phone-flaw-too_many_megapixels = The image is too large: the limit is { $limit } megapixels.
phone-flaw-no_memory = The image is too large to open here. Use a smaller JPEG.
phone-flaw-too_many_entries = The list has more than { $limit } entries.
phone-flaw-entry_too_long = An entry has more than { $limit } characters. Put one on each line.
phone-flaw-too_many_sheets = There are more than { $limit } sheets.
phone-flaw-list_of_nobody = Give a typed list to its player.
