//! A trace table as CSV: a row for each step, and a column for each variable and count.

use std::io;

use super::plan::Notes;
use crate::playback::{Label, Search, Timeline};

/// A spreadsheet runs a cell that begins with one of these as a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
/// Without this mark, Excel takes a file for the desktop's own code page.
const UTF8_MARK: &str = "\u{feff}";

pub(super) struct Trace<'a> {
    table: csv::Writer<Vec<u8>>,
    notes: &'a Notes,
    /// The columns that differ from search to search.
    names: Vec<&'static str>,
}

/// The variables, the call stack or queue, and the counts.
fn named_values(search: &impl Search) -> Vec<(&'static str, String)> {
    let seen = search.inspect();
    let listing = seen.listing.map(|listing| {
        let more = listing.length - listing.entries.len();
        let rest = (more > 0).then(|| Label::More(more).to_string());
        (listing.title, listing.entries.into_iter().chain(rest).collect::<Vec<_>>().join("; "))
    });
    let counts = search.narrate().counters.map(|(name, value)| (name, value.to_string()));
    seen.variables.into_iter().chain(listing).chain(counts).collect()
}

/// With the apostrophe by which a spreadsheet knows text, if it would not.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(FORMULA_SIGNS) && cell.parse::<i64>().is_err();
    if is_formula { format!("'{cell}") } else { cell.into() }
}

impl<'a> Trace<'a> {
    pub fn begin<S: Search>(lanes: &[Timeline<S>], notes: &'a Notes) -> io::Result<Self> {
        let mut names = Vec::new();
        for (name, _) in lanes.iter().flat_map(|lane| named_values(lane.search())) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let mut table = csv::Writer::from_writer(Vec::new());
        let before =
            [Label::StepNumber, Label::Algorithm, Label::Line, Label::Code, Label::Happening];
        let heads =
            before.iter().map(Label::to_string).chain(names.iter().map(|&name| name.into()));
        table.write_record(heads.chain([Label::Note.to_string()]))?;
        Ok(Self { table, notes, names })
    }

    pub fn add(&mut self, step: u64, search: &impl Search) -> io::Result<()> {
        let told = search.narrate();
        let values = named_values(search);
        let value =
            |name: &&str| values.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value);
        let [number, line] = [step, told.line as u64 + 1].map(|number| number.to_string());
        let account = told.account();
        let before = [&number, told.algorithm, &line, told.code[told.line].trim(), &account];
        let cells =
            before.into_iter().chain(self.names.iter().map(value)).chain([self.notes.on(step)]);
        Ok(self.table.write_record(cells.map(as_text))?)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        let table = self.table.into_inner().map_err(|error| error.into_error())?;
        Ok(if table.is_ascii() { table } else { [UTF8_MARK.as_bytes(), &table].concat() })
    }
}
