practice_threw = { $who } tirou { $faces }.
practice_which_die = Qual dado você separa?
practice_keep = { $keep ->
    [high] Separe o maior
   *[low] Separe o menor
}
practice_three_alike = Três iguais! Quanto isso vale?
practice_pair = Um par! Quanto é { $sum }?
practice_sum = Quanto é { $sum }?
practice_three_alike_equals = Três iguais =
practice_next_face = Anote o próximo dado.
practice_not_quite = Quase.
practice_again = Tente outra vez.
practice_yes = Isso!
practice_right = Certo!
practice_report = { $who } acertou <b>{ $right } de { $asked }</b> de primeira.
right_first_time = De primeira:

practice_tap = Toque nos dados para contar os pontos.
count_die = Contar um ponto do { $value }
count_rows = Contar uma fileira do { $value }
count_bonus = Contar { $each } do bônus

hint_towers = { $keep ->
    [high] Qual torre é mais alta?
   *[low] Qual torre é mais baixa?
}
hint_left_over = { $keep ->
    [high] Em qual sobra mais?
   *[low] Em qual não sobra nada?
}
hint_look = Toque nos pontos e conte.
hint_start_at = Comece no { $so_far } e continue contando.
hint_count_on = Já são { $so_far }. Conte mais { $more }.
hint_counters = Conte as fichas.
hint_full_frame = Um quadro cheio é dez. Continue dali.
hint_first_row = Uma fileira tem { $row }. Conte por fileiras.
hint_one_more_row = Já são { $so_far }. Some mais uma fileira.
hint_last_row = Continue do { $so_far }, pela última fileira.
hint_single_row = Vezes um é uma fileira só. Conte.
