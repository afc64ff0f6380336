page_description = O jogo de dados Going to Boston: lance três e separe o maior. Jogue contra a máquina ou com a mesa toda, offline e sem conta.
page_summary = Lance três dados e separe o maior.
navigation = Páginas
games = Jogos
rules = Regras
odds = Chances
teach = Em aula
record = Resultados
share = Compartilhar
settings = Ajustes
more = Mais
back_to_game = Voltar ao jogo
embed_play = Jogar
nothing_leaves = Nada sai deste aparelho.
download_one_file = Baixar em um só arquivo

start_is_waiting = Going to Boston está iniciando. Se não aparecer, a página não encontra seus arquivos: ponha uma / no fim do endereço, antes de qualquer # ou ?.
start_no_script = O jogo não pode iniciar porque o JavaScript está desativado ou o script não foi baixado.
start_outdated = Este navegador é antigo demais para o jogo, que precisa de Chrome 96, Safari ou iOS 15.4, ou Firefox 98. Com três dados, você pode jogar por estas regras.
start_no_wasm = O jogo não pode iniciar porque o WebAssembly está desativado neste navegador.
start_from_disk = Esta página não funciona a partir do disco. Abra going-to-boston.html, o jogo em um só arquivo.
start_sandboxed = O sandbox deste quadro bloqueia o download do jogo. Acrescente allow-same-origin, ou use going-to-boston.html no quadro.
start_wasm_refused = Este navegador é antigo demais para o jogo, ou o WebAssembly foi danificado no caminho.
start_not_downloaded = O jogo não pode iniciar porque o WebAssembly não foi baixado ou foi bloqueado ({ $cause }).
panicked = Algo deu errado no jogo ({ $cause }).
page_not_downloaded = Essa página não foi baixada. Verifique a conexão e tente de novo.
reload_keeps_match = Recarregue se precisar: sua partida está guardada.
reload_loses_match = Recarregar faria a partida recomeçar.
reload = Recarregar
game_in_one_file = O jogo em um só arquivo
all_the_rules = Todas as regras
how_to_play = Como jogar
rules_in_brief = Lance três dados e separe o maior. Lance os outros dois e separe o maior. Lance o último e some os três separados. O melhor total leva a rodada, e vence quem levar mais rodadas.

offline_ready = Pronto para funcionar offline.
install = Instalar
install_ios_why = O Safari apaga seus resultados após sete dias de navegação sem uma visita aqui. Um app na Tela de Início guarda os dele, mas começa vazio.
install_ios_add = Toque no botão Compartilhar do navegador e depois em “Adicionar à Tela de Início”.
install_ios_import = No app, abra Resultados e toque em Importar.
install_mac_why = O Safari apaga seus resultados após sete dias de navegação sem uma visita aqui. Um app no Dock guarda os dele, mas começa vazio.
install_mac_add = No menu Arquivo, escolha “Adicionar ao Dock”.
install_mac_import = No app, abra Resultados e escolha Importar.
install_export = <b>Exporte seus resultados</b>, se tiver.
one_file_needs_network = Esse arquivo precisa de conexão enquanto o jogo não estiver instalado.
site_gone = O jogo saiu deste endereço e não abrirá mais aqui. Exporte suas partidas para guardá-las.
site_gone_export = Exportar em Resultados

wrong_link = Não é possível abrir este jogo
play_classic = Jogar a partida clássica
wrong_choice = { $has_value ->
    [on] A opção “{ $option }” aceita { $choices }, e não “{ $given }”.
   *[off] A opção “{ $option }” aceita { $choices }.
}
wrong_number = { $has_value ->
    [on] A opção “{ $option }” aceita um número inteiro de { $least } a { $most }, e não “{ $given }”.
   *[off] A opção “{ $option }” aceita um número inteiro de { $least } a { $most }.
}
wrong_seat_count = { $has_value ->
    [on] A opção “players” aceita de { $least } a { $most } lugares, como número ou como nomes entre vírgulas, e não “{ $given }”.
   *[off] A opção “players” aceita de { $least } a { $most } lugares, como número ou como nomes entre vírgulas.
}
wrong_long_name = A opção “players” aceita nomes de até { $most } caracteres, e não “{ $given }”.
wrong_seat_number = A opção “{ $option }” aceita números de lugar de 1 a { $seats } entre vírgulas, e não “{ $given }”.
wrong_learner = A opção “learners” aceita lugares de pessoas, e o lugar { $given } é de uma máquina.
wrong_low_race = Em uma corrida (goal=race), a opção “keep” só aceita high: com low, quem jogasse pior chegaria antes à meta.
wrong_bonuses = A opção “bonuses” só aceita on em uma corrida com três dados, adição e ace=1, para a qual os bônus foram feitos.
wrong_face = A opção “throws” aceita faces de 1 a 6, e não “{ $given }”.
wrong_too_many_faces = A opção “throws” aceita até { NUMBER($most) } faces.
wrong_past_the_end = A opção “throws” aceita as faces de uma só partida, e esta acaba após as primeiras { $faces }.
wrong_part_of_throw = A opção “throws” aceita lances inteiros, e o último tem só { $given } de suas { $due } faces.
wrong_not_one_turn = Com view=turn, a opção “throws” aceita uma jogada inteira, sem sorteio: aqui são { $due } faces, e não { $given }.
wrong_not_a_figure = Para uma figura avulsa, a opção “view” aceita turn, chart, scores ou kept-dice.
wrong_colour = A opção “{ $option }” aceita uma cor de três ou seis dígitos hexadecimais, como #1d6b4f, e não “{ $given }”.
wrong_mark = A opção “mark” aceita uma pontuação de até 255, ou um intervalo como 15-18, e não “{ $given }”.
