### The teachers' page. Every figure in an answer is an argument, which the engine works out.

teach_title = Lesson plans
which_plan = Which lesson?
plan_title = { $plan ->
    [sums] Sums to 18
   *[odds] Why keeping the highest changes the odds
}
plan_ages = { $plan ->
    [sums] Ages 6 to 7, about { $minutes } minutes
   *[odds] Ages 11 to 14, about { $minutes } minutes
}
print_plan = Print this plan
plan_aim = Aim
plan_needs = You need
plan_steps = The lesson
# $range is from the start of the lesson, such as "5–10".
step_minutes = { $range } min
# Names a list of questions for the class.
step_ask = Ask
step_answers = Answers
step_qr = QR code for tablets
step_qr_label = QR code: { $link }
pupils_sheet = Pupils’ sheet
plan_slips = What pupils tend to get wrong
plan_easier = Easier
plan_harder = Harder
plan_untried = This plan was written for the game, and has not been tried in a classroom.

## Sums to 18. The questions are for a child of six.

sums_aim = Children add three small numbers by counting on from the first, and see a total as ten and some more.
sums_needs = A projector, three dice for each pair, and a sheet and a pencil for each child. If the chart in the last step has another class’s scores, press Reset.
sums_pick_title = Which is the highest?
sums_pick_doing = Split the class into two teams. Roll, and let a child from the team come and tap the die to keep. A wrong tap builds a tower on each die.
sums_pick_link = Pick the highest
sums_pick_ask = How did you know, without counting every pip?
sums_pick_answer = Each face has its own pattern: four is a square, and five is a square with a middle.
sums_tie_ask = What if two dice are both the highest?
sums_tie_answer = Keep just one. The other is thrown again.
sums_turn_title = One whole turn
sums_turn_doing = Tap the picture to play the turn through. Act it out with real dice: throw three and keep one, throw two and keep one, throw the last.
sums_turn_link = A worked turn
sums_turn_ask = We kept { $first }, { $second } and { $third }. How can we check the total?
sums_turn_answer = Count on from { $first }: { $second } more make { $so_far }, and { $third } more make { $total }.
sums_count_title = Count together
sums_count_doing = Play again with the same teams. At each sum, one child taps the pips while everyone counts aloud, and another types the answer. On later turns, say the first die’s number and count on from it.
sums_count_link = Count into ten-frames
sums_ten_ask = Say the first die is a { $first }. How many more will fill the frame?
sums_ten_answer = { $more } more make ten.
sums_teen_ask = A full frame and { $over } more: how many is that?
sums_teen_answer = Ten and { $over } make { $total }.
sums_pairs_title = Play in pairs
sums_pairs_doing = Children take turns with real dice. Each writes the three kept dice in the boxes, draws a dot in the frames for each pip, and writes the total. The partner checks it. The higher total wins the round.
sums_pairs_link = The same game, for a pair with a tablet
sums_start_ask = Which number did you start from? Would another order give the same?
sums_start_answer = Any order gives the same total. Starting from the highest leaves least to count.
sums_scores_title = Our scores
sums_scores_doing = Choose “Class scores” under the chart. Each child says their last total, and you type it in, with a space after each.
sums_scores_link = The class’s chart
sums_ends_ask = What is the biggest score that anyone could get? And the smallest?
sums_ends_answer = { $best } and { $worst }.
sums_most_ask = Which scores came up most? Why did hardly anyone get a small one?
sums_most_answer = About { $in_ten } in 10 turns score { $from } to { $to }, because we keep the highest dice.
sums_slip_count_on = Counting on from { $first } by saying “{ $first }” again, and ending one short. Have them touch the next die’s first pip as they say “{ $next }”.
sums_slip_pips = Counting a pip twice, or missing one. One touch goes with one word.
sums_slip_thrown = Adding every die that was thrown. Move each kept die onto the sheet at once.
# A slip with two-digit numbers. Give the one that children make in this language.
sums_slip_teens = Writing fourteen as 41. Point to the full frame: the ten comes first.
sums_easier = Use two dice, for sums to { $most }: throw both, keep the higher, and throw the other again. Cross out the sheet’s third box.
sums_easier_link = Add two dice
sums_harder = Use four dice, for sums to { $most }. Or ask for all the sets of three dice that make { $total }.
sums_harder_answer = { $sets }, in any order.
sums_harder_link = Add four dice

## Keeping the highest. "Thrown once" is three dice with no keeping.

odds_aim = Pupils set thrown results against exact chances, and explain by counting outcomes why keeping the highest die moves the scores up.
odds_needs = A projector, and for each pair three dice, a sheet and a calculator. If the chart has another class’s guesses or scores, press Clear and Reset.
odds_turn_title = Two ways to throw
odds_turn_doing = Play the turn through: throw three and keep the highest, throw two and keep the higher, throw the last, and add. The other way is to throw all three once, and add.
odds_turn_link = A worked turn
odds_range_ask = What are the lowest and the highest score, each way?
odds_range_answer = { $worst } and { $best }, both ways.
odds_guess_title = Predict
odds_guess_doing = Hand out the sheets. Each pair writes its guess and calls it out, and you tap that score on the chart.
odds_guess_link = Take guesses
odds_mode_ask = In the game’s turn, which score will come up most often? Why?
odds_mode_answer = { $mode }, in { $chance } of turns. Thrown once, it is { $plain_modes }, in { $plain_chance } each. Do not tell them yet.
odds_throw_title = Throw
odds_throw_doing = Each pair throws { $turns } scores each way, writes them on the sheet, and works out the two means.
odds_means_ask = Which mean is higher, and by how much? Does the next pair agree?
odds_means_answer = In the long run, { $mean } against { $plain }. One pair’s mean for the game is typically about { $spread } out, and may be twice that.
odds_pool_title = Pool, and reveal
odds_pool_doing = Choose “Class scores”, and type in each pair’s game scores as they read them out. Turn on “Show the exact answer”. Then choose “Throw here”, and throw 100 and 100,000.
odds_pool_link = The class’s chart
odds_expected_ask = How many scores of { $mode } should { $turns } turns give? Why did ours not match?
odds_expected_answer = About { $expected }. That is only an average. More turns bring the shares closer to the exact chances.
odds_compare_title = Compare
odds_compare_doing = Show the two exact charts together. Pairs describe one thing that is the same, and two that differ.
odds_compare_link = Both ways, side by side
odds_high_ask = How likely is a score of { $from } or more, each way?
odds_high_answer = { $chance } in the game, and { $plain } thrown once: about { $times } times as likely. The range is the same, but the hump has moved and is lopsided.
odds_why_title = Explain
odds_why_doing = Pairs fill in the sheet’s grid with the higher of each two dice. Check it against the table’s second throw. They finish the sheet’s last sentence.
odds_why_link = The die kept from each throw
odds_grid_ask = Of the { $throws } throws of two dice, how many keep a 6? How many keep a 1?
odds_grid_answer = { $sixes }, and { $ones }.
odds_gain_ask = Where does the game’s higher mean come from?
odds_gain_answer = The kept dice average { $means }. A die with no choice averages { $plain }.
odds_slip_even = “Every score is as likely as any other.” The faces are, and the totals are not: count the ways to make 3, and to make 10.
odds_slip_double = “Two dice give twice the chance of a six.” That counts the double six twice: it is { $sixes } in { $throws }, and not 12.
odds_slip_order = Taking 2 and 5 for the same throw as 5 and 2. Use dice of two colours.
odds_slip_due = “Our bars are wrong”, or “an 18 is due”. Small samples vary, and dice have no memory.
odds_easier = Use two dice, so that the grid explains all the keeping. What are the two means?
odds_easier_answer = { $mean } in the game, and { $plain } thrown once.
odds_easier_link = Two dice, both ways
odds_harder = Find the chance that the highest of three dice is a 6, by counting the throws with no six. Then predict the mean if the lowest die is kept.
# $count and $mirrored are sums with their answers, such as "216 − 125 = 91".
odds_harder_answer = { $count } throws in { $throws }. The chart is mirrored, so the mean is { $mirrored }.
odds_harder_link = Keeping the lowest

## The second lesson's sheet.

worksheet_names = Names
worksheet_guess = In the game’s turn, we think that the commonest score will be
worksheet_throw = Throw { $turns } scores each way.
worksheet_plain = <b>Thrown once.</b> Throw three dice, and add them.
worksheet_game = <b>The game’s turn.</b> Throw three and keep the highest. Throw two and keep the higher. Throw the last, and add the three kept dice.
worksheet_total = Total
worksheet_grid = In each square, write the higher of its two dice.
worksheet_count = How many of the squares keep each number?
worksheet_squares = Squares
worksheet_because = Keeping the highest changes the scores because…
