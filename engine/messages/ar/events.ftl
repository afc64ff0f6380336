threw_roll_off = { $who ->
    [you] رميتك في القرعة: { $faces }.
   *[other] رمية { $who } في القرعة: { $faces }.
}
threw_kept = { $who ->
    [you] { $kept ->
        [7] رميتك: { $faces }، والمحفوظ الواحد وقيمته 7.
       *[other] رميتك: { $faces }، والمحفوظ { $kept }.
    }
   *[other] { $kept ->
        [7] رمية { $who }: { $faces }، والمحفوظ الواحد وقيمته 7.
       *[other] رمية { $who }: { $faces }، والمحفوظ { $kept }.
    }
}
threw_kept_unnamed = { $kept ->
    [7] الرمية: { $faces }، والمحفوظ الواحد وقيمته 7.
   *[other] الرمية: { $faces }، والمحفوظ { $kept }.
}
roll_off_die = { $who ->
    [you] رميتك { $pips }
   *[other] رمية { $who } { $pips }
}
threw_scored = { $who ->
    [you] { $stage ->
        [tie-break] رميتك: { $faces }، والنتيجة في كسر التعادل { $sum }.
        [extra-round] رميتك: { $faces }، والنتيجة في الجولة الإضافية { $sum }.
       *[round] رميتك: { $faces }، والنتيجة { $sum }.
    }
   *[other] { $stage ->
        [tie-break] رمية { $who }: { $faces }، والنتيجة في كسر التعادل { $sum }.
        [extra-round] رمية { $who }: { $faces }، والنتيجة في الجولة الإضافية { $sum }.
       *[round] رمية { $who }: { $faces }، والنتيجة { $sum }.
    }
}
threw_three_alike = { $who ->
    [you] { $stage ->
        [extra-round] رميتك: { $faces }، ثلاثة متماثلة، والنتيجة في الجولة الإضافية { $sum }.
       *[round] رميتك: { $faces }، ثلاثة متماثلة، والنتيجة { $sum }.
    }
   *[other] { $stage ->
        [extra-round] رمية { $who }: { $faces }، ثلاثة متماثلة، والنتيجة في الجولة الإضافية { $sum }.
       *[round] رمية { $who }: { $faces }، ثلاثة متماثلة، والنتيجة { $sum }.
    }
}
threw_pair = { $who ->
    [you] { $stage ->
        [extra-round] رميتك: { $faces }، زوج متماثل، والنتيجة في الجولة الإضافية { $sum }.
       *[round] رميتك: { $faces }، زوج متماثل، والنتيجة { $sum }.
    }
   *[other] { $stage ->
        [extra-round] رمية { $who }: { $faces }، زوج متماثل، والنتيجة في الجولة الإضافية { $sum }.
       *[round] رمية { $who }: { $faces }، زوج متماثل، والنتيجة { $sum }.
    }
}
scored = { $who ->
    [you] { $stage ->
        [tie-break] نتيجتك في كسر التعادل: { $sum }.
        [extra-round] نتيجتك في الجولة الإضافية: { $sum }.
       *[round] نتيجتك: { $sum }.
    }
   *[other] { $stage ->
        [tie-break] نتيجة { $who } في كسر التعادل: { $sum }.
        [extra-round] نتيجة { $who } في الجولة الإضافية: { $sum }.
       *[round] نتيجة { $who }: { $sum }.
    }
}
perfect_turn = دور مثالي!
whose_turn = { $who ->
    [you] دورك
   *[other] دور { $who }
}
wins_roll_off = { $who ->
    [you] القرعة لصالحك.
   *[other] القرعة لصالح { $who }.
}
tied_for_worst = تعادل على أسوأ نتيجة: { $names }. يُلعب كسر التعادل.
tied_for_best = تعادل: { $names }. يُلعب كسر التعادل.
tied_again = تعادل: { $names }. تُعاد الرمية.
level_at_end = تعادل: { $names }. تُلعب جولة إضافية.

takes_round_of_two = { $who ->
    [you] { $pot ->
        [0] الجولة { $round } لصالحك، { $score } مقابل { $other }.
       *[other] الجولة { $round } لصالحك، { $score } مقابل { $other }، ومعها رصيد قدره { $pot }.
    }
   *[other] { $pot ->
        [0] الجولة { $round } لصالح { $who }، { $score } مقابل { $other }.
       *[other] الجولة { $round } لصالح { $who }، { $score } مقابل { $other }، ومعها رصيد قدره { $pot }.
    }
}
takes_round = { $who ->
    [you] { $pot ->
        [0] الجولة { $round } لصالحك بنتيجة { $score }.
       *[other] الجولة { $round } لصالحك بنتيجة { $score }، ومعها رصيد قدره { $pot }.
    }
   *[other] { $pot ->
        [0] الجولة { $round } لصالح { $who } بنتيجة { $score }.
       *[other] الجولة { $round } لصالح { $who } بنتيجة { $score }، ومعها رصيد قدره { $pot }.
    }
}
takes_round_on_tie_break = { $who ->
    [you] { $pot ->
        [0] الجولة { $round } لصالحك بكسر التعادل.
       *[other] الجولة { $round } لصالحك بكسر التعادل، ومعها رصيد قدره { $pot }.
    }
   *[other] { $pot ->
        [0] الجولة { $round } لصالح { $who } بكسر التعادل.
       *[other] الجولة { $round } لصالح { $who } بكسر التعادل، ومعها رصيد قدره { $pot }.
    }
}
round_to_nobody = تعادل في الجولة { $round }: لا نقطة لأحد.
round_shared = الجولة { $round } مقسومة: { $names }.
round_carried = تعادل في الجولة { $round }: يرتفع الرصيد إلى { $pot }.
leads_after_round = { $who ->
    [you] أنت في الصدارة بمجموع { $total } بعد الجولة { $round }.
   *[other] { $who } في الصدارة بمجموع { $total } بعد الجولة { $round }.
}
lead_after_round = { $names } في الصدارة بمجموع { $total } بعد الجولة { $round }.
loses_counter = { $left ->
    [0] { $who ->
        [you] نفدت أقراصك، وأنت خارج اللعب.
       *[other] نفدت الأقراص: { $who } خارج اللعب.
    }
   *[other] { $who ->
        [you] نقص قرص من أقراصك، والباقي { $left }.
       *[other] نقص قرص من أقراص { $who }، والباقي { $left }.
    }
}

wins_match = { $who ->
    [you] المباراة لصالحك: { $why }.
   *[other] المباراة لصالح { $who }: { $why }.
}
draws_match = { $draw }: { $why }.
why_first_past = السبق إلى { $target } بمجموع { $total }
why_best_turn = أفضل دور، بنتيجة { $total }
why_last_counter = لم تبقَ أقراص عند الباقين
why_ahead = { $measure ->
    [rounds] { $best } مقابل { $next } في الجولات
    [points] { $best } مقابل { $next } في النقاط
   *[total] { $best } مقابل { $next } في المجموع الكلي
}
why_level_on_all = { $measure ->
    [rounds] تعادل في الجولات وفي المجموع الكلي، وهو { $total }
    [points] تعادل في النقاط وفي المجموع الكلي، وهو { $total }
   *[total] تعادل في المجموع الكلي، وهو { $total }
}
why_on_total = { $measure ->
    [rounds] تعادل في الجولات، ثم { $best } مقابل { $next } في المجموع الكلي
    [points] تعادل في النقاط، ثم { $best } مقابل { $next } في المجموع الكلي
   *[total] تعادل في المجموع الكلي، ثم { $best } مقابل { $next } في المجموع الكلي
}
why_extra_round = { $measure ->
    [rounds] تعادل في الجولات، ثم أفضل نتيجة في الجولة الإضافية وهي { $score }
    [points] تعادل في النقاط، ثم أفضل نتيجة في الجولة الإضافية وهي { $score }
   *[total] تعادل في المجموع الكلي، ثم أفضل نتيجة في الجولة الإضافية وهي { $score }
}

opening_roll_off = نرد واحد لكل مقعد، والبداية للرقم الأكبر.
opening_one_die = نحتفظ بكل نرد نرميه.
opening_keep = { $keep ->
    [high] نحتفظ بأكبر نرد في كل رمية.
   *[low] نحتفظ بأصغر نرد في كل رمية.
}
log_new_match = { $scoring ->
    [addition] مباراة جديدة، والحساب بالجمع.
   *[multiplication] مباراة جديدة، والحساب بالضرب.
}
taken_back = أُلغيت الرمية.
entered_nothing = { $left ->
    [1] لم يُدخَل شيء: بقي وجه واحد.
    [2] لم يُدخَل شيء: بقي وجهان.
   *[other] لم يُدخَل شيء: بقي { $left } أوجه.
}
entered = { $left ->
    [1] أُدخل { $faces }: بقي وجه واحد.
    [2] أُدخل { $faces }: بقي وجهان.
   *[other] أُدخل { $faces }: بقي { $left } أوجه.
}

verdict_starts = { $who ->
    [you] البداية لك
   *[other] البداية عند { $who }
}
verdict_most_pips = أكبر رقم في القرعة
verdict_roll_off_tied = تعادل في القرعة
verdict_throw_again = رمية أخرى: { $names }
verdict_tie = تعادل على { $score }: { $names }
verdict_round = { $who ->
    [you] الجولة لك
   *[other] الجولة لصالح { $who }
}
verdict_beats = { $stage ->
    [tie-break] { $pot ->
        [0] { $score } تغلب { $next } في كسر التعادل
       *[other] { $score } تغلب { $next } في كسر التعادل، وتكسب رصيدًا قدره { $pot }
    }
   *[round] { $pot ->
        [0] { $score } تغلب { $next }
       *[other] { $score } تغلب { $next }، وتكسب رصيدًا قدره { $pot }
    }
}
verdict_tied_round = جولة متعادلة
verdict_shared_round = جولة مقسومة
verdict_nobody = { $names }: تعادل على { $score }، ولا نقطة لأحد
verdict_split = { $names }: تعادل على { $score }، والنقطة مقسومة
verdict_carried = { $names }: تعادل على { $score }، والرصيد الآن { $pot }
verdict_leads = { $who ->
    [you] أنت في الصدارة
   *[other] { $who } في الصدارة
}
verdict_lead = { $total } مقابل { $next }
verdict_level = تعادل
verdict_level_on = { $names } بمجموع { $total }
verdict_drops_out = { $who ->
    [you] أنت خارج اللعب
   *[other] { $who } خارج اللعب
}
verdict_loses_counter = { $who ->
    [you] نقص قرص من أقراصك
   *[other] نقص قرص من أقراص { $who }
}
verdict_counters_left = { $stage ->
    [tie-break] { $left ->
        [zero] { $score } تخسر أمام { $next } في كسر التعادل: لم يبقَ قرص
        [one] { $score } تخسر أمام { $next } في كسر التعادل: بقي قرص واحد
        [two] { $score } تخسر أمام { $next } في كسر التعادل: بقي قرصان
        [few] { $score } تخسر أمام { $next } في كسر التعادل: بقيت { $left } أقراص
        [many] { $score } تخسر أمام { $next } في كسر التعادل: بقي { $left } قرصًا
       *[other] { $score } تخسر أمام { $next } في كسر التعادل: بقي { $left } قرص
    }
   *[round] { $left ->
        [zero] { $score } تخسر أمام { $next }: لم يبقَ قرص
        [one] { $score } تخسر أمام { $next }: بقي قرص واحد
        [two] { $score } تخسر أمام { $next }: بقي قرصان
        [few] { $score } تخسر أمام { $next }: بقيت { $left } أقراص
        [many] { $score } تخسر أمام { $next }: بقي { $left } قرصًا
       *[other] { $score } تخسر أمام { $next }: بقي { $left } قرص
    }
}
roll_off_rule = البداية للرقم الأكبر
ending_wins = { $who ->
    [you] الفوز لك
   *[other] فوز { $who }
}
ending_wins_by = { $who ->
    [you] الفوز لك { $score }
   *[other] فوز { $who } { $score }
}
ending_draw = تعادل
ending_draw_between = تعادل: { $names }
ending_better_turn = الدور الأفضل
ending_sweep = فوز بكل الجولات
ending_from_behind = { $rounds ->
    [zero] بعد تأخر بفارق { $rounds } جولة
    [one] بعد تأخر بفارق جولة واحدة
    [two] بعد تأخر بفارق جولتين
    [few] بعد تأخر بفارق { $rounds } جولات
    [many] بعد تأخر بفارق { $rounds } جولة
   *[other] بعد تأخر بفارق { $rounds } جولة
}
ending_last_round = { $margin ->
    [1] بفارق واحد فقط، في الجولة الأخيرة
   *[other] حُسمت في الجولة الأخيرة
}
ending_rounds_taken = { $taken ->
    [zero] { NUMBER($taken) } جولة من { $rounds }
    [one] جولة واحدة من { $rounds }
    [two] جولتان من { $rounds }
    [few] { NUMBER($taken) } جولات من { $rounds }
    [many] { NUMBER($taken) } جولة من { $rounds }
   *[other] { NUMBER($taken) } جولة من { $rounds }
}
ending_tally = مرات الفوز: { $seats }
seat_with_count = { $who } { $count }
