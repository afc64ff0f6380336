rules_description = Cómo se juega al juego de dados Going to Boston, con turnos ilustrados, sus variantes, respuestas a preguntas frecuentes y su historia.
rules_play = Jugar
rules_first_throw = Tira tres dados y aparta el más alto.
rules_second_throw = Tira los otros dos y aparta el más alto.
rules_last_throw = Tira el último dado y suma los tres.
rules_winning = La mejor puntuación se lleva la ronda. Se juegan cinco, y gana quien se lleve más. <b>Ver este turno paso a paso</b>.
rules_match = Una partida entera
rules_equipment = Hacen falta tres dados, papel y lápiz, y un cubilete si quieres. El turno pasa a la izquierda, y una ronda es un turno de cada participante. Un turno da de 3 a 18. Si dos dados empatan como el más alto, aparta solo uno.
rules_classic = En la partida clásica contra la máquina empiezas tú, y en una ronda empatada nadie puntúa. Con las mismas rondas ganadas decide el total general, y si también coincide, hay empate.

rules_questions = Preguntas frecuentes
ask_luck = ¿Es todo suerte?
answer_luck = Sí. Las reglas dicen qué dado se aparta, así que no se puede jugar bien ni mal. A cualquier edad se tienen las mismas opciones, y empezar no da ventaja salvo en una carrera que acaba en el acto.
ask_highest = ¿Cuál es la puntuación máxima?
answer_highest = 18, con tres seises, que sale más o menos una vez cada 47 turnos. Con multiplicación es { $product }. La mínima, 3, exige seis unos seguidos. Un turno normal da unos 13.
ask_tied_dice = ¿Y si dos dados empatan como el más alto?
answer_tied_dice = Aparta uno y vuelve a tirar el otro con los demás. Lo mismo vale para tres seises.
ask_tied_players = ¿Y si empatan dos personas?
answer_tied_players = Hay que acordarlo antes de empezar. En nuestro juego en grupo, cada una juega otro turno. La ronda también puede no ser de nadie, repartirse o pasar a quien gane la siguiente.
ask_how_many = ¿Cuántas personas pueden jugar?
answer_how_many = Dos o más, y mejor a partir de cuatro. Aquí caben hasta 40 en una mesa, y la máquina ocupa los puestos que le des.
ask_other_names = ¿Tiene otros nombres?
answer_other_names = Yankee Grab, Newmarket y Going to Town son este mismo juego.

rules_ways_to_throw = Variantes: otras formas de tirar
rules_ways_to_win = Variantes: otras formas de ganar
rules_about_playing = «Jugar así» empieza una partida contra la máquina. Para jugar con más gente, elígela en Juegos.
play_this = Jugar así
play_this_named = Jugar así: { $title }
variant_title = { $variant ->
    [one-die] Un dado cada vez
    [bonuses] Carrera con premios
    [two-dice] Dos dados
    [four-dice] Cuatro dados
    [at-once] Gana quien llega
    [split] Puntos repartidos
   *[rotate] Salida rotatoria
}
variant_about = { $variant ->
    [multiplication] Suma los dos primeros dados apartados y multiplica por el tercero: de 2 a 72.
    [low] Aparta el dado más bajo. La puntuación más baja es la mejor.
    [ace-seven] El uno vale siete, al apartar y al puntuar. En Boston a la baja, eso lo convierte en el peor dado.†
    [one-die] Se tira un solo dado tres veces y se aparta siempre. Da 10,5 de media frente a casi 13, y no tiene premios, así que sirve de desventaja para una persona adulta.†
    [bonuses] Un trío en la primera tirada acaba el turno con 30. Una pareja en la segunda lo acaba con el primer dado apartado + 15.†
    [two-dice] Dos tiradas y sumas pequeñas, para empezar.
    [four-dice] Cuatro tiradas. Para multiplicar, suma todos los dados apartados menos el último y multiplica por este.†
    [chase] La partida clásica, pero empieza la máquina, de modo que el último dado de cada ronda es tuyo.
    [table] Cuatro o más personas. Un sorteo decide quién empieza, una ronda empatada va a desempate, y una partida igualada, a una ronda extra.
    [running-total] Las rondas no dan puntos. Gana el mejor total general después de cinco.
    [race] Las puntuaciones se suman hasta que alguien llega a 100. Esa ronda se termina,† pues si no, quien empieza ganaría la mayoría de las carreras.
    [at-once] Como en las fichas escolares: la carrera acaba en cuanto alguien llega a 100, aun a mitad de ronda.
    [lives] Cada cual tiene tres fichas, y la peor puntuación de la ronda pierde una. Un empate en la peor va a desempate.†
    [carry-over] El punto de una ronda empatada va a un bote para quien gane en solitario la siguiente. Un empate en la última ronda se repite, para que alguien se lleve el bote.†
    [split] Quienes empatan se reparten el punto de la ronda a partes iguales.
    [rotate] Cada ronda la empieza la siguiente persona hacia la izquierda.
    [best-of-five] Dos personas, y gana la primera que se lleve tres rondas.
    [best-of-seven] Lo mismo, a cuatro rondas.
   *[single-turn] Un turno por cabeza lo decide todo.
}

rules_slips = Errores habituales
slip_not_highest = Apartar un dado que no es el más alto.
slip_both = Apartar los dos dados de una pareja.
slip_thrown_again = Recoger un dado apartado y volver a tirarlo.
slip_multiplying = Multiplicar los tres dados. Solo multiplica el último.
slip_bonus = Reclamar un premio que la mesa no había acordado.
slip_ties = Empezar sin haber decidido qué pasa con los empates.
rules_leaning_die = Un dado real que queda montado o cae de la mesa se vuelve a tirar él solo.†

rules_glossary = Glosario
term_turn = Turno
means_turn = Las tiradas de una persona, que acaban en una puntuación.
means_stage = { $stage ->
    [roll-off] Un dado por cabeza, para ver quién empieza. Gana el más alto en cualquier variante, y quienes empaten en él vuelven a tirar.†
    [tie-break] Otro turno solo para quienes han empatado, que se repite hasta que queda una persona. No se suma a ningún total.†
    [extra-round] Un desempate de toda la partida.
   *[round] Un turno de cada persona que sigue en juego.
}
means_grand_total = La suma de las puntuaciones de una persona en todas las rondas.
term_pot = Bote
means_pot = Los puntos de las rondas empatadas, a la espera de que alguien gane. Puntos, botes y fichas solo llevan la cuenta: no se juega dinero.
term_ace = As, puntos
means_ace = La cara con un solo punto; y las marcas de un dado.

rules_history = Historia
history_known = El juego es tradicional: no se sabe quién lo inventó ni tiene federación. La descripción más antigua que conocemos está en <b>Sharps and Flats</b> (1894), el libro de John Nevil Maskelyne sobre las trampas, donde se llama «Yankee-grab or Newmarket». También cuenta que en las colonias el as valía siete, que se tiraba un dado cada vez, y que había un dado trucado llamado «dispatcher».
history_unknown = No se conoce ninguna fuente para afirmar que data del siglo XVIII ni que tenga que ver con Boston. Vidas, Boston a la baja y el turno único son juegos caseros modernos.
rules_own_ruling = † Criterio nuestro, donde los reglamentos no dicen nada.
