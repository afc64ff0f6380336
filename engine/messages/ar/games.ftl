game_classic = المباراة التقليدية
game_chase = المطاردة
game_race = سباق إلى { $target }
game_lives = البقاء
game_running_total = المجموع التراكمي
game_low = بوسطن الصغرى
game_ace_seven = الواحد بسبعة
game_carry_over = الترحيل
game_best_of_five = الأفضل من خمس
game_best_of_seven = الأفضل من سبع
game_first_to = السبق إلى { $target }
game_single_turn = دور واحد
game_five_rounds = خمس جولات
game_table = لعبة جماعية
about_game = { $game ->
    [classic] تُحسب في نتائجك
    [multiplication] نضرب في النرد الأخير
    [chase] النرد الأخير لك
    [running-total] النتائج تتراكم
    [race] نجمع حتى الهدف
    [lives] أسوأ نتيجة تخسر قرصًا
    [low] نحتفظ بالأصغر
    [ace-seven] الواحد أفضل نرد
    [carry-over] التعادل يصنع رصيدًا
   *[table] أفضل نتيجة تكسب الجولة
}

title_with_scoring = { $scoring ->
    [addition] { $title }، بالجمع
   *[multiplication] { $title }، بالضرب
}
title_with_practice = { $practice ->
    [pick] { $title }، تدريب على الاختيار
   *[on] { $title }، تدريب
}
title_with_real_dice = { $title }، بنرد حقيقي
title_with_house_rules = { $title }، بقواعد خاصة
title_with_detail = { $title }: { $detail }
players_and_others = { $others ->
    [zero] { $first } و{ $second } و{ $third } و{ $others } شخص
    [one] { $first } و{ $second } و{ $third } وشخص واحد
    [two] { $first } و{ $second } و{ $third } وشخصان
    [few] { $first } و{ $second } و{ $third } و{ $others } أشخاص
    [many] { $first } و{ $second } و{ $third } و{ $others } شخصًا
   *[other] { $first } و{ $second } و{ $third } و{ $others } شخص
}
match_progress = { $players }، الجولة { $round }

rule_add = { $dice ->
    [1] { $keep ->
        [high] نرمي نرد واحد، ونحتفظ كل مرة بالأكبر، ثم نجمع.
       *[low] نرمي نرد واحد، ونحتفظ كل مرة بالأصغر، ثم نجمع.
    }
    [2] { $keep ->
        [high] نرمي نردين، ونحتفظ كل مرة بالأكبر، ثم نجمع.
       *[low] نرمي نردين، ونحتفظ كل مرة بالأصغر، ثم نجمع.
    }
   *[other] { $keep ->
        [high] نرمي { $dice } أحجار نرد، ونحتفظ كل مرة بالأكبر، ثم نجمع.
       *[low] نرمي { $dice } أحجار نرد، ونحتفظ كل مرة بالأصغر، ثم نجمع.
    }
}
rule_multiply = { $dice ->
    [2] { $keep ->
        [high] نرمي نردين، ونحتفظ كل مرة بالأكبر، ثم نضرب أحدهما في الآخر.
       *[low] نرمي نردين، ونحتفظ كل مرة بالأصغر، ثم نضرب أحدهما في الآخر.
    }
   *[other] { $keep ->
        [high] نرمي { $dice } أحجار نرد، ونحتفظ كل مرة بالأكبر، ثم نضرب مجموع البقية في الأخير.
       *[low] نرمي { $dice } أحجار نرد، ونحتفظ كل مرة بالأصغر، ثم نضرب مجموع البقية في الأخير.
    }
}
rule_ace = الواحد يُحسب سبعة.
rule_bonuses = ثلاثة متماثلة في الرمية الأولى تنهي الدور بنتيجة 30، وزوج متماثل في الثانية ينهيه بالنرد المحفوظ الأول زائد 15.
rule_one_die = { $bonuses ->
    [on] نرد واحد في كل مرة، وبلا مكافأة: { $names }.
   *[off] نرد واحد في كل مرة: { $names }.
}
rule_rounds = { $keep ->
    [high] { $rounds ->
        [zero] أعلى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد { $rounds } جولة.
        [one] أعلى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد جولة واحدة.
        [two] أعلى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد جولتين.
        [few] أعلى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد { $rounds } جولات.
        [many] أعلى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد { $rounds } جولة.
       *[other] أعلى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد { $rounds } جولة.
    }
   *[low] { $rounds ->
        [zero] أدنى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد { $rounds } جولة.
        [one] أدنى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد جولة واحدة.
        [two] أدنى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد جولتين.
        [few] أدنى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد { $rounds } جولات.
        [many] أدنى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد { $rounds } جولة.
       *[other] أدنى نتيجة في الجولة تكسب نقطة، والفوز لأكثر النقاط بعد { $rounds } جولة.
    }
}
rule_first_to = { $keep ->
    [high] { $target ->
        [zero] أعلى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى { $target } نقطة.
        [one] أعلى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى نقطة واحدة.
        [two] أعلى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى نقطتين.
        [few] أعلى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى { $target } نقاط.
        [many] أعلى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى { $target } نقطة.
       *[other] أعلى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى { $target } نقطة.
    }
   *[low] { $target ->
        [zero] أدنى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى { $target } نقطة.
        [one] أدنى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى نقطة واحدة.
        [two] أدنى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى نقطتين.
        [few] أدنى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى { $target } نقاط.
        [many] أدنى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى { $target } نقطة.
       *[other] أدنى نتيجة في الجولة تكسب نقطة، والفوز بالسبق إلى { $target } نقطة.
    }
}
rule_total = { $keep ->
    [high] { $rounds ->
        [zero] الفوز لأعلى مجموع كلي بعد { $rounds } جولة.
        [one] الفوز لأعلى مجموع كلي بعد جولة واحدة.
        [two] الفوز لأعلى مجموع كلي بعد جولتين.
        [few] الفوز لأعلى مجموع كلي بعد { $rounds } جولات.
        [many] الفوز لأعلى مجموع كلي بعد { $rounds } جولة.
       *[other] الفوز لأعلى مجموع كلي بعد { $rounds } جولة.
    }
   *[low] { $rounds ->
        [zero] الفوز لأدنى مجموع كلي بعد { $rounds } جولة.
        [one] الفوز لأدنى مجموع كلي بعد جولة واحدة.
        [two] الفوز لأدنى مجموع كلي بعد جولتين.
        [few] الفوز لأدنى مجموع كلي بعد { $rounds } جولات.
        [many] الفوز لأدنى مجموع كلي بعد { $rounds } جولة.
       *[other] الفوز لأدنى مجموع كلي بعد { $rounds } جولة.
    }
}
rule_race = { $finish ->
    [at-once] أول مجموع يبلغ { $target } يفوز فورًا، ولو في وسط الجولة.
   *[round] حين يبلغ مجموعٌ { $target } تُستكمل الجولة، ويفوز المجموع الأعلى.
}
rule_counters = { $lives ->
    [zero] لكل مقعد { $lives } قرص.
    [one] لكل مقعد قرص واحد.
    [two] لكل مقعد قرصان.
    [few] لكل مقعد { $lives } أقراص.
    [many] لكل مقعد { $lives } قرصًا.
   *[other] لكل مقعد { $lives } قرص.
}
rule_lives = { $keep ->
    [high] أدنى نتيجة في الجولة تخسر قرصًا، والفوز لآخر مقعد يبقى.
   *[low] أعلى نتيجة في الجولة تخسر قرصًا، والفوز لآخر مقعد يبقى.
}
rule_lives_tie = عند التعادل على تلك النتيجة تلعب المقاعد المتعادلة دورًا آخر، وأسوأ نتيجة تخسر القرص.
rule_last_pot = التعادل في الجولة الأخيرة يُحسم بكسر التعادل.
rule_ties = { $ties ->
    [again] الجولة المتعادلة تُحسم بكسر التعادل.
    [split] نقطة الجولة المتعادلة تُقسم.
    [carry] نقطة الجولة المتعادلة تُضاف إلى رصيد يناله الفوز التالي.
   *[nobody] الجولة المتعادلة لا نقطة فيها لأحد.
}
rule_level_total = المباراة المتساوية يحسمها المجموع الكلي، فإن تساوى أيضًا فهي تعادل.
rule_level_draw = المباراة المتساوية تنتهي بالتعادل.
rule_level_round = المباراة المتساوية تُحسم بجولة إضافية.
rule_first = { $first ->
    [seat] { $rotates ->
        [on] يبدأ المقعد الأول، ثم تنتقل البداية إلى اليسار.
       *[off] يبدأ المقعد الأول.
    }
   *[roll-off] { $rotates ->
        [on] تحدد القرعة البداية، ثم تنتقل البداية إلى اليسار.
       *[off] تحدد القرعة البداية.
    }
}
now_in_force = القواعد الحالية: { $title }

who_is_playing = من سيلعب؟
who_computer = ضد الحاسوب
who_friends = مع مجموعة
who_practice = تدريب على الحساب
several_practise = عدة أشخاص بالتناوب
which_level = أي مستوى؟
level_title = { $level ->
    [pick] اختيار الأكبر
    [add-two] جمع نردين
    [add-three] جمع ثلاثة أحجار
   *[multiply] الضرب
}
about_level = { $level ->
    [pick] بلا حساب
    [add-two] الجمع حتى 12
    [add-three] الجمع حتى 18
   *[multiply] حتى 12 في 6
}
who_practises = لمن التدريب؟
everyone_practises = للجميع
learners_legend = تُطرح الأسئلة على الأسماء المحددة، وللبقية الرمي فقط.
which_game = أي لعبة؟
match_length = الطول
real_dice_switch = نرد حقيقي: إدخال الأرقام بعد رميها
more_games = ألعاب أخرى
more_games_hint = الصغرى، الواحد بسبعة…
more_games_chosen = ✓ { $title }
house_rules = قواعد خاصة
brief_rules = { $dice ->
    [1] { $real ->
        [on] { $length }، نرد واحد (نرد حقيقي)
       *[off] { $length }، نرد واحد
    }
    [2] { $real ->
        [on] { $length }، نردان (نرد حقيقي)
       *[off] { $length }، نردان
    }
   *[other] { $real ->
        [on] { $length }، { $dice } أحجار نرد (نرد حقيقي)
       *[off] { $length }، { $dice } أحجار نرد
    }
}
brief_rounds = { $rounds ->
    [zero] { $rounds } جولة
    [one] جولة واحدة
    [two] جولتان
    [few] { $rounds } جولات
    [many] { $rounds } جولة
   *[other] { $rounds } جولة
}
brief_counters = { $lives ->
    [zero] { $lives } قرص
    [one] قرص واحد
    [two] قرصان
    [few] { $lives } أقراص
    [many] { $lives } قرصًا
   *[other] { $lives } قرص
}
one_die_legend = نرد واحد في كل مرة، لموازنة الفرص
start = بدء
rule_label = { $option ->
    [goal] شرط الفوز
    [rounds] الجولات
    [target] الهدف
    [lives] الأقراص لكل مقعد
    [finish] عند بلوغ الهدف
    [dice] أحجار النرد
    [scoring] الحساب
    [keep] المحفوظ
    [ace] قيمة الواحد
    [ties] الجولة المتعادلة
    [level] المباراة المتساوية
    [first] البداية
    [bonuses] مكافآت للثلاثة المتماثلة وللزوج
    [rotate] تنتقل البداية إلى اليسار كل جولة
   *[other] { $option }
}
choice_of_goal = { $choice ->
    [first-to] السبق إلى عدد من النقاط
    [total] أفضل مجموع كلي
    [race] سباق إلى مجموع
    [lives] البقاء
   *[rounds] أكثر النقاط
}
choice_of_finish = { $choice ->
    [at-once] ينتهي السباق فورًا
   *[round] تُستكمل الجولة
}
choice_of_dice = { $choice ->
    [2] اثنان
    [4] أربعة
   *[3] ثلاثة
}
choice_of_keep = { $choice ->
    [low] النرد الأصغر
   *[high] النرد الأكبر
}
choice_of_ace = { $choice ->
    [7] سبعة
   *[1] واحد
}
choice_of_ties = { $choice ->
    [again] كسر التعادل
    [split] تُقسم
    [carry] تُضاف إلى الرصيد
   *[nobody] لا نقطة لأحد
}
choice_of_level = { $choice ->
    [round] جولة إضافية
   *[total] يحسمها المجموع الكلي
}
choice_of_first = { $choice ->
    [roll-off] بالقرعة
   *[seat] المقعد الأول
}
form_low_race = لا يمكن الاحتفاظ بالنرد الأصغر في السباق، لأن أسوأ الرميات ستصل أولًا. يُرجى اختيار الأكبر أو لعبة أخرى.
form_bonuses = المكافآت موضوعة لثلاثة أحجار مع الجمع وواحد قيمته واحد. يُرجى اختيار ذلك أو إيقاف المكافآت.
form_no_learner = لم يبقَ أحد للتدريب. يُرجى تحديد اسم تحت «لمن التدريب؟».
form_number = الحقل «{ $label }» يحتاج إلى عدد صحيح من { $least } إلى { $most }.
form_long_names = أقصى عدد لحروف الاسم { $most }. يُرجى اختصار { $names }.
name_in_seat = { $name } في المقعد { $seat }

number_of_players = عدد المقاعد
seats_advice = إضافة، أو لصق قائمة
arrange_seats = { $is_open ->
    [on] تم
   *[off] الترتيب والحواسيب
}
add_player = إضافة مقعد
seat_name_box = اسم المقعد { $seat }
seat_computer_box = حاسوب في المقعد { $seat }
seat_up = نقل المقعد { $seat } لأعلى
seat_down = نقل المقعد { $seat } لأسفل
seat_remove = إزالة المقعد { $seat }

waiting = في انتظارك
waiting_count = { $count ->
    [zero] { NUMBER($count) } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { NUMBER($count) } مباريات
    [many] { NUMBER($count) } مباراة
   *[other] { NUMBER($count) } مباراة
}
start_afresh = البدء من جديد
start_afresh_named = البدء من جديد: { $game }
start_afresh_warning = البدء من جديد؟ ستُحذف هذه المباراة ولن تُحسب ({ $game }).
start_afresh_yes = نعم، من جديد
remove = إزالة
remove_named = إزالة: { $game }
remove_warning = إزالة هذه المباراة؟ ستُحذف ولن تُحسب ({ $game }).
remove_yes = نعم، إزالة
keep_match = إبقاؤها
match_removed = أُزيلت المباراة.
carries_on = هذا يتابع مباراتك، في الجولة { $round }.
same_players = الأشخاص أنفسهم، مع { $changes }
name_for_name = { $now } بدل { $before }
show_all = عرض الكل ({ NUMBER($all) })
show_more = عرض { $more } أخرى من { NUMBER($all) }
show_fewer = عرض أقل

pasted_title = الجدول الملصق
pasted_cells = الخلايا
pasted_use = استخدام
pasted_each_row = في كل صف
pasted_one_name = اسم واحد
pasted_surname_first = اسم واحد يبدأ باسم العائلة
pasted_name_in_each_cell = اسم في كل خلية
pasted_how_many = عمود التكرار
pasted_how_many_tag = التكرار
pasted_no_tally = بلا تكرار
pasted_tick_names = يُرجى تحديد الأعمدة والصفوف التي فيها الأسماء.
pasted_tick_scores = يُرجى تحديد الأعمدة والصفوف التي فيها النتائج.
pasted_is_open = يُرجى استخدام الجدول الملصق أو إلغاؤه أولًا.
pasted_column = العمود { $number }: { $text }
pasted_row = الصف { $number }: { $text }
pasted_too_many_chars = النص طويل جدًا: أقصى عدد للحروف { NUMBER($most) }. لم يتغير شيء.
pasted_too_many_rows = النص طويل جدًا: أقصى عدد للصفوف { NUMBER($most) }. لم يتغير شيء.
pasted_too_many_cells = الجدول كبير جدًا: أقصى عدد للخلايا { NUMBER($most) }. لم يتغير شيء.
pasted_too_many_turns = جدول التكرار كبير جدًا: أقصى عدد للأدوار { NUMBER($most) }.
pasted_seats = { $count ->
    [zero] لا مقاعد
    [one] مقعد واحد
    [two] مقعدان
    [few] { NUMBER($count) } مقاعد
    [many] { NUMBER($count) } مقعدًا
   *[other] { NUMBER($count) } مقعد
}
pasted_seated = أُضيفت الأسماء، وعددها { $count }.
pasted_left_over = { $count ->
    [zero] أقصى عدد لمقاعد الطاولة { $most }، فلا مكان لهذه الأسماء: { $names }. يُرجى إلغاء تحديد { NUMBER($count) } اسم.
    [one] أقصى عدد لمقاعد الطاولة { $most }، فلا مكان لهذه الأسماء: { $names }. يُرجى إلغاء تحديد اسم واحد.
    [two] أقصى عدد لمقاعد الطاولة { $most }، فلا مكان لهذه الأسماء: { $names }. يُرجى إلغاء تحديد اسمين.
    [few] أقصى عدد لمقاعد الطاولة { $most }، فلا مكان لهذه الأسماء: { $names }. يُرجى إلغاء تحديد { NUMBER($count) } أسماء.
    [many] أقصى عدد لمقاعد الطاولة { $most }، فلا مكان لهذه الأسماء: { $names }. يُرجى إلغاء تحديد { NUMBER($count) } اسمًا.
   *[other] أقصى عدد لمقاعد الطاولة { $most }، فلا مكان لهذه الأسماء: { $names }. يُرجى إلغاء تحديد { NUMBER($count) } اسم.
}
pasted_added_to = { $turns ->
    [zero] تُضاف إلى ما في المربع، وهو لا أدوار.
    [one] تُضاف إلى ما في المربع، وهو دور واحد.
    [two] تُضاف إلى ما في المربع، وهو دوران.
    [few] تُضاف إلى ما في المربع، وهو { NUMBER($turns) } أدوار.
    [many] تُضاف إلى ما في المربع، وهو { NUMBER($turns) } دورًا.
   *[other] تُضاف إلى ما في المربع، وهو { NUMBER($turns) } دور.
}
