//! The figures taken, and the table that shows them.

use std::fmt::{self, Display, Formatter};

use comfy_table::presets::ASCII_MARKDOWN;
use comfy_table::{CellAlignment, Table};
use thousands::Separable;

use super::budget::{Budget, Unit};
use super::profile::Profile;

/// How a figure is judged, if it is.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Kind {
    Budgeted(Budget),
    Reported(Unit),
}

impl From<Budget> for Kind {
    fn from(budget: Budget) -> Self {
        Self::Budgeted(budget)
    }
}

impl From<Unit> for Kind {
    fn from(unit: Unit) -> Self {
        Self::Reported(unit)
    }
}

/// One thing measured, once or many times.
pub struct Figure {
    pub name: String,
    pub kind: Kind,
    pub samples: Vec<f64>,
    /// Where the cycles of all its samples went.
    pub profile: Profile,
}

impl Figure {
    pub fn mean(&self) -> f64 {
        self.samples.iter().sum::<f64>() / self.samples.len() as f64
    }

    pub fn worst(&self) -> f64 {
        self.samples.iter().copied().fold(0.0, f64::max)
    }

    pub fn format(&self, value: f64) -> String {
        let (Kind::Budgeted(Budget { unit, .. }) | Kind::Reported(unit)) = self.kind;
        let whole = (value.round() as u64).separate_with_commas();
        match unit {
            Unit::Cycles | Unit::WakeUps => whole,
            Unit::Ratio => format!("{value:.3}x"),
            Unit::Bytes => whole + " B",
            Unit::Seconds => format!("{value:.2} s"),
        }
    }

    fn cells(&self) -> Vec<String> {
        let mut cells = vec![
            self.name.clone(),
            self.samples.len().to_string(),
            self.format(self.mean()),
            self.format(self.worst()),
        ];
        if let Kind::Budgeted(budget) = self.kind {
            let verdict = match self.worst() {
                worst if worst <= budget.goal => "goal",
                worst if worst <= budget.must => "must",
                _ => "NEITHER",
            };
            cells.extend([
                budget
                    .peer
                    .map(|peer| self.format(peer))
                    .unwrap_or_default(),
                self.format(budget.must),
                self.format(budget.goal),
                verdict.to_owned(),
            ]);
        }
        cells
    }
}

/// The figures taken so far. They display as two Markdown tables: those with a budget, and the rest.
#[derive(Default)]
pub struct Figures(Vec<Figure>);

impl Figures {
    /// The names of the figures, other than host times, that miss their musts.
    pub fn misses(&self) -> Vec<&str> {
        let misses = |figure: &&Figure| match figure.kind {
            Kind::Budgeted(budget) => budget.unit != Unit::Seconds && figure.worst() > budget.must,
            Kind::Reported(_) => false,
        };
        let missing = self.0.iter().filter(misses);
        missing.map(|figure| figure.name.as_str()).collect()
    }

    /// Adds a sample to the figure of this name.
    pub(crate) fn add(&mut self, name: String, kind: impl Into<Kind>, sample: f64) -> &mut Figure {
        let index = self.0.iter().position(|figure| figure.name == name);
        let index = index.unwrap_or_else(|| {
            self.0.push(Figure {
                name,
                kind: kind.into(),
                samples: Vec::new(),
                profile: Profile::default(),
            });
            self.0.len() - 1
        });
        self.0[index].samples.push(sample);
        &mut self.0[index]
    }

    /// By budget and then by unit, and otherwise as they were taken.
    pub(crate) fn in_order(&self) -> Vec<&Figure> {
        let mut figures: Vec<_> = self.0.iter().collect();
        figures.sort_by(|a, b| a.kind.partial_cmp(&b.kind).expect("budgets are numbers"));
        figures
    }
}

impl Display for Figures {
    fn fmt(&self, output: &mut Formatter) -> fmt::Result {
        const HEADINGS: [&str; 8] = [
            "Figure", "Samples", "Mean", "Worst", "Peer", "Must", "Goal", "Meets",
        ];
        let rows = self.in_order().into_iter().map(Figure::cells);
        let (budgeted, reported): (Vec<_>, _) =
            rows.partition(|cells| cells.len() == HEADINGS.len());
        let tables = [(&HEADINGS[..], budgeted), (&HEADINGS[..4], reported)].into_iter();
        let filled = tables.filter(|(_, rows)| !rows.is_empty());
        let tables: Vec<_> = filled
            .map(|(headings, rows)| table(headings, rows).to_string())
            .collect();
        output.write_str(&tables.join("\n\n"))
    }
}

/// A name on the left of each row, and numbers on the right.
pub fn table(headings: &[&str], rows: Vec<Vec<String>>) -> Table {
    let mut table = Table::new();
    table
        .load_preset(ASCII_MARKDOWN)
        .set_header(headings)
        .add_rows(rows);
    for column in table.column_iter_mut().skip(1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::budget::{BUILD, TAP};

    #[test]
    fn only_a_worst_sample_above_a_device_budget_is_a_miss() {
        let mut figures = Figures::default();
        for (name, sample) in [("at", 120e3), ("over", 1.0), ("over", 120_001.0)] {
            figures.add(name.into(), TAP, sample);
        }
        figures.add("host".into(), BUILD, 9.0);
        figures.add("free".into(), Unit::Cycles, 1e9);
        assert_eq!(figures.misses(), ["over"]);
    }

    #[test]
    fn a_row_has_its_mean_its_worst_and_its_budget() {
        let mut figures = Figures::default();
        figures.add("Tap".into(), TAP, 60e3);
        let cells = figures.add("Tap".into(), TAP, 80e3).cells();
        assert_eq!(
            cells.join(" "),
            "Tap 2 70,000 80,000 150,000 120,000 75,000 must"
        );
    }
}
