record_won = 胜
record_lost = 负
record_best_turn = 最佳回合
record_is_empty = 经典对局会记在这里。
record_form = 近期战绩，最新的在最后
form_win = 胜
form_loss = 负
form_draw = 平
record_caption = 经典对局
record_wins = 胜
record_losses = 负
record_draws = 平
history = 历史对局
totals = 总点数
and_others = 另有{ $count }人

dice_check = 骰子检验
dice_yours = { $look_fair ->
    [on] 你的骰子看起来是公平的。
   *[off] 你的骰子看起来不太寻常。
}
dice_computers = { $look_fair ->
    [on] 电脑的骰子看起来是公平的。
   *[off] 电脑的骰子看起来不太寻常。
}
dice_check_hint = 公平吗？
dice_too_few = 现在还看不出来。请再玩{ $more }局经典对局。
dice_method = 你和电脑用的是同样的骰子。公平的骰子也不会完全均匀，所以每个次数旁都列出单凭运气可能出现的范围，超出则标上 ⚠。公平的骰子超出其中任一范围的情况，100份战绩中不到1份。
dice_faces = 掷出的点数
dice_face = 点数
dice_scores = { $scoring ->
    [addition] 回合得分（加法）
   *[multiplication] 回合得分（乘法）
}
dice_means = 你每回合平均{ $yours }点，电脑平均{ $computers }点。精确的平均数是{ $exact }。
dice_expected = 期望
dice_range = 正常范围

storage_blocked = 此浏览器在这里禁止存储，因此不会保存任何内容。
storage_full = 存储空间已满，当前内容未保存。有空间后会继续保存。
storage_nearly_full = 存储空间快满了。请导出并移除一些对局。
storage_newer = 部分数据由较新的版本保存。它们保持原样，不会被覆盖。
storage_damaged = 部分已保存的数据已损坏，已另行存放。其余数据完好。
make_room = 腾出空间
safari_mac = 如果使用 Safari 七天都没有访问这里，它会清除这份战绩，程序坞中的应用也不共用它。请导出以便保留或带过去。
safari_ios = 如果使用 Safari 七天都没有访问这里，它会清除这份战绩，主屏幕上的应用也不共用它。请导出以便保留或带过去。
safari_app = 此应用不与 Safari 共用战绩。请在 Safari 中导出，再在这里导入。

your_data = 你的数据
your_data_about = 数据都在本设备上。导出后可以留作备份，或合并到另一台设备。
export = 导出
import = 导入
imported = 已添加{ $things }。
imported_results = { NUMBER($count) }条经典对局结果
imported_table_games = { NUMBER($count) }场多人对局
imported_waiting = { NUMBER($count) }场未完的对局
imported_turns = { NUMBER($count) }个已掷的回合
imported_guesses = { $count }个猜测
imported_scores = 1份全班得分
imported_names = 1份名单
imported_settings = { $count }项设置
imported_nothing = 没有添加任何内容：该文件中的内容本设备都已有了。
import_blocked = 该文件未保存，因为此浏览器在这里禁止存储。请保留该文件：其内容只会显示到本页面关闭为止。
import_full = 该文件未完整保存，因为存储空间已满。请保留该文件，有空间后再导入。
import_too_large = 该文件未导入，因为它太大：上限是 { $megabytes } MB。
import_unreadable = 该文件未导入，因为浏览器无法读取它。
import_empty = 该文件未导入，因为它是空的。
import_not_text = 该文件未导入，因为它不是 UTF-8 或 UTF-16 文本。
import_cut_short = 该文件未导入，因为它不完整。
import_not_json = 该文件未导入，因为其 JSON 在第{ $line }行损坏。
import_not_ours = 该文件未导入，因为它不是从“去波士顿”导出的战绩。
import_newer = 该文件未导入，因为它来自较新版本的游戏（格式{ $version }）。
import_malformed = 该文件未导入，因为它已损坏（{ $detail }）。
import_result = 该文件未导入，因为其中第{ $number }条结果已损坏。
import_table_game = 该文件未导入，因为其中第{ $number }场多人对局已损坏。
import_waiting = 该文件未导入，因为其中第{ $number }场未完的对局已损坏。
import_lesson = 该文件未导入，因为其中的课堂数据已损坏。
import_names = 该文件未导入，因为其中的名单已损坏。
import_too_many_scores = 该文件未导入，因为其中的全班得分加上已有的，框里放不下。
import_settings = 该文件未导入，因为其中一项设置的值无效。
import_no_room = 该文件未导入，因为此浏览器的存储空间不足。
nothing_changed = 未作任何更改。

forgetting = 移除或清除
forgetting_hint = 对局、名字……
clear_names = 清除名字
clear_names_warning = 清除本设备上的所有名字？对局、历史和全班得分会保留，座位改用编号。
clear_names_yes = 是，清除名字
clear_names_done = 名字已清除。
reset_record = 重置战绩
reset_record_warning = 重置战绩？所有结果和历史对局将被永久删除。
embeds_record = 这是你在本网站的战绩。它只保存在此浏览器中，其他网站上的游戏各有各的战绩。
reset_embeds_record_warning = 重置战绩？本网站上的所有结果将被永久删除。
reset_record_yes = 是，重置
reset_record_done = 战绩已重置。
erase = 全部清除
erase_warning = 全部清除？战绩、历史、设置、课堂数据和进行中的对局将被永久删除。
erase_yes = 是，全部清除
erase_done = 已全部清除。
room = 移除对局
room_advice = 请先导出，之后用“导入”就能找回移除的内容。
room_list = 对局，从大到小
room_is_empty = 没有保存多人对局或未完的对局。经典对局的结果占用空间很小，“重置战绩”可以移除它们。
room_waiting = 未完 · { $day }
room_finished = 已结束 · { $day }
room_tick_all = 勾选显示的全部{ NUMBER($count) }局
room_remove = { $count ->
    [0] 移除
   *[other] 移除{ NUMBER($count) }局
}
room_warning = 永久移除{ NUMBER($count) }局？其中的胜局将不再计数。
room_removed = 已移除{ NUMBER($count) }局。
