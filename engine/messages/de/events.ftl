threw_roll_off = { $who ->
    [you] Du wirfst beim Auswürfeln { $faces }.
   *[other] { $who } wirft beim Auswürfeln { $faces }.
}
threw_kept = { $who ->
    [you] { $kept ->
        [7] Du wirfst { $faces } und behältst die Eins, die 7 zählt.
       *[other] Du wirfst { $faces } und behältst die { $kept }.
    }
   *[other] { $kept ->
        [7] { $who } wirft { $faces } und behält die Eins, die 7 zählt.
       *[other] { $who } wirft { $faces } und behält die { $kept }.
    }
}
threw_kept_unnamed = { $kept ->
    [7] Wirft { $faces } und behält die Eins, die 7 zählt.
   *[other] Wirft { $faces } und behält die { $kept }.
}
roll_off_die = { $who ->
    [you] Du wirfst { $pips }
   *[other] { $who } wirft { $pips }
}
threw_scored = { $who ->
    [you] { $stage ->
        [tie-break] Du wirfst { $faces } und erzielst im Stechen { $sum }.
        [extra-round] Du wirfst { $faces } und erzielst in der Extrarunde { $sum }.
       *[round] Du wirfst { $faces } und erzielst { $sum }.
    }
   *[other] { $stage ->
        [tie-break] { $who } wirft { $faces } und erzielt im Stechen { $sum }.
        [extra-round] { $who } wirft { $faces } und erzielt in der Extrarunde { $sum }.
       *[round] { $who } wirft { $faces } und erzielt { $sum }.
    }
}
threw_three_alike = { $who ->
    [you] { $stage ->
        [extra-round] Du wirfst { $faces }, einen Dreierpasch, und erzielst in der Extrarunde { $sum }.
       *[round] Du wirfst { $faces }, einen Dreierpasch, und erzielst { $sum }.
    }
   *[other] { $stage ->
        [extra-round] { $who } wirft { $faces }, einen Dreierpasch, und erzielt in der Extrarunde { $sum }.
       *[round] { $who } wirft { $faces }, einen Dreierpasch, und erzielt { $sum }.
    }
}
threw_pair = { $who ->
    [you] { $stage ->
        [extra-round] Du wirfst { $faces }, einen Pasch, und erzielst in der Extrarunde { $sum }.
       *[round] Du wirfst { $faces }, einen Pasch, und erzielst { $sum }.
    }
   *[other] { $stage ->
        [extra-round] { $who } wirft { $faces }, einen Pasch, und erzielt in der Extrarunde { $sum }.
       *[round] { $who } wirft { $faces }, einen Pasch, und erzielt { $sum }.
    }
}
scored = { $who ->
    [you] { $stage ->
        [tie-break] Du erzielst im Stechen { $sum }.
        [extra-round] Du erzielst in der Extrarunde { $sum }.
       *[round] Du erzielst { $sum }.
    }
   *[other] { $stage ->
        [tie-break] { $who } erzielt im Stechen { $sum }.
        [extra-round] { $who } erzielt in der Extrarunde { $sum }.
       *[round] { $who } erzielt { $sum }.
    }
}
perfect_turn = Ein perfekter Zug!
whose_turn = { $who ->
    [you] Du bist dran
   *[other] { $who } ist dran
}
wins_roll_off = { $who ->
    [you] Du gewinnst das Auswürfeln.
   *[other] { $who } gewinnt das Auswürfeln.
}
tied_for_worst = Gleichstand ganz hinten: { $names }. Es gibt ein Stechen.
tied_for_best = Gleichstand: { $names }. Es gibt ein Stechen.
tied_again = Gleichstand: { $names }. Es wird neu gewürfelt.
level_at_end = Gleichauf: { $names }. Es gibt eine Extrarunde.

takes_round_of_two = { $who ->
    [you] { $pot ->
        [0] Du holst Runde { $round } mit { $score } zu { $other }.
       *[other] Du holst Runde { $round } mit { $score } zu { $other }, dazu den Topf mit { $pot }.
    }
   *[other] { $pot ->
        [0] { $who } holt Runde { $round } mit { $score } zu { $other }.
       *[other] { $who } holt Runde { $round } mit { $score } zu { $other }, dazu den Topf mit { $pot }.
    }
}
takes_round = { $who ->
    [you] { $pot ->
        [0] Du holst Runde { $round } mit { $score }.
       *[other] Du holst Runde { $round } mit { $score }, dazu den Topf mit { $pot }.
    }
   *[other] { $pot ->
        [0] { $who } holt Runde { $round } mit { $score }.
       *[other] { $who } holt Runde { $round } mit { $score }, dazu den Topf mit { $pot }.
    }
}
takes_round_on_tie_break = { $who ->
    [you] { $pot ->
        [0] Du holst Runde { $round } im Stechen.
       *[other] Du holst Runde { $round } im Stechen, dazu den Topf mit { $pot }.
    }
   *[other] { $pot ->
        [0] { $who } holt Runde { $round } im Stechen.
       *[other] { $who } holt Runde { $round } im Stechen, dazu den Topf mit { $pot }.
    }
}
round_to_nobody = Gleichstand in Runde { $round }: Niemand punktet.
round_shared = Runde { $round } wird geteilt: { $names }.
round_carried = Gleichstand in Runde { $round }: Der Topf wächst auf { $pot }.
leads_after_round = { $who ->
    [you] Du führst nach Runde { $round } mit { $total }.
   *[other] { $who } führt nach Runde { $round } mit { $total }.
}
lead_after_round = In Führung nach Runde { $round } mit { $total }: { $names }.
loses_counter = { $left ->
    [0] { $who ->
        [you] Du hast keinen Chip mehr und scheidest aus.
       *[other] { $who } hat keinen Chip mehr und scheidet aus.
    }
   *[other] { $who ->
        [you] Du verlierst einen Chip: noch { $left }.
       *[other] { $who } verliert einen Chip: noch { $left }.
    }
}

wins_match = { $who ->
    [you] Du gewinnst die Partie: { $why }.
   *[other] { $who } gewinnt die Partie: { $why }.
}
draws_match = { $draw }: { $why }.
why_first_past = zuerst bei { $target }, mit { $total }
why_best_turn = der beste Zug, mit { $total }
why_last_counter = sonst hat niemand mehr Chips
why_ahead = { $measure ->
    [rounds] { $best } zu { $next } nach Runden
    [points] { $best } zu { $next } nach Punkten
   *[total] { $best } zu { $next } nach Gesamtsumme
}
why_level_on_all = { $measure ->
    [rounds] gleichauf nach Runden und Gesamtsumme, je { $total }
    [points] gleichauf nach Punkten und Gesamtsumme, je { $total }
   *[total] gleichauf nach Gesamtsumme, je { $total }
}
why_on_total = { $measure ->
    [rounds] gleichauf nach Runden, { $best } zu { $next } nach Gesamtsumme
    [points] gleichauf nach Punkten, { $best } zu { $next } nach Gesamtsumme
   *[total] gleichauf nach Gesamtsumme, { $best } zu { $next } nach Gesamtsumme
}
why_extra_round = { $measure ->
    [rounds] gleichauf nach Runden, dann vorn in der Extrarunde mit { $score }
    [points] gleichauf nach Punkten, dann vorn in der Extrarunde mit { $score }
   *[total] gleichauf nach Gesamtsumme, dann vorn in der Extrarunde mit { $score }
}

opening_roll_off = Alle werfen einen Würfel, die höchste Augenzahl beginnt.
opening_one_die = Jeder Würfel, den du wirfst, zählt.
opening_keep = { $keep ->
    [high] Von jedem Wurf bleibt der höchste Würfel liegen.
   *[low] Von jedem Wurf bleibt der niedrigste Würfel liegen.
}
log_new_match = { $scoring ->
    [addition] Neue Partie, mit Addition.
   *[multiplication] Neue Partie, mit Multiplikation.
}
taken_back = Wurf zurückgenommen.
entered_nothing = Nichts eingegeben: noch { $left } Würfel.
entered = { $faces } eingegeben: noch { $left } Würfel.

verdict_starts = { $who ->
    [you] Du beginnst
   *[other] { $who } beginnt
}
verdict_most_pips = Die höchste Augenzahl
verdict_roll_off_tied = Gleichstand
verdict_throw_again = Noch einmal: { $names }
verdict_tie = { $names }: je { $score }
verdict_round = { $who ->
    [you] Deine Runde
   *[other] Runde für { $who }
}
verdict_beats = { $stage ->
    [tie-break] { $pot ->
        [0] { $score } schlägt { $next } im Stechen
       *[other] { $score } schlägt { $next } im Stechen und holt den Topf mit { $pot }
    }
   *[round] { $pot ->
        [0] { $score } schlägt { $next }
       *[other] { $score } schlägt { $next } und holt den Topf mit { $pot }
    }
}
verdict_tied_round = Gleichstand
verdict_shared_round = Geteilte Runde
verdict_nobody = { $names }: je { $score }. Niemand punktet
verdict_split = { $names }: je { $score }. Der Punkt wird geteilt
verdict_carried = { $names }: je { $score }. Der Topf wächst auf { $pot }
verdict_leads = { $who ->
    [you] Du führst
   *[other] { $who } führt
}
verdict_lead = { $total } zu { $next }
verdict_level = Gleichauf
verdict_level_on = { $names }: je { $total }
verdict_drops_out = { $who ->
    [you] Du scheidest aus
   *[other] { $who } scheidet aus
}
verdict_loses_counter = { $who ->
    [you] Du verlierst einen Chip
   *[other] { $who } verliert einen Chip
}
verdict_counters_left = { $stage ->
    [tie-break] { $left ->
        [one] { $score } verliert im Stechen gegen { $next }: noch { $left } Chip
       *[other] { $score } verliert im Stechen gegen { $next }: noch { $left } Chips
    }
   *[round] { $left ->
        [one] { $score } verliert gegen { $next }: noch { $left } Chip
       *[other] { $score } verliert gegen { $next }: noch { $left } Chips
    }
}
roll_off_rule = Die höchste Zahl beginnt
ending_wins = { $who ->
    [you] Du gewinnst
   *[other] { $who } gewinnt
}
ending_wins_by = { $who ->
    [you] Du gewinnst { $score }
   *[other] { $who } gewinnt { $score }
}
ending_draw = Unentschieden
ending_draw_between = Unentschieden: { $names }
ending_better_turn = Der bessere Zug
ending_sweep = Jede Runde gewonnen
ending_from_behind = Nach { $rounds } Runden Rückstand
ending_last_round = { $margin ->
    [one] Um ein Auge, in der letzten Runde
   *[other] In der letzten Runde entschieden
}
ending_rounds_taken = { NUMBER($taken) } von { $rounds } Runden
ending_tally = Gewonnene Partien: { $seats }
seat_with_count = { $who } { $count }
