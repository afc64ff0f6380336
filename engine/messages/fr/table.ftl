call_one_die = Chaque dé est <b>gardé</b>
call_keep = { $keep ->
    [high] Lance, et garde le <b>plus fort</b>
   *[low] Lance, et garde le <b>plus faible</b>
}
call_to_be_safe = Bats <b>{ $score }</b> pour être à l’abri
call_to_beat = <b>{ $score }</b> à battre
call_winning_turn = Un tour à <b>{ $score }</b> gagne la partie

faces_some = un { $faces }
faces_all_but = tout sauf un { $face }
needs_to_win = { $who ->
    [you] Il te faut <b>{ $faces }</b> pour gagner la partie
   *[other] Il faut à { $who } <b>{ $faces }</b> pour gagner la partie
}
needs_to_draw = { $who ->
    [you] Il te faut <b>{ $faces }</b> pour faire match nul
   *[other] Il faut à { $who } <b>{ $faces }</b> pour faire match nul
}
needs_to_reach = { $who ->
    [you] Il te faut <b>{ $faces }</b> pour atteindre { $target }
   *[other] Il faut à { $who } <b>{ $faces }</b> pour atteindre { $target }
}
needs_to_beat = { $who ->
    [you] Il te faut <b>{ $faces }</b> pour battre { $score }
   *[other] Il faut à { $who } <b>{ $faces }</b> pour battre { $score }
}
needs_to_tie = { $who ->
    [you] Il te faut <b>{ $faces }</b> pour égaler { $score }
   *[other] Il faut à { $who } <b>{ $faces }</b> pour égaler { $score }
}
settled_against = { $will_do ->
    [on] <b>N’importe quel dé</b> bat { $score }
   *[off] <b>Aucun dé</b> ne bat { $score }
}
settled_match = { $who ->
    [you] Avec <b>n’importe quel dé</b>, tu gagnes la partie
   *[other] Avec <b>n’importe quel dé</b>, { $who } gagne la partie
}

deciding_round = Manche décisive
last_round = Dernière manche
match_point = { $who ->
    [you] Balle de match pour toi
   *[other] Balle de match pour { $who }
}
match_clinched = { $who ->
    [you] Victoire assurée pour toi
   *[other] Victoire assurée pour { $who }
}
extra_turn = { $stage } : { $seats }

throw_real = { $dice ->
    [one] Lance { $dice } dé
   *[other] Lance { $dice } dés
}
whose_turn_real = { $who ->
    [you] { $dice ->
        [one] À toi : lance { $dice } dé
       *[other] À toi : lance { $dice } dés
    }
   *[other] { $dice ->
        [one] À { $who } : lance { $dice } dé
       *[other] À { $who } : lance { $dice } dés
    }
}
enter_faces = { $dice ->
    [one] Lance { $dice } dé et saisis sa face
   *[other] Lance { $dice } dés et saisis chaque face
}

roll = { $dice ->
    [one] Lancer { $dice } dé
   *[other] Lancer { $dice } dés
}
roll_last = Lancer le dernier dé
roll_off = Tirer qui commence
roll_unknown = Lancer les dés
new_match = Nouvelle partie
may_play_again = Le bouton est maintenant Nouvelle partie.
share_match = Partager la partie
try_chase = Essayer la poursuite
skip_to_result = Aller au résultat
may_skip = Tu peux aller au résultat.
step_first = Début
step_back = Avant
step_forward = Après
step_last = Fin
take_back = Annuler
pause = Pause
resume = Suite
skip = Passer
on_the_felt = Sur le tapis :
keep_die = Garder le { $pips }
answer_box = Score
key_erase = Effacer
key_check = Valider
details = Détails
formula = { $scoring ->
    [addition] { $dice ->
        [2] 1er + 2e
        [4] 1er + 2e + 3e + 4e
       *[3] 1er + 2e + 3e
    }
   *[multiplication] { $dice ->
        [2] 1er × 2e
        [4] (1er + 2e + 3e) × 4e
       *[3] (1er + 2e) × 3e
    }
}
locked_in_replay = Bloqué dans une rediffusion.
locked_by_bonuses = Bloqué : les bonus vont avec l’addition.
locked_until_end = Bloqué jusqu’à la fin de la partie.
switch_scoring = { $scoring ->
    [addition] Appuie pour passer à la multiplication.
   *[multiplication] Appuie pour passer à l’addition.
}
replay = Rediffusion
replay_progress = Lancer { $shown } sur { $all }
replay_stops = Fin de la rediffusion
play_on = Continuer
playing_on = La partie continue
playing_on_since = Nouveaux dés après le lancer { $given }
leave_replay = Retour à ma partie
embed_back = Retour
open_full_game = Ouvrir le jeu complet
no_dice = Le générateur de nombres aléatoires de ce navigateur (Web Crypto) a échoué, et aucun dé n’a été lancé. La partie n’a pas changé : réessaie.

round_number = Manche { $round }
round_of = Manche { $round } sur { $rounds }
this_turn = Ce tour { $total }
record_line = Bilan { $score }
aim_pot = Cagnotte { $pot }
aim_still_in = { $count } en jeu
score_line = { $measure ->
    [rounds] Score { $score }
    [points] Points { $score }
    [counters] Jetons { $score }
   *[total] Total { $score }
}
standings_spoken = { $measure } : { $seats }
measure_name = { $measure ->
    [rounds] Manches gagnées
    [points] Points
    [counters] Jetons
   *[total] Totaux généraux
}
leaders = En tête
final_standings = Classement final
seat_out = Fini
seat_place = Rang { $rank }.
seat_standing = { $measure ->
    [rounds] { $count ->
        [one] { $who } : { $count } manche gagnée.
       *[other] { $who } : { $count } manches gagnées.
    }
    [points] { $count ->
        [one] { $who } : { $count } point.
       *[other] { $who } : { $count } points.
    }
    [counters] { $count ->
        [0] { $who } : hors jeu.
        [one] { $who } : il reste { $count } jeton.
       *[other] { $who } : il reste { $count } jetons.
    }
   *[total] { $who } : total général { $count }.
}
seat_scored = Score : { $score }.
seat_grand_total = Total général : { $total }.
seat_leader = En tête.
seat_tied = Au barrage.
seat_so_far = { $score } pour l’instant.
total_in_brief = total { $total }
bonus_three_alike = Brelan
bonus_pair = Paire
seat_in_tie = égal.
total_to_beat = Total à battre
worst_so_far = Le pire score
to_beat = À battre

round_table = Manches
round_table_scroller = Scores
result_heading = { $measure ->
    [counters] Perd un jeton
    [total] En tête
   *[other] Victoire
}
grand_total = Total général
cell_with_pot = { $who } + cagnotte de { $pot }
cell_tie = Égalité
cell_share = Partage : { $names }
cell_carried = Égalité, cagnotte { $pot }
cell_leaders = { $names }, { $total }
cell_counters = { $left ->
    [0] { $who }, hors jeu
   *[other] { $who }, reste { $left }
}
seat_with_score = { $who } ({ $score })
earlier_ties = { $count ->
    [one] { NUMBER($count) } égalité
   *[other] { NUMBER($count) } égalités
}
passes_then = { $earlier } ; puis { $later }
rounds_left_out = Les { $count } premières manches sont dans le CSV, sous Partager.
log = Journal
log_scroller = Événements
log_is_empty = Chaque lancer sera noté ici.

chance_to_win = <b>{ $chance }</b> de gagner
chance_safe = <b>{ $chance }</b> à l’abri
chance_this_round = <b>{ $chance }</b> la manche
chance_for = { $who ->
    [you] pour toi
   *[other] pour { $who }
}
chance_of_match = Gagner la partie : { $chance }
chance_to_stay_safe = { $who ->
    [you] Tes chances de rester à l’abri : { $chance }
   *[other] Chances pour { $who } de rester à l’abri : { $chance }
}
chance_in_extra_round = { $who ->
    [you] Tes chances en prolongation : { $chance }
   *[other] Chances pour { $who } en prolongation : { $chance }
}
chance_of_round = { $who ->
    [you] Tes chances de remporter cette manche : { $chance }
   *[other] Chances pour { $who } de remporter cette manche : { $chance }
}
turn_beats = { $who ->
    [you] Ton { $score } bat { $share } des tours
   *[other] Le { $score } marqué par { $who } bat { $share } des tours
}

this_match = Cette partie
chances = Chances
swing_spoken = Tes chances de gagner, tour par tour : { $chances }
swing_caption = L’évolution de tes chances de gagner, tour par tour. Les tirets marquent 50 %.
end_match = Arrêter
end_match_title = Arrêter cette partie ?
end_match_warning = Les scores seront effacés, et la même table recommencera.
end_match_yes = Arrêter la partie
end_match_no = Continuer à jouer
setting_language = Langue
language_of_browser = Celle du navigateur
setting_theme = Thème
theme_name = { $theme ->
    [light] Clair
    [dark] Sombre
   *[auto] Comme l’appareil
}
setting_pace = Rythme
pace_name = { $pace ->
    [relaxed] Calme
    [instant] Immédiat
   *[brisk] Vif
}
setting_sound = Bruit des dés
setting_odds = Afficher les chances en jeu
