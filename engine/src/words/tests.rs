use super::language::{self, LANGUAGES, Language};
use super::{around_names, catalogues, frames, match_play, names, verdicts};
use crate::options::{Name, Options};
use crate::paste::{Pasted, scores};
use crate::play::Input;
use crate::reports::csv;
use crate::rules::SeatSet;
use crate::say;
use crate::testing::matches::{finish, game, game_of, play_to};
use crate::testing::pretend::{Pretend, play_again};

/// For the rest of this test, which has a thread of its own.
fn speak(code: &str) {
    catalogues::speak(Language::of(code).unwrap());
}

#[test]
fn arguments_pick_variants_and_are_never_read_as_anything_but_text() {
    assert_eq!(say!(turn_count, turns = 1u64), "1 turn");
    assert_eq!(say!(turn_count, turns = 12_345u64), "12,345 turns");
    assert_eq!(say!(room_remove, count = 0usize), "Remove");
    assert_eq!(say!(quoted, text = "{ $text } {0}\t\n<b>"), "“{ $text } {0}\t\n<b>”");
}

#[test]
fn a_tag_names_its_language_however_it_is_written() {
    for tag in ["es", "es-MX", "ES_mx", " es-419 "] {
        assert_eq!(Language::of(tag).map(|language| language.name), Some("Español"));
    }
    assert_eq!(["it", "est", ""].map(Language::of), [None; 3]);
}

#[test]
fn arabic_has_six_forms_of_a_count() {
    speak("ar");
    assert_eq!(
        [0u64, 1, 2, 3, 11, 100].map(|turns| say!(turn_count, turns)),
        ["لا أدوار", "دور واحد", "دوران", "3 أدوار", "11 دورًا", "100 دور"]
    );
}

#[test]
fn among_arabic_words_names_sums_and_scores_keep_their_own_order() {
    speak("ar");
    let won = game("players=Ada,Ben&rounds=1&throws=642-51-3-111-11-1");
    let (setup, outcome) = (won.setup(), won.outcome().unwrap());
    assert_eq!(names(setup, SeatSet::everyone(2)), "\u{2068}Ada\u{2069} و\u{2068}Ben\u{2069}");
    assert_eq!(verdicts::ending(&won, outcome).0, "فوز \u{2068}Ada\u{2069} \u{2066}1–0\u{2069}");
    let told = match_play::announcement(setup, &won.last_played().unwrap()).unwrap();
    assert!(told.ends_with("\u{2066}1 + 1 + 1 = 3\u{2069}."), "{told}");
}

#[test]
fn an_arabic_word_is_not_parted_for_a_name_that_it_holds() {
    speak("ar");
    let setup = Options::parse("players=نور,دور").setup().unwrap();
    let text = say!(whose_turn, who = setup.name(1));
    assert_eq!(
        around_names(&setup, &text),
        [("دور \u{2068}", false), ("دور", true), ("\u{2069}", false)]
    );
}

#[test]
fn the_marks_of_recent_form_differ_in_every_language() {
    for language in LANGUAGES {
        catalogues::speak(language);
        let [win, loss, draw] =
            [say!(form_win), say!(form_loss), say!(form_draw)].map(|word| word.chars().next());
        assert!(win != loss && loss != draw && win != draw, "{}", language.code);
    }
}

#[test]
fn only_the_elements_own_names_for_a_frame_are_translated() {
    speak("de");
    let titles = ["Going to Boston, a dice game", "Going to Boston, worked turn 2", "game 2"];
    assert_eq!(
        titles.map(|name| frames::title(name).unwrap_or_default()),
        ["Going to Boston, ein Würfelspiel", "Going to Boston, Beispielzug 2", ""]
    );
}

#[test]
fn another_language_retells_this_match_and_the_one_before_and_stores_the_same() {
    let played_in = |code| {
        speak(code);
        let device = Pretend::new(1);
        let mut session = device.open("pace=instant&players=Winner,&computers=2&rounds=1");
        finish(&mut session);
        play_again(&mut session);
        play_to(&mut session, 1);
        (device, session)
    };
    let ((in_german, german), (in_english, mut english)) = (played_in("de"), played_in("en"));
    assert_eq!(in_german.entries, in_english.entries);
    speak("de");
    english.handle(Input::Retell);
    let (retold, own) = (english.sitting().unwrap(), german.sitting().unwrap());
    assert_eq!((retold.log(), &retold.message().lines), (own.log(), &own.message().lines));
    assert!(retold.log()[0].starts_with("Winner wirft"));
    assert!(retold.log().contains(&"Neue Partie, mit Addition.".into()));
    assert_eq!(game_of(&english), game_of(&german));
}

#[test]
fn a_chosen_language_is_kept_until_it_is_taken_back_and_an_option_outweighs_it() {
    let (device, choice) = (Pretend::new(1), |tag| Options::default().with(Name::Lang, tag));
    device.open("").handle(Input::Choose(choice("fr")));
    assert_eq!(
        (device.open("").asked_language(), device.open("lang=de").asked_language()),
        ("fr", "de")
    );
    let mut session = device.open("lang=de");
    session.handle(Input::Choose(choice("")));
    assert_eq!(
        (session.address().get(Name::Lang), device.store().settings().get(Name::Lang)),
        (None, None)
    );
}

#[test]
fn a_link_from_english_opens_in_its_readers_language() {
    assert!(language::pinned(&Options::default()).is_empty());
    speak("pt");
    assert_eq!(language::pinned(&Options::default()).to_string(), "lang=pt");
}

#[test]
fn the_csv_is_in_the_form_that_a_spreadsheet_there_opens() {
    speak("de");
    assert_eq!(
        csv::of(&game("players=WAHR,3 März&rounds=1&throws=642-51-3-552-43-3")),
        "\u{feff}Runde;Phase;Platz;Name;Wurf 1;Wurf 2;Wurf 3;Wurf 4;Rechnung;Ergebnis\r\n\
        1;Runde;1;\"'WAHR\";642;51;3;;6 + 5 + 3;14\r\n\
        1;Runde;2;\"'3 März\";552;43;3;;5 + 4 + 3;12\r\n"
    );
}

#[test]
fn the_csv_of_every_language_pastes_back_as_its_turns() {
    let can_be_made = &|score| (3..=18).contains(&score);
    for language in LANGUAGES {
        catalogues::speak(language);
        for seats in ["players=Jo,نور", "players=2", "players=2&computers=2"] {
            let text = csv::of(&game(&format!(
                "game=table&{seats}&rounds=1&throws=4-4-6-5-642-51-3-552-43-3"
            )));
            assert!(!text.contains('\u{2069}'));
            // As the file has it, and as a spreadsheet copies it.
            for text in [text.clone(), text.replace([',', ';'], "\t")] {
                let Ok(Pasted::Table(table, ticks)) = scores::read_pasted(&text, can_be_made)
                else {
                    panic!("{text}")
                };
                let list = scores::chosen(&table, &ticks, can_be_made).unwrap();
                assert_eq!((list.scores, list.refused.len()), (vec![14, 12], 0), "{text}");
            }
        }
    }
}
