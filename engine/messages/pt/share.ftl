link_to = Link para
link_to_rules = Estas regras
link_to_match = Esta partida
share_about = { $view ->
    [play] Quem abrir o link recebe uma nova partida com estas regras.
   *[other] Quem abrir o link recebe esta página, com estas regras.
    [teach] Quem abrir o link recebe este plano de aula.
}
link = Link
copy = Copiar
copy_link = Copiar link
copied = Copiado.
copy_by_hand = Este navegador não copia por você. O texto está selecionado: copie à mão.
send_link = Enviar…
qr_code = Código QR
qr_code_label = Código QR do link
qr_too_long = Este link é longo demais para um código QR. Copie-o, ou compartilhe só as regras.
embed_this_game = Incorporar este jogo
download_csv = Baixar a partida em CSV
csv_separator = { $has_decimal_comma ->
    [on] ;
   *[off] ;
}
csv_truth_values = verdadeiro falso
csv_months = janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
csv_headings = Rodada,Fase,Lugar,Nome,Lance 1,Lance 2,Lance 3,Lance 4,Conta,Pontuação

boast_heading = Going to Boston: { $result }
boast_win_by = Venci por { $score }
boast_win = Venci { $rivals }
boast_me = Eu
boast_markers = { $markers } { $who }
boast_count = { $who }: { $count }
result_box = Resultado
copy_result = Copiar resultado

score_sheet = Folha de pontos
print_sheet = Imprimir folha de pontos
print = Imprimir
print_from_menu = Se nada acontecer, escolha Imprimir no menu do navegador.
which_sheet = Qual folha?
sheet_for_table = Para a mesa
sheet_for_table_about = Os pontos de todo mundo
sheet_for_pupil = Individual
sheet_for_pupil_about = Uma conta por jogada
sheet_fill = Preencher com esta partida
sheet_scroller = A folha
sheet_title = Going to Boston: { $title }
sheet_name = Nome
sheet_date = Data
sheet_winner = Vitória
sheet_example = Assim
sheet_match = Partida { $number }
sheet_my_turns = Minhas jogadas
sheet_result = { $measure ->
    [total] Total até aqui
    [counters] Perdi uma ficha
   *[other] Venci
}
sheet_frames = Desenhe cada ponto
sheet_print_again = Uma partida pode precisar de mais rodadas. Nesse caso, imprima outra folha.
child_throw = { $keep ->
    [high] Lance { $dice } dados. Separe o maior. Lance os outros de novo e separe sempre o maior.
   *[low] Lance { $dice } dados. Separe o menor. Lance os outros de novo e separe sempre o menor.
}
child_one_die = Lance um dado { $dice } vezes.
child_score = { $scoring ->
    [addition] Escreva seus dados nos quadradinhos. Some todos.
   *[multiplication] { $dice ->
        [2] Escreva seus dados nos quadradinhos. Multiplique os dois.
       *[other] Escreva seus dados nos quadradinhos. Some os que estão entre parênteses e depois multiplique.
    }
}
child_round = { $keep ->
    [high] O maior resultado vence a rodada.
   *[low] O menor resultado vence a rodada.
}
child_total = { $keep ->
    [high] Some cada resultado ao seu total. Vence o maior total.
   *[low] Some cada resultado ao seu total. Vence o menor total.
}
child_race = Some cada resultado ao seu total. Corra até { $target }!
child_lives = { $keep ->
    [high] O menor resultado perde uma ficha.
   *[low] O maior resultado perde uma ficha.
}
sheet_tie_break = Rodada { $round }. { $scores }.

embed_title = { $view ->
    [odds] As chances em Going to Boston
    [rules] As regras de Going to Boston
    [teach] Planos de aula para Going to Boston
   *[play] Jogar Going to Boston
}
frame_name = { $view ->
    [turn] Going to Boston, uma jogada de exemplo
    [chart] Going to Boston, um gráfico de pontuações
    [scores] Going to Boston, uma tabela de pontuações
    [kept-dice] Going to Boston, uma tabela de dados separados
   *[play] Going to Boston, um jogo de dados
}
frame_name_numbered = { $view ->
    [turn] Going to Boston, jogada de exemplo { $number }
    [chart] Going to Boston, gráfico de pontuações { $number }
    [scores] Going to Boston, tabela de pontuações { $number }
    [kept-dice] Going to Boston, tabela de dados separados { $number }
   *[play] Going to Boston, jogo de dados { $number }
}
embed_on_paper = Going to Boston: { $address }
