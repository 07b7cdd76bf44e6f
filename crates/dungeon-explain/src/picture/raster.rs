//! The SVG, drawn into pixels with a font of our own. Only a title can differ between machines.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

use super::{FONTS, Figure};
use crate::Trace;

/// Gives each cell of the largest heat map a pixel.
const SCALE: f32 = 1.5;

impl Trace {
    /// The picture of [`Trace::svg`] as a PNG file, 1920 pixels wide.
    pub fn png(&self, figure: Figure) -> Vec<u8> {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        // A title may be in a script that our font lacks.
        if !self.title.is_ascii() {
            fonts.load_system_fonts();
        }
        let svg = self.svg(figure).replacen(FONTS, "'DejaVu Sans'", 1);
        let resolvers = Resolvers { font: &FontdbResolver::new(|| fonts), ..Resolvers::default() };
        let tree = Tree::from_str(&svg, &Options::default(), &resolvers);
        let tree = tree.expect("the SVG is well formed");
        let size = tree.size().to_int_size().scale_by(SCALE);
        let pixmap = size.and_then(|size| Pixmap::new(size.width(), size.height()));
        let mut pixmap = pixmap.expect("the picture has a size");
        resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());
        pixmap.encode_png().expect("memory takes any write")
    }
}
