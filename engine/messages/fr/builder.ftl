builder_title = Sur ton site
builder_about = Un jeu ou une figure, à tes couleurs. Sans aucun suivi.
builder_needs_site = Ceci est le jeu en un seul fichier. Pour l’intégrer, ouvre-le là où son dossier complet est hébergé.
builder_what = Quoi
builder_view = { $view ->
    [turn] Exemple de tour
    [chart] Barres
    [scores] Scores
    [kept-dice] Dés gardés
    [odds] Probabilités
    [rules] Règles
    [teach] Séances
   *[play] Le jeu
}
builder_preview = Aperçu

builder_label = { $option ->
    [throws] Dés lancés
    [players] Lancés par
    [mark] Scores à marquer
    [felt] Tapis
    [paper] Fond
    [ink] Texte
   *[accent] Accent
}
builder_panels = Manches et journal
builder_throws = Rediffuser ma partie
builder_nobody = Un nom, si tu veux
builder_turn = Un tour de ma partie
builder_no_turn = Aucun
builder_played_turn = Manche { $round }, { $who } : { $sum }
builder_compare = À côté des dés lancés une fois
builder_mark_hint = Par exemple 15-18
builder_no_mark = Aucun
builder_no_names = Omettre les noms
builder_game = Jeu
turn_in_brief = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } dés, le plus fort, addition
       *[multiplication] { $dice } dés, le plus fort, multiplication
    }
   *[low] { $scoring ->
        [addition] { $dice } dés, le plus faible, addition
       *[multiplication] { $dice } dés, le plus faible, multiplication
    }
}
builder_colours = Couleurs
builder_felt_green = Vert tapis
builder_own_colours = Les miennes
builder_pick_colour = { $option ->
    [felt] Choisir la couleur du tapis
    [paper] Choisir la couleur du fond
    [ink] Choisir la couleur du texte
   *[accent] Choisir la couleur d’accent
}
builder_exact = Couleurs exactes
builder_exact_hint = Fond, texte, police…
builder_colour_hint = { $option ->
    [paper] De l’article
    [ink] De l’article
   *[accent] Comme #c62f5e
}
builder_font = Police
builder_font_name = { $font ->
    [sans] Sans empattement
    [serif] À empattements
   *[own] Celle du jeu
}

form_face = « { $label } » accepte des faces de 1 à 6, et non « { $given } ».
form_not_one_turn = Avec ces règles, un tour entier compte { $due } dés, et « { $label } » en a { $given }.
form_one_name = « { $label } » accepte un nom de { $most } caractères au plus, sans virgule.
form_mark = « { $label } » accepte un score, ou un intervalle comme 15-18, et non « { $given } ».
form_colour = « { $label } » accepte une couleur comme #c62f5e, et non « { $given } ».

builder_forms = À emporter pour
builder_form = { $form ->
    [wordpress] WordPress
    [jsx] React, MDX
    [frame] Cadre seul
    [picture] Image
   *[html] Page HTML
}
builder_snippet = { $form ->
    [wordpress] Code court
    [jsx] JSX
    [frame] Iframe
   *[html] Élément
}
builder_upload_plugin = Téléverse going-to-boston-wordpress.zip dans Extensions → Ajouter, une seule fois.
builder_paste = { $form ->
    [wordpress] Colle ceci dans un article.
    [jsx] Colle ceci dans un composant ou une page MDX.
    [frame] Colle ceci là où les scripts sont interdits. Il ne voit pas les couleurs de ta page.
   *[html] Colle ceci dans ta page. Il en reprend les couleurs et la langue.
}
builder_host = Chargé depuis
builder_folder = Adresse du dossier du jeu
builder_folder_about = Pour avoir le jeu sur ton propre site, décompresses-y going-to-boston-site.zip dans un dossier et donne son adresse, comme /boston/.
builder_folder_is_local = Ton public n’a pas accès à cet ordinateur. Donne ci-dessous l’adresse du jeu sur ton site.
builder_wrong_folder = « Adresse du dossier du jeu » accepte une adresse web, comme https://example.org/boston/ ou /boston/.
builder_svg = Télécharger en SVG
builder_svg_about = Une image, pour les sites qui refusent scripts et cadres.
builder_no_picture = Un jeu ou une page ne peut pas être une image. Choisis un exemple de tour, le diagramme ou un tableau.
builder_table_about = Ou colle-le en tableau simple, qui prend l’aspect de ton site.
builder_table = Tableau HTML simple
builder_copy_table = Copier le tableau

plugin_open = Ouvrir Going to Boston
plugin_show = Afficher
plugin_build = Créer un code court avec d’autres règles
