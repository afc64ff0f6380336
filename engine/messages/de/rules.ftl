rules_description = So geht das Würfelspiel Going to Boston, mit Zügen in Bildern, Varianten, Antworten auf häufige Fragen und seiner Geschichte.
rules_play = Spielen
rules_first_throw = Wirf drei Würfel und behalte den höchsten.
rules_second_throw = Wirf die anderen beiden und behalte den höheren.
rules_last_throw = Wirf den letzten Würfel und zähle alle drei zusammen.
rules_winning = Das beste Ergebnis holt die Runde, und wer die meisten von fünf Runden holt, gewinnt. <b>Diesen Zug Schritt für Schritt ansehen</b>.
rules_match = Eine ganze Partie
rules_equipment = Ihr braucht drei Würfel, Papier und Stift und nach Belieben einen Würfelbecher. Gespielt wird im Uhrzeigersinn, und in einer Runde sind alle einmal am Zug. Ein Zug bringt 3 bis 18. Sind zwei Würfel gleich hoch, bleibt nur einer liegen.
rules_classic = In der klassischen Partie gegen den Computer beginnst du, und bei Gleichstand in einer Runde punktet niemand. Bei gleich vielen Runden gewinnt die höhere Gesamtsumme. Ist auch sie gleich, endet die Partie unentschieden.

rules_questions = Häufige Fragen
ask_luck = Ist alles Glück?
answer_luck = Ja. Die Regeln sagen, welcher Würfel bleibt, also kann man weder gut noch schlecht spielen. Kinder haben dieselbe Chance wie Erwachsene, und anzufangen bringt nichts, außer in einem Rennen, das sofort endet.
ask_highest = Was ist das höchste Ergebnis?
answer_highest = 18, mit drei Sechsen, was etwa einmal in 47 Zügen vorkommt. Mit Multiplikation ist es { $product }. Für das niedrigste, 3, braucht es sechs Einsen in Folge. Ein gewöhnlicher Zug bringt etwa 13.
ask_tied_dice = Was, wenn zwei Würfel gleich hoch sind?
answer_tied_dice = Behalte einen und wirf den anderen mit dem Rest noch einmal. Das gilt auch bei drei Sechsen.
ask_tied_players = Was, wenn zwei dasselbe Ergebnis haben?
answer_tied_players = Einigt euch vorher. In unserem Tischspiel machen beide noch einen Zug. Die Runde kann auch an niemanden gehen, geteilt oder auf die nächste übertragen werden.
ask_how_many = Wie viele können mitspielen?
answer_how_many = Zwei oder mehr, am besten ab vier. Hier hat ein Tisch bis zu 40 Plätze, und der Computer übernimmt jeden, den du ihm gibst.
ask_other_names = Hat es andere Namen?
answer_other_names = Yankee Grab, Newmarket und Going to Town sind dasselbe Spiel.

rules_ways_to_throw = Varianten: anders würfeln
rules_ways_to_win = Varianten: anders gewinnen
rules_about_playing = „Spielen“ startet eine Partie gegen den Computer. Mitspielende wählst du unter Spiele.
play_this = Spielen
play_this_named = Spielen: { $title }
variant_title = { $variant ->
    [one-die] Immer nur ein Würfel
    [bonuses] Rennen mit Boni
    [two-dice] Zwei Würfel
    [four-dice] Vier Würfel
    [at-once] Zuerst im Ziel
    [split] Geteilte Punkte
   *[rotate] Wechselnder Start
}
variant_about = { $variant ->
    [multiplication] Addiere die ersten beiden behaltenen Würfel und multipliziere mit dem dritten: 2 bis 72.
    [low] Behalte den niedrigsten Würfel. Das niedrigste Ergebnis ist das beste.
    [ace-seven] Die Eins ist sieben wert, beim Behalten wie beim Zählen. Bei Boston tief ist sie damit der schlechteste Würfel.†
    [one-die] Man wirft einen einzelnen Würfel dreimal und behält jeden Wurf. Das bringt im Mittel 10,5 statt fast 13 und keinen Bonus, taugt also als Handicap für Erwachsene.†
    [bonuses] Ein Dreierpasch im ersten Wurf beendet den Zug mit 30. Ein Pasch im zweiten beendet ihn mit dem ersten behaltenen Würfel + 15.†
    [two-dice] Zwei Würfe und kleine Summen, für den Anfang.
    [four-dice] Vier Würfe. Zum Multiplizieren addiere alle behaltenen Würfel bis auf den letzten und multipliziere mit diesem.†
    [chase] Die klassische Partie, nur beginnt der Computer, sodass der letzte Würfel jeder Runde deiner ist.
    [table] Ab vier Personen. Wer beginnt, wird ausgewürfelt. Bei Gleichstand in einer Runde gibt es ein Stechen, am Ende eine Extrarunde.
    [running-total] Keine Punkte für Runden. Die beste Gesamtsumme nach fünf Runden gewinnt.
    [race] Die Ergebnisse werden addiert, bis jemand 100 erreicht. Diese Runde wird zu Ende gespielt,† sonst gewänne meist, wer beginnt.
    [at-once] Wie auf Arbeitsblättern: Das Rennen endet, sobald jemand 100 erreicht, auch mitten in der Runde.
    [lives] Alle haben drei Chips, und das schlechteste Ergebnis einer Runde kostet einen. Bei Gleichstand gibt es ein Stechen.†
    [carry-over] Bei Gleichstand kommt der Punkt in einen Topf für den nächsten alleinigen Rundensieg. In der letzten Runde wird neu gewürfelt, damit der Topf vergeben wird.†
    [split] Bei Gleichstand wird der Punkt der Runde gleichmäßig geteilt.
    [rotate] Jede Runde beginnt die nächste Person zur Linken.
    [best-of-five] Zwei Personen, und wer zuerst drei Runden holt, gewinnt.
    [best-of-seven] Dasselbe, bis vier Runden.
   *[single-turn] Je ein Zug entscheidet.
}

rules_slips = Typische Fehler
slip_not_highest = Einen Würfel behalten, der nicht der höchste ist.
slip_both = Beide Würfel eines Paschs behalten.
slip_thrown_again = Einen behaltenen Würfel noch einmal werfen.
slip_multiplying = Alle drei Würfel multiplizieren. Nur der letzte multipliziert.
slip_bonus = Einen Bonus fordern, der nie vereinbart war.
slip_ties = Anfangen, bevor klar ist, was bei Gleichstand gilt.
rules_leaning_die = Ein echter Würfel, der auf Kippe liegt oder vom Tisch fällt, wird allein noch einmal geworfen.†

rules_glossary = Begriffe
term_turn = Zug
means_turn = Die Würfe einer Person, die mit einem Ergebnis enden.
means_stage = { $stage ->
    [roll-off] Je ein Würfel, um zu klären, wer beginnt. In jeder Variante gewinnt die höchste Augenzahl, und wer vorn gleichauf liegt, wirft noch einmal.†
    [tie-break] Ein weiterer Zug nur für die, die gleichauf liegen, bis eine Person übrig ist. Er zählt zu keiner Summe.†
    [extra-round] Ein Stechen um die ganze Partie.
   *[round] Ein Zug für alle, die noch dabei sind.
}
means_grand_total = Alle Rundenergebnisse einer Person zusammen: die Gesamtsumme.
term_pot = Topf
means_pot = Die Punkte unentschiedener Runden, die auf einen Sieg warten. Punkte, Töpfe und Chips dienen nur zum Zählen: Es geht nie um Geld.
term_ace = Ass, Augen
means_ace = Die Seite mit der Eins; und die Punkte auf einem Würfel.

rules_history = Geschichte
history_known = Das Spiel ist überliefert: Wer es erfand, ist unbekannt, und einen Verband gibt es nicht. Die älteste uns bekannte Beschreibung steht in <b>Sharps and Flats</b> (1894), John Nevil Maskelynes Buch über das Falschspiel, wo es „Yankee-grab or Newmarket“ heißt. Er berichtet auch, dass die Eins in den Kolonien sieben zählte, dass mit nur einem Würfel geworfen wurde, und von einem gezinkten Würfel namens „dispatcher“.
history_unknown = Dafür, dass es aus dem 18. Jahrhundert stammt oder etwas mit Boston zu tun hat, ist keine Quelle bekannt. Leben, Boston tief und der einzelne Zug sind moderne Hausvarianten.
rules_own_ruling = † Unsere eigene Festlegung, wo die Regelbücher schweigen.
