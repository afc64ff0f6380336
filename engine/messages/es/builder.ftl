builder_title = Ponlo en tu web
builder_about = Un juego o una figura, con tus colores. Sin rastreo.
builder_needs_site = Este es el juego en un solo archivo. Para insertarlo, ábrelo donde esté alojada su carpeta completa.
builder_what = Qué
builder_view = { $view ->
    [turn] Turno de ejemplo
    [chart] Gráfico
    [scores] Tabla de puntos
    [kept-dice] Dados apartados
    [odds] Probabilidad
    [rules] Reglas
    [teach] Planes de clase
   *[play] El juego
}
builder_preview = Vista previa

builder_label = { $option ->
    [throws] Dados tirados
    [players] Quién tira
    [mark] Puntuaciones destacadas
    [felt] Tapete
    [paper] Fondo
    [ink] Texto
   *[accent] Acento
}
builder_panels = Rondas y registro
builder_throws = Repetir mi partida
builder_nobody = Un nombre, si quieres
builder_turn = Un turno de mi partida
builder_no_turn = Ninguno
builder_played_turn = Ronda { $round }, { $who }: { $sum }
builder_compare = Junto a los dados tirados una vez
builder_mark_hint = Por ejemplo, 15-18
builder_no_mark = Ninguna
builder_no_names = Omitir los nombres
builder_game = Juego
turn_in_brief = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } dados, el más alto, suma
       *[multiplication] { $dice } dados, el más alto, multiplicación
    }
   *[low] { $scoring ->
        [addition] { $dice } dados, el más bajo, suma
       *[multiplication] { $dice } dados, el más bajo, multiplicación
    }
}
builder_colours = Colores
builder_felt_green = Verde tapete
builder_own_colours = Los míos
builder_pick_colour = { $option ->
    [felt] Elegir el color del tapete
    [paper] Elegir el color del fondo
    [ink] Elegir el color del texto
   *[accent] Elegir el color de acento
}
builder_exact = Colores exactos
builder_exact_hint = Fondo, texto, letra…
builder_colour_hint = { $option ->
    [paper] Del artículo
    [ink] Del artículo
   *[accent] Como #c62f5e
}
builder_font = Letra
builder_font_name = { $font ->
    [sans] Sin serifa
    [serif] Con serifa
   *[own] La del juego
}

form_face = «{ $label }» admite caras de 1 a 6, no «{ $given }».
form_not_one_turn = Con estas reglas un turno entero son { $due } dados, y «{ $label }» tiene { $given }.
form_one_name = «{ $label }» admite un nombre de hasta { $most } caracteres, sin comas.
form_mark = «{ $label }» admite una puntuación, o un intervalo como 15-18, no «{ $given }».
form_colour = «{ $label }» admite un color como #c62f5e, no «{ $given }».

builder_forms = Para usar en
builder_form = { $form ->
    [wordpress] WordPress
    [jsx] React, MDX
    [frame] Solo marco
    [picture] Imagen
   *[html] Página HTML
}
builder_snippet = { $form ->
    [wordpress] Shortcode
    [jsx] JSX
    [frame] Iframe
   *[html] Elemento
}
builder_upload_plugin = Sube going-to-boston-wordpress.zip en Plugins → Añadir nuevo, una sola vez.
builder_paste = { $form ->
    [wordpress] Pega esto en una entrada.
    [jsx] Pega esto en un componente o en una página MDX.
    [frame] Pega esto donde no se admitan scripts. No puede ver los colores de tu página.
   *[html] Pega esto en tu página. Toma sus colores y su idioma.
}
builder_host = Se carga desde
builder_folder = Dirección de la carpeta del juego
builder_folder_about = Para tener el juego en tu propia web, descomprime allí going-to-boston-site.zip en una carpeta e indica su dirección, como /boston/.
builder_folder_is_local = Tu público no puede acceder a este equipo. Indica abajo la dirección del juego en tu web.
builder_wrong_folder = «Dirección de la carpeta del juego» admite una dirección web, como https://example.org/boston/ o /boston/.
builder_svg = Descargar en SVG
builder_svg_about = Una imagen, para sitios que no admiten scripts ni marcos.
builder_no_picture = Un juego o una página no pueden ser una imagen. Elige un turno de ejemplo, el gráfico o una tabla.
builder_table_about = O pégala como tabla simple, que toma el aspecto de tu web.
builder_table = Tabla HTML simple
builder_copy_table = Copiar tabla

plugin_open = Abrir Going to Boston
plugin_show = Mostrar
plugin_build = Crear un shortcode con otras reglas
