practice_threw = { $who ->
    [you] Du hast { $faces } gewürfelt.
   *[other] { $who } hat { $faces } gewürfelt.
}
practice_which_die = Welchen Würfel behältst du?
practice_keep = { $keep ->
    [high] Behalte den höchsten
   *[low] Behalte den niedrigsten
}
practice_three_alike = Drei gleiche! Wie viel ist das wert?
practice_pair = Ein Pasch! Wie viel ist { $sum }?
practice_sum = Wie viel ist { $sum }?
practice_three_alike_equals = Drei gleiche =
practice_next_face = Tippe den nächsten Würfel ein.
practice_not_quite = Nicht ganz.
practice_again = Versuch es noch mal.
practice_yes = Ja!
practice_right = Richtig!
practice_report = { $who ->
    [you] Du hattest <b>{ $right } von { $asked }</b> auf Anhieb richtig.
   *[other] { $who } hatte <b>{ $right } von { $asked }</b> auf Anhieb richtig.
}
right_first_time = Auf Anhieb richtig:

practice_tap = Tippe auf die Würfel und zähle die Augen.
count_die = Ein Auge der { $value } zählen
count_rows = Eine Reihe der { $value } zählen
count_bonus = { $each } vom Bonus zählen

hint_towers = { $keep ->
    [high] Welcher Turm ist am höchsten?
   *[low] Welcher Turm ist am niedrigsten?
}
hint_left_over = { $keep ->
    [high] Wo bleibt am meisten übrig?
   *[low] Wo bleibt nichts übrig?
}
hint_look = Tippe auf die Augen und zähle sie.
hint_start_at = Fang bei { $so_far } an und zähle weiter.
hint_count_on = Das sind { $so_far }. Zähle { $more } weiter.
hint_counters = Zähle die Plättchen.
hint_full_frame = Ein volles Feld sind zehn. Zähle weiter.
hint_first_row = Eine Reihe hat { $row }. Zähle in Reihen.
hint_one_more_row = Das sind { $so_far }. Noch eine Reihe dazu.
hint_last_row = Zähle ab { $so_far } die letzte Reihe weiter.
hint_single_row = Mal eins ist nur eine Reihe. Zähle sie.
