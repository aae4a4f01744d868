//! From text to instructions: lines, labels and errors. `statement` reads one instruction, and `operand` its operands.

mod operand;
mod statement;

use std::collections::HashMap;

use cruller_platforms::Platform;
use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pair;

pub use statement::ternary;

use crate::error::{Error, Result, ensure};
use crate::program::target_origin;
use crate::tables::Target;
use crate::{Instruction, encode};

/// The longest text that the assembler takes.
pub const MAX_ASSEMBLY_BYTES: usize = 256 << 20;
/// The parser's memory grows with a line's length.
const MAX_LINE_BYTES: usize = 64 << 10;

#[derive(pest_derive::Parser)]
#[grammar = "text/assembly.pest"]
struct Grammar;

type Node<'a> = Pair<'a, Rule>;

/// What is wrong, and at which byte of its line.
struct Fault {
    at: usize,
    message: String,
}

type Parsed<T> = std::result::Result<T, Fault>;

fn fault(node: &Node, message: impl Into<String>) -> Fault {
    Fault {
        at: node.as_span().start(),
        message: message.into(),
    }
}

fn child<'a>(node: &Node<'a>, rule: Rule) -> Option<Node<'a>> {
    children(node, rule).next()
}

fn children<'a>(node: &Node<'a>, rule: Rule) -> impl Iterator<Item = Node<'a>> + use<'a> {
    node.clone()
        .into_inner()
        .filter(move |child| child.as_rule() == rule)
}

fn small_number<T: std::str::FromStr>(node: &Node) -> Parsed<T> {
    node.as_str()
        .parse()
        .map_err(|_| fault(node, format!("{} is too large", node.as_str())))
}

/// A line of the text, for errors to show.
#[derive(Clone, Copy)]
struct Place<'a> {
    number: usize,
    text: &'a str,
}

impl Place<'_> {
    fn error(self, Fault { at, message }: Fault) -> Error {
        const CONTEXT: usize = 100;
        let (before, after) = self.text.split_at_checked(at).unwrap_or((self.text, ""));
        let column = before.chars().count();
        let shown = |letter: char| if letter.is_control() { ' ' } else { letter };
        let before: String = before
            .chars()
            .skip(column.saturating_sub(CONTEXT))
            .map(shown)
            .collect();
        let after: String = after.chars().take(CONTEXT).map(shown).collect();
        let line = format!("{before}{after}");
        let indent = " ".repeat(column.min(CONTEXT));
        Error::new(format!(
            "{}:{}: {message}\n{}\n{indent}^",
            self.number,
            column + 1,
            line.trim_end()
        ))
    }
}

/// An instruction whose labels are yet to be looked up.
struct Pending<'a> {
    inst: Instruction,
    /// The labels of `jip` and `uip`, each with its byte in the line.
    labels: [Option<(&'a str, usize)>; 2],
    offset: i64,
    place: Place<'a>,
    /// The mnemonic's byte in the line.
    at: usize,
}

pub fn program(platform: &Platform, text: &str) -> Result<Vec<Instruction>> {
    ensure!(
        text.len() <= MAX_ASSEMBLY_BYTES,
        "1:1: the text is longer than {} MiB",
        MAX_ASSEMBLY_BYTES >> 20
    );
    let target = Target::new(platform);
    let text = text.trim_start_matches('\u{feff}');
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let code = without_comments(text)?;
    let mut labels = HashMap::new();
    let mut pending = Vec::new();
    let mut offset = 0;
    for (index, (line, text)) in code.lines().zip(text.lines()).enumerate() {
        let place = Place {
            number: index + 1,
            text,
        };
        for node in nodes(line).map_err(|fault| place.error(fault))? {
            if node.as_rule() == Rule::label {
                let name = node.as_str().trim_end_matches(':');
                if operand::register(name).is_some() {
                    return Err(place.error(fault(
                        &node,
                        format!("`{name}` is a register, and cannot be a label"),
                    )));
                }
                if labels.insert(name, offset).is_some() {
                    return Err(
                        place.error(fault(&node, format!("the label `{name}` is there twice")))
                    );
                }
            } else if node.as_rule() == Rule::instruction {
                let statement::Statement { inst, labels, at } =
                    statement::read(target, node).map_err(|fault| place.error(fault))?;
                pending.push(Pending {
                    inst,
                    labels,
                    offset,
                    place,
                    at,
                });
                offset += inst.size() as i64;
            }
        }
    }
    pending
        .into_iter()
        .map(|each| {
            each.resolve(platform, &labels)
                .map_err(|fault| each.place.error(fault))
        })
        .collect()
}

impl Pending<'_> {
    fn resolve(&self, platform: &Platform, labels: &HashMap<&str, i64>) -> Parsed<Instruction> {
        let mut inst = self.inst;
        let origin = target_origin(&inst, self.offset);
        for (distance, label) in [&mut inst.jip, &mut inst.uip].into_iter().zip(self.labels) {
            if let Some((name, at)) = label {
                let offset = labels.get(name).ok_or_else(|| Fault {
                    at,
                    message: format!("there is no label `{name}`"),
                })?;
                *distance = (offset - origin) as i32;
            }
        }
        encode(platform, &inst, &mut Vec::new()).map_err(|error| Fault {
            at: self.at,
            message: error.to_string(),
        })?;
        Ok(inst)
    }
}

/// The text with every byte of a comment blank, so that lines and columns stay.
fn without_comments(text: &str) -> Result<String> {
    let mut code = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(slash) = rest.find('/') {
        code += &rest[..slash];
        rest = &rest[slash..];
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(inside) = rest.strip_prefix("/*") {
            inside.find("*/").map(|end| end + 4).ok_or_else(|| {
                let start = code.rfind('\n').map_or(0, |newline| newline + 1);
                let place = Place {
                    number: code.matches('\n').count() + 1,
                    text: text[start..].lines().next().unwrap_or(""),
                };
                place.error(Fault {
                    at: code.len() - start,
                    message: "this comment never ends".into(),
                })
            })?
        } else {
            code.push('/');
            rest = &rest[1..];
            continue;
        };
        code.extend(
            rest.bytes()
                .take(length)
                .map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
        );
        rest = &rest[length..];
    }
    Ok(code + rest)
}

fn nodes(line: &str) -> Parsed<impl Iterator<Item = Node<'_>>> {
    let line = line.trim_end();
    if line.len() > MAX_LINE_BYTES {
        return Err(Fault {
            at: 0,
            message: format!("this line is longer than {} KiB", MAX_LINE_BYTES >> 10),
        });
    }
    Grammar::parse(Rule::line, line).map_err(|error| {
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
        let mut wanted = Vec::new();
        if let ErrorVariant::ParsingError { positives, .. } = &error.variant {
            for description in positives.iter().filter_map(describe) {
                if !wanted.contains(&description) {
                    wanted.push(description);
                }
            }
        }
        let message = match wanted.split_last() {
            None => "this cannot stand here".to_owned(),
            Some((only, [])) => format!("expected {only}"),
            Some((last, others)) => format!("expected {} or {last}", others.join(", ")),
        };
        Fault { at, message }
    })
}

fn describe(rule: &Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::EOI => "the end of the line",
        Rule::label | Rule::instruction => "an instruction",
        Rule::name | Rule::mnemonic => "a name",
        Rule::digits | Rule::integer | Rule::vstride | Rule::width | Rule::subregister => {
            "a number"
        }
        Rule::no_mask | Rule::enable | Rule::flag => "a flag such as `f0.0`",
        Rule::execution => "an execution size such as `(8|M0)`",
        Rule::operand | Rule::number | Rule::indirect | Rule::direct => "an operand",
        Rule::options => "options in braces",
        Rule::close_round => "`)`",
        Rule::close_square => "`]`",
        Rule::close_brace => "`}`",
        Rule::close_angle => "`>`",
        Rule::type_name => "a type",
        Rule::region => "a region such as `<8;8,1>`",
        _ => return None,
    })
}
