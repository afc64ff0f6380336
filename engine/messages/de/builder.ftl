builder_title = Für deine Website
builder_about = Ein Spiel oder eine Abbildung in deinen Farben. Ohne Tracking.
builder_needs_site = Dies ist das Spiel in einer Datei. Zum Einbetten öffne es dort, wo sein ganzer Ordner liegt.
builder_what = Was
builder_view = { $view ->
    [turn] Ein Zug
    [chart] Diagramm
    [scores] Tabelle
    [kept-dice] Behaltene Würfel
    [odds] Chancen
    [rules] Regeln
    [teach] Unterricht
   *[play] Das Spiel
}
builder_preview = Vorschau

builder_label = { $option ->
    [throws] Geworfene Würfel
    [players] Geworfen von
    [mark] Markierte Ergebnisse
    [felt] Filz
    [paper] Hintergrund
    [ink] Text
   *[accent] Akzent
}
builder_panels = Runden und Verlauf
builder_throws = Meine Partie wiederholen
builder_nobody = Name, falls gewünscht
builder_turn = Ein Zug meiner Partie
builder_no_turn = Keiner
builder_played_turn = Runde { $round }, { $who }: { $sum }
builder_compare = Neben dem einfachen Wurf
builder_mark_hint = Etwa 15-18
builder_no_mark = Keine
builder_no_names = Namen weglassen
builder_game = Spiel
turn_in_brief = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } Würfel, höchster, Addition
       *[multiplication] { $dice } Würfel, höchster, Multiplikation
    }
   *[low] { $scoring ->
        [addition] { $dice } Würfel, niedrigster, Addition
       *[multiplication] { $dice } Würfel, niedrigster, Multiplikation
    }
}
builder_colours = Farben
builder_felt_green = Filzgrün
builder_own_colours = Eigene
builder_pick_colour = { $option ->
    [felt] Filzfarbe wählen
    [paper] Hintergrundfarbe wählen
    [ink] Textfarbe wählen
   *[accent] Akzentfarbe wählen
}
builder_exact = Genaue Farben
builder_exact_hint = Grund, Text, Schrift …
builder_colour_hint = { $option ->
    [paper] Vom Artikel
    [ink] Vom Artikel
   *[accent] Etwa #c62f5e
}
builder_font = Schrift
builder_font_name = { $font ->
    [sans] Serifenlos
    [serif] Mit Serifen
   *[own] Die des Spiels
}

form_face = „{ $label }“ erlaubt Augenzahlen von 1 bis 6, nicht „{ $given }“.
form_not_one_turn = Ein ganzer Zug hat nach diesen Regeln { $due } Würfel, und „{ $label }“ hat { $given }.
form_one_name = „{ $label }“ erlaubt einen Namen mit bis zu { $most } Zeichen, ohne Komma.
form_mark = „{ $label }“ erlaubt ein Ergebnis oder einen Bereich wie 15-18, nicht „{ $given }“.
form_colour = „{ $label }“ erlaubt eine Farbe wie #c62f5e, nicht „{ $given }“.

builder_forms = Verwenden für
builder_form = { $form ->
    [wordpress] WordPress
    [jsx] React, MDX
    [frame] Nur Frame
    [picture] Bild
   *[html] HTML-Seite
}
builder_snippet = { $form ->
    [wordpress] Shortcode
    [jsx] JSX
    [frame] Iframe
   *[html] Element
}
builder_upload_plugin = Lade going-to-boston-wordpress.zip einmalig unter Plugins → Installieren hoch.
builder_paste = { $form ->
    [wordpress] Füge dies in einen Beitrag ein.
    [jsx] Füge dies in eine Komponente oder eine MDX-Seite ein.
    [frame] Füge dies ein, wo keine Skripte erlaubt sind. Es sieht die Farben deiner Seite nicht.
   *[html] Füge dies in deine Seite ein. Es übernimmt ihre Farben und ihre Sprache.
}
builder_host = Lädt von
builder_folder = Adresse des Spielordners
builder_folder_about = Für das Spiel auf deiner eigenen Website entpacke going-to-boston-site.zip dort in einen Ordner und gib seine Adresse an, etwa /boston/.
builder_folder_is_local = Dein Publikum erreicht diesen Rechner nicht. Gib unten die Adresse des Spiels auf deiner Website an.
builder_wrong_folder = „Adresse des Spielordners“ erlaubt eine Webadresse wie https://example.org/boston/ oder /boston/.
builder_svg = Als SVG speichern
builder_svg_about = Ein Bild, für Websites ohne Skripte und Frames.
builder_no_picture = Ein Spiel oder eine Seite kann kein Bild sein. Wähle einen Beispielzug, das Diagramm oder eine Tabelle.
builder_table_about = Oder füge sie als einfache Tabelle ein, die das Aussehen deiner Website übernimmt.
builder_table = Einfache HTML-Tabelle
builder_copy_table = Tabelle kopieren

plugin_open = Going to Boston öffnen
plugin_show = Zeigen
plugin_build = Shortcode mit beliebigen Regeln erstellen
