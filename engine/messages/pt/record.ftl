record_won = Vitórias
record_lost = Derrotas
record_best_turn = Melhor jogada
record_is_empty = As partidas clássicas são contadas aqui.
record_form = Últimos resultados, o mais recente no fim
form_win = Vitória
form_loss = Derrota
form_draw = Empate
record_caption = A partida clássica
record_wins = Vitórias
record_losses = Derrotas
record_draws = Empates
history = Histórico
totals = Totais
and_others = e mais { $count }

dice_check = Teste dos dados
dice_yours = { $look_fair ->
    [on] Seus dados parecem honestos.
   *[off] Seus dados parecem estranhos.
}
dice_computers = { $look_fair ->
    [on] Os dados da máquina parecem honestos.
   *[off] Os dados da máquina parecem estranhos.
}
dice_check_hint = São honestos?
dice_too_few = { $more ->
    [one] É cedo para saber. Jogue mais { $more } partida clássica.
   *[other] É cedo para saber. Jogue mais { $more } partidas clássicas.
}
dice_method = A máquina usa os mesmos dados que você. Dados honestos nunca saem exatamente por igual, então cada contagem aparece ao lado do intervalo que o acaso pode dar, com ⚠ se ficar fora dele. Dados honestos saem de algum desses intervalos em menos de 1 a cada 100 históricos.
dice_faces = Faces tiradas
dice_face = Face
dice_scores = { $scoring ->
    [addition] Pontuações, com adição
   *[multiplication] Pontuações, com multiplicação
}
dice_means = Suas jogadas têm média { $yours }, e as da máquina, { $computers }. A média exata é { $exact }.
dice_expected = Esperado
dice_range = Intervalo normal

storage_blocked = Este navegador bloqueia o armazenamento aqui, então nada está sendo salvo.
storage_full = O armazenamento está cheio, então isto não está sendo salvo. Volta a salvar quando houver espaço.
storage_nearly_full = O armazenamento está quase cheio. Exporte e remova algumas partidas.
storage_newer = Há informações salvas por uma versão mais nova. Elas ficam intactas, e nada é salvo por cima.
storage_damaged = Algumas informações salvas estavam danificadas e foram postas de lado. O resto está a salvo.
make_room = Liberar espaço
safari_mac = O Safari apaga estes resultados após sete dias de navegação sem uma visita aqui, e um app no Dock não os compartilha. Exporte-os para guardá-los ou levá-los para lá.
safari_ios = O Safari apaga estes resultados após sete dias de navegação sem uma visita aqui, e um app na Tela de Início não os compartilha. Exporte-os para guardá-los ou levá-los para lá.
safari_app = Este app não compartilha os resultados do Safari. Para trazê-los, exporte no Safari e importe aqui.

your_data = Suas informações
your_data_about = Está tudo neste aparelho. Exporte para ter uma cópia ou para juntar a outro aparelho.
export = Exportar
import = Importar
imported = Acrescentado: { $things }.
imported_results = { $count ->
    [one] { NUMBER($count) } resultado clássico
   *[other] { NUMBER($count) } resultados clássicos
}
imported_table_games = { $count ->
    [one] { NUMBER($count) } partida em grupo
   *[other] { NUMBER($count) } partidas em grupo
}
imported_waiting = { $count ->
    [one] { NUMBER($count) } partida em espera
   *[other] { NUMBER($count) } partidas em espera
}
imported_turns = { $count ->
    [one] { NUMBER($count) } jogada feita
   *[other] { NUMBER($count) } jogadas feitas
}
imported_guesses = { $count ->
    [one] { $count } palpite
   *[other] { $count } palpites
}
imported_scores = 1 lista de pontos da turma
imported_names = 1 lista de nomes
imported_settings = { $count ->
    [one] { $count } ajuste
   *[other] { $count } ajustes
}
imported_nothing = Nada foi acrescentado: este aparelho já tem tudo o que há nesse arquivo.
import_blocked = Esse arquivo não foi salvo porque este navegador bloqueia o armazenamento aqui. Guarde-o: o conteúdo só aparece até esta página ser fechada.
import_full = Esse arquivo não foi salvo por inteiro porque o armazenamento está cheio. Guarde-o e importe de novo quando houver espaço.
import_too_large = Esse arquivo não foi importado porque é grande demais: o limite é de { $megabytes } MB.
import_unreadable = Esse arquivo não foi importado porque o navegador não conseguiu lê-lo.
import_empty = Esse arquivo não foi importado porque está vazio.
import_not_text = Esse arquivo não foi importado porque não é texto em UTF-8 nem UTF-16.
import_cut_short = Esse arquivo não foi importado porque está incompleto.
import_not_json = Esse arquivo não foi importado porque seu JSON está danificado na linha { $line }.
import_not_ours = Esse arquivo não foi importado porque não é uma exportação de Going to Boston.
import_newer = Esse arquivo não foi importado porque vem de uma versão mais nova do jogo (formato { $version }).
import_malformed = Esse arquivo não foi importado porque está danificado ({ $detail }).
import_result = Esse arquivo não foi importado porque o resultado número { $number } está danificado.
import_table_game = Esse arquivo não foi importado porque a partida em grupo número { $number } está danificada.
import_waiting = Esse arquivo não foi importado porque a partida em espera número { $number } está danificada.
import_lesson = Esse arquivo não foi importado porque a aula que há nele está danificada.
import_names = Esse arquivo não foi importado porque a lista de nomes está danificada.
import_too_many_scores = Esse arquivo não foi importado porque seus pontos da turma não caberiam na caixa junto aos que já estão lá.
import_settings = Esse arquivo não foi importado porque um dos ajustes tem um valor impossível.
import_no_room = Esse arquivo não foi importado porque não cabe no armazenamento deste navegador.
nothing_changed = Nada mudou.

forgetting = Remover ou apagar
forgetting_hint = Partidas, nomes…
clear_names = Apagar nomes
clear_names_warning = Apagar todos os nomes deste aparelho? As partidas, o histórico e os pontos da turma ficam, com os lugares numerados.
clear_names_yes = Sim, apagar
clear_names_done = Os nomes foram apagados.
reset_record = Zerar resultados
reset_record_warning = Zerar os resultados? Todos eles e o histórico serão excluídos para sempre.
embeds_record = Estes são seus resultados neste site. Eles ficam neste navegador, e o jogo de outro site tem os seus próprios.
reset_embeds_record_warning = Zerar os resultados? Todos os deste site serão excluídos para sempre.
reset_record_yes = Sim, zerar
reset_record_done = Os resultados foram zerados.
erase = Apagar tudo
erase_warning = Apagar tudo? Os resultados, o histórico, os ajustes, as aulas e as partidas em andamento serão excluídos para sempre.
erase_yes = Sim, apagar tudo
erase_done = Tudo foi apagado.
room = Remover partidas
room_advice = Exporte antes, e Importar poderá trazer de volta o que você remover.
room_list = Partidas, da maior para a menor
room_is_empty = Não há partida em grupo nem em espera guardada. Os resultados clássicos ocupam muito pouco, e Zerar resultados os remove.
room_waiting = Em espera · { $day }
room_finished = Terminada · { $day }
room_tick_all = Marcar as mostradas ({ NUMBER($count) })
room_remove = { $count ->
    [0] Remover
    [one] Remover { NUMBER($count) } partida
   *[other] Remover { NUMBER($count) } partidas
}
room_warning = { $count ->
    [one] Remover { NUMBER($count) } partida para sempre? As vitórias deixarão de contar.
   *[other] Remover { NUMBER($count) } partidas para sempre? As vitórias deixarão de contar.
}
room_removed = { $count ->
    [one] { NUMBER($count) } partida removida.
   *[other] { NUMBER($count) } partidas removidas.
}
