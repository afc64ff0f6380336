language_name = 简体中文
language_direction = ltr
language_missing = 中文未能下载，游戏暂时以英文显示。
game_title = 去波士顿
game_short_title = 去波士顿
seat_you = 你
seat_computer = 电脑
seat_computer_numbered = 电脑{ $number }
seat_player = 玩家{ $number }
seat_first_at_table = 玩家1（第{ $table }桌）
many_players = { $count }位玩家
list_comma = { $first }、{ $next }
two_sentences = { $first }{ $next }
list_and = { $first }和{ $last }
list_or = { $first }或{ $last }
list_more = 另外{ $count }个
list_others = 其他
quoted = “{ $text }”
as_sentence = { $words }。
cancel = 取消
close = 关闭
reset = 重置
today_at = 今天 { $time }
yesterday = 昨天
dice_count = { $dice }颗骰子
turn_count = { NUMBER($turns) }个回合
die_kept = { $pips }，已留下
scoring_name = { $scoring ->
    [addition] 加法
   *[multiplication] 乘法
}
round = 轮次
stage_name = { $stage ->
    [roll-off] 定先手
    [tie-break] 加掷
    [extra-round] 加赛
   *[round] 常规轮
}
