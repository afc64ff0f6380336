call_one_die = Todo dado é <b>separado</b>
call_keep = { $keep ->
    [high] Lance e separe o <b>maior</b>
   *[low] Lance e separe o <b>menor</b>
}
call_to_be_safe = Supere <b>{ $score }</b> para se salvar
call_to_beat = É preciso superar <b>{ $score }</b>
call_winning_turn = Uma jogada de <b>{ $score }</b> vence a partida

faces_some = um { $faces }
faces_all_but = tudo menos um { $face }
needs_to_win = { $who } precisa de <b>{ $faces }</b> para vencer a partida
needs_to_draw = { $who } precisa de <b>{ $faces }</b> para empatar a partida
needs_to_reach = { $who } precisa de <b>{ $faces }</b> para chegar a { $target }
needs_to_beat = { $who } precisa de <b>{ $faces }</b> para superar { $score }
needs_to_tie = { $who } precisa de <b>{ $faces }</b> para igualar { $score }
settled_against = { $will_do ->
    [on] <b>Qualquer dado</b> supera { $score }
   *[off] <b>Nenhum dado</b> supera { $score }
}
settled_match = { $who ->
    [you] Com <b>qualquer dado</b>, você vence a partida
   *[other] Com <b>qualquer dado</b>, { $who } vence a partida
}

deciding_round = Rodada decisiva
last_round = Última rodada
match_point = { $who ->
    [you] Ponto da vitória para você
   *[other] Ponto da vitória para { $who }
}
match_clinched = { $who ->
    [you] Vitória garantida para você
   *[other] Vitória garantida para { $who }
}
extra_turn = { $stage }: { $seats }

throw_real = { $dice ->
    [one] Lance { $dice } dado
   *[other] Lance { $dice } dados
}
whose_turn_real = { $who ->
    [you] { $dice ->
        [one] Sua vez: lance { $dice } dado
       *[other] Sua vez: lance { $dice } dados
    }
   *[other] { $dice ->
        [one] Vez de { $who }: lance { $dice } dado
       *[other] Vez de { $who }: lance { $dice } dados
    }
}
enter_faces = { $dice ->
    [one] Lance { $dice } dado e anote a face
   *[other] Lance { $dice } dados e anote cada face
}

roll = { $dice ->
    [one] Lançar { $dice } dado
   *[other] Lançar { $dice } dados
}
roll_last = Lançar o último
roll_off = Sortear quem começa
roll_unknown = Lançar os dados
new_match = Nova partida
may_play_again = O botão agora é Nova partida.
share_match = Compartilhar
try_chase = Tentar a caçada
skip_to_result = Ir ao resultado
may_skip = Você pode ir ao resultado.
step_first = Início
step_back = Voltar
step_forward = Avançar
step_last = Fim
take_back = Anular
pause = Pausar
resume = Seguir
skip = Pular
on_the_felt = No feltro:
keep_die = Separar o { $pips }
answer_box = Pontuação
key_erase = Apagar
key_check = Conferir
details = Detalhes
formula = { $scoring ->
    [addition] { $dice ->
        [2] 1º + 2º
        [4] 1º + 2º + 3º + 4º
       *[3] 1º + 2º + 3º
    }
   *[multiplication] { $dice ->
        [2] 1º × 2º
        [4] (1º + 2º + 3º) × 4º
       *[3] (1º + 2º) × 3º
    }
}
locked_in_replay = Travado em uma reprise.
locked_by_bonuses = Travado: bônus só valem com adição.
locked_until_end = Travado até o fim da partida.
switch_scoring = { $scoring ->
    [addition] Aperte para mudar para multiplicação.
   *[multiplication] Aperte para mudar para adição.
}
replay = Reprise
replay_progress = Lance { $shown } de { $all }
replay_stops = Fim da reprise
play_on = Continuar daqui
playing_on = O jogo continua
playing_on_since = Dados novos após o lance { $given }
leave_replay = Voltar à minha partida
embed_back = Voltar
open_full_game = Abrir o jogo completo
no_dice = O gerador de números aleatórios deste navegador (Web Crypto) falhou, e nenhum dado foi lançado. A partida está como antes: tente de novo.

round_number = Rodada { $round }
round_of = Rodada { $round } de { $rounds }
this_turn = Jogada { $total }
record_line = Saldo { $score }
aim_pot = Acumulado { $pot }
aim_still_in = { $count } em jogo
score_line = { $measure ->
    [rounds] Placar { $score }
    [points] Pontos { $score }
    [counters] Fichas { $score }
   *[total] Total { $score }
}
standings_spoken = { $measure }: { $seats }
measure_name = { $measure ->
    [rounds] Rodadas vencidas
    [points] Pontos
    [counters] Fichas
   *[total] Totais gerais
}
leaders = Na frente
final_standings = Classificação final
seat_out = Fora
seat_place = Posição { $rank }.
seat_standing = { $measure ->
    [rounds] { $count ->
        [1] { $who }: { $count } rodada vencida.
       *[other] { $who }: { $count } rodadas vencidas.
    }
    [points] { $count ->
        [1] { $who }: { $count } ponto.
       *[other] { $who }: { $count } pontos.
    }
    [counters] { $count ->
        [0] { $who }: fora.
        [1] { $who }: resta 1 ficha.
       *[other] { $who }: restam { $count } fichas.
    }
   *[total] { $who }: total geral { $count }.
}
seat_scored = Marcou { $score }.
seat_grand_total = Total geral: { $total }.
seat_leader = Na liderança.
seat_tied = No desempate.
seat_so_far = { $score } até agora.
total_in_brief = total { $total }
bonus_three_alike = Trinca
bonus_pair = Par
seat_in_tie = emp.
total_to_beat = Total a superar
worst_so_far = Pior até agora
to_beat = A superar

round_table = Rodadas
round_table_scroller = Pontuações
result_heading = { $measure ->
    [counters] Perde ficha
    [total] Líder
   *[other] Vitória
}
grand_total = Total geral
cell_with_pot = { $who } + acumulado de { $pot }
cell_tie = Empate
cell_share = { $names } dividem
cell_carried = Empate, acumula { $pot }
cell_leaders = { $names }, { $total }
cell_counters = { $left ->
    [0] { $who }, fora
    [1] { $who }, resta 1
   *[other] { $who }, restam { $left }
}
seat_with_score = { $who } ({ $score })
earlier_ties = { $count ->
    [one] { NUMBER($count) } empate
   *[other] { NUMBER($count) } empates
}
passes_then = { $earlier }; depois { $later }
rounds_left_out = As primeiras { $count } rodadas estão no CSV, em Compartilhar.
log = Registro
log_scroller = Acontecimentos
log_is_empty = Cada lance será anotado aqui.

chance_to_win = <b>{ $chance }</b> de vencer
chance_safe = <b>{ $chance }</b> a salvo
chance_this_round = <b>{ $chance }</b> na rodada
chance_for = { $who ->
    [you] para você
   *[other] para { $who }
}
chance_of_match = Vencer a partida: { $chance }
chance_to_stay_safe = { $who ->
    [you] Sua chance de se salvar: { $chance }
   *[other] Chance de { $who } se salvar: { $chance }
}
chance_in_extra_round = { $who ->
    [you] Sua chance na rodada extra: { $chance }
   *[other] Chance de { $who } na rodada extra: { $chance }
}
chance_of_round = { $who ->
    [you] Sua chance de levar esta rodada: { $chance }
   *[other] Chance de { $who } levar esta rodada: { $chance }
}
turn_beats = { $who ->
    [you] Seu { $score } supera { $share } das jogadas
   *[other] O { $score } de { $who } supera { $share } das jogadas
}

this_match = Esta partida
chances = Chances
swing_spoken = Sua chance de vencer, jogada a jogada: { $chances }
swing_caption = Como variou sua chance de vencer, jogada a jogada. O tracejado marca 50%.
end_match = Encerrar
end_match_title = Encerrar esta partida?
end_match_warning = As pontuações serão descartadas, e a mesma mesa recomeça.
end_match_yes = Encerrar a partida
end_match_no = Continuar jogando
setting_language = Idioma
language_of_browser = O do navegador
setting_theme = Tema
theme_name = { $theme ->
    [light] Claro
    [dark] Escuro
   *[auto] O do aparelho
}
setting_pace = Ritmo
pace_name = { $pace ->
    [relaxed] Calmo
    [instant] Imediato
   *[brisk] Ágil
}
setting_sound = Som dos dados
setting_odds = Mostrar as chances no jogo
