### The Record dialog, and what is said of storage.

record_won = Won
record_lost = Lost
record_best_turn = Best turn
record_is_empty = Classic matches are counted here.
# The latest results.
record_form = Recent form, latest last
# Each is shown by its first letter, so they must begin differently.
form_win = Win
form_loss = Loss
form_draw = Draw
record_caption = The classic match
record_wins = Wins
record_losses = Losses
record_draws = Draws
history = History
totals = Totals
and_others = { $count ->
    [one] and 1 other
   *[other] and { $count } others
}

## The dice check.

dice_check = Dice check
dice_yours = { $look_fair ->
    [on] Your dice look fair.
   *[off] Your dice look unusual.
}
dice_computers = { $look_fair ->
    [on] The computer’s dice look fair.
   *[off] The computer’s dice look unusual.
}
dice_check_hint = Are they fair?
dice_too_few = { $more ->
    [one] It is too soon to tell. Play 1 more classic match.
   *[other] It is too soon to tell. Play { $more } more classic matches.
}
dice_method = You and the computer draw from the same dice. Fair dice never come out exactly even, so each count is shown beside the range that luck alone can give, and marked ⚠ if it is outside. Fair dice step outside any of these ranges in fewer than 1 record in 100.
dice_faces = Faces thrown
dice_face = Face
dice_scores = { $scoring ->
    [addition] Turn scores, by addition
   *[multiplication] Turn scores, by multiplication
}
dice_means = Your turns average { $yours } and the computer’s { $computers }. The exact average is { $exact }.
dice_expected = Expected
dice_range = Normal range

## Trouble with storage.

storage_blocked = This browser blocks storage here, so nothing is being saved.
storage_full = Storage is full, so this is not being saved. Saving resumes when there is room.
storage_nearly_full = Storage is nearly full. Export, and remove some matches.
storage_newer = Some data was saved by a newer version. It is left untouched, and nothing is saved over it.
storage_damaged = Some saved data was damaged, and has been set aside. The rest is safe.
make_room = Make room
safari_mac = Safari clears this record after seven days of browsing without a visit here, and an app in the Dock does not share it. Export it to keep it, or to take it there.
safari_ios = Safari clears this record after seven days of browsing without a visit here, and an app on the Home Screen does not share it. Export it to keep it, or to take it there.
safari_app = This app does not share Safari’s record. To bring that here, export it in Safari and then import it.

## Export and import.

your_data = Your data
your_data_about = It is all on this device. Export it to keep a copy, or to merge it into another device.
export = Export
import = Import
# $things is a list of the messages that follow.
imported = Added { $things }.
imported_results = { $count ->
    [one] 1 classic result
   *[other] { NUMBER($count) } classic results
}
imported_table_games = { $count ->
    [one] 1 table game
   *[other] { NUMBER($count) } table games
}
imported_waiting = { $count ->
    [one] 1 waiting match
   *[other] { NUMBER($count) } waiting matches
}
imported_turns = { $count ->
    [one] 1 thrown turn
   *[other] { NUMBER($count) } thrown turns
}
imported_guesses = { $count ->
    [one] 1 guess
   *[other] { $count } guesses
}
imported_scores = 1 list of class scores
imported_names = 1 list of names
imported_settings = { $count ->
    [one] 1 setting
   *[other] { $count } settings
}
imported_nothing = Nothing was added: this device already has everything in that file.
import_blocked = That file was not saved, because this browser blocks storage here. Keep the file: what it holds shows only until this page closes.
import_full = That file was not saved whole, because storage is full. Keep the file, and import it again when there is room.
import_too_large = That file was not imported, because it is too large: the limit is { $megabytes } MB.
import_unreadable = That file was not imported, because the browser could not read it.
import_empty = That file was not imported, because it is empty.
import_not_text = That file was not imported, because it is not text in UTF-8 or UTF-16.
import_cut_short = That file was not imported, because it is cut short.
import_not_json = That file was not imported, because its JSON is damaged at line { $line }.
import_not_ours = That file was not imported, because it is not a record exported from Going to Boston.
import_newer = That file was not imported, because it comes from a newer version of the game (format { $version }).
import_malformed = That file was not imported, because it is damaged ({ $detail }).
import_result = That file was not imported, because result number { $number } in it is damaged.
import_table_game = That file was not imported, because table game number { $number } in it is damaged.
import_waiting = That file was not imported, because waiting match number { $number } in it is damaged.
import_lesson = That file was not imported, because the lesson in it is damaged.
import_names = That file was not imported, because the list of names in it is damaged.
import_too_many_scores = That file was not imported, because its class scores would not fit in the box beside those that are there.
import_settings = That file was not imported, because a setting in it has an impossible value.
import_no_room = That file was not imported, because this browser’s storage has no room for it.
nothing_changed = Nothing has changed.

## Forgetting.

forgetting = Remove or erase
forgetting_hint = Matches, names…
clear_names = Clear names
clear_names_warning = Clear every name from this device? Matches, history and class scores are kept, with seats numbered.
clear_names_yes = Yes, clear
clear_names_done = The names have been cleared.
reset_record = Reset record
reset_record_warning = Reset the record? Every result and the history will be deleted for good.
embeds_record = This is your record on this site. It stays in this browser, and the game on another site has its own.
reset_embeds_record_warning = Reset the record? Every result on this site will be deleted for good.
reset_record_yes = Yes, reset
reset_record_done = The record has been reset.
erase = Erase everything
erase_warning = Erase everything? The record, history, settings, lessons and matches in progress will be deleted for good.
erase_yes = Yes, erase
erase_done = Everything has been erased.
room = Remove matches
room_advice = Export first, and Import can bring back whatever you remove.
room_list = Matches, largest first
room_is_empty = No table game or waiting match is stored. Classic results take very little room, and Reset record removes them.
# A match that is not finished, and when it was last played.
room_waiting = Waiting · { $day }
room_finished = Finished · { $day }
room_tick_all = Tick all { NUMBER($count) } shown
room_remove = { $count ->
    [0] Remove
    [one] Remove 1 match
   *[other] Remove { NUMBER($count) } matches
}
room_warning = { $count ->
    [one] Remove 1 match for good? Any that were won will leave their tallies.
   *[other] Remove { NUMBER($count) } matches for good? Any that were won will leave their tallies.
}
room_removed = { $count ->
    [one] Removed 1 match.
   *[other] Removed { NUMBER($count) } matches.
}
