figure = شكل توضيحي
figure_turn = دور واحد
figure_whose_turn = { $who ->
    [you] دورك
   *[other] دور { $who }
}
figure_scores = احتمال كل نتيجة
figure_kept_dice = النرد المحفوظ من كل رمية
figure_in_game = { $title } في لعبة «إلى بوسطن»
figure_with_sum = { $title } في لعبة «إلى بوسطن»: { $sum }
turn_rules_one_die = { $dice ->
    [1] { $scoring ->
        [addition] نرد واحد، واحد في كل مرة، ثم نجمع.
       *[multiplication] نرد واحد، واحد في كل مرة، ثم نضرب في الأخير.
    }
    [2] { $scoring ->
        [addition] نردان، واحد في كل مرة، ثم نجمع.
       *[multiplication] نردان، واحد في كل مرة، ثم نضرب في الأخير.
    }
   *[other] { $scoring ->
        [addition] { $dice } أحجار نرد، واحد في كل مرة، ثم نجمع.
       *[multiplication] { $dice } أحجار نرد، واحد في كل مرة، ثم نضرب في الأخير.
    }
}
turn_rules = { $dice ->
    [1] { $keep ->
        [high] { $scoring ->
            [addition] نرد واحد، نحتفظ بالأكبر، ثم نجمع.
           *[multiplication] نرد واحد، نحتفظ بالأكبر، ثم نضرب في الأخير.
        }
       *[low] { $scoring ->
            [addition] نرد واحد، نحتفظ بالأصغر، ثم نجمع.
           *[multiplication] نرد واحد، نحتفظ بالأصغر، ثم نضرب في الأخير.
        }
    }
    [2] { $keep ->
        [high] { $scoring ->
            [addition] نردان، نحتفظ بالأكبر، ثم نجمع.
           *[multiplication] نردان، نحتفظ بالأكبر، ثم نضرب في الأخير.
        }
       *[low] { $scoring ->
            [addition] نردان، نحتفظ بالأصغر، ثم نجمع.
           *[multiplication] نردان، نحتفظ بالأصغر، ثم نضرب في الأخير.
        }
    }
   *[other] { $keep ->
        [high] { $scoring ->
            [addition] { $dice } أحجار نرد، نحتفظ بالأكبر، ثم نجمع.
           *[multiplication] { $dice } أحجار نرد، نحتفظ بالأكبر، ثم نضرب في الأخير.
        }
       *[low] { $scoring ->
            [addition] { $dice } أحجار نرد، نحتفظ بالأصغر، ثم نجمع.
           *[multiplication] { $dice } أحجار نرد، نحتفظ بالأصغر، ثم نضرب في الأخير.
        }
    }
}
turn_rules_bonuses = مع المكافآت.

throws = الرميات
caption_keep = نحفظ { $pips }
caption_three_alike = ثلاثة متماثلة
caption_pair = زوج
throw_told = { $faces }: { $caption }.
bonus_sum = المكافأة { $score }
play_turn = عرض هذا الدور

chart_label = مخطط أعمدة. { $bars }
chart_of_scores = مخطط أعمدة للنتائج. { $bars }
chart_of_kept_die = مخطط أعمدة للنرد المحفوظ. { $bars }
bar_chance = { $score }: { $chance }
bar_thrown = { $times ->
    [zero] { $score }: ظهرت { NUMBER($times) } مرة
    [one] { $score }: ظهرت مرة واحدة
    [two] { $score }: ظهرت مرتين
    [few] { $score }: ظهرت { NUMBER($times) } مرات
    [many] { $score }: ظهرت { NUMBER($times) } مرة
   *[other] { $score }: ظهرت { NUMBER($times) } مرة
}
bar_chance_and_thrown = { $times ->
    [zero] { $score }: { $chance } وظهرت { NUMBER($times) } مرة (المتوقع { $expected })
    [one] { $score }: { $chance } وظهرت مرة واحدة (المتوقع { $expected })
    [two] { $score }: { $chance } وظهرت مرتين (المتوقع { $expected })
    [few] { $score }: { $chance } وظهرت { NUMBER($times) } مرات (المتوقع { $expected })
    [many] { $score }: { $chance } وظهرت { NUMBER($times) } مرة (المتوقع { $expected })
   *[other] { $score }: { $chance } وظهرت { NUMBER($times) } مرة (المتوقع { $expected })
}
bar_with_plain = { $bar } ({ $chance } بلا احتفاظ)
bar_with_guesses = { $guesses ->
    [zero] { $bar } (لا تخمينات)
    [one] { $bar } (تخمين واحد)
    [two] { $bar } (تخمينان)
    [few] { $bar } ({ $guesses } تخمينات)
    [many] { $bar } ({ $guesses } تخمينًا)
   *[other] { $bar } ({ $guesses } تخمين)
}
row_exact = اللعبة %
row_plain = مرة %
row_thrown = { $is_in_turns ->
    [on] الفعلي
   *[off] الفعلي %
}
row_expected = { $is_in_turns ->
    [on] المتوقع
   *[off] المتوقع %
}
row_guesses = التخمين
mean_line = المتوسط { $mean }
key_game = دور اللعبة
key_plain = رمية واحدة بلا احتفاظ
exact = الدقيق
score = النتيجة
ways = الحالات
ways_of = من { NUMBER($outcomes) }
chance = الاحتمال
or_better = أو أفضل
kept = المحفوظ
bonus = مكافأة
mean = المتوسط
throw_number = الرمية { $number }
kept_dice_note = تعدّ الكسور كل الحالات الممكنة للنرد.
kept_dice_note_bonuses = المكافأة بلا نرد محفوظ، ولا تدخل في المتوسطات.
mean_score = متوسط نتيجة الدور { $mean }.
mean_score_and_plain = متوسط نتيجة الدور { $mean }، وبلا احتفاظ { $plain }.

score_range = من { $from } إلى { $to }
marked_impossible = النتيجة { $scores } مستحيلة بهذه القواعد.
marked_certain = النتيجة { $scores } مؤكدة.
marked_likely = النتيجة { $scores }: { $chance }.
marked_one_in = النتيجة { $scores }: { $chance }، أي نحو 1 من { $one_in }.
marked_plain = بلا احتفاظ: { $chance }.
marked_unrevealed = النتيجة { $scores }: ما احتمالها؟
marked_so_far = حتى الآن: { NUMBER($times) } من { NUMBER($turns) }، أي { $share }.
marked_against = حتى الآن: { NUMBER($times) } من { NUMBER($turns) }، والمتوقع { $expected }.
mark_advice = يمكن إبراز نتيجة بلمسها، أو عدة نتائج بالسحب فوقها.
mark_group = النتائج المبرزة
mark_from = من
mark_to = إلى

reveal_switch = إظهار الإجابة الدقيقة
scores_unrevealed = نتائج الدور
key_exact = { $has_turns ->
    [on] <b>المتوقع</b>، المتوسط { $mean }
   *[off] <b>الدقيق</b>، المتوسط { $mean }
}
key_thrown = <b>{ $turns }</b>، المتوسط { $mean }
key_guesses = { $guesses ->
    [zero] <b>لا تخمينات</b>
    [one] <b>تخمين واحد</b>
    [two] <b>تخمينان</b>
    [few] <b>{ $guesses } تخمينات</b>
    [many] <b>{ $guesses } تخمينًا</b>
   *[other] <b>{ $guesses } تخمين</b>
}
predict_on_chart = أي نتيجة ستظهر أكثر؟
guess_advice = لمسة على النتيجة لكل تخمين.
guess_latest = آخر تخمين كان { $score }.
guesses_full = هذا أقصى عدد للتخمينات: { $most }.
guess_box = التخمين
guess_add = إضافة
guess_undo = تراجع
guesses_clear = مسح
guesses_take = جمع التخمينات
mark_instead = إبراز نتائج
try_it = تجربة
source_thrown = الرمي هنا
source_match = هذه المباراة
source_class = نتائج الصف
throw_turns = رمي { NUMBER($turns) }
last_turn = الدور الأخير
match_has_no_turn = لم يكتمل أي دور في المباراة بعد. يمكن العودة بعد قليل من اللعب.
match_has_other_rules = لم يُلعب أي دور في المباراة بقواعد هذا المخطط.
match_every_turn = كل أدوار المباراة المكتملة، من جميع المقاعد.
match_some_turns = أدوار المقاعد التي ترمي كما في هذا المخطط. البقية مستبعدة.
class_scores_box = نتائج نرد حقيقي
class_scores_hint = كتابة أو لصق قائمة أو جدول أو جدول تكرار
scores_cannot_be_made = لا يمكن بهذه القواعد تحقيق { $scores }.
other_scores_kept = النتائج الأخرى محفوظة.
words_left_out = الكلمات مستبعدة: { $words }.
tally = جدول التكرار
tally_caption = الأدوار الملعوبة
tally_times = التكرار
tally_share = النسبة
tally_expected = التكرار المتوقع
change_rules = تغيير القواعد
play_these_rules = اللعب بهذه القواعد
odds_for = احتمالات

averages = الدور بالأرقام
median = الوسيط
mode = المنوال
deviation = الانحراف المعياري
best = الأفضل
worst = الأسوأ
kept_dice_one_die = مع نرد واحد في كل مرة لا مجال للاختيار، وكل الأوجه متساوية الاحتمال.
kept_dice_choice = { $keep ->
    [high] كلما زادت الأحجار التي نختار منها، كان المحفوظ في الغالب أكبر.
   *[low] كلما زادت الأحجار التي نختار منها، كان المحفوظ في الغالب أصغر.
}
kept_die_of_throw = { $dice ->
    [1] الرمية { $number }، من نرد واحد
    [2] الرمية { $number }، من نردين
   *[other] الرمية { $number }، من { $dice } أحجار نرد
}
kept_dice_scroller = الأحجار المحفوظة في صورة كسور
why_mean_with_bonuses = المكافأة تنهي الدور، فلا تُحسب كل مكافأة وكل متوسط إلا بقدر تكراره:
why_mean = { $scoring ->
    [addition] الدور يجمع أحجاره المحفوظة، فمتوسطه مجموع متوسطاتها:
   *[multiplication] لا تعتمد رمية على أخرى، فتعطي المتوسطات متوسط الدور كما تعطي الأحجار نتيجته:
}
two_dice_title = { $keep ->
    [high] لماذا يكون أكبر النردين أفضل
   *[low] لماذا يكون أصغر النردين أفضل
}
two_dice_about = { $keep ->
    [high] للنردين 36 حالة متساوية الاحتمال. يعرض كل مربع أكبر الرقمين. يمكن الإشارة إلى أي مربع.
   *[low] للنردين 36 حالة متساوية الاحتمال. يعرض كل مربع أصغر الرقمين. يمكن الإشارة إلى أي مربع.
}
two_dice_about_ace = { $keep ->
    [high] للنردين 36 حالة متساوية الاحتمال. يعرض كل مربع أكبر الرقمين، والواحد بسبعة. يمكن الإشارة إلى أي مربع.
   *[low] للنردين 36 حالة متساوية الاحتمال. يعرض كل مربع أصغر الرقمين، والواحد بسبعة. يمكن الإشارة إلى أي مربع.
}
two_dice_about_bonuses = للنردين 36 حالة متساوية الاحتمال. يعرض كل مربع أكبر الرقمين، أو = للزوج المتماثل. يمكن الإشارة إلى أي مربع.
two_dice_grid = حالات النردين الست والثلاثون
two_dice_first = النرد الأول
two_dice_keep = { $first } و{ $second }: نحفظ { $kept }
two_dice_pair = { $first } و{ $second }: زوج متماثل
two_dice_ways = <b>في { $ways } من 36 حالة نحتفظ بالرقم { $kept }.</b> أي { $chance }. أما النرد الواحد فيعطيه 6 مرات من 36، أي { $alone }.
two_dice_pairs = <b>في { $ways } من 36 حالة يظهر زوج متماثل.</b> أي { $chance }. الزوج ينال مكافأته، ولا يُحفظ نرد.
head_to_head = وجهًا لوجه
head_to_head_alike = دور مقعد مقابل دور مقعد آخر.
head_to_head_unlike = { $who ->
    [you] { $has_one_die ->
        [on] { $rival ->
            [you] دورك (نرد واحد كل مرة) مقابل دورك (كل الأحجار).
           *[other] دورك (نرد واحد كل مرة) مقابل دور { $rival } (كل الأحجار).
        }
       *[off] { $rival ->
            [you] دورك (كل الأحجار) مقابل دورك (نرد واحد كل مرة).
           *[other] دورك (كل الأحجار) مقابل دور { $rival } (نرد واحد كل مرة).
        }
    }
   *[other] { $has_one_die ->
        [on] { $rival ->
            [you] دور { $who } (نرد واحد كل مرة) مقابل دورك (كل الأحجار).
           *[other] دور { $who } (نرد واحد كل مرة) مقابل دور { $rival } (كل الأحجار).
        }
       *[off] { $rival ->
            [you] دور { $who } (كل الأحجار) مقابل دورك (نرد واحد كل مرة).
           *[other] دور { $who } (كل الأحجار) مقابل دور { $rival } (نرد واحد كل مرة).
        }
    }
}
win = فوز
tie = تعادل
lose = خسارة
tied_round_worst = { $players ->
    [zero] تعادل على أسوأ نتيجة في جولة بين { $players } شخص
    [one] تعادل على أسوأ نتيجة في جولة بين شخص واحد
    [two] تعادل على أسوأ نتيجة في جولة بين شخصين
    [few] تعادل على أسوأ نتيجة في جولة بين { $players } أشخاص
    [many] تعادل على أسوأ نتيجة في جولة بين { $players } شخصًا
   *[other] تعادل على أسوأ نتيجة في جولة بين { $players } شخص
}
tied_round_best = { $players ->
    [zero] تعادل على أفضل نتيجة في جولة بين { $players } شخص
    [one] تعادل على أفضل نتيجة في جولة بين شخص واحد
    [two] تعادل على أفضل نتيجة في جولة بين شخصين
    [few] تعادل على أفضل نتيجة في جولة بين { $players } أشخاص
    [many] تعادل على أفضل نتيجة في جولة بين { $players } شخصًا
   *[other] تعادل على أفضل نتيجة في جولة بين { $players } شخص
}
tie_among_rounds = { $rounds ->
    [zero] تعادل واحد على الأقل في { $rounds } جولة بكل المقاعد ({ $players })
    [one] تعادل واحد على الأقل في جولة واحدة بكل المقاعد ({ $players })
    [two] تعادل واحد على الأقل في جولتين بكل المقاعد ({ $players })
    [few] تعادل واحد على الأقل في { $rounds } جولات بكل المقاعد ({ $players })
    [many] تعادل واحد على الأقل في { $rounds } جولة بكل المقاعد ({ $players })
   *[other] تعادل واحد على الأقل في { $rounds } جولة بكل المقاعد ({ $players })
}
tie_in_match_of = { $rounds ->
    [zero] تعادل واحد على الأقل في مباراة من { $rounds } جولة
    [one] تعادل واحد على الأقل في مباراة من جولة واحدة
    [two] تعادل واحد على الأقل في مباراة من جولتين
    [few] تعادل واحد على الأقل في مباراة من { $rounds } جولات
    [many] تعادل واحد على الأقل في مباراة من { $rounds } جولة
   *[other] تعادل واحد على الأقل في مباراة من { $rounds } جولة
}
tie_in_match = تعادل واحد على الأقل في المباراة
every_score = كل النتائج
how_scores_fare = حظ كل نتيجة
ways_out_of = الحالات من { NUMBER($outcomes) }
that_or_better = هي أو أفضل
score_wins = فوز
score_ties = تعادل
score_loses = خسارة
about_rivals = { $rivals ->
    [zero] الفوز والتعادل والخسارة في جولة واحدة ضد { $rivals } مقعد: الانفراد بأفضل نتيجة، أو الاشتراك فيها، أو التأخر عنها.
    [one] الفوز والتعادل والخسارة في جولة واحدة ضد مقعد واحد: الانفراد بأفضل نتيجة، أو الاشتراك فيها، أو التأخر عنها.
    [two] الفوز والتعادل والخسارة في جولة واحدة ضد مقعدين: الانفراد بأفضل نتيجة، أو الاشتراك فيها، أو التأخر عنها.
    [few] الفوز والتعادل والخسارة في جولة واحدة ضد { $rivals } مقاعد: الانفراد بأفضل نتيجة، أو الاشتراك فيها، أو التأخر عنها.
    [many] الفوز والتعادل والخسارة في جولة واحدة ضد { $rivals } مقعدًا: الانفراد بأفضل نتيجة، أو الاشتراك فيها، أو التأخر عنها.
   *[other] الفوز والتعادل والخسارة في جولة واحدة ضد { $rivals } مقعد: الانفراد بأفضل نتيجة، أو الاشتراك فيها، أو التأخر عنها.
}
