## The show

setting-reveal = Reveal
value-reveal-show = word by word
value-reveal-lists = plain lists
hint-skip = Skip ahead
hint-stop = Stop here
show-go-on = Go on
show-end = To the standings
screen-explain-show = Who else has it? Hold to challenge or correct the word on show.
screen-explain-show-list = Is a word missing or misread? Hold to put it right.
show-who-else = Who else?
show-unique = Only { $name }!
show-shared =
    { $count ->
        [one] Shared
       *[other] { $count } of you!
    }
show-everyone = Everyone!
show-in-front = In the lead
show-behind =
    { $count ->
        [one] { $count } point behind
       *[other] { $count } points behind
    }
show-takes-lead = { $name } takes the lead!
show-missed = Nobody found…
show-this-round = Points of this round

## The awards

awards = Awards
award-comeback = The comeback
award-comeback-why =
    { $count ->
        [one] Up { $count } place after the letter { $letter }
       *[other] Up { $count } places after the letter { $letter }
    }
award-survivor = Silver tongue
award-survivor-why = “{ $word }” survived a challenge
award-most_finds = Eagle eye
award-most_finds-why = { $count } unique words with { $letter }
award-longest_word = Longest word
award-longest_word-why = “{ $word }”, { $count } letters
award-alike = Great minds
award-alike-why = { $count } words in common with { $name }
award-daredevil = Wild imagination
award-daredevil-why = { $count } words voted down
award-most_shared = Mind reader
award-most_shared-why = { $count } words that others had too
award-most_words = Fastest pencil
award-most_words-why = { $count } words that scored
award-find = A rare find
award-find-why = Nobody else had “{ $word }”
award-best_round = Finest hour
award-best_round-why = { points } with { $letter }
award-good_sport = Good sport
award-good_sport-why = Played { screen-rounds }
