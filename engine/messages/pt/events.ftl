threw_roll_off = { $who } tirou { $faces } no sorteio.
threw_kept = { $kept ->
    [7] { $who } tirou { $faces } e separou o ás, que vale 7.
   *[other] { $who } tirou { $faces } e separou o { $kept }.
}
threw_kept_unnamed = { $kept ->
    [7] Tirou { $faces } e separou o ás, que vale 7.
   *[other] Tirou { $faces } e separou o { $kept }.
}
roll_off_die = { $who } tirou { $pips }
threw_scored = { $stage ->
    [tie-break] { $who } tirou { $faces } e marcou { $sum } no desempate.
    [extra-round] { $who } tirou { $faces } e marcou { $sum } na rodada extra.
   *[round] { $who } tirou { $faces } e marcou { $sum }.
}
threw_three_alike = { $stage ->
    [extra-round] { $who } tirou { $faces }, uma trinca, e marcou { $sum } na rodada extra.
   *[round] { $who } tirou { $faces }, uma trinca, e marcou { $sum }.
}
threw_pair = { $stage ->
    [extra-round] { $who } tirou { $faces }, um par, e marcou { $sum } na rodada extra.
   *[round] { $who } tirou { $faces }, um par, e marcou { $sum }.
}
scored = { $stage ->
    [tie-break] { $who } marcou { $sum } no desempate.
    [extra-round] { $who } marcou { $sum } na rodada extra.
   *[round] { $who } marcou { $sum }.
}
perfect_turn = Uma jogada perfeita!
whose_turn = { $who ->
    [you] Sua vez
   *[other] Vez de { $who }
}
wins_roll_off = { $who } vence o sorteio.
tied_for_worst = { $names } empatam na pior pontuação e vão ao desempate.
tied_for_best = { $names } empatam e vão ao desempate.
tied_again = { $names } empatam e lançam de novo.
level_at_end = { $names } terminam iguais e jogam uma rodada extra.

takes_round_of_two = { $pot ->
    [0] { $who } leva a rodada { $round }, por { $score } a { $other }.
   *[other] { $who } leva a rodada { $round }, por { $score } a { $other }, e o acumulado de { $pot }.
}
takes_round = { $pot ->
    [0] { $who } leva a rodada { $round } com { $score }.
   *[other] { $who } leva a rodada { $round } com { $score }, e o acumulado de { $pot }.
}
takes_round_on_tie_break = { $pot ->
    [0] { $who } leva a rodada { $round } no desempate.
   *[other] { $who } leva a rodada { $round } no desempate, e o acumulado de { $pot }.
}
round_to_nobody = Empate na rodada { $round }: ninguém pontua.
round_shared = { $names } dividem a rodada { $round }.
round_carried = Empate na rodada { $round }: o acumulado sobe para { $pot }.
leads_after_round = { $who } lidera com { $total } após a rodada { $round }.
lead_after_round = { $names } lideram com { $total } após a rodada { $round }.
loses_counter = { $left ->
    [0] { $who } fica sem fichas e sai do jogo.
    [1] { $who } perde uma ficha: resta 1.
   *[other] { $who } perde uma ficha: restam { $left }.
}

wins_match = { $who } vence a partida: { $why }.
draws_match = { $draw }: { $why }.
why_first_past = chegou antes a { $target }, com { $total }
why_best_turn = a melhor jogada, com { $total }
why_last_counter = ninguém mais tem fichas
why_ahead = { $measure ->
    [rounds] { $best } a { $next } em rodadas
    [points] { $best } a { $next } em pontos
   *[total] { $best } a { $next } no total geral
}
why_level_on_all = { $measure ->
    [rounds] empate em rodadas e no total geral, com { $total } cada
    [points] empate em pontos e no total geral, com { $total } cada
   *[total] empate no total geral, com { $total } cada
}
why_on_total = { $measure ->
    [rounds] empate em rodadas, { $best } a { $next } no total geral
    [points] empate em pontos, { $best } a { $next } no total geral
   *[total] empate no total geral, { $best } a { $next } no total geral
}
why_extra_round = { $measure ->
    [rounds] empate em rodadas, e depois melhor na rodada extra, com { $score }
    [points] empate em pontos, e depois melhor na rodada extra, com { $score }
   *[total] empate no total geral, e depois melhor na rodada extra, com { $score }
}

opening_roll_off = Cada pessoa lança um dado, e começa quem tirar mais.
opening_one_die = Todo dado lançado é separado.
opening_keep = { $keep ->
    [high] De cada lance, fica o maior dado.
   *[low] De cada lance, fica o menor dado.
}
log_new_match = { $scoring ->
    [addition] Nova partida, com adição.
   *[multiplication] Nova partida, com multiplicação.
}
taken_back = Lance desfeito.
entered_nothing = { $left ->
    [one] Nada anotado: falta { $left } face.
   *[other] Nada anotado: faltam { $left } faces.
}
entered = { $left ->
    [one] Anotado { $faces }: falta { $left } face.
   *[other] Anotado { $faces }: faltam { $left } faces.
}

verdict_starts = { $who } começa
verdict_most_pips = O maior dado do sorteio
verdict_roll_off_tied = Empate no sorteio
verdict_throw_again = { $names } lançam de novo
verdict_tie = { $names } empatam em { $score }
verdict_round = { $who ->
    [you] Rodada sua
   *[other] Rodada de { $who }
}
verdict_beats = { $stage ->
    [tie-break] { $pot ->
        [0] { $score } vence { $next } no desempate
       *[other] { $score } vence { $next } no desempate, e leva o acumulado de { $pot }
    }
   *[round] { $pot ->
        [0] { $score } vence { $next }
       *[other] { $score } vence { $next }, e leva o acumulado de { $pot }
    }
}
verdict_tied_round = Rodada empatada
verdict_shared_round = Rodada dividida
verdict_nobody = { $names } empatam em { $score }: ninguém pontua
verdict_split = { $names } empatam em { $score } e dividem o ponto
verdict_carried = { $names } empatam em { $score }: o acumulado sobe para { $pot }
verdict_leads = { $who } lidera
verdict_lead = { $total } a { $next }
verdict_level = Tudo igual
verdict_level_on = { $names } têm { $total }
verdict_drops_out = { $who } sai do jogo
verdict_loses_counter = { $who } perde uma ficha
verdict_counters_left = { $stage ->
    [tie-break] { $left ->
        [0] { $score } perde para { $next } no desempate: não restam fichas
        [one] { $score } perde para { $next } no desempate: resta { $left } ficha
       *[other] { $score } perde para { $next } no desempate: restam { $left } fichas
    }
   *[round] { $left ->
        [0] { $score } perde para { $next }: não restam fichas
        [one] { $score } perde para { $next }: resta { $left } ficha
       *[other] { $score } perde para { $next }: restam { $left } fichas
    }
}
roll_off_rule = O maior começa
ending_wins = { $who } vence
ending_wins_by = { $who } vence por { $score }
ending_draw = Empate
ending_draw_between = Empate entre { $names }
ending_better_turn = A melhor jogada
ending_sweep = Todas as rodadas
ending_from_behind = De virada, { $rounds } rodadas atrás
ending_last_round = { $margin ->
    [one] Por um só, na última rodada
   *[other] Decidida na última rodada
}
ending_rounds_taken = { $taken ->
    [one] { NUMBER($taken) } rodada de { $rounds }
   *[other] { NUMBER($taken) } rodadas de { $rounds }
}
ending_tally = Partidas vencidas: { $seats }
seat_with_count = { $who } { $count }
