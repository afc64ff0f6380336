figure = 图示
figure_turn = 一个回合
figure_whose_turn = { $who }的回合
figure_scores = 每种得分的概率
figure_kept_dice = 每一掷留下的骰子
figure_in_game = 去波士顿：{ $title }
figure_with_sum = 去波士顿：{ $title }，{ $sum }
turn_rules_one_die = { $scoring ->
    [addition] { $dice }颗骰子，每次一颗，相加。
   *[multiplication] { $dice }颗骰子，每次一颗，乘以最后一颗。
}
turn_rules = { $keep ->
    [high] { $scoring ->
        [addition] { $dice }颗骰子，留下最大的，相加。
       *[multiplication] { $dice }颗骰子，留下最大的，乘以最后一颗。
    }
   *[low] { $scoring ->
        [addition] { $dice }颗骰子，留下最小的，相加。
       *[multiplication] { $dice }颗骰子，留下最小的，乘以最后一颗。
    }
}
turn_rules_bonuses = 有奖励。

throws = 各次投掷
caption_keep = 留{ $pips }
caption_three_alike = 三同
caption_pair = 对子
throw_told = { $faces }：{ $caption }。
bonus_sum = 奖励 = { $score }
play_turn = 演示这个回合

chart_label = 条形图。{ $bars }
chart_of_scores = 得分的条形图。{ $bars }
chart_of_kept_die = 留下的骰子的条形图。{ $bars }
bar_chance = { $score }：{ $chance }
bar_thrown = { $score }：掷出{ NUMBER($times) }次
bar_chance_and_thrown = { $score }：{ $chance }，掷出{ NUMBER($times) }次（期望{ $expected }次）
bar_with_plain = { $bar }（不留骰子时{ $chance }）
bar_with_guesses = { $bar }（{ $guesses }个猜测）
row_exact = 游戏%
row_plain = 一次%
row_thrown = { $is_in_turns ->
    [on] 实际
   *[off] 实际%
}
row_expected = { $is_in_turns ->
    [on] 期望
   *[off] 期望%
}
row_guesses = 猜测
mean_line = 平均 { $mean }
key_game = 游戏的回合
key_plain = 只掷一次，不留骰子
exact = 精确值
score = 得分
ways = 情况数
ways_of = 共{ NUMBER($outcomes) }种
chance = 概率
or_better = 或更好
kept = 留下
bonus = 奖励
mean = 平均数
throw_number = 第{ $number }掷
kept_dice_note = 分数统计了骰子落下的所有情况。
kept_dice_note_bonuses = 得到奖励时不留骰子，不计入平均数。
mean_score = 每回合平均得{ $mean }点。
mean_score_and_plain = 每回合平均得{ $mean }点，不留骰子时为{ $plain }点。

score_range = { $from }到{ $to }
marked_impossible = 按这些规则不可能得{ $scores }点。
marked_certain = 一定会得{ $scores }点。
marked_likely = 得{ $scores }点：{ $chance }。
marked_one_in = 得{ $scores }点：{ $chance }，约{ $one_in }次中有1次。
marked_plain = 不留骰子时：{ $chance }。
marked_unrevealed = 得{ $scores }点：可能性有多大？
marked_so_far = 目前：{ NUMBER($turns) }次中有{ NUMBER($times) }次，即{ $share }。
marked_against = 目前：{ NUMBER($turns) }次中有{ NUMBER($times) }次，期望{ $expected }次。
mark_advice = 点按一个得分，或拖过几个得分，即可标出。
mark_group = 要标出的得分
mark_from = 从
mark_to = 到

reveal_switch = 显示精确答案
scores_unrevealed = 一个回合的得分
key_exact = { $has_turns ->
    [on] <b>期望</b>，平均 { $mean }
   *[off] <b>精确值</b>，平均 { $mean }
}
key_thrown = <b>{ $turns }</b>，平均 { $mean }
key_guesses = <b>{ $guesses }个猜测</b>
predict_on_chart = 哪个得分出现得最多？
guess_advice = 每有一个猜测，就点按那个得分。
guess_latest = 上一个猜测是{ $score }。
guesses_full = 猜测已达上限：{ $most }个。
guess_box = 猜测
guess_add = 添加
guess_undo = 撤销
guesses_clear = 清空
guesses_take = 收集猜测
mark_instead = 标出得分
try_it = 试一试
source_thrown = 在这里掷
source_match = 本局
source_class = 全班得分
throw_turns = 掷{ NUMBER($turns) }次
last_turn = 上一个回合
match_has_no_turn = 本局还没有完成的回合。先玩一会儿再来吧。
match_has_other_rules = 本局没有按此图规则投掷的回合。
match_every_turn = 本局所有完成的回合，不论是谁掷的。
match_some_turns = 只含投掷方式与此图相同的座位，其他座位不计。
class_scores_box = 实体骰子的得分
class_scores_hint = 输入或粘贴列表、表格或频数表
scores_cannot_be_made = 按这些规则不可能得到{ $scores }。
other_scores_kept = 其他得分已保留。
words_left_out = 已忽略文字：{ $words }。
tally = 频数表
tally_caption = 已掷的回合
tally_times = 次数
tally_share = 频率
tally_expected = 期望次数
change_rules = 更改规则
play_these_rules = 按这些规则玩
odds_for = 查看谁的概率

averages = 一个回合的统计量
median = 中位数
mode = 众数
deviation = 标准差
best = 最好
worst = 最差
kept_dice_one_die = 每次只掷一颗时无从挑选，每个点数的可能性都相同。
kept_dice_choice = { $keep ->
    [high] 可供挑选的骰子越多，留下的那颗往往越大。
   *[low] 可供挑选的骰子越多，留下的那颗往往越小。
}
kept_die_of_throw = 第{ $number }掷，{ $dice }颗骰子
kept_dice_scroller = 用分数表示留下的骰子
why_mean_with_bonuses = 奖励会结束回合，所以每种奖励和每个平均数都要按出现的概率计算：
why_mean = { $scoring ->
    [addition] 一个回合是把留下的骰子相加，所以它的平均数就是各颗的平均数相加：
   *[multiplication] 各次投掷互不影响，所以像用骰子算得分一样，用各个平均数就能算出回合的平均数：
}
two_dice_title = { $keep ->
    [high] 为什么两颗中较大的那颗更好
   *[low] 为什么两颗中较小的那颗更好
}
two_dice_about = { $keep ->
    [high] 两颗骰子有36种等可能的结果。每格显示其中较大的一颗。指向一格看看。
   *[low] 两颗骰子有36种等可能的结果。每格显示其中较小的一颗。指向一格看看。
}
two_dice_about_ace = { $keep ->
    [high] 两颗骰子有36种等可能的结果。每格显示其中较大的一颗，1点算7点。指向一格看看。
   *[low] 两颗骰子有36种等可能的结果。每格显示其中较小的一颗，1点算7点。指向一格看看。
}
two_dice_about_bonuses = 两颗骰子有36种等可能的结果。每格显示其中较大的一颗，对子显示为 =。指向一格看看。
two_dice_grid = 两颗骰子的36种结果
two_dice_first = 第一颗
two_dice_keep = { $first }和{ $second }：留下{ $kept }
two_dice_pair = { $first }和{ $second }：对子
two_dice_ways = <b>36种结果中有{ $ways }种留下{ $kept }。</b>即{ $chance }。只掷一颗时，36次中有6次，即{ $alone }。
two_dice_pairs = <b>36种结果中有{ $ways }种是对子。</b>即{ $chance }。对子得奖励分，不留骰子。
head_to_head = 一对一
head_to_head_alike = 两位玩家各掷一回合相比。
head_to_head_unlike = { $has_one_die ->
    [on] 各掷一回合：{ $who }（每次一颗）对{ $rival }（全部骰子）。
   *[off] 各掷一回合：{ $who }（全部骰子）对{ $rival }（每次一颗）。
}
win = 胜
tie = 平
lose = 负
tied_round_worst = { $players }人的一轮中出现并列最差
tied_round_best = { $players }人的一轮中出现并列最佳
tie_among_rounds = { $players }人都在场的{ $rounds }轮中至少一轮打平
tie_in_match_of = { $rounds }轮的对局中至少一轮打平
tie_in_match = 一场对局中至少一轮打平
every_score = 所有得分
how_scores_fare = 每种得分的胜负
ways_out_of = 情况数（共{ NUMBER($outcomes) }种）
that_or_better = 该得分或更好
score_wins = 胜
score_ties = 平
score_loses = 负
about_rivals = 胜、平、负是指在一轮中对阵另外{ $rivals }人：独占最佳、并列最佳或被超过。
