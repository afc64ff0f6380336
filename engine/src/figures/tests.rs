use super::*;
use crate::odds::trial::Trial;
use crate::words::problems;

fn figure(link: &str) -> Result<Figure, String> {
    Figure::read(&Options::parse(link)).map_err(|error| problems::option(&error))
}

fn texts(link: &str) -> Vec<String> {
    let Drawing::Table(table) = figure(link).unwrap().drawing else { panic!("{link}") };
    let line = |row: &Row| row.cells.iter().map(|cell| &*cell.text).collect::<Vec<_>>().join(" ");
    table.rows().map(line).collect()
}

#[test]
fn a_turn_is_worked_under_the_rules_given() {
    for (link, told) in [
        ("throws=462-51-3", "4, 6, 2: keep 6. 5, 1: keep 5. 3: keep 3. 6 + 5 + 3 = 14"),
        ("game=low&throws=462513", "4, 6, 2: keep 2. 5, 1: keep 1. 3: keep 3. 2 + 1 + 3 = 6"),
        ("dice=2&ace=7&scoring=multiplication&throws=613", "6, 1: keep 7. 3: keep 3. 7 × 3 = 21"),
        ("one-die=1&throws=123", "1: keep 1. 2: keep 2. 3: keep 3. 1 + 2 + 3 = 6"),
        ("game=race&bonuses=on&throws=222", "2, 2, 2: three alike. Bonus = 30"),
        ("game=race&bonuses=on&throws=124-55", "1, 2, 4: keep 4. 5, 5: a pair. 4 + 15 = 19"),
    ] {
        let Drawing::Turn(turn) = figure(&format!("view=turn&{link}")).unwrap().drawing else {
            panic!("{link}")
        };
        assert_eq!(turn.in_words(), told);
    }
}

#[test]
fn anything_but_one_whole_turn_is_refused_with_the_count() {
    for (link, count) in [
        ("", "6 faces, not 0"),
        ("throws=642-51", "6 faces, not 5"),
        ("throws=642-51-3-642", "6 faces, not 9"),
        ("game=table&throws=6-1-2-3-642-51-3", "6 faces, not 10"),
        ("dice=4&throws=642-51-3", "10 faces, not 6"),
        ("game=race&bonuses=on&throws=222-51-3", "3 faces, not 6"),
    ] {
        let refusal = figure(&format!("view=turn&{link}")).unwrap_err();
        assert!(refusal.contains("“throws”") && refusal.contains(count), "{refusal}");
    }
}

#[test]
fn kept_dice_are_exact() {
    let standard = texts("view=kept-dice");
    assert_eq!(standard[6..], ["6 91/216 11/36 1/6", "Mean 119/24 161/36 7/2"]);
    assert_eq!(texts("view=kept-dice&keep=low")[1], "1 91/216 11/36 1/6");
    assert_eq!(texts("view=kept-dice&ace=7&dice=2")[6..], ["7 11/36 1/6", "Mean 197/36 9/2"]);
    assert_eq!(texts("view=kept-dice&one-die=1")[7], "Mean 7/2 7/2 7/2");
    let bonuses = texts("view=kept-dice&game=race&bonuses=on");
    assert_eq!(bonuses[6..], ["6 90/216 10/36 1/6", "Bonus 6/216 6/36 –", "Mean 5 14/3 7/2"]);
}

#[test]
fn a_mark_gives_its_chance() {
    for (mark, note) in [
        ("", "A turn scores 12.93 on average."),
        ("18", "A score of 18: 2.1%, about 1 in 47."),
        ("3", "A score of 3: <0.1%, about 1 in 46,656."),
        ("15-99", "A score of 15 to 99: 28.0%, about 1 in 3.6."),
        ("4-18", "A score of 4 to 18: >99.9%."),
        ("3-18", "A score of 3 to 18 is certain."),
        ("19", "A score of 19 cannot be made under these rules."),
    ] {
        assert_eq!(figure(&format!("view=chart&mark={mark}")).unwrap().note, note);
    }
    assert!(figure("view=scores&mark=best").unwrap_err().contains("“mark” takes a score"));
}

#[test]
fn every_chart_stays_in_its_plot_and_has_labels() {
    for rules in
        ["", "dice=2&keep=low", "dice=4&ace=7&scoring=multiplication", "game=race&bonuses=on"]
    {
        let Drawing::Chart(chart) =
            figure(&format!("view=chart&mark=0-255&{rules}")).unwrap().drawing
        else {
            panic!("{rules}")
        };
        let (left, width) = chart.marked_span().unwrap();
        assert!(left.abs() < 1e-9 && (width - 100.0).abs() < 1e-9, "{rules}");
        assert!(
            chart.bars.iter().all(|bar| (0.0..100.0).contains(&chart.level(bar.chance.unwrap())))
        );
        assert!((2..=5).contains(&chart.grid().len()), "{rules}");
        assert!((5..=17).contains(&chart.labelled_scores().count()), "{rules}");
    }
}

fn chart(link: &str) -> Chart {
    let Drawing::Chart(chart) = figure(&format!("view=chart&{link}")).unwrap().drawing else {
        panic!("{link}")
    };
    chart
}

#[test]
fn plain_dice_are_counted_as_one_throw_under_the_same_scoring() {
    let chances: Vec<f64> =
        chart("compare=plain").bars.iter().map(|bar| 216.0 * bar.plain.unwrap()).collect();
    let ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
    assert!(chances.iter().map(|ways| ways.round() as u32).eq(ways));
    for (rules, means) in [
        ("", "12.93 on average, and 10.50"),
        ("keep=low", "8.07 on average, and 10.50"),
        ("dice=2&ace=7", "9.97 on average, and 9.00"),
        ("scoring=multiplication", "33.01 on average, and 24.50"),
    ] {
        assert!(
            figure(&format!("view=chart&compare=plain&{rules}")).unwrap().note.contains(means),
            "{rules}"
        );
    }
    let marked = figure("view=chart&compare=plain&mark=15-18").unwrap().note;
    assert_eq!(marked, "A score of 15 to 18: 28.0%, about 1 in 3.6. With no keeping: 9.3%.");
    // With bonuses, each way can make scores that the other cannot.
    let bonuses = chart("compare=plain&game=race&bonuses=on").bars;
    let [first, last] = [bonuses[0], bonuses[bonuses.len() - 1]]
        .map(|bar| (bar.score, bar.chance > Some(0.0), bar.plain > Some(0.0)));
    assert_eq!([first, last], [(3, false, true), (30, true, false)]);
    assert_eq!(figure("view=scores&compare=plain"), figure("view=scores"));
}

#[test]
fn the_axis_and_both_rows_are_in_one_unit() {
    let read = |times| {
        let mut trial = Trial::default();
        [12, 13, 13, 18].into_iter().for_each(|score| trial.add(score, times));
        let chart = chart("").beside(&trial);
        let rows = chart
            .value_rows()
            .into_iter()
            .map(|row| format!("{} {} {}", row.heading, row.values[0][0], row.values[10][0]));
        let axis: Vec<String> = chart.grid().into_iter().map(|line| line.1).collect();
        [axis.join(" ")].into_iter().chain(rows).collect::<Vec<_>>()
    };
    assert_eq!(read(1), ["1 2", "Thrown 0 2", "Expected ≈0 0.6"]);
    assert_eq!(read(250), ["200 400", "Thrown 0 500", "Expected ≈0 156"]);
    assert_eq!(read(25_000), ["20% 40%", "Thrown % 0.0 50.0", "Expected % ≈0 15.6"]);
}

#[test]
fn guesses_are_no_part_of_the_data() {
    let (plain, guessed) = (chart(""), chart("").with_guesses(&[18; 40]));
    assert_eq!((guessed.scale, guessed.turns, guessed.grid()), (plain.scale, 0, plain.grid()));
    assert_eq!(guessed.without_chances().in_words(), "18 (40 guesses)");
}
