threw_roll_off = { $who ->
    [you] Tu fais { $faces } au tirage au sort.
   *[other] { $who } fait { $faces } au tirage au sort.
}
threw_kept = { $who ->
    [you] { $kept ->
        [7] Tu fais { $faces } et gardes l’as, qui vaut 7.
       *[other] Tu fais { $faces } et gardes le { $kept }.
    }
   *[other] { $kept ->
        [7] { $who } fait { $faces } et garde l’as, qui vaut 7.
       *[other] { $who } fait { $faces } et garde le { $kept }.
    }
}
threw_kept_unnamed = { $kept ->
    [7] Fait { $faces } et garde l’as, qui vaut 7.
   *[other] Fait { $faces } et garde le { $kept }.
}
roll_off_die = { $who ->
    [you] Tu fais { $pips }
   *[other] { $who } fait { $pips }
}
threw_scored = { $who ->
    [you] { $stage ->
        [tie-break] Tu fais { $faces } et marques { $sum } au barrage.
        [extra-round] Tu fais { $faces } et marques { $sum } en prolongation.
       *[round] Tu fais { $faces } et marques { $sum }.
    }
   *[other] { $stage ->
        [tie-break] { $who } fait { $faces } et marque { $sum } au barrage.
        [extra-round] { $who } fait { $faces } et marque { $sum } en prolongation.
       *[round] { $who } fait { $faces } et marque { $sum }.
    }
}
threw_three_alike = { $who ->
    [you] { $stage ->
        [extra-round] Tu fais { $faces }, un brelan, et marques { $sum } en prolongation.
       *[round] Tu fais { $faces }, un brelan, et marques { $sum }.
    }
   *[other] { $stage ->
        [extra-round] { $who } fait { $faces }, un brelan, et marque { $sum } en prolongation.
       *[round] { $who } fait { $faces }, un brelan, et marque { $sum }.
    }
}
threw_pair = { $who ->
    [you] { $stage ->
        [extra-round] Tu fais { $faces }, une paire, et marques { $sum } en prolongation.
       *[round] Tu fais { $faces }, une paire, et marques { $sum }.
    }
   *[other] { $stage ->
        [extra-round] { $who } fait { $faces }, une paire, et marque { $sum } en prolongation.
       *[round] { $who } fait { $faces }, une paire, et marque { $sum }.
    }
}
scored = { $who ->
    [you] { $stage ->
        [tie-break] Tu marques { $sum } au barrage.
        [extra-round] Tu marques { $sum } en prolongation.
       *[round] Tu marques { $sum }.
    }
   *[other] { $stage ->
        [tie-break] { $who } marque { $sum } au barrage.
        [extra-round] { $who } marque { $sum } en prolongation.
       *[round] { $who } marque { $sum }.
    }
}
perfect_turn = Un tour parfait !
whose_turn = { $who ->
    [you] À toi de jouer
   *[other] À { $who } de jouer
}
wins_roll_off = { $who ->
    [you] Tu gagnes le tirage au sort.
   *[other] { $who } gagne le tirage au sort.
}
tied_for_worst = Égalité au pire score entre { $names } : place au barrage.
tied_for_best = Égalité entre { $names } : place au barrage.
tied_again = Égalité entre { $names } : on relance.
level_at_end = Égalité entre { $names } : place à la prolongation.

takes_round_of_two = { $who ->
    [you] { $pot ->
        [0] Tu remportes la manche { $round } par { $score } à { $other }.
       *[other] Tu remportes la manche { $round } par { $score } à { $other }, et la cagnotte de { $pot }.
    }
   *[other] { $pot ->
        [0] { $who } remporte la manche { $round } par { $score } à { $other }.
       *[other] { $who } remporte la manche { $round } par { $score } à { $other }, et la cagnotte de { $pot }.
    }
}
takes_round = { $who ->
    [you] { $pot ->
        [0] Tu remportes la manche { $round } avec { $score }.
       *[other] Tu remportes la manche { $round } avec { $score }, et la cagnotte de { $pot }.
    }
   *[other] { $pot ->
        [0] { $who } remporte la manche { $round } avec { $score }.
       *[other] { $who } remporte la manche { $round } avec { $score }, et la cagnotte de { $pot }.
    }
}
takes_round_on_tie_break = { $who ->
    [you] { $pot ->
        [0] Tu remportes la manche { $round } au barrage.
       *[other] Tu remportes la manche { $round } au barrage, et la cagnotte de { $pot }.
    }
   *[other] { $pot ->
        [0] { $who } remporte la manche { $round } au barrage.
       *[other] { $who } remporte la manche { $round } au barrage, et la cagnotte de { $pot }.
    }
}
round_to_nobody = Égalité à la manche { $round } : personne ne marque.
round_shared = La manche { $round } est partagée entre { $names }.
round_carried = Égalité à la manche { $round } : la cagnotte passe à { $pot }.
leads_after_round = { $who ->
    [you] Tu mènes avec { $total } après la manche { $round }.
   *[other] { $who } mène avec { $total } après la manche { $round }.
}
lead_after_round = En tête avec { $total } après la manche { $round } : { $names }.
loses_counter = { $left ->
    [0] { $who ->
        [you] Tu n’as plus de jeton et quittes la partie.
       *[other] { $who } n’a plus de jeton et quitte la partie.
    }
   *[other] { $who ->
        [you] Tu perds un jeton : il en reste { $left }.
       *[other] { $who } perd un jeton : il en reste { $left }.
    }
}

wins_match = { $who ->
    [you] Tu gagnes la partie : { $why }.
   *[other] { $who } gagne la partie : { $why }.
}
draws_match = { $draw } : { $why }.
why_first_past = arrivée en tête à { $target }, avec { $total }
why_best_turn = le meilleur tour, avec { $total }
why_last_counter = personne d’autre n’a de jeton
why_ahead = { $measure ->
    [rounds] { $best } à { $next } aux manches
    [points] { $best } à { $next } aux points
   *[total] { $best } à { $next } au total général
}
why_level_on_all = { $measure ->
    [rounds] égalité aux manches et au total général, { $total } partout
    [points] égalité aux points et au total général, { $total } partout
   *[total] égalité au total général, { $total } partout
}
why_on_total = { $measure ->
    [rounds] égalité aux manches, { $best } à { $next } au total général
    [points] égalité aux points, { $best } à { $next } au total général
   *[total] égalité au total général, { $best } à { $next } au total général
}
why_extra_round = { $measure ->
    [rounds] égalité aux manches, puis meilleur score en prolongation avec { $score }
    [points] égalité aux points, puis meilleur score en prolongation avec { $score }
   *[total] égalité au total général, puis meilleur score en prolongation avec { $score }
}

opening_roll_off = Tout le monde lance un dé, et le plus fort commence.
opening_one_die = Chaque dé lancé est gardé.
opening_keep = { $keep ->
    [high] À chaque lancer, on garde le dé le plus fort.
   *[low] À chaque lancer, on garde le dé le plus faible.
}
log_new_match = { $scoring ->
    [addition] Nouvelle partie, par addition.
   *[multiplication] Nouvelle partie, par multiplication.
}
taken_back = Lancer annulé.
entered_nothing = { $left ->
    [one] Rien de saisi : encore { $left } face.
   *[other] Rien de saisi : encore { $left } faces.
}
entered = { $left ->
    [one] Saisi { $faces } : encore { $left } face.
   *[other] Saisi { $faces } : encore { $left } faces.
}

verdict_starts = { $who ->
    [you] Tu commences
   *[other] { $who } commence
}
verdict_most_pips = Le dé le plus fort du tirage
verdict_roll_off_tied = Égalité au tirage
verdict_throw_again = On relance : { $names }
verdict_tie = Égalité à { $score } entre { $names }
verdict_round = { $who ->
    [you] Manche pour toi
   *[other] Manche pour { $who }
}
verdict_beats = { $stage ->
    [tie-break] { $pot ->
        [0] { $score } bat { $next } au barrage
       *[other] { $score } bat { $next } au barrage, et prend la cagnotte de { $pot }
    }
   *[round] { $pot ->
        [0] { $score } bat { $next }
       *[other] { $score } bat { $next }, et prend la cagnotte de { $pot }
    }
}
verdict_tied_round = Manche nulle
verdict_shared_round = Manche partagée
verdict_nobody = Égalité à { $score } entre { $names } : personne ne marque
verdict_split = Égalité à { $score } entre { $names } : le point est partagé
verdict_carried = Égalité à { $score } entre { $names } : la cagnotte passe à { $pot }
verdict_leads = { $who ->
    [you] Tu mènes
   *[other] { $who } mène
}
verdict_lead = { $total } à { $next }
verdict_level = Égalité
verdict_level_on = { $names }, à { $total }
verdict_drops_out = { $who ->
    [you] Tu quittes la partie
   *[other] { $who } quitte la partie
}
verdict_loses_counter = { $who ->
    [you] Tu perds un jeton
   *[other] { $who } perd un jeton
}
verdict_counters_left = { $stage ->
    [tie-break] { $left ->
        [one] { $score } perd contre { $next } au barrage : il reste { $left } jeton
       *[other] { $score } perd contre { $next } au barrage : il reste { $left } jetons
    }
   *[round] { $left ->
        [one] { $score } perd contre { $next } : il reste { $left } jeton
       *[other] { $score } perd contre { $next } : il reste { $left } jetons
    }
}
roll_off_rule = Le plus fort commence
ending_wins = { $who ->
    [you] Tu gagnes
   *[other] { $who } gagne
}
ending_wins_by = { $who ->
    [you] Tu gagnes { $score }
   *[other] { $who } gagne { $score }
}
ending_draw = Match nul
ending_draw_between = Match nul entre { $names }
ending_better_turn = Le meilleur tour
ending_sweep = Un sans-faute
ending_from_behind = Après { $rounds } manches de retard
ending_last_round = { $margin ->
    [one] D’un seul point, à la dernière manche
   *[other] Tout s’est joué à la dernière manche
}
ending_rounds_taken = { $taken ->
    [one] { NUMBER($taken) } manche sur { $rounds }
   *[other] { NUMBER($taken) } manches sur { $rounds }
}
ending_tally = Parties gagnées : { $seats }
seat_with_count = { $who } { $count }
