link_to = Link für
link_to_rules = Diese Regeln
link_to_match = Diese Partie
share_about = { $view ->
    [play] Wer den Link öffnet, bekommt eine neue Partie nach diesen Regeln.
   *[other] Wer den Link öffnet, bekommt diese Seite, für diese Regeln.
    [teach] Wer den Link öffnet, bekommt diesen Stundenentwurf.
}
link = Link
copy = Kopieren
copy_link = Link kopieren
copied = Kopiert.
copy_by_hand = Dieser Browser kopiert es nicht für dich. Es ist markiert: Kopiere es von Hand.
send_link = Senden …
qr_code = QR-Code
qr_code_label = QR-Code für den Link
qr_too_long = Dieser Link ist zu lang für einen QR-Code. Kopiere ihn oder teile nur die Regeln.
embed_this_game = Dieses Spiel einbetten
download_csv = Partie als CSV speichern
csv_separator = { $has_decimal_comma ->
    [on] ;
   *[off] ;
}
csv_truth_values = wahr falsch
csv_months = januar jänner februar märz mrz april mai juni juli august september sept oktober november dezember
csv_headings = Runde,Phase,Platz,Name,Wurf 1,Wurf 2,Wurf 3,Wurf 4,Rechnung,Ergebnis

boast_heading = Going to Boston: { $result }
boast_win_by = Ich siege { $score }
boast_win = Ich schlage { $rivals }
boast_me = Ich
boast_markers = { $markers } { $who }
boast_count = { $who }: { $count }
result_box = Ergebnis
copy_result = Ergebnis kopieren

score_sheet = Spielzettel
print_sheet = Spielzettel drucken
print = Drucken
print_from_menu = Wenn nichts passiert, wähle Drucken im Menü des Browsers.
which_sheet = Welches Blatt?
sheet_for_table = Für den Tisch
sheet_for_table_about = Die Ergebnisse aller
sheet_for_pupil = Für ein Kind
sheet_for_pupil_about = Eine Rechnung pro Zug
sheet_fill = Diese Partie eintragen
sheet_scroller = Das Blatt
sheet_title = Going to Boston: { $title }
sheet_name = Name
sheet_date = Datum
sheet_winner = Sieg
sheet_example = So geht es
sheet_match = Spiel { $number }
sheet_my_turns = Meine Züge
sheet_result = { $measure ->
    [total] Summe bisher
    [counters] Chip verloren
   *[other] Gewonnen
}
sheet_frames = Ein Punkt für jedes Auge
sheet_print_again = Eine Partie kann mehr Runden brauchen. Drucke das Blatt dann noch einmal.
child_throw = { $keep ->
    [high] Wirf { $dice } Würfel. Behalte den größten. Wirf die anderen noch mal und behalte immer den größten.
   *[low] Wirf { $dice } Würfel. Behalte den kleinsten. Wirf die anderen noch mal und behalte immer den kleinsten.
}
child_one_die = Wirf einen Würfel { $dice }-mal.
child_score = { $scoring ->
    [addition] Schreibe deine Würfel in die Kästchen. Rechne sie zusammen.
   *[multiplication] { $dice ->
        [2] Schreibe deine Würfel in die Kästchen. Nimm sie mal.
       *[other] Schreibe deine Würfel in die Kästchen. Rechne erst die Klammer aus und nimm dann mal.
    }
}
child_round = { $keep ->
    [high] Das größte Ergebnis gewinnt die Runde.
   *[low] Das kleinste Ergebnis gewinnt die Runde.
}
child_total = { $keep ->
    [high] Rechne jedes Ergebnis zu deiner Summe. Die größte Summe gewinnt.
   *[low] Rechne jedes Ergebnis zu deiner Summe. Die kleinste Summe gewinnt.
}
child_race = Rechne jedes Ergebnis zu deiner Summe. Wer ist zuerst bei { $target }?
child_lives = { $keep ->
    [high] Das kleinste Ergebnis verliert einen Chip.
   *[low] Das größte Ergebnis verliert einen Chip.
}
sheet_tie_break = Runde { $round }. { $scores }.

embed_title = { $view ->
    [odds] Die Chancen bei Going to Boston
    [rules] Die Regeln von Going to Boston
    [teach] Stundenentwürfe zu Going to Boston
   *[play] Going to Boston spielen
}
frame_name = { $view ->
    [turn] Going to Boston, ein Beispielzug
    [chart] Going to Boston, ein Diagramm der Ergebnisse
    [scores] Going to Boston, eine Tabelle der Ergebnisse
    [kept-dice] Going to Boston, eine Tabelle der behaltenen Würfel
   *[play] Going to Boston, ein Würfelspiel
}
frame_name_numbered = { $view ->
    [turn] Going to Boston, Beispielzug { $number }
    [chart] Going to Boston, Diagramm der Ergebnisse { $number }
    [scores] Going to Boston, Tabelle der Ergebnisse { $number }
    [kept-dice] Going to Boston, Tabelle der behaltenen Würfel { $number }
   *[play] Going to Boston, Würfelspiel { $number }
}
embed_on_paper = Going to Boston: { $address }
