use super::*;
use crate::figures::Figure;
use crate::options::Link;

fn answers(plan: Plan) -> String {
    let LessonPlan { steps, easier, harder, .. } = LessonPlan::of(plan);
    let asked = steps.into_iter().flat_map(|step| step.questions).map(|(_, answer)| answer);
    asked.chain(easier.answer).chain(harder.answer).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_plan_takes_forty_minutes_and_every_step_has_a_question_and_something_that_opens() {
    for &plan in Plan::VALUES {
        let plan = LessonPlan::of(plan);
        assert_eq!(plan.minutes_before(plan.steps.len()), 40);
        assert!(
            plan.steps
                .iter()
                .all(|step| !step.questions.is_empty() && (step.link.is_some() || step.has_sheet))
        );
        let links = plan
            .steps
            .iter()
            .flat_map(|step| &step.link)
            .chain([&plan.easier.link, &plan.harder.link]);
        for StepLink { options, .. } in links {
            let view = Link::read(options).unwrap().view;
            assert!(!view.is_figure() || Figure::read(options).is_ok(), "{options}");
            // Both would otherwise be as the device or the last step left them.
            let is_settled =
                [Name::Reveal, Name::Scoring].iter().all(|&name| options.get(name).is_some());
            assert!(view != View::Odds || is_settled, "{options}");
        }
    }
}

/// Against figures that were worked out apart from the engine.
#[test]
fn the_answers_are_right() {
    let sums = [
        "5 more make 11, and 3 more make 14.",
        "4 more make ten.",
        "6 + 6 + 6 = 18 and 1 + 1 + 1 = 3.",
        "About 7 in 10 turns score 11 to 15",
        "6 + 6 + 3, 6 + 5 + 4 and 5 + 5 + 5, in any order.",
    ];
    let odds = [
        "3 and 18, both ways.",
        "13, in 15.6% of turns. Thrown once, it is 10 or 11, in 12.5% each.",
        "12.93 against 10.50. One pair’s mean for the game is typically about 0.8 out",
        "About 23.",
        "28.0% in the game, and 9.3% thrown once: about 3 times",
        "11, and 1.",
        "4.96, 4.47 and 3.50. A die with no choice averages 3.50.",
        "7.97 in the game, and 7.00 thrown once.",
        "216 − 125 = 91 throws in 216. The chart is mirrored, so the mean is 21 − 12.93 = 8.07.",
    ];
    for (plan, expected) in [(Plan::Sums, &sums[..]), (Plan::Odds, &odds)] {
        let answers = answers(plan);
        expected.iter().for_each(|answer| assert!(answers.contains(answer), "{answer}\n{answers}"));
    }
}
