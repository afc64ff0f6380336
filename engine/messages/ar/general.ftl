language_name = العربية
language_direction = rtl
language_missing = تعذّر تنزيل اللغة العربية، لذا تظهر اللعبة بالإنجليزية مؤقتًا.
game_title = إلى بوسطن
game_short_title = إلى بوسطن
seat_you = أنت
seat_computer = الحاسوب
seat_computer_numbered = حاسوب { $number }
seat_player = مقعد { $number }
seat_first_at_table = مقعد 1 (الطاولة { $table })
many_players = { $count ->
    [zero] { $count } شخص
    [one] شخص واحد
    [two] شخصان
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
}
list_comma = { $first }، { $next }
two_sentences = { $first } { $next }
list_and = { $first } و{ $last }
list_or = { $first } أو { $last }
list_more = { $count } غيرها
list_others = غيرها
quoted = «{ $text }»
as_sentence = { $words }.
cancel = إلغاء
close = إغلاق
reset = تصفير
today_at = اليوم، { $time }
yesterday = أمس
dice_count = { $dice ->
    [1] نرد واحد
    [2] نردان
   *[other] { $dice } أحجار نرد
}
turn_count = { $turns ->
    [zero] لا أدوار
    [one] دور واحد
    [two] دوران
    [few] { NUMBER($turns) } أدوار
    [many] { NUMBER($turns) } دورًا
   *[other] { NUMBER($turns) } دور
}
die_kept = { $pips }، محفوظ
scoring_name = { $scoring ->
    [addition] الجمع
   *[multiplication] الضرب
}
round = الجولة
stage_name = { $stage ->
    [roll-off] القرعة
    [tie-break] كسر التعادل
    [extra-round] جولة إضافية
   *[round] جولة
}
