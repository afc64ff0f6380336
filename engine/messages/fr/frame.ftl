page_description = Le jeu de dés Going to Boston : lance trois dés, garde le plus fort. Contre l’ordinateur ou toute une tablée, hors ligne et sans compte.
page_summary = Lance trois dés et garde le plus fort.
navigation = Pages
games = Jeux
rules = Règles
odds = Probabilités
teach = En classe
record = Bilan
share = Partager
settings = Réglages
more = Plus
back_to_game = Retour au jeu
embed_play = Jouer
nothing_leaves = Rien ne quitte cet appareil.
download_one_file = Télécharger en un seul fichier

start_is_waiting = Going to Boston démarre. S’il n’apparaît pas, la page ne trouve pas ses fichiers : ajoute un / à la fin de son adresse, avant tout # ou ?.
start_no_script = Le jeu ne peut pas démarrer, car JavaScript est désactivé ou son script n’a pas été téléchargé.
start_outdated = Ce navigateur est trop ancien pour le jeu, qui demande Chrome 96, Safari ou iOS 15.4, ou Firefox 98. Avec trois dés, tu peux y jouer selon ces règles.
start_no_wasm = Le jeu ne peut pas démarrer, car WebAssembly est désactivé dans ce navigateur.
start_from_disk = Cette page ne fonctionne pas depuis le disque. Ouvre plutôt going-to-boston.html, le jeu en un seul fichier.
start_sandboxed = Le sandbox de ce cadre bloque le téléchargement du jeu. Ajoute-lui allow-same-origin, ou intègre plutôt going-to-boston.html.
start_wasm_refused = Ce navigateur est trop ancien pour le jeu, ou son WebAssembly a été abîmé en chemin.
start_not_downloaded = Le jeu ne peut pas démarrer, car son WebAssembly n’a pas été téléchargé ou a été bloqué ({ $cause }).
panicked = Un problème est survenu dans le jeu ({ $cause }).
page_not_downloaded = Cette page n’a pas été téléchargée. Vérifie la connexion et réessaie.
reload_keeps_match = Recharge si besoin : ta partie est conservée.
reload_loses_match = Recharger ferait recommencer la partie.
reload = Recharger
game_in_one_file = Le jeu en un seul fichier
all_the_rules = Toutes les règles
how_to_play = Comment jouer
rules_in_brief = Lance trois dés et garde le plus fort. Lance les deux autres et garde le plus fort. Lance le dernier, puis additionne les trois dés gardés. Le meilleur total remporte la manche, et qui remporte le plus de manches gagne.

offline_ready = Prêt à fonctionner hors ligne.
install = Installer
install_ios_why = Safari efface ton bilan après sept jours de navigation sans visite ici. Une app sur l’écran d’accueil garde le sien, mais démarre à vide.
install_ios_add = Touche le bouton Partager du navigateur, puis « Sur l’écran d’accueil ».
install_ios_import = Dans l’app, ouvre Bilan et touche Importer.
install_mac_why = Safari efface ton bilan après sept jours de navigation sans visite ici. Une app dans le Dock garde le sien, mais démarre à vide.
install_mac_add = Dans le menu Fichier, choisis « Ajouter au Dock ».
install_mac_import = Dans l’app, ouvre Bilan et choisis Importer.
install_export = <b>Exporte ton bilan</b>, si tu en as un.
one_file_needs_network = Ce fichier demande une connexion tant que le jeu n’est pas installé.
site_gone = Le jeu n’est plus à cette adresse et ne s’y ouvrira plus. Exporte tes parties pour les conserver.
site_gone_export = Exporter dans Bilan

wrong_link = Impossible d’ouvrir ce jeu
play_classic = Jouer la partie classique
wrong_choice = { $has_value ->
    [on] L’option « { $option } » accepte { $choices }, et non « { $given } ».
   *[off] L’option « { $option } » accepte { $choices }.
}
wrong_number = { $has_value ->
    [on] L’option « { $option } » accepte un nombre entier de { $least } à { $most }, et non « { $given } ».
   *[off] L’option « { $option } » accepte un nombre entier de { $least } à { $most }.
}
wrong_seat_count = { $has_value ->
    [on] L’option « players » accepte de { $least } à { $most } places, sous forme de nombre ou de noms séparés par des virgules, et non « { $given } ».
   *[off] L’option « players » accepte de { $least } à { $most } places, sous forme de nombre ou de noms séparés par des virgules.
}
wrong_long_name = L’option « players » accepte des noms de { $most } caractères au plus, et non « { $given } ».
wrong_seat_number = L’option « { $option } » accepte des numéros de place de 1 à { $seats } séparés par des virgules, et non « { $given } ».
wrong_learner = L’option « learners » accepte les places de personnes, or la place { $given } est celle d’un ordinateur.
wrong_low_race = Dans une course (goal=race), l’option « keep » n’accepte que high : avec low, les pires lancers arriveraient les premiers.
wrong_bonuses = L’option « bonuses » n’accepte on que dans une course à trois dés, avec addition et ace=1, pour laquelle les bonus sont faits.
wrong_face = L’option « throws » accepte des faces de 1 à 6, et non « { $given } ».
wrong_too_many_faces = L’option « throws » accepte au plus { NUMBER($most) } faces.
wrong_past_the_end = L’option « throws » accepte les faces d’une seule partie, et celle-ci est finie après les { $faces } premières.
wrong_part_of_throw = L’option « throws » accepte des lancers entiers, et le dernier n’a que { $given } de ses { $due } faces.
wrong_not_one_turn = Avec view=turn, l’option « throws » accepte un tour entier, sans tirage au sort : ici { $due } faces, et non { $given }.
wrong_not_a_figure = Pour une figure seule, l’option « view » accepte turn, chart, scores ou kept-dice.
wrong_colour = L’option « { $option } » accepte une couleur à trois ou six chiffres hexadécimaux, comme #1d6b4f, et non « { $given } ».
wrong_mark = L’option « mark » accepte un score jusqu’à 255, ou un intervalle comme 15-18, et non « { $given } ».
