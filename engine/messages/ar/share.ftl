link_to = رابط إلى
link_to_rules = هذه القواعد
link_to_match = هذه المباراة
share_about = { $view ->
    [play] يفتح الرابط مباراة جديدة بهذه القواعد.
   *[other] يفتح الرابط هذه الصفحة بهذه القواعد.
    [teach] يفتح الرابط خطة الدرس هذه.
}
link = الرابط
copy = نسخ
copy_link = نسخ الرابط
copied = تم النسخ.
copy_by_hand = هذا المتصفح لا ينسخ تلقائيًا. النص محدد، ويمكن نسخه يدويًا.
send_link = إرسال…
qr_code = رمز QR
qr_code_label = رمز QR للرابط
qr_too_long = الرابط أطول من أن يوضع في رمز QR. يمكن نسخه، أو مشاركة القواعد وحدها.
embed_this_game = تضمين هذه اللعبة
download_csv = تنزيل المباراة بصيغة CSV
csv_separator = { $has_decimal_comma ->
    [on] ;
   *[off] ;
}
csv_truth_values = صواب خطأ
csv_months = يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر
csv_headings = الجولة,المرحلة,المقعد,الاسم,الرمية 1,الرمية 2,الرمية 3,الرمية 4,الحساب,النتيجة

boast_heading = إلى بوسطن: { $result }
boast_win_by = فزتُ { $score }
boast_win = فزتُ على { $rivals }
boast_me = أنا
boast_markers = { $markers } { $who }
boast_count = { $who }: { $count }
result_box = النتيجة
copy_result = نسخ النتيجة

score_sheet = ورقة النتائج
print_sheet = طباعة ورقة النتائج
print = طباعة
print_from_menu = إن لم يحدث شيء فيمكن اختيار «طباعة» من قائمة المتصفح.
which_sheet = أي ورقة؟
sheet_for_table = للطاولة
sheet_for_table_about = نتائج الجميع
sheet_for_pupil = ورقة فردية
sheet_for_pupil_about = مسألة لكل دور
sheet_fill = ملؤها بهذه المباراة
sheet_scroller = الورقة
sheet_title = إلى بوسطن: { $title }
sheet_name = الاسم
sheet_date = التاريخ
sheet_winner = الفوز
sheet_example = مثال
sheet_match = المباراة { $number }
sheet_my_turns = أدواري
sheet_result = { $measure ->
    [total] مجموعي
    [counters] خسرتُ قرصًا
   *[other] فزتُ
}
sheet_frames = أرسم كل نقطة
sheet_print_again = قد تحتاج المباراة إلى جولات أكثر، وعندها تُطبع ورقة أخرى.
child_throw = { $dice ->
    [1] { $keep ->
        [high] أرمي نرد واحد وأحتفظ بالأكبر. أرمي الباقي، وأحتفظ كل مرة بالأكبر.
       *[low] أرمي نرد واحد وأحتفظ بالأصغر. أرمي الباقي، وأحتفظ كل مرة بالأصغر.
    }
    [2] { $keep ->
        [high] أرمي نردين وأحتفظ بالأكبر. أرمي الباقي، وأحتفظ كل مرة بالأكبر.
       *[low] أرمي نردين وأحتفظ بالأصغر. أرمي الباقي، وأحتفظ كل مرة بالأصغر.
    }
   *[other] { $keep ->
        [high] أرمي { $dice } أحجار نرد وأحتفظ بالأكبر. أرمي الباقي، وأحتفظ كل مرة بالأكبر.
       *[low] أرمي { $dice } أحجار نرد وأحتفظ بالأصغر. أرمي الباقي، وأحتفظ كل مرة بالأصغر.
    }
}
child_one_die = { $dice ->
    [2] أرمي نردًا واحدًا مرتين.
   *[other] أرمي نردًا واحدًا { $dice } مرات.
}
child_score = { $scoring ->
    [addition] أكتب أرقامي في المربعات. ثم أجمعها.
   *[multiplication] { $dice ->
        [2] أكتب أرقامي في المربعات. ثم أضرب الرقمين.
       *[other] أكتب أرقامي في المربعات. أجمع ما بين القوسين، ثم أضرب.
    }
}
child_round = { $keep ->
    [high] النتيجة الأكبر تكسب الجولة.
   *[low] النتيجة الأصغر تكسب الجولة.
}
child_total = { $keep ->
    [high] أضيف كل نتيجة إلى مجموعي. المجموع الأكبر يفوز.
   *[low] أضيف كل نتيجة إلى مجموعي. المجموع الأصغر يفوز.
}
child_race = أضيف كل نتيجة إلى مجموعي. السباق إلى { $target }!
child_lives = { $keep ->
    [high] النتيجة الأصغر تخسر قرصًا.
   *[low] النتيجة الأكبر تخسر قرصًا.
}
sheet_tie_break = الجولة { $round }. { $scores }.

embed_title = { $view ->
    [odds] احتمالات لعبة «إلى بوسطن»
    [rules] قواعد لعبة «إلى بوسطن»
    [teach] خطط دروس للعبة «إلى بوسطن»
   *[play] لعبة «إلى بوسطن»
}
frame_name = { $view ->
    [turn] إلى بوسطن، مثال على دور
    [chart] إلى بوسطن، مخطط النتائج
    [scores] إلى بوسطن، جدول النتائج
    [kept-dice] إلى بوسطن، جدول الأحجار المحفوظة
   *[play] إلى بوسطن، لعبة نرد
}
frame_name_numbered = { $view ->
    [turn] إلى بوسطن، مثال على دور { $number }
    [chart] إلى بوسطن، مخطط النتائج { $number }
    [scores] إلى بوسطن، جدول النتائج { $number }
    [kept-dice] إلى بوسطن، جدول الأحجار المحفوظة { $number }
   *[play] إلى بوسطن، لعبة نرد { $number }
}
embed_on_paper = إلى بوسطن: { $address }
