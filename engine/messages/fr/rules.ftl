rules_description = Comment jouer au jeu de dés Going to Boston, avec des tours illustrés, ses variantes, les réponses aux questions courantes et son histoire.
rules_play = Jouer
rules_first_throw = Lance trois dés et garde le plus fort.
rules_second_throw = Lance les deux autres et garde le plus fort.
rules_last_throw = Lance le dernier dé et additionne les trois.
rules_winning = Le meilleur score remporte la manche, et qui en remporte le plus sur cinq gagne. <b>Voir ce tour pas à pas</b>.
rules_match = Une partie entière
rules_equipment = Il faut trois dés, du papier, un crayon et, si l’on veut, un gobelet. On joue vers la gauche, et une manche est un tour pour tout le monde. Un tour rapporte de 3 à 18. Si deux dés sont les plus forts, on n’en garde qu’un.
rules_classic = Dans la partie classique contre l’ordinateur, tu commences, et une manche à égalité ne rapporte rien. À égalité de manches, le plus haut total général gagne, et s’il est égal aussi, c’est match nul.

rules_questions = Questions courantes
ask_luck = N’est-ce que du hasard ?
answer_luck = Oui. Les règles disent quel dé garder : on ne peut jouer ni bien ni mal. Les enfants ont les mêmes chances que les adultes, et commencer n’apporte rien, sauf dans une course qui s’arrête aussitôt.
ask_highest = Quel est le score maximal ?
answer_highest = 18, avec trois six, ce qui arrive environ une fois en 47 tours. Avec la multiplication, c’est { $product }. Le minimum, 3, demande six as de suite. Un tour ordinaire rapporte environ 13.
ask_tied_dice = Et si deux dés sont les plus forts ?
answer_tied_dice = Gardes-en un, et relance l’autre avec le reste. Cela vaut aussi pour trois six.
ask_tied_players = Et si deux personnes sont à égalité ?
answer_tied_players = Mettez-vous d’accord avant de commencer. Dans notre tablée, elles rejouent un tour chacune. La manche peut aussi n’aller à personne, être partagée ou reportée sur la victoire suivante.
ask_how_many = À combien peut-on jouer ?
answer_how_many = À deux ou plus, et c’est mieux à partir de quatre. Ici, une table a jusqu’à 40 places, et l’ordinateur prend celles que tu lui donnes.
ask_other_names = A-t-il d’autres noms ?
answer_other_names = Yankee Grab, Newmarket et Going to Town désignent tous ce jeu.

rules_ways_to_throw = Variantes : lancer autrement
rules_ways_to_win = Variantes : gagner autrement
rules_about_playing = « Jouer » lance une partie contre l’ordinateur. Pour jouer à plusieurs, passe par Jeux.
play_this = Jouer
play_this_named = Jouer : { $title }
variant_title = { $variant ->
    [one-die] Un dé à la fois
    [bonuses] Course avec bonus
    [two-dice] Deux dés
    [four-dice] Quatre dés
    [at-once] Course au poteau
    [split] Points partagés
   *[rotate] Départ tournant
}
variant_about = { $variant ->
    [multiplication] Additionne les deux premiers dés gardés et multiplie par le troisième : de 2 à 72.
    [low] Garde le dé le plus faible. Le score le plus bas est le meilleur.
    [ace-seven] Le un vaut sept, pour garder comme pour compter. Dans Boston au plus bas, c’est donc le pire dé.†
    [one-die] On lance un seul dé trois fois, en le gardant chaque fois. Cela fait 10,5 en moyenne contre près de 13, sans bonus : un bon handicap pour les adultes.†
    [bonuses] Un brelan au premier lancer termine le tour avec 30. Une paire au deuxième le termine avec le premier dé gardé + 15.†
    [two-dice] Deux lancers et de petites sommes, pour débuter.
    [four-dice] Quatre lancers. Pour multiplier, additionne tous les dés gardés sauf le dernier, et multiplie par celui-ci.†
    [chase] La partie classique où l’ordinateur commence, pour que le dernier dé de chaque manche soit le tien.
    [table] À quatre ou plus. Un tirage au sort désigne qui commence, une manche à égalité va au barrage, et une partie à égalité en prolongation.
    [running-total] Les manches ne donnent pas de points. Le meilleur total général après cinq gagne.
    [race] Les scores s’additionnent jusqu’à ce que quelqu’un atteigne 100. On finit cette manche,† sinon commencer ferait gagner la plupart des courses.
    [at-once] Comme sur les fiches de classe : la course s’arrête dès que quelqu’un atteint 100, même en pleine manche.
    [lives] Tout le monde a trois jetons, et le pire score d’une manche en perd un. Une égalité au pire score va au barrage.†
    [carry-over] Le point d’une manche à égalité va dans une cagnotte pour la prochaine victoire nette. Une égalité à la dernière manche est rejouée, pour que la cagnotte soit gagnée.†
    [split] Les ex æquo se partagent également le point de la manche.
    [rotate] Chaque manche est commencée par la personne suivante à gauche.
    [best-of-five] À deux, et qui remporte trois manches gagne.
    [best-of-seven] De même, en quatre manches.
   *[single-turn] Un seul tour par personne décide de tout.
}

rules_slips = Erreurs courantes
slip_not_highest = Garder un dé qui n’est pas le plus fort.
slip_both = Garder les deux dés d’une paire.
slip_thrown_again = Reprendre un dé gardé pour le relancer.
slip_multiplying = Multiplier les trois dés. Seul le dernier multiplie.
slip_bonus = Réclamer un bonus dont la table n’a pas convenu.
slip_ties = Commencer sans avoir décidé du sort des égalités.
rules_leaning_die = Un vrai dé cassé, ou tombé de la table, est relancé seul.†

rules_glossary = Lexique
term_turn = Tour
means_turn = Les lancers d’une personne, qui aboutissent à un score.
means_stage = { $stage ->
    [roll-off] Un dé par personne, pour savoir qui commence. Le plus fort l’emporte dans toutes les variantes, et les ex æquo en tête relancent.†
    [tie-break] Un autre tour pour les seuls ex æquo, répété jusqu’à ce qu’il ne reste qu’une personne. Il n’entre dans aucun total.†
    [extra-round] Un barrage pour toute la partie.
   *[round] Un tour pour chaque personne encore en jeu.
}
means_grand_total = La somme des scores d’une personne sur toutes les manches.
term_pot = Cagnotte
means_pot = Les points des manches à égalité, en attente d’une victoire. Points, cagnottes et jetons ne servent qu’à compter : on ne joue pas d’argent.
term_ace = As, points
means_ace = La face à un seul point ; et les marques d’un dé.

rules_history = Histoire
history_known = Le jeu est traditionnel : on ne sait pas qui l’a inventé, et il n’a pas de fédération. La plus ancienne description que nous connaissions est dans <b>Sharps and Flats</b> (1894), le livre de John Nevil Maskelyne sur la triche, où il s’appelle « Yankee-grab or Newmarket ». Il parle aussi de l’as valant sept dans les colonies, du lancer d’un dé à la fois, et d’un dé truqué nommé « dispatcher ».
history_unknown = Aucune source connue n’atteste qu’il date du XVIIIe siècle ni qu’il ait un rapport avec Boston. Vies, Boston au plus bas et le tour unique sont des variantes maison modernes.
rules_own_ruling = † Notre propre règle, là où les livres ne disent rien.
