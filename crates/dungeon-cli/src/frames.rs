//! A folder of numbered pictures, which sort in their order.

use std::fs;
use std::io::Write;
use std::path::Path;

use crate::progress::{self, Work};
use crate::report::Report;
use crate::whole_file;

const MIN_DIGITS: usize = 2;

/// Writes `step-01.svg` and so on, and returns how many. Frames that are left from an earlier
/// replay are removed, since they would be shown as steps of this one.
pub(crate) fn write(
    folder: &Path,
    extension: &str,
    frames: impl ExactSizeIterator<Item: AsRef<[u8]>>,
) -> Result<usize, Report> {
    fs::create_dir_all(folder).map_err(|error| Report::unmade(folder, &error))?;
    let count = frames.len();
    let digits = count.to_string().len().max(MIN_DIGITS);
    let names: Vec<_> =
        (1..=count).map(|step| format!("step-{step:0digits$}.{extension}")).collect();
    for (done, (name, frame)) in names.iter().zip(frames).enumerate() {
        let path = folder.join(name);
        whole_file::write(&path, |file| file.write_all(frame.as_ref()))
            .map_err(|error| Report::unwritten(&path, &error))?;
        progress::show(Work::Writing, done as u64 + 1, Some(count as u64));
    }

    let is_stale = |name: &str| {
        let number =
            name.strip_prefix("step-").and_then(|rest| rest.strip_suffix(&format!(".{extension}")));
        number.is_some_and(is_frame_number) && !names.iter().any(|new| new == name)
    };
    let entries = fs::read_dir(folder).map_err(|error| Report::unwritten(folder, &error))?;
    for entry in entries.flatten().filter(|entry| entry.file_name().to_str().is_some_and(is_stale))
    {
        fs::remove_file(entry.path()).map_err(|error| Report::unwritten(&entry.path(), &error))?;
    }
    Ok(count)
}

/// No frame is called `step-1.svg`, so such a file is the user's own.
fn is_frame_number(text: &str) -> bool {
    text.len() >= MIN_DIGITS && !text.starts_with('+') && text.parse::<u16>().is_ok()
}
