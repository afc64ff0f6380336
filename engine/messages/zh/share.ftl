link_to = 链接到
link_to_rules = 这些规则
link_to_match = 本局
share_about = { $view ->
    [play] 打开链接的人会按这些规则开始新对局。
   *[other] 打开链接的人会看到这些规则下的本页面。
    [teach] 打开链接的人会看到这份教案。
}
link = 链接
copy = 复制
copy_link = 复制链接
copied = 已复制。
copy_by_hand = 此浏览器无法自动复制。内容已选中，请手动复制。
send_link = 发送…
qr_code = 二维码
qr_code_label = 链接的二维码
qr_too_long = 链接太长，无法生成二维码。请复制链接，或只分享规则。
embed_this_game = 嵌入这个游戏
download_csv = 下载本局的 CSV
csv_separator = { $has_decimal_comma ->
    [on] ;
   *[off] ,
}
csv_truth_values = true false
csv_months = 年 月 日 时 分 秒
csv_headings = 轮次,阶段,座位,名字,第1掷,第2掷,第3掷,第4掷,算式,得分

boast_heading = 去波士顿：{ $result }
boast_win_by = 我以 { $score } 获胜
boast_win = 我赢了{ $rivals }
boast_me = 我
boast_markers = { $markers } { $who }
boast_count = { $who }：{ $count }
result_box = 结果
copy_result = 复制结果

score_sheet = 记分纸
print_sheet = 打印记分纸
print = 打印
print_from_menu = 如果没有反应，请在浏览器菜单中选择“打印”。
which_sheet = 哪种记分纸？
sheet_for_table = 全桌用
sheet_for_table_about = 所有人的得分
sheet_for_pupil = 学生用
sheet_for_pupil_about = 每回合一道算式
sheet_fill = 填入本局
sheet_scroller = 记分纸
sheet_title = 去波士顿：{ $title }
sheet_name = 姓名
sheet_date = 日期
sheet_winner = 胜者
sheet_example = 示例
sheet_match = 第{ $number }局
sheet_my_turns = 我的回合
sheet_result = { $measure ->
    [total] 目前总数
    [counters] 我失去筹码
   *[other] 我赢了
}
sheet_frames = 有几点就画几个圆点
sheet_print_again = 对局可能需要更多轮。如果不够，请再打印一张。
child_throw = { $keep ->
    [high] 掷{ $dice }颗骰子，留下最大的。再掷剩下的，每次都留下最大的。
   *[low] 掷{ $dice }颗骰子，留下最小的。再掷剩下的，每次都留下最小的。
}
child_one_die = 一颗骰子掷{ $dice }次。
child_score = { $scoring ->
    [addition] 把点数写在方框里。把它们加起来。
   *[multiplication] { $dice ->
        [2] 把点数写在方框里。把它们相乘。
       *[other] 把点数写在方框里。先算括号里的加法，再相乘。
    }
}
child_round = { $keep ->
    [high] 得数最大的赢这一轮。
   *[low] 得数最小的赢这一轮。
}
child_total = { $keep ->
    [high] 把每次的得数加到总数上。总数最大的获胜。
   *[low] 把每次的得数加到总数上。总数最小的获胜。
}
child_race = 把每次的得数加到总数上。看谁先到{ $target }！
child_lives = { $keep ->
    [high] 得数最小的失去一枚筹码。
   *[low] 得数最大的失去一枚筹码。
}
sheet_tie_break = 第{ $round }轮。{ $scores }。

embed_title = { $view ->
    [odds] “去波士顿”的概率
    [rules] “去波士顿”的规则
    [teach] “去波士顿”的教案
   *[play] 玩“去波士顿”
}
frame_name = { $view ->
    [turn] 去波士顿，回合示例
    [chart] 去波士顿，得分图
    [scores] 去波士顿，得分表
    [kept-dice] 去波士顿，留下的骰子表
   *[play] 去波士顿，骰子游戏
}
frame_name_numbered = { $view ->
    [turn] 去波士顿，回合示例{ $number }
    [chart] 去波士顿，得分图{ $number }
    [scores] 去波士顿，得分表{ $number }
    [kept-dice] 去波士顿，留下的骰子表{ $number }
   *[play] 去波士顿，骰子游戏{ $number }
}
embed_on_paper = 去波士顿：{ $address }
