### Names, lists and words that many screens share.
###
### Wherever a message has $who, the key [you] picks the seat that is addressed directly.
### NUMBER() writes a number with its thousands grouped.

game_title = Going to Boston

seat_you = You
seat_computer = Computer
seat_computer_numbered = Computer { $number }
seat_player = Player { $number }
# Stands for names that are too many to list.
many_players = { $count } players

# $first is all the items but the last, between commas.
list_and = { $first } and { $last }
list_or = { $first } or { $last }
list_more = { $count } more
list_others = others
quoted = “{ $text }”
# A heading or a call, as it is read out.
as_sentence = { $words }.

cancel = Cancel
close = Close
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
