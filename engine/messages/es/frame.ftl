page_description = El juego de dados Going to Boston: tira tres y aparta el más alto. Juega contra la máquina o con toda una mesa, sin conexión y sin cuenta.
page_summary = Tira tres dados y aparta el más alto.
navigation = Páginas
games = Juegos
rules = Reglas
odds = Probabilidad
teach = En clase
record = Resultados
share = Compartir
settings = Ajustes
more = Más
back_to_game = Volver al juego
embed_play = Jugar
nothing_leaves = Nada sale de este dispositivo.
download_one_file = Descargar en un solo archivo

start_is_waiting = Going to Boston se está iniciando. Si no aparece, la página no encuentra sus archivos: pon una / al final de su dirección, antes de cualquier # o ?.
start_no_script = El juego no puede iniciarse porque JavaScript está desactivado o su script no se ha descargado.
start_outdated = Este navegador es demasiado antiguo para el juego, que necesita Chrome 96, Safari o iOS 15.4, o Firefox 98. Con tres dados puedes jugar siguiendo estas reglas.
start_no_wasm = El juego no puede iniciarse porque WebAssembly está desactivado en este navegador.
start_from_disk = Esta página no funciona desde el disco. Abre going-to-boston.html, el juego en un solo archivo.
start_sandboxed = El sandbox de este marco bloquea la descarga del juego. Añádele allow-same-origin, o usa going-to-boston.html en el marco.
start_wasm_refused = Este navegador es demasiado antiguo para el juego, o su WebAssembly se ha dañado por el camino.
start_not_downloaded = El juego no puede iniciarse porque su WebAssembly no se ha descargado o se ha bloqueado ({ $cause }).
panicked = Algo ha fallado en el juego ({ $cause }).
page_not_downloaded = Esa página no se ha descargado. Comprueba la conexión y vuelve a intentarlo.
reload_keeps_match = Recarga si hace falta: tu partida está guardada.
reload_loses_match = Al recargar, la partida empezaría de nuevo.
reload = Recargar
game_in_one_file = El juego en un solo archivo
all_the_rules = Todas las reglas
how_to_play = Cómo se juega
rules_in_brief = Tira tres dados y aparta el más alto. Tira los otros dos y aparta el más alto. Tira el último y suma los tres apartados. El mejor total se lleva la ronda, y gana quien se lleve más rondas.

offline_ready = Ya funciona sin conexión.
install = Instalar
install_ios_why = Safari borra tus resultados tras siete días de navegación sin pasar por aquí. Una app en la pantalla de inicio guarda los suyos, pero empieza vacía.
install_ios_add = Toca el botón Compartir del navegador y luego «Añadir a pantalla de inicio».
install_ios_import = En la app, abre Resultados y toca Importar.
install_mac_why = Safari borra tus resultados tras siete días de navegación sin pasar por aquí. Una app en el Dock guarda los suyos, pero empieza vacía.
install_mac_add = En el menú Archivo, elige «Añadir al Dock».
install_mac_import = En la app, abre Resultados y elige Importar.
install_export = <b>Exporta tus resultados</b>, si tienes.
one_file_needs_network = Ese archivo necesita conexión mientras el juego no esté instalado.
site_gone = El juego ya no está en esta dirección y no volverá a abrirse aquí. Exporta tus partidas para conservarlas.
site_gone_export = Exportar en Resultados

wrong_link = Este juego no se puede abrir
play_classic = Jugar la partida clásica
wrong_choice = { $has_value ->
    [on] La opción «{ $option }» admite { $choices }, no «{ $given }».
   *[off] La opción «{ $option }» admite { $choices }.
}
wrong_number = { $has_value ->
    [on] La opción «{ $option }» admite un número entero de { $least } a { $most }, no «{ $given }».
   *[off] La opción «{ $option }» admite un número entero de { $least } a { $most }.
}
wrong_seat_count = { $has_value ->
    [on] La opción «players» admite de { $least } a { $most } puestos, como número o como nombres entre comas, no «{ $given }».
   *[off] La opción «players» admite de { $least } a { $most } puestos, como número o como nombres entre comas.
}
wrong_long_name = La opción «players» admite nombres de hasta { $most } caracteres, no «{ $given }».
wrong_seat_number = La opción «{ $option }» admite números de puesto de 1 a { $seats } entre comas, no «{ $given }».
wrong_learner = La opción «learners» admite puestos de personas, y el puesto { $given } es de una máquina.
wrong_low_race = La opción «keep» solo admite high en una carrera (goal=race): con low, llegaría antes a la meta quien peor tirase.
wrong_bonuses = La opción «bonuses» solo admite on en una carrera con tres dados, suma y ace=1, que es para lo que están hechos los premios.
wrong_face = La opción «throws» admite caras de 1 a 6, no «{ $given }».
wrong_too_many_faces = La opción «throws» admite hasta { NUMBER($most) } caras.
wrong_past_the_end = La opción «throws» admite las caras de una sola partida, y esta termina tras las primeras { $faces }.
wrong_part_of_throw = La opción «throws» admite tiradas completas, y la última solo tiene { $given } de sus { $due } caras.
wrong_not_one_turn = Con view=turn, la opción «throws» admite un turno completo, sin sorteo: aquí son { $due } caras, no { $given }.
wrong_not_a_figure = Para una figura suelta, la opción «view» admite turn, chart, scores o kept-dice.
wrong_colour = La opción «{ $option }» admite un color de tres o seis cifras hexadecimales, como #1d6b4f, no «{ $given }».
wrong_mark = La opción «mark» admite una puntuación de hasta 255, o un intervalo como 15-18, no «{ $given }».
