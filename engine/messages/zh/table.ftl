call_one_die = 每颗骰子都<b>留下</b>
call_keep = { $keep ->
    [high] 掷骰子，留下<b>最大的</b>
   *[low] 掷骰子，留下<b>最小的</b>
}
call_to_be_safe = 胜过<b>{ $score }</b>就安全了
call_to_beat = 要胜过<b>{ $score }</b>
call_winning_turn = 本回合得<b>{ $score }</b>点即赢得对局

faces_some = { $faces }点
faces_all_but = { $face }以外的任意点数
needs_to_win = { $who }要掷出<b>{ $faces }</b>才能赢得对局
needs_to_draw = { $who }要掷出<b>{ $faces }</b>才能战成平局
needs_to_reach = { $who }要掷出<b>{ $faces }</b>才能达到{ $target }
needs_to_beat = { $who }要掷出<b>{ $faces }</b>才能胜过{ $score }
needs_to_tie = { $who }要掷出<b>{ $faces }</b>才能追平{ $score }
settled_against = { $will_do ->
    [on] <b>掷出几点</b>都能胜过{ $score }
   *[off] <b>掷出几点</b>都无法胜过{ $score }
}
settled_match = <b>掷出几点</b>{ $who }都能赢得对局

deciding_round = 决胜轮
last_round = 最后一轮
match_point = { $who }的赛点
match_clinched = { $who }已锁定胜局
extra_turn = { $stage }：{ $seats }

throw_real = 请掷{ $dice }颗骰子
whose_turn_real = 轮到{ $who }：请掷{ $dice }颗骰子
enter_faces = 掷{ $dice }颗骰子，并输入点数

roll = 掷{ $dice }颗骰子
roll_last = 掷最后一颗
roll_off = 掷骰定先手
roll_unknown = 掷骰子
new_match = 再来一局
may_play_again = 按钮现在是“再来一局”。
share_match = 分享本局
try_chase = 试试追赶赛
skip_to_result = 直接看结果
may_skip = 可以直接看结果。
step_first = 开头
step_back = 上一步
step_forward = 下一步
step_last = 结尾
take_back = 撤回
pause = 暂停
resume = 继续
skip = 跳过
on_the_felt = 桌面上：
keep_die = 留下{ $pips }
answer_box = 得分
key_erase = 删除
key_check = 确定
details = 详情
formula = { $scoring ->
    [addition] { $dice ->
        [2] 第1颗 + 第2颗
        [4] 四颗相加
       *[3] 第1颗 + 第2颗 + 第3颗
    }
   *[multiplication] { $dice ->
        [2] 第1颗 × 第2颗
        [4] 前三颗之和 × 第4颗
       *[3] 前两颗之和 × 第3颗
    }
}
locked_in_replay = 回放中不能更改。
locked_by_bonuses = 不能更改：奖励只用于加法。
locked_until_end = 本局结束前不能更改。
switch_scoring = { $scoring ->
    [addition] 按下可改用乘法。
   *[multiplication] 按下可改用加法。
}
replay = 回放
replay_progress = 第{ $shown }掷，共{ $all }掷
replay_stops = 回放到此为止
play_on = 从这里接着玩
playing_on = 接着玩
playing_on_since = 第{ $given }掷之后是新掷的
leave_replay = 返回我的对局
embed_back = 返回
open_full_game = 打开完整游戏
no_dice = 此浏览器的随机数生成器（Web Crypto）出错，没有掷出骰子。对局保持不变，请重试。

round_number = 第{ $round }轮
round_of = 第{ $round }轮，共{ $rounds }轮
this_turn = 本回合 { $total }
record_line = 战绩 { $score }
aim_pot = 累积 { $pot }
aim_still_in = 还剩{ $count }人
score_line = { $measure ->
    [rounds] 比分 { $score }
    [points] 积分 { $score }
    [counters] 筹码 { $score }
   *[total] 总点数 { $score }
}
standings_spoken = { $measure }：{ $seats }
measure_name = { $measure ->
    [rounds] 获胜轮数
    [points] 积分
    [counters] 筹码
   *[total] 总点数
}
leaders = 领先者
final_standings = 最终排名
seat_out = 出局
seat_place = 第{ $rank }名。
seat_standing = { $measure ->
    [rounds] { $who }：赢了{ $count }轮。
    [points] { $who }：{ $count }分。
    [counters] { $count ->
        [0] { $who }：已出局。
       *[other] { $who }：还剩{ $count }枚筹码。
    }
   *[total] { $who }：总点数{ $count }。
}
seat_scored = 得分{ $score }。
seat_grand_total = 总点数{ $total }。
seat_leader = 领先。
seat_tied = 正在加掷。
seat_so_far = 目前{ $score }。
total_in_brief = 共{ $total }
bonus_three_alike = 三同
bonus_pair = 对子
seat_in_tie = 加掷
total_to_beat = 最佳总点数
worst_so_far = 目前最差
to_beat = 目前最佳

round_table = 记分表
round_table_scroller = 得分
result_heading = { $measure ->
    [counters] 失去筹码
    [total] 领先
   *[other] 胜者
}
grand_total = 总点数
cell_with_pot = { $who } + 累积{ $pot }分
cell_tie = 打平
cell_share = { $names }平分
cell_carried = 打平，累积{ $pot }
cell_leaders = { $names }，{ $total }
cell_counters = { $left ->
    [0] { $who }，出局
   *[other] { $who }，剩{ $left }枚
}
seat_with_score = { $who }（{ $score }）
earlier_ties = { NUMBER($count) }次打平
passes_then = { $earlier }；之后{ $later }
rounds_left_out = 前{ $count }轮见“分享”中的 CSV 文件。
log = 过程记录
log_scroller = 事件
log_is_empty = 每次投掷都会记在这里。

chance_to_win = 胜率 <b>{ $chance }</b>
chance_safe = 安全率 <b>{ $chance }</b>
chance_this_round = 本轮胜率 <b>{ $chance }</b>
chance_for = （{ $who }）
chance_of_match = 赢得对局的概率：{ $chance }
chance_to_stay_safe = { $who }保住筹码的概率：{ $chance }
chance_in_extra_round = { $who }赢得加赛的概率：{ $chance }
chance_of_round = { $who }赢得本轮的概率：{ $chance }
turn_beats = { $who }的{ $score }点胜过{ $share }的回合

this_match = 本局
chances = 胜率
swing_spoken = 你每回合后的胜率：{ $chances }
swing_caption = 你的胜率随回合的变化。虚线表示50%。
end_match = 结束本局
end_match_title = 结束本局？
end_match_warning = 目前的得分将被丢弃，原班人马重新开始。
end_match_yes = 结束本局
end_match_no = 继续玩
setting_language = 语言
language_of_browser = 跟随浏览器
setting_theme = 主题
theme_name = { $theme ->
    [light] 浅色
    [dark] 深色
   *[auto] 跟随设备
}
setting_pace = 节奏
pace_name = { $pace ->
    [relaxed] 悠闲
    [instant] 即时
   *[brisk] 轻快
}
setting_sound = 骰子音效
setting_odds = 游戏中显示胜率
