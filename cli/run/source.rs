//! What a kernel's signature does not tell of its arguments, and its source does.

use cruller_client::Input;
use cruller_driver::Session;
use cruller_program::{Access, Arg, ArgKind};

use super::array::Class;

/// The program that is run, for questions about it.
pub struct Source<'a> {
    pub session: &'a Session,
    /// `None` for a program binary.
    pub input: Option<&'a Input>,
    pub options: &'a str,
}

/// How the image builtins end, for each class of colour.
const COLOUR_SUFFIXES: [(&str, Class); 4] = [
    ("f", Class::Float),
    ("h", Class::Float),
    ("i", Class::Signed),
    ("ui", Class::Unsigned),
];

impl Source<'_> {
    /// The size of the struct that `arg` points to. The compiler tells it, as that of one more kernel's argument.
    pub fn pointee_bytes(&self, arg: &Arg) -> Option<usize> {
        const PROBE: &str = "__cruller_size";
        let mut input = self.input?.clone();
        let Input::Source { text, .. } = &mut input else {
            return None;
        };
        let pointee = arg.type_name.trim_end_matches('*');
        let probe = format!(
            "\n\nstruct {PROBE} {{ char {PROBE}[sizeof({pointee})]; }};\nkernel void {PROBE}(struct {PROBE} {PROBE}) {{}}"
        );
        text.extend(probe.bytes());
        let program = self.session.build(input, self.options).ok()?;
        let probe = (program.kernels().iter()).find(|kernel| kernel.name == PROBE)?;
        match probe.signature.args[0].kind {
            ArgKind::Value { size } if pointee != "void" => {
                Some(size as usize).filter(|&size| size > 0)
            }
            _ => None,
        }
    }

    /// The class of the colours of an image, if the text has builtins of just one for its kind of access.
    pub fn colours(&self, image: &Arg) -> Option<Class> {
        let Input::Source { text, .. } = self.input? else {
            return None;
        };
        let verbs: &[&str] = match image.access {
            Access::ReadOnly => &["read_image"],
            Access::WriteOnly => &["write_image"],
            _ => &["read_image", "write_image"],
        };
        let text = String::from_utf8_lossy(text);
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let suffixes =
            words.filter_map(|word| verbs.iter().find_map(|verb| word.strip_prefix(verb)));
        let mut classes = suffixes.filter_map(|suffix| {
            let row = COLOUR_SUFFIXES.iter().find(|row| row.0 == suffix)?;
            Some(row.1)
        });
        let first = classes.next()?;
        classes.all(|class| class == first).then_some(first)
    }
}
