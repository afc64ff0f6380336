language_name = Français
language_direction = ltr
language_missing = Le français n’a pas pu être téléchargé : le jeu est en anglais pour le moment.
game_title = Going to Boston
game_short_title = Boston
seat_you = Toi
seat_computer = Ordi
seat_computer_numbered = Ordi { $number }
seat_player = N° { $number }
seat_first_at_table = N° 1 (table { $table })
many_players = { $count } personnes
list_comma = { $first }, { $next }
two_sentences = { $first } { $next }
list_and = { $first } et { $last }
list_or = { $first } ou { $last }
list_more = { $count } de plus
list_others = d’autres
quoted = « { $text } »
as_sentence = { $words }.
cancel = Annuler
close = Fermer
reset = Effacer
today_at = Aujourd’hui, { $time }
yesterday = Hier
dice_count = { $dice ->
    [one] { $dice } dé
   *[other] { $dice } dés
}
turn_count = { $turns ->
    [one] { NUMBER($turns) } tour
   *[other] { NUMBER($turns) } tours
}
die_kept = { $pips }, gardé
scoring_name = { $scoring ->
    [addition] Addition
   *[multiplication] Multiplication
}
round = Manche
stage_name = { $stage ->
    [roll-off] Tirage au sort
    [tie-break] Barrage
    [extra-round] Prolongation
   *[round] Manche
}
