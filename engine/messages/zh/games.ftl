game_classic = 经典对局
game_chase = 追赶赛
game_race = 竞速到{ $target }
game_lives = 淘汰赛
game_running_total = 累计点数
game_low = 比小
game_ace_seven = 1点算7点
game_carry_over = 平局累积
game_best_of_five = 五轮三胜
game_best_of_seven = 七轮四胜
game_first_to = 先到{ $target }
game_single_turn = 一回合定胜负
game_five_rounds = 五轮
game_table = 多人对局
about_game = { $game ->
    [classic] 计入你的战绩
    [multiplication] 最后一颗是乘数
    [chase] 最后一颗由你掷
    [running-total] 得分累加
    [race] 累加到目标
    [lives] 最差者失去筹码
    [low] 留下最小的骰子
    [ace-seven] 1点是最好的
    [carry-over] 打平则分数累积
   *[table] 每轮最高者得分
}

title_with_scoring = { $scoring ->
    [addition] { $title }，加法
   *[multiplication] { $title }，乘法
}
title_with_practice = { $practice ->
    [pick] { $title }，挑选练习
   *[on] { $title }，练习
}
title_with_real_dice = { $title }，实体骰子
title_with_house_rules = { $title }，自定规则
title_with_detail = { $title }：{ $detail }
players_and_others = { $first }、{ $second }、{ $third }和另外{ $others }人
match_progress = { $players }，第{ $round }轮

rule_add = { $keep ->
    [high] 掷{ $dice }颗骰子，每次留下最大的，最后相加。
   *[low] 掷{ $dice }颗骰子，每次留下最小的，最后相加。
}
rule_multiply = { $dice ->
    [2] { $keep ->
        [high] 掷2颗骰子，每次留下最大的，最后相乘。
       *[low] 掷2颗骰子，每次留下最小的，最后相乘。
    }
   *[other] { $keep ->
        [high] 掷{ $dice }颗骰子，每次留下最大的，再用前几颗的和乘以最后一颗。
       *[low] 掷{ $dice }颗骰子，每次留下最小的，再用前几颗的和乘以最后一颗。
    }
}
rule_ace = 1点算7点。
rule_bonuses = 第一掷是三同，本回合以30点结束；第二掷是对子，本回合以留下的第一颗加15点结束。
rule_one_die = { $bonuses ->
    [on] { $names }每次只掷一颗骰子，因此没有奖励。
   *[off] { $names }每次只掷一颗骰子。
}
rule_rounds = { $keep ->
    [high] 每轮点数最高者得1分，{ $rounds }轮后积分最多者获胜。
   *[low] 每轮点数最低者得1分，{ $rounds }轮后积分最多者获胜。
}
rule_first_to = { $keep ->
    [high] 每轮点数最高者得1分，先得{ $target }分者获胜。
   *[low] 每轮点数最低者得1分，先得{ $target }分者获胜。
}
rule_total = { $keep ->
    [high] { $rounds }轮后总点数最高者获胜。
   *[low] { $rounds }轮后总点数最低者获胜。
}
rule_race = { $finish ->
    [at-once] 总点数先达到{ $target }者立即获胜，即使本轮尚未结束。
   *[round] 有人总点数达到{ $target }后掷完本轮，最高者获胜。
}
rule_counters = 每人有{ $lives }枚筹码。
rule_lives = { $keep ->
    [high] 每轮点数最低者失去一枚，留到最后的人获胜。
   *[low] 每轮点数最高者失去一枚，留到最后的人获胜。
}
rule_lives_tie = 如果并列，这些人再掷一回合，其中最差者失去筹码。
rule_last_pot = 最后一轮打平则加掷。
rule_ties = { $ties ->
    [again] 一轮打平时，进行加掷。
    [split] 一轮打平时，平分这一分。
    [carry] 一轮打平时，这一分累积给下一位胜者。
   *[nobody] 一轮打平时，无人得分。
}
rule_level_total = 对局战平时比总点数，总点数也相同则为平局。
rule_level_draw = 对局战平即为平局。
rule_level_round = 对局战平则加赛一轮。
rule_first = { $first ->
    [seat] { $rotates ->
        [on] 1号座位先手，之后先手向左轮换。
       *[off] 1号座位先手。
    }
   *[roll-off] { $rotates ->
        [on] 掷骰决定先手，之后先手向左轮换。
       *[off] 掷骰决定先手。
    }
}
now_in_force = 当前规则：{ $title }

who_is_playing = 谁来玩？
who_computer = 对战电脑
who_friends = 和朋友玩
who_practice = 练习算术
several_practise = 多人轮流
which_level = 哪个级别？
level_title = { $level ->
    [pick] 挑出最大的
    [add-two] 两颗相加
    [add-three] 三颗相加
   *[multiply] 乘法
}
about_level = { $level ->
    [pick] 还不用算
    [add-two] 12以内加法
    [add-three] 18以内加法
   *[multiply] 最大12乘6
}
who_practises = 谁来练习？
everyone_practises = 所有人
learners_legend = 勾选要答题的人，其他人只掷骰子。
which_game = 哪种玩法？
match_length = 长度
real_dice_switch = 实体骰子：输入你掷出的点数
more_games = 更多玩法
more_games_hint = 比小、1点算7点……
more_games_chosen = ✓ { $title }
house_rules = 自定规则
brief_rules = { $real ->
    [on] { $length }，{ $dice }颗实体骰子
   *[off] { $length }，{ $dice }颗骰子
}
brief_rounds = { $rounds }轮
brief_counters = { $lives }枚筹码
one_die_legend = 让子：每次只掷一颗
start = 开始
rule_label = { $option ->
    [goal] 获胜条件
    [rounds] 轮数
    [target] 目标
    [lives] 每人筹码
    [finish] 达到目标时
    [dice] 骰子数
    [scoring] 计分
    [keep] 留下
    [ace] 1点算作
    [ties] 一轮打平
    [level] 对局战平
    [first] 谁先手
    [bonuses] 三同和对子有奖励
    [rotate] 先手每轮向左轮换
   *[other] { $option }
}
choice_of_goal = { $choice ->
    [first-to] 先到规定积分
    [total] 总点数最佳
    [race] 竞速到总点数
    [lives] 淘汰赛
   *[rounds] 积分最多
}
choice_of_finish = { $choice ->
    [at-once] 立即结束
   *[round] 掷完本轮
}
choice_of_dice = { $choice ->
    [2] 两颗
    [4] 四颗
   *[3] 三颗
}
choice_of_keep = { $choice ->
    [low] 最小的骰子
   *[high] 最大的骰子
}
choice_of_ace = { $choice ->
    [7] 7点
   *[1] 1点
}
choice_of_ties = { $choice ->
    [again] 加掷
    [split] 平分
    [carry] 累积
   *[nobody] 无人得分
}
choice_of_level = { $choice ->
    [round] 加赛一轮
   *[total] 比总点数
}
choice_of_first = { $choice ->
    [roll-off] 掷骰决定
   *[seat] 1号座位
}
form_low_race = 竞速中不能留下最小的骰子，否则掷得最差的人反而先到。请留下最大的，或换一种玩法。
form_bonuses = 奖励适用于三颗骰子、加法且1点算1点的规则。请这样选择，或关闭奖励。
form_no_learner = 没有人练习了。请在“谁来练习？”下勾选一位。
form_number = “{ $label }”须为{ $least }到{ $most }的整数。
form_long_names = 名字最多{ $most }个字符。请缩短{ $names }。
name_in_seat = { $seat }号座位的{ $name }

number_of_players = 玩家人数
seats_advice = + 添加，或粘贴名单
arrange_seats = { $is_open ->
    [on] 完成
   *[off] 顺序和电脑
}
add_player = 添加玩家
seat_name_box = { $seat }号座位的名字
seat_computer_box = { $seat }号座位是电脑
seat_up = 上移{ $seat }号座位
seat_down = 下移{ $seat }号座位
seat_remove = 移除{ $seat }号座位

waiting = 未完的对局
waiting_count = { NUMBER($count) }局
start_afresh = 重新开始
start_afresh_named = 重新开始：{ $game }
start_afresh_warning = 重新开始？这一局将被丢弃，不计成绩（{ $game }）。
start_afresh_yes = 是，重新开始
remove = 移除
remove_named = 移除：{ $game }
remove_warning = 移除这一局？它将被丢弃，不计成绩（{ $game }）。
remove_yes = 是，移除
keep_match = 保留
match_removed = 对局已移除。
carries_on = 这会从第{ $round }轮继续你的对局。
same_players = 还是这些人，{ $changes }
name_for_name = { $before }改为{ $now }
show_all = 显示全部{ NUMBER($all) }局
show_more = 再显示{ $more }局，共{ NUMBER($all) }局
show_fewer = 收起

pasted_title = 粘贴的表格
pasted_cells = 单元格
pasted_use = 使用这些
pasted_each_row = 每一行是
pasted_one_name = 一个名字
pasted_surname_first = 一个名字，把开头的姓移到最后
pasted_name_in_each_cell = 每格一个名字
pasted_how_many = 频数所在的列
pasted_how_many_tag = 频数
pasted_no_tally = 不是频数表
pasted_tick_names = 勾选含有名字的列和行。
pasted_tick_scores = 勾选含有得分的列和行。
pasted_is_open = 请先使用或取消粘贴的表格。
pasted_column = 第{ $number }列：{ $text }
pasted_row = 第{ $number }行：{ $text }
pasted_too_many_chars = 内容太长：最多{ NUMBER($most) }个字符。未作任何更改。
pasted_too_many_rows = 内容太长：最多{ NUMBER($most) }行。未作任何更改。
pasted_too_many_cells = 表格太大：最多{ NUMBER($most) }个单元格。未作任何更改。
pasted_too_many_turns = 频数表太大：最多{ NUMBER($most) }个回合。
pasted_seats = { NUMBER($count) }个座位
pasted_seated = 已安排{ $count }人入座。
pasted_left_over = 一桌最多{ $most }个座位，{ $names }没有座位。请取消勾选{ NUMBER($count) }个名字。
pasted_added_to = 它们将与框中已有的{ NUMBER($turns) }个回合合并。
