use super::snippets::Embed;
use super::{markup, picture, table};
use crate::figures::{Drawing, Figure};
use crate::look::Look;
use crate::options::{Name, Options};

const FOLDER: &str = "https://example.org/boston/";

#[test]
fn a_name_stays_text_in_all_that_is_taken_away() {
    let options =
        Options::parse("view=turn&throws=642513").with(Name::Players, "\"><b>&amp;\u{ffff}");
    let embed = Embed::new(FOLDER, options).unwrap();
    let picture = picture::of(embed.figure.as_ref().unwrap(), Look::default());
    for text in [embed.element(), embed.iframe(), picture] {
        assert!(text.contains("&quot;&gt;&lt;b&gt;&amp;amp;’s turn"), "{text}");
        assert!(!text.contains("<b>") && !text.contains('\u{ffff}'), "{text}");
    }
}

#[test]
fn a_name_stays_text_in_a_shortcode_and_in_jsx() {
    let named = |name| {
        let options = Options::parse("view=turn&throws=642513").with(Name::Players, name);
        Embed::new(FOLDER, options).unwrap()
    };
    assert_eq!(
        named("[b]\"\\").shortcode(),
        r#"[going-to-boston view="turn" throws="642513" players="%5Bb%5D%22%5C"]"#
    );
    let jsx = named("*{a}\"<").jsx();
    assert!(jsx.contains(r#" players="*{a}&quot;&lt;" "#), "{jsx}");
    assert!(jsx.contains(r#">{"*{a}\"<’s turn in Going to Boston: 6 + 5 + 3 = 14"}</a>"#), "{jsx}");
}

#[test]
fn a_shortcode_gives_a_height_only_if_it_is_not_the_usual() {
    let shortcode = |link| Embed::new(FOLDER, Options::parse(link)).unwrap().shortcode();
    assert_eq!(shortcode(""), "[going-to-boston]");
    assert_eq!(shortcode("view=scores"), r#"[going-to-boston view="scores"]"#);
    assert_eq!(
        shortcode("view=scores&dice=2"),
        r#"[going-to-boston view="scores" dice="2" height="448"]"#
    );
}

#[test]
fn a_plain_table_has_headings_and_its_mark_and_no_style() {
    let embed = Embed::new(FOLDER, Options::parse("view=scores&mark=3")).unwrap();
    let figure = embed.figure.unwrap();
    let Drawing::Table(table) = &figure.drawing else { panic!() };
    let html = table::plain(&figure, table);
    assert!(html.contains(r#"<th scope="col">Ways (of 46,656)</th>"#), "{html}");
    assert!(html.contains("<td><strong>&lt;0.01%</strong></td>"), "{html}");
    assert!(html.contains(r#"<tr><th scope="row">18</th><td>1,001</td>"#), "{html}");
    assert!(!html.contains("style") && !html.contains("class"));
}

#[test]
fn the_example_article_saves_the_room_that_each_part_needs() {
    let tags: Vec<&str> = include_str!("../../../static/pages/example.html")
        .split("<going-to-boston ")
        .skip(1)
        .collect();
    assert_eq!(tags.len(), 8);
    for tag in tags {
        let (attributes, style) = tag.split_once(" style=").unwrap();
        let embed =
            Embed::new(FOLDER, Options::parse(&attributes.replace('"', "").replace(' ', "&")))
                .unwrap();
        assert!(
            style.starts_with(&format!("\"display:block;min-height:{}\"", embed.room())),
            "{tag}"
        );
    }
}

#[test]
fn a_picture_holds_the_very_drawing_that_the_live_figure_does() {
    for link in
        ["view=turn&ace=7&throws=142-51-3", "view=chart&mark=15-18", "view=chart&compare=plain"]
    {
        let figure = Figure::read(&Options::parse(link)).unwrap();
        let [live, file] = [markup::figure(&figure), picture::of(&figure, Look::default())];
        let drawing = &live[live.find("<g ").unwrap()..live.rfind("</g>").unwrap()];
        assert!(drawing.len() > 1000 && file.contains(drawing), "{link}");
    }
}

#[test]
fn markup_has_no_style_attribute_since_a_host_may_forbid_them() {
    for link in ["view=turn&throws=642513", "view=chart&mark=3", "view=scores", "view=kept-dice"] {
        assert!(!markup::figure(&Figure::read(&Options::parse(link)).unwrap()).contains("style="));
    }
}
