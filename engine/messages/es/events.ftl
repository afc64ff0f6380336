threw_roll_off = { $who ->
    [you] Sacas { $faces } en el sorteo.
   *[other] { $who } saca { $faces } en el sorteo.
}
threw_kept = { $who ->
    [you] { $kept ->
        [7] Sacas { $faces } y apartas el as, que vale 7.
       *[other] Sacas { $faces } y apartas el { $kept }.
    }
   *[other] { $kept ->
        [7] { $who } saca { $faces } y aparta el as, que vale 7.
       *[other] { $who } saca { $faces } y aparta el { $kept }.
    }
}
threw_kept_unnamed = { $kept ->
    [7] Saca { $faces } y aparta el as, que vale 7.
   *[other] Saca { $faces } y aparta el { $kept }.
}
roll_off_die = { $who ->
    [you] Tú sacas { $pips }
   *[other] { $who } saca { $pips }
}
threw_scored = { $who ->
    [you] { $stage ->
        [tie-break] Sacas { $faces } y anotas { $sum } en el desempate.
        [extra-round] Sacas { $faces } y anotas { $sum } en la ronda extra.
       *[round] Sacas { $faces } y anotas { $sum }.
    }
   *[other] { $stage ->
        [tie-break] { $who } saca { $faces } y anota { $sum } en el desempate.
        [extra-round] { $who } saca { $faces } y anota { $sum } en la ronda extra.
       *[round] { $who } saca { $faces } y anota { $sum }.
    }
}
threw_three_alike = { $who ->
    [you] { $stage ->
        [extra-round] Sacas { $faces }, un trío, y anotas { $sum } en la ronda extra.
       *[round] Sacas { $faces }, un trío, y anotas { $sum }.
    }
   *[other] { $stage ->
        [extra-round] { $who } saca { $faces }, un trío, y anota { $sum } en la ronda extra.
       *[round] { $who } saca { $faces }, un trío, y anota { $sum }.
    }
}
threw_pair = { $who ->
    [you] { $stage ->
        [extra-round] Sacas { $faces }, una pareja, y anotas { $sum } en la ronda extra.
       *[round] Sacas { $faces }, una pareja, y anotas { $sum }.
    }
   *[other] { $stage ->
        [extra-round] { $who } saca { $faces }, una pareja, y anota { $sum } en la ronda extra.
       *[round] { $who } saca { $faces }, una pareja, y anota { $sum }.
    }
}
scored = { $who ->
    [you] { $stage ->
        [tie-break] Anotas { $sum } en el desempate.
        [extra-round] Anotas { $sum } en la ronda extra.
       *[round] Anotas { $sum }.
    }
   *[other] { $stage ->
        [tie-break] { $who } anota { $sum } en el desempate.
        [extra-round] { $who } anota { $sum } en la ronda extra.
       *[round] { $who } anota { $sum }.
    }
}
perfect_turn = ¡Un turno perfecto!
whose_turn = { $who ->
    [you] Tu turno
   *[other] Turno de { $who }
}
wins_roll_off = { $who ->
    [you] Ganas el sorteo.
   *[other] { $who } gana el sorteo.
}
tied_for_worst = Empate en la peor puntuación entre { $names }: hay desempate.
tied_for_best = Empate entre { $names }: hay desempate.
tied_again = Empate entre { $names }: se vuelve a tirar.
level_at_end = Empate entre { $names }: se juega una ronda extra.

takes_round_of_two = { $who ->
    [you] { $pot ->
        [0] Te llevas la ronda { $round } por { $score } a { $other }.
       *[other] Te llevas la ronda { $round } por { $score } a { $other }, y el bote de { $pot }.
    }
   *[other] { $pot ->
        [0] { $who } se lleva la ronda { $round } por { $score } a { $other }.
       *[other] { $who } se lleva la ronda { $round } por { $score } a { $other }, y el bote de { $pot }.
    }
}
takes_round = { $who ->
    [you] { $pot ->
        [0] Te llevas la ronda { $round } con { $score }.
       *[other] Te llevas la ronda { $round } con { $score }, y el bote de { $pot }.
    }
   *[other] { $pot ->
        [0] { $who } se lleva la ronda { $round } con { $score }.
       *[other] { $who } se lleva la ronda { $round } con { $score }, y el bote de { $pot }.
    }
}
takes_round_on_tie_break = { $who ->
    [you] { $pot ->
        [0] Te llevas la ronda { $round } en el desempate.
       *[other] Te llevas la ronda { $round } en el desempate, y el bote de { $pot }.
    }
   *[other] { $pot ->
        [0] { $who } se lleva la ronda { $round } en el desempate.
       *[other] { $who } se lleva la ronda { $round } en el desempate, y el bote de { $pot }.
    }
}
round_to_nobody = Empate en la ronda { $round }: nadie puntúa.
round_shared = La ronda { $round } se reparte entre { $names }.
round_carried = Empate en la ronda { $round }: el bote sube a { $pot }.
leads_after_round = { $who ->
    [you] Vas en cabeza con { $total } tras la ronda { $round }.
   *[other] { $who } va en cabeza con { $total } tras la ronda { $round }.
}
lead_after_round = En cabeza con { $total } tras la ronda { $round }: { $names }.
loses_counter = { $left ->
    [0] { $who ->
        [you] Te quedas sin fichas y sales del juego.
       *[other] { $who } se queda sin fichas y sale del juego.
    }
    [one] { $who ->
        [you] Pierdes una ficha: queda { $left }.
       *[other] { $who } pierde una ficha: queda { $left }.
    }
   *[other] { $who ->
        [you] Pierdes una ficha: quedan { $left }.
       *[other] { $who } pierde una ficha: quedan { $left }.
    }
}

wins_match = { $who ->
    [you] Ganas la partida: { $why }.
   *[other] { $who } gana la partida: { $why }.
}
draws_match = { $draw }: { $why }.
why_first_past = llegada a { $target } antes que nadie, con { $total }
why_best_turn = el mejor turno, con { $total }
why_last_counter = nadie más tiene fichas
why_ahead = { $measure ->
    [rounds] { $best } a { $next } en rondas
    [points] { $best } a { $next } en puntos
   *[total] { $best } a { $next } en el total general
}
why_level_on_all = { $measure ->
    [rounds] empate en rondas y en el total general, a { $total }
    [points] empate en puntos y en el total general, a { $total }
   *[total] empate en el total general, a { $total }
}
why_on_total = { $measure ->
    [rounds] empate en rondas, { $best } a { $next } en el total general
    [points] empate en puntos, { $best } a { $next } en el total general
   *[total] empate en el total general, { $best } a { $next } en el total general
}
why_extra_round = { $measure ->
    [rounds] empate en rondas, y lo mejor de la ronda extra con { $score }
    [points] empate en puntos, y lo mejor de la ronda extra con { $score }
   *[total] empate en el total general, y lo mejor de la ronda extra con { $score }
}

opening_roll_off = Cada cual tira un dado, y empieza quien saque más.
opening_one_die = Cada dado que tiras se aparta.
opening_keep = { $keep ->
    [high] De cada tirada se aparta el dado más alto.
   *[low] De cada tirada se aparta el dado más bajo.
}
log_new_match = { $scoring ->
    [addition] Nueva partida, con suma.
   *[multiplication] Nueva partida, con multiplicación.
}
taken_back = Tirada anulada.
entered_nothing = { $left ->
    [one] Nada anotado: falta { $left } cara.
   *[other] Nada anotado: faltan { $left } caras.
}
entered = { $left ->
    [one] Anotado { $faces }: falta { $left } cara.
   *[other] Anotado { $faces }: faltan { $left } caras.
}

verdict_starts = { $who ->
    [you] Empiezas tú
   *[other] Empieza { $who }
}
verdict_most_pips = El dado más alto del sorteo
verdict_roll_off_tied = Empate en el sorteo
verdict_throw_again = Otra tirada: { $names }
verdict_tie = Empate a { $score } entre { $names }
verdict_round = { $who ->
    [you] Ronda para ti
   *[other] Ronda para { $who }
}
verdict_beats = { $stage ->
    [tie-break] { $pot ->
        [0] { $score } gana a { $next } en el desempate
       *[other] { $score } gana a { $next } en el desempate, y se lleva el bote de { $pot }
    }
   *[round] { $pot ->
        [0] { $score } gana a { $next }
       *[other] { $score } gana a { $next }, y se lleva el bote de { $pot }
    }
}
verdict_tied_round = Ronda empatada
verdict_shared_round = Ronda repartida
verdict_nobody = Empate a { $score } entre { $names }: nadie puntúa
verdict_split = Empate a { $score } entre { $names }: el punto se reparte
verdict_carried = Empate a { $score } entre { $names }: el bote sube a { $pot }
verdict_leads = { $who ->
    [you] Vas en cabeza
   *[other] { $who } va en cabeza
}
verdict_lead = { $total } a { $next }
verdict_level = Empate
verdict_level_on = { $names }, con { $total }
verdict_drops_out = { $who ->
    [you] Quedas fuera
   *[other] { $who } queda fuera
}
verdict_loses_counter = { $who ->
    [you] Pierdes una ficha
   *[other] { $who } pierde una ficha
}
verdict_counters_left = { $stage ->
    [tie-break] { $left ->
        [one] { $score } pierde ante { $next } en el desempate: queda { $left } ficha
       *[other] { $score } pierde ante { $next } en el desempate: quedan { $left } fichas
    }
   *[round] { $left ->
        [one] { $score } pierde ante { $next }: queda { $left } ficha
       *[other] { $score } pierde ante { $next }: quedan { $left } fichas
    }
}
roll_off_rule = Empieza el más alto
ending_wins = { $who ->
    [you] Ganas tú
   *[other] Gana { $who }
}
ending_wins_by = { $who ->
    [you] Ganas { $score }
   *[other] { $who } gana { $score }
}
ending_draw = Empate
ending_draw_between = Empate entre { $names }
ending_better_turn = El mejor turno
ending_sweep = Todas las rondas
ending_from_behind = Remontando { $rounds } rondas
ending_last_round = { $margin ->
    [one] Por uno solo, en la última ronda
   *[other] Se decidió en la última ronda
}
ending_rounds_taken = { $taken ->
    [one] { NUMBER($taken) } ronda de { $rounds }
   *[other] { NUMBER($taken) } rondas de { $rounds }
}
ending_tally = Partidas ganadas: { $seats }
seat_with_count = { $who } { $count }
