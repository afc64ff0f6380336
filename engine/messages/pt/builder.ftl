builder_title = Ponha no seu site
builder_about = Um jogo ou uma figura, nas suas cores. Sem rastreamento.
builder_needs_site = Este é o jogo em um só arquivo. Para incorporá-lo, abra-o onde a pasta inteira estiver hospedada.
builder_what = O quê
builder_view = { $view ->
    [turn] Jogada de exemplo
    [chart] Gráfico
    [scores] Tabela de pontos
    [kept-dice] Dados separados
    [odds] Chances
    [rules] Regras
    [teach] Planos de aula
   *[play] O jogo
}
builder_preview = Prévia

builder_label = { $option ->
    [throws] Dados lançados
    [players] Quem lança
    [mark] Pontuações em destaque
    [felt] Feltro
    [paper] Fundo
    [ink] Texto
   *[accent] Realce
}
builder_panels = Rodadas e registro
builder_throws = Reprisar minha partida
builder_nobody = Um nome, se quiser
builder_turn = Uma jogada da minha partida
builder_no_turn = Nenhuma
builder_played_turn = Rodada { $round }, { $who }: { $sum }
builder_compare = Ao lado dos dados lançados uma vez
builder_mark_hint = Por exemplo, 15-18
builder_no_mark = Nenhuma
builder_no_names = Omitir os nomes
builder_game = Jogo
turn_in_brief = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } dados, o maior, adição
       *[multiplication] { $dice } dados, o maior, multiplicação
    }
   *[low] { $scoring ->
        [addition] { $dice } dados, o menor, adição
       *[multiplication] { $dice } dados, o menor, multiplicação
    }
}
builder_colours = Cores
builder_felt_green = Verde feltro
builder_own_colours = As minhas
builder_pick_colour = { $option ->
    [felt] Escolher a cor do feltro
    [paper] Escolher a cor do fundo
    [ink] Escolher a cor do texto
   *[accent] Escolher a cor de realce
}
builder_exact = Cores exatas
builder_exact_hint = Fundo, texto, fonte…
builder_colour_hint = { $option ->
    [paper] O do artigo
    [ink] O do artigo
   *[accent] Como #c62f5e
}
builder_font = Fonte
builder_font_name = { $font ->
    [sans] Sem serifa
    [serif] Com serifa
   *[own] A do jogo
}

form_face = “{ $label }” aceita faces de 1 a 6, e não “{ $given }”.
form_not_one_turn = Com estas regras, uma jogada inteira tem { $due } dados, e “{ $label }” tem { $given }.
form_one_name = “{ $label }” aceita um nome de até { $most } caracteres, sem vírgula.
form_mark = “{ $label }” aceita uma pontuação, ou um intervalo como 15-18, e não “{ $given }”.
form_colour = “{ $label }” aceita uma cor como #c62f5e, e não “{ $given }”.

builder_forms = Para usar em
builder_form = { $form ->
    [wordpress] WordPress
    [jsx] React, MDX
    [frame] Só o quadro
    [picture] Imagem
   *[html] Página HTML
}
builder_snippet = { $form ->
    [wordpress] Shortcode
    [jsx] JSX
    [frame] Iframe
   *[html] Elemento
}
builder_upload_plugin = Envie going-to-boston-wordpress.zip em Plugins → Adicionar novo, uma só vez.
builder_paste = { $form ->
    [wordpress] Cole isto em um post.
    [jsx] Cole isto em um componente ou em uma página MDX.
    [frame] Cole isto onde scripts não são permitidos. Ele não vê as cores da sua página.
   *[html] Cole isto na sua página. Ele adota as cores e o idioma dela.
}
builder_host = Carrega de
builder_folder = Endereço da pasta do jogo
builder_folder_about = Para ter o jogo no seu próprio site, descompacte going-to-boston-site.zip em uma pasta dele e informe o endereço, como /boston/.
builder_folder_is_local = Seu público não alcança este computador. Informe abaixo o endereço do jogo no seu site.
builder_wrong_folder = “Endereço da pasta do jogo” aceita um endereço da web, como https://example.org/boston/ ou /boston/.
builder_svg = Baixar em SVG
builder_svg_about = Uma imagem, para sites que não aceitam scripts nem quadros.
builder_no_picture = Um jogo ou uma página não pode ser uma imagem. Escolha uma jogada de exemplo, o gráfico ou uma tabela.
builder_table_about = Ou cole como tabela simples, que adota o visual do seu site.
builder_table = Tabela HTML simples
builder_copy_table = Copiar tabela

plugin_open = Abrir Going to Boston
plugin_show = Mostrar
plugin_build = Criar um shortcode com outras regras
