//! Each total, and each day's best.

use anyhow::Result;
use games::shell::statistics::{DAYS_KEPT, Day, Feat, Statistics};

use super::{Merge, Versions};
use crate::player_data::sheet::{date, name};

pub fn merge(merge: &mut Merge, all: Versions<&Statistics>) -> Result<Statistics> {
    let subject = |day: &Day| format!("the daily best of {}", date::write(day.date()));
    let days = merge.rows(
        all.map(|statistics| &statistics.days[..]),
        |day| day.number,
        subject,
        |day| day.best.to_string(),
        |merge, subject, day| Day {
            number: day.current.number,
            best: merge.value(subject, day.map(|day| day.best), u32::to_string),
        },
    );
    for day in days.iter().skip(DAYS_KEPT) {
        merge.notify(format!(
            "only {DAYS_KEPT} days are kept, which leaves out {}",
            subject(day)
        ));
    }

    let mut count = |subject, field: fn(&Statistics) -> u32| {
        merge.value(subject, all.map(field), u32::to_string)
    };
    Ok(Statistics {
        played: count("the games played", |statistics| statistics.played),
        total: count("the total score", |statistics| statistics.total),
        best: count("the best score", |statistics| statistics.best),
        feat: merge.value(
            "the best word or sequence",
            all.map(|statistics| statistics.feat.clone()),
            describe_feat,
        ),
        days: days.into_iter().take(DAYS_KEPT).collect(),
        ..all.current.clone()
    })
}

fn describe_feat(feat: &Feat) -> String {
    format!("{} {}", feat.worth, name::write(&feat.word))
        .trim_end()
        .into()
}
