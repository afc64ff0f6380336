page_description = 骰子游戏“去波士顿”：掷三颗，留下最大的。可与电脑或一桌人对战，离线可玩，无需账号。
page_summary = 掷三颗骰子，留下最大的。
navigation = 页面
games = 玩法
rules = 规则
odds = 概率
teach = 教学
record = 战绩
share = 分享
settings = 设置
more = 更多
back_to_game = 返回游戏
embed_play = 开始玩
nothing_leaves = 任何数据都不会离开本设备。
download_one_file = 下载单文件版

start_is_waiting = “去波士顿”正在启动。如果没有出现，说明页面找不到所需文件：请在网址末尾、# 或 ? 之前加上 /。
start_no_script = 游戏无法启动，因为 JavaScript 已关闭或脚本未能下载。
start_outdated = 此浏览器版本过旧。游戏需要 Chrome 96、Safari 或 iOS 15.4，或 Firefox 98。只要有三颗骰子，就能按下面的规则玩。
start_no_wasm = 游戏无法启动，因为此浏览器关闭了 WebAssembly。
start_from_disk = 此页面无法从磁盘运行。请改为打开单文件版 going-to-boston.html。
start_sandboxed = 此框架的沙盒阻止了游戏下载。请加上 allow-same-origin，或改为嵌入 going-to-boston.html。
start_wasm_refused = 此浏览器版本过旧，或游戏的 WebAssembly 在传输中损坏。
start_not_downloaded = 游戏无法启动，因为其 WebAssembly 未能下载或被拦截（{ $cause }）。
panicked = 游戏出错了（{ $cause }）。
page_not_downloaded = 该页面未能下载。请检查网络后重试。
reload_keeps_match = 如有需要可重新加载：对局已保存。
reload_loses_match = 重新加载会使对局从头开始。
reload = 重新加载
game_in_one_file = 单文件版游戏
all_the_rules = 完整规则
how_to_play = 怎么玩
rules_in_brief = 掷三颗骰子，留下最大的。再掷另外两颗，留下较大的。掷最后一颗，把留下的三颗相加。总点数最高者赢得本轮，赢得轮数最多者获胜。

offline_ready = 已可离线使用。
install = 安装
install_ios_why = 如果使用 Safari 七天都没有访问这里，它会清除你的战绩。主屏幕上的应用会单独保存战绩，但一开始是空的。
install_ios_add = 轻点浏览器的“共享”按钮，再点“添加到主屏幕”。
install_ios_import = 在应用中打开“战绩”，轻点“导入”。
install_mac_why = 如果使用 Safari 七天都没有访问这里，它会清除你的战绩。程序坞中的应用会单独保存战绩，但一开始是空的。
install_mac_add = 在“文件”菜单中选择“添加到程序坞”。
install_mac_import = 在应用中打开“战绩”，选择“导入”。
install_export = 如果已有战绩，请先<b>导出战绩</b>。
one_file_needs_network = 安装游戏之前，下载该文件需要联网。
site_gone = 游戏已从此网址移除，以后无法在这里打开。请导出对局以便保留。
site_gone_export = 到“战绩”中导出

wrong_link = 无法打开这个游戏
play_classic = 玩经典对局
wrong_choice = { $has_value ->
    [on] 选项“{ $option }”只能是{ $choices }，不能是“{ $given }”。
   *[off] 选项“{ $option }”只能是{ $choices }。
}
wrong_number = { $has_value ->
    [on] 选项“{ $option }”须为{ $least }到{ $most }的整数，不能是“{ $given }”。
   *[off] 选项“{ $option }”须为{ $least }到{ $most }的整数。
}
wrong_seat_count = { $has_value ->
    [on] 选项“players”须为{ $least }到{ $most }个座位，可写人数或用逗号分隔的名字，不能是“{ $given }”。
   *[off] 选项“players”须为{ $least }到{ $most }个座位，可写人数或用逗号分隔的名字。
}
wrong_long_name = 选项“players”中的名字最多{ $most }个字符，不能是“{ $given }”。
wrong_seat_number = 选项“{ $option }”须为1到{ $seats }的座位号，用逗号分隔，不能是“{ $given }”。
wrong_learner = 选项“learners”只能是真人的座位，而{ $given }号座位是电脑。
wrong_low_race = 在竞速（goal=race）中，选项“keep”只能是 high：若用 low，掷得最差的人反而先到目标。
wrong_bonuses = 选项“bonuses”只有在三颗骰子、加法且 ace=1 的竞速中才能为 on，奖励分是为此设计的。
wrong_face = 选项“throws”须为1到6的点数，不能是“{ $given }”。
wrong_too_many_faces = 选项“throws”最多可有{ NUMBER($most) }个点数。
wrong_past_the_end = 选项“throws”只能包含一场对局的点数，而这一局在前{ $faces }个点数之后就结束了。
wrong_part_of_throw = 选项“throws”须为完整的投掷，最后一掷应有{ $due }个点数，却只有{ $given }个。
wrong_not_one_turn = 使用 view=turn 时，选项“throws”须为一个完整回合，不含定先手：这里应是{ $due }个点数，而不是{ $given }个。
wrong_not_a_figure = 单独显示图示时，选项“view”须为 turn、chart、scores 或 kept-dice。
wrong_colour = 选项“{ $option }”须为三位或六位十六进制颜色，如 #1d6b4f，不能是“{ $given }”。
wrong_mark = 选项“mark”须为不超过255的得分，或 15-18 这样的范围，不能是“{ $given }”。
