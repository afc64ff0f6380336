figure = Figura
figure_turn = Un turno
figure_whose_turn = { $who ->
    [you] Tu turno
   *[other] Turno de { $who }
}
figure_scores = Probabilidad de cada puntuación
figure_kept_dice = El dado apartado en cada tirada
figure_in_game = { $title } en Going to Boston
figure_with_sum = { $title } en Going to Boston: { $sum }
turn_rules_one_die = { $scoring ->
    [addition] { $dice } dados, de uno en uno, se suman.
   *[multiplication] { $dice } dados, de uno en uno, el último multiplica.
}
turn_rules = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } dados, aparta el más alto, suma.
       *[multiplication] { $dice } dados, aparta el más alto, multiplica por el último.
    }
   *[low] { $scoring ->
        [addition] { $dice } dados, aparta el más bajo, suma.
       *[multiplication] { $dice } dados, aparta el más bajo, multiplica por el último.
    }
}
turn_rules_bonuses = Con premios.

throws = Tiradas
caption_keep = aparta { $pips }
caption_three_alike = trío
caption_pair = pareja
throw_told = { $faces }: { $caption }.
bonus_sum = Premio = { $score }
play_turn = Reproducir este turno

chart_label = Gráfico de barras. { $bars }
chart_of_scores = Gráfico de barras de las puntuaciones. { $bars }
chart_of_kept_die = Gráfico de barras del dado apartado. { $bars }
bar_chance = { $score }: { $chance }
bar_thrown = { $times ->
    [one] { $score }: ha salido { NUMBER($times) } vez
   *[other] { $score }: ha salido { NUMBER($times) } veces
}
bar_chance_and_thrown = { $times ->
    [one] { $score }: { $chance } y ha salido { NUMBER($times) } vez (se esperaban { $expected })
   *[other] { $score }: { $chance } y ha salido { NUMBER($times) } veces (se esperaban { $expected })
}
bar_with_plain = { $bar } ({ $chance } sin apartar)
bar_with_guesses = { $guesses ->
    [one] { $bar } ({ $guesses } predicción)
   *[other] { $bar } ({ $guesses } predicciones)
}
row_exact = Juego %
row_plain = Simple %
row_thrown = { $is_in_turns ->
    [on] Real
   *[off] Real %
}
row_expected = { $is_in_turns ->
    [on] Esperado
   *[off] Esper. %
}
row_guesses = Votos
mean_line = Media { $mean }
key_game = El turno del juego
key_plain = Una tirada, sin apartar
exact = Exacto
score = Puntos
ways = Casos
ways_of = de { NUMBER($outcomes) }
chance = Prob.
or_better = O mejor
kept = Dado
bonus = Premio
mean = Media
throw_number = Tiro { $number }
kept_dice_note = Las fracciones cuentan todos los casos posibles.
kept_dice_note_bonuses = Un premio no aparta dado y no entra en las medias.
mean_score = Un turno da { $mean } de media.
mean_score_and_plain = Un turno da { $mean } de media, y { $plain } sin apartar.

score_range = { $from } a { $to }
marked_impossible = Con estas reglas es imposible sacar { $scores }.
marked_certain = Sacar { $scores } es seguro.
marked_likely = Sacar { $scores }: { $chance }.
marked_one_in = Sacar { $scores }: { $chance }, cerca de 1 de cada { $one_in }.
marked_plain = Sin apartar: { $chance }.
marked_unrevealed = Sacar { $scores }: ¿qué probabilidad tiene?
marked_so_far = Por ahora: { NUMBER($times) } de { NUMBER($turns) }, o el { $share }.
marked_against = Por ahora: { NUMBER($times) } de { NUMBER($turns) }, y se esperaban { $expected }.
mark_advice = Toca una puntuación, o arrastra sobre varias, para destacarlas.
mark_group = Puntuaciones destacadas
mark_from = Desde
mark_to = Hasta

reveal_switch = Mostrar la respuesta exacta
scores_unrevealed = Las puntuaciones de un turno
key_exact = { $has_turns ->
    [on] <b>Esperado</b>, media { $mean }
   *[off] <b>Exacto</b>, media { $mean }
}
key_thrown = <b>{ $turns }</b>, media { $mean }
key_guesses = { $guesses ->
    [one] <b>{ $guesses } predicción</b>
   *[other] <b>{ $guesses } predicciones</b>
}
predict_on_chart = ¿Qué puntuación saldrá más?
guess_advice = Toca una puntuación por cada predicción.
guess_latest = La última predicción fue { $score }.
guesses_full = Ese es el máximo de predicciones: { $most }.
guess_box = Predicción
guess_add = Añadir
guess_undo = Deshacer
guesses_clear = Vaciar
guesses_take = Recoger predicciones
mark_instead = Destacar puntuaciones
try_it = Pruébalo
source_thrown = Tirar aquí
source_match = Esta partida
source_class = Datos de clase
throw_turns = Tirar { NUMBER($turns) }
last_turn = El último turno
match_has_no_turn = La partida aún no tiene ningún turno completo. Juega un poco y vuelve.
match_has_other_rules = Ningún turno de la partida se jugó con las reglas de este gráfico.
match_every_turn = Todos los turnos completos de la partida, sean de quien sean.
match_some_turns = Los turnos de los puestos que tiran como en este gráfico. Los demás quedan fuera.
class_scores_box = Puntuaciones con dados reales
class_scores_hint = Escribe o pega una lista, una tabla o un recuento
scores_cannot_be_made = Con estas reglas no se puede sacar { $scores }.
other_scores_kept = Las demás puntuaciones se conservan.
words_left_out = Se omiten las palabras: { $words }.
tally = El recuento
tally_caption = Turnos jugados
tally_times = Veces
tally_share = Proporción
tally_expected = Veces esperadas
change_rules = Cambiar las reglas
play_these_rules = Jugar con estas reglas
odds_for = Probabilidades de

averages = Un turno en cifras
median = Mediana
mode = Moda
deviation = Desviación típica
best = Mejor
worst = Peor
kept_dice_one_die = Con un dado cada vez no hay nada que elegir, y todas las caras son igual de probables.
kept_dice_choice = { $keep ->
    [high] Cuantos más dados hay para elegir, más alto suele ser el apartado.
   *[low] Cuantos más dados hay para elegir, más bajo suele ser el apartado.
}
kept_die_of_throw = { $dice ->
    [one] Tirada { $number }, de { $dice } dado
   *[other] Tirada { $number }, de { $dice } dados
}
kept_dice_scroller = Los dados apartados, en fracciones
why_mean_with_bonuses = Un premio acaba el turno, así que cada premio y cada media cuentan solo según su frecuencia:
why_mean = { $scoring ->
    [addition] Un turno suma sus dados apartados, así que su media suma las de ellos:
   *[multiplication] Ninguna tirada depende de otra, así que las medias dan la media del turno igual que los dados dan su puntuación:
}
two_dice_title = { $keep ->
    [high] Por qué es mejor el mayor de dos dados
   *[low] Por qué es mejor el menor de dos dados
}
two_dice_about = { $keep ->
    [high] Dos dados pueden caer de 36 formas, todas igual de probables. Cada casilla muestra el mayor de los dos. Señala una.
   *[low] Dos dados pueden caer de 36 formas, todas igual de probables. Cada casilla muestra el menor de los dos. Señala una.
}
two_dice_about_ace = { $keep ->
    [high] Dos dados pueden caer de 36 formas, todas igual de probables. Cada casilla muestra el mayor de los dos, con el uno como siete. Señala una.
   *[low] Dos dados pueden caer de 36 formas, todas igual de probables. Cada casilla muestra el menor de los dos, con el uno como siete. Señala una.
}
two_dice_about_bonuses = Dos dados pueden caer de 36 formas, todas igual de probables. Cada casilla muestra el mayor de los dos, o = si son pareja. Señala una.
two_dice_grid = Las 36 tiradas de dos dados
two_dice_first = Primer dado
two_dice_keep = { $first } y { $second }: se aparta el { $kept }
two_dice_pair = { $first } y { $second }: pareja
two_dice_ways = { $ways ->
    [one] <b>{ $ways } de las 36 tiradas aparta un { $kept }.</b> Es el { $chance }. Un solo dado lo da 6 veces de 36, o el { $alone }.
   *[other] <b>{ $ways } de las 36 tiradas apartan un { $kept }.</b> Es el { $chance }. Un solo dado lo da 6 veces de 36, o el { $alone }.
}
two_dice_pairs = <b>{ $ways } de las 36 tiradas son pareja.</b> Es el { $chance }. Una pareja anota su premio y no aparta dado.
head_to_head = Cara a cara
head_to_head_alike = El turno de una persona contra el de otra.
head_to_head_unlike = { $has_one_die ->
    [on] { $rival ->
        [you] Un turno por cabeza: { $who } (un dado cada vez) contra ti (todos los dados).
       *[other] Un turno por cabeza: { $who } (un dado cada vez) contra { $rival } (todos los dados).
    }
   *[off] { $rival ->
        [you] Un turno por cabeza: { $who } (todos los dados) contra ti (un dado cada vez).
       *[other] Un turno por cabeza: { $who } (todos los dados) contra { $rival } (un dado cada vez).
    }
}
win = Ganar
tie = Empatar
lose = Perder
tied_round_worst = Una ronda de { $players } participantes empata en lo peor
tied_round_best = Una ronda de { $players } participantes empata en lo mejor
tie_among_rounds = { $rounds ->
    [one] Algún empate en { $rounds } ronda con { $players } participantes en juego
   *[other] Algún empate en { $rounds } rondas con { $players } participantes en juego
}
tie_in_match_of = { $rounds ->
    [one] Alguna ronda empatada en una partida de { $rounds } ronda
   *[other] Alguna ronda empatada en una partida de { $rounds } rondas
}
tie_in_match = Alguna ronda empatada en una partida
every_score = Todas las puntuaciones
how_scores_fare = Cómo le va a cada puntuación
ways_out_of = Casos de { NUMBER($outcomes) }
that_or_better = Eso o mejor
score_wins = Gana
score_ties = Empata
score_loses = Pierde
about_rivals = { $rivals ->
    [one] Gana, empata y pierde se refieren a una ronda contra { $rivals } rival: la mejor puntuación en solitario, la mejor compartida, o superada.
   *[other] Gana, empata y pierde se refieren a una ronda contra { $rivals } rivales: la mejor puntuación en solitario, la mejor compartida, o superada.
}
