rules_description = Como jogar o jogo de dados Going to Boston, com jogadas ilustradas, variantes, respostas a perguntas comuns e sua história.
rules_play = Jogar
rules_first_throw = Lance três dados e separe o maior.
rules_second_throw = Lance os outros dois e separe o maior.
rules_last_throw = Lance o último dado e some os três.
rules_winning = A melhor pontuação leva a rodada. São cinco, e vence quem levar mais. <b>Ver esta jogada passo a passo</b>.
rules_match = Uma partida inteira
rules_equipment = Você precisa de três dados, papel e lápis, e de um copo se quiser. A vez passa para a esquerda, e uma rodada é uma jogada de cada pessoa. Uma jogada marca de 3 a 18. Se dois dados empatarem como o maior, separe só um.
rules_classic = Na partida clássica contra a máquina, você começa, e em rodada empatada ninguém pontua. Com o mesmo número de rodadas, vence o maior total geral, e se ele também for igual, dá empate.

rules_questions = Perguntas comuns
ask_luck = É tudo sorte?
answer_luck = Sim. As regras dizem qual dado separar, então não há como jogar bem ou mal. Uma criança tem a mesma chance que gente grande, e começar não dá vantagem, a não ser em uma corrida que acaba na hora.
ask_highest = Qual é a pontuação máxima?
answer_highest = 18, com três seis, o que sai mais ou menos uma vez a cada 47 jogadas. Com multiplicação, é { $product }. A mínima, 3, exige tirar o um seis vezes seguidas. Uma jogada comum marca cerca de 13.
ask_tied_dice = E se dois dados empatarem como o maior?
answer_tied_dice = Separe um e lance o outro de novo com o resto. Isso vale também para três seis.
ask_tied_players = E se duas pessoas empatarem?
answer_tied_players = Combinem antes de começar. No nosso jogo em grupo, cada uma joga mais uma vez. A rodada também pode não ser de ninguém, ser dividida ou acumular para quem vencer a seguinte.
ask_how_many = Quantas pessoas podem jogar?
answer_how_many = Duas ou mais, e é melhor a partir de quatro. Aqui cabem até 40 em uma mesa, e a máquina ocupa os lugares que você der a ela.
ask_other_names = Tem outros nomes?
answer_other_names = Yankee Grab, Newmarket e Going to Town são este mesmo jogo.

rules_ways_to_throw = Variantes: outros modos de lançar
rules_ways_to_win = Variantes: outros modos de vencer
rules_about_playing = “Jogar assim” começa uma partida contra a máquina. Para jogar com mais gente, vá em Jogos.
play_this = Jogar assim
play_this_named = Jogar assim: { $title }
variant_title = { $variant ->
    [one-die] Um dado por vez
    [bonuses] Corrida com bônus
    [two-dice] Dois dados
    [four-dice] Quatro dados
    [at-once] Chegou, venceu
    [split] Pontos divididos
   *[rotate] Saída em rodízio
}
variant_about = { $variant ->
    [multiplication] Some os dois primeiros dados separados e multiplique pelo terceiro: de 2 a 72.
    [low] Separe o menor dado. A menor pontuação é a melhor.
    [ace-seven] O um vale sete, ao separar e ao pontuar. No Boston baixo, isso faz dele o pior dado.†
    [one-die] Lança-se um só dado três vezes, e todos ficam. Dá 10,5 em média, contra quase 13, e não tem bônus, então serve de desvantagem para gente grande.†
    [bonuses] Uma trinca no primeiro lance encerra a jogada com 30. Um par no segundo a encerra com o primeiro dado separado + 15.†
    [two-dice] Dois lances e somas pequenas, para iniciantes.
    [four-dice] Quatro lances. Para multiplicar, some todos os dados separados menos o último e multiplique por ele.†
    [chase] A partida clássica com a máquina começando, para que o último dado de cada rodada seja seu.
    [table] Quatro ou mais pessoas. Um sorteio decide quem começa, rodada empatada vai ao desempate, e partida igualada, a uma rodada extra.
    [running-total] As rodadas não dão pontos. Vence o melhor total geral depois de cinco.
    [race] As pontuações são somadas até alguém chegar a 100. Essa rodada é terminada,† senão quem começa venceria a maioria das corridas.
    [at-once] Como nas folhas escolares: a corrida acaba assim que alguém chega a 100, mesmo no meio da rodada.
    [lives] Cada pessoa tem três fichas, e a pior pontuação da rodada perde uma. Empate na pior vai ao desempate.†
    [carry-over] O ponto de uma rodada empatada acumula para a próxima vitória isolada. Um empate na última rodada é jogado de novo, para que alguém leve o acumulado.†
    [split] Quem empata divide o ponto da rodada em partes iguais.
    [rotate] Cada rodada é aberta pela próxima pessoa à esquerda.
    [best-of-five] Duas pessoas, e vence a primeira a levar três rodadas.
    [best-of-seven] O mesmo, até quatro rodadas.
   *[single-turn] Uma jogada de cada pessoa decide tudo.
}

rules_slips = Enganos comuns
slip_not_highest = Separar um dado que não é o maior.
slip_both = Separar os dois dados de um par.
slip_thrown_again = Pegar um dado separado e lançá-lo de novo.
slip_multiplying = Multiplicar os três dados. Só o último multiplica.
slip_bonus = Pedir um bônus que a mesa não combinou.
slip_ties = Começar sem decidir o que vale no empate.
rules_leaning_die = Um dado de verdade que fica inclinado ou cai da mesa é lançado de novo, sozinho.†

rules_glossary = Glossário
term_turn = Jogada
means_turn = Os lances de uma pessoa, que terminam em uma pontuação.
means_stage = { $stage ->
    [roll-off] Um dado por pessoa, para ver quem começa. O maior vence em qualquer variante, e quem empatar nele lança de novo.†
    [tie-break] Mais uma jogada só para quem empatou, repetida até restar uma pessoa. Não entra em nenhum total.†
    [extra-round] Um desempate da partida inteira.
   *[round] Uma jogada de cada pessoa ainda em jogo.
}
means_grand_total = A soma das pontuações de uma pessoa em todas as rodadas.
term_pot = Acumulado
means_pot = Os pontos das rodadas empatadas, à espera de uma vitória. Pontos, acumulados e fichas só servem para contar: não se joga a dinheiro.
term_ace = Ás, pontos
means_ace = A face com um só ponto; e as marcas de um dado.

rules_history = História
history_known = O jogo é tradicional: não se sabe quem o inventou, e não há federação. A descrição mais antiga que conhecemos está em <b>Sharps and Flats</b> (1894), o livro de John Nevil Maskelyne sobre trapaças, onde se chama “Yankee-grab or Newmarket”. Ele também fala do ás valendo sete nas colônias, de lançar um dado por vez e de um dado viciado chamado “dispatcher”.
history_unknown = Não se conhece fonte para as afirmações de que ele vem do século XVIII ou tem algo a ver com Boston. Vidas, Boston baixo e a jogada única são jogos caseiros modernos.
rules_own_ruling = † Critério nosso, onde os livros de regras nada dizem.
