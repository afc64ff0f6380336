builder_title = على موقعك
builder_about = لعبة أو شكل توضيحي، بألوانك. بلا أي تتبع.
builder_needs_site = هذه هي اللعبة في ملف واحد. لتضمينها يلزم فتحها حيث يُستضاف مجلدها كاملًا.
builder_what = المحتوى
builder_view = { $view ->
    [turn] مثال على دور
    [chart] المخطط
    [scores] النتائج
    [kept-dice] الأحجار المحفوظة
    [odds] الاحتمالات
    [rules] القواعد
    [teach] خطط الدروس
   *[play] اللعبة
}
builder_preview = معاينة

builder_label = { $option ->
    [throws] الأحجار المرمية
    [players] الاسم
    [mark] النتائج المبرزة
    [felt] الطاولة
    [paper] الخلفية
    [ink] النص
   *[accent] لون التمييز
}
builder_panels = جدول الجولات ومجريات اللعب
builder_throws = إعادة مباراتي
builder_nobody = اسم اختياري
builder_turn = دور من مباراتي
builder_no_turn = لا شيء
builder_played_turn = الجولة { $round }، { $who }: { $sum }
builder_compare = بجانب نتائج الرمية الواحدة
builder_mark_hint = مثل ⁦15-18⁩
builder_no_mark = لا شيء
builder_no_names = حذف الأسماء
builder_game = اللعبة
turn_in_brief = { $dice ->
    [1] { $keep ->
        [high] { $scoring ->
            [addition] نرد واحد، الأكبر، جمع
           *[multiplication] نرد واحد، الأكبر، ضرب
        }
       *[low] { $scoring ->
            [addition] نرد واحد، الأصغر، جمع
           *[multiplication] نرد واحد، الأصغر، ضرب
        }
    }
    [2] { $keep ->
        [high] { $scoring ->
            [addition] نردان، الأكبر، جمع
           *[multiplication] نردان، الأكبر، ضرب
        }
       *[low] { $scoring ->
            [addition] نردان، الأصغر، جمع
           *[multiplication] نردان، الأصغر، ضرب
        }
    }
   *[other] { $keep ->
        [high] { $scoring ->
            [addition] { $dice } أحجار نرد، الأكبر، جمع
           *[multiplication] { $dice } أحجار نرد، الأكبر، ضرب
        }
       *[low] { $scoring ->
            [addition] { $dice } أحجار نرد، الأصغر، جمع
           *[multiplication] { $dice } أحجار نرد، الأصغر، ضرب
        }
    }
}
builder_colours = الألوان
builder_felt_green = الأخضر
builder_own_colours = ألواني
builder_pick_colour = { $option ->
    [felt] اختيار لون الطاولة
    [paper] اختيار لون الخلفية
    [ink] اختيار لون النص
   *[accent] اختيار لون التمييز
}
builder_exact = ألوان دقيقة
builder_exact_hint = الخلفية، النص، الخط…
builder_colour_hint = { $option ->
    [paper] كما في المقال
    [ink] كما في المقال
   *[accent] مثل ⁦#c62f5e⁩
}
builder_font = الخط
builder_font_name = { $font ->
    [sans] بلا زوائد
    [serif] بزوائد
   *[own] خط اللعبة
}

form_face = الحقل «{ $label }» يقبل أوجهًا من 1 إلى 6، وليس «{ $given }».
form_not_one_turn = عدد أحجار الدور الكامل بهذه القواعد { $due }، وفي الحقل «{ $label }» { $given }.
form_one_name = الحقل «{ $label }» يقبل اسمًا واحدًا بلا فاصلة، لا يزيد عدد حروفه على { $most }.
form_mark = الحقل «{ $label }» يقبل نتيجة أو مدى مثل ⁦15-18⁩، وليس «{ $given }».
form_colour = الحقل «{ $label }» يقبل لونًا مثل ⁦#c62f5e⁩، وليس «{ $given }».

builder_forms = للاستخدام في
builder_form = { $form ->
    [wordpress] WordPress
    [jsx] React، MDX
    [frame] إطار فقط
    [picture] صورة
   *[html] صفحة HTML
}
builder_snippet = { $form ->
    [wordpress] الكود القصير
    [jsx] JSX
    [frame] Iframe
   *[html] العنصر
}
builder_upload_plugin = رفع going-to-boston-wordpress.zip من «إضافات ← أضف جديد»، مرة واحدة.
builder_paste = { $form ->
    [wordpress] يُلصق هذا في مقالة.
    [jsx] يُلصق هذا في مكوّن أو في صفحة MDX.
    [frame] يُلصق هذا حيث تُمنع البرامج النصية. وهو لا يرى ألوان صفحتك.
   *[html] يُلصق هذا في صفحتك، فيأخذ ألوانها ولغتها.
}
builder_host = مصدر التحميل
builder_folder = عنوان مجلد اللعبة
builder_folder_about = لوضع اللعبة على موقعك يُفك ضغط going-to-boston-site.zip في مجلد عليه، ويُكتب عنوانه، مثل ⁦/boston/⁩.
builder_folder_is_local = لا يصل جمهورك إلى هذا الجهاز. يُرجى كتابة عنوان اللعبة على موقعك أدناه.
builder_wrong_folder = الحقل «عنوان مجلد اللعبة» يقبل عنوانًا على الويب، مثل ⁦https://example.org/boston/⁩ أو ⁦/boston/⁩.
builder_svg = تنزيل بصيغة SVG
builder_svg_about = صورة، للمواقع التي تمنع البرامج النصية والإطارات.
builder_no_picture = لا تصلح اللعبة ولا الصفحة صورةً. يمكن اختيار مثال على دور أو المخطط أو جدول.
builder_table_about = أو يُلصق جدولًا بسيطًا يأخذ مظهر موقعك.
builder_table = جدول HTML بسيط
builder_copy_table = نسخ الجدول

plugin_open = فتح لعبة «إلى بوسطن»
plugin_show = العرض
plugin_build = إنشاء كود قصير بأي قواعد
