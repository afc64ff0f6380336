game_classic = Klassische Partie
game_chase = Jagd
game_race = Rennen bis { $target }
game_lives = Leben
game_running_total = Laufende Summe
game_low = Boston tief
game_ace_seven = Eins zählt sieben
game_carry_over = Mit Topf
game_best_of_five = Best of 5
game_best_of_seven = Best of 7
game_first_to = Bis { $target }
game_single_turn = Ein Zug
game_five_rounds = Fünf Runden
game_table = Tischspiel
about_game = { $game ->
    [classic] Zählt für deine Bilanz
    [multiplication] Mal den letzten Würfel
    [chase] Du würfelst zuletzt
    [running-total] Alles wird addiert
    [race] Addieren bis ins Ziel
    [lives] Schlusslicht verliert Chip
    [low] Der niedrigste bleibt
    [ace-seven] Die Eins ist am besten
    [carry-over] Gleichstand füllt den Topf
   *[table] Runde für Runde
}

title_with_scoring = { $scoring ->
    [addition] { $title }, Addition
   *[multiplication] { $title }, Multiplikation
}
title_with_practice = { $practice ->
    [pick] { $title }, Auswählen üben
   *[on] { $title }, Üben
}
title_with_real_dice = { $title }, echte Würfel
title_with_house_rules = { $title }, mit Hausregeln
title_with_detail = { $title }: { $detail }
players_and_others = { $first }, { $second }, { $third } und { $others } weitere
match_progress = { $players }, Runde { $round }

rule_add = { $keep ->
    [high] Wirf { $dice } Würfel, behalte jedes Mal den höchsten und zähle sie zusammen.
   *[low] Wirf { $dice } Würfel, behalte jedes Mal den niedrigsten und zähle sie zusammen.
}
rule_multiply = { $dice ->
    [2] { $keep ->
        [high] Wirf 2 Würfel, behalte jedes Mal den höchsten und multipliziere sie.
       *[low] Wirf 2 Würfel, behalte jedes Mal den niedrigsten und multipliziere sie.
    }
   *[other] { $keep ->
        [high] Wirf { $dice } Würfel, behalte jedes Mal den höchsten und multipliziere die Summe der anderen mit dem letzten.
       *[low] Wirf { $dice } Würfel, behalte jedes Mal den niedrigsten und multipliziere die Summe der anderen mit dem letzten.
    }
}
rule_ace = Die Eins zählt sieben.
rule_bonuses = Ein Dreierpasch im ersten Wurf beendet den Zug mit 30, ein Pasch im zweiten mit dem ersten behaltenen Würfel + 15.
rule_one_die = { $bonuses ->
    [on] Immer nur ein Würfel und damit kein Bonus: { $names }.
   *[off] Immer nur ein Würfel: { $names }.
}
rule_rounds = { $keep ->
    [high] { $rounds ->
        [one] Das höchste Ergebnis einer Runde bringt einen Punkt, und wer nach { $rounds } Runde die meisten Punkte hat, gewinnt.
       *[other] Das höchste Ergebnis einer Runde bringt einen Punkt, und wer nach { $rounds } Runden die meisten Punkte hat, gewinnt.
    }
   *[low] { $rounds ->
        [one] Das niedrigste Ergebnis einer Runde bringt einen Punkt, und wer nach { $rounds } Runde die meisten Punkte hat, gewinnt.
       *[other] Das niedrigste Ergebnis einer Runde bringt einen Punkt, und wer nach { $rounds } Runden die meisten Punkte hat, gewinnt.
    }
}
rule_first_to = { $keep ->
    [high] { $target ->
        [one] Das höchste Ergebnis einer Runde bringt einen Punkt, und wer zuerst { $target } Punkt hat, gewinnt.
       *[other] Das höchste Ergebnis einer Runde bringt einen Punkt, und wer zuerst { $target } Punkte hat, gewinnt.
    }
   *[low] { $target ->
        [one] Das niedrigste Ergebnis einer Runde bringt einen Punkt, und wer zuerst { $target } Punkt hat, gewinnt.
       *[other] Das niedrigste Ergebnis einer Runde bringt einen Punkt, und wer zuerst { $target } Punkte hat, gewinnt.
    }
}
rule_total = { $keep ->
    [high] { $rounds ->
        [one] Die höchste Gesamtsumme nach { $rounds } Runde gewinnt.
       *[other] Die höchste Gesamtsumme nach { $rounds } Runden gewinnt.
    }
   *[low] { $rounds ->
        [one] Die niedrigste Gesamtsumme nach { $rounds } Runde gewinnt.
       *[other] Die niedrigste Gesamtsumme nach { $rounds } Runden gewinnt.
    }
}
rule_race = { $finish ->
    [at-once] Wer zuerst { $target } erreicht, gewinnt sofort, auch mitten in der Runde.
   *[round] Erreicht eine Summe { $target }, wird die Runde zu Ende gespielt, und die höchste gewinnt.
}
rule_counters = { $lives ->
    [one] Alle haben { $lives } Chip.
   *[other] Alle haben { $lives } Chips.
}
rule_lives = { $keep ->
    [high] Das niedrigste Ergebnis einer Runde kostet einen, und wer übrig bleibt, gewinnt.
   *[low] Das höchste Ergebnis einer Runde kostet einen, und wer übrig bleibt, gewinnt.
}
rule_lives_tie = Haben mehrere dieses Ergebnis, machen sie noch einen Zug, und der schlechteste kostet den Chip.
rule_last_pot = Bei Gleichstand in der letzten Runde gibt es ein Stechen.
rule_ties = { $ties ->
    [again] Bei Gleichstand in einer Runde gibt es ein Stechen.
    [split] Bei Gleichstand in einer Runde wird der Punkt geteilt.
    [carry] Bei Gleichstand in einer Runde kommt der Punkt in einen Topf für den nächsten Rundensieg.
   *[nobody] Bei Gleichstand in einer Runde punktet niemand.
}
rule_level_total = Bei Gleichstand am Ende entscheidet die Gesamtsumme. Ist auch sie gleich, endet die Partie unentschieden.
rule_level_draw = Bei Gleichstand am Ende ist die Partie unentschieden.
rule_level_round = Bei Gleichstand am Ende gibt es eine Extrarunde.
rule_first = { $first ->
    [seat] { $rotates ->
        [on] Der erste Platz beginnt, danach wandert der Start nach links.
       *[off] Der erste Platz beginnt.
    }
   *[roll-off] { $rotates ->
        [on] Wer beginnt, wird ausgewürfelt, danach wandert der Start nach links.
       *[off] Wer beginnt, wird ausgewürfelt.
    }
}
now_in_force = Es gilt: { $title }

who_is_playing = Wer spielt?
who_computer = Gegen den Computer
who_friends = Mit anderen
who_practice = Rechnen üben
several_practise = Mehrere wechseln sich ab
which_level = Welche Stufe?
level_title = { $level ->
    [pick] Den höchsten wählen
    [add-two] Zwei Würfel addieren
    [add-three] Drei Würfel addieren
   *[multiply] Malnehmen
}
about_level = { $level ->
    [pick] Noch ohne Rechnen
    [add-two] Summen bis 12
    [add-three] Summen bis 18
   *[multiply] Bis 12 mal 6
}
who_practises = Wer übt?
everyone_practises = Alle
learners_legend = Hake an, wer gefragt wird. Die anderen würfeln nur.
which_game = Welches Spiel?
match_length = Länge
real_dice_switch = Echte Würfel: Tippe ein, was du wirfst
more_games = Mehr Spiele
more_games_hint = Tief, Eins zählt sieben …
more_games_chosen = ✓ { $title }
house_rules = Hausregeln
brief_rules = { $real ->
    [on] { $length }, { $dice } echte Würfel
   *[off] { $length }, { $dice } Würfel
}
brief_rounds = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}
brief_counters = { $lives ->
    [one] { $lives } Chip
   *[other] { $lives } Chips
}
one_die_legend = Immer nur ein Würfel, als Handicap
start = Los
rule_label = { $option ->
    [goal] Spielziel
    [rounds] Runden
    [target] Ziel
    [lives] Chips pro Person
    [finish] Ist das Ziel erreicht
    [dice] Würfel
    [scoring] Wertung
    [keep] Behalten
    [ace] Die Eins zählt
    [ties] Gleiche Runde
    [level] Gleiche Partie
    [first] Wer beginnt
    [bonuses] Boni für Dreierpasch und Pasch
    [rotate] Der Start wandert jede Runde nach links
   *[other] { $option }
}
choice_of_goal = { $choice ->
    [first-to] Zuerst bei einer Punktzahl
    [total] Beste Gesamtsumme
    [race] Rennen zu einer Summe
    [lives] Leben
   *[rounds] Die meisten Punkte
}
choice_of_finish = { $choice ->
    [at-once] Das Rennen endet sofort
   *[round] Runde zu Ende spielen
}
choice_of_dice = { $choice ->
    [2] Zwei
    [4] Vier
   *[3] Drei
}
choice_of_keep = { $choice ->
    [low] Den niedrigsten
   *[high] Den höchsten
}
choice_of_ace = { $choice ->
    [7] Sieben
   *[1] Eins
}
choice_of_ties = { $choice ->
    [again] Stechen
    [split] Wird geteilt
    [carry] Kommt in den Topf
   *[nobody] Niemand punktet
}
choice_of_level = { $choice ->
    [round] Extrarunde
   *[total] Gesamtsumme zählt
}
choice_of_first = { $choice ->
    [roll-off] Wird ausgewürfelt
   *[seat] Der erste Platz
}
form_low_race = Im Rennen kann man nicht den niedrigsten Würfel behalten: Wer am schlechtesten würfelt, wäre zuerst am Ziel. Behalte den höchsten oder wähle ein anderes Spiel.
form_bonuses = Boni sind für drei Würfel, Addition und eine Eins gemacht, die eins zählt. Wähle das oder schalte die Boni aus.
form_no_learner = Es ist niemand zum Üben übrig. Hake unter „Wer übt?“ jemanden an.
form_number = „{ $label }“ braucht eine ganze Zahl von { $least } bis { $most }.
form_long_names = Ein Name darf bis zu { $most } Zeichen haben. Kürze { $names }.
name_in_seat = { $name } auf Platz { $seat }

number_of_players = Zahl der Mitspielenden
seats_advice = + Name oder Liste
arrange_seats = { $is_open ->
    [on] Fertig
   *[off] Reihenfolge und Computer
}
add_player = Person hinzufügen
seat_name_box = Name auf Platz { $seat }
seat_computer_box = Computer auf Platz { $seat }
seat_up = Platz { $seat } nach oben
seat_down = Platz { $seat } nach unten
seat_remove = Platz { $seat } entfernen

waiting = Offene Partien
waiting_count = { $count ->
    [one] { NUMBER($count) } Partie
   *[other] { NUMBER($count) } Partien
}
start_afresh = Neu beginnen
start_afresh_named = Neu beginnen: { $game }
start_afresh_warning = Neu beginnen? Diese Partie wird verworfen und zählt nicht ({ $game }).
start_afresh_yes = Ja, neu beginnen
remove = Entfernen
remove_named = Entfernen: { $game }
remove_warning = Diese Partie entfernen? Sie wird verworfen und zählt nicht ({ $game }).
remove_yes = Ja, entfernen
keep_match = Behalten
match_removed = Die Partie wurde entfernt.
carries_on = Damit geht deine Partie in Runde { $round } weiter.
same_players = Dieselben Personen, mit { $changes }
name_for_name = { $now } statt { $before }
show_all = Alle { NUMBER($all) } zeigen
show_more = { $more } weitere von { NUMBER($all) } zeigen
show_fewer = Weniger zeigen

pasted_title = Eingefügte Tabelle
pasted_cells = Zellen
pasted_use = Übernehmen
pasted_each_row = Jede Zeile ist
pasted_one_name = Ein Name
pasted_surname_first = Ein Name, Nachname zuerst
pasted_name_in_each_cell = Ein Name pro Zelle
pasted_how_many = Anzahl, für eine Strichliste
pasted_how_many_tag = Anzahl
pasted_no_tally = Keine Strichliste
pasted_tick_names = Hake die Spalten und Zeilen mit den Namen an.
pasted_tick_scores = Hake die Spalten und Zeilen mit den Ergebnissen an.
pasted_is_open = Übernimm erst die eingefügte Tabelle oder brich ab.
pasted_column = Spalte { $number }: { $text }
pasted_row = Zeile { $number }: { $text }
pasted_too_many_chars = Das ist zu lang: Höchstens { NUMBER($most) } Zeichen sind möglich. Nichts wurde geändert.
pasted_too_many_rows = Das ist zu lang: Höchstens { NUMBER($most) } Zeilen sind möglich. Nichts wurde geändert.
pasted_too_many_cells = Diese Tabelle ist zu groß: Höchstens { NUMBER($most) } Zellen sind möglich. Nichts wurde geändert.
pasted_too_many_turns = Diese Strichliste ist zu groß: Höchstens { NUMBER($most) } Züge sind möglich.
pasted_seats = { $count ->
    [one] { NUMBER($count) } Platz
   *[other] { NUMBER($count) } Plätze
}
pasted_seated = { $count } Namen eingetragen.
pasted_left_over = Ein Tisch hat bis zu { $most } Plätze, daher bleibt keiner für { $names }. Wähle { NUMBER($count) } Namen ab.
pasted_added_to = { $turns ->
    [one] Sie kommen zu dem einen Zug im Feld hinzu.
   *[other] Sie kommen zu den { NUMBER($turns) } Zügen im Feld hinzu.
}
