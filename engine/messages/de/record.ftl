record_won = Gewonnen
record_lost = Verloren
record_best_turn = Bester Zug
record_is_empty = Hier werden klassische Partien gezählt.
record_form = Letzte Partien, die neueste zuletzt
form_win = Sieg
form_loss = Niederlage
form_draw = Unentschieden
record_caption = Die klassische Partie
record_wins = Siege
record_losses = Verloren
record_draws = Remis
history = Frühere Partien
totals = Summen
and_others = und { $count } weitere

dice_check = Würfeltest
dice_yours = { $look_fair ->
    [on] Deine Würfel wirken fair.
   *[off] Deine Würfel wirken auffällig.
}
dice_computers = { $look_fair ->
    [on] Die Würfel des Computers wirken fair.
   *[off] Die Würfel des Computers wirken auffällig.
}
dice_check_hint = Sind sie fair?
dice_too_few = { $more ->
    [one] Das lässt sich noch nicht sagen. Spiele noch { $more } klassische Partie.
   *[other] Das lässt sich noch nicht sagen. Spiele noch { $more } klassische Partien.
}
dice_method = Der Computer benutzt dieselben Würfel wie du. Faire Würfel fallen nie genau gleich oft. Darum steht jede Anzahl neben dem Bereich, den der Zufall allein ergeben kann, und trägt ein ⚠, wenn sie außerhalb liegt. Faire Würfel verlassen in weniger als 1 von 100 Bilanzen einen dieser Bereiche.
dice_faces = Gewürfelte Augenzahlen
dice_face = Augen
dice_scores = { $scoring ->
    [addition] Ergebnisse der Züge, mit Addition
   *[multiplication] Ergebnisse der Züge, mit Multiplikation
}
dice_means = Deine Züge bringen im Mittel { $yours }, die des Computers { $computers }. Das exakte Mittel ist { $exact }.
dice_expected = Erwartet
dice_range = Normaler Bereich

storage_blocked = Dieser Browser sperrt hier den Speicher, daher wird nichts gespeichert.
storage_full = Der Speicher ist voll, daher wird dies nicht gespeichert. Sobald Platz ist, geht es weiter.
storage_nearly_full = Der Speicher ist fast voll. Exportiere und entferne einige Partien.
storage_newer = Einige Daten stammen von einer neueren Version. Sie bleiben unberührt und werden nicht überschrieben.
storage_damaged = Einige gespeicherte Daten waren beschädigt und wurden beiseitegelegt. Der Rest ist sicher.
make_room = Platz schaffen
safari_mac = Safari löscht diese Bilanz nach sieben Surftagen ohne Besuch hier, und eine App im Dock sieht sie nicht. Exportiere sie, um sie zu behalten oder dorthin mitzunehmen.
safari_ios = Safari löscht diese Bilanz nach sieben Surftagen ohne Besuch hier, und eine App auf dem Home-Bildschirm sieht sie nicht. Exportiere sie, um sie zu behalten oder dorthin mitzunehmen.
safari_app = Diese App sieht die Bilanz aus Safari nicht. Exportiere sie in Safari und importiere sie dann hier.

your_data = Deine Daten
your_data_about = Alles liegt auf diesem Gerät. Exportiere es als Kopie oder um es auf einem anderen Gerät zu ergänzen.
export = Exportieren
import = Importieren
imported = Hinzugefügt: { $things }.
imported_results = { $count ->
    [one] { NUMBER($count) } klassisches Ergebnis
   *[other] { NUMBER($count) } klassische Ergebnisse
}
imported_table_games = { $count ->
    [one] { NUMBER($count) } Tischspiel
   *[other] { NUMBER($count) } Tischspiele
}
imported_waiting = { $count ->
    [one] { NUMBER($count) } offene Partie
   *[other] { NUMBER($count) } offene Partien
}
imported_turns = { $count ->
    [one] { NUMBER($count) } gewürfelter Zug
   *[other] { NUMBER($count) } gewürfelte Züge
}
imported_guesses = { $count ->
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
imported_scores = 1 Liste mit Werten der Klasse
imported_names = 1 Namensliste
imported_settings = { $count ->
    [one] { $count } Einstellung
   *[other] { $count } Einstellungen
}
imported_nothing = Nichts wurde hinzugefügt: Dieses Gerät hat schon alles aus der Datei.
import_blocked = Die Datei wurde nicht gespeichert, weil dieser Browser hier den Speicher sperrt. Bewahre sie auf: Ihr Inhalt ist nur zu sehen, bis diese Seite geschlossen wird.
import_full = Die Datei wurde nicht ganz gespeichert, weil der Speicher voll ist. Bewahre sie auf und importiere sie erneut, wenn Platz ist.
import_too_large = Die Datei wurde nicht importiert, weil sie zu groß ist: Die Grenze liegt bei { $megabytes } MB.
import_unreadable = Die Datei wurde nicht importiert, weil der Browser sie nicht lesen konnte.
import_empty = Die Datei wurde nicht importiert, weil sie leer ist.
import_not_text = Die Datei wurde nicht importiert, weil sie kein Text in UTF-8 oder UTF-16 ist.
import_cut_short = Die Datei wurde nicht importiert, weil sie unvollständig ist.
import_not_json = Die Datei wurde nicht importiert, weil ihr JSON in Zeile { $line } beschädigt ist.
import_not_ours = Die Datei wurde nicht importiert, weil sie kein Export aus Going to Boston ist.
import_newer = Die Datei wurde nicht importiert, weil sie aus einer neueren Version des Spiels stammt (Format { $version }).
import_malformed = Die Datei wurde nicht importiert, weil sie beschädigt ist ({ $detail }).
import_result = Die Datei wurde nicht importiert, weil Ergebnis Nummer { $number } darin beschädigt ist.
import_table_game = Die Datei wurde nicht importiert, weil Tischspiel Nummer { $number } darin beschädigt ist.
import_waiting = Die Datei wurde nicht importiert, weil die offene Partie Nummer { $number } darin beschädigt ist.
import_lesson = Die Datei wurde nicht importiert, weil die Unterrichtsdaten darin beschädigt sind.
import_names = Die Datei wurde nicht importiert, weil die Namensliste darin beschädigt ist.
import_too_many_scores = Die Datei wurde nicht importiert, weil ihre Werte der Klasse nicht zu den vorhandenen ins Feld passen.
import_settings = Die Datei wurde nicht importiert, weil eine Einstellung darin einen unmöglichen Wert hat.
import_no_room = Die Datei wurde nicht importiert, weil im Speicher dieses Browsers kein Platz dafür ist.
nothing_changed = Nichts wurde geändert.

forgetting = Entfernen oder löschen
forgetting_hint = Partien, Namen …
clear_names = Namen löschen
clear_names_warning = Alle Namen von diesem Gerät löschen? Partien und Werte der Klasse bleiben erhalten, mit nummerierten Plätzen.
clear_names_yes = Ja, Namen löschen
clear_names_done = Die Namen wurden gelöscht.
reset_record = Bilanz zurücksetzen
reset_record_warning = Die Bilanz zurücksetzen? Alle Ergebnisse und früheren Partien werden endgültig gelöscht.
embeds_record = Das ist deine Bilanz auf dieser Website. Sie bleibt in diesem Browser, und das Spiel auf einer anderen Website hat seine eigene.
reset_embeds_record_warning = Die Bilanz zurücksetzen? Alle Ergebnisse auf dieser Website werden endgültig gelöscht.
reset_record_yes = Ja, zurücksetzen
reset_record_done = Die Bilanz wurde zurückgesetzt.
erase = Alles löschen
erase_warning = Alles löschen? Bilanz, frühere und offene Partien, Einstellungen und Unterrichtsdaten werden endgültig gelöscht.
erase_yes = Ja, alles löschen
erase_done = Alles wurde gelöscht.
room = Partien entfernen
room_advice = Exportiere vorher, dann holt Importieren alles Entfernte zurück.
room_list = Partien, die größte zuerst
room_is_empty = Kein Tischspiel und keine offene Partie ist gespeichert. Klassische Ergebnisse brauchen kaum Platz, und „Bilanz zurücksetzen“ entfernt sie.
room_waiting = Offen · { $day }
room_finished = Beendet · { $day }
room_tick_all = Alle gezeigten anhaken ({ NUMBER($count) })
room_remove = { $count ->
    [0] Entfernen
    [one] { NUMBER($count) } Partie entfernen
   *[other] { NUMBER($count) } Partien entfernen
}
room_warning = { $count ->
    [one] { NUMBER($count) } Partie endgültig entfernen? Siege daraus zählen dann nicht mehr.
   *[other] { NUMBER($count) } Partien endgültig entfernen? Siege daraus zählen dann nicht mehr.
}
room_removed = { $count ->
    [one] { NUMBER($count) } Partie entfernt.
   *[other] { NUMBER($count) } Partien entfernt.
}
