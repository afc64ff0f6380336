game_classic = Partie classique
game_chase = Poursuite
game_race = Course à { $target }
game_lives = Vies
game_running_total = Total cumulé
game_low = Boston au plus bas
game_ace_seven = L’as vaut sept
game_carry_over = Cagnotte
game_best_of_five = Au meilleur des 5
game_best_of_seven = Au meilleur des 7
game_first_to = Jusqu’à { $target }
game_single_turn = Un seul tour
game_five_rounds = Cinq man­ches
game_table = Tablée
about_game = { $game ->
    [classic] Compte dans ton bilan
    [multiplication] Le dernier dé multiplie
    [chase] À toi le dernier dé
    [running-total] Les scores s’ajoutent
    [race] Additionne jusqu’au but
    [lives] Le pire perd un jeton
    [low] Garde le plus faible
    [ace-seven] Le un est le meilleur dé
    [carry-over] Les égalités s’accumulent
   *[table] Manche après manche
}

title_with_scoring = { $scoring ->
    [addition] { $title }, addition
   *[multiplication] { $title }, multiplication
}
title_with_practice = { $practice ->
    [pick] { $title }, exercice de choix
   *[on] { $title }, exercice
}
title_with_real_dice = { $title }, vrais dés
title_with_house_rules = { $title }, avec règles maison
title_with_detail = { $title } : { $detail }
players_and_others = { $first }, { $second }, { $third } et { $others } autres
match_progress = { $players }, manche { $round }

rule_add = { $keep ->
    [high] Lance { $dice } dés, garde chaque fois le plus fort et additionne-les.
   *[low] Lance { $dice } dés, garde chaque fois le plus faible et additionne-les.
}
rule_multiply = { $dice ->
    [2] { $keep ->
        [high] Lance 2 dés, garde chaque fois le plus fort et multiplie-les.
       *[low] Lance 2 dés, garde chaque fois le plus faible et multiplie-les.
    }
   *[other] { $keep ->
        [high] Lance { $dice } dés, garde chaque fois le plus fort et multiplie la somme des autres par le dernier.
       *[low] Lance { $dice } dés, garde chaque fois le plus faible et multiplie la somme des autres par le dernier.
    }
}
rule_ace = Le un vaut sept.
rule_bonuses = Un brelan au premier lancer termine le tour avec 30, et une paire au deuxième le termine avec le premier dé gardé + 15.
rule_one_die = { $bonuses ->
    [on] Un dé à la fois, donc sans bonus, pour { $names }.
   *[off] Un dé à la fois pour { $names }.
}
rule_rounds = { $keep ->
    [high] { $rounds ->
        [one] Le score le plus haut d’une manche marque un point, et qui a le plus de points après { $rounds } manche gagne.
       *[other] Le score le plus haut d’une manche marque un point, et qui a le plus de points après { $rounds } manches gagne.
    }
   *[low] { $rounds ->
        [one] Le score le plus bas d’une manche marque un point, et qui a le plus de points après { $rounds } manche gagne.
       *[other] Le score le plus bas d’une manche marque un point, et qui a le plus de points après { $rounds } manches gagne.
    }
}
rule_first_to = { $keep ->
    [high] { $target ->
        [one] Le score le plus haut d’une manche marque un point, et qui atteint d’abord { $target } point gagne.
       *[other] Le score le plus haut d’une manche marque un point, et qui atteint d’abord { $target } points gagne.
    }
   *[low] { $target ->
        [one] Le score le plus bas d’une manche marque un point, et qui atteint d’abord { $target } point gagne.
       *[other] Le score le plus bas d’une manche marque un point, et qui atteint d’abord { $target } points gagne.
    }
}
rule_total = { $keep ->
    [high] { $rounds ->
        [one] Le total général le plus haut après { $rounds } manche gagne.
       *[other] Le total général le plus haut après { $rounds } manches gagne.
    }
   *[low] { $rounds ->
        [one] Le total général le plus bas après { $rounds } manche gagne.
       *[other] Le total général le plus bas après { $rounds } manches gagne.
    }
}
rule_race = { $finish ->
    [at-once] Le premier total à atteindre { $target } gagne aussitôt, même en pleine manche.
   *[round] Quand un total atteint { $target }, on finit la manche, et le plus haut gagne.
}
rule_counters = { $lives ->
    [one] Tout le monde a { $lives } jeton.
   *[other] Tout le monde a { $lives } jetons.
}
rule_lives = { $keep ->
    [high] Le score le plus bas d’une manche en perd un, et la dernière personne en jeu gagne.
   *[low] Le score le plus haut d’une manche en perd un, et la dernière personne en jeu gagne.
}
rule_lives_tie = En cas d’égalité sur ce score, les ex æquo rejouent un tour, et le pire perd le jeton.
rule_last_pot = Une égalité à la dernière manche se règle par un barrage.
rule_ties = { $ties ->
    [again] Une manche à égalité se règle par un barrage.
    [split] Le point d’une manche à égalité est partagé.
    [carry] Le point d’une manche à égalité va dans une cagnotte pour la victoire suivante.
   *[nobody] Une manche à égalité ne rapporte rien.
}
rule_level_total = Une partie à égalité se décide au total général, et elle est nulle s’il est égal aussi.
rule_level_draw = Une partie à égalité est nulle.
rule_level_round = Une partie à égalité va en prolongation.
rule_first = { $first ->
    [seat] { $rotates ->
        [on] La première place commence, puis le départ passe à gauche.
       *[off] La première place commence.
    }
   *[roll-off] { $rotates ->
        [on] Un tirage au sort désigne qui commence, puis le départ passe à gauche.
       *[off] Un tirage au sort désigne qui commence.
    }
}
now_in_force = En vigueur : { $title }

who_is_playing = Qui joue ?
who_computer = Contre l’ordinateur
who_friends = À plusieurs
who_practice = S’exercer au calcul
several_practise = Plusieurs, à tour de rôle
which_level = Quel niveau ?
level_title = { $level ->
    [pick] Choisir le plus fort
    [add-two] Ajouter deux dés
    [add-three] Ajouter trois dés
   *[multiply] Multiplier
}
about_level = { $level ->
    [pick] Sans calcul
    [add-two] Sommes jusqu’à 12
    [add-three] Sommes jusqu’à 18
   *[multiply] Jusqu’à 12 fois 6
}
who_practises = Qui s’exerce ?
everyone_practises = Tout le monde
learners_legend = Coche qui doit répondre. Les autres ne font que lancer.
which_game = Quel jeu ?
match_length = Durée
real_dice_switch = Vrais dés : saisis les faces obtenues
more_games = Autres jeux
more_games_hint = Au plus bas, as à sept…
more_games_chosen = ✓ { $title }
house_rules = Règles maison
brief_rules = { $real ->
    [on] { $length }, { $dice } vrais dés
   *[off] { $length }, { $dice } dés
}
brief_rounds = { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
}
brief_counters = { $lives ->
    [one] { $lives } jeton
   *[other] { $lives } jetons
}
one_die_legend = Un dé à la fois, comme handicap
start = Commencer
rule_label = { $option ->
    [goal] But du jeu
    [rounds] Manches
    [target] Objectif
    [lives] Jetons par personne
    [finish] Objectif atteint
    [dice] Dés
    [scoring] Calcul
    [keep] On garde
    [ace] Le un vaut
    [ties] Manche à égalité
    [level] Partie à égalité
    [first] Qui commence
    [bonuses] Bonus pour un brelan et une paire
    [rotate] Le départ passe à gauche à chaque manche
   *[other] { $option }
}
choice_of_goal = { $choice ->
    [first-to] Un nombre de points
    [total] Meilleur total général
    [race] Course à un total
    [lives] Vies
   *[rounds] Le plus de points
}
choice_of_finish = { $choice ->
    [at-once] La course s’arrête
   *[round] On finit la manche
}
choice_of_dice = { $choice ->
    [2] Deux
    [4] Quatre
   *[3] Trois
}
choice_of_keep = { $choice ->
    [low] Le dé le plus faible
   *[high] Le dé le plus fort
}
choice_of_ace = { $choice ->
    [7] Sept
   *[1] Un
}
choice_of_ties = { $choice ->
    [again] Barrage
    [split] Point partagé
    [carry] Point en cagnotte
   *[nobody] Personne ne marque
}
choice_of_level = { $choice ->
    [round] Prolongation
   *[total] Au total général
}
choice_of_first = { $choice ->
    [roll-off] Tirage au sort
   *[seat] La première place
}
form_low_race = On ne peut pas garder le dé le plus faible dans une course : les pires lancers arriveraient les premiers. Garde le plus fort, ou choisis un autre jeu.
form_bonuses = Les bonus sont faits pour trois dés, l’addition et un as qui vaut un. Choisis ces règles, ou retire les bonus.
form_no_learner = Il ne reste personne pour s’exercer. Coche quelqu’un sous « Qui s’exerce ? ».
form_number = « { $label } » demande un nombre entier de { $least } à { $most }.
form_long_names = Un nom peut avoir jusqu’à { $most } caractères. Raccourcis { $names }.
name_in_seat = { $name } à la place { $seat }

number_of_players = Nombre de personnes
seats_advice = + Nom ou liste
arrange_seats = { $is_open ->
    [on] Terminé
   *[off] Ordre et ordinateurs
}
add_player = Ajouter quelqu’un
seat_name_box = Nom à la place { $seat }
seat_computer_box = Ordinateur à la place { $seat }
seat_up = Monter la place { $seat }
seat_down = Descendre la place { $seat }
seat_remove = Retirer la place { $seat }

waiting = Parties en attente
waiting_count = { $count ->
    [one] { NUMBER($count) } partie
   *[other] { NUMBER($count) } parties
}
start_afresh = Recommencer
start_afresh_named = Recommencer : { $game }
start_afresh_warning = Recommencer ? Cette partie sera effacée et ne comptera pas ({ $game }).
start_afresh_yes = Oui, recommencer
remove = Retirer
remove_named = Retirer : { $game }
remove_warning = Retirer cette partie ? Elle sera effacée et ne comptera pas ({ $game }).
remove_yes = Oui, retirer
keep_match = La garder
match_removed = La partie a été retirée.
carries_on = Cela reprend ta partie, à la manche { $round }.
same_players = Mêmes personnes, avec { $changes }
name_for_name = { $now } pour { $before }
show_all = Tout afficher ({ NUMBER($all) })
show_more = En afficher { $more } de plus sur { NUMBER($all) }
show_fewer = En afficher moins

pasted_title = Tableau collé
pasted_cells = Cellules
pasted_use = Utiliser
pasted_each_row = Chaque ligne est
pasted_one_name = Un nom
pasted_surname_first = Un nom, nom de famille en premier
pasted_name_in_each_cell = Un nom par cellule
pasted_how_many = Effectif, pour un décompte
pasted_how_many_tag = effectif
pasted_no_tally = Pas de décompte
pasted_tick_names = Coche les colonnes et les lignes qui contiennent les noms.
pasted_tick_scores = Coche les colonnes et les lignes qui contiennent les scores.
pasted_is_open = Utilise ou annule d’abord le tableau collé.
pasted_column = Colonne { $number } : { $text }
pasted_row = Ligne { $number } : { $text }
pasted_too_many_chars = C’est trop long : le maximum de caractères est { NUMBER($most) }. Rien n’a changé.
pasted_too_many_rows = C’est trop long : le maximum de lignes est { NUMBER($most) }. Rien n’a changé.
pasted_too_many_cells = Ce tableau est trop grand : le maximum de cellules est { NUMBER($most) }. Rien n’a changé.
pasted_too_many_turns = Ce décompte est trop grand : le maximum de tours est { NUMBER($most) }.
pasted_seats = { $count ->
    [one] { NUMBER($count) } place
   *[other] { NUMBER($count) } places
}
pasted_seated = { $count } noms placés.
pasted_left_over = { $count ->
    [one] Une table a au plus { $most } places, et il n’en reste pas pour { $names }. Décoche { NUMBER($count) } nom.
   *[other] Une table a au plus { $most } places, et il n’en reste pas pour { $names }. Décoche { NUMBER($count) } noms.
}
pasted_added_to = { $turns ->
    [one] Ils s’ajoutent à { NUMBER($turns) } tour déjà dans le champ.
   *[other] Ils s’ajoutent aux { NUMBER($turns) } tours déjà dans le champ.
}
