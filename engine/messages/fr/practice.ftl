practice_threw = { $who ->
    [you] Tu as fait { $faces }.
   *[other] { $who } a fait { $faces }.
}
practice_which_die = Quel dé gardes-tu ?
practice_keep = { $keep ->
    [high] Garde le plus grand
   *[low] Garde le plus petit
}
practice_three_alike = Trois pareils ! Combien ça rapporte ?
practice_pair = Une paire ! Combien font { $sum } ?
practice_sum = Combien font { $sum } ?
practice_three_alike_equals = Trois pareils =
practice_next_face = Saisis le dé suivant.
practice_not_quite = Pas tout à fait.
practice_again = Essaie encore.
practice_yes = Oui !
practice_right = Bravo !
practice_report = { $who ->
    [you] Tu as réussi <b>{ $right } sur { $asked }</b> du premier coup.
   *[other] { $who } a réussi <b>{ $right } sur { $asked }</b> du premier coup.
}
right_first_time = Du premier coup :

practice_tap = Touche les dés pour compter les points.
count_die = Compter un point du { $value }
count_rows = Compter une rangée du { $value }
count_bonus = Compter { $each } du bonus

hint_towers = { $keep ->
    [high] Quelle tour est la plus haute ?
   *[low] Quelle tour est la plus basse ?
}
hint_left_over = { $keep ->
    [high] Où en reste-t-il le plus ?
   *[low] Où ne reste-t-il rien ?
}
hint_look = Touche les points et compte-les.
hint_start_at = Pars de { $so_far } et continue à compter.
hint_count_on = Cela fait { $so_far }. Compte encore { $more }.
hint_counters = Compte les jetons.
hint_full_frame = Une grille pleine, c’est dix. Continue.
hint_first_row = Une rangée en a { $row }. Compte par rangées.
hint_one_more_row = Cela fait { $so_far }. Ajoute une rangée.
hint_last_row = Pars de { $so_far }, sur la dernière rangée.
hint_single_row = Fois un, c’est une rangée. Compte-la.
