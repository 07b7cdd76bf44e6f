//! `dungeon explain`

use std::io::Write;
use std::path::{Path, PathBuf};

use dungeon_explain::{Figure, Trace};
use dungeon_game::Method;
use dungeon_read::{About, Id};

use crate::failure::Failure;
use crate::input::{Input, OneGrid, TO_JUDGE};
use crate::out::Out;
use crate::report::Report;
use crate::values::named;
use crate::{frames, whole_file};

/// Show why a grid needs the health that it does, and why the method runs backwards
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  dungeon explain level.csv --method memo --steps    every call, with its arithmetic
  dungeon explain level.csv -o level.html            a page with a player and a quiz
  dungeon explain level.csv -o slide.svg             a picture; also .png
  dungeon explain level.csv --figure question -o ask.png
  dungeon explain level.csv --frames steps --png     a slide for each step")]
pub(crate) struct Args {
    /// The method to replay
    #[arg(
        long, value_name = "M", default_value = "table",
        value_parser = named(Method::ALL, Method::name),
    )]
    method: Method,

    /// Replay the method one step at a time (a page always can)
    #[arg(long)]
    steps: bool,

    /// Write a page (.html), a picture (.svg, .png) or the text (.txt) to FILE
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// What the picture shows [default: answer]
    #[arg(long, value_parser = named(Figure::ALL, Figure::name))]
    figure: Option<Figure>,

    /// Write a picture of each step to DIR, as step-01.svg and so on, in place of any such files
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,

    /// Write the frames as PNG
    #[arg(long)]
    png: bool,

    /// What to call the grid [default: its name, or its file's]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    #[command(flatten)]
    grid: OneGrid,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Text,
    Html,
    Svg,
    Png,
}

impl Format {
    fn of(path: &Path) -> Result<Self, Report> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "txt" => Ok(Self::Text),
            "" if path.starts_with("/dev") => Ok(Self::Text),
            "html" | "htm" => Ok(Self::Html),
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            _ => Err(Report::new("the file's name does not say what to write")
                .within(path.to_string_lossy())
                .help("end it in .html, .svg, .png or .txt")),
        }
    }
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    let format = args.output.as_deref().map_or(Ok(Format::Text), Format::of)?;
    let is_picture = matches!(format, Format::Svg | Format::Png);
    if args.figure.is_some() && !is_picture {
        let report = Report::new("--figure chooses a picture, and the output is not one");
        return Err(report.help("add -o FILE.svg or -o FILE.png").into());
    }
    if args.png && args.frames.is_none() {
        let report = Report::new("--png is for frames, and none are asked for");
        return Err(report.help("add --frames DIR, or for one picture use -o FILE.png").into());
    }
    if let Some(path) = args.output.as_deref().filter(|path| args.grid.input().is_at(path)) {
        let report = Report::new("this is the file that the grid is read from");
        return Err(report.within(path.to_string_lossy()).help("name another with -o").into());
    }
    let (grid, input, about) = args.grid.read(out)?;
    if input.is_code() {
        let report = Report::new("the grid is from this file's text, and its code was not run");
        report.within(input.label()).help(TO_JUDGE).print_note();
    }
    let mut trace = Trace::new(grid.view(), args.method);
    if let Some(title) = args.title.clone().or_else(|| title(&input, about)) {
        trace = trace.titled(&title);
    }

    if let Some(folder) = &args.frames {
        let unreplayed =
            |error| Report::new(format!("there are no frames of {}: {error}", args.method));
        let count = match args.png {
            true => frames::write(folder, "png", trace.png_frames().map_err(unreplayed)?),
            false => frames::write(folder, "svg", trace.svg_frames().map_err(unreplayed)?),
        };
        writeln!(out, "Wrote {} frames.", count?)?;
        if args.output.is_none() {
            return Ok(());
        }
    }
    let text = trace.text().steps(args.steps);
    let Some(path) = &args.output else {
        write!(out, "{}", text.width(out.width()).colour(out.has_colour()))?;
        return Ok(());
    };
    let figure = args.figure.unwrap_or_default();
    let contents = match format {
        Format::Text => text.to_string().into_bytes(),
        Format::Html => trace.html().into_bytes(),
        Format::Svg => trace.svg(figure).into_bytes(),
        Format::Png => trace.png(figure),
    };
    whole_file::write(path, |file| file.write_all(&contents))
        .map_err(|error| Report::unwritten(path, &error))?;
    if args.steps && is_picture {
        Report::new("a picture has no steps: write a page (.html) to play them, or use --frames")
            .print_note();
    }
    Ok(())
}

fn title(input: &Input, about: About) -> Option<String> {
    let id = about.name.or(about.id).map(|id| match id {
        Id::Text(text) => text,
        number => format!("Grid {number}"),
    });
    let file = match input {
        Input::File { path, .. } => path.file_name().map(|name| name.to_string_lossy().into()),
        _ => None,
    };
    id.or(file)
}
