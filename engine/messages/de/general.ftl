language_name = Deutsch
language_direction = ltr
language_missing = Deutsch konnte nicht geladen werden, daher ist das Spiel vorerst auf Englisch.
game_title = Going to Boston
game_short_title = Boston
seat_you = Du
seat_computer = Computer
seat_computer_numbered = Computer { $number }
seat_player = Person { $number }
seat_first_at_table = Person 1 (Tisch { $table })
many_players = { $count } Mitspielende
list_comma = { $first }, { $next }
two_sentences = { $first } { $next }
list_and = { $first } und { $last }
list_or = { $first } oder { $last }
list_more = { $count } weitere
list_others = weitere
quoted = „{ $text }“
as_sentence = { $words }.
cancel = Abbrechen
close = Schließen
reset = Löschen
today_at = Heute, { $time }
yesterday = Gestern
dice_count = { $dice } Würfel
turn_count = { $turns ->
    [one] { NUMBER($turns) } Zug
   *[other] { NUMBER($turns) } Züge
}
die_kept = { $pips }, behalten
scoring_name = { $scoring ->
    [addition] Addition
   *[multiplication] Multiplikation
}
round = Runde
stage_name = { $stage ->
    [roll-off] Auswürfeln
    [tie-break] Stechen
    [extra-round] Extrarunde
   *[round] Runde
}
