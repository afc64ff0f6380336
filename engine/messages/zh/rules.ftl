rules_description = 骰子游戏“去波士顿”（Going to Boston）的玩法，附回合图解、各种变体、常见问题解答和历史。
rules_play = 开始玩
rules_first_throw = 掷三颗骰子，留下最大的。
rules_second_throw = 掷另外两颗，留下较大的。
rules_last_throw = 掷最后一颗，把三颗相加。
rules_winning = 得分最高者赢得本轮，五轮中赢得最多者获胜。<b>逐步查看这个回合</b>。
rules_match = 一场完整的对局
rules_equipment = 需要三颗骰子、纸和笔，也可以用骰盅。按顺时针方向轮流，每人掷一回合为一轮。一回合可得3到18点。如果两颗骰子并列最大，只留一颗。
rules_classic = 在与电脑的经典对局中，你先手，一轮打平则无人得分。赢的轮数相同时，总点数高者获胜；总点数也相同则为平局。

rules_questions = 常见问题
ask_luck = 全凭运气吗？
answer_luck = 是的。留哪颗骰子由规则决定，所以没有技术高低之分。孩子和大人的机会完全一样；除了立即结束的竞速，先手也没有优势。
ask_highest = 最高能得多少点？
answer_highest = 18点，即三个6，大约47个回合出现一次。用乘法则是 { $product }。最低是3点，需要连续掷出六个1。一般的回合约得13点。
ask_tied_dice = 两颗骰子并列最大怎么办？
answer_tied_dice = 留下其中一颗，另一颗和其余的一起再掷。三个6也是如此。
ask_tied_players = 两人打平怎么办？
answer_tied_players = 请在开始前约定。在我们的多人对局中，两人各再掷一回合。这一轮也可以不计分、平分，或累积给下一位胜者。
ask_how_many = 可以几个人玩？
answer_how_many = 两人以上，四人以上最好。这里一桌最多可坐40人，任何座位都可以交给电脑。
ask_other_names = 它还有别的名字吗？
answer_other_names = 英文叫 Going to Boston，也叫 Yankee Grab、Newmarket 或 Going to Town。

rules_ways_to_throw = 变体：其他掷法
rules_ways_to_win = 变体：其他获胜方式
rules_about_playing = “玩这个”会开始一场与电脑的对局。想和朋友玩，请到“玩法”中选择。
play_this = 玩这个
play_this_named = 玩这个：{ $title }
variant_title = { $variant ->
    [one-die] 每次一颗
    [bonuses] 有奖励的竞速
    [two-dice] 两颗骰子
    [four-dice] 四颗骰子
    [at-once] 先到即胜
    [split] 平分积分
   *[rotate] 轮流先手
}
variant_about = { $variant ->
    [multiplication] 留下的前两颗相加，再乘以第三颗：2到72点。
    [low] 留下最小的骰子，得分越低越好。
    [ace-seven] 挑选和计分时，1点都算7点。在比小中，它因此成了最差的骰子。†
    [one-die] 一颗骰子掷三次，每次都留下。平均得10.5点，而通常接近13点，也没有奖励，适合大人让着孩子时用。†
    [bonuses] 第一掷是三同，本回合以30点结束。第二掷是对子，本回合以留下的第一颗加15点结束。†
    [two-dice] 只掷两次，数也小，适合初学者。
    [four-dice] 共掷四次。用乘法时，把最后一颗之外的相加，再乘以最后一颗。†
    [chase] 由电脑先手的经典对局，这样每轮的最后一颗骰子都由你来掷。
    [table] 四人以上。掷骰决定先手，一轮打平则加掷，对局战平则加赛一轮。
    [running-total] 每轮不计积分，五轮后总点数最高者获胜。
    [race] 得分不断累加，直到有人达到100。这一轮要掷完，†否则先手会赢得大多数竞速。
    [at-once] 课堂练习纸上的玩法：有人达到100就立即结束，即使本轮尚未掷完。
    [lives] 每人三枚筹码，每轮得分最差者失去一枚。并列最差则加掷。†
    [carry-over] 打平那一轮的积分累积给下一位单独获胜的人。最后一轮打平则重掷，以决出累积分的归属。†
    [split] 打平的玩家平分本轮的一分。
    [rotate] 每轮由左边的下一位玩家先手。
    [best-of-five] 两人对局，先赢三轮者获胜。
    [best-of-seven] 同上，先赢四轮者获胜。
   *[single-turn] 每人一回合就定胜负。
}

rules_slips = 常见错误
slip_not_highest = 留下的不是最大的骰子。
slip_both = 把点数相同的两颗都留下。
slip_thrown_again = 把已留下的骰子拿起来再掷。
slip_multiplying = 把三颗都相乘。只有最后一颗是乘数。
slip_bonus = 索要事先没有约定的奖励。
slip_ties = 还没说好打平怎么算就开始。
rules_leaning_die = 实体骰子斜靠着或掉下桌子时，只重掷这一颗。†

rules_glossary = 术语
term_turn = 回合
means_turn = 一位玩家的几次投掷，最后得出一个得分。
means_stage = { $stage ->
    [roll-off] 每人掷一颗，决定谁先手。任何变体都是点数最大者胜，并列最大的再掷。†
    [tie-break] 只由打平的玩家再掷一回合，直到决出一人。不计入任何总数。†
    [extra-round] 为整场对局进行的加掷。
   *[round] 每位未出局的玩家各掷一回合。
}
means_grand_total = 一位玩家各轮得分之和。
term_pot = 累积分
means_pot = 打平各轮的积分，等待有人赢走。积分、累积分和筹码只用来计分，不涉及金钱。
term_ace = 幺点、点数
means_ace = 只有一个点的那一面；骰子上的圆点数。

rules_history = 历史
history_known = 这是一种传统游戏，发明者不详，也没有管理机构。据我们所知，最早的记载见于约翰·内维尔·马斯基林讲作弊手法的书 <b>Sharps and Flats</b>（1894年），书中称之为“Yankee-grab or Newmarket”。他还提到殖民地把1点算作7点、每次只掷一颗的玩法，以及一种叫“dispatcher”的作弊骰子。
history_unknown = 关于它起源于十八世纪或与波士顿有关的说法，都找不到出处。淘汰赛、比小和一回合定胜负是现代的民间玩法。
rules_own_ruling = † 规则书未作说明之处，由我们自行规定。
