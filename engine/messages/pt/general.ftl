language_name = Português
language_direction = ltr
language_missing = Não foi possível baixar o português, então por enquanto o jogo está em inglês.
game_title = Going to Boston
game_short_title = Boston
seat_you = Você
seat_computer = Máquina
seat_computer_numbered = Máquina { $number }
seat_player = Pessoa { $number }
seat_first_at_table = Pessoa 1 (mesa { $table })
many_players = { $count } participantes
list_comma = { $first }, { $next }
two_sentences = { $first } { $next }
list_and = { $first } e { $last }
list_or = { $first } ou { $last }
list_more = mais { $count }
list_others = outros
quoted = “{ $text }”
as_sentence = { $words }.
cancel = Cancelar
close = Fechar
reset = Zerar
today_at = Hoje, { $time }
yesterday = Ontem
dice_count = { $dice ->
    [one] { $dice } dado
   *[other] { $dice } dados
}
turn_count = { $turns ->
    [0] { NUMBER($turns) } jogadas
    [one] { NUMBER($turns) } jogada
   *[other] { NUMBER($turns) } jogadas
}
die_kept = { $pips }, separado
scoring_name = { $scoring ->
    [addition] Adição
   *[multiplication] Multiplicação
}
round = Rodada
stage_name = { $stage ->
    [roll-off] Sorteio
    [tie-break] Desempate
    [extra-round] Rodada extra
   *[round] Rodada
}
