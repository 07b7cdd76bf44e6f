//! Pasted problem examples. Only what follows an `Input:` label is read, in whichever format it
//! has, and what follows its `Output:` label is its claimed answer.
//!
//! Some pages list every input and then every output, so the text is taken a run at a time: some
//! inputs, and then the outputs that come before the next input.

mod labels;

use std::collections::VecDeque;
use std::io::{self, Read};

use labels::{Label, Role, label_at};

use crate::chars::decode;
use crate::doubt::Doubt;
use crate::entry::Found;
use crate::source::Source;
use crate::text::{Sniffed, Text, TextFormat, TextReader};
use crate::{Claim, Error, ErrorKind, Place, Warning, sniff};

/// The reader of examples if the text has an `Input:` label, and else the one that it calls for.
pub(crate) fn or_sniff(text: &mut Text<'_>) -> Sniffed {
    let is_labelled = sniff::json_lines(text).is_none() && labels::has_input(text.source.head());
    if is_labelled { Ok(Box::new(Examples::default())) } else { sniff::sniff(text) }
}

#[derive(Default)]
struct Examples {
    ready: VecDeque<Found>,
    /// Warnings for the last grid of this run or, if it has none, of the next.
    warnings: Vec<Warning>,
    /// The number of `Example` labels so far.
    example: usize,
}

/// A label, and the grids or the claims under it.
struct Section<T> {
    label: Label,
    place: Place,
    example: usize,
    items: Vec<T>,
}

type Items<T> = fn(&mut Text<'_>) -> Vec<T>;

impl TextFormat for Examples {
    fn next(&mut self, text: &mut Text<'_>) -> Option<Found> {
        while self.ready.is_empty() {
            next_label(&mut text.source)?;
            let inputs = self.sections(text, &[Role::Input], read_grids);
            let outputs = self.sections(text, &[Role::Output, Role::Expected], read_claims);
            self.pair(inputs, outputs);
        }
        self.ready.pop_front()
    }
}

impl Examples {
    /// Reads the sections with these roles that come next, and passes over any text among them.
    fn sections<T>(
        &mut self,
        text: &mut Text<'_>,
        roles: &[Role],
        read: Items<T>,
    ) -> Vec<Section<T>> {
        let mut sections = Vec::new();
        while let Some(label) = next_label(&mut text.source) {
            let is_wanted = roles.contains(&label.role);
            if !is_wanted && !matches!(label.role, Role::Example | Role::Other) {
                break;
            }
            let place = text.source.place(0..label.length);
            text.source.consume(label.length);
            self.example += usize::from(label.role == Role::Example);
            if is_wanted {
                sections.push(Section { label, place, example: self.example, items: read(text) });
            }
        }
        sections
    }

    /// Gives the inputs of one run their claims, and makes their grids ready.
    fn pair(&mut self, mut inputs: Vec<Section<Found>>, mut outputs: Vec<Section<Claim>>) {
        outputs.retain(|output| !output.items.is_empty());
        // A page may have a section that only describes the input. Its output is then words too.
        let empty = inputs.extract_if(.., |input| input.items.is_empty()).last();
        if let Some(input) = empty.filter(|_| inputs.is_empty())
            && outputs.first().is_some_and(|output| output.items[0].health().is_ok())
        {
            let error = ErrorKind::NoGrid.error("there is no grid after this label");
            return self.ready.push_back(Err(error.at(input.place)));
        }
        let (is_one_each, mut last_claims) = (inputs.len() == outputs.len(), Vec::new());
        // The inputs that have no output yet.
        let mut open: Vec<_> = inputs.iter_mut().collect();
        for Section { label, place, example, items: claims } in outputs {
            open.retain(|input| input.example == example);
            let numbered = |input: &&mut Section<_>| input.label.number == label.number;
            let index = match open.iter().position(numbered).filter(|_| label.number.is_some()) {
                None if is_one_each && !open.is_empty() => Some(0),
                None if last_claims.is_empty() => open.len().checked_sub(1),
                numbered => numbered,
            };
            let used = match index {
                Some(index) => give_claims(open.remove(index), &claims),
                None if label.role == Role::Expected => {
                    claims.iter().zip(&last_claims).take_while(|(a, b)| a == b).count()
                }
                None => 0,
            };
            if claims.get(used).is_some_and(|spare| spare.health().is_ok()) {
                self.warnings.push(Doubt::UnusedAnswer.at(place));
            }
            last_claims = claims;
        }
        self.ready.extend(inputs.into_iter().flat_map(|input| input.items));
        if let Some(entry) = self.ready.iter_mut().flatten().last() {
            entry.about.warnings.append(&mut self.warnings);
        }
    }
}

/// Returns how many of the claims are accounted for.
fn give_claims(input: &mut Section<Found>, claims: &[Claim]) -> usize {
    let (grids, answers) = (input.items.len(), claims.len());
    if answers >= grids {
        for (found, claim) in input.items.iter_mut().zip(claims) {
            found.iter_mut().for_each(|entry| entry.about.claim = Some(claim.clone()));
        }
    } else if let Some(first) = input.items.iter_mut().flatten().next() {
        first.warn(Doubt::TooFewAnswers { grids, answers }.at(input.place.clone()));
    }
    grids
}

fn read_grids(text: &mut Text<'_>) -> Vec<Found> {
    let (position, before) = (text.source.position(), text.source.before().to_vec());
    let source = Source::at(Box::new(UpToLabel(&mut text.source)), &before, position);
    let mut section = Text::new(source, &text.options);
    let mut found = match TextReader::new(sniff::sniff(&mut section), section) {
        Ok(reader) => reader.collect(),
        Err(error) => vec![Err(error)],
    };
    found.retain(|found| found.as_ref().err() != Some(&Error::no_grid()));
    found
}

/// The first thing on each line.
fn read_claims(text: &mut Text<'_>) -> Vec<Claim> {
    let mut bytes = Vec::new();
    let _infallible = UpToLabel(&mut text.source).take(16 << 20).read_to_end(&mut bytes);
    decode(&bytes).lines().filter_map(Claim::on_line).collect()
}

/// Consumes the text before the next label.
fn next_label(source: &mut Source<'_>) -> Option<Label> {
    let _infallible = io::copy(&mut UpToLabel(source), &mut io::sink());
    let (window, start) = source.window();
    label_at(window, start)
}

/// The text up to the next label, without the text of buttons.
struct UpToLabel<'s, 'a>(&'s mut Source<'a>);

impl Read for UpToLabel<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let available = self.0.fill(2 * labels::LONGEST).len();
        let certain = if self.0.has_ended() { available } else { available - labels::LONGEST };
        let (window, start) = self.0.window();
        let button = label_at(window, start).filter(|label| label.role == Role::Button);
        let first = start + button.map_or(0, |label| label.length);
        let most = (start + certain).max(first + 1).min(first + buffer.len()).min(window.len());
        let end = (first..most).find(|&at| label_at(window, at).is_some()).unwrap_or(most);
        buffer[..end - first].copy_from_slice(&window[first..end]);
        self.0.consume(end - start);
        Ok(end - first)
    }
}
