page_description = لعبة النرد «إلى بوسطن»: نرمي ثلاثة أحجار ونحتفظ بالأكبر. ضد الحاسوب أو مع طاولة كاملة، بلا إنترنت وبلا حساب.
page_summary = نرمي ثلاثة أحجار نرد ونحتفظ بالأكبر.
navigation = الصفحات
games = الألعاب
rules = القواعد
odds = الاحتمالات
teach = للتدريس
record = النتائج
share = مشاركة
settings = الإعدادات
more = المزيد
back_to_game = العودة إلى اللعبة
embed_play = اللعب
nothing_leaves = لا شيء يغادر هذا الجهاز.
download_one_file = تنزيل في ملف واحد

start_is_waiting = لعبة «إلى بوسطن» قيد التشغيل. إن لم تظهر فالصفحة لا تجد ملفاتها: يلزم وضع / في آخر عنوانها، قبل أي # أو ?.
start_no_script = تعذّر تشغيل اللعبة لأن JavaScript معطّل أو لأن برنامجها لم يُنزَّل.
start_outdated = هذا المتصفح أقدم مما تحتاجه اللعبة، وهو Chrome 96 أو Safari أو iOS 15.4 أو Firefox 98. يمكن لعبها بثلاثة أحجار نرد وفق هذه القواعد.
start_no_wasm = تعذّر تشغيل اللعبة لأن WebAssembly معطّل في هذا المتصفح.
start_from_disk = لا تعمل هذه الصفحة من القرص. يمكن فتح going-to-boston.html بدلًا منها، وهو اللعبة في ملف واحد.
start_sandboxed = قيود sandbox في هذا الإطار تمنع تنزيل اللعبة. يلزم إضافة allow-same-origin إليه، أو تضمين going-to-boston.html.
start_wasm_refused = هذا المتصفح أقدم من أن يشغّل اللعبة، أو أن ملف WebAssembly تلف في الطريق.
start_not_downloaded = تعذّر تشغيل اللعبة لأن ملف WebAssembly لم يُنزَّل أو حُجب ({ $cause }).
panicked = حدث خطأ في اللعبة ({ $cause }).
page_not_downloaded = تعذّر تنزيل الصفحة. يُرجى التحقق من الاتصال وإعادة المحاولة.
reload_keeps_match = يمكن إعادة التحميل عند الحاجة: مباراتك محفوظة.
reload_loses_match = إعادة التحميل ستبدأ المباراة من جديد.
reload = إعادة التحميل
game_in_one_file = اللعبة في ملف واحد
all_the_rules = كل القواعد
how_to_play = طريقة اللعب
rules_in_brief = نرمي ثلاثة أحجار نرد ونحتفظ بالأكبر. نرمي الاثنين الباقيين ونحتفظ بالأكبر. نرمي الأخير ثم نجمع الثلاثة. أفضل مجموع يكسب الجولة، والفوز لمن يكسب جولات أكثر.

offline_ready = جاهزة للعمل بلا إنترنت.
install = تثبيت
install_ios_why = يمسح Safari نتائجك بعد سبعة أيام من التصفح دون زيارة هذا الموقع. أما التطبيق على الشاشة الرئيسية فيحفظ نتائجه، لكنه يبدأ فارغًا.
install_ios_add = الضغط على زر المشاركة في المتصفح، ثم «إضافة إلى الشاشة الرئيسية».
install_ios_import = فتح «النتائج» في التطبيق، ثم الضغط على «استيراد».
install_mac_why = يمسح Safari نتائجك بعد سبعة أيام من التصفح دون زيارة هذا الموقع. أما التطبيق في Dock فيحفظ نتائجه، لكنه يبدأ فارغًا.
install_mac_add = اختيار «إضافة إلى Dock» من قائمة «ملف».
install_mac_import = فتح «النتائج» في التطبيق، ثم اختيار «استيراد».
install_export = <b>تصدير نتائجك</b>، إن وُجدت.
one_file_needs_network = يحتاج هذا الملف إلى اتصال ما دامت اللعبة غير مثبّتة.
site_gone = أُزيلت اللعبة من هذا العنوان ولن تُفتح هنا ثانية. يلزم تصدير مبارياتك للاحتفاظ بها.
site_gone_export = التصدير من «النتائج»

wrong_link = تعذّر فتح هذه اللعبة
play_classic = لعب المباراة التقليدية
wrong_choice = { $has_value ->
    [on] الخيار «{ $option }» يقبل { $choices }، وليس «{ $given }».
   *[off] الخيار «{ $option }» يقبل { $choices }.
}
wrong_number = { $has_value ->
    [on] الخيار «{ $option }» يقبل عددًا صحيحًا من { $least } إلى { $most }، وليس «{ $given }».
   *[off] الخيار «{ $option }» يقبل عددًا صحيحًا من { $least } إلى { $most }.
}
wrong_seat_count = { $has_value ->
    [on] الخيار «players» يقبل مقاعد عددها من { $least } إلى { $most }، في صورة عدد أو أسماء بينها فواصل، وليس «{ $given }».
   *[off] الخيار «players» يقبل مقاعد عددها من { $least } إلى { $most }، في صورة عدد أو أسماء بينها فواصل.
}
wrong_long_name = الخيار «players» يقبل أسماء لا يزيد عدد حروفها على { $most }، وليس «{ $given }».
wrong_seat_number = الخيار «{ $option }» يقبل أرقام مقاعد من 1 إلى { $seats } بينها فواصل، وليس «{ $given }».
wrong_learner = الخيار «learners» يقبل مقاعد الأشخاص، والمقعد { $given } للحاسوب.
wrong_low_race = في السباق (goal=race) لا يقبل الخيار «keep» إلا high: فمع low تبلغ أسوأ الرميات الهدف أولًا.
wrong_bonuses = الخيار «bonuses» لا يقبل on إلا في سباق بثلاثة أحجار مع الجمع ومع ace=1، فالمكافآت موضوعة لذلك.
wrong_face = الخيار «throws» يقبل أوجهًا من 1 إلى 6، وليس «{ $given }».
wrong_too_many_faces = الخيار «throws» يقبل أوجهًا لا يزيد عددها على { NUMBER($most) }.
wrong_past_the_end = الخيار «throws» يقبل أوجه مباراة واحدة، وهذه تنتهي عند الوجه رقم { $faces }.
wrong_part_of_throw = الخيار «throws» يقبل رميات كاملة، وفي الأخيرة { $given } فقط من أصل { $due }.
wrong_not_one_turn = مع view=turn يقبل الخيار «throws» دورًا كاملًا بلا قرعة: وعدد أوجهه هنا { $due }، وليس { $given }.
wrong_not_a_figure = للشكل المنفرد يقبل الخيار «view» القيمة turn أو chart أو scores أو kept-dice.
wrong_colour = الخيار «{ $option }» يقبل لونًا من ثلاث خانات ست عشرية أو ست، مثل ⁦#1d6b4f⁩، وليس «{ $given }».
wrong_mark = الخيار «mark» يقبل نتيجة حتى 255، أو مدى مثل ⁦15-18⁩، وليس «{ $given }».
