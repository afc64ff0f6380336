### The builder of embeds.

builder_title = Put it on your site
builder_about = A game or a figure, in your own colours. Nothing is tracked.
builder_needs_site = This is the game in one file. To embed it, open the game where its whole folder is hosted.
# Heads the choice of what to embed.
builder_what = What
builder_view = { $view ->
    [turn] A worked turn
    [chart] Chart
    [scores] Scores
    [kept-dice] Kept dice
    [odds] The odds page
    [rules] The rules page
    [teach] Lesson plans
   *[play] The game
}
builder_preview = Preview

## Its choices.

builder_label = { $option ->
    [throws] Dice thrown
    [players] Thrown by
    [mark] Scores to mark
    [felt] Felt
    [paper] Paper
    [ink] Ink
   *[accent] Accent
}
builder_panels = Round Table and log
builder_throws = Replay my match
builder_nobody = A name, if any
builder_turn = A turn of my match
builder_no_turn = None
builder_played_turn = Round { $round }, { $who }: { $sum }
builder_compare = Beside the dice thrown once
builder_mark_hint = Such as 15-18
builder_no_mark = None
builder_no_names = Leave out the players’ names
builder_game = Game
turn_in_brief = { $keep ->
    [high] { $scoring ->
        [addition] { $dice } dice, highest, addition
       *[multiplication] { $dice } dice, highest, multiplication
    }
   *[low] { $scoring ->
        [addition] { $dice } dice, lowest, addition
       *[multiplication] { $dice } dice, lowest, multiplication
    }
}
builder_colours = Colours
builder_felt_green = Felt green
builder_own_colours = My own
builder_pick_colour = { $option ->
    [felt] Pick the felt
    [paper] Pick the paper
    [ink] Pick the ink
   *[accent] Pick the accent
}
builder_exact = Exact colours
builder_exact_hint = Paper, ink, font…
builder_colour_hint = { $option ->
    [paper] The article’s
    [ink] The article’s
   *[accent] Such as #c62f5e
}
builder_font = Font
builder_font_name = { $font ->
    [sans] Sans-serif
    [serif] Serif
   *[own] The game’s own
}

## A wrong entry. $label is that of its box.

form_face = “{ $label }” takes faces from 1 to 6, not “{ $given }”.
form_not_one_turn = A whole turn is { $due } dice by these rules, and “{ $label }” has { $given }.
form_one_name = “{ $label }” takes one name of up to { $most } characters, with no comma.
form_mark = “{ $label }” takes a score, or a range such as 15-18, not “{ $given }”.
form_colour = “{ $label }” takes a colour such as #c62f5e, not “{ $given }”.

## Taking it away. File names and commands are not translated.

# Heads the kinds of site.
builder_forms = Take it for
builder_form = { $form ->
    [wordpress] WordPress
    [jsx] React, MDX
    [frame] Frame only
    [picture] Picture
   *[html] Any HTML page
}
builder_snippet = { $form ->
    [wordpress] Shortcode
    [jsx] JSX
    [frame] Iframe
   *[html] Element
}
builder_upload_plugin = Upload going-to-boston-wordpress.zip under Plugins → Add New, once.
builder_paste = { $form ->
    [wordpress] Paste this into a post.
    [jsx] Paste this into a component, or an MDX page.
    [frame] Paste this where scripts are not allowed. It cannot see your page’s colours.
   *[html] Paste this into your page. It takes the page’s own paper, ink and language.
}
# Before the address of the game's folder.
builder_host = Loads from
builder_folder = Address of the game’s folder
builder_folder_about = To have the game on your own site, unpack going-to-boston-site.zip in a folder there, and give its address, such as /boston/.
builder_folder_is_local = Your readers cannot reach this computer. Give the game’s address on your site, below.
builder_wrong_folder = “Address of the game’s folder” takes an address on the web, such as https://example.org/boston/ or /boston/.
builder_svg = Download as SVG
builder_svg_about = A picture, for sites that allow neither scripts nor frames.
builder_no_picture = A game or a page cannot be a picture. Choose a worked turn, the chart or a table.
builder_table_about = Or paste it as a plain table, which takes your site’s look.
builder_table = Plain HTML table
builder_copy_table = Copy table

## The WordPress plugin.

# A link, for a reader who cannot be shown the game.
plugin_open = Open Going to Boston
# Labels the menu of what the block shows.
plugin_show = Show
plugin_build = Build a shortcode with any rules
