practice_threw = { $who ->
    [you] رميتك: { $faces }.
   *[other] رمية { $who }: { $faces }.
}
practice_which_die = بأي نرد نحتفظ؟
practice_keep = { $keep ->
    [high] نحتفظ بالأكبر
   *[low] نحتفظ بالأصغر
}
practice_three_alike = ثلاثة متماثلة! كم نتيجتها؟
practice_pair = زوج متماثل! كم يساوي { $sum }؟
practice_sum = كم يساوي { $sum }؟
practice_three_alike_equals = ثلاثة متماثلة =
practice_next_face = نُدخل النرد التالي.
practice_not_quite = ليس تمامًا.
practice_again = لنحاول مرة أخرى.
practice_yes = نعم!
practice_right = صحيح!
practice_report = { $who ->
    [you] إجاباتك الصحيحة من أول مرة: <b>{ $right } من { $asked }</b>.
   *[other] إجابات { $who } الصحيحة من أول مرة: <b>{ $right } من { $asked }</b>.
}
right_first_time = صحيحة من أول مرة:

practice_tap = نلمس النرد لنعدّ النقاط.
count_die = عدّ نقطة من { $value }
count_rows = عدّ صف من { $value }
count_bonus = عدّ { $each } من المكافأة

hint_towers = { $keep ->
    [high] أي برج هو الأطول؟
   *[low] أي برج هو الأقصر؟
}
hint_left_over = { $keep ->
    [high] أين بقي أكثر؟
   *[low] أين لم يبقَ شيء؟
}
hint_look = نلمس النقاط ونعدّها.
hint_start_at = نبدأ من { $so_far } ونكمل العد.
hint_count_on = صار معنا { $so_far }. نعدّ بعدها { $more }.
hint_counters = نعدّ الأقراص.
hint_full_frame = الإطار الممتلئ عشرة. نكمل العد منها.
hint_first_row = في الصف الواحد { $row }. نعدّ بالصفوف.
hint_one_more_row = صار معنا { $so_far }. نضيف صفًا آخر.
hint_last_row = نكمل من { $so_far } على الصف الأخير.
hint_single_row = الضرب في واحد صف واحد. نعدّه.
