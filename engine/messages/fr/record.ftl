record_won = Gagnées
record_lost = Perdues
record_best_turn = Meilleur tour
record_is_empty = Les parties classiques sont comptées ici.
record_form = Derniers résultats, le plus récent à la fin
form_win = Victoire
form_loss = Défaite
form_draw = Nul
record_caption = La partie classique
record_wins = Victoires
record_losses = Défaites
record_draws = Nuls
history = Historique
totals = Totaux
and_others = { $count ->
    [one] et { $count } autre
   *[other] et { $count } autres
}

dice_check = Contrôle des dés
dice_yours = { $look_fair ->
    [on] Tes dés semblent équilibrés.
   *[off] Tes dés semblent inhabituels.
}
dice_computers = { $look_fair ->
    [on] Les dés de l’ordinateur semblent équilibrés.
   *[off] Les dés de l’ordinateur semblent inhabituels.
}
dice_check_hint = Sont-ils équilibrés ?
dice_too_few = { $more ->
    [one] Il est trop tôt pour le dire. Joue encore { $more } partie classique.
   *[other] Il est trop tôt pour le dire. Joue encore { $more } parties classiques.
}
dice_method = L’ordinateur utilise les mêmes dés que toi. Des dés équilibrés ne donnent jamais des effectifs exactement égaux : chacun est donc affiché à côté de l’intervalle que le hasard seul peut donner, avec ⚠ s’il en sort. Des dés équilibrés sortent de l’un de ces intervalles dans moins de 1 bilan sur 100.
dice_faces = Faces obtenues
dice_face = Face
dice_scores = { $scoring ->
    [addition] Scores des tours, par addition
   *[multiplication] Scores des tours, par multiplication
}
dice_means = Tes tours rapportent { $yours } en moyenne, et ceux de l’ordinateur { $computers }. La moyenne exacte est { $exact }.
dice_expected = Attendu
dice_range = Intervalle normal

storage_blocked = Ce navigateur bloque le stockage ici, donc rien n’est enregistré.
storage_full = Le stockage est plein, donc ceci n’est pas enregistré. L’enregistrement reprendra quand il y aura de la place.
storage_nearly_full = Le stockage est presque plein. Exporte, puis retire des parties.
storage_newer = Des données ont été enregistrées par une version plus récente. Elles restent intactes, et rien ne les écrase.
storage_damaged = Des données enregistrées étaient abîmées et ont été mises de côté. Le reste est intact.
make_room = Faire de la place
safari_mac = Safari efface ce bilan après sept jours de navigation sans visite ici, et une app dans le Dock ne le partage pas. Exporte-le pour le conserver ou l’y emporter.
safari_ios = Safari efface ce bilan après sept jours de navigation sans visite ici, et une app sur l’écran d’accueil ne le partage pas. Exporte-le pour le conserver ou l’y emporter.
safari_app = Cette app ne partage pas le bilan de Safari. Pour le récupérer, exporte-le dans Safari puis importe-le ici.

your_data = Tes données
your_data_about = Tout est sur cet appareil. Exporte-les pour en garder une copie, ou pour les ajouter à un autre appareil.
export = Exporter
import = Importer
imported = Ajout : { $things }.
imported_results = { $count ->
    [one] { NUMBER($count) } résultat classique
   *[other] { NUMBER($count) } résultats classiques
}
imported_table_games = { $count ->
    [one] { NUMBER($count) } partie à plusieurs
   *[other] { NUMBER($count) } parties à plusieurs
}
imported_waiting = { $count ->
    [one] { NUMBER($count) } partie en attente
   *[other] { NUMBER($count) } parties en attente
}
imported_turns = { $count ->
    [one] { NUMBER($count) } tour joué
   *[other] { NUMBER($count) } tours joués
}
imported_guesses = { $count ->
    [one] { $count } pronostic
   *[other] { $count } pronostics
}
imported_scores = 1 liste de scores de la classe
imported_names = 1 liste de noms
imported_settings = { $count ->
    [one] { $count } réglage
   *[other] { $count } réglages
}
imported_nothing = Rien n’a été ajouté : cet appareil a déjà tout ce que contient ce fichier.
import_blocked = Ce fichier n’a pas été enregistré, car ce navigateur bloque le stockage ici. Conserve-le : son contenu ne s’affiche que jusqu’à la fermeture de cette page.
import_full = Ce fichier n’a pas été enregistré en entier, car le stockage est plein. Conserve-le, et importe-le de nouveau quand il y aura de la place.
import_too_large = Ce fichier n’a pas été importé, car il est trop gros : la limite est de { $megabytes } Mo.
import_unreadable = Ce fichier n’a pas été importé, car le navigateur n’a pas pu le lire.
import_empty = Ce fichier n’a pas été importé, car il est vide.
import_not_text = Ce fichier n’a pas été importé, car ce n’est pas du texte en UTF-8 ou UTF-16.
import_cut_short = Ce fichier n’a pas été importé, car il est tronqué.
import_not_json = Ce fichier n’a pas été importé, car son JSON est abîmé à la ligne { $line }.
import_not_ours = Ce fichier n’a pas été importé, car ce n’est pas un bilan exporté de Going to Boston.
import_newer = Ce fichier n’a pas été importé, car il vient d’une version plus récente du jeu (format { $version }).
import_malformed = Ce fichier n’a pas été importé, car il est abîmé ({ $detail }).
import_result = Ce fichier n’a pas été importé, car son résultat numéro { $number } est abîmé.
import_table_game = Ce fichier n’a pas été importé, car sa partie à plusieurs numéro { $number } est abîmée.
import_waiting = Ce fichier n’a pas été importé, car sa partie en attente numéro { $number } est abîmée.
import_lesson = Ce fichier n’a pas été importé, car sa leçon est abîmée.
import_names = Ce fichier n’a pas été importé, car sa liste de noms est abîmée.
import_too_many_scores = Ce fichier n’a pas été importé, car ses scores de la classe ne tiendraient pas dans le champ avec ceux qui y sont.
import_settings = Ce fichier n’a pas été importé, car l’un de ses réglages a une valeur impossible.
import_no_room = Ce fichier n’a pas été importé, car le stockage de ce navigateur manque de place.
nothing_changed = Rien n’a changé.

forgetting = Retirer ou effacer
forgetting_hint = Parties, noms…
clear_names = Effacer les noms
clear_names_warning = Effacer tous les noms de cet appareil ? Les parties, l’historique et les scores de la classe restent, avec des places numérotées.
clear_names_yes = Oui, effacer
clear_names_done = Les noms ont été effacés.
reset_record = Réinitialiser le bilan
reset_record_warning = Réinitialiser le bilan ? Tous les résultats et l’historique seront supprimés pour de bon.
embeds_record = Voici ton bilan sur ce site. Il reste dans ce navigateur, et le jeu d’un autre site a le sien.
reset_embeds_record_warning = Réinitialiser le bilan ? Tous les résultats sur ce site seront supprimés pour de bon.
reset_record_yes = Oui, réinitialiser
reset_record_done = Le bilan a été réinitialisé.
erase = Tout effacer
erase_warning = Tout effacer ? Le bilan, l’historique, les réglages, les leçons et les parties en cours seront supprimés pour de bon.
erase_yes = Oui, tout effacer
erase_done = Tout a été effacé.
room = Retirer des parties
room_advice = Exporte d’abord : Importer pourra rétablir ce que tu retires.
room_list = Parties, les plus grosses d’abord
room_is_empty = Aucune partie à plusieurs ni en attente n’est enregistrée. Les résultats classiques prennent très peu de place, et « Réinitialiser le bilan » les retire.
room_waiting = En attente · { $day }
room_finished = Terminée · { $day }
room_tick_all = Cocher celles affichées ({ NUMBER($count) })
room_remove = { $count ->
    [0] Retirer
    [one] Retirer { NUMBER($count) } partie
   *[other] Retirer { NUMBER($count) } parties
}
room_warning = { $count ->
    [one] Retirer { NUMBER($count) } partie pour de bon ? Les victoires ne seront plus comptées.
   *[other] Retirer { NUMBER($count) } parties pour de bon ? Les victoires ne seront plus comptées.
}
room_removed = { $count ->
    [one] { NUMBER($count) } partie retirée.
   *[other] { NUMBER($count) } parties retirées.
}
