### The figures, and the odds page. $chance is a percentage.

# An illustration in an article.
figure = Figure
figure_turn = One turn
figure_whose_turn = { $who ->
    [you] Your turn
   *[other] { $who }’s turn
}
figure_scores = The chance of each score
figure_kept_dice = The die kept from each throw
figure_in_game = { $title } in Going to Boston
figure_with_sum = { $title } in Going to Boston: { $sum }
turn_rules_one_die = { $scoring ->
    [addition] { $dice } dice, one at a time, add up.
   *[multiplication] { $dice } dice, one at a time, multiply by the last.
}
turn_rules = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } dice, keep the highest, add up.
       *[multiplication] { $dice } dice, keep the highest, multiply by the last.
    }
   *[low] { $scoring ->
        [addition] { $dice } dice, keep the lowest, add up.
       *[multiplication] { $dice } dice, keep the lowest, multiply by the last.
    }
}
turn_rules_bonuses = With bonuses.

## A worked turn. A caption stands under each throw.

throws = Throws
caption_keep = keep { $pips }
caption_three_alike = three alike
caption_pair = a pair
throw_told = { $faces }: { $caption }.
bonus_sum = Bonus = { $score }
play_turn = Play this turn through

## Charts and tables.

chart_label = Bar chart. { $bars }
chart_of_scores = Bar chart of the scores. { $bars }
chart_of_kept_die = Bar chart of the die kept. { $bars }
bar_chance = { $score }: { $chance }
bar_thrown = { $times ->
    [one] { $score }: thrown once
   *[other] { $score }: thrown { NUMBER($times) } times
}
bar_chance_and_thrown = { $times ->
    [one] { $score }: { $chance } and thrown once ({ $expected } expected)
   *[other] { $score }: { $chance } and thrown { NUMBER($times) } times ({ $expected } expected)
}
# $bar is one of the above.
bar_with_plain = { $bar } ({ $chance } with no keeping)
bar_with_guesses = { $guesses ->
    [one] { $bar } (1 guess)
   *[other] { $bar } ({ $guesses } guesses)
}
# The next five head rows of values under the axis, and must be short.
row_exact = Game %
row_plain = Once %
row_thrown = { $is_in_turns ->
    [on] Thrown
   *[off] Thrown %
}
row_expected = { $is_in_turns ->
    [on] Expected
   *[off] Expected %
}
row_guesses = Guesses
mean_line = Mean { $mean }
key_game = The game’s turn
key_plain = Thrown once, no keeping
exact = Exact
score = Score
# How many of the ways in which the dice can fall make a score.
ways = Ways
# Under "Ways".
ways_of = of { NUMBER($outcomes) }
chance = Chance
# The chance of this score or a better one.
or_better = Or better
kept = Kept
bonus = Bonus
mean = Mean
throw_number = Throw { $number }
kept_dice_note = Fractions count every way the dice can fall.
kept_dice_note_bonuses = A bonus keeps no die, and is left out of the means.
mean_score = A turn scores { $mean } on average.
mean_score_and_plain = A turn scores { $mean } on average, and { $plain } with no keeping.

## Marked scores. $scores is one score, or a score_range.

score_range = { $from } to { $to }
marked_impossible = A score of { $scores } cannot be made under these rules.
marked_certain = A score of { $scores } is certain.
marked_likely = A score of { $scores }: { $chance }.
marked_one_in = A score of { $scores }: { $chance }, about 1 in { $one_in }.
marked_plain = With no keeping: { $chance }.
marked_unrevealed = A score of { $scores }: how likely?
marked_so_far = So far: { NUMBER($times) } of { NUMBER($turns) }, or { $share }.
marked_against = So far: { NUMBER($times) } of { NUMBER($turns) }, against { $expected } expected.
mark_advice = Tap a score, or drag across several, to pick them out.
mark_group = Scores to pick out
mark_from = From
mark_to = To

## Predicting, throwing and comparing.

reveal_switch = Show the exact answer
scores_unrevealed = The scores of a turn
# Between <b> and </b> is the name of a kind of bar.
key_exact = { $has_turns ->
    [on] <b>Expected</b>, mean { $mean }
   *[off] <b>Exact</b>, mean { $mean }
}
# $turns is a turn_count.
key_thrown = <b>{ $turns }</b>, mean { $mean }
key_guesses = { $guesses ->
    [one] <b>1 guess</b>
   *[other] <b>{ $guesses } guesses</b>
}
predict_on_chart = Which score will come up most?
guess_advice = Tap a score for each guess.
guess_latest = The last guess was { $score }.
guesses_full = That is the most guesses: { $most }.
# A pupil's guess at the commonest score.
guess_box = Guess
guess_add = Add
guess_undo = Undo
guesses_clear = Clear
guesses_take = Take guesses
mark_instead = Pick out scores
try_it = Try it
source_thrown = Throw here
source_match = This match
source_class = Class scores
throw_turns = Throw { NUMBER($turns) }
last_turn = The last turn
match_has_no_turn = The match has no finished turn yet. Play some, and come back.
match_has_other_rules = No turn of the match was thrown by the rules of this chart.
match_every_turn = Every finished turn of the match, whoever threw it.
match_some_turns = The turns of the seats that throw as this chart does. The others are left out.
class_scores_box = Scores from real dice
class_scores_hint = Type or paste a list, a table or a tally
scores_cannot_be_made = These rules cannot make { $scores }.
other_scores_kept = The other scores are kept.
words_left_out = Words are left out: { $words }.
tally = The tally
tally_caption = Turns thrown
tally_times = Times
# The part of all the turns, in percent.
tally_share = Share
tally_expected = Times expected
change_rules = Change the rules
play_these_rules = Play these rules
# Labels a menu of the seats.
odds_for = Odds for

## The reasons.

averages = A turn in figures
median = Median
# The commonest score.
mode = Mode
deviation = Standard deviation
best = Best
worst = Worst
kept_dice_one_die = With one die at a time there is nothing to choose, and every face is as likely.
kept_dice_choice = { $keep ->
    [high] The more dice there are to choose from, the higher the kept one tends to be.
   *[low] The more dice there are to choose from, the lower the kept one tends to be.
}
kept_die_of_throw = { $dice ->
    [one] Throw { $number }, of 1 die
   *[other] Throw { $number }, of { $dice } dice
}
kept_dice_scroller = The kept dice as fractions
why_mean_with_bonuses = A bonus ends the turn, so each bonus and each mean counts only as often as it comes:
why_mean = { $scoring ->
    [addition] A turn adds up its kept dice, so its mean adds up theirs:
   *[multiplication] No throw depends on another, so the means make the turn’s mean just as the dice make its score:
}
two_dice_title = { $keep ->
    [high] Why the higher of two dice is better
   *[low] Why the lower of two dice is better
}
two_dice_about = { $keep ->
    [high] Two dice can fall in 36 ways, all as likely. Each square shows the higher of its two. Point at one.
   *[low] Two dice can fall in 36 ways, all as likely. Each square shows the lower of its two. Point at one.
}
two_dice_about_ace = { $keep ->
    [high] Two dice can fall in 36 ways, all as likely. Each square shows the higher of its two, with a one as seven. Point at one.
   *[low] Two dice can fall in 36 ways, all as likely. Each square shows the lower of its two, with a one as seven. Point at one.
}
two_dice_about_bonuses = Two dice can fall in 36 ways, all as likely. Each square shows the higher of its two, or = for a pair. Point at one.
two_dice_grid = The 36 throws of two dice
two_dice_first = First die
two_dice_keep = { $first } and { $second }: keep { $kept }
two_dice_pair = { $first } and { $second }: a pair
two_dice_ways = { $ways ->
    [one] <b>1 of the 36 throws keeps a { $kept }.</b> That is { $chance }. One die alone gives it 6 times in 36, or { $alone }.
   *[other] <b>{ $ways } of the 36 throws keep a { $kept }.</b> That is { $chance }. One die alone gives it 6 times in 36, or { $alone }.
}
two_dice_pairs = <b>{ $ways } of the 36 throws are a pair.</b> That is { $chance }. A pair scores its bonus, and keeps no die.
head_to_head = Head to head
head_to_head_alike = One player’s turn against another’s.
head_to_head_unlike = { $has_one_die ->
    [on] One turn each: { $who } (one die at a time) against { $rival } (all the dice).
   *[off] One turn each: { $who } (all the dice) against { $rival } (one die at a time).
}
# The next three head the chances of one turn against another.
win = Win
tie = Tie
lose = Lose
tied_round_worst = A round of { $players } players is tied for worst
tied_round_best = A round of { $players } players is tied for best
tie_among_rounds = { $rounds ->
    [one] A tied round somewhere in 1 round with all { $players } playing
   *[other] A tied round somewhere in { $rounds } rounds with all { $players } playing
}
tie_in_match_of = { $rounds ->
    [one] A tied round somewhere in a match of 1 round
   *[other] A tied round somewhere in a match of { $rounds } rounds
}
tie_in_match = A tied round somewhere in a match
every_score = Every score
how_scores_fare = How each score fares
ways_out_of = Ways out of { NUMBER($outcomes) }
that_or_better = That or better
# Of a score, against the other seats.
score_wins = Wins
score_ties = Ties
score_loses = Loses
about_rivals = { $rivals ->
    [one] Wins, ties and loses are against 1 other seat in one round: the best score alone, the best score shared, or beaten.
   *[other] Wins, ties and loses are against { $rivals } other seats in one round: the best score alone, the best score shared, or beaten.
}
