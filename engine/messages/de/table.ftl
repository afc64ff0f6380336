call_one_die = Jeder Würfel <b>zählt</b>
call_keep = { $keep ->
    [high] Wirf und behalte den <b>höchsten</b>
   *[low] Wirf und behalte den <b>niedrigsten</b>
}
call_to_be_safe = Schlag <b>{ $score }</b>, dann bist du sicher
call_to_beat = <b>{ $score }</b> ist zu schlagen
call_winning_turn = Ein Zug mit <b>{ $score }</b> gewinnt die Partie

faces_some = eine { $faces }
faces_all_but = alles außer einer { $face }
needs_to_win = { $who ->
    [you] Du brauchst <b>{ $faces }</b> zum Sieg
   *[other] { $who } braucht <b>{ $faces }</b> zum Sieg
}
needs_to_draw = { $who ->
    [you] Du brauchst <b>{ $faces }</b> fürs Unentschieden
   *[other] { $who } braucht <b>{ $faces }</b> fürs Unentschieden
}
needs_to_reach = { $who ->
    [you] Du brauchst <b>{ $faces }</b> für die { $target }
   *[other] { $who } braucht <b>{ $faces }</b> für die { $target }
}
needs_to_beat = { $who ->
    [you] Du brauchst <b>{ $faces }</b> zum Sieg über { $score }
   *[other] { $who } braucht <b>{ $faces }</b> zum Sieg über { $score }
}
needs_to_tie = { $who ->
    [you] Du brauchst <b>{ $faces }</b> zum Gleichstand mit { $score }
   *[other] { $who } braucht <b>{ $faces }</b> zum Gleichstand mit { $score }
}
settled_against = { $will_do ->
    [on] <b>Jeder Wurf</b> schlägt { $score }
   *[off] <b>Kein Wurf</b> schlägt { $score }
}
settled_match = { $who ->
    [you] Mit <b>jedem Wurf</b> gewinnst du die Partie
   *[other] Mit <b>jedem Wurf</b> gewinnt { $who } die Partie
}

deciding_round = Entscheidungsrunde
last_round = Letzte Runde
match_point = { $who ->
    [you] Matchball für dich
   *[other] Matchball: { $who }
}
match_clinched = { $who ->
    [you] Dein Sieg steht fest
   *[other] Der Sieg von { $who } steht fest
}
extra_turn = { $stage }: { $seats }

throw_real = Wirf { $dice } Würfel
whose_turn_real = { $who ->
    [you] Du bist dran: Wirf { $dice } Würfel
   *[other] { $who } ist dran: Wirf { $dice } Würfel
}
enter_faces = Wirf { $dice } Würfel und gib die Augen ein

roll = { $dice } Würfel werfen
roll_last = Letzter Würfel
roll_off = Auswürfeln, wer beginnt
roll_unknown = Würfeln
new_match = Neue Partie
may_play_again = Der Knopf heißt jetzt Neue Partie.
share_match = Partie teilen
try_chase = Jagd probieren
skip_to_result = Zum Ergebnis
may_skip = Du kannst zum Ergebnis springen.
step_first = Anfang
step_back = Zurück
step_forward = Weiter
step_last = Ende
take_back = Zurück
pause = Pause
resume = Weiter
skip = Vor
on_the_felt = Auf dem Filz:
keep_die = { $pips } behalten
answer_box = Ergebnis
key_erase = Löschen
key_check = Prüfen
details = Details
formula = { $scoring ->
    [addition] { $dice ->
        [2] erster + zweiter
        [4] 1. + 2. + 3. + 4. Würfel
       *[3] 1. + 2. + 3. Würfel
    }
   *[multiplication] { $dice ->
        [2] erster × zweiter
        [4] (1. + 2. + 3.) × 4. Würfel
       *[3] (1. + 2.) × 3. Würfel
    }
}
locked_in_replay = In einer Wiederholung gesperrt.
locked_by_bonuses = Gesperrt: Boni gibt es nur mit Addition.
locked_until_end = Bis zum Ende der Partie gesperrt.
switch_scoring = { $scoring ->
    [addition] Drücken, um zur Multiplikation zu wechseln.
   *[multiplication] Drücken, um zur Addition zu wechseln.
}
replay = Wiederholung
replay_progress = Wurf { $shown } von { $all }
replay_stops = Ende der Wiederholung
play_on = Weiter
playing_on = Es geht weiter
playing_on_since = Neue Würfel nach Wurf { $given }
leave_replay = Zu meiner Partie
embed_back = Zurück
open_full_game = Das ganze Spiel öffnen
no_dice = Der Zufallsgenerator dieses Browsers (Web Crypto) hat versagt, daher wurde nicht gewürfelt. Die Partie ist unverändert: Versuche es noch einmal.

round_number = Runde { $round }
round_of = Runde { $round } von { $rounds }
this_turn = Im Zug { $total }
record_line = Bilanz { $score }
aim_pot = Topf { $pot }
aim_still_in = Noch { $count } dabei
score_line = { $measure ->
    [rounds] Stand { $score }
    [points] Punkte { $score }
    [counters] Chips { $score }
   *[total] Summe { $score }
}
standings_spoken = { $measure }: { $seats }
measure_name = { $measure ->
    [rounds] Runden
    [points] Punkte
    [counters] Chips
   *[total] Summen
}
leaders = In Führung
final_standings = Endstand
seat_out = Raus
seat_place = Rang { $rank }.
seat_standing = { $measure ->
    [rounds] { $count ->
        [1] { $who }: { $count } Runde gewonnen.
       *[other] { $who }: { $count } Runden gewonnen.
    }
    [points] { $count ->
        [1] { $who }: { $count } Punkt.
       *[other] { $who }: { $count } Punkte.
    }
    [counters] { $count ->
        [0] { $who }: ausgeschieden.
        [1] { $who }: noch 1 Chip.
       *[other] { $who }: noch { $count } Chips.
    }
   *[total] { $who }: Gesamtsumme { $count }.
}
seat_scored = Ergebnis { $score }.
seat_grand_total = Gesamtsumme { $total }.
seat_leader = In Führung.
seat_tied = Im Stechen.
seat_so_far = Bisher { $score }.
total_in_brief = Summe { $total }
bonus_three_alike = Dreierpasch
bonus_pair = Pasch
seat_in_tie = sticht
total_to_beat = Beste Summe
worst_so_far = Schlusslicht
to_beat = Zu schlagen

round_table = Runden
round_table_scroller = Ergebnisse
result_heading = { $measure ->
    [counters] Verliert Chip
    [total] Führung
   *[other] Sieg
}
grand_total = Summe
cell_with_pot = { $who } + Topf mit { $pot }
cell_tie = Gleich
cell_share = Geteilt: { $names }
cell_carried = Gleich, Topf { $pot }
cell_leaders = { $names }, { $total }
cell_counters = { $left ->
    [0] { $who }, raus
   *[other] { $who }, noch { $left }
}
seat_with_score = { $who } ({ $score })
earlier_ties = { NUMBER($count) }-mal Gleichstand
passes_then = { $earlier }; dann { $later }
rounds_left_out = Die ersten { $count } Runden stehen in der CSV-Datei, unter Teilen.
log = Verlauf
log_scroller = Ereignisse
log_is_empty = Hier wird jeder Wurf notiert.

chance_to_win = <b>{ $chance }</b> auf Sieg
chance_safe = <b>{ $chance }</b> sicher
chance_this_round = <b>{ $chance }</b> Runde
chance_for = { $who ->
    [you] für dich
   *[other] für { $who }
}
chance_of_match = Sieg in der Partie: { $chance }
chance_to_stay_safe = { $who ->
    [you] Deine Chance, keinen Chip zu verlieren: { $chance }
   *[other] Chance für { $who }, keinen Chip zu verlieren: { $chance }
}
chance_in_extra_round = { $who ->
    [you] Deine Chance in der Extrarunde: { $chance }
   *[other] Chance für { $who } in der Extrarunde: { $chance }
}
chance_of_round = { $who ->
    [you] Deine Chance auf diese Runde: { $chance }
   *[other] Chance für { $who } auf diese Runde: { $chance }
}
turn_beats = { $who ->
    [you] Deine { $score } schlägt { $share } aller Züge
   *[other] Die { $score } von { $who } schlägt { $share } aller Züge
}

this_match = Diese Partie
chances = Chancen
swing_spoken = Deine Siegchance, Zug für Zug: { $chances }
swing_caption = So schwankte deine Siegchance, Zug für Zug. Die Striche markieren 50 %.
end_match = Beenden
end_match_title = Diese Partie beenden?
end_match_warning = Die bisherigen Ergebnisse werden verworfen, und derselbe Tisch beginnt von vorn.
end_match_yes = Partie beenden
end_match_no = Weiterspielen
setting_language = Sprache
language_of_browser = Wie der Browser
setting_theme = Aussehen
theme_name = { $theme ->
    [light] Hell
    [dark] Dunkel
   *[auto] Wie das Gerät
}
setting_pace = Tempo
pace_name = { $pace ->
    [relaxed] Ruhig
    [instant] Sofort
   *[brisk] Flott
}
setting_sound = Ton: Klappern und Klacken
setting_odds = Chancen beim Spielen zeigen
