use super::*;

/// Every grey against the others, then a seeded spread, with each colour sometimes left out.
fn looks() -> impl Iterator<Item = Look> {
    let mut state = 12_u64;
    let mut colour = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 62 != 0).then_some(Colour((state >> 32) as u32 & 0xffffff))
    };
    let grey = |level: u32| Some(Colour(level * 0x010101));
    let greys = (0..256).flat_map(move |one| {
        (0..256).step_by(15).chain([one]).map(move |other| [one, one, one, other].map(grey))
    });
    let spread = (0..20_000).map(move |_| [(); 4].map(|()| colour()));
    greys.chain(spread).map(|[accent, felt, paper, ink]| Look {
        accent,
        felt,
        paper,
        ink,
        font: None,
    })
}

#[test]
fn text_passes_on_every_ground_whatever_is_given() {
    for look in looks() {
        let passes = |text: Colour, ground| assert!(text.contrast(ground) >= TEXT, "{look:x?}");
        if let Some(page) = look.page() {
            for ground in [page.paper, page.card, page.wash] {
                for text in [page.ink, page.faint, page.bar, page.alarm] {
                    passes(text, ground);
                }
            }
            assert!(look.plot().contrast(page.paper) >= PICTURE, "{look:x?}");
        } else {
            assert!(
                [LIGHT.page.paper, DARK.page.paper]
                    .iter()
                    .all(|&paper| look.plot().contrast(paper) >= PICTURE),
                "{look:x?}"
            );
        }
        let Cloth { felt, chalk, gold } = look.cloth();
        for ground in [felt, felt.mixed(Colour::WHITE, LAMP), felt.mixed(Colour::BLACK, SHADOW)] {
            passes(chalk, ground);
            passes(gold, ground);
        }
        look.accent.inspect(|&accent| passes(accent.opposite(), accent));
    }
}

#[test]
fn colours_that_read_well_are_used_as_given() {
    for [paper, ink, felt] in [[0xffffff, 0x222222, 0x5b1a2a], [0x101820, 0xe8e8e8, 0xdfe9f5]] {
        let [paper, ink, felt] = [paper, ink, felt].map(|rgb| Some(Colour(rgb)));
        let look = Look { paper, ink, felt, ..Look::default() };
        let page = look.page().unwrap();
        assert_eq!([page.paper, page.ink, look.cloth().felt].map(Some), [paper, ink, felt]);
    }
}

#[test]
fn only_what_is_given_overrides_the_style_sheet() {
    assert_eq!(Look::default().style(), "");
    let style = Look { accent: Some(Colour(0xaa0033)), ..Look::default() }.style();
    assert!(style.contains("--accent:#aa0033;") && !style.contains("--paper"), "{style}");
}

#[test]
fn every_seat_has_a_pair_of_its_own_that_passes_in_both_themes() {
    let pairs: std::collections::HashSet<_> = (0..*crate::rules::SEAT_COUNTS.end())
        .map(|seat| (Badge(seat).colour(), Badge(seat).token()))
        .collect();
    let tokens: std::collections::HashSet<_> = (0..10).map(|seat| Badge(seat).token()).collect();
    assert_eq!((pairs.len(), tokens.len()), (40, 10));
    for colour in badges::COLOURS {
        assert!(PIP.contrast(colour) >= TEXT, "{colour}");
        for ground in [LIGHT.felt, DARK.felt, DARK.page.card] {
            assert!(colour.contrast(ground) >= PICTURE, "{colour} on {ground}");
        }
    }
}
