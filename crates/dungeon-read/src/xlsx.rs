//! Excel workbooks. A sheet is written out as tab-separated text for the table reader, so that both
//! follow the same rules, and places in that text are turned back into the names of cells.

use std::fmt::Write;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx};

use crate::chars::shorten;
use crate::input::Input;
use crate::source::{Position, Source};
use crate::text::Text;
use crate::{Entry, Error, Format, Options, Place, limits, number, printable, table};

/// What stands in the text for cells that have no text of their own.
const UNSAVED: &str = "#FORMULA!";
const DATE: &str = "#DATE!";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(crate) fn read(input: Input<'_>, options: &Options) -> Result<Entry, Error> {
    let mut bytes = Vec::new();
    let read = input.take(limits::WORKBOOK + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Error::io("cannot read the input", &error))? as u64 > limits::WORKBOOK {
        return Err(too_large());
    }
    check_archive(&bytes)?;
    let sheet = choose(&mut Xlsx::new(Cursor::new(&bytes[..])).map_err(damaged)?, options)?;

    let options = options.clone().format(Format::Table).delimiter('\t');
    let source = Source::new(Box::new(sheet.text.as_bytes()), &[], Position::START);
    let mut result = table::read(&mut Text::new(source, &options));
    match &mut result {
        Ok(entry) => {
            entry.about.warnings.iter_mut().for_each(|warning| sheet.name_cell(&mut warning.0));
        }
        Err(error) => sheet.name_cell(error),
    }
    result
}

fn too_large() -> Error {
    Error::new("the workbook is over 128 MiB, or over 1 GiB unpacked, which is the limit")
        .with_help("save the sheet as .csv, which has no such limit")
}

fn damaged(error: impl std::fmt::Display) -> Error {
    Error::new(format!("the workbook is damaged: {}", printable(&error.to_string())))
}

/// Refuses other kinds of archive, and one that unpacks to too much whatever sizes it declares.
fn check_archive(bytes: &[u8]) -> Result<(), Error> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(Error::new("the input is a zip archive, but not an .xlsx workbook").with_help(
            "unpack an .npz or .zip file first, and save an .ods or .xlsb file as .xlsx",
        ));
    }
    if archive.decompressed_size().is_some_and(|size| size > limits::WORKBOOK_UNPACKED.into()) {
        return Err(too_large());
    }
    let mut left = limits::WORKBOOK_UNPACKED;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(left + 1);
        left = left
            .checked_sub(io::copy(&mut part, &mut io::sink()).map_err(damaged)?)
            .ok_or_else(too_large)?;
    }
    Ok(())
}

fn choose(workbook: &mut Workbook<'_>, options: &Options) -> Result<Sheet, Error> {
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
    let list = |names: &[String]| {
        printable(&names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", "))
    };
    if let Some(wanted) = &options.sheet {
        let numbered =
            wanted.parse().ok().and_then(|number: usize| names.get(number.checked_sub(1)?));
        let named = names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
        return Sheet::read(
            workbook,
            named.or(numbered).ok_or_else(|| {
                Error::new(format!("the workbook has no sheet `{}`", shorten(wanted.as_bytes())))
                    .with_help(format!("its sheets are {}", list(&names)))
            })?,
        );
    }
    let (mut chosen, mut with_numbers) = (None, Vec::new());
    for name in names {
        let sheet = Sheet::read(workbook, &name)?;
        if sheet.has_numbers {
            chosen = Some(sheet);
            with_numbers.push(name);
        }
    }
    if with_numbers.len() > 1 {
        let message = format!("several sheets hold numbers: {}", list(&with_numbers));
        return Err(Error::new(message).with_help("choose one with --sheet NAME"));
    }
    chosen.ok_or_else(|| Error::new("no sheet of the workbook holds a number"))
}

struct Sheet {
    name: String,
    /// A line a row and a tab before each cell but the first, from cell A1.
    text: String,
    has_numbers: bool,
}

impl Sheet {
    fn read(workbook: &mut Workbook<'_>, name: &str) -> Result<Self, Error> {
        let mut sheet = Self { name: printable(name), text: String::new(), has_numbers: false };
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let (mut last, mut widest) = (None, 0);
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let (row, column) = cell.pos;
            if cell.value == DataRef::Empty && cell.formula.is_none() {
                continue;
            }
            if last >= Some(cell.pos) || row >= 1 << 20 || column >= 1 << 14 {
                return Err(damaged("its cells are out of order or out of range"));
            }
            let (last_row, last_column) = last.replace(cell.pos).unwrap_or_default();
            let tabs = column - if row == last_row { last_column } else { 0 };
            sheet.text.extend((last_row..row).map(|_| '\n').chain((0..tabs).map(|_| '\t')));
            widest = widest.max(column);
            if u64::from(row + 1) * u64::from(widest + 1) + sheet.text.len() as u64
                > limits::WORKBOOK_UNPACKED
            {
                return Err(too_large());
            }
            sheet.push(&cell.value);
        }
        // A sheet has no short rows, only empty cells.
        let pad = |line: &str| "\t".repeat(widest as usize - line.matches('\t').count());
        sheet.text = sheet.text.split('\n').map(|line| format!("{line}{}\n", pad(line))).collect();
        Ok(sheet)
    }

    fn push(&mut self, value: &DataRef<'_>) {
        let start = self.text.len();
        let _infallible = match value {
            DataRef::Int(number) => write!(self.text, "{number}"),
            DataRef::Float(number) if number.fract() == 0.0 => write!(self.text, "{number}"),
            // The last zeros show that the point does not group thousands.
            DataRef::Float(number) if (number * 1000.0).fract() == 0.0 => {
                write!(self.text, "{number:.4}")
            }
            DataRef::Float(number) => write!(self.text, "{number}"),
            DataRef::String(text) => self.text.write_str(&one_cell(text)),
            DataRef::SharedString(text) => self.text.write_str(&one_cell(text)),
            DataRef::Bool(truth) => write!(self.text, "{truth}"),
            DataRef::Error(error) => write!(self.text, "{error}"),
            DataRef::Empty => self.text.write_str(UNSAVED),
            _ => self.text.write_str(DATE),
        };
        self.has_numbers = self.has_numbers
            || *value == DataRef::Empty
            || number::whole(&self.text[start..], number::Marks::PROSE)
                != Err(number::Problem::NotANumber);
    }

    fn name_cell(&self, error: &mut Error) {
        let Some(Place::Text { line, column, .. }) = *error.place_mut() else { return };
        let text = self.text.split('\n').nth(line as usize - 1).unwrap_or_default();
        let mut number = 1 + text.chars().take(column as usize - 1).filter(|&c| c == '\t').count();
        let mut name = line.to_string();
        while number > 0 {
            name.insert(0, char::from(b'A' + ((number - 1) % 26) as u8));
            number = (number - 1) / 26;
        }
        if error.message().contains(UNSAVED) {
            *error = Error::new("this formula has no saved value")
                .with_help("open the workbook in a spreadsheet and save it");
        } else if error.message().contains(DATE) {
            *error = Error::new("this cell is a date or a time");
        }
        *error.place_mut() = Some(Place::Cell { sheet: self.name.clone(), name });
    }
}

/// Keeps a cell's text from being split or unquoted.
fn one_cell(text: &str) -> String {
    text.replace(['\t', '\n', '\r'], " ").replace('"', "”")
}
