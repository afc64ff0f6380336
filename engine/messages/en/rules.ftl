### The rules page. Keep each †, which points to rules_own_ruling. Words between <b> and </b> are a link or a title.

rules_description = How to play the dice game Going to Boston, with pictured turns, its variants, answers to usual questions, and its history.
rules_play = Play the game
rules_first_throw = Throw three dice, and keep the highest.
rules_second_throw = Throw the other two, and keep the higher.
rules_last_throw = Throw the last die, and add up all three.
rules_winning = The best score takes the round, and whoever takes most of five rounds wins. <b>Step through this turn</b>.

rules_match = A whole match
rules_equipment = You need three dice, paper and a pencil, and a cup if you like. Play passes to the left, and a round is a turn for everyone. A turn scores from 3 to 18. If two dice tie for highest, keep just one.
rules_classic = In the classic match against the computer, you go first and a tied round scores nobody. If rounds end level the higher grand total wins, and if those are level too it is a draw.

## Questions, each with its answer.

rules_questions = What people ask
ask_luck = Is it all luck?
answer_luck = Yes. The rules say which die to keep, so there is no way to play well or badly. A child has just the chance that a grown-up has, and going first is worth nothing except in a race that stops at once.
ask_highest = What is the highest score?
# $product is "(6 + 6) × 6 = 72".
answer_highest = 18, from three sixes, which comes about once in 47 turns. With multiplication it is { $product }. The lowest, 3, takes six ones in a row. An ordinary turn scores about 13.
ask_tied_dice = What if two dice tie for highest?
answer_tied_dice = Keep one of them, and throw the other again with the rest. That goes for three sixes too.
ask_tied_players = What if two players tie?
answer_tied_players = Agree before you start. In our table game they take another turn each. The round can also go to nobody, be shared, or be carried over to the next winner.
ask_how_many = How many can play?
answer_how_many = Two or more, and four or more is best. Here a table seats up to 40, and the computer takes any seat that you give it.
ask_other_names = Does it have other names?
answer_other_names = Yankee Grab, Newmarket and Going to Town are all this game.

## Variants. Those that games.ftl does not name are named here.

rules_ways_to_throw = Variants: other ways to throw
rules_ways_to_win = Variants: other ways to win
rules_about_playing = “Play this” starts a match against the computer. To play with friends, choose them under Games.
play_this = Play this
play_this_named = Play this: { $title }
variant_title = { $variant ->
    [one-die] One die at a time
    [bonuses] Race with bonuses
    [two-dice] Two dice
    [four-dice] Four dice
    [at-once] First past the post
    [split] Shared points
   *[rotate] Rotating start
}
variant_about = { $variant ->
    [multiplication] Add the first two kept dice, and multiply by the third: 2 to 72.
    [low] Keep the lowest die. The lowest score is the best.
    [ace-seven] A one is worth seven, for keeping and for scoring. In Low Boston that makes it the worst die.†
    [one-die] A player throws a single die three times, and keeps each. That averages 10.5 against nearly 13, and earns no bonus, so it makes a handicap for a grown-up.†
    [bonuses] Three alike on the first throw end the turn with 30. A pair on the second ends it with the first kept die + 15.†
    [two-dice] Two throws and small sums, for beginners.
    [four-dice] Four throws. To multiply, add all but the last kept die and multiply by the last.†
    [chase] The classic match with the computer first, so that the last die of each round is yours.
    [table] Four or more players. A roll-off picks who starts, a tied round goes to a tie-break, and a level match to an extra round.
    [running-total] No points for rounds. The best grand total after five wins.
    [race] Scores are added up until somebody reaches 100. That round is finished,† or going first would win most races.
    [at-once] As class sheets have it: the race ends the moment that somebody reaches 100, even in the middle of a round.
    [lives] Everyone has three counters, and the worst score of a round loses one. A tie for worst goes to a tie-break.†
    [carry-over] A tied round’s point goes into a pot for the next outright winner. A tie in the last round is thrown again, so that the pot is won.†
    [split] Players who tie share the round’s point equally.
    [rotate] Each round is started by the next player to the left.
    [best-of-five] Two players, and the first to three rounds wins.
    [best-of-seven] The same, to four rounds.
   *[single-turn] One turn each settles it.
}

## Mistakes that players make.

rules_slips = Usual slips
slip_not_highest = Keeping a die that is not the highest.
slip_both = Keeping both dice of a tied pair.
slip_thrown_again = Picking up a kept die and throwing it again.
slip_multiplying = Multiplying all three dice. Only the last one multiplies.
slip_bonus = Claiming a bonus that the table never agreed to.
slip_ties = Starting before it is settled what a tie means.
rules_leaning_die = A real die that leans, or falls off the table, is thrown again by itself.†

## The glossary. Its other terms are stage_name and grand_total.

rules_glossary = Glossary
term_turn = Turn
means_turn = One player’s throws, which end in a score.
means_stage = { $stage ->
    [roll-off] One die each, to see who starts. The most pips wins whatever the variant, and those tied for most throw again.†
    [tie-break] Another turn for the tied players alone, repeated until one is left. It adds to no total.†
    [extra-round] A tie-break for the whole match.
   *[round] A turn for everyone who is still in.
}
means_grand_total = All of a player’s round scores added up.
term_pot = Pot
means_pot = The points of tied rounds, waiting for a winner. Points, pots and counters only keep score: nothing is played for money.
term_ace = Ace, pips
means_ace = The face with one spot; and the spots on a die.

## Where the game comes from.

rules_history = History
history_known = The game is traditional: it has no known inventor and no governing body. The oldest account that we know of is in <b>Sharps and Flats</b> (1894), John Nevil Maskelyne’s book about cheating, where it is “Yankee-grab or Newmarket”. He also tells of the ace counting seven in the colonies, of throwing one die at a time, and of a doctored die called a dispatcher.
history_unknown = No source is known for the claims that it dates from the eighteenth century, or has anything to do with Boston. Lives, Low Boston and the single turn are modern house games.
rules_own_ruling = † Our own ruling, where the rule books are silent.
