//! Applies one generation's file to what it inherits.

use indexmap::IndexMap;

use super::file::{Codes, FieldEntry, MessageEntry, PacketChange, PacketEntry, PacketsFile, Rows};
use super::{Bits, Enum, Field, Message, MessageLayout, Packet, Port, Set, Tables, check};
use crate::source::{At, Result, Source, suggest};

/// Where this file wrote each entry, by name, so that a check on the whole set can point at a line.
pub(super) type Places = IndexMap<String, usize>;

struct Flattener<'a> {
    source: &'a Source,
    places: Places,
}

pub(super) fn flatten(source: &Source, earlier: &Tables, features: &[String]) -> Result<Set> {
    let file: PacketsFile = source.parse()?;
    let mut set = match &file.extends {
        None => Set::default(),
        Some(base) => earlier
            .generations
            .get(&base.value)
            .cloned()
            .ok_or_else(|| source.unknown(base, "generation", base, earlier.generations.keys()))?,
    };
    let mut this = Flattener {
        source,
        places: Places::new(),
    };
    let changes = file.change.unwrap_or_default();

    for (name, change) in changes.enums.iter().flatten() {
        let values = &mut this.inherited(&mut set.enums, name, change)?.values;
        this.remove(values, &change.remove)?;
        this.replace(values, &change.overrides, |_, codes| Ok(codes.to_vec()))?;
        this.add(values, change.add.as_ref(), |_, codes| Ok(codes.to_vec()))?;
    }
    for (name, change) in changes.packets.iter().flatten() {
        let packet = this.inherited(&mut set.packets, name, change)?;
        this.change_packet(name, packet, change)?;
    }

    this.copy("constants", &mut set.constants, &file.constants)?;
    this.copy("skipped", &mut set.skipped, &file.skipped)?;
    this.add(&mut set.enums, file.enums.as_ref(), |_, entry| {
        let values = entry
            .values
            .iter()
            .map(|(name, codes)| (name.clone(), Codes::to_vec(codes)))
            .collect();
        Ok(Enum {
            doc: entry.doc.clone(),
            values,
        })
    })?;
    this.add(&mut set.packets, file.packets.as_ref(), |this, entry| {
        this.packet(entry)
    })?;
    this.add(&mut set.ports, file.ports.as_ref(), |this, entry| {
        let type_bits = entry
            .type_bits
            .as_ref()
            .map(|bits| this.bits(bits))
            .transpose()?;
        Ok(Port {
            sfid: entry.sfid,
            doc: entry.doc.clone(),
            type_bits,
        })
    })?;
    this.copy("layouts", &mut set.layouts, &file.layouts)?;
    this.copy("roles", &mut set.roles, &file.roles)?;
    this.copy("measures", &mut set.measures, &file.measures)?;
    this.copy("parameters", &mut set.parameters, &file.parameters)?;
    this.copy(
        "parameter_orders",
        &mut set.parameter_orders,
        &file.parameter_orders,
    )?;
    this.remove(&mut set.messages, &changes.remove_messages)?;
    for (name, entry) in changes.messages.iter().flatten() {
        let new = this.message(&set.ports, &set.layouts, entry)?;
        let old = this.inherited(&mut set.messages, name, entry)?;
        *old = Message {
            layout: new.layout.or(old.layout.take()),
            ..new
        };
    }
    this.add(&mut set.messages, file.messages.as_ref(), |this, entry| {
        this.message(&set.ports, &set.layouts, entry)
    })?;

    this.note("ports", &file.ports);
    this.note("enums", &file.enums);
    this.note("enums", &changes.enums);
    this.note("messages", &file.messages);
    this.note("messages", &changes.messages);
    this.note("packets", &file.packets);
    this.note("packets", &changes.packets);
    for (name, packet) in file.packets.iter().flatten() {
        this.note_rows(&format!("packets.{name}"), &packet.fields);
    }
    check::check(source, &this.places, &set, earlier, features)?;
    Ok(set)
}

impl Flattener<'_> {
    fn note<T>(&mut self, section: &str, rows: &Option<Rows<T>>) {
        if let Some(rows) = rows {
            self.note_rows(section, rows);
        }
    }

    fn note_rows<T>(&mut self, section: &str, rows: &Rows<T>) {
        self.places.extend(
            rows.iter()
                .map(|(name, row)| (format!("{section}.{name}"), row.span.start)),
        );
    }

    fn inherited<'m, T, U>(
        &self,
        map: &'m mut IndexMap<String, T>,
        name: &str,
        at: &At<U>,
    ) -> Result<&'m mut T> {
        match map.get_index_of(name) {
            Some(index) => Ok(&mut map[index]),
            None => {
                let message = format!("`{name}` is not inherited");
                Err(self.source.error(at, message, suggest(name, map.keys())))
            }
        }
    }

    /// Adds the rows of a section that need no conversion.
    fn copy<T: Clone>(
        &mut self,
        section: &str,
        map: &mut IndexMap<String, T>,
        rows: &Option<Rows<T>>,
    ) -> Result<()> {
        self.note(section, rows);
        self.add(map, rows.as_ref(), |_, row| Ok(row.value.clone()))
    }

    fn add<T, U>(
        &self,
        map: &mut IndexMap<String, T>,
        rows: Option<&Rows<U>>,
        convert: impl Fn(&Self, &At<U>) -> Result<T>,
    ) -> Result<()> {
        for (name, row) in rows.into_iter().flatten() {
            if map.insert(name.clone(), convert(self, row)?).is_some() {
                let message = format!("`{name}` silently overrides what is inherited");
                return Err(self.source.error(
                    row,
                    message,
                    "put it under `change`, and there under `override`",
                ));
            }
        }
        Ok(())
    }

    fn replace<T, U>(
        &self,
        map: &mut IndexMap<String, T>,
        rows: &Option<Rows<U>>,
        convert: impl Fn(&Self, &At<U>) -> Result<T>,
    ) -> Result<()> {
        for (name, row) in rows.iter().flatten() {
            *self.inherited(map, name, row)? = convert(self, row)?;
        }
        Ok(())
    }

    fn remove<T>(
        &self,
        map: &mut IndexMap<String, T>,
        names: &Option<Vec<At<String>>>,
    ) -> Result<()> {
        for name in names.iter().flatten() {
            self.inherited(map, name, name)?;
            map.shift_remove(&name.value);
        }
        Ok(())
    }

    fn bits(&self, text: &At<String>) -> Result<Bits> {
        Bits::parse(text)
            .map_err(|message| self.source.error(text, message, "write DWORD.HIGH:LOW"))
    }

    fn field(&self, entry: &At<FieldEntry>) -> Result<Field> {
        let hint = "the notation is at the top of isa/commands/gen7.toml";
        Field::new(entry).map_err(|message| self.source.error(entry, message, hint))
    }

    fn packet(&self, entry: &PacketEntry) -> Result<Packet> {
        let mut fields = IndexMap::new();
        self.add(&mut fields, Some(&entry.fields), Self::field)?;
        Ok(Packet {
            kind: entry.kind,
            doc: entry.doc.clone(),
            source: entry.source.clone(),
            privileged: entry.privileged,
            dwords: entry.dwords,
            fields,
            reserved: entry
                .reserved
                .iter()
                .flatten()
                .map(|bits| self.bits(bits))
                .collect::<Result<_>>()?,
        })
    }

    fn change_packet(
        &mut self,
        name: &str,
        packet: &mut Packet,
        change: &PacketChange,
    ) -> Result<()> {
        packet.dwords = change.dwords.unwrap_or(packet.dwords);
        if let Some(reserved) = &change.reserved {
            packet.reserved = reserved
                .iter()
                .map(|bits| self.bits(bits))
                .collect::<Result<_>>()?;
        }
        self.remove(&mut packet.fields, &change.remove)?;
        for (name, row) in change.overrides.iter().flatten() {
            let old = self.inherited(&mut packet.fields, name, row)?;
            let new = self.field(row)?;
            // A field that moves still means what it meant.
            *old = Field {
                doc: new.doc.or(old.doc.take()),
                default: new.default.or(old.default.take()),
                ..new
            };
        }
        self.add(&mut packet.fields, change.add.as_ref(), Self::field)?;
        self.note(&format!("packets.{name}"), &change.add);
        self.note(&format!("packets.{name}"), &change.overrides);
        Ok(())
    }

    fn message(
        &self,
        ports: &IndexMap<String, Port>,
        layouts: &IndexMap<String, MessageLayout>,
        entry: &At<MessageEntry>,
    ) -> Result<Message> {
        let Some(port) = ports.get(&entry.port) else {
            return Err(self
                .source
                .unknown(entry, "port", &entry.port, ports.keys()));
        };
        if let Some(layout) = entry
            .layout
            .as_ref()
            .filter(|&name| !layouts.contains_key(name))
        {
            return Err(self.source.unknown(entry, "layout", layout, layouts.keys()));
        }
        let bits = entry
            .type_bits
            .as_ref()
            .map(|bits| self.bits(bits))
            .transpose()?
            .or(port.type_bits);
        if bits.is_some() != entry.code.is_some() {
            let hint = "give both, or neither if the port has one message";
            return Err(self
                .source
                .error(entry, "`type` and `type_bits` go together", hint));
        }
        Ok(Message {
            port: entry.port.clone(),
            selector: bits.zip(entry.code),
            control: entry.control.clone(),
            layout: entry.layout.clone(),
        })
    }
}
