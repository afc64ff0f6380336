builder_title = 放到你的网站上
builder_about = 游戏或图示，可用你自己的颜色。没有任何跟踪。
builder_needs_site = 这是单文件版。要嵌入游戏，请在托管了完整文件夹的地方打开它。
builder_what = 内容
builder_view = { $view ->
    [turn] 回合示例
    [chart] 统计图
    [scores] 得分表
    [kept-dice] 留下的骰子
    [odds] 概率页
    [rules] 规则页
    [teach] 教案
   *[play] 游戏
}
builder_preview = 预览

builder_label = { $option ->
    [throws] 掷出的骰子
    [players] 投掷者
    [mark] 要标出的得分
    [felt] 桌布
    [paper] 背景
    [ink] 文字
   *[accent] 强调色
}
builder_panels = 记分表和过程记录
builder_throws = 回放我的对局
builder_nobody = 名字，可不填
builder_turn = 我的对局中的一个回合
builder_no_turn = 无
builder_played_turn = 第{ $round }轮，{ $who }：{ $sum }
builder_compare = 与只掷一次的结果并列
builder_mark_hint = 如 15-18
builder_no_mark = 无
builder_no_names = 不含玩家名字
builder_game = 玩法
turn_in_brief = { $keep ->
    [high] { $scoring ->
        [addition] { $dice }颗骰子，留最大，加法
       *[multiplication] { $dice }颗骰子，留最大，乘法
    }
   *[low] { $scoring ->
        [addition] { $dice }颗骰子，留最小，加法
       *[multiplication] { $dice }颗骰子，留最小，乘法
    }
}
builder_colours = 颜色
builder_felt_green = 桌布绿
builder_own_colours = 自定义
builder_pick_colour = { $option ->
    [felt] 选择桌布颜色
    [paper] 选择背景颜色
    [ink] 选择文字颜色
   *[accent] 选择强调色
}
builder_exact = 精确颜色
builder_exact_hint = 背景、文字、字体……
builder_colour_hint = { $option ->
    [paper] 跟随文章
    [ink] 跟随文章
   *[accent] 如 #c62f5e
}
builder_font = 字体
builder_font_name = { $font ->
    [sans] 无衬线
    [serif] 衬线
   *[own] 游戏自带
}

form_face = “{ $label }”须为1到6的点数，不能是“{ $given }”。
form_not_one_turn = 按这些规则，一个完整回合有{ $due }颗骰子，而“{ $label }”有{ $given }颗。
form_one_name = “{ $label }”须为一个名字，最多{ $most }个字符，不含逗号。
form_mark = “{ $label }”须为一个得分或 15-18 这样的范围，不能是“{ $given }”。
form_colour = “{ $label }”须为 #c62f5e 这样的颜色，不能是“{ $given }”。

builder_forms = 用于
builder_form = { $form ->
    [wordpress] WordPress
    [jsx] React、MDX
    [frame] 仅框架
    [picture] 图片
   *[html] HTML 页面
}
builder_snippet = { $form ->
    [wordpress] 简码
    [jsx] JSX
    [frame] Iframe
   *[html] 元素
}
builder_upload_plugin = 在“插件 → 安装插件”中上传 going-to-boston-wordpress.zip，只需一次。
builder_paste = { $form ->
    [wordpress] 把它粘贴到文章中。
    [jsx] 把它粘贴到组件或 MDX 页面中。
    [frame] 把它粘贴到不允许脚本的地方。它无法获知页面的颜色。
   *[html] 把它粘贴到你的页面中。它会采用页面的颜色和语言。
}
builder_host = 加载来源
builder_folder = 游戏文件夹的地址
builder_folder_about = 要把游戏放在自己的网站上，请把 going-to-boston-site.zip 解压到网站的一个文件夹，并填写其地址，如 /boston/。
builder_folder_is_local = 你的读者无法访问这台电脑。请在下面填写游戏在你网站上的地址。
builder_wrong_folder = “游戏文件夹的地址”须为网址，如 https://example.org/boston/ 或 /boston/。
builder_svg = 下载 SVG
builder_svg_about = 一张图片，适合不允许脚本和框架的网站。
builder_no_picture = 游戏或页面无法做成图片。请选择回合示例、统计图或表格。
builder_table_about = 也可以粘贴为普通表格，它会采用你网站的样式。
builder_table = 普通 HTML 表格
builder_copy_table = 复制表格

plugin_open = 打开“去波士顿”
plugin_show = 显示
plugin_build = 用任意规则生成简码
