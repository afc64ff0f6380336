link_to = Enlace a
link_to_rules = Estas reglas
link_to_match = Esta partida
share_about = { $view ->
    [play] Quien abra el enlace tendrá una partida nueva con estas reglas.
   *[other] Quien abra el enlace tendrá esta página, con estas reglas.
    [teach] Quien abra el enlace tendrá este plan de clase.
}
link = Enlace
copy = Copiar
copy_link = Copiar enlace
copied = Copiado.
copy_by_hand = Este navegador no lo copia por ti. Ya está seleccionado: cópialo a mano.
send_link = Enviar…
qr_code = Código QR
qr_code_label = Código QR del enlace
qr_too_long = Este enlace es demasiado largo para un código QR. Cópialo, o comparte solo las reglas.
embed_this_game = Insertar este juego
download_csv = Descargar la partida en CSV
csv_separator = { $has_decimal_comma ->
    [on] ;
   *[off] ,
}
csv_truth_values = verdadero falso
csv_months = enero febrero marzo abril mayo junio julio agosto septiembre setiembre sept octubre noviembre diciembre
csv_headings = Ronda,Fase,Puesto,Nombre,Tirada 1,Tirada 2,Tirada 3,Tirada 4,Cálculo,Puntuación

boast_heading = Going to Boston: { $result }
boast_win_by = Gano { $score }
boast_win = Gano a { $rivals }
boast_me = Yo
boast_markers = { $markers } { $who }
boast_count = { $who }: { $count }
result_box = Resultado
copy_result = Copiar resultado

score_sheet = Hoja de puntuación
print_sheet = Imprimir hoja de puntuación
print = Imprimir
print_from_menu = Si no pasa nada, elige Imprimir en el menú del navegador.
which_sheet = ¿Qué hoja?
sheet_for_table = Para la mesa
sheet_for_table_about = Los puntos de todo el grupo
sheet_for_pupil = Individual
sheet_for_pupil_about = Una cuenta por turno
sheet_fill = Rellenar con esta partida
sheet_scroller = La hoja
sheet_title = Going to Boston: { $title }
sheet_name = Nombre
sheet_date = Fecha
sheet_winner = Gana
sheet_example = Así
sheet_match = Partida { $number }
sheet_my_turns = Mis turnos
sheet_result = { $measure ->
    [total] Total por ahora
    [counters] Perdí una ficha
   *[other] Gané
}
sheet_frames = Dibuja cada punto
sheet_print_again = Una partida puede necesitar más rondas. En ese caso, imprime otra hoja.
child_throw = { $keep ->
    [high] Tira { $dice } dados. Aparta el mayor. Tira los demás y aparta cada vez el mayor.
   *[low] Tira { $dice } dados. Aparta el menor. Tira los demás y aparta cada vez el menor.
}
child_one_die = Tira un dado { $dice } veces.
child_score = { $scoring ->
    [addition] Escribe tus dados en las casillas. Súmalos.
   *[multiplication] { $dice ->
        [2] Escribe tus dados en las casillas. Multiplícalos.
       *[other] Escribe tus dados en las casillas. Suma los del paréntesis y luego multiplica.
    }
}
child_round = { $keep ->
    [high] El número mayor gana la ronda.
   *[low] El número menor gana la ronda.
}
child_total = { $keep ->
    [high] Suma cada resultado a tu total. Gana el total mayor.
   *[low] Suma cada resultado a tu total. Gana el total menor.
}
child_race = Suma cada resultado a tu total. ¡A ver quién llega a { $target }!
child_lives = { $keep ->
    [high] El número menor pierde una ficha.
   *[low] El número mayor pierde una ficha.
}
sheet_tie_break = Ronda { $round }. { $scores }.

embed_title = { $view ->
    [odds] Las probabilidades de Going to Boston
    [rules] Las reglas de Going to Boston
    [teach] Planes de clase para Going to Boston
   *[play] Juega a Going to Boston
}
frame_name = { $view ->
    [turn] Going to Boston, un turno de ejemplo
    [chart] Going to Boston, un gráfico de puntuaciones
    [scores] Going to Boston, una tabla de puntuaciones
    [kept-dice] Going to Boston, una tabla de dados apartados
   *[play] Going to Boston, un juego de dados
}
frame_name_numbered = { $view ->
    [turn] Going to Boston, turno de ejemplo { $number }
    [chart] Going to Boston, gráfico de puntuaciones { $number }
    [scores] Going to Boston, tabla de puntuaciones { $number }
    [kept-dice] Going to Boston, tabla de dados apartados { $number }
   *[play] Going to Boston, juego de dados { $number }
}
embed_on_paper = Going to Boston: { $address }
