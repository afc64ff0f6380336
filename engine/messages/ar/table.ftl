call_one_die = <b>نحتفظ</b> بكل نرد
call_keep = { $keep ->
    [high] نرمي ونحتفظ <b>بالأكبر</b>
   *[low] نرمي ونحتفظ <b>بالأصغر</b>
}
call_to_be_safe = الأمان في التفوق على <b>{ $score }</b>
call_to_beat = المطلوب التفوق على <b>{ $score }</b>
call_winning_turn = دور نتيجته <b>{ $score }</b> يحسم المباراة

faces_some = { $faces }
faces_all_but = أي رقم غير { $face }
needs_to_win = { $who ->
    [you] يلزمك <b>{ $faces }</b> للفوز بالمباراة
   *[other] يلزم { $who } <b>{ $faces }</b> للفوز بالمباراة
}
needs_to_draw = { $who ->
    [you] يلزمك <b>{ $faces }</b> للتعادل في المباراة
   *[other] يلزم { $who } <b>{ $faces }</b> للتعادل في المباراة
}
needs_to_reach = { $who ->
    [you] يلزمك <b>{ $faces }</b> لبلوغ { $target }
   *[other] يلزم { $who } <b>{ $faces }</b> لبلوغ { $target }
}
needs_to_beat = { $who ->
    [you] يلزمك <b>{ $faces }</b> للتفوق على { $score }
   *[other] يلزم { $who } <b>{ $faces }</b> للتفوق على { $score }
}
needs_to_tie = { $who ->
    [you] يلزمك <b>{ $faces }</b> للتعادل مع { $score }
   *[other] يلزم { $who } <b>{ $faces }</b> للتعادل مع { $score }
}
settled_against = { $will_do ->
    [on] <b>أي رقم</b> يكفي للتفوق على { $score }
   *[off] <b>لا رقم</b> يكفي للتفوق على { $score }
}
settled_match = { $who ->
    [you] <b>أي رقم</b> يحسم المباراة لصالحك
   *[other] <b>أي رقم</b> يحسم المباراة لصالح { $who }
}

deciding_round = الجولة الحاسمة
last_round = الجولة الأخيرة
match_point = { $who ->
    [you] فرصة الحسم لك
   *[other] فرصة الحسم عند { $who }
}
match_clinched = { $who ->
    [you] حُسمت المباراة لصالحك
   *[other] حُسمت المباراة لصالح { $who }
}
extra_turn = { $stage }: { $seats }

throw_real = { $dice ->
    [1] المطلوب رمي نرد واحد
    [2] المطلوب رمي نردين
   *[other] المطلوب رمي { $dice } أحجار نرد
}
whose_turn_real = { $who ->
    [you] { $dice ->
        [1] دورك: رمي نرد واحد
        [2] دورك: رمي نردين
       *[other] دورك: رمي { $dice } أحجار نرد
    }
   *[other] { $dice ->
        [1] دور { $who }: رمي نرد واحد
        [2] دور { $who }: رمي نردين
       *[other] دور { $who }: رمي { $dice } أحجار نرد
    }
}
enter_faces = { $dice ->
    [1] رمي نرد واحد، ثم إدخال الأرقام
    [2] رمي نردين، ثم إدخال الأرقام
   *[other] رمي { $dice } أحجار نرد، ثم إدخال الأرقام
}

roll = { $dice ->
    [1] رمي نرد واحد
    [2] رمي نردين
   *[other] رمي { $dice } أحجار نرد
}
roll_last = رمي النرد الأخير
roll_off = إجراء القرعة
roll_unknown = رمي النرد
new_match = مباراة جديدة
may_play_again = أصبح الزر «مباراة جديدة».
share_match = مشاركة المباراة
try_chase = تجربة المطاردة
skip_to_result = الانتقال إلى النتيجة
may_skip = يمكن الانتقال إلى النتيجة.
step_first = البداية
step_back = السابق
step_forward = التالي
step_last = النهاية
take_back = تراجع
pause = إيقاف
resume = متابعة
skip = تخطٍّ
on_the_felt = على الطاولة:
keep_die = الاحتفاظ بالرقم { $pips }
answer_box = النتيجة
key_erase = مسح
key_check = تحقق
details = التفاصيل
formula = { $scoring ->
    [addition] { $dice ->
        [2] الأول + الثاني
        [4] مجموع الأربعة
       *[3] الأول + الثاني + الثالث
    }
   *[multiplication] { $dice ->
        [2] الأول × الثاني
        [4] مجموع الثلاثة × الرابع
       *[3] (الأول + الثاني) × الثالث
    }
}
locked_in_replay = مقفل في الإعادة.
locked_by_bonuses = مقفل: المكافآت مع الجمع فقط.
locked_until_end = مقفل حتى نهاية المباراة.
switch_scoring = { $scoring ->
    [addition] الضغط يحوّل إلى الضرب.
   *[multiplication] الضغط يحوّل إلى الجمع.
}
replay = إعادة
replay_progress = الرمية { $shown } من { $all }
replay_stops = تنتهي الإعادة هنا
play_on = متابعة اللعب من هنا
playing_on = اللعب مستمر
playing_on_since = رميات جديدة بعد الرمية { $given }
leave_replay = العودة إلى مباراتي
embed_back = رجوع
open_full_game = فتح اللعبة كاملة
no_dice = تعطّل مولّد الأرقام العشوائية في هذا المتصفح (Web Crypto)، فلم يُرمَ أي نرد. المباراة كما كانت، ويمكن إعادة المحاولة.

round_number = الجولة { $round }
round_of = الجولة { $round } من { $rounds }
this_turn = هذا الدور { $total }
record_line = السجل { $score }
aim_pot = الرصيد { $pot }
aim_still_in = في اللعب: { $count }
score_line = { $measure ->
    [rounds] الجولات { $score }
    [points] النقاط { $score }
    [counters] الأقراص { $score }
   *[total] المجموع { $score }
}
standings_spoken = { $measure }: { $seats }
measure_name = { $measure ->
    [rounds] الجولات المكسوبة
    [points] النقاط
    [counters] الأقراص
   *[total] المجموع الكلي
}
leaders = الصدارة
final_standings = الترتيب النهائي
seat_out = خارج
seat_place = المركز { $rank }.
seat_standing = { $measure ->
    [rounds] { $who }: الجولات المكسوبة { $count }.
    [points] { $who }: النقاط { $count }.
    [counters] { $count ->
        [0] { $who }: خارج اللعب.
       *[other] { $who }: الأقراص الباقية { $count }.
    }
   *[total] { $who }: المجموع الكلي { $count }.
}
seat_scored = النتيجة { $score }.
seat_grand_total = المجموع الكلي { $total }.
seat_leader = في الصدارة.
seat_tied = في كسر التعادل.
seat_so_far = { $score } حتى الآن.
total_in_brief = المجموع { $total }
bonus_three_alike = ثلاثة متماثلة
bonus_pair = زوج متماثل
seat_in_tie = تعادل
total_to_beat = أفضل مجموع
worst_so_far = الأسوأ حتى الآن
to_beat = الأفضل حتى الآن

round_table = جدول الجولات
round_table_scroller = النتائج
result_heading = { $measure ->
    [counters] خسارة قرص
    [total] الصدارة
   *[other] الفوز
}
grand_total = المجموع الكلي
cell_with_pot = { $who } + رصيد { $pot }
cell_tie = تعادل
cell_share = قسمة: { $names }
cell_carried = تعادل، الرصيد { $pot }
cell_leaders = { $names }، { $total }
cell_counters = { $left ->
    [0] { $who }، خارج اللعب
   *[other] { $who }، الباقي { $left }
}
seat_with_score = { $who } ({ $score })
earlier_ties = { $count ->
    [zero] { NUMBER($count) } تعادل
    [one] تعادل واحد
    [two] تعادلان
    [few] { NUMBER($count) } تعادلات
    [many] { NUMBER($count) } تعادلًا
   *[other] { NUMBER($count) } تعادل
}
passes_then = { $earlier }؛ ثم { $later }
rounds_left_out = الجولات الأولى، وعددها { $count }، في ملف CSV ضمن «مشاركة».
log = مجريات اللعب
log_scroller = الأحداث
log_is_empty = ستُكتب هنا كل رمية.

chance_to_win = <b>{ $chance }</b> للفوز
chance_safe = <b>{ $chance }</b> للنجاة
chance_this_round = <b>{ $chance }</b> لهذه الجولة
chance_for = { $who ->
    [you] لصالحك
   *[other] لصالح { $who }
}
chance_of_match = احتمال الفوز بالمباراة: { $chance }
chance_to_stay_safe = { $who ->
    [you] فرصتك في النجاة: { $chance }
   *[other] فرصة { $who } في النجاة: { $chance }
}
chance_in_extra_round = { $who ->
    [you] فرصتك في الجولة الإضافية: { $chance }
   *[other] فرصة { $who } في الجولة الإضافية: { $chance }
}
chance_of_round = { $who ->
    [you] فرصتك في كسب هذه الجولة: { $chance }
   *[other] فرصة { $who } في كسب هذه الجولة: { $chance }
}
turn_beats = { $who ->
    [you] نتيجتك ({ $score }) تغلب { $share } من الأدوار
   *[other] نتيجة { $who } ({ $score }) تغلب { $share } من الأدوار
}

this_match = هذه المباراة
chances = الفرص
swing_spoken = فرصتك في الفوز، دورًا بعد دور: { $chances }
swing_caption = تغيّر فرصتك في الفوز، دورًا بعد دور. الخط المتقطع عند النصف.
end_match = إنهاء
end_match_title = إنهاء هذه المباراة؟
end_match_warning = ستُحذف النتائج الحالية، وتبدأ الطاولة نفسها من جديد.
end_match_yes = إنهاء المباراة
end_match_no = متابعة اللعب
setting_language = اللغة
language_of_browser = لغة المتصفح
setting_theme = المظهر
theme_name = { $theme ->
    [light] فاتح
    [dark] داكن
   *[auto] حسب الجهاز
}
setting_pace = السرعة
pace_name = { $pace ->
    [relaxed] هادئة
    [instant] فورية
   *[brisk] سريعة
}
setting_sound = صوت النرد
setting_odds = إظهار الفرص أثناء اللعب
