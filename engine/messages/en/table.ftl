### The play screen.

## What the felt calls before a throw. The words between <b> and </b> are set large.

call_one_die = Every die is <b>kept</b>
call_keep = { $keep ->
    [high] Throw, and keep the <b>highest</b>
   *[low] Throw, and keep the <b>lowest</b>
}
call_to_be_safe = Beat <b>{ $score }</b> to be safe
call_to_beat = <b>{ $score }</b> to beat
call_winning_turn = A turn of <b>{ $score }</b> wins the match

## What a last die needs. $faces is one of the next two, and the felt draws it as dice.

faces_some = a { $faces }
faces_all_but = anything but a { $face }
needs_to_win = { $who ->
    [you] You need <b>{ $faces }</b> to win the match
   *[other] { $who } needs <b>{ $faces }</b> to win the match
}
needs_to_draw = { $who ->
    [you] You need <b>{ $faces }</b> to draw the match
   *[other] { $who } needs <b>{ $faces }</b> to draw the match
}
needs_to_reach = { $who ->
    [you] You need <b>{ $faces }</b> to reach { $target }
   *[other] { $who } needs <b>{ $faces }</b> to reach { $target }
}
needs_to_beat = { $who ->
    [you] You need <b>{ $faces }</b> to beat { $score }
   *[other] { $who } needs <b>{ $faces }</b> to beat { $score }
}
needs_to_tie = { $who ->
    [you] You need <b>{ $faces }</b> to tie with { $score }
   *[other] { $who } needs <b>{ $faces }</b> to tie with { $score }
}
settled_against = { $will_do ->
    [on] <b>Any die</b> will beat { $score }
   *[off] <b>No die</b> can beat { $score }
}
settled_match = { $who ->
    [you] <b>Any die</b> wins you the match
   *[other] <b>Any die</b> wins { $who } the match
}

## Tags over the dice.

deciding_round = Deciding round
last_round = Last round
match_point = { $who ->
    [you] Match point for you
   *[other] Match point for { $who }
}
# Nobody else can win now, though rounds are left.
match_clinched = { $who ->
    [you] Match clinched by you
   *[other] Match clinched by { $who }
}
# $stage is "Tie-break" or "Extra round", and $seats those who are in it, or their scores.
extra_turn = { $stage }: { $seats }

## Real dice.

throw_real = { $dice ->
    [one] Throw 1 die
   *[other] Throw { $dice } dice
}
whose_turn_real = { $who ->
    [you] { $dice ->
        [one] Your turn: throw 1 die
       *[other] Your turn: throw { $dice } dice
    }
   *[other] { $dice ->
        [one] { $who }’s turn: throw 1 die
       *[other] { $who }’s turn: throw { $dice } dice
    }
}
enter_faces = { $dice ->
    [one] Throw 1 die, and enter each face
   *[other] Throw { $dice } dice, and enter each face
}

## Controls.

roll = { $dice ->
    [one] Roll 1 die
   *[other] Roll { $dice } dice
}
roll_last = Roll last die
roll_off = Roll to see who starts
# On the first screen, while it is not yet known which match it is.
roll_unknown = Roll dice
new_match = New match
# For a screen reader, which does not say that the main button has changed.
may_play_again = The button is now New match.
share_match = Share this match
# game_chase is the name of that game.
try_chase = Try the chase
skip_to_result = Skip to the result
may_skip = You can skip to the result.
# The next four step through the throws of a replay.
step_first = First
step_back = Previous
step_forward = Next
step_last = Last
# The next four are small buttons, of 7 letters a line at most. The first undoes the last real die that was entered.
take_back = Take back
pause = Pause
resume = Resume
# Past the computers' throws.
skip = Skip
# For a screen reader, before the dice that are in no rail.
on_the_felt = On the felt:
keep_die = Keep { $pips }
answer_box = Score
# Two keys of the keypad on which a child answers a sum.
key_erase = Erase
key_check = Check
details = Details
# How the kept dice make a score. It has one short line.
formula = { $scoring ->
    [addition] { $dice ->
        [2] first + second
        [4] first + second + third + fourth
       *[3] first + second + third
    }
   *[multiplication] { $dice ->
        [2] first × second
        [4] (first + second + third) × fourth
       *[3] (first + second) × third
    }
}
locked_in_replay = Locked in a replay.
locked_by_bonuses = Locked: bonuses go only with addition.
locked_until_end = Locked until this match ends.
switch_scoring = { $scoring ->
    [addition] Press to switch to multiplication.
   *[multiplication] Press to switch to addition.
}
replay = Replay
replay_progress = Throw { $shown } of { $all }
replay_stops = The replay stops here
play_on = Play on from here
playing_on = Playing on
playing_on_since = New dice after throw { $given }
leave_replay = Back to my match
embed_back = Back
open_full_game = Open the full game
no_dice = This browser’s random number generator (Web Crypto) failed, so no dice were thrown. The match is as it was: try again.

## The status bar and the standings. $measure is what the game counts.

round_number = Round { $round }
round_of = Round { $round } of { $rounds }
# The score so far. It shares a phone's line with three others.
this_turn = This turn { $total }
# $score is the matches won and lost, such as "3–2".
record_line = Record { $score }
aim_pot = Pot { $pot }
aim_still_in = { $count } still in
# $score is such as "2–1".
score_line = { $measure ->
    [rounds] Won { $score }
    [points] Points { $score }
    [counters] Counters { $score }
   *[total] Total { $score }
}
# $measure is a measure_name, and $seats a list of seat_with_count.
standings_spoken = { $measure }: { $seats }
measure_name = { $measure ->
    [rounds] Rounds won
    [points] Points
    [counters] Counters
   *[total] Grand totals
}
leaders = Leaders
final_standings = Final standings
# In the place of the count, for a seat that has lost its last counter.
seat_out = Out
# The next seven are what a screen reader is told of a seat, in turn.
seat_place = Place { $rank }.
seat_standing = { $measure ->
    [rounds] { $count ->
        [1] { $who }: 1 round won.
       *[other] { $who }: { $count } rounds won.
    }
    [points] { $count ->
        [1] { $who }: 1 point.
       *[other] { $who }: { $count } points.
    }
    [counters] { $count ->
        [0] { $who }: out.
        [1] { $who }: 1 counter left.
       *[other] { $who }: { $count } counters left.
    }
   *[total] { $who }: grand total { $count }.
}
seat_scored = Scored { $score }.
seat_grand_total = Grand total { $total }.
seat_leader = In the lead.
seat_tied = In the tie-break.
seat_so_far = { $score } so far.
total_in_brief = total { $total }
bonus_three_alike = Three alike
bonus_pair = A pair
# In the place of a score, for a seat that has yet to throw in a tie-break.
seat_in_tie = tie
total_to_beat = Total to beat
worst_so_far = Worst so far
# Over the best score of the round so far.
to_beat = To beat

## The Round Table and the log.

# The table of each round's scores.
round_table = Round Table
round_table_scroller = Scores
result_heading = { $measure ->
    [counters] Loses a counter
    [total] Leader
   *[other] Winner
}
grand_total = Grand total
cell_with_pot = { $who } + pot of { $pot }
cell_tie = Tie
# They share the round's point.
cell_share = { $names } share
cell_carried = Tie, pot { $pot }
cell_leaders = { $names }, { $total }
cell_counters = { $left ->
    [0] { $who }, out
   *[other] { $who }, { $left } left
}
seat_with_score = { $who } ({ $score })
earlier_ties = { $count ->
    [one] 1 tie
   *[other] { NUMBER($count) } ties
}
passes_then = { $earlier }; then { $later }
rounds_left_out = The first { $count } rounds are in the CSV, under Share.
# The list of all that has happened.
log = Log
log_scroller = Events
log_is_empty = Each throw will be written here.

## Live chances. $chance is a percentage.

# The next three have room for a word or two.
chance_to_win = <b>{ $chance }</b> to win
# The chance of losing no counter this round.
chance_safe = <b>{ $chance }</b> safe
chance_this_round = <b>{ $chance }</b> this round
# Follows one of the three above.
chance_for = for { $who }
chance_of_match = To win the match: { $chance }
chance_to_stay_safe = { $who ->
    [you] Your chance to stay safe: { $chance }
   *[other] { $who }’s chance to stay safe: { $chance }
}
chance_in_extra_round = { $who ->
    [you] Your chance in the extra round: { $chance }
   *[other] { $who }’s chance in the extra round: { $chance }
}
chance_of_round = { $who ->
    [you] Your chance to take this round: { $chance }
   *[other] { $who }’s chance to take this round: { $chance }
}
turn_beats = { $who ->
    [you] Your { $score } beats { $share } of turns
   *[other] { $who }’s { $score } beats { $share } of turns
}

## The dialogs that belong to the match.

this_match = This match
chances = Chances
swing_spoken = Your chance of winning, turn by turn: { $chances }
swing_caption = How your chance of winning swung, turn by turn. The dashes mark 50%.
end_match = End match
end_match_title = End this match?
end_match_warning = The scores so far will be thrown away, and the same table starts again.
end_match_yes = End the match
end_match_no = Keep playing
setting_language = Language
language_of_browser = Follow the browser
setting_theme = Theme
theme_name = { $theme ->
    [light] Light
    [dark] Dark
   *[auto] Follow the device
}
setting_pace = Pace
pace_name = { $pace ->
    [relaxed] Relaxed
    [instant] Instant
   *[brisk] Brisk
}
setting_sound = Sound: a rattle and a clack
setting_odds = Show chances during play
