figure = Figura
figure_turn = Uma jogada
figure_whose_turn = { $who ->
    [you] Sua jogada
   *[other] Jogada de { $who }
}
figure_scores = A chance de cada pontuação
figure_kept_dice = O dado separado em cada lance
figure_in_game = { $title } em Going to Boston
figure_with_sum = { $title } em Going to Boston: { $sum }
turn_rules_one_die = { $scoring ->
    [addition] { $dice } dados, um por vez, some.
   *[multiplication] { $dice } dados, um por vez, multiplique pelo último.
}
turn_rules = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } dados, separe o maior, some.
       *[multiplication] { $dice } dados, separe o maior, multiplique pelo último.
    }
   *[low] { $scoring ->
        [addition] { $dice } dados, separe o menor, some.
       *[multiplication] { $dice } dados, separe o menor, multiplique pelo último.
    }
}
turn_rules_bonuses = Com bônus.

throws = Lances
caption_keep = fica o { $pips }
caption_three_alike = trinca
caption_pair = par
throw_told = { $faces }: { $caption }.
bonus_sum = Bônus = { $score }
play_turn = Reproduzir esta jogada

chart_label = Gráfico de barras. { $bars }
chart_of_scores = Gráfico de barras das pontuações. { $bars }
chart_of_kept_die = Gráfico de barras do dado separado. { $bars }
bar_chance = { $score }: { $chance }
bar_thrown = { $times ->
    [0] { $score }: saiu { NUMBER($times) } vezes
    [one] { $score }: saiu { NUMBER($times) } vez
   *[other] { $score }: saiu { NUMBER($times) } vezes
}
bar_chance_and_thrown = { $times ->
    [0] { $score }: { $chance } e saiu { NUMBER($times) } vezes (esperado: { $expected })
    [one] { $score }: { $chance } e saiu { NUMBER($times) } vez (esperado: { $expected })
   *[other] { $score }: { $chance } e saiu { NUMBER($times) } vezes (esperado: { $expected })
}
bar_with_plain = { $bar } ({ $chance } sem separar)
bar_with_guesses = { $guesses ->
    [one] { $bar } ({ $guesses } palpite)
   *[other] { $bar } ({ $guesses } palpites)
}
row_exact = Jogo %
row_plain = 1 vez %
row_thrown = { $is_in_turns ->
    [on] Real
   *[off] Real %
}
row_expected = { $is_in_turns ->
    [on] Esperado
   *[off] Esper. %
}
row_guesses = Palpites
mean_line = Média { $mean }
key_game = A jogada do jogo
key_plain = Um lance, sem separar
exact = Exato
score = Pontos
ways = Casos
ways_of = de { NUMBER($outcomes) }
chance = Chance
or_better = Ou melhor
kept = Dado
bonus = Bônus
mean = Média
throw_number = Lance { $number }
kept_dice_note = As frações contam todos os casos possíveis.
kept_dice_note_bonuses = Um bônus não separa dado e fica fora das médias.
mean_score = Uma jogada marca { $mean } em média.
mean_score_and_plain = Uma jogada marca { $mean } em média, e { $plain } sem separar.

score_range = { $from } a { $to }
marked_impossible = Com estas regras, é impossível marcar { $scores }.
marked_certain = Marcar { $scores } é certo.
marked_likely = Marcar { $scores }: { $chance }.
marked_one_in = Marcar { $scores }: { $chance }, cerca de 1 em { $one_in }.
marked_plain = Sem separar: { $chance }.
marked_unrevealed = Marcar { $scores }: qual é a chance?
marked_so_far = Até agora: { NUMBER($times) } de { NUMBER($turns) }, ou { $share }.
marked_against = Até agora: { NUMBER($times) } de { NUMBER($turns) } (esperado: { $expected }).
mark_advice = Toque em uma pontuação, ou arraste sobre várias, para destacá-las.
mark_group = Pontuações em destaque
mark_from = De
mark_to = Até

reveal_switch = Mostrar a resposta exata
scores_unrevealed = As pontuações de uma jogada
key_exact = { $has_turns ->
    [on] <b>Esperado</b>, média { $mean }
   *[off] <b>Exato</b>, média { $mean }
}
key_thrown = <b>{ $turns }</b>, média { $mean }
key_guesses = { $guesses ->
    [0] <b>{ $guesses } palpites</b>
    [one] <b>{ $guesses } palpite</b>
   *[other] <b>{ $guesses } palpites</b>
}
predict_on_chart = Qual pontuação vai sair mais?
guess_advice = Toque em uma pontuação para cada palpite.
guess_latest = O último palpite foi { $score }.
guesses_full = Esse é o máximo de palpites: { $most }.
guess_box = Palpite
guess_add = Incluir
guess_undo = Desfazer
guesses_clear = Limpar
guesses_take = Colher palpites
mark_instead = Destacar pontuações
try_it = Experimente
source_thrown = Lançar aqui
source_match = Esta partida
source_class = Pontos da turma
throw_turns = Lançar { NUMBER($turns) }
last_turn = A última jogada
match_has_no_turn = A partida ainda não tem jogada completa. Jogue um pouco e volte.
match_has_other_rules = Nenhuma jogada da partida seguiu as regras deste gráfico.
match_every_turn = Todas as jogadas completas da partida, de quem quer que sejam.
match_some_turns = As jogadas dos lugares que lançam como neste gráfico. As outras ficam de fora.
class_scores_box = Pontuações com dados de verdade
class_scores_hint = Digite ou cole uma lista, uma tabela ou uma contagem
scores_cannot_be_made = Com estas regras não dá para marcar { $scores }.
other_scores_kept = As outras pontuações são mantidas.
words_left_out = As palavras ficam de fora: { $words }.
tally = A contagem
tally_caption = Jogadas feitas
tally_times = Vezes
tally_share = Proporção
tally_expected = Vezes esperadas
change_rules = Mudar as regras
play_these_rules = Jogar com estas regras
odds_for = Chances de

averages = Uma jogada em números
median = Mediana
mode = Moda
deviation = Desvio padrão
best = Melhor
worst = Pior
kept_dice_one_die = Com um dado por vez não há o que escolher, e todas as faces são igualmente prováveis.
kept_dice_choice = { $keep ->
    [high] Quanto mais dados há para escolher, maior tende a ser o separado.
   *[low] Quanto mais dados há para escolher, menor tende a ser o separado.
}
kept_die_of_throw = { $dice ->
    [one] Lance { $number }, de { $dice } dado
   *[other] Lance { $number }, de { $dice } dados
}
kept_dice_scroller = Os dados separados, em frações
why_mean_with_bonuses = Um bônus encerra a jogada, então cada bônus e cada média só contam conforme sua frequência:
why_mean = { $scoring ->
    [addition] Uma jogada soma seus dados separados, então sua média soma as deles:
   *[multiplication] Nenhum lance depende de outro, então as médias dão a média da jogada assim como os dados dão a pontuação:
}
two_dice_title = { $keep ->
    [high] Por que o maior de dois dados é melhor
   *[low] Por que o menor de dois dados é melhor
}
two_dice_about = { $keep ->
    [high] Dois dados podem cair de 36 maneiras, todas igualmente prováveis. Cada casa mostra o maior dos dois. Aponte para uma.
   *[low] Dois dados podem cair de 36 maneiras, todas igualmente prováveis. Cada casa mostra o menor dos dois. Aponte para uma.
}
two_dice_about_ace = { $keep ->
    [high] Dois dados podem cair de 36 maneiras, todas igualmente prováveis. Cada casa mostra o maior dos dois, com o um valendo sete. Aponte para uma.
   *[low] Dois dados podem cair de 36 maneiras, todas igualmente prováveis. Cada casa mostra o menor dos dois, com o um valendo sete. Aponte para uma.
}
two_dice_about_bonuses = Dois dados podem cair de 36 maneiras, todas igualmente prováveis. Cada casa mostra o maior dos dois, ou = para um par. Aponte para uma.
two_dice_grid = Os 36 lances de dois dados
two_dice_first = Primeiro dado
two_dice_keep = { $first } e { $second }: fica o { $kept }
two_dice_pair = { $first } e { $second }: um par
two_dice_ways = <b>Em { $ways } dos 36 lances fica um { $kept }.</b> Isso é { $chance }. Um dado sozinho o dá 6 vezes em 36, ou { $alone }.
two_dice_pairs = <b>{ $ways } dos 36 lances são um par.</b> Isso é { $chance }. Um par marca seu bônus e não separa dado.
head_to_head = Frente a frente
head_to_head_alike = A jogada de uma pessoa contra a de outra.
head_to_head_unlike = { $has_one_die ->
    [on] { $rival ->
        [you] Uma jogada de cada lado: { $who } (um dado por vez) contra você (todos os dados).
       *[other] Uma jogada de cada lado: { $who } (um dado por vez) contra { $rival } (todos os dados).
    }
   *[off] { $rival ->
        [you] Uma jogada de cada lado: { $who } (todos os dados) contra você (um dado por vez).
       *[other] Uma jogada de cada lado: { $who } (todos os dados) contra { $rival } (um dado por vez).
    }
}
win = Vitória
tie = Empate
lose = Derrota
tied_round_worst = Empate na pior pontuação em uma rodada de { $players } pessoas
tied_round_best = Empate na melhor pontuação em uma rodada de { $players } pessoas
tie_among_rounds = { $rounds ->
    [one] Algum empate em { $rounds } rodada com as { $players } pessoas em jogo
   *[other] Algum empate em { $rounds } rodadas com as { $players } pessoas em jogo
}
tie_in_match_of = { $rounds ->
    [one] Alguma rodada empatada em uma partida de { $rounds } rodada
   *[other] Alguma rodada empatada em uma partida de { $rounds } rodadas
}
tie_in_match = Alguma rodada empatada em uma partida
every_score = Todas as pontuações
how_scores_fare = Como se sai cada pontuação
ways_out_of = Casos em { NUMBER($outcomes) }
that_or_better = Isso ou melhor
score_wins = Vence
score_ties = Empata
score_loses = Perde
about_rivals = { $rivals ->
    [one] Vence, empata e perde valem para uma rodada contra { $rivals } oponente: a melhor pontuação sozinha, a melhor dividida, ou superada.
   *[other] Vence, empata e perde valem para uma rodada contra { $rivals } oponentes: a melhor pontuação sozinha, a melhor dividida, ou superada.
}
