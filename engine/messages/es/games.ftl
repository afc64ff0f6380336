game_classic = Partida clásica
game_chase = Caza
game_race = Carrera a { $target }
game_lives = Vidas
game_running_total = Total acumulado
game_low = Boston a la baja
game_ace_seven = El as vale siete
game_carry_over = Con bote
game_best_of_five = Al mejor de cinco
game_best_of_seven = Al mejor de siete
game_first_to = Hasta { $target }
game_single_turn = Un solo turno
game_five_rounds = Cinco rondas
game_table = En grupo
about_game = { $game ->
    [classic] Cuenta en tus resultados
    [multiplication] El último dado multiplica
    [chase] El último dado es tuyo
    [running-total] Todo se va sumando
    [race] Suma hasta la meta
    [lives] Lo peor pierde ficha
    [low] Aparta el más bajo
    [ace-seven] El uno es el mejor dado
    [carry-over] Los empates hacen bote
   *[table] Lo mejor gana la ronda
}

title_with_scoring = { $scoring ->
    [addition] { $title }, suma
   *[multiplication] { $title }, multiplicación
}
title_with_practice = { $practice ->
    [pick] { $title }, práctica de elegir
   *[on] { $title }, práctica
}
title_with_real_dice = { $title }, dados reales
title_with_house_rules = { $title }, con reglas de la casa
title_with_detail = { $title }: { $detail }
players_and_others = { $first }, { $second }, { $third } y { $others } más
match_progress = { $players }, ronda { $round }

rule_add = { $keep ->
    [high] Tira { $dice } dados, aparta cada vez el más alto y súmalos.
   *[low] Tira { $dice } dados, aparta cada vez el más bajo y súmalos.
}
rule_multiply = { $dice ->
    [2] { $keep ->
        [high] Tira 2 dados, aparta cada vez el más alto y multiplícalos.
       *[low] Tira 2 dados, aparta cada vez el más bajo y multiplícalos.
    }
   *[other] { $keep ->
        [high] Tira { $dice } dados, aparta cada vez el más alto y multiplica la suma de los demás por el último.
       *[low] Tira { $dice } dados, aparta cada vez el más bajo y multiplica la suma de los demás por el último.
    }
}
rule_ace = El uno vale siete.
rule_bonuses = Un trío en la primera tirada acaba el turno con 30, y una pareja en la segunda lo acaba con el primer dado apartado + 15.
rule_one_die = { $bonuses ->
    [on] Un dado cada vez, y por tanto sin premio: { $names }.
   *[off] Un dado cada vez: { $names }.
}
rule_rounds = { $keep ->
    [high] { $rounds ->
        [one] La puntuación más alta de cada ronda se lleva un punto, y gana quien tenga más puntos tras { $rounds } ronda.
       *[other] La puntuación más alta de cada ronda se lleva un punto, y gana quien tenga más puntos tras { $rounds } rondas.
    }
   *[low] { $rounds ->
        [one] La puntuación más baja de cada ronda se lleva un punto, y gana quien tenga más puntos tras { $rounds } ronda.
       *[other] La puntuación más baja de cada ronda se lleva un punto, y gana quien tenga más puntos tras { $rounds } rondas.
    }
}
rule_first_to = { $keep ->
    [high] { $target ->
        [one] La puntuación más alta de cada ronda se lleva un punto, y gana quien llegue antes a { $target } punto.
       *[other] La puntuación más alta de cada ronda se lleva un punto, y gana quien llegue antes a { $target } puntos.
    }
   *[low] { $target ->
        [one] La puntuación más baja de cada ronda se lleva un punto, y gana quien llegue antes a { $target } punto.
       *[other] La puntuación más baja de cada ronda se lleva un punto, y gana quien llegue antes a { $target } puntos.
    }
}
rule_total = { $keep ->
    [high] { $rounds ->
        [one] Gana el total general más alto tras { $rounds } ronda.
       *[other] Gana el total general más alto tras { $rounds } rondas.
    }
   *[low] { $rounds ->
        [one] Gana el total general más bajo tras { $rounds } ronda.
       *[other] Gana el total general más bajo tras { $rounds } rondas.
    }
}
rule_race = { $finish ->
    [at-once] El primer total que llega a { $target } gana en el acto, aun a mitad de ronda.
   *[round] Cuando un total llega a { $target } se termina la ronda, y gana el más alto.
}
rule_counters = { $lives ->
    [one] Cada cual tiene { $lives } ficha.
   *[other] Cada cual tiene { $lives } fichas.
}
rule_lives = { $keep ->
    [high] La puntuación más baja de cada ronda pierde una, y gana la última persona que quede.
   *[low] La puntuación más alta de cada ronda pierde una, y gana la última persona que quede.
}
rule_lives_tie = Si hay empate en esa puntuación, quienes empatan juegan otro turno, y la pierde quien lo haga peor.
rule_last_pot = Un empate en la última ronda va a desempate.
rule_ties = { $ties ->
    [again] Una ronda empatada va a desempate.
    [split] El punto de una ronda empatada se reparte.
    [carry] El punto de una ronda empatada va a un bote para quien gane la siguiente.
   *[nobody] En una ronda empatada nadie puntúa.
}
rule_level_total = Una partida igualada se decide por el total general, y queda en empate si este también coincide.
rule_level_draw = Una partida igualada queda en empate.
rule_level_round = Una partida igualada va a una ronda extra.
rule_first = { $first ->
    [seat] { $rotates ->
        [on] Empieza el primer puesto, y luego la salida pasa a la izquierda.
       *[off] Empieza el primer puesto.
    }
   *[roll-off] { $rotates ->
        [on] Un sorteo decide quién empieza, y luego la salida pasa a la izquierda.
       *[off] Un sorteo decide quién empieza.
    }
}
now_in_force = En vigor: { $title }

who_is_playing = ¿Quién juega?
who_computer = Contra la máquina
who_friends = Con amistades
who_practice = Practicar sumas
several_practise = Varias personas, por turnos
which_level = ¿Qué nivel?
level_title = { $level ->
    [pick] Elegir el más alto
    [add-two] Sumar dos dados
    [add-three] Sumar tres dados
   *[multiply] Multiplicar
}
about_level = { $level ->
    [pick] Aún sin sumas
    [add-two] Sumas hasta 12
    [add-three] Sumas hasta 18
   *[multiply] Hasta 12 por 6
}
who_practises = ¿Quién practica?
everyone_practises = Todo el grupo
learners_legend = Marca a quienes responden. El resto solo tira.
which_game = ¿Qué juego?
match_length = Duración
real_dice_switch = Dados reales: anota las caras que saques
more_games = Más juegos
more_games_hint = A la baja, as de siete…
more_games_chosen = ✓ { $title }
house_rules = Reglas de la casa
brief_rules = { $real ->
    [on] { $length }, { $dice } dados reales
   *[off] { $length }, { $dice } dados
}
brief_rounds = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}
brief_counters = { $lives ->
    [one] { $lives } ficha
   *[other] { $lives } fichas
}
one_die_legend = Un dado cada vez, como desventaja
start = Empezar
rule_label = { $option ->
    [goal] Objetivo
    [rounds] Rondas
    [target] Meta
    [lives] Fichas por persona
    [finish] Al llegar a la meta
    [dice] Dados
    [scoring] Puntuación
    [keep] Se aparta
    [ace] El uno vale
    [ties] Una ronda empatada
    [level] Una partida igualada
    [first] Quién empieza
    [bonuses] Premios por trío y por pareja
    [rotate] La salida pasa a la izquierda cada ronda
   *[other] { $option }
}
choice_of_goal = { $choice ->
    [first-to] Llegar antes a unos puntos
    [total] Mejor total general
    [race] Carrera hasta un total
    [lives] Vidas
   *[rounds] Más puntos
}
choice_of_finish = { $choice ->
    [at-once] La carrera acaba en el acto
   *[round] Se termina la ronda
}
choice_of_dice = { $choice ->
    [2] Dos
    [4] Cuatro
   *[3] Tres
}
choice_of_keep = { $choice ->
    [low] El dado más bajo
   *[high] El dado más alto
}
choice_of_ace = { $choice ->
    [7] Siete
   *[1] Uno
}
choice_of_ties = { $choice ->
    [again] Va a desempate
    [split] Se reparte
    [carry] Va a un bote
   *[nobody] No puntúa
}
choice_of_level = { $choice ->
    [round] Va a una ronda extra
   *[total] Va al total general
}
choice_of_first = { $choice ->
    [roll-off] Quien gane un sorteo
   *[seat] El primer puesto
}
form_low_race = En una carrera no se puede apartar el dado más bajo: llegaría antes quien peor tirase. Aparta el más alto o elige otro juego.
form_bonuses = Los premios están hechos para tres dados, suma y un uno que vale uno. Elige eso o quita los premios.
form_no_learner = No queda nadie para practicar. Marca a alguien en «¿Quién practica?».
form_number = «{ $label }» necesita un número entero de { $least } a { $most }.
form_long_names = Un nombre puede tener hasta { $most } caracteres. Acorta { $names }.
name_in_seat = { $name } en el puesto { $seat }

number_of_players = Número de participantes
seats_advice = + Nombre o lista
arrange_seats = { $is_open ->
    [on] Hecho
   *[off] Orden y máquinas
}
add_player = Añadir a alguien
seat_name_box = Nombre del puesto { $seat }
seat_computer_box = Máquina en el puesto { $seat }
seat_up = Subir el puesto { $seat }
seat_down = Bajar el puesto { $seat }
seat_remove = Quitar el puesto { $seat }

waiting = Te esperan
waiting_count = { $count ->
    [one] { NUMBER($count) } partida
   *[other] { NUMBER($count) } partidas
}
start_afresh = Empezar de cero
start_afresh_named = Empezar de cero: { $game }
start_afresh_warning = ¿Empezar de cero? Esta partida se descartará y no contará ({ $game }).
start_afresh_yes = Sí, empezar de cero
remove = Quitar
remove_named = Quitar: { $game }
remove_warning = ¿Quitar esta partida? Se descartará y no contará ({ $game }).
remove_yes = Sí, quitar
keep_match = Conservar
match_removed = Se ha quitado la partida.
carries_on = Así continúa tu partida, en la ronda { $round }.
same_players = Las mismas personas, con { $changes }
name_for_name = { $now } en vez de { $before }
show_all = Ver todas ({ NUMBER($all) })
show_more = Ver { $more } más de { NUMBER($all) }
show_fewer = Ver menos

pasted_title = Tabla pegada
pasted_cells = Celdas
pasted_use = Usar esto
pasted_each_row = Cada fila es
pasted_one_name = Un nombre
pasted_surname_first = Un nombre, con los apellidos delante
pasted_name_in_each_cell = Un nombre en cada celda
pasted_how_many = Frecuencia, para un recuento
pasted_how_many_tag = frecuencia
pasted_no_tally = Sin recuento
pasted_tick_names = Marca las columnas y filas que tienen los nombres.
pasted_tick_scores = Marca las columnas y filas que tienen las puntuaciones.
pasted_is_open = Usa o cancela antes la tabla pegada.
pasted_column = Columna { $number }: { $text }
pasted_row = Fila { $number }: { $text }
pasted_too_many_chars = Es demasiado largo: el máximo es de { NUMBER($most) } caracteres. No ha cambiado nada.
pasted_too_many_rows = Es demasiado largo: el máximo es de { NUMBER($most) } filas. No ha cambiado nada.
pasted_too_many_cells = Esa tabla es demasiado grande: el máximo es de { NUMBER($most) } celdas. No ha cambiado nada.
pasted_too_many_turns = Ese recuento es demasiado grande: el máximo es de { NUMBER($most) } turnos.
pasted_seats = { $count ->
    [one] { NUMBER($count) } puesto
   *[other] { NUMBER($count) } puestos
}
pasted_seated = { $count } nombres en la mesa.
pasted_left_over = { $count ->
    [one] Una mesa tiene hasta { $most } puestos, así que no hay sitio para { $names }. Desmarca { NUMBER($count) } nombre.
   *[other] Una mesa tiene hasta { $most } puestos, así que no hay sitio para { $names }. Desmarca { NUMBER($count) } nombres.
}
pasted_added_to = { $turns ->
    [one] Se añaden al turno que ya hay en el cuadro.
   *[other] Se añaden a los { NUMBER($turns) } turnos que ya hay en el cuadro.
}
