//! Lists and tables as people really paste them, each with the seats or the scores that it means.

use proptest::prelude::*;

use super::scores::{self, ScoreList};
use super::*;
use crate::testing::properties::seeded;

const CLASS: [&str; 3] = ["Jo Okafor", "Kit Lind", "Jo Tan"];

/// `⇥` is a tab, and ` / ` a new line.
fn written(text: &str) -> String {
    text.replace('⇥', "\t").replace(" / ", "\n")
}

/// Whether they are taken at once, and the names that the first ticks give.
fn names_in(text: &str) -> (bool, Vec<String>) {
    match names::read(&written(text), 40).unwrap() {
        Pasted::Plain(names) => (true, names),
        Pasted::Table(table, ticks) => (false, names::chosen(&table, &ticks)),
    }
}

fn is_sum_of_three(score: u8) -> bool {
    (3..=18).contains(&score)
}

fn scores_in(text: &str) -> (bool, ScoreList) {
    match scores::read_pasted(&written(text), &is_sum_of_three).unwrap() {
        Pasted::Plain(list) => (true, list),
        Pasted::Table(table, ticks) => {
            (false, scores::chosen(&table, &ticks, &is_sum_of_three).unwrap())
        }
    }
}

/// Tries every case, so that one failure does not hide the others.
fn expect<T: PartialEq + std::fmt::Debug>(cases: &[&str], read: impl Fn(&str) -> T, right: T) {
    let wrong = cases.iter().map(|text| (text, read(text))).filter(|(_, got)| *got != right);
    let wrong: Vec<String> =
        wrong.map(|(text, got)| format!("{text:?}\n    gave {got:?}")).collect();
    assert!(wrong.is_empty(), "not {right:?}:\n{}", wrong.join("\n"));
}

fn expect_names(cases: &[&str], is_plain: bool, names: &[&str]) {
    expect(cases, names_in, (is_plain, names.iter().map(|name| name.to_string()).collect()));
}

fn expect_scores(cases: &[&str], is_plain: bool, scores: &[u8]) {
    let read = |text: &str| {
        let (is_plain, list) = scores_in(text);
        (is_plain, list.scores, list.refused)
    };
    expect(cases, read, (is_plain, scores.to_vec(), Vec::new()));
}

#[test]
fn a_plain_list_of_names_is_taken_at_once_however_it_was_written() {
    let lists = [
        "Ada Byron\nBen\n李",
        "Ada Byron\r\nBen\r\n\r\n李\r\n",
        "\u{feff}Ada Byron\tBen\t李",
        "Ada Byron, Ben,李,",
        "Ada Byron; Ben、李",
        "Ada Byron,\n Ben,\n\u{a0}李\n",
        "Ada Byron, Ben,\n李",
        "1. Ada Byron\n2. Ben\n10.李",
        "1) Ada Byron, 2) Ben, (3) 李",
        "1 Ada Byron\n2 Ben\n3 李",
        "1 - Ada Byron\n2 – Ben\n#3 李",
        "1.\tAda Byron\n2.\tBen\n\t\n3.\t李",
        "• Ada Byron\n- Ben\n\u{f0b7}\t李",
        "\"Ada Byron\",\"Ben\",“李”",
        "Ada Byron\t\nBen\t\n李\t",
    ];
    assert!(lists.iter().all(|text| names::is_list(text)));
    expect_names(&lists, true, &["Ada Byron", "Ben", "李"]);
    expect_names(&["Ada /  / Ben / Cy / Dee Fox"], true, &["Ada", "Ben", "Cy", "Dee Fox"]);
    expect_names(
        &["1. Ada Byron /  / 2. Ben / 3. Cy / 4. Dee"],
        true,
        &["Ada Byron", "Ben", "Cy", "Dee"],
    );
    expect_names(&["\"Okafor, Jo\" / \"Lind, Kit\" / \"Tan, Jo\""], true, &CLASS);
}

#[test]
fn what_is_part_of_a_name_stays() {
    for names in [
        &["Player 1", "50 Cent", "Anne-Marie", "O'Neil", "Julia 2", "J. R.", "😀"][..],
        &["Mary Jane", "Ben", "Cy", "Dee", "Ludwig van Beethoven"],
        &["ada", "ben", "mary jane"],
        &["R2D2", "C3PO"],
        &["7", "23"],
        &[],
    ] {
        expect_names(&[&(names.join("\n") + "\n")], true, names);
    }
}

#[test]
fn a_register_gives_whole_names_and_nothing_else() {
    expect_names(
        &["Student,ID / \"Okafor, Jo\",501 / \"Okafor, Kit\",502"],
        false,
        &["Jo Okafor", "Kit Okafor"],
    );
    expect_names(&["Jo⇥Okafor / Jo⇥Lind"], false, &["Jo Okafor", "Jo Lind"]);
    expect_names(
        &[
            "Preferred name⇥Surname / Jo⇥Okafor / Kit⇥Lind",
            "Vorname;Nachname;Klasse / Jo;Okafor;4b / Kit;Lind;4b",
            "Jo⇥Okafor⇥4⇥Oak / Kit⇥Lind⇥4⇥Oak",
            "Okafor, Jo <jo@school.example>; Lind, Kit <kit@school.example>",
            "\"Okafor, Jo\" <jo@school.example>, Kit Lind <kit@school.example>",
            "Okafor, Jo; Lind, Kit",
            "Okafor, Jo / Lind, Kit",
            "Class 4B / Jo Okafor / Kit Lind",
            "Student,ID,Quiz / \"    Points Possible\",,10 / \"Okafor, Jo\",501,8 / \"Lind, Kit\",502,10",
        ],
        false,
        &CLASS[..2],
    );
    expect_names(
        &[
            "Jo⇥Okafor / Kit⇥Lind / Jo⇥Tan",
            "1⇥Jo⇥Okafor⇥04/05/2019 / 2⇥Kit⇥Lind⇥ / 3⇥Jo⇥Tan⇥12/11/2018",
            "Prénom;Nom;Né le / Jo;Okafor;04.05.2019 / Kit;Lind;01.02.2019 / Jo;Tan;12.11.2018",
            "Class 4 / First name,Surname,House / Jo,Okafor,Red / Kit,Lind, / Jo,Tan,Red",
            "First name, Last name / Jo, Okafor / Kit, Lind / Jo, Tan",
            "Oak class register,,, / Teacher:,Ms Hall,, / ,,, / No.,Pupil,Sex,Born / 1,Jo Okafor,F,2019-05-04 / 2,Kit Lind,M,2019-02-01 / 3,Jo Tan,M,2018-11-12",
            "Oak Class / Jo⇥Okafor / Kit⇥Lind / Jo⇥Tan",
            "Last Name,First Name,Email Address,Quiz 1,Quiz 2 / Date,,,3 Dec,10 Dec / Points,,,100,20 / Class Average,,,80.3,15 / Okafor,Jo,jo.okafor@school.example,90,15 / Lind,Kit,klind@school.example,71,12 / Tan,Jo,jo.tan@school.example,80,18",
            "Pupil⇥Quiz 1⇥Quiz 2 / Points Possible⇥10⇥20 / Jo Okafor⇥8⇥17 / Kit Lind⇥10⇥12 / Jo Tan⇥7⇥19 / Average⇥8.3⇥16",
            "Username,Pupil,Mark / jokafor,Jo Okafor,7 / klind,Kit Lind,9 / jtan,Jo Tan,absent",
            "ID⇥First⇥Middle⇥Last / S101⇥Jo⇥⇥Okafor / S102⇥Kit⇥Ray⇥Lind / S103⇥Jo⇥⇥Tan",
            "Pupil⇥3/12⇥4/12 / Jo Okafor⇥P⇥A / Kit Lind⇥P⇥P / Jo Tan⇥L⇥P",
            "Timestamp,Email Address,Who are you?,Your score / 3/12/2026 10:05:14,a@school.example,Jo Okafor,14 / 3/12/2026 10:05:20,b@school.example,Kit Lind,12 / 3/12/2026 10:06:01,c@school.example,Jo Tan,9",
            "Student,ID,Class, / \"Okafor, Jo\",501,4B, / \"Lind, Kit\",502,4B, / \"Tan, Jo\",503,4B,",
            "Student,ID,Class / Jo⇥Okafor,501,4B / Kit Lind,502,4B / Jo Tan,503,4B",
            "Okafor, Jo⇥away / Lind, Kit / Tan, Jo",
            "Pupil,Email,Mark > 5 / Jo Okafor,a@school.example,7 / Kit Lind,b@school.example,9 / Jo Tan,c@school.example,6",
            "Okafor, Jo;501 / Lind, Kit;502 / Tan, Jo;503",
            "Student,ID / Okafor, Jo,501 / Lind, Kit,502 / Tan, Jo,503",
            "Points Possible / Okafor, Jo / Lind, Kit / Tan, Jo",
            "| Pupil | Year | / |---|---| / | Jo Okafor | 4 | / | Kit Lind | 4 | / | Jo Tan | 5 |",
            "Jo Okafor    4B / Kit Lind     4B / Jo Tan       4C",
            "Jo Okafor jo@school.example / Kit Lind kit@school.example / Jo Tan tan@school.example",
            "Name / Jo Okafor / Kit Lind / Jo Tan",
            "Student / Jo Okafor / Kit Lind / Jo Tan",
            "First⇥Last⇥Parent / Jo⇥Okafor⇥Ann Okafor / Kit⇥Lind⇥Per Lind / Jo⇥Tan⇥Li Tan",
            "Players: / Jo Okafor / Kit Lind / Jo Tan",
            "Oak Class /  / Jo Okafor / Kit Lind / Jo Tan",
            "Jo Okafor / Kit Lind / Jo Tan / 3 pupils",
            "Jo Okafor, Kit Lind / Jo Tan",
        ],
        false,
        &CLASS,
    );
    expect_names(&["Name⇥Note / Jo⇥Works hard in class / Kit⇥Needs help"], false, &["Jo", "Kit"]);
    expect_names(&["Ada / Ben⇥Cy"], false, &["Ada", "Ben", "Cy"]);
    expect_names(&["OKAFOR⇥Jo / LIND⇥Kit"], false, &["Jo OKAFOR", "Kit LIND"]);
    expect_names(&["1⇥Ada⇥Byron / 2⇥Ben⇥Okri / 3⇥李⇥"], false, &["Ada Byron", "Ben Okri", "李"]);
    expect_names(
        &["Ada, Ben, Cy / Dee, Eve", "Players: / Ada, Ben, Cy, Dee, Eve", "Ada / Ben⇥Cy⇥Dee⇥Eve"],
        false,
        &["Ada", "Ben", "Cy", "Dee", "Eve"],
    );
}

/// A class in the order of its surnames, with two called Jo.
fn pupils() -> Vec<(usize, &'static str, &'static str)> {
    let firsts = "Maya Jo Omar Lena Kit Ravi Jo Noor Sam Ines Theo Zara".split(' ');
    let lasts = "Abara Bell Chen Diaz Evans Fox Gray Hale Ito Khan Lind Moss".split(' ');
    (0..).zip(firsts.zip(lasts)).map(|(place, (first, last))| (place, first, last)).collect()
}

/// Each sheet is its top, a row for every pupil, and its foot. In a row F and L are the names, N is
/// the pupil's number, M a mark, S a score, A, B and C the dice that make it, and H a house.
fn sheets(sheets: &[(&str, &str, &str)]) -> Vec<String> {
    let sheet = |&(top, row, foot): &(&str, &str, &str)| {
        let rows = pupils().into_iter().map(|(place, first, last)| {
            let [a, b, c] = dice_of(place);
            let numbers = [
                ("N", place + 1),
                ("M", place * 7 % 10),
                ("S", a + b + c),
                ("A", a),
                ("B", b),
                ("C", c),
            ];
            let words = [("F", first), ("L", last), ("H", ["Red", "Blue", "Green"][place % 3])];
            let row = numbers.iter().fold(row.to_string(), |row, (mark, number)| {
                row.replace(&format!("{{{mark}}}"), &number.to_string())
            });
            words.iter().fold(row, |row, (mark, word)| row.replace(&format!("{{{mark}}}"), word))
        });
        let lines: Vec<String> =
            [top.into()].into_iter().chain(rows).chain([foot.into()]).collect();
        lines.join("\n")
    };
    sheets.iter().map(sheet).collect()
}

fn dice_of(place: usize) -> [usize; 3] {
    [6 - place * place % 3, 6 - place * 3 % 5, 1 + place * 5 % 6]
}

#[test]
fn a_whole_class_is_seated_from_any_ordinary_sheet() {
    let sheets = sheets(&[
        (
            "Student,ID,SIS Login ID,Section,Quiz (101),Current Score / ,,,,Manual Posting, /     Points Possible,,,,10.00,(read only)",
            "\"{L}, {F}\",50{N},{F}{N}@school.example,4B,{M}.00,{M}0",
            "",
        ),
        (
            "Last Name,First Name,Email Address,Quiz,Essay / Date,,,3 Dec 2026,10 Dec 2026 / Points,,,10,20 / Class Average,,,4.5,12.1",
            "{L},{F},{F}.{L}@school.example,{M},{S}",
            "",
        ),
        ("Pupil⇥Quiz / Points Possible⇥10", "{F} {L}⇥{M}", "Class Average⇥4.3"),
        ("Pupil⇥Quiz⇥Test / Max⇥10⇥18", "{F} {L}⇥{M}⇥{S}", "Average⇥4.3⇥13 / Highest⇥9⇥18"),
        (
            "Oak Primary School / Year 4 register /  / No⇥Forename⇥Surname⇥House⇥DOB",
            "{N}⇥{F}⇥{L}⇥{H}⇥0{A}/0{C}/2018",
            "Total: 12",
        ),
        ("House;Vorname;Nachname", "{H};{F};{L}", ""),
        ("Nombre,Apellido,Curso", "{F},{L},4º B", ""),
        ("Prénom⇥Nom⇥Courriel", "{F}⇥{L}⇥e{N}@ecole.example", ""),
        ("", "{F}⇥{L}⇥4⇥Oak", ""),
        ("", "{N}⇥{L}, {F}⇥{H}", ""),
        ("Class 4B", "{L}, {F}", ""),
        ("Period 3 - Maths", "{N}. {F} {L}", ""),
        ("Class 4B", "{F} {L}", "12 pupils"),
        ("Timestamp,Your name,Your score", "3/12/2026 10:0{M}:1{A},{F} {L},{S}", ""),
        ("Student⇥Parent⇥Phone", "{F} {L}⇥Mrs {L}⇥07700 900{N}", ""),
        ("Student ID,Student,Grade,Teacher", "S10{N},\"{L}, {F}\",4,Ms Hall", ""),
        ("Teacher,Student,Grade", "Ms Hall,{F} {L},4", ""),
        ("To:", "{L}, {F} <{F}{N}@school.example>;", ""),
    ]);
    let class: Vec<String> =
        pupils().iter().map(|(_, first, last)| format!("{first} {last}")).collect();
    expect(&sheets.iter().map(String::as_str).collect::<Vec<_>>(), names_in, (false, class));
}

#[test]
fn a_whole_class_is_plotted_from_any_ordinary_sheet() {
    let sheets = sheets(&[
        (
            "Timestamp,Email Address,Your name,Your score",
            "3/12/2026 10:0{M}:1{A},{F}{N}@school.example,{F} {L},{S}",
            "",
        ),
        ("\"Timestamp\",\"Score\"", "\"2026/12/03 10:0{M}:1{A} AM GMT+1\",\"{S}\"", ""),
        (
            "ID⇥Start time⇥Completion time⇥Email⇥Name⇥Total points⇥What did you score?",
            "{N}⇥12/3/26 10:0{M}:01⇥12/3/26 10:1{M}:45⇥anonymous⇥⇥0⇥{S}",
            "",
        ),
        ("Name⇥Die 1⇥Die 2⇥Die 3⇥Total", "{F}⇥{A}⇥{B}⇥{C}⇥{S}", "Mean⇥5.3⇥4.2⇥3.5⇥13"),
        ("Name,Total,First,Second,Third", "{F},{S},{A},{B},{C}", ""),
        (
            "Grade 5 Period 3 / No.⇥Pupil⇥Age⇥Group⇥Score",
            "{N}⇥{F} {L}⇥10⇥{C}⇥{S}",
            "Class average⇥⇥⇥⇥13",
        ),
        ("Schüler;Datum;Punkte", "{F};03.12.2026;{S}", "Summe;;156"),
        ("Student ID,Score", "50{N},{S}", ""),
        ("", "{A}⇥{B}⇥{C}⇥{S}", ""),
        ("", "{N}⇥{S}", ""),
        ("Grade 5 Period 3", "{N}. {F} {S}", "Class average 13"),
        ("Results 3/12/2026", "{F} - {S}", "Average: 13"),
        ("", "{F}: {A} + {B} + {C} = {S}", ""),
        ("", "{F} {A} {B} {C} {S}", ""),
        ("", "10:0{M}:1{A} From {F} {L} to Everyone: {S}", ""),
        ("", "[03/12/2026, 10:0{M}:1{A}] {F} {L}: I got {S}", ""),
        ("", "{F} {L} 10:0{M} AM / {S}", ""),
    ]);
    let scores = (0..12).map(|place| dice_of(place).iter().sum::<usize>() as u8).collect();
    let read = |text: &str| scores_in(text).1.scores;
    expect(&sheets.iter().map(String::as_str).collect::<Vec<_>>(), read, scores);
}

#[test]
fn a_pupil_is_not_taken_for_a_summary() {
    expect_names(
        &[
            "Pupil,Mark / Jo Okafor,10 / Kit Lind,8 / Jo Tan,9",
            "Pupil,ID,Quiz 1,Quiz 2 / Jo Okafor,501,10,20 / Kit Lind,502,8,12 / Jo Tan,,,",
            "Pupil,Quiz 1,Quiz 2 / Jo Okafor,, / Kit Lind,8,12 / Jo Tan,9,14",
        ],
        false,
        &CLASS,
    );
    expect_scores(&["Jo 14 / Kit 12 / Cy 13"], false, &[14, 12, 13]);
}

#[test]
fn what_is_not_guessed_is_one_change_away() {
    let Ok(Pasted::Table(table, ticks)) = names::read("Ada, Ben\nCy, Dee", 40) else { panic!() };
    let with = |layout| names::chosen(&table, &Ticks { layout, ..ticks.clone() });
    assert_eq!(with(Layout::NameInEachCell), ["Ada", "Ben", "Cy", "Dee"]);
    assert_eq!(with(Layout::OneName), ["Ada Ben", "Cy Dee"]);

    let Ok(Pasted::Table(table, ticks)) = scores::read("12\t4\n13\t6", &is_sum_of_three) else {
        panic!()
    };
    let as_scores = scores::chosen(&table, &Ticks { how_many: None, ..ticks }, &is_sum_of_three);
    assert_eq!(as_scores.unwrap().scores, [12, 4, 13, 6]);
}

#[test]
fn a_plain_list_of_scores_is_taken_at_once_however_it_was_written() {
    let lists = [
        "14 12 9 18",
        "14,12,9,18,",
        " 14 ;12;  9 ; 18 ",
        "\u{feff}14\r\n12\r\n\r\n9\r\n18\r\n",
        "14\r12\r9\r18",
        "14\t12\t9\t18",
        "14 12\n9 18",
        "14, 12\n9, 18",
        "14, 12, 9 and 18.",
        "14. 12. 9. 18.",
        "14.12.9.18",
        "14-12–9 - 18",
        "14/12/9 | 18",
        "14:12:9:18",
        "[\"14\", '12', “9”, 18]",
        "14.0 12.00 09 18",
        "۱۴، ۱۲، ۹، \u{200f}۱۸",
        "１４，１２、９\u{3000}１８",
        "14\u{a0}12\u{202f}9 & 18",
        "- 14\n* 12\n• 9\n18",
        "1. 14\n2. 12\n4) 9\n5. 18",
        "Scores: 14, 12\n9, 18",
        "Score\n14\n12\n9\n18",
        "Ada 14, Ben: 12, Mary-Jane - 9, Cy=18",
        "6 + 5 + 3 = 14\n6+5+1=12 (2 + 1) x 3 = 9; (4+2)×3 =18",
    ];
    expect_scores(&lists, true, &[14, 12, 9, 18]);
}

#[test]
fn a_table_gives_its_turns_and_no_other_number() {
    expect_scores(
        &[
            "Name⇥Die 1⇥Die 2⇥Die 3⇥Total / Jo⇥6⇥5⇥3⇥14 / Kit⇥5⇥4⇥3⇥12",
            "6 5 3 14 / 5 4 3 12",
            "Grade 5 Period 3 / Jo 14 / Kit 12",
            "Grade 5 Period 3 / 14 / 12",
            "Grade 5 Period 3 / 14 12",
            "Jo 14 / Kit 12 / Class average 13",
            "14 / 12 / Class average 13",
        ],
        false,
        &[14, 12],
    );
    expect_scores(
        &[
            "Timestamp⇥Name⇥Your score / 3/12/2026 10:05:14⇥Jo⇥14",
            "10:14 Jo: 14",
            "[10:14, 3/12/2026] Jo: 14",
            "Name,Die 1,Die 2,Die 3,Total / Jo,6,5,3,14",
        ],
        false,
        &[14],
    );
    expect_scores(
        &[
            "14\t12\n9\t18",
            "Jo 14 / Kit 12 / Cy 9 / Di 18",
            "10:14 Jo: 14 / 10:15 Kit: 12 / 10:15 Cy: I got 9 / 10:17 Di: 18!",
            "3/12/26, 10:14 AM - Jo: 14 / 3/12/26, 10:15 AM - Kit: 12 / 3/12/26, 10:15 AM - Cy: 9 / 3/12/26, 10:17 AM - Di: 18",
            "1 14 / 2 12 / 4 9 / 5 18",
            "1⇥Jo⇥14 / 2⇥Kit⇥12 / 4⇥Cy⇥9 / 5⇥Di⇥18",
            "1 Jo 14 / 2 Kit 12 / 4 Cy 9 / 5 Di 18",
            "Class four / 1⇥14 / 2⇥12 / 3⇥9 / 4⇥18",
            "Class 4 / 14 / 12 / 9 / 18",
            "Pupil 3: 14 / Pupil 4: 12 / Pupil 8: 9 / Pupil 9: 18",
            "Table 3 14 / Table 4 12 / Table 5 9 / Table 6 18",
            "No.,Name,Age,Score / 7,\"Khan, M\",11,14 / 8,Ben,12,12 / 9,Cy,11,9 / 10,Di,11,18",
            "Name⇥Round 1⇥Round 2⇥Total / Ada 4⇥14⇥12⇥26 / Ben⇥9⇥18⇥27",
            "Pupil⇥1⇥2⇥Mean / Ada⇥14⇥12⇥13 / Ben⇥9⇥18⇥13.5",
            "Name;Total / Ada;14,00 / Ben;12,00 / Cy;9,00 / Di;18,00 / Mean;13,25",
            "Class 4 /  / Name⇥Goals⇥Score / Ada⇥5⇥14 / Ben⇥6⇥12 / Cy⇥3⇥9 / Di⇥4⇥18 / Total⇥18⇥53",
            "ID,Start time,Email,Year,Your score / 1,3/12/26 10:05,a@school.example,7,14 / 2,3/12/26 10:06,b@school.example,7,12 / 3,3/12/26 10:06,c@school.example,7,9 / 4,3/12/26 10:09,d@school.example,7,18",
            "Timestamp⇥What did you get? / 3/12/2026 10:05:14⇥14 points / 3/12/2026 10:05:15⇥12 / 3/12/2026 10:05:16⇥9 / 3/12/2026 10:05:17⇥6+6+6=18",
        ],
        false,
        &[14, 12, 9, 18],
    );
    expect_scores(&["Red table 14 12 9 / Blue table 18 13 11"], false, &[14, 12, 9, 18, 13, 11]);
    expect_scores(&["Jo⇥9⇥8⇥17 / Kit⇥7⇥10⇥17 / Cy⇥3⇥12⇥15"], false, &[9, 8, 7, 10, 3, 12]);
}

#[test]
fn a_tally_gives_each_score_as_often_as_it_says() {
    let tallies = [
        "Score⇥Frequency / 12⇥4 / 13⇥6",
        "12: 4 / 13: 6",
        "12 4 / 13 6",
        "12: 4, 13: 6",
        "Score,Times,Share / 11,0,0% / 12,4,40% / 13,6,60% / Total,10,100%",
        "Score⇥11⇥12⇥13⇥14 / Pupils⇥⇥4⇥6⇥0",
        "1⇥0 / 2⇥0 / 3⇥0 / 12⇥4 / 13⇥6",
    ];
    expect_scores(&tallies, false, &[[12; 4].as_slice(), &[13; 6]].concat());
}

#[test]
fn the_games_own_csv_gives_its_turns_and_not_its_roll_off() {
    for link in [
        "game=table&players=Jo,Kit&rounds=1&throws=6-5-642-51-3-552-43-3",
        "game=table&players=Jo,Kit&rounds=1&throws=4-4-5-5-6-3-642-51-3-552-43-3",
        "players=Jo,Kit&rounds=1&throws=642-51-3-552-43-3",
    ] {
        expect_scores(
            &[&crate::reports::csv::of(&crate::testing::matches::game(link))],
            false,
            &[14, 12],
        );
    }
}

#[test]
fn what_cannot_be_a_score_is_named_and_the_rest_are_kept() {
    let (_, list) = scores_in("14 19 2 -5 12.5 300 99999999999999999999 1O 6+5 12/03/2026 9");
    assert_eq!(list.scores, [14, 9]);
    assert_eq!(list.refused.join(" "), "19 2 -5 12.5 300 99999999999999999999 1O 6+5 12/03/2026");
    assert_eq!(list.text(), "14 9 19 2");
    assert_eq!(scores_in("14 twelve").1.words, ["twelve"]);
    assert_eq!(scores_in("1\n2\n3").1.refused, ["1", "2"]);
}

#[test]
fn past_a_limit_a_paste_is_refused() {
    for longest in ["9 ", "9\n"].map(|turn| turn.repeat(MOST_CHARS / 2)) {
        assert_eq!(scores_in(&longest).1.scores.len(), MOST_CHARS / 2);
        assert_eq!(scores::read(&(longest + "9"), &|_| true), Err(TooLarge::Chars));
    }
    assert_eq!(names::read(&"Jo\t1\n".repeat(MOST_ROWS + 1), 40), Err(TooLarge::Rows));
    assert_eq!(names::read(&("Jo\t1".repeat(200) + "\n").repeat(100), 40), Err(TooLarge::Cells));
    assert!(matches!(names::read("Ada\nBen\nCy", 2), Ok(Pasted::Table(..))));
    let Ok(Pasted::Table(table, ticks)) = scores::read("12\t4\n13\t99999999999", &is_sum_of_three)
    else {
        panic!()
    };
    assert_eq!(scores::chosen(&table, &ticks, &is_sum_of_three), None);
}

#[test]
fn scores_lose_their_names_and_nothing_else() {
    assert_eq!(scores::without_names("Ada 14, Ben: 12\nCy 19"), "14 12 19");
    assert_eq!(scores::without_names("Ada\t14\nBen\t12"), "N\t14\nN\t12");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_seats_and_scores_that_can_be(text in "(Jo|Kit Lind|name|李|1|2|6|12|14|10:14|a@b\\.c|[-\t\n\n,;|\"<>:.=+ ()#]){0,40}") {
        let (_, names) = names_in(&text);
        prop_assert!(names.iter().all(|name| !name.is_empty() && !name.contains([',', '\n', '\t'])), "{names:?}");
        if let Pasted::Table(table, ticks) = scores::read_pasted(&text, &is_sum_of_three).unwrap()
            && let Some(list) = scores::chosen(&table, &ticks, &is_sum_of_three)
        {
            prop_assert_eq!(scores_in(&list.text()).1.scores, list.scores);
        }
        prop_assert!(!scores::without_names(&text).contains("Jo"));
    }
}
