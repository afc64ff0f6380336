### Names, lists and words that many screens share.
###
### Wherever a message has $who, the key [you] picks the seat that is addressed directly.
### NUMBER() writes a number with its thousands grouped. Words between <b> and </b> are stressed.

# The language's own name for itself, as a list of languages has it.
language_name = English
# "ltr" or "rtl".
language_direction = ltr
# Shown when this language's file does not download. A translation names its own language.
language_missing = Your language did not download, so the game is in English for now.
game_title = Going to Boston
# Under the installed app's icon: 12 letters at most.
game_short_title = Boston

# The name of the only person at a table, and the head of their column.
seat_you = You
seat_computer = Computer
seat_computer_numbered = Computer { $number }
# Any person, of whom nothing is known.
seat_player = Player { $number }
# Tells apart two tables whose names have been cleared.
seat_first_at_table = Player 1 (table { $table })
# Stands for names that are too many to list.
many_players = { $count } players

# Joins the dice of a throw, and other things in a row.
list_comma = { $first }, { $next }
two_sentences = { $first } { $next }
# $first is all the items but the last, between commas. For other languages a browser has its own.
list_and = { $first } and { $last }
list_or = { $first } or { $last }
# These two end a list that is cut short: "Ada, Ben and 3 more".
list_more = { $count } more
list_others = others
quoted = “{ $text }”
# A heading or a call, as it is read out.
as_sentence = { $words }.

cancel = Cancel
close = Close
# A button that empties a chart of its thrown turns.
reset = Reset
today_at = Today, { $time }
yesterday = Yesterday
dice_count = { $dice ->
    [one] 1 die
   *[other] { $dice } dice
}
turn_count = { $turns ->
    [one] 1 turn
   *[other] { NUMBER($turns) } turns
}
# For a screen reader: a die that shows $pips.
die_kept = { $pips }, kept
scoring_name = { $scoring ->
    [addition] Addition
   *[multiplication] Multiplication
}
round = Round
stage_name = { $stage ->
    [roll-off] Roll-off
    [tie-break] Tie-break
    [extra-round] Extra round
   *[round] Round
}
