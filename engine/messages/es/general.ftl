language_name = Español
language_direction = ltr
language_missing = No se ha podido descargar el español, así que por ahora el juego está en inglés.
game_title = Going to Boston
game_short_title = Boston
seat_you = Tú
seat_computer = Máquina
seat_computer_numbered = Máquina { $number }
seat_player = Persona { $number }
seat_first_at_table = Persona 1 (mesa { $table })
many_players = { $count } participantes
list_comma = { $first }, { $next }
two_sentences = { $first } { $next }
list_and = { $first } y { $last }
list_or = { $first } o { $last }
list_more = { $count } más
list_others = otros
quoted = «{ $text }»
as_sentence = { $words }.
cancel = Cancelar
close = Cerrar
reset = Reiniciar
today_at = Hoy, { $time }
yesterday = Ayer
dice_count = { $dice ->
    [one] { $dice } dado
   *[other] { $dice } dados
}
turn_count = { $turns ->
    [one] { NUMBER($turns) } turno
   *[other] { NUMBER($turns) } turnos
}
die_kept = { $pips }, apartado
scoring_name = { $scoring ->
    [addition] Suma
   *[multiplication] Multiplicación
}
round = Ronda
stage_name = { $stage ->
    [roll-off] Sorteo
    [tie-break] Desempate
    [extra-round] Ronda extra
   *[round] Ronda
}
