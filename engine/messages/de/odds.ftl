figure = Abbildung
figure_turn = Ein Zug
figure_whose_turn = { $who ->
    [you] Dein Zug
   *[other] Zug von { $who }
}
figure_scores = Die Chance jedes Ergebnisses
figure_kept_dice = Der behaltene Würfel je Wurf
figure_in_game = { $title } bei Going to Boston
figure_with_sum = { $title } bei Going to Boston: { $sum }
turn_rules_one_die = { $scoring ->
    [addition] { $dice } Würfel, einzeln geworfen, addieren.
   *[multiplication] { $dice } Würfel, einzeln geworfen, mal den letzten.
}
turn_rules = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } Würfel, den höchsten behalten, addieren.
       *[multiplication] { $dice } Würfel, den höchsten behalten, mal den letzten.
    }
   *[low] { $scoring ->
        [addition] { $dice } Würfel, den niedrigsten behalten, addieren.
       *[multiplication] { $dice } Würfel, den niedrigsten behalten, mal den letzten.
    }
}
turn_rules_bonuses = Mit Boni.

throws = Würfe
caption_keep = { $pips } bleibt
caption_three_alike = Dreierpasch
caption_pair = Pasch
throw_told = { $faces }: { $caption }.
bonus_sum = Bonus = { $score }
play_turn = Diesen Zug abspielen

chart_label = Säulendiagramm. { $bars }
chart_of_scores = Säulendiagramm der Ergebnisse. { $bars }
chart_of_kept_die = Säulendiagramm des behaltenen Würfels. { $bars }
bar_chance = { $score }: { $chance }
bar_thrown = { $score }: { NUMBER($times) }-mal gewürfelt
bar_chance_and_thrown = { $score }: { $chance } und { NUMBER($times) }-mal gewürfelt ({ $expected } erwartet)
bar_with_plain = { $bar } ({ $chance } ohne Behalten)
bar_with_guesses = { $guesses ->
    [one] { $bar } ({ $guesses } Tipp)
   *[other] { $bar } ({ $guesses } Tipps)
}
row_exact = Spiel %
row_plain = Einmal %
row_thrown = { $is_in_turns ->
    [on] Ist
   *[off] Ist %
}
row_expected = { $is_in_turns ->
    [on] Erwartet
   *[off] Erw. %
}
row_guesses = Tipps
mean_line = Mittel { $mean }
key_game = Der Zug im Spiel
key_plain = Ein Wurf, ohne Behalten
exact = Exakt
score = Ergebnis
ways = Fälle
ways_of = von { NUMBER($outcomes) }
chance = Chance
or_better = Oder besser
kept = Würfel
bonus = Bonus
mean = Mittel
throw_number = Wurf { $number }
kept_dice_note = Die Brüche zählen alle möglichen Fälle.
kept_dice_note_bonuses = Beim Bonus bleibt kein Würfel; er fehlt in den Mitteln.
mean_score = Ein Zug bringt im Mittel { $mean }.
mean_score_and_plain = Ein Zug bringt im Mittel { $mean }, ohne Behalten { $plain }.

score_range = { $from } bis { $to }
marked_impossible = { $scores } ist nach diesen Regeln unmöglich.
marked_certain = { $scores } ist sicher.
marked_likely = Ergebnis { $scores }: { $chance }.
marked_one_in = Ergebnis { $scores }: { $chance }, etwa 1 von { $one_in }.
marked_plain = Ohne Behalten: { $chance }.
marked_unrevealed = Ergebnis { $scores }: Wie wahrscheinlich?
marked_so_far = Bisher: { NUMBER($times) } von { NUMBER($turns) }, also { $share }.
marked_against = Bisher: { NUMBER($times) } von { NUMBER($turns) }, erwartet { $expected }.
mark_advice = Tippe auf ein Ergebnis oder ziehe über mehrere, um sie zu markieren.
mark_group = Markierte Ergebnisse
mark_from = Von
mark_to = Bis

reveal_switch = Exakte Lösung zeigen
scores_unrevealed = Die Ergebnisse eines Zuges
key_exact = { $has_turns ->
    [on] <b>Erwartet</b>, Mittel { $mean }
   *[off] <b>Exakt</b>, Mittel { $mean }
}
key_thrown = <b>{ $turns }</b>, Mittel { $mean }
key_guesses = { $guesses ->
    [one] <b>{ $guesses } Tipp</b>
   *[other] <b>{ $guesses } Tipps</b>
}
predict_on_chart = Welches Ergebnis kommt am häufigsten?
guess_advice = Wähle für jeden Tipp ein Ergebnis.
guess_latest = Der letzte Tipp war { $score }.
guesses_full = Mehr als { $most } Tipps gehen nicht.
guess_box = Tipp
guess_add = Dazu
guess_undo = Zurück
guesses_clear = Leeren
guesses_take = Tipps sammeln
mark_instead = Ergebnisse markieren
try_it = Ausprobieren
source_thrown = Hier würfeln
source_match = Diese Partie
source_class = Werte der Klasse
throw_turns = { NUMBER($turns) }-mal
last_turn = Der letzte Zug
match_has_no_turn = Die Partie hat noch keinen fertigen Zug. Spiele ein wenig und komm dann wieder.
match_has_other_rules = Kein Zug der Partie wurde nach den Regeln dieses Diagramms gewürfelt.
match_every_turn = Jeder fertige Zug der Partie, egal von wem.
match_some_turns = Die Züge der Plätze, die wie in diesem Diagramm würfeln. Die anderen fehlen.
class_scores_box = Ergebnisse mit echten Würfeln
class_scores_hint = Liste, Tabelle oder Strichliste
scores_cannot_be_made = Nach diesen Regeln ist { $scores } nicht möglich.
other_scores_kept = Die anderen Ergebnisse bleiben.
words_left_out = Wörter werden ausgelassen: { $words }.
tally = Die Häufigkeiten
tally_caption = Gewürfelte Züge
tally_times = Anzahl
tally_share = Anteil
tally_expected = Erwartet
change_rules = Regeln ändern
play_these_rules = Mit diesen Regeln spielen
odds_for = Chancen für

averages = Ein Zug in Zahlen
median = Median
mode = Modus
deviation = Standard­abweichung
best = Bestes
worst = Schlech­testes
kept_dice_one_die = Mit nur einem Würfel gibt es nichts zu wählen, und jede Augenzahl ist gleich wahrscheinlich.
kept_dice_choice = { $keep ->
    [high] Je mehr Würfel zur Wahl stehen, desto höher ist meist der behaltene.
   *[low] Je mehr Würfel zur Wahl stehen, desto niedriger ist meist der behaltene.
}
kept_die_of_throw = { $dice ->
    [one] Wurf { $number }, mit { $dice } Würfel
   *[other] Wurf { $number }, mit { $dice } Würfeln
}
kept_dice_scroller = Die behaltenen Würfel als Brüche
why_mean_with_bonuses = Ein Bonus beendet den Zug, daher zählt jeder Bonus und jedes Mittel nur so oft, wie es vorkommt:
why_mean = { $scoring ->
    [addition] Ein Zug addiert seine behaltenen Würfel, also ist sein Mittel die Summe ihrer Mittel:
   *[multiplication] Kein Wurf hängt von einem anderen ab, also ergeben die Mittel das Mittel des Zuges so, wie die Würfel sein Ergebnis:
}
two_dice_title = { $keep ->
    [high] Warum der höhere von zwei Würfeln besser ist
   *[low] Warum der niedrigere von zwei Würfeln besser ist
}
two_dice_about = { $keep ->
    [high] Zwei Würfel können auf 36 gleich wahrscheinliche Arten fallen. Jedes Feld zeigt den höheren der beiden. Zeige auf eines.
   *[low] Zwei Würfel können auf 36 gleich wahrscheinliche Arten fallen. Jedes Feld zeigt den niedrigeren der beiden. Zeige auf eines.
}
two_dice_about_ace = { $keep ->
    [high] Zwei Würfel können auf 36 gleich wahrscheinliche Arten fallen. Jedes Feld zeigt den höheren der beiden, mit der Eins als Sieben. Zeige auf eines.
   *[low] Zwei Würfel können auf 36 gleich wahrscheinliche Arten fallen. Jedes Feld zeigt den niedrigeren der beiden, mit der Eins als Sieben. Zeige auf eines.
}
two_dice_about_bonuses = Zwei Würfel können auf 36 gleich wahrscheinliche Arten fallen. Jedes Feld zeigt den höheren der beiden oder = für einen Pasch. Zeige auf eines.
two_dice_grid = Die 36 Würfe mit zwei Würfeln
two_dice_first = Erster Würfel
two_dice_keep = { $first } und { $second }: { $kept } bleibt
two_dice_pair = { $first } und { $second }: ein Pasch
two_dice_ways = <b>Bei { $ways } der 36 Würfe bleibt eine { $kept }.</b> Das sind { $chance }. Ein Würfel allein zeigt sie in 6 von 36 Fällen, also zu { $alone }.
two_dice_pairs = <b>{ $ways } der 36 Würfe sind ein Pasch.</b> Das sind { $chance }. Ein Pasch bringt seinen Bonus, und kein Würfel bleibt.
head_to_head = Im Duell
head_to_head_alike = Der Zug einer Person gegen den einer anderen.
head_to_head_unlike = { $has_one_die ->
    [on] { $rival ->
        [you] Je ein Zug: { $who } (immer ein Würfel) gegen dich (alle Würfel).
       *[other] Je ein Zug: { $who } (immer ein Würfel) gegen { $rival } (alle Würfel).
    }
   *[off] { $rival ->
        [you] Je ein Zug: { $who } (alle Würfel) gegen dich (immer ein Würfel).
       *[other] Je ein Zug: { $who } (alle Würfel) gegen { $rival } (immer ein Würfel).
    }
}
win = Sieg
tie = Gleich
lose = Niederlage
tied_round_worst = Gleichstand beim schlechtesten Ergebnis unter { $players } Personen
tied_round_best = Gleichstand beim besten Ergebnis unter { $players } Personen
tie_among_rounds = { $rounds ->
    [one] Mindestens ein Gleichstand in { $rounds } Runde mit allen { $players }
   *[other] Mindestens ein Gleichstand in { $rounds } Runden mit allen { $players }
}
tie_in_match_of = { $rounds ->
    [one] Mindestens ein Gleichstand in einer Partie mit { $rounds } Runde
   *[other] Mindestens ein Gleichstand in einer Partie mit { $rounds } Runden
}
tie_in_match = Mindestens ein Gleichstand in einer Partie
every_score = Alle Ergebnisse
how_scores_fare = So schneidet jedes Ergebnis ab
ways_out_of = Fälle von { NUMBER($outcomes) }
that_or_better = Oder besser
score_wins = Sieg
score_ties = Gleich
score_loses = Verlust
about_rivals = { $rivals ->
    [one] Sieg, Gleich und Verlust gelten für eine Runde gegen { $rivals } weitere Person: allein vorn, gemeinsam vorn oder geschlagen.
   *[other] Sieg, Gleich und Verlust gelten für eine Runde gegen { $rivals } weitere Personen: allein vorn, gemeinsam vorn oder geschlagen.
}
