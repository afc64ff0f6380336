### What has happened in a match: the message line, the log and the verdicts on the felt.
###
### $faces is a throw, such as "6, 4, 2". $sum is a turn's arithmetic, such as "6 + 5 + 3 = 14".

threw_roll_off = { $who } threw { $faces } in the roll-off.
threw_kept = { $kept ->
    [7] { $who } threw { $faces } and kept the ace, worth 7.
   *[other] { $who } threw { $faces } and kept { $kept }.
}
threw_kept_unnamed = { $kept ->
    [7] Threw { $faces } and kept the ace, worth 7.
   *[other] Threw { $faces } and kept { $kept }.
}
# One of a list, for a roll-off that is thrown all at once.
roll_off_die = { $who } threw { $pips }
threw_scored = { $stage ->
    [tie-break] { $who } threw { $faces } and scored { $sum } in the tie-break.
    [extra-round] { $who } threw { $faces } and scored { $sum } in the extra round.
   *[round] { $who } threw { $faces } and scored { $sum }.
}
threw_three_alike = { $stage ->
    [extra-round] { $who } threw { $faces }, three alike, and scored { $sum } in the extra round.
   *[round] { $who } threw { $faces }, three alike, and scored { $sum }.
}
threw_pair = { $stage ->
    [extra-round] { $who } threw { $faces }, a pair, and scored { $sum } in the extra round.
   *[round] { $who } threw { $faces }, a pair, and scored { $sum }.
}
scored = { $stage ->
    [tie-break] { $who } scored { $sum } in the tie-break.
    [extra-round] { $who } scored { $sum } in the extra round.
   *[round] { $who } scored { $sum }.
}
perfect_turn = A perfect turn!
# Says who throws now.
whose_turn = { $who ->
    [you] Your turn
   *[other] { $who }’s turn
}
wins_roll_off = { $who ->
    [you] You win the roll-off.
   *[other] { $who } wins the roll-off.
}
tied_for_worst = { $names } tie for worst, and go to a tie-break.
tied_for_best = { $names } tie, and go to a tie-break.
tied_again = { $names } tie, and throw again.
level_at_end = { $names } are level, and play an extra round.

## The end of a round. $pot is the points carried over from tied rounds.

takes_round_of_two = { $pot ->
    [0] { $who ->
        [you] You take round { $round }, { $score } to { $other }.
       *[other] { $who } takes round { $round }, { $score } to { $other }.
    }
   *[other] { $who ->
        [you] You take round { $round }, { $score } to { $other }, and the pot of { $pot }.
       *[other] { $who } takes round { $round }, { $score } to { $other }, and the pot of { $pot }.
    }
}
takes_round = { $pot ->
    [0] { $who ->
        [you] You take round { $round } with { $score }.
       *[other] { $who } takes round { $round } with { $score }.
    }
   *[other] { $who ->
        [you] You take round { $round } with { $score }, and the pot of { $pot }.
       *[other] { $who } takes round { $round } with { $score }, and the pot of { $pot }.
    }
}
takes_round_on_tie_break = { $pot ->
    [0] { $who ->
        [you] You take round { $round } on the tie-break.
       *[other] { $who } takes round { $round } on the tie-break.
    }
   *[other] { $who ->
        [you] You take round { $round } on the tie-break, and the pot of { $pot }.
       *[other] { $who } takes round { $round } on the tie-break, and the pot of { $pot }.
    }
}
round_to_nobody = Round { $round } is tied: nobody scores.
round_shared = { $names } share round { $round }.
round_carried = Round { $round } is tied: the pot grows to { $pot }.
leads_after_round = { $who ->
    [you] You lead with { $total } after round { $round }.
   *[other] { $who } leads with { $total } after round { $round }.
}
lead_after_round = { $names } lead with { $total } after round { $round }.
loses_counter = { $left ->
    [0] { $who ->
        [you] You drop out, with no counter left.
       *[other] { $who } drops out, with no counter left.
    }
   *[other] { $who ->
        [you] You lose a counter: { $left } left.
       *[other] { $who } loses a counter: { $left } left.
    }
}

## The end of a match. $why is one of the reasons below.

wins_match = { $who ->
    [you] You win the match: { $why }.
   *[other] { $who } wins the match: { $why }.
}
# $draw is "A draw", or "A draw between Ada and Ben".
draws_match = { $draw }: { $why }.
why_first_past = first to { $target }, with { $total }
why_best_turn = the best turn, with { $total }
why_last_counter = the last one with a counter
why_ahead = { $measure ->
    [rounds] { $best } to { $next } on rounds
    [points] { $best } to { $next } on points
   *[total] { $best } to { $next } on grand total
}
why_level_on_all = { $measure ->
    [rounds] level on rounds and on grand total, { $total } each
    [points] level on points and on grand total, { $total } each
   *[total] level on grand total, { $total } each
}
why_on_total = { $measure ->
    [rounds] level on rounds, { $best } to { $next } on grand total
    [points] level on points, { $best } to { $next } on grand total
   *[total] level on grand total, { $best } to { $next } on grand total
}
why_extra_round = { $measure ->
    [rounds] level on rounds, then best in the extra round with { $score }
    [points] level on points, then best in the extra round with { $score }
   *[total] level on grand total, then best in the extra round with { $score }
}

## Before a throw.

opening_roll_off = Everyone throws one die, and the most pips starts.
opening_one_die = Every die you throw is kept.
opening_keep = { $keep ->
    [high] The highest die of each throw is kept.
   *[low] The lowest die of each throw is kept.
}
log_new_match = { $scoring ->
    [addition] New match, scored by addition.
   *[multiplication] New match, scored by multiplication.
}
taken_back = Throw taken back.
entered_nothing = { $left ->
    [one] Entered nothing: 1 face to go.
   *[other] Entered nothing: { $left } faces to go.
}
entered = { $left ->
    [one] Entered { $faces }: 1 face to go.
   *[other] Entered { $faces }: { $left } faces to go.
}

## On the felt: a heading, and a line under it.

verdict_starts = { $who ->
    [you] You start
   *[other] { $who } starts
}
verdict_most_pips = Most pips in the roll-off
verdict_roll_off_tied = Roll-off tied
verdict_throw_again = { $names } throw again
verdict_tie = { $names } tie on { $score }
verdict_round = { $who ->
    [you] Your round
   *[other] { $who }’s round
}
verdict_beats = { $pot ->
    [0] { $stage ->
        [tie-break] { $score } beats { $next } in the tie-break
       *[round] { $score } beats { $next }
    }
   *[other] { $stage ->
        [tie-break] { $score } beats { $next } in the tie-break, and takes the pot of { $pot }
       *[round] { $score } beats { $next }, and takes the pot of { $pot }
    }
}
verdict_tied_round = Tied round
verdict_shared_round = Shared round
verdict_nobody = { $names } tie on { $score }: nobody scores
verdict_split = { $names } tie on { $score }, and split the point
verdict_carried = { $names } tie on { $score }: the pot grows to { $pot }
verdict_leads = { $who ->
    [you] You lead
   *[other] { $who } leads
}
# The two best totals.
verdict_lead = { $total } to { $next }
# Nobody leads.
verdict_level = Level
verdict_level_on = { $names } are on { $total }
verdict_drops_out = { $who ->
    [you] You drop out
   *[other] { $who } drops out
}
verdict_loses_counter = { $who ->
    [you] You lose a counter
   *[other] { $who } loses a counter
}
verdict_counters_left = { $left ->
    [one] { $stage ->
        [tie-break] { $score } loses to { $next } in the tie-break: 1 counter left
       *[round] { $score } loses to { $next }: 1 counter left
    }
   *[other] { $stage ->
        [tie-break] { $score } loses to { $next } in the tie-break: { $left } counters left
       *[round] { $score } loses to { $next }: { $left } counters left
    }
}
roll_off_rule = Most pips starts

ending_wins = { $who ->
    [you] You win
   *[other] { $who } wins
}
# $score is a score line, such as "3–2".
ending_wins_by = { $who ->
    [you] You win { $score }
   *[other] { $who } wins { $score }
}
ending_draw = A draw
ending_draw_between = A draw between { $names }
ending_better_turn = The better turn
# Every round was won.
ending_sweep = A clean sweep
ending_from_behind = From { $rounds } rounds behind
# $margin is how much better the winner's last score was.
ending_last_round = { $margin ->
    [one] By just one, in the last round
   *[other] Settled in the last round
}
ending_rounds_taken = { $taken ->
    [one] 1 round out of { $rounds }
   *[other] { NUMBER($taken) } rounds out of { $rounds }
}
# $seats is a list of seat_with_count.
ending_tally = Matches won: { $seats }
seat_with_count = { $who } { $count }
