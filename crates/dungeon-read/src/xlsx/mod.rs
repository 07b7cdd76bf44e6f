//! Excel workbooks: checking the archive, and choosing the sheet.

mod sheet;

use std::io::{self, Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use sheet::{Sheet, damaged, too_large};

use crate::ErrorKind::{BadOption, NoGrid, Unsupported};
use crate::chars::shorten;
use crate::entry::Found;
use crate::input::Input;
use crate::{Error, Options, Setting, limits, printable};

pub(crate) fn read(input: Input<'_>, options: &Options) -> Found {
    let mut bytes = Vec::new();
    input.take(limits::WORKBOOK + 1).read_to_end(&mut bytes).map_err(Error::unreadable)?;
    let is_uncalculated = check_archive(&bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(&bytes[..])).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut read =
        |sheet: &calamine::Sheet| Sheet::read(&mut workbook, &sheet.name, is_uncalculated);

    if let Some(wanted) = &options.sheet {
        let numbered = wanted.parse().ok().and_then(|n: usize| sheets.get(n.checked_sub(1)?));
        let named = sheets.iter().find(|sheet| sheet.name.to_lowercase() == wanted.to_lowercase());
        let missing =
            BadOption.error(format!("the workbook has no sheet `{}`", shorten(wanted.as_bytes())));
        let missing = missing.with_help(format!("its sheets are {}", list(&sheets)));
        return read(named.or(numbered).ok_or(missing)?)?.grid(options);
    }
    let (visible, hidden): (Vec<_>, _) =
        sheets.into_iter().partition(|sheet| sheet.visible == SheetVisible::Visible);
    let (mut chosen, mut with_numbers) = (None, Vec::new());
    for about in visible {
        if let Some(sheet) = Some(read(&about)?).filter(|sheet| sheet.has_numbers) {
            chosen = Some(sheet);
            with_numbers.push(about);
        }
    }
    let error = match chosen {
        Some(sheet) if with_numbers.len() == 1 => return sheet.grid(options),
        Some(_) => BadOption.error(format!("several sheets hold numbers: {}", list(&with_numbers))),
        None if hidden.is_empty() => return Err(NoGrid.error("no sheet holds a number")),
        None => NoGrid.error(format!("no visible sheet holds a number; hidden: {}", list(&hidden))),
    };
    Err(error.with_settings("choose one with {}", &[Setting::Sheet]))
}

fn list(sheets: &[calamine::Sheet]) -> String {
    let names: Vec<_> = sheets.iter().map(|sheet| format!("`{}`", sheet.name)).collect();
    printable(&names.join(", "))
}

/// Refuses other kinds of archive, and one that unpacks to too much whatever sizes it declares.
/// Returns whether the workbook has yet to be calculated, as one has whose writer cannot calculate.
fn check_archive(bytes: &[u8]) -> Result<bool, Error> {
    if bytes.len() as u64 > limits::WORKBOOK {
        return Err(too_large());
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let help = "unpack an .npz or .zip file first, and save an .ods or .xlsb file as .xlsx";
    let other = Unsupported.error("the input is a zip archive, but not an .xlsx workbook");
    let main = archive.index_for_name("xl/workbook.xml").ok_or(other.with_help(help))?;
    let declared = archive.decompressed_size().unwrap_or(0);
    let mut left = Some(limits::WORKBOOK_UNPACKED)
        .filter(|&most| declared <= most.into())
        .ok_or_else(too_large)?;
    let mut settings = Vec::new();
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(left + 1);
        let into: &mut dyn io::Write = if index == main { &mut settings } else { &mut io::sink() };
        left =
            left.checked_sub(io::copy(&mut part, into).map_err(damaged)?).ok_or_else(too_large)?;
    }
    let flags =
        ["fullCalcOnLoad=\"1", "fullCalcOnLoad=\"true", "calcOnSave=\"0", "calcMode=\"manual"];
    Ok(flags.iter().any(|flag| memchr::memmem::find(&settings, flag.as_bytes()).is_some()))
}
