### Around the game: the header and the footer, a start that fails, installing, and wrong links.

page_description = The dice game Going to Boston: throw three, keep the highest. Play the computer or a whole table, offline and with no account.
page_summary = Throw three dice and keep the highest.
navigation = Pages
# The next eight are in the header, where the first two and the last share a phone's line with the title.
games = Games
rules = Rules
odds = Odds
# Opens the lesson plans.
teach = Teach
# The matches won and lost on this device.
record = Record
share = Share
settings = Settings
more = More
back_to_game = Back to the game
# The same in an article, whose reader may not have seen the game yet.
embed_play = Play
nothing_leaves = Nothing leaves this device.
download_one_file = Download as one file

## When the game cannot start. $cause is the browser's or the program's own account.

start_is_waiting = Going to Boston is starting. If it does not appear, the page cannot find its files: put a / at the end of its address, before any # or ?.
start_no_script = The game cannot start, because JavaScript is off or its script did not download.
start_outdated = This browser is too old for the game, which needs Chrome 96, Safari or iOS 15.4, or Firefox 98. With three dice you can play it by these rules.
start_no_wasm = The game cannot start, because WebAssembly is turned off in this browser.
start_from_disk = This page cannot run from disk. Open going-to-boston.html, the game in one file, instead.
start_sandboxed = This frame’s sandbox blocks the game’s download. Add allow-same-origin to it, or frame going-to-boston.html instead.
start_wasm_refused = This browser is too old to run the game, or its WebAssembly was damaged on the way.
start_not_downloaded = The game cannot start, because its WebAssembly did not download or was blocked ({ $cause }).
panicked = Something went wrong in the game ({ $cause }).
page_not_downloaded = That page did not download. Check the connection and try again.
reload_keeps_match = Reload if need be: your match is kept.
reload_loses_match = Reloading would start the match again.
reload = Reload
game_in_one_file = The game in one file
all_the_rules = All the rules
how_to_play = How to play
rules_in_brief = Throw three dice and keep the highest. Throw the other two and keep the higher. Throw the last, and add up the three that you kept. The best total takes the round, and whoever takes most rounds wins.

## Installing, and working offline.

offline_ready = Ready to work offline.
install = Install
install_ios_why = Safari clears your record after seven days of browsing without a visit here. An app on the Home Screen keeps its own, but starts empty.
install_ios_add = Tap the browser’s Share button, then “Add to Home Screen”.
install_ios_import = In the app, open Record and tap Import.
install_mac_why = Safari clears your record after seven days of browsing without a visit here. An app in the Dock keeps its own, but starts empty.
install_mac_add = In the File menu, choose “Add to Dock”.
install_mac_import = In the app, open Record and choose Import.
# The words between <b> and </b> are a button.
install_export = <b>Export your record</b>, if you have one.
one_file_needs_network = That file needs a connection, until the game is installed.
site_gone = The game has gone from this address, and will not open here again. Export your matches to keep them.
site_gone_export = Export in Record

## A wrong link. Options and their values are not translated.

wrong_link = This game cannot be opened
play_classic = Play the classic match
wrong_choice = { $has_value ->
    [on] The option “{ $option }” takes { $choices }, not “{ $given }”.
   *[off] The option “{ $option }” takes { $choices }.
}
wrong_number = { $has_value ->
    [on] The option “{ $option }” takes a whole number from { $least } to { $most }, not “{ $given }”.
   *[off] The option “{ $option }” takes a whole number from { $least } to { $most }.
}
wrong_seat_count = { $has_value ->
    [on] The option “players” takes { $least } to { $most } seats, as a count or as names between commas, not “{ $given }”.
   *[off] The option “players” takes { $least } to { $most } seats, as a count or as names between commas.
}
wrong_long_name = The option “players” takes names of up to { $most } characters, not “{ $given }”.
wrong_seat_number = The option “{ $option }” takes seat numbers from 1 to { $seats } between commas, not “{ $given }”.
wrong_learner = The option “learners” takes the seats of people, and seat { $given } is a computer’s.
wrong_low_race = The option “keep” takes only high in a race (goal=race): with low, the worst player would reach the target first.
wrong_bonuses = The option “bonuses” takes on only in a race with three dice, addition and ace=1, which the bonus scores are made for.
wrong_face = The option “throws” takes faces from 1 to 6, not “{ $given }”.
wrong_too_many_faces = The option “throws” takes up to { NUMBER($most) } faces.
wrong_past_the_end = The option “throws” takes the faces of one match, and this one is over after the first { $faces }.
wrong_part_of_throw = The option “throws” takes whole throws, and the last has only { $given } of its { $due } faces.
wrong_not_one_turn = The option “throws” takes one whole turn for view=turn, with no roll-off: here that is { $due } faces, not { $given }.
wrong_not_a_figure = The option “view” takes turn, chart, scores or kept-dice for a figure alone.
wrong_colour = The option “{ $option }” takes a colour of three or six hex digits, such as #1d6b4f, not “{ $given }”.
wrong_mark = The option “mark” takes a score up to 255, or a range such as 15-18, not “{ $given }”.
