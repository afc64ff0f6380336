### Taking a game off the screen: links, the CSV, printed sheets and embeds.

# Heads a choice of the next two.
link_to = Link to
link_to_rules = These rules
link_to_match = This match
share_about = { $view ->
    [play] Whoever opens the link gets a new match by these rules.
   *[other] Whoever opens the link gets this page, for these rules.
    [teach] Whoever opens the link gets this lesson plan.
}
link = Link
copy = Copy
copy_link = Copy link
copied = Copied.
copy_by_hand = This browser will not copy it for you. It is selected: copy it by hand.
send_link = Send…
qr_code = QR code
qr_code_label = QR code for the link
qr_too_long = This link is too long for a QR code. Copy it instead, or share the rules alone.
embed_this_game = Embed this game
download_csv = Download match as CSV
# What spreadsheets take to part cells. Where "one and a half" is 1,5 it cannot be a comma.
csv_separator = { $has_decimal_comma ->
    [on] ;
   *[off] ,
}
# Whatever a spreadsheet would make a truth value of, in small letters between spaces.
csv_truth_values = true false
# The same for months, which make a name such as "May 2" a date. Their first three letters count too.
csv_months = january february march april may june july august september sept october november december
# Between commas, whatever the separator is.
csv_headings = Round,Stage,Seat,Name,Throw 1,Throw 2,Throw 3,Throw 4,Sum,Score

## A result, for a chat. The player is the one who speaks. $markers is a sign for each round.

boast_heading = Going to Boston: { $result }
boast_win_by = I win { $score }
boast_win = I beat { $rivals }
boast_me = Me
boast_markers = { $markers } { $who }
boast_count = { $who }: { $count }
result_box = Result
copy_result = Copy result

## Sheets.

score_sheet = Score sheet
print_sheet = Print a score sheet
print = Print
print_from_menu = If nothing happens, choose Print in the browser’s menu.
which_sheet = Which sheet?
sheet_for_table = For the table
sheet_for_table_about = Everyone’s scores
sheet_for_pupil = For a pupil
sheet_for_pupil_about = A sum for each turn
sheet_fill = Fill in this match
sheet_scroller = The sheet
sheet_title = Going to Boston: { $title }
sheet_name = Name
sheet_date = Date
sheet_winner = Winner
# Beside a row that is filled in as an example.
sheet_example = Like this
sheet_match = Game { $number }
sheet_my_turns = My turns
sheet_result = { $measure ->
    [total] Total so far
    [counters] I lost a counter
   *[other] I won
}
# Heads the ten-frames in which a child draws.
sheet_frames = A dot for each pip
sheet_print_again = A match may need more rounds than this. If it does, print the sheet again.
# The next seven are the rules on a pupil's sheet, for a child of six.
child_throw = { $keep ->
    [high] Throw { $dice } dice. Keep the biggest. Throw the rest again, and keep the biggest each time.
   *[low] Throw { $dice } dice. Keep the smallest. Throw the rest again, and keep the smallest each time.
}
child_one_die = Throw one die { $dice } times.
child_score = { $scoring ->
    [addition] Write your dice in the boxes. Add them up.
   *[multiplication] { $dice ->
        [2] Write your dice in the boxes. Multiply them.
       *[other] Write your dice in the boxes. Add the ones in brackets, then multiply.
    }
}
child_round = { $keep ->
    [high] The biggest score wins the round.
   *[low] The smallest score wins the round.
}
child_total = { $keep ->
    [high] Add each score to your total. The biggest total wins.
   *[low] Add each score to your total. The smallest total wins.
}
child_race = Add each score to your total. Race to { $target }!
child_lives = { $keep ->
    [high] The smallest score loses a counter.
   *[low] The biggest score loses a counter.
}
sheet_tie_break = Round { $round }. { $scores }.

## In an article.

embed_title = { $view ->
    [odds] The odds of Going to Boston
    [rules] The rules of Going to Boston
    [teach] Lesson plans for Going to Boston
   *[play] Play Going to Boston
}
# The name of the element's frame, for a screen reader.
frame_name = { $view ->
    [turn] Going to Boston, a worked turn
    [chart] Going to Boston, a chart of scores
    [scores] Going to Boston, a table of scores
    [kept-dice] Going to Boston, a table of kept dice
   *[play] Going to Boston, a dice game
}
# The same for the second of a kind in an article, and those after it.
frame_name_numbered = { $view ->
    [turn] Going to Boston, worked turn { $number }
    [chart] Going to Boston, chart of scores { $number }
    [scores] Going to Boston, table of scores { $number }
    [kept-dice] Going to Boston, table of kept dice { $number }
   *[play] Going to Boston, dice game { $number }
}
embed_on_paper = Going to Boston: { $address }
