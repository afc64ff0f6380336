record_won = Ganadas
record_lost = Perdidas
record_best_turn = Mejor turno
record_is_empty = Aquí se cuentan las partidas clásicas.
record_form = Racha reciente, lo último al final
form_win = Victoria
form_loss = Derrota
form_draw = Empate
record_caption = La partida clásica
record_wins = Victorias
record_losses = Derrotas
record_draws = Empates
history = Historial
totals = Totales
and_others = y { $count } más

dice_check = Control de los dados
dice_yours = { $look_fair ->
    [on] Tus dados parecen justos.
   *[off] Tus dados parecen raros.
}
dice_computers = { $look_fair ->
    [on] Los dados de la máquina parecen justos.
   *[off] Los dados de la máquina parecen raros.
}
dice_check_hint = ¿Son justos?
dice_too_few = { $more ->
    [one] Es pronto para saberlo. Juega { $more } partida clásica más.
   *[other] Es pronto para saberlo. Juega { $more } partidas clásicas más.
}
dice_method = La máquina usa los mismos dados que tú. Unos dados justos nunca salen exactamente parejos, así que cada recuento aparece junto al intervalo que puede dar el azar, y lleva ⚠ si queda fuera. Unos dados justos se salen de alguno de estos intervalos en menos de 1 de cada 100 historiales.
dice_faces = Caras obtenidas
dice_face = Cara
dice_scores = { $scoring ->
    [addition] Puntuaciones, con suma
   *[multiplication] Puntuaciones, con multiplicación
}
dice_means = Tus turnos dan una media de { $yours }, y los de la máquina, de { $computers }. La media exacta es { $exact }.
dice_expected = Esperado
dice_range = Intervalo normal

storage_blocked = Este navegador bloquea aquí el almacenamiento, así que no se guarda nada.
storage_full = El almacenamiento está lleno y esto no se guarda. Se volverá a guardar cuando haya espacio.
storage_nearly_full = El almacenamiento está casi lleno. Exporta y quita algunas partidas.
storage_newer = Hay datos guardados por una versión más reciente. No se tocan, y no se guarda nada encima.
storage_damaged = Algunos datos guardados estaban dañados y se han apartado. El resto está a salvo.
make_room = Liberar espacio
safari_mac = Safari borra estos resultados tras siete días de navegación sin pasar por aquí, y una app en el Dock no los comparte. Expórtalos para conservarlos o llevarlos allí.
safari_ios = Safari borra estos resultados tras siete días de navegación sin pasar por aquí, y una app en la pantalla de inicio no los comparte. Expórtalos para conservarlos o llevarlos allí.
safari_app = Esta app no comparte los resultados de Safari. Para traerlos, expórtalos en Safari e impórtalos aquí.

your_data = Tus datos
your_data_about = Todo está en este dispositivo. Expórtalo para tener una copia o para unirlo a otro dispositivo.
export = Exportar
import = Importar
imported = Se ha añadido: { $things }.
imported_results = { $count ->
    [one] { NUMBER($count) } resultado clásico
   *[other] { NUMBER($count) } resultados clásicos
}
imported_table_games = { $count ->
    [one] { NUMBER($count) } partida en grupo
   *[other] { NUMBER($count) } partidas en grupo
}
imported_waiting = { $count ->
    [one] { NUMBER($count) } partida pendiente
   *[other] { NUMBER($count) } partidas pendientes
}
imported_turns = { $count ->
    [one] { NUMBER($count) } turno jugado
   *[other] { NUMBER($count) } turnos jugados
}
imported_guesses = { $count ->
    [one] { $count } predicción
   *[other] { $count } predicciones
}
imported_scores = 1 lista de datos de clase
imported_names = 1 lista de nombres
imported_settings = { $count ->
    [one] { $count } ajuste
   *[other] { $count } ajustes
}
imported_nothing = No se ha añadido nada: este dispositivo ya tiene todo lo de ese archivo.
import_blocked = Ese archivo no se ha guardado porque este navegador bloquea aquí el almacenamiento. Consérvalo: su contenido solo se verá hasta que se cierre esta página.
import_full = Ese archivo no se ha guardado entero porque el almacenamiento está lleno. Consérvalo e impórtalo de nuevo cuando haya espacio.
import_too_large = Ese archivo no se ha importado porque es demasiado grande: el límite es de { $megabytes } MB.
import_unreadable = Ese archivo no se ha importado porque el navegador no ha podido leerlo.
import_empty = Ese archivo no se ha importado porque está vacío.
import_not_text = Ese archivo no se ha importado porque no es texto en UTF-8 ni UTF-16.
import_cut_short = Ese archivo no se ha importado porque está incompleto.
import_not_json = Ese archivo no se ha importado porque su JSON está dañado en la línea { $line }.
import_not_ours = Ese archivo no se ha importado porque no es una exportación de Going to Boston.
import_newer = Ese archivo no se ha importado porque viene de una versión más reciente del juego (formato { $version }).
import_malformed = Ese archivo no se ha importado porque está dañado ({ $detail }).
import_result = Ese archivo no se ha importado porque su resultado número { $number } está dañado.
import_table_game = Ese archivo no se ha importado porque su partida en grupo número { $number } está dañada.
import_waiting = Ese archivo no se ha importado porque su partida pendiente número { $number } está dañada.
import_lesson = Ese archivo no se ha importado porque su lección está dañada.
import_names = Ese archivo no se ha importado porque su lista de nombres está dañada.
import_too_many_scores = Ese archivo no se ha importado porque sus datos de clase no caben en el cuadro junto a los que ya hay.
import_settings = Ese archivo no se ha importado porque uno de sus ajustes tiene un valor imposible.
import_no_room = Ese archivo no se ha importado porque no cabe en el almacenamiento de este navegador.
nothing_changed = No ha cambiado nada.

forgetting = Quitar o borrar
forgetting_hint = Partidas, nombres…
clear_names = Borrar nombres
clear_names_warning = ¿Borrar todos los nombres de este dispositivo? Se conservan las partidas, el historial y los datos de clase, con los puestos numerados.
clear_names_yes = Sí, borrar
clear_names_done = Se han borrado los nombres.
reset_record = Reiniciar resultados
reset_record_warning = ¿Reiniciar los resultados? Todos ellos y el historial se eliminarán para siempre.
embeds_record = Estos son tus resultados en este sitio. Se quedan en este navegador, y el juego de otro sitio tiene los suyos.
reset_embeds_record_warning = ¿Reiniciar los resultados? Todos los de este sitio se eliminarán para siempre.
reset_record_yes = Sí, reiniciar
reset_record_done = Se han reiniciado los resultados.
erase = Borrarlo todo
erase_warning = ¿Borrarlo todo? Los resultados, el historial, los ajustes, las lecciones y las partidas en curso se eliminarán para siempre.
erase_yes = Sí, borrarlo todo
erase_done = Se ha borrado todo.
room = Quitar partidas
room_advice = Exporta antes, y con Importar podrás recuperar lo que quites.
room_list = Partidas, de mayor a menor
room_is_empty = No hay guardada ninguna partida en grupo ni pendiente. Los resultados clásicos ocupan muy poco, y Reiniciar resultados los quita.
room_waiting = Pendiente · { $day }
room_finished = Terminada · { $day }
room_tick_all = Marcar las visibles ({ NUMBER($count) })
room_remove = { $count ->
    [0] Quitar
    [one] Quitar { NUMBER($count) } partida
   *[other] Quitar { NUMBER($count) } partidas
}
room_warning = { $count ->
    [one] ¿Quitar { NUMBER($count) } partida para siempre? Las victorias dejarán de contar.
   *[other] ¿Quitar { NUMBER($count) } partidas para siempre? Las victorias dejarán de contar.
}
room_removed = { $count ->
    [one] Se ha quitado { NUMBER($count) } partida.
   *[other] Se han quitado { NUMBER($count) } partidas.
}
