practice_threw = { $who ->
    [you] Has sacado { $faces }.
   *[other] { $who } ha sacado { $faces }.
}
practice_which_die = ¿Qué dado apartas?
practice_keep = { $keep ->
    [high] Aparta el más alto
   *[low] Aparta el más bajo
}
practice_three_alike = ¡Un trío! ¿Cuánto vale?
practice_pair = ¡Una pareja! ¿Cuánto es { $sum }?
practice_sum = ¿Cuánto es { $sum }?
practice_three_alike_equals = Trío =
practice_next_face = Anota el siguiente dado.
practice_not_quite = Casi.
practice_again = Prueba otra vez.
practice_yes = ¡Sí!
practice_right = ¡Bien!
practice_report = { $who ->
    [you] Has acertado <b>{ $right } de { $asked }</b> a la primera.
   *[other] { $who } ha acertado <b>{ $right } de { $asked }</b> a la primera.
}
right_first_time = A la primera:

practice_tap = Toca los dados para contar los puntos.
count_die = Contar un punto del { $value }
count_rows = Contar una fila del { $value }
count_bonus = Contar { $each } del premio

hint_towers = { $keep ->
    [high] ¿Qué torre es más alta?
   *[low] ¿Qué torre es más baja?
}
hint_left_over = { $keep ->
    [high] ¿A cuál le quedan más?
   *[low] ¿A cuál no le queda nada?
}
hint_look = Toca los puntos y cuéntalos.
hint_start_at = Empieza en { $so_far } y sigue contando.
hint_count_on = Van { $so_far }. Cuenta { $more } más.
hint_counters = Cuenta las fichas.
hint_full_frame = Un marco lleno son diez. Sigue desde ahí.
hint_first_row = Una fila tiene { $row }. Cuenta por filas.
hint_one_more_row = Van { $so_far }. Suma una fila más.
hint_last_row = Sigue desde { $so_far } por la última fila.
hint_single_row = Por uno es una sola fila. Cuéntala.
