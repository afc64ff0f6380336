game_classic = Partida clássica
game_chase = Caçada
game_race = Corrida até { $target }
game_lives = Vidas
game_running_total = Soma corrida
game_low = Boston baixo
game_ace_seven = O ás vale sete
game_carry_over = Acumulado
game_best_of_five = Melhor de cinco
game_best_of_seven = Melhor de sete
game_first_to = Até { $target }
game_single_turn = Jogada única
game_five_rounds = Cinco rodadas
game_table = Em grupo
about_game = { $game ->
    [classic] Conta nos seus resultados
    [multiplication] O último dado multiplica
    [chase] O último dado é seu
    [running-total] Tudo vai se somando
    [race] Some até a meta
    [lives] O pior perde uma ficha
    [low] Separe o menor dado
    [ace-seven] O um é o melhor dado
    [carry-over] Empates acumulam
   *[table] O melhor leva a rodada
}

title_with_scoring = { $scoring ->
    [addition] { $title }, adição
   *[multiplication] { $title }, multiplicação
}
title_with_practice = { $practice ->
    [pick] { $title }, treino de escolha
   *[on] { $title }, treino
}
title_with_real_dice = { $title }, dados de verdade
title_with_house_rules = { $title }, com regras da casa
title_with_detail = { $title }: { $detail }
players_and_others = { $first }, { $second }, { $third } e mais { $others }
match_progress = { $players }, rodada { $round }

rule_add = { $keep ->
    [high] Lance { $dice } dados, separe o maior a cada vez e some-os.
   *[low] Lance { $dice } dados, separe o menor a cada vez e some-os.
}
rule_multiply = { $dice ->
    [2] { $keep ->
        [high] Lance 2 dados, separe o maior a cada vez e multiplique-os.
       *[low] Lance 2 dados, separe o menor a cada vez e multiplique-os.
    }
   *[other] { $keep ->
        [high] Lance { $dice } dados, separe o maior a cada vez e multiplique a soma dos outros pelo último.
       *[low] Lance { $dice } dados, separe o menor a cada vez e multiplique a soma dos outros pelo último.
    }
}
rule_ace = O um vale sete.
rule_bonuses = Uma trinca no primeiro lance encerra a jogada com 30, e um par no segundo a encerra com o primeiro dado separado + 15.
rule_one_die = { $bonuses ->
    [on] Um dado por vez, e portanto sem bônus, para { $names }.
   *[off] Um dado por vez para { $names }.
}
rule_rounds = { $keep ->
    [high] { $rounds ->
        [one] A maior pontuação da rodada leva um ponto, e vence quem tiver mais pontos após { $rounds } rodada.
       *[other] A maior pontuação da rodada leva um ponto, e vence quem tiver mais pontos após { $rounds } rodadas.
    }
   *[low] { $rounds ->
        [one] A menor pontuação da rodada leva um ponto, e vence quem tiver mais pontos após { $rounds } rodada.
       *[other] A menor pontuação da rodada leva um ponto, e vence quem tiver mais pontos após { $rounds } rodadas.
    }
}
rule_first_to = { $keep ->
    [high] { $target ->
        [one] A maior pontuação da rodada leva um ponto, e vence quem chegar antes a { $target } ponto.
       *[other] A maior pontuação da rodada leva um ponto, e vence quem chegar antes a { $target } pontos.
    }
   *[low] { $target ->
        [one] A menor pontuação da rodada leva um ponto, e vence quem chegar antes a { $target } ponto.
       *[other] A menor pontuação da rodada leva um ponto, e vence quem chegar antes a { $target } pontos.
    }
}
rule_total = { $keep ->
    [high] { $rounds ->
        [one] Vence o maior total geral após { $rounds } rodada.
       *[other] Vence o maior total geral após { $rounds } rodadas.
    }
   *[low] { $rounds ->
        [one] Vence o menor total geral após { $rounds } rodada.
       *[other] Vence o menor total geral após { $rounds } rodadas.
    }
}
rule_race = { $finish ->
    [at-once] O primeiro total a chegar a { $target } vence na hora, mesmo no meio da rodada.
   *[round] Quando um total chega a { $target }, termina-se a rodada, e o maior vence.
}
rule_counters = { $lives ->
    [one] Cada pessoa tem { $lives } ficha.
   *[other] Cada pessoa tem { $lives } fichas.
}
rule_lives = { $keep ->
    [high] A menor pontuação da rodada perde uma, e vence a última pessoa que restar.
   *[low] A maior pontuação da rodada perde uma, e vence a última pessoa que restar.
}
rule_lives_tie = Se houver empate nessa pontuação, quem empatou joga de novo, e a pior jogada perde a ficha.
rule_last_pot = Um empate na última rodada vai ao desempate.
rule_ties = { $ties ->
    [again] Uma rodada empatada vai ao desempate.
    [split] O ponto de uma rodada empatada é dividido.
    [carry] O ponto de uma rodada empatada acumula para quem vencer a seguinte.
   *[nobody] Em uma rodada empatada, ninguém pontua.
}
rule_level_total = Uma partida igualada é decidida pelo total geral, e fica empatada se ele também for igual.
rule_level_draw = Uma partida igualada fica empatada.
rule_level_round = Uma partida igualada vai a uma rodada extra.
rule_first = { $first ->
    [seat] { $rotates ->
        [on] O primeiro lugar da mesa começa, e depois a saída passa para a esquerda.
       *[off] O primeiro lugar da mesa começa.
    }
   *[roll-off] { $rotates ->
        [on] Um sorteio decide quem começa, e depois a saída passa para a esquerda.
       *[off] Um sorteio decide quem começa.
    }
}
now_in_force = Em vigor: { $title }

who_is_playing = Quem joga?
who_computer = Contra a máquina
who_friends = Com a turma
who_practice = Treinar contas
several_practise = Várias pessoas se revezam
which_level = Qual nível?
level_title = { $level ->
    [pick] Escolher o maior
    [add-two] Somar dois dados
    [add-three] Somar três dados
   *[multiply] Multiplicar
}
about_level = { $level ->
    [pick] Ainda sem contas
    [add-two] Somas até 12
    [add-three] Somas até 18
   *[multiply] Até 12 vezes 6
}
who_practises = Quem treina?
everyone_practises = Todo mundo
learners_legend = Marque quem responde. O resto só lança.
which_game = Qual jogo?
match_length = Duração
real_dice_switch = Dados de verdade: anote as faces que tirar
more_games = Mais jogos
more_games_hint = Baixo, ás de sete…
more_games_chosen = ✓ { $title }
house_rules = Regras da casa
brief_rules = { $real ->
    [on] { $length }, { $dice } dados de verdade
   *[off] { $length }, { $dice } dados
}
brief_rounds = { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}
brief_counters = { $lives ->
    [one] { $lives } ficha
   *[other] { $lives } fichas
}
one_die_legend = Um dado por vez, como desvantagem
start = Começar
rule_label = { $option ->
    [goal] Objetivo
    [rounds] Rodadas
    [target] Meta
    [lives] Fichas por pessoa
    [finish] Ao chegar à meta
    [dice] Dados
    [scoring] Pontuação
    [keep] Separar
    [ace] O um vale
    [ties] Rodada empatada
    [level] Partida igualada
    [first] Quem começa
    [bonuses] Bônus por trinca e por par
    [rotate] A saída passa para a esquerda a cada rodada
   *[other] { $option }
}
choice_of_goal = { $choice ->
    [first-to] Chegar antes a uns pontos
    [total] Melhor total geral
    [race] Corrida até um total
    [lives] Vidas
   *[rounds] Mais pontos
}
choice_of_finish = { $choice ->
    [at-once] A corrida acaba na hora
   *[round] Termina-se a rodada
}
choice_of_dice = { $choice ->
    [2] Dois
    [4] Quatro
   *[3] Três
}
choice_of_keep = { $choice ->
    [low] O menor dado
   *[high] O maior dado
}
choice_of_ace = { $choice ->
    [7] Sete
   *[1] Um
}
choice_of_ties = { $choice ->
    [again] Vai ao desempate
    [split] É dividida
    [carry] Acumula
   *[nobody] Ninguém pontua
}
choice_of_level = { $choice ->
    [round] Vai à rodada extra
   *[total] Vai ao total geral
}
choice_of_first = { $choice ->
    [roll-off] Quem vencer o sorteio
   *[seat] O primeiro lugar
}
form_low_race = Em uma corrida não dá para separar o menor dado: quem jogasse pior chegaria antes. Separe o maior ou escolha outro jogo.
form_bonuses = Os bônus foram feitos para três dados, adição e o um valendo um. Escolha isso ou desligue os bônus.
form_no_learner = Não sobrou ninguém para treinar. Marque alguém em “Quem treina?”.
form_number = “{ $label }” precisa de um número inteiro de { $least } a { $most }.
form_long_names = Um nome pode ter até { $most } caracteres. Encurte { $names }.
name_in_seat = { $name } no lugar { $seat }

number_of_players = Número de participantes
seats_advice = + Nome ou lista
arrange_seats = { $is_open ->
    [on] Pronto
   *[off] Ordem e máquinas
}
add_player = Incluir alguém
seat_name_box = Nome do lugar { $seat }
seat_computer_box = Máquina no lugar { $seat }
seat_up = Subir o lugar { $seat }
seat_down = Descer o lugar { $seat }
seat_remove = Remover o lugar { $seat }

waiting = À sua espera
waiting_count = { $count ->
    [one] { NUMBER($count) } partida
   *[other] { NUMBER($count) } partidas
}
start_afresh = Recomeçar
start_afresh_named = Recomeçar: { $game }
start_afresh_warning = Recomeçar? Esta partida será descartada e não contará ({ $game }).
start_afresh_yes = Sim, recomeçar
remove = Remover
remove_named = Remover: { $game }
remove_warning = Remover esta partida? Ela será descartada e não contará ({ $game }).
remove_yes = Sim, remover
keep_match = Manter
match_removed = A partida foi removida.
carries_on = Isto continua sua partida, na rodada { $round }.
same_players = Mesmas pessoas, com { $changes }
name_for_name = { $now } no lugar de { $before }
show_all = Mostrar todas ({ NUMBER($all) })
show_more = Mostrar mais { $more } de { NUMBER($all) }
show_fewer = Mostrar menos

pasted_title = Tabela colada
pasted_cells = Células
pasted_use = Usar
pasted_each_row = Cada linha é
pasted_one_name = Um nome
pasted_surname_first = Um nome, com o sobrenome antes
pasted_name_in_each_cell = Um nome em cada célula
pasted_how_many = Frequência, para uma contagem
pasted_how_many_tag = frequência
pasted_no_tally = Sem contagem
pasted_tick_names = Marque as colunas e linhas que têm os nomes.
pasted_tick_scores = Marque as colunas e linhas que têm as pontuações.
pasted_is_open = Primeiro use ou cancele a tabela colada.
pasted_column = Coluna { $number }: { $text }
pasted_row = Linha { $number }: { $text }
pasted_too_many_chars = É longo demais: o máximo de caracteres é { NUMBER($most) }. Nada mudou.
pasted_too_many_rows = É longo demais: o máximo de linhas é { NUMBER($most) }. Nada mudou.
pasted_too_many_cells = Essa tabela é grande demais: o máximo de células é { NUMBER($most) }. Nada mudou.
pasted_too_many_turns = Essa contagem é grande demais: o máximo de jogadas é { NUMBER($most) }.
pasted_seats = { $count ->
    [0] { NUMBER($count) } lugares
    [one] { NUMBER($count) } lugar
   *[other] { NUMBER($count) } lugares
}
pasted_seated = { $count } nomes à mesa.
pasted_left_over = { $count ->
    [one] Uma mesa tem até { $most } lugares, então não sobra nenhum para { $names }. Desmarque { NUMBER($count) } nome.
   *[other] Uma mesa tem até { $most } lugares, então não sobra nenhum para { $names }. Desmarque { NUMBER($count) } nomes.
}
pasted_added_to = { $turns ->
    [one] Elas se juntam a { NUMBER($turns) } jogada que já está na caixa.
   *[other] Elas se juntam às { NUMBER($turns) } jogadas que já estão na caixa.
}
