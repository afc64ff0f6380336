### Practice, for a child of six or seven. No question or hint gives its answer away.

## Questions. Here $sum has no answer: "6 + 5 + 3".

practice_threw = { $who } threw { $faces }.
practice_which_die = Which die do you keep?
practice_keep = { $keep ->
    [high] Keep the highest
   *[low] Keep the lowest
}
practice_three_alike = Three alike! What does that score?
practice_pair = A pair! What is { $sum }?
practice_sum = What is { $sum }?
practice_three_alike_equals = Three alike =
practice_next_face = Tap in the next die.
practice_not_quite = Not quite.
practice_again = Have another go.
practice_yes = Yes!
practice_right = Right!
# The words between <b> and </b> are set large.
practice_report = { $who } got <b>{ $right } of { $asked }</b> right first time.
right_first_time = Right first time:

## Counting. Each pip that is tapped puts a counter in a ten-frame, or in a row of an array.

practice_tap = Tap the dice to count the pips.
count_die = Count a pip of the { $value }
count_rows = Count a row of the { $value }
count_bonus = Count { $each } of the bonus

## Hints. They are set large, and must be short. A tower is a die's pips as a pile of counters.

hint_towers = { $keep ->
    [high] Which tower is tallest?
   *[low] Which tower is shortest?
}
hint_left_over = { $keep ->
    [high] Which has most left?
   *[low] Which has none left?
}
hint_look = Tap the pips, and count them.
hint_start_at = Start at { $so_far }, and count on.
hint_count_on = That makes { $so_far }. Count on { $more } more.
hint_counters = Count the counters.
hint_full_frame = A full frame is ten. Count on from there.
hint_first_row = One row has { $row }. Count up in rows.
hint_one_more_row = That makes { $so_far }. Add one more row.
hint_last_row = Count on from { $so_far }, along the last row.
hint_single_row = Times one is a single row. Count it.
