threw_roll_off = { $who }在定先手时掷出{ $faces }。
threw_kept = { $kept ->
    [7] { $who }掷出{ $faces }，留下1点，算作7。
   *[other] { $who }掷出{ $faces }，留下{ $kept }。
}
threw_kept_unnamed = { $kept ->
    [7] 掷出{ $faces }，留下1点，算作7。
   *[other] 掷出{ $faces }，留下{ $kept }。
}
roll_off_die = { $who }掷出{ $pips }
threw_scored = { $stage ->
    [tie-break] { $who }在加掷中掷出{ $faces }，得分 { $sum }。
    [extra-round] { $who }在加赛中掷出{ $faces }，得分 { $sum }。
   *[round] { $who }掷出{ $faces }，得分 { $sum }。
}
threw_three_alike = { $stage ->
    [extra-round] { $who }在加赛中掷出{ $faces }，是三同，得分 { $sum }。
   *[round] { $who }掷出{ $faces }，是三同，得分 { $sum }。
}
threw_pair = { $stage ->
    [extra-round] { $who }在加赛中掷出{ $faces }，是对子，得分 { $sum }。
   *[round] { $who }掷出{ $faces }，是对子，得分 { $sum }。
}
scored = { $stage ->
    [tie-break] { $who }在加掷中得分 { $sum }。
    [extra-round] { $who }在加赛中得分 { $sum }。
   *[round] { $who }得分 { $sum }。
}
perfect_turn = 完美的一回合！
whose_turn = 轮到{ $who }
wins_roll_off = { $who }获得先手。
tied_for_worst = { $names }并列最差，进入加掷。
tied_for_best = { $names }打平，进入加掷。
tied_again = { $names }打平，再掷一次。
level_at_end = { $names }战平，加赛一轮。

takes_round_of_two = { $pot ->
    [0] { $who }以{ $score }比{ $other }赢得第{ $round }轮。
   *[other] { $who }以{ $score }比{ $other }赢得第{ $round }轮，并拿走累积的{ $pot }分。
}
takes_round = { $pot ->
    [0] { $who }以{ $score }点赢得第{ $round }轮。
   *[other] { $who }以{ $score }点赢得第{ $round }轮，并拿走累积的{ $pot }分。
}
takes_round_on_tie_break = { $pot ->
    [0] { $who }通过加掷赢得第{ $round }轮。
   *[other] { $who }通过加掷赢得第{ $round }轮，并拿走累积的{ $pot }分。
}
round_to_nobody = 第{ $round }轮打平：无人得分。
round_shared = { $names }平分第{ $round }轮。
round_carried = 第{ $round }轮打平：累积分增至{ $pot }。
leads_after_round = 第{ $round }轮后，{ $who }以{ $total }领先。
lead_after_round = 第{ $round }轮后，{ $names }以{ $total }并列领先。
loses_counter = { $left ->
    [0] { $who }的筹码用完，出局。
   *[other] { $who }失去一枚筹码，还剩{ $left }枚。
}

wins_match = { $who }赢得对局：{ $why }。
draws_match = { $draw }：{ $why }。
why_first_past = 以{ $total }率先达到{ $target }
why_best_turn = 以{ $total }点掷出最佳回合
why_last_counter = 最后一个还有筹码的人
why_ahead = { $measure ->
    [rounds] 轮数{ $best }比{ $next }
    [points] 积分{ $best }比{ $next }
   *[total] 总点数{ $best }比{ $next }
}
why_level_on_all = { $measure ->
    [rounds] 轮数和总点数都相同，各{ $total }点
    [points] 积分和总点数都相同，各{ $total }点
   *[total] 总点数相同，各{ $total }点
}
why_on_total = { $measure ->
    [rounds] 轮数相同，总点数{ $best }比{ $next }
    [points] 积分相同，总点数{ $best }比{ $next }
   *[total] 总点数相同，总点数{ $best }比{ $next }
}
why_extra_round = { $measure ->
    [rounds] 轮数相同，加赛以{ $score }点胜出
    [points] 积分相同，加赛以{ $score }点胜出
   *[total] 总点数相同，加赛以{ $score }点胜出
}

opening_roll_off = 每人掷一颗骰子，点数最大者先手。
opening_one_die = 掷出的每颗骰子都留下。
opening_keep = { $keep ->
    [high] 每次投掷留下最大的骰子。
   *[low] 每次投掷留下最小的骰子。
}
log_new_match = { $scoring ->
    [addition] 新对局，用加法计分。
   *[multiplication] 新对局，用乘法计分。
}
taken_back = 已撤回这一掷。
entered_nothing = 尚未输入：还差{ $left }颗。
entered = 已输入{ $faces }：还差{ $left }颗。

verdict_starts = { $who }先手
verdict_most_pips = 定先手时点数最大
verdict_roll_off_tied = 点数相同
verdict_throw_again = { $names }再掷一次
verdict_tie = { $names }同为{ $score }点
verdict_round = { $who }赢得本轮
verdict_beats = { $stage ->
    [tie-break] { $pot ->
        [0] 加掷中{ $score }胜过{ $next }
       *[other] 加掷中{ $score }胜过{ $next }，并拿走累积的{ $pot }分
    }
   *[round] { $pot ->
        [0] { $score }胜过{ $next }
       *[other] { $score }胜过{ $next }，并拿走累积的{ $pot }分
    }
}
verdict_tied_round = 本轮打平
verdict_shared_round = 本轮平分
verdict_nobody = { $names }同为{ $score }点：无人得分
verdict_split = { $names }同为{ $score }点，平分这一分
verdict_carried = { $names }同为{ $score }点：累积分增至{ $pot }
verdict_leads = { $who }领先
verdict_lead = { $total }比{ $next }
verdict_level = 并列
verdict_level_on = { $names }都是{ $total }
verdict_drops_out = { $who }出局
verdict_loses_counter = { $who }失去一枚筹码
verdict_counters_left = { $stage ->
    [tie-break] 加掷中{ $score }不敌{ $next }：还剩{ $left }枚筹码
   *[round] { $score }不敌{ $next }：还剩{ $left }枚筹码
}
roll_off_rule = 点数最大者先手
ending_wins = { $who }赢了
ending_wins_by = { $who }以 { $score } 获胜
ending_draw = 平局
ending_draw_between = { $names }战成平局
ending_better_turn = 这一回合更好
ending_sweep = 每轮全胜
ending_from_behind = 落后{ $rounds }轮后逆转
ending_last_round = { $margin ->
    [1] 最后一轮仅胜一点
   *[other] 最后一轮分出胜负
}
ending_rounds_taken = { $rounds }轮中赢了{ NUMBER($taken) }轮
ending_tally = 获胜局数：{ $seats }
seat_with_count = { $who } { $count }
