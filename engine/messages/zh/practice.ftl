practice_threw = { $who }掷出{ $faces }。
practice_which_die = 要留下哪一颗？
practice_keep = { $keep ->
    [high] 留下最大的
   *[low] 留下最小的
}
practice_three_alike = 三颗一样！得几分？
practice_pair = 是对子！{ $sum } 等于几？
practice_sum = { $sum } 等于几？
practice_three_alike_equals = 三颗一样 =
practice_next_face = 输入下一颗骰子。
practice_not_quite = 还不对。
practice_again = 再试一次。
practice_yes = 对！
practice_right = 答对了！
practice_report = { $who }一次答对了<b>{ $asked }题中的{ $right }题</b>。
right_first_time = 一次答对：

practice_tap = 点一点骰子，数一数点数。
count_die = 数{ $value }上的一个点
count_rows = 数{ $value }的一行
count_bonus = 数奖励中的{ $each }

hint_towers = { $keep ->
    [high] 哪座塔最高？
   *[low] 哪座塔最矮？
}
hint_left_over = { $keep ->
    [high] 哪座剩得最多？
   *[low] 哪座一个也不剩？
}
hint_look = 点一点，数一数。
hint_start_at = 从{ $so_far }开始接着数。
hint_count_on = 已经有{ $so_far }了，再数{ $more }个。
hint_counters = 数一数圆片。
hint_full_frame = 满一框是十，从十接着数。
hint_first_row = 一行有{ $row }个，一行一行地数。
hint_one_more_row = 已经有{ $so_far }了，再加一行。
hint_last_row = 从{ $so_far }接着数最后一行。
hint_single_row = 乘1就是一行，数一数。
