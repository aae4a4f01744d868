//! What must hold of the layouts of messages, and of the orders of the sampler's parameters.

use super::check::Checker;
use super::{Content, Count, Kind, Measure, MessageLayout, Packet, Part, Quantity, SAMPLER_OPS};
use crate::source::Result;

impl Checker<'_> {
    pub(super) fn layouts(&self) -> Result<()> {
        for (name, layout) in &self.set.layouts {
            self.layout(&format!("layouts.{name}"), layout)?;
        }
        for (name, message) in &self.set.messages {
            let Some(layout) = &message.layout else {
                continue;
            };
            let control = &self.set.packets[&message.control];
            // The layout may be right for the other messages that have it.
            let path = self
                .later(&format!("layouts.{layout}"), &format!("messages.{name}"))
                .to_owned();
            for quantity in self.set.layouts[layout].quantities() {
                self.quantity(&path, control, quantity)?;
            }
        }
        self.parameter_orders()
    }

    fn layout(&self, path: &str, layout: &MessageLayout) -> Result<()> {
        if let Some(header) = &layout.header {
            let packets = self.set.packets.iter();
            let registers = packets.filter(|(_, packet)| packet.kind == Kind::Payload);
            let names = registers.map(|(name, _)| name);
            self.known(path, "payload packet", &header.packet, names)?;
            if let Some(feature) = &header.optional_with {
                self.known(path, "feature", feature, self.features.iter())?;
            }
        }
        if layout.header.is_none() && layout.payload.is_empty() {
            let hint = "give it a header or a part";
            return Err(self.error(path, "the payload is empty".into(), hint));
        }
        self.parts(path, &layout.payload)?;
        self.parts(path, &layout.response)
    }

    fn parts(&self, path: &str, parts: &[Part]) -> Result<()> {
        let is_open = |part: &Part| matches!(part.count, Count::Between(_));
        for (index, part) in parts.iter().enumerate() {
            self.known(path, "role", &part.role, self.set.roles.keys())?;
            if parts[..index].iter().any(|other| other.role == part.role) {
                let message = format!("two parts have the role `{}`", part.role);
                return Err(self.error(path, message, "merge them, or declare another role"));
            }
            if matches!(part.count, Count::Between([least, most]) if least > most) {
                let message = format!("the count {} is empty", part.count);
                return Err(self.error(path, message, "write [LEAST, MOST]"));
            }
            if is_open(part) && parts[..index].iter().any(is_open) {
                let message = "one length cannot decide two counts".into();
                return Err(self.error(path, message, "give only one part a range"));
            }
        }
        Ok(())
    }

    fn quantity(&self, path: &str, control: &Packet, quantity: &Quantity) -> Result<()> {
        let Quantity::Name(name) = quantity else {
            return Ok(());
        };
        let known = numbers(control).chain(self.set.measures.keys());
        self.known(path, "field or measure", name, known)?;
        let Some(measure) = self.set.measures.get(name) else {
            return Ok(());
        };
        let own = format!("measures.{name}");
        let path = self.later(path, &own);
        let (by, values, otherwise) = match measure {
            Measure::ClearBits { clear_bits } => {
                return self.known(path, "field", clear_bits, numbers(control));
            }
            Measure::Lookup {
                by,
                values,
                otherwise,
            } => (by, values, otherwise),
        };
        let variable = control.fields.iter().filter(|(_, f)| f.is_variable());
        self.known(path, "field", by, variable.map(|(name, _)| name))?;
        for key in values.keys() {
            match &control.fields[by].content {
                Content::Enum(kind) => {
                    self.known(&own, "value", key, self.set.enums[kind].values.keys())?;
                }
                _ if key.parse::<u32>().is_ok() => {}
                _ => {
                    let message = format!("`{key}` is not a number");
                    return Err(self.error(&own, message, "use a value that the field can hold"));
                }
            }
        }
        for value in values.values().chain([otherwise]) {
            if let Quantity::Name(inner) = value {
                let earlier = self.set.measures.keys().take_while(|each| *each != name);
                self.known(
                    path,
                    "field or earlier measure",
                    inner,
                    numbers(control).chain(earlier),
                )?;
                self.quantity(path, control, value)?;
            }
        }
        Ok(())
    }

    fn parameter_orders(&self) -> Result<()> {
        for (name, row) in &self.set.parameter_orders {
            let path = format!("parameter_orders.{name}");
            let operations = self.set.enums.get(SAMPLER_OPS).into_iter();
            let operations = operations.flat_map(|entry| entry.values.keys());
            self.known(&path, "operation", name, operations)?;
            for feature in row.with.keys() {
                self.known(&path, "feature", feature, self.features.iter())?;
            }
            for parameter in row.with.values().flatten().chain(&row.order) {
                self.known(&path, "parameter", parameter, self.set.parameters.keys())?;
            }
        }
        Ok(())
    }
}

/// The fields of a descriptor that can be counted with.
fn numbers(control: &Packet) -> impl Iterator<Item = &String> + Clone {
    let fields = control.fields.iter().filter(|(_, field)| {
        matches!(
            field.content,
            Content::Flag | Content::Number { .. } | Content::Codes(_)
        )
    });
    fields.map(|(name, _)| name)
}
