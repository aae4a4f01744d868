//! What must hold of a whole generation's packets.

use std::mem::discriminant;

use super::flatten::Places;
use super::{Bits, Content, Field, Kind, Packet, Set, Setting, Tables};
use crate::source::{Error, Result, Source, suggest};

pub(super) struct Checker<'a> {
    source: &'a Source,
    places: &'a Places,
    pub set: &'a Set,
    /// Those of `platforms.toml`.
    pub features: &'a [String],
}

/// What a field's `type` can be, beside an enum.
const BUILT_IN_TYPES: [&str; 4] = ["address", "offset", "length", "number"];

const NO_SUCH_DEFAULT: &str = "the default is not a value of the field";

/// The first dwords that select an entry: those whose bits under `mask` equal `value`.
struct Pattern {
    path: String,
    mask: u32,
    value: u32,
}

pub(super) fn check(
    source: &Source,
    places: &Places,
    set: &Set,
    earlier: &Tables,
    features: &[String],
) -> Result<()> {
    let checker = Checker {
        source,
        places,
        set,
        features,
    };
    for (name, packet) in &set.packets {
        checker.coverage(name, packet)?;
        for (field_name, field) in &packet.fields {
            let path = format!("packets.{name}.{field_name}");
            checker.values(&path, packet, field)?;
            let mut before = earlier
                .generations
                .values()
                .filter_map(|set| set.packets.get(name)?.fields.get(field_name));
            if before.any(|old| !same_type(&old.content, &field.content)) {
                let message = format!("`{field_name}` of {name} changes its type");
                return Err(checker.error(
                    &path,
                    message,
                    "repeat the type, or give the field a new name",
                ));
            }
        }
    }
    checker.commands()?;
    checker.messages()?;
    checker.layouts()
}

fn same_type(old: &Content, new: &Content) -> bool {
    match (old, new) {
        (Content::Enum(old), Content::Enum(new)) => old == new,
        _ => discriminant(old) == discriminant(new),
    }
}

impl Checker<'_> {
    /// An error at `path` or, if this file only inherits that, at the nearest thing around it.
    pub fn error(&self, path: &str, message: String, hint: &str) -> Error {
        let mut paths = std::iter::successors(Some(path), |path| Some(path.rsplit_once('.')?.0));
        self.source.error_at(
            paths
                .find_map(|path| self.places.get(path).copied())
                .unwrap_or(0),
            message,
            hint,
        )
    }

    /// Refuses a name that is not among the `known` ones, and offers the nearest.
    pub fn known<'k>(
        &self,
        path: &str,
        kind: &str,
        name: &str,
        known: impl Iterator<Item = &'k String> + Clone,
    ) -> Result<()> {
        if known.clone().any(|other| other == name) {
            return Ok(());
        }
        Err(self.error(
            path,
            format!("unknown {kind} `{name}`"),
            &suggest(name, known),
        ))
    }

    /// The later of two entries in this file, which is the likelier culprit.
    pub fn later<'p>(&self, first: &'p str, second: &'p str) -> &'p str {
        if self.places.get(first) > self.places.get(second) {
            first
        } else {
            second
        }
    }

    fn coverage(&self, name: &str, packet: &Packet) -> Result<()> {
        let path = |part: &str| format!("packets.{name}.{part}");
        let mut owners = vec![None; packet.dwords as usize * 32];
        let fields = packet
            .fields
            .iter()
            .map(|(name, field)| (name.as_str(), field.bits));
        for (part, bits) in fields.chain(packet.reserved.iter().map(|&bits| ("reserved", bits))) {
            for bit in bits.range() {
                let Some(owner) = owners.get_mut(bit as usize) else {
                    let message = format!("`{part}` at {bits} lies outside {name}");
                    return Err(self.error(&path(part), message, "correct the bits or `dwords`"));
                };
                if let Some(other) = owner.replace(part) {
                    let message = format!(
                        "`{part}` overlaps `{other}` in {name}, at {}",
                        Bits {
                            start: bit,
                            width: 1
                        }
                    );
                    return Err(self.error(
                        self.later(&path(other), &path(part)),
                        message,
                        "give each bit one owner",
                    ));
                }
            }
        }
        let Some(start) = owners.iter().position(Option::is_none) else {
            return Ok(());
        };
        let width = owners[start..]
            .iter()
            .take(32 - start % 32)
            .take_while(|owner| owner.is_none())
            .count();
        let message = format!(
            "nothing covers {} of {name}",
            Bits {
                start: start as u32,
                width: width as u32
            }
        );
        Err(self.error(
            &path(""),
            message,
            "add a field, or list the bits under `reserved`",
        ))
    }

    fn values(&self, path: &str, packet: &Packet, field: &Field) -> Result<()> {
        let mut default_known = !matches!(field.default, Some(Setting::Name(_)));
        let lists: Vec<&[u32]> = match &field.content {
            Content::Fixed(value) => vec![std::slice::from_ref(value)],
            Content::Codes(codes) => codes.iter().map(|(_, codes)| codes.as_slice()).collect(),
            Content::Enum(name) => {
                let Some(entry) = self.set.enums.get(name) else {
                    return Err(self.error(
                        path,
                        format!("unknown type `{name}`"),
                        &suggest(
                            name,
                            self.set
                                .enums
                                .keys()
                                .map(String::as_str)
                                .chain(BUILT_IN_TYPES),
                        ),
                    ));
                };
                if let Some(Setting::Name(default)) = &field.default
                    && !entry.values.contains_key(default)
                {
                    let hint = suggest(default, entry.values.keys());
                    return Err(self.error(path, NO_SUCH_DEFAULT.into(), &hint));
                }
                default_known = !matches!(field.default, Some(Setting::Number(_)));
                entry.values.values().map(Vec::as_slice).collect()
            }
            Content::Length if packet.dwords < 2 => {
                return Err(self.error(
                    path,
                    "a packet of one dword has no length".into(),
                    "drop the field",
                ));
            }
            _ => Vec::new(),
        };
        if !default_known {
            return Err(self.error(path, NO_SUCH_DEFAULT.into(), "name one of its values"));
        }
        if lists.iter().any(|codes| codes.is_empty()) {
            return Err(self.error(path, "a value has no code".into(), "give it at least one"));
        }
        let codes = lists.concat();
        for (index, &code) in codes.iter().enumerate() {
            if !field.bits.holds(code) {
                let message = format!("{code:#x} does not fit in {}", field.bits);
                return Err(self.error(path, message, "widen the field or correct the value"));
            }
            if codes[..index].contains(&code) {
                return Err(self.error(
                    path,
                    format!("the code {code} is ambiguous"),
                    "give each value its own",
                ));
            }
        }
        Ok(())
    }

    fn commands(&self) -> Result<()> {
        let commands = self
            .set
            .packets
            .iter()
            .filter(|(_, packet)| packet.kind == Kind::Command);
        let commands = commands.map(|(name, packet)| {
            let (mask, value) = packet.opcode();
            Pattern {
                path: format!("packets.{name}"),
                mask,
                value,
            }
        });
        let skipped = self.set.skipped.iter().map(|(name, skipped)| Pattern {
            path: format!("skipped.{name}"),
            mask: 0xffff_0000,
            value: u32::from(skipped.opcode) << 16,
        });
        self.distinct(&commands.chain(skipped).collect::<Vec<_>>())
    }

    fn messages(&self) -> Result<()> {
        let ports = self.set.ports.iter();
        let ports = ports.map(|(name, port)| Pattern {
            path: format!("ports.{name}"),
            mask: !0,
            value: port.sfid.into(),
        });
        self.distinct(&ports.collect::<Vec<_>>())?;
        for port in self.set.ports.keys() {
            let mut patterns = Vec::new();
            for (name, message) in self
                .set
                .messages
                .iter()
                .filter(|(_, message)| message.port == *port)
            {
                let path = format!("messages.{name}");
                let control = self
                    .set
                    .packets
                    .get(&message.control)
                    .filter(|packet| packet.kind == Kind::Descriptor);
                let Some(control) = control else {
                    let text = format!("`{}` is not a descriptor", message.control);
                    let packets = self.set.packets.iter();
                    let descriptors = packets.filter(|(_, packet)| packet.kind == Kind::Descriptor);
                    let hint = suggest(&message.control, descriptors.map(|(name, _)| name));
                    return Err(self.error(&path, text, &hint));
                };
                let (bits, code) = message.selector.unwrap_or((Bits { start: 0, width: 0 }, 0));
                if !bits.holds(code) {
                    return Err(self.error(
                        &path,
                        format!("{code:#x} does not fit in {bits}"),
                        "correct the type",
                    ));
                }
                let mask = bits.first_dword_mask();
                if let Some((field, _)) = control
                    .fields
                    .iter()
                    .find(|(_, f)| f.bits.first_dword_mask() & mask != 0)
                {
                    let text = format!(
                        "`{field}` of {} overlaps the type of `{name}`",
                        message.control
                    );
                    return Err(self.error(&path, text, "give each bit one owner"));
                }
                patterns.push(Pattern {
                    path,
                    mask,
                    value: code << bits.start,
                });
            }
            self.distinct(&patterns)?;
        }
        Ok(())
    }

    fn distinct(&self, patterns: &[Pattern]) -> Result<()> {
        for (index, one) in patterns.iter().enumerate() {
            if let Some(other) = patterns[..index]
                .iter()
                .find(|p| (p.value ^ one.value) & p.mask & one.mask == 0)
            {
                let message = format!("{} and {} are ambiguous", other.path, one.path);
                return Err(self.error(
                    self.later(&other.path, &one.path),
                    message,
                    "give each its own encoding",
                ));
            }
        }
        Ok(())
    }
}
