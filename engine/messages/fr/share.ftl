link_to = Lien vers
link_to_rules = Ces règles
link_to_match = Cette partie
share_about = { $view ->
    [play] Le lien ouvre une nouvelle partie avec ces règles.
   *[other] Le lien ouvre cette page, pour ces règles.
    [teach] Le lien ouvre cette séance.
}
link = Lien
copy = Copier
copy_link = Copier le lien
copied = Copié.
copy_by_hand = Ce navigateur ne le copie pas pour toi. Le texte est sélectionné : copie-le à la main.
send_link = Envoyer…
qr_code = Code QR
qr_code_label = Code QR du lien
qr_too_long = Ce lien est trop long pour un code QR. Copie-le, ou partage seulement les règles.
embed_this_game = Intégrer ce jeu
download_csv = Télécharger la partie en CSV
csv_separator = { $has_decimal_comma ->
    [on] ;
   *[off] ;
}
csv_truth_values = vrai faux
csv_months = janvier janv février févr mars avril mai juin juillet juil août septembre sept octobre novembre décembre
csv_headings = Manche,Phase,Place,Nom,Lancer 1,Lancer 2,Lancer 3,Lancer 4,Calcul,Score

boast_heading = Going to Boston : { $result }
boast_win_by = Je gagne { $score }
boast_win = Je bats { $rivals }
boast_me = Moi
boast_markers = { $markers } { $who }
boast_count = { $who } : { $count }
result_box = Résultat
copy_result = Copier le résultat

score_sheet = Feuille de marque
print_sheet = Imprimer une feuille de marque
print = Imprimer
print_from_menu = Si rien ne se passe, choisis Imprimer dans le menu du navigateur.
which_sheet = Quelle feuille ?
sheet_for_table = Pour la table
sheet_for_table_about = Tous les scores
sheet_for_pupil = Par élève
sheet_for_pupil_about = Un calcul par tour
sheet_fill = Remplir avec cette partie
sheet_scroller = La feuille
sheet_title = Going to Boston : { $title }
sheet_name = Nom
sheet_date = Date
sheet_winner = Victoire
sheet_example = Exemple
sheet_match = Partie { $number }
sheet_my_turns = Mes tours
sheet_result = { $measure ->
    [total] Mon total
    [counters] Jeton perdu
   *[other] J’ai gagné
}
sheet_frames = Dessine chaque point
sheet_print_again = Une partie peut demander plus de manches. Dans ce cas, imprime une autre feuille.
child_throw = { $keep ->
    [high] Lance { $dice } dés. Garde le plus grand. Relance les autres, et garde chaque fois le plus grand.
   *[low] Lance { $dice } dés. Garde le plus petit. Relance les autres, et garde chaque fois le plus petit.
}
child_one_die = Lance un dé { $dice } fois.
child_score = { $scoring ->
    [addition] Écris tes dés dans les cases. Additionne-les.
   *[multiplication] { $dice ->
        [2] Écris tes dés dans les cases. Multiplie-les.
       *[other] Écris tes dés dans les cases. Additionne ceux entre parenthèses, puis multiplie.
    }
}
child_round = { $keep ->
    [high] Le plus grand score gagne la manche.
   *[low] Le plus petit score gagne la manche.
}
child_total = { $keep ->
    [high] Ajoute chaque score à ton total. Le plus grand total gagne.
   *[low] Ajoute chaque score à ton total. Le plus petit total gagne.
}
child_race = Ajoute chaque score à ton total. Fais la course jusqu’à { $target } !
child_lives = { $keep ->
    [high] Le plus petit score perd un jeton.
   *[low] Le plus grand score perd un jeton.
}
sheet_tie_break = Manche { $round }. { $scores }.

embed_title = { $view ->
    [odds] Les probabilités de Going to Boston
    [rules] Les règles de Going to Boston
    [teach] Séances de classe pour Going to Boston
   *[play] Jouer à Going to Boston
}
frame_name = { $view ->
    [turn] Going to Boston, un exemple de tour
    [chart] Going to Boston, un diagramme des scores
    [scores] Going to Boston, un tableau des scores
    [kept-dice] Going to Boston, un tableau des dés gardés
   *[play] Going to Boston, un jeu de dés
}
frame_name_numbered = { $view ->
    [turn] Going to Boston, exemple de tour { $number }
    [chart] Going to Boston, diagramme des scores { $number }
    [scores] Going to Boston, tableau des scores { $number }
    [kept-dice] Going to Boston, tableau des dés gardés { $number }
   *[play] Going to Boston, jeu de dés { $number }
}
embed_on_paper = Going to Boston : { $address }
