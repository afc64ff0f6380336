call_one_die = Cada dado <b>se aparta</b>
call_keep = { $keep ->
    [high] Tira y aparta el <b>más alto</b>
   *[low] Tira y aparta el <b>más bajo</b>
}
call_to_be_safe = Supera <b>{ $score }</b> para salvarte
call_to_beat = Hay que superar <b>{ $score }</b>
call_winning_turn = Un turno de <b>{ $score }</b> gana la partida

faces_some = un { $faces }
faces_all_but = cualquiera menos un { $face }
needs_to_win = { $who ->
    [you] Necesitas <b>{ $faces }</b> para ganar la partida
   *[other] { $who } necesita <b>{ $faces }</b> para ganar la partida
}
needs_to_draw = { $who ->
    [you] Necesitas <b>{ $faces }</b> para empatar la partida
   *[other] { $who } necesita <b>{ $faces }</b> para empatar la partida
}
needs_to_reach = { $who ->
    [you] Necesitas <b>{ $faces }</b> para llegar a { $target }
   *[other] { $who } necesita <b>{ $faces }</b> para llegar a { $target }
}
needs_to_beat = { $who ->
    [you] Necesitas <b>{ $faces }</b> para superar { $score }
   *[other] { $who } necesita <b>{ $faces }</b> para superar { $score }
}
needs_to_tie = { $who ->
    [you] Necesitas <b>{ $faces }</b> para igualar { $score }
   *[other] { $who } necesita <b>{ $faces }</b> para igualar { $score }
}
settled_against = { $will_do ->
    [on] <b>Cualquier dado</b> supera { $score }
   *[off] <b>Ningún dado</b> supera { $score }
}
settled_match = { $who ->
    [you] Con <b>cualquier dado</b>, ganas la partida
   *[other] Con <b>cualquier dado</b>, { $who } gana la partida
}

deciding_round = Ronda decisiva
last_round = Última ronda
match_point = { $who ->
    [you] Ronda para ganar: tú
   *[other] Ronda para ganar: { $who }
}
match_clinched = { $who ->
    [you] La partida ya es tuya
   *[other] La partida ya es de { $who }
}
extra_turn = { $stage }: { $seats }

throw_real = { $dice ->
    [one] Tira { $dice } dado
   *[other] Tira { $dice } dados
}
whose_turn_real = { $who ->
    [you] { $dice ->
        [one] Tu turno: tira { $dice } dado
       *[other] Tu turno: tira { $dice } dados
    }
   *[other] { $dice ->
        [one] Turno de { $who }: tira { $dice } dado
       *[other] Turno de { $who }: tira { $dice } dados
    }
}
enter_faces = { $dice ->
    [one] Tira { $dice } dado y anota su cara
   *[other] Tira { $dice } dados y anota cada cara
}

roll = { $dice ->
    [one] Tirar { $dice } dado
   *[other] Tirar { $dice } dados
}
roll_last = Tirar el último
roll_off = Sortear quién empieza
roll_unknown = Tirar los dados
new_match = Nueva partida
may_play_again = Ahora el botón es Nueva partida.
share_match = Compartir partida
try_chase = Probar la caza
skip_to_result = Ir al resultado
may_skip = Puedes ir al resultado.
step_first = Inicio
step_back = Atrás
step_forward = Adelante
step_last = Final
take_back = Anular
pause = Pausa
resume = Seguir
skip = Saltar
on_the_felt = En el tapete:
keep_die = Apartar el { $pips }
answer_box = Puntuación
key_erase = Borrar
key_check = Listo
details = Detalles
formula = { $scoring ->
    [addition] { $dice ->
        [2] 1.º + 2.º
        [4] 1.º + 2.º + 3.º + 4.º
       *[3] 1.º + 2.º + 3.º
    }
   *[multiplication] { $dice ->
        [2] 1.º × 2.º
        [4] (1.º + 2.º + 3.º) × 4.º
       *[3] (1.º + 2.º) × 3.º
    }
}
locked_in_replay = Fijo en una repetición.
locked_by_bonuses = Fijo: los premios solo van con la suma.
locked_until_end = Fijo hasta que acabe la partida.
switch_scoring = { $scoring ->
    [addition] Pulsa para cambiar a multiplicación.
   *[multiplication] Pulsa para cambiar a suma.
}
replay = Repetición
replay_progress = Tirada { $shown } de { $all }
replay_stops = Fin de la repetición
play_on = Seguir
playing_on = Sigue el juego
playing_on_since = Dados nuevos tras la tirada { $given }
leave_replay = Volver a mi partida
embed_back = Volver
open_full_game = Abrir el juego completo
no_dice = El generador de números aleatorios de este navegador (Web Crypto) ha fallado y no se ha tirado ningún dado. La partida sigue igual: vuelve a intentarlo.

round_number = Ronda { $round }
round_of = Ronda { $round } de { $rounds }
this_turn = Van { $total }
record_line = Saldo { $score }
aim_pot = Bote { $pot }
aim_still_in = Quedan { $count }
score_line = { $measure ->
    [rounds] Rondas { $score }
    [points] Puntos { $score }
    [counters] Fichas { $score }
   *[total] Total { $score }
}
standings_spoken = { $measure }: { $seats }
measure_name = { $measure ->
    [rounds] Rondas ganadas
    [points] Puntos
    [counters] Fichas
   *[total] Totales generales
}
leaders = En cabeza
final_standings = Clasificación final
seat_out = Fuera
seat_place = Posición { $rank }.
seat_standing = { $measure ->
    [rounds] { $count ->
        [1] { $who }: { $count } ronda ganada.
       *[other] { $who }: { $count } rondas ganadas.
    }
    [points] { $count ->
        [1] { $who }: { $count } punto.
       *[other] { $who }: { $count } puntos.
    }
    [counters] { $count ->
        [0] { $who }: fuera.
        [1] { $who }: queda 1 ficha.
       *[other] { $who }: quedan { $count } fichas.
    }
   *[total] { $who }: total general { $count }.
}
seat_scored = Puntuación: { $score }.
seat_grand_total = Total general: { $total }.
seat_leader = En cabeza.
seat_tied = En el desempate.
seat_so_far = { $score } por ahora.
total_in_brief = total { $total }
bonus_three_alike = Trío
bonus_pair = Pareja
seat_in_tie = emp.
total_to_beat = Total a superar
worst_so_far = Peor por ahora
to_beat = A superar

round_table = Rondas
round_table_scroller = Puntuaciones
result_heading = { $measure ->
    [counters] Pierde ficha
    [total] En cabeza
   *[other] Gana
}
grand_total = Total general
cell_with_pot = { $who } + bote de { $pot }
cell_tie = Empate
cell_share = Entre { $names }
cell_carried = Empate, bote { $pot }
cell_leaders = { $names }, { $total }
cell_counters = { $left ->
    [0] { $who }, fuera
    [one] { $who }, queda { $left }
   *[other] { $who }, quedan { $left }
}
seat_with_score = { $who } ({ $score })
earlier_ties = { $count ->
    [one] { NUMBER($count) } empate
   *[other] { NUMBER($count) } empates
}
passes_then = { $earlier }; luego { $later }
rounds_left_out = Las primeras { $count } rondas están en el CSV, en Compartir.
log = Registro
log_scroller = Jugadas
log_is_empty = Aquí se anotará cada tirada.

chance_to_win = <b>{ $chance }</b> de ganar
chance_safe = <b>{ $chance }</b> a salvo
chance_this_round = <b>{ $chance }</b> esta ronda
chance_for = { $who ->
    [you] para ti
   *[other] para { $who }
}
chance_of_match = Ganar la partida: { $chance }
chance_to_stay_safe = { $who ->
    [you] Tu probabilidad de salvarte: { $chance }
   *[other] Probabilidad de que { $who } se salve: { $chance }
}
chance_in_extra_round = { $who ->
    [you] Tu probabilidad en la ronda extra: { $chance }
   *[other] Probabilidad de { $who } en la ronda extra: { $chance }
}
chance_of_round = { $who ->
    [you] Tu probabilidad de ganar esta ronda: { $chance }
   *[other] Probabilidad de que { $who } gane esta ronda: { $chance }
}
turn_beats = { $who ->
    [you] Tu { $score } supera al { $share } de los turnos
   *[other] El { $score } de { $who } supera al { $share } de los turnos
}

this_match = Esta partida
chances = Probabilidades
swing_spoken = Tu probabilidad de ganar, turno a turno: { $chances }
swing_caption = Cómo varió tu probabilidad de ganar, turno a turno. La línea de trazos marca el 50 %.
end_match = Terminar
end_match_title = ¿Terminar esta partida?
end_match_warning = Se descartarán las puntuaciones, y la misma mesa empezará de nuevo.
end_match_yes = Terminar la partida
end_match_no = Seguir jugando
setting_language = Idioma
language_of_browser = El del navegador
setting_theme = Tema
theme_name = { $theme ->
    [light] Claro
    [dark] Oscuro
   *[auto] El del dispositivo
}
setting_pace = Ritmo
pace_name = { $pace ->
    [relaxed] Tranquilo
    [instant] Inmediato
   *[brisk] Ágil
}
setting_sound = Sonido de los dados
setting_odds = Mostrar probabilidades al jugar
