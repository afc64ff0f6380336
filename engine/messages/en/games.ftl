### What games are called, their rules in plain words, and the Games dialog.

game_classic = Classic match
# The classic match with the computer first, so that the person always has a score to beat.
game_chase = Chase
game_race = Race to { $target }
game_lives = Lives
game_running_total = Running total
game_low = Low Boston
game_ace_seven = Ace counts seven
# A tied round's point goes on to the next.
game_carry_over = Carry-over
game_best_of_five = Best of five
game_best_of_seven = Best of seven
game_first_to = First to { $target }
game_single_turn = Single turn
game_five_rounds = Five rounds
# For several people around a table.
game_table = Table game
about_game = { $game ->
    [classic] Counts for your record
    [multiplication] The last die multiplies
    [chase] The last die is yours
    [running-total] Scores add up
    [race] Add up to get there
    [lives] Worst loses a counter
    [low] Keep the lowest die
    [ace-seven] A one is the best die
    [carry-over] Ties build a pot
   *[table] Best takes each round
}

## A title gains each of these that applies, in turn.

title_with_scoring = { $scoring ->
    [addition] { $title }, addition
   *[multiplication] { $title }, multiplication
}
title_with_practice = { $practice ->
    [pick] { $title }, practice at picking
   *[on] { $title }, practice
}
title_with_real_dice = { $title }, real dice
title_with_house_rules = { $title }, with house rules
# $detail is its players, or how far it has got.
title_with_detail = { $title }: { $detail }
players_and_others = { $first }, { $second }, { $third } and { $others } others
match_progress = { $players }, round { $round }

## The rules in force.

rule_add = { $keep ->
    [high] Throw { $dice } dice, keeping the highest each time, and add them up.
   *[low] Throw { $dice } dice, keeping the lowest each time, and add them up.
}
rule_multiply = { $dice ->
    [2] { $keep ->
        [high] Throw 2 dice, keeping the highest each time, and multiply them.
       *[low] Throw 2 dice, keeping the lowest each time, and multiply them.
    }
   *[other] { $keep ->
        [high] Throw { $dice } dice, keeping the highest each time, and multiply the sum of the others by the last.
       *[low] Throw { $dice } dice, keeping the lowest each time, and multiply the sum of the others by the last.
    }
}
rule_ace = A one counts seven.
rule_bonuses = Three alike on the first throw end the turn with 30, and a pair on the second ends it with the first kept die + 15.
rule_one_die = { $bonuses ->
    [on] One die at a time, and so no bonus, for { $names }.
   *[off] One die at a time for { $names }.
}
rule_rounds = { $keep ->
    [high] { $rounds ->
        [one] The highest score in a round takes a point, and most points after 1 round wins.
       *[other] The highest score in a round takes a point, and most points after { $rounds } rounds wins.
    }
   *[low] { $rounds ->
        [one] The lowest score in a round takes a point, and most points after 1 round wins.
       *[other] The lowest score in a round takes a point, and most points after { $rounds } rounds wins.
    }
}
rule_first_to = { $keep ->
    [high] { $target ->
        [one] The highest score in a round takes a point, and the first to 1 point wins.
       *[other] The highest score in a round takes a point, and the first to { $target } points wins.
    }
   *[low] { $target ->
        [one] The lowest score in a round takes a point, and the first to 1 point wins.
       *[other] The lowest score in a round takes a point, and the first to { $target } points wins.
    }
}
rule_total = { $keep ->
    [high] { $rounds ->
        [one] The highest grand total after 1 round wins.
       *[other] The highest grand total after { $rounds } rounds wins.
    }
   *[low] { $rounds ->
        [one] The lowest grand total after 1 round wins.
       *[other] The lowest grand total after { $rounds } rounds wins.
    }
}
rule_race = { $finish ->
    [at-once] The first total to reach { $target } wins at once, even in the middle of a round.
   *[round] When a total reaches { $target } the round is finished, and the highest wins.
}
rule_counters = { $lives ->
    [one] Everyone has 1 counter.
   *[other] Everyone has { $lives } counters.
}
rule_lives = { $keep ->
    [high] The lowest score in a round loses one, and the last player left wins.
   *[low] The highest score in a round loses one, and the last player left wins.
}
rule_lives_tie = If that score is tied, those players take another turn, and the worst of them loses it.
rule_last_pot = A tie in the last round goes to a tie-break.
rule_ties = { $ties ->
    [again] A tied round goes to a tie-break.
    [split] A tied round’s point is shared.
    [carry] A tied round’s point goes into a pot for the next winner.
   *[nobody] A tied round scores nobody.
}
rule_level_total = A level match goes to the grand total, and is a draw if that is level too.
rule_level_draw = A level match is a draw.
rule_level_round = A level match goes to an extra round.
rule_first = { $rotates ->
    [on] { $first ->
        [seat] The first seat starts, and the start then passes left.
       *[roll-off] A roll-off decides who starts, and the start then passes left.
    }
   *[off] { $first ->
        [seat] The first seat starts.
       *[roll-off] A roll-off decides who starts.
    }
}
now_in_force = Now in force: { $title }

## The form.

who_is_playing = Who is playing?
who_computer = Against the computer
who_friends = With friends
who_practice = Practising sums
several_practise = Several players take turns
which_level = Which level?
level_title = { $level ->
    [pick] Pick the highest
    [add-two] Add two dice
    [add-three] Add three dice
   *[multiply] Multiply
}
about_level = { $level ->
    [pick] No sums yet
    [add-two] Sums to 12
    [add-three] Sums to 18
   *[multiply] Up to 12 × 6
}
who_practises = Who practises?
everyone_practises = Everyone
learners_legend = Tick those who are asked. The others only roll.
which_game = Which game?
# How many rounds.
match_length = Length
real_dice_switch = Real dice: tap in the faces that you throw
more_games = More games
more_games_hint = Low, ace seven…
more_games_chosen = ✓ { $title }
house_rules = House rules
# $length is one of the next two, or game_first_to.
brief_rules = { $real ->
    [on] { $length }, { $dice } real dice
   *[off] { $length }, { $dice } dice
}
brief_rounds = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
brief_counters = { $lives ->
    [one] 1 counter
   *[other] { $lives } counters
}
one_die_legend = One die at a time, as a handicap
start = Start
rule_label = { $option ->
    [goal] Played for
    [rounds] Rounds
    [target] Target
    [lives] Counters each
    [finish] When the target is reached
    [dice] Dice
    [scoring] Scoring
    [keep] Keep
    [ace] A one counts
    [ties] A tied round
    [level] A level match
    [first] Who starts
    [bonuses] Bonuses for three alike and a pair
    [rotate] The start passes left each round
   *[other] { $option }
}
choice_of_goal = { $choice ->
    [first-to] First to a number of points
    [total] Best grand total
    [race] A race to a total
    [lives] Lives
   *[rounds] Most points
}
choice_of_finish = { $choice ->
    [at-once] The race ends at once
   *[round] The round is finished
}
choice_of_dice = { $choice ->
    [2] Two
    [4] Four
   *[3] Three
}
choice_of_keep = { $choice ->
    [low] The lowest die
   *[high] The highest die
}
choice_of_ace = { $choice ->
    [7] Seven
   *[1] One
}
choice_of_ties = { $choice ->
    [again] Goes to a tie-break
    [split] Is shared
    [carry] Goes into a pot
   *[nobody] Scores nobody
}
choice_of_level = { $choice ->
    [round] Goes to an extra round
   *[total] Goes to the grand total
}
choice_of_first = { $choice ->
    [roll-off] The winner of a roll-off
   *[seat] The first seat
}
form_low_race = The lowest die cannot be kept in a race: the worst player would get there first. Keep the highest, or choose another game.
form_bonuses = Bonuses are made for three dice, addition, and a one that counts one. Choose those, or turn bonuses off.
form_no_learner = Nobody is left to practise. Tick somebody under “Who practises?”.
form_number = “{ $label }” needs a whole number from { $least } to { $most }.
# $names is a list of name_in_seat.
form_long_names = A name can have up to { $most } characters. Shorten { $names }.
name_in_seat = { $name } in seat { $seat }

## Seats.

number_of_players = Number of players
# In the empty box under the last name.
seats_advice = + Add, or paste a list
arrange_seats = { $is_open ->
    [on] Done
   *[off] Order and computers
}
add_player = Add a player
seat_name_box = Name of seat { $seat }
seat_computer_box = Computer in seat { $seat }
seat_up = Move seat { $seat } up
seat_down = Move seat { $seat } down
seat_remove = Remove seat { $seat }

## Matches that wait. $game is such as "Lives: Ada and Ben, round 2".

waiting = Waiting for you
waiting_count = { $count ->
    [one] 1 match
   *[other] { NUMBER($count) } matches
}
start_afresh = Start afresh
start_afresh_named = Start afresh: { $game }
start_afresh_warning = Start afresh? This match will be thrown away, and will not count ({ $game }).
start_afresh_yes = Yes, start afresh
remove = Remove
remove_named = Remove: { $game }
remove_warning = Remove this match? It will be thrown away, and will not count ({ $game }).
remove_yes = Yes, remove
keep_match = Keep it
match_removed = The match has been removed.
carries_on = This carries on your match, in round { $round }.
# $changes is a list of name_for_name.
same_players = Same players, with { $changes }
# A name as it is now, in the place of the one before.
name_for_name = { $now } for { $before }
show_all = Show all { NUMBER($all) }
show_more = Show { $more } more of { NUMBER($all) }
show_fewer = Show fewer

## A pasted table.

pasted_title = Pasted table
pasted_cells = Cells
pasted_use = Use these
pasted_each_row = Each row is
pasted_one_name = One name
pasted_surname_first = One name, surname first
pasted_name_in_each_cell = A name in each cell
# A tally has a column of scores, and one of how many made each.
pasted_how_many = How many, for a tally
pasted_how_many_tag = how many
pasted_no_tally = No tally
pasted_tick_names = Tick the columns and rows that hold the names.
pasted_tick_scores = Tick the columns and rows that hold the scores.
pasted_is_open = Use or cancel the pasted table first.
pasted_column = Column { $number }: { $text }
pasted_row = Row { $number }: { $text }
pasted_too_many_chars = That is too long: the most is { NUMBER($most) } characters. Nothing has changed.
pasted_too_many_rows = That is too long: the most is { NUMBER($most) } rows. Nothing has changed.
pasted_too_many_cells = That table is too large: the most is { NUMBER($most) } cells. Nothing has changed.
pasted_too_many_turns = That tally is too large: the most is { NUMBER($most) } turns.
pasted_seats = { $count ->
    [one] 1 seat
   *[other] { NUMBER($count) } seats
}
pasted_seated = { $count } names seated.
pasted_left_over = { $count ->
    [one] A table has up to { $most } seats, so there is none for { $names }. Untick 1 name.
   *[other] A table has up to { $most } seats, so there is none for { $names }. Untick { NUMBER($count) } names.
}
pasted_added_to = { $turns ->
    [one] They join the 1 turn already in the box.
   *[other] They join the { NUMBER($turns) } turns already in the box.
}
