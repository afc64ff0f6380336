page_description = Das Würfelspiel Going to Boston: drei Würfel werfen, den höchsten behalten. Gegen den Computer oder am ganzen Tisch, offline und ohne Konto.
page_summary = Wirf drei Würfel und behalte den höchsten.
navigation = Seiten
games = Spiele
rules = Regeln
odds = Chancen
teach = Unterricht
record = Bilanz
share = Teilen
settings = Optionen
more = Mehr
back_to_game = Zum Spiel
embed_play = Spielen
nothing_leaves = Nichts verlässt dieses Gerät.
download_one_file = Als eine Datei herunterladen

start_is_waiting = Going to Boston startet. Erscheint es nicht, findet die Seite ihre Dateien nicht: Setze ein / ans Ende der Adresse, vor jedes # oder ?.
start_no_script = Das Spiel kann nicht starten, weil JavaScript aus ist oder sein Skript nicht geladen wurde.
start_outdated = Dieser Browser ist zu alt für das Spiel. Es braucht Chrome 96, Safari oder iOS 15.4 oder Firefox 98. Mit drei Würfeln kannst du es nach diesen Regeln spielen.
start_no_wasm = Das Spiel kann nicht starten, weil WebAssembly in diesem Browser ausgeschaltet ist.
start_from_disk = Diese Seite läuft nicht von der Festplatte. Öffne stattdessen going-to-boston.html, das Spiel in einer Datei.
start_sandboxed = Die Sandbox dieses Frames blockiert das Laden des Spiels. Ergänze allow-same-origin oder binde going-to-boston.html ein.
start_wasm_refused = Dieser Browser ist zu alt für das Spiel, oder sein WebAssembly wurde unterwegs beschädigt.
start_not_downloaded = Das Spiel kann nicht starten, weil sein WebAssembly nicht geladen oder blockiert wurde ({ $cause }).
panicked = Im Spiel ist etwas schiefgegangen ({ $cause }).
page_not_downloaded = Diese Seite wurde nicht geladen. Prüfe die Verbindung und versuche es noch einmal.
reload_keeps_match = Lade notfalls neu: Deine Partie bleibt erhalten.
reload_loses_match = Beim Neuladen würde die Partie von vorn beginnen.
reload = Neu laden
game_in_one_file = Das Spiel in einer Datei
all_the_rules = Alle Regeln
how_to_play = So wird gespielt
rules_in_brief = Wirf drei Würfel und behalte den höchsten. Wirf die anderen beiden und behalte den höheren. Wirf den letzten und zähle alle drei zusammen. Die beste Summe gewinnt die Runde, und wer die meisten Runden holt, gewinnt.

offline_ready = Läuft jetzt auch offline.
install = Installieren
install_ios_why = Safari löscht deine Bilanz nach sieben Surftagen ohne Besuch hier. Eine App auf dem Home-Bildschirm führt ihre eigene, beginnt aber leer.
install_ios_add = Tippe im Browser auf Teilen und dann auf „Zum Home-Bildschirm“.
install_ios_import = Öffne in der App die Bilanz und tippe auf Importieren.
install_mac_why = Safari löscht deine Bilanz nach sieben Surftagen ohne Besuch hier. Eine App im Dock führt ihre eigene, beginnt aber leer.
install_mac_add = Wähle im Menü Ablage „Zum Dock hinzufügen“.
install_mac_import = Öffne in der App die Bilanz und wähle Importieren.
install_export = <b>Exportiere deine Bilanz</b>, falls du eine hast.
one_file_needs_network = Diese Datei braucht eine Verbindung, solange das Spiel nicht installiert ist.
site_gone = Das Spiel ist nicht mehr unter dieser Adresse und öffnet sich hier nicht wieder. Exportiere deine Partien, um sie zu behalten.
site_gone_export = In der Bilanz exportieren

wrong_link = Dieses Spiel lässt sich nicht öffnen
play_classic = Klassische Partie spielen
wrong_choice = { $has_value ->
    [on] Die Option „{ $option }“ erlaubt { $choices }, nicht „{ $given }“.
   *[off] Die Option „{ $option }“ erlaubt { $choices }.
}
wrong_number = { $has_value ->
    [on] Die Option „{ $option }“ erlaubt eine ganze Zahl von { $least } bis { $most }, nicht „{ $given }“.
   *[off] Die Option „{ $option }“ erlaubt eine ganze Zahl von { $least } bis { $most }.
}
wrong_seat_count = { $has_value ->
    [on] Die Option „players“ erlaubt { $least } bis { $most } Plätze, als Anzahl oder als Namen mit Kommas dazwischen, nicht „{ $given }“.
   *[off] Die Option „players“ erlaubt { $least } bis { $most } Plätze, als Anzahl oder als Namen mit Kommas dazwischen.
}
wrong_long_name = Die Option „players“ erlaubt Namen mit bis zu { $most } Zeichen, nicht „{ $given }“.
wrong_seat_number = Die Option „{ $option }“ erlaubt Platznummern von 1 bis { $seats } mit Kommas dazwischen, nicht „{ $given }“.
wrong_learner = Die Option „learners“ erlaubt Plätze von Menschen, und auf Platz { $given } sitzt ein Computer.
wrong_low_race = Die Option „keep“ erlaubt im Rennen (goal=race) nur high: Mit low wäre zuerst am Ziel, wer am schlechtesten würfelt.
wrong_bonuses = Die Option „bonuses“ erlaubt on nur im Rennen mit drei Würfeln, Addition und ace=1, denn dafür sind die Boni gemacht.
wrong_face = Die Option „throws“ erlaubt Augenzahlen von 1 bis 6, nicht „{ $given }“.
wrong_too_many_faces = Die Option „throws“ erlaubt bis zu { NUMBER($most) } Augenzahlen.
wrong_past_the_end = Die Option „throws“ erlaubt die Augenzahlen einer Partie, und diese ist nach den ersten { $faces } zu Ende.
wrong_part_of_throw = Die Option „throws“ erlaubt nur ganze Würfe, und der letzte hat erst { $given } von { $due } Augenzahlen.
wrong_not_one_turn = Die Option „throws“ erlaubt für view=turn einen ganzen Zug ohne Auswürfeln: Das sind hier { $due } Augenzahlen, nicht { $given }.
wrong_not_a_figure = Die Option „view“ erlaubt für eine einzelne Abbildung turn, chart, scores oder kept-dice.
wrong_colour = Die Option „{ $option }“ erlaubt eine Farbe aus drei oder sechs Hexziffern wie #1d6b4f, nicht „{ $given }“.
wrong_mark = Die Option „mark“ erlaubt ein Ergebnis bis 255 oder einen Bereich wie 15-18, nicht „{ $given }“.
