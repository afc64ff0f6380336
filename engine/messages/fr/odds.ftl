figure = Figure
figure_turn = Un tour
figure_whose_turn = { $who ->
    [you] Ton tour
   *[other] Un tour joué par { $who }
}
figure_scores = La probabilité de chaque score
figure_kept_dice = Le dé gardé à chaque lancer
figure_in_game = { $title }, dans Going to Boston
figure_with_sum = { $title }, dans Going to Boston : { $sum }
turn_rules_one_die = { $scoring ->
    [addition] { $dice } dés, un à la fois, additionner.
   *[multiplication] { $dice } dés, un à la fois, multiplier par le dernier.
}
turn_rules = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } dés, garder le plus fort, additionner.
       *[multiplication] { $dice } dés, garder le plus fort, multiplier par le dernier.
    }
   *[low] { $scoring ->
        [addition] { $dice } dés, garder le plus faible, additionner.
       *[multiplication] { $dice } dés, garder le plus faible, multiplier par le dernier.
    }
}
turn_rules_bonuses = Avec bonus.

throws = Lancers
caption_keep = garde { $pips }
caption_three_alike = brelan
caption_pair = paire
throw_told = { $faces } : { $caption }.
bonus_sum = Bonus = { $score }
play_turn = Rejouer ce tour

chart_label = Diagramme en barres. { $bars }
chart_of_scores = Diagramme en barres des scores. { $bars }
chart_of_kept_die = Diagramme en barres du dé gardé. { $bars }
bar_chance = { $score } : { $chance }
bar_thrown = { $score } : obtenu { NUMBER($times) } fois
bar_chance_and_thrown = { $score } : { $chance } et obtenu { NUMBER($times) } fois (attendu : { $expected })
bar_with_plain = { $bar } ({ $chance } sans garder)
bar_with_guesses = { $guesses ->
    [one] { $bar } ({ $guesses } pronostic)
   *[other] { $bar } ({ $guesses } pronostics)
}
row_exact = Jeu %
row_plain = 1 fois %
row_thrown = { $is_in_turns ->
    [on] Obtenu
   *[off] Obt. %
}
row_expected = { $is_in_turns ->
    [on] Attendu
   *[off] Att. %
}
row_guesses = Votes
mean_line = Moy. { $mean }
key_game = Le tour du jeu
key_plain = Un lancer, sans garder
exact = Exact
score = Score
ways = Cas
ways_of = sur { NUMBER($outcomes) }
chance = Proba.
or_better = Ou mieux
kept = Gardé
bonus = Bonus
mean = Moyenne
throw_number = Jet { $number }
kept_dice_note = Les fractions comptent tous les cas possibles.
kept_dice_note_bonuses = Un bonus ne garde aucun dé et reste hors des moyennes.
mean_score = Un tour rapporte { $mean } en moyenne.
mean_score_and_plain = Un tour rapporte { $mean } en moyenne, et { $plain } sans garder.

score_range = { $from } à { $to }
marked_impossible = Faire { $scores } est impossible avec ces règles.
marked_certain = Faire { $scores } est certain.
marked_likely = Faire { $scores } : { $chance }.
marked_one_in = Faire { $scores } : { $chance }, environ 1 fois sur { $one_in }.
marked_plain = Sans garder : { $chance }.
marked_unrevealed = Faire { $scores } : quelle probabilité ?
marked_so_far = Jusqu’ici : { NUMBER($times) } sur { NUMBER($turns) }, soit { $share }.
marked_against = Jusqu’ici : { NUMBER($times) } sur { NUMBER($turns) } (attendu : { $expected }).
mark_advice = Touche un score, ou glisse sur plusieurs, pour les mettre en évidence.
mark_group = Scores mis en évidence
mark_from = De
mark_to = À

reveal_switch = Afficher la réponse exacte
scores_unrevealed = Les scores d’un tour
key_exact = { $has_turns ->
    [on] <b>Attendu</b>, moyenne { $mean }
   *[off] <b>Exact</b>, moyenne { $mean }
}
key_thrown = <b>{ $turns }</b>, moyenne { $mean }
key_guesses = { $guesses ->
    [one] <b>{ $guesses } pronostic</b>
   *[other] <b>{ $guesses } pronostics</b>
}
predict_on_chart = Quel score sortira le plus ?
guess_advice = Touche un score pour chaque pronostic.
guess_latest = Le dernier pronostic était { $score }.
guesses_full = C’est le maximum de pronostics : { $most }.
guess_box = Pronostic
guess_add = Ajouter
guess_undo = Annuler
guesses_clear = Vider
guesses_take = Noter les pronostics
mark_instead = Choisir des scores
try_it = À l’essai
source_thrown = Lancer ici
source_match = Cette partie
source_class = Scores de la classe
throw_turns = { NUMBER($turns) } fois
last_turn = Le dernier tour
match_has_no_turn = La partie n’a pas encore de tour terminé. Joue un peu, puis reviens.
match_has_other_rules = Aucun tour de la partie n’a suivi les règles de ce diagramme.
match_every_turn = Tous les tours terminés de la partie, peu importe qui a lancé.
match_some_turns = Les tours des places qui lancent comme dans ce diagramme. Les autres sont écartés.
class_scores_box = Scores avec de vrais dés
class_scores_hint = Une liste, un tableau ou un décompte
scores_cannot_be_made = Ces règles ne permettent pas de faire { $scores }.
other_scores_kept = Les autres scores sont conservés.
words_left_out = Les mots sont écartés : { $words }.
tally = Le décompte
tally_caption = Tours joués
tally_times = Effectif
tally_share = Fréquence
tally_expected = Effectif attendu
change_rules = Changer les règles
play_these_rules = Jouer avec ces règles
odds_for = Probabilités pour

averages = Un tour en chiffres
median = Médiane
mode = Mode
deviation = Écart type
best = Meilleur
worst = Pire
kept_dice_one_die = Avec un dé à la fois, il n’y a rien à choisir, et toutes les faces sont aussi probables.
kept_dice_choice = { $keep ->
    [high] Plus il y a de dés au choix, plus le dé gardé a tendance à être fort.
   *[low] Plus il y a de dés au choix, plus le dé gardé a tendance à être faible.
}
kept_die_of_throw = { $dice ->
    [one] Lancer { $number }, de { $dice } dé
   *[other] Lancer { $number }, de { $dice } dés
}
kept_dice_scroller = Les dés gardés, en fractions
why_mean_with_bonuses = Un bonus termine le tour, donc chaque bonus et chaque moyenne ne comptent que selon leur fréquence :
why_mean = { $scoring ->
    [addition] Un tour additionne ses dés gardés, donc sa moyenne additionne les leurs :
   *[multiplication] Aucun lancer ne dépend d’un autre, donc les moyennes donnent celle du tour comme les dés donnent son score :
}
two_dice_title = { $keep ->
    [high] Pourquoi le plus fort de deux dés vaut mieux
   *[low] Pourquoi le plus faible de deux dés vaut mieux
}
two_dice_about = { $keep ->
    [high] Deux dés peuvent tomber de 36 façons, toutes aussi probables. Chaque case montre le plus fort des deux. Pointes-en une.
   *[low] Deux dés peuvent tomber de 36 façons, toutes aussi probables. Chaque case montre le plus faible des deux. Pointes-en une.
}
two_dice_about_ace = { $keep ->
    [high] Deux dés peuvent tomber de 36 façons, toutes aussi probables. Chaque case montre le plus fort des deux, le un valant sept. Pointes-en une.
   *[low] Deux dés peuvent tomber de 36 façons, toutes aussi probables. Chaque case montre le plus faible des deux, le un valant sept. Pointes-en une.
}
two_dice_about_bonuses = Deux dés peuvent tomber de 36 façons, toutes aussi probables. Chaque case montre le plus fort des deux, ou = pour une paire. Pointes-en une.
two_dice_grid = Les 36 lancers de deux dés
two_dice_first = Premier dé
two_dice_keep = { $first } et { $second } : on garde { $kept }
two_dice_pair = { $first } et { $second } : une paire
two_dice_ways = { $ways ->
    [one] <b>{ $ways } des 36 lancers garde un { $kept }.</b> Cela fait { $chance }. Un dé seul le donne 6 fois sur 36, soit { $alone }.
   *[other] <b>{ $ways } des 36 lancers gardent un { $kept }.</b> Cela fait { $chance }. Un dé seul le donne 6 fois sur 36, soit { $alone }.
}
two_dice_pairs = <b>{ $ways } des 36 lancers sont une paire.</b> Cela fait { $chance }. Une paire marque son bonus et ne garde aucun dé.
head_to_head = Face à face
head_to_head_alike = Le tour d’une personne contre celui d’une autre.
head_to_head_unlike = { $has_one_die ->
    [on] { $rival ->
        [you] Un tour de chaque côté : { $who } (un dé à la fois) contre toi (tous les dés).
       *[other] Un tour de chaque côté : { $who } (un dé à la fois) contre { $rival } (tous les dés).
    }
   *[off] { $rival ->
        [you] Un tour de chaque côté : { $who } (tous les dés) contre toi (un dé à la fois).
       *[other] Un tour de chaque côté : { $who } (tous les dés) contre { $rival } (un dé à la fois).
    }
}
win = Victoire
tie = Égalité
lose = Défaite
tied_round_worst = Égalité au pire score dans une manche à { $players }
tied_round_best = Égalité au meilleur score dans une manche à { $players }
tie_among_rounds = { $rounds ->
    [one] Au moins une égalité en { $rounds } manche à { $players }
   *[other] Au moins une égalité en { $rounds } manches à { $players }
}
tie_in_match_of = { $rounds ->
    [one] Au moins une égalité dans une partie de { $rounds } manche
   *[other] Au moins une égalité dans une partie de { $rounds } manches
}
tie_in_match = Au moins une égalité dans une partie
every_score = Tous les scores
how_scores_fare = Ce que vaut chaque score
ways_out_of = Cas sur { NUMBER($outcomes) }
that_or_better = Ou mieux
score_wins = Gagne
score_ties = Égale
score_loses = Perd
about_rivals = { $rivals ->
    [one] Gagne, égale et perd valent pour une manche contre { $rivals } adversaire : seul meilleur score, meilleur score partagé, ou score battu.
   *[other] Gagne, égale et perd valent pour une manche contre { $rivals } adversaires : seul meilleur score, meilleur score partagé, ou score battu.
}
